//! Times the library's calls, each on some of Lichess's games and on ten times as many.

use std::fmt::Write;
use std::hint::black_box;
use std::time::Instant;

use parlour_core::battleship::{Fleet, Rules, Skill, Target, aim};
use parlour_core::chess::opening::Opening;
use parlour_core::chess::{Game, Move, Position, engine, pgn};
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro128PlusPlus;
use tests::contest::{Failure, opening, read_data};

const GAMES: usize = 500;
const SHIPS: &str = "0,0-3,0 5,0-7,0 0,2-2,2 4,2-5,2 7,2-8,2 0,4-1,4 3,4 5,4 7,4 9,4";

/// The same games in each form that a call takes.
#[derive(Default)]
struct Input {
    games: Vec<Vec<Move>>,
    pgn: String,
    /// Each move with the position before it, and both as text.
    plies: Vec<(Position, Move, String, String)>,
}

impl Input {
    fn new(count: usize) -> Result<Self, Failure> {
        let mut input = Self::default();
        for row in read_data("lichess/games.tsv")?.lines().rev().take(count) {
            // A few go on after a draw by the rules.
            let Ok(game) = opening(row.rsplit('\t').next().unwrap_or_default()) else { continue };
            let mut position = Position::default();
            for &mv in game.moves() {
                let san = position.san(mv).to_string();
                write!(input.pgn, "{san} ")?;
                input.plies.push((position, mv, position.fen().to_string(), san));
                position.play(mv)?;
            }
            input.pgn += "*\n\n";
            input.games.push(game.moves().into());
        }
        Ok(input)
    }
}

/// A call's name, what it is made for each of, and the job, which returns how many there were.
type Job = (&'static str, &'static str, fn(&Input) -> usize);

const JOBS: &[Job] = &[
    ("pgn::games", "game", |it| pgn::games(&it.pgn).flatten().count()),
    ("Game::play", "ply", |it| {
        let played = |moves: &Vec<Move>| {
            let mut game = Game::default();
            moves.iter().flat_map(|&mv| game.play(mv)).count()
        };
        it.games.iter().map(played).sum()
    }),
    ("Game::undo", "ply", |it| {
        let undone = |moves: &Vec<Move>| {
            let mut game = Game::default();
            moves.iter().for_each(|&mv| _ = game.play(mv));
            std::iter::from_fn(|| game.undo()).count()
        };
        it.games.iter().map(undone).sum()
    }),
    ("legal_moves", "ply", |it| each(it, |(at, ..)| at.legal_moves().collect::<Vec<_>>())),
    ("read_move", "ply", |it| each(it, |(at, _, _, san)| at.read_move(san))),
    ("san", "ply", |it| each(it, |(at, mv, ..)| at.san(*mv).to_string())),
    ("parse a FEN", "ply", |it| each(it, |(_, _, fen, _)| fen.parse::<Position>())),
    ("fen", "ply", |it| each(it, |(at, ..)| at.fen().to_string())),
    ("Opening::reached", "game", |it| {
        let named = |moves: &Vec<Move>| Opening::reached(&Position::default(), moves.clone());
        it.games.iter().map(named).map(black_box).count()
    }),
    ("best_move, 10,000 nodes", "call", |it| {
        let best = |ply: &(Position, _, _, _)| engine::best_move(&Game::new(ply.0), 10_000);
        it.plies.iter().step_by(2_000).filter_map(best).count()
    }),
    ("aim, as hard", "shot", |it| (0..it.games.len() / 250).filter_map(sink).sum()),
];

fn each<R>(input: &Input, call: impl Fn(&(Position, Move, String, String)) -> R) -> usize {
    input.plies.iter().map(call).map(black_box).count()
}

/// The shots that it takes.
fn sink(seed: usize) -> Option<usize> {
    let mut target = Target::new(Fleet::read(Rules::Classic, SHIPS).ok()?);
    let (mut rng, mut shots) = (Xoshiro128PlusPlus::seed_from_u64(seed as u64), 0);
    while !target.is_sunk() {
        target.shoot(aim(&target.chart(), Skill::Hard, &mut rng)?).ok()?;
        shots += 1;
    }
    Some(shots)
}

fn main() -> Result<(), Failure> {
    let inputs = [Input::new(GAMES)?, Input::new(10 * GAMES)?];
    println!("{:<26}{:>12}{:>12}", "The library", "µs each", "× 10");
    for (name, unit, job) in JOBS {
        let [small, large] = inputs.each_ref().map(|input| {
            let began = Instant::now();
            let count = job(input);
            1e6 * began.elapsed().as_secs_f64() / count as f64
        });
        println!("{name:<26}{small:>12.2}{large:>12.2}  {unit}");
    }
    Ok(())
}
