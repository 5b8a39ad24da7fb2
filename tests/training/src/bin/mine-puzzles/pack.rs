//! Rates the mined puzzles, chooses among them, and writes the built-in set.

use std::collections::HashSet;
use std::io;

use ::tests::contest::Failure;
use ::tests::puzzles;
use parlour_core::chess::puzzle::{Packed, Puzzle};
use parlour_core::chess::tactics::Theme;

use crate::features;
use crate::model::{Model, Sample};

const SET: &str = "core/src/chess/puzzle/set.bin";
const MAX_BYTES: usize = 149_000;
/// A player's record has a bit for each.
const MAX_PUZZLES: usize = 4096;
/// Mates in one are half of what is found.
const MAX_MATES_IN_ONE: usize = 600;
/// One of Lichess's rows in so many is kept from the model, to measure it by.
const HELD_OUT: usize = 5;

/// Reads the miner's rows from standard input.
pub(crate) fn pack() -> Result<(), Failure> {
    let model = fit()?;
    let (mut set, mut seen, mut mates_in_one, mut size) = (Vec::new(), HashSet::new(), 0, 0);
    for row in io::stdin().lines() {
        let row = row?;
        let [_, fen, moves, ..] = row.split(',').collect::<Vec<_>>()[..] else {
            return Err(format!("too few fields: {row}").into());
        };
        let puzzle = puzzles::read(fen, moves)?;
        let is_mate_in_one = puzzle.themes().contains(Theme::MateInOne);
        mates_in_one += usize::from(is_mate_in_one);
        let is_surplus = is_mate_in_one && mates_in_one > MAX_MATES_IN_ONE;
        if !is_surplus && seen.insert(puzzle.position().zobrist_hash()) {
            let rating = model.rate(&features::of(&puzzle));
            let puzzle = puzzle.with_rating((rating / 10.0).round() as u16 * 10);
            size += Packed::pack(&puzzle).len();
            if size <= MAX_BYTES && set.len() < MAX_PUZZLES {
                set.push(puzzle);
            }
        }
    }
    set.sort_by_key(Puzzle::rating);
    let bytes: Vec<u8> = set.iter().flat_map(Packed::pack).collect();
    println!("{} puzzles in {} bytes", set.len(), bytes.len());
    Ok(std::fs::write(::tests::workspace().join(SET), bytes)?)
}

/// Fits the model to Lichess's ratings, and prints its error.
fn fit() -> Result<Model, Failure> {
    let sample = |(puzzle, _)| Sample {
        features: features::of(&puzzle),
        rating: puzzle.rating().unwrap_or_default().into(),
    };
    let samples: Vec<Sample> = puzzles::lichess()?.into_iter().map(sample).collect();
    let part = |is_held_out| {
        let rows = samples.iter().enumerate();
        rows.filter(move |(row, _)| (row % HELD_OUT == 0) == is_held_out).map(|it| it.1).collect()
    };
    let (fitted, held_out): (Vec<_>, Vec<_>) = (part(false), part(true));
    let model = Model::fit(&fitted);
    let report = |name, rate: &dyn Fn(&Sample) -> f64| {
        let errors = held_out.iter().map(|it| (rate(it) - it.rating).abs());
        let mean = |sum: f64| sum / held_out.len() as f64;
        let squared = mean(errors.clone().map(|it| it * it).sum());
        println!("{name}: mean error {:.0}, RMS {:.0}", mean(errors.sum()), squared.sqrt());
    };
    println!("fitted to {} rows, measured on {} others", fitted.len(), held_out.len());
    report("the model", &|it| model.rate(&it.features));
    report("the mean rating", &|_| model.mean());
    Ok(model)
}
