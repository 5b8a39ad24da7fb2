//! Making moves, and stepping through those that were made.

use super::Chess;
use super::offers::CLAIM;
use crate::apps::chess::board::describe::say_move;
use crate::apps::chess::board::entry;
use crate::apps::chess::player_of;
use crate::apps::chess::text::{Message, RecordMessage};
use crate::chess::{Game, Loss, Move, Position};
use crate::console::app::{Context, Game as _, Input, Player, Reset, Show};

impl Chess {
    pub(super) fn enter_move(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Enter {
            return self.show_reason(cx);
        } else if self.answer_warning(input, cx) || self.return_to_present(cx) {
            return;
        }
        if self.has_due_premove(&cx.scene()) {
            self.play_premove(cx);
        }
        if self.takes_premoves(&cx.scene()) {
            return self.enter_premove(input, cx);
        } else if !self.table.seats.holds(cx.port(), self.turn()) || self.is_over() {
            return;
        }
        let (position, facing) = (*self.record.game.position(), self.view(&cx.scene()).facing);
        if let Some(mv) = entry::take(input, &position, facing, &mut self.state(cx).dialog, cx) {
            self.submit_move(mv, cx);
        }
    }

    /// A move must not be made by someone who is looking at another position. True if so.
    pub(super) fn return_to_present(&mut self, cx: &mut Context) -> bool {
        let was_away = self.state(cx).earlier.take().is_some();
        if was_away {
            cx.say(Message::BackToPresent);
            cx.show(Show::Change);
        }
        was_away || self.state(cx).demo.take_back(cx)
    }

    pub(super) fn make_move(&mut self, mv: Move, cx: &mut Context) {
        let (before, plies) = (*self.record.game.position(), self.record.game.moves().len());
        if let Err(reason) = self.record.game.play(mv) {
            return entry::refuse(reason, cx);
        }
        self.announce_move(&before, mv, cx);
        match Game::MAX_PLIES - plies {
            0 => cx.announce(RecordMessage::LogMovedOn(self.record.game.start().fullmove_number())),
            10 if !self.is_over() => cx.announce(RecordMessage::LogNearlyFull),
            _ => {}
        }
    }

    pub(super) fn announce_move(&mut self, before: &Position, mv: Move, cx: &mut Context) {
        let mover = player_of(before.turn());
        self.ports.iter_mut().for_each(|it| it.held_move = None);
        self.table.tell_move(mover, &mv, cx);
        if let Some(clock) = &mut self.table.clock {
            clock.add_increment(mover);
        }
        cx.next.changed();
        cx.at_every_seat(|cx| say_move(before, mv, cx));
        self.findings = None;
        match self.record.note_move(self.table.clock.map(|it| it.seconds_left(mover)), cx.workspace)
        {
            Ok(()) => {}
            Err(Loss::Outgrown) => cx.announce(RecordMessage::Outgrown),
            Err(Loss::Full) => cx.announce(RecordMessage::Full),
        }
        self.announce_position(cx);
    }

    pub(super) fn announce_position(&self, cx: &mut Context) {
        if self.record.game.position().in_check() && !self.is_over() {
            cx.announce(Message::Check);
        }
        if let Some(ending) = self.record.game.claimable_draw() {
            cx.announce(Message::MayClaimDraw(ending));
        }
    }

    /// Anything but a legal move or a just claim changes nothing.
    pub(super) fn take_remote_move(&mut self, player: Player, word: &str, cx: &mut Context) {
        let position = self.record.game.position();
        match word.parse().ok().filter(|&mv| position.is_legal(mv)) {
            Some(mv) if player_of(position.turn()) == player => self.make_move(mv, cx),
            None if word == CLAIM && self.record.game.claim_draw().is_some() => cx.next.changed(),
            _ => {}
        }
    }

    pub(super) fn flip(&mut self, cx: &mut Context) {
        self.state(cx).is_flipped ^= true;
        cx.show(Show::Change);
    }

    /// Shows another ply of the game, which does not change.
    pub(super) fn step(&mut self, to: impl FnOnce(usize) -> usize, cx: &mut Context) {
        let (last, state) = (self.record.game.moves().len(), self.state(cx));
        let ply = to(state.earlier.unwrap_or(last));
        state.reset(Reset::Position);
        state.earlier = (ply < last).then_some(ply);
        cx.drop_question();
        cx.clear_notes();
        self.describe_move(cx.scene().is_full_screen(), cx);
        cx.show(Show::Change);
    }
}
