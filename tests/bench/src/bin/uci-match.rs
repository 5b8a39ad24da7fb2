//! Plays any two UCI engines against each other, and says what processor time each took.

use clap::Parser;
use tests::contest::{Failure, Referee, Tally, UciEngine, opening, read_data};
use wait4::Wait4;

/// Each line of openings.txt is played with both colours.
#[derive(Parser)]
struct Arguments {
    games: usize,
    /// Such as 'movetime 50'.
    first_limit: String,
    /// A command, such as 'parlour uci Threads=2': a word with = sets an option.
    first: String,
    second_limit: String,
    second: String,
}

fn main() -> Result<(), Failure> {
    let Arguments { games, first_limit, first, second_limit, second } = Arguments::parse();
    let mut ours = UciEngine::with_options(&first, &first_limit)?;
    let mut theirs = UciEngine::with_options(&second, &second_limit)?;
    let mut tally = Tally::default();
    for (pair, moves) in (1..=games / 2).zip(read_data("openings.txt")?.lines()) {
        Referee::Brisk.play_pair(&opening(moves)?, &mut ours, &mut theirs, &mut tally)?;
        if pair % 10 == 0 {
            eprintln!("{} of {games} games: {tally}", 2 * pair);
        }
    }
    for (command, mut engine) in [(first, ours), (second, theirs)] {
        let usage = engine.quit().ok_or("an engine ended early")?.wait4()?.rusage;
        let time = (usage.utime + usage.stime) / engine.moves.max(1);
        println!("{command}, go {}: {time:.1?} of processor time a move", engine.limit);
    }
    println!("{tally}");
    Ok(())
}
