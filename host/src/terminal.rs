//! The local terminal: what it can do, raw mode, and the way back from it.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use parlour_core::console::{Link, RESTORE_TERMINAL};

/// Whether the terminal still has to be restored. Panic hooks and signals are process-wide.
static IS_RAW: AtomicBool = AtomicBool::new(false);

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

fn understands_ansi() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Keeps the terminal in raw mode until it is dropped, a signal ends the process, or it panics.
#[derive(Debug)]
pub(crate) struct RawMode(());

impl RawMode {
    /// `on_resize` is called from another thread whenever the size may have changed.
    pub(crate) fn enter(on_resize: impl Fn() + Send + 'static) -> io::Result<Self> {
        watch(on_resize)?;
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore_for_exit();
            print_panic(info);
            // Another thread's panic would leave the game running on a restored terminal.
            process::exit(101);
        }));
        IS_RAW.store(true, Ordering::SeqCst);
        let raw_mode = Self(());
        crossterm::terminal::enable_raw_mode()?;
        Ok(raw_mode)
    }

    /// Leaves with other codes than [`RESTORE_TERMINAL`], whose return from the alternate screen
    /// would move the cursor if that screen was left already.
    pub(crate) fn leave_with(self, codes: &str) {
        restore(codes);
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        restore(RESTORE_TERMINAL);
    }
}

/// Errors are ignored here: they mean that the terminal is gone.
fn restore(codes: &str) {
    if IS_RAW.swap(false, Ordering::SeqCst) {
        let _ = crossterm::terminal::disable_raw_mode();
        let mut output = io::stdout().lock();
        let _ = output.write_all(codes.as_bytes()).and_then(|()| output.flush());
    }
}

/// Keeps standard output locked for good, so that no other thread draws on the restored screen.
fn restore_for_exit() {
    std::mem::forget(io::stdout().lock());
    restore(RESTORE_TERMINAL);
}

#[cfg(unix)]
fn watch(on_resize: impl Fn() + Send + 'static) -> io::Result<()> {
    use std::{sync::mpsc, thread, time::Duration};

    use signal_hook::consts::signal::{
        SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGWINCH,
    };
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    let mut signals =
        Signals::new([SIGWINCH, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2])?;
    thread::spawn(move || {
        for signal in &mut signals {
            if signal == SIGWINCH {
                on_resize();
                continue;
            }
            // A terminal that takes no output must not keep the process alive.
            let (done, restored) = mpsc::channel();
            thread::spawn(move || {
                restore_for_exit();
                done.send(())
            });
            let _ = restored.recv_timeout(Duration::from_secs(1));
            let _ = crossterm::terminal::disable_raw_mode();
            let _ = emulate_default_handler(signal);
        }
    });
    Ok(())
}

/// Without signals the size is polled. Ctrl-C is a key like any other in raw mode.
#[cfg(not(unix))]
fn watch(on_resize: impl Fn() + Send + 'static) -> io::Result<()> {
    use std::{thread, time::Duration};

    let mut known = size();
    thread::Builder::new().spawn(move || {
        loop {
            thread::sleep(Duration::from_millis(200));
            if std::mem::replace(&mut known, size()) != known {
                on_resize();
            }
        }
    })?;
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use pty_process::blocking::{Command, open};

    use super::*;

    /// No input makes the real binary panic, so this test runs itself in a pseudo-terminal.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_before_its_message() {
        const IS_CHILD: &str = "PARLOUR_TEST_PANIC";
        if env::var_os(IS_CHILD).is_some() {
            std::mem::forget(RawMode::enter(|| ()).unwrap());
            println!("raw");
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
            return;
        }
        let (mut pty, pts) = open().unwrap();
        let child = Command::new(env::current_exe().unwrap()).env(IS_CHILD, "1");
        let mut child = child.args(["--nocapture", "a_panic_on_any_thread"]).spawn(pts).unwrap();
        let mut output = String::new();
        // Linux reports the end of a pseudo-terminal as an error.
        let _ = pty.read_to_string(&mut output);

        // Only a terminal that has left raw mode turns a line feed into CR LF.
        let (before, after) = output.split_once(RESTORE_TERMINAL).unwrap();
        assert!(before.ends_with("raw\n") && after.contains("on purpose\r\n"), "{output:?}");
        assert_eq!(child.wait().unwrap().code(), Some(101));
    }
}
