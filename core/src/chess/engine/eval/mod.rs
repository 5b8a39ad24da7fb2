//! The evaluation: an efficiently updatable neural network (NNUE), and what corrects it.

pub(super) mod accumulator;
#[cfg(feature = "desktop")]
pub(super) mod cache;
pub(super) mod correction;
pub(super) mod endgame;
mod features;
mod kpk;
#[cfg(feature = "desktop")]
pub(super) mod large;
pub(super) mod network;
pub(super) mod neurons;
mod pairs;
mod reader;
#[cfg(feature = "tuning")]
mod tuning;

use core::marker::PhantomData;

use super::ordering::candidate::Candidate;
use crate::chess::Position;
use accumulator::Accumulator;
use network::Network;
use neurons::Kernel;

/// Scores the positions on the search's current line, each known by its ply.
pub(super) trait Evaluator {
    /// Begins at ply 0.
    fn set_root(&mut self, position: &Position);

    /// Follows `mv`, or a null move, from the ply before `ply` to `after`.
    fn update(&mut self, ply: usize, mv: Option<Candidate>, after: &Position);

    /// What `position`, which stands at `ply`, is worth to its mover in centipawns.
    fn evaluate(&mut self, ply: usize, position: &Position) -> i32;
}

/// A Pico's network or a Pico 2's, with an accumulator for each ply.
pub(super) struct Nnue<'a, K, const WORDS: usize> {
    pub(super) network: &'a Network<WORDS>,
    pub(super) accumulators: &'a mut [Accumulator<WORDS>],
    pub(super) kernel: PhantomData<K>,
}

impl<K: Kernel<WORDS>, const WORDS: usize> Evaluator for Nnue<'_, K, WORDS> {
    fn set_root(&mut self, position: &Position) {
        self.accumulators[0].refresh(self.network, position);
    }

    fn update(&mut self, ply: usize, mv: Option<Candidate>, after: &Position) {
        let Some([before, now, ..]) = self.accumulators.get_mut(ply - 1..) else { return };
        match mv {
            Some(mv) => now.follow::<K>(self.network, before, mv, after),
            None => *now = *before,
        }
    }

    fn evaluate(&mut self, ply: usize, position: &Position) -> i32 {
        self.accumulators[ply].evaluate::<K>(self.network, position.turn())
    }
}
