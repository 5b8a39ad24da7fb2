//! Work for the computer.

use super::Context;
use crate::chess::engine::{Report, Search, Signal};
use crate::chess::human::{Choice, Human};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// A turn that is over within a second, and needs no engine.
    Quick,
    /// A search that the port waits for. A key hurries it.
    Search,
    /// A search while the port goes on. It is stopped whenever the port does something.
    Background,
}

/// A user of the engine. Nothing is borrowed while a search runs, so every port stays alive.
pub trait Searching {
    /// What to search now.
    fn begin(&mut self, cx: &mut Context) -> Option<Search>;

    /// The person who is to choose the move of that search, in place of the engine alone.
    fn human(&mut self, _cx: &mut Context) -> Option<Human> {
        None
    }

    /// Hears how the search is going, unless the game has moved on.
    fn watch(&mut self, _report: &Report, elapsed_ms: u32, _cx: &mut Context) -> Signal {
        Signal::Continue { elapsed_ms }
    }

    /// Takes the result, unless the game has moved on.
    fn finish(&mut self, report: &Report, elapsed_ms: u32, cx: &mut Context);

    /// As [`finish`](Self::finish), for the move of a [`human`](Self::human).
    fn finish_choice(&mut self, choice: &Choice, elapsed_ms: u32, cx: &mut Context) {
        self.finish(&choice.report, elapsed_ms, cx);
    }
}
