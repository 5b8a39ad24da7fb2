//! The chance that a stretch of water is clear of ships.
//!
//! Ships never touch, so at most one has a cell in any 2×2 block, and the chance that the block is
//! empty is exactly 1 less the ships expected there. A ship with its halo is a chain of such
//! blocks. Multiplying their chances, and dividing by those of their overlaps, gives the chance
//! that all of it is empty very nearly (Kikuchi's cluster approximation).

use super::grid::{Grid, STRIDE, grid_index};
use super::probability::{CERTAIN, WHOLE, add_scaled, both};
use crate::battleship::{Cells, Ship};

/// Estimates can overfill a block. It keeps this chance of being empty, whose cube is not yet 0.
const MIN_VACANCY: u32 = CERTAIN / 16;

/// How far apart neighbours are in a grid: to the right, and down.
const STEPS: [usize; 2] = [1, STRIDE];

/// The number of ships expected on each cell, in units of [`CERTAIN`].
pub(super) struct Occupancy {
    covering: Grid<u16>,
    /// Those of the ships that go on to the next cell: to the right, and down.
    going_on: [Grid<u16>; 2],
}

impl Occupancy {
    pub(super) const EMPTY: Self = Self { covering: [0; _], going_on: [[0; _]; 2] };

    /// Expects some `ships` of one shape, each of which starts at each cell with these `chances`.
    /// The `direction` is 0 for across and 1 for down.
    pub(super) fn add(&mut self, ships: u8, length: u8, direction: usize, chances: &Grid<u16>) {
        let scale = u32::from(ships) * WHOLE;
        for cell in 0..length {
            let offset = usize::from(cell) * STEPS[direction];
            add_scaled(&mut self.covering[offset..], chances, scale);
            if cell + 1 < length {
                add_scaled(&mut self.going_on[direction][offset..], chances, scale);
            }
        }
    }

    /// How many of `cells` the ships are expected to cover.
    #[inline(never)]
    pub(super) fn covering(&self, cells: Cells) -> u32 {
        cells.into_iter().map(|cell| u32::from(self.covering[grid_index(cell)])).sum()
    }

    /// The water that these ships leave.
    pub(super) fn vacancy(&self) -> Vacancy {
        let on = |at: usize| i32::from(self.covering[at]);
        let joining = |direction: usize, at: usize| i32::from(self.going_on[direction][at]);
        let on_pair = |direction, at| on(at) + on(at + STEPS[direction]) - joining(direction, at);

        let mut vacancy = Vacancy { cells: [0; _], pairs: [[0; _]; 2], blocks: [0; _] };
        for at in 0..vacancy.blocks.len() - STRIDE - 1 {
            let on_rows = on_pair(0, at) + on_pair(0, at + STRIDE);
            vacancy.cells[at] = empty(on(at));
            vacancy.pairs[0][at] = empty(on_pair(0, at));
            vacancy.pairs[1][at] = empty(on_pair(1, at));
            vacancy.blocks[at] = empty(on_rows - joining(1, at) - joining(1, at + 1));
        }
        vacancy
    }
}

/// The chance that each small block of cells is empty, by its top left cell.
pub(super) struct Vacancy {
    cells: Grid<u16>,
    /// Two cells side by side, and one above the other.
    pairs: [Grid<u16>; 2],
    blocks: Grid<u16>,
}

impl Vacancy {
    /// The chance that no ship covers or touches `ship`.
    pub(super) fn clear_of(&self, ship: Ship) -> u32 {
        let direction = usize::from(ship.is_vertical());
        let (along, across) = (STEPS[direction], STEPS[1 - direction]);
        let (lengthwise, crosswise) = (&self.pairs[direction], &self.pairs[1 - direction]);
        let either_side =
            |chances: &Grid<u16>, at: usize| both(chances[at - across].into(), chances[at].into());

        // Walk from the halo's one end to the other, two blocks abreast.
        let mut at = grid_index(ship.first()) - along;
        let mut clear = CERTAIN;
        for step in 0..=ship.length() {
            let mut blocks = either_side(&self.blocks, at);
            let mut overlaps = lengthwise[at].into();
            if step > 0 {
                // The three cells behind are already known to be empty.
                blocks = both(blocks, self.cells[at].into());
                overlaps = both(overlaps, either_side(crosswise, at));
            }
            clear = clear.min(clear * blocks / overlaps);
            at += along;
        }
        clear
    }
}

/// The chance that a block is empty, from the ships expected on it.
fn empty(ships: i32) -> u16 {
    (CERTAIN as i32 - ships).clamp(MIN_VACANCY as i32, CERTAIN as i32) as u16
}
