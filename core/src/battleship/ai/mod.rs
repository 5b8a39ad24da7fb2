//! The computer players. They see a [`Chart`] and nothing else of the game.

mod classic;
mod density;
mod edge;
mod habits;
mod placement;

use rand_core::RngCore;

use super::cell::AREA;
use super::{Cell, Cells, Chart, Fleet, Rules};
use crate::random::below;

#[cfg(feature = "tuning")]
pub use classic::tuning;
use habits::Bias;
pub use habits::Habits;

/// A number for each cell, by index.
type ByCell = [u32; AREA];

/// The level of the best cells on a [`Heat`] map.
const HOTTEST: u32 = 9;

/// Cells within one part in this many of the best are as good, which makes games differ.
const NEAR_TIE: u32 = 128;

/// Where ships touch, no halo helps `easy` along, so it goes back to a hit once in this many shots.
const EASY_FOLLOWS_UP: u32 = 4;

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

/// A computer player under any rules. Its choices depend on its arguments and its [`Habits`] alone.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Computer, Duel, Player, Rules, Skill};
/// use rand_core::SeedableRng;
///
/// let rng = &mut rand_xoshiro::Xoshiro128PlusPlus::seed_from_u64(7);
/// let (rules, computer) = (Rules::Salvo, Computer::new(Skill::Hard));
/// let mut duel = Duel::new(rules, Player::One);
/// for player in [Player::One, Player::Two] {
///     duel.set_fleet(player, computer.arrange(rules, rng))?;
/// }
/// while duel.winner().is_none() {
///     let salvo = computer.aim_salvo(&duel.chart(duel.turn()), duel.shots_due(), rng);
///     assert!(duel.fire(salvo)?.count() <= 5);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Computer<'a> {
    skill: Skill,
    habits: Option<&'a Habits>,
}

impl<'a> Computer<'a> {
    /// A player that knows nothing of its opponent.
    pub const fn new(skill: Skill) -> Self {
        Self { skill, habits: None }
    }

    /// The same player, knowing its opponent's habits. Only [`Skill::Hard`] uses them, and only
    /// under rules of the layout that they were learnt on.
    #[must_use]
    pub const fn knowing(self, habits: &'a Habits) -> Self {
        Self { habits: Some(habits), ..self }
    }

    /// Lays out a complete fleet. Below [`Skill::Hard`] it is [drawn](Fleet::complete_at_random)
    /// at random.
    pub fn arrange(&self, rules: Rules, rng: &mut dyn RngCore) -> Fleet {
        match self.skill {
            Skill::Easy | Skill::Medium => placement::uniform(Fleet::new(rules), rng),
            Skill::Hard => placement::hide(rules, self.habits_under(&rules), rng),
        }
    }

    /// Chooses a shot among the [unknown](Chart::unknown) cells, if any are left.
    pub fn aim(&self, chart: &Chart, rng: &mut dyn RngCore) -> Option<Cell> {
        self.aim_beside(chart, Cells::EMPTY, rng)
    }

    /// Chooses `shots` different cells for a salvo, or all that are left.
    pub fn aim_salvo(&self, chart: &Chart, shots: u8, rng: &mut dyn RngCore) -> Cells {
        (0..shots).fold(Cells::EMPTY, |aimed, _| {
            aimed | self.aim_beside(chart, aimed, rng).into_iter().collect()
        })
    }

    /// Chooses one more shot for a salvo that has the cells `aimed` so far.
    pub fn aim_beside(&self, chart: &Chart, aimed: Cells, rng: &mut dyn RngCore) -> Option<Cell> {
        let follows_up = match self.skill {
            Skill::Easy => chart.rules().may_touch() && below(rng, EASY_FOLLOWS_UP) == 0,
            Skill::Medium => true,
            Skill::Hard => return self.heat(chart, aimed, rng).best(),
        };
        let next = follows_up.then(|| follow_up(chart, aimed).choose(rng)).flatten();
        next.or_else(|| candidates(chart, aimed).choose(rng))
    }

    /// Rates every unknown cell as [`Skill::Hard`] does, for a hint, beside the cells
    /// that a salvo has `aimed` at so far.
    ///
    /// While a Russian ship is wounded, only the cells where it may go on are warm. `rng` chooses
    /// among cells that are as good as equal. On the chart of a [`Hunt`](super::Hunt) whose map
    /// follows no rules, the neighbours of hits are warmest.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::battleship::{Cells, Computer, Fleet, Rules, Skill, Target, read_cell};
    /// use rand_core::SeedableRng;
    ///
    /// let cell = |text| read_cell(Rules::Small, text);
    /// let mut target = Target::new(Fleet::read(Rules::Small, "A1-D1 F2-H2 C4-D4 G5 B6")?);
    /// target.shoot(cell("A1")?)?;
    /// target.shoot(cell("A2")?)?;
    ///
    /// let rng = &mut rand_xoshiro::SplitMix64::seed_from_u64(1);
    /// let heat = Computer::new(Skill::Hard).heat(&target.chart(), Cells::EMPTY, rng);
    /// assert_eq!(heat.best(), Some(cell("B1")?));
    /// assert_eq!(heat.level(cell("B2")?), Some(0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn heat(&self, chart: &Chart, aimed: Cells, rng: &mut dyn RngCore) -> Heat {
        let habits = self.habits_under(chart.rules());
        let bias = habits.map_or(Bias::NONE, Habits::bias);
        let (mut scores, mut choices) = ([0; AREA], candidates(chart, aimed));
        let next = follow_up(chart, aimed);
        if !is_legal_fleet(chart) {
            scores.fill(1);
            next.into_iter().for_each(|cell| scores[cell.index()] = 3);
        } else if aimed.is_empty() && classic::plays(chart.rules()) {
            classic::rate(chart, &bias, &mut scores);
            choices = if next.is_empty() { choices } else { next };
        } else {
            density::rate(chart, aimed, &bias, rng, &mut scores);
        }
        let choices = habits.and_then(|habits| habits.suspect(chart, choices)).unwrap_or(choices);
        Heat::new(chart.unknown() - aimed, choices, &scores, rng)
    }

    fn habits_under(&self, rules: &Rules) -> Option<&'a Habits> {
        self.habits.filter(|habits| habits.games() > 0 && habits.fits(rules))
    }
}

/// Chooses a shot among the [unknown](Chart::unknown) cells, if any are left.
///
/// The choice depends on `chart` and `rng` alone. The [module's example](super) plays a whole game.
pub fn aim(chart: &Chart, skill: Skill, rng: &mut dyn RngCore) -> Option<Cell> {
    Computer::new(skill).aim(chart, rng)
}

/// Whether ships that follow the rules are afloat, rather than a free-form map.
fn is_legal_fleet(chart: &Chart) -> bool {
    chart.ships_afloat() > 0
}

/// The unknown cells not yet `aimed` at. Those diagonally next to a hit come last where ships never
/// touch, since they are water.
fn candidates(chart: &Chart, aimed: Cells) -> Cells {
    let open = chart.unknown() - aimed;
    let has_halos = is_legal_fleet(chart) && !chart.rules().may_touch();
    let likely = open - chart.wounds().corners();
    if has_halos && !likely.is_empty() { likely } else { open }
}

/// The cells where a wounded ship may go on. Where ships touch, those in line with two hits come
/// first.
fn follow_up(chart: &Chart, aimed: Cells) -> Cells {
    let wounds = chart.wounds();
    let next = wounds.sides() & candidates(chart, aimed);
    let in_line =
        (wounds & wounds.beside()).beside() | (wounds & wounds.above_and_below()).above_and_below();
    if chart.rules().may_touch() && next.meets(in_line) { next & in_line } else { next }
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
    fn new(unknown: Cells, choices: Cells, scores: &ByCell, rng: &mut dyn RngCore) -> Self {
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

    /// A map of these cells that is about something other than the next shot.
    pub(crate) fn of_levels(cells: Cells, level: &dyn Fn(Cell) -> u8) -> Self {
        let mut levels = [0; AREA];
        cells.into_iter().for_each(|cell| levels[cell.index()] = level(cell));
        Self { unknown: cells, levels, best: None }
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
