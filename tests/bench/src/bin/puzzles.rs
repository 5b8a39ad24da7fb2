//! Measures the tactics classifier against Lichess's themes, and puzzles against Stockfish.

use clap::Parser;
use parlour_core::chess::puzzle::{self, Puzzle};
use parlour_core::chess::tactics::{Theme, Themes};
use tests::contest::Failure;
use tests::puzzles::{Judge, NODES, lichess};

/// The points of win chance by which a solution's move must beat every other: a mistake, in a review.
const MARGIN: f64 = 10.0;

#[derive(Parser)]
enum Arguments {
    /// Gives the precision and recall of the themes.
    Themes,
    /// Has so many evenly spaced built-in puzzles judged, or all of them.
    Ours {
        sample: Option<usize>,
        /// Only those of this rating or more.
        #[arg(long, default_value_t = 0)]
        rating: u16,
    },
    /// The same for Lichess's.
    Lichess { sample: Option<usize> },
}

fn main() -> Result<(), Failure> {
    let (puzzles, sample): (Vec<_>, _) = match Arguments::parse() {
        Arguments::Themes => return themes(),
        Arguments::Ours { sample, rating } => {
            (puzzle::built_in().filter(|it| it.rating() >= Some(rating)).collect(), sample)
        }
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
    let mut judge = Judge::start()?;
    let (sample, mut held) = (sample.min(set.len()), 0);
    for puzzle in (0..sample).map(|index| &set[index * set.len() / sample]) {
        match judge.flaw(puzzle, MARGIN)? {
            Some(flaw) => println!("{}: {flaw}", puzzle.id()),
            None => held += 1,
        }
    }
    println!("{held} of {sample} hold under {} at {NODES} nodes", judge.name());
    Ok(())
}
