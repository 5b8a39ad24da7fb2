//! The search below the root: alpha-beta, as principal-variation search (PVS).

use core::ops::ControlFlow::{Break, Continue};

use super::learning::Failed;
use super::pruning::{Node, TtMove};
use super::worker::{SearchWorker, in_danger};
use crate::chess::engine::ordering::candidate::Candidate;
use crate::chess::engine::ordering::history::HistoryMove;
use crate::chess::engine::ordering::picker::{MovePicker, Quiets};
use crate::chess::engine::score::{INFINITE, MATE, WON, is_mate};
use crate::chess::engine::tt::TtHit;
use crate::chess::{Move, Position, Role};

/// Scores at or below `alpha`, and at or above `beta`, need not be exact.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// A null window, which asks only whether the score is above `alpha`.
    pub(super) fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub(super) fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same window from the other side of the board.
    pub(super) fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

impl SearchWorker<'_> {
    /// The score of the position just entered, for its mover, looking `depth` plies ahead.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        cut_node: bool,
    ) -> i32 {
        if depth > 0 {
            self.search_node(position, window, depth, cut_node, TtMove::Extended(0))
        } else {
            self.quiesce(position, window)
        }
    }

    #[inline(never)]
    pub(super) fn search_node(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        cut_node: bool,
        tt_move: TtMove,
    ) -> i32 {
        if let Some(score) = self.leaf_score(position) {
            return score;
        }
        // Mate distance pruning.
        let fastest_mate = MATE - self.ply as i32 - 1;
        if window.alpha >= fastest_mate {
            return fastest_mate;
        }
        // Without its best move, this is not the position that the table knows.
        let (tt_hit, is_whole) = (self.probe(position), tt_move != TtMove::Excluded);
        if let Some(tt_hit) = tt_hit
            && is_whole
            && !window.is_pv()
            && tt_hit.depth >= depth
            && tt_hit.settles(window.beta)
            && position.halfmove_clock() < 90
        {
            return tt_hit.score;
        }

        let mut node = self.open_node(position, (window, depth, cut_node), tt_hit, tt_move);
        if self.selective && is_whole {
            node.depth += node.hindsight(self.frame().reduction);
            if !node.is_pv
                && !node.in_check
                && !is_mate(window.beta)
                && let Some(score) = self.prune(position, window, &node)
            {
                return score;
            }
            node.depth -= i32::from(node.needs_iir());
            match self.singular_extension(position, window, &node) {
                Continue(plies) => node.tt_move = TtMove::Extended(plies),
                Break(score) => return score,
            }
        }

        let (score, best) = self.try_moves(position, window, &node);
        self.store_node(position, window, &node, score, best);
        score
    }

    /// Evaluates the position, and readies the frames below for its moves.
    #[inline(always)]
    fn open_node(
        &mut self,
        position: &Position,
        (window, depth, cut_node): (Window, i32, bool),
        tt_hit: Option<TtHit>,
        tt_move: TtMove,
    ) -> Node {
        let (ply, in_check, is_pv) = (self.ply, in_danger(position), window.is_pv());
        let static_eval = self.static_eval(position, in_check);
        if tt_hit.is_none() {
            self.update_eval_history();
        }
        self.frames[ply + 1].killer = Move::NONE;
        if let Some(grandchild) = self.frames.get_mut(ply + 2) {
            grandchild.cutoffs = 0;
        }
        let earlier = |plies: usize| i32::from(self.frames[ply - plies].static_eval);
        let pawns_and_kings = position.by_role(Role::Pawn) | position.by_role(Role::King);
        Node {
            depth,
            static_eval,
            in_check,
            improving: !in_check && (ply < 2 || static_eval > earlier(2)),
            cut_node,
            is_pv,
            was_pv: is_pv || tt_hit.is_some_and(|it| it.was_pv),
            swing: (!in_check && earlier(1) != -INFINITE).then_some(static_eval + earlier(1)),
            correction: self.frames[ply].correction,
            has_pieces: position.by_color(position.turn()).intersects(!pawns_and_kings),
            tt_hit,
            tt_move,
            margins: self.request.margins,
        }
    }

    /// A score, if the evaluation is so far from the window that the moves need not be tried.
    fn prune(&mut self, position: &Position, window: Window, node: &Node) -> Option<i32> {
        let guess = node.tt_hit.map_or(node.static_eval, |tt_hit| tt_hit.refine(node.static_eval));
        let surplus = guess - window.beta;
        if node.is_reverse_futile(surplus) {
            return Some(window.beta + surplus / 2);
        }
        if let Some(score) = node.table_probcut(window.beta) {
            return Some(score);
        }
        // If a null move is good enough, so is some move.
        let depth = node.null_move_depth(surplus)?;
        if self.frame().last_move.is_none() {
            return None;
        }
        let (mut after, base) = (*position, self.frame().base.into());
        self.enter(position, None, &mut after, base);
        let score = -self.search(&after, window.flipped(), depth, !node.cut_node);
        self.leave();
        (score >= window.beta).then_some(if is_mate(score) { window.beta } else { score })
    }

    /// The best score among the moves, and the move that raised `alpha` if one did.
    fn try_moves(
        &mut self,
        position: &Position,
        mut window: Window,
        node: &Node,
    ) -> (i32, Option<Candidate>) {
        let (continuation, is_pv) = (self.continuation(), node.is_pv);
        // A lone king has few moves, and often just one that holds the draw.
        let selective = self.selective && position.by_color(position.turn()).has_many();
        let tt_move = node.tt_move();
        let mut picker =
            MovePicker::new(self.frame().base.into(), tt_move, self.frame().killer, continuation);
        let is_futile = selective && !is_mate(window.alpha) && node.is_futile(window.alpha);
        if is_futile {
            picker.quiets = Quiets::Forcing;
        }
        let (mut failed, mut doubt) = (Failed::new(), node.doubt(window.alpha));
        let (mut best_score, mut best, mut count) = (-INFINITE, None, 0);
        while let Some(candidate) = picker.next(position, &mut self.moves, &self.history) {
            let (mv, quiet) = (candidate.mv, candidate.is_quiet());
            let extension = match node.tt_move {
                _ if mv != tt_move => 0,
                TtMove::Extended(plies) => i32::from(plies),
                TtMove::Excluded => continue,
            };
            let history_move = HistoryMove::new(position.turn(), candidate);
            let mut reduction = 0;
            if mv == tt_move && !quiet {
                doubt += node.margins.reduction_tt_capture();
            }
            if count > 0 && selective {
                let is_good_capture = !quiet && !picker.is_losing();
                let history = self.history.score(continuation, history_move);
                let own =
                    node.doubt_of_move(history, is_good_capture, self.frames[self.ply + 1].cutoffs);
                reduction = node.reduction(count + 1, doubt + own);
                // Nothing is skipped until some move is known not to lose outright.
                if best_score > -WON && !is_good_capture {
                    if !quiet && node.is_capture_futile(candidate, reduction, window.alpha) {
                        continue;
                    }
                    if picker.is_plain(&self.moves)
                        && node.prunes_late_quiets(count, reduction, window.alpha)
                    {
                        picker.quiets = Quiets::None;
                        continue;
                    }
                    let see_margin = node.see_margin(quiet, reduction);
                    if see_margin.is_some_and(|loss| !candidate.see_ge(position, -loss)) {
                        continue;
                    }
                }
            }

            count += 1;
            let mut after = *position;
            self.enter(position, Some(candidate), &mut after, picker.end());
            let is_sound_check = after.in_check() && reduction == 0 && !picker.is_losing();
            let deeper =
                node.depth - 1 + if extension == 0 { is_sound_check.into() } else { extension };
            let score = if count == 1 {
                -self.search(&after, window.flipped(), deeper, !is_pv && !node.cut_node)
            } else {
                let research = |score| node.research(score - best_score, deeper);
                self.search_late_move(&after, window, deeper, reduction, !node.cut_node, research)
            };
            self.leave();
            if self.stopped {
                break;
            }

            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(candidate));
                if is_pv {
                    self.update_pv(mv);
                }
                if score >= window.beta {
                    if quiet {
                        self.frame().killer = mv;
                    }
                    self.update_histories(history_move, &failed, node);
                    best_score = node.blend_fail_high(score, window.beta);
                    break;
                }
            }
            let _ = failed.push(history_move);
            if picker.quiets == Quiets::All
                && selective
                && best_score > -WON
                && node.prunes_late_quiets(count, node.reduction(count + 1, doubt), window.alpha)
            {
                picker.quiets = Quiets::Forcing;
            }
        }
        let score = match count {
            0 if is_futile || node.tt_move == TtMove::Excluded => window.alpha,
            0 if position.in_check() => self.ply as i32 - MATE,
            0 => 0,
            // The moves that were never listed would keep about what there is.
            _ if is_futile => best_score.max(node.static_eval),
            _ => best_score,
        };
        (score, best)
    }

    /// The score, for the side that made it, of a move just entered that is not the favourite.
    ///
    /// It is searched cheaply first, and in full only if it seems to beat `alpha`: by so many plies
    /// more as `research` makes of that first score.
    #[inline(always)]
    pub(super) fn search_late_move(
        &mut self,
        after: &Position,
        window: Window,
        mut depth: i32,
        reduction: i32,
        cut_node: bool,
        research: impl Fn(i32) -> i32,
    ) -> i32 {
        let probe = Window::above(window.alpha).flipped();
        let reduction = (reduction - i32::from(after.in_check())).min(depth - 1).max(0);
        let reduced = depth - reduction;
        self.frame().reduction = reduction as u8;
        let mut score = -self.search(after, probe, reduced, cut_node || reduction > 0);
        self.frame().reduction = 0;
        if score > window.alpha && reduction > 0 && !self.stopped {
            depth += research(score);
            if depth > reduced {
                score = -self.search(after, probe, depth, cut_node);
            }
        }
        if score > window.alpha && window.is_pv() && !self.stopped {
            score = -self.search(after, window.flipped(), depth, false);
        }
        score
    }
}
