//! The last layers of the large network, of which each stage of the game has its own.

use super::GRAIN;
use crate::chess::engine::eval::reader::Reader;

/// The neurons of the second layer. The third has twice as many.
pub(super) const HIDDEN: usize = 16;
const WIDE: usize = 2 * HIDDEN;

#[repr(C, align(64))]
pub(super) struct Head {
    hidden_bias: [f32; HIDDEN],
    /// What the second layer adds to the score directly. Nothing is clipped on this path.
    skip: [f32; HIDDEN],
    /// For each neuron of the second layer clipped, and then for each squared.
    third: [[f32; WIDE]; WIDE],
    third_bias: [f32; WIDE],
    output: [f32; WIDE],
}

impl Head {
    /// The length of the stored form.
    pub(super) const BYTES: usize = 2 * (2 * HIDDEN + (WIDE + 2) * WIDE);

    pub(super) fn read(bytes: &mut Reader<'_>) -> Self {
        Self {
            hidden_bias: row(bytes),
            skip: row(bytes),
            third: core::array::from_fn(|_| row(bytes)),
            third_bias: row(bytes),
            output: row(bytes),
        }
    }

    /// The logarithm of the mover's odds, from the second layer's sums.
    #[inline(always)]
    pub(super) fn forward(&self, mut hidden: [f32; HIDDEN]) -> f32 {
        let (mut levels, mut scores) = ([[0.0; HIDDEN]; 2], [0.0; HIDDEN]);
        for i in 0..HIDDEN {
            hidden[i] += self.hidden_bias[i];
            levels[0][i] = hidden[i].clamp(0.0, 1.0);
            levels[1][i] = (hidden[i] * hidden[i]).clamp(0.0, 1.0);
        }
        // Two running sums, so that neither waits for the other.
        let mut third = [self.third_bias, [0.0; WIDE]];
        for (input, (clipped, squared)) in levels[0].iter().zip(&levels[1]).enumerate() {
            #[expect(clippy::needless_range_loop, reason = "with iterators it is not vectorised")]
            for i in 0..WIDE {
                third[0][i] += clipped * self.third[input][i];
                third[1][i] += squared * self.third[HIDDEN + input][i];
            }
        }
        let output = |i: usize| (third[0][i] + third[1][i]).clamp(0.0, 1.0) * self.output[i];
        for i in 0..HIDDEN {
            scores[i] = hidden[i] * self.skip[i] + output(i) + output(HIDDEN + i);
        }
        for half in [8, 4, 2, 1] {
            (0..half).for_each(|i| scores[i] += scores[half + i]);
        }
        scores[0]
    }
}

fn row<const N: usize>(bytes: &mut Reader<'_>) -> [f32; N] {
    let mut row = [0; N];
    bytes.wide(&mut row);
    row.map(|weight| f32::from(weight) / GRAIN as f32)
}
