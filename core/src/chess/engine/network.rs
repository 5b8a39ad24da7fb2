//! The evaluation's weights, and the score that they give.
//!
//! Each side has a layer of [`neurons`], to which every man adds a row. Most of them add to the
//! linear score of the [`pairs`]. The last few scale it, which is how a drawish ending counts for
//! less. What a neuron weighs depends on the stage: how much material is left.

use super::men::{KINDS, MEN, Man, View};
use super::neurons::{self, Layer, NEURONS, OFFSET, ONE, Row};
use super::pairs::{self, Pairs};
use super::sums::Sums;
use crate::chess::Color;

/// How many of a side's neurons add to the score.
const ADDERS: usize = 24;
/// Stage 0 is a pawn ending, and the last is a full board.
const STAGES: usize = 9;
/// The scale that leaves a score as it is, and the least and most there can be.
const WHOLE: i32 = 256;
const SCALES: [i32; 2] = [WHOLE / 16, 4 * WHOLE];

/// Made by the `train` tool in the `tests` package.
pub(super) static NETWORK: Network = Network::from_bytes(include_bytes!("network.bin"));

/// The evaluation's weights.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
#[repr(C)]
pub struct Network {
    /// By a man's number in one side's view.
    rows: [Row; MEN],
    /// For the mover's neurons, then the other side's: centipawns, or parts of the `WHOLE`.
    stages: [[[[i16; 4]; NEURONS / 4]; 2]; STAGES],
    /// The worth of having the move.
    tempo: [i16; 2],
    pub(super) pairs: Pairs,
}

#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
impl Network {
    /// The length of the stored form.
    pub const BYTES: usize =
        MEN * NEURONS + 2 * STAGES * 2 * NEURONS + 4 * (1 + KINDS * 64) + 2 * KINDS * MEN;

    /// Reads signed little-endian numbers, in the order and of the widths of the fields.
    pub const fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let mut network = Self {
            rows: [[0; _]; _],
            stages: [[[[0; _]; _]; _]; _],
            tempo: [0; _],
            pairs: Pairs { alone: [[0; _]; _], paired: [0; _] },
        };
        let mut bytes = Reader(bytes);
        bytes.fours(network.rows.as_flattened_mut());
        bytes.wide(network.stages.as_flattened_mut().as_flattened_mut().as_flattened_mut());
        bytes.wide(&mut network.tempo);
        bytes.wide(network.pairs.alone.as_flattened_mut());
        bytes.twos(&mut network.pairs.paired);
        network
    }

    #[inline(always)]
    pub(super) fn row(&self, view: View, man: Man) -> &Row {
        &self.rows[view.number(man)]
    }

    /// The worth of the summed position to `mover`, in centipawns.
    #[inline]
    pub(super) fn score(&self, sums: &Sums, mover: Color) -> i32 {
        let stage = sums.stage();
        let [our_weights, their_weights] = &self.stages[stage];
        let ours = fire(&sums.layers[mover as usize], our_weights);
        let theirs = fire(&sums.layers[!mover as usize], their_weights);
        let [bonus, scale] = [0, 1].map(|i| ours[i].wrapping_add(theirs[i]) / (ONE * ONE));
        let [middlegame, ending] =
            [0, 1].map(|i| sums.worth[i] * mover.pick(1, -1) + i32::from(self.tempo[i]));
        let linear = ending + (middlegame - ending) * stage as i32 / (STAGES as i32 - 1);
        (linear / pairs::GRAIN + bonus) * (WHOLE + scale).clamp(SCALES[0], SCALES[1]) / WHOLE
    }
}

/// What one side's neurons add to the score, and to its scale.
#[inline(always)]
fn fire(layer: &Layer, weights: &[[i16; 4]; NEURONS / 4]) -> [i32; 2] {
    const ADDING: usize = ADDERS / 4;
    const SCALING: usize = (NEURONS - ADDERS) / 4;
    let adding = layer.first_chunk::<ADDING>().zip(weights.first_chunk());
    let scaling = layer.last_chunk::<SCALING>().zip(weights.last_chunk());
    [
        adding.map_or(0, |(sums, weights)| neurons::fire(sums, weights)),
        scaling.map_or(0, |(sums, weights)| neurons::fire(sums, weights)),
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
    pub const WHOLE: i32 = WHOLE;
    /// The least and the most scale.
    pub const SCALES: [i32; 2] = SCALES;
    /// The linear weights are in these fractions of a centipawn.
    pub const GRAIN: i32 = pairs::GRAIN;

    /// Calls `each` with `128 * kind + 64 * (it is the other side's) + square` for every man, as
    /// `viewer` sees it.
    pub fn men(position: &crate::chess::Position, viewer: Color, mut each: impl FnMut(usize)) {
        let view = View::of(position, viewer);
        super::men::all(position, |man| each(view.number(man)));
    }

    /// The number, below 64, of how a man so many files aside and ranks ahead lies.
    pub const fn bearing(files: i32, ranks: i32) -> usize {
        pairs::bearing(files, ranks)
    }

    /// The stage whose weights judge `position`.
    pub fn stage(position: &crate::chess::Position) -> usize {
        super::sums::stage(super::sums::phase(position))
    }

    /// The worth of `position` to its mover, in centipawns.
    pub fn judge(&self, position: &crate::chess::Position) -> i32 {
        let mut sums = Sums::ZERO;
        sums.count(self, position);
        self.score(&sums, position.turn())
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
    use crate::chess::{Position, Rules};

    #[test]
    fn swapping_the_colours_or_the_wings_changes_nothing() {
        let judge = |fen| {
            let position = Position::from_fen(fen, Rules::Fide).unwrap();
            let mut sums = Sums::ZERO;
            sums.count(&NETWORK, &position);
            NETWORK.score(&sums, position.turn())
        };
        let score = judge("1qr3k1/5ppp/8/3P4/8/1N6/4QPP1/3R2K1 w - - 0 1");
        assert!(score > 150, "a knight up is only {score}");
        assert_eq!(judge("1k3rq1/ppp5/8/4P3/8/6N1/1PPQ4/1K2R3 w - - 0 1"), score);
        assert_eq!(judge("3r2k1/4qpp1/1n6/8/3p4/8/5PPP/1QR3K1 b - - 0 1"), score);
    }
}
