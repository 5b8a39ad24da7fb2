//! The evaluation's weights: a small integer network, tapered from middlegame to ending.
//!
//! Each side sees the board from its own end, mirrored so that its king is on the queen's side.
//! Every piece it sees adds one row of weights to that side's [`Sums`], and a passed pawn adds a
//! second. The last two sums are plain material and placement, for the middlegame and for the
//! ending. The others are neurons: clipped, squared, and weighed by how much material is left.
//! To these are added the [`terms`].

use super::sums::Sums;
use super::terms::{self, Tally};
use crate::chess::{Color, Position, Role, Square};

/// Two 16-bit numbers in a word, so that a 32-bit processor adds both at once. A negative low
/// number borrows 1 from the high one, which is too little to matter and does not build up.
pub(super) type Pair = u32;
pub(super) type Row = [Pair; Network::SUMS / 2];

/// The plane of passed pawns comes after those of the six roles.
pub(super) const PASSED: usize = Role::ALL.len();

/// Made by the `train` tool in the `tests` package.
pub(super) static NETWORK: Network = Network::from_bytes(include_bytes!("network.bin"));

/// The evaluation's weights.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
#[repr(C)]
pub struct Network {
    pub(super) rows: [Row; Self::ROWS],
    /// The output weights of the mover's neurons, then of the other side's, in centipawns. In place
    /// of a weight for the first plain sum, the mover has the worth of having the move.
    stages: [[[i16; Self::SUMS]; 2]; Self::STAGES],
    /// Each term's worth in the middlegame and in the ending.
    terms: [Pair; Self::TERMS],
}

#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
impl Network {
    /// The number of weights in a row.
    pub const SUMS: usize = 16;
    /// How many of the sums are neurons.
    pub const NEURONS: usize = Self::SUMS - 2;
    /// A row for each square, of each of seven planes, for one's own and the other side's pieces.
    pub const ROWS: usize = (PASSED + 1) * 2 * 64;
    /// Stage 0 is a pawn ending, and the last is a full board.
    pub const STAGES: usize = 9;
    /// The sum at which a neuron is fully on.
    pub const ONE: i32 = 256;
    /// The number of things that are counted on the board for each side.
    pub const TERMS: usize = terms::TERMS;
    /// A term's weights are in these fractions of a centipawn.
    pub const TERM_GRAIN: i32 = 4;
    /// The length of the stored form.
    pub const BYTES: usize = size_of::<Self>();

    /// Reads little-endian `i16`s: the rows, the stages, then the terms.
    pub const fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let mut network = Self {
            rows: [[0; Self::SUMS / 2]; Self::ROWS],
            stages: [[[0; Self::SUMS]; 2]; Self::STAGES],
            terms: [0; Self::TERMS],
        };
        let mut numbers = Numbers(bytes.as_chunks().0);
        numbers.pairs(network.rows.as_flattened_mut());
        numbers.singles(network.stages.as_flattened_mut().as_flattened_mut());
        numbers.pairs(&mut network.terms);
        network
    }

    /// Calls `each` with the number of every row that makes up `viewer`'s sums.
    ///
    /// A row's number is `128 * plane + 64 * (the piece is the other side's) + square`.
    pub fn inputs(position: &Position, viewer: Color, mut each: impl FnMut(usize)) {
        let view = View::of(position, viewer);
        for color in Color::ALL {
            for role in Role::ALL {
                for square in position.pieces(color, role) {
                    each(view.row(role as usize, color, square));
                }
            }
            for square in terms::passed(position, color) {
                each(view.row(PASSED, color, square));
            }
        }
    }

    /// The worth of the summed position to `mover`, in centipawns, with only the pawns' terms.
    #[inline]
    pub(super) fn glance(&self, sums: &Sums, mover: Color) -> i32 {
        let (ours, theirs) = (&sums.rows[mover as usize], &sums.rows[!mover as usize]);
        let [our_weights, their_weights] = &self.stages[sums.stage()];
        let neurons = fire(ours, our_weights).wrapping_add(fire(theirs, their_weights));
        // Both sides have counted every piece.
        let material =
            taper(ours[Self::NEURONS / 2].wrapping_sub(theirs[Self::NEURONS / 2]), sums) / 2;
        let pawns = taper(sums.pawn_terms, sums) / Self::TERM_GRAIN * mover.pick(1, -1);
        neurons / (Self::ONE * Self::ONE) + material + pawns + i32::from(our_weights[Self::NEURONS])
    }

    /// What the other terms add to a [`glance`](Self::glance).
    #[inline(never)]
    pub(super) fn study(&self, sums: &Sums, position: &Position) -> i32 {
        let balance = Scales::balance(terms::count(position, &sums.pawns, self.scales()));
        taper(balance, sums) / Self::TERM_GRAIN * position.turn().pick(1, -1)
    }

    pub(super) fn scales(&self) -> Scales<'_> {
        Scales { weights: &self.terms, total: 0 }
    }
}

/// What training needs to see a position as the network does.
#[cfg(any(test, feature = "tuning"))]
#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
impl Network {
    /// The first terms form tables: each one's length, and the entry that should be worth nothing.
    #[cfg(feature = "tuning")]
    pub const TABLES: &[(usize, Option<usize>)] = &terms::TABLES;

    /// How often each term applies, for White and for Black.
    pub fn terms(position: &Position) -> [[u8; Self::TERMS]; 2] {
        let mut unused = [0; Self::TERMS];
        let pawns = Color::ALL.map(|color| terms::Pawns::of(position, color, &mut unused));
        let mut counts = terms::count(position, &pawns, [0; Self::TERMS]);
        for color in Color::ALL {
            terms::Pawns::of(position, color, &mut counts[color as usize]);
        }
        counts
    }

    /// The stage whose output weights judge `position`.
    #[cfg(feature = "tuning")]
    pub fn stage(position: &Position) -> usize {
        super::sums::stage(super::sums::phase(position))
    }
}

#[cfg(any(test, feature = "tuning"))]
impl Tally for [u8; Network::TERMS] {
    fn add(&mut self, term: usize, times: u32) {
        self[term] += times as u8;
    }
}

/// Weighs one side's terms as they are counted.
#[derive(Clone, Copy)]
pub(super) struct Scales<'a> {
    weights: &'a [Pair; Network::TERMS],
    total: Pair,
}

impl Scales<'_> {
    pub(super) fn balance([white, black]: [Self; 2]) -> Pair {
        white.total.wrapping_sub(black.total)
    }
}

impl Tally for Scales<'_> {
    #[inline(always)]
    fn add(&mut self, term: usize, times: u32) {
        self.total = self.total.wrapping_add(self.weights[term].wrapping_mul(times));
    }
}

/// How one side sees the board: the bits to flip in a row's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct View(u8);

impl View {
    pub(super) const PLAIN: Self = Self(0);

    pub(super) fn of(position: &Position, viewer: Color) -> Self {
        let king_side = position.king(viewer).is_some_and(|king| king.file() >= 4);
        Self(viewer.pick(0, 64 + 56) | (u8::from(king_side) * 7))
    }

    #[inline(always)]
    pub(super) fn row(self, plane: usize, color: Color, square: Square) -> usize {
        self.turn(plane * 128 + color as usize * 64 + square.index())
    }

    /// This side's row for what is `row` in the plain view.
    #[inline(always)]
    pub(super) fn turn(self, row: usize) -> usize {
        row ^ usize::from(self.0)
    }
}

fn split(pair: Pair) -> [i32; 2] {
    [i32::from(pair as i16), pair as i32 >> 16]
}

/// Blends a worth in the middlegame with one in the ending.
fn taper(pair: Pair, sums: &Sums) -> i32 {
    let ([middlegame, ending], last) = (split(pair), Network::STAGES as i32 - 1);
    ending + (middlegame - ending) * sums.stage() as i32 / last
}

/// The weighted total of one side's neurons.
#[inline(never)]
fn fire(sums: &Row, weights: &[i16; Network::SUMS]) -> i32 {
    // Many neurons are off. A Pico gains by skipping them, and a desktop by having no branch.
    const SKIPS: bool = cfg!(target_os = "none");
    let mut total = 0i32;
    for (&pair, weights) in sums[..Network::NEURONS / 2].iter().zip(weights.as_chunks::<2>().0) {
        for (sum, &weight) in split(pair).into_iter().zip(weights) {
            if !SKIPS || sum > 0 {
                let level = sum.clamp(0, Network::ONE);
                total = total.wrapping_add((level * level).wrapping_mul(weight.into()));
            }
        }
    }
    total
}

/// The stored numbers that are still to be read.
struct Numbers<'a>(&'a [[u8; 2]]);

impl Numbers<'_> {
    const fn next(&mut self) -> i16 {
        let [first, rest @ ..] = self.0 else { return 0 };
        self.0 = rest;
        i16::from_le_bytes(*first)
    }

    const fn singles(&mut self, mut out: &mut [i16]) {
        while let [first, rest @ ..] = out {
            (*first, out) = (self.next(), rest);
        }
    }

    const fn pairs(&mut self, mut out: &mut [Pair]) {
        while let [first, rest @ ..] = out {
            (*first, out) = ((self.next() as u32).wrapping_add((self.next() as u32) << 16), rest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Rules;

    #[test]
    fn swapping_the_colours_or_the_wings_changes_nothing() {
        let judge = |fen| {
            let position = Position::from_fen(fen, Rules::Fide).unwrap();
            let mut sums = Sums::ZERO;
            sums.count(&NETWORK, &position);
            NETWORK.glance(&sums, position.turn()) + NETWORK.study(&sums, &position)
        };
        let score = judge("1qr3k1/5ppp/8/3P4/8/1N6/4QPP1/3R2K1 w - - 0 1");
        assert!(score > 150, "a knight up is only {score}");
        assert_eq!(judge("1k3rq1/ppp5/8/4P3/8/6N1/1PPQ4/1K2R3 w - - 0 1"), score);
        // The terms are weighed from White's side, so they may round the other way.
        assert!(judge("3r2k1/4qpp1/1n6/8/3p4/8/5PPP/1QR3K1 b - - 0 1").abs_diff(score) <= 2);
    }
}
