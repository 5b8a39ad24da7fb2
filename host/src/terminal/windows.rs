//! The terminal on Windows: the console's input records as the bytes that xterm would send.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::thread;
use std::time::Duration;

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord, KeyEventRecord};

use super::{Event, size};

/// Has the console write keys, the mouse and its answers as escape sequences.
const ENABLE_VIRTUAL_TERMINAL_INPUT: u32 = 0x200;

const SIZE_POLL: Duration = Duration::from_millis(200);

/// Reads records rather than standard input, which takes Ctrl-Z for its end.
#[derive(Debug, Default)]
pub(super) struct Keyboard {
    /// Half of a surrogate pair may wait here for the other.
    units: Vec<u16>,
    bytes: VecDeque<u8>,
}

impl Keyboard {
    fn press(&mut self, key: &KeyEventRecord) {
        match key.u_char {
            0 => self.bytes.extend(sequence(key.virtual_key_code).as_bytes()),
            unit @ 0xd800..0xdc00 => self.units.push(unit),
            unit => {
                self.units.push(unit);
                self.bytes.extend(String::from_utf16_lossy(&self.units).as_bytes());
                self.units.clear();
            }
        }
    }
}

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let console = Console::from(Handle::current_in_handle()?);
        while self.bytes.is_empty() {
            let first = console.read_single_input_event()?;
            for record in [first].into_iter().chain(console.read_console_input()?) {
                if let InputRecord::KeyEvent(key @ KeyEventRecord { key_down: true, .. }) = record {
                    (0..key.repeat_count).for_each(|_| self.press(&key));
                }
            }
        }
        self.bytes.read(buffer)
    }
}

/// A key that has no character, by its virtual-key code. Wine's console sends them so.
const fn sequence(code: u16) -> &'static str {
    match code {
        0x21 => "\x1b[5~",
        0x22 => "\x1b[6~",
        0x23 => "\x1b[F",
        0x24 => "\x1b[H",
        0x25 => "\x1b[D",
        0x26 => "\x1b[A",
        0x27 => "\x1b[C",
        0x28 => "\x1b[B",
        0x2e => "\x1b[3~",
        _ => "",
    }
}

pub(super) fn enable_raw_mode() -> io::Result<()> {
    crossterm::terminal::enable_raw_mode()?;
    change_input_mode(|mode| mode | ENABLE_VIRTUAL_TERMINAL_INPUT)
}

pub(super) fn disable_raw_mode() -> io::Result<()> {
    change_input_mode(|mode| mode & !ENABLE_VIRTUAL_TERMINAL_INPUT)?;
    crossterm::terminal::disable_raw_mode()
}

fn change_input_mode(change: fn(u32) -> u32) -> io::Result<()> {
    let input = ConsoleMode::from(Handle::current_in_handle()?);
    input.set_mode(change(input.mode()?))
}

/// Without signals the size is polled. Ctrl-C is a key like any other in raw mode.
pub(super) fn watch(listener: impl Fn(Event) + Send + 'static) -> io::Result<()> {
    let mut known = size();
    thread::Builder::new().spawn(move || {
        loop {
            thread::sleep(SIZE_POLL);
            if std::mem::replace(&mut known, size()) != known {
                listener(Event::Resized);
            }
        }
    })?;
    Ok(())
}

/// Windows ends a process without a word.
pub(crate) fn watch_for_end(_: impl Fn(Event)) -> io::Result<()> {
    Ok(())
}
