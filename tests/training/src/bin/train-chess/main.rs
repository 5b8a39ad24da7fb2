//! Makes a chess network, by fitting it to the scores that Stockfish's network gives.

mod large;
mod model;
mod playout;
mod random;
mod sample;
mod small;
mod teacher;

use std::fs;

use ::tests::contest::Failure;
use model::{Exam, Model};
use parlour_core::chess::Position;
use playout::play_out;
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use random::below;
use sample::Family;
use teacher::Teacher;

const USAGE: &str = "usage: train-chess small|large FILE FAMILIES PASSES SEED

Writes FILE after each pass. A family is about five positions, and takes 250 bytes.
PARLOUR_DATA names the folder with lichess/games.tsv and lichess/puzzles.csv.";

const EXAM_FAMILIES: usize = 30_000;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [size, file, count, passes, seed] = &arguments[..] else { return Err(USAGE.into()) };
    let train = match size.as_str() {
        "small" => train::<small::Small>,
        "large" => train::<large::Large>,
        _ => return Err(USAGE.into()),
    };
    train(file, count.parse()?, passes.parse()?, seed.parse()?)
}

fn train<M: Model>(file: &str, count: usize, passes: usize, seed: u64) -> Result<(), Failure> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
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
    let exam = Exam { families: families(EXAM_FAMILIES, &mut |&it| positions.push(it)), positions };
    let mut lessons = families(count, &mut |_| {});
    eprintln!("{} positions", lessons.iter().map(|it| it.samples.len()).sum::<usize>());

    M::new(&mut rng).fit(&mut lessons, passes, &mut rng, |model| {
        eprintln!("error {:.6}", model.error(&exam)?);
        Ok(fs::write(file, model.to_bytes())?)
    })
}
