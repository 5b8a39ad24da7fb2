//! Measures the tactics classifier against Lichess's themes, and puzzles against Stockfish.

use clap::Parser;
use parlour_core::chess::puzzle::{self, Puzzle};
use parlour_core::chess::tactics::{Theme, Themes};
use parlour_core::chess::{Move, Position};
use tests::contest::{Failure, UciEngine, stockfish};
use tests::puzzles::lichess;

const NODES: u64 = 300_000;
/// The points of win chance by which a solution's move must beat every other: a mistake, in a review.
const MARGIN: f64 = 10.0;

#[derive(Parser)]
enum Arguments {
    /// Gives the precision and recall of the themes.
    Themes,
    /// Has so many evenly spaced built-in puzzles judged, or all of them.
    Ours { sample: Option<usize> },
    /// The same for Lichess's.
    Lichess { sample: Option<usize> },
}

fn main() -> Result<(), Failure> {
    let (puzzles, sample): (Vec<_>, _) = match Arguments::parse() {
        Arguments::Themes => return themes(),
        Arguments::Ours { sample } => (puzzle::built_in().collect(), sample),
        Arguments::Lichess { sample } => (lichess()?.into_iter().map(|it| it.0).collect(), sample),
    };
    judge(&puzzles, sample.unwrap_or(usize::MAX))
}

fn themes() -> Result<(), Failure> {
    let rows = lichess()?;
    println!("| Theme | Lichess's rows | Precision | Recall | In the built-in set |");
    for &theme in Theme::ALL {
        let count = |fits: fn(bool, bool) -> bool| {
            let fits =
                |it: &&(Puzzle, Themes)| fits(it.0.themes().contains(theme), it.1.contains(theme));
            rows.iter().filter(fits).count() as f64
        };
        let (ours, theirs, both) = (count(|a, _| a), count(|_, b| b), count(|a, b| a && b));
        let (precision, recall) = (100.0 * both / ours, 100.0 * both / theirs);
        let built_in = puzzle::built_in().filter(|it| it.themes().contains(theme)).count();
        println!("| `{}` | {theirs} | {precision:.1}% | {recall:.1}% | {built_in} |", theme.key());
    }
    Ok(())
}

fn judge(set: &[Puzzle], sample: usize) -> Result<(), Failure> {
    let mut judge = UciEngine::start(&[&stockfish()], NODES)?;
    judge.set("MultiPV", "2")?;
    let (sample, mut held) = (sample.min(set.len()), 0);
    for puzzle in (0..sample).map(|index| &set[index * set.len() / sample]) {
        match flaw(&mut judge, puzzle)? {
            Some(flaw) => println!("{}: {flaw}", puzzle.id()),
            None => held += 1,
        }
    }
    println!("{held} of {sample} hold under {} at {NODES} nodes", judge.name);
    Ok(())
}

/// The first of the solver's moves that is neither mate nor clearly the best.
fn flaw(judge: &mut UciEngine, puzzle: &Puzzle) -> Result<Option<String>, Failure> {
    judge.ask("ucinewgame\nisready", "readyok")?;
    let mut position = puzzle.position();
    for &mv in puzzle.solution() {
        let before = position;
        position.play(mv)?;
        let mates = position.in_check() && position.legal_moves().next().is_none();
        if before.turn() == puzzle.position().turn() && !mates {
            let [best, second] = best_two(judge, &before)?;
            let (best, chance) = best.ok_or("the judge gave no line")?;
            if best != mv || second.is_some_and(|second| second.1 > chance - MARGIN) {
                return Ok(Some(format!("{mv}, but {best} {chance:.0}% and {second:.0?}")));
            }
        }
    }
    Ok(None)
}

/// Each move with its win chance.
fn best_two(
    judge: &mut UciEngine,
    position: &Position,
) -> Result<[Option<(Move, f64)>; 2], Failure> {
    let reply =
        judge.ask(&format!("position fen {}\ngo nodes {NODES}", position.fen()), "bestmove")?;
    Ok([" multipv 1 ", " multipv 2 "].map(|rank| {
        let line = reply.iter().rfind(|line| line.contains(rank))?;
        let after = |word| line.split_once(word)?.1.split(' ').next();
        let mate = after(" mate ").map(|moves| if moves.starts_with('-') { -1e4 } else { 1e4 });
        let score: f64 = mate.or_else(|| after(" cp ")?.parse().ok())?;
        Some((after(" pv ")?.parse().ok()?, 100.0 / (1.0 + (-0.003_682_08 * score).exp())))
    }))
}
