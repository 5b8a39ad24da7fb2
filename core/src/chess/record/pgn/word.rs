//! What a word of movetext is, before any look at the board.

use super::notation::is_null_move;
use crate::chess::Outcome;
use crate::chess::board::outcome::{is_dash, read_score};
use crate::chess::notation::move_text::{is_symbol, without_suffixes};

/// The glyphs that have a sign of their own. The first six are the standard's suffixes.
const GLYPHS: [(&str, u8); 27] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("±", 16),
    ("+/-", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+-", 18),
    ("+−", 18),
    ("+–", 18),
    ("-+", 19),
    ("−+", 19),
    ("–+", 19),
    // ChessBase marks a novelty and a diagram so.
    ("N", 146),
    ("D", 220),
];

/// The Numeric Annotation Glyph that `text` spells, as `$2` or as `?`.
pub fn read_nag(text: &str) -> Option<u8> {
    match text.strip_prefix('$') {
        Some(digits) => digits.parse().ok(),
        None => GLYPHS.iter().find(|glyph| glyph.0 == text).map(|glyph| glyph.1),
    }
}

/// The sign of a Numeric Annotation Glyph, such as `?` for 2, if it has a common one.
pub fn nag_sign(nag: u8) -> Option<&'static str> {
    GLYPHS.iter().find(|glyph| glyph.1 == nag).map(|glyph| glyph.0)
}

/// A word, which may have a move number stuck to its front.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub(super) number: Option<u32>,
    pub(super) body: Body<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Body<'a> {
    /// Nothing, or an annotation such as `$1`, `+-` or `e.p.`.
    Annotation(&'a str),
    /// The end of the game. `None` is `*`.
    Result(Option<Outcome>),
    /// What has to be a move, with its annotations.
    Move(&'a str),
}

impl<'a> Word<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        if let Some(result) = read_score(text) {
            return Self { number: None, body: Body::Result(result) };
        }
        let is_dot = |c| c == '.' || c == '…';
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let is_numbered = rest.starts_with(is_dot) || rest.is_empty() && digits != "0000";
        if is_numbered {
            Self { number: digits.parse().ok(), body: body(rest.trim_start_matches(is_dot)) }
        } else {
            Self { number: None, body: body(text) }
        }
    }
}

/// The length of a move number with its dots, such as `12...`, if a space or a move follows it.
#[inline]
pub(super) fn number_len(text: &[u8; 8]) -> Option<usize> {
    let digits = text.iter().position(|byte| !byte.is_ascii_digit())?;
    let len = digits + text[digits..].iter().position(|&byte| byte != b'.')?;
    (len > digits && (text[len] <= b' ' || text[len].is_ascii_alphabetic())).then_some(len)
}

fn body(text: &str) -> Body<'_> {
    match text {
        _ if is_null_move(text) => Body::Move(text),
        "" | "N" | "D" => Body::Annotation(text),
        _ if text.starts_with('$') || without_suffixes(text).is_empty() => Body::Annotation(text),
        _ => read_score(text).map_or(Body::Move(text), Body::Result),
    }
}

/// What follows the last letter or digit of a move.
pub(super) fn suffix(text: &str) -> &str {
    if is_null_move(text) { "" } else { &text[text.trim_end_matches(|c| !is_symbol(c)).len()..] }
}

/// The annotations in a run of signs such as `+!?±`, each as its glyph or else as its text.
/// Check marks and `e.p.` are none.
pub(super) fn annotations(text: &str) -> impl Iterator<Item = Result<u8, &str>> {
    let (mut verdict, mut rest) = ("", text);
    if !text.is_empty() && read_nag(text).is_none() {
        let is_en_passant = text.starts_with(['e', 'E']);
        rest = if is_en_passant { suffix(text) } else { text }.trim_start_matches('.');
        rest = rest.trim_start_matches(['+', '#', '†', '‡', '\u{fe0e}', '\u{fe0f}']);
        (verdict, rest) = rest.split_at(rest.len() - rest.trim_start_matches(['!', '?']).len());
    }
    let parts = [verdict, rest].into_iter().filter(|&part| !matches!(part, "" | "+" | "#"));
    parts.map(|part| read_nag(part).ok_or(part))
}

/// Whether `text` is `0-0`: castling, or the result when both players lose.
pub(super) fn is_double_zero(text: &str) -> bool {
    text.strip_prefix('0').and_then(|rest| rest.strip_prefix(is_dash)) == Some("0")
}

/// A result that is written with spaces, as `1 - 0`, and so comes as several words.
#[derive(Clone, Debug, Default)]
pub(super) struct SpacedResult(heapless::String<7, u8>);

impl SpacedResult {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Takes the next word. `None` while it may be part of a result, and else the word or result.
    pub(super) fn join<'a>(&mut self, word: &'a str) -> Option<&'a str> {
        if self.0.is_empty() && !word.starts_with(['0', '1']) {
            return Some(word);
        }
        let is_joined = self.0.push_str(word).is_ok();
        let whole = match self.0.split_once(is_dash).filter(|_| is_joined) {
            Some(("0" | "1", "")) => return None,
            Some(("1", "0")) => "1-0",
            Some(("0", "1")) => "0-1",
            Some(("0", "0")) => "0-0",
            _ => word,
        };
        self.0.clear();
        // On its own it is a move number, which does no harm.
        if matches!(whole, "0" | "1") {
            _ = self.0.push_str(whole);
        }
        Some(whole)
    }
}
