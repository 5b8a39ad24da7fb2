//! Bit operations for a Cortex-M0+, in 32-bit halves and small tables.
//!
//! The chip multiplies 32 bits in one cycle. It cannot count or find bits, and a 64-bit
//! multiplication or variable shift is a library call, so none appears here.

use super::geometry::{line_reach, slide};
use super::{LINES, geometry, line};
use crate::chess::{Bitboard, Role, Square};

/// File a of one half. Multiplying by it adds a half's four ranks up in the top byte, or copies
/// a byte to all four.
const FILE_A: u32 = 0x0101_0101;

/// A de Bruijn sequence, made by appending a 1 wherever the last five bits are then new, or else a 0.
/// Multiplied by the masks `0b1`, `0b11`, `0b111` and so on, it gives each its own top five bits.
const DE_BRUIJN: u32 = {
    let (mut sequence, mut seen) = (0_u32, 1_u32);
    let mut length = 5;
    while length < 32 {
        sequence = sequence << 1 | 1;
        if seen >> (sequence & 31) & 1 == 1 {
            sequence -= 1;
        }
        seen |= 1 << (sequence & 31);
        length += 1;
    }
    sequence
};

static BIT: [u64; 64] = {
    let mut table = [0; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = 1 << square;
        square += 1;
    }
    table
};

static BIT_NUMBER: [u8; 32] = {
    let mut table = [0; 32];
    let mut bit = 0;
    while bit < 32 {
        table[mask_index(u32::MAX >> (31 - bit))] = bit;
        bit += 1;
    }
    table
};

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

#[inline(always)]
const fn mask_index(mask: u32) -> usize {
    (mask.wrapping_mul(DE_BRUIJN) >> 27) as usize
}

#[inline(always)]
const fn split(set: u64) -> (u32, u32) {
    (set as u32, (set >> 32) as u32)
}

#[inline(always)]
const fn join(low: u32, high: u32) -> u64 {
    (high as u64) << 32 | low as u64
}

#[inline(always)]
pub(in crate::chess) fn bit(square: Square) -> u64 {
    BIT[square.index()]
}

#[inline(always)]
pub(in crate::chess) const fn file(file: u8) -> u64 {
    LINES[file as usize].file | (1_u32 << file) as u64
}

#[inline(always)]
pub(in crate::chess) const fn count(set: u64) -> u32 {
    const fn per_nibble(half: u32) -> u32 {
        let pairs = half - (half >> 1 & 0x5555_5555);
        (pairs & 0x3333_3333) + (pairs >> 2 & 0x3333_3333)
    }
    let (low, high) = split(set);
    let nibbles = per_nibble(low) + per_nibble(high);
    let bytes = (nibbles & 0x0f0f_0f0f) + (nibbles >> 4 & 0x0f0f_0f0f);
    bytes.wrapping_mul(FILE_A) >> 24
}

#[inline(always)]
pub(in crate::chess) fn pop_lowest(set: &mut u64) -> Option<Square> {
    let number = |half: u32| BIT_NUMBER[mask_index(half ^ (half - 1))];
    let (low, high) = split(*set);
    if low != 0 {
        *set = join(low & (low - 1), high);
        Some(Square::from_index(number(low)))
    } else if high != 0 {
        *set = join(0, high & (high - 1));
        Some(Square::from_index(number(high) + 32))
    } else {
        None
    }
}

#[inline(always)]
pub(in crate::chess) fn role_at(
    colors: &[Bitboard; 2],
    roles: &[Bitboard; 6],
    square: Square,
) -> Option<Role> {
    let bit = 1_u32 << (square.index() % 32);
    if square.index() < 32 {
        let has = |set: Bitboard| split(set.0).0 & bit != 0;
        has(colors[0] | colors[1]).then(|| super::first_role(roles, has))
    } else {
        let has = |set: Bitboard| split(set.0).1 & bit != 0;
        has(colors[0] | colors[1]).then(|| super::first_role(roles, has))
    }
}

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
