//! The vector instructions that the large network runs on, chosen when the program runs.

use std::arch::x86_64::_MM_HINT_T0;
use std::sync::atomic::AtomicU64;

use parlour_core::chess::engine::desktop::{LargeNetwork, Layer, Portable, Simd};
use pulp::x86::{V1, V3, V4};
use pulp::{cast, i32x8, i32x16};

const HIDDEN: usize = LargeNetwork::HIDDEN;

#[derive(Clone, Copy, Debug)]
pub(super) enum Vectors {
    Avx512(V4),
    Avx2(V3),
    Sse2,
}

impl Vectors {
    /// Those that this processor has, the widest first.
    fn available() -> impl Iterator<Item = Self> {
        let wide = [V4::try_new().map(Self::Avx512), V3::try_new().map(Self::Avx2)];
        wide.into_iter().flatten().chain([Self::Sse2])
    }

    pub(super) fn widest() -> Self {
        Self::available().next().unwrap_or(Self::Sse2)
    }
}

impl Simd for Vectors {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            Self::Avx512(simd) => simd.vectorize(work),
            Self::Avx2(simd) => simd.vectorize(work),
            Self::Sse2 => work(),
        }
    }

    fn prefetch(entry: &AtomicU64) {
        if let Some(simd) = V1::try_new() {
            simd.sse._mm_prefetch::<_MM_HINT_T0>(entry.as_ptr().cast());
        }
    }

    /// The compiler's own version of this loop leaves half of each vector empty.
    #[inline(always)]
    fn weigh(self, inputs: &Layer, weights: &[Layer; HIDDEN]) -> [i32; HIDDEN] {
        match self {
            Self::Avx512(simd) => simd.vectorize(
                #[inline(always)]
                || {
                    weigh::<32, 16>(inputs, weights, |sums, a, b| {
                        let products = simd.multiply_wrapping_add_adjacent_i16x32(cast(a), cast(b));
                        cast(simd.wrapping_add_i32x16(cast::<_, i32x16>(sums), products))
                    })
                },
            ),
            Self::Avx2(simd) => simd.vectorize(
                #[inline(always)]
                || {
                    weigh::<16, 8>(inputs, weights, |sums, a, b| {
                        let products = simd.multiply_wrapping_add_adjacent_i16x16(cast(a), cast(b));
                        cast(simd.wrapping_add_i32x8(cast::<_, i32x8>(sums), products))
                    })
                },
            ),
            Self::Sse2 => Portable.weigh(inputs, weights),
        }
    }
}

/// [`Simd::weigh`], by an instruction that adds the products of `N` pairs to `SUMS` running sums.
#[inline(always)]
fn weigh<const N: usize, const SUMS: usize>(
    Layer(inputs): &Layer,
    weights: &[Layer; HIDDEN],
    multiply_add: impl Fn([i32; SUMS], [i16; N], [i16; N]) -> [i32; SUMS],
) -> [i32; HIDDEN] {
    const AT_ONCE: usize = 8;
    let mut totals = [0; HIDDEN];
    for (totals, weights) in totals.chunks_exact_mut(AT_ONCE).zip(weights.chunks_exact(AT_ONCE)) {
        let mut sums = [[0; SUMS]; AT_ONCE];
        for (at, &inputs) in inputs.as_chunks().0.iter().enumerate() {
            for (sums, Layer(weights)) in sums.iter_mut().zip(weights) {
                *sums = multiply_add(*sums, inputs, weights.as_chunks().0[at]);
            }
        }
        for (total, sums) in totals.iter_mut().zip(sums) {
            *total = sums.into_iter().fold(0, i32::wrapping_add);
        }
    }
    totals
}

#[cfg(test)]
mod tests {
    use parlour_core::chess::{Position, Rules};

    use super::*;
    use crate::searcher::threads::network;

    #[test]
    fn the_vector_code_and_the_portable_code_give_the_same_scores() {
        let (network, mut position) = (network(), Position::new(Rules::Fide));
        for ply in 0..2000 {
            let portable = network.evaluate(&position, Portable);
            for vectors in Vectors::available() {
                assert_eq!(network.evaluate(&position, vectors), portable, "{position:?}");
            }
            let moves: Vec<_> = position.legal_moves().collect();
            match moves.get(ply * 7919 % moves.len().max(1)) {
                Some(&mv) if position.halfmove_clock() < 50 => position.play(mv).unwrap(),
                _ => position = Position::new(Rules::Fide),
            }
        }
    }
}
