//! Lazy SMP: every thread searches the same position, and they help each other through the hash
//! table. One leads, and stops the others. Not a stable interface.

use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicU32};

use super::{Report, Search, Signal};

/// What a helping thread and the leader tell each other during one search.
#[derive(Debug, Default)]
pub struct Helper {
    /// The low half of its count.
    nodes: AtomicU32,
    is_stopped: AtomicBool,
}

impl Helper {
    /// The watcher of this helper's search.
    pub fn watch(&self, report: &Report) -> Signal {
        self.nodes.store(report.nodes as u32, Relaxed);
        if self.is_stopped.load(Relaxed) {
            Signal::Stop
        } else {
            Signal::Continue { elapsed_ms: 0 }
        }
    }
}

/// Runs the leader's search, whose watcher and limit of nodes then count the `helpers`' nodes too.
/// They are told to stop when it ends, even by a panic.
pub fn lead(
    helpers: &[Helper],
    search: &Search,
    watch: &mut dyn FnMut(&Report) -> Signal,
    run: impl FnOnce(&mut dyn FnMut(&Report) -> Signal) -> Report,
) -> Report {
    struct Stopper<'a>(&'a [Helper]);

    impl Drop for Stopper<'_> {
        fn drop(&mut self) {
            self.0.iter().for_each(|helper| helper.is_stopped.store(true, Relaxed));
        }
    }

    let (_stopper, mut helped) = (Stopper(helpers), 0_u64);
    run(&mut |report| {
        let low = helpers.iter().fold(0_u32, |sum, it| sum.wrapping_add(it.nodes.load(Relaxed)));
        helped += u64::from(low.wrapping_sub(helped as u32));
        let all = Report { nodes: report.nodes + helped, ..report.clone() };
        let signal = watch(&all);
        if all.nodes >= search.nodes && all.depth > 0 { Signal::Stop } else { signal }
    })
}

impl Search {
    /// Whether it must be searched as a Pico does, and so by an [`Engine`](super::Engine).
    pub fn is_for_pico(&self) -> bool {
        self.within_game
    }

    /// Whether what earlier searches learned is to be forgotten first.
    pub fn is_afresh(&self) -> bool {
        self.afresh
    }

    /// How many threads it asks for. `None` is one for each core.
    pub fn thread_count(&self) -> Option<usize> {
        self.threads.map(usize::from)
    }

    /// What the other threads search: the same position, until they are stopped.
    pub fn for_helper(&self) -> Self {
        Self { seed: None, clock: None, nodes: u64::MAX, multi_pv: 1, ..self.clone() }
    }
}

impl Report {
    /// Counts a `helper`'s nodes, and takes its line if that is deeper and no less hopeful.
    #[must_use]
    pub fn join(self, helper: &Self, search: &Search) -> Self {
        let is_better = search.multi_pv == 1
            && helper.depth > self.depth
            && helper.variation.score() >= self.variation.score();
        let chosen = if is_better { helper } else { &self };
        Self { nodes: self.nodes + helper.nodes, ..chosen.clone() }
    }
}
