//! The tags of the game being read.

use heapless::String;

use super::{Error, ErrorKind, MAX_TOKEN_BYTES, SIMPLE_VARIANT, encoding, word};
use crate::chess::{Outcome, Position, Rules};

/// A FEN with single spaces is at most 93 bytes; this leaves room for stray ones.
const MAX_FEN_BYTES: usize = 128;

/// What sites and programs call ordinary chess in a `Variant` tag.
const ORDINARY: [&str; 8] =
    ["", "?", "standard", "chess", "normal", "classical", "from position", "fromposition"];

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
    name: Option<Name>,
    value: &'a [u8],
}

impl<'a> Tag<'a> {
    /// Splits what stood between square brackets. `None` if it is no tag, such as `[%clk 0:03]`.
    pub(super) fn new(text: &'a [u8]) -> Option<Self> {
        let text = text.trim_ascii();
        let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
        let (name, rest) = text.split_at(text.iter().take_while(in_name).count());
        let known = NAMES.iter().find(|(known, _)| known.as_bytes().eq_ignore_ascii_case(name));
        let rest = rest.trim_ascii();
        let rest = rest.strip_suffix(b"]").unwrap_or(rest).trim_ascii();
        let value = match rest {
            _ if name.is_empty() => return None,
            [b'"', value @ .., b'"'] | [b'"', value @ ..] => value,
            // Word processors curl the quotes, and some people leave them out.
            _ if known.is_some() => {
                let rest = rest.strip_prefix("“".as_bytes()).unwrap_or(rest);
                rest.strip_suffix("”".as_bytes()).unwrap_or(rest)
            }
            _ => return None,
        };
        Some(Self { name: known.map(|&(_, name)| name), value })
    }

    pub(super) fn is_used(&self) -> bool {
        self.name.is_some_and(|name| name != Name::Event)
    }

    pub(super) const fn value(&self) -> &'a [u8] {
        self.value
    }

    fn unescape_into<const N: usize>(&self, out: &mut String<N>) -> Result<(), ErrorKind> {
        out.clear();
        let mut chars = encoding::decode(self.value).peekable();
        while let Some(c) = chars.next() {
            let escaped = chars.next_if(|&next| c == '\\' && matches!(next, '\\' | '"'));
            out.push(escaped.unwrap_or(c)).map_err(|_| ErrorKind::TooLong)?;
        }
        Ok(())
    }
}

/// What the tags so far say about a game.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) white: String<MAX_TOKEN_BYTES>,
    pub(super) black: String<MAX_TOKEN_BYTES>,
    pub(super) result: Option<Outcome>,
    rules: Rules,
    /// Kept as text, because the `Variant` tag that decides how to read it may come later.
    fen: String<MAX_FEN_BYTES>,
    fen_line: u32,
    /// A bit for each [`Name`].
    seen: u8,
}

impl Header {
    pub(super) const fn new() -> Self {
        Self {
            white: String::new(),
            black: String::new(),
            result: None,
            rules: Rules::Fide,
            fen: String::new(),
            fen_line: 0,
            seen: 0,
        }
    }

    pub(super) fn clear(&mut self) {
        self.white.clear();
        self.black.clear();
        self.fen.clear();
        (self.result, self.rules, self.seen) = (None, Rules::Fide, 0);
    }

    pub(super) fn has(&self, tag: &Tag) -> bool {
        tag.name.is_some_and(|name| self.seen & 1 << name as u8 != 0)
    }

    pub(super) fn set(&mut self, tag: &Tag, line: u32) -> Result<(), ErrorKind> {
        let Some(name) = tag.name else { return Ok(()) };
        self.seen |= 1 << name as u8;
        let value = tag.value.trim_ascii();
        let is = |text: &str| text.as_bytes().eq_ignore_ascii_case(value);
        match name {
            Name::Event => {}
            Name::White => tag.unescape_into(&mut self.white)?,
            Name::Black => tag.unescape_into(&mut self.black)?,
            Name::Result => {
                self.result = str::from_utf8(value).ok().and_then(word::result).flatten()
            }
            Name::Fen => {
                self.fen_line = line;
                tag.unescape_into(&mut self.fen)?;
            }
            Name::Variant if is(SIMPLE_VARIANT) => self.rules = Rules::Simple,
            Name::Variant if ORDINARY.into_iter().any(is) => self.rules = Rules::Fide,
            Name::Variant => return Err(ErrorKind::Variant),
        }
        Ok(())
    }

    /// The position that game number `game` starts from.
    pub(super) fn start(&self, game: u32) -> Result<Position, Error> {
        if self.fen.trim().is_empty() {
            return Ok(Position::new(self.rules));
        }
        Position::from_fen(&self.fen, self.rules).map_err(|why| {
            Error::new(game, self.fen_line, self.fen.as_bytes(), ErrorKind::Fen(why))
        })
    }
}
