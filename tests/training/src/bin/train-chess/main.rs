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
use clap::{Parser, ValueEnum};
use model::{Exam, Model};
use parlour_core::chess::Position;
use parlour_core::chess::engine::{Network, pico2};
use playout::play_out;
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use random::below;
use sample::Family;
use teacher::Teacher;

const EXAM_FAMILIES: usize = 30_000;

/// PARLOUR_DATA names the folder with lichess/games.tsv and lichess/puzzles.csv.
#[derive(Parser)]
struct Arguments {
    size: Size,
    /// It is written after each pass.
    file: String,
    /// A family is about five positions, and takes 250 bytes.
    families: usize,
    passes: usize,
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Size {
    /// The Pico's.
    Small,
    /// The Pico 2's.
    Wide,
    /// The desktop's.
    Large,
}

type Small = small::Small<{ Network::WORDS }, { 4 * Network::WORDS }>;
type Wide = small::Small<{ pico2::WORDS }, { 4 * pico2::WORDS }>;

fn main() -> Result<(), Failure> {
    let Arguments { size, file, families, passes, seed } = Arguments::parse();
    let train = match size {
        Size::Small => train::<Small>,
        Size::Wide => train::<Wide>,
        Size::Large => train::<large::Large>,
    };
    train(&file, families, passes, seed)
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
