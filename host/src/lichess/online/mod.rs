//! A player who is signed in: all that is asked of the site, and all that is known from it.

mod answers;
mod events;

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::asking::Asking;
use super::call::Call;
use super::client::{Arrival, Client, Feed};
use super::hall::{Hall, Matter, Standing};
use super::journal::Journal;
use super::round::{Round, Stage};
use super::terms::{Opponent, Wish};
use super::text::Message;
use super::wire::{Id, Ongoing};
use crate::http::Error;

const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// What has come of it, for the console.
#[derive(Debug)]
pub(super) enum Output {
    Say(Message),
    /// The site has not done what the player asked for.
    Fail(Message),
    /// A finished game as the site exports it.
    Keep(Id, String),
}

/// What tells the site's present list of games and challenges from an earlier one.
#[derive(Debug, Default)]
struct Memory {
    /// What was listed before the account's stream last opened, and has not been heard of since.
    doubtful: HashSet<Id>,
    /// Games and challenges that have ended, which a late line must not bring back.
    ended: HashSet<Id>,
    is_listed: bool,
    /// How often in a row the account could not be read, and when it is next tried.
    failures: u32,
    retry_at: Option<Instant>,
}

pub(super) struct Online {
    pub(super) hall: Hall,
    pub(super) client: Client,
    pub(super) rounds: Vec<Round>,
    pub(super) output: Vec<Output>,
    pub(super) journal: Journal,
    events: Feed,
    asking: Option<Asking>,
    /// The game that goes on the board as soon as it has begun.
    wanted: Option<Id>,
    memory: Memory,
    /// Where each account has its journal.
    journals: Option<PathBuf>,
}

impl Online {
    pub(super) fn new(mut client: Client, journals: Option<PathBuf>, now: Instant) -> Self {
        client.call(Call::Account);
        Self {
            hall: Hall::default(),
            client,
            rounds: Vec::new(),
            output: Vec::new(),
            journal: Journal::default(),
            events: Feed::new("/api/stream/event".to_owned(), LONGEST_WAIT, now),
            asking: None,
            wanted: None,
            memory: Memory::default(),
            journals,
        }
    }

    pub(super) const fn is_listed(&self) -> bool {
        self.memory.is_listed
    }

    /// Whether a game has been asked for, and is not on the board yet.
    pub(super) fn awaits_game(&self) -> bool {
        self.asking.is_some() || self.rounds.iter().any(|it| it.stage == Stage::Opening)
    }

    /// Whether the site has yet to answer, or to show, something that was asked of it.
    pub(super) fn is_busy(&self) -> bool {
        let is_busy =
            |it: &Round| it.has_pending_move() || it.awaits_echo() || it.stage == Stage::Opening;
        !self.client.is_idle() || self.rounds.iter().any(is_busy)
    }

    /// Whether something that the player has done has yet to reach the site.
    pub(super) fn owes_the_site(&self) -> bool {
        self.hall.standing != Standing::SignedOut
            && (self.client.has_deed() || self.rounds.iter().any(Round::has_pending_move))
    }

    /// Wherever it is being played.
    pub(super) fn has_real_time_game(&self) -> bool {
        self.hall.games().any(Ongoing::is_real_time)
            || self.rounds.iter().any(Round::is_real_time_and_on)
    }

    pub(super) fn shown(&mut self) -> Option<&mut Round> {
        self.rounds.iter_mut().find(|it| it.stage == Stage::Shown)
    }

    fn round(&mut self, id: &Id) -> Option<&mut Round> {
        self.rounds.iter_mut().find(|it| it.id == *id)
    }

    fn say(&mut self, message: impl Into<Option<Message>>) {
        self.output.extend(message.into().map(Output::Say));
    }

    /// It takes the place of any other that is waiting.
    pub(super) fn wish(&mut self, wish: Wish) {
        if wish.terms.pace.is_real_time() && self.has_real_time_game() {
            self.say(Message::OneAtATime);
        } else if wish.is_live() {
            self.withdraw();
            if wish.opponent == Opponent::Anyone {
                self.hall.put(Matter::Seek(wish.clone()));
            }
            self.say(Message::Waiting(wish.clone()));
            self.asking = Some(Asking::new(wish));
        } else {
            self.client.call(Call::Wish(wish));
        }
    }

    /// Takes back the real-time seek or challenge. False if there is none.
    pub(super) fn withdraw(&mut self) -> bool {
        let Some(asking) = self.asking.take() else { return false };
        self.hall.remove_seek();
        if let Some(id) = asking.id.filter(|id| self.end_challenge(id).is_some()) {
            self.client.call(Call::Cancel(id));
        }
        true
    }

    /// Whether a rematch, say, may still come.
    pub(super) fn is_asking(&self) -> bool {
        self.awaits_game() || !self.client.is_idle()
    }

    /// Opens a game, or accepts a challenge.
    pub(super) fn take_up(&mut self, matter: &Matter, now: Instant) {
        match matter {
            Matter::Game(game) if game.is_playable() => self.open(&game.game_id, now),
            Matter::Game(_) => self.say(Message::NotPlayable),
            Matter::Incoming(challenge) => {
                self.wanted = Some(challenge.id.clone());
                self.client.call(Call::Accept(challenge.id.clone()));
            }
            Matter::Outgoing(_) | Matter::Seek(_) => {}
        }
    }

    /// Declines a challenge, or takes one's own back.
    pub(super) fn turn_down(&mut self, matter: &Matter) {
        let asked = self.asking.as_ref().and_then(|it| it.id.as_ref());
        match matter {
            Matter::Incoming(it) => self.client.call(Call::Decline(it.id.clone(), "generic")),
            Matter::Outgoing(it) if asked != Some(&it.id) => {
                self.client.call(Call::Cancel(it.id.clone()))
            }
            Matter::Outgoing(_) | Matter::Seek(_) if self.withdraw() => {
                self.say(Message::Withdrawn)
            }
            _ => {}
        }
    }

    fn open(&mut self, id: &Id, now: Instant) {
        let others = self.rounds.iter_mut().filter(|it| it.stage != Stage::Shown);
        others.for_each(|it| it.stage = Stage::Left);
        match self.round(id) {
            Some(round) if round.stage == Stage::Shown => {}
            Some(round) => round.stage = Stage::Opening,
            None => self.rounds.push(Round::new(id.clone(), self.journal.clone(), now)),
        }
    }

    /// Takes one thing that has come from the site. False if nothing has.
    pub(super) fn receive(&mut self, now: Instant) -> bool {
        let Some(arrival) = self.client.receive(now) else { return false };
        match arrival {
            Arrival::Answer(call, answer) => self.answered(call, answer, now),
            Arrival::Opened(serial) if self.events.is(serial) => self.begin_list(),
            Arrival::Opened(_) => {}
            Arrival::Line(serial, line) if self.events.is(serial) => self.hear_event(&line, now),
            Arrival::Line(serial, line) => self.hear(serial, &line, now),
            Arrival::Closed(serial, result) if self.events.is(serial) => {
                self.lose_events(result, now)
            }
            Arrival::Closed(serial, result) => self.lose(serial, result, now),
        }
        true
    }

    /// Makes the calls and opens the streams that are due.
    pub(super) fn proceed(&mut self, now: Instant) {
        if let Some(id) = self.wanted.take_if(|id| self.hall.game(id).is_some()) {
            self.open(&id, now);
        }
        if self.asking.as_ref().is_some_and(|it| it.lapses_at.is_some_and(|at| at <= now)) {
            self.withdraw();
            self.say(Message::NoGameCame);
        }
        if self.memory.retry_at.take_if(|at| *at <= now).is_some() {
            self.client.call(Call::Account);
        }
        self.rounds.retain(|it| it.stage != Stage::Left || it.has_pending_move());
        let Self { client, rounds, .. } = self;
        client.proceed(now, || rounds.iter_mut().find_map(|it| it.due_move(now)));
        for round in rounds.iter_mut().filter(|it| !it.is_over()) {
            round.pass_time(now);
            round.feed.keep_open(client, now);
        }
        if self.hall.account.is_some() {
            self.events.keep_open(client, now);
        }
        if self.memory.is_listed && self.events.due_at().is_none() {
            self.asking.iter_mut().for_each(|it| it.make(client));
        }
    }

    /// What was due before `after` waits for something else, which will wake the loop.
    pub(super) fn wake_at(&self, after: Instant) -> Option<Instant> {
        let lapse = self.asking.as_ref().and_then(|it| it.lapses_at);
        let times = [self.client.paused_until(), self.events.due_at(), self.memory.retry_at, lapse];
        let times = times.into_iter().flatten().chain(self.rounds.iter().flat_map(Round::wake_at));
        times.filter(|&at| at > after).min()
    }
}

/// Whether the token is of no use: unknown to the site, or without the right to play.
const fn is_rejected(error: &Error) -> bool {
    matches!(error, Error::Unauthorized | Error::Refused(403, _))
}
