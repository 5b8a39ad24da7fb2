//! Making moves, and stepping through those that were made.

use super::describe::say_move;
use super::text::{Message, RecordMessage};
use super::{Chess, entry, player_of};
use crate::chess::{Game, Move, Position};
use crate::mode::{Context, Input, Mode, Reset};

impl Chess {
    pub(super) fn enter_move(&mut self, input: Input, cx: &mut Context) {
        if self.return_to_present(cx) || self.answer_warning(input, cx) {
            return;
        }
        let (position, facing) = (*self.game.position(), self.view(&cx.scene()).facing);
        if let Some(mv) = entry::take(input, &position, facing, &mut self.state(cx).dialog, cx) {
            self.submit_move(mv, cx);
        }
    }

    /// A move must not be made by someone who is looking at an earlier position. True if so.
    pub(super) fn return_to_present(&mut self, cx: &mut Context) -> bool {
        let was_away = self.state(cx).earlier.take().is_some();
        if was_away {
            cx.say(Message::BackToPresent);
            cx.show_change();
        }
        was_away
    }

    pub(super) fn make_move(&mut self, mv: Move, cx: &mut Context) {
        let (before, plies) = (*self.game.position(), self.game.moves().len());
        if let Err(reason) = self.game.play(mv) {
            return entry::refuse(reason, cx);
        }
        self.announce_move(&before, mv, cx);
        match Game::MAX_PLIES - plies {
            0 => cx.announce(RecordMessage::LogMovedOn(self.game.start().fullmove_number())),
            10 if !self.is_over() => cx.announce(RecordMessage::LogNearlyFull),
            _ => {}
        }
    }

    pub(super) fn announce_move(&mut self, before: &Position, mv: Move, cx: &mut Context) {
        if let Some(clock) = &mut cx.session.clock {
            clock.add_increment(player_of(before.turn()));
        }
        cx.changed();
        cx.at_every_seat(|cx| say_move(before, mv, cx));
        self.record_move(player_of(before.turn()), cx);
        if self.game.position().in_check() && !self.is_over() {
            cx.announce(Message::Check);
        }
        if let Some(ending) = self.game.claimable_draw() {
            cx.announce(Message::MayClaimDraw(ending));
        }
    }

    pub(super) fn flip(&mut self, cx: &mut Context) {
        self.state(cx).is_flipped ^= true;
        cx.show_change();
    }

    /// Shows another ply of the game, which does not change.
    pub(super) fn step(&mut self, to: impl FnOnce(usize) -> usize, cx: &mut Context) {
        let (last, state) = (self.game.moves().len(), self.state(cx));
        let ply = to(state.earlier.unwrap_or(last));
        state.reset(Reset::Position);
        state.earlier = (ply < last).then_some(ply);
        cx.drop_question();
        cx.output().clear_notes();
        self.describe_move(cx.client().screen().is_some(), cx);
        cx.show_change();
    }
}
