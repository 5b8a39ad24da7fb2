//! Plays two builds of the engine against each other, to put a change to the test.

use clap::Parser;
use tests::contest::{Failure, MEASURED_OPENINGS, Referee, Tally, UciEngine, opening, read_data};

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
    // Once the openings run out they are used again, each time a ply shorter.
    let openings = (0..12).flat_map(|cut| {
        book.lines()
            .skip(MEASURED_OPENINGS)
            .map(move |line| line.rsplitn(cut + 1, ' ').last().unwrap_or_default())
    });
    let mut tally = Tally::default();
    for (pair, moves) in (1..=games / 2).zip(openings) {
        Referee::Brisk.play_pair(&opening(moves)?, &mut ours, &mut theirs, &mut tally)?;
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
