//! The names by which commands and flags choose rules.

use super::{Reveal, Rules, Turns};

impl Rules {
    /// The presets, with their names.
    pub const NAMED: &[(&str, Self)] =
        &[("russian", Self::Classic), ("american", Self::American), ("salvo", Self::Salvo)];

    /// The lengths in a list such as `5,4,3,3,2`. One too large for a byte is read as 255.
    ///
    /// An entry that is not a number is `None`.
    pub fn read_lengths(text: &str) -> impl Iterator<Item = Option<u8>> {
        let is_separator = |c: char| matches!(c, ',' | ';') || c.is_whitespace();
        text.split(is_separator)
            .filter(|it| !it.is_empty())
            .map(|it| super::notation::number(it).ok())
    }
}

impl Turns {
    /// Every order of shooting, with its name. Saves keep the place in this list.
    pub const NAMED: &[(&str, Self)] =
        &[("streak", Self::UntilMiss), ("alternate", Self::Alternate), ("salvo", Self::Salvo)];
}

impl Reveal {
    /// Every kind of answer, with its name. Saves keep the place in this list.
    pub const NAMED: &[(&str, Self)] =
        &[("wreck", Self::Wreck), ("sunk", Self::NameOnSinking), ("hit", Self::NameOnHit)];
}
