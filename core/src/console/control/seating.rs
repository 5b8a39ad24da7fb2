//! Who sits at the table: arriving, starting a game, joining, leaving.

use super::{Control, Staged};
use crate::battleship::Player;
use crate::console::client::{Client, Look, Presence};
use crate::console::output::Due;
use crate::console::prompt::Dialog;
use crate::console::text::Message;
use crate::console::{Console, Invitation, Link, Port, PortConfig, Setup, Slot};
use crate::table::{Occupant, PLAYERS, Table};

impl Control<'_> {
    pub(in crate::console) fn open(&mut self, config: PortConfig) {
        let port = self.port;
        let old = self.client();
        let is_back = old.presence == Presence::Open && !config.is_guest;
        let (old_config, was_seated, had_secrets) =
            (old.config, old.is_seated, old.private.is_some());
        self.console.drop_streams(port);
        let config = if is_back { PortConfig { link: config.link, ..old_config } } else { config };
        *self.client() = Client::new(config, Presence::Open);
        self.output().reset(is_back);
        if !is_back && !config.is_guest {
            self.load_preferences();
        }
        self.console.adapt(port);
        if is_back && had_secrets {
            self.wipe();
        }
        let is_invited = self.console.invitation().is_some()
            && self.room().table.as_ref().is_some_and(|table| table.has_seat_for(port));
        if is_back && was_seated {
            self.sit();
        } else if config.is_guest && is_invited {
            self.arrive();
        } else {
            self.go_to_menu();
        }
    }

    pub(in crate::console) fn start(&mut self, setup: Setup) {
        self.propose(|it, table| {
            setup.lay(table, it.port, it.platform.rng());
            true
        });
    }

    /// Whether another port is in the middle of a game, which this one must not disturb.
    pub(super) fn is_table_taken(&self) -> bool {
        Port::ALL.into_iter().any(|port| port != self.port && self.room().is_playing(port))
    }

    pub(super) fn say_table_taken(&mut self) {
        let is_own = self.room().is_awaited(self.port);
        self.say(if is_own { Message::OwnGameOpen } else { Message::TableTaken });
    }

    /// Lays the table that `fill` makes, after asking if that would lose a game.
    pub(super) fn propose(&mut self, fill: impl FnOnce(&mut Self, &mut Table) -> bool) {
        if self.draft(fill) {
            self.propose_draft();
        }
    }

    /// Makes a new draft, unless `fill` fails or another port is playing.
    #[inline(never)] // A table is 4 KB, and must leave the Pico's stack before it is laid.
    pub(super) fn draft(&mut self, fill: impl FnOnce(&mut Self, &mut Table) -> bool) -> bool {
        let mut table = Table::blank();
        table.date = self.platform.date();
        if !fill(self, &mut table) {
            return false;
        } else if self.is_table_taken() {
            self.say_table_taken();
            return false;
        }
        self.withdraw_question();
        core::mem::swap(self.console.draft.get_or_insert_with(Table::blank), &mut table);
        true
    }

    pub(super) fn propose_draft(&mut self) {
        let unfinished = self.console.draft.as_ref().filter(|table| !table.is_over());
        let slot = unfinished.map(Table::kind).and_then(|kind| self.allocate(kind));
        let is_loss = self.has_unsaved_game() || slot.is_some_and(|slot| self.is_occupied(slot));
        if is_loss && !self.client().is_script() {
            self.confirm(Dialog::Replace, Staged::Draft(slot));
        } else {
            self.replace_table(slot);
        }
    }

    /// Lays the draft, which has never been in `slot`.
    pub(super) fn replace_table(&mut self, slot: Option<Slot>) {
        if self.is_table_taken() {
            return self.say_table_taken();
        }
        self.lay_table(slot, false);
    }

    /// Lays the draft. Seats this port, and whoever else was seated and has a seat in it too.
    pub(super) fn lay_table(&mut self, slot: Option<Slot>, is_saved: bool) {
        self.save_clock();
        let Some(table) = &self.console.draft else { return };
        let was_seated = self.room().seated_ports();
        let keeps_guest = self.console.invitation() == table.invitation.as_ref();
        let stays = |port| table.has_seat_for(port) && keeps_guest;
        let rival = was_seated.iter().copied().find(|&it| it != self.port);
        let (rival, stranded) = (rival.filter(|&it| stays(it)), rival.filter(|&it| !stays(it)));
        self.end_privacy();
        let room = &mut self.console.room;
        core::mem::swap(&mut room.table, &mut self.console.draft);
        self.console.draft = None;
        room.revision = room.revision.wrapping_add(1);
        (room.offer, room.declined) = (None, None);
        self.console.pace.clock_ms = self.platform.now_ms();
        if let Some(port) = stranded {
            self.at(port).go_to_menu();
            self.console.say(port, Message::TableCleared);
        }
        for port in rival.into_iter().chain([self.port]) {
            self.at(port).output().clear_notes();
            self.at(port).sit();
        }
        self.shelve(slot, is_saved);
    }

    /// Shows the port its game from the start: who plays, and the board.
    fn sit(&mut self) {
        let client = self.client();
        (client.is_seated, client.dialog, client.request) = (true, None, None);
        client.look = Look::FRESH;
        self.output().invalidate(Due::Board);
        let Some(table) = self.table() else { return };
        let computer = PLAYERS.into_iter().find_map(|it| Some((it, table.seat(it).difficulty()?)));
        let own = table.rival_of(self.port).map(|_| table.player_at(self.port));
        self.say(Message::Welcome);
        if let Some((player, difficulty)) = computer {
            self.say(Message::ComputerPlays(player, difficulty));
        } else if let Some(player) = own {
            self.say(Message::YouPlay(player));
        }
        self.say_result();
    }

    /// Takes the port's own seat at a game that is under way, and tells the other seat.
    pub(super) fn arrive(&mut self) {
        self.console.pace.clock_ms = self.platform.now_ms();
        self.sit();
        self.console.tell_rival(self.port, Message::Joined);
    }

    pub(super) fn join(&mut self) {
        let port = self.port;
        if self.client().is_seated {
            return self.say(Message::AlreadySeated);
        }
        if !self.room().has_free_seat(port) {
            return self.say(Message::NoFreeSeat);
        }
        if self.room().table.as_ref().is_some_and(Table::is_shared) {
            self.give_second_seat(port);
        }
        self.arrive();
    }

    pub(in crate::console) fn invite(&mut self, invitation: Invitation) -> bool {
        let Some(table) = self.table_mut() else { return false };
        let is_shared = table.is_shared();
        if !is_shared && !table.has_seat_for(Port::Second) {
            return false;
        }
        table.invitation = Some(invitation);
        if is_shared {
            self.give_second_seat(Port::Second);
        } else {
            self.save();
        }
        self.output().invalidate(Due::Prompt);
        true
    }

    fn give_second_seat(&mut self, port: Port) {
        let Some(table) = &mut self.console.room.table else { return };
        table.seats[Player::Two as usize].occupant = Occupant::Person(port);
        self.console.room.offer = None;
        for host in self.room().seated_ports() {
            let mut host = self.at(host);
            host.client().private = None;
            host.show_change();
        }
        self.save();
    }

    /// Stands up from the table. The seat stays the port's own.
    pub(super) fn leave(&mut self) {
        self.stand_up();
        self.go_to_menu();
    }

    pub(super) fn quit(&mut self) {
        if self.client().config.link == Link::Serial && !self.client().config.is_guest {
            return self.leave();
        }
        self.end_privacy();
        self.client().presence = Presence::Leaving;
        self.console.adapt(self.port);
        self.stand_up();
        self.output().fall_silent();
    }

    fn stand_up(&mut self) {
        if !self.client().is_seated {
            return;
        }
        self.end_privacy();
        self.save_clock();
        let config = self.client().config;
        let is_told = !config.is_guest && config.link != Link::Pipe;
        if is_told && self.room().is_playing(self.port) && self.console.shelf.is_saved {
            self.say(Message::GameKept);
        }
        self.console.unseat(self.port);
    }

    /// A guest has no menu, and goes home instead.
    fn go_to_menu(&mut self) {
        let client = self.client();
        (client.is_seated, client.dialog, client.request) = (false, None, None);
        client.look = Look::FRESH;
        if client.config.is_guest {
            self.quit();
        } else {
            self.list_saved();
            self.output().invalidate(Due::Board);
        }
    }
}

impl Console {
    pub(in crate::console) fn disconnect(&mut self, port: Port) {
        self.unseat(port);
        self.drop_streams(port);
        *self.room.client_mut(port) = Client::CLOSED;
        self.outputs[port as usize].reset(false);
    }

    fn unseat(&mut self, port: Port) {
        if self.room.client(port).is_seated {
            self.room.offer = None;
            self.tell_rival(port, Message::Left);
            self.room.client_mut(port).is_seated = false;
        }
    }

    fn drop_streams(&mut self, port: Port) {
        self.uci.take_if(|it| it.port == port);
        self.paste.take_if(|it| it.port == port);
    }

    /// Says something about the player at `port` to the one on the other port.
    fn tell_rival(&mut self, port: Port, news: fn(Player) -> Message<'static>) {
        let Some(table) = self.room.table_at(port) else { return };
        if let Some(rival) = table.rival_of(port).filter(|&it| self.room.client(it).is_seated) {
            self.say(rival, news(table.player_at(port)));
        }
    }
}
