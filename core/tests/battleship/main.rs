//! Battleship, tested through the public API.

mod brief;
mod brief_8x8;
mod computer;
mod habits;
mod house_rules;
mod layouts;
mod model;
mod notation;
mod presets;

use parlour_core::battleship::{Cell, Duel, Fleet, Player, Rules};
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro128PlusPlus;

const BOTH_RULES: [Rules; 2] = [Rules::Classic, Rules::Small];

/// A legal 10×10 fleet in the brief's notation.
const FLEET: &str =
    "0,0;1,0;2,0;3,0 5,0;6,0;7,0 0,2;0,3;0,4 9,0;9,1 2,2;3,2 5,2;5,3 7,3 2,5 9,9 4,7";

fn rng(seed: u64) -> Xoshiro128PlusPlus {
    Xoshiro128PlusPlus::seed_from_u64(seed)
}

fn cell(x: u8, y: u8) -> Cell {
    Cell::new(x, y).unwrap()
}

fn fleet(line: &str) -> Fleet {
    Fleet::read(Rules::Classic, line).unwrap()
}

/// A battle about to start, with [`FLEET`] on both sides.
fn duel(first: Player) -> Duel {
    let mut duel = Duel::new(Rules::Classic, first);
    duel.set_fleet(Player::One, fleet(FLEET)).unwrap();
    duel.set_fleet(Player::Two, fleet(FLEET)).unwrap();
    duel
}
