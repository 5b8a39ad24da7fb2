//! Taking moves back and agreeing draws.

use super::Chess;
use super::computer::Request;
use crate::apps::chess::board::notation;
use crate::apps::chess::text::Message;
use crate::console::app::{Context, Game as _, Player};
use crate::console::{Deal, text};

/// What a remote seat is told when a draw has been claimed.
pub(super) const CLAIM: &str = "draw";

impl Chess {
    pub(super) fn offer_undo(&mut self, cx: &mut Context) {
        if self.state(cx).warning.is_some() {
            return self.withdraw_move(cx);
        }
        let (table, port) = (&self.table, cx.port());
        let player = (!table.is_shared()).then(|| table.seats.player_at(port, self.turn()));
        let is_answer = table.offer.is_some_and(|offer| offer.deal == Deal::Undo);
        let has_move = player.map_or(!self.record.game.moves().is_empty(), |it| self.has_acted(it));
        // A mate can be taken back where nobody else has won by it. A resignation cannot.
        let is_final = self.record.game.declared().is_some() || table.seats.has_rival(port);
        if self.is_over() && is_final {
            cx.say(text::Message::GameIsOver);
        } else if !has_move && !is_answer {
            cx.say(text::Message::NothingToUndo);
        } else if table.seats.has_rival(port) {
            cx.next.offer(Deal::Undo);
        } else {
            self.take_back(player, cx);
        }
    }

    /// Takes back one move, and another if that is needed to make it the turn of `player`.
    pub(super) fn take_back(&mut self, player: Option<Player>, cx: &mut Context) {
        self.note_help(cx);
        while self.record.undo(cx.workspace).is_some() {
            let turn = self.turn();
            if let Some(clock) = &mut self.table.clock {
                clock.remove_increment(turn);
            }
            if player.is_none_or(|player| self.turn() == player) {
                break;
            }
        }
        cx.hold_job(0);
        cx.next.changed();
        cx.announce(Message::TakenBack);
    }

    /// `draw`, with or without the move that the player intends.
    pub(super) fn draw_by(&mut self, intended: &str, cx: &mut Context) {
        if intended.is_empty() {
            self.offer_draw(cx);
        } else if !self.table.seats.holds(cx.port(), self.turn()) {
            cx.say(text::Message::NotYourTurn);
        } else if !self.return_to_present(cx) {
            self.claim_draw_after(intended, cx);
        }
    }

    /// A wrong claim costs nothing, though over the board the move would have to be played.
    fn claim_draw_after(&mut self, intended: &str, cx: &mut Context) {
        let before = *self.record.game.position();
        match notation::read_move(&cx.scene(), &before, intended) {
            Ok(mv) if self.record.game.claim_draw_after(mv).is_some() => {
                self.announce_move(&before, mv, cx);
                self.announce_claim(cx);
            }
            Ok(_) if self.record.game.claim_draw().is_some() => self.announce_claim(cx),
            Ok(_) => cx.say(Message::NoDrawToClaim),
            Err(error) => cx.say(Message::from(error)),
        }
    }

    fn announce_claim(&mut self, cx: &mut Context) {
        self.table.tell_move(self.table.seats.player_at(cx.port(), Player::One), &CLAIM, cx);
        cx.next.changed();
    }

    /// Claims a draw if the laws allow it, and otherwise offers one.
    fn offer_draw(&mut self, cx: &mut Context) {
        if self.table.seats.holds(cx.port(), self.turn()) && self.record.game.claim_draw().is_some()
        {
            self.announce_claim(cx);
        } else if self.table.is_computer(self.turn()) {
            cx.say(text::Message::NotYourTurn);
        } else if self.table.seats.computer().is_some() {
            self.request(Request::Draw, cx);
        } else {
            cx.next.offer(Deal::Draw);
        }
    }
}
