//! Plays each chess level against the one below it, and level 1 against a random mover.

use clap::Parser;
use parlour_core::chess::engine::{Level, Search};
use parlour_core::chess::{Game, Move, Position, Rules};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tests::contest::{Failure, Parlour, Player, Referee, Tally};

struct Random(Xoshiro256PlusPlus);

impl Player for Random {
    fn choose(&mut self, game: &Game) -> Result<(Move, i32), Failure> {
        let moves: Vec<_> = game.position().legal_moves().collect();
        Ok((moves[self.0.next_u32() as usize % moves.len()], 0))
    }
}

/// Level 0 is the random mover.
fn player(level: u8, seed: u64) -> Box<dyn Player> {
    match Level::new(level) {
        Some(level) => {
            Box::new(Parlour::new(move |game: &Game| Search::new(game).level(level, seed)))
        }
        None => Box::new(Random(Xoshiro256PlusPlus::seed_from_u64(seed))),
    }
}

/// Games begin at the start, and differ only by their seeds. It fails if a rung scores under 65%.
#[derive(Parser)]
struct Arguments {
    /// The games of each rung.
    #[arg(default_value_t = 100)]
    games: u64,
    #[arg(value_parser = ["simple"])]
    rules: Option<String>,
}

fn main() -> Result<(), Failure> {
    let Arguments { games, rules } = Arguments::parse();
    let rules = rules.map_or(Rules::Fide, |_| Rules::Simple);
    let start = Game::new(Position::new(rules));
    let mut holds = true;
    for level in 1..=Level::HARD.get() {
        let mut tally = Tally::default();
        for pair in 0..games / 2 {
            let (mut upper, mut lower) = (player(level, 2 * pair), player(level - 1, 2 * pair + 1));
            Referee::Patient.play_pair(&start, &mut *upper, &mut *lower, &mut tally)?;
        }
        let below = if level == 1 { "random".to_owned() } else { format!("level {}", level - 1) };
        println!("level {level} against {below:7}  {tally}");
        holds &= tally.score() >= 0.65;
    }
    if holds { Ok(()) } else { Err("a level scored under 65% against the one below".into()) }
}
