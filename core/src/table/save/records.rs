//! The records of format 1. The order of fields and variants is the format: change none of it.

use serde::{Deserialize, Serialize};

use crate::battleship::Skill;
use crate::chess::{Ending, Role};

#[derive(Serialize, Deserialize)]
pub(super) struct Header<'a> {
    #[serde(borrow)]
    pub(super) seats: [Seat<'a>; 2],
    pub(super) clock: Option<Clock>,
    /// The join code and the address.
    pub(super) invitation: Option<(&'a str, &'a str)>,
    /// The year, month and day.
    pub(super) date: Option<(u16, u8, u8)>,
    pub(super) game: Game<'a>,
    /// How many entries of two bytes follow the header.
    pub(super) log_length: u16,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Seat<'a> {
    pub(super) occupant: Occupant,
    pub(super) name: &'a str,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Occupant {
    Port(u8),
    /// An index into [`SKILLS`].
    Skill(u8),
    Level(u8),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Clock {
    pub(super) base_seconds: u32,
    pub(super) increment_seconds: u32,
    pub(super) left_ms: [u32; 2],
}

/// Players are 0 and 1.
#[derive(Serialize, Deserialize)]
pub(super) enum Game<'a> {
    /// The log holds the moves. An ending is an index into [`ENDINGS`], and the winner.
    Chess { simple: bool, fen: &'a str, ending: Option<(u8, Option<u8>)> },
    /// The log holds each player's ships, then the shots.
    Duel { small: bool, first: u8, ships: [u8; 2], resigned: Option<u8> },
    /// The log holds the shots.
    Hunt { map: u64, given_up: bool },
}

pub(super) const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Medium, Skill::Hard];

pub(super) const PROMOTIONS: [Option<Role>; 5] =
    [None, Some(Role::Knight), Some(Role::Bishop), Some(Role::Rook), Some(Role::Queen)];

/// The endings that the moves alone do not show.
pub(super) const ENDINGS: [Ending; 6] = [
    Ending::Declared,
    Ending::Resignation,
    Ending::Timeout,
    Ending::Agreement,
    Ending::Threefold,
    Ending::FiftyMoves,
];

/// Added to the column of a ship's first cell.
pub(super) const VERTICAL: u8 = 0x80;
