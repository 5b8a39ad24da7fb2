//! What a shot at each cell is worth.
//!
//! The likeliest cell is not the best. Open water will mostly be shot anyway in the search for the
//! one-cell ships, but a halo is marked for free once its ship sinks. So the shots that are truly
//! wasted are those next to a ship, and a cell's promise is set against that risk:
//! `worth = promise / cost³`. The constants were fitted by playing generated fleets; the strength
//! changes little near them.

use super::chance::CERTAIN;
use super::odds::Odds;
use crate::battleship::cell::AREA;
use crate::battleship::rules::{MAX_LENGTH, kind};
use crate::battleship::{Cells, Chart, Ship};

/// What finding a ship of each length promises: for itself, and for each unknown cell of its halo.
const FIND_VALUE: [(u32, u32); MAX_LENGTH] = [(45, 14), (220, 5), (180, 5), (130, 5)];

/// The cost of any shot, in percent of the cost of hitting a halo, with 0 to 4 one-cell ships
/// afloat. The fewer there are, the likelier it is that open water never has to be shot.
const WATER_COST: [u32; 5] = [800, 220, 110, 70, 55];

/// What the halo of a one-cell ship costs on top of that of any ship, in percent.
const SINGLE_HALO_COST: u32 = 85;

/// A number for each cell, by index.
pub(super) type ByCell = [u32; AREA];

/// Rates the unknown cells of a chart that has ships afloat. Only the ratios mean anything.
#[inline(never)]
pub(super) fn rate(chart: &Chart, worth: &mut ByCell) {
    let mut odds = Odds::new(chart);
    odds.settle();
    let mut add_chance = |ship: Ship, chance| add(worth, ship.cells(), chance);
    if !chart.wounds().is_empty() {
        for hits in chart.wounds().groups() {
            odds.visit_places_through(hits, &mut add_chance);
        }
    } else if chart.afloat().count() == 1 {
        // The last ship's halo saves nothing.
        odds.visit_places(&mut add_chance);
    } else {
        rate_search(chart, &odds, worth);
    }
}

// Inlined, its crowd would stay on the stack while the odds settle.
#[inline(never)]
fn rate_search(chart: &Chart, odds: &Odds, worth: &mut ByCell) {
    let unknown = chart.unknown();
    let crowd = odds.crowd(None);
    let gaps = crowd.gaps();
    odds.visit_places(&mut |ship, chance| {
        let (ship_value, halo_value) = FIND_VALUE[kind(ship.length())];
        let cells = ship.cells();
        let value = ship_value + halo_value * ((cells.grown() - cells) & unknown).len();
        add(worth, cells, chance * value / 64);
    });

    let water_cost = CERTAIN * WATER_COST[usize::from(chart.count_afloat(1))] / 100;
    for cell in unknown {
        let touched = CERTAIN - gaps.clear_of(Ship::at(cell, 1, false));
        let in_halo = touched.saturating_sub(crowd.covering(cell));
        let neighbours = (Cells::from(cell).grown() - cell.into()) & unknown;
        let singles: u32 = neighbours.into_iter().map(|next| odds.single_at(next)).sum();
        let cost = water_cost + in_halo + singles * SINGLE_HALO_COST / 100;

        // Scaled so that the cube fits in 64 bits and the quotient in 32.
        let worth = &mut worth[cell.index()];
        *worth = ((u64::from(*worth) << 32) / u64::from(cost >> 6).pow(3)) as u32;
    }
}

fn add(sums: &mut ByCell, cells: Cells, amount: u32) {
    cells.into_iter().for_each(|cell| sums[cell.index()] += amount);
}
