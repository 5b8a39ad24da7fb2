//! Playing strength on the scale of Lichess's blitz and rapid games.

use core::fmt;

use crate::chess::engine::Level;

/// The rating of the people whom the computer imitates.
///
/// # Examples
/// ```
/// use parlour_core::chess::human::Rating;
///
/// assert_eq!(Rating::new(2200), Some(Rating::MAX));
/// assert_eq!(Rating::new(2201), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rating(u16);

impl Rating {
    /// Someone who has just learned the moves.
    pub const MIN: Self = Self(400);
    /// A strong club player.
    pub const MAX: Self = Self(2200);

    /// This rating, if it is from [`MIN`](Self::MIN) to [`MAX`](Self::MAX).
    pub const fn new(rating: u16) -> Option<Self> {
        if Self::MIN.0 <= rating && rating <= Self::MAX.0 { Some(Self(rating)) } else { None }
    }

    /// The rating that is nearest to this number.
    pub fn nearest(rating: u16) -> Self {
        Self(rating).clamp(Self::MIN, Self::MAX)
    }

    /// The number.
    pub const fn get(self) -> u16 {
        self.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// About what a level would be rated, on the scale of [`Rating`], which the top levels go beyond.
pub const fn level_rating(level: Level) -> u16 {
    // From `people levels`.
    match level.get() {
        1 => 400,
        2 => 550,
        3 => 1100,
        4 => 1600,
        5 => 2050,
        6 => 2350,
        7 => 2650,
        _ => 2900,
    }
}
