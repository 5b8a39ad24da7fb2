//! A line of play as the solver sees it: each of their moves, with the reply.

use crate::chess::{Move, Position, Role};

/// One of the solver's moves.
pub(super) struct Ply {
    pub(super) before: Position,
    pub(super) mv: Move,
    /// The position that the opponent replies in.
    pub(super) after: Position,
    pub(super) reply: Option<Move>,
}

impl Ply {
    pub(super) fn victim(&self) -> Option<Role> {
        self.before.captured_by(self.mv)
    }

    pub(super) fn mates(&self) -> bool {
        self.after.is_checkmate()
    }

    /// The position after the reply, or without one if the line ends here.
    pub(super) fn settled(&self) -> Position {
        let mut position = self.after;
        if let Some(reply) = self.reply {
            position.play_unchecked(reply);
        }
        position
    }
}

/// The steps of `line`, as far as it is legal.
pub(super) fn steps(position: &Position, line: &[Move]) -> impl Iterator<Item = Ply> {
    let mut next = Some(*position);
    line.chunks(2).map_while(move |pair| {
        let (before, mv) = (next?, pair[0]);
        let mut after = before;
        after.play(mv).ok()?;
        let reply = pair.get(1).copied().filter(|&reply| after.is_legal(reply));
        let step = Ply { before, mv, after, reply };
        next = reply.map(|_| step.settled());
        Some(step)
    })
}
