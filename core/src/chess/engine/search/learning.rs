//! What the nodes of a search teach the hash table and the histories.

use heapless::Vec;

use super::pruning::{Node, TtMove};
use super::pvs::Window;
use super::worker::{Frame, SearchWorker};
use crate::chess::engine::ordering::candidate::Candidate;
use crate::chess::engine::ordering::history::{Continuation, HistoryMove};
use crate::chess::engine::score::INFINITE;
use crate::chess::engine::tt::TtHit;
use crate::chess::{Move, Position};

/// The moves that are marked down when a later one refutes. The rest were hardly searched.
pub(super) type Failed = Vec<HistoryMove, 12>;

impl SearchWorker<'_> {
    pub(super) fn continuation(&self) -> Continuation {
        self.continuation_at(self.ply)
    }

    #[inline(never)]
    fn continuation_at(&self, ply: usize) -> Continuation {
        Continuation([self.frames[ply].last_move, self.frames[ply.saturating_sub(1)].last_move])
    }

    /// Scores the move that led here by what it did to the evaluation, if it was a quiet one.
    #[inline(never)]
    pub(super) fn update_eval_history(&mut self) {
        let Some([before, now, ..]) = self.frames.get(self.ply - 1..) else { return };
        let (was, is) = (i32::from(before.static_eval), i32::from(now.static_eval));
        if now.is_after_quiet_move() && was != -INFINITE && is != -INFINITE {
            let gain = -is - was;
            self.history.update_main(now.last_move, (gain * 10).clamp(-625, 750) + 220);
        }
    }

    /// Credits a `refutation`, and marks down the moves that `failed` before it. A capture that
    /// refutes says nothing about the quiet ones.
    #[inline(never)]
    pub(super) fn update_histories(
        &mut self,
        refutation: HistoryMove,
        failed: &Failed,
        node: &Node,
    ) {
        let (continuation, bonus) = (self.continuation(), node.bonus());
        self.frame().cutoffs = self.frame().cutoffs.saturating_add(1);
        self.history.update(continuation, refutation, bonus);
        for &mv in failed {
            if refutation.is_quiet() || !mv.is_quiet() {
                self.history.update(continuation, mv, -((bonus * node.margins.malus()) >> 4));
            }
        }
    }

    /// Keeps what the node's search has found.
    #[inline(never)]
    pub(super) fn store_node(
        &mut self,
        position: &Position,
        window: Window,
        node: &Node,
        score: i32,
        best: Option<Candidate>,
    ) {
        if self.stopped || node.tt_move == TtMove::Excluded {
            return;
        }
        let frame @ Frame { last_move, candidate, .. } = *self.frame();
        if best.is_none() && frame.is_after_quiet_move() {
            let mv = HistoryMove::new(!position.turn(), candidate);
            self.history.update(self.continuation_at(self.ply - 1), mv, node.last_move_bonus());
        }
        let (is_lower_bound, is_upper_bound) = (score > window.alpha, score < window.beta);
        let tt_hit = TtHit {
            best: best.map_or(Move::NONE, |best| best.mv),
            score,
            depth: node.depth,
            is_lower_bound,
            is_upper_bound,
            was_pv: node.was_pv,
        };
        self.table.store(position.key(), self.ply, tt_hit);
        // A capture's gain is no fault of the evaluation.
        if !node.in_check
            && tt_hit.settles(node.static_eval)
            && best.is_none_or(Candidate::is_quiet)
        {
            self.corrections.learn(position, last_move, score - node.static_eval, node.depth);
        }
    }
}

impl Frame {
    fn is_after_quiet_move(&self) -> bool {
        !self.last_move.is_none() && self.candidate.is_quiet()
    }
}
