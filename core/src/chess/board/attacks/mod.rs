//! Which squares each piece attacks.
//!
//! Sliders use kindergarten bitboards: a multiplication gathers a line's occupancy into six bits,
//! which index a table. `wide` does that in 64-bit words and `narrow` in 32-bit ones. They give
//! the same answers, so that a search goes the same way on every processor.

mod geometry;
mod lines;
#[cfg(any(test, not(target_pointer_width = "64")))]
mod narrow;
#[cfg(target_pointer_width = "64")]
mod wide;

use geometry::table;
use lines::LINES;
pub(crate) use lines::line;
#[cfg(not(target_pointer_width = "64"))]
use narrow as sliders;
#[cfg(target_pointer_width = "64")]
use wide as sliders;

use crate::chess::{Bitboard, Color, Role, Square};

static PAWN: [[u64; 64]; 2] = [table(&geometry::WHITE_PAWN, !0), table(&geometry::BLACK_PAWN, !0)];
static KNIGHT: [u64; 64] = table(&geometry::KNIGHT, !0);
static KING: [u64; 64] = table(&geometry::KING, !0);
static ROOK_RAYS: [u64; 64] = table(&[(1, 0), (-1, 0), (0, 1), (0, -1)], 0);
static BISHOP_RAYS: [u64; 64] = table(&[(1, 1), (-1, -1), (-1, 1), (1, -1)], 0);

/// For a king's square, where a knight, a bishop and a rook could bear on a square that it goes to.
static ZONE_ATTACKERS: [[u64; 64]; 3] = [
    geometry::king_zone_attackers(&KNIGHT),
    geometry::king_zone_attackers(&BISHOP_RAYS),
    geometry::king_zone_attackers(&ROOK_RAYS),
];

/// Where a knight, a bishop or a rook would have to stand to hinder a move of the king on `king`.
#[inline(always)]
pub(super) fn king_zone_attackers(role: Role, king: Square) -> Bitboard {
    Bitboard(ZONE_ATTACKERS[role as usize - Role::Knight as usize][king.index()])
}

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
    Bitboard(sliders::bishop(square, occupied.0))
}

/// A rook's reach, up to and including the first occupied square each way.
#[inline(always)]
pub(crate) fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(sliders::rook(square, occupied.0))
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
    Bitboard(LINES[square.index()].diagonal)
}

/// The other squares of the diagonal that runs like h1 to a8.
#[inline(always)]
pub(crate) fn antidiagonal(square: Square) -> Bitboard {
    Bitboard(LINES[square.index()].antidiagonal)
}

/// A bishop's reach on an empty board.
#[inline(always)]
pub(crate) fn bishop_rays(square: Square) -> Bitboard {
    Bitboard(BISHOP_RAYS[square.index()])
}

/// A rook's reach on an empty board.
#[inline(always)]
pub(crate) fn rook_rays(square: Square) -> Bitboard {
    Bitboard(ROOK_RAYS[square.index()])
}

/// The squares strictly between two that share a rank, file or diagonal.
#[inline(always)]
pub(crate) fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(sliders::between(a, b))
}

#[cfg(test)]
mod tests {
    use super::geometry::slide;
    use super::*;
    use crate::chess::board::bitboard::tests::random_sets;

    #[test]
    fn sliders_stop_at_the_first_piece_in_both_word_sizes() {
        for occupied in random_sets() {
            for square in Bitboard::FULL {
                let walk = |steps: &[_]| slide(square.index(), steps, occupied);
                let diagonal = walk(&geometry::DIAGONAL) | walk(&geometry::ANTIDIAGONAL);
                let straight = walk(&geometry::RANK) | walk(&geometry::FILE);
                assert_eq!(sliders::bishop(square, occupied), diagonal);
                assert_eq!(narrow::bishop(square, occupied), diagonal);
                assert_eq!(sliders::rook(square, occupied), straight);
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
                    assert_eq!(sliders::between(a, b), expected.0);
                    assert_eq!(narrow::between(a, b), expected.0);
                    let both_see = reach(a, Bitboard::EMPTY) & reach(b, Bitboard::EMPTY);
                    assert_eq!(line(a, b), both_see | b.into());
                }
            }
        }
    }
}
