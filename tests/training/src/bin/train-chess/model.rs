//! The evaluation in floating point, and fitting it to samples.

use std::array;

use parlour_core::chess::engine::Network;
use rand_core::RngCore;

use crate::layout::{self, fullness};
use crate::sample::{Sample, paired};
use crate::table::{Table, add};

const NEURONS: usize = Network::NEURONS;
const ADDERS: usize = Network::ADDERS;
const BATCH: usize = 4096;

/// The centipawns that multiply the odds of winning by e. A pawn then comes out near 100.
pub(crate) const SCALE: f32 = 170.0;

type Row = [f32; NEURONS];

pub(crate) fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

pub(crate) struct Model {
    inputs: Table<NEURONS>,
    outputs: Table<NEURONS>,
    linear: Table<2>,
}

/// The steps to one sample's score. Each array has the mover's first.
#[derive(Default)]
struct Working {
    terms: [Vec<u16>; 2],
    sums: [Row; 2],
    levels: [Row; 2],
    /// The score before it is scaled, in units of [`SCALE`].
    plain: f32,
    scale: f32,
    is_scale_free: bool,
}

impl Working {
    fn guess(&self) -> f32 {
        sigmoid(self.plain * self.scale)
    }
}

impl Model {
    /// A model that counts material as a beginner does, and whose neurons are random.
    pub(crate) fn new(rng: &mut impl RngCore) -> Self {
        Self {
            inputs: layout::inputs(rng),
            outputs: layout::outputs(rng),
            linear: layout::linear(),
        }
    }

    /// Learns from `draws` random picks of `samples`, at a rate that falls from `rate` to nothing.
    ///
    /// Later samples come from better games, so the first half is left behind bit by bit.
    pub(crate) fn fit(
        &mut self,
        samples: &[Sample],
        draws: usize,
        rate: f32,
        rng: &mut impl RngCore,
    ) {
        let steps = draws / BATCH;
        let (mut batch, mut working) = (Vec::new(), Working::default());
        for step in 0..steps {
            let pool = &samples[samples.len() / 2 * step / steps..];
            // Gathering first lets the cache misses overlap.
            batch.clear();
            batch.extend(
                (0..BATCH).map(|_| {
                    pool[((u64::from(rng.next_u32()) * pool.len() as u64) >> 32) as usize]
                }),
            );
            for sample in &batch {
                self.work_out(sample, &mut working);
                self.learn(sample, &working);
            }
            let rate = rate * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0);
            self.inputs.descend(rate, BATCH, samples.len());
            self.outputs.descend(rate, BATCH, samples.len());
            self.linear.descend(rate, BATCH, samples.len());
        }
    }

    /// The share of a point that the model expects for each sample's mover.
    pub(crate) fn guesses(&self, samples: &[Sample]) -> impl Iterator<Item = f32> {
        let mut working = Working::default();
        samples.iter().map(move |sample| {
            self.work_out(sample, &mut working);
            working.guess()
        })
    }

    /// The weights as [`Network::from_bytes`] reads them.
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

    fn work_out(&self, sample: &Sample, working: &mut Working) {
        sample.terms(&mut working.terms);
        let (mut weighed, mut linear) = ([0.0; NEURONS], [0.0; 2]);
        for side in 0..2 {
            working.sums[side] = gather(&self.inputs.rows, sample.men(side));
            working.levels[side] = working.sums[side].map(|sum| sum.clamp(0.0, 1.0).powi(2));
            let weights = &self.outputs.rows[2 * usize::from(sample.stage) + side];
            weighed = array::from_fn(|i| weighed[i] + working.levels[side][i] * weights[i]);
            let terms = working.terms[side].iter().map(|&term| term.into());
            add(&mut linear, &gather(&self.linear.rows, terms), [1.0, -1.0][side]);
        }
        let full = fullness(sample.stage.into());
        let bonus: f32 = weighed[..ADDERS].iter().sum();
        working.plain = bonus + full * linear[0] + (1.0 - full) * linear[1];
        let scale = 1.0 + weighed[ADDERS..].iter().sum::<f32>();
        let [least, most] = Network::SCALES.map(|scale| scale as f32 / Network::WHOLE as f32);
        working.scale = scale.clamp(least, most);
        working.is_scale_free = working.scale == scale;
    }

    /// Adds the gradient of one sample's squared error.
    fn learn(&mut self, sample: &Sample, working: &Working) {
        let guess = working.guess();
        let slope = (guess - sample.target) * guess * (1.0 - guess);
        let by_plain = slope * working.scale;
        let by_scale = slope * working.plain * f32::from(working.is_scale_free);
        let slopes: Row = array::from_fn(|i| if i < ADDERS { by_plain } else { by_scale });
        let full = fullness(sample.stage.into());
        for side in 0..2 {
            let output = 2 * usize::from(sample.stage) + side;
            let (sums, weights) = (&working.sums[side], &self.outputs.rows[output]);
            let by_sums = array::from_fn(|i| {
                let sum = if sums[i] < 1.0 { sums[i].max(0.0) } else { 0.0 };
                2.0 * slopes[i] * sum * weights[i]
            });
            scatter(&mut self.inputs.gradients, sample.men(side), by_sums);
            let by_weights = array::from_fn(|i| slopes[i] * working.levels[side][i]);
            add(&mut self.outputs.gradients[output], &by_weights, 1.0);
            let by_terms = [full, 1.0 - full].map(|share| share * by_plain * [1.0, -1.0][side]);
            let terms = working.terms[side].iter().map(|&term| term.into());
            scatter(&mut self.linear.gradients, terms, by_terms);
        }
    }
}

// Inlined, these loops lose their vector instructions.

#[inline(never)]
fn gather<const N: usize>(table: &[[f32; N]], rows: impl Iterator<Item = usize>) -> [f32; N] {
    let mut total = [0.0; N];
    rows.for_each(|row| add(&mut total, &table[row], 1.0));
    total
}

#[inline(never)]
fn scatter<const N: usize>(
    table: &mut [[f32; N]],
    rows: impl Iterator<Item = usize>,
    by: [f32; N],
) {
    rows.for_each(|row| add(&mut table[row], &by, 1.0));
}
