//! The host's own sentences, in every language. Those about games are in `parlour_core`.

mod english;
mod greek;
mod russian;

use std::io::{self, ErrorKind};

use parlour_core::console::Language;
use parlour_core::console::app::Words;

/// Something to say. Reasons start in lower case, because they follow `subject: `.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Message<'a> {
    /// A text that stands beside its own command.
    Words(Words),
    // The headings of `--help`.
    About,
    Usage,
    Commands,
    Arguments,
    Options,
    CommonOptions,

    // What each command does.
    AboutBattleship,
    AboutBattleship8,
    AboutChess,
    AboutSimpleChess,
    AboutLearn,
    HelpLesson,
    AboutPuzzles,
    AboutResume,
    AboutJoin,
    AboutAnalyse,
    AboutReview,
    AboutGames,
    AboutPgn,
    AboutSink,
    AboutPerft,
    AboutUci,
    AboutCompletions,
    AboutMan,

    // What each argument does.
    HelpLang,
    HelpStyle,
    HelpSeed,
    HelpNoSave,
    HelpEncoding,
    HelpHelp,
    HelpTopic,
    HelpVersion,
    HelpVsBattleship,
    HelpVsChess,
    HelpVsSink,
    HelpInvite,
    HelpListen,
    HelpRelay,
    HelpRules,
    HelpSinkRules,
    HelpFleet,
    HelpSize,
    HelpTouch,
    HelpTurns,
    HelpReveal,
    HelpAxes,
    HelpLearn,
    HelpMap,
    HelpShots,
    HelpSolo,
    HelpFen,
    HelpPgn,
    HelpGame,
    HelpOnlyGame,
    HelpWords,
    /// With the default.
    HelpNodes(u64),
    HelpThreads,
    HelpEngine,
    HelpRating {
        least: u16,
        most: u16,
    },
    HelpChess960,
    HelpSide,
    HelpClock,
    HelpSavedFile,
    HelpPgnFile,
    HelpFleetFile,
    HelpPuzzleFile,
    HelpTheme,
    HelpPuzzleRating,
    HelpExport,
    HelpTarget,
    HelpDepth,

    // Wrong usage.
    UnknownCommand(&'a str),
    UnknownArgument(&'a str),
    MissingArgument(&'a str),
    MissingValue(&'a str),
    BadValue {
        argument: &'a str,
        value: &'a str,
        expected: &'a str,
    },
    Conflict(&'a str, &'a str),
    WrongUsage,
    DidYouMean(&'a str),
    SeeHelp,
    ExpectedNumber {
        least: u64,
        most: u64,
    },
    ExpectedFleet,
    ExpectedMap,
    ExpectedClock,
    ExpectedEncoding,
    ExpectedAddress,
    ExpectedRelay,
    ExpectedTarget,

    // Files and the system.
    StandardInput,
    StandardOutput,
    Terminal,
    Line(u64),
    LineTooLong(usize),
    NoGames,
    /// With the number of the game.
    NoSuchGame(u32),
    ReviewCut(u32),
    Overruled {
        game: u32,
        given: &'a str,
        taken: &'a str,
    },
    NoFleets,
    ShipsMissing {
        found: usize,
        expected: usize,
    },
    NoRandomness,
    NotFound,
    Denied,
    IsAFolder,
    DiskFull,

    // Puzzle files.
    /// With the theme that none has.
    NoPuzzles(Option<&'a str>),
    PuzzleFields,
    PuzzleMove(&'a str),
    PuzzleLength(usize),
    PuzzleRating(&'a str),
    MoreBadRows(u64),
    BadZstd,

    // The network.
    UnknownHost,
    AddressInUse,
    AddressNotOurs,
    Refused,
    TimedOut,
    NoSeatForGuest,
    AskCode,
    WrongCode,
    ConnectionLost,
}

impl Message<'_> {
    pub(crate) fn text(self, language: Language) -> String {
        match language {
            Language::Russian => russian::text(self),
            Language::Greek => greek::text(self),
            _ => english::text(self),
        }
    }
}

/// Why an operation failed. Rare faults keep the system's own words.
pub(crate) fn reason(error: &io::Error, language: Language) -> String {
    let message = match error.kind() {
        ErrorKind::NotFound => Message::NotFound,
        ErrorKind::PermissionDenied => Message::Denied,
        ErrorKind::IsADirectory => Message::IsAFolder,
        ErrorKind::StorageFull => Message::DiskFull,
        ErrorKind::AddrInUse => Message::AddressInUse,
        ErrorKind::AddrNotAvailable => Message::AddressNotOurs,
        ErrorKind::ConnectionRefused => Message::Refused,
        ErrorKind::TimedOut | ErrorKind::WouldBlock => Message::TimedOut,
        ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted | ErrorKind::UnexpectedEof => {
            Message::ConnectionLost
        }
        _ => return error.to_string(),
    };
    message.text(language)
}
