//! A Pico's network or a Pico 2's in floating point, and fitting it to samples.

mod layout;
mod table;
mod terms;

use ::tests::contest::Failure;
use parlour_core::chess::Position;
use parlour_core::chess::engine::Network;
use rand_core::RngCore;

use crate::model::{Model, SCALE, sigmoid};
use crate::sample::{Family, Sample};
use layout::fullness;
use table::{Table, add};
use terms::{TEMPO, Terms, paired};

/// A network with `N` neurons a side, which is four times `WORDS`.
pub(crate) struct Small<const WORDS: usize, const N: usize> {
    inputs: Table<N>,
    outputs: Table<N>,
    linear: Table<2>,
    /// The parent's, and one sample's.
    terms: [Terms; 2],
}

/// A position's sums, or their gradients. White's layer is first, and the linear part is White's.
#[derive(Clone)]
#[repr(align(64))]
struct Sums<const N: usize> {
    layers: [[f32; N]; 2],
    linear: [f32; 2],
}

impl<const N: usize> Sums<N> {
    const ZERO: Self = Self { layers: [[0.0; N]; 2], linear: [0.0; 2] };
}

impl<const WORDS: usize, const N: usize> Model for Small<WORDS, N> {
    const BATCH: usize = 1000;
    const RATE: f32 = 0.002;

    /// A model that counts material as a beginner does, and whose neurons are random.
    fn new(rng: &mut impl RngCore) -> Self {
        Self {
            inputs: layout::inputs(rng),
            outputs: layout::outputs(rng),
            linear: layout::linear(),
            terms: Default::default(),
        }
    }

    fn learn(&mut self, batch: &[Family], rate: f32, share: f32) {
        batch.iter().for_each(|family| self.visit(family));
        self.inputs.descend(rate, share);
        self.outputs.descend(rate, share);
        self.linear.descend(rate, share);
    }

    fn to_bytes(&self) -> Vec<u8> {
        let narrow = |weight: f32| (weight.round() as i8).to_le_bytes();
        let wide = |weight: f32| (weight.round() as i16).to_le_bytes();
        let (alone, paired) = self.linear.rows.split_at(paired(0, 0, 0));
        let grain = SCALE * Network::GRAIN as f32;
        let mut bytes = Vec::new();
        let inputs = self.inputs.rows.as_flattened();
        bytes.extend(inputs.iter().flat_map(|weight| narrow(weight * Network::ONE as f32)));
        for row in &self.outputs.rows {
            bytes.extend(row[..Self::ADDERS].iter().flat_map(|weight| wide(weight * SCALE)));
            bytes.extend(
                row[Self::ADDERS..].iter().flat_map(|weight| wide(weight * Network::WHOLE as f32)),
            );
        }
        bytes.extend(alone.as_flattened().iter().flat_map(|weight| wide(weight * grain)));
        bytes.extend(paired.as_flattened().iter().flat_map(|weight| narrow(weight * grain)));
        bytes
    }

    fn scores(bytes: &[u8], positions: &[Position]) -> Result<Vec<i32>, Failure> {
        let network = Network::<WORDS>::from_bytes(bytes);
        Ok(positions.iter().map(|it| network.evaluate(it)).collect())
    }
}

impl<const WORDS: usize, const N: usize> Small<WORDS, N> {
    /// The first so many neurons add to the score.
    const ADDERS: usize = N - Network::SCALERS;

    /// Adds the gradients of the errors in the `family`'s samples.
    fn visit(&mut self, family: &Family) {
        let (mut parent, mut total) = (Sums::ZERO, Sums::ZERO);
        self.terms[0].list(&[], &[], &family.features);
        self.gather(&mut parent, family.flip, [&family.features, &[]], 0);
        for sample in &family.samples {
            let (mut sums, changes) = (parent.clone(), [sample.added(), sample.removed()]);
            self.terms[1].list(&family.features, sample.removed(), sample.added());
            self.gather(&mut sums, family.flip, changes, 1);
            self.output(&mut sums, sample);
            self.scatter(&sums, family.flip, changes, 1);
            add(&mut total.linear, &sums.linear, 1.0);
            (0..2).for_each(|side| add(&mut total.layers[side], &sums.layers[side], 1.0));
        }
        self.scatter(&total, family.flip, [&family.features, &[]], 0);
    }

    /// Adds the rows of the first `features` and subtracts those of the second, with the `terms`.
    #[inline(never)]
    fn gather(&self, sums: &mut Sums<N>, flip: u16, features: [&[u16]; 2], terms: usize) {
        for ((features, terms), sign) in
            features.iter().zip(&self.terms[terms].rows).zip([1.0, -1.0])
        {
            for (layer, flip) in sums.layers.iter_mut().zip([0, flip]) {
                features
                    .iter()
                    .for_each(|&row| add(layer, &self.inputs.rows[usize::from(row ^ flip)], sign));
            }
            let mut linear = [0.0; 2];
            terms
                .iter()
                .for_each(|&row| add(&mut linear, &self.linear.rows[usize::from(row)], 1.0));
            add(&mut sums.linear, &linear, sign);
        }
    }

    /// Hands the gradients `by` back to the rows that [`gather`](Self::gather) read.
    #[inline(never)]
    fn scatter(&mut self, by: &Sums<N>, flip: u16, features: [&[u16]; 2], terms: usize) {
        for ((features, terms), sign) in
            features.iter().zip(&self.terms[terms].rows).zip([1.0, -1.0])
        {
            for (layer, flip) in by.layers.iter().zip([0, flip]) {
                for &row in *features {
                    add(&mut self.inputs.gradients[usize::from(row ^ flip)], layer, sign);
                }
            }
            let (gradients, by) = (&mut self.linear.gradients[..], by.linear);
            terms.iter().for_each(|&row| add(&mut gradients[usize::from(row)], &by, sign));
        }
    }

    /// Turns the `sums` into the gradients of the squared error in the guess for `sample`.
    #[inline(never)]
    fn output(&mut self, sums: &mut Sums<N>, sample: &Sample) {
        let (mover, full) = (sample.turn as usize, fullness(sample.stage.into()));
        let (sign, taper) = ([1.0, -1.0][mover], [full, 1.0 - full]);
        let row = |color: usize| 2 * usize::from(sample.stage) + (color ^ mover);

        let mut weighed = [0.0; N];
        for (color, layer) in sums.layers.iter().enumerate() {
            let weights = &self.outputs.rows[row(color)];
            (0..N).for_each(|i| weighed[i] += layer[i].clamp(0.0, 1.0).powi(2) * weights[i]);
        }
        let linear = |i: usize| taper[i] * (sign * sums.linear[i] + self.linear.rows[TEMPO][i]);
        let plain = total(&weighed[..Self::ADDERS]) + linear(0) + linear(1);
        let free_scale = 1.0 + total(&weighed[Self::ADDERS..]);
        let [least, most] = Network::SCALES.map(|scale| scale as f32 / Network::WHOLE as f32);
        let scale = free_scale.clamp(least, most);
        let guess = sigmoid(plain * scale);

        let slope = (guess - sample.target) * guess * (1.0 - guess);
        let mut slopes = [slope * scale; N];
        slopes[Self::ADDERS..].fill(slope * plain * f32::from(scale == free_scale));
        for (color, layer) in sums.layers.iter_mut().enumerate() {
            let (weights, gradients) =
                (&self.outputs.rows[row(color)], &mut self.outputs.gradients[row(color)]);
            back_propagate(layer, &slopes, weights, gradients);
        }
        add(&mut self.linear.gradients[TEMPO], &taper, slope * scale);
        sums.linear = taper.map(|share| share * sign * slope * scale);
    }
}

/// Adds to the `gradients` of the `weights`, and turns the `layer` into its own gradients.
#[inline(never)]
fn back_propagate<const N: usize>(
    layer: &mut [f32; N],
    slopes: &[f32; N],
    weights: &[f32; N],
    gradients: &mut [f32; N],
) {
    for i in 0..N {
        let level = layer[i].clamp(0.0, 1.0);
        gradients[i] += slopes[i] * level * level;
        layer[i] = if level < 1.0 { 2.0 * slopes[i] * level * weights[i] } else { 0.0 };
    }
}

/// Sums eight lanes apart, since the compiler may not reorder a float sum to use vectors.
#[inline(always)]
fn total(numbers: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    numbers.as_chunks().0.iter().for_each(|chunk| add(&mut lanes, chunk, 1.0));
    lanes.iter().sum()
}
