//! A real-time seek or challenge, which stands while its connection is open.

use std::time::{Duration, Instant};

use super::call::Request;
use super::client::{Client, Serial, Stream};
use super::terms::{Opponent, Wish};
use super::wire::{Challenge, Id, Player};

/// The site closes the connection when it has a game, and may tell of that a moment later.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(super) struct Asking {
    pub(super) wish: Wish,
    /// A challenge's, once the site has given it.
    pub(super) id: Option<Id>,
    stream: Option<Stream>,
    pub(super) lapses_at: Option<Instant>,
}

impl Asking {
    pub(super) const fn new(wish: Wish) -> Self {
        Self { wish, id: None, stream: None, lapses_at: None }
    }

    /// Call it only while the account's stream is open, or the game might begin unheard.
    pub(super) fn make(&mut self, client: &mut Client) {
        if self.stream.is_none() && client.paused_until().is_none() {
            self.stream = Some(client.open(Request::Post(self.wish.path(), self.wish.form())));
        }
    }

    pub(super) fn is(&self, serial: Serial) -> bool {
        self.stream.as_ref().is_some_and(|it| it.serial == serial)
    }

    /// Takes the id of one of the player's challenges, if it is this one.
    pub(super) fn recognize(&mut self, challenge: &Challenge) {
        let name = challenge.dest_user.as_ref().map(Player::name).unwrap_or_default();
        let is_theirs = matches!(&self.wish.opponent, Opponent::Named(it) if it.as_str().eq_ignore_ascii_case(name.as_str()));
        if is_theirs && self.stream.is_some() && challenge.terms().pace == self.wish.terms.pace {
            self.id.get_or_insert_with(|| challenge.id.clone());
        }
    }

    pub(super) fn close(&mut self, now: Instant) {
        self.lapses_at = Some(now + GRACE);
    }
}
