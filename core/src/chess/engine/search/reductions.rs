//! How much less deeply a move is searched, in 256ths of a ply until the last step.

use super::margins::Margins;
use super::pruning::Node;

pub(super) const PLY: i32 = 256;

impl Node {
    /// The plies to add now that the move that led here, reduced by so many, has been evaluated.
    #[inline]
    pub(super) fn hindsight(&self, reduction: u8) -> i32 {
        match (self.swing, reduction) {
            (Some(swing), 3..) if swing < self.margins.hindsight_deeper() => 1,
            (Some(swing), 1..) if self.depth >= 2 && swing > self.margins.hindsight_shallower() => {
                -1
            }
            _ => 0,
        }
    }

    /// What the node itself adds to the reduction of each of its late moves.
    #[inline]
    pub(super) fn doubt(&self, alpha: i32) -> i32 {
        let margins = self.margins;
        let deficit = if self.in_check { 0 } else { (alpha - self.static_eval).clamp(-128, 256) };
        margins.reduction_cut_node() * i32::from(self.cut_node)
            + margins.reduction_not_improving() * i32::from(!self.improving)
            + ((margins.reduction_deficit() * deficit) >> 4)
            - margins.reduction_in_check() * i32::from(self.in_check)
            - margins.reduction_pv() * i32::from(self.is_pv)
            - margins.reduction_was_pv() * i32::from(self.was_pv)
            - ((margins.reduction_correction() * i32::from(self.correction)) >> 4)
    }

    /// Late-move reductions (LMR): the plies taken off the first search of move number `count`.
    #[inline]
    pub(super) fn reduction(&self, count: i32, doubt: i32) -> i32 {
        (base_reduction(self.margins, self.depth, count) + doubt).max(0) / PLY
    }

    /// What a move adds to its own reduction. Where the replies to the moves before it have had many
    /// `cutoffs`, it is likely to be refuted too.
    #[inline]
    pub(super) fn doubt_of_move(&self, history: i32, is_good_capture: bool, cutoffs: u16) -> i32 {
        self.margins.reduction_cutoffs() * i32::from(cutoffs > 3)
            - self.margins.reduction_good_capture() * i32::from(is_good_capture)
            - ((history * self.margins.reduction_history()) >> 10)
    }

    /// The plies to add to the full search of a reduced move, which seems to `gain` on the best.
    #[inline]
    pub(super) fn research(&self, gain: i32, depth: i32) -> i32 {
        i32::from(gain > self.margins.research_deeper() + 2 * depth)
            - i32::from(gain < self.margins.research_shallower())
    }
}

/// By how many plies the root searches its quiet move number `count` less deeply at first.
pub(super) fn root_reduction(margins: Margins, depth: i32, count: i32) -> i32 {
    (base_reduction(margins, depth, count) - margins.root_reduction()) / PLY
}

/// How much shallower a node of `depth` searches its move number `count`.
#[inline]
fn base_reduction(margins: Margins, depth: i32, count: i32) -> i32 {
    let log = |n: i32| i32::from(LOGARITHMS[(n as usize).min(LOGARITHMS.len() - 1)]);
    margins.reduction_base() + log(depth) * log(count) * margins.reduction_slope() / 256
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
