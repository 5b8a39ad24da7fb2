//! What training needs to see a chart as the `hard` player does. Not a stable interface.

use super::chance::CERTAIN;
use super::clues::{self, Clues};
use super::network;
use super::odds::Odds;
use crate::battleship::{Cell, Cells, Chart, Rules, Ship};

/// The number of clues about a cell.
pub const CLUES: usize = clues::CLUES;
/// The number 1 in a clue.
pub const ONE: i16 = clues::ONE;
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
        Some(ship) => chart.sink(ship),
        None => chart.miss(cell),
    }
    chart
}

/// Visits each place for a ship with its chance, and then each unknown cell with its clues.
///
/// No ship may be wounded.
pub fn survey(
    chart: &Chart,
    place: &mut dyn FnMut(Ship, u32),
    cell: &mut dyn FnMut(Cell, [i16; CLUES]),
) {
    let (mut odds, mut clues) = (Odds::new(chart), Clues::new(chart));
    odds.settle();
    clues.gather(&odds);
    odds.visit_places(place);
    chart.unknown().into_iter().for_each(|unknown| cell(unknown, clues.about(unknown)));
}

/// The cells that share a side with one of `cells`.
pub fn sides(cells: Cells) -> Cells {
    cells.sides()
}
