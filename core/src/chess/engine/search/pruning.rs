//! What is known of a node, and the conditions of pruning there.

use super::margins::Margins;
use super::reductions::PLY;
use crate::chess::Move;
use crate::chess::engine::ordering::candidate::Candidate;
use crate::chess::engine::score::is_mate;
use crate::chess::engine::tt::TtHit;

/// What becomes of the move that the hash table suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TtMove {
    /// It is searched so many plies deeper, or shallower, than the others.
    Extended(i8),
    /// The node asks what the other moves are worth.
    Excluded,
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) depth: i32,
    /// The evaluation, or `-INFINITE` in check.
    pub(super) static_eval: i32,
    pub(super) in_check: bool,
    /// The mover stands better than on the move before.
    pub(super) improving: bool,
    /// The parent expects a refutation here.
    pub(super) cut_node: bool,
    /// The exact score is wanted, since the node may be on the best line.
    pub(super) is_pv: bool,
    /// It is, or an earlier search found it on the best line.
    pub(super) was_pv: bool,
    /// How much the other side's last move lost, unless either side was in check.
    pub(super) swing: Option<i32>,
    /// How far the evaluation was corrected, either way: a sign that it is unsure.
    pub(super) correction: u8,
    /// The mover has more than king and pawns, so zugzwang is unlikely.
    pub(super) has_pieces: bool,
    pub(super) tt_hit: Option<TtHit>,
    pub(super) tt_move: TtMove,
    pub(super) margins: Margins,
}

impl Node {
    /// Reverse futility pruning: whether a lead of `surplus` is too great to be lost in time.
    #[inline]
    pub(super) fn is_reverse_futile(&self, surplus: i32) -> bool {
        let margins = self.margins;
        let margin = margins.reverse_futility_base()
            + margins.reverse_futility_depth() * self.depth
            + margins.reverse_futility_was_pv() * i32::from(self.was_pv)
            + ((margins.reverse_futility_correction() * i32::from(self.correction)) >> 4)
            - margins.reverse_futility_improving() * i32::from(self.improving)
            - margins.reverse_futility_worsening() * i32::from(self.swing > Some(0));
        self.depth <= 8 && surplus >= margin.max(0)
    }

    /// ProbCut by the hash table: a score, if a search nearly as deep has gone far above `beta`.
    #[inline]
    pub(super) fn table_probcut(&self, beta: i32) -> Option<i32> {
        let (hit, bar) = (self.tt_hit?, beta + self.margins.table_probcut());
        (hit.is_lower_bound
            && hit.depth >= self.depth - 3
            && hit.score >= bar
            && !is_mate(hit.score))
        .then_some(bar)
    }

    /// Null-move pruning: how deep to search, if a lead of `surplus` makes it worth trying.
    #[inline]
    pub(super) fn null_move_depth(&self, surplus: i32) -> Option<i32> {
        // About a third of the depth: a Cortex-M0+ cannot divide.
        let reduction = (self.margins.null_move_reduction() + self.depth * 88) / PLY
            + (surplus * 5 / 512).min(3);
        let margin = self.margins.null_move_margin()
            + self.margins.null_move_all_node() * i32::from(!self.cut_node);
        (self.has_pieces && self.depth >= 3 && surplus >= margin.max(0))
            .then_some(self.depth - reduction)
    }

    /// The move that the hash table suggests, or `Move::NONE`.
    #[inline]
    pub(super) fn tt_move(&self) -> Move {
        self.tt_hit.map_or(Move::NONE, |tt_hit| tt_hit.best)
    }

    /// Internal iterative reduction: a node that ought to have a best move, and has none on
    /// record, is searched a ply less. That finds one for the next visit.
    #[inline]
    pub(super) fn needs_iir(&self) -> bool {
        self.depth >= 4 && (self.is_pv || self.cut_node) && self.tt_move() == Move::NONE
    }

    /// If the hash table's move may be the only good one: its score, and the bar that every other
    /// move must stay under.
    #[inline]
    pub(super) fn singular_beta(&self) -> Option<(i32, i32)> {
        let tt_hit = self.tt_hit.filter(|it| it.best != Move::NONE && it.is_lower_bound)?;
        let bar = tt_hit.score - ((self.depth * self.margins.singular_margin()) >> 4);
        (self.depth >= 5 && tt_hit.depth >= self.depth - 3 && !is_mate(tt_hit.score))
            .then_some((tt_hit.score, bar))
    }

    /// Whether a capture that loses the exchange has no real hope of `alpha`, even if it did not.
    #[inline]
    pub(super) fn is_capture_futile(&self, capture: Candidate, reduction: i32, alpha: i32) -> bool {
        let depth = self.reduced_depth(reduction);
        let hope = capture.victim_value() + self.margins.losing_capture_futility() * depth;
        !self.in_check
            && depth < 5
            && self.static_eval + hope <= alpha
            && capture.mv.promotion().is_none()
            && !is_mate(alpha)
    }

    /// How deep a move is searched after this `reduction`.
    #[inline]
    pub(super) fn reduced_depth(&self, reduction: i32) -> i32 {
        (self.depth - 1 - reduction).max(0)
    }

    /// Futility pruning: whether no quiet move but a check has a real hope of `alpha`.
    #[inline]
    pub(super) fn is_futile(&self, alpha: i32) -> bool {
        let hope = self.margins.futility_base() + self.margins.futility_depth() * self.depth;
        !self.is_pv && !self.in_check && self.depth < 5 && self.static_eval + hope <= alpha
    }

    /// Late-move pruning (LMP), and futility at the reduced depth: whether, after `count` moves,
    /// a quiet one has no real hope of `alpha`.
    #[inline]
    pub(super) fn prunes_late_quiets(&self, count: i32, reduction: i32, alpha: i32) -> bool {
        let (margins, depth) = (self.margins, self.reduced_depth(reduction));
        let moves =
            margins.late_moves_base() + margins.late_moves_depth() * self.depth * self.depth;
        let enough = moves >> (8 + u32::from(!self.improving));
        let hope = margins.late_futility_base() + margins.late_futility_depth() * depth;
        let is_futile = !self.in_check && depth < 6 && self.static_eval + hope <= alpha;
        (self.has_pieces || !self.is_pv) && (count >= enough || is_futile)
    }

    /// SEE pruning: the most material that a move may give up and still be searched, if limited.
    #[inline]
    pub(super) fn see_margin(&self, is_quiet: bool, reduction: i32) -> Option<i32> {
        let reduced_depth = self.reduced_depth(reduction);
        (self.depth < 8).then_some(if is_quiet {
            self.margins.see_quiet() * reduced_depth * reduced_depth
        } else {
            self.margins.see_capture() * self.depth
        })
    }

    /// The history bonus that a cut-off found here earns.
    #[inline]
    pub(super) fn bonus(&self) -> i32 {
        (self.margins.bonus_depth() * self.depth - 280).min(4500)
    }

    /// The bonus of the move that led here, if nothing answers it: more if that was not expected.
    #[inline]
    pub(super) fn last_move_bonus(&self) -> i32 {
        self.bonus() >> if self.cut_node || self.is_pv { 1 } else { 3 }
    }

    /// A `score` that has reached `beta`, drawn back towards it: the shallower, the less it is trusted.
    #[inline]
    pub(super) fn blend_fail_high(&self, score: i32, beta: i32) -> i32 {
        if is_mate(score) || is_mate(beta) {
            score
        } else {
            score - ((score - beta) >> (1 + self.depth / 2).min(4))
        }
    }
}
