//! Quiescence search: captures are played out, so that only quiet positions are evaluated.

use super::pvs::Window;
use super::worker::{SearchWorker, in_danger};
use crate::chess::engine::ordering::candidate::Candidate;
use crate::chess::engine::ordering::captures::Captures;
use crate::chess::engine::ordering::picker::{MovePicker, Quiets};
use crate::chess::engine::score::{INFINITE, MATE, WON, is_mate};
use crate::chess::engine::tt::TtHit;
use crate::chess::{Move, Position};

impl SearchWorker<'_> {
    /// The score of the position just entered, if the mover may stand pat, take, or answer check.
    #[inline(never)]
    pub(super) fn quiesce(&mut self, position: &Position, window: Window) -> i32 {
        if let Some(score) = self.leaf_score(position) {
            return score;
        }
        let tt_hit = self.probe(position);
        if let Some(tt_hit) = tt_hit
            && !window.is_pv()
            && tt_hit.settles(window.beta)
        {
            return tt_hit.score;
        }
        let in_check = in_danger(position);
        let static_eval = self.static_eval(position, in_check);
        let mut leaf = Leaf { window, score: -INFINITE, best: Move::NONE, has_moved: false };
        if in_check {
            self.try_evasions(position, &mut leaf);
        } else {
            leaf.note(Move::NONE, tt_hit.map_or(static_eval, |tt_hit| tt_hit.refine(static_eval)));
            if leaf.is_settled() {
                // A lead that no search has tested is not trusted in full.
                let surplus = if is_mate(window.beta) { 0 } else { leaf.score - window.beta };
                let share = self.request.margins.stand_pat_blend().clamp(0, 16);
                return leaf.score - ((surplus * share) >> 4);
            }
            self.try_captures(position, &mut leaf);
        }
        if leaf.has_moved && tt_hit.is_none() && !self.stopped {
            let (best, score, is_lower_bound) = (leaf.best, leaf.score, leaf.is_settled());
            let tt_hit = TtHit {
                best,
                score,
                depth: 0,
                is_lower_bound,
                is_upper_bound: !is_lower_bound,
                was_pv: false,
            };
            self.table.store(position.key(), self.ply, tt_hit);
        }
        leaf.score
    }

    #[inline(always)]
    fn try_captures(&mut self, position: &Position, leaf: &mut Leaf) {
        let (static_eval, base) = (leaf.score, self.frame().base.into());
        let mut captures = Captures::list(position, base, &mut self.moves, &self.history);
        while let Some(capture) = captures.next(&mut self.moves) {
            let (alpha, margins) = (leaf.window.alpha, self.request.margins);
            // Delta pruning, by the victim and then by the whole exchange. A larger victim with a
            // worse history may still follow.
            let by_victim = static_eval + capture.victim_value() + margins.delta();
            let by_exchange = static_eval + margins.exchange_delta();
            match capture.mv.promotion() {
                None if by_victim <= alpha => leaf.score = leaf.score.max(by_victim),
                None if by_exchange < alpha && !capture.see_ge(position, alpha - by_exchange) => {
                    leaf.score = leaf.score.max(by_exchange);
                }
                promotion => {
                    let is_good = promotion.is_none() && by_exchange < alpha
                        || capture.is_good_capture(position);
                    if is_good && self.causes_cutoff(position, capture, captures.end(), leaf) {
                        break;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn try_evasions(&mut self, position: &Position, leaf: &mut Leaf) {
        let mut picker =
            MovePicker::new(self.frame().base.into(), Move::NONE, Move::NONE, self.continuation());
        while let Some(answer) = picker.next(position, &mut self.moves, &self.history) {
            if self.causes_cutoff(position, answer, picker.end(), leaf) {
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
    fn causes_cutoff(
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
        if leaf.window.is_pv() && score > leaf.window.alpha {
            self.update_pv(mv.mv);
        }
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
