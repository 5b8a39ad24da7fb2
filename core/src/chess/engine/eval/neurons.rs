//! The neurons' sums, two to a word, so that a 32-bit processor adds two at once.
//!
//! Each loop is a function of its own so that, with eight registers, none of it spills.

#![cfg_attr(not(feature = "threads"), allow(unreachable_pub, reason = "`threads` exports them"))]

use crate::chess::engine::IS_SMALL_PROCESSOR;

/// The sum at which a neuron is fully on. It is clipped just below, as `USAT16` clips.
pub(crate) const ONE: i32 = 128;
/// Added to every stored weight, so that a byte is widened without a sign.
pub(crate) const OFFSET: i32 = 128;

/// What one piece adds to each neuron: a byte each, four to a word.
pub type Row<const WORDS: usize> = [u32; WORDS];
/// The sums of a word's even bytes, and of its odd ones. A negative low sum borrows 1 from the
/// high one, which is too little to matter and does not build up.
pub type Sums = [u32; 2];
/// The sums of all the neurons of one side.
pub type Layer<const WORDS: usize> = [Sums; WORDS];

/// The inner loops of a network. A processor may have better instructions for the same results.
pub trait Kernel<const WORDS: usize> {
    /// Takes the `old` row out of the `layer`, and puts the `new` one in.
    #[inline(never)]
    fn swap(layer: &mut Layer<WORDS>, old: &Row<WORDS>, new: &Row<WORDS>) {
        exchange(layer, old, new);
    }

    /// Takes a row out of the `layer`.
    #[inline(never)]
    fn subtract(layer: &mut Layer<WORDS>, row: &Row<WORDS>) {
        exchange(layer, row, &const { [BLANK; WORDS] });
    }

    /// As [`swap`](Self::swap), from the layer `before`.
    #[inline(always)]
    fn follow(layer: &mut Layer<WORDS>, before: &Layer<WORDS>, old: &Row<WORDS>, new: &Row<WORDS>) {
        *layer = *before;
        Self::swap(layer, old, new);
    }

    /// The weighted total of some neurons, each clipped and squared (SCReLU).
    #[inline(never)]
    fn activate(sums: &[Sums], weights: &[[i16; 4]]) -> i32 {
        let mut total = 0_i32;
        for (&[even, odd], weights) in sums.iter().zip(weights) {
            let mut activate = |sum: i32, weight: &i16| {
                // Many neurons are off.
                if !IS_SMALL_PROCESSOR || sum > 0 {
                    let level = sum.clamp(0, ONE - 1);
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
}

/// The instructions that every processor of the target has.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl<const WORDS: usize> Kernel<WORDS> for Portable {}

/// What four zero weights are stored as.
pub const BLANK: u32 = OFFSET as u32 * 0x0101_0101;

#[inline(never)]
pub(crate) fn add<const WORDS: usize>(layer: &mut Layer<WORDS>, row: &Row<WORDS>) {
    exchange(layer, &const { [BLANK; WORDS] }, row);
}

#[inline(always)]
fn exchange<const WORDS: usize>(layer: &mut Layer<WORDS>, old: &Row<WORDS>, new: &Row<WORDS>) {
    for (i, sums) in layer.iter_mut().enumerate() {
        let (old, new) = (spread(old[i]), spread(new[i]));
        sums[0] = sums[0].wrapping_add(new[0]).wrapping_sub(old[0]);
        sums[1] = sums[1].wrapping_add(new[1]).wrapping_sub(old[1]);
    }
}

#[inline(always)]
fn spread(word: u32) -> Sums {
    const EVEN: u32 = 0x00ff_00ff;
    [word & EVEN, word >> 8 & EVEN]
}
