//! A quad-bitboard: four bits for each square, which make it quick to tell two positions apart.

use crate::chess::engine::eval::features::{Feature, passed};
use crate::chess::{Bitboard, Color, Position, Role, Square};

/// A square's lowest bit is its colour, and the others are one more than its [`Feature::kind`].
#[derive(Clone, Copy)]
pub(super) struct QuadBitboard([Bitboard; 4]);

impl QuadBitboard {
    pub(super) const EMPTY: Self = Self([Bitboard::EMPTY; _]);

    #[inline(always)]
    pub(super) fn of(position: &Position) -> Self {
        let [pawns, knights, bishops, rooks, queens, kings] =
            Role::ALL.map(|role| position.by_role(role));
        let passed = passed(position);
        Self([
            position.by_color(Color::Black),
            pawns | bishops | queens,
            knights | bishops | kings | passed,
            rooks | queens | kings | passed,
        ])
    }

    /// The pieces that are here and not in `other`.
    #[inline(always)]
    pub(super) fn without(self, Self(other): Self) -> impl Iterator<Item = Feature> {
        let Self(bits) = self;
        let changed = (0..4).fold(Bitboard::EMPTY, |all, i| all | (bits[i] ^ other[i]));
        (changed & (bits[1] | bits[2] | bits[3])).into_iter().map(move |it| self.feature(it))
    }

    #[inline(always)]
    pub(super) fn feature(self, square: Square) -> Feature {
        let code = (0..4).map(|i| usize::from(self.0[i].contains(square)) << i).sum::<usize>();
        Feature::of_plane(code - 2, square)
    }
}
