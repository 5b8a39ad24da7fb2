//! What the console remembers beside its terminals and its game.

use heapless::Vec;

use super::prompt::Dialog;
use crate::kind::GameKind;
use crate::session::{Port, Slot};
use crate::terminal::input::Line;

/// The entries that the smallest screen has rows for. Saved games take those that the games leave.
pub(super) const MENU_NUMBERS: usize = 12;

/// Time-outs need no finer step, and a search that pumps often stays out of their code.
const TICK_MS: u64 = 20;

#[derive(Debug)]
pub(super) struct ConsoleState {
    /// Which of the two games is being played. The other is the draft of the next.
    pub(super) live: usize,
    /// Counts changes to the game, so that an answer to an older position is dropped.
    pub(super) revision: u32,
    /// Counts calls into the mode, any of which ends a search in the background.
    pub(super) mode_calls: u32,
    pub(super) dialogs: [Option<Dialog>; 3],
    /// What waits for the answer to a question, and whose question that is.
    pub(super) staged: Option<(Port, Staged)>,
    pub(super) saved: Vec<Summary, MENU_NUMBERS>,
    pub(super) save: SaveState,
    pub(super) timers: Timers,
    /// How far a search has come, in percent.
    pub(super) progress: Option<u8>,
}

impl ConsoleState {
    pub(super) const fn new() -> Self {
        Self {
            live: 0,
            revision: 0,
            mode_calls: 0,
            dialogs: [None; 3],
            staged: None,
            saved: Vec::new(),
            save: SaveState { slot: None, is_saved: false, has_warned: false },
            timers: Timers { now_ms: 0, clock_ms: 0, resume_at_ms: 0, is_hurried: false },
            progress: None,
        }
    }
}

/// What a "yes" will put into effect.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move the path to")]
pub(super) enum Staged {
    /// The draft becomes the game, and is saved in this slot.
    Draft(Option<Slot>),
    File(Line),
}

/// One unfinished game in the menu.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    pub(super) slot: Slot,
    pub(super) kind: GameKind,
    pub(super) progress: u32,
}

/// How the present game stands with the storage.
#[derive(Debug)]
pub(super) struct SaveState {
    /// `None` once the game is over and put away.
    pub(super) slot: Option<Slot>,
    /// Whether the slot holds the game as it is now.
    pub(super) is_saved: bool,
    pub(super) has_warned: bool,
}

/// When the computer may go on, and whether the player has asked it to be quick.
#[derive(Debug)]
pub(super) struct Timers {
    pub(super) now_ms: u64,
    /// The last moment that the players' clock has accounted for.
    pub(super) clock_ms: u64,
    pub(super) resume_at_ms: u64,
    pub(super) is_hurried: bool,
}

impl Timers {
    /// Whether enough time has passed to look at the clock and the time-outs again.
    pub(super) const fn tick(&mut self, now_ms: u64) -> bool {
        let is_due = now_ms >= self.now_ms + TICK_MS;
        if is_due {
            self.now_ms = now_ms;
        }
        is_due
    }

    pub(super) const fn holds_computer_back(&self) -> bool {
        !self.is_hurried && self.now_ms < self.resume_at_ms
    }
}
