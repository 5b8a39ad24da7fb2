//! What the console gets of the network: somewhere to put what the player has done.

use std::collections::VecDeque;

use parlour_core::console::{Invitation, Network, Peer, RemoteEvent};
use rand_chacha::ChaCha20Rng;
use rand_core::{RngCore, SeedableRng};

use super::protocol::{self, Journal, Letter, Rendezvous, Way};
use super::{Code, RelayUrl, code};

#[derive(Debug)]
pub(crate) struct Post {
    for_site: VecDeque<Letter>,
    /// By [`Peer`], one for each friend's game that has been opened.
    journals: Vec<Journal>,
    /// The relay's URL, as it was given.
    pub(super) relay: String,
    /// How the next friend is invited, if not by that relay, and the code if it is to be kept.
    pub(super) planned: Option<(Way, Option<String>)>,
    saved: Vec<u8>,
    generator: Option<ChaCha20Rng>,
}

impl Post {
    pub(crate) fn new(relay: Option<&RelayUrl>) -> Self {
        Self {
            for_site: VecDeque::new(),
            journals: Vec::new(),
            relay: relay.map_or_else(RelayUrl::usual, RelayUrl::to_string),
            planned: None,
            saved: Vec::new(),
            generator: None,
        }
    }

    /// The next thing to tell the site that runs the game.
    pub(crate) fn poll_site(&mut self) -> Option<Letter> {
        self.for_site.pop_front()
    }

    pub(super) fn add(&mut self, journal: Journal) -> Peer {
        self.journals.push(journal);
        Peer(self.journals.len() as u32 - 1)
    }

    pub(super) fn journal(&mut self, peer: Peer) -> &mut Journal {
        &mut self.journals[peer.0 as usize]
    }
}

impl Network for Post {
    fn send(&mut self, to: Option<Peer>, event: RemoteEvent) {
        match to {
            Some(peer) => self.journal(peer).write(event),
            None => self.for_site.push_back(Letter::new(0, event)),
        }
    }

    fn invite(&mut self, earlier: Option<&Invitation>) -> Peer {
        let known = earlier.and_then(|it| Code::parse(it.code())).map(|it| it.secret);
        let (way, secret) = self.planned.take().unwrap_or_else(|| match earlier {
            Some(earlier) => (Way::Listen(earlier.address().to_owned()), None),
            None => (Way::Relay(Rendezvous::new(self.relay.clone(), None)), None),
        });
        self.add(Journal::new(secret.or(known).unwrap_or_else(code::new_secret), way))
    }

    fn save(&mut self, peer: Peer) -> &[u8] {
        self.saved = self.journal(peer).save();
        &self.saved
    }

    fn load(&mut self, saved: &[u8]) -> Option<Peer> {
        Some(self.add(Journal::load(saved)?))
    }

    fn owes_ending(&self, peer: Peer) -> bool {
        self.journals[peer.0 as usize].owes_ending()
    }

    fn digest(&self, bytes: &[u8]) -> [u8; 32] {
        protocol::digest(bytes)
    }

    fn secret_rng(&mut self) -> &mut dyn RngCore {
        self.generator.get_or_insert_with(|| ChaCha20Rng::from_seed(protocol::random()))
    }
}
