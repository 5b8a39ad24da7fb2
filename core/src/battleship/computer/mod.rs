//! The computer players. They see a [`Chart`] and nothing else.

mod layout;

use rand_core::RngCore;

use super::cell::AREA;
use super::{Cell, Cells, Chart, Ship};

pub use layout::arrange;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Skill {
    /// Wanders over the board, even after a hit.
    Easy,
    /// Hunts at random, and finishes each ship that it finds.
    Medium,
    /// Weighs every place where each ship can still lie.
    Hard,
}

/// Chooses a shot among the [unknown](Chart::unknown) cells, if any are left.
pub fn aim(chart: &Chart, skill: Skill, rng: &mut dyn RngCore) -> Option<Cell> {
    match skill {
        Skill::Easy => chart.unknown().choose(rng),
        Skill::Medium => follow_up(chart).choose(rng).or_else(|| chart.unknown().choose(rng)),
        Skill::Hard => heat(chart, rng).best(),
    }
}

/// The cells where a wounded ship may go on.
fn follow_up(chart: &Chart) -> Cells {
    let wounds = chart.wounds();
    let next = wounds.sides() & chart.unknown();
    // Only a legal fleet keeps its ships straight and apart.
    if chart.afloat().next().is_some() { next - wounds.corners() } else { next }
}

/// How promising each cell is as the next shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heat {
    unknown: Cells,
    levels: [u8; AREA],
    best: Option<Cell>,
}

impl Heat {
    /// The cell to shoot at, if any is left.
    pub const fn best(&self) -> Option<Cell> {
        self.best
    }

    /// From 0 for the coldest cells to 9 for the best, or `None` for a cell that is known.
    pub fn level(&self, cell: Cell) -> Option<u8> {
        self.unknown.contains(cell).then(|| self.levels[cell.index()])
    }
}

/// Rates every unknown cell, for a hint. `rng` chooses among equally good ones.
pub fn heat(chart: &Chart, rng: &mut dyn RngCore) -> Heat {
    let unknown = chart.unknown();
    let mut density = [1u32; AREA];
    for length in chart.afloat() {
        for ship in Ship::all_within(unknown | chart.wounds(), length) {
            ship.cells().into_iter().for_each(|cell| density[cell.index()] += 1);
        }
    }
    follow_up(chart).into_iter().for_each(|cell| density[cell.index()] += 100);
    let top = unknown.into_iter().map(|cell| density[cell.index()]).max().unwrap_or(1);
    let best: Cells = unknown.into_iter().filter(|cell| density[cell.index()] == top).collect();
    Heat { unknown, levels: density.map(|n| (n * 9 / top).min(9) as u8), best: best.choose(rng) }
}
