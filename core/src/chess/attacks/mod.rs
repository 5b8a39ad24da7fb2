//! Which squares each piece attacks.
//!
//! Sliders are looked up a line at a time: a multiplication gathers the line's occupancy into six
//! bits, which index a table. [`wide`] does that in 64-bit words and [`narrow`] in 32-bit ones.
//! They give the same answers, so that a search goes the same way on the desktop and on the Pico.

mod geometry;
#[cfg(any(test, target_os = "none"))]
pub(super) mod narrow;
#[cfg(not(target_os = "none"))]
pub(super) mod wide;

#[cfg(target_os = "none")]
pub(super) use narrow as machine;
#[cfg(not(target_os = "none"))]
pub(super) use wide as machine;

use super::{Bitboard, Color, Role, Square};
use geometry::table;

static PAWN: [[u64; 64]; 2] = [table(&geometry::WHITE_PAWN, !0), table(&geometry::BLACK_PAWN, !0)];
static KNIGHT: [u64; 64] = table(&geometry::KNIGHT, !0);
static KING: [u64; 64] = table(&geometry::KING, !0);
static DIAGONAL: [u64; 64] = table(&geometry::DIAGONAL, 0);
static ANTIDIAGONAL: [u64; 64] = table(&geometry::ANTIDIAGONAL, 0);
static STRAIGHT: [u64; 64] = table(&[(1, 0), (-1, 0), (0, 1), (0, -1)], 0);

/// The squares that a pawn of `color` attacks.
#[inline(always)]
pub(crate) fn pawn(color: Color, square: Square) -> Bitboard {
    Bitboard(PAWN[color as usize][square.index()])
}

/// The squares that any of `color`'s `pawns` attacks.
#[inline(always)]
pub(crate) fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns.west() | pawns.east()).forward(color)
}

#[inline(always)]
pub(crate) fn knight(square: Square) -> Bitboard {
    Bitboard(KNIGHT[square.index()])
}

#[inline(always)]
pub(crate) fn king(square: Square) -> Bitboard {
    Bitboard(KING[square.index()])
}

/// A bishop's reach, up to and including the first occupied square each way.
#[inline(always)]
pub(crate) fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(machine::bishop(square, occupied.0))
}

/// A rook's reach, up to and including the first occupied square each way.
#[inline(always)]
pub(crate) fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(machine::rook(square, occupied.0))
}

#[inline(always)]
pub(crate) fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    bishop(square, occupied) | rook(square, occupied)
}

/// The squares that any piece attacks.
#[inline]
pub(crate) fn piece(color: Color, role: Role, square: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Pawn => pawn(color, square),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => queen(square, occupied),
        Role::King => king(square),
    }
}

/// The other squares of the diagonal that runs like a1 to h8.
#[inline(always)]
pub(crate) fn diagonal(square: Square) -> Bitboard {
    Bitboard(DIAGONAL[square.index()])
}

/// The other squares of the diagonal that runs like h1 to a8.
#[inline(always)]
pub(crate) fn antidiagonal(square: Square) -> Bitboard {
    Bitboard(ANTIDIAGONAL[square.index()])
}

/// A bishop's reach on an empty board.
#[inline(always)]
pub(crate) fn bishop_rays(square: Square) -> Bitboard {
    diagonal(square) | antidiagonal(square)
}

/// A rook's reach on an empty board.
#[inline(always)]
pub(crate) fn rook_rays(square: Square) -> Bitboard {
    Bitboard(STRAIGHT[square.index()])
}

/// The rank, file or diagonal through two squares that share one, without `a` itself.
#[inline(always)]
pub(crate) fn line(a: Square, b: Square) -> Bitboard {
    if a.file() == b.file() {
        rook_rays(a) & Bitboard::file(a.file())
    } else if a.rank() == b.rank() {
        rook_rays(a) & !Bitboard::file(a.file())
    } else if (a.file() < b.file()) == (a.rank() < b.rank()) {
        diagonal(a)
    } else {
        antidiagonal(a)
    }
}

/// The squares strictly between two that share a rank, file or diagonal.
#[inline(always)]
pub(crate) fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(machine::between(a, b))
}

#[cfg(test)]
mod tests {
    use rand_core::{RngCore, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::geometry::slide;
    use super::*;

    fn random_sets() -> impl Iterator<Item = u64> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let sparse = (0..2000).map(move |i| (0..=i % 4).fold(!0, |set, _| set & rng.next_u64()));
        sparse.chain([0, !0, 1 << 31, 1 << 32, 1 << 63])
    }

    #[test]
    fn sliders_stop_at_the_first_piece_in_both_word_sizes() {
        for occupied in random_sets() {
            for square in Bitboard::FULL {
                let walk = |steps: &[_]| slide(square.index(), steps, occupied);
                let slanted = walk(&geometry::DIAGONAL) | walk(&geometry::ANTIDIAGONAL);
                let straight = walk(&geometry::RANK) | walk(&geometry::FILE);
                assert_eq!(wide::bishop(square, occupied), slanted);
                assert_eq!(narrow::bishop(square, occupied), slanted);
                assert_eq!(wide::rook(square, occupied), straight);
                assert_eq!(narrow::rook(square, occupied), straight);
            }
        }
    }

    #[test]
    fn between_is_what_two_sliders_both_see_along_their_line() {
        for a in Bitboard::FULL {
            for reach in [bishop, rook] {
                for b in reach(a, Bitboard::EMPTY) {
                    let expected = reach(a, b.into()) & reach(b, a.into());
                    assert_eq!(wide::between(a, b), expected.0);
                    assert_eq!(narrow::between(a, b), expected.0);
                    let both_see = reach(a, Bitboard::EMPTY) & reach(b, Bitboard::EMPTY);
                    assert_eq!(line(a, b), both_see | b.into());
                }
            }
        }
    }

    #[test]
    fn sets_count_and_iterate_alike_in_both_word_sizes() {
        for set in random_sets() {
            assert_eq!(narrow::count(set), set.count_ones());
            let mut rest = set;
            for square in Bitboard(set) {
                assert_eq!(narrow::pop_lowest(&mut rest), Some(square));
                assert_eq!(narrow::bit(square), wide::bit(square));
            }
            assert_eq!(narrow::pop_lowest(&mut rest), None);
        }
    }
}
