//! Who searches on the desktop: the large network on many threads, or the Pico's engine.

mod table;
mod threads;
#[cfg(target_arch = "x86_64")]
mod x86;

use parlour_core::chess::engine::{
    Engine, Entry, PICO_TABLE_ENTRIES, Report, Search, Searcher, Signal,
};

use threads::Threads;

/// It takes no memory to speak of until it is first used.
#[derive(Default)]
pub(crate) struct DesktopSearcher {
    pico: Option<(Box<Engine>, Vec<Entry>)>,
    threads: Option<Threads>,
}

impl Searcher for DesktopSearcher {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        if search.is_for_pico() {
            let new = || (Box::default(), vec![Entry::EMPTY; PICO_TABLE_ENTRIES]);
            let (engine, table) = self.pico.get_or_insert_with(new);
            engine.search(search, table, watch)
        } else {
            self.threads.get_or_insert_with(Threads::new).search(search, watch)
        }
    }
}
