//! What each app can start from.
//!
//! The console hands these values on, and never looks inside them.

use serde::{Deserialize, Serialize};

use crate::battleship::Rules;
use crate::chess::pgn::{self, Answer, TreeLoader};
use crate::chess::puzzle::Topic;
use crate::chess::tree::{Node, Tree};
use crate::chess::{Color, Game, Position, Record};
use crate::registry::GameKind;

/// The longest log of any app, which is that of chess.
pub(crate) const MAX_LOG_ENTRIES: usize = Game::MAX_PLIES;

/// An app, and what it starts from.
#[derive(Debug)]
pub enum Start<'a> {
    /// Battleship.
    Battleship(Waters),
    /// A game of chess, under its source's rules.
    Chess(Source<'a>),
    /// The analysis board.
    Analysis(Study<'a>),
    /// Puzzles and drills.
    Puzzles(Training),
    /// The lesson with this number, or else their list.
    Lessons(Option<u8>),
    /// A list of games.
    Games(Shelf<'a>),
    /// Joining a friend's game on the desktop, with any code or address that has been typed.
    Join(&'a str),
    /// The battles of the player with this name, or else of whoever sat here.
    History(&'a str),
    /// The desktop's lobby of Lichess.
    Lichess(()),
    /// A game there.
    LichessGame(Source<'a>),
    /// The desktop's charts of the games of the player with this name, or else of the user's.
    Insights(&'a str),
    /// The desktop's trainer of openings, for this side or else the one with more to do.
    Repertoire(Option<Color>),
    /// An app that is not one of Parlour's own, with a word that only it understands.
    Custom(&'a str),
}

impl<'a> Start<'a> {
    /// What `resume` makes of a file that is no save.
    pub(crate) fn of_file(path: &'a str) -> Self {
        Self::Chess(if names_text(path) {
            Source::File { path, number: None }
        } else {
            Source::AnyFile(path)
        })
    }

    /// An entry of its app.
    pub(crate) const fn kind(&self) -> GameKind {
        match self {
            Self::Battleship(_) => GameKind::Battleship,
            Self::Chess(_) => GameKind::Chess,
            Self::Analysis(_) => GameKind::Analysis,
            Self::Puzzles(_) => GameKind::Puzzles,
            Self::Lessons(_) => GameKind::Lessons,
            Self::Games(_) => GameKind::Library,
            Self::Join(_) => GameKind::Join,
            Self::History(_) => GameKind::History,
            Self::Lichess(()) => GameKind::Lichess,
            Self::LichessGame(_) => GameKind::LichessGame,
            Self::Insights(_) => GameKind::Insights,
            Self::Repertoire(_) => GameKind::Repertoire,
            Self::Custom(_) => GameKind::Custom,
        }
    }

    /// The file that it reads.
    pub(crate) const fn file(&self) -> Option<&'a str> {
        match *self {
            Self::Chess(Source::File { path, .. })
            | Self::Analysis(Study { source: Source::File { path, .. }, .. })
            | Self::Games(Shelf::File(path)) => Some(path),
            _ => None,
        }
    }

    /// Whether it goes on with the app that the last one left unfinished.
    pub(crate) const fn continues(&self) -> bool {
        matches!(self, Self::Chess(Source::Paste(Paste { is_begun: true, .. }, _)))
    }
}

/// Whether a file of this name is for a game's text, which is PGN, rather than for a save.
pub fn names_text(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("pgn"))
}

/// Where ships are sought.
#[derive(Clone, Copy, Debug)]
pub enum Waters {
    /// Two fleets, under these rules.
    Duel(Rules),
    /// One player's hunt on an 8×8 map, or else on a random one.
    Hunt(Option<u64>),
}

/// Where a game of chess comes from.
#[derive(Debug)]
pub enum Source<'a> {
    /// A position, with no moves yet.
    Position(Position),
    /// The start of Chess960 with this number. If there is none such, one is drawn by lot.
    Chess960(Option<u16>),
    /// These moves.
    Moves(&'a Game),
    /// The line to this node, in the tree of the app that has the screen.
    Line(Node),
    /// The game of the app that has the screen, and a tree of the tags that it has gained.
    Record(&'a Record, Tree<&'a [u8]>),
    /// A PGN file.
    File {
        /// Its name for the storage.
        path: &'a str,
        /// Which game, from 1. Without one it is the first, and the player hears if there are more.
        number: Option<u32>,
    },
    /// A file that may hold something else. A note that begins with one move is no game.
    AnyFile(&'a str),
    /// A game in the storage's list.
    Listed {
        /// Its place in the list.
        index: usize,
        /// Its number in the text that holds it.
        number: u32,
    },
    /// The next piece of a text that is arriving, or else its end.
    Paste(&'a mut Paste, Option<&'a [u8]>),
}

/// How far a text that arrives in pieces has been read.
#[derive(Debug)]
pub struct Paste {
    pub(crate) loader: TreeLoader,
    pub(crate) answer: Option<Answer>,
    /// The bytes of the last piece that were read.
    pub(crate) taken: usize,
    pub(crate) is_begun: bool,
    /// Whether it was a study's diagram, which only the analysis board can show.
    pub(crate) is_diagram: bool,
}

/// A game for the analysis board.
#[derive(Debug)]
pub struct Study<'a> {
    /// The game.
    pub source: Source<'a>,
    /// How far into its main line the board stands.
    pub ply: usize,
    /// The side that the player had.
    pub own: Option<Color>,
    /// Whether its review begins at once.
    pub wants_review: bool,
    /// Whether the player has made it, and would miss it.
    pub is_edited: bool,
}

impl<'a> Study<'a> {
    /// At the game's start.
    pub const fn of(source: Source<'a>) -> Self {
        Self { source, ply: 0, own: None, wants_review: false, is_edited: false }
    }
}

/// Which puzzles to deal.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Training {
    /// What they are about.
    pub topic: Topic,
    /// Their rating. `None` follows the player's.
    pub rating: Option<u16>,
}

/// Which games to list.
#[derive(Clone, Copy, Debug)]
pub enum Shelf<'a> {
    /// The saved and finished ones that have all these words.
    Kept(&'a str),
    /// Those of a PGN file.
    File(&'a str),
}

/// Why a source gave no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It has none with this number.
    NoGame(u32),
    /// Its PGN is at fault.
    Pgn(pgn::Error),
    /// The game needs more than these bytes.
    TooLarge(usize),
}
