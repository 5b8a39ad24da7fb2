//! Placing ships by typing, and the commands that change a whole fleet.

use super::text::{Message, RefusedLine};
use super::view::Phase;
use super::{Battleship, remote, shooting};
use crate::battleship::{Fleet, PlacementError, Player};
use crate::console::app::{Context, Show};
use crate::console::text::Message as Shared;

impl Battleship {
    /// The fleet that this port may still change, and its owner.
    pub(super) fn own_fleet(&self, cx: &Context) -> Option<(Player, Fleet)> {
        let player = self.table.typist(&cx.scene(), self.game.turn());
        self.game
            .duel()
            .filter(|_| self.game.is_placing() && !self.is_pledged())
            .map(|duel| (player, *duel.fleet(player)))
    }

    fn is_pledged(&self) -> bool {
        self.game.sealed().is_some_and(|it| it.is_pledged())
    }

    /// The same, with the screen made private. During the battle it says that this is too late.
    pub(super) fn open_fleet(&self, cx: &mut Context) -> Option<(Player, Fleet)> {
        let own = self.own_fleet(cx);
        match own {
            Some((player, _)) => self.begin_privacy(player, cx),
            None if self.game.is_placing() => cx.say(remote::PLEDGED),
            None => self.say(Message::ShotsStand, cx),
        }
        own
    }

    /// Places the ships on a line: all of them, or none.
    pub(super) fn place_typed(&mut self, text: &str, cx: &mut Context) {
        if !has_digit(text) {
            return self.complain(text, cx);
        }
        let Some((player, mut fleet)) = self.open_fleet(cx) else { return };
        let (rules, before) = (*fleet.rules(), fleet.ships().len());
        let held = self.state(cx).hand.ship(&fleet);
        let placed =
            match held.filter(|&it| fleet.missing().next().is_some_and(|(next, _)| next != it)) {
                Some(held) => rules
                    .read_ship(text, rules.fleet()[held])
                    .and_then(|it| fleet.place_as(held, it)),
                None => fleet.place_all(text),
            };
        let Err(error) = placed else {
            self.put_down(player, fleet, cx);
            return self.go_on_in_lines(cx);
        };
        let refusal = match error {
            PlacementError::BadCoordinate => self.dialect(&cx.scene()).bad_cell(text),
            _ => Message::BadShip(error),
        };
        let (first_act, act, dialect) =
            (cx.scene().burst().start, cx.scene().burst().end, self.dialect(&cx.scene()));
        if act > first_act && cx.scene().is_full_screen() {
            cx.say(RefusedLine { line: act - first_act + 1, reason: refusal, dialect });
        } else {
            self.say(refusal, cx);
        }
        let state = self.state(cx);
        state.refusal = state.refusal.filter(|it| it.1 >= first_act).or(Some((refusal, act)));
        if fleet.ships().len() > before {
            self.say(Message::NonePlaced { faulty: (fleet.ships().len() - before + 1) as u8 }, cx);
        }
    }

    /// Answers text that is no cell.
    pub(super) fn complain(&self, text: &str, cx: &mut Context) {
        let dialect = self.dialect(&cx.scene());
        cx.complain(text, dialect.bad_cell(text).under(dialect));
    }

    /// Takes a fleet that has gained a ship.
    pub(super) fn put_down(&mut self, player: Player, fleet: Fleet, cx: &mut Context) {
        if let Some(&ship) = fleet.ships().last() {
            self.say(Message::Placed(ship), cx);
        }
        self.set_fleet(player, fleet, cx);
    }

    pub(super) fn place_rest(&mut self, cx: &mut Context) {
        match self.own_fleet(cx) {
            Some((player, fleet)) if !fleet.is_complete() => {
                self.complete(player, fleet, cx);
                self.go_on_in_lines(cx);
            }
            _ => self.say(Message::BadShip(PlacementError::FleetComplete), cx),
        }
    }

    /// Scrolling lines have no editor, so at a screen of one's own the last ship ends the placing.
    fn go_on_in_lines(&mut self, cx: &mut Context) {
        let is_arranged = matches!(self.phase(&cx.scene()), Phase::Arranged(_));
        if is_arranged && !cx.scene().is_full_screen() && !self.table.is_shared() {
            self.declare_ready(cx);
        }
    }

    pub(super) fn shuffle(&mut self, cx: &mut Context) {
        if let Some((player, fleet)) = self.open_fleet(cx) {
            self.complete(player, Fleet::new(*fleet.rules()), cx);
        }
    }

    fn complete(&mut self, player: Player, mut fleet: Fleet, cx: &mut Context) {
        self.begin_privacy(player, cx);
        match fleet.complete_at_random(cx.secret_rng()) {
            Ok(()) => self.set_fleet(player, fleet, cx),
            Err(_) => self.say(Message::NoRoomLeft, cx),
        }
    }

    pub(super) fn clear(&mut self, cx: &mut Context) {
        if let Some((player, fleet)) = self.open_fleet(cx) {
            self.say(Message::Cleared, cx);
            self.set_fleet(player, Fleet::new(*fleet.rules()), cx);
        }
    }

    /// Takes back the last ship, or the last cell of a salvo that is being aimed.
    pub(super) fn take_back(&mut self, cx: &mut Context) {
        if let Some(&cell) = self.state(cx).aimed.last() {
            return self.aim(cell.into(), cx);
        } else if self.own_fleet(cx).is_some_and(|(_, fleet)| fleet.ships().is_empty()) {
            return cx.say(Shared::NothingToUndo);
        }
        if let Some((player, mut fleet)) = self.open_fleet(cx) {
            fleet.undo();
            self.say(Message::ShipRemoved, cx);
            self.set_fleet(player, fleet, cx);
        }
    }

    /// Until the battle begins, the other seat hears nothing of this.
    pub(super) fn set_fleet(&mut self, player: Player, fleet: Fleet, cx: &mut Context) {
        self.game.set_fleet(player, fleet);
        self.take_next_ship(&fleet, cx);
        cx.next.save();
        cx.show(Show::Change);
        if fleet.is_complete() {
            cx.show(Show::Board);
            if cx.scene().is_script() {
                self.declare_ready(cx);
            }
        } else if !fleet.can_be_completed() {
            self.say(Message::NoRoomLeft, cx);
        }
    }

    pub(super) fn declare_ready(&mut self, cx: &mut Context) {
        let Some((player, fleet)) = self.own_fleet(cx) else {
            return match self.game.is_placing() {
                true => cx.say(remote::PLEDGED),
                false => self.say(Message::BattleHasBegun, cx),
            };
        };
        if !fleet.is_complete() {
            return self.say(Message::ShipsLeft, cx);
        }
        if self.table.is_shared() && cx.scene().is_script() {
            self.print_fleet(player, cx);
        }
        self.game.make_ready(player);
        self.pledge(cx);
        self.hide_fleet(cx);
        self.begin_if_ready(cx);
    }

    /// One player has become ready. Begins the battle, if the other is too.
    pub(super) fn begin_if_ready(&mut self, cx: &mut Context) {
        cx.next.save();
        cx.show(Show::Prompt);
        if self.game.is_placing() {
            return;
        }
        self.announce(Message::BattleBegins(self.game.turn()), cx);
        self.say_what_is_remembered(cx);
        self.ports = Default::default();
        cx.at_every_seat(|cx| {
            cx.point_at(None);
            cx.show(Show::Change);
        });
        cx.hold_job(cx.scene().pause(shooting::PAUSE_MS));
    }
}

/// Every cell has a digit, so a line without one is likelier a mistyped command.
fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}
