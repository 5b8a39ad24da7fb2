//! What a word of movetext is, before any look at the board.

use crate::chess::move_text::without_suffixes;
use crate::chess::{Color, Ending, Outcome};

/// A word, which may have a move number stuck to its front.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub(super) number: Option<u32>,
    pub(super) body: Body<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Body<'a> {
    /// Nothing, or an annotation such as `$1`, `+-` or `e.p.`.
    Nothing,
    /// The end of the game. `None` is `*`.
    Result(Option<Outcome>),
    NullMove(&'a str),
    /// What has to be a move.
    Move(&'a str),
}

impl<'a> Word<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        if let Some(result) = result(text) {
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

fn body(text: &str) -> Body<'_> {
    match text {
        "--" | "Z0" | "0000" | "@@@@" => Body::NullMove(text),
        // ChessBase marks a novelty with `N` and a diagram with `D`.
        "N" | "D" => Body::Nothing,
        _ if text.starts_with('$') || without_suffixes(text).is_empty() => Body::Nothing,
        _ => result(text).map_or(Body::Move(text), Body::Result),
    }
}

/// The result that `text` spells, if it spells one. `Some(None)` is `*`.
pub(super) fn result(text: &str) -> Option<Option<Outcome>> {
    if !text.starts_with(['0', '1', '½', '*']) {
        return None;
    }
    let winner = match text.split_once(['-', '–', '—', '−', ':']).unwrap_or((text, "")) {
        ("*", "") => return Some(None),
        ("1", "0") => Some(Color::White),
        ("0", "1") => Some(Color::Black),
        ("1/2", "1/2" | "") | ("½", "½" | "") | ("0.5", "0.5") => None,
        _ => return None,
    };
    Some(Some(Outcome { winner, ending: Ending::Declared }))
}
