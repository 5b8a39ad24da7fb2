//! Trying again where a mistake was made.

use core::fmt::Display;

use super::navigate::{named, played, say_with};
use super::text::Message;
use super::{Analysis, tree, tree_mut};
use crate::apps::chess::board::notation;
use crate::apps::chess::demo::Demo;
use crate::chess::Move;
use crate::chess::engine::{Report, Score};
use crate::chess::review::{self, Evaluation, Verdict, moments};
use crate::chess::tactics::Motif;
use crate::chess::tree::{Edit, Node};
use crate::console::app::Context;

/// The board shows the position before the mistake, and hides what the engine thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    mistake: Node,
    /// The move that the engine is judging.
    pub(super) trial: Option<Move>,
}

impl Analysis {
    /// Takes the mistake on the board, or else the player's next one.
    pub(super) fn retry(&mut self, cx: &mut Context) {
        if !self.has_findings(cx) {
            return;
        }
        let tree = tree(&cx.scene());
        let here = moments(tree).find(|it| it.node == self.node && it.verdict.is_some());
        let mistake = match self.attempt {
            Some(attempt) => Some(attempt.mistake),
            None => here.map(|it| it.node).or_else(|| self.next_fault(tree, self.own)),
        };
        let Some((mistake, parent)) = mistake.and_then(|it| Some((it, tree.parent(it)?))) else {
            return cx.say(Message::NoMistakes);
        };
        self.visit(parent, cx);
        self.attempt = Some(Attempt { mistake, trial: None });
        say_with(cx, |scene, f| {
            scene.localizer.say(Message::WasPlayed(&named(scene, mistake))).fmt(f)
        });
    }

    pub(super) fn try_move(&mut self, attempt: Attempt, mv: Move, cx: &mut Context) {
        let tree = tree(&cx.scene());
        let best = review::better(tree, attempt.mistake).and_then(|it| tree.mv(it));
        self.dialog = None;
        if tree.mv(attempt.mistake) == Some(mv) {
            cx.say(Message::SameMove);
        } else if best == Some(mv) {
            self.succeed(mv, Message::BestMove, cx);
        } else {
            self.attempt = Some(Attempt { trial: Some(mv), ..attempt });
            cx.drop_question();
        }
    }

    /// Any move that the review would not have marked will do.
    pub(super) fn judge_trial(&mut self, mv: Move, report: &Report, cx: &mut Context) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.trial = None;
        let tree = tree(&cx.scene());
        let Some((position, _)) = played(tree, attempt.mistake) else { return };
        let mover = position.turn();
        let Some(before) = Evaluation::at(&tree, self.node) else { return };
        let mut line = review::search_at(tree, self.node).line;
        let is_drawn = line.play(mv).is_ok() && review::is_drawn(&line);
        let score = if is_drawn { Score::Centipawns(0) } else { report.score() };
        let after = Evaluation::of(score, !mover);
        let Some(verdict) = Verdict::between(before, after, mover) else {
            return self.succeed(mv, Message::GoodMove(after.chance(mover)), cx);
        };
        let san = notation::san(&cx.scene(), &position, mv);
        cx.say(Message::Verdict(verdict, mover, [before, after].map(|it| it.chance(mover))));
        let motif = Motif::after(&position, mv, report.pv(), score);
        motif.into_iter().for_each(|motif| cx.say(Message::Allows(&san, motif)));
        let line = Motif::proof(motif, report.pv()).iter().copied();
        self.demo = Some((self.node, Demo::new(&position, [mv].into_iter().chain(line))));
        cx.say(Message::TryAgain);
    }

    pub(super) fn show_solution(&mut self, cx: &mut Context) {
        let mistake = self.attempt.map_or(self.node, |attempt| attempt.mistake);
        let tree = tree(&cx.scene());
        let is_fault = moments(tree).any(|it| it.node == mistake && it.verdict.is_some());
        match review::better(tree, mistake).filter(|_| is_fault) {
            Some(better) => self.go(better, cx),
            None => cx.say(Message::NoBetterLine),
        }
    }

    /// The move stays as a variation, if there is room for it.
    fn succeed(&mut self, mv: Move, praise: Message, cx: &mut Context) {
        let tree = tree(&cx.scene());
        let known = tree.children(self.node).find(|&it| tree.mv(it) == Some(mv));
        let added = known.map_or_else(|| tree_mut(cx).edit(self.node, Edit::Add(mv)), Ok);
        if known.is_none() && added.is_ok() {
            self.edited(cx);
        }
        self.visit(added.unwrap_or(self.node), cx);
        cx.say(praise);
        added.err().into_iter().for_each(|error| cx.say(Message::NotChanged(error)));
    }
}
