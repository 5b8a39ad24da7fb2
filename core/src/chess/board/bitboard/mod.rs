//! Sets of squares, a bit for each.

#[cfg(any(test, not(target_pointer_width = "64")))]
pub(super) mod narrow;
#[cfg(target_pointer_width = "64")]
mod wide;

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

#[cfg(not(target_pointer_width = "64"))]
use narrow as bits;
#[cfg(target_pointer_width = "64")]
use wide as bits;

use crate::chess::{Color, Square};

/// A set of squares.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::{Color, Position, Role, Rules};
///
/// let rooks = Position::new(Rules::Fide).pieces(Color::White, Role::Rook);
/// let names: Vec<_> = rooks.into_iter().map(|square| square.to_string()).collect();
/// assert_eq!(names, ["a1", "h1"]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Bitboard(pub(crate) u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    pub(crate) const FULL: Self = Self(!0);
    pub(crate) const FILE_A: Self = Self(0x0101_0101_0101_0101);
    pub(crate) const FILE_H: Self = Self(Self::FILE_A.0 << 7);
    /// Ranks 1 and 8, where pawns promote.
    pub(crate) const BACK_RANKS: Self = Self(0xff00_0000_0000_00ff);
    pub(crate) const DARK: Self = Self(0xaa55_aa55_aa55_aa55);

    /// The squares of a file, counted from 0.
    #[inline(always)]
    pub(crate) const fn file(file: u8) -> Self {
        Self(bits::file(file & 7))
    }

    /// The squares of a rank, counted from 0.
    #[inline(always)]
    pub(crate) const fn rank(rank: u8) -> Self {
        let half = (0xff_u32 << (8 * (rank & 3))) as u64;
        Self(if rank < 4 { half } else { half << 32 })
    }

    /// Whether `square` is in the set.
    #[inline(always)]
    pub fn contains(self, square: Square) -> bool {
        self.intersects(square.into())
    }

    /// The number of squares.
    #[inline(always)]
    pub const fn len(self) -> u32 {
        bits::count(self.0)
    }

    /// Whether the set has no square.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether the set has two squares or more.
    #[inline(always)]
    pub(crate) const fn has_many(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The square with the lowest number.
    #[inline(always)]
    pub(crate) fn first(self) -> Option<Square> {
        self.into_iter().next()
    }

    /// Removes the square with the lowest number.
    #[inline(always)]
    pub(super) fn pop_first(&mut self) -> Option<Square> {
        bits::pop_lowest(&mut self.0)
    }

    /// Every square one rank further from `color`'s side.
    #[inline(always)]
    pub(crate) const fn forward(self, color: Color) -> Self {
        Self(color.pick(self.0 << 8, self.0 >> 8))
    }

    /// Every square one file nearer to a.
    #[inline(always)]
    pub(crate) const fn west(self) -> Self {
        Self((self.0 & !Self::FILE_A.0) >> 1)
    }

    /// Every square one file nearer to h.
    #[inline(always)]
    pub(crate) const fn east(self) -> Self {
        Self((self.0 & !Self::FILE_H.0) << 1)
    }
}

impl From<Square> for Bitboard {
    #[inline(always)]
    fn from(square: Square) -> Self {
        Self(bits::bit(square))
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl BitAndAssign for Bitboard {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Bitboard {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Bitboard {
    #[inline(always)]
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self.0)
    }
}

/// The squares of a [`Bitboard`], from a1 to h8.
#[derive(Clone, Debug)]
pub struct Squares(u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        bits::pop_lowest(&mut self.0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = bits::count(self.0) as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

#[cfg(test)]
pub(super) mod tests {
    use rand_core::{RngCore, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    pub(in crate::chess) fn random_sets() -> impl Iterator<Item = u64> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let sparse = (0..2000).map(move |i| (0..=i % 4).fold(!0, |set, _| set & rng.next_u64()));
        sparse.chain([0, !0, 1 << 31, 1 << 32, 1 << 63])
    }

    #[test]
    fn sets_count_and_iterate_alike_in_both_word_sizes() {
        for set in random_sets() {
            assert_eq!(narrow::count(set), set.count_ones());
            let mut rest = set;
            for square in Bitboard(set) {
                assert_eq!(narrow::pop_lowest(&mut rest), Some(square));
                assert_eq!(narrow::bit(square), 1 << square.index());
                assert_eq!(narrow::file(square.file()), Bitboard::FILE_A.0 << square.file());
            }
            assert_eq!(narrow::pop_lowest(&mut rest), None);
        }
    }
}
