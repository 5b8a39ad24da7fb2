//! Plays any two UCI engines against each other, and says what processor time each took.
//!
//! `uci-match GAMES LIMIT COMMAND LIMIT COMMAND`, where a limit is such as `'movetime 50'`, and a
//! command such as `'parlour uci Threads=2'`: a word with `=` sets an option. Each line of
//! `openings.txt` is played with both colours.

use tests::contest::{Failure, Outsider, Referee, Tally, opening, read_data};
use wait4::Wait4;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [games, first_limit, first, second_limit, second] = &arguments[..] else {
        return Err("usage: uci-match GAMES LIMIT COMMAND LIMIT COMMAND".into());
    };
    let games: usize = games.parse()?;
    let mut ours = Outsider::with_options(first, first_limit)?;
    let mut theirs = Outsider::with_options(second, second_limit)?;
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
