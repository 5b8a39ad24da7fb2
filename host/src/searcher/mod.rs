//! Who searches on the desktop: the large network on many threads, the Pico's engine, or another
//! program.

mod outside;
mod table;
mod threads;
#[cfg(target_arch = "x86_64")]
mod x86;

use parlour_core::chess::engine::{
    Engine, Entry, PICO_TABLE_ENTRIES, Report, Search, Searcher, Signal,
};

pub(crate) use outside::{Fault, UciEngine};
use threads::Threads;

/// How many threads search where the player has not said.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// It takes no memory to speak of until it is first used.
#[derive(Default)]
pub(crate) struct DesktopSearcher {
    pico: Option<(Box<Engine>, Vec<Entry>)>,
    threads: Option<Threads>,
    /// It does all the searches at full strength, until it fails.
    outside: Option<UciEngine>,
    fault: Option<Fault>,
}

impl DesktopSearcher {
    pub(crate) fn with(outside: Option<UciEngine>) -> Self {
        Self { outside, ..Self::default() }
    }

    /// Why the outside engine has been given up, once.
    pub(crate) fn take_fault(&mut self) -> Option<Fault> {
        self.fault.take()
    }
}

impl Searcher for DesktopSearcher {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        match self.outside.as_mut().and_then(|it| it.search(search, watch)) {
            Some(Ok(report)) => return report,
            Some(Err(fault)) => (self.outside, self.fault) = (None, Some(fault)),
            None => {}
        }
        if search.is_for_pico() {
            let new = || (Box::default(), vec![Entry::EMPTY; PICO_TABLE_ENTRIES]);
            let (engine, table) = self.pico.get_or_insert_with(new);
            engine.search(search, table, watch)
        } else {
            self.threads.get_or_insert_with(Threads::new).search(search, watch)
        }
    }
}
