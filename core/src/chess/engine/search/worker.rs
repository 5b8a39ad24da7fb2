//! One thread's search, and what every kind of node does with it: step and evaluate.

use super::poll::Pace;
use super::pv::PvTable;
use crate::chess::engine::eval::correction::CorrectionHistory;
use crate::chess::engine::eval::{Evaluator, endgame};
use crate::chess::engine::ordering::candidate::Candidate;
use crate::chess::engine::ordering::history::{History, PieceTo};
use crate::chess::engine::ordering::move_stack::MoveStack;
use crate::chess::engine::ordering::see::is_attacked;
use crate::chess::engine::report::Variation;
use crate::chess::engine::score::{INFINITE, MATE};
use crate::chess::engine::tt::{TranspositionTable, TtHit};
use crate::chess::engine::{Report, Search, Signal};
use crate::chess::{Color, Move, Position, Rules};

/// No evaluation is taken for a mate.
const MAX_EVAL: i32 = 20_000;

/// What is known about one position on the current line.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Frame {
    /// The move that led here.
    pub(super) last_move: PieceTo,
    /// Whether the evaluator and `static_eval` have got here. Some nodes end before they need them.
    is_evaluated: bool,
    /// The length of the best line found from here on.
    pub(super) pv_len: u8,
    /// The last quiet move that caused a cut-off at this ply.
    pub(super) killer: Move,
    /// `-INFINITE` in check.
    pub(super) static_eval: i16,
    /// Where this node's moves go on the move stack.
    pub(super) base: u16,
    /// How many plies back the same position could have stood.
    reversible: u16,
    /// The low half of the position's key.
    key: u32,
    pub(super) candidate: Candidate,
    /// How many nodes at this ply have been refuted, under the same grandparent.
    pub(super) cutoffs: u16,
    /// The plies that were taken off the search of the move that led here.
    pub(super) reduction: u8,
    /// How far `static_eval` was corrected, either way.
    pub(super) correction: u8,
}

impl Frame {
    pub(crate) const ZERO: Self = Self {
        last_move: PieceTo::NONE,
        is_evaluated: false,
        pv_len: 0,
        killer: Move::NONE,
        static_eval: 0,
        base: 0,
        reversible: 0,
        key: 0,
        candidate: Candidate::NONE,
        cutoffs: 0,
        reduction: 0,
        correction: 0,
    };
}

/// The memory that a search works in, of whatever size.
pub(crate) struct Memory<'a> {
    pub(crate) frames: &'a mut [Frame],
    pub(crate) moves: MoveStack<'a>,
    pub(crate) pv: PvTable<'a>,
    pub(crate) lines: &'a mut [Variation],
    pub(crate) history: History<'a>,
    pub(crate) corrections: CorrectionHistory<'a>,
}

/// The fields that every node touches come first, where a Cortex-M0+ reaches them in one load.
#[repr(C)]
pub(crate) struct SearchWorker<'a> {
    /// Once set, scores mean nothing and every node returns at once.
    pub(super) stopped: bool,
    /// Whether there is pruning.
    pub(super) selective: bool,
    /// The distance of the current node from the root.
    pub(super) ply: usize,
    pub(super) max_ply: usize,
    pub(super) frames: &'a mut [Frame],
    pub(super) moves: MoveStack<'a>,
    pub(super) history: History<'a>,
    pub(super) corrections: CorrectionHistory<'a>,
    /// Nodes left before the watcher is called. `report.nodes` runs ahead by this many.
    pub(super) allowance: u32,
    evaluator: &'a mut dyn Evaluator,
    pub(super) table: TranspositionTable<'a>,
    pub(super) request: &'a Search,
    pub(super) pv: PvTable<'a>,
    /// The best lines so far, which all begin with different moves.
    pub(super) lines: &'a mut [Variation],
    pub(super) watch: &'a mut dyn FnMut(&Report) -> Signal,
    pub(super) pace: Pace,
    pub(super) elapsed_ms: u32,
    pub(super) report: Report,
}

impl<'a> SearchWorker<'a> {
    pub(in crate::chess::engine) fn new(
        Memory { frames, moves, pv, lines, history, corrections }: Memory<'a>,
        table: TranspositionTable<'a>,
        evaluator: &'a mut dyn Evaluator,
        request: &'a Search,
        (watch, pace): (&'a mut dyn FnMut(&Report) -> Signal, Pace),
    ) -> Self {
        let position = request.position();
        frames.fill(Frame::ZERO);
        frames[0].reversible = request.line.past.len() as u16;
        frames[0].key = position.key() as u32;
        evaluator.set_root(position);
        Self {
            stopped: false,
            selective: request.selective,
            ply: 0,
            max_ply: request.plies.min(frames.len() - 1),
            frames,
            moves,
            history,
            corrections,
            allowance: 0,
            evaluator,
            table,
            request,
            pv,
            lines,
            watch,
            pace,
            elapsed_ms: 0,
            report: Report::new(request),
        }
    }

    #[inline(always)]
    pub(super) fn frame(&mut self) -> &mut Frame {
        &mut self.frames[self.ply]
    }

    /// Steps down by `mv`, or by a null move, turning `position`, a copy of `before`, into the
    /// result. `base` is the end of the caller's moves on the move stack.
    ///
    /// The caller's [`leaf_score`](Self::leaf_score) has made sure that there is a frame to step to.
    #[inline(never)]
    pub(super) fn enter(
        &mut self,
        before: &Position,
        mv: Option<Candidate>,
        position: &mut Position,
        base: usize,
    ) {
        if self.allowance == 0 {
            self.poll();
        }
        self.allowance = self.allowance.saturating_sub(1);
        self.ply += 1;
        let Some([from, to, ..]) = self.frames.get_mut(self.ply - 1..) else { return };
        (to.base, to.is_evaluated, to.pv_len) = (base as u16, false, 0);
        (to.reduction, to.correction) = (0, 0);
        if let Some(candidate @ Candidate { mv, role, .. }) = mv {
            position.play_role(role, mv);
            to.last_move = PieceTo::new(before.turn(), role, mv.to());
            to.reversible = if position.halfmove_clock() == 0 { 0 } else { from.reversible + 1 };
            to.candidate = candidate;
        } else {
            position.null_move();
            (to.last_move, to.reversible) = (PieceTo::NONE, 0);
        }
        to.key = position.key() as u32;
    }

    #[inline(always)]
    pub(super) fn leave(&mut self) {
        self.ply -= 1;
    }

    /// What the hash table holds on the current position.
    #[inline(always)]
    pub(super) fn probe(&mut self, position: &Position) -> Option<TtHit> {
        // The evaluation is nearly always wanted, and takes as long as an entry does to arrive.
        if self.table.prefetch(position.key()) {
            self.static_eval(position, in_danger(position));
        }
        self.table.probe(position.key(), self.ply)
    }

    /// Evaluates the current position, unless it is in check, and keeps that for the nodes below.
    #[inline(never)]
    pub(super) fn static_eval(&mut self, position: &Position, in_check: bool) -> i32 {
        if core::mem::replace(&mut self.frame().is_evaluated, true) {
            return self.frame().static_eval.into();
        }
        self.update_evaluator(position);
        let static_eval = if in_check { -INFINITE } else { self.evaluate(position) };
        self.frame().static_eval = static_eval as i16;
        static_eval
    }

    #[inline(always)]
    fn update_evaluator(&mut self, position: &Position) {
        if self.ply > 0 {
            let Frame { last_move, candidate, .. } = self.frames[self.ply];
            self.evaluator.update(self.ply, (!last_move.is_none()).then_some(candidate), position);
        }
    }

    /// What the current position is worth to the side to move.
    #[inline(never)]
    fn evaluate(&mut self, position: &Position) -> i32 {
        if let Some(score) = endgame::known(position) {
            return score;
        }
        let raw = self.evaluator.evaluate(self.ply, position);
        let correction = self.corrections.of(position, self.frames[self.ply].last_move);
        self.frame().correction = correction.unsigned_abs() as u8;
        let score = endgame::scale(position, raw + correction);
        // A lead fades as the fifty-move rule draws near, which urges the leader to make progress.
        let idle = position.halfmove_clock().min(100) as i32;
        score.clamp(-MAX_EVAL, MAX_EVAL) * (256 - idle) / 256
    }

    /// The score of the current position, if the rules settle it or the search can go no deeper.
    #[inline(never)]
    pub(super) fn leaf_score(&mut self, position: &Position) -> Option<i32> {
        let simple = position.rules() == Rules::Simple;
        if simple && is_exposed(position, !position.turn()) {
            return Some(MATE - self.ply as i32 - 1);
        }
        if position.halfmove_clock() >= if simple { 150 } else { 100 } {
            let mated = position.is_checkmate();
            return Some(if mated { self.ply as i32 - MATE } else { 0 });
        }
        if self.is_repetition() {
            return Some(0);
        }
        let base = self.frame().base.into();
        (self.ply == self.max_ply || !MoveStack::has_room(base, self.max_ply)).then(|| {
            self.update_evaluator(position);
            self.evaluate(position)
        })
    }

    /// What could be repeated once can be repeated again, so the first repetition is a draw.
    #[inline(always)]
    fn is_repetition(&self) -> bool {
        let Frame { key, reversible, .. } = self.frames[self.ply];
        let mut back = 4;
        while back <= usize::from(reversible) {
            let past = &self.request.line.past;
            let earlier = match self.ply.checked_sub(back) {
                Some(ply) => self.frames[ply].key,
                None => past[past.len() + self.ply - back],
            };
            if earlier == key {
                return true;
            }
            back += 2;
        }
        false
    }

    /// Makes `mv`, followed by the best line after it, the best line from the current position.
    #[inline(never)]
    pub(super) fn update_pv(&mut self, mv: Move) {
        self.frame().pv_len = self.pv.join(self.ply, mv, self.frames[self.ply + 1].pv_len);
    }
}

/// Whether the mover must see to the king: check, or its like under the simple rules.
#[inline]
pub(super) fn in_danger(position: &Position) -> bool {
    position.in_check()
        || (position.rules() == Rules::Simple && is_exposed(position, position.turn()))
}

#[inline(never)]
fn is_exposed(position: &Position, color: Color) -> bool {
    position.king(color).is_some_and(|king| is_attacked(position, king, !color))
}
