//! The games' names and numbers, which scripts and storage rely on.

use core::str::FromStr;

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

/// One of the games. Its number never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum GameKind {
    /// Russian Battleship on 10×10 cells.
    Battleship = 0,
    /// Battleship on 8×8 cells, as a duel or a solo hunt.
    Battleship8 = 1,
    /// Chess by the FIDE laws.
    Chess = 2,
    /// Chess without check, won by taking the king.
    SimpleChess = 3,
    /// The analysis board of chess.
    Analysis = 4,
    /// Chess puzzles and endgame drills.
    Puzzles = 5,
    /// The list of saved and finished games.
    Library = 6,
    /// A game that is not one of Parlour's own.
    #[doc(hidden)]
    Custom = 63,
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
            Self::Analysis => "analysis",
            Self::Puzzles => "puzzles",
            Self::Library => "games",
            Self::Custom => "custom",
        }
    }
}

impl FromStr for GameKind {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        find_by_name(Self::ALL, Self::name, text)
    }
}
