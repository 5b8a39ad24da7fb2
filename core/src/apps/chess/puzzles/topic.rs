//! The names of what a player can train.

use core::str::FromStr;

use crate::apps::chess::motifs::theme_name;
use crate::chess::puzzle::Topic;
use crate::chess::puzzle::drill::Drill;
use crate::console::Language;
use crate::console::app::{Words, is_name};
use crate::registry::ParseNameError;

impl Topic {
    pub(super) const fn is_drill(self) -> bool {
        matches!(self, Self::Drill(_))
    }

    /// What the player calls it.
    pub const fn name(self) -> Words {
        match self {
            Self::Any => Words::new("any", "любая", "όλα"),
            Self::Theme(theme) => theme_name(theme),
            Self::Mistakes => Words::new("mistakes", "ошибки", "λάθη"),
            Self::Drill(Drill::TwoRooks) => Words::new("two rooks", "две ладьи", "δύο πύργοι"),
            Self::Drill(Drill::Queen) => Words::new("queen", "ферзь", "βασίλισσα"),
            Self::Drill(Drill::Rook) => Words::new("rook", "ладья", "πύργος"),
            Self::Drill(Drill::TwoBishops) => {
                Words::new("two bishops", "два слона", "δύο αξιωματικοί")
            }
            Self::Drill(Drill::BishopAndKnight) => {
                Words::new("bishop and knight", "слон и конь", "αξιωματικός και ίππος")
            }
            Self::Drill(Drill::Pawn) => Words::new("pawn", "пешка", "στρατιώτης"),
            Self::Drill(Drill::Opposition) => Words::new("opposition", "оппозиция", "αντιπαράθεση"),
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
