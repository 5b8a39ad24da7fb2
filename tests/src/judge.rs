//! Stockfish as the judge of moves, with Lichess's formulas in floating point.

use parlour_core::chess::engine::Score;
use parlour_core::chess::{Game, Move};

use crate::contest::{Failure, UciEngine, stockfish};

/// The chance of the side to move in percent, by a score on Lichess's scale.
pub fn win_chance(score: Score) -> f64 {
    let lead = match score {
        Score::Centipawns(lead) => lead.clamp(-1000, 1000),
        Score::Mate(moves) if moves > 0 => 1000,
        Score::Mate(_) => -1000,
    };
    100.0 / (1.0 + (-0.00368208 * f64::from(lead)).exp())
}

/// Reads a score as UCI gives it, in two words.
///
/// # Errors
/// They are no score.
pub fn read_score(kind: &str, number: &str) -> Result<Score, Failure> {
    match kind {
        "cp" => Ok(Score::Centipawns(number.parse()?)),
        "mate" => Ok(Score::Mate(number.parse()?)),
        _ => Err(format!("{kind} {number} is not a score").into()),
    }
}

/// Stockfish on one thread, always with the same limit.
#[derive(Debug)]
pub struct Judge {
    program: UciEngine,
    limit: &'static str,
}

impl Judge {
    /// `limit` is what follows `go`.
    ///
    /// # Errors
    /// Stockfish cannot be run.
    pub fn start(limit: &'static str, hash_megabytes: u32) -> Result<Self, Failure> {
        Self::of(&[&stockfish()], limit, hash_megabytes)
    }

    /// Another engine in its place, whose name and arguments are `words`.
    ///
    /// # Errors
    /// It cannot be run.
    pub fn of(words: &[&str], limit: &'static str, hash_megabytes: u32) -> Result<Self, Failure> {
        let mut program = UciEngine::start(words, 0)?;
        program.set("Hash", &hash_megabytes.to_string())?;
        Ok(Self { program, limit })
    }

    /// Forgets all earlier searches.
    ///
    /// # Errors
    /// Stockfish has ended.
    pub fn forget(&mut self) -> Result<(), Failure> {
        self.program.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    /// The last exact score for the side to move, after `moves` from the usual start.
    ///
    /// # Errors
    /// Stockfish has ended, or gave none.
    pub fn score<'a>(
        &mut self,
        moves: impl IntoIterator<Item = &'a Move>,
    ) -> Result<Score, Failure> {
        let moves: String = moves.into_iter().map(|mv| format!(" {mv}")).collect();
        let request = format!("position startpos moves{moves}\ngo {}", self.limit);
        let lines = self.program.ask(&request, "bestmove")?;
        let mut exact = lines.iter().rev().filter(|line| !line.contains("bound"));
        let (_, rest) = exact.find_map(|line| line.split_once(" score ")).ok_or("no score")?;
        let mut words = rest.split(' ');
        read_score(words.next().unwrap_or_default(), words.next().unwrap_or_default())
    }

    /// The mover's win chance after `mv` in `game`.
    ///
    /// # Errors
    /// As [`score`](Self::score).
    pub fn chance_after(&mut self, game: &Game, mv: Move) -> Result<f64, Failure> {
        Ok(100.0 - win_chance(self.score(game.moves().iter().chain([&mv]))?))
    }
}
