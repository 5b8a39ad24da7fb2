//! Keeping fleets off a shared screen.

use super::state::{Pause, ViewState};
use super::view::{Phase, View};
use super::{Battleship, lines};
use crate::battleship::Player;
use crate::console::app::{Context, Show};
use crate::console::text::Message as Shared;

impl Battleship {
    pub(super) fn show_fleet(&mut self, cx: &mut Context) {
        self.state(cx).pause.take_if(|it| *it == Pause::Resume);
        let is_hidden = self.viewer(&cx.scene()).is_none();
        match self.phase(&cx.scene()) {
            Phase::Shoot(player) if is_hidden && cx.scene().is_script() => {
                self.print_fleet(player, cx)
            }
            Phase::Shoot(_) | Phase::Fire(_) if is_hidden => {
                self.state(cx).pause = Some(Pause::Peek);
                cx.drop_question();
            }
            Phase::HandOver(_) => cx.say(Shared::PressEnterFirst),
            _ => cx.show(Show::Board),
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
        self.begin_privacy(player, cx);
    }

    pub(super) fn begin_privacy(&self, player: Player, cx: &mut Context) {
        if self.table.is_shared() {
            cx.set_privacy(Some(player));
        }
    }

    /// Where the hand lay would tell of the ships too. A salvo being aimed is no secret.
    pub(super) fn hide_fleet(&mut self, cx: &mut Context) {
        let state = self.state(cx);
        *state = ViewState { aimed: core::mem::take(&mut state.aimed), ..ViewState::default() };
        cx.point_at(None);
        cx.set_privacy(None);
    }
}
