//! What a desktop builds its [`Searcher`](super::Searcher) from: a large network, and engines that
//! share one hash table between threads (Lazy SMP). Not a stable interface.

use core::fmt;
use core::sync::atomic::AtomicU64;

use super::eval::cache::{CACHED_SCORES, Cached};
use super::eval::correction::CorrectionHistory;
use super::eval::large::{AccumulatorCache, LargeNnue};
pub use super::eval::large::{LargeNetwork, Layer, Simd};
pub use super::eval::neurons::Portable;
use super::memory::Stacks;
use super::ordering::history::History;
use super::search::poll::Pace;
use super::search::worker::SearchWorker;
use super::tt::TranspositionTable;
use super::{Report, Search, Signal};

/// Enough for the longest principal variation that a [`Report`] holds.
const PLIES: usize = 130;

/// The part of a thread's memory that is too large to pass through a stack: its cached scores, its
/// histories and its corrections. It begins as zeros.
pub type LargeTables =
    ([u64; CACHED_SCORES], [i16; History::length(19)], [i16; CorrectionHistory::length(16)]);

/// The rest of a thread's memory.
pub struct LargeEngine {
    stacks: Stacks<PLIES, { Search::MAX_LINES as usize }>,
    cache: AccumulatorCache,
}

impl LargeEngine {
    /// As [`Engine::search`](super::Engine::search), in a `table` that other threads may be using.
    ///
    /// The caller zeroes the table if the search [is afresh](Search::is_afresh), and gives all
    /// threads the same `generation`, which is one more than the last search's.
    pub fn search<S: Simd>(
        &mut self,
        (network, simd): (&LargeNetwork<'_>, S),
        (scores, history, corrections): &mut LargeTables,
        search: &Search,
        table: &[AtomicU64],
        generation: u8,
        watch: &mut dyn FnMut(&Report) -> Signal,
    ) -> Report {
        if search.afresh {
            history.fill(0);
            corrections.fill(0);
        }
        let memory = self.stacks.lend(history, corrections);
        let table = TranspositionTable::shared(table, generation, Some(S::prefetch));
        let evaluator = LargeNnue { network, cache: &mut self.cache, simd };
        let mut evaluator = Cached { evaluator, scores };
        SearchWorker::new(memory, table, &mut evaluator, search, (watch, Pace::WARY))
            .iterative_deepening()
    }
}

impl Default for LargeEngine {
    fn default() -> Self {
        Self { stacks: Stacks::new(), cache: AccumulatorCache::EMPTY }
    }
}

impl fmt::Debug for LargeEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LargeEngine").finish_non_exhaustive()
    }
}

impl Search {
    /// Whether it only asks for the memory of the searches to come to be made ready.
    pub fn is_warm_up(&self) -> bool {
        self.is_warm_up
    }
}

impl Report {
    /// This report, saying whether the search had fewer threads or a smaller table than it asked for.
    #[must_use]
    pub fn short_of_memory(self, is_short_of_memory: bool) -> Self {
        Self { is_short_of_memory, ..self }
    }
}
