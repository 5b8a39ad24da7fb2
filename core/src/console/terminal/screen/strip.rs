//! Cells side by side, kept so that four can be looked at in one step.

use super::cell::Cell;

/// The cells in a [`Strip`].
pub(super) const STRIP: usize = u32::BITS as usize;

/// A row of the canvas is a whole number of these.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Strip {
    /// One bit a cell: not yet sent.
    pub(super) dirty: u32,
    /// One bit a cell: drawn on.
    pub(super) used: u32,
    inks: [u8; STRIP],
    codes: [u16; STRIP],
}

impl Strip {
    pub(super) const BLANK: Self = Self { dirty: 0, used: 0, inks: [0; _], codes: [0; _] };

    #[inline(always)]
    pub(super) const fn get(&self, at: usize) -> Cell {
        Cell { code: self.codes[at % STRIP], ink: self.inks[at % STRIP] }
    }

    /// Puts a cell there that is not to be sent.
    #[inline(always)]
    pub(super) const fn set(&mut self, at: usize, cell: Cell) {
        (self.codes[at % STRIP], self.inks[at % STRIP]) = (cell.code, cell.ink);
    }

    #[inline(always)]
    pub(super) fn change(&mut self, at: usize, cell: Cell) {
        if self.get(at) != cell {
            self.set(at, cell);
            self.dirty |= 1 << at;
        }
    }

    /// Draws `count` cells from `at` on, and at least one.
    #[inline(never)] // By itself, the loop keeps to a small processor's registers.
    pub(super) fn fill(&mut self, at: usize, count: usize, cell: Cell) {
        self.used |= u32::MAX >> (STRIP - count) << at;
        (at..at + count).for_each(|at| self.change(at, cell));
    }

    #[inline(never)] // So that a board can run it from RAM.
    pub(super) fn erase_unused(&mut self) {
        let (mut unused, mut first) = (!self.used, 0);
        while unused != 0 {
            if unused & 0xf != 0 && !self.are_blank(first) {
                for at in (0..4).filter(|at| unused >> at & 1 != 0) {
                    self.change(first + at, Cell::BLANK);
                }
            }
            (unused, first) = (unused >> 4, first + 4);
        }
    }

    /// The place of the first of the `strips` with cells of this `ink` to send, and a bit for each.
    #[inline(never)]
    pub(super) fn find(strips: &[Self], ink: u8) -> Option<(usize, u32)> {
        for (place, strip) in strips.iter().enumerate() {
            if strip.dirty != 0
                && let cells @ 1.. = strip.dirty_in(ink)
            {
                return Some((place, cells));
            }
        }
        None
    }

    #[inline(never)] // By itself, the loop keeps to a small processor's registers.
    fn dirty_in(&self, ink: u8) -> u32 {
        const ONES: u32 = 0x0101_0101;
        let (mut left, mut first, mut found) = (self.dirty, 0, 0);
        while left != 0 {
            let others = self.four_inks(first) ^ (u32::from(ink) * ONES);
            // This tells whether any byte is zero.
            if left & 0xf != 0 && others.wrapping_sub(ONES) & !others & ONES << 7 != 0 {
                let has = |at: usize| u32::from(others >> (8 * at) & 0xff == 0) << at;
                found |= (has(0) | has(1) | has(2) | has(3)) << first;
            }
            (left, first) = (left >> 4, first + 4);
        }
        found & self.dirty
    }

    #[inline(always)]
    fn four_inks(&self, first: usize) -> u32 {
        u32::from_le_bytes(self.inks.as_chunks().0[first % STRIP / 4])
    }

    /// Whether the four cells from `first` on are.
    #[inline(always)]
    fn are_blank(&self, first: usize) -> bool {
        let [a, b, c, d] = self.codes.as_chunks().0[first % STRIP / 4];
        self.four_inks(first) == 0 && a | b | c | d == 0
    }
}
