//! The large network, and the vector instructions that it runs on.

use multiversion::multiversion;
use parlour_core::chess::engine::desktop::{LargeNetwork, Simd};

/// Made by `train-chess`.
static WEIGHTS: &[u8; LargeNetwork::BYTES] = include_bytes!("large.bin");

pub(super) type Network = LargeNetwork<'static, Detected>;

pub(super) fn network() -> Network {
    LargeNetwork::new(WEIGHTS, Detected)
}

/// The widest instructions that this processor turns out to have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Detected;

impl Simd for Detected {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        run(work)
    }
}

/// Every 64-bit Arm processor has NEON, so there the portable version is the vector one.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
fn run<R, F: FnOnce() -> R>(work: F) -> R {
    work()
}

#[cfg(test)]
mod tests {
    use parlour_core::chess::engine::desktop::Portable;
    use parlour_core::chess::{Position, Rules};

    use super::*;

    #[test]
    fn the_vector_code_and_the_portable_code_give_the_same_scores() {
        let (vector, portable) = (network(), LargeNetwork::new(WEIGHTS, Portable));
        let mut position = Position::new(Rules::Fide);
        for ply in 0..5000 {
            assert_eq!(vector.evaluate(&position), portable.evaluate(&position), "{position:?}");
            let moves: Vec<_> = position.legal_moves().collect();
            match moves.get(ply * 7919 % moves.len().max(1)) {
                Some(&mv) if position.halfmove_clock() < 50 => position.play(mv).unwrap(),
                _ => position = Position::new(Rules::Fide),
            }
        }
    }
}
