//! How well the computer plays. Each game gives these words its own meaning.

use core::ops::RangeInclusive;
use core::str::FromStr;

use crate::registry::{ParseNameError, find_by_name};

/// The levels that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tier {
    Easy,
    Medium,
    Hard,
}

impl Tier {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Named(Tier),
    /// From 1 to [`Difficulty::LEVELS`].
    Level(u8),
    /// All that the machine can do.
    Max,
    /// Like a person of this rating.
    Rating(u16),
}

/// How well the computer plays: `easy`, `medium` or `hard`, or in chess a level from 1 to 8,
/// `max`, or a person's [rating](Self::rated).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty(pub(crate) Strength);

impl Difficulty {
    pub(crate) const LEVELS: u8 = 8;

    /// All that the machine has.
    pub const MAX: Self = Self(Strength::Max);

    /// The ratings that [`rated`](Self::rated) takes.
    pub const RATINGS: RangeInclusive<u16> = 400..=2200;

    /// Plays chess as people of this rating do.
    pub fn rated(rating: u16) -> Option<Self> {
        Self::RATINGS.contains(&rating).then_some(Self(Strength::Rating(rating)))
    }

    /// The numbered levels, and then the strongest.
    pub(crate) fn levels() -> impl Iterator<Item = Self> {
        (1..=Self::LEVELS).filter_map(Self::numbered).chain([Self::MAX])
    }

    pub(crate) const fn named(tier: Tier) -> Self {
        Self(Strength::Named(tier))
    }

    pub(crate) fn numbered(number: u8) -> Option<Self> {
        (1..=Self::LEVELS).contains(&number).then_some(Self(Strength::Level(number)))
    }

    pub(crate) const fn tier(self) -> Option<Tier> {
        if let Strength::Named(tier) = self.0 { Some(tier) } else { None }
    }
}

impl FromStr for Difficulty {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        find_by_name(&Tier::ALL, Tier::name, text)
            .map(Self::named)
            .or_else(|_| find_by_name(&[Self::MAX], |_| "max", text))
            .or_else(|error| text.parse().ok().and_then(Self::numbered).ok_or(error))
    }
}
