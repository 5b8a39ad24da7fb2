//! What a shot at each cell is worth.
//!
//! A wounded ship is finished by firing at the likeliest cell, and so is a last ship of one cell,
//! whose halo saves nothing. The rest of the search is for the [`network`] to judge.

use super::clues::Clues;
use super::grid::ByCell;
use super::network;
use super::odds::Odds;
use crate::battleship::{Chart, Ship};

/// Rates the unknown cells of a chart that has ships afloat. Only the ratios mean anything.
pub(super) fn rate(chart: &Chart, worth: &mut ByCell) {
    let is_last_single = [1, 2, 3, 4].map(|length| chart.count_afloat(length)) == [1, 0, 0, 0];
    if chart.wounds().is_empty() && !is_last_single {
        rate_search(chart, worth);
    } else {
        with_odds(chart, &mut |odds| rate_by_chance(chart, odds, worth));
    }
}

fn rate_by_chance(chart: &Chart, odds: &Odds, worth: &mut ByCell) {
    let mut add_chance = |ship: Ship, chance| {
        ship.cells().into_iter().for_each(|cell| worth[cell.index()] += chance);
    };
    if chart.wounds().is_empty() {
        odds.visit_places(&mut add_chance);
    }
    for hits in chart.wounds().groups() {
        odds.visit_places_through(hits, &mut add_chance);
    }
}

#[inline(never)]
fn rate_search(chart: &Chart, worth: &mut ByCell) {
    let mut clues = Clues::new(chart);
    with_odds(chart, &mut |odds| clues.gather(odds));
    network::rate(&clues, worth);
}

/// Lends out the odds, which then leave the stack to the network.
#[inline(never)]
fn with_odds(chart: &Chart, task: &mut dyn FnMut(&Odds)) {
    let mut odds = Odds::new(chart);
    odds.settle();
    task(&odds);
}
