//! The arrows that a player draws during a game.

use super::Chess;
use crate::apps::chess::board::arrows;
use crate::chess::Arrow;
use crate::console::app::{Context, Show, Verbatim};

impl Chess {
    /// The record keeps it, unless the opponent reads that too or it is full. Then it is the port's
    /// own, and goes with the position.
    pub(super) fn toggle_arrow(&mut self, arrow: Arrow, cx: &mut Context) {
        let (ply, is_private) =
            (self.view(&cx.scene()).ply, self.table.seats.rival_of(cx.port()).is_some());
        if is_private || self.record.toggle_arrow(ply, arrow, cx.workspace).is_err() {
            self.state(cx).marks.toggle(arrow);
        } else if !self.is_over() {
            self.state(cx).listing = None;
            cx.next.save();
        }
        cx.show(Show::Detail);
    }

    pub(super) fn type_arrow(&mut self, text: &str, cx: &mut Context) {
        if let Some(arrow) = arrows::typed(text, cx) {
            self.toggle_arrow(arrow, cx);
            self.say_arrows(cx);
        }
    }

    #[inline(never)] // Keeps the text out of the callers' stack frames.
    pub(super) fn say_arrows(&self, cx: &mut Context) {
        let scene = cx.scene();
        let text =
            scene.localizer.render(&Verbatim(self.view(&scene).board().arrows_in_words(&scene)));
        cx.say(Verbatim(&text));
    }
}
