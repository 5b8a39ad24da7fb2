//! What the console remembers beside its terminals and its app.

use heapless::Vec;

use super::app::{GameKind, Line, Localize};
use super::menu::{Glances, MenuState};
use super::situation::Dialog;
use super::store::autosave::Autosave;
use super::{Difficulty, Port, Slot};

/// The unfinished games that the menu offers. The list of games has the rest.
pub(super) const MAX_SAVED: usize = 5;

/// Time-outs need no finer step, and a search that pumps often stays out of their code.
pub(super) const TICK_MS: u64 = 20;

pub(super) struct ConsoleState {
    /// Which of the two stages has the screen. The next app opens on the other.
    pub(super) live: usize,
    /// Counts changes to the app, so that an answer to an older position is dropped.
    pub(super) revision: u32,
    /// Counts calls into the app, any of which ends a search in the background.
    pub(super) app_calls: u32,
    pub(super) dialogs: [Option<Dialog>; 3],
    /// What waits for the answer to a question, and whose question that is.
    pub(super) staged: Option<(Port, Staged)>,
    /// That of a port whose text a service is reading.
    pub(super) diverted_prompt: Option<&'static dyn Localize>,
    pub(super) saved: Vec<Summary, MAX_SAVED>,
    pub(super) menus: [MenuState; 3],
    pub(super) glances: Glances,
    pub(super) save: Autosave,
    pub(super) timers: Timers,
    /// How far a search has come, in percent.
    pub(super) progress: Option<u8>,
    pub(super) confinement: Option<&'static super::Confinement>,
}

impl ConsoleState {
    pub(super) const fn new() -> Self {
        Self {
            live: 0,
            revision: 0,
            app_calls: 0,
            dialogs: [None; 3],
            staged: None,
            diverted_prompt: None,
            saved: Vec::new(),
            menus: [MenuState::NEW; 3],
            glances: Glances::NONE,
            save: Autosave::NEW,
            timers: Timers { now_ms: 0, clock_ms: 0, resume_at_ms: 0, is_hurried: false },
            progress: None,
            confinement: None,
        }
    }
}

/// What a "yes" will put into effect.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move the path to")]
pub(super) enum Staged {
    /// The app on the spare stage gets the screen, and is saved in this slot.
    Spare(Option<Slot>),
    /// The present document is saved in this slot from now on.
    Slot(Slot),
    File(Line),
}

/// One unfinished game in the menu.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    pub(super) slot: Slot,
    pub(super) kind: GameKind,
    pub(super) progress: u32,
    pub(super) computer: Option<Difficulty>,
}

/// When the computer may go on, and whether the player has asked it to be quick.
#[derive(Debug)]
pub(super) struct Timers {
    /// When time was last looked at.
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
}
