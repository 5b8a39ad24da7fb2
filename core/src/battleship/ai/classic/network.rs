//! A small neural network that tells how many shots each cell saves, beside the others.
//!
//! The same three layers serve every cell. The first embeds the cell's
//! [features](super::features), the second is a convolution over its neighbours, and the third
//! gives a coefficient for each of the cell's own features. The `train-battleship` tool makes the
//! weights, by looking ahead in practice games.

use core::iter::zip;

use super::features::{FEATURES, Features, LOCAL, ONE};
use super::grid::visit_block;
use super::probability::{WHOLE, add_scaled};
use crate::battleship::ai::ByCell;
use crate::battleship::cell::AREA;

/// The number of units in a layer.
pub(super) const WIDTH: usize = LOCAL;

/// The number 1 in a weight.
pub(super) const WEIGHT_ONE: i32 = 128;

/// The rating that stands for one shot.
pub(super) const SHOT: i32 = 4 * ONE as i32;

/// The score of the best cell. One that saves this much less is worth next to nothing.
const SPAN: i32 = SHOT / 4;

/// No unit goes beyond this, which keeps every sum within its type.
const SATURATED: i32 = 8 * ONE as i32 - 1;

/// Signed bytes, layer by layer and unit by unit: a weight for each input, and then a bias.
const WEIGHTS: &[u8] = include_bytes!("network.bin");

/// Gives a score to each cell where a ship may lie, by how far it is rated below the best.
#[inline(never)]
pub(super) fn rate(features: &Features, scores: &mut ByCell) {
    let (embedding, rest) = WEIGHTS.split_at(WIDTH * (FEATURES + 1));
    let (convolution, output) = rest.split_at(WIDTH * (3 * WIDTH + 1));

    let mut embedded = [[0; WIDTH]; AREA];
    for cell in features.unknown {
        embedded[cell.index()] = layer(embedding, &features.about(cell), 0).map(i16::cast_unsigned);
    }
    let (mut ratings, mut best) = ([0; AREA], i32::MIN);
    for cell in features.possible {
        // The cell's own units, and half the sums at its sides and at its corners.
        let mut around = [[0; WIDTH]; 3];
        visit_block(cell, features.unknown, &mut |next, lie| {
            let scale = if lie == 0 { WHOLE } else { WHOLE / 2 };
            add_scaled(&mut around[lie], &embedded[next.index()], scale);
        });
        let around = around.map(|units| units.map(u16::cast_signed));
        let coefficients = layer(output, &layer(convolution, around.as_flattened(), 0), -SATURATED);
        let rating = dot(&coefficients, &features.about(cell));
        ratings[cell.index()] = rating;
        best = best.max(rating);
    }
    for cell in features.possible {
        scores[cell.index()] = (SPAN + ratings[cell.index()] - best).max(1) as u32;
    }
}

/// The units of one layer, none of them below `floor`.
fn layer(weights: &[u8], inputs: &[i16], floor: i32) -> [i16; WIDTH] {
    let signed = |weight: u8| i32::from(weight.cast_signed());
    let mut units = [0; WIDTH];
    for (unit, weights) in zip(&mut units, weights.chunks_exact(inputs.len() + 1)) {
        let products = zip(weights, inputs).map(|(&weight, &n)| signed(weight) * i32::from(n));
        let sum = products.sum::<i32>() + signed(weights[inputs.len()]) * i32::from(ONE);
        *unit = (sum / WEIGHT_ONE).clamp(floor, SATURATED) as i16;
    }
    units
}

/// The dot product of `coefficients` and `features`.
// Inlined, it is unrolled, at a cost in flash.
#[inline(never)]
fn dot(coefficients: &[i16], features: &[i16]) -> i32 {
    let values = zip(coefficients, features)
        .map(|(&factor, &feature)| i32::from(factor) * i32::from(feature));
    values.sum::<i32>() / i32::from(ONE)
}
