//! Every name and number that scripts and storage rely on. None ever changes, and since each kind
//! is one enum, two cannot clash.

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
    /// Joining a friend's game, on the desktop.
    Join = 9,
    /// Lessons on the board.
    Lessons = 7,
    /// The desktop's lobby of Lichess.
    Lichess = 8,
    /// A game there.
    LichessGame = 18,
    /// The desktop's charts of a player's results and mistakes.
    Insights = 10,
    /// What the finished games of Battleship add up to.
    History = 13,
    /// The desktop's trainer of openings.
    Repertoire = 11,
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
            Self::Join => "join",
            Self::Lessons => "lessons",
            Self::Lichess | Self::LichessGame => "lichess",
            Self::Insights => "insights",
            Self::History => "history",
            Self::Repertoire => "openings",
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

/// The byte that begins a part of a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum SaveTag {
    /// A game of chess that is only its moves.
    Chess = 0,
    /// A duel of Battleship under the Russian rules.
    Duel = 1,
    /// A hunt on the 8×8 board.
    Hunt = 2,
    /// The same on a map that the player gave.
    GivenHunt = 3,
    /// A game of chess with its tags, comments and variations.
    AnnotatedChess = 8,
    /// Any other duel.
    AnyDuel = 18,
    /// The analysis board.
    Analysis = 24,
    /// The link to a friend's console, before the app's part.
    Friend = 32,
    /// A duel of which one fleet is on a friend's machine.
    SealedDuel = 33,
    /// An app that is not one of Parlour's own.
    Custom = 63,
    /// The game's places in text files, before the score.
    Origins = 0xfe,
    /// The score of a rematch, before the app's part.
    Score = 0xff,
}

/// One of the seven bytes that a port remembers beside its language and style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// The letters of chess pieces.
    Letters = 0,
    /// How Battleship's axes are labelled.
    Axes = 1,
    /// How Russian answers a shot.
    Calls = 2,
    /// Whether the coach is on.
    Coach = 3,
    /// Pictures, blocks or glyphs.
    Detail = 4,
    /// Which games have their classic look, and which the drawn one.
    Looks = 5,
    /// The colours of the chess board.
    Theme = 6,
}

/// A small record that outlives any game. A storage may go by its number or its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Record {
    /// The player's progress at puzzles.
    Puzzles = 0,
    /// What `hard` has learnt of Battleship players.
    Habits = 1,
    /// Each port's names and last levels.
    Players = 2,
    /// What each port last chose on the menu's forms.
    Menu = 3,
    /// The lessons done, the rating at chess, and the faults of recent games.
    Student = 4,
    /// Each port's language, style and preferences.
    Settings = 255,
}

impl Record {
    /// A word that is fit for a file's name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Puzzles => "puzzles",
            Self::Habits => "battleship-habits",
            Self::Players => "players",
            Self::Menu => "menu",
            Self::Student => "student",
            Self::Settings => "settings",
        }
    }
}
