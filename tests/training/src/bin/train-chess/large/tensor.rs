//! Rows of weights with their gradients, and the Adam optimiser's state for them.

use training::Adam;

use super::row::Row;

const ADAM: Adam = Adam { square_rate: 0.005, epsilon: 1e-4, offset: 1e-12 };

/// Decoupled weight decay, as a share of the learning rate.
const DECAY: f32 = 0.01;

/// The running means of a gradient and of its square.
#[derive(Clone)]
struct Moments<const N: usize>(Row<N>, Row<N>);

impl<const N: usize> Moments<N> {
    /// The direction to descend in.
    #[inline(always)]
    fn follow(&mut self, gradient: &Row<N>) -> Row<N> {
        let (Self(Row(mean), Row(square)), mut step) = (self, Row::ZERO);
        for i in 0..N {
            step.0[i] = ADAM.step(&mut mean[i], &mut square[i], gradient.0[i], 1.0);
        }
        step
    }
}

/// The same rows for each of several buckets.
///
/// A row takes one step by its own gradient and another by that of its like in all the buckets
/// together, which is how a rare bucket learns from the common ones.
pub(super) struct Tensor<const N: usize> {
    /// By bucket, then by row.
    pub(super) weights: Vec<Row<N>>,
    pub(super) gradients: Vec<Row<N>>,
    own: Vec<Moments<N>>,
    shared: Vec<Moments<N>>,
    limit: f32,
}

impl<const N: usize> Tensor<N> {
    /// Every bucket begins with these `rows`. No weight goes further than `limit` from zero.
    pub(super) fn new(buckets: usize, rows: &[Row<N>], limit: f32) -> Self {
        let (weights, moments) = (rows.repeat(buckets), Moments(Row::ZERO, Row::ZERO));
        Self {
            gradients: vec![Row::ZERO; weights.len()],
            own: vec![moments.clone(); weights.len()],
            shared: vec![moments; rows.len()],
            weights,
            limit,
        }
    }

    pub(super) fn bucket(&self, bucket: usize) -> &[Row<N>] {
        &self.weights[bucket * self.shared.len()..][..self.shared.len()]
    }

    /// Takes a step, clears the gradients, and shows `each` every new row with its index.
    pub(super) fn descend(&mut self, rate: f32, mut each: impl FnMut(usize, &Row<N>)) {
        let rows = self.shared.len();
        for (first, shared) in self.shared.iter_mut().enumerate() {
            let (likes, mut total) = ((first..self.weights.len()).step_by(rows), Row::ZERO);
            likes.clone().for_each(|row| total.add(&self.gradients[row], 1.0));
            let together = shared.follow(&total);
            for row in likes {
                let (alone, weights) =
                    (self.own[row].follow(&self.gradients[row]), &mut self.weights[row]);
                for (i, weight) in weights.0.iter_mut().enumerate() {
                    let step = 0.5 * (together.0[i] + alone.0[i]) + DECAY * *weight;
                    *weight = (*weight - rate * step).max(-self.limit).min(self.limit);
                }
                self.gradients[row] = Row::ZERO;
                each(row, weights);
            }
        }
    }
}
