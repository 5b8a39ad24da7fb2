//! One game of a file, as a game that can be played on.

use super::{Error, Event, Reader};
use crate::chess::{Game, Position, Rules};

/// Reads one game of a PGN file into a [`Game`], a byte at a time.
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
    reader: Reader,
    game: Game,
    wanted: u32,
    answer: Option<Result<(), Error>>,
    has_answered: bool,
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
        Self {
            reader: Reader::new(),
            game: Game::new(Position::new(Rules::Fide)),
            wanted: number,
            answer: None,
            has_answered: false,
        }
    }

    /// Takes the file's next byte, and answers if it ends the game. Later bytes are ignored.
    ///
    /// # Errors
    ///
    /// The answer is the game's first fault, if it has one.
    pub fn push(&mut self, byte: u8) -> Option<Result<(), Error>> {
        if self.has_answered {
            return None;
        }
        if let Some(event) = self.reader.push_into(byte, Some(&mut self.game)) {
            self.note(event);
        }
        self.has_answered = self.answer.is_some() && !self.reader.is_in_game(self.wanted);
        self.answer.filter(|_| self.has_answered)
    }

    /// Ends the file. `None` if it had no such game, or if [`push`](Self::push) has answered.
    ///
    /// # Errors
    ///
    /// The answer is the game's first fault, if it has one.
    pub fn finish(&mut self) -> Option<Result<(), Error>> {
        if core::mem::replace(&mut self.has_answered, true) {
            return None;
        }
        while self.answer.is_none() {
            let event = self.reader.finish_into(Some(&mut self.game))?;
            self.note(event);
        }
        self.answer
    }

    /// The game, with its result. It is complete once the answer was `Ok`.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The `White` tag, with no control codes. Empty if there is none.
    pub fn white(&self) -> &str {
        self.reader.white()
    }

    /// The `Black` tag, with no control codes. Empty if there is none.
    pub fn black(&self) -> &str {
        self.reader.black()
    }

    /// Whether a game's moves have begun and not ended.
    pub fn in_movetext(&self) -> bool {
        self.reader.in_movetext()
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Game(summary) if summary.number == self.wanted => {
                if let Some(result) = summary.result {
                    self.game.declare(result);
                }
                self.answer = Some(Ok(()));
            }
            Event::Error(error) if error.game() == self.wanted => self.answer = Some(Err(error)),
            _ => {}
        }
    }
}
