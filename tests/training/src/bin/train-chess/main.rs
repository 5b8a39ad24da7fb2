//! Makes the two chess networks, by fitting them to the scores that Stockfish's network gives.

mod layout;
mod model;
mod playout;
mod sample;
mod table;
mod teacher;
mod terms;

use std::fs;
use std::path::Path;

use ::tests::contest::Failure;
use model::{Model, SCALE, sigmoid};
use parlour_core::chess::Position;
use parlour_core::chess::engine::Network;
use parlour_core::chess::engine::desktop::{LargeNetwork, Portable};
use playout::{below, play_out};
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use sample::Family;
use teacher::Teacher;

const USAGE: &str = "usage: train-chess FOLDER FAMILIES SEED

Writes small.bin and large.bin to FOLDER. A family is about five positions, and takes 250 bytes.
PARLOUR_DATA names the folder with lichess/games.tsv and lichess/puzzles.csv.";

/// The families that no model learns from, to measure them by.
const EXAM: usize = 30_000;

type Small = Model<{ Network::NEURONS }, { Network::ADDERS }>;
type Large = Model<{ LargeNetwork::NEURONS }, { LargeNetwork::ADDERS }>;
/// What the engine makes of stored weights: its share of a point in each position.
type Scorer = fn(&[u8], &[Position]) -> Result<Vec<f32>, Failure>;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, count, seed] = &arguments[..] else { return Err(USAGE.into()) };
    let (folder, mut rng) = (Path::new(folder), Xoshiro256PlusPlus::seed_from_u64(seed.parse()?));
    fs::create_dir_all(folder)?;

    let (mut teacher, starts) = (Teacher::load()?, playout::starts()?);
    let mut families = |count: usize, each: &mut dyn FnMut(&Position)| {
        let mut families = Vec::new();
        while families.len() < count {
            let start = starts[below(&mut rng, starts.len())];
            play_out(start, &mut teacher, &mut rng, |parent, children| {
                families.push(Family::new(parent, children, &mut *each));
            });
        }
        families
    };
    let mut positions = Vec::new();
    let exam = families(EXAM, &mut |&it| positions.push(it));
    let mut lessons = families(count.parse()?, &mut |_| {});
    eprintln!("{} positions", lessons.iter().map(|it| it.samples.len()).sum::<usize>());

    // The engine's own arithmetic takes the exam too, which shows what rounding has cost.
    let write = |name: &str, weights: Vec<u8>, guesses: Vec<f32>, engine: Scorer| {
        let errors = [guesses, engine(&weights, &positions)?].map(|it| error(&it, &exam));
        println!("{name}: error {:.6} as fitted, {:.6} in the engine", errors[0], errors[1]);
        Ok::<_, Failure>(fs::write(folder.join(name), weights)?)
    };
    let mut small = Small::new(&mut rng);
    small.fit(&mut lessons, 2, 0.002, &mut rng);
    write("small.bin", small.to_bytes(), small.guesses(&exam), small_scores)?;
    let mut large = Large::new(&mut rng);
    large.fit(&mut lessons, 3, 0.0012, &mut rng);
    write("large.bin", large.to_bytes(), large.guesses(&exam), large_scores)
}

fn small_scores(bytes: &[u8], positions: &[Position]) -> Result<Vec<f32>, Failure> {
    let network = Network::from_bytes(bytes.try_into()?);
    Ok(positions.iter().map(|it| sigmoid(network.evaluate(it) as f32 / SCALE)).collect())
}

fn large_scores(bytes: &[u8], positions: &[Position]) -> Result<Vec<f32>, Failure> {
    let network = LargeNetwork::new(bytes.try_into()?, Portable);
    Ok(positions.iter().map(|it| sigmoid(network.evaluate(it) as f32 / SCALE)).collect())
}

/// The mean of the squares.
fn error(guesses: &[f32], families: &[Family]) -> f64 {
    let samples = families.iter().flat_map(|family| &family.samples);
    let squares = guesses.iter().zip(samples).map(|(guess, it)| (guess - it.target).powi(2));
    squares.map(f64::from).sum::<f64>() / guesses.len() as f64
}

#[cfg(test)]
mod tests {
    use parlour_core::chess::{Color, Role, Rules};
    use rand_core::RngCore;

    use super::*;

    /// Random play, labelled by a teacher that counts nothing but knights.
    fn labels(rng: &mut impl RngCore, positions: &mut Vec<Position>) -> Vec<Family> {
        let (mut families, mut parent) = (Vec::new(), Position::new(Rules::Fide));
        while families.len() < 500 {
            let moves: Vec<_> = parent.legal_moves().collect();
            if moves.is_empty() || parent.fullmove_number() > 50 {
                parent = Position::new(Rules::Fide);
                continue;
            }
            let children = [(); 3].map(|()| {
                let mut child = parent;
                child.play(moves[below(rng, moves.len())]).unwrap();
                let knights = |color: Color| child.pieces(color, Role::Knight).len() as i32;
                (child, 90 * (knights(child.turn()) - knights(!child.turn())))
            });
            families.push(Family::new(&parent, &children, |&it| positions.push(it)));
            parent = children[0].0;
        }
        families
    }

    fn learns<const N: usize, const ADDERS: usize>(mut model: Model<N, ADDERS>, engine: Scorer) {
        let (mut positions, mut rng) = (Vec::new(), Xoshiro256PlusPlus::seed_from_u64(1));
        let exam = labels(&mut rng.clone(), &mut positions);
        let before = error(&model.guesses(&exam), &exam);
        model.fit(&mut labels(&mut rng, &mut Vec::new()), 25, 0.02, &mut rng);
        let guesses = model.guesses(&exam);
        assert!(error(&guesses, &exam) < 0.5 * before);
        for (guess, score) in guesses.iter().zip(engine(&model.to_bytes(), &positions).unwrap()) {
            assert!((score - guess).abs() < 0.04, "{score} for {guess}");
        }
    }

    #[test]
    fn either_model_learns_and_the_engine_scores_as_it_does() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        learns(Small::new(&mut rng), small_scores);
        learns(Large::new(&mut rng), large_scores);
    }
}
