//! Where the computer hides its own ships.
//!
//! Where ships never touch, a game lasts until the last one-cell ship is found, and only luck finds
//! those. So `hard` keeps its long ships where their halos overlap or fall off the board, which
//! leaves the single cells more water to hide in. It stops well short of the tightest packing, which
//! is easy to guess. Other fleets it keeps apart, so that the hunt for one ship finds no second, and
//! no more in the middle than at the edge.

use rand_core::RngCore;

use super::Habits;
use super::edge::EdgeContact;
use crate::battleship::{Fleet, Rules, Ship};

/// How many random places a long ship is offered each time it is moved. More pack tighter.
const CANDIDATES: u32 = 16;

/// A corner counts as using up this many cells more, or it would nearly always hold a ship.
const CORNER_PENALTY: u32 = 1;

/// How often each long ship is moved.
const ROUNDS: u32 = 3;

/// Of how many fleets the most open is kept, where there are no one-cell ships to hide.
const SPREAD_FLEETS: u32 = 4;

/// Of how many fleets the one is kept that lies farthest from a known opponent's first shots.
const HIDDEN_FLEETS: u32 = 6;

/// Completes `fleet` at random, from an empty board if its ships are in the way.
pub(super) fn uniform(mut fleet: Fleet, rng: &mut dyn RngCore) -> Fleet {
    if fleet.complete_at_random(rng).is_ok() {
        return fleet;
    }
    quick(*fleet.rules(), rng)
}

/// The fleet of [`Skill::Hard`](super::Skill::Hard).
pub(super) fn hide(rules: Rules, habits: Option<&Habits>, rng: &mut dyn RngCore) -> Fleet {
    let has_singles = !rules.may_touch() && rules.fleet().last() == Some(&1);
    let mut draw = || match has_singles {
        true => pack_long_ships(rules, rng),
        false => best_of(SPREAD_FLEETS, &mut || quick(rules, rng), &conspicuousness),
    };
    match habits {
        Some(habits) => best_of(HIDDEN_FLEETS, &mut draw, &|fleet| habits.exposure(fleet)),
        None => draw(),
    }
}

fn quick(rules: Rules, rng: &mut dyn RngCore) -> Fleet {
    let empty = Fleet::new(rules);
    let fleet = empty.draw_quickly(rng);
    debug_assert!(fleet.is_some(), "the search found a layout when the rule set was made");
    fleet.unwrap_or(empty)
}

fn best_of(count: u32, draw: &mut dyn FnMut() -> Fleet, cost: &dyn Fn(&Fleet) -> u32) -> Fleet {
    let first = draw();
    (1..count)
        .map(|_| draw())
        .fold(first, |best, it| if cost(&it) < cost(&best) { it } else { best })
}

/// Counts the ships that lie clear of the edge, and thrice those that lie beside another.
fn conspicuousness(fleet: &Fleet) -> u32 {
    let (all, size) = (fleet.cells(), fleet.rules().size());
    let cost = |&ship: &Ship| {
        let is_offshore = EdgeContact::of(ship, size) == EdgeContact::Offshore;
        u32::from(is_offshore) + 3 * u32::from(ship.cells().sides().meets(all - ship.cells()))
    };
    fleet.ships().iter().map(cost).sum()
}

fn pack_long_ships(rules: Rules, rng: &mut dyn RngCore) -> Fleet {
    let start = quick(rules, rng);
    let mut fleet = Fleet::new(rules);
    start.numbered().filter(|(_, it)| it.length() > 1).for_each(|(n, ship)| fleet.push(n, ship));

    for _ in 0..ROUNDS * fleet.ships().len() as u32 {
        // The ship that has lain longest is moved, and goes to the end of the list.
        let Some((number, ship)) = fleet.pick_up(fleet.ships()[0].first()) else { break };
        fleet.push(number, tightest_candidate(&fleet, ship.length(), rng).unwrap_or(ship));
    }
    match rules.has_layout_of(&rules.notation().rules()) {
        true => uniform(fleet, rng),
        // House rules may be so crowded that a uniform draw is slow.
        false => fleet.draw_quickly(rng).unwrap_or(start),
    }
}

/// Of a few random places for another ship, the one that uses up the least room.
fn tightest_candidate(fleet: &Fleet, length: u8, rng: &mut dyn RngCore) -> Option<Ship> {
    let (room, size) = (fleet.room(), fleet.rules().size());
    (0..CANDIDATES).filter_map(|_| Ship::any_within(room, length, rng)).min_by_key(|&ship| {
        let is_in_corner = EdgeContact::of(ship, size) == EdgeContact::Corner;
        (ship.cells().grown() & room).len() + if is_in_corner { CORNER_PENALTY } else { 0 }
    })
}
