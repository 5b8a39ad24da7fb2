//! The top of the search: iterative deepening, aspiration windows, MultiPV and when to stop.

use super::handicap::add_noise;
use super::pvs::Window;
use super::reductions::root_reduction;
use super::worker::{SearchWorker, in_danger};
use crate::chess::Move;
use crate::chess::engine::ordering::candidate::Candidate;
use crate::chess::engine::ordering::picker::MovePicker;
use crate::chess::engine::report::{Report, Variation};
use crate::chess::engine::score::{INFINITE, MATE, is_mate};

/// From this depth on, the score is first sought near the last one.
const ASPIRATION_DEPTH: i32 = 3;
/// An only move is searched this deep, for the sake of its score.
const FORCED_MOVE_DEPTH: i32 = 4;
/// After so many nodes, about a thousand are spent on making sure that there is no mate in two.
const SHORT_MATE_NODES: u64 = 20_000;

impl<'a> SearchWorker<'a> {
    /// Searches one ply deeper at a time until a limit is reached.
    #[inline(never)]
    pub(crate) fn iterative_deepening(mut self) -> Report {
        let position = self.request.position();
        let choices = self.root_moves().count();
        if choices == 0 {
            let lost = position.in_check() || position.king(position.turn()).is_none();
            self.report.variation = Variation::new(&[], if lost { -MATE } else { 0 });
            return self.report;
        }
        let takes_king = |mv: &Move| position.king(!position.turn()) == Some(mv.to());
        if let Some(mv) = self.root_moves().find(takes_king) {
            self.report.variation = Variation::new(&[mv], MATE - 1);
            self.report.depth = 1;
            return self.report;
        }
        let wanted = choices.min(self.request.multi_pv.into()).min(self.lines.len());
        self.lines = &mut core::mem::take(&mut self.lines)[..wanted];
        for (mv, line) in self.root_moves().zip(&mut *self.lines) {
            *line = Variation::new(&[mv], 0);
        }
        self.report.variation = self.lines[0];
        self.static_eval(position, in_danger(position));

        let (mut stability, mut may_miss_mate) = (0, self.selective);
        for depth in 1..=self.request.depth.min(self.max_ply as u8) {
            let favourite = self.report.best();
            if may_miss_mate && self.report.nodes >= SHORT_MATE_NODES + u64::from(self.allowance) {
                may_miss_mate = false;
                self.seek_mate_in_two();
            }
            for rank in 0..wanted {
                self.aspiration_search(rank, depth.into());
            }
            if self.stopped {
                break;
            }
            self.report.depth = depth;
            self.complete_mate_lines();
            self.list_lines();
            self.poll();
            stability = if self.report.best() == favourite { stability + 1 } else { 0 };
            if self.stopped || self.has_seen_enough(choices, stability) {
                break;
            }
        }
        self.settle_count();
        self.complete_mate_lines();
        self.list_lines();
        if let Some(mv) = self.blunder() {
            self.report.variation = Variation::new(&[mv], self.report.variation.score());
        }
        self.report
    }

    pub(super) fn root_moves(&self) -> impl Iterator<Item = Move> + use<'a> {
        let request = self.request;
        request.position().legal_moves().filter(|&mv| request.allows(mv))
    }

    /// Whether a player would move now, after `stability` iterations with the same best move.
    fn has_seen_enough(&self, choices: usize, stability: u32) -> bool {
        let soft_ms = self.request.clock.and_then(|clock| clock.soft_ms);
        let (depth, score) = (i32::from(self.report.depth), self.report.variation.score());
        let obvious =
            (choices == 1 && depth >= FORCED_MOVE_DEPTH) || MATE - score.abs() + 4 <= depth;
        let playing = soft_ms.is_some() || self.request.level.is_some();
        (playing && obvious)
            || (!self.selective && score >= MATE - depth)
            || soft_ms.is_some_and(|soft| self.elapsed_ms >= soft / 8 * (12 - stability.min(6)))
    }

    /// Pruning hides a quiet sacrifice from a search that has found another way to win.
    #[inline(never)]
    fn seek_mate_in_two(&mut self) {
        const PLIES: i32 = 3;
        let alpha = MATE - PLIES - 1;
        if self.lines[0].score() <= alpha {
            self.selective = false;
            self.search_root(0, Window { alpha, beta: INFINITE }, PLIES);
            self.selective = true;
        }
    }

    /// One iteration of one line. A narrow window is quicker, and widens until it holds the score.
    fn aspiration_search(&mut self, rank: usize, depth: i32) {
        let (mut margin, line) = (self.request.margins.aspiration().max(1), &self.lines[rank]);
        let mut window = if depth >= ASPIRATION_DEPTH && !is_mate(line.score()) {
            let expected = line.score() + self.eval_noise(line.first());
            Window { alpha: expected - margin, beta: expected + margin }
        } else {
            Window::FULL
        };
        // A move that turns out better than expected is confirmed by a shallower search.
        let mut reduction = 0;
        while !self.stopped {
            let score = self.search_root(rank, window, (depth - reduction).max(1));
            margin *= 2;
            if score <= window.alpha {
                (window.alpha, reduction) = ((score - margin).max(-INFINITE), 0);
            } else if score >= window.beta {
                window.beta = (score + margin).min(INFINITE);
                reduction =
                    if self.selective && !is_mate(score) { (reduction + 1).min(3) } else { 0 };
            } else {
                return;
            }
        }
    }

    /// The best score, noise included, of the moves that no line before `rank` begins with.
    ///
    /// A move that raises `alpha` is adopted at once, so that an unfinished iteration is not wasted.
    fn search_root(&mut self, rank: usize, mut window: Window, depth: i32) -> i32 {
        let position = self.request.position();
        let mut picker =
            MovePicker::new(0, self.lines[rank].first(), Move::NONE, self.continuation());
        let (mut best_score, mut count) = (-INFINITE, 0);
        while let Some(candidate @ Candidate { mv, .. }) =
            picker.next(position, &mut self.moves, &self.history)
        {
            if !self.request.allows(mv) || self.lines[..rank].iter().any(|line| line.first() == mv)
            {
                continue;
            }
            count += 1;
            let noise = self.eval_noise(mv);
            let true_window = Window {
                alpha: add_noise(window.alpha, -noise),
                beta: add_noise(window.beta, -noise),
            };
            let mut after = *position;
            self.enter(position, Some(candidate), &mut after, picker.end());
            let deeper = depth - 1 + i32::from(after.in_check());
            let score = if count == 1 {
                -self.search(&after, true_window.flipped(), deeper, false)
            } else {
                let is_reduced = self.selective && candidate.is_quiet();
                let reduction =
                    if is_reduced { root_reduction(self.request.margins, depth, count) } else { 0 };
                self.search_late_move(&after, true_window, deeper, reduction, true, |_| 0)
            };
            self.leave();
            if self.stopped {
                break;
            }
            let noisy_score = add_noise(score, noise);
            best_score = best_score.max(noisy_score);
            if noisy_score > window.alpha {
                window.alpha = noisy_score;
                self.adopt(rank, mv, score, true_window.beta);
                if noisy_score >= window.beta {
                    break;
                }
            }
        }
        best_score
    }

    /// Makes the line just searched that of `rank`. The one that it beats moves down.
    #[inline(never)]
    fn adopt(&mut self, rank: usize, mv: Move, score: i32, beta: i32) {
        self.update_pv(mv);
        let lines = &mut self.lines[rank..];
        let old = lines.iter().position(|line| line.first() == mv);
        // Beyond the window, the score shows only which side the truth is on, and there is no
        // line, unless that goes all the way to mate.
        let is_bound = score >= beta && MATE - score != i32::from(self.frames[0].pv_len);
        let moves = match old {
            Some(old) if is_bound => lines[old].moves(),
            _ => self.pv.root(self.frames[0].pv_len),
        };
        let bound = if is_mate(beta) { lines[0].score() } else { beta };
        let line = Variation::new(moves, if is_bound { bound } else { score });
        lines.copy_within(..old.unwrap_or(lines.len() - 1), 1);
        lines[0] = line;
        self.report.variation = self.lines[0];
    }

    /// Under MultiPV, shows the watcher every line.
    #[inline(never)]
    fn list_lines(&mut self) {
        if self.request.multi_pv == 1 {
            return;
        }
        // A later search sees more than an earlier one, so a lower line can come out higher.
        for sorted in 1..self.lines.len() {
            let mut at = sorted;
            while at > 0 && self.lines[at - 1].score() < self.lines[at].score() {
                self.lines.swap(at - 1, at);
                at -= 1;
            }
        }
        self.settle_count();
        for rank in 0..self.lines.len() {
            (self.report.variation, self.report.listed) = (self.lines[rank], Some(rank as u8));
            self.call_watcher();
        }
        (self.report.variation, self.report.listed) = (self.lines[0], None);
    }
}
