//! Adds hard puzzles to the built-in set: finds them in games between the middle levels, and rates them.

mod analyst;
mod ending;
mod features;
mod game;
mod model;
mod pack;
mod solution;

use std::io::{self, Write};

use ::tests::contest::Failure;
use clap::Parser;
use model::Model;
use parlour_core::chess::Move;

/// PARLOUR_DATA names the folder with lichess/puzzles.csv, which the ratings are fitted to.
#[derive(Parser)]
enum Arguments {
    /// Plays games with the seeds from FIRST on, and prints each puzzle's seed, FEN and moves.
    Play { first: u64, games: usize },
    /// Reads such rows, rates them, and adds them to the built-in set.
    Pack,
}

fn main() -> Result<(), Failure> {
    let (arguments, model) = (Arguments::parse(), Model::of_lichess()?);
    let Arguments::Play { first, games } = arguments else { return pack::pack(&model) };
    for seed in (first..).take(games) {
        if let Some(puzzle) = game::mine(seed, &model) {
            let moves: Vec<String> = puzzle.moves().iter().map(Move::to_string).collect();
            writeln!(io::stdout(), "{seed},{},{}", puzzle.start().fen(), moves.join(" "))?;
        }
    }
    Ok(())
}
