//! Placing ships, and keeping fleets off a shared screen.

use super::text::Message;
use super::view::{Phase, View, preview};
use super::{Battleship, Pause, ViewState, lines};
use crate::battleship::{self, Fleet, PlacementError, Player};
use crate::mode::{Context, Mode};
use crate::terminal::output::Due;
use crate::text;

impl Battleship {
    /// The fleet that this port may still change, and its owner.
    fn own_fleet(&self, cx: &Context) -> Option<(Player, Fleet)> {
        let (duel, scene) = (self.game.duel()?, cx.scene());
        let is_shown = scene.client.private.is_some() && !self.ports[scene.port as usize].is_peek;
        let player = scene.typist(self.turn());
        (!duel.has_started() || is_shown).then(|| (player, *duel.fleet(player)))
    }

    /// Places the ships on a line: all of them, or none.
    pub(super) fn place_typed(&mut self, text: &str, cx: &mut Context) {
        // Every cell has a digit, so a line without one is likelier a mistyped command.
        if !text.contains(|c: char| c.is_ascii_digit()) {
            return self.complain(text, cx);
        }
        self.place(cx, |fleet| {
            battleship::split_ships(fleet.rules(), text).try_for_each(|ship| {
                let length = fleet.next_length().ok_or(PlacementError::FleetComplete)?;
                fleet.place(battleship::read_ship(fleet.rules(), ship, length)?)
            })
        });
    }

    /// Answers text that is no cell.
    pub(super) fn complain(&self, text: &str, cx: &mut Context) {
        cx.complain(text, Message::BadShip(PlacementError::BadCoordinate).under(self.game.rules()));
    }

    pub(super) fn place_at(&mut self, x: u8, y: u8, length: u8, cx: &mut Context) {
        if let Some(ship) = preview(self.game.rules(), x, y, length, self.state(cx).is_vertical) {
            self.place(cx, |fleet| fleet.place(ship));
        }
    }

    fn place(
        &mut self,
        cx: &mut Context,
        add: impl FnOnce(&mut Fleet) -> Result<(), PlacementError>,
    ) {
        let Some((player, mut fleet)) = self.own_fleet(cx) else { return };
        cx.begin_privacy(player);
        let placed = fleet.ships().len();
        match add(&mut fleet) {
            Ok(()) => {
                if let Some(&ship) = fleet.ships().last() {
                    self.say(Message::Placed(ship), cx);
                }
                self.set_fleet(player, fleet, cx);
            }
            Err(error) => {
                self.say(Message::BadShip(error), cx);
                let refusal = &mut self.state(cx).refusal;
                refusal.take_if(|(_, line)| *line < cx.client().burst_start);
                refusal.get_or_insert((error, cx.client().acts));
                if fleet.ships().len() > placed {
                    let faulty = (fleet.ships().len() - placed + 1) as u32;
                    self.say(Message::NonePlaced { faulty }, cx);
                }
            }
        }
    }

    pub(super) fn rotate(&mut self, cx: &mut Context) {
        self.state(cx).is_vertical ^= true;
        if cx.client().focus.is_none() {
            cx.point_at(Some((0, 0)));
        }
    }

    pub(super) fn place_rest(&mut self, cx: &mut Context) {
        let Some((player, mut fleet)) = self.own_fleet(cx).filter(|(_, it)| !it.is_complete())
        else {
            return self.say(Message::BadShip(PlacementError::FleetComplete), cx);
        };
        cx.begin_privacy(player);
        match fleet.complete_at_random(cx.rng()) {
            Ok(()) => self.set_fleet(player, fleet, cx),
            Err(_) => self.say(Message::NoRoomLeft, cx),
        }
    }

    pub(super) fn take_ship_back(&mut self, cx: &mut Context) {
        match self.own_fleet(cx) {
            Some((player, mut fleet)) if !fleet.ships().is_empty() => {
                cx.begin_privacy(player);
                fleet.undo();
                self.say(Message::ShipRemoved, cx);
                self.set_fleet(player, fleet, cx);
            }
            Some(_) => cx.say(text::Message::NothingToUndo),
            None => self.say(Message::ShotsStand, cx),
        }
    }

    /// Until the battle begins, the other seat hears nothing of this.
    pub(super) fn set_fleet(&mut self, player: Player, fleet: Fleet, cx: &mut Context) {
        self.game.set_fleet(player, fleet);
        cx.save();
        if !fleet.is_complete() && !fleet.can_be_completed() {
            self.say(Message::NoRoomLeft, cx);
        }
        if fleet.is_complete() && cx.session.is_shared() && cx.client().is_script() {
            self.print_fleet(player, cx);
        }
        cx.invalidate(if fleet.is_complete() { Due::Board } else { Due::Prompt });
        cx.show_change();
        if cx.client().private.is_none() {
            self.announce_battle(cx);
        }
    }

    fn announce_battle(&mut self, cx: &mut Context) {
        let Some(duel) = self.game.duel().filter(|it| it.has_started() && it.shots().is_empty())
        else {
            return;
        };
        self.announce(Message::BattleBegins(duel.first()), cx);
        self.ports = Default::default();
        cx.at_every_seat(|cx| {
            cx.point_at(None);
            cx.show_change();
        });
        cx.pause_computer(super::shooting::PAUSE_MS);
    }

    pub(super) fn show_fleet(&mut self, cx: &mut Context) {
        self.state(cx).pause.take_if(|it| *it == Pause::Ready);
        let is_hidden = self.viewer(&cx.scene()).is_none();
        match self.phase(&cx.scene()) {
            Phase::Shoot(player) if is_hidden && cx.client().is_script() => {
                self.print_fleet(player, cx)
            }
            Phase::Shoot(_) if is_hidden => {
                self.state(cx).pause = Some(Pause::Peek);
                cx.drop_question();
            }
            Phase::HandOver(_) => cx.say(text::Message::PressEnterFirst),
            _ => cx.invalidate(Due::Board),
        }
    }

    /// A script has no hand-overs, so its fleets are printed as they are asked for.
    fn print_fleet(&self, player: Player, cx: &mut Context) {
        cx.print(|page| {
            lines::board(
                page,
                &View { board: self.game.board(Some(player)), ..self.view(page.scene) },
            );
        });
    }

    pub(super) fn hand_over(&mut self, player: Player, cx: &mut Context) {
        let state = self.state(cx);
        state.is_peek = state.pause.take() == Some(Pause::Peek);
        cx.begin_privacy(player);
    }

    pub(super) fn hide_fleet(&mut self, cx: &mut Context) {
        let ViewState { is_peek, .. } = core::mem::take(self.state(cx));
        cx.end_privacy();
        if !is_peek {
            self.announce_battle(cx);
        }
    }
}
