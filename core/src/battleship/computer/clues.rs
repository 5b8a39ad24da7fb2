//! What the network is told about each unknown cell, while no ship is wounded.
//!
//! The likeliest cell is not the best. Open water will mostly be shot anyway in the search for the
//! one-cell ships, but a halo is marked for free once its ship sinks. So the shots that are truly
//! wasted are those next to a ship, and most clues are about halos.
//!
//! Each clue is scaled to be about [`ONE`] in size. Any change here calls for new weights.

use super::chance::{CERTAIN, add_scaled};
use super::crowd::Crowd;
use super::grid::visit_block;
use super::odds::Odds;
use crate::battleship::cell::AREA;
use crate::battleship::{Cell, Cells, Chart, Ship};

/// The number 1, in a clue and throughout the network.
pub(super) const ONE: i16 = 1 << 10;

/// The number of clues about a cell itself. Those about the whole chart follow them.
pub(super) const LOCAL: usize = 16;

/// The number of clues in all.
pub(super) const CLUES: usize = LOCAL + 8;

/// The number of [`traits`] of a place.
const TRAITS: usize = 10;

/// The clues of one chart.
pub(super) struct Clues {
    size: u8,
    pub(super) unknown: Cells,
    /// The unknown cells where a ship afloat fits.
    pub(super) possible: Cells,
    /// The [`traits`] of the places that cover each cell, weighted by their chances.
    finds: [[u16; TRAITS]; AREA],
    /// The chance that each cell is in a halo.
    risks: [u16; AREA],
    general: [i16; CLUES - LOCAL],
}

impl Clues {
    /// Clues that say nothing until they are [gathered](Self::gather). Working in place spares the
    /// stack a copy.
    pub(super) fn new(chart: &Chart) -> Self {
        let unknown = chart.unknown();
        Self {
            size: chart.rules().size(),
            unknown,
            possible: Cells::EMPTY,
            finds: [[0; _]; _],
            risks: [0; _],
            general: general(chart, unknown),
        }
    }

    /// Takes in the settled odds of the chart.
    #[inline(never)]
    pub(super) fn gather(&mut self, odds: &Odds) {
        let mut crowd = Crowd::EMPTY;
        odds.gather(&mut crowd, None);
        let gaps = crowd.gaps();
        for cell in self.unknown {
            let touched = CERTAIN - gaps.clear_of(Ship::at(cell, 1, false));
            self.risks[cell.index()] = touched.saturating_sub(crowd.covering(cell.into())) as u16;
        }

        let usual_lure = crowd.covering(self.unknown) / self.unknown.len().max(1);
        odds.visit_places(&mut |ship, chance| {
            let cells = ship.cells();
            self.possible |= cells;
            let halo = (cells.grown() - cells) & self.unknown;
            let own_lure = crowd.covering(cells).max(1);
            let exposure = (16 * crowd.covering(halo) / own_lure).min(255) as u16;
            let obscurity = (64 * usual_lure / own_lure).min(255) as u16;
            let traits = traits(ship, halo.len() as u16, exposure, obscurity);
            for cell in cells {
                add_scaled(&mut self.finds[cell.index()], &traits, chance);
            }
        });
    }

    /// The clues about an unknown cell.
    pub(super) fn about(&self, cell: Cell) -> [i16; CLUES] {
        let (mut singles, mut unknown) = (0u16, [0; 3]);
        visit_block(cell, self.unknown, &mut |next, lie| {
            if lie > 0 {
                singles = singles.saturating_add(self.finds[next.index()][0]);
            }
            unknown[lie] += 1;
        });
        let at_border = |n: u8| i16::from(n == 0 || n == self.size - 1);
        let surroundings: [i16; LOCAL - TRAITS] = [
            (self.risks[cell.index()] / 16) as i16,
            bounded(singles / 4),
            unknown[1] * (ONE / 4),
            unknown[2] * (ONE / 4),
            (at_border(cell.x()) + at_border(cell.y())) * (-ONE / 2),
            ONE,
        ];

        let mut clues = [0; CLUES];
        clues[..TRAITS].copy_from_slice(&self.finds[cell.index()].map(bounded));
        clues[TRAITS..LOCAL].copy_from_slice(&surroundings);
        clues[LOCAL..].copy_from_slice(&self.general);

        // The less likely direction is the one that costs misses after a hit.
        let [_, two, three, four, vertical, ..] = &mut clues;
        *vertical = (*two + *three + *four - *vertical).min(*vertical);
        clues
    }
}

/// A sum as a clue, small enough that the network's sums cannot overflow.
fn bounded(sum: u16) -> i16 {
    sum.min(8 * ONE as u16) as i16
}

/// What there is to gain by finding a ship at this place.
///
/// A cell lures fire by its chance of a ship. `exposure` is the lure of the unknown `halo` against
/// that of the ship: the more there is, the more of the halo will be shot before the ship is found.
/// `obscurity` is the lure of a usual cell against that of the ship.
fn traits(ship: Ship, halo: u16, exposure: u16, obscurity: u16) -> [u16; TRAITS] {
    let when = |holds: bool, amount: u16| if holds { amount } else { 0 };
    let length = ship.length();
    [
        when(length == 1, 128),
        when(length == 2, 64),
        when(length == 3, 64),
        when(length == 4, 64),
        when(ship.is_vertical(), 64),
        when(length == 1, 16 * halo),
        when(length > 1, 8 * halo),
        when(length == 1, exposure),
        when(length > 1, exposure),
        when(length > 1, 2 * obscurity),
    ]
}

/// The clues about the whole chart: what is afloat, and on how much water.
fn general(chart: &Chart, unknown: Cells) -> [i16; CLUES - LOCAL] {
    let [singles, twos, threes, fours] = [1, 2, 3, 4].map(|n| i16::from(chart.count_afloat(n)));
    let long_ships = twos + threes + fours;
    [
        (singles - 2) * ONE / 2,
        (twos - 1) * ONE / 2,
        (threes - 1) * ONE / 2,
        fours * ONE / 2,
        // The last few ships of a kind make the most difference.
        2 * ONE / (singles + 1) - ONE / 2,
        ONE / (long_ships + 1) - ONE / 2,
        2 * ONE / (singles + long_ships).max(1) - ONE / 2,
        (unknown.len() as i16 - 50) * (ONE / 32),
    ]
}
