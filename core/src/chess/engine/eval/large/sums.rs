//! The first layer of the large network: for each side, the sum of a row for every piece.
//!
//! Which rows those are depends on where that side's king is. The last sums are kept for each such
//! view (a refresh table), and the next position's are worked out from what has changed since.

use super::Layer;
use crate::chess::engine::eval::features::{FEATURES, Feature, Perspective, Planes};
use crate::chess::{Bitboard, Color, Position, Role};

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
struct Sums {
    /// The pieces that have been summed.
    planes: Planes,
    layer: Layer,
}

/// By the viewer, its king's wing, and its king's bucket.
#[derive(Clone)]
pub(crate) struct SumsCache([[[Sums; KING_BUCKETS]; 2]; 2]);

impl SumsCache {
    pub(crate) const EMPTY: Self =
        Self([[[Sums { planes: [Bitboard::EMPTY; _], layer: Layer([0; _]) }; _]; _]; _]);

    /// The sums of `position`, whose pieces are `planes`, as `viewer` sees it.
    #[inline(always)]
    pub(super) fn sums(
        &mut self,
        rows: &[[Row; FEATURES]],
        position: &Position,
        planes: &Planes,
        viewer: Color,
    ) -> &Layer {
        let perspective = Perspective::of(position, viewer);
        let king = position.king(viewer).map(|it| Feature::new(viewer, Role::King, it, &planes[0]));
        let bucket = king.map_or(0, |king| king_bucket(perspective.number(king)));
        let sums = &mut self.0[viewer as usize][usize::from(perspective.is_mirrored())][bucket];
        let mut changed = 0_u32;
        for (plane, (&now, &then)) in planes.iter().zip(&sums.planes).enumerate() {
            changed |= u32::from(now != then) << plane;
        }
        let (rows, mut layer) = (&rows[bucket], sums.layer);
        while changed != 0 {
            let plane = changed.trailing_zeros() as usize;
            let (now, then) = (planes[plane], sums.planes[plane]);
            let row = |square| &rows[perspective.number(Feature::of_plane(plane, square))];
            for square in now & !then {
                accumulate(&mut layer, row(square), i16::wrapping_add);
            }
            for square in then & !now {
                accumulate(&mut layer, row(square), i16::wrapping_sub);
            }
            changed &= changed - 1;
        }
        *sums = Sums { planes: *planes, layer };
        &sums.layer
    }
}

#[inline(always)]
fn accumulate(Layer(sums): &mut Layer, row: &Row, operation: impl Fn(i16, i16) -> i16) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum = operation(*sum, weight.cast_signed().into());
    }
}
