//! Rates the mined puzzles, and adds those that Stockfish finds sound to the end of the built-in set.

use std::collections::HashSet;
use std::{fs, io};

use ::tests::contest::Failure;
use ::tests::puzzles::{self, Judge};
use parlour_core::chess::puzzle::{Packed, Puzzle, built_in};

use crate::game::HARD;
use crate::model::Model;

const SET: &str = "core/src/chess/study/puzzle/set.bin";
/// What the Pico's flash has room for.
const MAX_BYTES: usize = 125_000;
/// The points of win chance by which Stockfish must find each move of a solution the best.
const MARGIN: f64 = 15.0;

/// Reads the miner's rows from standard input.
pub(crate) fn pack(model: &Model) -> Result<(), Failure> {
    let path = ::tests::workspace().join(SET);
    let mut stored = fs::read(&path)?;
    let mut seen: HashSet<_> = built_in().map(|it| it.position().zobrist_hash()).collect();
    let (mut set, mut size) = (Vec::new(), stored.len());
    let mut judge = Judge::start()?;
    for row in io::stdin().lines() {
        let row = row?;
        let [_, fen, moves] = row.split(',').collect::<Vec<_>>()[..] else {
            return Err(format!("not three fields: {row}").into());
        };
        let puzzle = puzzles::read(fen, moves)?;
        let rating = model.rating(&puzzle);
        let puzzle = puzzle.with_rating(rating);
        let bytes = Packed::pack(&puzzle).len();
        if rating >= HARD
            && size + bytes <= MAX_BYTES
            && seen.insert(puzzle.position().zobrist_hash())
            && judge.flaw(&puzzle, MARGIN)?.is_none()
        {
            size += bytes;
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
