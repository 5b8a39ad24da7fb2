//! The chance of every place for every ship afloat.
//!
//! There are some 10^15 legal fleets: too many to count and, on a microcontroller, to sample well.
//! So each length keeps a chance for each of its own places, and the lengths adjust to one another
//! in turn: a place is as likely as it is that the other ships leave it clear. A few sweeps settle
//! this, so the work has a fixed bound, and there is no sampling noise.
//!
//! Functions with a large frame are never inlined, which keeps the stack within 8 KB.

use core::ops::Range;

use heapless::Vec;

use super::grid::{Grid, grid_index};
use super::occupancy::Occupancy;
use super::prior::{ContactTally, Posterior};
use super::probability::{CERTAIN, share};
use super::{MAX_LENGTH, kind};
use crate::battleship::ai::habits::Bias;
use crate::battleship::{Cells, Chart, Ship};

/// Sweeps before the opponent's habits are judged. One more follows.
const PLAIN_SWEEPS: u32 = 2;

/// The places through one cell of ships of length 2, 3 and 4, in two directions.
const MAX_PLACES_THROUGH_CELL: usize = 2 * (2 + 3 + 4);

/// Roughly how much likelier it is that two wounds in line are one ship than two.
const JOINING_ODDS: u32 = 16;

/// Where the ships afloat lie, if none of them is on a wound.
///
/// That is what a wound needs to know: the length with the least room elsewhere is the likeliest
/// to be the wounded one.
pub(super) struct Marginals<'a> {
    chart: &'a Chart,
    bias: &'a Bias,
    /// The cells where a ship that has not been hit may lie.
    open: Cells,
    posterior: Posterior,
    /// The chance of each place for one ship of its length, by [shape](shapes) and first cell.
    chances: [Grid<u16>; 2 * MAX_LENGTH - 1],
    /// The total weight of each length's places.
    room: [u32; MAX_LENGTH],
}

impl<'a> Marginals<'a> {
    /// Marginals that say nothing until they are [settled](Self::settle). Working in place spares the
    /// stack a copy.
    pub(super) fn new(chart: &'a Chart, bias: &'a Bias) -> Self {
        Self {
            chart,
            bias,
            open: chart.unknown() - chart.wounds().grown(),
            posterior: Posterior::none(chart),
            chances: [[0; _]; _],
            room: [0; MAX_LENGTH],
        }
    }

    /// Works out the chances.
    pub(super) fn settle(&mut self) {
        for _ in 0..PLAIN_SWEEPS {
            self.sweep();
        }
        let mut contacts = ContactTally::new(self.chart.rules().notation());
        self.visit_places(&mut |ship, chance| contacts.add(ship, chance));
        self.posterior = Posterior::infer(self.chart, &contacts);
        self.sweep();
    }

    /// Visits each place clear of the wounds, with the chance that a ship lies there.
    #[inline(never)]
    pub(super) fn visit_places(&self, visit: &mut dyn FnMut(Ship, u32)) {
        for length in self.lengths() {
            let ships = u32::from(self.chart.count_afloat(length));
            let chances = &self.chances[shapes(length)];
            for ship in Ship::all_within(self.open, length) {
                let chance = chances[usize::from(ship.is_vertical())][grid_index(ship.first())];
                visit(ship, CERTAIN.min(ships * u32::from(chance)));
            }
        }
    }

    /// Visits each place of the ship that took one run of `hits`, with its chance.
    #[inline(never)]
    pub(super) fn visit_places_through(&self, hits: Cells, visit: &mut dyn FnMut(Ship, u32)) {
        let mut places = self.explanations(hits);
        for places in places.chunk_by_mut(|(one, _), (other, _)| one.length() == other.length()) {
            self.weigh_explanations(places);
        }
        let total = places.iter().map(|&(_, weight)| u64::from(weight)).sum();
        for &(ship, weight) in &places {
            visit(ship, share(weight.into(), total));
        }
    }

    /// The places that agree with one run of `hits`, by length, weighted by the wounds they join.
    #[inline(never)]
    fn explanations(&self, hits: Cells) -> Vec<(Ship, u32), MAX_PLACES_THROUGH_CELL> {
        let wounds = self.chart.wounds();
        let mut places = Vec::new();
        for length in self.lengths() {
            places.extend(Ship::all_within(self.chart.unknown() | wounds, length).filter_map(
                |ship| {
                    let cells = ship.cells();
                    let would_be_sunk = (cells - wounds).is_empty();
                    let touches_wound = (cells.grown() - cells).meets(wounds);
                    let weight = if cells.meets(wounds - hits) { JOINING_ODDS } else { 1 };
                    let agrees = (hits - cells).is_empty() && !would_be_sunk && !touches_wound;
                    agrees.then_some((ship, weight))
                },
            ));
        }
        places
    }

    /// Multiplies the weights of places of one length by how readily a ship would lie on each.
    #[inline(never)]
    fn weigh_explanations(&self, places: &mut [(Ship, u32)]) {
        let Some(length) = places.first().map(|(ship, _)| ship.length()) else { return };
        let mut occupancy = Occupancy::EMPTY;
        self.gather(&mut occupancy, Some(length));
        let vacancy = occupancy.vacancy();
        let ships = u64::from(self.chart.count_afloat(length)) * u64::from(CERTAIN);
        let room = u64::from(self.room[kind(length)].max(1));
        for (ship, weight) in places {
            let fit = u64::from(
                self.posterior.weigh(*ship, self.bias.scale(*ship, vacancy.clear_of(*ship))),
            );
            *weight = (u64::from(*weight) * ships * fit / room).clamp(1, u32::MAX.into()) as u32;
        }
    }

    /// The lengths afloat, each once. The longest come first, as they shape the rest most.
    fn lengths(&self) -> impl Iterator<Item = u8> + use<'a> {
        let chart = self.chart;
        (1..=MAX_LENGTH as u8).rev().filter(|&length| chart.count_afloat(length) > 0)
    }

    /// Adds to `occupancy` the ships afloat, leaving out one of the length `spared`.
    pub(super) fn gather(&self, occupancy: &mut Occupancy, spared: Option<u8>) {
        for length in self.lengths() {
            let ships = self.chart.count_afloat(length) - u8::from(spared == Some(length));
            for (direction, chances) in self.chances[shapes(length)].iter().enumerate() {
                occupancy.add(ships, length, direction, chances);
            }
        }
    }

    #[inline(never)]
    fn sweep(&mut self) {
        for length in self.lengths() {
            let mut occupancy = Occupancy::EMPTY;
            self.gather(&mut occupancy, Some(length));
            let vacancy = occupancy.vacancy();
            let chances = &mut self.chances[shapes(length)];
            let mut room = 0;
            for ship in Ship::all_within(self.open, length) {
                let weight =
                    self.posterior.weigh(ship, self.bias.scale(ship, vacancy.clear_of(ship)));
                chances[usize::from(ship.is_vertical())][grid_index(ship.first())] = weight;
                room += u32::from(weight);
            }
            self.room[kind(length)] = room;

            // One division serves all the places. No weight exceeds `room`, so none overflows.
            let scale = (CERTAIN << 16) / room.max(1);
            for chance in chances.as_flattened_mut() {
                *chance = ((u32::from(*chance) * scale) >> 16) as u16;
            }
        }
    }
}

/// Numbers the shapes of ships from 0. A length has two, across and down, unless it is 1.
fn shapes(length: u8) -> Range<usize> {
    (2 * kind(length)).saturating_sub(1)..2 * kind(length) + 1
}

#[cfg(test)]
mod tests {
    use rand_core::SeedableRng;
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::battleship::{Computer, Fleet, Rules, Skill, Target, read_cell};

    /// Compares each cell's chance of a ship with its share of the uniform fleets that answer
    /// `shots` as the example fleet does.
    fn assert_matches_sampling(shots: &[&str]) {
        const SAMPLES: u32 = 4000;
        let rules = Rules::Small;
        let chart_of = |fleet| {
            let mut target = Target::new(fleet);
            let fired = shots.iter().all(|at| target.shoot(read_cell(rules, at).unwrap()).is_ok());
            fired.then(|| target.chart())
        };
        let chart = chart_of(Fleet::read(rules, "A1-D1 F2-H2 C4-D4 G5 B6").unwrap()).unwrap();

        let mut marginals = Marginals::new(&chart, &Bias::NONE);
        marginals.settle();
        let wounds = chart.wounds();
        let mut places = std::vec::Vec::new();
        let mut keep = |ship: Ship, chance| places.push((ship, chance));
        if wounds.is_empty() {
            marginals.visit_places(&mut keep);
        } else {
            marginals.visit_places_through(wounds, &mut keep);
        }

        let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
        let samples: std::vec::Vec<Cells> =
            core::iter::repeat_with(|| Computer::new(Skill::Medium).arrange(rules, &mut rng))
                .filter(|&fleet| chart_of(fleet) == Some(chart))
                .map(|fleet| fleet.cells())
                .take(SAMPLES as usize)
                .collect();
        let cells = if wounds.is_empty() { chart.unknown() } else { wounds.sides() };
        for cell in cells {
            let covering = places.iter().filter(|(ship, _)| ship.cells().contains(cell));
            let reckoned = covering.map(|(_, chance)| chance).sum::<u32>() * 1000 / CERTAIN;
            let seen = samples.iter().filter(|ships| ships.contains(cell)).count() as u32;
            let seen = seen * 1000 / SAMPLES;
            assert!(reckoned.abs_diff(seen) <= 40, "{cell}: {reckoned}, not {seen} per mille");
        }
    }

    #[test]
    fn the_marginals_of_a_search_are_those_of_uniform_fleets() {
        assert_matches_sampling(&["E4", "H8", "C7"]);
    }

    #[test]
    fn the_marginals_round_a_wound_are_those_of_uniform_fleets() {
        assert_matches_sampling(&["B1"]);
    }
}
