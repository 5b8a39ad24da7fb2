//! Kindergarten bitboards for a 64-bit processor, in 160 KB of tables.

use super::geometry::{self, slide};
use super::lines::LINES;
use crate::chess::{Bitboard, Square};

const FILE_A: u64 = Bitboard::FILE_A.0;

/// Multiplying a diagonal by it adds the ranks up at the top, with files b to g in the last six bits.
const FILE_B: u64 = FILE_A << 1;

/// Multiplying file a by this diagonal lays ranks 2 to 7 flat in the last six bits.
const C7_TO_H2: u64 = 0x0004_0810_2040_8000;

/// A slider's reach from one square along each line, by the line's six inner squares.
///
/// All that a lookup needs lies together, so that one address serves it.
#[derive(Clone, Copy)]
struct SliderAttacks {
    diagonal_mask: u64,
    antidiagonal_mask: u64,
    file_mask: u64,
    /// Gathers the file's inner squares in the top six bits.
    file_factor: u64,
    rank: [u64; 64],
    file: [u64; 64],
    diagonal: [u64; 64],
    antidiagonal: [u64; 64],
}

static SLIDERS: [SliderAttacks; 64] = {
    let line_reach = geometry::line_reach();
    let mut table = [reach(0, &line_reach); 64];
    let mut square = 1;
    while square < 64 {
        table[square] = reach(square, &line_reach);
        square += 1;
    }
    table
};

static BETWEEN: [[u64; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut i = 0;
    while i < 64 * 8 {
        let (from, (across, up)) = (i / 8, geometry::KING[i % 8]);
        let ray = slide(from, &[(across, up)], 0);
        let (mut to, mut passed) = (from, 0);
        while passed != ray {
            to = to.wrapping_add_signed((8 * up + across) as isize);
            table[from][to] = passed;
            passed |= 1 << to;
        }
        i += 1;
    }
    table
};

const fn reach(square: usize, line_reach: &[[u8; 64]; 8]) -> SliderAttacks {
    let (file, rank, lines) = (square % 8, square / 8, LINES[square]);
    let mut reach = SliderAttacks {
        diagonal_mask: lines.diagonal,
        antidiagonal_mask: lines.antidiagonal,
        file_mask: FILE_A << file,
        file_factor: C7_TO_H2 >> file,
        rank: [0; 64],
        file: [0; 64],
        diagonal: [0; 64],
        antidiagonal: [0; 64],
    };
    let mut inner = 0;
    while inner < 64 {
        let files = line_reach[file][inner] as u64 * FILE_A;
        reach.rank[inner] = files & lines.rank;
        reach.diagonal[inner] = files & lines.diagonal;
        reach.antidiagonal[inner] = files & lines.antidiagonal;
        let index = top_six(upright((inner as u8) << 1, file), reach.file_factor);
        reach.file[index] = upright(line_reach[rank][inner], file);
        inner += 1;
    }
    reach
}

/// The squares of `file` on the ranks whose bits are set.
const fn upright(ranks: u8, file: usize) -> u64 {
    let mut squares = 0;
    let mut rank = 0;
    while rank < 8 {
        squares |= (ranks as u64 >> rank & 1) << (8 * rank + file);
        rank += 1;
    }
    squares
}

#[inline(always)]
const fn top_six(on_line: u64, factor: u64) -> usize {
    (on_line.wrapping_mul(factor) >> 58) as usize
}

#[inline(always)]
pub(super) fn bishop(square: Square, occupied: u64) -> u64 {
    let reach = &SLIDERS[square.index()];
    reach.diagonal[top_six(occupied & reach.diagonal_mask, FILE_B)]
        | reach.antidiagonal[top_six(occupied & reach.antidiagonal_mask, FILE_B)]
}

#[inline(always)]
pub(super) fn rook(square: Square, occupied: u64) -> u64 {
    let reach = &SLIDERS[square.index()];
    reach.rank[(occupied >> (square.index() & 56) >> 1 & 63) as usize]
        | reach.file[top_six(occupied & reach.file_mask, reach.file_factor)]
}

#[inline(always)]
pub(super) fn between(a: Square, b: Square) -> u64 {
    BETWEEN[a.index()][b.index()]
}
