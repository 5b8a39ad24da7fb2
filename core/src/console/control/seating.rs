//! Who sits at the table: arriving, starting a game, joining, leaving.

use super::Controller;
use crate::console::prompt::Dialog;
use crate::console::state::Staged;
use crate::kind::GameKind;
use crate::mode::{Draft, Mode, Reset};
use crate::player::Player;
use crate::session::{Invitation, Occupant, Port, Slot};
use crate::terminal::abilities::FIRST_QUESTIONS;
use crate::terminal::output::Due;
use crate::terminal::{Client, Link, PortConfig, Presence};
use crate::text::Message;

impl Controller<'_> {
    pub(in crate::console) fn open(&mut self, config: PortConfig) {
        let (port, old) = (self.port, self.client());
        let is_back = old.presence == Presence::Open && !config.is_guest;
        let (old_config, was_seated, had_secrets) =
            (old.config, old.is_seated, old.private.is_some());
        self.parts.forget(port);
        let config = if is_back { PortConfig { link: config.link, ..old_config } } else { config };
        *self.client() = Client::new(config, Presence::Open);
        self.client().last_input_ms = self.platform.now_ms();
        self.output().reset(is_back);
        if matches!(config.link, Link::Terminal { .. }) {
            self.output().interject(FIRST_QUESTIONS);
        }
        if !is_back {
            self.load_preferences();
        }
        self.adapt();
        if is_back && had_secrets {
            self.parts.terminals.wipe(port);
        }
        if is_back && was_seated {
            self.sit();
        } else if config.is_guest
            && self.session().invitation.is_some()
            && self.session().has_seat_for(port)
        {
            self.arrive();
        } else {
            self.go_to_menu();
        }
    }

    pub(super) fn say_table_taken(&mut self) {
        let is_own = self.overview().is_awaited(self.port);
        self.say(if is_own { Message::OwnGameOpen } else { Message::TableTaken });
    }

    /// Starts the game that `fill` sets up, after asking if that would lose one.
    pub(in crate::console) fn propose(
        &mut self,
        kind: GameKind,
        fill: &mut dyn FnMut(&mut dyn Mode, &mut Draft) -> bool,
    ) {
        if self.overview().is_table_taken(self.port) {
            return self.say_table_taken();
        }
        self.withdraw_question();
        if self.parts.draft.fill(kind, self.port, self.platform, fill) {
            self.apply_profile();
            self.propose_draft();
        }
    }

    /// Returns whether the draft became the game without a question.
    pub(super) fn propose_draft(&mut self) -> bool {
        let draft = &self.parts.draft;
        let saved = draft.slot.mode().filter(|mode| mode.has_saves() && !mode.is_over());
        let kind = saved.map(|_| draft.session.kind);
        let slot = kind.and_then(|kind| Some(self.platform.storage()?.allocate(kind)));
        let is_loss = self.has_unsaved_game() || slot.is_some_and(|slot| self.is_occupied(slot));
        let must_ask = is_loss && !self.client().is_script();
        if must_ask {
            self.confirm(Dialog::Replace, Staged::Draft(slot));
        } else {
            self.replace_game(slot);
        }
        !must_ask
    }

    /// Takes up the draft, which has never been in `slot`.
    pub(super) fn replace_game(&mut self, slot: Option<Slot>) {
        if self.overview().is_table_taken(self.port) {
            return self.say_table_taken();
        }
        self.take_up_draft(slot, false);
    }

    /// Seats this port at the draft, and whoever else was seated and has a seat in it too.
    pub(super) fn take_up_draft(&mut self, slot: Option<Slot>, is_saved: bool) {
        self.save_clock();
        let (next, last) = (&self.parts.draft.session, &self.parts.game.session);
        let stays = |port| next.has_seat_for(port) && next.invitation == last.invitation;
        let mut others = self.parts.terminals.seated();
        others.retain(|&it| it != self.port);
        let rival = others.iter().copied().find(|&it| stays(it));
        let is_taken_over = self.parts.state.save.is_saved && !last.has_seat_for(self.port);
        let news = if is_taken_over { Message::TakenOver } else { Message::TableCleared };
        self.at_every_seat(|it| it.parts.terminals.end_privacy(it.port));
        core::mem::swap(&mut self.parts.game, &mut self.parts.draft);
        let state = &mut *self.parts.state;
        (state.live, state.revision) = (1 - state.live, state.revision.wrapping_add(1));
        state.timers.clock_ms = self.platform.now_ms();
        for port in others.into_iter().filter(|&it| Some(it) != rival) {
            self.at(port, Self::go_to_menu);
            self.parts.say(port, &news);
        }
        for port in rival.into_iter().chain([self.port]) {
            self.parts.terminals.output(port).clear_notes();
            self.at(port, Self::sit);
        }
        self.assign_slot(slot, is_saved);
    }

    /// Shows the port its game from the start: who plays, and the board.
    fn sit(&mut self) {
        let port = self.port;
        (self.client().is_seated, self.client().focus) = (true, None);
        self.parts.reset(port, Reset::All, None);
        self.invalidate(Due::Board);
        let overview = self.overview();
        let Some(game) = overview.catalog.game(overview.session.kind) else { return };
        let own = overview.session.rival_of(port).and(overview.player_at(port));
        let computer = overview.session.computer();
        self.say(Message::Welcome(&game.title));
        if let Some((player, difficulty)) = computer {
            self.say(Message::ComputerPlays(player, difficulty));
        } else if let Some(player) = own {
            self.say(Message::YouPlay(player));
        }
        self.with_mode(|mode, cx| mode.greet(cx));
        self.say_result();
        self.say_score();
    }

    /// Takes the port's own seat at a game that is under way, and tells the other seat.
    pub(super) fn arrive(&mut self) {
        self.parts.state.timers.clock_ms = self.platform.now_ms();
        self.sit();
        self.parts.tell_rival(self.port, Message::Joined);
    }

    pub(super) fn join(&mut self) {
        if self.client().is_seated {
            return self.say(Message::AlreadySeated);
        } else if !self.overview().has_free_seat(self.port) {
            return self.say(Message::NoFreeSeat);
        } else if self.session().is_shared() {
            self.give_second_seat(self.port);
        }
        self.arrive();
    }

    pub(in crate::console) fn invite(&mut self, invitation: Invitation) -> bool {
        let (is_seated, session) = (self.client().is_seated, self.session());
        let is_shared = session.is_shared();
        if !is_seated || !is_shared && !session.has_seat_for(Port::Second) {
            return false;
        }
        session.invitation = Some(invitation);
        if is_shared {
            self.give_second_seat(Port::Second);
        } else {
            self.save();
        }
        self.invalidate(Due::Prompt);
        true
    }

    fn give_second_seat(&mut self, port: Port) {
        self.session().seats[Player::Two as usize].occupant = Occupant::Person(port);
        self.session().offer = None;
        self.at_every_seat(|host| {
            host.client().private = None;
            host.parts.terminals.show_change(host.port);
        });
        self.save();
    }

    /// Stands up from the table. The seat stays the port's own.
    pub(super) fn leave(&mut self) {
        self.stand_up();
        self.go_to_menu();
    }

    /// Quits, but first asks if the game would be lost. Asking to quit twice is an answer.
    pub(super) fn ask_to_quit(&mut self) {
        let (port, overview) = (self.port, self.overview());
        let (config, state) = (overview.client(port).config, overview.state);
        let is_asked = matches!(state.dialogs[port as usize], Some(Dialog::Quit));
        let is_loss = state.save.has_warned && self.has_unsaved_game();
        match config.link {
            _ if config.is_guest => self.quit(),
            // A serial port cannot be closed.
            Link::Serial => self.run_named("menu", ""),
            Link::Lines | Link::Terminal { .. } if is_loss && !is_asked => self.ask(Dialog::Quit),
            _ => self.quit(),
        }
    }

    pub(super) fn quit(&mut self) {
        self.parts.terminals.end_privacy(self.port);
        self.client().presence = Presence::Leaving;
        self.adapt();
        self.stand_up();
        self.output().fall_silent();
    }

    fn stand_up(&mut self) {
        if !self.client().is_seated {
            return;
        }
        self.parts.terminals.end_privacy(self.port);
        self.save_clock();
        let config = self.client().config;
        let is_told = !config.is_guest && config.link != Link::Pipe;
        if is_told && self.overview().is_playing(self.port) && self.parts.state.save.is_saved {
            self.say(Message::GameKept);
        }
        self.parts.unseat(self.port);
    }

    /// A guest has no menu, and goes home instead.
    fn go_to_menu(&mut self) {
        (self.client().is_seated, self.client().focus) = (false, None);
        self.parts.reset(self.port, Reset::All, None);
        if self.client().config.is_guest {
            self.quit();
        } else {
            self.list_saved();
            self.invalidate(Due::Board);
        }
    }
}
