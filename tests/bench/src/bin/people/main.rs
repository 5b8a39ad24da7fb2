//! Measures the opponent that plays like people.

mod endings;

use clap::Parser;
use parlour_core::chess::engine::{
    Engine, Entry, Level, PICO_TABLE_ENTRIES, Report, Search, Signal,
};
use parlour_core::chess::human::tuning::Temperament;
use parlour_core::chess::human::{Gesture, Human, Rating, level_rating};
use parlour_core::chess::{Game, Move, Position, Rules};
use tests::contest::{Failure, Parlour, Player, Referee, Tally};
use tests::judge::{Judge, win_chance};
use tests::people::{Pace, Record};

/// People count as of a rating when they are this near it.
const NEAR: u16 = 100;
const FIRST_PLY: usize = 11;
const RATINGS: [&str; 3] = ["1100", "1500", "1900"];

#[derive(Parser)]
enum Arguments {
    /// Compares its moves with people's in held-out games.
    Moves {
        #[arg(default_value_t = 2500)]
        positions: usize,
        #[arg(default_values = RATINGS)]
        ratings: Vec<String>,
    },
    /// Does so for other temperaments, each NODES,CAUTION,FOCUS, in the fitted games.
    Try { positions: usize, rating: u16, trials: Vec<String> },
    /// Plays ratings against each other.
    Ladder {
        #[arg(default_value_t = 100)]
        games: u64,
    },
    /// Compares how its games end with how people's do, and counts its moves against a lone king.
    Endings {
        #[arg(default_value_t = 100)]
        games: u64,
    },
    /// Plays ratings against the levels.
    Levels {
        #[arg(default_value_t = 100)]
        games: u64,
    },
}

fn main() -> Result<(), Failure> {
    match Arguments::parse() {
        Arguments::Moves { positions, ratings } => moves(positions, &ratings),
        Arguments::Try { positions, rating, trials } => {
            let trials = trials.iter().map(|text| temperament(text, rating));
            compare(rating, positions, false, &trials.collect::<Result<Vec<_>, _>>()?)
        }
        Arguments::Ladder { games } => ladder(games),
        Arguments::Endings { games } => endings::compare(games),
        Arguments::Levels { games } => levels(games),
    }
}

fn temperament(text: &str, rating: u16) -> Result<Temperament, Failure> {
    match text.split(',').map(str::parse).collect::<Result<Vec<_>, _>>()?[..] {
        [nodes, caution, focus] => {
            Ok(Temperament { nodes, caution, focus, ..Temperament::of(Rating::nearest(rating)) })
        }
        _ => Err("a temperament is NODES,CAUTION,FOCUS".into()),
    }
}

struct Imitator {
    rating: Rating,
    temperament: Temperament,
    seed: u64,
    engine: Box<Engine>,
    table: Vec<Entry>,
}

impl Imitator {
    fn new(rating: u16, seed: u64) -> Self {
        let (rating, table) = (Rating::nearest(rating), vec![Entry::EMPTY; PICO_TABLE_ENTRIES]);
        Self { rating, temperament: Temperament::of(rating), seed, engine: Box::default(), table }
    }

    fn think(&mut self, game: &Game) -> (Report, Option<Gesture>) {
        let human = Human::new(self.rating, self.seed).temperament(self.temperament);
        let choice = human.after(game.moves()).search(
            &mut self.engine.with_table(&mut self.table),
            &Search::new(game),
            &mut |_| Signal::Continue { elapsed_ms: 0 },
        );
        let gesture = human.gesture(game.position(), &choice.report);
        (choice.report, gesture)
    }
}

impl Player for Imitator {
    fn choose(&mut self, game: &Game) -> Result<(Move, i32), Failure> {
        Ok((self.think(game).0.best().ok_or("no move")?, 0))
    }
}

fn moves(count: usize, ratings: &[String]) -> Result<(), Failure> {
    ratings.iter().try_for_each(|rating| {
        let rating = rating.parse()?;
        compare(rating, count, true, &[Temperament::of(Rating::nearest(rating))])
    })
}

/// Puts each of `trials` in `count` positions that people of `rating` were in, evenly spread.
fn compare(
    rating: u16,
    count: usize,
    held_out: bool,
    trials: &[Temperament],
) -> Result<(), Failure> {
    let mut records = Record::all()?;
    records.retain(|record| record.pace == Pace::Slow && record.is_held_out() == held_out);
    let turns = records.iter().flat_map(|it| (FIRST_PLY - 1..it.moves.len()).map(move |n| (it, n)));
    let turns: Vec<_> =
        turns.filter(|(it, ply)| it.ratings[ply % 2].abs_diff(rating) <= NEAR).collect();
    let count = count.min(turns.len());

    let (mut judge, mut imitator) = (Judge::start("depth 8", 1)?, Imitator::new(rating, 1));
    let (mut people_lost, mut totals) = (0.0, vec![(0.0, 0.0); trials.len()]);
    for (record, ply) in (0..count).map(|index| turns[index * turns.len() / count]) {
        let mut game = Game::new(Position::new(Rules::Fide));
        record.moves[..ply].iter().try_for_each(|&mv| game.replay(mv))?;
        let (before, played) = (win_chance(judge.score(game.moves())?), record.moves[ply]);
        let mut chances = vec![(played, judge.chance_after(&game, played)?)];
        people_lost += (before - chances[0].1).max(0.0);
        for (&trial, (matched, lost)) in trials.iter().zip(&mut totals) {
            imitator.temperament = trial;
            let (mv, _) = imitator.choose(&game)?;
            let known = chances.iter().find(|(other, _)| *other == mv).map(|&(_, after)| after);
            let after = known.map_or_else(|| judge.chance_after(&game, mv), Ok)?;
            chances.push((mv, after));
            *matched += f64::from(mv == played);
            *lost += (before - after).max(0.0);
        }
    }
    let count = count as f64;
    for (Temperament { nodes, caution, focus, .. }, (matched, lost)) in trials.iter().zip(totals) {
        let (share, ratio) = (matched / count, lost / people_lost);
        let error = 196.0 * (share * (1.0 - share) / count).sqrt();
        print!("{rating} ({nodes},{caution},{focus}), {count} moves: ");
        print!("{:.1}% ± {error:.1} matched, ", 100.0 * share);
        println!("loses {:.2} to people's {:.2}: {ratio:.2}", lost / count, people_lost / count);
    }
    Ok(())
}

/// Plays games from the usual start, between players made from a seed.
fn contest<A: Player, B: Player>(
    games: u64,
    players: impl Fn(u64) -> (A, B),
) -> Result<Tally, Failure> {
    let (start, mut tally) = (Game::new(Position::new(Rules::Fide)), Tally::default());
    for (mut first, mut second) in (0..games / 2).map(players) {
        Referee::Patient.play_pair(&start, &mut first, &mut second, &mut tally)?;
    }
    Ok(tally)
}

fn ladder(games: u64) -> Result<(), Failure> {
    for &[low, high] in [400, 600, 800, 1100, 1500, 1900, 2200].array_windows() {
        let tally = contest(games, |seed| (Imitator::new(high, seed), Imitator::new(low, !seed)))?;
        println!("{high} against {low}: {tally}");
    }
    Ok(())
}

fn levels(games: u64) -> Result<(), Failure> {
    for level in (1..=7).filter_map(Level::new) {
        let rating = Rating::nearest(level_rating(level));
        let tally = contest(games, |seed| {
            let engine = Parlour::new(move |game: &Game| Search::new(game).level(level, seed));
            (engine, Imitator::new(rating.get(), !seed))
        })?;
        println!("level {level} against {rating}: {tally}");
    }
    Ok(())
}
