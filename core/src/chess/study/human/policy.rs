//! How much a person likes each move at first sight: a network with one hidden layer.

use super::Rating;
use super::features::{FEATURES, Glance};
use crate::chess::Move;

/// The neurons of the hidden layer.
pub const HIDDEN: usize = 32;
/// A weight of 1.0, in either layer.
pub const WEIGHT_ONE: i32 = 32;

/// A row of signed bytes for each feature, and a last one for the output.
static WEIGHTS: &[u8; (FEATURES + 1) * HIDDEN] = include_bytes!("policy.bin");

/// The policy for one position and rating.
pub(super) struct Policy<'a> {
    glance: &'a Glance<'a>,
    /// What the position's features add to the hidden layer.
    sums: [i16; HIDDEN],
}

impl<'a> Policy<'a> {
    pub(super) fn new(glance: &'a Glance<'a>, rating: Rating) -> Self {
        Self { glance, sums: accumulate([0; HIDDEN], &glance.of_position(rating)) }
    }

    /// The logarithm of the odds that `mv` is played, in 256ths, up to a constant for the position.
    pub(super) fn logit(&self, mv: Move) -> i32 {
        let hidden = accumulate(self.sums, &self.glance.of_move(mv));
        let terms = hidden.into_iter().zip(row(FEATURES));
        let sum: i32 = terms.map(|(sum, weight)| i32::from(sum.max(0)) * i32::from(weight)).sum();
        sum / (WEIGHT_ONE * WEIGHT_ONE / 256)
    }
}

#[inline(never)]
fn accumulate(mut sums: [i16; HIDDEN], features: &[u16]) -> [i16; HIDDEN] {
    for &feature in features {
        sums.iter_mut().zip(row(feature.into())).for_each(|(sum, weight)| *sum += weight);
    }
    sums
}

fn row(index: usize) -> impl Iterator<Item = i16> {
    WEIGHTS[index * HIDDEN..][..HIDDEN].iter().map(|&byte| byte.cast_signed().into())
}
