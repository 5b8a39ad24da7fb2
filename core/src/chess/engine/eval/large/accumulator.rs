//! The first layer of the large network: for each side, the sum of a row for every piece.
//!
//! Which rows those are depends on where that side's king is. The last sums are kept for each such
//! view (a refresh table), and the next position's are worked out from what has changed since.

use super::Layer;
use super::quad::QuadBitboard;
use crate::chess::engine::eval::features::{FEATURES, Feature, Perspective};
use crate::chess::{Color, Position};

pub(super) const NEURONS: usize = 512;
pub(super) const KING_BUCKETS: usize = 8;

/// A signed byte for each neuron.
pub(super) type Row = [u8; NEURONS];

/// The regions are small near home, where the king mostly stands.
pub(super) fn king_bucket(king: usize) -> usize {
    const BUCKETS: [[u8; 4]; 5] = [[0, 0, 1, 2], [3, 3, 4, 4], [5, 5, 6, 6], [5, 5, 6, 6], [7; 4]];
    BUCKETS[(king / 8 % 8).min(4)][king % 4].into()
}

#[derive(Clone, Copy)]
struct Accumulator {
    /// The pieces that have been summed.
    pieces: QuadBitboard,
    layer: Layer,
}

/// By the viewer, its king's wing, and its king's bucket.
#[derive(Clone)]
pub(crate) struct AccumulatorCache([[[Accumulator; KING_BUCKETS]; 2]; 2]);

impl AccumulatorCache {
    pub(crate) const EMPTY: Self =
        Self([[[Accumulator { pieces: QuadBitboard::EMPTY, layer: Layer([0; _]) }; _]; _]; _]);

    /// The sums of `position`, which has these `pieces`, as `viewer` sees it.
    #[inline(always)]
    pub(super) fn sums(
        &mut self,
        rows: &[[Row; FEATURES]],
        position: &Position,
        pieces: QuadBitboard,
        viewer: Color,
    ) -> &Layer {
        let perspective = Perspective::of(position, viewer);
        let king = position.king(viewer).map(|it| pieces.feature(it));
        let bucket = king.map_or(0, |king| king_bucket(perspective.number(king)));
        let sums = &mut self.0[viewer as usize][usize::from(perspective.is_mirrored())][bucket];
        let before = core::mem::replace(&mut sums.pieces, pieces);
        let row =
            |it: Option<Feature>| it.map_or(&[0; _], |it| &rows[bucket][perspective.number(it)]);
        let (mut arrived, mut left) = (pieces.without(before), before.without(pieces));
        loop {
            match (arrived.next(), left.next()) {
                (None, None) => return &sums.layer,
                (new, old) => exchange(&mut sums.layer, row(new), row(old)),
            }
        }
    }
}

/// Adds one row and takes away another. Most changes come in pairs, and a pair takes one pass.
#[inline(always)]
fn exchange(Layer(sums): &mut Layer, new: &Row, old: &Row) {
    for i in 0..NEURONS {
        let change = i16::from(new[i].cast_signed()) - i16::from(old[i].cast_signed());
        sums[i] = sums[i].wrapping_add(change);
    }
}
