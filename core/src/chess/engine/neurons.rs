//! The neurons' sums, two to a word, so that a 32-bit processor adds two at once.
//!
//! Each loop is a function of its own so that, with eight registers, none of it spills.

pub(super) const NEURONS: usize = 32;
/// The sum at which a neuron is fully on.
pub(super) const ONE: i32 = 128;
/// Added to every stored weight, so that a byte is widened without a sign.
pub(super) const OFFSET: i32 = 128;

/// What one man adds to each neuron: a byte each, four to a word.
pub(super) type Row = [u32; NEURONS / 4];
/// The sums of a word's even bytes, and of its odd ones. A negative low sum borrows 1 from the
/// high one, which is too little to matter and does not build up.
type Four = [u32; 2];
pub(super) type Layer = [Four; NEURONS / 4];

#[inline(always)]
fn spread(word: u32) -> Four {
    const EVEN: u32 = 0x00ff_00ff;
    [word & EVEN, word >> 8 & EVEN]
}

/// What a row of zero weights is stored as.
const BLANK: Row = [OFFSET as u32 * 0x0101_0101; _];

#[inline(never)]
pub(super) fn add(layer: &mut Layer, row: &Row) {
    exchange(layer, &BLANK, row);
}

#[inline(never)]
pub(super) fn subtract(layer: &mut Layer, row: &Row) {
    exchange(layer, row, &BLANK);
}

#[inline(never)]
pub(super) fn swap(layer: &mut Layer, old: &Row, new: &Row) {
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

/// The weighted total of the neurons, each clipped and squared.
#[inline(never)]
pub(super) fn fire<const N: usize>(sums: &[Four; N], weights: &[[i16; 4]; N]) -> i32 {
    // Many neurons are off. A Pico gains by skipping them, and a desktop by having no branch.
    const SKIPS: bool = cfg!(target_os = "none");
    let mut total = 0_i32;
    for (&[even, odd], weights) in sums.iter().zip(weights) {
        let mut fire = |sum: i32, weight: &i16| {
            if !SKIPS || sum > 0 {
                let level = sum.clamp(0, ONE);
                total = total.wrapping_add(level * level * i32::from(*weight));
            }
        };
        fire((even as i16).into(), &weights[0]);
        fire((odd as i16).into(), &weights[1]);
        fire(even as i32 >> 16, &weights[2]);
        fire(odd as i32 >> 16, &weights[3]);
    }
    total
}
