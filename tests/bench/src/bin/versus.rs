//! Plays the engine, searching as the firmware does, against Stockfish.
//!
//! `versus [THEIR_NODES [GAMES [OUR_NODES]]]` defaults to 3,000 nodes, 400 games and level 8's
//! budget. Each line of `openings.txt` is played with both colours.

use parlour_core::chess::Game;
use parlour_core::chess::engine::{Level, Search};
use tests::contest::{Failure, Outsider, Parlour, Referee, Tally, opening, read_data, stockfish};

fn main() -> Result<(), Failure> {
    let number =
        |index, default| std::env::args().nth(index).map_or(Ok(default), |text| text.parse());
    let (their_nodes, games, our_nodes) =
        (number(1, 3_000)?, number(2, 400)?, number(3, Level::HARD.nodes())?);
    let openings = read_data("openings.txt")?;
    let mut ours = Parlour::new(|game: &Game| Search::new(game).pico().nodes(our_nodes));
    let mut theirs = Outsider::start(&[&stockfish()], their_nodes)?;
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
