//! What training needs to see a chart as the `hard` player does. Not a stable interface.

use super::features::{self, Features};
use super::marginals::Marginals;
use super::network;
use super::probability::CERTAIN;
use crate::battleship::ai::habits::Bias;
use crate::battleship::{Cell, Cells, Chart, Rules, Ship};

/// The number of features about a cell.
pub const FEATURES: usize = features::FEATURES;
/// The number 1 in a feature.
pub const ONE: i16 = features::ONE;
/// The number of units in a layer of the network.
pub const WIDTH: usize = network::WIDTH;
/// The number 1 in a weight.
pub const WEIGHT_ONE: i32 = network::WEIGHT_ONE;
/// The rating that stands for one shot.
pub const SHOT: i32 = network::SHOT;
/// The chance of what is sure.
pub const SURE: u32 = CERTAIN;

/// The chart before the first shot.
pub fn chart(rules: Rules) -> Chart {
    Chart::new(rules)
}

/// What `chart` becomes if `cell` is water, or if the ship `found` there is hit until it sinks.
pub fn suppose(mut chart: Chart, cell: Cell, found: Option<Ship>) -> Chart {
    match found {
        Some(ship) => _ = chart.show_wreck(ship),
        None => chart.mark(cell, false),
    }
    chart
}

/// Visits each place for a ship with its chance, and then each unknown cell with its features.
///
/// No ship may be wounded.
pub fn survey(
    chart: &Chart,
    place: &mut dyn FnMut(Ship, u32),
    cell: &mut dyn FnMut(Cell, [i16; FEATURES]),
) {
    let (mut marginals, mut features) = (Marginals::new(chart, &Bias::NONE), Features::new(chart));
    marginals.settle();
    features.gather(&marginals);
    marginals.visit_places(place);
    chart.unknown().into_iter().for_each(|unknown| cell(unknown, features.about(unknown)));
}

/// The cells that share a side with one of `cells`.
pub fn sides(cells: Cells) -> Cells {
    cells.sides()
}
