//! Bit scans and population counts for a 64-bit processor, which has instructions for them.

use crate::chess::Square;

#[inline(always)]
pub(super) fn bit(square: Square) -> u64 {
    1 << square.index()
}

#[inline(always)]
pub(super) const fn file(file: u8) -> u64 {
    0x0101_0101_0101_0101 << file
}

#[inline(always)]
pub(super) const fn count(set: u64) -> u32 {
    set.count_ones()
}

#[inline(always)]
pub(super) fn pop_lowest(set: &mut u64) -> Option<Square> {
    if *set == 0 {
        return None;
    }
    let square = Square::from_index(set.trailing_zeros() as u8);
    *set &= *set - 1;
    Some(square)
}
