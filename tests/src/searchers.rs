//! Parlour's three engines, each with memory of its own, in this process and on one thread.

use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;
use std::{fmt, fs};

use corosensei::ScopedCoroutine;
use parlour_core::chess::engine::desktop::{LargeEngine, LargeNetwork, LargeTables, Portable};
use parlour_core::chess::engine::pico2::{self, Cores, Task};
use parlour_core::chess::engine::{Engine, Entry, Report, Search, Searcher, Signal};

/// 1 MB: enough for a few hundred thousand nodes.
const TABLE_ENTRIES: usize = 1 << 17;

/// The watcher of a search that no clock limits.
pub fn go_on(_: &Report) -> Signal {
    Signal::Continue { elapsed_ms: 0 }
}

/// The Pico's engine. Its table is as large as a search asks, up to a limit.
#[derive(Debug, Default)]
pub struct Pico {
    engine: Box<Engine>,
    table: Vec<Entry>,
}

impl Searcher for Pico {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        self.table.resize(search.table_entries().min(TABLE_ENTRIES), Entry::EMPTY);
        self.engine.search(search, &mut self.table, watch)
    }
}

/// The Pico 2's engine. Its cores take turns of equally many nodes, so a search always gives the
/// same move, and no other program can upset their balance.
#[derive(Debug, Default)]
pub struct Pico2(Box<pico2::Pico2>);

impl Searcher for Pico2 {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        self.0.search::<Portable>(&mut InTurns, search, watch)
    }
}

struct InTurns;

impl Cores for InTurns {
    fn join(&mut self, ours: &mut dyn Task, theirs: &mut (dyn Task + Send)) {
        let other = ScopedCoroutine::<(), (), (), _>::new(|turns, ()| {
            theirs(&mut || turns.suspend(()));
        });
        other.scope(|mut other| {
            ours(&mut || {
                if !other.done() {
                    other.resume(());
                }
            });
            while !other.done() {
                other.resume(());
            }
        });
    }
}

/// The desktop's engine, with the weights that are in the checkout.
pub struct Desktop {
    engine: Box<LargeEngine>,
    tables: Box<LargeTables>,
    table: Vec<AtomicU64>,
    generation: u8,
}

static WEIGHTS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    fs::read(crate::workspace().join("host/src/searcher/large.bin")).expect("the weights are there")
});
static NETWORK: LazyLock<LargeNetwork<'static>> =
    LazyLock::new(|| LargeNetwork::new(WEIGHTS[..].try_into().expect("the weights are whole")));

impl Default for Desktop {
    fn default() -> Self {
        let table = (0..TABLE_ENTRIES).map(|_| AtomicU64::new(0)).collect();
        Self { engine: Box::default(), tables: bytemuck::zeroed_box(), table, generation: 0 }
    }
}

impl Searcher for Desktop {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        self.generation = self.generation.wrapping_add(1);
        let Self { engine, tables, table, generation } = self;
        engine.search((&NETWORK, Portable), tables, search, table, *generation, watch)
    }
}

impl fmt::Debug for Desktop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Desktop").finish_non_exhaustive()
    }
}
