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

mod client;
mod config;
mod control;
mod input;
mod output;
mod platform;
mod problem;
mod prompt;
mod room;
mod text;
mod think;

use core::fmt;

pub use config::{Colors, Language, Link, PortConfig, Style};
pub use output::RESTORE_TERMINAL;
pub use platform::{Platform, Slot, Storage, StorageError};
pub use problem::{Problem, ResumeError, explain};

pub use crate::table::save::MAX_SAVE_BYTES;
pub use crate::table::{
    Difficulty, GameKind, Invitation, ParseNameError, Port, Setup, TimeControl,
};

use crate::table::Table;
use client::Presence;
use control::{Control, Paste, Shelf, Staged, UciPort};
use output::Output;
use room::Room;
use think::Pace;

/// One table of games, and up to three terminals around it.
///
/// It takes about 64 KB on bare metal, so keep it in a `static` there.
pub struct Console {
    room: Room,
    outputs: [Output; 3],
    shelf: Shelf,
    pace: Pace,
    /// The next table, until it is laid. The Pico's stack has no room to pass one around.
    draft: Option<Table>,
    /// What waits for the answer to a question, and whose question that is.
    staged: Option<(Port, Staged)>,
    paste: Option<Paste>,
    uci: Option<UciPort>,
}

impl Console {
    /// A console with every port closed.
    pub const fn new() -> Self {
        Self {
            room: Room::new(),
            outputs: [const { Output::new() }; 3],
            shelf: Shelf::new(),
            pace: Pace::new(),
            draft: None,
            staged: None,
            paste: None,
            uci: None,
        }
    }

    /// Greets a terminal with the menu, or with its game. A guest takes the invited seat.
    ///
    /// Opening an open port means that its terminal is back: seat, language and style stay.
    pub fn open(&mut self, port: Port, config: PortConfig, platform: &mut dyn Platform) {
        Control::new(self, port, platform).open(config);
    }

    /// Notes that a terminal is gone. Its seat is kept for it, and the chess clock stops.
    pub fn close(&mut self, port: Port) {
        self.disconnect(port);
    }

    /// False once the player has quit or the input has ended, and all output has been taken.
    pub fn is_open(&self, port: Port) -> bool {
        match self.room.client(port).presence {
            Presence::Closed => false,
            Presence::Open => true,
            Presence::Leaving => self.outputs[port as usize].is_backed_up() || self.works_for(port),
        }
    }

    /// Whether an unfinished game is being played.
    pub fn is_playing(&self) -> bool {
        Port::ALL.into_iter().any(|port| self.room.is_playing(port))
    }

    /// Starts a game at an open port.
    pub fn start(&mut self, port: Port, setup: Setup, platform: &mut dyn Platform) {
        Control::new(self, port, platform).start(setup);
    }

    /// Makes a port that has just been opened speak UCI. UCI's `quit` then closes it.
    pub fn start_uci(&mut self, port: Port, platform: &mut dyn Platform) {
        self.enter_uci(port, platform.rng().next_u64(), true);
    }

    /// Continues the game in `file`, or else the latest unfinished one.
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
        let mut control = Control::new(self, port, platform);
        match file {
            Some(path) => control.resume_file(path),
            None => control.resume_latest(None),
        }
    }

    /// How a guest joins the present game. The front end checks the code.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.room.table.as_ref()?.invitation.as_ref()
    }

    /// Keeps a seat of the present game for a guest. False if it is not a game of two people.
    pub fn invite(&mut self, invitation: Invitation, platform: &mut dyn Platform) -> bool {
        Control::new(self, Port::First, platform).invite(invitation)
    }

    /// Takes typed bytes, at most one line of them, and returns how many.
    ///
    /// A port takes nothing while it has output to poll or waits for the computer. Offer the
    /// rest again afterwards.
    pub fn handle_input(&mut self, port: Port, bytes: &[u8], platform: &mut dyn Platform) -> usize {
        Control::new(self, port, platform).receive(bytes)
    }

    /// Notes that bytes were lost at this point of the input. The line is refused whole.
    pub fn handle_overrun(&mut self, port: Port) {
        self.lose_bytes(port);
    }

    /// Obeys a last unfinished line and lets the port close. Call it once all input was taken.
    pub fn handle_end_of_input(&mut self, port: Port, platform: &mut dyn Platform) {
        Control::new(self, port, platform).end_input();
    }

    /// Notes the terminal's new size. `ESC [ 8 ; rows ; columns t` in the input does the same.
    pub fn handle_resize(&mut self, port: Port, columns: u16, rows: u16) {
        self.resize(port, columns, rows);
    }

    /// Runs the chess clock and the input's time-outs. Call it at least every 100 ms.
    pub fn handle_time(&mut self, platform: &mut dyn Platform) {
        let now = platform.now_ms();
        if self.pace.tick(now) {
            Control::new(self, Port::First, platform).run_clock();
            for port in Port::ALL {
                Control::new(self, port, platform).notice_silence(now);
            }
        }
    }

    /// Moves the port's next output into `buffer` and returns its length, or 0 if there is none.
    pub fn poll_output(&mut self, port: Port, buffer: &mut [u8]) -> usize {
        self.outputs[port as usize].poll(&self.room, port, buffer)
    }
}

impl Default for Console {
    fn default() -> Self {
        Self::new()
    }
}

/// Shows nothing of the game, since a log must not give a fleet away.
impl fmt::Debug for Console {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("is_playing", &self.is_playing()).finish_non_exhaustive()
    }
}
