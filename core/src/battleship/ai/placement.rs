//! Where the computer hides its own ships.
//!
//! A game lasts until the last one-cell ship is found, and only luck finds those. So `hard` keeps
//! its long ships where their halos overlap or fall off the board, which leaves the single cells
//! more water to hide in. It stops well short of the tightest packing, which is easy to guess.

use heapless::Vec;
use rand_core::RngCore;

use super::Skill;
use super::prior::EdgeContact;
use crate::battleship::rules::MAX_SHIPS;
use crate::battleship::{Cells, Fleet, Rules, Ship};
use crate::random::below;

/// How many random places a long ship is offered each time it is moved. More pack tighter.
const CANDIDATES: u32 = 16;

/// A corner counts as using up this many cells more, or it would nearly always hold a ship.
const CORNER_PENALTY: u32 = 1;

/// How often each long ship is moved.
const ROUNDS: u32 = 3;

/// Lays out a complete fleet. Below [`Skill::Hard`] every legal layout is equally likely.
pub fn arrange(rules: Rules, skill: Skill, rng: &mut dyn RngCore) -> Fleet {
    let mut fleet = match skill {
        Skill::Easy | Skill::Medium => Fleet::new(rules),
        Skill::Hard => pack_long_ships(rules, rng).unwrap_or(Fleet::new(rules)),
    };
    let completed = fleet.complete_at_random(rng);
    debug_assert!(completed.is_ok(), "ships placed longest first always fit");
    fleet
}

/// A fleet that lacks only its one-cell ships.
fn pack_long_ships(rules: Rules, rng: &mut dyn RngCore) -> Option<Fleet> {
    let start = Fleet::new(rules).draw_one_by_one(rng)?;
    let mut ships: Vec<Ship, MAX_SHIPS> =
        start.ships().iter().copied().filter(|ship| ship.length() > 1).collect();

    for _ in 0..ROUNDS {
        for moved in 0..ships.len() {
            let all = ships.iter().fold(Cells::EMPTY, |cells, ship| cells | ship.cells());
            let room = rules.board() - (all - ships[moved].cells()).grown();
            ships[moved] = tightest_candidate(rules, room, ships[moved].length(), rng)?;
        }
    }

    let mut fleet = Fleet::new(rules);
    ships.iter().try_for_each(|&ship| fleet.place(ship)).ok()?;
    Some(fleet)
}

/// Of a few random places in `room`, the one that uses up the least of it.
fn tightest_candidate(
    rules: Rules,
    room: Cells,
    length: u8,
    rng: &mut dyn RngCore,
) -> Option<Ship> {
    let places = Ship::all_within(room, length).count() as u32;
    (0..CANDIDATES)
        .filter_map(|_| Ship::all_within(room, length).nth(below(rng, places) as usize))
        .min_by_key(|&ship| {
            let is_in_corner = matches!(EdgeContact::of(ship, rules), EdgeContact::Corner);
            (ship.cells().grown() & room).len() + if is_in_corner { CORNER_PENALTY } else { 0 }
        })
}
