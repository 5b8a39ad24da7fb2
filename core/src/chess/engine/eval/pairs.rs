//! The linear part of the evaluation: a value for each piece on its square, and for each two pieces by
//! their kinds and their bearing, which is how one lies from the other.
//!
//! Pawn shapes, king shelter, open files, threats and cramped pieces all show in such pairs. A move
//! changes only the pairs of the pieces that it touches, so no attack has to be worked out.

use super::features::{FEATURES, Feature, KINDS, PackedFeature};
use super::neurons::OFFSET;
use super::reader::Reader;

/// Pairs' weights are in these fractions of a centipawn.
pub(crate) const GRAIN: i32 = 2;

/// How the piece `files` to either side and `ranks` ahead lies, as a number below 64.
///
/// Within three steps, and along the lines, each square has its own. The rest go by wedges.
pub(crate) const fn bearing(files: i32, ranks: i32) -> usize {
    let (across, along) = (files.abs(), ranks.abs());
    let distance = if across > along { across } else { along };
    if distance <= 3 {
        return (4 * (ranks + 3) + across) as usize;
    }
    let steepness = match across {
        0 => 4,
        _ => 2 + (along - across).signum(),
    };
    (28 + 9 * (distance - 4) + 4 + steepness * ranks.signum()) as usize
}

/// The difference of two spots is within this of zero.
const FARTHEST: usize = 0x77;

/// By a piece's colour, and another's spot less its own: the bearing, and 64 to swap the colours.
static BEARINGS: [[u8; FARTHEST + 256]; 2] = {
    let mut table = [[0; _]; 2];
    let mut i = 0;
    while i < 15 * 15 {
        let (files, ranks) = (i % 15 - 7, i / 15 - 7);
        let place = (FARTHEST as i32 + 16 * ranks + files) as usize;
        table[0][place] = bearing(files, ranks) as u8;
        table[1][place] = bearing(files, -ranks) as u8 + 64;
        i += 1;
    }
    table
};

/// A value in the middlegame and in the ending, in fractions of a centipawn.
pub(crate) type Tapered = [i32; 2];

/// One kind's weights, and the next one's first few: every index fits, so none is checked.
const WINDOW: usize = FEATURES.next_power_of_two();

/// A piece's values for its own side, which is taken to be White.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Pairs {
    /// The value of having the move.
    pub(crate) tempo: [i16; 2],
    /// By kind and square.
    alone: [[i16; 2]; KINDS * 64],
    /// By kind, then by the other piece's plane and bearing: a [`Tapered`] as two bytes, each with the
    /// [`OFFSET`] added. Both pieces give the pair the same value.
    paired: [u16; (KINDS - 1) * FEATURES + WINDOW],
}

impl Pairs {
    /// The length of the stored form.
    pub(super) const BYTES: usize = 4 * (1 + KINDS * 64) + 2 * KINDS * FEATURES;

    pub(super) const fn read(bytes: &mut Reader<'_>) -> Self {
        let mut pairs = Self { tempo: [0; _], alone: [[0; _]; _], paired: [0; _] };
        bytes.wide(&mut pairs.tempo);
        bytes.wide(pairs.alone.as_flattened_mut());
        bytes.twos(&mut pairs.paired);
        pairs
    }

    /// What `feature` adds to the `others`, for White.
    #[inline(always)]
    pub(crate) fn value(&self, feature: Feature, others: &[PackedFeature]) -> Tapered {
        let spot = usize::from(feature.packed().spot);
        let bearings = BEARINGS[feature.side()][FARTHEST - (spot & FARTHEST)..].first_chunk();
        let weights = self.paired.get(feature.kind() * FEATURES..).and_then(<[_]>::first_chunk);
        let (Some(bearings), Some(weights)) = (bearings, weights) else { return [0; 2] };
        let sums = sum(others, bearings, weights);
        let paired = [(sums >> 16).wrapping_sub(sums << 8) as u16, sums as u16];
        let alone = self.alone[64 * feature.kind() + feature.place()];
        let (zero, sign) = (OFFSET * others.len() as i32, 1 - 2 * feature.side() as i32);
        let value = |i: usize| (i32::from(paired[i]) - zero + i32::from(alone[i])) * sign;
        [value(0), value(1)]
    }
}

/// The sum of the weights, above the sum of their high bytes: one register holds both lanes.
#[inline(never)]
fn sum(others: &[PackedFeature], bearings: &[u8; 256], weights: &[u16; WINDOW]) -> u32 {
    others.iter().fold(0, |total, other| {
        let weight = weights[other.plane() ^ usize::from(bearings[usize::from(other.spot)])];
        total.wrapping_add(u32::from(weight) << 16 | u32::from(weight) >> 8)
    })
}
