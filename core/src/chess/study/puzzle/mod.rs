//! Tactics puzzles: one of them, the built-in set, and a player's progress through any set.
//!
//! ```
//! use parlour_core::chess::puzzle;
//! use parlour_core::chess::tactics::Theme;
//!
//! let fork = puzzle::built_in().find(|it| it.themes().contains(Theme::Fork)).unwrap();
//! let mut position = fork.position();
//! for &mv in fork.solution() {
//!     position.play(mv)?;
//! }
//! # Ok::<(), parlour_core::chess::IllegalMove>(())
//! ```

pub(crate) mod drill;
mod packed;
pub(crate) mod progress;
pub(crate) mod set;
#[cfg(test)]
mod tests;
mod topic;

use heapless::{String, Vec};

pub use drill::Drill;
#[doc(hidden)]
pub use packed::Packed;
pub use progress::INTERVALS;
#[doc(hidden)]
pub use set::best_fit;
pub use set::built_in;
pub use topic::Topic;

use super::tactics::{Motif, Theme, Themes};
use crate::chess::{Move, Position, Rules};

/// Why moves are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PuzzleError {
    /// The moves are not pairs of the opponent's and the solver's, or are too many.
    #[error("a puzzle has an even number of moves, from 2 to {}", Puzzle::MAX_PLIES)]
    Length,
    /// This move is illegal, or the game is over before it.
    #[error("the move {0} is illegal")]
    Illegal(Move),
}

/// A position, the opponent's move in it, and the line that punishes that move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: String<{ Self::MAX_ID_BYTES }>,
    start: Position,
    moves: Vec<Move, { Self::MAX_PLIES }>,
    rating: Option<u16>,
    themes: Themes,
}

impl Puzzle {
    /// The most moves of both sides together.
    pub const MAX_PLIES: usize = 40;
    /// Lichess's have five.
    const MAX_ID_BYTES: usize = 10;

    /// An unrated puzzle, whose themes are found in its moves. The first move is the opponent's.
    ///
    /// # Errors
    ///
    /// A move is illegal, or the solver does not have the last.
    pub fn new(start: Position, moves: &[Move]) -> Result<Self, PuzzleError> {
        let mut puzzle = Self::unclassified(start, moves.iter().copied())?;
        puzzle.themes = Themes::after(&start, puzzle.moves[0], puzzle.solution());
        Ok(puzzle)
    }

    /// The puzzle in the engine's `best` line after `provocation`, if that line is a tactic.
    pub(crate) fn from_line(start: &Position, provocation: Move, best: &[Move]) -> Option<Self> {
        let solution = Motif::solution(start, provocation, best)?;
        let moves = [provocation].into_iter().chain(solution.iter().copied());
        let puzzle =
            Self::unclassified(*start, moves).ok().filter(|_| start.rules() == Rules::Fide)?;
        Some(puzzle.with_themes(Themes::after(start, provocation, solution)))
    }

    fn unclassified(
        start: Position,
        line: impl Iterator<Item = Move>,
    ) -> Result<Self, PuzzleError> {
        let (mut position, mut moves) = (start, Vec::new());
        for mv in line {
            let mv = position.normalize(mv);
            position.play(mv).map_err(|_| PuzzleError::Illegal(mv))?;
            moves.push(mv).map_err(|_| PuzzleError::Length)?;
        }
        if moves.is_empty() || moves.len() % 2 == 1 {
            return Err(PuzzleError::Length);
        }
        Ok(Self { id: String::new(), start, moves, rating: None, themes: Themes::NONE })
    }

    /// Names it by the first ten ASCII letters and digits of `id`.
    #[must_use]
    pub fn with_id(self, id: &str) -> Self {
        let id = id.chars().filter(char::is_ascii_alphanumeric).take(Self::MAX_ID_BYTES).collect();
        Self { id, ..self }
    }

    /// Gives it a rating, on Lichess's scale.
    #[must_use]
    pub fn with_rating(self, rating: u16) -> Self {
        Self { rating: Some(rating).filter(|&it| it > 0), ..self }
    }

    /// Replaces its themes.
    #[must_use]
    pub fn with_themes(self, themes: Themes) -> Self {
        Self { themes, ..self }
    }

    /// Its name in its set, which may be empty.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The position before the opponent's move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The opponent's move, then the [`solution`](Self::solution).
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position that the solver is shown.
    pub fn position(&self) -> Position {
        let mut position = self.start;
        position.play_unchecked(self.moves[0]);
        position
    }

    /// The solver's moves, with the replies between them.
    pub fn solution(&self) -> &[Move] {
        &self.moves[1..]
    }

    /// The rating of a player who solves it half of the time.
    pub const fn rating(&self) -> Option<u16> {
        self.rating
    }

    /// What it is an example of.
    pub const fn themes(&self) -> Themes {
        self.themes
    }
}

/// What the next puzzle should be like.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub rating: u16,
    pub theme: Option<Theme>,
}

impl Wish {
    /// Puzzles this close to the rating are as good as each other.
    const NEAR: u16 = 75;

    /// How badly a puzzle fits, from 0. `None` if it lacks the theme.
    pub fn misfit(self, rating: Option<u16>, themes: Themes) -> Option<u16> {
        let distance = rating.map_or(0, |it| it.abs_diff(self.rating));
        self.theme.is_none_or(|it| themes.contains(it)).then(|| distance.saturating_sub(Self::NEAR))
    }
}

/// A board that was set up piece by piece, if it is possible. Reading its FEN is what checks that,
/// and works out its checks, pins and key.
fn completed(sketch: &Position) -> Option<Position> {
    let fen: String<104> = heapless::format!("{}", sketch.fen()).ok()?;
    let position = if sketch.is_chess960() {
        Position::from_chess960_fen(&fen)
    } else {
        Position::from_fen(&fen, sketch.rules())
    };
    position.ok()
}
