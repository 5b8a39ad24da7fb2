//! The last layers of the large network, of which each stage has its own.

use std::array;

use parlour_core::chess::engine::Network;
use rand_core::RngCore;

use super::row::Row;
use super::tensor::Tensor;
use super::{HIDDEN, LIMIT};
use crate::random::spread;

const WIDE: usize = 2 * HIDDEN;

pub(super) struct Heads {
    hidden_bias: Tensor<HIDDEN>,
    skip: Tensor<HIDDEN>,
    third: Tensor<WIDE>,
    third_bias: Tensor<WIDE>,
    output: Tensor<WIDE>,
}

impl Heads {
    pub(super) fn new(rng: &mut impl RngCore) -> Self {
        fn staged<const N: usize>(rows: &[[f32; N]]) -> Tensor<N> {
            Tensor::new(Network::STAGES, &Vec::from_iter(rows.iter().copied().map(Row)), LIMIT)
        }
        Self {
            hidden_bias: staged(&[[0.2; _]]),
            skip: staged(&[spread(0.3, rng)]),
            third: staged(&[(); WIDE].map(|()| spread(0.25, rng))),
            third_bias: staged(&[[0.3; _]]),
            output: staged(&[spread(0.3, rng)]),
        }
    }

    /// Works out the logarithm of the odds from the second layer's `sums`, and asks `slope` for the
    /// gradient there. Returns the gradients of the `sums`.
    #[inline(never)]
    pub(super) fn visit(
        &mut self,
        stage: usize,
        mut sums: Row<HIDDEN>,
        slope: impl FnOnce(f32) -> f32,
    ) -> Row<HIDDEN> {
        sums.add(&self.hidden_bias.weights[stage], 1.0);
        let levels = [sums.0, sums.0.map(|sum| sum * sum)].map(clip);
        let (weights, mut third) = (self.third.bucket(stage), self.third_bias.weights[stage]);
        for (row, &level) in weights.iter().zip(levels.as_flattened()) {
            third.add(row, level);
        }
        let (outputs, skips) = (self.output.bucket(stage), self.skip.bucket(stage));
        let clipped = Row(clip(third.0));
        let slope = slope(clipped.dots::<1>(outputs)[0] + sums.dots::<1>(skips)[0]);

        let by_third = Row(array::from_fn(|i| gate(third.0[i], slope * outputs[0].0[i])));
        let by_level: [f32; WIDE] = by_third.dots(weights);
        let by_sums = Row(array::from_fn(|i| {
            let sum = sums.0[i];
            slope * skips[0].0[i]
                + gate(sum, by_level[i])
                + gate(sum * sum, 2.0 * sum * by_level[HIDDEN + i])
        }));
        let gradients = self.third.gradients[WIDE * stage..].iter_mut();
        for (row, &level) in gradients.zip(levels.as_flattened()) {
            row.add(&by_third, level);
        }
        self.third_bias.gradients[stage].add(&by_third, 1.0);
        self.output.gradients[stage].add(&clipped, slope);
        self.skip.gradients[stage].add(&sums, slope);
        self.hidden_bias.gradients[stage].add(&by_sums, 1.0);
        by_sums
    }

    pub(super) fn descend(&mut self, rate: f32) {
        for tensor in [&mut self.hidden_bias, &mut self.skip] {
            tensor.descend(rate, |_, _| {});
        }
        for tensor in [&mut self.third, &mut self.third_bias, &mut self.output] {
            tensor.descend(rate, |_, _| {});
        }
    }

    /// In the order that the engine stores them.
    pub(super) fn weights(&self) -> impl Iterator<Item = f32> {
        (0..Network::STAGES).flat_map(move |stage| {
            let narrow = [&self.hidden_bias, &self.skip].map(|it| it.bucket(stage));
            let wide = [&self.third, &self.third_bias, &self.output].map(|it| it.bucket(stage));
            let narrow = narrow.into_iter().flatten().flat_map(|row| row.0);
            narrow.chain(wide.into_iter().flatten().flat_map(|row| row.0))
        })
    }
}

#[inline(always)]
fn clip<const N: usize>(sums: [f32; N]) -> [f32; N] {
    sums.map(|sum| sum.clamp(0.0, 1.0))
}

/// What is left of a `gradient` on its way back through a `sum` that is clipped.
#[inline(always)]
pub(super) fn gate(sum: f32, gradient: f32) -> f32 {
    if (0.0 < sum) & (sum < 1.0) { gradient } else { 0.0 }
}
