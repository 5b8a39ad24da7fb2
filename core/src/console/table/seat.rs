//! Seats, and the ports and computers that fill them.

use core::ops::{Index, IndexMut};

use heapless::String;

use super::Difficulty;
use crate::HAS_NETWORK;
use crate::player::Player;
use crate::typing::visible;

/// One of the console's connections to a terminal. The Pico has three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Port {
    /// The desktop's own terminal, or UART0.
    First = 0,
    /// UART1.
    Second = 1,
    /// USB serial.
    Third = 2,
}

impl Port {
    /// Every port.
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occupant {
    Person(Port),
    Computer(Difficulty),
    /// A person at another console.
    Remote,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) occupant: Occupant,
    pub(crate) name: Name,
}

impl Seat {
    pub(crate) const fn port(&self) -> Option<Port> {
        if let Occupant::Person(port) = self.occupant { Some(port) } else { None }
    }

    pub(crate) const fn difficulty(&self) -> Option<Difficulty> {
        if let Occupant::Computer(difficulty) = self.occupant { Some(difficulty) } else { None }
    }
}

/// Player 1's and player 2's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seats(pub(crate) [Seat; 2]);

impl Index<Player> for Seats {
    type Output = Seat;

    fn index(&self, player: Player) -> &Seat {
        &self.0[player as usize]
    }
}

impl IndexMut<Player> for Seats {
    fn index_mut(&mut self, player: Player) -> &mut Seat {
        &mut self.0[player as usize]
    }
}

impl Seats {
    /// Two people at one port.
    pub(crate) const fn shared(port: Port) -> Self {
        let occupant = Occupant::Person(port);
        Self([Seat { occupant, name: Name::NONE }, Seat { occupant, name: Name::NONE }])
    }

    pub(crate) fn ports(&self) -> impl Iterator<Item = Port> {
        self.0.iter().filter_map(Seat::port)
    }

    /// The computer's side and level, if it plays.
    pub(crate) fn computer(&self) -> Option<(Player, Difficulty)> {
        Player::BOTH.into_iter().find_map(|it| Some((it, self[it].difficulty()?)))
    }

    pub(crate) fn remote(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&it| HAS_NETWORK && self[it].occupant == Occupant::Remote)
    }

    /// Whether `port` holds the seat of `player`.
    pub(crate) fn holds(&self, port: Port, player: Player) -> bool {
        self[player].port() == Some(port)
    }

    pub(crate) fn includes(&self, port: Port) -> bool {
        self.ports().any(|it| it == port)
    }

    /// The port of the person who plays against `port`, if that is another one.
    pub(crate) fn rival_of(&self, port: Port) -> Option<Port> {
        self.ports().find(|&other| other != port)
    }

    /// Whether `port` plays a person who has another screen, here or at another console.
    pub(crate) fn has_rival(&self, port: Port) -> bool {
        self.rival_of(port).is_some() || self.remote().is_some()
    }

    /// The player for whom `port` speaks while it is the turn of `turn`.
    pub(crate) fn player_at(&self, port: Port, turn: Player) -> Player {
        if self.holds(port, turn) { turn } else { !turn }
    }

    /// Gives the people the names that a game's text has. The computer keeps its own.
    pub(crate) fn name_people(&mut self, names: [&str; 2]) {
        for (seat, name) in self.0.iter_mut().zip(names).filter(|it| it.0.difficulty().is_none()) {
            seat.name = Name::of_tag(name);
        }
    }
}

/// A player's name, safe to send to a terminal. It is empty until one is given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Name(String<{ Self::MAX_BYTES }>);

impl Name {
    pub(crate) const NONE: Self = Self(String::new());

    /// 32 Cyrillic or Greek letters: a surname and a given name from a PGN tag.
    pub(crate) const MAX_BYTES: usize = 64;

    /// Keeps as much of `text` as fits, less control codes and other invisible characters.
    pub(crate) fn new(text: &str) -> Self {
        let mut name = String::new();
        // What does not fit is left out.
        let _ = visible(text.trim()).try_for_each(|c| name.push(c));
        name.truncate(name.trim_end().len());
        Self(name)
    }

    /// PGN's `?` is no name.
    pub(crate) fn of_tag(text: &str) -> Self {
        Self::new(if text == "?" { "" } else { text })
    }

    pub(crate) fn get(&self) -> Option<&str> {
        (!self.0.is_empty()).then_some(&self.0)
    }
}

/// How a friend reaches a remote seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    code: String<{ if HAS_NETWORK { 18 } else { 0 } }>,
    /// The longest IPv6 socket address takes 58 bytes.
    address: String<{ if HAS_NETWORK { 64 } else { 0 } }>,
}

impl Invitation {
    /// `None` unless both are printable ASCII, of at most 18 and 64 bytes.
    pub fn new(code: &str, address: &str) -> Option<Self> {
        if !code.bytes().chain(address.bytes()).all(|byte| byte.is_ascii_graphic()) {
            return None;
        }
        Some(Self { code: code.try_into().ok()?, address: address.try_into().ok()? })
    }

    /// What the friend must type to be let in.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// What `parlour join` is given.
    pub(crate) fn target(&self) -> &str {
        if self.address.is_empty() { &self.code } else { &self.address }
    }

    /// Where the game listens. It is empty if the two meet at a relay.
    pub fn address(&self) -> &str {
        &self.address
    }
}
