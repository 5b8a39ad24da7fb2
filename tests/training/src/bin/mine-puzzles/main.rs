//! Makes the built-in puzzles: finds them in games between the lower levels, and rates them.

mod analyst;
mod features;
mod game;
mod model;
mod pack;
mod solution;

use std::io::{self, Write};

use ::tests::contest::Failure;

const USAGE: &str = "usage: mine-puzzles SEED GAMES | mine-puzzles pack

The first plays GAMES games, with the seeds from SEED on, and prints a row for each puzzle in them:
the seed, FEN, moves, the solution's lowest score, and the highest score of any other move.
The second reads such rows, rates them, and replaces the built-in set.";

fn main() -> Result<(), Failure> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [word] if word == "pack" => pack::pack(),
        [first, games] => {
            for seed in (first.parse()?..).take(games.parse()?) {
                for solution in game::mine(seed).unwrap_or_default() {
                    writeln!(io::stdout(), "{seed},{solution}")?;
                }
            }
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2)
        }
    }
}
