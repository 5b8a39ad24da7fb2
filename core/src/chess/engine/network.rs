//! The evaluation: a small integer network, tapered from middlegame to ending.
//!
//! Each side sees the board from its own end, mirrored so that its king is on the queen's side.
//! Every piece it sees adds one row of weights to that side's sums, and a passed pawn adds a
//! second. A move therefore changes the sums by a few rows, and nothing is counted twice.
//!
//! The last two sums are plain material and placement, for the middlegame and for the ending. The
//! others are neurons: clipped, squared, and weighed according to how much material is left.

use super::candidate::Candidate;
use crate::chess::{Bitboard, Color, Position, Role, Square};

/// Two 16-bit sums share a word, so that a 32-bit processor adds both at once. A negative low sum
/// borrows 1 from the high one, which is too little to matter and does not build up.
type Row = [u32; Network::SUMS / 2];

/// The plane of passed pawns comes after those of the six roles.
const PASSED: usize = Role::ALL.len();
/// How far each role moves the game from an ending, where the phase is 0, to a full board.
static PHASE: [u8; 6] = [0, 1, 1, 2, 4, 0];
const FULL_PHASE: u8 = 24;

/// Made by the `train` tool in the `tests` package.
pub(super) static NETWORK: Network = Network::from_bytes(include_bytes!("network.bin"));

/// The evaluation's weights.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
pub struct Network {
    rows: [Row; Self::ROWS],
    stages: [Stage; Self::STAGES],
}

/// The output weights, in centipawns, for one span of phases.
#[derive(Clone, Copy, Debug)]
struct Stage {
    /// For the mover's neurons, then for the other side's.
    weights: [[[i32; 2]; Network::NEURONS / 2]; 2],
    /// The worth of having the move.
    tempo: i32,
}

#[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
impl Network {
    /// The number of weights in a row.
    pub const SUMS: usize = 32;
    /// How many of the sums are neurons.
    pub const NEURONS: usize = Self::SUMS - 2;
    /// A row for each square, of each of seven planes, for one's own and the other side's pieces.
    pub const ROWS: usize = (PASSED + 1) * 2 * 64;
    /// Stage 0 is a pawn ending, and the last is a full board.
    pub const STAGES: usize = 9;
    /// The sum at which a neuron is fully on.
    pub const ONE: i32 = 256;
    /// The length of the stored form.
    pub const BYTES: usize = 2 * (Self::ROWS * Self::SUMS + Self::STAGES * (2 * Self::NEURONS + 1));

    /// Reads little-endian `i16`s: every row, then each stage's weights and tempo.
    pub const fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        const fn next(bytes: &[u8], at: &mut usize) -> i32 {
            *at += 2;
            i16::from_le_bytes([bytes[*at - 2], bytes[*at - 1]]) as i32
        }
        let mut rows = [[0; Self::SUMS / 2]; Self::ROWS];
        let mut stages =
            [Stage { weights: [[[0; 2]; Self::NEURONS / 2]; 2], tempo: 0 }; Self::STAGES];
        let mut at = 0;
        let words = rows.as_flattened_mut();
        let mut word = 0;
        while word < words.len() {
            words[word] = next(bytes, &mut at).wrapping_add(next(bytes, &mut at) << 16) as u32;
            word += 1;
        }
        let mut stage = 0;
        while stage < Self::STAGES {
            let weights = stages[stage].weights.as_flattened_mut().as_flattened_mut();
            let mut weight = 0;
            while weight < weights.len() {
                weights[weight] = next(bytes, &mut at);
                weight += 1;
            }
            stages[stage].tempo = next(bytes, &mut at);
            stage += 1;
        }
        Self { rows, stages }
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
            for square in passed_pawns(position, color) {
                each(view.row(PASSED, color, square));
            }
        }
    }

    /// The stage whose output weights judge `position`.
    #[cfg(feature = "tuning")]
    pub fn stage(position: &Position) -> usize {
        stage(phase(position))
    }

    /// The worth of the summed position to `mover`, in centipawns.
    #[inline]
    pub(super) fn judge(&self, sums: &Sums, mover: Color) -> i32 {
        let (ours, theirs) = (&sums.words[mover as usize], &sums.words[!mover as usize]);
        let index = stage(sums.phase);
        let stage = &self.stages[index];
        let neurons = fire(ours, &stage.weights[0]).wrapping_add(fire(theirs, &stage.weights[1]));
        let [middle, end] = split(ours[Self::NEURONS / 2].wrapping_sub(theirs[Self::NEURONS / 2]));
        let last = Self::STAGES as i32 - 1;
        // Each piece was counted by both sides.
        let material = (middle * index as i32 + end * (last - index as i32)) / (2 * last);
        neurons / (Self::ONE * Self::ONE) + material + stage.tempo
    }
}

fn split(word: u32) -> [i32; 2] {
    [i32::from(word as i16), word as i32 >> 16]
}

#[inline(never)]
fn fire(sums: &Row, weights: &[[i32; 2]; Network::NEURONS / 2]) -> i32 {
    let mut total = 0i32;
    for (&word, weights) in sums.iter().zip(weights) {
        for (sum, &weight) in split(word).into_iter().zip(weights) {
            if sum > 0 {
                let level = sum.min(Network::ONE);
                total = total.wrapping_add((level * level).wrapping_mul(weight));
            }
        }
    }
    total
}

fn phase(position: &Position) -> u8 {
    Role::ALL.iter().map(|&role| PHASE[role as usize] * position.by_role(role).len() as u8).sum()
}

/// A third of the phase, rounded up, without dividing.
fn stage(phase: u8) -> usize {
    (usize::from(phase.min(FULL_PHASE) + 2) * 11) >> 5
}

/// The pawns of `color` that no pawn can block or take on their way.
fn passed_pawns(position: &Position, color: Color) -> Bitboard {
    let enemies = position.pieces(!color, Role::Pawn);
    let mut guarded = (enemies | enemies.west() | enemies.east()).0;
    match color {
        Color::White => {
            guarded = guarded >> 8 | guarded >> 16;
            guarded |= guarded >> 16;
            guarded |= guarded >> 32;
        }
        Color::Black => {
            guarded = guarded << 8 | guarded << 16;
            guarded |= guarded << 16;
            guarded |= guarded << 32;
        }
    }
    position.pieces(color, Role::Pawn) & Bitboard(!guarded)
}

/// How one side sees the board: the bits to flip in a row's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct View(u8);

impl View {
    fn of(position: &Position, viewer: Color) -> Self {
        let king_side = position.king(viewer).is_some_and(|king| king.file() >= 4);
        Self((viewer as u8 * (64 + 56)) | (u8::from(king_side) * 7))
    }

    fn row(self, plane: usize, color: Color, square: Square) -> usize {
        plane * 128 + ((color as usize * 64 + square.index()) ^ usize::from(self.0 & 127))
    }
}

/// Both sides' sums for one position, and what is needed to carry them over a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub(super) struct Sums {
    views: [View; 2],
    phase: u8,
    passed: [Bitboard; 2],
    words: [Row; 2],
}

impl Sums {
    pub(super) const ZERO: Self = Self {
        views: [View(0); 2],
        phase: 0,
        passed: [Bitboard::EMPTY; 2],
        words: [[0; Network::SUMS / 2]; 2],
    };

    /// Sums `position` from nothing.
    pub(super) fn count(&mut self, network: &Network, position: &Position) {
        self.phase = phase(position);
        for viewer in Color::ALL {
            self.passed[viewer as usize] = passed_pawns(position, viewer);
            self.recount(network, position, viewer);
        }
    }

    #[inline(never)]
    fn recount(&mut self, network: &Network, position: &Position, viewer: Color) {
        self.views[viewer as usize] = View::of(position, viewer);
        let words = &mut self.words[viewer as usize];
        *words = [0; Network::SUMS / 2];
        Network::inputs(position, viewer, |row| add(words, &network.rows[row]));
    }

    /// Sums `after`, which `mv` made of `before`, starting from `before`'s sums.
    #[inline(never)]
    pub(super) fn follow(
        &mut self,
        network: &Network,
        sums: &Self,
        before: &Position,
        Candidate { mv, role, victim }: Candidate,
        after: &Position,
    ) {
        let (mover, from, to) = (before.turn(), mv.from(), mv.to());
        let arrives = mv.promotion().unwrap_or(role);
        (self.views, self.passed) = (sums.views, sums.passed);
        self.phase = sums.phase + PHASE[arrives as usize] - PHASE[role as usize];
        for side in 0..2 {
            let view = sums.views[side];
            shift(
                &mut self.words[side],
                &sums.words[side],
                &network.rows[view.row(role as usize, mover, from)],
                &network.rows[view.row(arrives as usize, mover, to)],
            );
        }
        if role == Role::Pawn && before.en_passant() == Some(to) {
            self.change(network, Role::Pawn, !mover, before, after);
        } else if let Some(victim) = victim {
            self.phase -= PHASE[victim as usize];
            self.toggle(network, victim as usize, !mover, to, false);
        } else if role == Role::King && from.file().abs_diff(to.file()) == 2 {
            self.change(network, Role::Rook, mover, before, after);
        }
        if role == Role::Pawn || victim == Some(Role::Pawn) {
            for color in Color::ALL {
                let passed = passed_pawns(after, color);
                for square in passed ^ sums.passed[color as usize] {
                    self.toggle(network, PASSED, color, square, passed.contains(square));
                }
                self.passed[color as usize] = passed;
            }
        }
        if role == Role::King && (from.file() < 4) != (to.file() < 4) {
            self.recount(network, after, mover);
        }
    }

    /// Follows the second piece that castling or en passant moves.
    #[cold]
    fn change(
        &mut self,
        network: &Network,
        role: Role,
        color: Color,
        before: &Position,
        after: &Position,
    ) {
        let now = after.pieces(color, role);
        for square in before.pieces(color, role) ^ now {
            self.toggle(network, role as usize, color, square, now.contains(square));
        }
    }

    #[inline(never)]
    fn toggle(&mut self, network: &Network, plane: usize, color: Color, square: Square, on: bool) {
        for (words, view) in self.words.iter_mut().zip(self.views) {
            let row = &network.rows[view.row(plane, color, square)];
            if on { add(words, row) } else { subtract(words, row) }
        }
    }
}

// Each loop is a function of its own so that, with eight registers, none of it spills.

#[inline(never)]
fn add(sums: &mut Row, row: &Row) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(weight);
    }
}

#[inline(never)]
fn subtract(sums: &mut Row, row: &Row) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_sub(weight);
    }
}

#[inline(never)]
fn shift(sums: &mut Row, before: &Row, left: &Row, reached: &Row) {
    for (i, sum) in sums.iter_mut().enumerate() {
        *sum = before[i].wrapping_sub(left[i]).wrapping_add(reached[i]);
    }
}

#[cfg(test)]
mod tests {
    use rand_core::SeedableRng;
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::chess::Rules;
    use crate::random::below;

    #[test]
    fn sums_carried_through_a_game_equal_sums_counted_afresh() {
        let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
        for _ in 0..200 {
            let mut position = Position::new(Rules::Fide);
            let mut sums = Sums::ZERO;
            sums.count(&NETWORK, &position);
            for _ in 0..200 {
                let choice = below(&mut rng, position.legal_moves().count() as u32);
                let Some(mv) = position.legal_moves().nth(choice as usize) else { break };
                let (before, carried) = (position, sums);
                position.play(mv).unwrap();
                sums.follow(&NETWORK, &carried, &before, Candidate::new(&before, mv), &position);
                let mut counted = Sums::ZERO;
                counted.count(&NETWORK, &position);
                assert_eq!(sums, counted, "{mv} in {}", before.fen());
            }
        }
    }

    #[test]
    fn swapping_the_colours_or_the_wings_changes_nothing() {
        let judge = |fen| {
            let position = Position::from_fen(fen, Rules::Fide).unwrap();
            let mut sums = Sums::ZERO;
            sums.count(&NETWORK, &position);
            NETWORK.judge(&sums, position.turn())
        };
        let score = judge("2r3k1/5ppp/8/3P4/8/1N6/5PP1/3R2K1 w - - 0 1");
        assert!(score > 150, "a knight up is only {score}");
        assert_eq!(judge("3r2k1/5pp1/1n6/8/3p4/8/5PPP/2R3K1 b - - 0 1"), score);
        assert_eq!(judge("1k3r2/ppp5/8/4P3/8/6N1/1PP5/1K2R3 w - - 0 1"), score);
    }

    #[test]
    fn the_stage_is_a_third_of_the_phase() {
        for phase in 0..=u8::MAX {
            assert_eq!(stage(phase), usize::from(phase.min(FULL_PHASE).div_ceil(3)));
        }
    }
}
