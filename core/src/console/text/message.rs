//! The messages, apart from any language.

use core::fmt::Display;

use crate::battleship::{Cell, Chart, PlacementError, Player, Ship, Shot, ShotError};
use crate::chess::{
    Color, Ending, FenError, Move, Outcome, Piece, ReadMoveError, Role, Square, pgn,
};
use crate::console::input::{Command, LineError};
use crate::console::prompt::Prompt;
use crate::console::{Difficulty, GameKind, Invitation, ResumeError, StorageError, Style};
use crate::table::Mark;

#[derive(Clone, Copy)]
pub(in crate::console) enum Message<'a> {
    /// Text that is the same in every language.
    Verbatim(&'a dyn Display),
    Question(Prompt),

    // Labels.
    Tagline,
    Subtitle,
    Game(GameKind),
    /// With its full move or its number of shots.
    SavedGame(GameKind, u32),
    TwoPeople,
    Computer(Difficulty),
    AnyLevel,
    Solo,
    Side(Option<Color>),
    NoClock,
    Style(Style),
    Yes,
    No,
    Player(Player),
    TheComputer,
    Role(Role),
    Piece(Piece),
    Row(u8),
    Column(u8),
    Square,
    Empty,
    Mark(Mark),
    NothingThere,

    // Help.
    About,
    Rules(GameKind),
    Notation(GameKind),
    Keys,
    CommandsAre(&'a dyn Display),
    Purpose(Command),
    Usage(Command),
    BackToScreen,
    TryScreen,
    NoScreen,

    // Input that did nothing.
    LineRefused(LineError),
    DidYouMean(&'static str),
    NotAChoice,
    AnswerYesOrNo,
    PressEnterFirst,
    NoGame,
    NotInThisGame,
    NotForGuests,
    NotYourTurn,
    NotYourSeat,
    GameIsOver,
    GameGoesOn,
    HintOnYourTurn,
    NothingToUndo,

    // Seats.
    Welcome,
    ComputerPlays(Player, Difficulty),
    YouPlay(Player),
    Renamed(Player),
    Invite(&'a Invitation),
    Away(Player),
    Joined(Player),
    Left(Player),
    SeatIsFree,
    NoFreeSeat,
    AlreadySeated,
    TableTaken,
    OwnGameOpen,
    HostAway,
    TableCleared,
    OfferSent(Player),
    OfferIsOpen,
    Declined(Player),
    Resigned(Player),
    Won(Player),
    Drawn,

    // Saves.
    GameKept,
    NotSaved(&'a str, StorageError),
    NotResumed(&'a ResumeError),
    Exported(&'a str),
    NotExported(&'a str, StorageError),
    StorageFault(StorageError),

    // Battleship.
    OwnFleet,
    Waters(Option<Player>),
    ToPlace,
    PlacingKeys,
    Afloat,
    Placed(Ship),
    ShipRemoved,
    BadShip(PlacementError),
    /// With the place of the refused ship in its line.
    NonePlaced {
        faulty: u32,
    },
    RefusedEarlier(PlacementError),
    NoRoomLeft,
    BattleBegins(Player),
    Fires(Player, Cell),
    Shot(Shot),
    BadShot(Cell, ShotError),
    ShotsStand,
    BestCell(Cell),
    HeatLegend,
    Accuracy {
        hits: u32,
        shots: u32,
    },
    HuntWon {
        shots: u32,
    },
    HuntGivenUp,

    // Chess.
    /// With the move in SAN.
    Played(Player, Move, &'a dyn Display),
    PlayedInWords {
        player: Player,
        role: Role,
        mv: Move,
        taken: Option<Role>,
    },
    Check,
    BadMove(ReadMoveError),
    BadFen(FenError),
    BadPgn(&'a pgn::Error),
    /// With the squares, each after a space.
    Targets(Square, &'a dyn Display),
    Stuck(Square),
    MoveCount(u32),
    BestMove(Move, &'a dyn Display),
    MayClaimDraw(Ending),
    TakenBack,
    BackToPresent,
    NoMovesYet,
    StartingPosition,
    NoGameInText,
    Ended(Outcome),
}

impl Message<'_> {
    /// How well the shots on a chart went.
    pub(in crate::console) fn accuracy(chart: &Chart) -> Self {
        Self::Accuracy { hits: chart.hits().len(), shots: chart.shots() }
    }

    /// Whether it finishes the message before it, and may share its line.
    pub(in crate::console) const fn runs_on(self) -> bool {
        matches!(self, Self::Shot(_) | Self::Check | Self::HeatLegend)
    }
}
