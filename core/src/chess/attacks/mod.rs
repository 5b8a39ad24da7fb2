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
use geometry::{slide, table};

static PAWN: [[u64; 64]; 2] = [table(&geometry::WHITE_PAWN, !0), table(&geometry::BLACK_PAWN, !0)];
static KNIGHT: [u64; 64] = table(&geometry::KNIGHT, !0);
static KING: [u64; 64] = table(&geometry::KING, !0);
static STRAIGHT: [u64; 64] = table(&[(1, 0), (-1, 0), (0, 1), (0, -1)], 0);
static SLANTED: [u64; 64] = table(&[(1, 1), (-1, -1), (-1, 1), (1, -1)], 0);

/// The other squares of the four lines through a square.
#[derive(Clone, Copy)]
struct Lines {
    rank: u64,
    file: u64,
    /// Runs like a1 to h8.
    diagonal: u64,
    /// Runs like h1 to a8.
    antidiagonal: u64,
}

static LINES: [Lines; 64] = {
    let mut table = [Lines { rank: 0, file: 0, diagonal: 0, antidiagonal: 0 }; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = Lines {
            rank: slide(square, &geometry::RANK, 0),
            file: slide(square, &geometry::FILE, 0),
            diagonal: slide(square, &geometry::DIAGONAL, 0),
            antidiagonal: slide(square, &geometry::ANTIDIAGONAL, 0),
        };
        square += 1;
    }
    table
};

/// For a king's square, where a knight, a bishop and a rook could bear on a square that it goes to.
static APPROACHES: [[u64; 64]; 3] = [
    geometry::approaches(&KNIGHT),
    geometry::approaches(&SLANTED),
    geometry::approaches(&STRAIGHT),
];

/// The role whose set `has` an occupied square.
#[inline(always)]
fn first_role(roles: &[Bitboard; 6], has: impl Fn(Bitboard) -> bool) -> Role {
    let [pawns, knights, bishops, rooks, queens, _] = roles;
    if has(*pawns) {
        Role::Pawn
    } else if has(*knights) {
        Role::Knight
    } else if has(*bishops) {
        Role::Bishop
    } else if has(*rooks) {
        Role::Rook
    } else if has(*queens) {
        Role::Queen
    } else {
        Role::King
    }
}

/// Where a knight, a bishop or a rook would have to stand to hinder a move of the king on `king`.
#[inline(always)]
pub(super) fn approaches(role: Role, king: Square) -> Bitboard {
    Bitboard(APPROACHES[role as usize - Role::Knight as usize][king.index()])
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
    Bitboard(SLANTED[square.index()])
}

/// A rook's reach on an empty board.
#[inline(always)]
pub(crate) fn rook_rays(square: Square) -> Bitboard {
    Bitboard(STRAIGHT[square.index()])
}

/// The rank, file or diagonal through two squares that share one, without `a` itself.
#[inline(always)]
pub(crate) fn line(a: Square, b: Square) -> Bitboard {
    let lines = &LINES[a.index()];
    let (files, ranks) = (a.file().wrapping_sub(b.file()), a.rank().wrapping_sub(b.rank()));
    Bitboard(*match (files, ranks) {
        (0, _) => &lines.file,
        (_, 0) => &lines.rank,
        _ if files == ranks => &lines.diagonal,
        _ => &lines.antidiagonal,
    })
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
    fn both_word_sizes_find_the_role_on_a_square() {
        let position = crate::chess::Position::new(crate::chess::Rules::Fide);
        let colors = Color::ALL.map(|color| position.by_color(color));
        let roles = Role::ALL.map(|role| position.by_role(role));
        for square in Bitboard::FULL {
            let expected =
                Role::ALL.into_iter().find(|&role| roles[role as usize].contains(square));
            assert_eq!(wide::role_at(&colors, &roles, square), expected);
            assert_eq!(narrow::role_at(&colors, &roles, square), expected);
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
                assert_eq!(narrow::file(square.file()), wide::file(square.file()));
            }
            assert_eq!(narrow::pop_lowest(&mut rest), None);
        }
    }
}
