//! The streaming reader: bytes in, an event for each game out.

use super::Error;
use super::encoding::Narrower;
use super::lexer::{Lexer, Token};
use super::parser::{Next, Parser, Section};
use crate::chess::{Game, Outcome, Position};

/// What a [`Reader`] has to say about a game. Each game gives exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game has ended, and all of it was legal.
    Game(Summary),
    /// The game is refused. The reader passes over the rest of it and goes on with the next.
    Error(Error),
}

/// A game that was read to its end. The [`Reader`] has the players' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The game's number in the file, from 1. Refused games count.
    pub number: u32,
    /// The length of the main line.
    pub plies: u32,
    /// The position after the main line.
    pub position: Position,
    /// The result that the file gives. `None` for `*`, or if it gives none.
    pub result: Option<Outcome>,
}

/// Reads any number of games, a byte at a time, in under 3 KB.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::pgn::{Event, Reader};
///
/// let file = "[White \"Ann\"]\n1. e4 {best by test} e5 (1... c5) 2. Nf3 1-0\n1. e4 e4 *\n";
/// let mut reader = Reader::new();
/// let mut rows = Vec::new();
/// for byte in file.bytes() {
///     match reader.push(byte) {
///         Some(Event::Game(game)) => rows.push(format!("{}: {} plies", reader.white(), game.plies)),
///         Some(Event::Error(error)) => rows.push(format!("line {}: {}", error.line(), error.token())),
///         None => {}
///     }
/// }
/// assert_eq!(reader.finish(), None);
/// assert_eq!(rows, ["Ann: 3 plies", "line 3: e4"]);
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    narrower: Narrower,
    lexer: Lexer,
    parser: Parser,
    /// A token that ended one game and has still to begin the next.
    pending: Option<Token>,
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Reader {
    /// A reader at the start of a file.
    pub fn new() -> Self {
        Self {
            narrower: Narrower::Start,
            lexer: Lexer::new(),
            parser: Parser::new(),
            pending: None,
        }
    }

    /// Takes the file's next byte.
    #[inline]
    pub fn push(&mut self, byte: u8) -> Option<Event> {
        self.push_into(byte, None)
    }

    /// Tells the reader that the file has ended. Call it until it gives `None`: a file that is cut
    /// short may both end one game and spoil the next.
    pub fn finish(&mut self) -> Option<Event> {
        self.finish_into(None)
    }

    /// The `White` tag of the game just reported, with no control codes. Empty if it has none.
    pub fn white(&self) -> &str {
        &self.parser.header.white
    }

    /// The `Black` tag of the game just reported, with no control codes. Empty if it has none.
    pub fn black(&self) -> &str {
        &self.parser.header.black
    }

    /// As [`push`](Self::push), and plays the main line in `log` too.
    #[inline]
    pub(super) fn push_into(&mut self, byte: u8, mut log: Option<&mut Game>) -> Option<Event> {
        for &byte in self.narrower.push(byte, &mut [0; 4]) {
            self.catch_up(log.as_deref_mut());
            if let Some(token) = self.lexer.push(byte) {
                self.take(token, log.as_deref_mut());
            }
        }
        self.parser.events.pop_front()
    }

    pub(super) fn finish_into(&mut self, mut log: Option<&mut Game>) -> Option<Event> {
        if self.parser.events.is_empty() {
            self.catch_up(log.as_deref_mut());
            if let Some(token) = self.lexer.finish() {
                self.take(token, log.as_deref_mut());
            }
        }
        if self.parser.events.is_empty() {
            self.catch_up(log.as_deref_mut());
            self.parser.end_game(None, log);
        }
        self.parser.events.pop_front()
    }

    /// Whether the game with this number has begun and not yet ended.
    pub(super) fn is_in_game(&self, number: u32) -> bool {
        self.parser.number == number && self.parser.section != Section::Between
    }

    pub(super) fn in_movetext(&self) -> bool {
        self.parser.section == Section::Moves
    }

    /// Deals with what the last byte left over.
    #[inline]
    fn catch_up(&mut self, mut log: Option<&mut Game>) {
        if let Some(token) = self.pending.take() {
            self.take(token, log.as_deref_mut());
        }
        if let Some(token) = self.lexer.resume() {
            self.take(token, log);
        }
    }

    fn take(&mut self, token: Token, log: Option<&mut Game>) {
        match self.parser.take(token, &self.lexer, log) {
            Next::Token => {}
            Next::Line => self.lexer.skip_prose(),
            Next::SameToken => self.pending = Some(token),
        }
    }
}
