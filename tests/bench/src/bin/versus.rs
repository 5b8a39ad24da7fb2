//! Plays the engine, searching as the firmware does, against Stockfish.

use clap::Parser;
use parlour_core::chess::Game;
use parlour_core::chess::engine::{Level, Search};
use tests::contest::{Failure, Parlour, Referee, Tally, UciEngine, opening, read_data, stockfish};

/// Each line of openings.txt is played with both colours.
#[derive(Parser)]
struct Arguments {
    #[arg(default_value_t = 3_000)]
    their_nodes: u64,
    #[arg(default_value_t = 400)]
    games: u64,
    #[arg(default_value_t = Level::HARD.nodes())]
    our_nodes: u64,
}

fn main() -> Result<(), Failure> {
    let Arguments { their_nodes, games, our_nodes } = Arguments::parse();
    let openings = read_data("openings.txt")?;
    let mut ours = Parlour::new(|game: &Game| Search::new(game).pico().nodes(our_nodes));
    let mut theirs = UciEngine::start(&[&stockfish()], their_nodes)?;
    let mut tally = Tally::default();
    for (pair, moves) in (1..=games / 2).zip(openings.lines()) {
        Referee::Brisk.play_pair(&opening(moves)?, &mut ours, &mut theirs, &mut tally)?;
        if pair % 10 == 0 {
            eprintln!("{} of {games} games: {tally}", 2 * pair);
        }
    }
    println!("Parlour at {our_nodes} nodes against {} at {their_nodes}: {tally}", theirs.name);
    Ok(())
}
