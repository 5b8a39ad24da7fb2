//! Correction history: where the evaluation is off, as the search finds out.
//!
//! Positions that share their pawns, one side's pieces or the last move tend to be misevaluated alike.

use crate::chess::engine::ordering::history::{PIECE_TOS, PieceTo, scatter};
use crate::chess::{Bitboard, Color, Position, Role};

/// Sets of squares share these by hashing.
const SHAPES: usize = 2048;
/// Errors are kept in these fractions of a centipawn, up to `LIMIT` centipawns.
const GRAIN: i32 = 64;
const LIMIT: i32 = 64;

/// How far searches came out above the evaluation.
pub(crate) struct CorrectionHistory([i16; SHAPES + PIECE_TOS]);

impl CorrectionHistory {
    pub(crate) const fn new() -> Self {
        Self([0; _])
    }

    pub(crate) fn clear(&mut self) {
        self.0.fill(0);
    }

    /// What to add to the evaluation of `position`, which `last` led to.
    #[inline(never)]
    pub(crate) fn of(&self, position: &Position, last: PieceTo) -> i32 {
        let [pawns, white, black, last] = slots(position, last);
        let error = |slot: usize| i32::from(self.0[slot]);
        // The four overlap in what they know.
        (error(pawns) + error(white) + error(black) + error(last)) * 3 / (4 * GRAIN)
    }

    /// Takes in that a search of `depth` came out `error` above the corrected evaluation.
    #[inline(never)]
    pub(crate) fn learn(&mut self, position: &Position, last: PieceTo, error: i32, depth: i32) {
        let step = (2 * error * depth).clamp(-1024, 1024);
        for slot in slots(position, last) {
            let slot = &mut self.0[slot];
            *slot += (step - i32::from(*slot) * step.abs() / (LIMIT * GRAIN)) as i16;
        }
    }
}

#[inline(always)]
fn slots(position: &Position, last: PieceTo) -> [usize; 4] {
    let slot = |Bitboard(squares)| {
        let hash = scatter(scatter(squares as u32) ^ (squares >> 32) as u32);
        (hash >> (32 - SHAPES.ilog2())) as usize ^ position.turn() as usize
    };
    let pawns = position.by_role(Role::Pawn);
    let pieces = |color| slot(position.by_color(color) & !pawns);
    [slot(pawns), pieces(Color::White), pieces(Color::Black), SHAPES + last.index()]
}
