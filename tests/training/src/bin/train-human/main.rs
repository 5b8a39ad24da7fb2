//! Fits the model of people's moves to `lichess/games.tsv`.

mod book;
mod model;
mod sample;

use std::fs;
use std::path::Path;

use ::tests::contest::Failure;
use ::tests::people::Record;
use clap::Parser;
use model::Model;
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sample::Sample;

const BATCH: usize = 256;
const RATE: f32 = 0.01;

/// Writes policy.bin and book.bin. The defaults are those of the built-in files.
#[derive(Parser)]
struct Arguments {
    folder: String,
    #[arg(default_value_t = 6)]
    passes: usize,
    #[arg(default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<(), Failure> {
    let Arguments { folder, passes, seed } = Arguments::parse();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);

    let (held_out, fitted): (Vec<_>, Vec<_>) =
        Record::all()?.into_iter().partition(Record::is_held_out);
    fs::write(Path::new(&folder).join("book.bin"), book::compile(&fitted)?)?;

    let (held_out, mut samples) = (Sample::of_games(&held_out)?, Sample::of_games(&fitted)?);
    println!("{} positions to fit, {} held out", samples.len(), held_out.len());
    let mut model = Model::new(&mut rng);
    let batches = samples.len().div_ceil(BATCH);
    for pass in 0..passes {
        samples.sort_by_cached_key(|_| rng.next_u64());
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            let done = (pass * batches + number) as f32 / (passes * batches) as f32;
            model.learn(batch, RATE * (1.0 - done));
        }
        let (surprise, matched) = model.measure(&held_out);
        println!("pass {}: surprise {surprise:.4}, first choice {matched:.2}%", pass + 1);
    }
    Ok(fs::write(Path::new(&folder).join("policy.bin"), model.to_bytes())?)
}
