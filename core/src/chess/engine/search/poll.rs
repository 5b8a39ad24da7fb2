//! Counting nodes, and now and then asking the watcher and the limits whether to go on.

use super::worker::SearchWorker;
use crate::chess::engine::{IS_SMALL_PROCESSOR, Search, Signal};

/// How many nodes lie between calls of the watcher. That has no bearing on one thread's move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    /// It grows with the nodes that have been searched.
    least: u16,
    most: u16,
}

impl Pace {
    /// A few milliseconds on a board.
    pub(crate) const BOARD: Self = Self { least: 64, most: 64 };
    /// The same on whatever this runs on.
    pub(crate) const USUAL: Self =
        if IS_SMALL_PROCESSOR { Self::BOARD } else { Self { least: 1024, most: 1024 } };
    /// At first each node may have to wait for the system to hand over a page of the hash table.
    #[cfg(feature = "desktop")]
    pub(crate) const WARY: Self = Self { least: 8, ..Self::USUAL };
}

impl SearchWorker<'_> {
    /// Calls the watcher, applies the limits, and grants the next run of nodes.
    #[inline(never)]
    pub(super) fn poll(&mut self) {
        self.settle_count();
        self.call_watcher();
        let late = self.request.clock.is_some_and(|clock| self.elapsed_ms >= clock.hard_ms);
        self.report.time_spent = self.request.clock.map_or(0, |it| it.percent(self.elapsed_ms));
        let left = self.request.nodes - self.report.nodes;
        self.stopped |= left == 0
            || (late && (self.report.depth > 0 || self.report.nodes > Search::GLANCE_NODES));
        let run = (self.report.nodes / 4).clamp(self.pace.least.into(), self.pace.most.into());
        self.allowance = left.min(run) as u32;
        self.report.nodes += u64::from(self.allowance);
    }

    pub(super) fn call_watcher(&mut self) {
        match (self.watch)(&self.report) {
            Signal::Continue { elapsed_ms } => self.elapsed_ms = elapsed_ms,
            Signal::Stop => self.stopped = true,
        }
    }

    /// Makes `report.nodes` exact.
    pub(super) fn settle_count(&mut self) {
        self.report.nodes -= u64::from(core::mem::take(&mut self.allowance));
    }
}
