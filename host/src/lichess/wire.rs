//! What the site sends. Unknown fields, kinds of line and statuses are no fault.

use std::collections::HashMap;
use std::fmt::{self, Display};

use parlour_core::chess::Color;
use parlour_core::console::TimeControl;
use serde::Deserialize;

use super::terms::{Pace, Terms};
use crate::{escape, http};

/// The longest game that the laws allow takes 90 KB.
pub(super) const MAX_ANSWER_BYTES: u64 = 1 << 20;

/// Words from outside, which are short and safe to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "String")]
pub(crate) struct Text(Box<str>);

impl Text {
    /// As much as the site's chat takes.
    const MAX_CHARACTERS: usize = 140;

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn segment(&self) -> String {
        http::segment(&self.0)
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        let safe = text.chars().map(|it| if escape::is_control(it) { ' ' } else { it });
        Self(safe.take(Self::MAX_CHARACTERS).collect())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A game has the id of the challenge that it came from.
pub(crate) type Id = Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Side {
    White,
    Black,
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        if side == Side::White { Self::White } else { Self::Black }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Account {
    pub(crate) id: Text,
    pub(crate) username: Text,
    #[serde(default)]
    pub(crate) perfs: HashMap<String, Perf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub(crate) struct Perf {
    pub(crate) rating: Option<u16>,
    pub(crate) games: u32,
    /// Provisional.
    pub(crate) prov: bool,
}

/// A person, or the site's computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) struct Player {
    pub(super) id: Option<Text>,
    name: Option<Text>,
    username: Option<Text>,
    pub(super) rating: Option<u16>,
    #[serde(rename = "aiLevel")]
    pub(super) level: Option<u8>,
}

impl Player {
    /// As the site's PGN has it.
    pub(crate) fn name(&self) -> Text {
        match (self.name.as_ref().or(self.username.as_ref()), self.level) {
            (_, Some(level)) => format!("lichess AI level {level}").into(),
            (Some(name), _) => name.clone(),
            (None, None) => "Anonymous".into(),
        }
    }
}

/// With the rating.
impl Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.name())?;
        self.rating.map_or(Ok(()), |rating| write!(f, " ({rating})"))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub(super) struct Variant {
    key: Text,
    pub(super) name: Text,
}

impl Variant {
    fn is_chess960(&self) -> bool {
        self.key.as_str() == "chess960"
    }

    /// Whether the lobby offers it.
    pub(super) fn is_offered(&self) -> bool {
        self.is_chess960() || self.key.as_str() == "standard"
    }

    /// Whether the board can show a game of it that has begun.
    pub(super) fn is_chess(&self) -> bool {
        self.is_offered() || self.key.as_str() == "fromPosition"
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(super) struct Compat {
    board: Option<bool>,
}

impl Compat {
    pub(super) fn allows_board(self) -> bool {
        self.board != Some(false)
    }
}

/// A line of the account's stream.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Event {
    GameStart {
        game: Ongoing,
    },
    GameFinish {
        game: Ongoing,
    },
    Challenge {
        challenge: Challenge,
        #[serde(default)]
        compat: Compat,
    },
    ChallengeCanceled {
        challenge: Challenge,
    },
    ChallengeDeclined {
        challenge: Challenge,
    },
    #[serde(other)]
    Other,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Playing {
    pub(super) now_playing: Vec<Ongoing>,
}

/// One of the player's games, in brief.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Ongoing {
    pub(crate) game_id: Id,
    pub(crate) opponent: Player,
    pub(crate) is_my_turn: bool,
    speed: Text,
    variant: Option<Variant>,
    pub(super) compat: Compat,
    pub(super) rating_diff: Option<i16>,
}

impl Ongoing {
    /// In doubt it is, which errs on the side of fair play.
    pub(crate) fn is_real_time(&self) -> bool {
        self.speed.as_str() != "correspondence"
    }

    pub(crate) fn is_playable(&self) -> bool {
        self.compat.allows_board() && self.variant.as_ref().is_none_or(Variant::is_chess)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Challenge {
    pub(crate) id: Id,
    pub(crate) challenger: Option<Player>,
    pub(crate) dest_user: Option<Player>,
    pub(super) variant: Variant,
    rated: bool,
    time_control: ChallengeClock,
    pub(super) decline_reason: Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ChallengeClock {
    limit: Option<u32>,
    increment: Option<u32>,
    days_per_turn: Option<u32>,
}

impl Challenge {
    pub(crate) fn terms(&self) -> Terms {
        let ChallengeClock { limit, increment, days_per_turn } = self.time_control;
        terms(limit.zip(increment), days_per_turn, self.rated, &self.variant)
    }
}

fn terms(
    seconds: Option<(u32, u32)>,
    days: Option<u32>,
    is_rated: bool,
    variant: &Variant,
) -> Terms {
    let clock = seconds.map(|(base, increment)| TimeControl::of_seconds(base, increment));
    let pace = clock.map(Pace::RealTime).or(days.map(Pace::Days)).unwrap_or(Pace::Unlimited);
    Terms { pace, is_rated, is_chess960: variant.is_chess960(), color: None }
}

/// A line of a game's stream.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum GameEvent {
    GameFull(Box<Full>),
    GameState(State),
    ChatLine {
        room: Text,
        username: Text,
        text: Text,
    },
    OpponentGone {
        gone: bool,
        claim_win_in_seconds: Option<u32>,
    },
    #[serde(other)]
    Other,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Full {
    pub(super) variant: Variant,
    clock: Option<GameClock>,
    days_per_turn: Option<u32>,
    rated: bool,
    #[serde(default)]
    pub(super) speed: Text,
    pub(super) created_at: Option<i64>,
    pub(super) white: Player,
    pub(super) black: Player,
    pub(super) initial_fen: Option<Text>,
    pub(super) state: State,
}

/// In milliseconds.
#[derive(Clone, Copy, Debug, Deserialize)]
struct GameClock {
    initial: u32,
    increment: u32,
}

impl Full {
    pub(super) fn terms(&self) -> Terms {
        let seconds = self.clock.map(|it| (it.initial / 1000, it.increment / 1000));
        terms(seconds, self.days_per_turn, self.rated, &self.variant)
    }
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct State {
    /// All of them, in UCI.
    pub(super) moves: String,
    wtime: i64,
    btime: i64,
    pub(super) status: Text,
    pub(super) winner: Option<Side>,
    pub(super) expiration: Option<Expiration>,
    wdraw: Option<bool>,
    bdraw: Option<bool>,
    wtakeback: Option<bool>,
    btakeback: Option<bool>,
}

/// A game is called off unless its first moves come in time.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Expiration {
    pub(super) millis_to_move: u32,
}

impl State {
    pub(super) fn is_over(&self) -> bool {
        !matches!(self.status.as_str(), "created" | "started")
    }

    /// White's and Black's.
    pub(super) fn left_ms(&self) -> [u32; 2] {
        [self.wtime, self.btime].map(|ms| ms.max(0).try_into().unwrap_or(u32::MAX))
    }

    pub(super) fn offers_draw(&self, color: Color) -> bool {
        [self.wdraw, self.bdraw][color as usize] == Some(true)
    }

    pub(super) fn asks_takeback(&self, color: Color) -> bool {
        [self.wtakeback, self.btakeback][color as usize] == Some(true)
    }
}
