//! Taking moves back and agreeing draws.

use super::computer::Request;
use super::text::Message;
use super::{Chess, notation};
use crate::mode::{Context, Mode, Offer, Player};
use crate::session::Deal;
use crate::text;

impl Chess {
    pub(super) fn offer_undo(&mut self, cx: &mut Context) {
        if self.state(cx).warning.is_some() {
            return self.withdraw_move(cx);
        }
        let (session, port) = (&*cx.session, cx.port());
        let player = (!session.is_shared()).then(|| session.player_at(port, self.turn()));
        let is_answer = session.offer.is_some_and(|offer| offer.deal == Deal::Undo);
        let has_move = player.map_or(!self.game.moves().is_empty(), |it| self.has_acted(it));
        // A mate can be taken back where nobody else has won by it. A resignation cannot.
        let is_final = self.game.declared().is_some() || session.rival_of(port).is_some();
        if self.is_over() && is_final {
            cx.say(text::Message::GameIsOver);
        } else if !has_move && !is_answer {
            cx.say(text::Message::NothingToUndo);
        } else if session.rival_of(port).is_some() {
            cx.offer(Deal::Undo);
        } else {
            self.take_back(player, cx);
        }
    }

    /// Takes back one move, and another if that is needed to make it the turn of `player`.
    fn take_back(&mut self, player: Option<Player>, cx: &mut Context) {
        while self.game.undo().is_some() {
            self.record_undo(cx.workspace);
            if let Some(clock) = &mut cx.session.clock {
                clock.remove_increment(self.turn());
            }
            if player.is_none_or(|player| self.turn() == player) {
                break;
            }
        }
        cx.changed();
        cx.announce(Message::TakenBack);
    }

    /// `draw`, with or without the move that the player intends.
    pub(super) fn draw_by(&mut self, intended: &str, cx: &mut Context) {
        if intended.is_empty() {
            self.offer_draw(cx);
        } else if !cx.session.holds(cx.port(), self.turn()) {
            cx.say(text::Message::NotYourTurn);
        } else if !self.return_to_present(cx) {
            self.claim_draw_after(intended, cx);
        }
    }

    /// A wrong claim costs nothing, though over the board the move would have to be played.
    fn claim_draw_after(&mut self, intended: &str, cx: &mut Context) {
        let before = *self.game.position();
        match notation::read_move(&cx.scene(), &before, intended) {
            Ok(mv) if self.game.claim_draw_after(mv).is_some() => {
                self.announce_move(&before, mv, cx)
            }
            Ok(_) if self.game.claim_draw().is_some() => cx.changed(),
            Ok(_) => cx.say(Message::NoDrawToClaim),
            Err(error) => cx.say(Message::from(error)),
        }
    }

    /// Claims a draw if the laws allow it, and otherwise offers one.
    fn offer_draw(&mut self, cx: &mut Context) {
        if cx.session.holds(cx.port(), self.turn()) && self.game.claim_draw().is_some() {
            cx.changed();
        } else if cx.session.computer().is_some() {
            self.request(Request::Draw, cx);
        } else {
            cx.offer(Deal::Draw);
        }
    }

    pub(super) fn agree_draw(&mut self, cx: &mut Context) {
        self.game.agree_draw();
        cx.changed();
    }

    /// Carries out an offer that the other seat has accepted.
    pub(super) fn settle(&mut self, offer: Offer, cx: &mut Context) {
        match offer.deal {
            Deal::Undo => self.take_back(Some(offer.from), cx),
            Deal::Draw => self.agree_draw(cx),
            Deal::Rematch | Deal::Leave(_) => {}
        }
    }
}
