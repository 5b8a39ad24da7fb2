//! Kindergarten bitboards for a 32-bit processor, in two halves and 2.5 KB of tables.
//!
//! On a Cortex-M0+ a 64-bit multiplication or variable shift is a library call, so none appears here.

use super::geometry::{self, line_reach, slide};
use super::lines::{LINES, line};
use crate::chess::Square;
use crate::chess::board::bitboard::narrow::{FILE_A, bit, join, split};

static LINE_REACH: [[u8; 64]; 8] = line_reach();

/// A rook's reach along file a, by its rank and [`file_index`]. Ranks 5 to 8 are folded onto file e.
static FILE_REACH: [[u32; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut i = 0;
    while i < 8 * 64 {
        let rank = i / 64;
        let mut occupied = 0;
        let mut bit = 0;
        while bit < 6 {
            occupied |= (i as u64 >> bit & 1) << (8 * bit + 8);
            bit += 1;
        }
        let (low, high) = split(slide(8 * rank, &geometry::FILE, occupied));
        table[rank][file_index(occupied, 0)] = low | high << 4;
        i += 1;
    }
    table
};

/// The reach along a `line` that has at most one square on each file.
#[inline(always)]
fn along(line: u64, reach: &[u8; 64], occupied: u64) -> u64 {
    let (low, high) = split(occupied & line);
    let inner = (low | high).wrapping_mul(FILE_A) << 1 >> 26;
    let files = u32::from(reach[inner as usize]) * FILE_A;
    // Joining first would be compiled to a 64-bit multiplication.
    let (low, high) = split(line);
    join(low & files, high & files)
}

/// The occupancy of ranks 2 to 7 of a file, as six bits.
#[inline(always)]
const fn file_index(occupied: u64, file: u8) -> usize {
    let (low, high) = split(occupied);
    let folded = (low >> file & FILE_A) | (high >> file & FILE_A) << 4;
    (folded.wrapping_mul(0x0102_0408) << 1 >> 26) as usize
}

#[inline(never)]
pub(super) fn bishop(square: Square, occupied: u64) -> u64 {
    let reach = &LINE_REACH[usize::from(square.file())];
    along(LINES[square.index()].diagonal, reach, occupied)
        | along(LINES[square.index()].antidiagonal, reach, occupied)
}

#[inline(never)]
pub(super) fn rook(square: Square, occupied: u64) -> u64 {
    let (file, rank) = (square.file(), square.rank());
    let folded = FILE_REACH[usize::from(rank)][file_index(occupied, file)];
    let (low, high) = ((folded & FILE_A) << file, (folded >> 4 & FILE_A) << file);

    let shift = 8 * (rank & 3);
    let across = |half: u32| {
        u32::from(LINE_REACH[usize::from(file)][(half >> shift >> 1 & 63) as usize]) << shift
    };
    let (occupied_low, occupied_high) = split(occupied);
    if rank < 4 {
        join(low | across(occupied_low), high)
    } else {
        join(low, high | across(occupied_high))
    }
}

#[inline(never)]
pub(super) fn between(a: Square, b: Square) -> u64 {
    let span = (bit(a) - 1) ^ (bit(b) - 1);
    line(a, b).0 & span & !bit(b)
}
