//! The search below the root: principal-variation search, with pruning and reductions.

use heapless::Vec;

use super::candidate::Candidate;
use super::history::{Context, Gesture};
use super::order::{Picker, Quiets};
use super::outlook::Outlook;
use super::score::{INFINITE, MATE, WON, is_mate};
use super::table::Finding;
use super::tree::{Tree, in_danger};
use crate::chess::{Move, Position, Role};

/// The quiet moves that are marked down when a later one refutes. The rest were hardly searched.
const BLAMED: usize = 12;

/// Scores at or below `alpha`, and at or above `beta`, need not be exact.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// Asks only whether the score is above `alpha`.
    fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub(super) fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same window from the other side of the board.
    pub(super) fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

impl Tree<'_> {
    /// The score of the position just entered, for its mover, looking `depth` plies ahead.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        expects_cut: bool,
    ) -> i32 {
        if depth > 0 {
            self.branch(position, window, depth, expects_cut)
        } else {
            self.quiesce(position, window)
        }
    }

    #[inline(never)]
    fn branch(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        expects_cut: bool,
    ) -> i32 {
        if let Some(score) = self.verdict(position) {
            return score;
        }
        let ply = self.ply;
        let fastest_mate = MATE - ply as i32 - 1;
        if window.alpha >= fastest_mate {
            return fastest_mate;
        }
        let known = self.table.get(position.key(), ply);
        if let Some(known) = known
            && !window.is_open()
            && known.depth >= depth
            && known.settles(window.beta)
            && position.halfmove_clock() < 90
        {
            return known.score;
        }

        let in_check = in_danger(position);
        let standing = self.stand(position, in_check);
        self.engine.frames[ply + 1].killer = Move::NONE;
        let improving =
            !in_check && (ply < 2 || standing > self.engine.frames[ply - 2].standing.into());
        let is_open = window.is_open();
        let outlook = Outlook { depth, standing, in_check, improving, expects_cut, is_open, known };
        if self.request.selective
            && !is_open
            && !in_check
            && !is_mate(window.beta)
            && let Some(score) = self.shortcut(position, window, &outlook)
        {
            return score;
        }

        let (score, best) = self.try_moves(position, window, &outlook);
        if !self.stopped {
            self.remember(position, window, &outlook, score, best);
        }
        score
    }

    /// A score, if the evaluation is so far from the window that the moves need not be tried.
    fn shortcut(&mut self, position: &Position, window: Window, outlook: &Outlook) -> Option<i32> {
        let guess = outlook.known.map_or(outlook.standing, |known| known.refine(outlook.standing));
        let surplus = guess - window.beta;
        if outlook.is_safe(surplus) {
            return Some(window.beta + surplus / 2);
        }
        // If passing is good enough, so is some move; but with only pawns, every move may hurt.
        let depth = outlook.pass_depth(surplus)?;
        let pawns_and_kings = position.by_role(Role::Pawn) | position.by_role(Role::King);
        let has_pieces = !(position.by_color(position.turn()) & !pawns_and_kings).is_empty();
        if !has_pieces || self.frame().arrival.is_none() {
            return None;
        }
        let (mut after, base) = (*position, self.frame().base.into());
        self.enter(position, None, &mut after, base);
        let score = -self.search(&after, window.flipped(), depth, !outlook.expects_cut);
        self.leave();
        (score >= window.beta).then_some(if is_mate(score) { window.beta } else { score })
    }

    /// The best score among the moves, and the move that raised `alpha` if one did.
    fn try_moves(
        &mut self,
        position: &Position,
        mut window: Window,
        outlook: &Outlook,
    ) -> (i32, Option<Candidate>) {
        let (mut depth, context, open) = (outlook.depth, self.context(), outlook.is_open);
        let selective = self.request.selective;
        let hashed = outlook.known.map_or(Move::NONE, |known| known.best);
        let mut picker =
            Picker::new(self.frame().base.into(), hashed, self.frame().killer, context);
        let is_hopeless = selective && !is_mate(window.alpha) && outlook.is_hopeless(window.alpha);
        if is_hopeless {
            picker.quiets = Quiets::Forcing;
        }
        let mut failed = Vec::<Gesture, BLAMED>::new();
        let (mut best_score, mut best, mut count) = (-INFINITE, None, 0);
        while let Some(candidate) =
            picker.next(position, &mut self.engine.moves, &self.engine.history)
        {
            let (Candidate { mv, role, .. }, quiet) = (candidate, candidate.is_quiet());
            let gesture = Gesture::new(position.turn(), role, mv.to());
            let mut reduction = 0;
            if count > 0 && selective && (quiet || picker.is_losing()) {
                let merit = if quiet { self.engine.history.merit(context, gesture) } else { 0 };
                reduction = outlook.reduction(count + 1, merit);
                // Nothing is skipped until some move is known not to lose outright.
                if best_score > -WON {
                    if picker.is_plain(&self.engine.moves)
                        && outlook.is_spent(count, reduction, window.alpha)
                    {
                        picker.quiets = Quiets::None;
                        continue;
                    }
                    let affordable = outlook.affordable(quiet, reduction);
                    if affordable.is_some_and(|loss| !candidate.wins(position, -loss)) {
                        continue;
                    }
                }
            }

            count += 1;
            let mut after = *position;
            self.enter(position, Some(candidate), &mut after, picker.end());
            let deeper =
                depth - 1 + i32::from(after.in_check() && reduction == 0 && !picker.is_losing());
            let score = if count == 1 {
                -self.search(&after, window.flipped(), deeper, !open && !outlook.expects_cut)
            } else {
                self.challenge(&after, window, deeper, reduction, !outlook.expects_cut)
            };
            self.leave();
            if self.stopped {
                break;
            }

            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(candidate));
                if open {
                    self.extend_line(mv);
                }
                if score >= window.beta {
                    if quiet {
                        self.frame().killer = mv;
                        self.credit(context, gesture, &failed, outlook.bonus());
                    }
                    break;
                }
                // With a good move in hand, the others are less likely to matter.
                depth -= i32::from(selective && depth > 2);
            }
            if quiet {
                let _ = failed.push(gesture);
            }
            if picker.quiets == Quiets::All
                && selective
                && best_score > -WON
                && outlook.is_spent(count, outlook.reduction(count + 1, 0), window.alpha)
            {
                picker.quiets = Quiets::Forcing;
            }
        }
        if is_hopeless {
            // The moves that were never listed would keep about what there is.
            best_score = if count == 0 { window.alpha } else { best_score.max(outlook.standing) };
        } else if count == 0 {
            best_score = if position.in_check() { self.ply as i32 - MATE } else { 0 };
        }
        (best_score, best)
    }

    /// The score, for the side that made it, of a move just entered that is not the favourite.
    ///
    /// It is searched cheaply first, and in full only if it seems to beat `alpha`.
    #[inline(always)]
    pub(super) fn challenge(
        &mut self,
        after: &Position,
        window: Window,
        depth: i32,
        reduction: i32,
        expects_cut: bool,
    ) -> i32 {
        let probe = Window::above(window.alpha).flipped();
        let reduction = (reduction - i32::from(after.in_check())).min(depth - 1).max(0);
        let mut score = -self.search(after, probe, depth - reduction, expects_cut || reduction > 0);
        if score > window.alpha && reduction > 0 && !self.stopped {
            score = -self.search(after, probe, depth, expects_cut);
        }
        if score > window.alpha && window.is_open() && !self.stopped {
            score = -self.search(after, window.flipped(), depth, false);
        }
        score
    }

    fn credit(&mut self, context: Context, refutation: Gesture, failed: &[Gesture], bonus: i32) {
        self.engine.history.reward(context, refutation, bonus);
        for &gesture in failed {
            self.engine.history.reward(context, gesture, -bonus);
        }
    }

    fn remember(
        &mut self,
        position: &Position,
        window: Window,
        outlook: &Outlook,
        score: i32,
        best: Option<Candidate>,
    ) {
        let (at_least, at_most) = (score > window.alpha, score < window.beta);
        let finding = Finding {
            best: best.map_or(Move::NONE, |best| best.mv),
            score,
            depth: outlook.depth,
            at_least,
            at_most,
        };
        self.table.put(position.key(), self.ply, finding);
        // A capture's gain is no fault of the evaluation.
        if !outlook.in_check
            && finding.settles(outlook.standing)
            && best.is_none_or(Candidate::is_quiet)
        {
            let last = self.frame().arrival;
            self.engine.corrections.learn(position, last, score - outlook.standing, outlook.depth);
        }
    }
}
