//! The line editor and its history.

use heapless::String;
use unicode_width::UnicodeWidthChar;

use super::{Direction, Key};

/// Room for a whole fleet, a FEN or a file's path.
pub(crate) const MAX_LINE_BYTES: usize = 255;

pub(crate) type Line = String<MAX_LINE_BYTES>;

/// Why a line is refused whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineError {
    TooLong,
    Garbled,
    Overrun,
}

#[derive(Debug)]
pub(crate) struct Editor {
    line: Line,
    /// A byte offset into `line`, on a character boundary.
    cursor: usize,
    fault: Option<LineError>,
    /// Earlier lines, oldest first, each ended by LF: the longest line, or dozens of moves.
    history: String<{ MAX_LINE_BYTES + 1 }>,
    /// How many lines back the shown one is; 0 for a fresh line.
    recalled: usize,
}

impl Editor {
    pub(crate) const fn new() -> Self {
        Self { line: String::new(), cursor: 0, fault: None, history: String::new(), recalled: 0 }
    }

    pub(crate) fn text(&self) -> &str {
        &self.line
    }

    pub(crate) fn before_cursor(&self) -> &str {
        &self.line[..self.cursor]
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.line.is_empty() && self.fault.is_none()
    }

    /// Whether the line will be refused, whatever follows.
    pub(crate) fn is_doomed(&self) -> bool {
        self.fault.is_some()
    }

    /// Dooms the current line: some of its bytes never arrived.
    pub(crate) fn lose_bytes(&mut self) {
        self.fault = Some(LineError::Overrun);
    }

    pub(crate) fn set(&mut self, text: &str) {
        self.line = text.try_into().unwrap_or_default();
        self.cursor = self.line.len();
    }

    pub(crate) fn clear(&mut self) {
        self.set("");
        self.fault = None;
        self.recalled = 0;
    }

    /// Drops the history too, since it may hold a fleet.
    pub(crate) fn forget(&mut self) {
        self.history.clear();
        self.recalled = 0;
    }

    /// Applies an editing key, and ignores any other.
    pub(crate) fn edit(&mut self, key: Key) {
        let previous = self.before_cursor().char_indices().next_back().map_or(0, |(at, _)| at);
        let next = self.cursor + self.line[self.cursor..].chars().next().map_or(0, char::len_utf8);
        match key {
            Key::Char(c) => self.insert(c),
            Key::Tab => self.insert(' '),
            // Stray bytes at power-up must not spoil the first command.
            Key::Noise if !self.line.is_empty() => self.insert(char::REPLACEMENT_CHARACTER),
            Key::Backspace => self.erase(previous, self.cursor),
            Key::Delete | Key::EndOfFile => self.erase(self.cursor, next),
            Key::EraseRest => self.erase(self.cursor, self.line.len()),
            Key::EraseWord => {
                let start = self.before_cursor().trim_end().rfind(' ').map_or(0, |at| at + 1);
                self.erase(start, self.cursor);
            }
            Key::EraseLine | Key::Interrupt | Key::Escape => self.clear(),
            Key::Arrow(Direction::Left) => self.cursor = previous,
            Key::Arrow(Direction::Right) => self.cursor = next,
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.line.len(),
            Key::Arrow(Direction::Up) | Key::Older => self.recall(self.recalled + 1),
            Key::Arrow(Direction::Down) | Key::Newer if self.recalled > 0 => {
                self.recall(self.recalled - 1);
            }
            _ => {}
        }
    }

    /// Ends the line and starts a fresh one.
    pub(crate) fn take(&mut self) -> Result<Line, LineError> {
        let (line, fault) = (self.line.clone(), self.fault);
        self.clear();
        if let Some(fault) = fault {
            return Err(fault);
        } else if line.contains(char::REPLACEMENT_CHARACTER) {
            return Err(LineError::Garbled);
        }
        self.remember(line.trim());
        Ok(line)
    }

    fn insert(&mut self, c: char) {
        // Byte-order marks, accents and direction marks would put the cursor out of step.
        if c.width() == Some(0) {
            return;
        }
        let c = if c.is_whitespace() { ' ' } else { c };
        match self.line.insert(self.cursor, c) {
            Ok(()) => self.cursor += c.len_utf8(),
            Err(_) => self.fault = self.fault.or(Some(LineError::TooLong)),
        }
    }

    fn erase(&mut self, start: usize, end: usize) {
        self.line.drain(start..end);
        self.cursor = start;
    }

    fn recall(&mut self, back: usize) {
        let Some(text) = [""].into_iter().chain(self.history.lines().rev()).nth(back) else {
            return;
        };
        self.line = text.try_into().unwrap_or_default();
        self.cursor = self.line.len();
        self.recalled = back;
    }

    fn remember(&mut self, line: &str) {
        if line.is_empty() || self.history.lines().next_back() == Some(line) {
            return;
        }
        while self.history.len() + line.len() >= self.history.capacity() {
            let oldest = self.history.find('\n').map_or(self.history.len(), |at| at + 1);
            self.history.drain(..oldest);
        }
        let pushed = self.history.push_str(line).and_then(|()| self.history.push('\n'));
        debug_assert!(pushed.is_ok(), "the oldest lines made room");
    }
}
