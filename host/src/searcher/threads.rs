//! Lazy SMP: every thread searches the same position, and they help each other through the table.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::{mem, thread};

use parlour_core::chess::engine::desktop::{LargeEngine, LargeNetwork, LargeTables};
use parlour_core::chess::engine::{Report, Search, Searcher, Signal};

use super::table::Table;

/// So that each row of the weights begins a cache line.
#[repr(align(64))]
struct Aligned([u8; LargeNetwork::BYTES]);

/// Made by `train-chess`.
static WEIGHTS: Aligned = Aligned(*include_bytes!("large.bin"));

pub(super) fn network() -> LargeNetwork<'static> {
    LargeNetwork::new(&WEIGHTS.0)
}

/// What each thread has to itself.
struct Worker {
    engine: Box<LargeEngine>,
    tables: Box<LargeTables>,
}

impl Worker {
    fn new() -> Self {
        Self { engine: Box::default(), tables: bytemuck::zeroed_box() }
    }
}

pub(super) struct Threads {
    network: Box<LargeNetwork<'static>>,
    /// The caller's thread's.
    main: Worker,
    helpers: Vec<Worker>,
    table: Table,
    generation: u8,
}

impl Threads {
    pub(super) fn new() -> Self {
        let (network, main) = (Box::new(network()), Worker::new());
        Self { network, main, helpers: Vec::new(), table: Table::default(), generation: 0 }
    }

    fn prepare(&mut self, search: &Search) {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = search.thread_count().unwrap_or_else(cores);
        self.helpers.resize_with(threads.saturating_sub(1), Worker::new);
        if search.is_afresh() || self.table.asked != search.table_entries() {
            drop(mem::take(&mut self.table));
            self.table = Table::new(search.table_entries());
        }
        self.generation = self.generation.wrapping_add(1);
    }
}

impl Searcher for Threads {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        self.prepare(search);
        #[cfg(target_arch = "x86_64")]
        let network = (&*self.network, super::x86::Vectors::widest());
        // Every 64-bit Arm processor has NEON, so there the portable code is the vector code.
        #[cfg(not(target_arch = "x86_64"))]
        let network = (&*self.network, parlour_core::chess::engine::desktop::Portable);
        let (table, generation) = (self.table.entries(), self.generation);
        let (is_over, helped, theirs) =
            (AtomicBool::new(false), AtomicU64::new(0), search.for_helper());
        let help = |Worker { engine, tables }: &mut Worker| {
            let mut counted = 0;
            engine.search(network, tables, &theirs, table, generation, &mut |report| {
                helped.fetch_add(
                    report.nodes() - mem::replace(&mut counted, report.nodes()),
                    Relaxed,
                );
                if is_over.load(Relaxed) {
                    Signal::Stop
                } else {
                    Signal::Continue { elapsed_ms: 0 }
                }
            })
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the others do without it.
            let spawn = |it| thread::Builder::new().spawn_scoped(scope, move || help(it)).ok();
            let helpers: Vec<_> = self.helpers.iter_mut().filter_map(spawn).collect();
            let stopper = Stopper(&is_over);
            let Worker { engine, tables } = &mut self.main;
            let report = engine.search(network, tables, search, table, generation, &mut |report| {
                let all = report.plus_nodes(helped.load(Relaxed));
                let signal = watch(&all);
                let is_spent = all.nodes() >= search.node_limit() && report.depth() > 0;
                if is_spent { Signal::Stop } else { signal }
            });
            drop(stopper);
            let reports = helpers.into_iter().filter_map(|helper| helper.join().ok());
            reports.fold(report, |report, helper| report.join(helper, search))
        })
    }
}

/// Stops the helpers even if the caller's thread panics, which would otherwise wait for them.
struct Stopper<'a>(&'a AtomicBool);

impl Drop for Stopper<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
