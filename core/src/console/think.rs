//! The computer's turn: what there is to think about, and doing it while the ports stay alive.

use super::Console;
use super::control::Controller;
use super::overview::Overview;
use crate::chess::engine::{Engine, Entry, PICO_TABLE_ENTRIES, Report, Search, Searcher, Signal};
use crate::mode::{Context, Job, ModeList, Searching};
use crate::session::{Platform, Port};
use crate::terminal::Presence;
use crate::terminal::output::Due;

const PROGRESS_EVERY_MS: u32 = 400;

/// Whose work the computer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Worker {
    Mode(Job),
    /// The service that is reading the port.
    Service(usize),
}

/// A search that is under way, and what it was begun for.
#[derive(Clone, Copy, Debug)]
struct Run {
    worker: Worker,
    revision: u32,
    mode_calls: u32,
    started_ms: u64,
    /// When its progress was last shown.
    shown_ms: u32,
}

impl<M: ModeList, B: AsRef<[u8]> + AsMut<[u8]>, const PORTS: usize, const CANVAS: usize>
    Console<M, B, PORTS, CANVAS>
{
    /// If the computer has work, the number of hash table entries that it would like for it.
    ///
    /// Take the output first, so that players see their own move, then call [`think`](Self::think).
    pub fn wants_to_think(&self) -> Option<usize> {
        let overview = self.overview();
        match overview.next_work()? {
            (port, Worker::Service(_)) => overview.service_at(port)?.wants_to_search(),
            _ if self.state.timers.holds_computer_back() => None,
            (_, Worker::Mode(Job::Quick)) => Some(0),
            (_, Worker::Mode(_)) => Some(PICO_TABLE_ENTRIES),
        }
    }

    /// Lets the computer make one move, shot or placement, or answer one question.
    ///
    /// A chess search calls `pump` every few milliseconds. It should move input, output and time
    /// as the main loop does, without blocking. Battleship takes under a second and never calls it.
    pub fn think<P: Platform>(
        &mut self,
        engine: &mut Engine,
        table: &mut [Entry],
        platform: &mut P,
        pump: impl FnMut(&mut Self, &mut P),
    ) {
        self.think_with(&mut engine.with_table(table), platform, pump);
    }

    /// [`think`](Self::think), with an engine of another size, or with a front end's own threads.
    pub fn think_with<P: Platform>(
        &mut self,
        searcher: &mut dyn Searcher,
        platform: &mut P,
        mut pump: impl FnMut(&mut Self, &mut P),
    ) {
        let Some((port, worker)) = self.overview().next_work() else { return };
        let Some((mut run, search)) = self.control(port, platform).begin_work(worker) else {
            return;
        };
        let human = self.control(port, platform).with_searching(worker, |it, cx| it.human(cx));
        let watch = &mut |report: &Report| {
            pump(self, platform);
            self.control(port, platform).watch_search(&mut run, report)
        };
        if let Some(human) = human.flatten() {
            let choice = human.search(searcher, &search, watch);
            self.control(port, platform)
                .finish_search(&run, |it, ms, cx| it.finish_choice(&choice, ms, cx));
        } else {
            let report = searcher.search(&search, watch);
            self.control(port, platform)
                .finish_search(&run, |it, ms, cx| it.finish(&report, ms, cx));
        }
    }

    /// [`think`](Self::think), for a board whose modes need no engine.
    #[doc(hidden)]
    pub fn think_without_engine(&mut self, platform: &mut dyn Platform) {
        if let Some((port, worker @ Worker::Mode(Job::Quick))) = self.overview().next_work() {
            self.control(port, platform).begin_work(worker);
        }
    }
}

impl Overview<'_> {
    /// A game at the table has the first call on the one engine, and the background the last.
    fn next_work(&self) -> Option<(Port, Worker)> {
        let jobs = Port::ALL.map(|port| self.job(port).map(|job| (port, job)));
        let job = |is_background| {
            let mut jobs = jobs.into_iter().flatten();
            let (port, job) = jobs.find(|&(_, job)| (job == Job::Background) == is_background)?;
            Some((port, Worker::Mode(job)))
        };
        let service = |port| {
            self.service_at(port)?.wants_to_search()?;
            Some((port, Worker::Service(self.client(port).diversion?.service)))
        };
        job(false)
            .or_else(|| Port::ALL.into_iter().find_map(service))
            .or_else(|| job(true).filter(|&(port, _)| self.client(port).presence == Presence::Open))
    }

    /// Whether the computer owes this port something.
    pub(super) fn works_for(&self, port: Port) -> bool {
        self.waits_for_computer(port) || self.service_at(port).is_some_and(|it| it.is_working())
    }
}

impl Controller<'_> {
    /// Does a quick job, or returns what to search.
    fn begin_work(&mut self, worker: Worker) -> Option<(Run, Search)> {
        if worker == Worker::Mode(Job::Quick) {
            self.with_mode(|mode, cx| mode.play_computer(cx));
            return None;
        }
        let started_ms = self.platform.now_ms();
        let search = self.with_searching(worker, |it, cx| it.begin(cx))??;
        let (revision, mode_calls) = (self.parts.state.revision, self.parts.state.mode_calls);
        Some((Run { worker, revision, mode_calls, started_ms, shown_ms: 0 }, search))
    }

    fn watch_search(&mut self, run: &mut Run, report: &Report) -> Signal {
        if !self.is_wanted(run) {
            return Signal::Stop;
        }
        let elapsed_ms = self.elapsed_ms(run);
        let signal = self.with_searching(run.worker, |it, cx| it.watch(report, elapsed_ms, cx));
        let overview = self.overview();
        let gives_way = match run.worker {
            Worker::Mode(Job::Background) => overview.next_work() != Some((self.port, run.worker)),
            Worker::Mode(_) => overview.state.timers.is_hurried,
            Worker::Service(_) => Port::ALL.into_iter().any(|it| overview.waits_for_computer(it)),
        };
        if run.worker == Worker::Mode(Job::Search) && elapsed_ms >= run.shown_ms + PROGRESS_EVERY_MS
        {
            run.shown_ms = elapsed_ms;
            self.parts.state.progress = Some(report.percent());
            self.invalidate(Due::Status);
        }
        signal.filter(|_| !gives_way).unwrap_or(Signal::Stop)
    }

    fn finish_search(
        &mut self,
        run: &Run,
        finish: impl FnOnce(&mut dyn Searching, u32, &mut Context),
    ) {
        if run.worker == Worker::Mode(Job::Search) {
            (self.parts.state.progress, self.parts.state.timers.is_hurried) = (None, false);
            self.run_clock();
        }
        if self.is_wanted(run) {
            let elapsed_ms = self.elapsed_ms(run);
            if run.worker == Worker::Mode(Job::Search) {
                self.invalidate(Due::Prompt);
            }
            self.with_searching(run.worker, |it, cx| finish(it, elapsed_ms, cx));
        }
    }

    /// Whether what the search was begun for still stands.
    fn is_wanted(&mut self, run: &Run) -> bool {
        let (state, client) = (&self.parts.state, self.parts.terminals.client(self.port));
        match run.worker {
            Worker::Service(index) => client.diversion.is_some_and(|it| it.service == index),
            Worker::Mode(job) => {
                client.is_seated
                    && state.revision == run.revision
                    && (job != Job::Background || state.mode_calls == run.mode_calls)
            }
        }
    }

    fn elapsed_ms(&self, run: &Run) -> u32 {
        u32::try_from(self.platform.now_ms() - run.started_ms).unwrap_or(u32::MAX)
    }

    fn with_searching<R>(
        &mut self,
        worker: Worker,
        action: impl FnOnce(&mut dyn Searching, &mut Context) -> R,
    ) -> Option<R> {
        self.with_context(|slot, services, cx| {
            let searching = match worker {
                Worker::Mode(_) => slot.mode_mut()?.searching(),
                Worker::Service(index) => services.get_mut(index)?.searching(),
            };
            Some(action(searching?, cx))
        })
    }
}
