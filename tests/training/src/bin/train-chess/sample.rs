//! Labelled positions as the evaluation sees them.
//!
//! The positions of a family lie a move or two from a common parent. So each is kept
//! as its difference from the parent, and most of the work on them is done once for the family.

use parlour_core::chess::engine::Network;
use parlour_core::chess::{Color, Position};

use crate::model::{SCALE, sigmoid};

/// Every kind of piece, of either side, on every square.
pub(crate) const FEATURES: usize = Network::KINDS * 128;
/// A sample that differs from its parent in so many features is left out.
const MAX_CHANGES: usize = 10;

/// Features are numbered from White's perspective.
pub(crate) struct Family {
    pub(crate) features: Box<[u16]>,
    /// The bits to flip in a feature's number for Black's perspective.
    pub(crate) flip: u16,
    pub(crate) samples: Box<[Sample]>,
}

pub(crate) struct Sample {
    /// The parent's features that it lacks, and then its own.
    changes: [u16; MAX_CHANGES],
    removed: u8,
    changed: u8,
    pub(crate) turn: Color,
    pub(crate) stage: u8,
    /// The share of a point that the mover can expect.
    pub(crate) target: f32,
}

impl Sample {
    pub(crate) fn removed(&self) -> &[u16] {
        &self.changes[..self.removed.into()]
    }

    pub(crate) fn added(&self) -> &[u16] {
        &self.changes[self.removed.into()..self.changed.into()]
    }
}

impl Family {
    /// Takes each child with its score for the side to move, and shows `each` those that it keeps.
    pub(crate) fn new(
        parent: &Position,
        children: &[(Position, i32)],
        mut each: impl FnMut(&Position),
    ) -> Self {
        let (planes, flip) = (planes_of(parent), Network::flip(parent));
        let mut samples = Vec::with_capacity(children.len());
        for (child, score) in children.iter().filter(|it| Network::flip(&it.0) == flip) {
            let (own, mut changes) = (planes_of(child), [0; MAX_CHANGES]);
            let removed = list_missing(&planes, &own, &mut changes).min(MAX_CHANGES);
            let changed = removed + list_missing(&own, &planes, &mut changes[removed..]);
            if changed < MAX_CHANGES {
                samples.push(Sample {
                    changes,
                    removed: removed as u8,
                    changed: changed as u8,
                    turn: child.turn(),
                    stage: Network::stage(child) as u8,
                    target: sigmoid(*score as f32 / SCALE),
                });
                each(child);
            }
        }
        let mut features = [0; 32];
        let count = list_missing(&planes, &[0; _], &mut features);
        Self { features: features[..count].into(), flip: flip as u16, samples: samples.into() }
    }
}

/// A bit for each feature.
type Planes = [u64; 2 * Network::KINDS];

fn planes_of(position: &Position) -> Planes {
    let mut planes = [0; _];
    Network::features(position, |feature| planes[feature / 64] |= 1 << (feature % 64));
    planes
}

/// Counts the features of `these` that are not among `those`, and lists as many as fit.
fn list_missing(these: &Planes, those: &Planes, list: &mut [u16]) -> usize {
    let mut count = 0;
    for (plane, (these, those)) in these.iter().zip(those).enumerate() {
        let mut squares = these & !those;
        while squares != 0 {
            if let Some(slot) = list.get_mut(count) {
                *slot = 64 * plane as u16 + squares.trailing_zeros() as u16;
            }
            (count, squares) = (count + 1, squares & (squares - 1));
        }
    }
    count
}
