//! Tunes the search's margins by SPSA: two sets that differ in every margin play a pair of games, and
//! all the margins move a little towards the winner's.

use std::array;

use ::tests::contest::{Failure, Parlour, Referee, Tally, read_data, tuning_openings};
use clap::Parser;
use parlour_core::chess::Game;
use parlour_core::chess::engine::{Margins, Search};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const COUNT: usize = Margins::ALL.len();
/// The share of its step by which a margin moves, for each game that is won.
const RATE: f64 = 0.005;
const PAIRS_BETWEEN_REPORTS: usize = 250;

/// It plays the Pico's search, and prints lines for `search/margins.rs` as it goes. Put what it finds
/// to `selfplay-match` before keeping it. PARLOUR_DATA names the folder with openings.txt.
#[derive(Parser)]
struct Arguments {
    pairs: usize,
    nodes: u64,
    seed: u64,
}

fn main() -> Result<(), Failure> {
    let Arguments { pairs, nodes, seed } = Arguments::parse();
    let (book, mut rng) = (read_data("openings.txt")?, Xoshiro256PlusPlus::seed_from_u64(seed));
    let openings = tuning_openings(&book).collect::<Result<Vec<_>, _>>()?;
    let mut values = Margins::USUAL.0.map(f64::from);
    for (pair, opening) in (1..=pairs).zip(openings.iter().cycle()) {
        let steps: [f64; COUNT] = array::from_fn(|i| {
            f64::from(Margins::ALL[i].1) * if rng.next_u32() & 1 == 0 { 1.0 } else { -1.0 }
        });
        let [mut ahead, mut behind] = [1.0, -1.0].map(|way| {
            let tried = array::from_fn(|i| (values[i] + way * steps[i]).round() as i32);
            let margins = Margins(Box::leak(Box::new(tried)));
            Parlour::new(move |game: &Game| Search::new(game).pico().nodes(nodes).margins(margins))
        });
        let mut tally = Tally::default();
        Referee::Hasty.play_pair(opening, &mut ahead, &mut behind, &mut tally)?;
        let wins = 4.0 * (tally.score() - 0.5);
        values.iter_mut().zip(steps).for_each(|(value, step)| *value += RATE * wins * step);
        if pair.is_multiple_of(PAIRS_BETWEEN_REPORTS) || pair == pairs {
            println!("// After {pair} pairs");
            for ((name, step), value) in Margins::ALL.iter().zip(values) {
                println!("{name} = {value:.0}, {step};");
            }
        }
    }
    Ok(())
}
