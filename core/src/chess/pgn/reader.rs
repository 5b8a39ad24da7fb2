//! The streaming reader: bytes in, an event for each game out.

use core::ops::Range;

use heapless::Deque;

use super::encoding::Narrower;
use super::lexer::{Lexer, Token};
use super::parser::{Next, Parser, Section, Turn};
use super::{Error, Visitor};
use crate::chess::{Outcome, Position};

/// How far the reader looks for the end of a comment that holds what seems to be the next game.
const LOOKAHEAD_BYTES: usize = 400;

/// Room for the bytes that arrive while those of the lookahead give their events.
const BACKLOG_BYTES: usize = LOOKAHEAD_BYTES + 16;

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
    /// Bytes that the lexer has not had yet, and how many of them are braces.
    backlog: Deque<u8, BACKLOG_BYTES>,
    braces: u16,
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
            backlog: Deque::new(),
            braces: 0,
        }
    }

    /// Takes the file's next byte.
    #[inline]
    pub fn push(&mut self, byte: u8) -> Option<Event> {
        self.visit(byte, &mut ())
    }

    /// Tells the reader that the file has ended. Call it until it gives `None`: a file that is cut
    /// short may both end one game and spoil the next.
    pub fn finish(&mut self) -> Option<Event> {
        self.finish_visit(&mut ())
    }

    /// The `White` tag of the game just reported, with no control codes. Empty if it has none.
    pub fn white(&self) -> &str {
        &self.parser.header.white
    }

    /// The `Black` tag of the game just reported, with no control codes. Empty if it has none.
    pub fn black(&self) -> &str {
        &self.parser.header.black
    }

    /// Where the game just reported is, from its first token to its last. UTF-16 is counted as the
    /// UTF-8 that it stands for. A refused game is reported before its end is known.
    pub fn span(&self) -> Range<u64> {
        self.parser.span.clone()
    }

    /// As [`push`](Self::push), and hands what the byte completes to `visitor`.
    #[inline]
    pub fn visit(&mut self, byte: u8, visitor: &mut dyn Visitor) -> Option<Event> {
        if matches!(self.narrower, Narrower::Bytes) && self.is_up_to_date() {
            let token = self.lexer.push(byte)?;
            self.take(token, visitor);
        } else {
            self.queue(byte, visitor);
        }
        self.parser.events.pop_front()?
    }

    /// As [`finish`](Self::finish), and hands what is left to `visitor`.
    pub fn finish_visit(&mut self, visitor: &mut dyn Visitor) -> Option<Event> {
        loop {
            self.catch_up(visitor, true);
            if let Some(event) = self.parser.events.pop_front() {
                if event.is_some() {
                    return event;
                }
            } else if let Some(token) = self.lexer.finish() {
                self.take(token, visitor);
            } else if self.parser.section == Section::Between {
                return None;
            } else {
                Turn { parser: &mut self.parser, lexer: &self.lexer, visitor }.end_game(None);
            }
        }
    }

    /// Whether the game with this number has begun and not yet ended.
    pub(super) fn is_in_game(&self, number: u32) -> bool {
        self.parser.number == number && self.parser.section != Section::Between
    }

    pub(super) const fn is_in_brackets(&self) -> bool {
        self.parser.depth > 0 || self.lexer.is_in_comment()
    }

    pub(super) fn in_movetext(&self) -> bool {
        self.parser.section == Section::Moves
    }

    #[inline]
    fn is_up_to_date(&self) -> bool {
        self.backlog.is_empty()
            && self.pending.is_none()
            && self.parser.events.is_empty()
            && !self.lexer.holds_byte()
            && !self.lexer.is_in_doubt()
    }

    fn queue(&mut self, byte: u8, visitor: &mut dyn Visitor) {
        for &byte in self.narrower.push(byte, &mut [0; 4]) {
            let queued = self.backlog.push_back(byte);
            debug_assert!(queued.is_ok(), "an event uses up more bytes than a call brings");
            self.braces += u16::from(is_brace(byte));
        }
        self.catch_up(visitor, false);
    }

    /// Reads what is left over, as far as the next event.
    fn catch_up(&mut self, visitor: &mut dyn Visitor, is_at_end: bool) {
        while self.parser.events.is_empty() {
            let token = if self.pending.is_some() {
                self.pending.take()
            } else if self.lexer.holds_byte() {
                self.lexer.resume()
            } else if self.lexer.is_in_doubt() {
                if self.braces == 0 && self.backlog.len() < LOOKAHEAD_BYTES && !is_at_end {
                    return;
                }
                self.lexer.settle(self.backlog.iter().find(|&&it| is_brace(it)) == Some(&b'}'))
            } else {
                let Some(byte) = self.backlog.pop_front() else { return };
                self.braces -= u16::from(is_brace(byte));
                self.lexer.push(byte)
            };
            if let Some(token) = token {
                self.take(token, visitor);
            }
        }
    }

    fn take(&mut self, token: Token, visitor: &mut dyn Visitor) {
        match (Turn { parser: &mut self.parser, lexer: &self.lexer, visitor }).take(token) {
            Next::Token => {}
            Next::Line => self.lexer.skip_prose(),
            Next::SameToken => self.pending = Some(token),
        }
    }
}

const fn is_brace(byte: u8) -> bool {
    matches!(byte, b'{' | b'}')
}
