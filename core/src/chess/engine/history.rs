//! What the search learns as it goes: which quiet moves refute, and where the network is off.

use crate::chess::{Color, Position, Role, Square};

/// A role and a square, of either colour.
const GESTURES: usize = 1024;
/// A slot for every pair of gestures would take 1 MB, so pairs share these by hashing.
const PAIRS: usize = 4096;
const STRUCTURES: usize = 512;
/// No merit grows beyond this, so three of them add up within an `i16`.
const MERIT_LIMIT: i32 = 8192;
/// Corrections are kept in these fractions of a centipawn.
const GRAIN: i32 = 64;

/// A piece arriving on a square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gesture(u16);

impl Gesture {
    /// Stands for a pass, and for the moves before the root. No pawn ever arrives on a1 for White.
    pub(super) const NONE: Self = Self(0);

    pub(super) fn new(color: Color, role: Role, to: Square) -> Self {
        Self((role as u16) << 7 | (color as u16) << 6 | to.index() as u16)
    }

    pub(super) fn is_none(self) -> bool {
        self.0 == 0
    }

    fn index(self) -> usize {
        usize::from(self.0) % GESTURES
    }
}

/// The two moves that led to a position, scattered so that their pairs seldom share a slot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Context([u16; 2]);

impl Context {
    pub(super) fn new(last: Gesture, before_last: Gesture) -> Self {
        Self([last, before_last].map(|gesture| (scatter(u32::from(gesture.0) + 1) >> 20) as u16))
    }

    fn pairs(self, gesture: Gesture) -> [usize; 2] {
        let place = |earlier: u16| {
            (usize::from(earlier) + gesture.index() / 64 * 64) % PAIRS + gesture.index() % 64
        };
        [place(self.0[0]), place(self.0[1])]
    }
}

/// Multiplies by 2^32 over the golden ratio, which spreads every bit into the high ones.
fn scatter(bits: u32) -> u32 {
    bits.wrapping_mul(0x9E37_79B9)
}

pub(super) struct History {
    alone: [i16; GESTURES],
    paired: [i16; PAIRS + 64],
    /// By pawn structure and mover, how far searches came out above the network.
    corrections: [[i16; 2]; STRUCTURES],
}

impl History {
    pub(super) const fn new() -> Self {
        Self { alone: [0; GESTURES], paired: [0; _], corrections: [[0; 2]; STRUCTURES] }
    }

    /// Clears in place; a new value would pass through the stack.
    pub(super) fn clear(&mut self) {
        self.alone.fill(0);
        self.paired.fill(0);
        self.corrections.fill([0; 2]);
    }

    /// How well a quiet move has done, within three times `MERIT_LIMIT` of zero.
    #[inline]
    pub(super) fn merit(&self, context: Context, gesture: Gesture) -> i32 {
        let [reply, sequel] = context.pairs(gesture);
        i32::from(self.alone[gesture.index()])
            + i32::from(self.paired[reply])
            + i32::from(self.paired[sequel])
    }

    /// The three parts of the merit of each move of one piece, by the square that it goes to.
    #[inline(always)]
    pub(super) fn merits(&self, context: Context, color: Color, role: Role) -> [&[i16; 64]; 3] {
        fn row(merits: &[i16], first: usize) -> &[i16; 64] {
            merits[first..].first_chunk().unwrap_or(&[0; 64])
        }
        let first = Gesture::new(color, role, Square::at(0, 0));
        let [reply, sequel] = context.pairs(first);
        [row(&self.alone, first.index()), row(&self.paired, reply), row(&self.paired, sequel)]
    }

    #[inline(never)]
    pub(super) fn reward(&mut self, context: Context, gesture: Gesture, bonus: i32) {
        nudge(&mut self.alone[gesture.index()], bonus);
        for pair in context.pairs(gesture) {
            nudge(&mut self.paired[pair], bonus);
        }
    }

    /// Takes in that a quiet move raised the evaluation by `gain`. It orders moves not yet searched.
    #[inline]
    pub(super) fn impress(&mut self, gesture: Gesture, gain: i32) {
        nudge(&mut self.alone[gesture.index()], 6 * gain.clamp(-100, 100));
    }

    #[inline]
    pub(super) fn correction(&self, position: &Position) -> i32 {
        i32::from(self.corrections[structure(position)][position.turn() as usize]) / GRAIN
    }

    /// Takes in that a search of `depth` came out `error` above the corrected evaluation.
    pub(super) fn correct(&mut self, position: &Position, error: i32, depth: i32) {
        let slot = &mut self.corrections[structure(position)][position.turn() as usize];
        let step = (error * depth).clamp(-1024, 1024);
        *slot += (step - i32::from(*slot) * step.abs() / (64 * GRAIN)) as i16;
    }
}

/// Moves a merit towards a limit: the nearer it is, the smaller the step.
#[inline(always)]
fn nudge(merit: &mut i16, bonus: i32) {
    *merit += (bonus - i32::from(*merit) * bonus.abs() / MERIT_LIMIT) as i16;
}

fn structure(position: &Position) -> usize {
    let pawns = position.by_role(Role::Pawn).0;
    (scatter(scatter((pawns >> 8) as u32) ^ (pawns >> 40) as u32) >> (32 - STRUCTURES.ilog2()))
        as usize
}
