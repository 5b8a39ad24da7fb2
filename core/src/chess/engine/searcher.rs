//! Who searches: one engine on the caller's thread, or whatever else a front end has.

use super::{Engine, Entry, Report, Search, Signal};

/// Something that runs searches, in memory of its own.
pub trait Searcher {
    /// Thinks until a limit of `search` is reached or `watch` says to stop, as [`Engine::search`]
    /// does. `watch` is called on the caller's thread.
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report;
}

impl<const PLIES: usize, const LINES: usize> Engine<PLIES, LINES> {
    /// This engine and a hash table, as a [`Searcher`].
    pub fn with_table<'a>(&'a mut self, table: &'a mut [Entry]) -> impl Searcher + 'a {
        OneThread { engine: self, table }
    }
}

struct OneThread<'a, const PLIES: usize, const LINES: usize> {
    engine: &'a mut Engine<PLIES, LINES>,
    table: &'a mut [Entry],
}

impl<const PLIES: usize, const LINES: usize> Searcher for OneThread<'_, PLIES, LINES> {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        self.engine.search(search, self.table, watch)
    }
}

/// Runs a search, and puts each of its [`multi_pv`](Search::multi_pv) lines in `lines`, best first.
///
/// The places that are left over become `None`. Returns the report on the move to play.
///
/// # Examples
/// ```
/// use parlour_core::chess::engine::{Engine, Entry, Search, Signal, best_lines};
/// use parlour_core::chess::{Game, Position, Rules};
///
/// let search = Search::new(&Game::new(Position::new(Rules::Fide))).depth(4).multi_pv(2);
/// let (mut engine, mut table, mut lines) = (Engine::new(), [Entry::EMPTY; 1000], [None, None]);
/// let go_on = &mut |_: &_| Signal::Continue { elapsed_ms: 0 };
/// best_lines(&mut engine.with_table(&mut table), &search, &mut lines, go_on);
/// let [Some(best), Some(second)] = lines else { panic!("there are twenty moves") };
/// assert_ne!(best.best(), second.best());
/// ```
pub fn best_lines(
    searcher: &mut dyn Searcher,
    search: &Search,
    lines: &mut [Option<Report>],
    watch: &mut dyn FnMut(&Report) -> Signal,
) -> Report {
    lines.fill(None);
    let report = searcher.search(search, &mut |report| {
        if let Some(line) = report.listed.and_then(|rank| lines.get_mut(usize::from(rank))) {
            *line = Some(report.clone());
        }
        watch(report)
    });
    if let Some(first @ None) = lines.first_mut() {
        *first = report.best().map(|_| report.clone());
    }
    report
}
