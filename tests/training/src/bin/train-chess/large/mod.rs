//! The desktop's network in floating point, and fitting it to samples.

mod head;
mod row;
mod tensor;

use ::tests::contest::Failure;
use parlour_core::chess::engine::Network;
use parlour_core::chess::engine::desktop::{LargeNetwork, Portable};
use parlour_core::chess::{Position, Role};
use rand_core::RngCore;

use crate::model::{Model, sigmoid};
use crate::random::spread;
use crate::sample::{FEATURES, Family, Sample};
use head::{Heads, gate};
use row::Row;
use tensor::Tensor;

const NEURONS: usize = LargeNetwork::NEURONS;
const HALF: usize = NEURONS / 2;
const HIDDEN: usize = LargeNetwork::HIDDEN;
const ONE: f32 = Network::ONE as f32;
/// The bound on the weights after the first layer, well within what the engine's sums hold.
const LIMIT: f32 = 4.0;
/// The plane of the viewer's own king.
const OWN_KING: usize = 2 * Role::King as usize;
/// What an error in the score itself counts, beside one in the share of a point. Without it, all
/// won positions would look alike.
const SCORE_WEIGHT: f32 = 0.002;

/// A layer in the engine's own integers.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rounded<T>([T; NEURONS]);

pub(crate) struct Large {
    inputs: Tensor<NEURONS>,
    /// The forward pass reads these, so that it learns to live with the rounding.
    rounded: Vec<Rounded<i8>>,
    hidden: Tensor<NEURONS>,
    heads: Heads,
    /// One for each sample of the family in hand.
    traces: Vec<Trace>,
}

/// What the backward pass needs of the forward one.
struct Trace {
    /// White's first layer and Black's, clipped.
    levels: [Row<NEURONS>; 2],
    products: Row<NEURONS>,
    /// The gradients of the second layer's sums.
    by_hidden: Row<HIDDEN>,
}

/// Which rows a side reads for a family's features.
#[derive(Clone, Copy)]
struct View {
    flip: u16,
    bucket: usize,
}

impl View {
    fn both(family: &Family) -> [Self; 2] {
        [0, family.flip].map(|flip| Self { flip, bucket: 0 }.after(&family.features))
    }

    /// The view once these `features` have been added.
    fn after(self, features: &[u16]) -> Self {
        let mut seen = features.iter().map(|feature| usize::from(feature ^ self.flip));
        let king = seen.find(|feature| feature / 64 == OWN_KING);
        Self { bucket: king.map_or(self.bucket, LargeNetwork::king_bucket), ..self }
    }

    fn row(self, feature: u16) -> usize {
        FEATURES * self.bucket + usize::from(feature ^ self.flip)
    }
}

impl Model for Large {
    const BATCH: usize = 5000;
    const RATE: f32 = 0.002;

    fn new(rng: &mut impl RngCore) -> Self {
        // One's own king is always there, so its rows are the neurons' bias.
        let bias = |feature: usize| if feature / 64 == OWN_KING { 0.25 } else { 0.0 };
        let inputs = (0..FEATURES).map(|it| Row(spread(0.04, rng).map(|weight| weight + bias(it))));
        let limit = f32::from(i8::MAX) / ONE;
        let inputs = Tensor::new(LargeNetwork::KING_BUCKETS, &Vec::from_iter(inputs), limit);
        Self {
            rounded: inputs.weights.iter().map(round).collect(),
            inputs,
            hidden: Tensor::new(1, &[(); HIDDEN].map(|()| Row(spread(0.07, rng))), LIMIT),
            heads: Heads::new(rng),
            traces: Vec::new(),
        }
    }

    fn learn(&mut self, batch: &[Family], rate: f32, _: f32) {
        // Families that read the same rows follow each other, for the sake of the cache.
        let mut batch: Vec<_> = batch.iter().map(|it| (View::both(it), it)).collect();
        batch.sort_by_key(|([white, black], it)| {
            (white.bucket, black.bucket, it.flip, it.features.len())
        });
        for (views, family) in batch {
            // The few samples whose king has left its bucket are passed over.
            let is_near = |sample: &&Sample| {
                views.iter().all(|view| view.after(sample.added()).bucket == view.bucket)
            };
            let samples = family.samples.iter().filter(is_near);
            self.forward(family, views, samples.clone());
            self.backward(family, views, samples);
        }
        self.inputs.descend(rate, |row, weights| self.rounded[row] = round(weights));
        self.hidden.descend(rate / 2.0, |_, _| {});
        self.heads.descend(rate);
    }

    fn to_bytes(&self) -> Vec<u8> {
        let later = self.hidden.weights.iter().flat_map(|row| row.0).chain(self.heads.weights());
        let wide = |it: f32| ((it * LargeNetwork::GRAIN as f32).round() as i16).to_le_bytes();
        let first = self.rounded.iter().flat_map(|row| row.0.map(i8::cast_unsigned));
        first.chain(later.flat_map(wide)).collect()
    }

    fn scores(bytes: &[u8], positions: &[Position]) -> Result<Vec<i32>, Failure> {
        let network = LargeNetwork::new(bytes.try_into()?);
        Ok(positions.iter().map(|it| network.evaluate(it, Portable)).collect())
    }
}

impl Large {
    /// Fills the `traces`, and gives the heads their gradients.
    #[inline(never)]
    fn forward<'a>(
        &mut self,
        family: &Family,
        views: [View; 2],
        samples: impl Iterator<Item = &'a Sample>,
    ) {
        let parent = views.map(|view| self.gather(&Rounded([0; _]), view, &family.features, &[]));
        self.traces.clear();
        for sample in samples {
            let (levels, products, by_hidden) = ([Row::ZERO; 2], Row::ZERO, Row::ZERO);
            let mut trace = Trace { levels, products, by_hidden };
            for (side, Row(levels)) in trace.levels.iter_mut().enumerate() {
                let sums =
                    self.gather(&parent[side], views[side], sample.added(), sample.removed());
                (0..NEURONS).for_each(|i| levels[i] = f32::from(sums.0[i].clamp(0, 128)) / ONE);
                let products = &mut trace.products.0[HALF * (side ^ sample.turn as usize)..];
                (0..HALF).for_each(|i| products[i] = levels[i] * levels[HALF + i]);
            }
            let sums = Row(trace.products.dots(&self.hidden.weights));
            trace.by_hidden = self.heads.visit(sample.stage.into(), sums, |it| slope(it, sample));
            self.traces.push(trace);
        }
    }

    /// Hands the gradients in the `traces` back through the second layer and the first.
    #[inline(never)]
    fn backward<'a>(
        &mut self,
        family: &Family,
        views: [View; 2],
        samples: impl Iterator<Item = &'a Sample> + Clone,
    ) {
        for (neuron, gradients) in self.hidden.gradients.iter_mut().enumerate() {
            gradients.add_all(self.traces.iter().map(|it| (&it.products, it.by_hidden.0[neuron])));
        }
        for (trace, sample) in self.traces.iter_mut().zip(samples.clone()) {
            let mut by_products = Row::ZERO;
            by_products.add_all(self.hidden.weights.iter().zip(trace.by_hidden.0));
            for (side, Row(levels)) in trace.levels.iter_mut().enumerate() {
                let by = &by_products.0[HALF * (side ^ sample.turn as usize)..][..HALF];
                for i in 0..HALF {
                    let (first, second) = (levels[i], levels[HALF + i]);
                    levels[i] = gate(first, by[i] * second);
                    levels[HALF + i] = gate(second, by[i] * first);
                }
            }
        }
        for (side, view) in views.into_iter().enumerate() {
            let (gradients, mut total) = (&mut self.inputs.gradients[..], Row::ZERO);
            total.add_all(self.traces.iter().map(|it| (&it.levels[side], 1.0)));
            scatter(gradients, view, &total, &family.features, &[]);
            for (trace, sample) in self.traces.iter().zip(samples.clone()) {
                scatter(gradients, view, &trace.levels[side], sample.added(), sample.removed());
            }
        }
    }

    #[inline(always)]
    fn gather(
        &self,
        from: &Rounded<i16>,
        view: View,
        added: &[u16],
        removed: &[u16],
    ) -> Rounded<i16> {
        let Rounded(mut sums) = *from;
        for Rounded(row) in added.iter().map(|&it| &self.rounded[view.row(it)]) {
            (0..NEURONS).for_each(|i| sums[i] += i16::from(row[i]));
        }
        for Rounded(row) in removed.iter().map(|&it| &self.rounded[view.row(it)]) {
            (0..NEURONS).for_each(|i| sums[i] -= i16::from(row[i]));
        }
        Rounded(sums)
    }
}

/// The gradient of the error, for a sample whose odds are guessed to be e to the `score`.
fn slope(score: f32, sample: &Sample) -> f32 {
    let (guess, wanted) = (sigmoid(score), (sample.target / (1.0 - sample.target)).ln());
    (guess - sample.target) * guess * (1.0 - guess)
        + SCORE_WEIGHT * (score - wanted).clamp(-1.0, 1.0)
}

#[inline(always)]
fn round(Row(weights): &Row<NEURONS>) -> Rounded<i8> {
    // Adding 1.5 * 2^23 leaves the nearest integer in the low bits, which a vector does at once.
    Rounded(std::array::from_fn(|i| (weights[i] * ONE + 12_582_912.0).to_bits() as i8))
}

#[inline(never)]
fn scatter(
    gradients: &mut [Row<NEURONS>],
    view: View,
    by: &Row<NEURONS>,
    added: &[u16],
    removed: &[u16],
) {
    added.iter().for_each(|&it| gradients[view.row(it)].add(by, 1.0));
    removed.iter().for_each(|&it| gradients[view.row(it)].add(by, -1.0));
}
