//! The evaluation in floating point, and fitting it to samples.

use parlour_core::chess::engine::Network;
use rand_core::RngCore;

use crate::layout::{self, fullness};
use crate::playout::below;
use crate::sample::{Family, Sample};
use crate::table::{Table, add};
use crate::terms::{TEMPO, Terms, paired};

/// The families in a step of the descent.
const BATCH: usize = 1000;
const WARM_UP_STEPS: f32 = 100.0;

/// The centipawns that multiply the odds of winning by e.
pub(crate) const SCALE: f32 = 190.0;

pub(crate) fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// A network of `N` neurons a side, of which the first `ADDERS` add to the score.
pub(crate) struct Model<const N: usize, const ADDERS: usize> {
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

impl<const N: usize, const ADDERS: usize> Model<N, ADDERS> {
    /// A model that counts material as a beginner does, and whose neurons are random.
    pub(crate) fn new(rng: &mut impl RngCore) -> Self {
        Self {
            inputs: layout::inputs(rng),
            outputs: layout::outputs(ADDERS, rng),
            linear: layout::linear(),
            terms: Default::default(),
        }
    }

    /// Learns in `passes` over the `families`, at a rate that falls from `rate` to nothing.
    pub(crate) fn fit(
        &mut self,
        families: &mut [Family],
        passes: usize,
        rate: f32,
        rng: &mut impl RngCore,
    ) {
        let (steps, mut step) = ((passes * families.len().div_ceil(BATCH)) as f32, 0.0);
        let share = BATCH as f32 / families.len() as f32;
        for pass in 1..=passes {
            (1..families.len()).for_each(|last| families.swap(last, below(rng, last + 1)));
            for batch in families.chunks(BATCH) {
                batch.iter().for_each(|family| self.visit(family, true, |_| {}));
                step += 1.0;
                let rate = rate * (step / WARM_UP_STEPS).min(1.0) * (1.0 - step / steps);
                self.inputs.descend(rate, share);
                self.outputs.descend(rate, share);
                self.linear.descend(rate, share);
            }
            eprintln!("{N} neurons: pass {pass} of {passes}");
        }
    }

    /// The share of a point that the model expects for each sample's mover.
    pub(crate) fn guesses(&mut self, families: &[Family]) -> Vec<f32> {
        let mut guesses = Vec::new();
        families.iter().for_each(|family| self.visit(family, false, |guess| guesses.push(guess)));
        guesses
    }

    /// The weights in the engine's stored form.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let narrow = |weight: f32| (weight.round() as i8).to_le_bytes();
        let wide = |weight: f32| (weight.round() as i16).to_le_bytes();
        let (alone, paired) = self.linear.rows.split_at(paired(0, 0, 0));
        let grain = SCALE * Network::GRAIN as f32;
        let mut bytes = Vec::new();
        let inputs = self.inputs.rows.as_flattened();
        bytes.extend(inputs.iter().flat_map(|weight| narrow(weight * Network::ONE as f32)));
        for row in &self.outputs.rows {
            bytes.extend(row[..ADDERS].iter().flat_map(|weight| wide(weight * SCALE)));
            bytes.extend(
                row[ADDERS..].iter().flat_map(|weight| wide(weight * Network::WHOLE as f32)),
            );
        }
        bytes.extend(alone.as_flattened().iter().flat_map(|weight| wide(weight * grain)));
        bytes.extend(paired.as_flattened().iter().flat_map(|weight| narrow(weight * grain)));
        bytes
    }

    /// Shows `each` the guess for every sample, and adds the gradients of their errors if it `learns`.
    fn visit(&mut self, family: &Family, learns: bool, mut each: impl FnMut(f32)) {
        let (mut parent, mut total) = (Sums::ZERO, Sums::ZERO);
        self.terms[0].list(&[], &[], &family.features);
        self.gather(&mut parent, family.flip, [&family.features, &[]], 0);
        for sample in &family.samples {
            let (mut sums, changes) = (parent.clone(), [sample.added(), sample.removed()]);
            self.terms[1].list(&family.features, sample.removed(), sample.added());
            self.gather(&mut sums, family.flip, changes, 1);
            each(self.output(&mut sums, sample, learns));
            if learns {
                self.scatter(&sums, family.flip, changes, 1);
                add(&mut total.linear, &sums.linear, 1.0);
                (0..2).for_each(|side| add(&mut total.layers[side], &sums.layers[side], 1.0));
            }
        }
        if learns {
            self.scatter(&total, family.flip, [&family.features, &[]], 0);
        }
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

    /// The guess for `sample`. If it `learns`, the `sums` become the gradients of the squared error.
    #[inline(never)]
    fn output(&mut self, sums: &mut Sums<N>, sample: &Sample, learns: bool) -> f32 {
        let (mover, full) = (sample.turn as usize, fullness(sample.stage.into()));
        let (sign, taper) = ([1.0, -1.0][mover], [full, 1.0 - full]);
        let row = |color: usize| 2 * usize::from(sample.stage) + (color ^ mover);

        let mut weighed = [0.0; N];
        for (color, layer) in sums.layers.iter().enumerate() {
            let weights = &self.outputs.rows[row(color)];
            (0..N).for_each(|i| weighed[i] += layer[i].clamp(0.0, 1.0).powi(2) * weights[i]);
        }
        let linear = |i: usize| taper[i] * (sign * sums.linear[i] + self.linear.rows[TEMPO][i]);
        let plain = total(&weighed[..ADDERS]) + linear(0) + linear(1);
        let free_scale = 1.0 + total(&weighed[ADDERS..]);
        let [least, most] = Network::SCALES.map(|scale| scale as f32 / Network::WHOLE as f32);
        let scale = free_scale.clamp(least, most);
        let guess = sigmoid(plain * scale);
        if !learns {
            return guess;
        }

        let slope = (guess - sample.target) * guess * (1.0 - guess);
        let mut slopes = [slope * scale; N];
        slopes[ADDERS..].fill(slope * plain * f32::from(scale == free_scale));
        for (color, layer) in sums.layers.iter_mut().enumerate() {
            let (weights, gradients) =
                (&self.outputs.rows[row(color)], &mut self.outputs.gradients[row(color)]);
            back_propagate(layer, &slopes, weights, gradients);
        }
        add(&mut self.linear.gradients[TEMPO], &taper, slope * scale);
        sums.linear = taper.map(|share| share * sign * slope * scale);
        guess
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
