//! The memory that one thread searches in.

use core::fmt;

use super::eval::SmallNnue;
use super::eval::accumulator::Accumulator;
use super::ordering::move_stack::{MOVES_PER_PLY, MoveStack, ScoredMove};
use super::report::Variation;
use super::search::pv::{PV_MOVES_PER_PLY, PvTable};
use super::search::worker::{Frame, Learned, Memory, SearchWorker};
use super::tt::TranspositionTable;
use super::{Entry, PICO_PLIES, Report, Search, Signal};
use crate::chess::Move;

/// A plain [`Engine`] is small without an operating system. Any front end may name other sizes.
const DEFAULT_PLIES: usize = if cfg!(target_os = "none") { PICO_PLIES } else { 101 };
const DEFAULT_LINES: usize = if cfg!(target_os = "none") { 3 } else { 16 };

/// A search's working memory, apart from the hash table.
///
/// It has room for `PLIES` positions on a line, the root among them, and for `LINES` of
/// [`multi_pv`](Search::multi_pv). A ply takes about 400 bytes here, and as much again of the stack.
/// With fewer than [`PICO_PLIES`], it no longer plays the same moves as the firmware.
///
/// A new one is all zero bits, so a `static` takes no room in flash.
#[repr(C)]
pub struct Engine<const PLIES: usize = DEFAULT_PLIES, const LINES: usize = DEFAULT_LINES> {
    stacks: Stacks<PLIES, LINES>,
    accumulators: [Accumulator; PLIES],
}

/// What a search needs whichever network it has.
#[repr(C)]
pub(super) struct Stacks<const PLIES: usize, const LINES: usize> {
    frames: [Frame; PLIES],
    moves: [[ScoredMove; MOVES_PER_PLY]; PLIES],
    pv: [[Move; PV_MOVES_PER_PLY]; PLIES],
    lines: [Variation; LINES],
    learned: Learned,
}

impl<const PLIES: usize, const LINES: usize> Stacks<PLIES, LINES> {
    pub(super) const fn new() -> Self {
        const { assert!(16 <= PLIES && PLIES <= 256 && 1 <= LINES && LINES <= 256) };
        Self {
            frames: [Frame::ZERO; _],
            moves: [[ScoredMove::NONE; _]; _],
            pv: [[Move::NONE; _]; _],
            lines: [Variation::EMPTY; _],
            learned: Learned::new(),
        }
    }

    pub(super) fn lend(&mut self) -> Memory<'_> {
        Memory {
            frames: &mut self.frames,
            moves: MoveStack(self.moves.as_flattened_mut()),
            pv: PvTable::new(self.pv.as_flattened_mut()),
            lines: &mut self.lines,
            learned: &mut self.learned,
        }
    }
}

impl Engine {
    /// An engine of the default size that has searched nothing.
    pub const fn new() -> Self {
        Self::sized()
    }
}

impl<const PLIES: usize, const LINES: usize> Engine<PLIES, LINES> {
    /// An engine that has searched nothing, of 16 to 256 plies and 1 to 256 lines.
    ///
    /// ```
    /// # use parlour_core::chess::engine::Engine;
    /// static DEEP: Engine<64, 5> = Engine::sized();
    /// ```
    pub const fn sized() -> Self {
        Self { stacks: Stacks::new(), accumulators: [Accumulator::EMPTY; _] }
    }

    /// Thinks until a limit of `search` is reached or `watch` says to stop.
    ///
    /// `watch` is called after each iteration, and at least every 10 ms on a Pico. `table` may have
    /// any length, even none; [`Search::table_entries`] says how much is of use.
    pub fn search(
        &mut self,
        search: &Search,
        table: &mut [Entry],
        watch: &mut dyn FnMut(&Report) -> Signal,
    ) -> Report {
        let evaluator = SmallNnue(&mut self.accumulators);
        search_alone(self.stacks.lend(), evaluator, search, table, watch)
    }
}

fn search_alone(
    memory: Memory<'_>,
    mut evaluator: SmallNnue<'_>,
    search: &Search,
    entries: &mut [Entry],
    watch: &mut dyn FnMut(&Report) -> Signal,
) -> Report {
    let used = entries.len().min(search.table_entries);
    let entries = &mut entries[..used];
    if memory.learned.prepare(search) {
        entries.fill(Entry::EMPTY);
    }
    let table = TranspositionTable::plain(entries, memory.learned.generation);
    SearchWorker::new(memory, table, &mut evaluator, search, watch).iterative_deepening()
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl<const PLIES: usize, const LINES: usize> fmt::Debug for Engine<PLIES, LINES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
