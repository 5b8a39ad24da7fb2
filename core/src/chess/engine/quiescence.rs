//! The leaves of the search, where captures are played out so that only calm positions are judged.

use super::candidate::Candidate;
use super::captures::Captures;
use super::node::Window;
use super::order::{Picker, Quiets};
use super::score::{INFINITE, MATE, WON};
use super::table::Finding;
use super::tree::{Tree, in_danger};
use crate::chess::{Move, Position};

/// The most that a capture is expected to gain beyond the piece it takes.
const WINDFALL: i32 = 200;

impl Tree<'_> {
    /// The score of the position just entered, if the mover may stand still, take, or answer check.
    #[inline(never)]
    pub(super) fn quiesce(&mut self, position: &Position, window: Window) -> i32 {
        if let Some(score) = self.verdict(position) {
            return score;
        }
        let known = self.table.get(position.key(), self.ply);
        if let Some(known) = known
            && !window.is_open()
            && known.settles(window.beta)
        {
            return known.score;
        }
        let in_check = in_danger(position);
        let standing = self.stand(position, in_check);
        let mut leaf = Leaf { window, score: -INFINITE, best: Move::NONE, has_moved: false };
        if in_check {
            self.evade(position, &mut leaf);
        } else {
            leaf.note(Move::NONE, known.map_or(standing, |known| known.refine(standing)));
            if leaf.is_settled() {
                return leaf.score;
            }
            self.take(position, &mut leaf);
        }
        if leaf.has_moved && known.is_none() && !self.stopped {
            let (best, score, at_least) = (leaf.best, leaf.score, leaf.is_settled());
            let finding = Finding { best, score, depth: 0, at_least, at_most: !at_least };
            self.table.put(position.key(), self.ply, finding);
        }
        leaf.score
    }

    #[inline(always)]
    fn take(&mut self, position: &Position, leaf: &mut Leaf) {
        let (standing, base) = (leaf.score, self.frame().base.into());
        let mut captures = Captures::list(position, base, &mut self.engine.moves);
        while let Some(capture) = captures.next(&mut self.engine.moves) {
            // The victims only get smaller from here.
            let hope = standing + capture.loot() + WINDFALL;
            if capture.mv.promotion().is_none() && hope <= leaf.window.alpha {
                leaf.score = leaf.score.max(hope);
                break;
            }
            if capture.is_sound(position) && self.settles(position, capture, captures.end(), leaf) {
                break;
            }
        }
    }

    #[inline(always)]
    fn evade(&mut self, position: &Position, leaf: &mut Leaf) {
        let mut picker =
            Picker::new(self.frame().base.into(), Move::NONE, Move::NONE, self.context());
        while let Some(answer) = picker.next(position, &mut self.engine.moves, &self.engine.history)
        {
            if self.settles(position, answer, picker.end(), leaf) {
                break;
            }
            // One way out of check shows that it is not mate.
            if leaf.score > -WON {
                picker.quiets = Quiets::None;
            }
        }
        if !leaf.has_moved {
            leaf.score = self.ply as i32 - MATE;
        }
    }

    /// Tries a move, and tells whether that ends the node.
    #[inline(never)]
    fn settles(
        &mut self,
        position: &Position,
        mv: Candidate,
        base: usize,
        leaf: &mut Leaf,
    ) -> bool {
        let mut after = *position;
        self.enter(position, Some(mv), &mut after, base);
        let score = -self.quiesce(&after, leaf.window.flipped());
        self.leave();
        leaf.has_moved = true;
        leaf.note(mv.mv, score);
        leaf.is_settled() || self.stopped
    }
}

/// What has been found at one node so far.
struct Leaf {
    window: Window,
    score: i32,
    best: Move,
    has_moved: bool,
}

impl Leaf {
    #[inline(always)]
    fn note(&mut self, mv: Move, score: i32) {
        self.score = self.score.max(score);
        if score > self.window.alpha {
            (self.window.alpha, self.best) = (score, mv);
        }
    }

    #[inline(always)]
    fn is_settled(&self) -> bool {
        self.score >= self.window.beta
    }
}
