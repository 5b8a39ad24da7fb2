//! Fitting a player's own text, of any length, into a message.

use core::fmt::{self, Display, Write};

use crate::typing::visible;

/// So much of a message is left for it, in any alphabet.
const BYTES: usize = 1200;

/// The start of `text`, in at most so many visible `characters`, with dots if there is more.
pub(crate) fn clip(text: &dyn Display, characters: usize) -> impl Display {
    fmt::from_fn(move |f| {
        let mut room = Room { out: f, characters, bytes: BYTES - "...".len() };
        write!(room, "{text}").or_else(|_| f.write_str("..."))
    })
}

/// Passes text on, and fails once it is full.
struct Room<'a> {
    out: &'a mut dyn Write,
    characters: usize,
    bytes: usize,
}

impl Write for Room<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        visible(text).try_for_each(|c| {
            self.characters = self.characters.checked_sub(1).ok_or(fmt::Error)?;
            self.bytes = self.bytes.checked_sub(c.len_utf8()).ok_or(fmt::Error)?;
            self.out.write_char(c)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn only_a_text_that_is_too_long_is_cut_and_gets_dots() {
        assert_eq!(clip(&"Тал\u{1b}ь", 4).to_string(), "Таль");
        assert_eq!(clip(&"Ботвинник", 4).to_string(), "Ботв...");
        assert_eq!(clip(&"♞".repeat(500), usize::MAX).to_string(), "♞".repeat(399) + "...");
    }
}
