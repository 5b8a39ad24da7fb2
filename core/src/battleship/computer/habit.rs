//! Guessing how the opponent likes to lay out a fleet.
//!
//! People rarely place ships uniformly. Each [`Habit`] is a broad liking for some places over
//! others. Bayes' rule weighs the habits by the ships sunk and the water found empty, and their
//! blend then tilts the odds for the ships afloat. Nothing is remembered from game to game.

use super::chance::{both, share};
use crate::battleship::rules::{MAX_LENGTH, kind};
use crate::battleship::{Cells, Chart, Rules, Ship};

/// A factor of 1 in a liking.
const NEUTRAL: u32 = 1 << 10;

/// The priors favour indifference, because a false suspicion costs shots too.
const HABITS: [Habit; 5] = [
    // No habit at all.
    Habit { prior: 128, singles: [1; 4], long_ships: [1; 4], snugness: 0 },
    // Packs the long ships, tightly or loosely, to leave the singles more room.
    Habit { prior: 6, singles: [1; 4], long_ships: [1, 5, 12, 12], snugness: NEUTRAL * 5 / 4 },
    Habit { prior: 2, singles: [1; 4], long_ships: [1, 2, 4, 8], snugness: NEUTRAL * 2 / 3 },
    // Hugs the border.
    Habit { prior: 7, singles: [1, 8, 8, 8], long_ships: [1, 8, 8, 8], snugness: 0 },
    // Shuns the border.
    Habit { prior: 3, singles: [4, 1, 1, 1], long_ships: [8, 1, 1, 1], snugness: 0 },
];

/// How a ship lies to the border of the board.
#[derive(Clone, Copy)]
pub(super) enum Berth {
    Offshore,
    EndOn,
    Alongside,
    Corner,
}

/// A number for each [`Berth`].
type ByBerth = [u32; 4];

impl Berth {
    pub(super) fn of(ship: Ship, rules: Rules) -> Self {
        let (width, height) = ship.extent();
        let at_side = ship.first().x() == 0 || ship.first().x() + width == rules.size();
        let at_top_or_bottom = ship.first().y() == 0 || ship.first().y() + height == rules.size();
        match (at_side, at_top_or_bottom) {
            (false, false) => Self::Offshore,
            (true, true) => Self::Corner,
            (true, false) if width == 1 => Self::Alongside,
            (false, true) if height == 1 => Self::Alongside,
            _ => Self::EndOn,
        }
    }
}

/// A tally of the ships expected in each berth.
pub(super) struct Berths {
    rules: Rules,
    by_length: [ByBerth; MAX_LENGTH],
}

impl Berths {
    pub(super) const fn new(rules: Rules) -> Self {
        Self { rules, by_length: [[0; 4]; MAX_LENGTH] }
    }

    /// Expects a ship at this place, with the given chance.
    pub(super) fn add(&mut self, ship: Ship, chance: u32) {
        self.by_length[kind(ship.length())][Berth::of(ship, self.rules) as usize] += chance;
    }
}

/// Of a thousand ships of each length in uniformly random fleets, how many have each berth.
const fn usual_berths(rules: Rules) -> &'static [ByBerth; MAX_LENGTH] {
    match rules {
        Rules::Classic => {
            &[[512, 0, 412, 76], [470, 212, 225, 93], [423, 227, 236, 114], [376, 241, 245, 138]]
        }
        Rules::Small => {
            &[[452, 0, 450, 98], [417, 234, 228, 121], [363, 266, 226, 145], [306, 299, 213, 182]]
        }
    }
}

/// A way of laying out fleets.
struct Habit {
    /// How many opponents have it, relative to the other habits.
    prior: u32,
    /// How many times likelier than by chance each berth is for a ship of one cell.
    singles: ByBerth,
    long_ships: ByBerth,
    /// How much likelier a long ship's place gets for each halo cell shared with a sunk one.
    snugness: u32,
}

impl Habit {
    fn liking(&self, kind: usize) -> &ByBerth {
        if kind == 0 { &self.singles } else { &self.long_ships }
    }

    /// The mean liking for ships that are spread over the berths as in `berths`.
    fn mean_liking(&self, kind: usize, berths: &ByBerth) -> u32 {
        let liked: u32 = berths.iter().zip(self.liking(kind)).map(|(n, liking)| n * liking).sum();
        let ships: u32 = berths.iter().sum();
        let mean = (u64::from(liked) * u64::from(NEUTRAL)).checked_div(ships.into());
        mean.map_or(NEUTRAL, |mean| mean as u32)
    }
}

/// The blend of habits that the opponent seems to have.
pub(super) struct Leaning {
    rules: Rules,
    likings: [ByBerth; MAX_LENGTH],
    snugness: u32,
    /// The sunk long ships and their halos.
    taken: Cells,
}

impl Leaning {
    /// No liking for any place.
    pub(super) fn none(chart: &Chart) -> Self {
        let rules = chart.rules();
        Self { rules, likings: [[NEUTRAL; 4]; MAX_LENGTH], snugness: 0, taken: Cells::EMPTY }
    }

    /// Judges by the chart, and by where the ships `afloat` would lie if there were no habit.
    #[inline(never)]
    pub(super) fn infer(chart: &Chart, afloat: &Berths) -> Self {
        let rules = chart.rules();
        let long_ships = chart.sunk() & chart.sunk().sides();
        let taken = long_ships.grown() & rules.board();
        let mut leaning = Self { rules, likings: [[0; 4]; MAX_LENGTH], snugness: 0, taken };
        for (belief, habit) in beliefs(chart, &afloat.by_length).into_iter().zip(&HABITS) {
            leaning.snugness += both(belief, habit.snugness);
            for (kind, blend) in leaning.likings.iter_mut().enumerate() {
                let mean = habit.mean_liking(kind, &afloat.by_length[kind]);
                for (blend, liking) in blend.iter_mut().zip(habit.liking(kind)) {
                    *blend += both(belief, liking * NEUTRAL * NEUTRAL / mean);
                }
            }
        }
        leaning
    }

    /// The weight of a place that is `clear` of other ships with that chance. Never 0.
    pub(super) fn weigh(&self, ship: Ship, clear: u32) -> u16 {
        /// Leaves room in 16 bits for places that are liked many times over.
        const HEADROOM: u32 = 8;
        const MOST: u32 = u16::MAX as u32;

        let liking = self.likings[kind(ship.length())][Berth::of(ship, self.rules) as usize];
        let mut weight = (clear * liking / (HEADROOM * NEUTRAL)).clamp(1, MOST);
        if self.snugness > 0 && ship.length() > 1 {
            for _ in 0..(ship.cells().grown() & self.taken).len() {
                weight = MOST.min(weight + weight * self.snugness / NEUTRAL);
            }
        }
        weight as u16
    }
}

/// The chance of each habit, taking every ship as separate evidence.
fn beliefs(chart: &Chart, afloat: &[ByBerth; MAX_LENGTH]) -> [u32; HABITS.len()] {
    let rules = chart.rules();
    let mut beliefs = HABITS.each_ref().map(|habit| u64::from(habit.prior) << 16);
    let mut observe = |kind: usize, berths: &ByBerth| {
        for (belief, habit) in beliefs.iter_mut().zip(&HABITS) {
            let usual = habit.mean_liking(kind, &usual_berths(rules)[kind]);
            *belief = *belief * u64::from(habit.mean_liking(kind, berths)) / u64::from(usual);
        }
    };
    for kind in chart.afloat().map(kind) {
        observe(kind, &afloat[kind]);
    }
    for ship in chart.sunk().groups().filter_map(|cells| Ship::from_cells(rules, cells)) {
        let mut berths = [0; 4];
        berths[Berth::of(ship, rules) as usize] = 1;
        observe(kind(ship.length()), &berths);
    }
    let total = beliefs.iter().sum();
    beliefs.map(|belief| share(belief, total))
}

#[cfg(test)]
mod tests {
    use rand_core::SeedableRng;
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::battleship::{Fleet, Skill, Target, arrange, read_cell};

    #[test]
    fn the_usual_berths_are_those_of_uniform_fleets() {
        let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
        for rules in [Rules::Classic, Rules::Small] {
            let mut seen = [[0u32; 4]; MAX_LENGTH];
            for _ in 0..1500 {
                for &ship in arrange(rules, Skill::Medium, &mut rng).ships() {
                    seen[kind(ship.length())][Berth::of(ship, rules) as usize] += 1;
                }
            }
            for (seen, usual) in seen.iter().zip(usual_berths(rules)) {
                let total: u32 = seen.iter().sum();
                for (count, &usual) in seen.iter().zip(usual) {
                    assert!((count * 1000 / total).abs_diff(usual) < 45, "{rules:?}: {seen:?}");
                }
            }
        }
    }

    #[test]
    fn ships_sunk_offshore_point_to_a_player_who_shuns_the_border() {
        let line = "b2-e2 g2-i2 b4-d4 f4-g4 b6-c6 e6-f6 i4 h6 b8 d8";
        let fleet = Fleet::read(Rules::Classic, line).unwrap();
        let mut target = Target::new(fleet);
        let belief = |target: &Target| beliefs(&target.chart(), usual_berths(Rules::Classic));
        let likeliest = |beliefs: [u32; 5]| (0..5).max_by_key(|&habit| beliefs[habit]);

        assert_eq!(likeliest(belief(&target)), Some(0));
        for cell in fleet.cells() - read_cell(Rules::Classic, "d8").unwrap().into() {
            target.shoot(cell).unwrap();
        }
        assert_eq!(likeliest(belief(&target)), Some(4));
    }
}
