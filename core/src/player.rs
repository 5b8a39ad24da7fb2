//! The two sides of any game.

use core::ops::Not;

/// One side of a game. `!player` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Player {
    /// Player 1.
    One,
    /// Player 2.
    Two,
}

impl Not for Player {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The player that a save numbers 0 or 1.
    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Self::BOTH.get(usize::from(number)).copied()
    }
}
