//! Scores the engine, searching as the firmware does, on the tactics of Win At Chess.

use clap::Parser;
use parlour_core::chess::engine::{Level, Search};
use parlour_core::chess::{Game, Position, Rules};
use tests::contest::{Failure, Parlour, Player, read_data};

#[derive(Parser)]
struct Arguments {
    #[arg(default_value_t = Level::HARD.nodes())]
    nodes: u64,
}

fn main() -> Result<(), Failure> {
    let Arguments { nodes } = Arguments::parse();
    let problems = read_data("wac.epd")?;
    let mut engine = Parlour::new(|game: &Game| Search::new(game).pico().nodes(nodes));
    let mut missed = Vec::new();
    for (number, line) in (1..).zip(problems.lines()) {
        let (fen, rest) =
            line.split_once(" bm ").ok_or(format!("line {number} has no best move"))?;
        let fen: Vec<_> = fen.split_whitespace().take(4).collect();
        let position = Position::from_fen(&fen.join(" "), Rules::Fide)?;
        let solutions = rest.split(';').next().unwrap_or_default().split_whitespace();
        let solutions: Vec<_> =
            solutions.map(|san| position.read_move(san)).collect::<Result<_, _>>()?;
        if !solutions.contains(&engine.choose(&Game::new(position))?.0) {
            missed.push(number);
        }
    }
    let total = problems.lines().count();
    println!("{} of {total} solved at {nodes} nodes; missed {missed:?}", total - missed.len());
    Ok(())
}
