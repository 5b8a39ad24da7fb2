//! The ranks, files and diagonals through each square.

use super::geometry::{self, slide};
use crate::chess::{Bitboard, Square};

/// The other squares of the four lines through a square.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub(super) rank: u64,
    pub(super) file: u64,
    /// Runs like a1 to h8.
    pub(super) diagonal: u64,
    /// Runs like h1 to a8.
    pub(super) antidiagonal: u64,
}

pub(super) static LINES: [Lines; 64] = {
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
