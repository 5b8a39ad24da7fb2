//! The history heuristic: which quiet moves have caused cut-offs, by themselves (main history) and
//! after each of the last two moves (continuation history).

use crate::chess::{Color, Role, Square};

/// A role and a square, of either colour.
pub(crate) const PIECE_TOS: usize = 768;
/// A slot for every pair of moves would take 1 MB, so pairs share these by hashing.
const PAIRS: usize = 4096;
/// No score grows beyond this, so three of them add up within an `i16`.
const HISTORY_LIMIT: i32 = 8192;

/// A piece arriving on a square.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PieceTo(u16);

impl PieceTo {
    /// Stands for a null move, and for the moves before the root. No pawn ever arrives on a1 for White.
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn new(color: Color, role: Role, to: Square) -> Self {
        Self((role as u16) << 7 | (color as u16) << 6 | to.index() as u16)
    }

    pub(crate) fn is_none(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// The two moves that led to a position, scattered so that their pairs seldom share a slot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Continuation([u16; 2]);

impl Continuation {
    pub(crate) fn new(last: PieceTo, before_last: PieceTo) -> Self {
        Self([last, before_last].map(|piece_to| (scatter(u32::from(piece_to.0) + 1) >> 20) as u16))
    }

    fn pairs(self, piece_to: PieceTo) -> [usize; 2] {
        let place = |earlier: u16| {
            (usize::from(earlier) + piece_to.index() / 64 * 64) % PAIRS + piece_to.index() % 64
        };
        [place(self.0[0]), place(self.0[1])]
    }
}

/// Multiplies by 2^32 over the golden ratio, which spreads every bit into the high ones.
#[inline(always)]
pub(crate) fn scatter(bits: u32) -> u32 {
    bits.wrapping_mul(0x9E37_79B9)
}

pub(crate) struct History {
    main: [i16; PIECE_TOS],
    /// One piece's squares lie in a row, which may begin at any slot.
    continuation: [i16; PAIRS + 64],
}

impl History {
    pub(crate) const fn new() -> Self {
        Self { main: [0; PIECE_TOS], continuation: [0; _] }
    }

    /// Clears in place; a new value would pass through the stack.
    pub(crate) fn clear(&mut self) {
        self.main.fill(0);
        self.continuation.fill(0);
    }

    /// How well a quiet move has done, within three times `HISTORY_LIMIT` of zero.
    #[inline]
    pub(crate) fn history_score(&self, continuation: Continuation, piece_to: PieceTo) -> i32 {
        let [reply, sequel] = continuation.pairs(piece_to);
        i32::from(self.main[piece_to.index()])
            + i32::from(self.continuation[reply])
            + i32::from(self.continuation[sequel])
    }

    /// The three parts of the history score of each move of one piece, by the square that it goes to.
    #[inline(always)]
    pub(crate) fn scores(
        &self,
        continuation: Continuation,
        color: Color,
        role: Role,
    ) -> [&[i16; 64]; 3] {
        fn row(scores: &[i16], first: usize) -> &[i16; 64] {
            scores[first..].first_chunk().unwrap_or(&[0; 64])
        }
        let first = PieceTo::new(color, role, Square::at(0, 0));
        let [reply, sequel] = continuation.pairs(first);
        [
            row(&self.main, first.index()),
            row(&self.continuation, reply),
            row(&self.continuation, sequel),
        ]
    }

    #[inline(never)]
    pub(crate) fn update(&mut self, continuation: Continuation, piece_to: PieceTo, bonus: i32) {
        apply_gravity(&mut self.main[piece_to.index()], bonus);
        for pair in continuation.pairs(piece_to) {
            apply_gravity(&mut self.continuation[pair], bonus);
        }
    }
}

/// Moves a score towards a limit: the nearer it is, the smaller the step.
#[inline(always)]
fn apply_gravity(history_score: &mut i16, bonus: i32) {
    *history_score += (bonus - i32::from(*history_score) * bonus.abs() / HISTORY_LIMIT) as i16;
}
