//! One game of a file, as a game that can be played on.

use super::picker::Picker;
use super::{Error, ErrorKind, Summary, Visitor};
use crate::chess::{Game, Move, Position, ReadMoveError, Rules};

/// Reads the main line of one game of a PGN file into a [`Game`], a byte at a time.
///
/// It answers once, when that game ends, even if the fault came earlier. So whoever feeds it a
/// pasted game knows where the paste is over.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::pgn::Loader;
///
/// let mut loader = Loader::nth(2);
/// let answer = "1. e4 e5 * 1. d4 Nf6 2. c4".bytes().find_map(|byte| loader.push(byte));
/// answer.or_else(|| loader.finish()).expect("there is a second game")?;
/// assert_eq!(loader.game().moves().len(), 3);
/// # Ok::<(), parlour_core::chess::pgn::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Loader {
    picker: Picker,
    game: Game,
}

impl Default for Loader {
    fn default() -> Self {
        Self::new()
    }
}

impl Loader {
    /// A loader of the first game.
    pub fn new() -> Self {
        Self::nth(1)
    }

    /// A loader of the game with this number, from 1. Faults in other games do not matter.
    pub fn nth(number: u32) -> Self {
        Self { picker: Picker::nth(number), game: Game::new(Position::new(Rules::Fide)) }
    }

    /// Takes the file's next byte, and answers if it ends the game. Later bytes are ignored.
    ///
    /// # Errors
    ///
    /// The answer is the game's first fault, if it has one.
    pub fn push(&mut self, byte: u8) -> Option<Result<(), Error>> {
        Some(self.picker.push(byte, &mut Log(&mut self.game))?.map(drop))
    }

    /// Ends the file. `None` if it had no such game, or if [`push`](Self::push) has answered.
    ///
    /// # Errors
    ///
    /// The answer is the game's first fault, if it has one.
    pub fn finish(&mut self) -> Option<Result<(), Error>> {
        Some(self.picker.finish(&mut Log(&mut self.game))?.map(drop))
    }

    /// The game, with its result. It is complete once the answer was `Ok`.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The `White` tag, with no control codes. Empty if there is none.
    pub fn white(&self) -> &str {
        self.picker.reader.white()
    }

    /// The `Black` tag, with no control codes. Empty if there is none.
    pub fn black(&self) -> &str {
        self.picker.reader.black()
    }

    /// Whether a game's moves have begun and not ended.
    pub fn in_movetext(&self) -> bool {
        self.picker.reader.in_movetext()
    }
}

struct Log<'a>(&'a mut Game);

impl Visitor for Log<'_> {
    fn begin_moves(&mut self, start: &Position) -> Result<(), ErrorKind> {
        self.0.restart(*start);
        Ok(())
    }

    fn main_move(&mut self, mv: Move, _: &Position) -> Result<(), ErrorKind> {
        self.0.replay(mv).map_err(|why| ErrorKind::Move(ReadMoveError::Illegal(why)))
    }

    fn end_game(&mut self, summary: &Summary) -> Result<(), ErrorKind> {
        if let Some(result) = summary.result {
            self.0.declare(result);
        }
        Ok(())
    }
}
