//! Makes the built-in puzzles: finds them in games between the lower levels, and rates them.

mod analyst;
mod features;
mod game;
mod model;
mod pack;
mod solution;

use std::io::{self, Write};

use ::tests::contest::Failure;
use clap::Parser;

#[derive(Parser)]
enum Arguments {
    /// Plays games with the seeds from FIRST on, and prints a row for each puzzle in them: the seed,
    /// FEN, moves, the solution's lowest score, and the highest score of any other move.
    Play { first: u64, games: usize },
    /// Reads such rows, rates them, and adds those of at least this rating to the built-in set.
    Pack {
        #[arg(default_value_t = 0)]
        least: u16,
    },
}

fn main() -> Result<(), Failure> {
    let (first, games) = match Arguments::parse() {
        Arguments::Play { first, games } => (first, games),
        Arguments::Pack { least } => return pack::pack(least),
    };
    for seed in (first..).take(games) {
        for solution in game::mine(seed).unwrap_or_default() {
            writeln!(io::stdout(), "{seed},{solution}")?;
        }
    }
    Ok(())
}
