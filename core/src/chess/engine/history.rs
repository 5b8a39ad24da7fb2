//! What the search learns as it goes about which quiet moves refute.

use crate::chess::{Color, Role, Square};

/// A role and a square, of either colour.
pub(super) const GESTURES: usize = 768;
/// A slot for every pair of gestures would take 1 MB, so pairs share these by hashing.
const PAIRS: usize = 4096;
/// No merit grows beyond this, so three of them add up within an `i16`.
const MERIT_LIMIT: i32 = 8192;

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

    pub(super) fn index(self) -> usize {
        self.0.into()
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
#[inline(always)]
pub(super) fn scatter(bits: u32) -> u32 {
    bits.wrapping_mul(0x9E37_79B9)
}

pub(super) struct History {
    alone: [i16; GESTURES],
    /// One piece's squares lie in a row, which may begin at any slot.
    paired: [i16; PAIRS + 64],
}

impl History {
    pub(super) const fn new() -> Self {
        Self { alone: [0; GESTURES], paired: [0; _] }
    }

    /// Clears in place; a new value would pass through the stack.
    pub(super) fn clear(&mut self) {
        self.alone.fill(0);
        self.paired.fill(0);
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
}

/// Moves a merit towards a limit: the nearer it is, the smaller the step.
#[inline(always)]
fn nudge(merit: &mut i16, bonus: i32) {
    *merit += (bonus - i32::from(*merit) * bonus.abs() / MERIT_LIMIT) as i16;
}
