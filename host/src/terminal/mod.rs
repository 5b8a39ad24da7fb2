//! The local terminal: what it can do, its keys, and what happens to it.

mod raw_mode;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::env;
use std::io::{self, IsTerminal, Read};

use parlour_core::console::Link;
pub(crate) use raw_mode::RawMode;
pub(crate) use system::watch_for_end;

/// The key that has the console set the terminal up and draw it again.
pub(crate) const REDRAW: &[u8] = b"\x0c";

/// What happens to a terminal. It is told on a thread of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The size may have changed.
    Resized,
    /// The program is back after Ctrl-Z, on a terminal that the shell has used.
    Continued,
    /// The process dies when the listener returns.
    Ending,
}

/// Standard input. From a terminal in raw mode, keys come as xterm sends them.
pub(crate) fn input(is_raw: bool) -> Box<dyn Read + Send> {
    if is_raw { Box::new(system::Keyboard::default()) } else { Box::new(io::stdin()) }
}

/// What standard input and output are connected to.
pub(crate) fn link() -> Link {
    if !io::stdin().is_terminal() {
        Link::Pipe
    } else if io::stdout().is_terminal() && understands_ansi() {
        let (columns, rows) = size();
        Link::Terminal { columns, rows }
    } else {
        Link::Lines
    }
}

/// Columns and rows. A terminal that does not tell, such as a serial line, gets the classic size.
pub(crate) fn size() -> (u16, u16) {
    let told = crossterm::terminal::size().ok();
    told.filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24))
}

/// The window's pixels across and down, where the system knows them.
pub(crate) fn pixels() -> Option<(u16, u16)> {
    let window = crossterm::terminal::window_size().ok().filter(|it| it.width > 0)?;
    Some((window.width, window.height))
}

fn understands_ansi() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    env::var_os("TERM").is_none_or(|term| term != "dumb")
}
