//! The neurons' sums, two to a word, so that a 32-bit processor adds two at once.
//!
//! Each loop is a function of its own so that, with eight registers, none of it spills.

use crate::chess::engine::IS_SMALL_PROCESSOR;

pub(crate) const NEURONS: usize = 32;
/// The sum at which a neuron is fully on.
pub(crate) const ONE: i32 = 128;
/// Added to every stored weight, so that a byte is widened without a sign.
pub(crate) const OFFSET: i32 = 128;

/// What one piece adds to each neuron: a byte each, four to a word.
pub(crate) type Row = [u32; NEURONS / 4];
/// The sums of a word's even bytes, and of its odd ones. A negative low sum borrows 1 from the
/// high one, which is too little to matter and does not build up.
type Four = [u32; 2];
pub(crate) type Layer = [Four; NEURONS / 4];

#[inline(always)]
fn spread(word: u32) -> Four {
    const EVEN: u32 = 0x00ff_00ff;
    [word & EVEN, word >> 8 & EVEN]
}

/// What a row of zero weights is stored as.
const BLANK: Row = [OFFSET as u32 * 0x0101_0101; _];

#[inline(never)]
pub(crate) fn add(layer: &mut Layer, row: &Row) {
    exchange(layer, &BLANK, row);
}

#[inline(never)]
pub(crate) fn subtract(layer: &mut Layer, row: &Row) {
    exchange(layer, row, &BLANK);
}

#[inline(never)]
pub(crate) fn swap(layer: &mut Layer, old: &Row, new: &Row) {
    exchange(layer, old, new);
}

#[inline(always)]
fn exchange(layer: &mut Layer, old: &Row, new: &Row) {
    for (i, sums) in layer.iter_mut().enumerate() {
        let (old, new) = (spread(old[i]), spread(new[i]));
        sums[0] = sums[0].wrapping_add(new[0]).wrapping_sub(old[0]);
        sums[1] = sums[1].wrapping_add(new[1]).wrapping_sub(old[1]);
    }
}

/// The weighted total of the neurons, each clipped and squared (SCReLU).
#[inline(never)]
pub(crate) fn activate<const N: usize>(sums: &[Four; N], weights: &[[i16; 4]; N]) -> i32 {
    let mut total = 0_i32;
    for (&[even, odd], weights) in sums.iter().zip(weights) {
        let mut activate = |sum: i32, weight: &i16| {
            // Many neurons are off.
            if !IS_SMALL_PROCESSOR || sum > 0 {
                let level = sum.clamp(0, ONE);
                total = total.wrapping_add(level * level * i32::from(*weight));
            }
        };
        activate((even as i16).into(), &weights[0]);
        activate((odd as i16).into(), &weights[1]);
        activate(even as i32 >> 16, &weights[2]);
        activate(odd as i32 >> 16, &weights[3]);
    }
    total
}
