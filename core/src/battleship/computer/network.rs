//! A small neural network that tells how many shots each cell saves, beside the others.
//!
//! The same three layers serve every cell. The first senses the cell's [clues](super::clues), the
//! second blends that with what its neighbours sensed, and the third puts a price on each of the
//! cell's own clues. The `train-battleship` tool makes the weights, by looking ahead in practice games.

use core::iter::zip;

use super::chance::{WHOLE, add_scaled};
use super::clues::{CLUES, Clues, LOCAL, ONE};
use super::grid::{ByCell, visit_block};
use crate::battleship::cell::AREA;

/// The number of units in a layer.
pub(super) const WIDTH: usize = LOCAL;

/// The number 1 in a weight.
pub(super) const WEIGHT_ONE: i32 = 128;

/// The rating that stands for one shot.
pub(super) const SHOT: i32 = 4 * ONE as i32;

/// The worth of the best cell. One that saves this much less is worth next to nothing.
const SPAN: i32 = SHOT / 4;

/// No unit goes beyond this, which keeps every sum within its type.
const SATURATED: i32 = 8 * ONE as i32 - 1;

/// Signed bytes, layer by layer and unit by unit: a weight for each input, and then a bias.
const WEIGHTS: &[u8] = include_bytes!("network.bin");

/// Gives a worth to each cell where a ship may lie, by how far it is rated below the best.
#[inline(never)]
pub(super) fn rate(clues: &Clues, worth: &mut ByCell) {
    let (sense, rest) = WEIGHTS.split_at(WIDTH * (CLUES + 1));
    let (blend, price) = rest.split_at(WIDTH * (3 * WIDTH + 1));

    let mut sensed = [[0; WIDTH]; AREA];
    for cell in clues.unknown {
        sensed[cell.index()] = layer(sense, &clues.about(cell), 0).map(i16::cast_unsigned);
    }
    let (mut ratings, mut best) = ([0; AREA], i32::MIN);
    for cell in clues.possible {
        // The cell's own units, and half the sums at its sides and at its corners.
        let mut around = [[0; WIDTH]; 3];
        visit_block(cell, clues.unknown, &mut |next, lie| {
            let scale = if lie == 0 { WHOLE } else { WHOLE / 2 };
            add_scaled(&mut around[lie], &sensed[next.index()], scale);
        });
        let around = around.map(|units| units.map(u16::cast_signed));
        let prices = layer(price, &layer(blend, around.as_flattened(), 0), -SATURATED);
        let rating = bill(&prices, &clues.about(cell));
        ratings[cell.index()] = rating;
        best = best.max(rating);
    }
    for cell in clues.possible {
        worth[cell.index()] = (SPAN + ratings[cell.index()] - best).max(1) as u32;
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

/// The total of the `clues` at these `prices`.
// Inlined, it is unrolled, at a cost in flash.
#[inline(never)]
fn bill(prices: &[i16], clues: &[i16]) -> i32 {
    let values = zip(prices, clues).map(|(&price, &clue)| i32::from(price) * i32::from(clue));
    values.sum::<i32>() / i32::from(ONE)
}
