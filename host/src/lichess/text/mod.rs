//! What is said about Lichess. The Russian and Greek texts are model-made translations.

mod english;
mod greek;
mod russian;

use std::fmt::{self, Formatter};

use parlour_core::chess::Color;
use parlour_core::console::Language;
use parlour_core::console::app::{Localize, Localizer};

use super::hall::Matter;
use super::terms::{Opponent, Pace, Terms, Wish};
use super::wire::{Account, Challenge, Player, Text};
use crate::failure::Failure;
use crate::http::Error;

#[derive(Clone, Debug)]
pub(crate) enum Message {
    // Signing in.
    OpenThis(String),
    SeeBrowser,
    BackToTerminal,
    NotThatAddress,
    NotAgreed,
    SignedIn(Text),
    SignedOut,
    NoStoredToken,
    VariableStands,
    NotSignedIn,
    NoHome,
    Rejected(Error),

    // The lobby.
    SignedOutHere,
    SignIn,
    Connecting,
    Ratings(Account),
    FindOpponent,
    ChallengeFriend,
    PlayComputer,
    Row(Matter),
    Against(Opponent),
    Pace(Pace),
    Level(u8),
    Rated(bool),
    Chess960(bool),
    Color(Option<Color>),
    AskRow,
    AskName,
    AskClock,

    // What cannot be asked for.
    NoSuchRow,
    WhichChallenge,
    NotAName,
    NoSuchLevel,
    UnknownTerm(Text),
    SeekTooFast,
    NoBullet,
    /// With the greatest increment.
    NoSuchClock(u32),
    NoSuchDays,
    ComputerIsCasual,
    OneAtATime,
    NotPlayable,

    // Seeks and challenges.
    Waiting(Wish),
    Posted(Wish),
    Withdrawn,
    NoGameCame,
    NoLongerOpen,
    Challenges(Player, Terms),
    HasWithdrawn(Text),
    /// With the site's words for the reason.
    HasDeclined(Text, Text),
    DeclinedVariant(Text, Text),
    DeclinedClock(Text, Terms),
    HasBegun(Player),
    PlayedElsewhere(Player),

    // A game.
    /// With the player, and the opponent.
    About(Terms, [Player; 2]),
    /// In seconds.
    FirstMoveWithin(u32),
    HoursLeft(u32),
    Chat(Text, Text),
    /// With the seconds until the win may be claimed.
    HasLeft(Text, u32),
    IsBack(Text),
    MayClaim,
    NothingToClaim,
    TooLateToAbort,
    NoHelp,
    ClockRuns,
    GoesOn,
    Abandoned,
    Aborted,
    EndedAs(Text),
    RatingChange(i16),
    Kept,

    // The network.
    Fault(Error),
    Retrying(Error),
    Reconnecting,
    Reconnected,
    SignInAgain,
    NotAsked(Error),
    NotOpened(Error),
    NotDone(Error),
    MoveWaits(Error),
    MoveRefused(Error),
    MoveUnconfirmed,
}

impl Message {
    pub(crate) fn text(&self, language: Language) -> String {
        match language {
            Language::Russian => russian::text(self),
            Language::Greek => greek::text(self),
            _ => english::text(self),
        }
    }

    pub(super) fn failure(&self, language: Language) -> Failure {
        Failure::Error(self.text(language))
    }
}

impl Localize for Message {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(localizer.language))
    }
}

/// Such as `10+5, rated, Chess960`.
fn terms(terms: Terms, language: Language) -> String {
    let kind = if terms.is_rated { super::terms::RATED } else { super::terms::CASUAL };
    let variant = if terms.is_chess960 { ", Chess960" } else { "" };
    format!("{}, {}{variant}", Message::Pace(terms.pace).text(language), kind.get(language))
}

/// Those that the player has played for, after the `names` of blitz, rapid, classical and
/// correspondence. A question mark is the site's sign for a provisional one.
fn ratings(account: &Account, names: [&str; 4]) -> Option<String> {
    let keys = ["blitz", "rapid", "classical", "correspondence", "chess960"];
    let rating = |(key, name)| {
        let perf = account.perfs.get(key).filter(|it| it.games > 0)?;
        Some(format!("{name} {}{}", perf.rating?, if perf.prov { "?" } else { "" }))
    };
    let named = keys.into_iter().zip(names.into_iter().chain(["960"]));
    Some(named.filter_map(rating).collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty())
}

fn challenger(challenge: &Challenge) -> Player {
    challenge.challenger.clone().unwrap_or_default()
}

fn challenged(challenge: &Challenge) -> Player {
    challenge.dest_user.clone().unwrap_or_default()
}
