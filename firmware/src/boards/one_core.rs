//! The search that every board has: one core, the small network and the small table.

use parlour_core::chess::engine::{
    Engine, Entry, PICO_TABLE_ENTRIES, Report, Search, Searcher, Signal,
};

pub(crate) struct OneCore {
    engine: Engine,
    table: [Entry; PICO_TABLE_ENTRIES],
}

impl OneCore {
    pub(crate) const fn new() -> Self {
        Self { engine: Engine::new(), table: [Entry::EMPTY; _] }
    }
}

impl Searcher for OneCore {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        self.engine.search(search, &mut self.table, watch)
    }
}
