//! Keeps a link in step with the console: one while the player sits at a friend's game, or is
//! joining one, and none at any other time.

use std::net::{SocketAddr, TcpListener};
use std::thread;
use std::time::{Duration, Instant};

use parlour_core::console::{
    Attendance, Language, Peer, Platform, Port, Slot, Storage, Stored, saved_link,
};

use super::connection::Parting;
use super::line::Line;
use super::link::{self, Link};
use super::protocol::{Fault, Journal, MAX_BODY_BYTES, Refusal, Rendezvous, Way};
use super::text::{self, Notice};
use super::{Address, Code, Post, address, relay};
use crate::apps::DesktopApps;
use crate::apps::join::Attempt;
use crate::failure::{self, Failure};
use crate::play::{Console, Desktop, Outside};

/// How long the program's end waits for its last messages to be read.
const PARTING_TIME: Duration = Duration::from_secs(1);

/// How the command line asks for a friend.
#[derive(Clone, Debug)]
pub(crate) enum Route {
    Relay,
    Listen(Address),
}

#[derive(Debug, Default)]
pub(crate) struct Friend {
    link: Option<Link>,
    parting: Option<Parting>,
    /// The game whose link has been announced, and is begun once that has been shown.
    announced: Option<Peer>,
    /// The game whose link has failed for good. Leaving it and resuming it tries again.
    failed: Option<Peer>,
    /// What the menu's "Join a friend" has asked for, until its game has come.
    joining: Option<(Attempt, Peer)>,
    /// What `--listen` has bound, until a game takes it.
    listener: Option<TcpListener>,
    /// Its address: the only one wider than loopback that may be used.
    named: Option<SocketAddr>,
}

impl Friend {
    /// Makes ready for the friend of the game that opens next, so that a taken port or a relay that
    /// is out of reach leaves everything as it was.
    pub(crate) fn plan(
        &mut self,
        route: &Route,
        post: &mut Post,
        language: Language,
    ) -> Result<(), Failure> {
        let way = match route {
            Route::Listen(address) => {
                let failed = |error| text::failure(address, &Fault::Io(error), language);
                let listener =
                    address.resolve().and_then(|it| TcpListener::bind(&*it)).map_err(failed)?;
                let bound = listener.local_addr().map_err(failed)?;
                (self.listener, self.named) = (Some(listener), Some(bound));
                Way::Listen(bound.to_string())
            }
            Route::Relay => {
                let mut place = Rendezvous::new(post.relay.clone(), None);
                failure::tell(&text::of(&Notice::Relay(&place.url), language));
                relay::reserve(&mut place)
                    .map_err(|it| text::failure(&post.relay, &it, language))?;
                Way::Relay(place)
            }
        };
        post.planned = Some((way, None));
        Ok(())
    }

    /// Gives a resumed game what was planned for it, or the relay that was named. False if it has no
    /// seat for a friend.
    pub(crate) fn reroute(
        is_relay_named: bool,
        console: &mut Console,
        desktop: &mut Desktop,
    ) -> bool {
        let Some(peer) = seated_peer(console) else {
            return desktop.network.planned.is_none() || console.invite(Port::First, desktop);
        };
        let (planned, relay) = (desktop.network.planned.take(), desktop.network.relay.clone());
        match (planned, &mut desktop.network.journal(peer).way) {
            (Some((planned, _)), way) => *way = planned,
            (None, Way::Relay(place)) if is_relay_named => place.url = relay,
            (None, _) => return true,
        }
        console.save_link(desktop);
        true
    }

    /// Joins a game before the console has shown anything. The error comes with its subject.
    pub(crate) fn join(
        &mut self,
        attempt: &Attempt,
        console: &mut Console,
        desktop: &mut Desktop,
        language: Language,
    ) -> Result<(), (String, Fault)> {
        let way = way_of(attempt, &desktop.network);
        let subject = subject(&way).to_owned();
        if let Way::Relay(place) = &way {
            failure::tell(&text::of(&Notice::Relay(&place.url), language));
        }
        let Some(peer) = begin_joining(&attempt.code, way, console, desktop) else { return Ok(()) };
        let mut link = self.connect(peer, desktop).map_err(|it| (subject.clone(), it))?;
        while seated_peer(console) != Some(peer) {
            if !link.turn(console, desktop).map_err(|it| (subject.clone(), it))? {
                park(link.wake_at());
            }
        }
        self.link = Some(link);
        Ok(())
    }

    /// The peer that the console wants a link to.
    fn wanted(&mut self, console: &mut Console, desktop: &mut Desktop) -> Option<Peer> {
        let attempt = match console.app_mut() {
            DesktopApps::Join(app) => app.attempt().cloned(),
            _ => None,
        };
        self.joining.take_if(|it| attempt.as_ref() != Some(&it.0));
        if let Some(attempt) = attempt.filter(|_| self.joining.is_none()) {
            let way = way_of(&attempt, &desktop.network);
            self.joining =
                begin_joining(&attempt.code, way, console, desktop).map(|it| (attempt, it));
        }
        self.joining.as_ref().map(|it| it.1).or_else(|| seated_peer(console))
    }

    fn connect(&mut self, peer: Peer, desktop: &mut Desktop) -> Result<Link, Fault> {
        let journal = desktop.network.journal(peer);
        let line = match journal.way.clone() {
            Way::Listen(saved) => {
                let bind = || TcpListener::bind(&*address::fallbacks(&saved, self.named));
                let listener = self.listener.take().map_or_else(bind, Ok)?;
                journal.way = Way::Listen(listener.local_addr()?.to_string());
                Line::listen(listener, journal)?
            }
            Way::Dial(address) => Line::dial(address, journal),
            Way::Relay(place) => Line::relay(place, journal),
        };
        Ok(Link::new(peer, line, journal))
    }

    /// Begins or ends the link, and gives it its turn.
    fn follow(
        &mut self,
        wanted: Option<Peer>,
        console: &mut Console,
        desktop: &mut Desktop,
    ) -> Result<bool, Fault> {
        if let Some(link) = self.link.take_if(|it| Some(it.peer) != wanted) {
            let journal = desktop.network.journal(link.peer);
            self.parting = link.leave(journal);
        }
        self.announced.take_if(|it| Some(*it) != wanted);
        self.failed.take_if(|it| Some(*it) != wanted);
        let Some(peer) = wanted.filter(|_| self.failed.is_none()) else { return Ok(false) };
        if self.link.is_none() {
            let is_announced = self.announced.replace(peer).is_some();
            match &desktop.network.journal(peer).way {
                Way::Relay(place) if !is_announced => {
                    console.say(Port::First, &Notice::Relay(&place.url))
                }
                Way::Dial(address) if !is_announced => {
                    console.say(Port::First, &Notice::Dialing(address))
                }
                _ => {
                    self.link = Some(self.connect(peer, desktop)?);
                    if self.joining.is_none() {
                        console.save_link(desktop);
                    }
                }
            }
        }
        self.link.as_mut().map_or(Ok(true), |link| link.turn(console, desktop))
    }

    /// The turn before anything is shown, so that the first screen has the code.
    pub(crate) fn prepare(&mut self, console: &mut Console, desktop: &mut Desktop) {
        if let Some(peer) = seated_peer(console).filter(|_| self.link.is_none()) {
            console.set_invitation(link::invitation(desktop.network.journal(peer)), desktop);
            self.take_turn(console, desktop);
            self.after_output(console, desktop);
        }
    }

    fn take_turn(&mut self, console: &mut Console, desktop: &mut Desktop) -> bool {
        let wanted = self.wanted(console, desktop);
        self.follow(wanted, console, desktop).unwrap_or_else(|fault| {
            let peer = self.link.take().map(|it| it.peer).or(wanted);
            peer.into_iter().for_each(|peer| self.give_up(peer, &fault, console, desktop));
            true
        })
    }

    fn give_up(&mut self, peer: Peer, fault: &Fault, console: &mut Console, desktop: &mut Desktop) {
        let journal = desktop.network.journal(peer);
        journal.is_void |= matches!(fault, Fault::Refused(Refusal::SeatTaken) | Fault::OutOfStep);
        let subject = subject(&journal.way).to_owned();
        if let DesktopApps::Join(app) = console.app_mut() {
            app.fail(matches!(fault, Fault::WrongCode));
            return console.say(Port::First, &Notice::NotJoined(&subject, fault));
        }
        self.failed = Some(peer);
        console.save_link(desktop);
        console.set_invitation(None, desktop);
        console.set_attendance(Attendance::Away, desktop);
        console.report(Port::First, &Notice::Closed(fault), desktop);
    }
}

impl Outside for Friend {
    fn turn(&mut self, console: &mut Console, desktop: &mut Desktop) -> Result<bool, Failure> {
        Ok(self.take_turn(console, desktop))
    }

    fn after_output(&mut self, console: &mut Console, desktop: &mut Desktop) {
        self.link.iter_mut().for_each(|it| it.confirm(console, desktop));
    }

    fn wake_at(&self) -> Option<Instant> {
        self.link.as_ref()?.wake_at()
    }

    fn holds_input(&self, _: &[u8]) -> bool {
        let is_starting = self.announced.is_some() && self.failed.is_none();
        self.joining.is_some() || self.link.as_ref().map_or(is_starting, Link::is_expecting)
    }

    fn finish(&mut self, _: &mut Console, desktop: &mut Desktop) -> Result<(), Failure> {
        if let Some(link) = self.link.take() {
            let journal = desktop.network.journal(link.peer);
            self.parting = link.leave(journal);
        }
        self.parting.take().into_iter().for_each(|it| it.wait(Instant::now() + PARTING_TIME));
        Ok(())
    }
}

fn seated_peer(console: &Console) -> Option<Peer> {
    console.remote_seat()?.peer
}

fn park(until: Option<Instant>) {
    match until {
        Some(at) => thread::park_timeout(at.saturating_duration_since(Instant::now())),
        None => thread::park(),
    }
}

fn subject(way: &Way) -> &str {
    match way {
        Way::Listen(address) | Way::Dial(address) => address,
        Way::Relay(place) => &place.url,
    }
}

fn way_of(attempt: &Attempt, post: &Post) -> Way {
    match &attempt.address {
        Some(address) => Way::Dial(address.to_string()),
        None => Way::Relay(Rendezvous::new(post.relay.clone(), attempt.code.nameplate)),
    }
}

/// A peer to wait for the game from. `None` if a saved game has this code, and has been resumed.
fn begin_joining(
    code: &Code,
    way: Way,
    console: &mut Console,
    desktop: &mut Desktop,
) -> Option<Peer> {
    if let Some(slot) = desktop.storage().and_then(|it| find_game(code, it)) {
        console.resume_slot(Port::First, slot, desktop);
        if let Some(peer) = seated_peer(console) {
            match (&mut desktop.network.journal(peer).way, way) {
                (Way::Relay(old), Way::Relay(new))
                    if old.key.is_some() && old.nameplate == new.nameplate => {}
                (old, new) => *old = new,
            }
            return None;
        }
    }
    Some(desktop.network.add(Journal::new(code.secret.clone(), way)))
}

/// A game that this player has invited someone to is not one to join.
fn find_game(code: &Code, storage: &mut dyn Storage) -> Option<Slot> {
    let slots: Vec<_> = (0..).map_while(|index| storage.list(index)).collect();
    let mut buffer = vec![0; 4 * MAX_BODY_BYTES];
    slots.into_iter().find(|&slot| {
        let length = storage.read(Stored::Game(slot), &mut buffer).unwrap_or(0).min(buffer.len());
        let journal = saved_link(&buffer[..length]).and_then(Journal::load);
        journal.is_some_and(|it| it.secret == code.secret && !it.is_void && !link::is_host(&it))
    })
}
