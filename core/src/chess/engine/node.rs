//! The search below the root: principal-variation search, with pruning and reductions.

use heapless::Vec;

use super::candidate::Candidate;
use super::history::{Context, Gesture};
use super::order::{Picker, Quiets};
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

/// How a node looks before any of its moves is tried.
#[derive(Clone, Copy, Debug)]
struct Outlook {
    depth: i32,
    /// The evaluation, or `-INFINITE` in check.
    standing: i32,
    in_check: bool,
    /// The mover stands better than on the move before.
    improving: bool,
    /// The parent expects a refutation here.
    expects_cut: bool,
    known: Option<Finding>,
}

impl Outlook {
    /// By how many plies move number `count`, of this `merit`, is searched less deeply at first.
    fn reduction(&self, count: i32, merit: i32, open: bool) -> i32 {
        let doubt = i32::from(self.expects_cut) + i32::from(!self.improving) - i32::from(open);
        (lateness(self.depth, count) + 160 * doubt - merit / 32).max(0) / 256
    }

    /// Whether, after `count` moves, a quiet one searched `ahead` plies has no real hope of `alpha`.
    fn is_spent(&self, count: i32, ahead: i32, alpha: i32) -> bool {
        let enough = (3 + self.depth * self.depth) >> u32::from(!self.improving);
        count >= enough || (!self.in_check && ahead < 6 && self.standing + 70 + 80 * ahead <= alpha)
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
        let outlook = Outlook { depth, standing, in_check, improving, expects_cut, known };
        if self.request.selective
            && !window.is_open()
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
        let Outlook { depth, standing, improving, expects_cut, known, .. } = *outlook;
        let guess = match known {
            Some(known) if known.settles(standing) && !is_mate(known.score) => known.score,
            _ => standing,
        };
        let surplus = guess - window.beta;
        if depth <= 7 && surplus >= 50 * depth - 50 * i32::from(improving) {
            return Some(window.beta + surplus / 2);
        }
        // If passing is good enough, so is some move; but with only pawns, every move may hurt.
        let pawns_and_kings = position.by_role(Role::Pawn) | position.by_role(Role::King);
        let has_pieces = !(position.by_color(position.turn()) & !pawns_and_kings).is_empty();
        if depth < 3 || surplus < 0 || !has_pieces || self.frame().arrival.is_none() {
            return None;
        }
        let reduction = 4 + depth / 4 + (surplus / 128).min(3);
        let (mut after, base) = (*position, self.frame().base.into());
        self.enter(position, None, &mut after, base);
        let score = -self.search(&after, window.flipped(), depth - reduction, !expects_cut);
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
        let (depth, context, open) = (outlook.depth, self.context(), window.is_open());
        let hashed = outlook.known.map_or(Move::NONE, |known| known.best);
        let mut picker =
            Picker::all(self.frame().base.into(), hashed, self.frame().killer, context);
        let mut failed = Vec::<Gesture, BLAMED>::new();
        let (mut best_score, mut best, mut count) = (-INFINITE, None, 0);
        while let Some(candidate) =
            picker.next(position, &mut self.engine.moves, &self.engine.history)
        {
            let (Candidate { mv, role, .. }, quiet) = (candidate, candidate.is_quiet());
            let gesture = Gesture::new(position.turn(), role, mv.to());
            let mut reduction = 0;
            if count > 0 && self.request.selective && (quiet || picker.is_losing()) {
                let merit = if quiet { self.engine.history.merit(context, gesture) } else { 0 };
                reduction = outlook.reduction(count + 1, merit, open);
                // Nothing is skipped until some move is known not to lose outright.
                if best_score > -WON {
                    let ahead = (depth - 1 - reduction).max(0);
                    if picker.is_plain(&self.engine.moves)
                        && outlook.is_spent(count, ahead, window.alpha)
                    {
                        picker.quiets = Quiets::None;
                        continue;
                    }
                    let affordable = if quiet { 25 * ahead * ahead } else { 90 * depth };
                    if depth < 8 && !candidate.wins(position, -affordable) {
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
                        self.credit(context, gesture, &failed, depth);
                    }
                    break;
                }
            }
            if quiet {
                let _ = failed.push(gesture);
            }
            if picker.quiets == Quiets::All && self.request.selective && best_score > -WON {
                let ahead = (depth - 1 - outlook.reduction(count + 1, 0, open)).max(0);
                if outlook.is_spent(count, ahead, window.alpha) {
                    picker.quiets = Quiets::Forcing;
                }
            }
        }
        if count == 0 {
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

    fn credit(&mut self, context: Context, refutation: Gesture, failed: &[Gesture], depth: i32) {
        let bonus = (220 * depth - 100).min(1600);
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

/// How much shallower, in 256ths of a ply, a node of `depth` searches its move number `count`.
pub(super) fn lateness(depth: i32, count: i32) -> i32 {
    let log = |n: i32| i32::from(LOGARITHMS[(n as usize).min(LOGARITHMS.len() - 1)]);
    150 + log(depth) * log(count) * 54 / 256
}

/// Sixteenths of the binary logarithm, rounded down.
static LOGARITHMS: [u8; 64] = {
    let mut table = [0; 64];
    let mut n = 1;
    while n < table.len() {
        table[n] = (n as u128).pow(16).ilog2() as u8;
        n += 1;
    }
    table
};
