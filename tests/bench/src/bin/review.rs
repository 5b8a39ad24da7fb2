//! Measures `parlour review` against Stockfish, and fits the scale of its scores.

use std::fmt::Write as _;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use parlour_core::chess::engine::Score;
use parlour_core::chess::pgn::TreeLoader;
use parlour_core::chess::review::tuning::{KNOTS, along};
use parlour_core::chess::review::{Verdict, moments};
use parlour_core::chess::tree::{Node, Tree};
use tempfile::NamedTempFile;
use tests::contest::Failure;
use tests::judge::{Judge, read_score, win_chance};
use tests::people::{Pace, Record};
use wait4::Wait4;

const USAGE: &str = "usage: review judge GAMES > FILE
       review agree FILE [PARLOUR [OPTION]...]
       review fit [PARLOUR]

judge has Stockfish score held-out amateur games, and agree compares `parlour review` with that.
fit rewrites core/src/chess/review/scale.txt from other games. PARLOUR is a binary that is built.";

const FITTED_POSITIONS: usize = 2000;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["judge", games] => judge(games.parse()?),
        ["agree", file] => agree(file, tests::binary::path(), &[]),
        ["agree", file, parlour, options @ ..] => agree(file, Path::new(parlour), options),
        ["fit"] => fit(tests::binary::path()),
        ["fit", parlour] => fit(Path::new(parlour)),
        _ => Err(USAGE.into()),
    }
}

/// Games of 15 to 50 moves, not bullet, between players rated 1000 to 2000.
fn amateur_games(held_out: bool) -> Result<impl Iterator<Item = Record>, Failure> {
    Ok(Record::all()?.into_iter().filter(move |it| {
        it.is_held_out() == held_out
            && it.pace == Pace::Slow
            && it.ratings.iter().all(|rating| (1000..=2000).contains(rating))
            && (30..=100).contains(&it.moves.len())
    }))
}

/// Prints each game's number, and the score of each of its positions.
fn judge(games: usize) -> Result<(), Failure> {
    let mut judge = Judge::start("nodes 150000", 16)?;
    for record in amateur_games(true)?.take(games) {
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

fn agree(file: &str, parlour: &Path, options: &[&str]) -> Result<(), Failure> {
    let (records, mut pgn, mut drops) = (Record::all()?, String::new(), Vec::new());
    for row in fs::read_to_string(file)?.lines() {
        let (number, scores) = row.split_once('\t').ok_or("a row has no scores")?;
        let (mut tree, moves) = (Tree::reopen([0; 4096]), &records[number.parse::<usize>()?].moves);
        moves.iter().try_fold(Node::ROOT, |node, &mv| tree.add(node, mv))?;
        write!(pgn, "{}", tree.pgn())?;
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

/// The verdict on every move of the games, and the CPU seconds that it took.
fn review(
    pgn: &str,
    parlour: &Path,
    options: &[&str],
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
        verdicts.extend(moments(tree.view()).skip(1).map(|it| it.verdict));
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
    for record in amateur_games(false)?.take(FITTED_POSITIONS) {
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
        tests::workspace().join("core/src/chess/review/scale.txt"),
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
