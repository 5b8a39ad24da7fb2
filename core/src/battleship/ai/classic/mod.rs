//! What a shot at each cell is worth, against the two Russian fleets.
//!
//! A wounded ship is finished by firing at the likeliest cell, and so is a last ship of one cell,
//! whose halo saves nothing. The rest of the search is for the [`network`] to judge.

mod features;
mod grid;
mod marginals;
mod network;
mod occupancy;
mod prior;
mod probability;
#[cfg(feature = "tuning")]
pub mod tuning;

use features::Features;
use marginals::Marginals;

use super::ByCell;
use super::habits::Bias;
use crate::battleship::{Chart, Rules, Ship, Turns};

/// The length of the longest ship in either fleet.
const MAX_LENGTH: usize = Rules::Classic.fleet()[0] as usize;

/// Where a ship of `length` cells belongs in an array of [`MAX_LENGTH`] entries.
const fn kind(length: u8) -> usize {
    length as usize - 1
}

/// Whether these are rules that the network has practised.
pub(super) fn plays(rules: &Rules) -> bool {
    rules.has_layout_of(&rules.notation().rules()) && rules.turns() != Turns::Salvo
}

/// Rates the unknown cells of a chart that has ships afloat. Only the ratios mean anything.
pub(super) fn rate(chart: &Chart, bias: &Bias, scores: &mut ByCell) {
    let is_last_single = [1, 2, 3, 4].map(|length| chart.count_afloat(length)) == [1, 0, 0, 0];
    if chart.wounds().is_empty() && !is_last_single {
        rate_search(chart, bias, scores);
    } else {
        with_marginals(chart, bias, &mut |marginals| rate_by_chance(chart, marginals, scores));
    }
}

fn rate_by_chance(chart: &Chart, marginals: &Marginals, scores: &mut ByCell) {
    let mut add_chance = |ship: Ship, chance| {
        ship.cells().into_iter().for_each(|cell| scores[cell.index()] += chance);
    };
    if chart.wounds().is_empty() {
        marginals.visit_places(&mut add_chance);
    }
    for hits in chart.wounds().groups() {
        marginals.visit_places_through(hits, &mut add_chance);
    }
}

#[inline(never)]
fn rate_search(chart: &Chart, bias: &Bias, scores: &mut ByCell) {
    let mut features = Features::new(chart);
    with_marginals(chart, bias, &mut |marginals| features.gather(marginals));
    network::rate(&features, scores);
}

/// Lends out the marginals, which then leave the stack to the network.
#[inline(never)]
fn with_marginals(chart: &Chart, bias: &Bias, task: &mut dyn FnMut(&Marginals)) {
    let mut marginals = Marginals::new(chart, bias);
    marginals.settle();
    task(&marginals);
}
