//! The small network, which fits a Pico.

use super::accumulator::STAGES;
use super::features::FEATURES;
use super::neurons::{self, Layer, NEURONS, ONE, Row};
use super::pairs::Pairs;
use super::reader::Reader;

/// How many of a side's neurons add to the score.
pub(super) const ADDERS: usize = 24;

/// Made by `train-chess`.
pub(crate) static NETWORK: Network = Network::from_bytes(include_bytes!("network.bin"));

/// The evaluation's weights.
///
/// Each side has a layer of neurons, to which every feature adds a row. Most neurons add to the
/// linear score of the pairs. The rest scale it, which is how a drawish ending counts for less.
/// What a neuron weighs depends on the stage: how much material is left.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
#[repr(C)]
pub struct Network {
    /// By a feature's number in one side's view.
    pub(super) rows: [Row; FEATURES],
    /// For the mover's neurons, then the other side's: centipawns, or parts of the `WHOLE`.
    stages: [[[[i16; 4]; NEURONS / 4]; 2]; STAGES],
    pub(super) pairs: Pairs,
}

#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
impl Network {
    /// The length of the stored form.
    pub const BYTES: usize = FEATURES * NEURONS + 2 * STAGES * 2 * NEURONS + Pairs::BYTES;

    /// Reads signed little-endian numbers, in the order and of the widths of the fields.
    pub const fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let (mut bytes, mut rows, mut stages) = (Reader(bytes), [[0; _]; _], [[[[0; _]; _]; _]; _]);
        bytes.fours(rows.as_flattened_mut());
        bytes.wide(stages.as_flattened_mut().as_flattened_mut().as_flattened_mut());
        Self { rows, stages, pairs: Pairs::read(&mut bytes) }
    }

    /// What the mover's layer and the other's add to the score, in centipawns, and to its scale.
    #[inline(always)]
    pub(super) fn output(&self, ours: &Layer, theirs: &Layer, stage: usize) -> [i32; 2] {
        let [our_weights, their_weights] = &self.stages[stage];
        let (ours, theirs) = (activate(ours, our_weights), activate(theirs, their_weights));
        [0, 1].map(|i| ours[i].wrapping_add(theirs[i]) / (ONE * ONE))
    }
}

/// What one side's neurons add to the score, and to its scale.
#[inline(always)]
fn activate(layer: &Layer, weights: &[[i16; 4]; NEURONS / 4]) -> [i32; 2] {
    const ADDING: usize = ADDERS / 4;
    const SCALING: usize = (NEURONS - ADDERS) / 4;
    let adding = layer.first_chunk::<ADDING>().zip(weights.first_chunk());
    let scaling = layer.last_chunk::<SCALING>().zip(weights.last_chunk());
    [
        adding.map_or(0, |(sums, weights)| neurons::activate(sums, weights)),
        scaling.map_or(0, |(sums, weights)| neurons::activate(sums, weights)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::engine::eval::accumulator::evaluate;
    use crate::chess::{Position, Rules};

    #[test]
    fn swapping_the_colours_or_the_wings_changes_nothing() {
        let score_of = |fen| evaluate(&NETWORK, &Position::from_fen(fen, Rules::Fide).unwrap());
        let score = score_of("1qr3k1/5ppp/8/3P4/8/1N6/4QPP1/3R2K1 w - - 0 1");
        assert!(score > 150, "a knight up is only {score}");
        assert_eq!(score_of("1k3rq1/ppp5/8/4P3/8/6N1/1PPQ4/1K2R3 w - - 0 1"), score);
        assert_eq!(score_of("3r2k1/4qpp1/1n6/8/3p4/8/5PPP/1QR3K1 b - - 0 1"), score);
    }
}
