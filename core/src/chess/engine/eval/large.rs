//! The desktop's network. It has the small one's shape and stored form, and eight times the neurons.
//!
//! Its loops are plain integer arithmetic, so they give the same scores however they are compiled.

use core::fmt;

use super::accumulator::{STAGES, Weights};
use super::features::FEATURES;
use super::neurons::ONE;
use super::pairs::Pairs;
use super::reader::Reader;

const NEURONS: usize = 256;
/// How many of a side's neurons add to the score. The rest scale it.
const ADDERS: usize = 240;

/// The sums of one side's neurons, on cache lines of their own.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Layer([i16; NEURONS]);

/// A signed byte for each neuron.
type Row = [u8; NEURONS];

/// A set of vector instructions.
pub trait Simd: Copy {
    /// Runs `work`, compiled for these instructions.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// The instructions that every processor of the target has.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Simd for Portable {
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// The weights of the desktop's evaluation.
pub struct LargeNetwork<'a, S = Portable> {
    rows: &'a [Row],
    /// For the mover's neurons, then the other side's. Each times [`ONE`] fits an `i16`.
    stages: [[[i16; NEURONS]; 2]; STAGES],
    pairs: Pairs,
    simd: S,
}

impl LargeNetwork<'_> {
    /// The neurons of one side.
    pub const NEURONS: usize = NEURONS;
    /// How many of them add to the score.
    pub const ADDERS: usize = ADDERS;
    /// The length of the stored form.
    pub const BYTES: usize = FEATURES * NEURONS + 2 * STAGES * 2 * NEURONS + Pairs::BYTES;
}

impl<'a, S: Simd> LargeNetwork<'a, S> {
    /// Reads the stored form.
    pub fn new(bytes: &'a [u8; LargeNetwork::BYTES], simd: S) -> Self {
        let (rows, rest) = bytes.split_at(FEATURES * NEURONS);
        let (mut rest, mut stages) = (Reader(rest), [[[0; _]; _]; _]);
        rest.wide(stages.as_flattened_mut().as_flattened_mut());
        Self { rows: rows.as_chunks().0, stages, pairs: Pairs::read(&mut rest), simd }
    }

    /// What `position` is worth to its mover, in centipawns.
    pub fn evaluate(&self, position: &crate::chess::Position) -> i32 {
        super::accumulator::evaluate(self, position)
    }

    #[inline(always)]
    fn exchange(&self, Layer(sums): &mut Layer, old: &Row, new: &Row) {
        self.simd.run(
            #[inline(always)]
            || exchange(sums, old, new),
        );
    }
}

impl<S: Simd> Weights for LargeNetwork<'_, S> {
    type Layer = Layer;
    const EMPTY: Layer = Layer([0; _]);

    fn pairs(&self) -> &Pairs {
        &self.pairs
    }

    fn add(&self, layer: &mut Layer, row: usize) {
        self.exchange(layer, &[0; _], &self.rows[row]);
    }

    fn subtract(&self, layer: &mut Layer, row: usize) {
        self.exchange(layer, &self.rows[row], &[0; _]);
    }

    fn swap(&self, layer: &mut Layer, old_row: usize, new_row: usize) {
        self.exchange(layer, &self.rows[old_row], &self.rows[new_row]);
    }

    fn output(&self, Layer(ours): &Layer, Layer(theirs): &Layer, stage: usize) -> [i32; 2] {
        let [our_weights, their_weights] = &self.stages[stage];
        self.simd.run(
            #[inline(always)]
            || {
                let bonus = activate(&ours[..ADDERS], our_weights)
                    .wrapping_add(activate(&theirs[..ADDERS], their_weights));
                let scale = activate(&ours[ADDERS..], &our_weights[ADDERS..])
                    .wrapping_add(activate(&theirs[ADDERS..], &their_weights[ADDERS..]));
                [bonus / (ONE * ONE), scale / (ONE * ONE)]
            },
        )
    }
}

#[inline(always)]
fn exchange(sums: &mut [i16; NEURONS], old: &Row, new: &Row) {
    for i in 0..NEURONS {
        let change = i16::from(new[i].cast_signed()) - i16::from(old[i].cast_signed());
        sums[i] = sums[i].wrapping_add(change);
    }
}

/// The weighted total of the neurons, each clipped and squared (SCReLU).
#[inline(always)]
fn activate(sums: &[i16], weights: &[i16]) -> i32 {
    let mut total = 0_i32;
    for (&sum, &weight) in sums.iter().zip(weights) {
        // With one product in 16 bits, a single instruction makes the other and adds it.
        let level = sum.clamp(0, ONE as i16);
        total = total.wrapping_add(i32::from(level.wrapping_mul(weight)) * i32::from(level));
    }
    total
}

impl<S> fmt::Debug for LargeNetwork<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LargeNetwork").finish_non_exhaustive()
    }
}
