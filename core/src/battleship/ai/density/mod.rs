//! The chance of a ship on each cell, under any rules.
//!
//! A ship that has not been hit is as likely on each of its places as the prior says, whatever the
//! others do. The hits are not so independent, so the ways to explain them all are gone through as
//! a tree: each level puts one ship on a hit that is still unexplained. A small tree is summed
//! exactly. A large one is sampled, each branch in proportion to its weight, within a fixed budget.

mod prior;

use heapless::Vec;
use rand_core::RngCore;

use crate::battleship::ai::ByCell;
use crate::battleship::ai::habits::Bias;
use crate::battleship::cell::SIDE;
use crate::battleship::fix::Fix;
use crate::battleship::rules::MAX_SHIPS;
use crate::battleship::{Cells, Chart, Ship};
use crate::random::below;
use prior::{Prior, USUAL_WEIGHT};

/// A probability of 1.
const CERTAIN: u32 = 1 << 16;

/// The most explanations that are weighed for one shot.
const BUDGET: u32 = 200;

/// The weight of the tree's root, which leaves room for both rare and forced explanations.
const ROOT: u64 = 1 << 40;

/// A factor of 1 in the three weights below, which were chosen by practice games.
const WHOLE: u32 = 16;

/// The shortest ship counts for more, since the longer ones are found on the way to it.
const SHORTEST_FIRST: u32 = 20;

/// A cell off the [`lattice`] counts for less in the search.
const OFF_LATTICE: u32 = 10;

/// A wounded ship's place counts for less once the salvo has a shot on it.
const ALREADY_AIMED: u32 = 9;

/// A number for each length of ship.
type ByLength<T> = [T; SIDE as usize + 1];

/// Rates the unknown cells of a chart that has ships afloat, beside those already `aimed` at.
#[inline(never)]
pub(super) fn rate(
    chart: &Chart,
    aimed: Cells,
    bias: &Bias,
    rng: &mut dyn RngCore,
    scores: &mut ByCell,
) {
    let rules = chart.rules();
    let open = chart.unknown() - rules.zone(chart.hits());
    let mut tree = Tree::new(chart, Prior::infer(chart, open, bias), open, aimed);
    let settled = chart.wrecks().fold(Cells::EMPTY, |cells, ship| cells | ship.cells());
    let total = tree.explain(0, rules.zone(settled), ROOT, BUDGET, rng);
    let share =
        |part: u64| (u128::from(part) * u128::from(CERTAIN) / u128::from(total.max(1))) as u32;

    let lengths = (1..=SIDE).filter(|&length| tree.unnamed[usize::from(length)] > 0);
    let shortest = lengths.clone().next().unwrap_or(1);
    for length in lengths {
        let index = usize::from(length);
        let ships = u32::from(tree.unnamed[index]) * CERTAIN;
        let unhit = ships.saturating_sub(share(tree.wounded[index]));
        let urgency = if length == shortest { SHORTEST_FIRST } else { WHOLE };
        let scale = unhit * urgency / tree.room[index].max(USUAL_WEIGHT / 4);
        for ship in Ship::all_within(open - aimed, length) {
            let chance = tree.prior.weigh(ship) * scale / WHOLE;
            ship.indices().for_each(|index| scores[index] += chance);
        }
    }
    // Every sample can come to a dead end on a crowded board. The hits are then simply followed.
    let beside_hits = if total == 0 { chart.wounds().sides() } else { Cells::EMPTY };
    let lattice = lattice(open - aimed, shortest);
    for cell in chart.unknown() {
        let parity = if lattice.contains(cell) { WHOLE } else { OFF_LATTICE };
        let wounded = share(tree.covered[cell.index()]);
        let wounded = if beside_hits.contains(cell) { CERTAIN } else { wounded };
        scores[cell.index()] = scores[cell.index()] * parity / WHOLE + wounded;
    }
}

/// The fewest diagonals, `spacing` apart, that cross every place for a ship of that length.
///
/// The likeliest cell alone would leave gaps that each take a shot of their own in the end.
fn lattice(open: Cells, spacing: u8) -> Cells {
    let live = Ship::all_within(open, spacing).fold(Cells::EMPTY, |all, ship| all | ship.cells());
    let mut classes = [[Cells::EMPTY; SIDE as usize]; 2];
    for cell in live {
        for (classes, x) in classes.iter_mut().zip([cell.x(), SIDE - cell.x()]) {
            classes[usize::from((x + cell.y()) % spacing)] |= cell.into();
        }
    }
    let classes = classes.iter().flat_map(|it| &it[..spacing.into()]);
    let fewest = classes.clone().map(|class| class.len()).min().unwrap_or(0);
    classes.filter(|class| class.len() == fewest).fold(Cells::EMPTY, |all, &class| all | class)
}

/// The ways to explain the hits, and what they add up to.
struct Tree<'a> {
    chart: &'a Chart,
    prior: Prior<'a>,
    aimed: Cells,
    /// The ships whose names are known but not their places. They are placed first.
    named: Vec<Fix, MAX_SHIPS>,
    /// The number of other ships afloat, less those that the present branch has placed.
    unnamed: ByLength<u8>,
    /// The weight of the places clear of all hits.
    room: ByLength<u32>,
    /// The weight of the explanations that put a ship on each cell.
    covered: [u64; SIDE as usize * SIDE as usize],
    /// The weight of the explanations, once for each unnamed ship that they place.
    wounded: ByLength<u64>,
}

impl<'a> Tree<'a> {
    fn new(chart: &'a Chart, prior: Prior<'a>, open: Cells, aimed: Cells) -> Self {
        let (mut named, mut unnamed) = (Vec::new(), [0; _]);
        chart.afloat().for_each(|length| unnamed[usize::from(length)] += 1);
        for (ship, fix) in chart.fixes() {
            let is_afloat = chart.is_afloat(ship);
            unnamed[usize::from(chart.rules().fleet()[ship])] -= u8::from(is_afloat);
            named.extend((is_afloat || fix.only_place().is_none()).then_some(fix));
        }
        let room = core::array::from_fn(|length| match unnamed[length] {
            0 => 0,
            _ => Ship::all_within(open, length as u8).map(|ship| prior.weigh(ship)).sum(),
        });
        Self { chart, prior, aimed, named, unnamed, room, covered: [0; _], wounded: [0; _] }
    }

    /// Sums the explanations below a branch of this `weight`, whose `depth` ships keep the cells
    /// `taken` from the others, by visiting about `budget` of them.
    fn explain(
        &mut self,
        depth: usize,
        taken: Cells,
        weight: u64,
        budget: u32,
        rng: &mut dyn RngCore,
    ) -> u64 {
        let chart = self.chart;
        let rules = chart.rules();
        let named = self.named.get(depth).copied();
        let hit = (chart.hits() - taken).first();
        let mut fixes: Vec<Fix, { SIDE as usize }> = named.into_iter().collect();
        match hit {
            _ if named.is_some() => {}
            None => return weight,
            Some(hit) => fixes.extend(
                (2..=SIDE)
                    .filter(|&length| self.unnamed[usize::from(length)] > 0)
                    .map(|length| Fix::through(rules, hit, length)),
            ),
        }
        let free = (chart.unknown() | chart.hits()) - taken;
        for fix in &mut fixes {
            fix.retain(&|cells| {
                let would_be_sunk = named.is_none() && (cells - chart.hits()).is_empty();
                let touches_hit = (rules.zone(cells) - cells).meets(chart.hits());
                (cells - free).is_empty() && !would_be_sunk && !touches_hit
            });
        }

        // Systematic sampling: marks at even steps along the branches' summed odds.
        let branches = fixes.iter().flat_map(|fix| fix.places());
        let sum: u32 = branches.clone().map(|ship| self.odds(ship, named.is_some())).sum();
        let step = sum.div_ceil(budget).max(1);
        let (mut mark, mut total) = (below(rng, step), 0u64);
        for ship in branches {
            let odds = self.odds(ship, named.is_some());
            let visits = (mark + odds) / step;
            mark = (mark + odds) % step;
            if visits == 0 {
                continue;
            }
            let weight = (weight.saturating_mul(odds.max(step).into()) / u64::from(CERTAIN)).max(1);
            let (length, is_unnamed) = (usize::from(ship.length()), named.is_none());
            self.unnamed[length] -= u8::from(is_unnamed);
            let below =
                self.explain(depth + 1, taken | rules.zone(ship.cells()), weight, visits, rng);
            self.unnamed[length] += u8::from(is_unnamed);
            total = total.saturating_add(below);
            self.wounded[length] += if is_unnamed { below } else { 0 };
            let below = if ship.cells().meets(self.aimed) {
                below * u64::from(ALREADY_AIMED) / u64::from(WHOLE)
            } else {
                below
            };
            ship.indices().for_each(|index| self.covered[index] += below);
        }
        total
    }

    /// How likely a ship is on this place, against anywhere clear of the hits.
    fn odds(&self, ship: Ship, is_named: bool) -> u32 {
        let (weight, length) = (self.prior.weigh(ship), usize::from(ship.length()));
        if is_named {
            return weight * (CERTAIN / USUAL_WEIGHT / 4);
        }
        let room = self.room[length].max(weight / 4).max(1);
        (weight * (CERTAIN / 4) / room * 4 * u32::from(self.unnamed[length])).max(1)
    }
}
