//! The peer: the textbook shooter, which counts the places through each cell.

use parlour_core::battleship::{Cell, Cells, Chart, Rules, Ship};
use rand_core::RngCore;

/// Fires where most places of the ships afloat overlap, taking each ship alone.
pub(crate) struct Density {
    /// The length, cells and halo of every place on the board.
    places: Vec<(u8, Cells, Cells)>,
}

impl Density {
    pub(crate) fn new(rules: Rules) -> Self {
        let shapes =
            [(1, false), (2, false), (2, true), (3, false), (3, true), (4, false), (4, true)];
        let ships = rules.board().into_iter().flat_map(|first| {
            shapes
                .into_iter()
                .filter_map(move |(length, down)| Ship::new(rules, first, length, down))
        });
        Self { places: ships.map(|ship| (ship.length(), ship.cells(), ship.halo(rules))).collect() }
    }

    pub(crate) fn aim(&self, chart: &Chart, rng: &mut dyn RngCore) -> Option<Cell> {
        let (unknown, wounds) = (chart.unknown(), chart.hits() - chart.sunk());
        let mut afloat = [0; 5];
        chart.afloat().for_each(|length| afloat[usize::from(length)] += 1);

        let mut counts = [[0u32; 10]; 10];
        for &(length, cells, halo) in &self.places {
            let fits = (cells - unknown - wounds).is_empty() && (halo & wounds).is_empty();
            if fits && (wounds - cells).is_empty() {
                for cell in cells {
                    counts[usize::from(cell.y())][usize::from(cell.x())] +=
                        afloat[usize::from(length)];
                }
            }
        }
        let count = |cell: Cell| counts[usize::from(cell.y())][usize::from(cell.x())];
        unknown.into_iter().max_by_key(|&cell| (count(cell), rng.next_u32()))
    }
}
