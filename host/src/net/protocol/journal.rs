//! What a link remembers in the game's save. The order of fields and variants is the format:
//! change none of it.

use std::collections::VecDeque;

use parlour_core::console::RemoteEvent;
use serde::{Deserialize, Serialize};

use super::{Fault, Greeting, Key, random};

/// One side's record of a correspondence. Each side numbers its letters from 0.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Journal {
    /// The nine digits of the code.
    pub(crate) secret: String,
    pub(crate) way: Way,
    id: u32,
    /// The [`Greeting::id`] of the friend who has the seat.
    pub(crate) rival: Option<u32>,
    /// Whether the friend has given the seat to another copy of the game.
    pub(crate) is_void: bool,
    /// How many of the friend's letters have been taken.
    pub(super) received: u32,
    /// How many of ours the friend has taken. `unconfirmed` are those that follow.
    pub(super) confirmed: u32,
    pub(super) unconfirmed: VecDeque<Letter>,
    /// How many we had written when the game last moved on by one of them.
    pub(super) moved_at: u32,
}

/// How the two find each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Way {
    Listen(String),
    Dial(String),
    Relay(Rendezvous),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rendezvous {
    pub(crate) url: String,
    pub(crate) is_host: bool,
    /// The number that begins the code, once the relay has given one.
    pub(crate) nameplate: Option<u32>,
    /// The name under which the relay holds that number for us.
    pub(crate) side: [u8; 5],
    /// Once the two have met. The code is of no more use then.
    pub(crate) key: Option<Key>,
}

impl Rendezvous {
    /// A guest has a nameplate from the start.
    pub(crate) fn new(url: String, nameplate: Option<u32>) -> Self {
        Self { url, is_host: nameplate.is_none(), nameplate, side: random(), key: None }
    }
}

/// An event, after the number of letters that its writer had taken.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Letter(pub(super) Vec<u8>);

impl Letter {
    pub(crate) fn new(seen: u32, event: RemoteEvent) -> Self {
        Self(postcard::to_allocvec(&(seen, event)).expect("an event has no part of unknown length"))
    }

    pub(super) fn read(bytes: &[u8]) -> Option<(u32, RemoteEvent<'_>)> {
        postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|it| it.0)
    }

    pub(crate) fn event(&self) -> RemoteEvent<'_> {
        Self::read(&self.0).expect("a letter is read before it is kept").1
    }
}

impl Journal {
    pub(crate) fn new(secret: String, way: Way) -> Self {
        Self {
            secret,
            way,
            id: u32::from_le_bytes(random()),
            rival: None,
            is_void: false,
            received: 0,
            confirmed: 0,
            unconfirmed: VecDeque::new(),
            moved_at: 0,
        }
    }

    pub(crate) fn load(saved: &[u8]) -> Option<Self> {
        let journal: Self = postcard::from_bytes(saved).ok()?;
        let is_sound = journal.secret.len() == 9
            && journal.secret.bytes().all(|it| it.is_ascii_digit())
            && journal.received.max(journal.confirmed) < u32::MAX / 2
            && journal.unconfirmed.iter().all(|it| Letter::read(&it.0).is_some());
        is_sound.then_some(journal)
    }

    pub(crate) fn save(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a journal has no part of unknown length")
    }

    /// The first letter of all is the game.
    pub(crate) fn greeting(&self) -> Greeting {
        Greeting { id: self.id, has_game: self.received > 0 || self.written() > 0 }
    }

    pub(crate) fn write(&mut self, event: RemoteEvent) {
        self.unconfirmed.push_back(Letter::new(self.received, event));
        if event.moves_on() {
            self.moved_at = self.written();
        }
    }

    /// One who resigns from a game that the friend has left wants to be rid of it.
    pub(crate) fn owes_ending(&self) -> bool {
        let has_resigned = self.unconfirmed.iter().any(|it| it.event() == RemoteEvent::Resign);
        self.moved_at > self.confirmed && !has_resigned
    }

    /// The friend's last letter has been refused, and so does not count as taken.
    pub(crate) fn put_back(&mut self) {
        self.received -= 1;
    }

    pub(super) fn written(&self) -> u32 {
        self.confirmed + self.unconfirmed.len() as u32
    }

    /// The friend has taken this many letters.
    pub(super) fn confirm(&mut self, seen: u32) -> Result<(), Fault> {
        if seen > self.written() {
            return Err(Fault::OutOfStep);
        }
        self.unconfirmed.drain(..seen.saturating_sub(self.confirmed) as usize);
        self.confirmed = self.confirmed.max(seen);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_journal_of_a_relay_is_saved_in_these_bytes() {
        let way = [&b"\x02\x06ws://a\x01\x01\x07sides\x01"[..], &[9; 32]].concat();
        let saved =
            [&b"\x09042718365"[..], &way, b"\x05\x01\x06\x00\x02\x03\x01\x02\x02\x03\x04"].concat();
        let journal = Journal::load(&saved).unwrap();
        let (url, key) = ("ws://a".to_owned(), Some(Key([9; 32])));
        let place = Rendezvous { url, is_host: true, nameplate: Some(7), side: *b"sides", key };
        assert_eq!((&journal.way, journal.id, journal.rival), (&Way::Relay(place), 5, Some(6)));
        assert_eq!((journal.received, journal.confirmed, journal.moved_at), (2, 3, 4));
        assert_eq!(journal.unconfirmed[0].event(), RemoteEvent::Resign);
        assert_eq!(journal.save(), saved);
    }
}
