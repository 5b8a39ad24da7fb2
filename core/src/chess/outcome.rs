//! How a game ends.

use super::position::Variant;
use super::{Bitboard, Color, Position, Role};

/// The end of a game: who won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// The rule or the act that ended the game.
    pub ending: Ending,
}

impl Outcome {
    pub(super) const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// The result as PGN writes it: `1-0`, `0-1` or `1/2-1/2`.
    pub const fn score(self) -> &'static str {
        match self.winner {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}

/// The rule or the act that ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Ending {
    /// The side to move is in check and has no move.
    Checkmate,
    /// A king was taken, under the simple rules.
    KingTaken,
    /// The loser gave up.
    Resignation,
    /// A side's time ran out. It is a draw if the other could not have mated.
    Timeout,
    /// The side to move has no move and is not in check.
    Stalemate,
    /// Neither side has the material to mate.
    DeadPosition,
    /// A draw was claimed when a position stood for the third time.
    Threefold,
    /// A position stood for the fifth time.
    Fivefold,
    /// A draw was claimed after fifty moves each without a capture or a pawn move.
    FiftyMoves,
    /// Seventy-five moves each passed without a capture or a pawn move.
    SeventyFiveMoves,
    /// The players agreed to a draw.
    Agreement,
    /// A record gives the result and no reason, as PGN does.
    Declared,
}

impl Position {
    /// The end of the game, if the side to move has no move.
    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        let loss = |ending| Outcome { winner: Some(!self.turn), ending };
        if self.has_moves() {
            None
        } else if self.king(self.turn).is_none() {
            Some(loss(Ending::KingTaken))
        } else if self.in_check() {
            Some(loss(Ending::Checkmate))
        } else {
            Some(Outcome::draw(Ending::Stalemate))
        }
    }

    /// Whether neither side has the material to win.
    pub(crate) fn is_dead(&self) -> bool {
        !self.can_win(Color::White) && !self.can_win(Color::Black)
    }

    /// Whether `color` has the material to win against the worst defence.
    pub(crate) fn can_win(&self, color: Color) -> bool {
        let ours = self.by_color(color) & !self.by_role(Role::King);
        let (pawns, knights) = (self.by_role(Role::Pawn), self.by_role(Role::Knight));
        let bishops = self.by_role(Role::Bishop);
        if self.variant == Variant::Simple || ours.intersects(pawns | self.straight_sliders()) {
            true
        } else if ours.intersects(knights) {
            // A lone knight mates only a king that its own piece hems in, and a queen so placed
            // could always take the knight.
            let hemming = !self.by_role(Role::King) & !self.by_role(Role::Queen);
            ours.has_many() || self.by_color(!color).intersects(hemming)
        } else {
            // Bishops of one colour need a piece on the other colour that cannot parry the check.
            let both_colors =
                bishops.intersects(Bitboard::DARK) && bishops.intersects(!Bitboard::DARK);
            !ours.is_empty() && (both_colors || !(pawns | knights).is_empty())
        }
    }
}
