//! Raw mode, and the way back from it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use parlour_core::console::RESTORE_TERMINAL;

use super::{Event, system};

/// Whether the terminal still has to be restored. Panic hooks and signals are process-wide.
static IS_RAW: AtomicBool = AtomicBool::new(false);

/// Keeps the terminal in raw mode until it is dropped, a signal ends the process, or it panics.
#[derive(Debug)]
pub(crate) struct RawMode(());

impl RawMode {
    pub(crate) fn enter(listener: impl Fn(Event) + Send + 'static) -> io::Result<Self> {
        system::watch(listener)?;
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if crate::library::is_guarded() {
                return;
            }
            restore_for_exit();
            print_panic(info);
            // Another thread's panic would leave the game running on a restored terminal.
            process::exit(101);
        }));
        let raw_mode = Self(());
        enable()?;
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

pub(super) fn enable() -> io::Result<()> {
    IS_RAW.store(true, Ordering::SeqCst);
    system::enable_raw_mode()
}

/// Returns whether the terminal was raw. Errors are ignored: they mean that it is gone.
pub(super) fn restore(codes: &str) -> bool {
    let was_raw = IS_RAW.swap(false, Ordering::SeqCst);
    if was_raw {
        let _ = system::disable_raw_mode();
        let mut output = io::stdout().lock();
        let _ = output.write_all(codes.as_bytes()).and_then(|()| output.flush());
    }
    was_raw
}

/// Keeps standard output locked for good, so that no other thread draws on the restored screen.
pub(super) fn restore_for_exit() {
    std::mem::forget(io::stdout().lock());
    restore(RESTORE_TERMINAL);
}

#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::io::Read;

    use pty_process::blocking::{Command, open};

    use super::*;

    /// No input makes the real binary panic, so this test runs itself in a pseudo-terminal.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_before_its_message() {
        const IS_CHILD: &str = "PARLOUR_TEST_PANIC";
        if env::var_os(IS_CHILD).is_some() {
            std::mem::forget(RawMode::enter(drop).unwrap());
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
