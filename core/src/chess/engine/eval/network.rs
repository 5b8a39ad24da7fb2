//! The small network, which fits a Pico.

use super::accumulator::{STAGES, Weights};
use super::features::{FEATURES, KINDS};
use super::neurons::{self, Layer, NEURONS, OFFSET, ONE, Row};
use super::pairs::Pairs;
#[cfg(feature = "tuning")]
use super::{accumulator, features, pairs};
#[cfg(feature = "tuning")]
use crate::chess::{Color, Position};

/// How many of a side's neurons add to the score.
const ADDERS: usize = 24;

/// Made by `tests/training/chess-weights`.
pub(crate) static NETWORK: Network = Network::from_bytes(include_bytes!("network.bin"));

/// The evaluation's weights.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
#[repr(C)]
pub struct Network {
    /// By a feature's number in one side's view.
    rows: [Row; FEATURES],
    /// For the mover's neurons, then the other side's: centipawns, or parts of the `WHOLE`.
    stages: [[[[i16; 4]; NEURONS / 4]; 2]; STAGES],
    pairs: Pairs,
}

#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
impl Network {
    /// The length of the stored form.
    pub const BYTES: usize =
        FEATURES * NEURONS + 2 * STAGES * 2 * NEURONS + 4 * (1 + KINDS * 64) + 2 * KINDS * FEATURES;

    /// Reads signed little-endian numbers, in the order and of the widths of the fields.
    pub const fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let mut network = Self {
            rows: [[0; _]; _],
            stages: [[[[0; _]; _]; _]; _],
            pairs: Pairs { tempo: [0; _], alone: [[0; _]; _], paired: [0; _] },
        };
        let mut bytes = Reader(bytes);
        bytes.fours(network.rows.as_flattened_mut());
        bytes.wide(network.stages.as_flattened_mut().as_flattened_mut().as_flattened_mut());
        bytes.wide(&mut network.pairs.tempo);
        bytes.wide(network.pairs.alone.as_flattened_mut());
        bytes.twos(&mut network.pairs.paired);
        network
    }
}

impl Weights for Network {
    type Layer = Layer;
    const EMPTY: Layer = [[0; _]; _];

    #[inline(always)]
    fn pairs(&self) -> &Pairs {
        &self.pairs
    }

    #[inline(always)]
    fn add(&self, layer: &mut Layer, row: usize) {
        neurons::add(layer, &self.rows[row]);
    }

    #[inline(always)]
    fn subtract(&self, layer: &mut Layer, row: usize) {
        neurons::subtract(layer, &self.rows[row]);
    }

    #[inline(always)]
    fn swap(&self, layer: &mut Layer, old_row: usize, new_row: usize) {
        neurons::swap(layer, &self.rows[old_row], &self.rows[new_row]);
    }

    #[inline(always)]
    fn output(&self, ours: &Layer, theirs: &Layer, stage: usize) -> [i32; 2] {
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

/// What training needs to see a position as the engine does.
#[cfg(feature = "tuning")]
impl Network {
    /// The six roles, and passed pawns.
    pub const KINDS: usize = KINDS;
    /// The neurons of one side.
    pub const NEURONS: usize = NEURONS;
    /// How many of them add to the score. The rest scale it.
    pub const ADDERS: usize = ADDERS;
    /// The sum at which a neuron is fully on.
    pub const ONE: i32 = ONE;
    /// Stage 0 is a pawn ending, and the last is a full board.
    pub const STAGES: usize = STAGES;
    /// The scale that leaves a score as it is.
    pub const WHOLE: i32 = accumulator::WHOLE;
    /// The least and the most scale.
    pub const SCALES: [i32; 2] = accumulator::SCALES;
    /// The linear weights are in these fractions of a centipawn.
    pub const GRAIN: i32 = pairs::GRAIN;

    /// Calls `each` with `128 * kind + 64 * (it is the other side's) + square` for every piece, as
    /// `viewer` sees it.
    pub fn features(position: &Position, viewer: Color, mut each: impl FnMut(usize)) {
        let perspective = features::Perspective::of(position, viewer);
        features::all(position, |feature| each(perspective.number(feature)));
    }

    /// The number, below 64, of how a piece so many files aside and ranks ahead lies.
    pub const fn bearing(files: i32, ranks: i32) -> usize {
        pairs::bearing(files, ranks)
    }

    /// The stage whose weights evaluate `position`.
    pub fn stage(position: &Position) -> usize {
        accumulator::stage(accumulator::phase(position))
    }

    /// The worth of `position` to its mover, in centipawns.
    pub fn evaluate(&self, position: &Position) -> i32 {
        let mut accumulator = accumulator::Accumulator::new(Self::EMPTY);
        accumulator.refresh(self, position);
        accumulator.evaluate(self, position.turn())
    }
}

/// The stored bytes that are still to be read. Past the end they are zeros.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    const fn take<const N: usize>(&mut self) -> [u8; N] {
        let Some((&first, rest)) = self.0.split_first_chunk() else { return [0; N] };
        self.0 = rest;
        first
    }

    const fn wide(&mut self, mut out: &mut [i16]) {
        while let [first, rest @ ..] = out {
            (*first, out) = (i16::from_le_bytes(self.take()), rest);
        }
    }

    /// Flipping a byte's top bit adds the `OFFSET`.
    const fn twos(&mut self, mut out: &mut [u16]) {
        while let [first, rest @ ..] = out {
            (*first, out) = (u16::from_le_bytes(self.take()) ^ (OFFSET as u16 * 0x0101), rest);
        }
    }

    const fn fours(&mut self, mut out: &mut [u32]) {
        while let [first, rest @ ..] = out {
            (*first, out) = (u32::from_le_bytes(self.take()) ^ (OFFSET as u32 * 0x0101_0101), rest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::engine::eval::accumulator::Accumulator;
    use crate::chess::{Position, Rules};

    #[test]
    fn swapping_the_colours_or_the_wings_changes_nothing() {
        let evaluate = |fen| {
            let position = Position::from_fen(fen, Rules::Fide).unwrap();
            let mut accumulator = Accumulator::new(Network::EMPTY);
            accumulator.refresh(&NETWORK, &position);
            accumulator.evaluate(&NETWORK, position.turn())
        };
        let score = evaluate("1qr3k1/5ppp/8/3P4/8/1N6/4QPP1/3R2K1 w - - 0 1");
        assert!(score > 150, "a knight up is only {score}");
        assert_eq!(evaluate("1k3rq1/ppp5/8/4P3/8/6N1/1PPQ4/1K2R3 w - - 0 1"), score);
        assert_eq!(evaluate("3r2k1/4qpp1/1n6/8/3p4/8/5PPP/1QR3K1 b - - 0 1"), score);
    }
}
