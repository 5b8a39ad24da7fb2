//! Whether ships fit on a board: a backtracking search for one layout.
//!
//! Ships that may not touch are padded by a column on the right and a row below, and so is the
//! board. Either way the question is then one of packing rectangles. The search takes the first
//! free cell, and either starts a ship there or leaves it empty.

use heapless::Vec;

use super::cell::SIDE;
use super::rules::MAX_SHIPS;
use super::{Cell, Rules, Ship};

/// The length of a row in a [`Mask`].
const STRIDE: u32 = SIDE as u32 + 1;

/// The most cells that are tried, which keeps the search within a second on a Cortex-M0+.
const MAX_STEPS: u32 = 30_000;

/// A bit for each cell of the padded board.
type Mask = u128;

const LEFT_COLUMN: Mask = rectangle(1, STRIDE);

/// Every 2×2 block holds exactly one cell of this pattern, wherever it lies.
const LATTICE: Mask = {
    let (mut cells, mut at) = (0, 0);
    while at < STRIDE * STRIDE {
        cells |= ((at % STRIDE % 2 == 1 && at / STRIDE % 2 == 1) as Mask) << at;
        at += 1;
    }
    cells
};

/// Looks for a way to add ships of these `lengths`, longest first, to those `placed`.
///
/// The search gives up after [`MAX_STEPS`].
pub(super) fn pack(rules: &Rules, placed: &[Ship], lengths: &[u8]) -> Option<Vec<Ship, MAX_SHIPS>> {
    let padding = u32::from(!rules.may_touch());
    let mut search = Search { padding, lengths, steps: 0, found: Vec::new() };
    let side = u32::from(rules.size()) + padding;
    let free = placed.iter().fold(rectangle(side, side), |free, &ship| free & !search.mask(ship));
    search.fill(free, (1 << lengths.len()) - 1).then_some(search.found)
}

struct Search<'a> {
    padding: u32,
    lengths: &'a [u8],
    steps: u32,
    found: Vec<Ship, MAX_SHIPS>,
}

impl Search<'_> {
    /// Whether the ships whose bits are set in `left` fit on the `free` cells.
    fn fill(&mut self, mut free: Mask, left: u16) -> bool {
        let (lengths, padding) = (self.lengths, self.padding);
        let is_left = |index: &usize| left >> index & 1 != 0;
        let spans = (0..lengths.len()).filter(is_left).map(|it| u32::from(lengths[it]) + padding);
        let (Some(longest), Some(shortest)) = (spans.clone().next(), spans.clone().next_back())
        else {
            return true;
        };
        let area = spans.clone().sum::<u32>() * (1 + padding);
        let blocks = spans.map(|span| span / 2).sum::<u32>() * padding;
        loop {
            free = self.coverable(free, shortest);
            let has_room = free.count_ones() >= area && (free & LATTICE).count_ones() >= blocks;
            if !has_room || self.coverable(free, longest) == 0 || self.steps >= MAX_STEPS {
                return false;
            }
            self.steps += 1;
            let at = free.trailing_zeros();
            let first = Cell::new((at % STRIDE) as u8, (at / STRIDE) as u8);
            let mut tried = 0;
            for index in (0..lengths.len()).filter(is_left) {
                let length = lengths[index];
                if core::mem::replace(&mut tried, length) == length {
                    continue;
                }
                for vertical in [false, true].into_iter().take(length.into()) {
                    let ship = first.and_then(|it| Ship::within(SIDE, it, length, vertical));
                    if let Some(ship) = ship
                        && let mask = self.mask(ship)
                        && mask & !free == 0
                        && self.fill(free & !mask, left & !(1 << index))
                    {
                        return self.found.push(ship).is_ok();
                    }
                }
            }
            free &= free - 1;
        }
    }

    /// The `free` cells that a padded ship of length `span` can cover.
    fn coverable(&self, free: Mask, span: u32) -> Mask {
        let cover = |width: u32, height: u32| {
            let rows = (1..width).fold(free, |it, _| it & (it & !LEFT_COLUMN) >> 1);
            let corners = (1..height).fold(rows, |it, _| it & it >> STRIDE);
            let tops = (1..width).fold(corners, |it, _| it | it << 1);
            (1..height).fold(tops, |it, _| it | it << STRIDE)
        };
        cover(span, 1 + self.padding) | cover(1 + self.padding, span)
    }

    fn mask(&self, ship: Ship) -> Mask {
        let (first, (width, height)) = (ship.first(), ship.extent());
        rectangle(u32::from(width) + self.padding, u32::from(height) + self.padding)
            << (u32::from(first.y()) * STRIDE + u32::from(first.x()))
    }
}

const fn rectangle(width: u32, height: u32) -> Mask {
    let (mut cells, mut rows) = (0, 0);
    while rows < height {
        cells = cells << STRIDE | ((1u32 << width) - 1) as Mask;
        rows += 1;
    }
    cells
}
