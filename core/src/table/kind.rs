//! The names of the games and of the computer's levels.

use core::str::FromStr;

use crate::battleship::{self, Skill};
use crate::chess::{self, engine::Level};

/// The text is not one of the names that the type understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("not a known value")]
#[non_exhaustive]
pub struct ParseNameError;

/// The value among `all` that is called `text`, in any letter case.
pub(crate) fn find_by_name<T: Copy>(
    all: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, ParseNameError> {
    all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(text)).ok_or(ParseNameError)
}

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum GameKind {
    /// Russian Battleship on 10×10 cells.
    Battleship,
    /// Battleship on 8×8 cells, as a duel or a solo hunt.
    Battleship8,
    /// Chess by the FIDE laws.
    Chess,
    /// Chess without check, won by taking the king.
    SimpleChess,
}

impl GameKind {
    /// Every game, in the menu's order.
    pub const ALL: &[Self] = &[Self::Battleship, Self::Battleship8, Self::Chess, Self::SimpleChess];

    /// The name that commands use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Battleship => "battleship",
            Self::Battleship8 => "battleship8",
            Self::Chess => "chess",
            Self::SimpleChess => "simple-chess",
        }
    }

    pub(crate) const fn is_chess(self) -> bool {
        matches!(self, Self::Chess | Self::SimpleChess)
    }

    /// The board and fleet, if this is Battleship.
    pub(crate) const fn sea(self) -> Option<battleship::Rules> {
        match self {
            Self::Battleship => Some(battleship::Rules::Classic),
            Self::Battleship8 => Some(battleship::Rules::Small),
            Self::Chess | Self::SimpleChess => None,
        }
    }

    pub(crate) const fn of_chess(game: &chess::Game) -> Self {
        match game.start().rules() {
            chess::Rules::Fide => Self::Chess,
            chess::Rules::Simple => Self::SimpleChess,
        }
    }
}

impl FromStr for GameKind {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        find_by_name(Self::ALL, Self::name, text)
    }
}

/// How well the computer plays: `easy`, `medium` or `hard`, or in chess a level from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    level: Level,
    skill: Option<Skill>,
}

impl Difficulty {
    pub(crate) const fn named(skill: Skill) -> Self {
        let level = match skill {
            Skill::Easy => Level::EASY,
            Skill::Medium => Level::MEDIUM,
            Skill::Hard => Level::HARD,
        };
        Self { level, skill: Some(skill) }
    }

    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Level::new(number).map(|level| Self { level, skill: None })
    }

    /// Whether the game has this level: Battleship has no numbered ones.
    pub const fn suits(self, kind: GameKind) -> bool {
        kind.is_chess() || self.skill.is_some()
    }

    /// The Battleship player of this name.
    pub const fn skill(self) -> Option<Skill> {
        self.skill
    }

    pub(crate) const fn level(self) -> Level {
        self.level
    }
}

impl FromStr for Difficulty {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = |skill| match skill {
            Skill::Easy => "easy",
            Skill::Medium => "medium",
            Skill::Hard => "hard",
        };
        find_by_name(&[Skill::Easy, Skill::Medium, Skill::Hard], name, text)
            .map(Self::named)
            .or_else(|error| text.parse().ok().and_then(Self::numbered).ok_or(error))
    }
}
