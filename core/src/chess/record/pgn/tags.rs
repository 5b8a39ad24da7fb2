//! The tags of the game being read.

use core::fmt::Write;

use heapless::String;
use heapless::string::StringView;

use super::text::{trim_end, trim_start};
use super::{Error, ErrorKind, MAX_TOKEN_BYTES, SIMPLE_VARIANT, Text, word};
use crate::chess::board::outcome;
use crate::chess::tree::is_in_tag_name;
use crate::chess::{Outcome, Position, Rules};

/// A FEN with single spaces is at most 93 bytes; this leaves room for stray ones.
const MAX_FEN_BYTES: usize = 128;

const USUAL_START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

/// What sites and programs call ordinary chess in a `Variant` tag, less spaces and hyphens.
const ORDINARY: [&str; 11] = [
    "",
    "?",
    "standard",
    "standardchess",
    "chess",
    "normal",
    "regular",
    "orthodox",
    "classic",
    "classical",
    "fromposition",
];

/// What they call Chess960.
const CHESS960: [&str; 8] = [
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "frc",
    "freestyle",
    "wild/fr",
];

/// The tags that are used, or that every game has once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Name {
    Event,
    White,
    Black,
    Result,
    Fen,
    Variant,
}

const NAMES: [(&str, Name); 6] = [
    ("Event", Name::Event),
    ("White", Name::White),
    ("Black", Name::Black),
    ("Result", Name::Result),
    ("FEN", Name::Fen),
    ("Variant", Name::Variant),
];

/// A name and its value, still escaped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    known: Option<Name>,
    value: &'a [u8],
}

impl<'a> Tag<'a> {
    /// Splits what stood between square brackets, or its first piece. `None` if it is no tag, such
    /// as `[%clk 0:03]`.
    pub(super) fn new(text: &'a [u8], is_whole: bool) -> Option<Self> {
        let text = trim_start(text);
        let (name, rest) = text.split_at(text.iter().take_while(|&&it| is_in_tag_name(it)).count());
        let known = NAMES.iter().find(|(known, _)| known.as_bytes().eq_ignore_ascii_case(name));
        let value = match trim_start(rest) {
            _ if name.is_empty() => return None,
            [b'"', value @ ..] => value,
            // Word processors curl the quotes, and some people leave them out.
            [0xe2, 0x80, 0x9c, value @ ..] => value,
            value if known.is_some() => value,
            _ => return None,
        };
        Some(Self {
            name: str::from_utf8(name).ok()?,
            known: known.map(|&(_, name)| name),
            value: if is_whole { without_closing_quote(value) } else { value },
        })
    }

    pub(super) fn is_used(&self) -> bool {
        self.known.is_some_and(|name| name != Name::Event)
    }

    pub(super) const fn value(&self) -> &'a [u8] {
        self.value
    }

    fn unescape_into(&self, out: &mut StringView<u16>) -> Result<(), ErrorKind> {
        out.clear();
        write!(out, "{}", Text::tag(self.value)).map_err(|_| ErrorKind::TooLong)
    }
}

/// The end of a tag's value, from the end of the tag.
pub(super) fn without_closing_quote(text: &[u8]) -> &[u8] {
    match trim_end(text) {
        [value @ .., b'"'] | [value @ .., 0xe2, 0x80, 0x9d] | value => value,
    }
}

/// What the tags so far say about a game.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) white: String<MAX_TOKEN_BYTES, u16>,
    pub(super) black: String<MAX_TOKEN_BYTES, u16>,
    pub(super) result: Option<Outcome>,
    /// Whether the `Result` tag is `0-0`.
    pub(super) is_double_forfeit: bool,
    rules: Rules,
    is_chess960: bool,
    /// Kept as text, because the `Variant` tag that decides how to read it may come later.
    fen: String<MAX_FEN_BYTES, u16>,
    fen_line: u32,
    usual_start: Position,
    /// A bit for each [`Name`].
    seen: u8,
}

impl Header {
    pub(super) fn new() -> Self {
        Self {
            white: String::new(),
            black: String::new(),
            result: None,
            is_double_forfeit: false,
            rules: Rules::Fide,
            is_chess960: false,
            fen: String::new(),
            fen_line: 0,
            usual_start: Position::new(Rules::Fide),
            seen: 0,
        }
    }

    pub(super) fn clear(&mut self) {
        self.white.clear();
        self.black.clear();
        self.fen.clear();
        (self.result, self.rules, self.seen) = (None, Rules::Fide, 0);
        (self.is_double_forfeit, self.is_chess960) = (false, false);
    }

    pub(super) fn has(&self, tag: &Tag) -> bool {
        tag.known.is_some_and(|name| self.seen & 1 << name as u8 != 0)
    }

    pub(super) fn set(&mut self, tag: &Tag, line: u32) -> Result<(), ErrorKind> {
        let Some(name) = tag.known else { return Ok(()) };
        self.seen |= 1 << name as u8;
        let is = |name: &str| letters(Text::tag(name.as_bytes())).eq(letters(Text::tag(tag.value)));
        match name {
            Name::Event => {}
            Name::White => tag.unescape_into(&mut self.white)?,
            Name::Black => tag.unescape_into(&mut self.black)?,
            Name::Result => {
                let mut value = String::<32, u16>::new();
                _ = tag.unescape_into(&mut value);
                self.result = outcome::read_score(value.trim_ascii()).flatten();
                self.is_double_forfeit = word::is_double_zero(value.trim_ascii());
            }
            Name::Fen => {
                self.fen_line = line;
                tag.unescape_into(&mut self.fen)?;
            }
            Name::Variant if is(SIMPLE_VARIANT) => self.rules = Rules::Simple,
            Name::Variant if ORDINARY.into_iter().any(is) => self.rules = Rules::Fide,
            Name::Variant if CHESS960.into_iter().any(is) => {
                (self.rules, self.is_chess960) = (Rules::Fide, true);
            }
            Name::Variant => return Err(ErrorKind::Variant),
        }
        Ok(())
    }

    /// The position that game number `game` starts from.
    pub(super) fn start(&self, game: u32) -> Result<Position, Error> {
        let (fen, is_chess960) =
            (self.fen.trim_ascii(), self.is_chess960 && self.rules == Rules::Fide);
        let start = match (fen, is_chess960) {
            ("", false) if self.rules == Rules::Fide => Ok(self.usual_start),
            ("", false) => Ok(Position::new(self.rules)),
            ("", true) => Position::from_chess960_fen(USUAL_START),
            (_, false) => Position::from_fen(fen, self.rules),
            (_, true) => Position::from_chess960_fen(fen),
        };
        start.map_err(|why| Error::new(game, self.fen_line, fen.as_bytes(), ErrorKind::Fen(why)))
    }
}

/// A variant's name in small letters, less spaces and hyphens.
fn letters(name: Text) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).map(|c| c.to_ascii_lowercase())
}
