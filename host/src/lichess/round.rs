//! One game's stream, and the player's move on its way there.
//!
//! A move is shown at once, and counts when the stream has it. If its request fails on the way,
//! it is sent again only after a fresh stream has shown that it did not arrive.

use std::time::{Duration, Instant};

use parlour_core::chess::Move;

use super::call::Call;
use super::client::{Feed, backoff};
use super::journal::Journal;
use super::negotiation::Negotiation;
use super::scoresheet::Scoresheet;
use super::text::Message;
use super::wire::{GameEvent, Id, State, Text};
use crate::http::Error;

/// The longest wait between tries, while a clock may be running.
const LONGEST_WAIT: Duration = Duration::from_secs(4);

/// A stream is taken for dead if what the site has said elsewhere is not in it by then.
const ECHO: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Delivery {
    Due(Instant),
    Sent,
    /// Until a fresh stream tells.
    InDoubt,
}

#[derive(Debug)]
struct Pending {
    mv: Move,
    /// The moves before it.
    after: Vec<Move>,
    delivery: Delivery,
    failures: u32,
}

/// How it stands with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Opening,
    /// The console may first have a question about what it replaces.
    Launched,
    Shown,
    /// It is followed only until its move has arrived.
    Left,
}

#[derive(Debug)]
pub(super) struct Round {
    pub(super) id: Id,
    pub(super) stage: Stage,
    pub(super) feed: Feed,
    pub(super) sheet: Option<Scoresheet>,
    pub(super) negotiation: Negotiation,
    /// Whether the board is behind.
    pub(super) has_news: bool,
    pub(super) trouble: Option<Error>,
    /// When the win may be claimed from an opponent who has left.
    pub(super) claim_at: Option<Instant>,
    /// It is said after the result.
    pub(super) rating_change: Option<i16>,
    pending: Option<Pending>,
    echo_due: Option<Instant>,
    journal: Journal,
}

impl Round {
    pub(super) fn new(id: Id, journal: Journal, now: Instant) -> Self {
        let path = format!("/api/board/game/stream/{}", id.segment());
        Self {
            id,
            stage: Stage::Opening,
            feed: Feed::new(path, LONGEST_WAIT, now),
            sheet: None,
            negotiation: Negotiation::None,
            has_news: false,
            trouble: None,
            claim_at: None,
            rating_change: None,
            pending: None,
            echo_due: None,
            journal,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.sheet.as_ref().is_some_and(|it| it.state().is_over())
    }

    pub(super) fn is_real_time_and_on(&self) -> bool {
        !self.is_over() && self.sheet.as_ref().is_some_and(|it| it.terms().pace.is_real_time())
    }

    pub(super) const fn has_pending_move(&self) -> bool {
        self.pending.is_some()
    }

    /// Whether the site has said something that the stream has yet to show.
    pub(super) const fn awaits_echo(&self) -> bool {
        self.echo_due.is_some()
    }

    /// What the board is to show.
    pub(super) fn moves(&self) -> Vec<Move> {
        let recorded = self.sheet.iter().flat_map(|it| &it.moves);
        recorded.chain(self.pending.as_ref().map(|it| &it.mv)).copied().collect()
    }

    pub(super) fn hear(
        &mut self,
        line: &[u8],
        user: &Text,
        now: Instant,
    ) -> Result<Option<Message>, Error> {
        let event = serde_json::from_slice(line).map_err(|_| Error::Garbled)?;
        let was_troubled = self.trouble.is_some();
        match (event, &self.sheet) {
            (GameEvent::GameFull(full), None) => {
                let mut sheet = Scoresheet::new(*full, user, now).ok_or(Error::Garbled)?;
                let noted = self.journal.begin(&self.id).into_iter();
                sheet.seconds = noted.filter(|it| it.0 < sheet.moves.len()).collect();
                self.sheet = Some(sheet);
                self.settle();
            }
            (GameEvent::GameFull(full), Some(_)) => {
                self.update(full.state, now)?;
                if let Some(it) =
                    self.pending.as_mut().filter(|it| it.delivery == Delivery::InDoubt)
                {
                    it.delivery = Delivery::Due(now + backoff(it.failures, LONGEST_WAIT));
                }
                return Ok(was_troubled.then_some(Message::Reconnected));
            }
            (GameEvent::GameState(state), Some(_)) => self.update(state, now)?,
            // What spectators say may be advice.
            (GameEvent::ChatLine { room, username, text }, _) if room.as_str() == "player" => {
                let is_own = username.as_str().eq_ignore_ascii_case(user.as_str());
                return Ok((!is_own).then_some(Message::Chat(username, text)));
            }
            (GameEvent::OpponentGone { gone, claim_win_in_seconds: seconds }, Some(sheet)) => {
                let (name, seconds) = (sheet.player(!sheet.own).name(), seconds.unwrap_or(0));
                let claim_at = gone.then(|| now + Duration::from_secs(seconds.into()));
                let was_gone = std::mem::replace(&mut self.claim_at, claim_at).is_some();
                let news =
                    if gone { Message::HasLeft(name, seconds) } else { Message::IsBack(name) };
                return Ok((gone != was_gone).then_some(news));
            }
            _ => {}
        }
        Ok(None)
    }

    fn update(&mut self, state: State, now: Instant) -> Result<(), Error> {
        self.sheet.as_mut().and_then(|it| it.update(state, now)).ok_or(Error::Garbled)?;
        self.settle();
        Ok(())
    }

    fn settle(&mut self) {
        let Some(sheet) = &mut self.sheet else { return };
        if let Some((ply, seconds)) = sheet.fresh_time() {
            sheet.seconds.insert(ply, seconds);
            self.journal.note(&self.id, ply, seconds);
        }
        self.pending.take_if(|it| it.after != sheet.moves || sheet.state().is_over());
        self.echo_due.take_if(|_| self.pending.is_none());
        (self.has_news, self.trouble) = (true, None);
    }

    /// The stream has ended, or makes no sense. Returns what to say, if that is news.
    pub(super) fn reopen(&mut self, error: Error, now: Instant) -> Option<Message> {
        self.feed.restart(now);
        let is_news = !self.is_over() && self.trouble.as_ref() != Some(&error);
        self.trouble = Some(error.clone()).filter(|_| !self.is_over());
        is_news.then_some(Message::Retrying(error))
    }

    /// The player has moved on the board.
    pub(super) fn play(&mut self, mv: Move, now: Instant) {
        let after = self.moves();
        self.pending = Some(Pending { mv, after, delivery: Delivery::Due(now), failures: 0 });
        (self.negotiation, self.has_news) = (Negotiation::None, true);
    }

    pub(super) fn due_move(&mut self, now: Instant) -> Option<Call> {
        let (pending, sheet) = self.pending.as_mut().zip(self.sheet.as_ref())?;
        matches!(pending.delivery, Delivery::Due(at) if at <= now).then(|| {
            pending.delivery = Delivery::Sent;
            Call::Move(self.id.clone(), sheet.word(pending.mv))
        })
    }

    /// Takes the answer to a move's request. The stream may have overtaken it.
    pub(super) fn delivered(&mut self, answer: Result<(), Error>, now: Instant) -> Option<Message> {
        let pending = self.pending.as_mut().filter(|it| it.delivery == Delivery::Sent)?;
        match answer {
            Ok(()) => {
                pending.delivery = Delivery::InDoubt;
                pending.failures += 1;
                self.await_echo(now);
                None
            }
            Err(Error::TooManyRequests) => {
                pending.delivery = Delivery::Due(now);
                Some(Message::MoveWaits(Error::TooManyRequests))
            }
            Err(error @ (Error::Refused(..) | Error::NotFound | Error::Unauthorized)) => {
                (self.pending, self.has_news) = (None, true);
                self.feed.restart(now);
                Some(Message::MoveRefused(error))
            }
            Err(error) => {
                pending.delivery = Delivery::InDoubt;
                pending.failures += 1;
                let is_news = pending.failures == 1;
                self.feed.restart(now);
                is_news.then_some(Message::MoveWaits(error))
            }
        }
    }

    pub(super) fn await_echo(&mut self, now: Instant) {
        if !self.is_over() {
            self.echo_due.get_or_insert(now + ECHO);
        }
    }

    pub(super) fn pass_time(&mut self, now: Instant) {
        if self.echo_due.take_if(|due| *due <= now).is_some() {
            self.feed.restart(now);
        }
    }

    pub(super) fn wake_at(&self) -> impl Iterator<Item = Instant> {
        let due = self.pending.as_ref().and_then(|it| match it.delivery {
            Delivery::Due(at) => Some(at),
            Delivery::Sent | Delivery::InDoubt => None,
        });
        let times = [self.feed.due_at(), self.echo_due, self.claim_at, due];
        times.into_iter().flatten().filter(|_| !self.is_over())
    }

    pub(super) fn awaits_opponent(&self) -> bool {
        let has_turn = self.sheet.as_ref().is_some_and(Scoresheet::has_turn);
        self.stage == Stage::Shown && !self.is_over() && !has_turn
    }
}
