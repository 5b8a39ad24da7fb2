//! The people at the table: their names, what they say, and the level that they last played.

use core::fmt::{self, Write};

use super::Controller;
use crate::kind::GameKind;
use crate::player::Player;
use crate::session::save::{Change, Profiles, set_aside};
use crate::session::{Difficulty, Name, Record, Session};
use crate::terminal::input::split_word;
use crate::terminal::output::Due;
use crate::text::Message;
use crate::typing::visible;

const PROFILES: Record = Record { number: 2, name: "players" };

/// With its speaker's name, it fits the full screen's three lines of messages.
const MAX_CHAT_CHARACTERS: usize = 100;

impl Controller<'_> {
    /// `name Anna` names the player at the keys, and `name 2 Anna` player 2.
    pub(super) fn rename(&mut self, argument: &str) -> Option<()> {
        let (port, overview) = (self.port, self.overview());
        let (player, text) = match split_word(argument) {
            ("1", text) => (Player::One, text),
            ("2", text) => (Player::Two, text),
            _ => (overview.scene(port).typist(overview.mode?.turn()), argument),
        };
        let owner = overview.session.seat(player).port();
        if text.is_empty() || text.len() > Name::MAX_BYTES {
            return None;
        } else if owner.is_some_and(|owner| owner != port) {
            self.say(Message::NotYourSeat);
            return Some(());
        }
        let (name, place) =
            (Name::new(if text == "-" { "" } else { text }), place(overview.session, player));
        if owner.is_some() {
            self.remember(Change::Name(place, &name));
        }
        self.session().seats[player as usize].name = name;
        self.save();
        self.say(Message::Renamed(player));
        self.at_every_seat(|it| it.invalidate(Due::Redraw));
        Some(())
    }

    pub(super) fn chat(&mut self, text: &str) -> Option<()> {
        let (port, overview) = (self.port, self.overview());
        let speaker = overview.player_at(port)?;
        if !(1..=MAX_CHAT_CHARACTERS).contains(&visible(text).count()) {
            return None;
        } else if overview.session.rival_of(port).is_none() {
            self.say(Message::NobodyListens);
        } else if let Some(player) = overview.absent_player(port) {
            self.say(Message::Left(player));
        } else {
            let line = fmt::from_fn(|f| visible(text).try_for_each(|c| f.write_char(c)));
            self.at_every_seat(|it| it.say(Message::Says(speaker, &line)));
        }
        Some(())
    }

    pub(super) fn last_level(&mut self, kind: GameKind) -> Option<Difficulty> {
        let length = self.read_profiles()?;
        Profiles::read(&self.parts.save_buffer[..length])?.level(self.port, kind)
    }

    /// Gives the draft's unnamed players the port's remembered names, and remembers its level.
    pub(super) fn apply_profile(&mut self) {
        let (port, Some(length)) = (self.port, self.read_profiles()) else { return };
        let profiles = Profiles::read(&self.parts.save_buffer[..length]).unwrap_or_default();
        let (mode, session) = (self.parts.draft.slot.mode(), &mut *self.parts.draft.session);
        // Somebody else made the moves of a game that was loaded.
        let is_fresh =
            mode.is_some_and(|it| !it.has_acted(Player::One) && !it.has_acted(Player::Two));
        for player in Player::BOTH.into_iter().filter(|_| is_fresh) {
            let is_unnamed =
                session.holds(port, player) && session.seat(player).name.get().is_none();
            if is_unnamed && !session.is_solo {
                session.seats[player as usize].name = profiles.name(port, place(session, player));
            }
        }
        if let (kind, Some((_, level))) = (session.kind, session.computer()) {
            self.remember(Change::Level(kind, level));
        }
    }

    /// Reads them into the buffer of saves, and returns their length.
    fn read_profiles(&mut self) -> Option<usize> {
        self.client().is_remembered().then(|| {
            self.read(|storage, buffer| storage.read_record(PROFILES, buffer)).unwrap_or(0)
        })
    }

    fn remember(&mut self, change: Change) {
        let Some(length) = self.read_profiles() else { return };
        let (old, room) = self.parts.save_buffer.split_at_mut(length);
        let Some(storage) = self.platform.storage() else { return };
        // If the storage is failing, the game's own save says so.
        let afresh =
            || set_aside(storage, "players.damaged", old).ok().map(|()| Profiles::default());
        let new = Profiles::read(old)
            .or_else(afresh)
            .and_then(|it| it.with(self.port, change).write(room));
        let _ = new.filter(|new| *new != old).map(|new| storage.write_record(PROFILES, new));
    }
}

/// Which of a port's two remembered names is the player's. The second is for a shared screen.
fn place(session: &Session, player: Player) -> Player {
    if session.is_shared() { player } else { Player::One }
}
