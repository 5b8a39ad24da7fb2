//! The memory that one thread searches in.

use core::fmt;
use core::marker::PhantomData;
use core::num::NonZeroU32;

use super::eval::Nnue;
use super::eval::accumulator::Accumulator;
use super::eval::correction::CorrectionHistory;
use super::eval::network::{NETWORK, SMALL};
use super::eval::neurons::Portable;
use super::ordering::history::History;
use super::ordering::move_stack::{MOVES_PER_PLY, MoveStack, ScoredMove};
use super::report::Variation;
use super::search::poll::Pace;
use super::search::pv::{PV_MOVES_PER_PLY, PvTable};
use super::search::worker::{Frame, Memory, SearchWorker};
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
    accumulators: [Accumulator<SMALL>; PLIES],
    learned: Learned,
}

/// The histories of moves and of corrections, at the size that a microcontroller has room for.
#[repr(C)]
pub(super) struct Histories {
    pub(super) moves: [i16; History::length(12)],
    pub(super) corrections: [i16; CorrectionHistory::length(11)],
}

impl Histories {
    pub(super) const EMPTY: Self = Self { moves: [0; _], corrections: [0; _] };

    pub(super) fn clear(&mut self) {
        self.moves.fill(0);
        self.corrections.fill(0);
    }
}

/// What one search leaves for the next, apart from the hash table.
#[repr(C)]
struct Learned {
    histories: Histories,
    /// Counts searches, to tell this one's hash entries from older ones.
    generation: u8,
    /// The root of the last search, if that was made as the firmware makes them.
    last_root: Option<NonZeroU32>,
}

impl Learned {
    const NOTHING: Self = Self { histories: Histories::EMPTY, generation: 0, last_root: None };

    /// Forgets everything, and the `table` too, if `search` starts afresh.
    fn prepare(&mut self, search: &Search, table: &mut [Entry]) {
        let afresh = search.afresh || (search.within_game && !search.line.follows(self.last_root));
        self.last_root = search.line.mark().filter(|_| search.within_game);
        self.generation = if afresh { 1 } else { self.generation.wrapping_add(1) };
        if afresh {
            self.histories.clear();
            table.fill(Entry::EMPTY);
        }
    }
}

/// What a search needs whichever network it has.
#[repr(C)]
pub(super) struct Stacks<const PLIES: usize, const LINES: usize> {
    frames: [Frame; PLIES],
    moves: [[ScoredMove; MOVES_PER_PLY]; PLIES],
    pv: [[Move; PV_MOVES_PER_PLY]; PLIES],
    lines: [Variation; LINES],
}

impl<const PLIES: usize, const LINES: usize> Stacks<PLIES, LINES> {
    pub(super) const fn new() -> Self {
        const { assert!(16 <= PLIES && PLIES <= 256 && 1 <= LINES && LINES <= 256) };
        Self {
            frames: [Frame::ZERO; _],
            moves: [[ScoredMove::NONE; _]; _],
            pv: [[Move::NONE; _]; _],
            lines: [Variation::EMPTY; _],
        }
    }

    pub(super) fn lend<'a>(
        &'a mut self,
        history: &'a mut [i16],
        corrections: &'a mut [i16],
    ) -> Memory<'a> {
        Memory {
            frames: &mut self.frames,
            moves: MoveStack(self.moves.as_flattened_mut()),
            pv: PvTable::new(self.pv.as_flattened_mut()),
            lines: &mut self.lines,
            history: History(history),
            corrections: CorrectionHistory(corrections),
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
        Self {
            stacks: Stacks::new(),
            accumulators: [Accumulator::EMPTY; _],
            learned: Learned::NOTHING,
        }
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
        let used = table.len().min(search.table_entries);
        let entries = &mut table[..used];
        self.learned.prepare(search, entries);
        let Learned { histories, generation, .. } = &mut self.learned;
        let table = TranspositionTable::plain(entries, *generation);
        let memory = self.stacks.lend(&mut histories.moves, &mut histories.corrections);
        let (accumulators, kernel) = (&mut self.accumulators[..], PhantomData::<Portable>);
        let mut evaluator = Nnue { network: &NETWORK, accumulators, kernel };
        SearchWorker::new(memory, table, &mut evaluator, search, (watch, Pace::USUAL))
            .iterative_deepening()
    }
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
