//! The large network on any number of threads, and the memory that they need.

use std::{mem, thread};

use parlour_core::chess::engine::desktop::{LargeEngine, LargeNetwork, LargeTables};
use parlour_core::chess::engine::smp::{Helper, lead};
use parlour_core::chess::engine::{Report, Search, Searcher, Signal};

use super::cores;
use super::table::{Table, has_room};

/// So that each row of the weights begins a cache line.
#[repr(align(64))]
struct Aligned([u8; LargeNetwork::BYTES]);

/// Made by `train-chess`.
static WEIGHTS: Aligned = Aligned(*include_bytes!("large.bin"));

/// A helper thread's stack.
const STACK_BYTES: usize = 2 << 20;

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

    /// Gets as much of the memory as there is, the table first. Returns how many helpers it wanted.
    fn prepare(&mut self, search: &Search) -> usize {
        let wanted = search.thread_count().unwrap_or_else(cores).saturating_sub(1);
        self.helpers.truncate(wanted);
        if search.is_afresh() && self.table.is_used || self.table.asked != search.table_entries() {
            drop(mem::take(&mut self.table));
            // The generation decides which entries make way, so it too must start again.
            (self.table, self.generation) = (Table::new(search.table_entries()), 0);
        }
        while self.helpers.len() < wanted
            && has_room(
                size_of::<(LargeEngine, LargeTables)>() + STACK_BYTES * (self.helpers.len() + 1),
            )
        {
            self.helpers.push(Worker::new());
        }
        if search.is_warm_up() {
            self.table.populate();
        } else {
            (self.table.is_used, self.generation) = (true, self.generation.wrapping_add(1));
        }
        wanted
    }
}

impl Searcher for Threads {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        let wanted = self.prepare(search);
        #[cfg(target_arch = "x86_64")]
        let network = (&*self.network, super::x86::Vectors::widest());
        // Every 64-bit Arm processor has NEON, so there the portable code is the vector code.
        #[cfg(not(target_arch = "x86_64"))]
        let network = (&*self.network, parlour_core::chess::engine::desktop::Portable);
        let (table, generation) = (self.table.entries(), self.generation);
        let is_table_short = table.len() < search.table_entries();
        // A warm-up must leave the table empty.
        let table = if search.is_warm_up() { &[] } else { table };
        let (links, theirs) =
            (Vec::from_iter(self.helpers.iter().map(|_| Helper::default())), search.for_helper());
        let help = |(Worker { engine, tables }, link): (&mut Worker, &Helper)| {
            engine.search(network, tables, &theirs, table, generation, &mut |it| link.watch(it))
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the others do without it.
            let spawn = |it| {
                let builder = has_room(STACK_BYTES).then(thread::Builder::new)?;
                builder.stack_size(STACK_BYTES).spawn_scoped(scope, move || help(it)).ok()
            };
            let helpers: Vec<_> = self.helpers.iter_mut().zip(&links).map_while(spawn).collect();
            let is_short = is_table_short || helpers.len() < wanted;
            let Worker { engine, tables } = &mut self.main;
            let report = lead(&links, search, watch, |watch| {
                engine.search(network, tables, search, table, generation, watch)
            });
            let reports = helpers.into_iter().filter_map(|helper| helper.join().ok());
            reports
                .fold(report, |report, helper| report.join(&helper, search))
                .short_of_memory(is_short)
        })
    }
}
