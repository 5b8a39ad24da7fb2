//! Measuring text in terminal columns, and breaking it between words.

use unicode_width::UnicodeWidthChar;

pub(crate) fn char_width(c: char) -> usize {
    // Most of a screen is letters of the three alphabets, or blocks, which need no table.
    if matches!(c, ' '..='~' | '\u{370}'..='\u{482}' | '▀'..='▟') {
        1
    } else {
        c.width().unwrap_or(0)
    }
}

pub fn width(text: &str) -> usize {
    text.chars().map(char_width).sum()
}

/// The lines of `text`, each at most `limit` columns wide apart from the space that it broke at.
pub fn wrap(text: &str, limit: usize) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        core::iter::from_fn(move || {
            let text = rest?;
            let (line, tail) = text.split_at(break_point(text, limit));
            rest = Some(tail).filter(|tail| !tail.is_empty());
            Some(line)
        })
    })
}

fn break_point(text: &str, limit: usize) -> usize {
    if text.len() <= limit {
        return text.len();
    }
    let (mut columns, mut after_space) = (0, None);
    for (at, c) in text.char_indices() {
        columns += char_width(c);
        if c == ' ' {
            after_space = Some(at + 1);
        }
        if columns > limit && at > 0 {
            return after_space.unwrap_or(at);
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::wrap;

    #[test]
    fn lines_break_between_words_and_lose_nothing() {
        let lines: Vec<_> = wrap("один два три\n\nabcdefghijk", 8).collect();
        assert_eq!(lines, ["один два ", "три", "", "abcdefgh", "ijk"]);
    }
}
