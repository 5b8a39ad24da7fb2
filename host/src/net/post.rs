//! What the player has done in a game with a remote seat, on its way out.

use std::collections::VecDeque;

use parlour_core::console::{Network, RemoteEvent};

/// A [`RemoteEvent`] that owns its text.
#[derive(Clone, Debug)]
pub(crate) struct Letter(Vec<u8>);

impl Letter {
    fn of(event: RemoteEvent) -> Self {
        Self(postcard::to_allocvec(&event).expect("an event has no part of unknown length"))
    }

    pub(crate) fn event(&self) -> RemoteEvent<'_> {
        postcard::from_bytes(&self.0).expect("a letter is made from an event")
    }
}

#[derive(Debug, Default)]
pub(crate) struct Post {
    for_site: VecDeque<Letter>,
}

impl Post {
    /// The next thing to tell the site that runs the game.
    pub(crate) fn poll_site(&mut self) -> Option<Letter> {
        self.for_site.pop_front()
    }
}

impl Network for Post {
    fn send(&mut self, event: RemoteEvent) {
        self.for_site.push_back(Letter::of(event));
    }
}
