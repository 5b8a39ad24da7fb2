//! How a rating mixes first impressions with calculation.

use super::Rating;

/// What makes a rating as strong as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Temperament {
    /// Positions searched for each candidate move.
    pub nodes: u32,
    /// How far the logarithm of a move's odds falls, in 256ths, for each point of win chance lost.
    pub caution: u32,
    /// What the policy's logits are multiplied by, in percent. At 100 it varies as people do.
    pub focus: u32,
    /// The percentage of moves against a lone king that follow the right plan.
    pub technique: u32,
    /// The percentage of hopeless positions in which it resigns.
    pub resigns: u32,
}

/// Set with `people try` and `people endings`, on the games that the policy was fitted to.
const ANCHORS: [(u16, Temperament); 6] = [
    (400, Temperament { nodes: 20, caution: 0, focus: 40, technique: 45, resigns: 6 }),
    (800, Temperament { nodes: 40, caution: 4, focus: 130, technique: 50, resigns: 8 }),
    (1100, Temperament { nodes: 80, caution: 8, focus: 190, technique: 55, resigns: 10 }),
    (1500, Temperament { nodes: 250, caution: 24, focus: 210, technique: 70, resigns: 13 }),
    (1900, Temperament { nodes: 800, caution: 60, focus: 220, technique: 90, resigns: 20 }),
    (2200, Temperament { nodes: 2500, caution: 120, focus: 220, technique: 100, resigns: 33 }),
];

impl Temperament {
    /// The temperament of any rating, between those of the two nearest anchors.
    pub fn of(rating: Rating) -> Self {
        let above = ANCHORS.partition_point(|&(anchor, _)| anchor < rating.get()).max(1);
        let ((from, low), (to, high)) = (ANCHORS[above - 1], ANCHORS[above]);
        let (gone, left) = (u32::from(rating.get() - from), u32::from(to - rating.get()));
        let between = |low: u32, high: u32| (low * left + high * gone) / (gone + left);
        Self {
            nodes: between(low.nodes, high.nodes),
            caution: between(low.caution, high.caution),
            focus: between(low.focus, high.focus),
            technique: between(low.technique, high.technique),
            resigns: between(low.resigns, high.resigns),
        }
    }
}
