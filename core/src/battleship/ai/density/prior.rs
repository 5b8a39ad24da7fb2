//! How likely each place is for a ship, before the answers rule any out.

use crate::battleship::ai::edge::{ByContact, EdgeContact};
use crate::battleship::ai::habits::Bias;
use crate::battleship::{Cells, Chart, Ship};

/// The weight of a place that is neither liked nor shunned.
pub(super) const USUAL_WEIGHT: u32 = 256;

/// Kinds of opponent: how common each is, and how it likes each [`EdgeContact`].
const OPPONENTS: [(u32, ByContact); 3] = [
    // Every layout is as likely.
    (8, [10, 10, 10, 10]),
    // People cover all cells about equally often, which takes a liking for the edge.
    (2, [10, 23, 16, 30]),
    // Hugs the edge.
    (1, [10, 60, 80, 80]),
];

pub(super) struct Prior<'a> {
    size: u8,
    contacts: ByContact,
    bias: &'a Bias,
}

impl<'a> Prior<'a> {
    /// Judges by the chart, whose `open` cells may hold a ship that has not been hit, and by the
    /// `bias` of earlier games.
    pub(super) fn infer(chart: &Chart, open: Cells, bias: &'a Bias) -> Self {
        Self { size: chart.rules().size(), contacts: liking(chart, open), bias }
    }

    /// Never 0.
    pub(super) fn weigh(&self, ship: Ship) -> u32 {
        self.bias.scale(ship, self.contacts[EdgeContact::of(ship, self.size) as usize]).max(1)
    }
}

/// How the opponent seems to like each [`EdgeContact`], by Bayes' rule over the [`OPPONENTS`].
fn liking(chart: &Chart, open: Cells) -> ByContact {
    let rules = chart.rules();
    let tally = |places: &mut dyn Iterator<Item = Ship>| {
        let mut tally = [0; 4];
        places.for_each(|ship| tally[EdgeContact::of(ship, rules.size()) as usize] += 1);
        tally
    };
    let mean = |tally: &ByContact, liking: &ByContact| {
        let sum: u32 = tally.iter().zip(liking).map(|(places, liking)| places * liking).sum();
        (256 * sum).checked_div(tally.iter().sum()).map(u64::from)
    };
    let mut beliefs = OPPONENTS.map(|(weight, _)| u64::from(weight) << 24);
    let mut means = [1; OPPONENTS.len()];
    for (ship, &length) in rules.fleet().iter().enumerate() {
        let usual = tally(&mut Ship::all_within(rules.board(), length));
        let seen = match chart.fixes().find(|&(it, _)| it == ship) {
            Some((_, fix)) => tally(&mut fix.places()),
            None => tally(&mut Ship::all_within(open | chart.wounds(), length)),
        };
        for (index, (_, liking)) in OPPONENTS.iter().enumerate() {
            if let (Some(seen), Some(usual)) = (mean(&seen, liking), mean(&usual, liking)) {
                beliefs[index] = beliefs[index] * seen / usual;
                means[index] = if chart.is_afloat(ship) { seen } else { means[index] };
            }
        }
    }
    let total: u64 = beliefs.iter().sum();
    core::array::from_fn(|contact| {
        let opponents = OPPONENTS.iter().zip(beliefs).zip(means);
        let likings = opponents.map(|(((_, liking), belief), mean)| {
            belief * u64::from(liking[contact] * 256 * USUAL_WEIGHT) / mean
        });
        (likings.sum::<u64>() / total.max(1)).clamp(1, 4096) as u32
    })
}
