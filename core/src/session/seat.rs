//! Seats, and the ports and computers that fill them.

use heapless::String;

use super::Difficulty;
use crate::typing::visible;

/// One of the console's connections to a terminal. The Pico has three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Port {
    /// The desktop's own terminal, or UART0.
    First = 0,
    /// The desktop's guest, or UART1.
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) occupant: Occupant,
    pub(crate) name: Name,
    /// What its player scored in the games that this one is a rematch of.
    pub(crate) half_points: u16,
}

impl Seat {
    pub(crate) const fn new(occupant: Occupant, name: Name) -> Self {
        Self { occupant, name, half_points: 0 }
    }

    pub(crate) const fn port(&self) -> Option<Port> {
        if let Occupant::Person(port) = self.occupant { Some(port) } else { None }
    }

    pub(crate) const fn difficulty(&self) -> Option<Difficulty> {
        if let Occupant::Computer(difficulty) = self.occupant { Some(difficulty) } else { None }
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

    pub(crate) fn get(&self) -> Option<&str> {
        (!self.0.is_empty()).then_some(&self.0)
    }
}

/// How a guest reaches the second seat over a network. It is saved with the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    code: String<12>,
    /// The longest IPv6 socket address takes 58 bytes.
    address: String<64>,
}

impl Invitation {
    /// `None` unless both are printable ASCII, of at most 12 and 64 bytes.
    pub fn new(code: &str, address: &str) -> Option<Self> {
        if !code.bytes().chain(address.bytes()).all(|byte| byte.is_ascii_graphic()) {
            return None;
        }
        Some(Self { code: code.try_into().ok()?, address: address.try_into().ok()? })
    }

    /// What the guest must type to be let in.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Where the host listens.
    pub fn address(&self) -> &str {
        &self.address
    }
}
