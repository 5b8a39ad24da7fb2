//! Ways in which people lay out a fleet.

use parlour_core::battleship::{Cell, Cells, Computer, Fleet, Rules, Ship, Skill};
use rand_core::RngCore;

/// Every legal layout is equally likely.
pub fn uniform(rules: Rules, rng: &mut dyn RngCore) -> Fleet {
    Computer::new(Skill::Medium).arrange(rules, rng)
}

/// Anneals the long ships on 10×10 until they and their halos leave `free` cells, and scatters the
/// one-cell ships over those. Perelman's layout leaves 60.
pub fn packed(free: u32, rng: &mut dyn RngCore) -> Fleet {
    let rules = Rules::Classic;
    let mut ships = uniform(rules, rng).ships().to_vec();
    ships.retain(|ship| ship.length() > 1);
    let mut zones: Vec<Cells> = ships.iter().map(|ship| ship.cells() | ship.halo(rules)).collect();
    let mut left = 0;
    while left < free {
        let moved = below(rng, ships.len());
        let others = zones.iter().enumerate().filter(|&(index, _)| index != moved);
        let room = others.fold(rules.board(), |room, (_, &zone)| room - zone);
        let ship = anywhere(rules, ships[moved].length(), rng);
        let zone = ship.cells() | ship.halo(rules);
        let now_left = (room - zone).len();
        let loss = left.saturating_sub(now_left);
        if (ship.cells() - room).is_empty() && (0..loss).all(|_| below(rng, 3) == 0) {
            (ships[moved], zones[moved], left) = (ship, zone, now_left);
        }
    }
    let mut fleet = Fleet::new(rules);
    for ship in ships {
        fleet.place(ship).expect("only legal moves were kept");
    }
    fleet.complete_at_random(rng).expect("there is room for the one-cell ships");
    fleet
}

/// Ships go down one by one, and a place clear of the border is accepted one time in ten.
pub fn edge_hugging(rules: Rules, rng: &mut dyn RngCore) -> Fleet {
    let is_border = |n| n == 0 || n == rules.size() - 1;
    one_by_one(rules, rng, |ship| {
        ship.cells().into_iter().any(|cell| is_border(cell.x()) || is_border(cell.y()))
    })
}

/// The opposite habit: a place on the border is accepted one time in ten.
pub fn edge_shy(rules: Rules, rng: &mut dyn RngCore) -> Fleet {
    one_by_one(rules, rng, |ship| ship.halo(rules).len() == 2 * u32::from(ship.length()) + 6)
}

fn one_by_one(rules: Rules, rng: &mut dyn RngCore, likes: impl Fn(Ship) -> bool) -> Fleet {
    let mut fleet = Fleet::new(rules);
    while let Some(length) = fleet.next_length() {
        let ship = anywhere(rules, length, rng);
        if (likes(ship) || below(rng, 10) == 0) && fleet.check(ship).is_ok() {
            fleet.place(ship).expect("the ship was checked");
        }
    }
    fleet
}

fn anywhere(rules: Rules, length: u8, rng: &mut dyn RngCore) -> Ship {
    loop {
        let first = Cell::new(below(rng, 10) as u8, below(rng, 10) as u8);
        if let Some(ship) = first.and_then(|at| rules.ship(at, length, below(rng, 2) == 0)) {
            return ship;
        }
    }
}

/// A number below `bound`.
pub fn below(rng: &mut dyn RngCore, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}
