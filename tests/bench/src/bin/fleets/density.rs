//! The peer: the textbook shooter, which counts the places through each cell.

use parlour_core::battleship::{Cell, Cells, Chart, Rules, Ship};
use rand_core::RngCore;

/// How many times more a place counts for each hit that it covers, where ships may touch.
const HIT_WEIGHT: u64 = 50;

/// Fires where most places of the ships afloat overlap, taking each ship alone.
pub(crate) struct Density {
    /// The length, cells and halo of every place on the board.
    places: Vec<(u8, Cells, Cells)>,
}

impl Density {
    pub(crate) fn new(rules: &Rules) -> Self {
        let mut lengths = rules.fleet().to_vec();
        lengths.dedup();
        let halo = |ship: Ship| match rules.may_touch() {
            true => Cells::EMPTY,
            false => ship.halo(*rules),
        };
        let ships = lengths.into_iter().flat_map(|length| places(rules, length));
        Self { places: ships.map(|ship| (ship.length(), ship.cells(), halo(ship))).collect() }
    }

    /// The densest `shots` cells.
    pub(crate) fn aim(&self, chart: &Chart, shots: u8, rng: &mut dyn RngCore) -> Cells {
        let (unknown, wounds) = (chart.unknown(), chart.hits() - chart.sunk());
        let mut afloat = [0; 11];
        chart.afloat().for_each(|length| afloat[usize::from(length)] += 1);

        let mut counts = [[0u64; 10]; 10];
        for &(length, cells, halo) in &self.places {
            let fits = (cells - unknown - wounds).is_empty() && (halo & wounds).is_empty();
            let weight = match chart.rules().may_touch() {
                true => HIT_WEIGHT.pow((cells & wounds).len()),
                false => (wounds - cells).is_empty().into(),
            } * afloat[usize::from(length)];
            if fits && weight > 0 {
                for cell in cells {
                    counts[usize::from(cell.y())][usize::from(cell.x())] += weight;
                }
            }
        }
        let count = |cell: Cell| counts[usize::from(cell.y())][usize::from(cell.x())];
        let mut cells: Vec<_> =
            unknown.into_iter().map(|it| (count(it), rng.next_u32(), it)).collect();
        cells.sort_unstable();
        cells.iter().rev().take(shots.into()).map(|&(_, _, cell)| cell).collect()
    }
}

/// Every place on the board for a ship of `length` cells.
pub(crate) fn places(rules: &Rules, length: u8) -> Vec<Ship> {
    let directions = [false, true].into_iter().take(length.into());
    let from = |first| directions.clone().filter_map(move |down| rules.ship(first, length, down));
    rules.board().into_iter().flat_map(from).collect()
}
