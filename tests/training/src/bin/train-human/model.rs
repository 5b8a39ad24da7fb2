//! The policy in floating point, fitted by Adam to the likelihood of the moves played.

use std::iter::zip;

use ::tests::people::Pace;
use parlour_core::chess::human::tuning::{FEATURES, HIDDEN, WEIGHT_ONE};
use rand_core::RngCore;
use training::Adam;

use crate::sample::Sample;

type Row = [f32; HIDDEN];

/// After the features' rows comes the output's. Then comes one for each pace, which takes up what
/// haste does to people's moves; only the slow one, added to the first group, is kept.
const OUTPUT: usize = FEATURES;
const ROWS: usize = OUTPUT + 4;
/// The features of the first group, of which one is always on.
const FIRST_GROUP: usize = 8;

const LARGEST: f32 = 127.0 / WEIGHT_ONE as f32;
const DECAY: f32 = 0.02;
const ADAM: Adam = Adam { square_rate: 0.001, epsilon: 1e-3, offset: 1e-9 };

pub(crate) struct Model {
    weights: Vec<Row>,
    /// Running means of the gradient and of its square.
    moments: Vec<[Row; 2]>,
    steps: i32,
}

impl Model {
    pub(crate) fn new(rng: &mut impl RngCore) -> Self {
        let mut row = |size: f32| -> Row {
            std::array::from_fn(|_| size * (rng.next_u32() as f32 / u32::MAX as f32 - 0.5))
        };
        let weights = (0..ROWS).map(|index| row(if index == OUTPUT { 1.0 } else { 0.2 })).collect();
        Self { weights, moments: vec![[[0.0; HIDDEN]; 2]; ROWS], steps: 0 }
    }

    pub(crate) fn learn(&mut self, batch: &[Sample], rate: f32) {
        let mut gradient = vec![[0.0; HIDDEN]; ROWS];
        let output = self.weights[OUTPUT];
        for sample in batch {
            let mut shared = [0.0; HIDDEN];
            for (index, (hidden, chance)) in self.judge(sample).into_iter().enumerate() {
                let error = chance - f32::from(index == 0);
                add(&mut gradient[OUTPUT], &hidden.map(|value| value * error));
                let pull: Row =
                    std::array::from_fn(|i| if hidden[i] > 0.0 { error * output[i] } else { 0.0 });
                add(&mut shared, &pull);
                sample.moves[index].iter().for_each(|&row| add(&mut gradient[row as usize], &pull));
            }
            shared_rows(sample).for_each(|row| add(&mut gradient[row], &shared));
        }
        self.step(&gradient, rate);
    }

    fn step(&mut self, gradient: &[Row], rate: f32) {
        self.steps += 1;
        let bias_correction = (1.0 - 0.999f32.powi(self.steps)).sqrt();
        for ((row, [mean, square]), pull) in
            zip(zip(&mut self.weights, &mut self.moments), gradient)
        {
            for i in 0..HIDDEN {
                let step = ADAM.step(&mut mean[i], &mut square[i], pull[i], bias_correction)
                    + DECAY * row[i];
                row[i] = (row[i] - rate * step).clamp(-LARGEST, LARGEST);
            }
        }
    }

    /// For each move, the hidden layer and the chance that it is played.
    fn judge(&self, sample: &Sample) -> Vec<(Row, f32)> {
        let mut shared = [0.0; HIDDEN];
        shared_rows(sample).for_each(|row| add(&mut shared, &self.weights[row]));
        let judge = |features: &[u16; _]| {
            let mut hidden = shared;
            features.iter().for_each(|&row| add(&mut hidden, &self.weights[row as usize]));
            let hidden = hidden.map(|sum| sum.max(0.0));
            let logit: f32 = zip(hidden, self.weights[OUTPUT]).map(|(a, b)| a * b).sum();
            (hidden, logit.clamp(-60.0, 60.0).exp())
        };
        let mut moves: Vec<_> = sample.moves.iter().map(judge).collect();
        let total: f32 = moves.iter().map(|(_, odds)| odds).sum();
        moves.iter_mut().for_each(|(_, odds)| *odds /= total);
        moves
    }

    /// The mean of -ln(chance of the move played), and how often that is the likeliest, in percent.
    pub(crate) fn measure(&self, samples: &[Sample]) -> (f64, f64) {
        let (mut surprise, mut matched) = (0.0, 0.0);
        for moves in samples.iter().map(|sample| self.judge(sample)) {
            surprise -= f64::from(moves[0].1).ln();
            matched += f64::from(moves[1..].iter().all(|other| other.1 < moves[0].1));
        }
        (surprise / samples.len() as f64, 100.0 * matched / samples.len() as f64)
    }

    /// The bytes of `policy.bin`.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut rows = self.weights[..=OUTPUT].to_vec();
        rows[..FIRST_GROUP]
            .iter_mut()
            .for_each(|row| add(row, &self.weights[pace_row(Pace::Slow)]));
        let byte = |weight: &f32| ((weight * WEIGHT_ONE as f32).round() as i8).cast_unsigned();
        rows.as_flattened().iter().map(byte).collect()
    }
}

fn pace_row(pace: Pace) -> usize {
    OUTPUT + 1 + pace as usize
}

fn shared_rows(sample: &Sample) -> impl Iterator<Item = usize> {
    sample.position.into_iter().map(usize::from).chain([pace_row(sample.pace)])
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    zip(sums, row).for_each(|(sum, value)| *sum += value);
}
