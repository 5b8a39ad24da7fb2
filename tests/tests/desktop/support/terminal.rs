//! The binary in a pseudo-terminal, seen through a terminal emulator.

use std::fs::File;
use std::io::Write;
use std::os::fd::AsFd;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{Receiver, RecvTimeoutError};

use pty_process::Size;
use pty_process::blocking::Pty;
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use rustix::termios::{LocalModes, tcgetattr};
use vt100::{MouseProtocolMode, Parser, Screen};

use super::{PATIENCE, Process, talk};

const ROWS: u16 = 24;
const COLUMNS: u16 = 80;
const SCROLLBACK_ROWS: usize = 1000;

pub(crate) struct Terminal {
    pub(crate) process: Process,
    pty: Pty,
    chunks: Receiver<Vec<u8>>,
    parser: Parser,
    /// How much of the transcript the parser has seen.
    parsed: usize,
    /// Every byte that was sent to the terminal.
    pub(crate) transcript: Vec<u8>,
}

impl Terminal {
    pub(crate) fn start(command: Command) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(ROWS, COLUMNS)).unwrap();
        let process = Process(pty_process::blocking::Command::from(command).spawn(pts).unwrap());
        let chunks = talk::listen(File::from(pty.as_fd().try_clone_to_owned().unwrap()));
        let parser =
            Parser::new(ROWS.try_into().unwrap(), COLUMNS.try_into().unwrap(), SCROLLBACK_ROWS);
        Self { process, pty, chunks, parser, parsed: 0, transcript: Vec::new() }
    }

    pub(crate) fn press(&mut self, keys: &str) {
        self.pty.write_all(keys.as_bytes()).unwrap();
    }

    pub(crate) fn enter(&mut self, line: &str) {
        self.press(&format!("{line}\r"));
    }

    pub(crate) fn resize(&mut self, rows: u16, columns: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty.resize(Size::new(rows, columns)).unwrap();
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process.0), signal).unwrap();
    }

    pub(crate) fn wait_until_stopped(&self) {
        let pid = Pid::from_child(&self.process.0);
        let (_, status) = waitpid(Some(pid), WaitOptions::UNTRACED).unwrap().unwrap();
        assert!(status.stopped());
    }

    /// Waits until the screen shows `text`, and returns the screen.
    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> String {
        self.wait_until(text, |screen| screen.contents().contains(text));
        self.screen().contents()
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, is_there: impl Fn(&Screen) -> bool) {
        while !is_there(self.screen()) {
            if let Err(error) = self.receive() {
                panic!("{error}, and no {what:?} on:\n{}", self.screen().contents());
            }
        }
    }

    /// Waits for the process to end, and for all that it wrote.
    #[track_caller]
    pub(crate) fn wait(&mut self) -> ExitStatus {
        while self.receive().is_ok() {}
        self.process.wait()
    }

    pub(crate) fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    /// The screen, and all that scrolling up would show.
    pub(crate) fn history(&self) -> String {
        let mut screen = self.screen().clone();
        screen.set_scrollback(SCROLLBACK_ROWS);
        let pages = (0..=screen.scrollback()).rev().map(|offset| {
            screen.set_scrollback(offset);
            screen.contents()
        });
        pages.collect()
    }

    pub(crate) fn is_raw(&self) -> bool {
        let cooked = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
        !tcgetattr(&self.pty).unwrap().local_modes.contains(cooked)
    }

    #[track_caller]
    pub(crate) fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!self.is_raw(), "the terminal is still raw");
        assert!(!screen.alternate_screen(), "the alternate screen is still on");
        assert!(!screen.hide_cursor(), "the cursor is still hidden");
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(screen.attributes_formatted(), "\x1b[m");
    }

    fn receive(&mut self) -> Result<(), RecvTimeoutError> {
        self.transcript.extend(self.chunks.recv_timeout(PATIENCE)?);
        // The parser loses a byte when a character is split between two calls.
        let fresh = &self.transcript[self.parsed..];
        let whole = fresh.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        self.parser.process(whole.as_bytes());
        self.parsed += whole.len();
        Ok(())
    }
}
