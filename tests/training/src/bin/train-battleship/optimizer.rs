//! Gradient steps that allow for how the weights' effects overlap.
//!
//! Most of what the weights do is alike, and the differences between good cells lie in the little
//! that is not. So the gradient is scaled as in a Kalman filter, by the covariance of the
//! weights. The covariance shrinks along each gradient that is seen, and slowly grows back everywhere.

use std::iter::zip;

/// The variance of each weight at the start, and what it grows by at each step.
const FIRST_VARIANCE: f32 = 0.02;
const PROCESS_NOISE: f32 = 1e-5;

pub(crate) struct Optimizer {
    covariance: Vec<Vec<f32>>,
}

impl Optimizer {
    pub(crate) fn new(weights: usize) -> Self {
        let mut covariance = vec![vec![0.0; weights]; weights];
        (0..weights).for_each(|weight| covariance[weight][weight] = FIRST_VARIANCE);
        Self { covariance }
    }

    /// How far each weight should move for this `gradient`.
    pub(crate) fn steps(&mut self, gradient: &[f32]) -> Vec<f32> {
        let mut steps = vec![0.0; gradient.len()];
        zip(gradient, &self.covariance)
            .for_each(|(&gradient, row)| add_scaled(&mut steps, gradient, row));
        let surprise: f32 = zip(&steps, gradient).map(|(step, gradient)| step * gradient).sum();
        let caution = 1.0 / (1.0 + surprise);

        // Sharing the factor between row and column keeps the matrix exactly symmetric.
        let learnt: Vec<f32> = steps.iter().map(|step| step * caution.sqrt()).collect();
        for (weight, row) in self.covariance.iter_mut().enumerate() {
            add_scaled(row, -learnt[weight], &learnt);
            row[weight] += PROCESS_NOISE;
        }
        steps.iter().map(|step| step * caution).collect()
    }
}

fn add_scaled(sums: &mut [f32], factor: f32, values: &[f32]) {
    zip(sums, values).for_each(|(sum, value)| *sum += factor * value);
}
