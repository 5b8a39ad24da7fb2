//! Counting nodes, and now and then asking the watcher and the limits whether to go on.

use super::worker::SearchWorker;
use crate::chess::engine::{IS_SMALL_PROCESSOR, Search, Signal};

/// Nodes between calls of the watcher: a few milliseconds. It has no bearing on the move chosen.
const POLL_NODES: u32 = if IS_SMALL_PROCESSOR { 64 } else { 1024 };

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
        self.allowance = left.min(POLL_NODES.into()) as u32;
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
