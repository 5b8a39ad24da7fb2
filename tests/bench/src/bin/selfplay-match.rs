//! Plays two builds of the engine against each other, to put a change to the test.

use clap::Parser;
use tests::contest::{Failure, Referee, Tally, UciEngine, read_data, tuning_openings};

/// Both search as the firmware does, unless a command ends in Pico=false. A build that is faster
/// gets more nodes in proportion. The match stops early once a sequential test has decided it.
#[derive(Parser)]
struct Arguments {
    games: usize,
    first_nodes: String,
    /// A command, such as 'old/parlour uci'.
    first: String,
    second_nodes: String,
    second: String,
}

fn main() -> Result<(), Failure> {
    let Arguments { games, first_nodes, first, second_nodes, second } = Arguments::parse();
    let (mut ours, mut theirs) = (start(&first, &first_nodes)?, start(&second, &second_nodes)?);
    let book = read_data("openings.txt")?;
    let mut tally = Tally::default();
    for (pair, opening) in (1..=games / 2).zip(tuning_openings(&book)) {
        Referee::Brisk.play_pair(&opening?, &mut ours, &mut theirs, &mut tally)?;
        if let Some(is_stronger) = tally.verdict() {
            println!(
                "The sequential test {} the first.",
                if is_stronger { "accepts" } else { "rejects" }
            );
            break;
        } else if pair % 50 == 0 {
            eprintln!("{} of {games} games: {tally}", 2 * pair);
        }
    }
    println!("{first} at {first_nodes} nodes against {second} at {second_nodes}: {tally}");
    Ok(())
}

fn start(command: &str, nodes: &str) -> Result<UciEngine, Failure> {
    UciEngine::with_options(
        &format!("Pico=true {command}"),
        &format!("nodes {}", nodes.parse::<u64>()?),
    )
}
