//! The conditions and margins of pruning and reductions.
//!
//! Margins are in centipawns, and reductions in 256ths of a ply. Matches settled them.

use crate::chess::Move;
use crate::chess::engine::score::is_mate;
use crate::chess::engine::tt::TtHit;

const PLY: i32 = 256;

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
    /// The mover has more than king and pawns, so zugzwang is unlikely.
    pub(super) has_pieces: bool,
    pub(super) tt_hit: Option<TtHit>,
    pub(super) tt_move: TtMove,
}

impl Node {
    /// Reverse futility pruning: whether a lead of `surplus` is too great to be lost in time.
    #[inline]
    pub(super) fn is_reverse_futile(&self, surplus: i32) -> bool {
        self.depth <= 8 && surplus >= 10 + 56 * self.depth - 40 * i32::from(self.improving)
    }

    /// Null-move pruning: how deep to search, if a lead of `surplus` makes it worth trying.
    #[inline]
    pub(super) fn null_move_depth(&self, surplus: i32) -> Option<i32> {
        // About a third of the depth: a Cortex-M0+ cannot divide.
        let reduction = 4 + self.depth * 11 / 32 + (surplus * 5 / 512).min(3);
        (self.has_pieces && self.depth >= 3 && surplus >= 10).then_some(self.depth - reduction)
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
        (self.depth >= 5 && tt_hit.depth >= self.depth - 3 && !is_mate(tt_hit.score))
            .then_some((tt_hit.score, tt_hit.score - self.depth))
    }

    /// Late-move reductions (LMR): the plies taken off the first search of move number `count`.
    ///
    /// Where the replies have had many `cutoffs`, this move is likely to be refuted too.
    #[inline]
    pub(super) fn reduction(&self, count: i32, history_score: i32, cutoffs: u32) -> i32 {
        let doubt = 170 * i32::from(self.cut_node)
            + 285 * i32::from(!self.improving)
            + 220 * i32::from(cutoffs > 3)
            - 225 * i32::from(self.in_check)
            - 210 * i32::from(self.is_pv);
        (base_reduction(self.depth, count) + doubt - history_score / 32).max(0) / PLY
    }

    /// How deep a move is searched after this `reduction`.
    #[inline]
    pub(super) fn reduced_depth(&self, reduction: i32) -> i32 {
        (self.depth - 1 - reduction).max(0)
    }

    /// Futility pruning: whether no quiet move but a check has a real hope of `alpha`.
    #[inline]
    pub(super) fn is_futile(&self, alpha: i32) -> bool {
        !self.is_pv
            && !self.in_check
            && self.depth < 5
            && self.static_eval + 18 + 85 * self.depth <= alpha
    }

    /// Late-move pruning (LMP), and futility at the reduced depth: whether, after `count` moves,
    /// a quiet one has no real hope of `alpha`.
    #[inline]
    pub(super) fn prunes_late_quiets(&self, count: i32, reduction: i32, alpha: i32) -> bool {
        let enough = (5 + self.depth * self.depth) >> u32::from(!self.improving);
        let reduced_depth = self.reduced_depth(reduction);
        let is_futile = !self.in_check
            && reduced_depth < 6
            && self.static_eval + 50 + 85 * reduced_depth <= alpha;
        (self.has_pieces || !self.is_pv) && (count >= enough || is_futile)
    }

    /// SEE pruning: the most material that a move may give up and still be searched, if limited.
    #[inline]
    pub(super) fn see_margin(&self, is_quiet: bool, reduction: i32) -> Option<i32> {
        let reduced_depth = self.reduced_depth(reduction);
        (self.depth < 8).then_some(if is_quiet {
            28 * reduced_depth * reduced_depth
        } else {
            150 * self.depth
        })
    }

    /// The history bonus that a cut-off found here earns.
    #[inline]
    pub(super) fn bonus(&self) -> i32 {
        (620 * self.depth - 280).min(4500)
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

/// By how many plies the root searches its quiet move number `count` less deeply at first.
pub(super) fn root_reduction(depth: i32, count: i32) -> i32 {
    (base_reduction(depth, count) - 195) / PLY
}

/// How much shallower a node of `depth` searches its move number `count`.
#[inline]
fn base_reduction(depth: i32, count: i32) -> i32 {
    let log = |n: i32| i32::from(LOGARITHMS[(n as usize).min(LOGARITHMS.len() - 1)]);
    70 + log(depth) * log(count) * 73 / 256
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
