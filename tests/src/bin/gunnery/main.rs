//! Makes the weights of the `hard` Battleship player from nothing but practice games.
//!
//! `gunnery GAMES WEIGHTS_FILE` plays that many generated fleets, and then writes the weights.

// The clues are private to `core`, so their sources are compiled again here, round another `Chart`.
#![allow(dead_code, unexpected_cfgs, unreachable_pub)]

#[path = "../../../../core/src/battleship/cell.rs"]
mod cell;
#[path = "../../../../core/src/battleship/computer/chance.rs"]
mod chance;
#[path = "../../../../core/src/battleship/computer/clues.rs"]
mod clues;
#[path = "../../../../core/src/battleship/computer/crowd.rs"]
mod crowd;
#[path = "../../../../core/src/battleship/computer/grid.rs"]
mod grid;
#[path = "../../../../core/src/battleship/computer/habit.rs"]
mod habit;
#[path = "../../../../core/src/battleship/computer/network.rs"]
mod network;
#[path = "../../../../core/src/battleship/computer/odds.rs"]
mod odds;
#[path = "../../../../core/src/random.rs"]
mod random;
#[path = "../../../../core/src/battleship/rules.rs"]
mod rules;
#[path = "../../../../core/src/battleship/ship.rs"]
mod ship;

mod chart;
mod crew;
#[path = "../fleets/layouts.rs"]
mod layouts;
mod model;
mod position;
mod stepper;

use std::error::Error;
use std::{env, fs};

use parlour_core::battleship as product;
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate as battleship;
use cell::{Cell, Cells};
use chart::Chart;
use crew::Crew;
use rules::Rules;
use ship::Ship;

/// Not the seed of the `fleets` benchmark.
const SEED: u64 = 1905;

const GAMES_PER_STEP: usize = 8;
const GAMES_PER_REPORT: usize = 4000;

/// How many shots worse a cell must seem to be tried e times less often: at first, and at last.
const TEMPERATURES: (f32, f32) = (0.015, 0.003);

/// The size of the first steps. It falls evenly to 0.
const FIRST_GAIN: f32 = 3.0;

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "usage: gunnery GAMES WEIGHTS_FILE";
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [games, path] = &arguments[..] else { return Err(USAGE.into()) };
    let games: usize = games.parse().map_err(|_| USAGE)?;

    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut crew = Crew::new(rng);
    let mut shots = Vec::new();
    for game in 1..=games {
        let progress = game as f32 / games as f32;
        let temperature = TEMPERATURES.0 * (TEMPERATURES.1 / TEMPERATURES.0).powf(progress);
        let (rules, fleet) = practice_fleet(rng);
        let expected = crew.practise(rules, &fleet, temperature, rng);
        shots.extend((rules == Rules::Classic).then_some(expected));
        if game.is_multiple_of(GAMES_PER_STEP) {
            crew.step(FIRST_GAIN * (1.0 - progress));
        }
        if game.is_multiple_of(GAMES_PER_REPORT) {
            let mean = shots.iter().sum::<f32>() / shots.len() as f32;
            eprintln!("{game} games, {mean:.2} shots expected on 10×10");
            shots.clear();
        }
    }
    Ok(fs::write(path, crew.gunner.to_bytes()).map_err(|e| format!("{path}: {e}"))?)
}

/// The mix only decides which charts are met: what a shot is worth there follows from the odds.
fn practice_fleet(rng: &mut dyn RngCore) -> (Rules, Vec<Ship>) {
    use product::Rules::{Classic, Small};
    let fleet = match random::below(rng, 32) {
        0..4 => layouts::packed(54 + 2 * random::below(rng, 4), rng),
        4..6 => layouts::edge_hugging(Classic, rng),
        6 => layouts::edge_shy(Classic, rng),
        7 => layouts::edge_hugging(Small, rng),
        8..10 => layouts::uniform(Small, rng),
        _ => layouts::uniform(Classic, rng),
    };
    let copy = |ship: &product::Ship| {
        let first = Cell::new(ship.first().x(), ship.first().y()).expect("the grids are the same");
        Ship::at(first, ship.length(), ship.is_vertical())
    };
    let rules = if fleet.rules() == Classic { Rules::Classic } else { Rules::Small };
    (rules, fleet.ships().iter().map(copy).collect())
}

/// A number in `0.0..1.0`.
fn fraction(rng: &mut dyn RngCore) -> f32 {
    (rng.next_u32() >> 8) as f32 / (1 << 24) as f32
}

/// An index, drawn in proportion to the `weights`.
fn draw(mut weights: impl Iterator<Item = f32> + Clone, rng: &mut dyn RngCore) -> usize {
    let mut left = fraction(rng) * weights.clone().sum::<f32>();
    let is_reached = |weight| {
        left -= weight;
        left < 0.0
    };
    weights.position(is_reached).unwrap_or(0)
}
