//! Premoves: what the side that is waiting may be able to play next.

use crate::chess::{Bitboard, Move, Position, Square};

impl Position {
    /// The positions in which the side that is waiting may get its turn. The first is that after a
    /// pass, where a move means what it looks as if it meant.
    pub(crate) fn after_any_reply(&self) -> impl Iterator<Item = Self> {
        let pass = self.check_recorded(Move::NULL).map(|()| Move::NULL);
        pass.into_iter().chain(self.legal_moves()).map(|reply| {
            let mut position = *self;
            position.play_unchecked(reply);
            position
        })
    }

    /// Where a piece of the side that is waiting can go after one reply or another.
    pub(crate) fn premove_targets(&self, from: Square) -> Bitboard {
        self.after_any_reply().fold(Bitboard::EMPTY, |all, it| all | it.targets(from))
    }
}
