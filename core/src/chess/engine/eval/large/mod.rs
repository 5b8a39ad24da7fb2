//! The desktop's network: a wide layer of [`sums`] for each side, and a small [`head`] that reads both.
//!
//! No sum depends on how wide the vectors are, so every processor gives the same scores.

mod accumulator;
mod head;
mod quad;

use core::fmt;
use core::sync::atomic::AtomicU64;

use super::Evaluator;
use super::accumulator::{STAGES, phase, stage};
use super::features::FEATURES;
use super::neurons::{ONE, Portable};
use super::reader::Reader;
use crate::chess::Position;
use crate::chess::engine::ordering::candidate::Candidate;
pub(crate) use accumulator::AccumulatorCache;
use accumulator::{KING_BUCKETS, NEURONS, Row};
use head::{HIDDEN, Head};
use quad::QuadBitboard;

/// The weights after the first layer are stored in these fractions.
const GRAIN: i32 = 2048;
/// The centipawns that multiply the odds of winning by e.
const SCALE: f32 = 190.0;

/// A number for each neuron, on cache lines of their own.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Layer(pub [i16; NEURONS]);

/// A set of vector instructions.
pub trait Simd: Copy {
    /// Runs `work`, compiled for these instructions.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Asks for an entry of the hash table to be brought into the cache, if there is a way to.
    fn prefetch(_: &AtomicU64) {}

    /// The dot product of `inputs` with each row of `weights`, wrapping round.
    #[inline(always)]
    fn weigh(self, Layer(inputs): &Layer, weights: &[Layer; HIDDEN]) -> [i32; HIDDEN] {
        let mut totals = [0_i32; HIDDEN];
        for (total, Layer(weights)) in totals.iter_mut().zip(weights) {
            for (&input, &weight) in inputs.iter().zip(weights) {
                *total = total.wrapping_add(i32::from(input) * i32::from(weight));
            }
        }
        totals
    }
}

impl Simd for Portable {
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// The weights of the desktop's evaluation.
pub struct LargeNetwork<'a> {
    /// By the bucket of the viewer's king, then by a feature's number in that view.
    rows: &'a [[Row; FEATURES]],
    hidden: [Layer; HIDDEN],
    heads: [Head; STAGES],
}

impl<'a> LargeNetwork<'a> {
    /// The neurons of one side.
    pub const NEURONS: usize = NEURONS;
    /// The neurons of the second layer.
    pub const HIDDEN: usize = HIDDEN;
    /// The regions of the board for one's own king, each with weights of its own.
    pub const KING_BUCKETS: usize = KING_BUCKETS;
    /// The weights after the first layer are stored in these fractions.
    pub const GRAIN: i32 = GRAIN;
    /// The centipawns that multiply the odds of winning by e.
    pub const SCALE: f32 = SCALE;
    /// The length of the stored form.
    pub const BYTES: usize =
        (KING_BUCKETS * FEATURES + 2 * HIDDEN) * NEURONS + STAGES * Head::BYTES;

    /// Reads signed little-endian numbers, in the order of the fields.
    pub fn new(bytes: &'a [u8; LargeNetwork::BYTES]) -> Self {
        let (rows, rest) = bytes.split_at(KING_BUCKETS * FEATURES * NEURONS);
        let (mut rest, mut hidden) = (Reader(rest), [Layer([0; _]); _]);
        hidden.iter_mut().for_each(|Layer(weights)| rest.wide(weights));
        let heads = core::array::from_fn(|_| Head::read(&mut rest));
        Self { rows: rows.as_chunks().0.as_chunks().0, hidden, heads }
    }

    /// The bucket of a king, from its feature's number in its own side's view.
    pub fn king_bucket(king: usize) -> usize {
        accumulator::king_bucket(king)
    }

    /// What `position` is worth to its mover, in centipawns.
    pub fn evaluate(&self, position: &Position, simd: impl Simd) -> i32 {
        LargeNnue { network: self, cache: &mut AccumulatorCache::EMPTY.clone(), simd }
            .evaluate(0, position)
    }
}

/// The network at work for one thread.
pub(crate) struct LargeNnue<'a, S> {
    pub(crate) network: &'a LargeNetwork<'a>,
    pub(crate) cache: &'a mut AccumulatorCache,
    pub(crate) simd: S,
}

/// It works from the last position that it scored, so it need not follow the search's steps.
impl<S: Simd> Evaluator for LargeNnue<'_, S> {
    fn set_root(&mut self, _: &Position) {}

    fn update(&mut self, _: usize, _: Option<Candidate>, _: &Position) {}

    fn evaluate(&mut self, _: usize, position: &Position) -> i32 {
        let Self { network, cache, simd } = self;
        simd.run(
            #[inline(always)]
            || {
                let (pieces, mut products) = (QuadBitboard::of(position), Layer([0; _]));
                for (side, products) in products.0.as_chunks_mut().0.iter_mut().enumerate() {
                    let viewer = if side == 0 { position.turn() } else { !position.turn() };
                    multiply_halves(cache.sums(network.rows, position, pieces, viewer), products);
                }
                let mut hidden = [0.0; HIDDEN];
                for (level, total) in hidden.iter_mut().zip(simd.weigh(&products, &network.hidden))
                {
                    *level = total as f32 / (ONE * ONE * GRAIN) as f32;
                }
                (SCALE * network.heads[stage(phase(position))].forward(hidden)) as i32
            },
        )
    }
}

/// Clips the neurons, and multiplies each of the first half by its partner in the second.
#[inline(always)]
fn multiply_halves(Layer(sums): &Layer, products: &mut [i16; NEURONS / 2]) {
    let level = |i: usize| sums[i].clamp(0, ONE as i16);
    for (i, product) in products.iter_mut().enumerate() {
        *product = level(i) * level(NEURONS / 2 + i);
    }
}

impl fmt::Debug for LargeNetwork<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LargeNetwork").finish_non_exhaustive()
    }
}
