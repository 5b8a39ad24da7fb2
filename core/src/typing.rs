//! What every notation forgives in typed text.

use unicode_width::UnicodeWidthChar;

/// Strips spaces, byte-order marks and trailing semicolons.
pub(crate) fn trim(text: &str) -> &str {
    let blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    text.trim_start_matches(blank).trim_end_matches(|c: char| blank(c) || c == ';')
}

/// The Latin letter that a Cyrillic or Greek letter looks like, in the same case.
///
/// A small letter follows its capital, because letter case must change nothing.
pub(crate) const fn latin(letter: char) -> char {
    match letter {
        '\u{410}' | '\u{391}' => 'A',
        '\u{430}' | '\u{3b1}' => 'a',
        '\u{412}' | '\u{392}' => 'B',
        '\u{432}' | '\u{3b2}' => 'b',
        '\u{421}' => 'C',
        '\u{441}' => 'c',
        '\u{415}' | '\u{395}' => 'E',
        '\u{435}' | '\u{3b5}' => 'e',
        '\u{41d}' | '\u{397}' => 'H',
        '\u{43d}' | '\u{3b7}' => 'h',
        '\u{406}' | '\u{399}' => 'I',
        '\u{456}' | '\u{3b9}' => 'i',
        '\u{408}' => 'J',
        '\u{458}' => 'j',
        '\u{41a}' | '\u{39a}' => 'K',
        '\u{43a}' | '\u{3ba}' => 'k',
        '\u{39d}' => 'N',
        '\u{3bd}' => 'n',
        '\u{41e}' | '\u{39f}' => 'O',
        '\u{43e}' | '\u{3bf}' => 'o',
        '\u{425}' | '\u{3a7}' => 'X',
        '\u{445}' | '\u{3c7}' => 'x',
        other => other,
    }
}

/// A space for a tab or a line end, and `�` for any other control code.
pub(crate) fn inert(c: char) -> char {
    match c {
        '\t' | '\n' | '\r' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// As [`inert`], for a text that keeps its lines.
pub(crate) fn inert_in_lines(c: char) -> char {
    if c == '\n' { c } else { inert(c) }
}

/// The characters that take room on a screen, with every space a plain one.
pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> {
    let shown = text.chars().filter(|c| c.width().is_some_and(|width| width > 0));
    shown.map(|c| if c.is_whitespace() { ' ' } else { c })
}

/// Terminals put quotes round a path that is dragged into them.
pub(crate) fn unquote(path: &str) -> &str {
    let inside = |quote| path.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(path)
}

/// In all three alphabets a small letter is 32 after its capital, so no Unicode table is needed.
pub(crate) fn small(c: char) -> char {
    match c {
        'A'..='Z' | 'А'..='Я' | 'Α'..='Ω' => char::from_u32(u32::from(c) + 32).unwrap_or(c),
        _ => c,
    }
}

/// Whether it is a Latin, Greek or Cyrillic letter. `char::is_alphabetic` would cost its tables.
pub(crate) const fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Ά' | 'Έ'..='ԯ')
}
