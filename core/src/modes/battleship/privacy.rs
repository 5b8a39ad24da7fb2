//! Keeping fleets off a shared screen.

use super::state::{Pause, ViewState};
use super::view::{Phase, View};
use super::{Battleship, lines};
use crate::battleship::Player;
use crate::mode::Context;
use crate::terminal::output::Due;
use crate::text::Message as Shared;

impl Battleship {
    pub(super) fn show_fleet(&mut self, cx: &mut Context) {
        self.state(cx).pause.take_if(|it| *it == Pause::Resume);
        let is_hidden = self.viewer(&cx.scene()).is_none();
        match self.phase(&cx.scene()) {
            Phase::Shoot(player) if is_hidden && cx.client().is_script() => {
                self.print_fleet(player, cx)
            }
            Phase::Shoot(_) | Phase::Fire(_) if is_hidden => {
                self.state(cx).pause = Some(Pause::Peek);
                cx.drop_question();
            }
            Phase::HandOver(_) => cx.say(Shared::PressEnterFirst),
            _ => cx.invalidate(Due::Board),
        }
    }

    /// A script has no hand-overs, so its fleets are printed as they are asked for.
    pub(super) fn print_fleet(&self, player: Player, cx: &mut Context) {
        cx.print(|page| {
            let board = self.game.board(Some(player), None);
            lines::board(page, &View { board, ..self.view(page.scene) });
        });
    }

    pub(super) fn hand_over(&mut self, player: Player, cx: &mut Context) {
        self.state(cx).pause = None;
        cx.begin_privacy(player);
    }

    /// Where the hand lay would tell of the ships too. A salvo being aimed is no secret.
    pub(super) fn hide_fleet(&mut self, cx: &mut Context) {
        let state = self.state(cx);
        *state = ViewState { aimed: core::mem::take(&mut state.aimed), ..ViewState::default() };
        cx.point_at(None);
        cx.end_privacy();
    }
}
