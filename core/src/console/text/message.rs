//! The messages that belong to no one game, apart from any language.

use core::fmt::Display;

use super::Words;
use crate::console::StorageError;
use crate::console::store::save::ResumeFault;
use crate::console::table::{Difficulty, Invitation, Offer};
use crate::console::terminal::Style;
use crate::console::terminal::input::LineError;
use crate::player::Player;

#[derive(Clone, Copy)]
pub(crate) enum Message<'a> {
    // Questions.
    AskGame,
    AskOpponent,
    AskLanguage,
    AskStyle,
    AskReplace,
    AskOverwrite,
    AskTakeSlot,
    AskResign,
    AskQuit,
    AskConsent(Offer),
    /// With the command's word.
    AskLeave(Player, &'a str),
    Wait(Player),
    Thinking,
    AskRematch,

    // Labels.
    /// With the game's title, and how far it has come.
    SavedGame(&'a Words, &'a dyn Display),
    MoveNumber(u32),
    TwoPeople,
    AsLastTime,
    Computer(Difficulty),
    Level(Difficulty),
    Style(Style),
    DefaultStyle,
    Yes,
    No,
    Player(Player),
    TheComputer,

    // Help.
    Keys,
    CommandsAre(&'a dyn Display),
    Usage {
        command: &'a Words,
        purpose: &'a Words,
    },
    BackToScreen,
    TryScreen,
    NoScreen,
    NoPictures,

    // Input that did nothing.
    LineRefused(LineError),
    DidYouMean(&'static str),
    NotAChoice,
    NotAValue,
    AnswerYesOrNo,
    PressEnterFirst,
    NoGame,
    NotInThisGame,
    NotYourTurn,
    NotYourSeat,
    GameIsOver,
    GameGoesOn,
    HintOnYourTurn,
    NothingToUndo,

    // Seats.
    /// With the game's title.
    Welcome(&'a Words),
    /// With the title of an app that is no game.
    Opened(&'a Words),
    ComputerPlays(Player, Difficulty),
    YouFace(Difficulty),
    YouPlay(Player),
    Renamed(Player),
    Invite(&'a Invitation),
    Away(Player),
    Joined(Player),
    Left(Player),
    OutOfReach(Player),
    HasQuit(Player),
    SeatIsFree,
    NoFreeSeat,
    AlreadySeated,
    TableTaken,
    OwnGameOpen,
    NotConnected(Player),
    NoSeatToOffer,
    TableCleared,
    TakenOver,
    NobodyListens,
    Says(Player, &'a dyn Display),
    OfferSent(Player),
    OfferIsOpen,
    Declined(Player),
    LowOnTime(Player, u32),
    Resigned(Player),
    Won(Player),
    YouWin,
    YouLose,
    YouResign,
    /// With the seconds that are left.
    YourTime(u32),
    Drawn,
    /// In half-points.
    Score([u16; 2]),

    // Saves.
    GameKept,
    SaveKeepsIt,
    NotSaved(&'a str, StorageError),
    OldestGone(usize),
    ListFull,
    NotResumed(&'a str, ResumeFault),
    Exported(&'a str),
    Added(&'a str),
    BackedUp(&'a str),
    Unlinked,
    NotExported(&'a str, StorageError),
    StorageFault(StorageError),
}
