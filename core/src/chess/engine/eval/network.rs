//! The networks that fit a Pico and a Pico 2, which differ only in their width.

use super::accumulator::STAGES;
use super::features::FEATURES;
use super::neurons::{Kernel, Layer, ONE, Row};
use super::pairs::Pairs;
use super::reader::Reader;

/// The width of the Pico's network, in words of four neurons.
pub(crate) const SMALL: usize = 8;
/// The last so many words of a side's neurons scale the score. The others add to it.
pub(super) const SCALING: usize = 2;

/// Made by `train-chess`.
pub(crate) static NETWORK: Network<SMALL> = Network::from_bytes(include_bytes!("small.bin"));

/// The evaluation's weights.
///
/// Each side has a layer of `4 * WORDS` neurons, to which every feature adds a row. Most neurons add
/// to the linear score of the pairs. The rest scale it, which is how a drawish ending counts for
/// less. What a neuron weighs depends on the stage: how much material is left.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
#[repr(C)]
pub struct Network<const WORDS: usize> {
    /// By a feature's number in one side's view.
    pub(super) rows: [Row<WORDS>; FEATURES],
    /// For the mover's neurons, then the other side's: centipawns, or parts of the `WHOLE`.
    stages: [[[[i16; 4]; WORDS]; 2]; STAGES],
    pub(super) pairs: Pairs,
}

#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
impl<const WORDS: usize> Network<WORDS> {
    /// Reads signed little-endian numbers, in the order and of the widths of the fields.
    ///
    /// # Panics
    /// They are of a network of another width.
    pub const fn from_bytes(bytes: &[u8]) -> Self {
        assert!(bytes.len() == (FEATURES + 2 * STAGES * 2) * 4 * WORDS + Pairs::BYTES);
        let (mut bytes, mut rows, mut stages) = (Reader(bytes), [[0; _]; _], [[[[0; _]; _]; _]; _]);
        bytes.fours(rows.as_flattened_mut());
        bytes.wide(stages.as_flattened_mut().as_flattened_mut().as_flattened_mut());
        Self { rows, stages, pairs: Pairs::read(&mut bytes) }
    }

    /// What the mover's layer and the other's add to the score, in centipawns, and to its scale.
    #[inline(always)]
    pub(super) fn output<K: Kernel<WORDS>>(
        &self,
        layers: [&Layer<WORDS>; 2],
        stage: usize,
    ) -> [i32; 2] {
        let (mut bonus, mut scale) = (0_i32, 0_i32);
        for (layer, weights) in layers.into_iter().zip(&self.stages[stage]) {
            let (sums, weights) =
                (layer.split_at(WORDS - SCALING), weights.split_at(WORDS - SCALING));
            bonus = bonus.wrapping_add(K::activate(sums.0, weights.0));
            scale = scale.wrapping_add(K::activate(sums.1, weights.1));
        }
        [bonus / (ONE * ONE), scale / (ONE * ONE)]
    }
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
