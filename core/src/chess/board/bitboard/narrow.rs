//! Bit scans and population counts for a 32-bit processor, in two halves and small tables.
//!
//! A Cortex-M0+ multiplies 32 bits in one cycle. It cannot count or find bits, and a 64-bit
//! multiplication or variable shift is a library call, so none appears here.

use crate::chess::Square;

/// The Cortex-M cores that can find a bit are those with atomic updates, which `cfg` can see.
const HAS_BIT_SCAN: bool = cfg!(all(target_arch = "arm", target_has_atomic = "32"));

/// File a of one half. Multiplying by it adds a half's four ranks up in the top byte, or copies
/// a byte to all four.
pub(in crate::chess) const FILE_A: u32 = 0x0101_0101;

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

#[inline(always)]
const fn mask_index(mask: u32) -> usize {
    (mask.wrapping_mul(DE_BRUIJN) >> 27) as usize
}

#[inline(always)]
pub(in crate::chess) const fn split(set: u64) -> (u32, u32) {
    (set as u32, (set >> 32) as u32)
}

#[inline(always)]
pub(in crate::chess) const fn join(low: u32, high: u32) -> u64 {
    (high as u64) << 32 | low as u64
}

#[inline(always)]
pub(in crate::chess) fn bit(square: Square) -> u64 {
    BIT[square.index()]
}

#[inline(always)]
pub(in crate::chess) const fn file(file: u8) -> u64 {
    join(FILE_A << file, FILE_A << file)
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
    let number = |half: u32| match HAS_BIT_SCAN {
        true => half.trailing_zeros() as u8,
        false => BIT_NUMBER[mask_index(half ^ (half - 1))],
    };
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
