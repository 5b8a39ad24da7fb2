//! Several moves as one bitboard of targets.

use crate::chess::{Bitboard, Move, Role, Square};

/// The moves of one piece, or of all the pawns that go one way.
///
/// As an iterator it gives them by target from a1 to h8, and promotions from queen to knight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveSet {
    pub(crate) targets: Bitboard,
    pub(crate) role: Role,
    /// A piece's square, or what to add to a pawn's target to get its square.
    origin: i8,
    /// How many promotions on the first target were given out.
    promoted: u8,
}

impl MoveSet {
    #[inline(always)]
    pub(super) const fn piece(role: Role, from: Square, targets: Bitboard) -> Self {
        Self { targets, role, origin: from.index() as i8, promoted: 0 }
    }

    #[inline(always)]
    pub(super) const fn pawns(step: i8, targets: Bitboard) -> Self {
        Self { targets, role: Role::Pawn, origin: -step, promoted: 0 }
    }

    /// The square of the piece that goes to `to`.
    #[inline(always)]
    pub(crate) fn source(&self, to: Square) -> Square {
        if self.role == Role::Pawn {
            to.offset(self.origin)
        } else {
            Square::from_index(self.origin as u8)
        }
    }

    /// The targets where a pawn promotes.
    #[inline(always)]
    fn promotions(&self) -> Bitboard {
        if self.role == Role::Pawn { self.targets & Bitboard::BACK_RANKS } else { Bitboard::EMPTY }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> u32 {
        let promotions = self.promotions();
        self.targets.len() + if promotions.is_empty() { 0 } else { 3 * promotions.len() }
    }
}

impl Iterator for MoveSet {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let mut rest = self.targets;
        let to = rest.pop_first()?;
        let mut promotion = None;
        if self.role == Role::Pawn && matches!(to.rank(), 0 | 7) {
            promotion = Some(Role::PROMOTIONS[usize::from(self.promoted % 4)]);
            self.promoted = (self.promoted + 1) % 4;
        }
        if self.promoted == 0 {
            self.targets = rest;
        }
        Some(Move::new(self.source(to), to, promotion))
    }
}
