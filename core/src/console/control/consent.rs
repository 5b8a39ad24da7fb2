//! Undo, draw and rematch: what one seat may ask and the other must agree to.

use super::Control;
use crate::battleship::Player;
use crate::console::client::Request;
use crate::console::output::Due;
use crate::console::prompt::{Deal, Offer};
use crate::console::text::Message;
use crate::table::Table;

impl Control<'_> {
    /// Puts a deal to the other seat. Asking for what that seat has just offered accepts it.
    fn offer(&mut self, deal: Deal) {
        let Some(table) = self.table() else { return };
        let offer = Offer { from: table.player_at(self.port), deal };
        let asked = table.seat(!offer.from).port();
        match self.room().offer {
            Some(open) if open.deal == deal && table.holds(self.port, !open.from) => {
                self.answer_offer(open, true);
            }
            _ if self.room().absent_player(self.port).is_some() => {
                self.say(Message::Left(!offer.from))
            }
            _ if self.room().declined == Some(offer) => self.say(Message::Declined(!offer.from)),
            Some(_) => self.say(Message::OfferIsOpen),
            None => {
                self.console.room.offer = Some(offer);
                if asked != Some(self.port) {
                    self.say(Message::OfferSent(!offer.from));
                }
                if let Some(port) = asked {
                    let mut asked = self.at(port);
                    (asked.client().dialog, asked.client().look.focus) = (None, None);
                    asked.output().invalidate(Due::Prompt);
                }
            }
        }
    }

    pub(super) fn answer_offer(&mut self, offer: Offer, is_accepted: bool) {
        self.console.room.offer = None;
        if !is_accepted {
            self.console.room.declined = Some(offer);
        }
        match offer.deal {
            Deal::Draw => self.settle_draw(!offer.from, is_accepted),
            _ if !is_accepted => self.announce(Message::Declined(!offer.from)),
            Deal::Undo => self.take_back(Some(offer.from)),
            Deal::Rematch => self.rematch(),
        }
    }

    fn has_rival(&self) -> bool {
        self.table().is_some_and(|table| table.rival_of(self.port).is_some())
    }

    pub(super) fn offer_undo(&mut self) {
        let Some(table) = self.table() else { return };
        let player = (!table.is_shared()).then(|| table.player_at(self.port));
        let is_answer = self.room().offer.is_some_and(|offer| offer.deal == Deal::Undo);
        let has_move = match player {
            Some(player) => table.has_acted(player),
            None => table.chess().is_some_and(|game| !game.moves().is_empty()),
        };
        if !has_move && !is_answer {
            self.say(Message::NothingToUndo);
        } else if self.has_rival() {
            self.offer(Deal::Undo);
        } else {
            self.take_back(player);
        }
    }

    /// Takes back one move, and another if that is needed to make it the turn of `player`.
    fn take_back(&mut self, player: Option<Player>) {
        let Some(table) = self.table_mut() else { return };
        while table.undo() && player.is_some_and(|player| table.turn() != player) {}
        self.changed();
        self.announce(Message::TakenBack);
    }

    /// Claims a draw if the laws allow it, and otherwise offers one.
    pub(super) fn offer_draw(&mut self) {
        let port = self.port;
        let Some(table) = self.table_mut() else { return };
        let has_computer = table.seats.iter().any(|seat| seat.port().is_none());
        let has_move = table.holds(port, table.turn());
        if has_move && table.chess_mut().is_some_and(|game| game.claim_draw().is_some()) {
            self.changed();
            self.announce_end();
        } else if has_computer {
            let client = self.client();
            (client.dialog, client.request) = (None, Some(Request::Draw));
        } else {
            self.offer(Deal::Draw);
        }
    }

    pub(super) fn settle_draw(&mut self, asked: Player, is_accepted: bool) {
        match self.table_mut().and_then(Table::chess_mut) {
            Some(game) if is_accepted => {
                game.agree_draw();
                self.changed();
                self.announce_end();
            }
            _ => self.announce(Message::Declined(asked)),
        }
    }

    pub(super) fn offer_rematch(&mut self) {
        if self.room().is_playing(self.port) {
            self.say(Message::GameGoesOn);
        } else if self.has_rival() {
            self.offer(Deal::Rematch);
        } else {
            self.rematch();
        }
    }

    fn rematch(&mut self) {
        self.propose(|it, table| {
            let Some(last) = it.console.room.table_at(it.port) else { return false };
            table.rematch(last, it.platform.rng());
            true
        });
    }
}
