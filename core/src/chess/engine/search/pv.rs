//! The triangular table that collects the principal variation.

use crate::chess::Move;
use crate::chess::engine::report::MAX_PV;

/// The table's room for each ply of the engine. It holds a Pico's longest line exactly.
pub(crate) const PV_MOVES_PER_PLY: usize = 16;

/// A row for each ply, one move shorter than the row before.
pub(crate) struct PvTable<'a> {
    moves: &'a mut [Move],
    rows: usize,
}

impl<'a> PvTable<'a> {
    pub(crate) fn new(moves: &'a mut [Move]) -> Self {
        let rows = (0..=MAX_PV).rfind(|rows| rows * (rows + 1) / 2 <= moves.len()).unwrap_or(0);
        Self { moves, rows }
    }

    /// Makes `mv` and the first `sequel` moves of the next row the row of `ply`. Returns its length.
    pub(super) fn join(&mut self, ply: usize, mv: Move, sequel: u8) -> u8 {
        if ply >= self.rows {
            return 0;
        }
        let start = ply * (2 * self.rows + 1 - ply) / 2;
        let next = start + self.rows - ply;
        self.moves[start] = mv;
        self.moves.copy_within(next..next + usize::from(sequel), start + 1);
        sequel + 1
    }

    pub(super) fn root(&self, len: u8) -> &[Move] {
        &self.moves[..len.into()]
    }
}
