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

mod control;
mod overview;
mod parts;
mod prompt;
mod render;
mod state;
mod think;

use core::fmt;

pub use crate::kind::{GameKind, ParseNameError};
pub use crate::modes::{Problem, ResumeError, Setup, explain};
#[doc(hidden)]
pub use crate::modes::{PuzzleFile, PuzzleSource, Topic};
pub use crate::session::save::MAX_SAVE_BYTES;
pub use crate::session::{
    Content, Difficulty, Exported, Guess, Invitation, Origin, Platform, Port, Record, Slot,
    Storage, StorageError, TimeControl,
};
#[doc(hidden)]
pub use crate::session::{Heading, Library, Place};
pub use crate::terminal::output::RESTORE_TERMINAL;
#[doc(hidden)]
pub use crate::terminal::screen::{LARGE_CANVAS, SMALL_CANVAS, WINDOW_CANVAS};
pub use crate::terminal::{Colors, Language, Link, PortConfig, Style};

use crate::mode::{Game, ModeList};
use crate::modes::AllModes;
use crate::session::Session;
use crate::terminal::abilities::Answer;
use crate::terminal::output::Output;
use crate::terminal::screen::{Canvas, Strip};
use crate::terminal::{Client, Presence, Size, Terminals};
use control::Controller;
use overview::Overview;
use parts::Parts;
use state::ConsoleState;

/// What a game has for its comments, variations and clock times, unless more memory is lent.
const WORKSPACE_BYTES: usize = MAX_SAVE_BYTES / 4 * 3;

/// The memory of [`Console::new`].
#[doc(hidden)]
pub const MEMORY_BYTES: usize = MAX_SAVE_BYTES + 2 * WORKSPACE_BYTES;

/// One table of games, and up to three terminals around it.
///
/// It takes about 64 KB on bare metal, so keep it in a `static` there. The type parameters are
/// not a stable interface: they choose its modes, the memory that is lent to them, how many of the
/// ports it has, and how large a screen each port's canvas holds.
pub struct Console<
    M: ModeList = AllModes,
    B = [u8; MEMORY_BYTES],
    const PORTS: usize = 3,
    const CANVAS: usize = LARGE_CANVAS,
> {
    clients: [Client; 3],
    outputs: [Output; PORTS],
    canvases: [Canvas<[Strip; CANVAS]>; PORTS],
    state: ConsoleState,
    /// The game being played and the draft of the next, in either order.
    slots: [M; 2],
    sessions: [Session; 2],
    services: M::Services,
    memory: B,
}

impl Console {
    /// A console with every port closed.
    pub const fn new() -> Self {
        Self::with_memory([0; _])
    }
}

impl<M: ModeList, B: AsRef<[u8]> + AsMut<[u8]>, const PORTS: usize, const CANVAS: usize>
    Console<M, B, PORTS, CANVAS>
{
    /// A console that saves games in `memory`. Saves get a third of it, or [`MAX_SAVE_BYTES`] if
    /// that is more. The game's workspace and the next game's share the rest.
    #[doc(hidden)]
    pub const fn with_memory(memory: B) -> Self {
        const { assert!(CANVAS >= SMALL_CANVAS) };
        const NOBODY: Session = Session::new(GameKind::Custom, Port::First, None);
        Self {
            clients: [Client::CLOSED; 3],
            // As one constant, they are not first put together on a small board's stack.
            outputs: const { [const { Output::new(CANVAS) }; PORTS] },
            canvases: [const { Canvas::new() }; PORTS],
            state: ConsoleState::new(),
            slots: [M::EMPTY, M::EMPTY],
            sessions: [NOBODY; 2],
            services: M::SERVICES,
            memory,
        }
    }

    /// Greets a terminal with the menu, or with its game. A guest takes the invited seat.
    ///
    /// Opening an open port means that its terminal is back: seat, language and style stay.
    pub fn open(&mut self, port: Port, config: PortConfig, platform: &mut dyn Platform) {
        if (port as usize) < PORTS {
            self.control(port, platform).open(config);
        }
    }

    /// Notes that a terminal is gone. Its seat is kept for it, and the chess clock stops.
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
                self.outputs[port as usize].is_backed_up() || self.overview().works_for(port)
            }
        }
    }

    /// Whether an unfinished game is being played.
    pub fn is_playing(&self) -> bool {
        Port::ALL.into_iter().any(|port| self.overview().is_playing(port))
    }

    /// Starts a game at an open port.
    pub fn start(&mut self, port: Port, setup: Setup, platform: &mut dyn Platform) {
        self.control(port, platform)
            .propose(setup.kind(), &mut |mode, draft| setup.fill(mode, draft).is_some());
    }

    /// Starts chess or analysis from a game of a PGN file, with its tags, comments and variations. Without a
    /// number it is the first, and the player is told if there are others.
    ///
    /// # Errors
    ///
    /// There is no such game, or it cannot be loaded whole. Nothing changes then.
    pub fn start_from_pgn(
        &mut self,
        port: Port,
        setup: Setup,
        path: &str,
        number: Option<u32>,
        platform: &mut dyn Platform,
    ) -> Result<(), ResumeError> {
        let mut loaded = Err(StorageError::Busy.into());
        self.control(port, platform).propose(setup.kind(), &mut |mode, draft| {
            loaded = setup.fill_from_pgn(path, number, mode, draft);
            loaded.is_ok()
        });
        loaded.map_err(|fault| ResumeError::new(path, fault))
    }

    /// Makes a port that has just been opened speak UCI. UCI's `quit` then closes it.
    pub fn start_uci(&mut self, port: Port, platform: &mut dyn Platform) {
        self.control(port, platform).dedicate("uci");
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
    ) -> Result<(), ResumeError> {
        let mut controller = self.control(port, platform);
        match file {
            Some(path) => controller.resume_file(path),
            None => controller.resume_latest(None),
        }
    }

    /// How a guest joins the present game. The front end checks the code.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.sessions[self.state.live].invitation.as_ref()
    }

    /// Keeps a seat of the present game for a guest. False if it is not a game of two people.
    pub fn invite(&mut self, invitation: Invitation, platform: &mut dyn Platform) -> bool {
        self.control(Port::First, platform).invite(invitation)
    }

    /// Takes typed bytes, at most one line of them, and returns how many.
    ///
    /// A port takes nothing while it has output to poll or waits for the computer. Offer the
    /// rest again afterwards.
    pub fn handle_input(&mut self, port: Port, bytes: &[u8], platform: &mut dyn Platform) -> usize {
        if bytes.is_empty() { 0 } else { self.control(port, platform).receive(bytes) }
    }

    /// Notes that bytes were lost at this point of the input. The line is refused whole.
    pub fn handle_overrun(&mut self, port: Port) {
        self.parts().lose_bytes(port);
    }

    /// Obeys a last unfinished line and lets the port close. Call it once all input was taken.
    pub fn handle_end_of_input(&mut self, port: Port, platform: &mut dyn Platform) {
        self.control(port, platform).end_input();
    }

    /// Whether the game has a clock, whose time only [`save_clock`](Self::save_clock) keeps.
    pub fn has_clock(&self) -> bool {
        self.sessions[self.state.live].clock.is_some()
    }

    /// Saves the time that has passed since the last move. Call it when told to stop at once.
    pub fn save_clock(&mut self, platform: &mut dyn Platform) {
        let mut controller = self.control(Port::First, platform);
        controller.run_clock();
        controller.save_clock();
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

    /// Runs the chess clock and the input's time-outs. Call it at least every 100 ms.
    pub fn handle_time(&mut self, platform: &mut dyn Platform) {
        if self.state.timers.tick(platform.now_ms()) {
            self.control(Port::First, platform).pass_time();
        }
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
            catalog: M::CATALOG,
            clients: &self.clients,
            state: &self.state,
            mode: self.slots[live].mode(),
            session: &self.sessions[live],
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
        let ([slot_1, slot_2], [session_1, session_2]) = (&mut self.slots, &mut self.sessions);
        let one = Game { slot: slot_1, session: session_1, workspace: first };
        let other = Game { slot: slot_2, session: session_2, workspace: second };
        let (game, draft) = if self.state.live == 0 { (one, other) } else { (other, one) };
        let parts = Parts {
            catalog: M::CATALOG,
            terminals: Terminals { clients: &mut self.clients, outputs: &mut self.outputs },
            state: &mut self.state,
            game,
            draft,
            services: &mut self.services,
            save_buffer,
        };
        (parts, &mut self.canvases)
    }

    fn control<'a>(&'a mut self, port: Port, platform: &'a mut dyn Platform) -> Controller<'a> {
        Controller::new(self.parts(), port, platform)
    }
}

impl Default for Console {
    fn default() -> Self {
        Self::new()
    }
}

/// Shows nothing of the game, since a log must not give a fleet away.
impl<M: ModeList, B: AsRef<[u8]> + AsMut<[u8]>, const PORTS: usize, const CANVAS: usize> fmt::Debug
    for Console<M, B, PORTS, CANVAS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("is_playing", &self.is_playing()).finish_non_exhaustive()
    }
}
