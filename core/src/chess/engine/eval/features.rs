//! The network's input features: each piece on its square, with a passed pawn as a seventh kind.

use crate::chess::{Bitboard, Color, Position, Role, Square};

/// The kind of a passed pawn. The others are numbered as their roles.
const PASSED: usize = Role::ALL.len();
pub(crate) const KINDS: usize = PASSED + 1;
/// Every kind, of either colour, on every square.
pub(crate) const FEATURES: usize = KINDS * 2 * 64;
/// A side has at most 16.
const MOST: usize = 32;

/// A piece on its square, as the number `128 * kind + 64 * colour + square`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Feature(usize);

impl Feature {
    /// `passed` is where the passed pawns of both sides are.
    #[inline(always)]
    pub(crate) fn new(color: Color, role: Role, square: Square, passed: &Bitboard) -> Self {
        let kind =
            if role == Role::Pawn && passed.contains(square) { PASSED } else { role as usize };
        Self(128 * kind + 64 * color as usize + square.index())
    }

    /// The piece on `square` whose `plane` is `2 * kind + colour`.
    #[cfg(feature = "desktop")]
    #[inline(always)]
    pub(crate) fn of_plane(plane: usize, square: Square) -> Self {
        Self(64 * plane + square.index())
    }

    #[inline(always)]
    pub(crate) fn kind(self) -> usize {
        self.0 / 128
    }

    /// 0 for White and 1 for Black.
    #[inline(always)]
    pub(crate) fn side(self) -> usize {
        self.0 / 64 % 2
    }

    /// The index of its square, counted from its own end of the board.
    #[inline(always)]
    pub(crate) fn place(self) -> usize {
        (self.0 % 64) ^ (56 * self.side())
    }

    #[inline(always)]
    pub(crate) fn packed(self) -> PackedFeature {
        PackedFeature { spot: (self.0 % 64 + (self.0 & 56)) as u8, plane: (self.0 / 64 * 16) as u8 }
    }
}

/// A piece in the form that [`pairs`](super::pairs) reads fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(2))]
pub(crate) struct PackedFeature {
    /// `16 * rank + file`, so that the difference of two spots tells how they lie to each other.
    pub(crate) spot: u8,
    /// A quarter of `128 * kind + 64 * colour`.
    plane: u8,
}

impl PackedFeature {
    /// The piece's number, less its square.
    #[inline(always)]
    pub(crate) fn plane(self) -> usize {
        4 * usize::from(self.plane)
    }

    #[inline(always)]
    pub(crate) fn feature(self) -> Feature {
        Feature(self.plane() + usize::from(self.spot + self.spot % 8) / 2)
    }

    /// For comparing in one step.
    #[inline(always)]
    fn bits(self) -> u16 {
        u16::from_le_bytes([self.spot, self.plane])
    }
}

/// How one side sees the board: from its own end, with its own pieces as White's, and mirrored so
/// that its king is on the queen's side. It is the bits to flip in a piece's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Perspective(u8);

impl Perspective {
    pub(crate) const PLAIN: Self = Self(0);

    pub(crate) fn of(position: &Position, viewer: Color) -> Self {
        let king_side = position.king(viewer).is_some_and(|king| king.file() >= 4);
        Self(viewer.pick(0, 64 + 56) | (u8::from(king_side) * 7))
    }

    #[cfg(feature = "desktop")]
    pub(crate) fn is_mirrored(self) -> bool {
        self.0 & 7 != 0
    }

    #[inline(always)]
    pub(crate) fn number(self, feature: Feature) -> usize {
        feature.0 ^ usize::from(self.0)
    }
}

/// The pieces on the board, in no order.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(4))]
pub(crate) struct PieceList {
    len: usize,
    features: [PackedFeature; MOST],
}

impl PieceList {
    pub(crate) const EMPTY: Self =
        Self { len: 0, features: [PackedFeature { spot: 0, plane: 0 }; MOST] };

    #[inline(always)]
    pub(crate) fn features(&self) -> &[PackedFeature] {
        &self.features[..self.len.min(MOST)]
    }

    /// A Cortex-M0+ copies 64 bytes in line, and calls a slower routine for more.
    #[inline(always)]
    pub(crate) fn copy(&mut self, other: &Self) {
        self.len = other.len;
        self.features = other.features;
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, feature: Feature) {
        if let Some(slot) = self.features.get_mut(self.len) {
            *slot = feature.packed();
            self.len += 1;
        }
    }

    /// The pieces that moved last are at the end, and are the likeliest to move again.
    #[inline(never)]
    pub(crate) fn remove(&mut self, feature: Feature) {
        let Some(features @ &mut [.., last]) = self.features.get_mut(..self.len) else { return };
        self.len -= 1;
        let wanted = feature.packed().bits();
        if let Some(slot) = features.iter_mut().rfind(|other| other.bits() == wanted) {
            *slot = last;
        }
    }
}

/// Every piece of `position`.
pub(crate) fn all(position: &Position, mut each: impl FnMut(Feature)) {
    let passed = passed(position);
    for role in Role::ALL {
        for color in Color::ALL {
            for square in position.pieces(color, role) {
                each(Feature::new(color, role, square, &passed));
            }
        }
    }
}

/// The pawns of both sides that no pawn can block or take on their way.
#[inline(never)]
pub(crate) fn passed(position: &Position) -> Bitboard {
    let (white, black) =
        (position.pieces(Color::White, Role::Pawn), position.pieces(Color::Black, Role::Pawn));
    let widened = |pawns: Bitboard| (pawns | pawns.west() | pawns.east()).0;
    let (below, above) = (widened(black) >> 8, widened(white) << 8);
    // Written out, since a Cortex-M0+ calls a routine to shift by a variable.
    let (below, above) = (below | below >> 8, above | above << 8);
    let (below, above) = (below | below >> 16, above | above << 16);
    let (below, above) = (below | below >> 32, above | above << 32);
    white & Bitboard(!below) | black & Bitboard(!above)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Rules;

    #[test]
    fn a_pawn_is_passed_when_no_enemy_pawn_is_ahead_on_its_file_or_the_next() {
        let position =
            Position::from_fen("4k3/p5p1/8/2pP4/8/1p6/1P5P/4K3 w - - 0 1", Rules::Fide).unwrap();
        assert_eq!(std::format!("{:?}", passed(&position)), "{d5}");
        let position = Position::from_fen("4k3/7p/8/8/8/8/P7/4K3 w - - 0 1", Rules::Fide).unwrap();
        assert_eq!(std::format!("{:?}", passed(&position)), "{a2, h7}");
    }
}
