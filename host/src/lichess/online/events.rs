//! What the streams say.

use std::time::{Duration, Instant};

use super::{Online, Output, is_rejected};
use crate::http::Error;
use crate::lichess::call::Call;
use crate::lichess::client::Serial;
use crate::lichess::hall::{Matter, Standing};
use crate::lichess::round::{Round, Stage};
use crate::lichess::text::Message;
use crate::lichess::wire::{Challenge, Compat, Event, Id, Ongoing};

const GIVE_WAY: Duration = Duration::from_secs(5);

impl Online {
    /// The account's stream has opened, and repeats all that still stands.
    pub(super) fn begin_list(&mut self) {
        self.memory.doubtful = self.hall.ids().cloned().collect();
        self.client.call(Call::Playing);
    }

    pub(super) fn hear_event(&mut self, line: &[u8], now: Instant) {
        match serde_json::from_slice(line) {
            Ok(Event::GameStart { game }) => self.note_game(game),
            Ok(Event::GameFinish { game }) => self.finish_game(&game, now),
            Ok(Event::Challenge { challenge, compat }) => self.note_challenge(challenge, compat),
            Ok(Event::ChallengeCanceled { challenge }) => {
                if let Some(Matter::Incoming(it)) = self.end_challenge(&challenge.id) {
                    self.say(it.challenger.map(|it| Message::HasWithdrawn(it.name())));
                }
            }
            Ok(Event::ChallengeDeclined { challenge }) => {
                if let Some(Matter::Outgoing(_)) = self.end_challenge(&challenge.id) {
                    let name = challenge.dest_user.unwrap_or_default().name();
                    self.say(Message::HasDeclined(name, challenge.decline_reason));
                }
            }
            Ok(Event::Other) => {}
            // It may have told of a game.
            Err(_) => self.client.call(Call::Playing),
        }
    }

    pub(super) fn note_game(&mut self, game: Ongoing) {
        let id = game.game_id.clone();
        self.memory.doubtful.remove(&id);
        if self.memory.ended.contains(&id) {
            return;
        }
        let is_playing = self.rounds.iter().any(Round::is_real_time_and_on);
        if !self.hall.put(Matter::Game(game.clone())) {
            return;
        }
        if game.is_real_time() {
            self.withdraw();
        }
        if game.is_real_time() && game.is_playable() && !is_playing {
            self.wanted = Some(id);
        } else if game.is_real_time() && !game.is_playable() {
            self.say(Message::PlayedElsewhere(game.opponent));
        } else if self.memory.is_listed && self.wanted != Some(id) {
            self.say(Message::HasBegun(game.opponent));
        }
    }

    fn finish_game(&mut self, game: &Ongoing, now: Instant) {
        self.hall.remove(&game.game_id);
        self.memory.ended.insert(game.game_id.clone());
        match self.round(&game.game_id).filter(|it| it.stage != Stage::Left) {
            Some(round) => {
                round.rating_change = game.rating_diff;
                round.await_echo(now);
            }
            None => self.client.call(Call::Playing),
        }
        if game.rating_diff.is_some() {
            self.client.call(Call::Account);
        }
    }

    pub(super) fn note_challenge(&mut self, challenge: Challenge, compat: Compat) {
        let user = self.hall.account.as_ref().map(|it| &it.id);
        let challenger = challenge.challenger.clone().unwrap_or_default();
        let (id, terms) = (challenge.id.clone(), challenge.terms());
        self.memory.doubtful.remove(&id);
        if self.memory.ended.contains(&id) {
            return;
        }
        if challenger.id.as_ref() == user {
            self.asking.iter_mut().for_each(|it| it.recognize(&challenge));
            self.hall.put(Matter::Outgoing(challenge));
        } else if !challenge.variant.is_offered() {
            self.client.call(Call::Decline(id, "variant"));
            self.say(Message::DeclinedVariant(challenger.name(), challenge.variant.name));
        } else if terms.pace.is_bullet() || !compat.allows_board() {
            self.client.call(Call::Decline(
                id,
                if terms.pace.is_bullet() { "tooFast" } else { "timeControl" },
            ));
            self.say(Message::DeclinedClock(challenger.name(), terms));
        } else if self.hall.put(Matter::Incoming(challenge)) && self.memory.is_listed {
            self.say(Message::Challenges(challenger, terms));
        }
    }

    /// Leaves a game that has come of it.
    pub(super) fn end_challenge(&mut self, id: &Id) -> Option<Matter> {
        self.hall.game(id).is_none().then(|| self.memory.ended.insert(id.clone()))?;
        self.asking.take_if(|it| it.id.as_ref() == Some(id));
        self.hall.remove(id)
    }

    pub(super) fn lose_events(&mut self, result: Result<(), Error>, now: Instant) {
        self.events.restart(now);
        if result.is_ok() {
            // The site ends it for another program with this token, which gets a turn.
            self.events.postpone(now + GIVE_WAY);
        }
        self.go_offline(result.err().unwrap_or(Error::Lost));
    }

    pub(super) fn go_offline(&mut self, error: Error) {
        if is_rejected(&error) {
            self.reject(error);
        } else {
            self.hall.standing = Standing::Offline(error);
        }
    }

    pub(super) fn reject(&mut self, error: Error) {
        if std::mem::replace(&mut self.hall.standing, Standing::SignedOut) != Standing::SignedOut {
            self.output.push(Output::Fail(Message::Rejected(error)));
        }
    }

    /// A line of a game's stream, or of a challenge's.
    pub(super) fn hear(&mut self, serial: Serial, line: &[u8], now: Instant) {
        let user = self.hall.account.as_ref().map(|it| it.id.clone()).unwrap_or_default();
        if self.asking.as_ref().is_some_and(|it| it.is(serial)) {
            // Its first line is the challenge, and the account's stream tells the rest.
            match serde_json::from_slice::<Challenge>(line)
                .ok()
                .filter(|it| it.challenger.is_some())
            {
                Some(it) if self.memory.ended.contains(&it.id) => self.asking = None,
                Some(it) => self.note_challenge(it, Compat::default()),
                None => {}
            }
        } else if let Some(round) = self.rounds.iter_mut().find(|it| it.feed.is(serial)) {
            match round.hear(line, &user, now) {
                Ok(message) if round.is_over() => {
                    let id = round.id.clone();
                    self.hall.remove(&id);
                    self.memory.ended.insert(id);
                    self.say(message);
                }
                Ok(message) => self.say(message),
                Err(error) => self.lose(serial, Err(error), now),
            }
        }
    }

    /// A game's stream has ended, or a seek's or a challenge's.
    pub(super) fn lose(&mut self, serial: Serial, result: Result<(), Error>, now: Instant) {
        let asking = self.asking.as_mut().filter(|it| it.is(serial));
        let round = self.rounds.iter_mut().find(|it| it.feed.is(serial));
        match (result, asking, round) {
            (Err(Error::Unauthorized), ..) => self.reject(Error::Unauthorized),
            (Ok(()), Some(asking), _) => {
                asking.close(now);
                self.client.call(Call::Playing);
            }
            (Err(error), Some(_), _) => {
                self.withdraw();
                self.output.push(Output::Fail(Message::NotAsked(error)));
            }
            (Err(error), _, Some(round)) if round.sheet.is_none() && !error.is_passing() => {
                round.stage = Stage::Left;
                self.say(Message::NotOpened(error));
            }
            (result, _, Some(round)) => {
                let message = round.reopen(result.err().unwrap_or(Error::Lost), now);
                self.say(message);
            }
            (_, None, None) => {}
        }
    }
}
