//! Makes the chess engine's weights from nothing but its own games.

mod games;
mod layout;
mod model;
mod sample;
mod table;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};

use ::tests::contest::{Failure, read_weights};
use games::Record;
use model::{Model, SCALE, sigmoid};
use parlour_core::chess::engine::Network;
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use sample::Sample;

const USAGE: &str = "usage: train-chess play WEIGHTS GAMES COUNT NODES SEED
       train-chess fit WEIGHTS PASSES [GAMES]...

play adds COUNT games of the engine against itself to the file GAMES, at about NODES a move.
fit writes new WEIGHTS, learned in PASSES over the games, which go from oldest to newest.
With no games, the weights are a beginner's.";

/// One game in this many is kept from the model, to measure it by.
const HELD_OUT: usize = 64;
const RATE: f32 = 0.005;
const GAMES_A_WRITE: usize = 1_000;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", weights, games, count, nodes, seed] => {
            play(&*read_weights(weights)?, games, count.parse()?, nodes.parse()?, seed.parse()?)
        }
        ["fit", weights, passes, games @ ..] => fit(weights, passes.parse()?, games),
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2)
        }
    }
}

/// Uses every core. Each game has a seed of its own, so the file is the same for any number of them.
fn play(network: &Network, path: &str, count: u32, nodes: u64, seed: u32) -> Result<(), Failure> {
    let mut file = File::options().append(true).create(true).open(path)?;
    let line = |game: u32| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(u64::from(seed) << 32 | u64::from(game));
        format!("{}\n", Record::play(network, nodes, &mut rng))
    };
    for first in (0..count).step_by(GAMES_A_WRITE) {
        let lines: String = (first..count).into_par_iter().take(GAMES_A_WRITE).map(line).collect();
        file.write_all(lines.as_bytes())?;
    }
    Ok(())
}

fn fit(weights: &str, passes: usize, paths: &[&str]) -> Result<(), Failure> {
    let (mut samples, mut exam) = (Vec::new(), Vec::new());
    for path in paths {
        let file = File::open(path).map_err(|error| format!("{path}: {error}"))?;
        for (number, line) in (1..).zip(BufReader::new(file).lines()) {
            let record: Record =
                line?.parse().map_err(|error| format!("{path}, line {number}: {error}"))?;
            let lessons = record.lessons();
            if number % HELD_OUT == 0 {
                exam.extend(lessons);
            } else {
                samples.extend(lessons.iter().map(|(board, target)| Sample::new(board, *target)));
            }
        }
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(samples.len() as u64);
    let mut model = Model::new(&mut rng);
    model.fit(&samples, passes * samples.len(), RATE, &mut rng);
    fs::write(weights, model.to_bytes())?;
    if exam.is_empty() {
        return Ok(());
    }

    // The engine's own arithmetic takes the exam too, which shows what rounding has cost.
    let network = read_weights(weights)?;
    let questions: Vec<Sample> =
        exam.iter().map(|(board, target)| Sample::new(board, *target)).collect();
    let engine = exam.iter().map(|(board, _)| sigmoid(network.evaluate(board) as f32 / SCALE));
    println!(
        "{} positions; held-out error {:.6} as fitted, {:.6} in the engine",
        samples.len(),
        error(model.guesses(&questions), &questions),
        error(engine, &questions),
    );
    Ok(())
}

/// The mean of the squares.
fn error(guesses: impl Iterator<Item = f32>, samples: &[Sample]) -> f64 {
    let squares = guesses.zip(samples).map(|(guess, sample)| (guess - sample.target).powi(2));
    squares.map(f64::from).sum::<f64>() / samples.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn network(model: &Model) -> Box<Network> {
        Box::new(Network::from_bytes(model.to_bytes()[..].try_into().unwrap()))
    }

    #[test]
    fn a_model_learns_from_its_own_games_and_the_engine_scores_as_it_does() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut model = Model::new(&mut rng);
        let beginner = network(&model);
        let games = (0..30).map(|_| Record::play(&beginner, 100, &mut rng).to_string());
        let lessons: Vec<_> =
            games.flat_map(|line| line.parse::<Record>().unwrap().lessons()).collect();
        let samples: Vec<_> =
            lessons.iter().map(|(board, target)| Sample::new(board, *target)).collect();

        let before = error(model.guesses(&samples), &samples);
        model.fit(&samples, 500_000, RATE, &mut rng);
        assert!(error(model.guesses(&samples), &samples) < 0.8 * before);

        let trained = network(&model);
        for ((board, _), guess) in lessons.iter().zip(model.guesses(&samples)) {
            let engine = sigmoid(trained.evaluate(board) as f32 / SCALE);
            assert!((engine - guess).abs() < 0.04, "{engine} for {guess} in {board:?}");
        }
    }
}
