//! The terminal on Unix: signals, and Ctrl-Z.

use std::ffi::c_int;
use std::io::{self, Read};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub(super) use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use parlour_core::console::RESTORE_TERMINAL;
use signal_hook::consts::signal::{
    SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2, SIGWINCH,
};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::{Event, raw_mode};

const CTRL_Z: u8 = 0x1a;

/// Leaving the alternate screen restores the saved cursor, even where that screen is not in use.
/// Its colours are saved with it, so they are reset first.
const SAVE_CURSOR: &str = "\x1b[m\x1b7";

/// Standard input in raw mode, where the terminal no longer turns Ctrl-Z into its signal.
#[derive(Debug, Default)]
pub(super) struct Keyboard(());

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = io::stdin().read(buffer)?;
        if buffer[..count].contains(&CTRL_Z) {
            raise(SIGTSTP)?;
        }
        Ok(count)
    }
}

pub(super) fn watch(listener: impl Fn(Event) + Send + 'static) -> io::Result<()> {
    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2];
    listen(fatal.into_iter().chain([SIGWINCH, SIGTSTP]), listener)
}

/// Tells of [`Event::Ending`] where there is no terminal in raw mode.
pub(crate) fn watch_for_end(listener: impl Fn(Event) + Send + 'static) -> io::Result<()> {
    listen([SIGHUP, SIGTERM], listener)
}

fn listen(
    signals: impl IntoIterator<Item = c_int>,
    listener: impl Fn(Event) + Send + 'static,
) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGWINCH => listener(Event::Resized),
                SIGTSTP => {
                    suspend();
                    listener(Event::Continued);
                }
                _ => {
                    listener(Event::Ending);
                    die_of(signal);
                }
            }
        }
    });
    Ok(())
}

/// Gives the terminal to the shell until the process is continued. No other thread draws meanwhile.
fn suspend() {
    let _output = io::stdout().lock();
    let was_raw = raw_mode::restore(&format!("{SAVE_CURSOR}{RESTORE_TERMINAL}"));
    let _ = emulate_default_handler(SIGTSTP);
    if was_raw {
        // A terminal that has gone meanwhile ends the input.
        let _ = raw_mode::enable();
    }
}

fn die_of(signal: c_int) {
    // A terminal that takes no output must not keep the process alive.
    let (done, restored) = mpsc::channel();
    thread::spawn(move || {
        raw_mode::restore_for_exit();
        done.send(())
    });
    let _ = restored.recv_timeout(Duration::from_secs(1));
    let _ = disable_raw_mode();
    let _ = emulate_default_handler(signal);
}
