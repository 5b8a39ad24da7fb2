//! Finding the legal move that a parsed text stands for.

use super::move_text::Pattern;
use crate::chess::{Bitboard, IllegalMove, Move, Position, Role, Square};

/// Why a text gives no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ReadMoveError {
    /// The text is no spelling of a move.
    #[error("that is not a move")]
    Unreadable,
    /// The text names a move that the rules forbid.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// No piece that fits the text moves like that.
    #[error("no such piece can go to {to}")]
    NoSuchPiece {
        /// The piece that was named.
        role: Role,
        /// Where it was to go.
        to: Square,
    },
    /// The text fits these two moves, and perhaps more.
    #[error("that could be {0} or {1}")]
    Ambiguous(Move, Move),
    /// The move is legal once it says what the pawn becomes.
    #[error("the pawn must be promoted")]
    PromotionNeeded {
        /// Where the pawn stands.
        from: Square,
        /// Where it promotes.
        to: Square,
    },
}

pub(super) type Reading = Result<Move, ReadMoveError>;

/// The move that a reading stands for, even if its promotion has still to be asked.
pub(super) fn meant(reading: Reading) -> Option<Move> {
    match reading {
        Ok(mv) | Err(ReadMoveError::Ambiguous(mv, _)) => Some(mv),
        Err(ReadMoveError::PromotionNeeded { from, to }) => Some(Move::new(from, to, None)),
        Err(_) => None,
    }
}

/// The first reading, unless only the second makes sense.
pub(super) fn prefer(first: Reading, second: Reading) -> Reading {
    let is_better = meant(second).is_some() || first == Err(ReadMoveError::Unreadable);
    if meant(first).is_none() && is_better { second } else { first }
}

/// Whichever reading makes sense. If both do, and differ, the text is ambiguous.
pub(super) fn either(first: Reading, second: Reading) -> Reading {
    match (meant(first), meant(second)) {
        (Some(one), Some(other)) if one != other => Err(ReadMoveError::Ambiguous(one, other)),
        _ => prefer(first, second),
    }
}

impl Position {
    /// The one legal move that fits, or the reason of the piece that came nearest to making it.
    ///
    /// Without a `role` the pattern is two squares, or a pawn's move.
    pub(super) fn find_move(
        &self,
        role: Option<Role>,
        pattern: Pattern,
        promotion: Option<Role>,
    ) -> Reading {
        let to = pattern.to;
        let attempt = |from, mv| match self.check(mv) {
            Ok(_) => Ok(mv),
            Err(IllegalMove::PromotionNeeded) => Err(ReadMoveError::PromotionNeeded { from, to }),
            Err(reason) => Err(reason.into()),
        };
        if let (Some(file), Some(rank)) = (pattern.file, pattern.rank) {
            let from = Square::at(file, rank);
            if role.is_none() || role == Some(Role::King) && self.king(self.turn) == Some(from) {
                return attempt(from, self.normalize(Move::new(from, to, promotion)));
            }
        }

        let role = role.unwrap_or(Role::Pawn);
        let mut best = Err(ReadMoveError::NoSuchPiece { role, to });
        for from in self.candidates(role, pattern) {
            let reading = attempt(from, Move::new(from, to, promotion));
            match (meant(best), meant(reading)) {
                (Some(one), Some(other)) => return Err(ReadMoveError::Ambiguous(one, other)),
                (Some(_), None) => {}
                (None, Some(_)) => best = reading,
                (None, None) if nearness(reading) > nearness(best) => best = reading,
                (None, None) => {}
            }
        }
        best
    }

    /// The mover's pieces that a pattern may speak of.
    fn candidates(&self, role: Role, pattern: Pattern) -> Bitboard {
        let files = match (role, pattern.file) {
            (_, Some(file)) => Bitboard::file(file),
            (Role::Pawn, None) if pattern.captures => !Bitboard::file(pattern.to.file()),
            (Role::Pawn, None) => Bitboard::file(pattern.to.file()),
            // `Kg1` is a king's step, never castling.
            (Role::King, None) => {
                let file = Bitboard::file(pattern.to.file());
                file | file.west() | file.east()
            }
            (_, None) => Bitboard::FULL,
        };
        self.pieces(self.turn, role) & files & pattern.rank.map_or(Bitboard::FULL, Bitboard::rank)
    }
}

/// How near a refused reading came to being legal.
const fn nearness(reading: Reading) -> u8 {
    match reading {
        Err(ReadMoveError::Illegal(IllegalMove::WrongPattern(_))) => 0,
        Err(ReadMoveError::NoSuchPiece { .. }) => 1,
        Err(ReadMoveError::Illegal(IllegalMove::Blocked)) => 2,
        _ => 3,
    }
}
