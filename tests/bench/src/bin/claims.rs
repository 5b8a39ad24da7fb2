//! Has Stockfish play out what Parlour says about the moves of amateur games.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::{Parser, ValueEnum};
use parlour_core::chess::pgn::TreeLoader;
use parlour_core::chess::tree::Tree;
use parlour_core::chess::{Color, Game, Move, Position, Role};
use tempfile::NamedTempFile;
use tests::contest::{Failure, Player, UciEngine, stockfish};
use tests::people::Record;

/// Stockfish's nodes for each move. With a fifth as many, half of the failures are its own.
const NODES: u64 = 100_000;
/// A playout is quiet after two plies with no capture, promotion or check. It ends at a quiet
/// point within these bounds.
const LEAST_PLIES: usize = 8;
const MOST_PLIES: usize = 24;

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

/// That `side` achieves what `words` say in `position`, after any `first` move.
struct Claim {
    position: Position,
    first: Option<Move>,
    side: Color,
    words: String,
}

struct Playout {
    game: Game,
    /// Whether the claim is true at some quiet point of it, and whether at the last.
    holds: bool,
    lasts: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Pieces,
    Material,
    Promotion,
    Mate,
}

fn main() -> Result<(), Failure> {
    let Arguments { speaker, games, skip, parlour } = Arguments::parse();
    let parlour = parlour.unwrap_or_else(|| tests::binary::path().into());
    let (mut judge, mut results) = (UciEngine::start(&[&stockfish()], NODES)?, Vec::new());
    judge.set("Hash", "8")?;
    for record in Record::amateur(true)?.skip(skip).take(games) {
        let claims = match speaker {
            Speaker::Review => of_review(&record, &parlour)?,
            Speaker::Coach => of_coach(&record, &parlour)?,
        };
        for claim in claims {
            let Playout { game, holds, lasts } = claim.play_out(&mut judge)?;
            if !holds {
                let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
                println!("{}: {}:{moves}", claim.position.fen(), claim.words);
            }
            results.push((claim.kind(), [holds, lasts]));
        }
    }
    for (kind, name) in [
        (Some(Kind::Pieces), "that name what is won"),
        (Some(Kind::Material), "of \"material\""),
        (Some(Kind::Promotion), "of a promotion"),
        (Some(Kind::Mate), "of mate"),
        (None, "in all"),
    ] {
        let claims = results.iter().filter(|it| kind.is_none_or(|kind| kind == it.0));
        let count = claims.clone().count();
        let [hold, last] = [0, 1].map(|at| {
            let held = claims.clone().filter(|it| it.1[at]).count();
            format!("{held} ({:.1}%)", 100.0 * held as f64 / count.max(1) as f64)
        });
        println!("{count} claims {name}: {hold} hold, and {last} still do at the end");
    }
    Ok(())
}

fn run(parlour: &Path, arguments: &[&str], input: &str) -> Result<String, Failure> {
    let file = NamedTempFile::new()?;
    fs::write(&file, input)?;
    let mut command = Command::new(parlour);
    command.args(arguments).args(["--lang", "en"]).stdin(file.reopen()?);
    Ok(String::from_utf8(command.output()?.stdout)?)
}

fn of_review(record: &Record, parlour: &Path) -> Result<Vec<Claim>, Failure> {
    let (pgn, mut tree) =
        (run(parlour, &["review", "-"], &record.pgn()?)?, Tree::reopen([0; 1 << 15]));
    TreeLoader::nth(1).read(&mut pgn.as_bytes(), &mut tree).ok_or("no review")??;
    let mut claims = Vec::new();
    for node in tree.main_line() {
        let parent = tree.parent(node).ok_or("a move has no parent")?;
        let (position, played) = (tree.position(parent), tree.mv(node));
        for sentence in tree.children(parent).flat_map(|it| tree.starting_comment(it).split('.')) {
            claims.extend(Claim::read(sentence.trim(), position, played)?);
        }
    }
    Ok(claims)
}

fn of_coach(record: &Record, parlour: &Path) -> Result<Vec<Claim>, Failure> {
    let mut claims = Vec::new();
    record.replay(|game, _, played| {
        let (position, input) = (*game.position(), format!("threat\ncoach on\n{played}\n"));
        let fen = position.fen().to_string();
        for line in run(parlour, &["chess", "--no-save", "--fen", &fen], &input)?.lines() {
            let is_claim = line.starts_with("Careful:") || line.starts_with("The threat is");
            let sentence = line.split(['(', '.']).next().filter(|_| is_claim).unwrap_or_default();
            claims.extend(Claim::read(sentence.trim(), position, Some(played))?);
        }
        Ok(())
    })?;
    Ok(claims)
}

impl Claim {
    /// The claim in a sentence about `position`, in which a move was `played`.
    fn read(
        sentence: &str,
        mut position: Position,
        played: Option<Move>,
    ) -> Result<Option<Self>, Failure> {
        if sentence.starts_with("The threat is") {
            position.replay(Move::NULL)?;
        }
        let mover = position.turn();
        let (first, side, words) = if let Some((start, words)) = sentence.split_once(", which ") {
            let san = start.rsplit(' ').next().unwrap_or_default();
            (Some(position.read_move(san)?), mover, words)
        } else if let Some((_, words)) = sentence.split_once(" misses a move that ") {
            (None, mover, words)
        } else if [" loses ", " allows ", " lets "].iter().any(|verb| sentence.contains(verb)) {
            (played, !mover, sentence)
        } else {
            return Ok(None);
        };
        Ok(Some(Self { position, first, side, words: words.into() }))
    }

    fn kind(&self) -> Kind {
        let kinds =
            [("material", Kind::Material), ("promote", Kind::Promotion), ("mate", Kind::Mate)];
        kinds.into_iter().find(|it| self.words.contains(it.0)).map_or(Kind::Pieces, |it| it.1)
    }

    /// Stockfish plays both sides. A claim of pieces may be a pawn out, but there must be a gain,
    /// and to mate is better than any.
    fn play_out(&self, judge: &mut UciEngine) -> Result<Playout, Failure> {
        let mut game = Game::new(self.position);
        self.first.map_or(Ok(()), |mv| game.replay(mv))?;
        let skipped = usize::from(self.side != self.position.turn());
        let mate = self.words.rsplit(' ').next().and_then(|it| it.parse::<usize>().ok());
        let (least, most) = mate.map_or((LEAST_PLIES, MOST_PLIES), |it| (2 * it - 1, 2 * it - 1));
        judge.begin()?;

        let (won, given) = self.words.split_once(" for ").unwrap_or((&self.words, ""));
        let due = lead(&self.position, self.side) + (worth(won) - worth(given) - 1).max(1);
        let mut has_promoted = skipped == 0 && self.first.and_then(Move::promotion).is_some();
        let (mut calm, mut holds) = (0, false);
        loop {
            let is_so = match self.kind() {
                _ if game.outcome().is_some_and(|it| it.winner == Some(self.side)) => true,
                Kind::Mate => false,
                Kind::Promotion => has_promoted,
                Kind::Material | Kind::Pieces => lead(game.position(), self.side) >= due,
            };
            holds |= is_so && calm >= 2;
            let plies = skipped + if calm >= 2 { least } else { most };
            if game.outcome().is_some() || game.moves().len() >= plies {
                return Ok(Playout { holds: holds || is_so, lasts: is_so, game });
            }
            let (before, (mv, _)) = (*game.position(), judge.choose(&game)?);
            game.replay(mv)?;
            let takes = before.captured_by(mv).is_some() || mv.promotion().is_some();
            let is_loud = takes || before.in_check() || game.position().in_check();
            calm = if is_loud { 0 } else { calm + 1 };
            has_promoted |= mv.promotion().is_some() && before.turn() == self.side;
        }
    }
}

const WORTHS: [(Role, &str, i32); 5] = [
    (Role::Pawn, "pawn", 1),
    (Role::Knight, "knight", 3),
    (Role::Bishop, "bishop", 3),
    (Role::Rook, "rook", 5),
    (Role::Queen, "queen", 9),
];

/// Of the pieces that are named, in pawns. A plural is two.
fn worth(words: &str) -> i32 {
    let count =
        |name: &str| words.matches(name).count() + words.matches(&format!("{name}s")).count();
    WORTHS.iter().map(|&(_, name, worth)| worth * count(name) as i32).sum()
}

fn lead(position: &Position, side: Color) -> i32 {
    let count = |color, role| position.pieces(color, role).len() as i32;
    WORTHS.iter().map(|&(role, _, worth)| worth * (count(side, role) - count(!side, role))).sum()
}
