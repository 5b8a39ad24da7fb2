//! The text console that every front end shares: bytes in, bytes out.
//!
//! A front end [opens](Console::open) a [`Port`] for each terminal, then repeats four steps: hand
//! over input, hand over the time, take output, and let the computer [think](Console::think).
//!
//! # Examples
//!
//! ```
//! use parlour_core::console::{Console, Link, Platform, Port, PortConfig, Storage};
//! use rand_core::{RngCore, SeedableRng};
//!
//! struct Bare(rand_xoshiro::Xoshiro128PlusPlus);
//!
//! impl Platform for Bare {
//!     fn now_ms(&self) -> u64 { 0 }
//!     fn rng(&mut self) -> &mut dyn RngCore { &mut self.0 }
//!     fn storage(&mut self) -> Option<&mut dyn Storage> { None }
//! }
//!
//! let mut platform = Bare(SeedableRng::seed_from_u64(1));
//! let mut console = Console::new();
//! console.open(Port::First, PortConfig::new(Link::Pipe), &mut platform);
//!
//! let mut input: &[u8] = b"new chess\nf3\ne5\ng4\nQh4\nquit\n";
//! let (mut output, mut buffer) = (Vec::new(), [0; 64]);
//! while console.is_open(Port::First) {
//!     input = &input[console.handle_input(Port::First, input, &mut platform)..];
//!     let length = console.poll_output(Port::First, &mut buffer);
//!     output.extend_from_slice(&buffer[..length]);
//! }
//! assert!(String::from_utf8_lossy(&output).contains("Checkmate."));
//! ```

#![expect(clippy::result_large_err, reason = "an error names its file, and there is no heap")]

#[allow(missing_docs, reason = "names that say it all are left to say it")]
pub mod app;
mod confinement;
mod control;
mod help;
mod input;
mod jobs;
pub(crate) mod look;
mod menu;
mod overview;
mod parts;
mod remote;
mod render;
mod settings;
mod situation;
mod state;
pub(crate) mod store;
pub(crate) mod table;
#[allow(missing_docs, reason = "names that say it all are left to say it")]
mod terminal;
#[allow(missing_docs, reason = "names that say it all are left to say it")]
pub(crate) mod text;
#[allow(missing_docs, reason = "names that say it all are left to say it")]
pub mod widgets;

use core::fmt;

pub use app::Launch;
pub use confinement::Confinement;
pub use jobs::Ticket;
pub use store::save::{MAX_SAVE_BYTES, saved_link};
pub use store::{
    Archived, Content, Device, Exported, Files, Found, Guess, Heading, Library, OpenError, Origin,
    Passage, Place, Platform, Scanned, Slot, Storage, StorageError, Stored,
};
pub use table::{
    Attendance, Deal, Difficulty, Invitation, Network, Peer, Port, RemoteEvent, RemoteSeat,
    TimeControl, Unexpected,
};
pub use terminal::output::RESTORE_TERMINAL;
pub use terminal::screen::{LARGE_CANVAS, SMALL_CANVAS, WINDOW_CANVAS};
pub use terminal::{Colors, Language, Link, PortConfig, Style};

pub use crate::registry::{GameKind, ParseNameError, Record};

use crate::apps::AllApps;
use crate::job::{Finding, Report, Request, Searcher, Signal};
use app::{AppList, Cover, Stage};
use control::{Controller, dispatch, seating};
use input::keyboard;
use overview::Overview;
use parts::Parts;
use state::{ConsoleState, TICK_MS};
use store::{autosave, resume};
use terminal::abilities::Answer;
use terminal::output::Output;
use terminal::screen::{Canvas, Strip};
use terminal::{Client, Presence, Size, Terminals};

/// What depends on this is left out of a build without the feature.
pub(crate) const HAS_FULL_SCREEN: bool = cfg!(feature = "full-screen");

/// What a game has for its comments, variations and clock times, unless more memory is lent.
const WORKSPACE_BYTES: usize = MAX_SAVE_BYTES / 4 * 3;

/// The memory of [`Console::new`].
pub const MEMORY_BYTES: usize = MAX_SAVE_BYTES + 2 * WORKSPACE_BYTES;

/// One table of games, and up to three terminals around it.
///
/// It takes about 64 KB on bare metal, so keep it in a `static` there. The type parameters are
/// not a stable interface: they choose its apps, the memory that is lent to them, how many of the
/// ports it has, and how large a screen each port's canvas holds.
pub struct Console<
    A: AppList = AllApps,
    B = [u8; MEMORY_BYTES],
    const PORTS: usize = 3,
    const CANVAS: usize = LARGE_CANVAS,
> {
    clients: [Client; 3],
    outputs: [Output; PORTS],
    canvases: [Canvas<[Strip; CANVAS]>; PORTS],
    state: ConsoleState,
    /// The app that has the screen and the next one, in either order.
    slots: [A; 2],
    covers: [Cover; 2],
    services: A::Services,
    memory: B,
}

impl Console {
    /// A console with every port closed.
    pub const fn new() -> Self {
        Self::with_memory([0; _])
    }
}

impl<A: AppList, B: AsRef<[u8]> + AsMut<[u8]>, const PORTS: usize, const CANVAS: usize>
    Console<A, B, PORTS, CANVAS>
{
    /// A console that saves games in `memory`. Saves get a third of it, or [`MAX_SAVE_BYTES`] if
    /// that is more. The game's workspace and the next game's share the rest.
    pub const fn with_memory(memory: B) -> Self {
        const { assert!(CANVAS >= SMALL_CANVAS) };
        Self {
            clients: [Client::CLOSED; 3],
            // As one constant, they are not first put together on a small board's stack.
            outputs: const { [const { Output::new(CANVAS) }; PORTS] },
            canvases: [const { Canvas::new() }; PORTS],
            state: ConsoleState::new(),
            slots: [A::EMPTY, A::EMPTY],
            covers: [const { Cover::new(Port::First, None) }; 2],
            services: A::SERVICES,
            memory,
        }
    }

    /// Greets a terminal with the menu, or with its game.
    ///
    /// Opening an open port means that its terminal is back: seat, language and style stay.
    pub fn open(&mut self, port: Port, config: PortConfig, platform: &mut dyn Platform) {
        if (port as usize) < PORTS {
            seating::open(&mut self.control(port, platform), config);
        }
    }

    /// Notes that a terminal is gone. Its seat is kept for it, and the clock stops.
    pub fn close(&mut self, port: Port) {
        if (port as usize) < PORTS {
            self.parts().disconnect(port);
        }
    }

    /// False once the player has quit or the input has ended, and all output has been taken.
    pub fn is_open(&self, port: Port) -> bool {
        match self.clients[port as usize].presence {
            Presence::Closed => false,
            Presence::Open => true,
            Presence::Leaving => {
                let overview = self.overview();
                let is_served = overview.service_at(port).is_some_and(|it| it.job().is_some());
                self.outputs[port as usize].is_backed_up()
                    || overview.waits_for_job(port)
                    || is_served
            }
        }
    }

    /// Whether a port is at an app that is not over.
    pub fn is_playing(&self) -> bool {
        Port::ALL.into_iter().any(|port| self.overview().is_active(port))
    }

    /// The app that has the screen, by which a front end reaches one of its own. An app that has
    /// been given news asks for a [`Job::Step`](app::Job::Step), and then shows it.
    pub const fn app_mut(&mut self) -> &mut A {
        &mut self.slots[self.state.live]
    }

    /// Tells the player at an open port something that only the front end knows.
    pub fn say(&mut self, port: Port, message: &dyn app::Localize) {
        self.parts().say(port, message);
    }

    /// Opens an app at an open port.
    ///
    /// # Errors
    ///
    /// It cannot start from there. Nothing changes then.
    pub fn launch(
        &mut self,
        port: Port,
        launch: Launch,
        platform: &mut dyn Platform,
    ) -> Result<(), OpenError> {
        let place = launch.start.file().unwrap_or_default();
        control::menu::launch(&mut self.control(port, platform), launch)
            .map_err(|it| OpenError::refused(place, it))
    }

    /// Gives a port that has just been opened to the protocol of this command, such as `uci`.
    pub fn dedicate(&mut self, port: Port, command: &str, platform: &mut dyn Platform) {
        dispatch::dedicate(&mut self.control(port, platform), command);
    }

    /// Continues the unfinished game in a slot of the storage. A failure is said at the port.
    pub fn resume_slot(&mut self, port: Port, slot: Slot, platform: &mut dyn Platform) {
        resume::resume_place(&mut self.control(port, platform), Place::Unfinished(slot));
    }

    /// Continues the game in `file`, which is a save or PGN, or else the latest unfinished one.
    ///
    /// # Errors
    ///
    /// There is no such game, or it cannot be loaded whole. Nothing changes then.
    pub fn resume(
        &mut self,
        port: Port,
        file: Option<&str>,
        platform: &mut dyn Platform,
    ) -> Result<(), OpenError> {
        let control = &mut self.control(port, platform);
        match file {
            Some(path) => resume::resume_file(control, path),
            None => resume::resume_latest(control, None),
        }
    }

    /// Takes typed bytes, at most one line of them, and returns how many.
    ///
    /// A port takes nothing while it has output to poll or waits for the computer. Offer the
    /// rest again afterwards.
    pub fn handle_input(&mut self, port: Port, bytes: &[u8], platform: &mut dyn Platform) -> usize {
        if bytes.is_empty() {
            0
        } else {
            keyboard::receive(&mut self.control(port, platform), bytes)
        }
    }

    /// Notes that bytes were lost at this point of the input. The line is refused whole.
    pub fn handle_overrun(&mut self, port: Port) {
        self.parts().lose_bytes(port);
    }

    /// Obeys a last unfinished line and lets the port close. Call it once all input was taken.
    pub fn handle_end_of_input(&mut self, port: Port, platform: &mut dyn Platform) {
        keyboard::end_input(&mut self.control(port, platform));
    }

    /// Whether the game has a clock, whose time only [`save_clock`](Self::save_clock) keeps.
    pub fn has_clock(&self) -> bool {
        self.overview().clock().is_some()
    }

    /// Saves the time that has passed since the last move. Call it when told to stop at once.
    pub fn save_clock(&mut self, platform: &mut dyn Platform) {
        let control = &mut self.control(Port::First, platform);
        control.run_clock();
        autosave::save_clock(control);
    }

    /// Notes the terminal's new size. `ESC [ 8 ; rows ; columns t` in the input does the same.
    pub fn handle_resize(&mut self, port: Port, columns: u16, rows: u16) {
        self.parts().terminals.resize(port, Size { columns, rows });
    }

    /// Notes the pixels across and down the terminal's window, after its size in characters. Some
    /// terminals that show pictures tell them to the system alone. `ESC [ 4 ; height ; width t` in
    /// the input does the same.
    pub fn handle_pixels(&mut self, port: Port, width: u16, height: u16) {
        self.parts().terminals.learn(port, Answer::WindowPixels { width, height });
    }

    /// Runs the clock and the input's time-outs. Call it before handing over input, and at
    /// [`poll_at`](Self::poll_at).
    pub fn handle_time(&mut self, platform: &mut dyn Platform) {
        if self.state.timers.tick(platform.now_ms()) {
            let control = &mut self.control(Port::First, platform);
            control.run_clock();
            Port::ALL.into_iter().for_each(|port| control.at(port, keyboard::notice_silence));
        }
    }

    /// When, by [`Platform::now_ms`], it next needs [`handle_time`](Self::handle_time). With
    /// `None`, nothing happens until there is input.
    pub fn poll_at(&self) -> Option<u64> {
        let (overview, timers) = (self.overview(), &self.state.timers);
        let tick = overview
            .running_clock()
            .map(|(it, turn)| timers.clock_ms + u64::from(it.next_tick_ms(turn)));
        let job = jobs::due_at(&overview).filter(|&at| at > timers.now_ms);
        let first =
            self.clients.iter().filter_map(keyboard::silence_at).chain(tick).chain(job).min()?;
        Some(first.max(timers.now_ms + TICK_MS))
    }

    /// Whether an app has a job that is due. Take the output first, so that players see their own
    /// move, and then call [`think`](Self::think) or [`poll_job`](Self::poll_job).
    pub fn has_job(&self) -> bool {
        jobs::due_at(&self.overview()).is_some_and(|at| at <= self.state.timers.now_ms)
    }

    /// Begins the next job. One that is over within a second is done at once. A search is
    /// returned instead, to be run on any thread.
    pub fn poll_job(&mut self, platform: &mut dyn Platform) -> Option<(Ticket, Request)> {
        let mut request = None;
        jobs::begin(&mut self.control(Port::First, platform), &mut request).zip(request)
    }

    /// Takes a search's report of how it is going, and says whether it should go on.
    pub fn handle_progress(
        &mut self,
        ticket: &mut Ticket,
        report: &Report,
        platform: &mut dyn Platform,
    ) -> Signal {
        jobs::watch(&mut self.control(ticket.port, platform), ticket, report)
    }

    /// Takes a search's result, which is dropped if its app has moved on.
    pub fn handle_finding(
        &mut self,
        ticket: Ticket,
        finding: &Finding,
        platform: &mut dyn Platform,
    ) {
        jobs::finish(&mut self.control(ticket.port, platform), &ticket, finding);
    }

    /// Does the next job on this thread. A search calls `pump` every few milliseconds, which
    /// should move input, output and time as the main loop does, without blocking.
    pub fn think<P: Platform>(
        &mut self,
        searcher: &mut dyn Searcher,
        platform: &mut P,
        mut pump: impl FnMut(&mut Self, &mut P),
    ) {
        let mut request = None;
        let ticket = jobs::begin(&mut self.control(Port::First, platform), &mut request);
        let Some((mut ticket, request)) = ticket.zip(request.as_ref()) else { return };
        let finding = request.run(searcher, &mut |report| {
            pump(self, platform);
            self.handle_progress(&mut ticket, report, platform)
        });
        self.handle_finding(ticket, &finding, platform);
    }

    /// Moves the port's next output into `buffer` and returns its length, or 0 if there is none.
    pub fn poll_output(&mut self, port: Port, buffer: &mut [u8]) -> usize {
        if self.outputs.get(port as usize).is_some_and(Output::wants_refill) {
            let (mut parts, canvases) = self.parts_and_canvases();
            render::refill(&mut parts, port, &mut canvases[port as usize]);
        }
        self.outputs.get_mut(port as usize).map_or(0, |output| output.queue.pop_into(buffer))
    }

    fn workspace_bytes(&self) -> usize {
        let bytes = self.memory.as_ref().len();
        (bytes / 3).min(bytes.saturating_sub(MAX_SAVE_BYTES) / 2)
    }

    fn overview(&self) -> Overview<'_> {
        let (live, bytes) = (self.state.live, self.workspace_bytes());
        Overview {
            catalog: A::CATALOG,
            clients: &self.clients,
            state: &self.state,
            slot: &self.slots[live],
            cover: &self.covers[live],
            workspace: &self.memory.as_ref()[live * bytes..][..bytes],
            services: &self.services,
        }
    }

    fn parts(&mut self) -> Parts<'_> {
        self.parts_and_canvases().0
    }

    fn parts_and_canvases(&mut self) -> (Parts<'_>, &mut [Canvas<[Strip; CANVAS]>]) {
        let bytes = self.workspace_bytes();
        let (workspaces, save_buffer) = self.memory.as_mut().split_at_mut(2 * bytes);
        let (first, second) = workspaces.split_at_mut(bytes);
        let ([slot_1, slot_2], [cover_1, cover_2]) = (&mut self.slots, &mut self.covers);
        let one = Stage { slot: slot_1, cover: cover_1, workspace: first };
        let other = Stage { slot: slot_2, cover: cover_2, workspace: second };
        let (stage, spare) = if self.state.live == 0 { (one, other) } else { (other, one) };
        let parts = Parts {
            catalog: A::CATALOG,
            terminals: Terminals { clients: &mut self.clients, outputs: &mut self.outputs },
            state: &mut self.state,
            stage,
            spare,
            services: &mut self.services,
            save_buffer,
        };
        (parts, &mut self.canvases)
    }

    fn control<'a>(&'a mut self, port: Port, platform: &'a mut dyn Platform) -> Controller<'a> {
        Controller { parts: self.parts(), port, platform }
    }
}

impl Default for Console {
    fn default() -> Self {
        Self::new()
    }
}

/// Shows nothing of the game, since a log must not give a fleet away.
impl<A: AppList, B: AsRef<[u8]> + AsMut<[u8]>, const PORTS: usize, const CANVAS: usize> fmt::Debug
    for Console<A, B, PORTS, CANVAS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("is_playing", &self.is_playing()).finish_non_exhaustive()
    }
}
