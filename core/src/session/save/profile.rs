//! What is remembered of each port's players between games: their names and last levels.
//!
//! The order of fields is the format: change none of it.

use serde::{Deserialize, Serialize};

use super::records::Occupant;
use crate::kind::GameKind;
use crate::player::Player;
use crate::session::{self, Difficulty, Name, Port};

const VERSION: u8 = 1;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Profiles<'a>(#[serde(borrow)] [Profile<'a>; Port::ALL.len()]);

#[derive(Default, Serialize, Deserialize)]
struct Profile<'a> {
    #[serde(borrow)]
    names: [&'a str; 2],
    /// By the game's number.
    levels: [Option<Occupant>; 4],
}

#[derive(Clone, Copy)]
pub(crate) enum Change<'a> {
    Name(Player, &'a Name),
    Level(GameKind, Difficulty),
}

impl<'a> Profiles<'a> {
    /// `None` if they are damaged, or of a later version.
    pub(crate) fn read(bytes: &'a [u8]) -> Option<Self> {
        match postcard::from_bytes(bytes) {
            Ok((VERSION, profiles)) => Some(profiles),
            _ => bytes.is_empty().then(Self::default),
        }
    }

    pub(crate) fn write<'b>(&self, room: &'b mut [u8]) -> Option<&'b [u8]> {
        Some(postcard::to_slice(&(VERSION, self), room).ok()?)
    }

    pub(crate) fn name(&self, port: Port, place: Player) -> Name {
        Name::new(self.0[port as usize].names[place as usize])
    }

    pub(crate) fn level(&self, port: Port, kind: GameKind) -> Option<Difficulty> {
        match self.0[port as usize].levels.get(kind as usize)?.as_ref()?.occupant()? {
            session::Occupant::Computer(level) => Some(level),
            session::Occupant::Person(_) => None,
        }
    }

    pub(crate) fn with(mut self, port: Port, change: Change<'a>) -> Self {
        let profile = &mut self.0[port as usize];
        match change {
            Change::Name(place, name) => profile.names[place as usize] = name.get().unwrap_or(""),
            Change::Level(kind, level) => {
                if let Some(last) = profile.levels.get_mut(kind as usize) {
                    *last = Some(Occupant::of(session::Occupant::Computer(level)));
                }
            }
        }
        self
    }
}
