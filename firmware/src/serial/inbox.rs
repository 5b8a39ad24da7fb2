//! Received bytes, and the places between them where others were lost.

use heapless::Deque;

/// A pasted game of 400 moves, a line each, waits here while the boards are drawn.
const BYTES: usize = 2048;
/// With this many gaps waiting, the last one grows until the first is read.
const GAPS: usize = 8;

/// What comes next in the input.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Input<'a> {
    Bytes(&'a [u8]),
    Gap,
}

/// A queue that never drops a byte without leaving a gap in its place.
#[derive(Debug)]
pub(crate) struct Inbox {
    bytes: Deque<u8, BYTES>,
    /// For each gap, the value that `taken` will have when the gap is next.
    gaps: Deque<usize, GAPS>,
    taken: usize,
}

impl Inbox {
    pub(crate) const fn new() -> Self {
        Self { bytes: Deque::new(), gaps: Deque::new(), taken: 0 }
    }

    /// How many bytes `push` can take without a loss.
    pub(crate) fn room(&self) -> usize {
        if self.gaps.is_full() { 0 } else { BYTES - self.bytes.len() }
    }

    pub(crate) fn push(&mut self, byte: u8) {
        if self.gaps.is_full() || self.bytes.push_back(byte).is_err() {
            self.push_gap();
        }
    }

    /// Notes that bytes were lost after those pushed so far.
    pub(crate) fn push_gap(&mut self) {
        let here = self.taken.wrapping_add(self.bytes.len());
        if self.gaps.back() != Some(&here) {
            // A full list takes no bytes after its last gap, so that gap is `here`.
            let _ = self.gaps.push_back(here);
        }
    }

    /// Takes out a gap, or copies the bytes before the next one and leaves them for `consume`.
    pub(crate) fn read<'a>(&mut self, buffer: &'a mut [u8]) -> Option<Input<'a>> {
        let before_gap = self.gaps.front().map_or(BYTES, |gap| gap.wrapping_sub(self.taken));
        if before_gap == 0 {
            self.gaps.pop_front();
            return Some(Input::Gap);
        }
        let (bytes, _) = self.bytes.as_slices();
        let length = bytes.len().min(before_gap).min(buffer.len());
        buffer[..length].copy_from_slice(&bytes[..length]);
        (length > 0).then_some(Input::Bytes(&buffer[..length]))
    }

    /// Drops all that waits.
    pub(crate) fn clear(&mut self) {
        self.bytes.clear();
        self.gaps.clear();
    }

    /// Drops the first `count` of the bytes that `read` gave.
    pub(crate) fn consume(&mut self, count: usize) {
        for _ in 0..count {
            self.bytes.pop_front();
        }
        self.taken = self.taken.wrapping_add(count);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An inbox that was given `text`, in which `|` is a gap.
    fn given(mut inbox: Inbox, text: &str) -> Inbox {
        for byte in text.bytes() {
            if byte == b'|' { inbox.push_gap() } else { inbox.push(byte) }
        }
        inbox
    }

    fn drain(inbox: &mut Inbox) -> String {
        let mut text = String::new();
        while let Some(input) = inbox.read(&mut [0; 5]) {
            match input {
                Input::Gap => text.push('|'),
                Input::Bytes(bytes) => {
                    text.extend(bytes.iter().copied().map(char::from));
                    inbox.consume(bytes.len());
                }
            }
        }
        text
    }

    #[test]
    fn a_gap_comes_out_once_and_where_it_went_in() {
        assert_eq!(drain(&mut given(Inbox::new(), "|e2e4 e7|||e5|")), "|e2e4 e7|e5|");
    }

    #[test]
    fn bytes_that_were_not_consumed_are_offered_again() {
        let mut inbox = given(Inbox::new(), "abc");
        assert_eq!(inbox.read(&mut [0; 8]), Some(Input::Bytes(b"abc")));
        inbox.consume(1);
        assert_eq!(drain(&mut inbox), "bc");
    }

    #[test]
    fn bytes_that_do_not_fit_leave_a_gap() {
        let mut inbox = given(Inbox::new(), &"a".repeat(BYTES + 9));
        assert_eq!(inbox.room(), 0);
        inbox.consume(1);
        assert_eq!(drain(&mut given(inbox, "b")), "a".repeat(BYTES - 1) + "|b");
    }

    #[test]
    fn too_many_gaps_merge_into_the_last() {
        let mut inbox = given(Inbox::new(), &"a|".repeat(3 * GAPS));
        assert_eq!(drain(&mut inbox), "a|".repeat(GAPS));
        assert_eq!(drain(&mut given(inbox, "b")), "b");
    }

    #[test]
    fn gaps_keep_their_places_when_the_count_wraps() {
        let inbox = Inbox { taken: usize::MAX - 2, ..Inbox::new() };
        assert_eq!(drain(&mut given(inbox, "a|bcde|f")), "a|bcde|f");
    }
}
