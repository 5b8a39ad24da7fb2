//! What the network is told about each unknown cell, while no ship is wounded.
//!
//! The likeliest cell is not the best. Open water will mostly be shot anyway in the search for the
//! one-cell ships, but a halo is marked for free once its ship sinks. So the shots that are truly
//! wasted are those next to a ship, and most features are about halos.
//!
//! Each feature is scaled to be about [`ONE`] in size. Any change here calls for new weights.

use super::grid::visit_block;
use super::marginals::Marginals;
use super::occupancy::Occupancy;
use super::probability::{CERTAIN, add_scaled};
use crate::battleship::cell::AREA;
use crate::battleship::{Cell, Cells, Chart, Ship};

/// The number 1, in a feature and throughout the network.
pub(super) const ONE: i16 = 1 << 10;

/// The number of features about a cell itself. Those about the whole chart follow them.
pub(super) const LOCAL: usize = 16;

/// The number of features in all.
pub(super) const FEATURES: usize = LOCAL + 8;

/// The number of [`traits`] of a place.
const TRAITS: usize = 10;

/// The features of one chart.
pub(super) struct Features {
    size: u8,
    pub(super) unknown: Cells,
    /// The unknown cells where a ship afloat fits.
    pub(super) possible: Cells,
    /// The [`traits`] of the places that cover each cell, weighted by their chances.
    finds: [[u16; TRAITS]; AREA],
    /// The chance that each cell is in a halo.
    risks: [u16; AREA],
    general: [i16; FEATURES - LOCAL],
}

impl Features {
    /// Features that say nothing until they are [gathered](Self::gather). Working in place spares the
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

    /// Takes in the settled marginals of the chart.
    #[inline(never)]
    pub(super) fn gather(&mut self, marginals: &Marginals) {
        let mut occupancy = Occupancy::EMPTY;
        marginals.gather(&mut occupancy, None);
        let vacancy = occupancy.vacancy();
        for cell in self.unknown {
            let touched = CERTAIN - vacancy.clear_of(Ship::at(cell, 1, false));
            self.risks[cell.index()] =
                touched.saturating_sub(occupancy.covering(cell.into())) as u16;
        }

        let mean_density = occupancy.covering(self.unknown) / self.unknown.len().max(1);
        marginals.visit_places(&mut |ship, chance| {
            let cells = ship.cells();
            self.possible |= cells;
            let halo = (cells.grown() - cells) & self.unknown;
            let own_density = occupancy.covering(cells).max(1);
            let exposure = (16 * occupancy.covering(halo) / own_density).min(255) as u16;
            let obscurity = (64 * mean_density / own_density).min(255) as u16;
            let traits = traits(ship, halo.len() as u16, exposure, obscurity);
            for cell in cells {
                add_scaled(&mut self.finds[cell.index()], &traits, chance);
            }
        });
    }

    /// The features about an unknown cell.
    pub(super) fn about(&self, cell: Cell) -> [i16; FEATURES] {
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

        let mut features = [0; FEATURES];
        features[..TRAITS].copy_from_slice(&self.finds[cell.index()].map(bounded));
        features[TRAITS..LOCAL].copy_from_slice(&surroundings);
        features[LOCAL..].copy_from_slice(&self.general);

        // The less likely direction is the one that costs misses after a hit.
        let [_, two, three, four, vertical, ..] = &mut features;
        *vertical = (*two + *three + *four - *vertical).min(*vertical);
        features
    }
}

/// A sum as a feature, small enough that the network's sums cannot overflow.
fn bounded(sum: u16) -> i16 {
    sum.min(8 * ONE as u16) as i16
}

/// What there is to gain by finding a ship at this place.
///
/// A cell draws fire by its density of ships. `exposure` is the density of the unknown `halo`
/// against that of the ship: the more there is, the more of the halo will be shot before the ship is
/// found. `obscurity` is the density of a usual cell against that of the ship.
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

/// The features about the whole chart: what is afloat, and on how much water.
fn general(chart: &Chart, unknown: Cells) -> [i16; FEATURES - LOCAL] {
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
