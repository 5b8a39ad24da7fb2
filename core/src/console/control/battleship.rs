//! Placing, shooting, and keeping fleets off a shared screen.

use super::Control;
use crate::battleship::{self, Cell, Chart, Fleet, PlacementError, Player, Skill};
use crate::console::client::{Client, Look};
use crate::console::output::Due;
use crate::console::prompt::{Dialog, Prompt};
use crate::console::text::Message;
use crate::console::{Console, Style};
use crate::table::{Game, Table};

/// Long enough to see where one shot of the computer fell before the next.
const SHOT_PAUSE_MS: u64 = 500;

impl Control<'_> {
    /// The fleet that this port may still change, and its owner.
    fn own_fleet(&self) -> Option<(Player, Fleet)> {
        let duel = self.table()?.duel()?;
        let Client { private, look, .. } = *self.room().client(self.port);
        let is_open = !duel.has_started() || (private.is_some() && !look.is_peek);
        let player = self.room().player_at_keys(self.port)?;
        is_open.then(|| (player, *duel.fleet(player)))
    }

    /// Places the ships on a line: all of them, or none.
    pub(super) fn place_typed(&mut self, text: &str) {
        // Every cell has a digit, so a line without one is likelier a mistyped command.
        if !text.contains(|c: char| c.is_ascii_digit()) {
            return self.complain(text, Message::BadShip(PlacementError::BadCoordinate));
        }
        self.place(|fleet| {
            battleship::split_ships(fleet.rules(), text).try_for_each(|ship| {
                let length = fleet.next_length().ok_or(PlacementError::FleetComplete)?;
                fleet.place(battleship::read_ship(fleet.rules(), ship, length)?)
            })
        });
    }

    pub(super) fn place(&mut self, add: impl FnOnce(&mut Fleet) -> Result<(), PlacementError>) {
        let Some((player, mut fleet)) = self.own_fleet() else { return };
        self.begin_privacy(player);
        let placed = fleet.ships().len();
        match add(&mut fleet) {
            Ok(()) => {
                if let Some(&ship) = fleet.ships().last() {
                    self.say(Message::Placed(ship));
                }
                self.set_fleet(player, fleet);
            }
            Err(error) => {
                self.say(Message::BadShip(error));
                self.client().look.refusal.get_or_insert((error, false));
                if fleet.ships().len() > placed {
                    self.say(Message::NonePlaced {
                        faulty: (fleet.ships().len() - placed + 1) as u32,
                    });
                }
            }
        }
    }

    pub(super) fn place_rest(&mut self) {
        let Some((player, mut fleet)) = self.own_fleet().filter(|(_, it)| !it.is_complete()) else {
            return self.say(Message::BadShip(PlacementError::FleetComplete));
        };
        self.begin_privacy(player);
        match fleet.complete_at_random(self.platform.rng()) {
            Ok(()) => self.set_fleet(player, fleet),
            Err(_) => self.say(Message::NoRoomLeft),
        }
    }

    pub(super) fn take_ship_back(&mut self) {
        match self.own_fleet() {
            Some((player, mut fleet)) if !fleet.ships().is_empty() => {
                self.begin_privacy(player);
                fleet.undo();
                self.say(Message::ShipRemoved);
                self.set_fleet(player, fleet);
            }
            Some(_) => self.say(Message::NothingToUndo),
            None => self.say(Message::ShotsStand),
        }
    }

    /// Until the battle begins, the other seat hears nothing of this.
    fn set_fleet(&mut self, player: Player, fleet: Fleet) {
        let Some(table) = self.table_mut() else { return };
        table.set_fleet(player, fleet);
        let (is_shared, is_own) = (table.is_shared(), table.seat(player).port().is_some());
        self.save();
        if !fleet.is_complete() && !fleet.can_be_completed() {
            self.say(Message::NoRoomLeft);
        }
        if is_own && fleet.is_complete() && is_shared && self.client().is_script() {
            self.print_fleet(player);
        }
        self.output().invalidate(if fleet.is_complete() { Due::Board } else { Due::Prompt });
        self.show_change();
        if self.client().private.is_none() {
            self.announce_battle();
        }
    }

    fn announce_battle(&mut self) {
        let Some(duel) = self.table().and_then(Table::duel) else { return };
        if duel.has_started() && duel.shots().is_empty() {
            self.announce(Message::BattleBegins(duel.first()));
            for port in self.room().seated_ports() {
                self.at(port).client().look = Look::FRESH;
                self.at(port).show_change();
            }
            self.pause_computer();
        }
    }

    pub(super) fn shoot_typed(&mut self, text: &str) {
        let Some(rules) = self.table().and_then(|table| table.kind().sea()) else { return };
        match battleship::read_cell(rules, text) {
            Ok(cell) => self.shoot(cell),
            Err(_) => self.complain(text, Message::BadShip(PlacementError::BadCoordinate)),
        }
    }

    pub(super) fn shoot(&mut self, cell: Cell) {
        let Some(table) = self.table_mut() else { return };
        let shooter = table.turn();
        match table.shoot(cell) {
            Ok(shot) => {
                self.changed();
                self.announce(Message::Fires(shooter, cell));
                self.announce(Message::Shot(shot));
                self.announce_end();
                self.pause_computer();
            }
            Err(error) => self.say(Message::BadShot(cell, error)),
        }
    }

    fn pause_computer(&mut self) {
        let is_watched = self.client().screen().is_some();
        self.console.pace.resume_at_ms =
            if is_watched { self.platform.now_ms() + SHOT_PAUSE_MS } else { 0 };
    }

    /// What the player whose turn it is knows of the waters being shot at.
    fn chart(&self) -> Option<Chart> {
        match &self.table()?.game {
            Game::Duel(duel) if duel.has_started() => Some(duel.chart(duel.turn())),
            Game::Hunt { hunt, .. } => Some(hunt.chart()),
            Game::Duel(_) | Game::Chess(_) => None,
        }
    }

    /// The computer's placement or shot. It is given a chart, and so cannot see a fleet.
    pub(in crate::console) fn let_computer_sail(&mut self) {
        let Some(table) = self.table() else { return };
        let (Some(difficulty), Some(rules)) = (table.computer_to_play(), table.kind().sea()) else {
            return;
        };
        let (player, skill) = (table.turn(), difficulty.skill().unwrap_or(Skill::Medium));
        match self.chart() {
            None => {
                let fleet = battleship::arrange(rules, skill, self.platform.rng());
                self.set_fleet(player, fleet);
            }
            Some(chart) => {
                if let Some(cell) = battleship::aim(&chart, skill, self.platform.rng()) {
                    self.shoot(cell);
                }
            }
        }
    }

    pub(super) fn show_heat(&mut self) {
        let may_shoot = matches!(self.room().prompt(self.port), Prompt::Shoot(_));
        let Some(chart) = self.chart().filter(|_| may_shoot) else {
            return self.say(Message::HintOnYourTurn);
        };
        let heat = battleship::heat(&chart, self.platform.rng());
        self.client().look.heat = Some(heat);
        if let Some(cell) = heat.best() {
            self.say(Message::BestCell(cell));
        }
        if self.room().style(self.port) != Style::Text {
            self.say(Message::HeatLegend);
        }
        self.show_change();
    }

    pub(super) fn show_fleet(&mut self) {
        let is_hidden = self.room().viewer(self.port).is_none();
        match self.room().prompt(self.port) {
            Prompt::Shoot(player) if is_hidden && self.client().is_script() => {
                self.print_fleet(player)
            }
            Prompt::Shoot(_) if is_hidden => self.ask(Dialog::Peek),
            Prompt::HandOver(_) => self.say(Message::PressEnterFirst),
            _ => self.output().invalidate(Due::Board),
        }
    }

    /// A script has no hand-overs, so its fleets are printed as they are asked for.
    fn print_fleet(&mut self, player: Player) {
        let Console { room, outputs, .. } = &mut *self.console;
        outputs[self.port as usize].print_board(room, self.port, Some(player));
    }

    /// On a shared screen, gives it to `player` alone.
    pub(super) fn begin_privacy(&mut self, player: Player) {
        let is_shared = self.table().is_some_and(Table::is_shared);
        if is_shared && !self.client().is_script() && self.client().private.is_none() {
            self.client().private = Some(player);
            self.console.adapt(self.port);
            self.output().invalidate(Due::Board);
        }
    }

    pub(super) fn hide_fleet(&mut self) {
        let is_peek = self.client().look.is_peek;
        self.end_privacy();
        if !is_peek {
            self.announce_battle();
        }
    }

    /// Leaves no trace of a fleet: not on the screen, in the history, or in the cursor's place.
    pub(super) fn end_privacy(&mut self) {
        let client = self.client();
        if client.private.take().is_some() {
            client.editor.forget();
            client.look = Look::FRESH;
            self.console.adapt(self.port);
            self.wipe();
        }
    }
}
