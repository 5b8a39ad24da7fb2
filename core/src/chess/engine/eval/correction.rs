//! Correction history: where the evaluation is off, as the search finds out.
//!
//! Positions that share their pawns, one side's pieces or the last move tend to be misevaluated alike.

use crate::chess::engine::ordering::history::{PIECE_TOS, PieceTo};
use crate::chess::{Bitboard, Color, Position, Role};

/// Errors are kept in these fractions of a centipawn, up to `LIMIT` centipawns.
const GRAIN: i32 = 64;
const LIMIT: i32 = 64;

/// How far searches came out above the evaluation: by the last move, and then in slots that sets of
/// squares share by hashing.
pub(crate) struct CorrectionHistory<'a>(pub(crate) &'a mut [i16]);

impl CorrectionHistory<'_> {
    /// The length that has 2^`bits` hashed slots, for 1 to 16 bits.
    pub(crate) const fn length(bits: u32) -> usize {
        PIECE_TOS + (1 << bits)
    }

    /// What to add to the evaluation of `position`, which `last` led to.
    #[inline(never)]
    pub(crate) fn of(&self, position: &Position, last: PieceTo) -> i32 {
        let [pawns, white, black, last] = self.slots(position, last);
        let error = |slot: usize| i32::from(self.0[slot]);
        // The four overlap in what they know.
        (error(pawns) + error(white) + error(black) + error(last)) * 9 / (16 * GRAIN)
    }

    /// Takes in that a search of `depth` came out `error` above the corrected evaluation.
    #[inline(never)]
    pub(crate) fn learn(&mut self, position: &Position, last: PieceTo, error: i32, depth: i32) {
        let step = (2 * error * depth).clamp(-1024, 1024);
        for slot in self.slots(position, last) {
            let slot = &mut self.0[slot];
            *slot += (step - i32::from(*slot) * step.abs() / (LIMIT * GRAIN)) as i16;
        }
    }

    #[inline(always)]
    fn slots(&self, position: &Position, last: PieceTo) -> [usize; 4] {
        let slot = |Bitboard(squares)| {
            // The best mixed bits are the high ones, and the mask keeps the low.
            let hash = scatter(scatter(squares as u32) ^ (squares >> 32) as u32);
            let mask = self.0.len() - Self::length(0);
            PIECE_TOS + ((hash.swap_bytes() as usize & mask) ^ position.turn() as usize)
        };
        let pawns = position.by_role(Role::Pawn);
        let pieces = |color| slot(position.by_color(color) & !pawns);
        [slot(pawns), pieces(Color::White), pieces(Color::Black), last.index()]
    }
}

/// Multiplies by 2^32 over the golden ratio, which spreads every bit into the high ones.
#[inline(always)]
fn scatter(bits: u32) -> u32 {
    bits.wrapping_mul(0x9E37_79B9)
}
