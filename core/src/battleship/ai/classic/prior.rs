//! Guessing how the opponent likes to lay out a fleet.
//!
//! People rarely place ships uniformly. Each [`Prior`] is a broad liking for some places over
//! others. Bayes' rule weighs the priors by the ships sunk and the water found empty, and their
//! blend then tilts the odds for the ships afloat.

use super::probability::{both, share};
use super::{MAX_LENGTH, kind};
use crate::battleship::Notation;
use crate::battleship::ai::edge::{ByContact, EdgeContact};
use crate::battleship::{Cells, Chart, Ship};

/// A factor of 1 in a bias.
const NEUTRAL: u32 = 1 << 10;

/// The weights favour indifference, because a false suspicion costs shots too.
const PRIORS: [Prior; 5] = [
    // No habit at all.
    Prior { weight: 128, singles: [1; 4], long_ships: [1; 4], packing: 0 },
    // Packs the long ships, tightly or loosely, to leave the singles more room.
    Prior { weight: 6, singles: [1; 4], long_ships: [1, 5, 12, 12], packing: NEUTRAL * 5 / 4 },
    Prior { weight: 2, singles: [1; 4], long_ships: [1, 2, 4, 8], packing: NEUTRAL * 2 / 3 },
    // Hugs the border.
    Prior { weight: 7, singles: [1, 8, 8, 8], long_ships: [1, 8, 8, 8], packing: 0 },
    // Shuns the border.
    Prior { weight: 3, singles: [4, 1, 1, 1], long_ships: [8, 1, 1, 1], packing: 0 },
];

/// A tally of the ships expected in each contact.
pub(super) struct ContactTally {
    notation: Notation,
    by_length: [ByContact; MAX_LENGTH],
}

impl ContactTally {
    pub(super) const fn new(notation: Notation) -> Self {
        Self { notation, by_length: [[0; 4]; MAX_LENGTH] }
    }

    /// Expects a ship at this place, with the given chance.
    pub(super) fn add(&mut self, ship: Ship, chance: u32) {
        self.by_length[kind(ship.length())]
            [EdgeContact::of(ship, self.notation.rules().size()) as usize] += chance;
    }
}

/// Of a thousand ships of each length in uniformly random fleets, how many have each contact.
const fn uniform_contacts(notation: Notation) -> &'static [ByContact; MAX_LENGTH] {
    match notation {
        Notation::Classic => {
            &[[512, 0, 412, 76], [470, 212, 225, 93], [423, 227, 236, 114], [376, 241, 245, 138]]
        }
        Notation::Small => {
            &[[452, 0, 450, 98], [417, 234, 228, 121], [363, 266, 226, 145], [306, 299, 213, 182]]
        }
    }
}

/// A way of laying out fleets.
struct Prior {
    /// How many opponents have it, relative to the other priors.
    weight: u32,
    /// How many times likelier than by chance each contact is for a ship of one cell.
    singles: ByContact,
    long_ships: ByContact,
    /// How much likelier a long ship's place gets for each halo cell shared with a sunk one.
    packing: u32,
}

impl Prior {
    fn bias(&self, kind: usize) -> &ByContact {
        if kind == 0 { &self.singles } else { &self.long_ships }
    }

    /// The mean bias for ships that are spread over the contacts as in `contacts`.
    fn mean_bias(&self, kind: usize, contacts: &ByContact) -> u32 {
        let biased: u32 = contacts.iter().zip(self.bias(kind)).map(|(n, bias)| n * bias).sum();
        let ships: u32 = contacts.iter().sum();
        let mean = (u64::from(biased) * u64::from(NEUTRAL)).checked_div(ships.into());
        mean.map_or(NEUTRAL, |mean| mean as u32)
    }
}

/// The mixture of priors that fits the opponent so far.
pub(super) struct Posterior {
    notation: Notation,
    biases: [ByContact; MAX_LENGTH],
    packing: u32,
    /// The sunk long ships and their halos.
    taken: Cells,
}

impl Posterior {
    /// No bias towards any place.
    pub(super) fn none(chart: &Chart) -> Self {
        let notation = chart.rules().notation();
        Self { notation, biases: [[NEUTRAL; 4]; MAX_LENGTH], packing: 0, taken: Cells::EMPTY }
    }

    /// Judges by the chart, and by where the ships `afloat` would lie if there were no habit.
    #[inline(never)]
    pub(super) fn infer(chart: &Chart, afloat: &ContactTally) -> Self {
        let notation = chart.rules().notation();
        let long_ships = chart.sunk() & chart.sunk().sides();
        let taken = long_ships.grown() & chart.rules().board();
        let mut posterior = Self { notation, biases: [[0; 4]; MAX_LENGTH], packing: 0, taken };
        for (belief, prior) in beliefs(chart, &afloat.by_length).into_iter().zip(&PRIORS) {
            posterior.packing += both(belief, prior.packing);
            for (kind, blend) in posterior.biases.iter_mut().enumerate() {
                let mean = prior.mean_bias(kind, &afloat.by_length[kind]);
                for (blend, bias) in blend.iter_mut().zip(prior.bias(kind)) {
                    *blend += both(belief, bias * NEUTRAL * NEUTRAL / mean);
                }
            }
        }
        posterior
    }

    /// The weight of a place that is `clear` of other ships with that chance. Never 0.
    pub(super) fn weigh(&self, ship: Ship, clear: u32) -> u16 {
        /// Leaves room in 16 bits for places that are liked many times over.
        const HEADROOM: u32 = 8;
        const MOST: u32 = u16::MAX as u32;

        let bias = self.biases[kind(ship.length())]
            [EdgeContact::of(ship, self.notation.rules().size()) as usize];
        let mut weight = (clear * bias / (HEADROOM * NEUTRAL)).clamp(1, MOST);
        if self.packing > 0 && ship.length() > 1 {
            for _ in 0..(ship.cells().grown() & self.taken).len() {
                weight = MOST.min(weight + weight * self.packing / NEUTRAL);
            }
        }
        weight as u16
    }
}

/// The chance of each prior, taking every ship as separate evidence.
fn beliefs(chart: &Chart, afloat: &[ByContact; MAX_LENGTH]) -> [u32; PRIORS.len()] {
    let notation = chart.rules().notation();
    let mut beliefs = PRIORS.each_ref().map(|prior| u64::from(prior.weight) << 16);
    let mut observe = |kind: usize, contacts: &ByContact| {
        for (belief, prior) in beliefs.iter_mut().zip(&PRIORS) {
            let usual = prior.mean_bias(kind, &uniform_contacts(notation)[kind]);
            *belief = *belief * u64::from(prior.mean_bias(kind, contacts)) / u64::from(usual);
        }
    };
    for kind in chart.afloat().map(kind) {
        observe(kind, &afloat[kind]);
    }
    for ship in chart.sunk().groups().filter_map(Ship::from_cells) {
        let mut contacts = [0; 4];
        contacts[EdgeContact::of(ship, chart.rules().size()) as usize] = 1;
        observe(kind(ship.length()), &contacts);
    }
    let total = beliefs.iter().sum();
    beliefs.map(|belief| share(belief, total))
}

#[cfg(test)]
mod tests {
    use rand_core::SeedableRng;
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::battleship::{Computer, Fleet, Rules, Skill, Target, read_cell};

    #[test]
    fn the_uniform_contacts_are_those_of_uniform_fleets() {
        let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
        for rules in [Rules::Classic, Rules::Small] {
            let mut seen = [[0u32; 4]; MAX_LENGTH];
            for _ in 0..1500 {
                for &ship in Computer::new(Skill::Medium).arrange(rules, &mut rng).ships() {
                    seen[kind(ship.length())][EdgeContact::of(ship, rules.size()) as usize] += 1;
                }
            }
            for (seen, usual) in seen.iter().zip(uniform_contacts(rules.notation())) {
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
        let belief =
            |target: &Target| beliefs(&target.chart(), uniform_contacts(Notation::Classic));
        let likeliest = |beliefs: [u32; 5]| (0..5).max_by_key(|&prior| beliefs[prior]);

        assert_eq!(likeliest(belief(&target)), Some(0));
        for cell in fleet.cells() - read_cell(Rules::Classic, "d8").unwrap().into() {
            target.shoot(cell).unwrap();
        }
        assert_eq!(likeliest(belief(&target)), Some(4));
    }
}
