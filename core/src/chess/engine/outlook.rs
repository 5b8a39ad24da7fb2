//! How a node looks before its moves are tried, and so how much of it is worth searching.
//!
//! Margins are in centipawns, and reductions in 256ths of a ply. Matches settled them.

use super::table::Finding;

const PLY: i32 = 256;

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    pub(super) depth: i32,
    /// The evaluation, or `-INFINITE` in check.
    pub(super) standing: i32,
    pub(super) in_check: bool,
    /// The mover stands better than on the move before.
    pub(super) improving: bool,
    /// The parent expects a refutation here.
    pub(super) expects_cut: bool,
    /// The exact score is wanted, since the node may be on the best line.
    pub(super) is_open: bool,
    pub(super) known: Option<Finding>,
}

impl Outlook {
    /// Whether a lead of `surplus` is too great to be lost in the plies that are left.
    #[inline]
    pub(super) fn is_safe(&self, surplus: i32) -> bool {
        self.depth <= 7 && surplus >= 10 + 54 * self.depth - 40 * i32::from(self.improving)
    }

    /// How deep to search a pass, if a lead of `surplus` makes one worth trying.
    #[inline]
    pub(super) fn pass_depth(&self, surplus: i32) -> Option<i32> {
        let reduction = 4 + self.depth / 4 + (surplus * 5 / 512).min(3);
        (self.depth >= 3 && surplus >= 10).then_some(self.depth - reduction)
    }

    /// By how many plies move number `count`, of this `merit`, is searched less deeply at first.
    #[inline]
    pub(super) fn reduction(&self, count: i32, merit: i32) -> i32 {
        let doubt = 200 * i32::from(self.expects_cut) + 225 * i32::from(!self.improving)
            - 130 * i32::from(self.is_open);
        (lateness(self.depth, count) + doubt - merit * 28 / 1024).max(0) / PLY
    }

    /// How deep a move is searched after this `reduction`.
    #[inline]
    pub(super) fn ahead(&self, reduction: i32) -> i32 {
        (self.depth - 1 - reduction).max(0)
    }

    /// Whether not even the best quiet move has a real hope of `alpha`, unless it is a check.
    #[inline]
    pub(super) fn is_hopeless(&self, alpha: i32) -> bool {
        !self.is_open
            && !self.in_check
            && self.depth < 5
            && self.standing + 18 + 85 * self.depth <= alpha
    }

    /// Whether, after `count` moves, a quiet one with this `reduction` has no real hope of `alpha`.
    #[inline]
    pub(super) fn is_spent(&self, count: i32, reduction: i32, alpha: i32) -> bool {
        let enough = (6 + self.depth * self.depth * 5 / 4) >> u32::from(!self.improving);
        let ahead = self.ahead(reduction);
        let is_futile = !self.in_check && ahead < 6 && self.standing + 60 + 85 * ahead <= alpha;
        !self.is_open && (count >= enough || is_futile)
    }

    /// The most material that a move may give up and still be searched, if there is a limit.
    #[inline]
    pub(super) fn affordable(&self, is_quiet: bool, reduction: i32) -> Option<i32> {
        let ahead = self.ahead(reduction);
        (self.depth < 8).then_some(if is_quiet { 25 * ahead * ahead } else { 130 * self.depth })
    }

    /// The merit that a refutation found here earns.
    #[inline]
    pub(super) fn bonus(&self) -> i32 {
        (495 * self.depth - 225).min(3600)
    }
}

/// By how many plies the root searches its quiet move number `count` less deeply at first.
pub(super) fn root_reduction(depth: i32, count: i32) -> i32 {
    (lateness(depth, count) - 280) / PLY
}

/// How much shallower a node of `depth` searches its move number `count`.
#[inline]
fn lateness(depth: i32, count: i32) -> i32 {
    let log = |n: i32| i32::from(LOGARITHMS[(n as usize).min(LOGARITHMS.len() - 1)]);
    190 + log(depth) * log(count) * 80 / 256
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
