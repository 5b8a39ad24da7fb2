//! The colours of a chequered board, of which a player chooses one set.

/// Settings store its number, which never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Wood = 0,
    Green = 1,
    Blue = 2,
    /// Grey squares, with marks that differ in shape as well as in hue.
    ColorBlind = 3,
}

impl Theme {
    pub(crate) const ALL: [Self; 4] = [Self::Wood, Self::Green, Self::Blue, Self::ColorBlind];

    /// A later release may have stored one that this one lacks.
    pub(crate) const fn numbered(number: u8) -> Self {
        if (number as usize) < Self::ALL.len() { Self::ALL[number as usize] } else { Self::Wood }
    }
}
