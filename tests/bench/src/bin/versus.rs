//! Plays the engine, searching as a board does, against Stockfish.

use clap::Parser;
use parlour_core::chess::Game;
use parlour_core::chess::engine::{Level, Search};
use tests::contest::{
    Failure, Parlour, Player, Referee, Tally, UciEngine, opening, read_data, stockfish,
};
use tests::searchers::Pico2;

/// Each line of openings.txt is played with both colours.
#[derive(Parser)]
struct Arguments {
    #[arg(default_value_t = 3_000)]
    their_nodes: u64,
    #[arg(default_value_t = 400)]
    games: u64,
    #[arg(default_value_t = Level::HARD.nodes())]
    our_nodes: u64,
    /// Search as a Pico 2 does at full strength. The nodes are those of both its cores.
    #[arg(long)]
    pico2: bool,
}

fn main() -> Result<(), Failure> {
    let Arguments { their_nodes, games, our_nodes, pico2 } = Arguments::parse();
    let openings = read_data("openings.txt")?;
    let search = |game: &Game| Search::new(game).nodes(our_nodes);
    let ours: &mut dyn Player = if pico2 {
        &mut Parlour::<_, Pico2>::on(|game: &Game| search(game).threads(None))
    } else {
        &mut Parlour::new(|game: &Game| search(game).pico())
    };
    let mut theirs = UciEngine::start(&[&stockfish()], their_nodes)?;
    let mut tally = Tally::default();
    for (pair, moves) in (1..=games / 2).zip(openings.lines()) {
        Referee::Brisk.play_pair(&opening(moves)?, ours, &mut theirs, &mut tally)?;
        if pair % 10 == 0 {
            eprintln!("{} of {games} games: {tally}", 2 * pair);
        }
    }
    println!("Parlour at {our_nodes} nodes against {} at {their_nodes}: {tally}", theirs.name);
    Ok(())
}
