//! What a shot at each cell is worth.
//!
//! A wounded ship is finished by firing at the likeliest cell, and so is a last ship of one cell,
//! whose halo saves nothing. The rest of the search is for the [`network`] to judge.

use super::features::Features;
use super::grid::ByCell;
use super::marginals::Marginals;
use super::network;
use crate::battleship::{Chart, Ship};

/// Rates the unknown cells of a chart that has ships afloat. Only the ratios mean anything.
pub(super) fn rate(chart: &Chart, scores: &mut ByCell) {
    let is_last_single = [1, 2, 3, 4].map(|length| chart.count_afloat(length)) == [1, 0, 0, 0];
    if chart.wounds().is_empty() && !is_last_single {
        rate_search(chart, scores);
    } else {
        with_marginals(chart, &mut |marginals| rate_by_chance(chart, marginals, scores));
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
fn rate_search(chart: &Chart, scores: &mut ByCell) {
    let mut features = Features::new(chart);
    with_marginals(chart, &mut |marginals| features.gather(marginals));
    network::rate(&features, scores);
}

/// Lends out the marginals, which then leave the stack to the network.
#[inline(never)]
fn with_marginals(chart: &Chart, task: &mut dyn FnMut(&Marginals)) {
    let mut marginals = Marginals::new(chart);
    marginals.settle();
    task(&marginals);
}
