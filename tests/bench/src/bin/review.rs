//! Measures `parlour review` against Stockfish, and fits the scale of its scores.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use clap::Parser;
use parlour_core::chess::Color;
use parlour_core::chess::engine::Score;
use parlour_core::chess::pgn::TreeLoader;
use parlour_core::chess::review::tuning::{KNOTS, along};
use parlour_core::chess::review::{Verdict, moments};
use parlour_core::chess::tree::Tree;
use tempfile::NamedTempFile;
use tests::contest::Failure;
use tests::judge::{Judge, read_score, win_chance};
use tests::people::Record;
use wait4::Wait4;

const FITTED_POSITIONS: usize = 2000;

/// Measures `parlour review` against Stockfish.
#[derive(Parser)]
enum Task {
    /// Prints Stockfish's scores for so many held-out amateur games.
    Judge { games: usize },
    /// Compares a review with a file that `judge` has printed.
    Agree {
        file: PathBuf,
        /// A binary that is built, in place of this checkout's.
        parlour: Option<PathBuf>,
        /// For `parlour review`.
        #[arg(allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Rewrites core/src/chess/study/review/scale.txt from other games.
    Fit { parlour: Option<PathBuf> },
}

fn main() -> Result<(), Failure> {
    let or_ours = |path: Option<PathBuf>| path.unwrap_or_else(|| tests::binary::path().into());
    match Task::parse() {
        Task::Judge { games } => judge(games),
        Task::Agree { file, parlour, options } => agree(&file, &or_ours(parlour), &options),
        Task::Fit { parlour } => fit(&or_ours(parlour)),
    }
}

/// Prints each game's number, and the score of each of its positions.
fn judge(games: usize) -> Result<(), Failure> {
    let mut judge = Judge::start("nodes 150000", 16)?;
    for record in Record::amateur(true)?.take(games) {
        judge.forget()?;
        let scores =
            (0..=record.moves.len()).map(|ply| match judge.score(&record.moves[..ply])? {
                Score::Centipawns(lead) => Ok(format!("cp {lead}")),
                Score::Mate(moves) => Ok(format!("mate {moves}")),
            });
        println!("{}\t{}", record.number, scores.collect::<Result<Vec<_>, Failure>>()?.join(","));
    }
    Ok(())
}

fn agree(file: &Path, parlour: &Path, options: &[String]) -> Result<(), Failure> {
    let (records, mut pgn, mut drops) = (Record::all()?, String::new(), Vec::new());
    for row in fs::read_to_string(file)?.lines() {
        let (number, scores) = row.split_once('\t').ok_or("a row has no scores")?;
        pgn += &records[number.parse::<usize>()?].pgn()?;
        let chances = scores.split(',').filter_map(|it| it.split_once(' '));
        let chances = chances.map(|(kind, number)| read_score(kind, number).map(win_chance));
        let chances = chances.collect::<Result<Vec<_>, _>>()?;
        drops.extend(chances.windows(2).map(|pair| pair[0] - (100.0 - pair[1])));
    }
    let (verdicts, seconds) = review(&pgn, parlour, options)?;
    if verdicts.len() != drops.len() {
        return Err("the review lacks some moves".into());
    }
    let moves = || drops.iter().zip(&verdicts);
    let theirs = moves().filter(|(drop, _)| **drop >= 15.0);
    print_share(
        "of Stockfish's blunders get ? or ??",
        theirs.map(|it| *it.1 >= Some(Verdict::Mistake)),
    );
    let ours = moves().filter(|(_, verdict)| **verdict == Some(Verdict::Blunder));
    print_share("of our ?? are a mistake or worse", ours.map(|it| *it.0 >= 10.0));
    println!(
        "{} plies, {:.1} s of CPU for each 80",
        drops.len(),
        80.0 * seconds / drops.len() as f64
    );
    Ok(())
}

/// The verdict on every move by its drop alone, as Stockfish's is, and the CPU seconds taken.
fn review(
    pgn: &str,
    parlour: &Path,
    options: &[String],
) -> Result<(Vec<Option<Verdict>>, f64), Failure> {
    let file = NamedTempFile::new()?;
    fs::write(&file, pgn)?;
    let mut command = std::process::Command::new(parlour);
    let mut child =
        command.arg("review").arg(file.path()).args(options).stdout(Stdio::piped()).spawn()?;
    let mut output = Vec::new();
    child.stdout.take().ok_or("no pipe")?.read_to_end(&mut output)?;
    let usage = child.wait4()?.rusage;

    let (mut loader, mut tree, mut verdicts) =
        (TreeLoader::nth(1), Tree::reopen(vec![0; 1 << 16]), Vec::new());
    let mut text = &output[..];
    while loader.read(&mut text, &mut tree).transpose()?.is_some() {
        let moves = moments(tree.view()).zip(moments(tree.view()).skip(1));
        verdicts.extend(moves.map(|(last, it)| match it.mover {
            Color::White => Verdict::of(last.chance, it.chance),
            Color::Black => Verdict::of(!last.chance, !it.chance),
        }));
    }
    Ok((verdicts, (usage.utime + usage.stime).as_secs_f64()))
}

fn print_share(what: &str, cases: impl Iterator<Item = bool>) {
    let (hits, count) =
        cases.fold((0, 0), |(hits, count), is_hit| (hits + u32::from(is_hit), count + 1));
    println!("{:.1}% ({hits} of {count}) {what}", 100.0 * f64::from(hits) / f64::from(count));
}

/// Finds the rising curve that brings our win chances nearest to Stockfish's, by least squares.
fn fit(parlour: &Path) -> Result<(), Failure> {
    let mut ours = Judge::of(&[&parlour.to_string_lossy(), "uci"], "nodes 30000", 1)?;
    let (mut theirs, mut pairs) = (Judge::start("nodes 30000", 1)?, Vec::new());
    for record in Record::amateur(false)?.take(FITTED_POSITIONS) {
        let moves = &record.moves[..record.number * 7919 % record.moves.len()];
        if let Score::Centipawns(lead) = ours.score(moves)? {
            pairs.push((lead, win_chance(theirs.score(moves)?)));
        }
    }
    let error = |worths: &_| {
        let miss = |&(lead, chance)| win_chance(Score::Centipawns(along(worths, lead))) - chance;
        (pairs.iter().map(miss).map(|it: f64| it * it).sum::<f64>() / pairs.len() as f64).sqrt()
    };
    let mut worths = KNOTS;
    for step in [32, 8, 2, 1] {
        while let Some(better) = neighbours(worths, step).find(|it| error(it) < error(&worths)) {
            worths = better;
        }
    }
    println!(
        "{worths:?}: off by {:.2} points, and unscaled by {:.2}",
        error(&worths),
        error(&KNOTS)
    );
    Ok(fs::write(
        tests::workspace().join("core/src/chess/study/review/scale.txt"),
        format!("{worths:?}\n"),
    )?)
}

/// The curves that have one knot moved by `step`, and still rise.
fn neighbours(worths: [i32; KNOTS.len()], step: i32) -> impl Iterator<Item = [i32; KNOTS.len()]> {
    let moved = (1..KNOTS.len()).flat_map(move |knot| {
        [step, -step].map(|change| {
            std::array::from_fn(|at| worths[at] + if at == knot { change } else { 0 })
        })
    });
    moved.filter(|it| it.is_sorted_by(|low, high| low < high))
}
