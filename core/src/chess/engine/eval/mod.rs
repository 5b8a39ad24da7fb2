//! The evaluation: an efficiently updatable neural network (NNUE), and what corrects it.

pub(super) mod accumulator;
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

use super::ordering::candidate::Candidate;
use crate::chess::Position;
use accumulator::{Accumulator, Weights};

/// Scores the positions on the search's current line, each known by its ply.
pub(super) trait Evaluator {
    /// Begins at ply 0.
    fn set_root(&mut self, position: &Position);

    /// Follows `mv`, or a null move, from the ply before `ply` to `after`.
    fn update(&mut self, ply: usize, mv: Option<Candidate>, after: &Position);

    /// What `position`, which stands at `ply`, is worth to its mover in centipawns.
    fn evaluate(&self, ply: usize, position: &Position) -> i32;
}

/// A network, with an accumulator for each ply.
pub(super) struct Nnue<'a, W: Weights> {
    pub(super) weights: &'a W,
    pub(super) accumulators: &'a mut [Accumulator<W::Layer>],
}

impl<W: Weights> Evaluator for Nnue<'_, W> {
    fn set_root(&mut self, position: &Position) {
        self.accumulators[0].refresh(self.weights, position);
    }

    fn update(&mut self, ply: usize, mv: Option<Candidate>, after: &Position) {
        let Some([before, now, ..]) = self.accumulators.get_mut(ply - 1..) else { return };
        now.copy(before);
        if let Some(mv) = mv {
            now.update(self.weights, mv, after);
        }
    }

    fn evaluate(&self, ply: usize, position: &Position) -> i32 {
        self.accumulators[ply].evaluate(self.weights, position.turn())
    }
}
