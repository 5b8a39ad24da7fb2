//! The bytes that wait to be polled.

use core::fmt::{self, Write};

use heapless::Vec;

use super::wrap::wrap;

/// The longest answer to one line is the help in Greek, at about 3,000 bytes.
const QUEUE_BYTES: usize = 4096;

/// Kept free of text, so that a stalled terminal still gets the codes that switch its modes.
const RESERVED_BYTES: usize = 256;

#[derive(Debug)]
pub(crate) struct Queue {
    /// So many of the first `bytes` have been polled.
    sent: usize,
    pub(crate) uses_crlf: bool,
    bytes: Vec<u8, QUEUE_BYTES>,
}

impl Queue {
    pub(crate) const fn new() -> Self {
        Self { sent: 0, uses_crlf: false, bytes: Vec::new() }
    }

    pub(crate) fn clear(&mut self) {
        self.bytes.clear();
        self.sent = 0;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub(crate) fn room(&self) -> usize {
        (QUEUE_BYTES - RESERVED_BYTES).saturating_sub(self.bytes.len() - self.sent)
    }

    /// Whether `text` fits, with a line end every few words and a half-typed line to erase.
    pub(crate) fn has_room_for(&self, text: &str) -> bool {
        text.len() + text.len() / 8 + 100 <= self.room()
    }

    /// Adds escape codes, whole or not at all.
    pub(crate) fn push_codes(&mut self, codes: &str) {
        self.prepare_for(codes.len());
        _ = self.bytes.extend_from_slice(codes.as_bytes());
    }

    /// Adds one character of ASCII.
    #[inline(always)]
    pub(crate) fn push_byte(&mut self, byte: u8) {
        self.prepare_for(1);
        _ = self.bytes.push(byte);
    }

    /// Adds a control sequence, whole or not at all. `core::fmt` takes ten times as long on a board.
    pub(crate) fn push_sequence(&mut self, parameters: &[usize], last: u8) {
        if !self.prepare_for(3 + 6 * parameters.len()) {
            return;
        }
        _ = self.bytes.push(0x1b);
        let mut separator = b'[';
        for &number in parameters {
            _ = self.bytes.push(core::mem::replace(&mut separator, b';'));
            self.push_digits(number as u16);
        }
        if parameters.is_empty() {
            _ = self.bytes.push(separator);
        }
        _ = self.bytes.push(last);
    }

    fn push_digits(&mut self, number: u16) {
        // A tenth, exactly: a Cortex-M0+ cannot divide.
        let tens = ((u32::from(number) * 52_429) >> 19) as u16;
        if tens > 0 {
            self.push_digits(tens);
        }
        _ = self.bytes.push(b'0' + (number - 10 * tens) as u8);
    }

    /// Whether so many more bytes fit. If need be, those that have been polled make way.
    #[inline(always)]
    fn prepare_for(&mut self, more: usize) -> bool {
        self.bytes.len() + more <= QUEUE_BYTES || self.drop_sent() + more <= QUEUE_BYTES
    }

    /// Returns how many bytes are left.
    #[cold]
    fn drop_sent(&mut self) -> usize {
        self.bytes.copy_within(self.sent.., 0);
        self.bytes.truncate(self.bytes.len() - core::mem::take(&mut self.sent));
        self.bytes.len()
    }

    /// Adds bytes that are no text, for which the caller has found room.
    pub(crate) fn extend(&mut self, bytes: impl Iterator<Item = u8>) {
        bytes.take(self.room()).for_each(|byte| self.push_byte(byte));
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
        let waiting = &self.bytes[self.sent..];
        let count = buffer.len().min(waiting.len());
        buffer[..count].copy_from_slice(&waiting[..count]);
        self.sent += count;
        if self.sent == self.bytes.len() {
            self.clear();
        }
        count
    }
}

impl Write for Queue {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let line_ends = text.bytes().filter(|&byte| byte == b'\n').count();
        if text.len() + line_ends > self.room() {
            return Err(fmt::Error);
        }
        self.prepare_for(text.len() + line_ends);
        for byte in text.bytes() {
            if byte == b'\n' && self.uses_crlf {
                _ = self.bytes.push(b'\r');
            }
            _ = self.bytes.push(byte);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::format;
    use std::string::String;

    use super::*;

    fn polled(queue: &mut Queue, count: usize) -> String {
        let mut buffer = std::vec![0; count];
        let length = queue.pop_into(&mut buffer);
        String::from_utf8(buffer[..length].into()).unwrap()
    }

    #[test]
    fn a_sequence_has_its_numbers_in_decimal() {
        let mut queue = Queue::new();
        for number in 0..=usize::from(u16::MAX) {
            queue.push_sequence(&[number, 7], b'H');
            assert_eq!(polled(&mut queue, 20), format!("\x1b[{number};7H"));
        }
    }

    #[test]
    fn a_queue_that_never_runs_dry_keeps_its_room_and_its_order() {
        let (mut queue, mut sent, mut received) = (Queue::new(), String::new(), String::new());
        for line in 0..5000 {
            queue.push_line(&format!("{line:04}"));
            sent += &format!("{line:04}\n");
            received += &polled(&mut queue, if line < 100 { 0 } else { 5 });
        }
        assert_eq!(received + &polled(&mut queue, 4096), sent);
    }
}
