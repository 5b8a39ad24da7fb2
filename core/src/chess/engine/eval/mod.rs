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
mod neurons;
mod pairs;
mod reader;
#[cfg(feature = "tuning")]
mod tuning;

use super::ordering::candidate::Candidate;
use crate::chess::Position;
use accumulator::Accumulator;
use network::NETWORK;

/// Scores the positions on the search's current line, each known by its ply.
pub(super) trait Evaluator {
    /// Begins at ply 0.
    fn set_root(&mut self, position: &Position);

    /// Follows `mv`, or a null move, from the ply before `ply` to `after`.
    fn update(&mut self, ply: usize, mv: Option<Candidate>, after: &Position);

    /// What `position`, which stands at `ply`, is worth to its mover in centipawns.
    fn evaluate(&mut self, ply: usize, position: &Position) -> i32;
}

/// The small network, with an accumulator for each ply.
pub(super) struct SmallNnue<'a>(pub(super) &'a mut [Accumulator]);

impl Evaluator for SmallNnue<'_> {
    fn set_root(&mut self, position: &Position) {
        self.0[0].refresh(&NETWORK, position);
    }

    fn update(&mut self, ply: usize, mv: Option<Candidate>, after: &Position) {
        let Some([before, now, ..]) = self.0.get_mut(ply - 1..) else { return };
        now.copy(before);
        if let Some(mv) = mv {
            now.update(&NETWORK, mv, after);
        }
    }

    fn evaluate(&mut self, ply: usize, position: &Position) -> i32 {
        self.0[ply].evaluate(&NETWORK, position.turn())
    }
}
