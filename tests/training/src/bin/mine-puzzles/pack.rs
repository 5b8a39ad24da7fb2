//! Rates the mined puzzles, chooses among them, and adds them to the end of the built-in set.

use std::collections::{HashMap, HashSet};
use std::{fs, io};

use ::tests::contest::Failure;
use ::tests::puzzles;
use parlour_core::chess::puzzle::{Packed, Puzzle, built_in};
use parlour_core::chess::tactics::Theme;

use crate::features;
use crate::model::{Model, Sample};

const SET: &str = "core/src/chess/study/puzzle/set.bin";
/// What the Pico's flash has room for.
const MAX_BYTES: usize = 125_000;
/// So many of each hundred points of rating, so that the rare hard ones have their place.
const MAX_OF_A_BAND: usize = 365;
/// Where a second move scores so many centipawns, a deeper search often finds that it wins.
const LEAST_RIVAL_SCORE: i32 = 70;
/// Mates in one are half of what is found.
const MAX_MATES_IN_ONE: usize = 600;
/// One of Lichess's rows in so many is kept from the model, to measure it by.
const HELD_OUT: usize = 5;

/// Reads the miner's rows from standard input, and adds those of the `least` rating or more.
pub(crate) fn pack(least: u16) -> Result<(), Failure> {
    let model = fit()?;
    let path = ::tests::workspace().join(SET);
    let mut stored = fs::read(&path)?;
    let (mut set, mut seen, mut mates_in_one, mut size) =
        (Vec::new(), HashSet::new(), 0, stored.len());
    let mut bands = HashMap::<u16, usize>::new();
    for puzzle in built_in() {
        seen.insert(puzzle.position().zobrist_hash());
        *bands.entry(puzzle.rating().unwrap_or(0) / 100).or_default() += 1;
        mates_in_one += usize::from(puzzle.themes().contains(Theme::MateInOne));
    }
    for row in io::stdin().lines() {
        let row = row?;
        let [_, fen, moves, _, other] = row.split(',').collect::<Vec<_>>()[..] else {
            return Err(format!("too few fields: {row}").into());
        };
        // A second move that scores 0 may only repeat the position, and still win.
        if matches!(other.parse()?, 0 | LEAST_RIVAL_SCORE..) {
            continue;
        }
        let puzzle = puzzles::read(fen, moves)?;
        let is_mate_in_one = puzzle.themes().contains(Theme::MateInOne);
        let rating = (model.rate(&features::of(&puzzle)) / 10.0).round() as u16 * 10;
        let (band, puzzle) = (bands.entry(rating / 100).or_default(), puzzle.with_rating(rating));
        let bytes = Packed::pack(&puzzle).len();
        let is_surplus = rating < least
            || *band >= MAX_OF_A_BAND
            || is_mate_in_one && mates_in_one >= MAX_MATES_IN_ONE
            || size + bytes > MAX_BYTES;
        if !is_surplus && seen.insert(puzzle.position().zobrist_hash()) {
            (*band, size) = (*band + 1, size + bytes);
            mates_in_one += usize::from(is_mate_in_one);
            set.push(puzzle);
        }
    }
    set.sort_by_key(Puzzle::rating);
    stored.extend(set.iter().flat_map(Packed::pack));
    let [least, most] =
        [set.first(), set.last()].map(|it| it.and_then(Puzzle::rating).unwrap_or(0));
    println!("{} more puzzles, rated {least} to {most}: {} bytes in all", set.len(), stored.len());
    Ok(fs::write(path, stored)?)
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
