//! The sample of Lichess's puzzles in the outside data, and a judge of any puzzle.

use parlour_core::chess::puzzle::Puzzle;
use parlour_core::chess::tactics::{Theme, Themes};
use parlour_core::chess::{Move, Position, Rules};

use crate::contest::{Failure, UciEngine, read_data, stockfish};

/// What the judge spends on each of the solver's moves.
pub const NODES: u64 = 300_000;

/// Each puzzle with Lichess's rating and our themes, and beside it Lichess's themes.
///
/// # Errors
/// The file is missing, or has a bad row.
pub fn lichess() -> Result<Vec<(Puzzle, Themes)>, Failure> {
    let read = |row: &str| {
        let [id, fen, moves, rating, _, _, _, themes, ..] = row.split(',').collect::<Vec<_>>()[..]
        else {
            return Err(format!("too few fields: {row}").into());
        };
        let puzzle = read(fen, moves)?.with_id(id).with_rating(rating.parse()?);
        Ok((puzzle, themes.split(' ').filter_map(Theme::from_key).collect()))
    };
    read_data("lichess/puzzles.csv")?.lines().skip(1).map(read).collect()
}

/// The puzzle of a FEN and moves in UCI.
///
/// # Errors
/// They are not one.
pub fn read(fen: &str, moves: &str) -> Result<Puzzle, Failure> {
    let moves: Vec<Move> = moves.split(' ').map(str::parse).collect::<Result<_, _>>()?;
    Ok(Puzzle::new(Position::from_fen(fen, Rules::Fide)?, &moves)?)
}

/// Stockfish, asked whether a solution is the only one.
#[derive(Debug)]
pub struct Judge(UciEngine);

impl Judge {
    /// # Errors
    /// Stockfish cannot be run.
    pub fn start() -> Result<Self, Failure> {
        let mut engine = UciEngine::start(&[&stockfish()], NODES)?;
        engine.set("MultiPV", "2")?;
        Ok(Self(engine))
    }

    /// What that Stockfish calls itself.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The first of the solver's moves that is neither mate nor the best by so many points of
    /// win chance.
    ///
    /// # Errors
    /// Stockfish has ended.
    pub fn flaw(&mut self, puzzle: &Puzzle, margin: f64) -> Result<Option<String>, Failure> {
        self.0.ask("ucinewgame\nisready", "readyok")?;
        let mut position = puzzle.position();
        for &mv in puzzle.solution() {
            let before = position;
            position.play(mv)?;
            let mates = position.in_check() && position.legal_moves().next().is_none();
            if before.turn() == puzzle.position().turn() && !mates {
                let [best, second] = self.best_two(&before)?;
                let (best, chance) = best.ok_or("the judge gave no line")?;
                if best != mv || second.is_some_and(|second| second.1 > chance - margin) {
                    return Ok(Some(format!("{mv}, but {best} {chance:.0}% and {second:.0?}")));
                }
            }
        }
        Ok(None)
    }

    /// Each move with its win chance.
    fn best_two(&mut self, position: &Position) -> Result<[Option<(Move, f64)>; 2], Failure> {
        let reply = self
            .0
            .ask(&format!("position fen {}\ngo nodes {NODES}", position.fen()), "bestmove")?;
        Ok([" multipv 1 ", " multipv 2 "].map(|rank| {
            let line = reply.iter().rfind(|line| line.contains(rank))?;
            let after = |word| line.split_once(word)?.1.split(' ').next();
            let mate = after(" mate ").map(|moves| if moves.starts_with('-') { -1e4 } else { 1e4 });
            let score: f64 = mate.or_else(|| after(" cp ")?.parse().ok())?;
            Some((after(" pv ")?.parse().ok()?, 100.0 / (1.0 + (-0.003_682_08 * score).exp())))
        }))
    }
}
