//! Gradient steps that allow for how the weights' effects overlap.
//!
//! Most of what the weights do is alike, and the differences between good cells lie in the little
//! that is not. So the pull is scaled as in a Kalman filter, by a matrix of the doubt about the
//! weights. The doubt shrinks along each pull that is seen, and slowly grows back everywhere.

use std::iter::zip;

/// The variance of each weight at the start, and what it grows by at each step.
const FIRST_DOUBT: f32 = 0.02;
const DRIFT: f32 = 1e-5;

pub(crate) struct Stepper {
    doubt: Vec<Vec<f32>>,
}

impl Stepper {
    pub(crate) fn new(weights: usize) -> Self {
        let mut doubt = vec![vec![0.0; weights]; weights];
        (0..weights).for_each(|weight| doubt[weight][weight] = FIRST_DOUBT);
        Self { doubt }
    }

    /// How far each weight should move for this `pull`.
    pub(crate) fn steps(&mut self, pull: &[f32]) -> Vec<f32> {
        let mut steps = vec![0.0; pull.len()];
        zip(pull, &self.doubt).for_each(|(&pull, row)| add_scaled(&mut steps, pull, row));
        let surprise: f32 = zip(&steps, pull).map(|(step, pull)| step * pull).sum();
        let caution = 1.0 / (1.0 + surprise);

        // Sharing the factor between row and column keeps the matrix exactly symmetric.
        let learnt: Vec<f32> = steps.iter().map(|step| step * caution.sqrt()).collect();
        for (weight, row) in self.doubt.iter_mut().enumerate() {
            add_scaled(row, -learnt[weight], &learnt);
            row[weight] += DRIFT;
        }
        steps.iter().map(|step| step * caution).collect()
    }
}

fn add_scaled(sums: &mut [f32], factor: f32, values: &[f32]) {
    zip(sums, values).for_each(|(sum, value)| *sum += factor * value);
}
