//! Makes the weights of the `hard` Battleship player from nothing but practice games.

mod agent;
mod model;
mod optimizer;
mod state;

use std::error::Error;
use std::fs;

use agent::Agent;
use clap::Parser;
use parlour_core::battleship::{Fleet, Rules};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tests::layouts::{self, below};

/// Not the seed of the `fleets` benchmark.
const SEED: u64 = 1905;

const GAMES_PER_STEP: usize = 8;
const GAMES_PER_REPORT: usize = 4000;

/// How many shots worse a cell must seem to be tried e times less often: at first, and at last.
const TEMPERATURES: (f32, f32) = (0.015, 0.003);

/// The size of the first steps. It falls evenly to 0.
const LEARNING_RATE: f32 = 3.0;

/// Plays so many generated fleets, and then writes the weights.
#[derive(Parser)]
struct Arguments {
    games: usize,
    path: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { games, path } = Arguments::parse();
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut agent = Agent::new(rng);
    let mut shots = Vec::new();
    for game in 1..=games {
        let progress = game as f32 / games as f32;
        let temperature = TEMPERATURES.0 * (TEMPERATURES.1 / TEMPERATURES.0).powf(progress);
        let fleet = practice_fleet(rng);
        let expected = agent.play_episode(&fleet, temperature, rng);
        shots.extend((*fleet.rules() == Rules::Classic).then_some(expected));
        if game.is_multiple_of(GAMES_PER_STEP) {
            agent.step(LEARNING_RATE * (1.0 - progress));
        }
        if game.is_multiple_of(GAMES_PER_REPORT) {
            let mean = shots.iter().sum::<f32>() / shots.len() as f32;
            eprintln!("{game} games, {mean:.2} shots expected on 10×10");
            shots.clear();
        }
    }
    Ok(fs::write(&path, agent.actor.to_bytes()).map_err(|e| format!("{path}: {e}"))?)
}

/// The mix only decides which charts are met: what a shot is worth there follows from the marginals.
fn practice_fleet(rng: &mut dyn RngCore) -> Fleet {
    match below(rng, 32) {
        0..4 => layouts::packed(54 + 2 * below(rng, 4) as u32, rng),
        4..6 => layouts::edge_hugging(Rules::Classic, rng),
        6 => layouts::edge_shy(Rules::Classic, rng),
        7 => layouts::edge_hugging(Rules::Small, rng),
        8..10 => layouts::uniform(Rules::Small, rng),
        _ => layouts::uniform(Rules::Classic, rng),
    }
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
