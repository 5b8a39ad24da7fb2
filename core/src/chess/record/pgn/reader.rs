//! The streaming reader: slices in, an answer for each game out.

use core::ops::Range;

use heapless::{Vec, VecView};

use super::lexer::{self, Lexer};
use super::parser::{Parser, Section};
use super::{Answer, MAX_TOKEN_BYTES, Visitor};
use crate::chess::{Outcome, Position};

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
    /// The result that the file gives, unless mate or stalemate shows another. `None` for `*`, or
    /// if it gives none.
    pub result: Option<Outcome>,
    /// Another result that the file gives, in its `Result` tag or after its moves.
    pub overruled: Option<Outcome>,
    /// Whether the result is `0-0`: both players lost.
    pub is_double_forfeit: bool,
}

impl Summary {
    /// The result as text: `1-0`, `0-1`, `1/2-1/2`, `0-0` or `*`.
    pub const fn score(&self) -> &'static str {
        match self.result {
            Some(result) => result.score(),
            None if self.is_double_forfeit => "0-0",
            None => "*",
        }
    }
}

/// Reads any number of games, from slices that may end anywhere, in under 3 KB.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::pgn::Reader;
///
/// let (mut reader, mut rows) = (Reader::new(), Vec::new());
/// for chunk in ["[White \"Ann\"]\n1. e4 {best by test} e5 (1... c5) 2. N", "f3 1-0\n1. e4 e4 *"] {
///     let mut text = chunk.as_bytes();
///     while let Some(game) = reader.read(&mut text, &mut ()) {
///         rows.push(format!("{}: {} plies", reader.white(), game?.plies));
///     }
/// }
/// assert_eq!(rows, ["Ann: 3 plies"]);
/// let error = reader.finish(&mut ()).expect("a game is left").unwrap_err();
/// assert_eq!((error.line(), error.token()), (3, "e4"));
/// # Ok::<(), parlour_core::chess::pgn::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    /// The start of a token that the last slice cut short.
    held: Vec<u8, { MAX_TOKEN_BYTES + 1 }>,
    /// How much of the file has been taken, with what is held.
    offset: u64,
    lexer: lexer::State,
    parser: Parser,
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Reader {
    /// A reader at the start of a file.
    pub fn new() -> Self {
        Self { held: Vec::new(), offset: 0, lexer: lexer::State::default(), parser: Parser::new() }
    }

    /// A reader for the rest of a file, after a game with this number and so many line ends. Its
    /// [spans](Self::span) count from there.
    pub fn after(games: u32, lines: u32) -> Self {
        let mut reader = Self::new();
        (reader.parser.number, reader.lexer.lines) = (games, lines);
        reader
    }

    /// Whether a game with no moves may have a `FEN` tag that no game can reach, as a study's
    /// diagram does. It is then reported with the usual start. Otherwise it is refused.
    pub const fn take_diagrams(&mut self, is_wanted: bool) {
        self.parser.takes_diagrams = is_wanted;
    }

    /// Reads `text` until a game ends, and leaves the rest of it for the next call. `None` once all
    /// of it is read. The parts of each game go to `visitor`, which may be `()`.
    ///
    /// # Errors
    ///
    /// A game that is refused gives its first fault. The games after it are still read.
    pub fn read(&mut self, text: &mut &[u8], visitor: &mut dyn Visitor) -> Option<Answer> {
        while !self.held.is_empty() {
            let had = self.held.len();
            let added = hold(&mut self.held, text);
            let answer = self.read_held(added, false, visitor);
            // What is left of the new bytes is better read where it is.
            let is_caught_up = answer.is_some() || self.held.len() <= added;
            let back = if is_caught_up { self.held.len().min(added) } else { 0 };
            let is_stuck = self.held.len() == had + added;
            self.held.truncate(self.held.len() - back);
            self.offset -= back as u64;
            *text = &text[added - back..];
            if answer.is_some() || is_stuck && text.is_empty() {
                return answer;
            }
        }
        let mut lexer = self.lexer(text, false);
        let answer = self.parser.read(&mut lexer, visitor);
        let waiting = if answer.is_none() { hold(&mut self.held, lexer.rest) } else { 0 };
        (self.lexer, self.offset) = (lexer.state, lexer.offset() + waiting as u64);
        *text = &lexer.rest[waiting..];
        answer
    }

    /// Ends the file. Call it until it gives `None`: a file that is cut short may both end one game
    /// and spoil the next.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn finish(&mut self, visitor: &mut dyn Visitor) -> Option<Answer> {
        self.read_held(0, true, visitor)
    }

    /// The `White` tag of the game just reported, with no control codes. Empty if it has none.
    pub fn white(&self) -> &str {
        &self.parser.header.white
    }

    /// The `Black` tag of the game just reported, with no control codes. Empty if it has none.
    pub fn black(&self) -> &str {
        &self.parser.header.black
    }

    /// Where the game just reported is in the file, from its first token to its last.
    pub fn span(&self) -> Range<u64> {
        self.parser.span.clone()
    }

    /// Reads a slice, or else the file's end.
    pub(crate) fn advance(
        &mut self,
        text: Option<&mut &[u8]>,
        visitor: &mut dyn Visitor,
    ) -> Option<Answer> {
        match text {
            Some(text) => self.read(text, visitor),
            None => self.finish(visitor),
        }
    }

    /// How many games have begun.
    pub(crate) const fn games(&self) -> u32 {
        self.parser.number
    }

    /// Whether the text so far ends inside a comment or a variation.
    pub(crate) const fn is_in_brackets(&self) -> bool {
        self.parser.depth > 0 || self.lexer.is_in_comment()
    }

    /// Whether the game has had its result, so that only a comment can still be part of it.
    pub(crate) const fn is_after_result(&self) -> bool {
        matches!(self.parser.section, Section::Over(_)) && !self.lexer.is_in_comment()
    }

    const fn lexer<'a>(&self, rest: &'a [u8], is_last: bool) -> Lexer<'a> {
        let end = self.offset + rest.len() as u64;
        Lexer { rest, end, is_last, limit: MAX_TOKEN_BYTES, state: self.lexer }
    }

    fn read_held(
        &mut self,
        added: usize,
        is_last: bool,
        visitor: &mut dyn Visitor,
    ) -> Option<Answer> {
        self.offset += added as u64;
        let mut lexer = Lexer { end: self.offset, ..self.lexer(&self.held, is_last) };
        let answer = self.parser.read(&mut lexer, visitor);
        let used = self.held.len() - lexer.rest.len();
        self.lexer = lexer.state;
        self.held.copy_within(used.., 0);
        self.held.truncate(self.held.len() - used);
        answer
    }
}

/// Adds as much of `text` as fits, and returns how much that is.
fn hold(held: &mut VecView<u8>, text: &[u8]) -> usize {
    let len = text.len().min(held.capacity() - held.len());
    _ = held.extend_from_slice(&text[..len]);
    len
}
