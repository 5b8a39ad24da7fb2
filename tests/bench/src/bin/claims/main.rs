//! Has Stockfish check what Parlour says about the moves of amateur games.

mod fact;
mod material;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::{Parser, ValueEnum};
use fact::Fact;
use material::{Claim, Kind, Playout};
use parlour_core::chess::pgn::TreeLoader;
use parlour_core::chess::tree::Tree;
use parlour_core::chess::{Move, Position};
use tempfile::NamedTempFile;
use tests::contest::{Failure, UciEngine, stockfish};
use tests::people::Record;

/// Stockfish's nodes for each move. With a fifth as many, half of the failures are its own.
const NODES: u64 = 100_000;

/// Plays out what Parlour says about held-out amateur games, and prints each claim that fails.
#[derive(Parser)]
struct Arguments {
    speaker: Speaker,
    #[arg(long, default_value_t = 40)]
    games: usize,
    /// The games to pass over first.
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// A binary that is built, in place of this checkout's.
    #[arg(long)]
    parlour: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Speaker {
    /// The reasons of `parlour review`.
    Review,
    /// The coach's warning of each move, and `threat` before it.
    Coach,
}

/// What is said about a move that was `played` in `position`.
struct Remark {
    position: Position,
    played: Move,
    sentences: Vec<String>,
    /// Whether the review calls the move a mistake or a blunder.
    is_mistake: bool,
}

#[derive(Default)]
struct Tally {
    /// Whether each holds, and whether it lasts.
    claims: Vec<(Kind, [bool; 2])>,
    /// By their words: whether each is so, and whether it also matters.
    facts: BTreeMap<&'static str, Vec<[bool; 2]>>,
    /// Whether each has a reason, and whether all of that is so and matters.
    mistakes: Vec<[bool; 2]>,
}

fn main() -> Result<(), Failure> {
    let Arguments { speaker, games, skip, parlour } = Arguments::parse();
    let parlour = parlour.unwrap_or_else(|| tests::binary::path().into());
    let (mut judge, mut tally) = (UciEngine::start(&[&stockfish()], NODES)?, Tally::default());
    judge.set("Hash", "8")?;
    for record in Record::amateur(true)?.skip(skip).take(games) {
        let remarks = match speaker {
            Speaker::Review => of_review(&record, &parlour)?,
            Speaker::Coach => of_coach(&record, &parlour)?,
        };
        remarks.iter().try_for_each(|remark| tally.check(remark, &mut judge))?;
    }
    tally.print();
    Ok(())
}

impl Tally {
    fn check(&mut self, remark: &Remark, judge: &mut UciEngine) -> Result<(), Failure> {
        let (position, played, mut is_true) = (remark.position, remark.played, true);
        for sentence in &remark.sentences {
            let fact = Fact::read(sentence, position, played)?;
            if let Some(fact) = &fact {
                let [is_so, matters] = fact.check(judge)?;
                if !matters {
                    let fault = if is_so { "does not matter" } else { "is not so" };
                    println!("{} {played}: {sentence}: {fault}", position.fen());
                }
                self.facts.entry(fact.words).or_default().push([is_so, matters]);
                is_true &= matters;
            }
            if fact.is_some_and(|it| it.words != fact::TRAPPED) {
                continue;
            }
            let claim = Claim::read(sentence, position, Some(played))?;
            let claim = claim.ok_or_else(|| format!("no check for: {sentence}"))?;
            let Playout { game, holds, lasts } = claim.play_out(judge)?;
            if !holds {
                let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
                println!("{}: {}:{moves}", claim.position.fen(), claim.words);
            }
            self.claims.push((claim.kind(), [holds, lasts]));
            is_true &= holds;
        }
        let has_reason = !remark.sentences.is_empty();
        self.mistakes.extend(remark.is_mistake.then_some([has_reason, has_reason && is_true]));
        Ok(())
    }

    fn print(&self) {
        for (kind, name) in [
            (Some(Kind::Pieces), "that name what is won"),
            (Some(Kind::Material), "of \"material\""),
            (Some(Kind::Promotion), "of a promotion"),
            (Some(Kind::Mate), "of mate"),
            (None, "in all"),
        ] {
            let claims = self.claims.iter().filter(|it| kind.is_none_or(|kind| kind == it.0));
            let (count, [hold, last]) = shares(claims.map(|it| &it.1));
            println!("{count} claims {name}: {hold} hold, and {last} still do at the end");
        }
        let kinds = self.facts.iter().map(|(words, facts)| (*words, shares(facts.iter())));
        for (words, (count, [so, matter])) in
            kinds.chain([("in all", shares(self.facts.values().flatten()))])
        {
            println!("{count} facts, {words}: {so} are so, and {matter} also matter");
        }
        let (count, [any, true_one]) = shares(self.mistakes.iter());
        println!("{count} mistakes and blunders: {any} have a reason, and {true_one} a true one");
    }
}

/// How many there are, and for how many the first is true, and the second.
fn shares<'a>(pairs: impl Iterator<Item = &'a [bool; 2]> + Clone) -> (usize, [String; 2]) {
    let count = pairs.clone().count();
    let share = |at: usize| {
        let hits = pairs.clone().filter(|it| it[at]).count();
        format!("{hits} ({:.1}%)", 100.0 * hits as f64 / count.max(1) as f64)
    };
    (count, [0, 1].map(share))
}

fn run(parlour: &Path, arguments: &[&str], input: &str) -> Result<String, Failure> {
    let file = NamedTempFile::new()?;
    fs::write(&file, input)?;
    let mut command = Command::new(parlour);
    command.args(arguments).args(["--lang", "en"]).stdin(file.reopen()?);
    Ok(String::from_utf8(command.output()?.stdout)?)
}

fn of_review(record: &Record, parlour: &Path) -> Result<Vec<Remark>, Failure> {
    let (pgn, mut tree) =
        (run(parlour, &["review", "-"], &record.pgn()?)?, Tree::reopen([0; 1 << 15]));
    TreeLoader::nth(1).read(&mut pgn.as_bytes(), &mut tree).ok_or("no review")??;
    let remark = |node| {
        let (parent, played) = (tree.parent(node)?, tree.mv(node)?);
        let reasons = tree.children(parent).flat_map(|it| tree.starting_comment(it).split('.'));
        let sentences = reasons.chain(tree.command(node, "only").map(|_| fact::HARD_TO_FIND));
        Some(Remark {
            position: tree.position(parent),
            played,
            sentences: sentences
                .map(|it| it.trim().to_owned())
                .filter(|it| !it.is_empty())
                .collect(),
            is_mistake: tree.nags(node).any(|nag| nag == 2 || nag == 4),
        })
    };
    Ok(tree.main_line().filter_map(remark).collect())
}

fn of_coach(record: &Record, parlour: &Path) -> Result<Vec<Remark>, Failure> {
    let mut remarks = Vec::new();
    record.replay(|game, _, played| {
        let (position, input) = (*game.position(), format!("threat\ncoach on\n{played}\n"));
        let fen = position.fen().to_string();
        let output = run(parlour, &["chess", "--no-save", "--fen", &fen], &input)?;
        let said = output
            .lines()
            .filter(|it| it.starts_with("Careful:") || it.starts_with("The threat is"));
        // A warning that names no reason is what the benchmark `coach` measures.
        let claims = said
            .filter(|it| !it.contains("worse off"))
            .filter_map(|it| it.split(['(', '.']).next());
        let sentences = claims.map(|it| it.trim().to_owned()).collect();
        remarks.push(Remark { position, played, sentences, is_mistake: false });
        Ok(())
    })?;
    Ok(remarks)
}
