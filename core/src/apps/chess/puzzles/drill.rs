//! An endgame drill, played out against the engine.

use super::text::Message;
use super::{Exercise, Puzzles, Stage};
use crate::apps::chess;
use crate::apps::chess::play::coach::Hint;
use crate::chess::engine::Report;
use crate::chess::puzzle::drill::Drill;
use crate::chess::{Color, Move};
use crate::console::app::Context;
use crate::console::text;

/// Enough for the best defence with so few pieces, and a second or two on a Pico.
pub(super) const NODES: u64 = 50_000;

impl Puzzles {
    pub(super) fn deal_drill(&mut self, drill: Drill, cx: &mut Context) {
        self.exercise = Some(Exercise::Drill(drill));
        if let Some(start) = drill.position(cx.rng()) {
            self.set_up(&start, Color::White, cx);
        }
        cx.say(Message::DrillTask(drill));
        self.go(Stage::Solve, 0, cx);
    }

    /// Plays either side's move.
    pub(super) fn drill_move(&mut self, drill: Drill, mv: Move, cx: &mut Context) {
        self.play(mv, cx);
        let Some(is_done) = drill.verdict(&self.game) else {
            let is_own_turn = self.game.position().turn() == self.solver;
            return self.go(if is_own_turn { Stage::Solve } else { Stage::Search }, 0, cx);
        };
        if let Some(outcome) = self.game.outcome() {
            cx.say(chess::text::Message::Ended(outcome));
        }
        let moves = self.game.moves().len().div_ceil(2) as u32;
        cx.say(if is_done { Message::DrillDone(moves, drill.par()) } else { Message::DrillFailed });
        self.go(Stage::Done, 0, cx);
    }

    pub(super) fn drill_found(&mut self, drill: Drill, report: &Report, cx: &mut Context) {
        match report.best() {
            Some(mv) if self.game.position().turn() != self.solver => {
                self.drill_move(drill, mv, cx)
            }
            _ => {
                self.hint = Hint::of(self.game.position(), report);
                self.go(Stage::Solve, 0, cx);
                self.hint_in_drill(cx);
            }
        }
    }

    pub(super) fn hint_in_drill(&mut self, cx: &mut Context) {
        match &mut self.hint {
            Some(hint) => self.marks = hint.give(self.game.position(), cx),
            None if self.game.position().has_moves() => self.go(Stage::Search, 0, cx),
            None => {}
        }
    }

    /// Takes back the player's last move in a drill, even one that ended it.
    pub(super) fn undo(&mut self, cx: &mut Context) {
        if !matches!(self.exercise, Some(Exercise::Drill(_))) || self.game.moves().is_empty() {
            return cx.say(text::Message::NothingToUndo);
        }
        while self.game.undo().is_some() && self.game.position().turn() != self.solver {}
        self.hint = None;
        cx.next.changed();
        cx.say(chess::text::Message::TakenBack);
        self.go(Stage::Solve, 0, cx);
    }
}
