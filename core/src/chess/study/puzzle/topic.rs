//! What a player can train.

use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::drill::Drill;
use crate::chess::tactics::Theme;

/// What to train on. It parses from its name in any language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// Any puzzle.
    #[default]
    Any,
    /// Those of one theme.
    Theme(Theme),
    /// The player's own mistakes.
    Mistakes,
    /// An ending, against the engine.
    Drill(Drill),
}

impl Topic {
    /// The ratings at which one can ask for puzzles.
    pub const RATINGS: RangeInclusive<u16> = 100..=4000;

    /// Every topic.
    pub fn all() -> impl Iterator<Item = Self> {
        let themes = Theme::ALL.iter().copied().map(Self::Theme);
        let others = [Self::Any, Self::Mistakes].into_iter();
        themes.chain(others).chain(Drill::ALL.map(Self::Drill))
    }

    /// Its name on the command line.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Theme(theme) => theme.key(),
            Self::Mistakes => "mistakes",
            Self::Drill(Drill::TwoRooks) => "twoRooks",
            Self::Drill(Drill::Queen) => "queen",
            Self::Drill(Drill::Rook) => "rook",
            Self::Drill(Drill::TwoBishops) => "twoBishops",
            Self::Drill(Drill::BishopAndKnight) => "bishopAndKnight",
            Self::Drill(Drill::Pawn) => "pawn",
            Self::Drill(Drill::Opposition) => "opposition",
        }
    }

    /// The theme that its puzzles have, if it is one.
    pub const fn theme(self) -> Option<Theme> {
        if let Self::Theme(theme) = self { Some(theme) } else { None }
    }
}
