//! Splitting a FEN into its fields, as people paste it: bare, quoted, from a link, or as EPD.

use crate::typing;

/// The longest FEN has 93 bytes. The rest is for the last parts of a link's path.
const MAX_LINKED_BYTES: usize = 160;

/// The EPD operations that are known for such without their closing semicolon.
const OPCODES: [&str; 8] = ["bm", "am", "dm", "id", "pv", "c0", "hmvc", "fmvn"];

const QUOTES: [char; 8] = ['"', '\'', '`', '“', '”', '„', '«', '»'];

/// The text without the label and quotes that are copied with a FEN: `FEN: ...`, `[FEN "..."]`.
pub(super) fn unwrapped(text: &str) -> &str {
    let text = typing::trim(text);
    let tag = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let value = match tag.split_at_checked("FEN".len()) {
        Some((label, rest)) if label.eq_ignore_ascii_case("FEN") => rest.trim_start_matches(':'),
        _ => text,
    };
    let quoted = value.trim().strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    quoted.unwrap_or(value)
}

/// The FEN in a link, if `text` is one: its `fen` parameter, or else the end of its path.
pub(super) fn from_link(text: &str) -> Option<heapless::String<MAX_LINKED_BYTES>> {
    let (site, path) = typing::trim(text).split_once('/')?;
    if !site.contains([':', '.']) {
        return None;
    }
    let parameter = path.split(['?', '&', '#']).find_map(|part| part.strip_prefix("fen="));
    let mut rest = parameter.or_else(|| path.split(['?', '#']).next())?.trim_end_matches('/');
    if let Some((start, _)) = rest.rmatch_indices('/').nth(7) {
        rest = &rest[start + 1..];
    }
    let mut fen = heapless::String::new();
    let mut chars = rest.chars();
    while let Some(c) = chars.next() {
        let mut digit = || chars.next()?.to_digit(16);
        let decoded = match c {
            '+' => ' ',
            '%' => char::from_u32(digit()? * 16 + digit()?)?,
            _ => c,
        };
        fen.push(decoded).ok()?;
    }
    Some(fen)
}

/// The fields of a FEN, split by spaces or underscores.
pub(super) struct Fields<'a> {
    rest: &'a str,
}

impl<'a> Fields<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// The next field, with `-` for one that is missing or for any kind of dash.
    pub(super) fn next_or_dash(&mut self) -> &'a str {
        self.next().filter(|field| !matches!(*field, "‐" | "‑" | "–" | "—" | "−")).unwrap_or("-")
    }

    /// The halfmove clock and the move number, from the last two fields or from EPD's operations.
    /// A missing one is 0.
    pub(super) fn counters(mut self) -> Option<[u16; 2]> {
        let mut counters = [0; 2];
        for counter in &mut counters {
            if self.is_at_operations() {
                break;
            }
            *counter = self.next().map_or(Some(0), |digits| digits.parse().ok())?;
        }
        if !self.is_at_operations() && self.next().is_some() {
            return None;
        }
        for mut operation in self.rest.split(';').map(Fields::new) {
            match operation.next() {
                Some("hmvc") => counters[0] = operation.next()?.parse().ok()?,
                Some("fmvn") => counters[1] = operation.next()?.parse().ok()?,
                _ => {}
            }
        }
        Some(counters)
    }

    fn is_at_operations(&self) -> bool {
        Self::new(self.rest).next().is_some_and(|word| {
            let is_opcode = word.len() > 1 && word.starts_with(|c: char| c.is_ascii_alphabetic());
            OPCODES.contains(&word) || is_opcode && word != "moves" && self.rest.contains(';')
        })
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    /// A semicolon ends the fields.
    fn next(&mut self) -> Option<&'a str> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '_' | '\u{feff}');
        let text = self.rest.trim_start_matches(is_gap);
        let field;
        (field, self.rest) =
            text.split_at(text.find(|c| is_gap(c) || c == ';').unwrap_or(text.len()));
        Some(field).filter(|field| !field.is_empty())
    }
}
