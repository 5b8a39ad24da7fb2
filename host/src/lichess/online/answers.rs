//! What comes of each call.

use std::time::Instant;

use serde::de::DeserializeOwned;

use super::{LONGEST_WAIT, Online, Output};
use crate::http::Error;
use crate::lichess::call::{Act, Call};
use crate::lichess::client::backoff;
use crate::lichess::hall::{Matter, Standing};
use crate::lichess::journal::Journal;
use crate::lichess::negotiation::Negotiation;
use crate::lichess::terms::{Opponent, Terms, Wish};
use crate::lichess::text::Message;
use crate::lichess::wire::{Account, Challenge, Compat, Id, Playing};

type Answer = Result<Vec<u8>, Error>;

fn read<T: DeserializeOwned>(answer: Answer) -> Result<T, Error> {
    serde_json::from_slice(&answer?).map_err(|_| Error::Garbled)
}

impl Online {
    pub(super) fn answered(&mut self, call: Call, answer: Answer, now: Instant) {
        if answer == Err(Error::Unauthorized) {
            self.reject(Error::Unauthorized);
        }
        match (call, answer) {
            (Call::Account, answer) => self.note_account(read(answer), now),
            (Call::Playing, answer) => self.end_list(read(answer).ok()),
            (Call::Move(id, _), answer) => {
                let message = self.round(&id).and_then(|it| it.delivered(answer.map(drop), now));
                self.say(message);
            }
            (Call::Act(id, act), answer) => self.acted(&id, &act, answer, now),
            (Call::Wish(wish), answer) => self.wished(wish, read(answer), now),
            (Call::Export(id), Ok(pgn)) => {
                self.output.push(Output::Keep(id, String::from_utf8_lossy(&pgn).into_owned()));
            }
            (Call::Export(id), Err(Error::NotFound)) => _ = self.journal.end(&id),
            // The journal still has it, for the next time.
            (Call::Export(_), Err(_)) => {}
            (Call::Accept(_), Ok(_)) => self.client.call(Call::Playing),
            (Call::Accept(id), Err(Error::NotFound)) => {
                self.end_challenge(&id);
                self.say(Message::NoLongerOpen);
            }
            (Call::Decline(id, _) | Call::Cancel(id), Ok(_) | Err(Error::NotFound)) => {
                self.end_challenge(&id);
            }
            (Call::Accept(_) | Call::Decline(..) | Call::Cancel(_), Err(error)) => {
                self.say(Message::NotDone(error));
            }
        }
    }

    fn note_account(&mut self, account: Result<Account, Error>, now: Instant) {
        match account {
            Ok(account) => {
                self.journal =
                    Journal(self.journals.as_ref().map(|it| it.join(account.id.segment())));
                self.hall.account = Some(account);
            }
            // The ratings that it has will do.
            Err(_) if self.hall.account.is_some() => {}
            Err(error) => {
                self.memory.failures += 1;
                self.memory.retry_at = Some(now + backoff(self.memory.failures + 1, LONGEST_WAIT));
                self.go_offline(error);
            }
        }
    }

    /// Without the site's list, what its stream has repeated by now must do.
    fn end_list(&mut self, playing: Option<Playing>) {
        for mut game in playing.into_iter().flat_map(|it| it.now_playing) {
            // Only the stream says what this API can play.
            game.compat = self.hall.game(&game.game_id).map_or(game.compat, |it| it.compat);
            self.note_game(game);
        }
        for id in std::mem::take(&mut self.memory.doubtful) {
            self.hall.remove(&id);
        }
        if self.events.due_at().is_none() && self.hall.standing != Standing::SignedOut {
            self.hall.standing = Standing::Online;
        }
        self.memory.is_listed = true;
        for id in self.journal.ids() {
            if self.hall.game(&id).is_none() && self.round(&id).is_none() {
                self.client.call(Call::Export(id));
            }
        }
    }

    fn acted(&mut self, id: &Id, act: &Act, answer: Answer, now: Instant) {
        let Some(round) = self.round(id) else { return };
        match (answer, act) {
            (Ok(_), Act::Abort | Act::Resign | Act::ClaimVictory | Act::ClaimDraw) => {
                round.await_echo(now)
            }
            (Ok(_), _) => {}
            (Err(error), Act::Chat(_)) => self.say(Message::NotDone(error)),
            (Err(_), _) if round.is_over() => {}
            (Err(error), _) => {
                (round.negotiation, round.has_news) = (Negotiation::Failed, true);
                self.say(Message::NotDone(error));
            }
        }
    }

    /// Each answer has an id, and a challenge's has the rest of it too.
    fn wished(&mut self, wish: Wish, answer: Result<serde_json::Value, Error>, now: Instant) {
        let answer = match answer {
            Ok(answer) => answer,
            Err(error) => return self.output.push(Output::Fail(Message::NotAsked(error))),
        };
        match (&wish.opponent, answer["id"].as_str()) {
            (Opponent::Computer(_), Some(id)) => {
                if self.round(&id.into()).is_none() {
                    self.open(&id.into(), now);
                }
            }
            (Opponent::Named(_), _) => {
                if let Ok(challenge) = serde_json::from_value::<Challenge>(answer) {
                    self.note_challenge(challenge, Compat::default());
                }
                self.say(Message::Posted(wish));
            }
            _ => self.say(Message::Posted(wish)),
        }
    }

    /// A challenge to the same game from the same player is accepted, rather than crossed.
    pub(in crate::lichess) fn rematch(&mut self, wish: Wish, now: Instant) {
        let is_same = |it: &Challenge| {
            let name = it.challenger.as_ref().map(|it| Opponent::Named(it.name()));
            name.as_ref() == Some(&wish.opponent)
                && it.terms() == Terms { color: None, ..wish.terms }
        };
        let mut matters = self.hall.rows.iter().map(|it| &it.matter);
        match matters.find(|it| matches!(it, Matter::Incoming(it) if is_same(it))).cloned() {
            Some(matter) => self.take_up(&matter, now),
            None => self.wish(wish),
        }
    }
}
