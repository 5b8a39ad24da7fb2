//! The texts of tags and comments, which should be UTF-8 but need not be.

use core::fmt::{self, Write};

use crate::typing::{inert, inert_in_lines};

/// A tag's value or a comment. As it is read, its control codes and any bytes that are not UTF-8
/// become `�`. A comment keeps its lines, each ending in `\n`.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    bytes: &'a [u8],
    is_tag: bool,
}

impl<'a> Text<'a> {
    pub(super) const fn tag(bytes: &'a [u8]) -> Self {
        Self { bytes, is_tag: true }
    }

    pub(super) const fn comment(bytes: &'a [u8]) -> Self {
        Self { bytes, is_tag: false }
    }

    /// The characters.
    pub fn chars(self) -> impl Iterator<Item = char> + use<'a> {
        let mut rest = self.bytes;
        core::iter::from_fn(move || {
            let (c, len) = match (rest, self.is_tag) {
                ([b'\\', escaped @ (b'\\' | b'"'), ..], true) => (char::from(*escaped), 2),
                ([b'\r', b'\n', ..], false) => ('\n', 2),
                ([b'\r', ..], false) => ('\n', 1),
                _ => first_char(rest)?,
            };
            let is_space = self.is_tag && wide_space(rest).is_some();
            rest = &rest[len..];
            Some(match c {
                '\u{200b}' | '\u{2060}' | '\u{feff}' if self.is_tag => None,
                _ if is_space => Some(' '),
                _ if self.is_tag => Some(inert(c)),
                _ => Some(inert_in_lines(c)),
            })
        })
        .flatten()
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |&byte: &u8| matches!(byte, b' '..=b'~') && byte != b'\\';
        match str::from_utf8(self.bytes) {
            Ok(text) if self.bytes.iter().all(is_plain) => f.write_str(text),
            _ => self.chars().try_for_each(|c| f.write_char(c)),
        }
    }
}

/// The first character and its length.
fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    let valid = chunk.valid().chars().next().map(|c| (c, c.len_utf8()));
    valid.or(Some((char::REPLACEMENT_CHARACTER, chunk.invalid().len())))
}

/// The length of the space at the start, if it is one that web pages and joined files leave between
/// words: U+00A0, U+2000 to U+200B, U+202F, U+205F, U+2060, U+3000 or the byte-order mark.
pub(super) const fn wide_space(text: &[u8]) -> Option<usize> {
    match text {
        [0xc2, 0xa0, ..] => Some(2),
        [0xe2, 0x80, 0x80..=0x8b | 0xaf, ..]
        | [0xe2, 0x81, 0x9f | 0xa0, ..]
        | [0xe3, 0x80, 0x80, ..]
        | [0xef, 0xbb, 0xbf, ..] => Some(3),
        _ => None,
    }
}

/// Without the spaces of any width at its start.
pub(super) fn trim_start(mut text: &[u8]) -> &[u8] {
    while let Some(len) = wide_space(text.trim_ascii_start()) {
        text = &text.trim_ascii_start()[len..];
    }
    text.trim_ascii_start()
}

/// Without the spaces of any width at its end.
pub(super) fn trim_end(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [rest @ .., ..=b' '] | [rest @ .., 0xc2, 0xa0] => rest,
            [rest @ .., a @ 0xe2..=0xef, b, c] if wide_space(&[*a, *b, *c]).is_some() => rest,
            _ => return text,
        };
    }
}

/// How much of a long text can go ahead as a piece. What stays may be half a character, half an
/// escape, or the spaces and the quote at its end.
pub(super) fn piece_len(text: &[u8]) -> usize {
    const MOST_KEPT: usize = 64;
    let starts_character = |&at: &usize| !matches!(text[at], 0x80..0xc0);
    let mut cuts = (text.len() - MOST_KEPT..text.len()).rev().filter(starts_character);
    let after_letter = cuts.clone().find(|&at| !matches!(text[at - 1], 0..=b' ' | b'"' | b']'));
    let cut = after_letter.or_else(|| cuts.find(|&at| text[at] != b'\n')).unwrap_or(text.len() - 1);
    cut - text[..cut].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2
}
