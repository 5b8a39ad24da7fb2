//! The computer players. They see a [`Chart`] and nothing else.

mod features;
mod grid;
mod marginals;
mod network;
mod occupancy;
mod placement;
mod prior;
mod probability;
mod score;
#[cfg(feature = "tuning")]
pub mod tuning;

use rand_core::RngCore;

use super::cell::AREA;
use super::{Cell, Cells, Chart};

use grid::ByCell;

pub use placement::arrange;

/// The level of the best cells on a [`Heat`] map.
const HOTTEST: u32 = 9;

/// Cells within one part in this many of the best are as good, which makes games differ.
const NEAR_TIE: u32 = 128;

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
///
/// The choice depends on `chart` and `rng` alone. The [module's example](super) plays a whole game.
pub fn aim(chart: &Chart, skill: Skill, rng: &mut dyn RngCore) -> Option<Cell> {
    match skill {
        Skill::Easy => candidates(chart).choose(rng),
        Skill::Medium => follow_up(chart).choose(rng).or_else(|| candidates(chart).choose(rng)),
        Skill::Hard => heat(chart, rng).best(),
    }
}

/// Whether ships that follow the rules are afloat, rather than a free-form map.
fn is_legal_fleet(chart: &Chart) -> bool {
    chart.afloat().next().is_some()
}

/// The unknown cells, less those diagonally next to a hit, where a legal fleet has only water.
fn candidates(chart: &Chart) -> Cells {
    chart.unknown() - if is_legal_fleet(chart) { chart.wounds().corners() } else { Cells::EMPTY }
}

/// The cells where a wounded ship may go on.
fn follow_up(chart: &Chart) -> Cells {
    chart.wounds().sides() & candidates(chart)
}

/// How promising each cell is as the next shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heat {
    unknown: Cells,
    levels: [u8; AREA],
    best: Option<Cell>,
}

impl Heat {
    // Inlined, its locals would stay on the stack while the cells are rated.
    #[inline(never)]
    fn new(chart: &Chart, scores: &ByCell, rng: &mut dyn RngCore) -> Self {
        let (unknown, next) = (chart.unknown(), follow_up(chart));
        let choices = if next.is_empty() { candidates(chart) } else { next };
        let score = |cell: Cell| scores[cell.index()];
        let top = choices.into_iter().map(score).max().unwrap_or(0);
        let best: Cells =
            choices.into_iter().filter(|&cell| score(cell) >= top - top / NEAR_TIE).collect();

        let mut levels = [0; AREA];
        for cell in unknown {
            levels[cell.index()] = (score(cell) * HOTTEST).div_ceil(top.max(1)).min(HOTTEST) as u8;
        }
        Self { unknown, levels, best: best.choose(rng) }
    }

    /// The cell to shoot at, if any is left.
    pub const fn best(&self) -> Option<Cell> {
        self.best
    }

    /// From 0 for a useless shot to 9 for the best, or `None` for a cell that is known.
    pub fn level(&self, cell: Cell) -> Option<u8> {
        self.unknown.contains(cell).then(|| self.levels[cell.index()])
    }
}

/// Rates every unknown cell as [`Skill::Hard`] does, for a hint.
///
/// While a ship is wounded, only the cells where it may go on are warm. `rng` chooses among cells
/// that are as good as equal. On the chart of a [`Hunt`](super::Hunt) whose map follows no rules,
/// the neighbours of hits are warmest.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Fleet, Rules, Target, heat, read_cell};
/// use rand_core::SeedableRng;
///
/// let cell = |text| read_cell(Rules::Small, text);
/// let mut target = Target::new(Fleet::read(Rules::Small, "A1-D1 F2-H2 C4-D4 G5 B6")?);
/// target.shoot(cell("A1")?)?;
/// target.shoot(cell("A2")?)?;
///
/// let heat = heat(&target.chart(), &mut rand_xoshiro::SplitMix64::seed_from_u64(1));
/// assert_eq!(heat.best(), Some(cell("B1")?));
/// assert_eq!(heat.level(cell("B2")?), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn heat(chart: &Chart, rng: &mut dyn RngCore) -> Heat {
    let mut scores = [0; AREA];
    if is_legal_fleet(chart) {
        score::rate(chart, &mut scores);
    } else {
        scores.fill(1);
        follow_up(chart).into_iter().for_each(|cell| scores[cell.index()] = 3);
    }
    Heat::new(chart, &scores, rng)
}
