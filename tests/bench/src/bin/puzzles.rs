//! Measures the tactics classifier against Lichess's themes, and puzzles against Stockfish.
//!
//! `puzzles themes` gives precision and recall. `puzzles ours [N]` and `puzzles lichess [N]` have
//! N evenly spaced puzzles of that set judged, or all of them.

use parlour_core::chess::puzzle::{self, Puzzle};
use parlour_core::chess::tactics::{Theme, Themes};
use parlour_core::chess::{Move, Position};
use tests::contest::{Failure, Outsider, stockfish};
use tests::puzzles::lichess;

const NODES: u64 = 300_000;
/// The points of win chance by which a solution's move must beat every other: a mistake, in a review.
const MARGIN: f64 = 10.0;

fn main() -> Result<(), Failure> {
    let sample = std::env::args().nth(2).map_or(Ok(usize::MAX), |text| text.parse())?;
    match std::env::args().nth(1).as_deref() {
        Some("themes") => themes(),
        Some("ours") => judge(&puzzle::built_in().collect::<Vec<_>>(), sample),
        Some("lichess") => {
            judge(&lichess()?.into_iter().map(|it| it.0).collect::<Vec<_>>(), sample)
        }
        _ => Err("usage: puzzles themes | ours [N] | lichess [N]".into()),
    }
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
    let mut judge = Outsider::start(&[&stockfish()], NODES)?;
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
fn flaw(judge: &mut Outsider, puzzle: &Puzzle) -> Result<Option<String>, Failure> {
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
    judge: &mut Outsider,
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
