//! The chance that a stretch of water is clear of ships.
//!
//! Ships never touch, so at most one has a cell in any 2×2 block, and the chance that the block is
//! empty is exactly 1 less the ships expected there. A ship with its halo is a chain of such
//! blocks. Multiplying their chances, and dividing by those of their overlaps, gives the chance
//! that all of it is empty very nearly (Kikuchi's cluster approximation).

use super::chance::{CERTAIN, both};
use crate::battleship::cell::SIDE;
use crate::battleship::{Cell, Ship};

/// The grid is kept with a rim of empty cells, so that a halo never runs off it.
const STRIDE: usize = SIDE as usize + 2;

/// Estimates can overfill a block. It keeps this chance of being empty, whose cube is not yet 0.
const SLIM: u32 = CERTAIN / 16;

/// The number of ships expected on each cell, in units of [`CERTAIN`].
pub(super) struct Crowd {
    covering: [u16; STRIDE * STRIDE],
    /// Those of the ships that go on to the next cell: to the right, and down.
    going_on: [[u16; STRIDE * STRIDE]; 2],
}

impl Crowd {
    pub(super) const EMPTY: Self =
        Self { covering: [0; STRIDE * STRIDE], going_on: [[0; STRIDE * STRIDE]; 2] };

    /// Expects a ship at this place, with the given chance.
    pub(super) fn add(&mut self, ship: Ship, chance: u32) {
        let (along, _) = steps(ship);
        let going_on = &mut self.going_on[usize::from(ship.is_vertical())];
        let mut at = index(ship.first());
        for cells_left in (0..ship.length()).rev() {
            self.covering[at] = self.covering[at].saturating_add(chance as u16);
            if cells_left > 0 {
                going_on[at] = going_on[at].saturating_add(chance as u16);
            }
            at += along;
        }
    }

    /// The chance that a ship covers `cell`.
    pub(super) fn covering(&self, cell: Cell) -> u32 {
        self.covering[index(cell)].into()
    }

    /// The chance that no ship covers or touches `ship`.
    pub(super) fn clear_of(&self, ship: Ship) -> u32 {
        let (along, across) = steps(ship);
        let lengthwise = &self.going_on[usize::from(ship.is_vertical())];
        let crosswise = &self.going_on[usize::from(!ship.is_vertical())];
        let slice = |at: usize| {
            let middle = i32::from(self.covering[at]);
            let with = |side: usize| {
                middle + i32::from(self.covering[side]) - i32::from(crosswise[at.min(side)])
            };
            Slice { left: with(at - across), middle, right: with(at + across) }
        };
        let joining = |at: usize| i32::from(lengthwise[at]);

        // Walk from the halo's one end to the other, two slices at a time.
        let mut at = index(ship.first()) - along;
        let mut behind = slice(at);
        let mut clear = CERTAIN;
        for step in 0..=ship.length() {
            let ahead = slice(at + along);
            let left = behind.left + ahead.left - joining(at) - joining(at - across);
            let right = behind.right + ahead.right - joining(at) - joining(at + across);
            let mut blocks = both(empty(left), empty(right));
            let mut overlaps = empty(behind.middle + ahead.middle - joining(at));
            if step > 0 {
                // The slice behind is already known to be empty.
                blocks = both(blocks, empty(behind.middle));
                overlaps = both(overlaps, both(empty(behind.left), empty(behind.right)));
            }
            clear = clear.min(clear * blocks / overlaps);
            behind = ahead;
            at += along;
        }
        clear
    }
}

/// The ships expected on three cells across a ship: on the middle one, and on that with each side.
struct Slice {
    left: i32,
    middle: i32,
    right: i32,
}

/// The chance that a block is empty, from the ships expected on it.
fn empty(ships: i32) -> u32 {
    (CERTAIN as i32 - ships).clamp(SLIM as i32, CERTAIN as i32) as u32
}

fn index(cell: Cell) -> usize {
    (usize::from(cell.y()) + 1) * STRIDE + usize::from(cell.x()) + 1
}

/// How far apart neighbours are in the grid, along the ship and across it.
const fn steps(ship: Ship) -> (usize, usize) {
    if ship.is_vertical() { (STRIDE, 1) } else { (1, STRIDE) }
}
