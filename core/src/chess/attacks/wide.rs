//! Bit operations for a desktop processor, in 64-bit words and tables of 160 KB.

use super::LINES;
use super::geometry::{self, Step, slide};
use crate::chess::{Bitboard, Role, Square};

const FILE_A: u64 = Bitboard::FILE_A.0;

/// A slider's reach along one line, by its square and the line's six inner squares.
type Reach = [[u64; 64]; 64];

static RANK_REACH: Reach = across_files(&geometry::RANK);
static DIAGONAL_REACH: Reach = across_files(&geometry::DIAGONAL);
static ANTIDIAGONAL_REACH: Reach = across_files(&geometry::ANTIDIAGONAL);

static FILE_REACH: Reach = {
    let mut table = [[0; 64]; 64];
    let mut i = 0;
    while i < 8 * 64 {
        let rank = i / 64;
        let mut occupied = 0;
        let mut bit = 0;
        while bit < 6 {
            occupied |= (i as u64 >> bit & 1) << (8 * bit + 8);
            bit += 1;
        }
        let reach = slide(8 * rank, &geometry::FILE, occupied);
        let mut file = 0;
        while file < 8 {
            table[8 * rank + file][file_index(occupied, 0)] = reach << file;
            file += 1;
        }
        i += 1;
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

/// The table for a line that has at most one square on each file.
const fn across_files(steps: &[Step]) -> Reach {
    let (lines, reach) = (geometry::table(steps, 0), geometry::line_reach());
    let mut table = [[0; 64]; 64];
    let mut i = 0;
    while i < 64 * 64 {
        let (square, inner) = (i / 64, i % 64);
        table[square][inner] = (reach[square % 8][inner] as u64 * FILE_A) & lines[square];
        i += 1;
    }
    table
}

#[inline(always)]
pub(in crate::chess) fn bit(square: Square) -> u64 {
    1 << square.index()
}

#[inline(always)]
pub(in crate::chess) const fn file(file: u8) -> u64 {
    FILE_A << file
}

#[inline(always)]
pub(in crate::chess) const fn count(set: u64) -> u32 {
    set.count_ones()
}

#[inline(always)]
pub(in crate::chess) fn pop_lowest(set: &mut u64) -> Option<Square> {
    if *set == 0 {
        return None;
    }
    let square = Square::from_index(set.trailing_zeros() as u8);
    *set &= *set - 1;
    Some(square)
}

#[inline(always)]
pub(in crate::chess) fn role_at(
    colors: &[Bitboard; 2],
    roles: &[Bitboard; 6],
    square: Square,
) -> Option<Role> {
    let has = |set: Bitboard| set.0 & bit(square) != 0;
    has(colors[0] | colors[1]).then(|| super::first_role(roles, has))
}

/// The occupancy of files b to g of a diagonal. Multiplying by file b adds the ranks up at the top.
#[inline(always)]
const fn diagonal_index(on_line: u64) -> usize {
    (on_line.wrapping_mul(FILE_A << 1) >> 58) as usize
}

/// The occupancy of ranks 2 to 7 of a file. Multiplying by the diagonal c7 to h2 lays it flat.
#[inline(always)]
const fn file_index(occupied: u64, file: u8) -> usize {
    ((occupied >> file & FILE_A).wrapping_mul(0x0004_0810_2040_8000) >> 58) as usize
}

#[inline(always)]
pub(super) fn bishop(square: Square, occupied: u64) -> u64 {
    let i = square.index();
    DIAGONAL_REACH[i][diagonal_index(occupied & LINES[i].diagonal)]
        | ANTIDIAGONAL_REACH[i][diagonal_index(occupied & LINES[i].antidiagonal)]
}

#[inline(always)]
pub(super) fn rook(square: Square, occupied: u64) -> u64 {
    let i = square.index();
    RANK_REACH[i][(occupied >> (i & 56) >> 1 & 63) as usize]
        | FILE_REACH[i][file_index(occupied, square.file())]
}

#[inline(always)]
pub(super) fn between(a: Square, b: Square) -> u64 {
    BETWEEN[a.index()][b.index()]
}
