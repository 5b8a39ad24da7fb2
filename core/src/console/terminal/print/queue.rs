//! The bytes that wait to be polled.

use core::fmt::{self, Write};

use heapless::Deque;

use super::wrap::wrap;

/// The longest answer to one line is the help in Greek, at about 3,000 bytes.
const QUEUE_BYTES: usize = 4096;

/// Kept free of text, so that a stalled terminal still gets the codes that switch its modes.
const RESERVED_BYTES: usize = 256;

#[derive(Debug)]
pub(crate) struct Queue {
    bytes: Deque<u8, QUEUE_BYTES>,
    pub(crate) uses_crlf: bool,
}

impl Queue {
    pub(crate) const fn new() -> Self {
        Self { bytes: Deque::new(), uses_crlf: false }
    }

    pub(crate) fn clear(&mut self) {
        self.bytes.clear();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub(crate) fn room(&self) -> usize {
        (QUEUE_BYTES - RESERVED_BYTES).saturating_sub(self.bytes.len())
    }

    /// Whether `text` fits, with a line end every few words and a half-typed line to erase.
    pub(crate) fn has_room_for(&self, text: &str) -> bool {
        text.len() + text.len() / 8 + 100 <= self.room()
    }

    /// Adds escape codes, whole or not at all.
    pub(crate) fn push_codes(&mut self, codes: &str) {
        if codes.len() <= QUEUE_BYTES - self.bytes.len() {
            self.bytes.extend(codes.bytes());
        }
    }

    /// Adds bytes that are no text, for which the caller has found room.
    pub(crate) fn extend(&mut self, bytes: impl Iterator<Item = u8>) {
        self.bytes.extend(bytes.take(self.room()));
    }

    /// Adds formatted text. Callers keep within [`room`](Self::room); past it, text is dropped.
    pub(crate) fn print(&mut self, text: fmt::Arguments<'_>) {
        let _ = self.write_fmt(text);
    }

    pub(crate) fn push_line(&mut self, line: &str) {
        self.print(format_args!("{line}\n"));
    }

    /// Some serial terminals cut long lines off, so we break them between words ourselves.
    pub(crate) fn push_paragraph(&mut self, text: &str, width: usize) {
        wrap(text, width).for_each(|line| self.push_line(line));
    }

    pub(crate) fn pop_into(&mut self, buffer: &mut [u8]) -> usize {
        let (count, (front, back)) = (buffer.len().min(self.bytes.len()), self.bytes.as_slices());
        let (first, second) = buffer[..count].split_at_mut(count.min(front.len()));
        first.copy_from_slice(&front[..first.len()]);
        second.copy_from_slice(&back[..second.len()]);
        self.bytes.retain_back(self.bytes.len() - count);
        count
    }
}

impl Write for Queue {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let line_ends = text.bytes().filter(|&byte| byte == b'\n').count();
        if text.len() + line_ends > self.room() {
            return Err(fmt::Error);
        }
        for byte in text.bytes() {
            if byte == b'\n' && self.uses_crlf {
                _ = self.bytes.push_back(b'\r');
            }
            _ = self.bytes.push_back(byte);
        }
        Ok(())
    }
}
