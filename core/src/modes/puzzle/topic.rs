//! What a player can train, and its names.

use core::ops::RangeInclusive;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::chess::puzzle::drill::Drill;
use crate::chess::tactics::Theme;
use crate::kind::ParseNameError;
use crate::mode::Words;
use crate::modes::chess::motifs::theme_name;
use crate::terminal::Language;
use crate::terminal::input::is_name;

/// Any puzzle, one theme, the player's own mistakes, or a drill. It parses from its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Topic(pub(super) Subject);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Subject {
    #[default]
    Any,
    Theme(Theme),
    Mistakes,
    Drill(Drill),
}

impl Topic {
    /// The ratings at which one can ask for puzzles.
    pub const RATINGS: RangeInclusive<u16> = 100..=4000;

    /// Every topic.
    pub fn all() -> impl Iterator<Item = Self> {
        let themes = Theme::ALL.iter().copied().map(Subject::Theme);
        let others = [Subject::Any, Subject::Mistakes].into_iter();
        themes.chain(others).chain(Drill::ALL.map(Subject::Drill)).map(Self)
    }

    /// Its name on the command line.
    pub const fn key(self) -> &'static str {
        match self.0 {
            Subject::Any => "any",
            Subject::Theme(theme) => theme.key(),
            Subject::Mistakes => "mistakes",
            Subject::Drill(Drill::TwoRooks) => "twoRooks",
            Subject::Drill(Drill::Queen) => "queen",
            Subject::Drill(Drill::Rook) => "rook",
            Subject::Drill(Drill::TwoBishops) => "twoBishops",
            Subject::Drill(Drill::BishopAndKnight) => "bishopAndKnight",
            Subject::Drill(Drill::Pawn) => "pawn",
            Subject::Drill(Drill::Opposition) => "opposition",
        }
    }

    /// The theme that its puzzles have, if it is one.
    pub const fn theme(self) -> Option<Theme> {
        if let Subject::Theme(theme) = self.0 { Some(theme) } else { None }
    }

    pub(super) const fn is_drill(self) -> bool {
        matches!(self.0, Subject::Drill(_))
    }

    pub(super) const fn name(self) -> Words {
        match self.0 {
            Subject::Any => Words::new("any", "любая", "όλα"),
            Subject::Theme(theme) => theme_name(theme),
            Subject::Mistakes => Words::new("mistakes", "ошибки", "λάθη"),
            Subject::Drill(Drill::TwoRooks) => Words::new("two rooks", "две ладьи", "δύο πύργοι"),
            Subject::Drill(Drill::Queen) => Words::new("queen", "ферзь", "βασίλισσα"),
            Subject::Drill(Drill::Rook) => Words::new("rook", "ладья", "πύργος"),
            Subject::Drill(Drill::TwoBishops) => {
                Words::new("two bishops", "два слона", "δύο αξιωματικοί")
            }
            Subject::Drill(Drill::BishopAndKnight) => {
                Words::new("bishop and knight", "слон и конь", "αξιωματικός και ίππος")
            }
            Subject::Drill(Drill::Pawn) => Words::new("pawn", "пешка", "στρατιώτης"),
            Subject::Drill(Drill::Opposition) => {
                Words::new("opposition", "оппозиция", "αντιπαράθεση")
            }
        }
    }
}

/// By its key or its name in any language, whatever the case, the spaces and the hyphens.
impl FromStr for Topic {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_called = |topic: &Self| {
            let names = Language::ALL.iter().map(|&language| topic.name().get(language));
            names.chain([topic.key()]).any(|name| is_name(text, name))
        };
        Self::all().find(is_called).ok_or(ParseNameError)
    }
}
