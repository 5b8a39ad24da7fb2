//! Keeps a terminal that sends all our output back from talking to the console for ever.
//!
//! `cat /dev/ttyACM0` is one, as a tty echoes until a program tells it not to. It gives itself away
//! by returning the greeting's first letters, or on a port that was greeted before it came, by
//! returning a prompt twice over. From then on only a line that begins in silence is let in.

use heapless::Vec;

/// An echo comes sooner than this after what it repeats, and a person's answer later.
const ECHO_US: u64 = 100_000;
const GREETING_LETTERS: usize = 6;
/// The console's prompt, and then the console's echo of the terminal's echo of a prompt.
const DOUBLED_PROMPT: u32 = u32::from_be_bytes(*b"\n> >");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// This many letters of the greeting have come back, and no others.
    Listening(usize),
    Trusted,
    Echoing,
    /// An echoing terminal is sending a line of its own.
    Typing,
}

#[derive(Debug)]
pub(super) struct EchoFilter {
    state: State,
    greeting: Vec<u8, GREETING_LETTERS>,
    /// The last four bytes received.
    tail: u32,
    /// Until when a byte may be an echo.
    suspect_until: u64,
    /// Nothing was received after the last byte sent.
    is_unanswered: bool,
    is_discovered: bool,
}

impl EchoFilter {
    pub(super) const fn new() -> Self {
        Self {
            state: State::Listening(0),
            greeting: Vec::new(),
            tail: 0,
            suspect_until: 0,
            is_unanswered: false,
            is_discovered: false,
        }
    }

    pub(super) fn note_sent(&mut self, bytes: impl Iterator<Item = u8>, now_us: u64) {
        self.suspect_until = now_us + ECHO_US;
        self.is_unanswered = true;
        let room = GREETING_LETTERS - self.greeting.len();
        if room > 0 {
            self.greeting.extend(bytes.filter(|&byte| is_letter(byte)).take(room));
        }
    }

    /// Whether a received byte is for the console.
    pub(super) fn admits(&mut self, byte: u8, now_us: u64) -> bool {
        let is_suspect = now_us < self.suspect_until;
        let was_unanswered = core::mem::take(&mut self.is_unanswered);
        self.tail = self.tail << 8 | u32::from(byte);
        let before = self.state;
        self.state = match before {
            State::Listening(_) if !is_letter(byte) => before,
            State::Listening(count) if is_suspect && self.greeting.get(count) == Some(&byte) => {
                if count + 1 < GREETING_LETTERS {
                    State::Listening(count + 1)
                } else {
                    State::Echoing
                }
            }
            State::Trusted if is_suspect && self.tail == DOUBLED_PROMPT => State::Echoing,
            State::Listening(_) | State::Trusted => State::Trusted,
            // Our last output never came back, so the terminal has changed.
            State::Echoing | State::Typing if !is_suspect && was_unanswered => State::Trusted,
            State::Echoing if is_suspect => return false,
            State::Echoing | State::Typing if matches!(byte, b'\r' | b'\n') => State::Echoing,
            State::Echoing | State::Typing => State::Typing,
        };
        let was_let_in = matches!(before, State::Listening(_) | State::Trusted);
        self.is_discovered |= was_let_in && self.state == State::Echoing;
        true
    }

    /// Whether what was let in so far has turned out to be an echo. True once for each discovery.
    pub(super) fn take_discovery(&mut self) -> bool {
        core::mem::take(&mut self.is_discovered)
    }
}

/// A tty changes line ends and control codes as it echoes them, but leaves these.
fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || !byte.is_ascii()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: u64 = 1_000_000;

    fn send(filter: &mut EchoFilter, text: &str, now_us: u64) {
        filter.note_sent(text.bytes(), now_us);
    }

    fn admitted(filter: &mut EchoFilter, text: &str, now_us: u64) -> String {
        text.chars().filter(|&letter| filter.admits(letter as u8, now_us)).collect()
    }

    fn greeted() -> EchoFilter {
        let mut filter = EchoFilter::new();
        send(&mut filter, "Parlour\r\n1 Chess\r\n> ", 0);
        filter
    }

    fn echoing() -> EchoFilter {
        let mut filter = greeted();
        assert_eq!(admitted(&mut filter, "Parlour\r\n\r\n1 Chess\r\n\r\n> ", 1000), "Parlou");
        assert!(filter.take_discovery());
        filter
    }

    #[test]
    fn a_line_that_begins_in_silence_gets_past_an_echo() {
        let mut filter = echoing();
        assert_eq!(admitted(&mut filter, "new ", SECOND), "new ");
        send(&mut filter, "new ", SECOND);
        assert_eq!(admitted(&mut filter, "chess\nnew chess\n", SECOND + 1000), "chess\n");
        assert!(!filter.take_discovery());
    }

    #[test]
    fn a_terminal_that_stops_echoing_is_trusted_again() {
        let mut filter = echoing();
        send(&mut filter, "> ", SECOND);
        assert_eq!(admitted(&mut filter, "e4\r", 2 * SECOND), "e4\r");
        send(&mut filter, "e4\r\n> ", 2 * SECOND);
        assert_eq!(admitted(&mut filter, "e5\r", 2 * SECOND + 1000), "e5\r");
    }

    #[test]
    fn a_person_or_a_script_is_no_echo() {
        for (text, time) in [("Parlour\r", SECOND), ("uci\nParlour\n> a quote\n", 1000)] {
            let mut filter = greeted();
            assert_eq!(admitted(&mut filter, text, time), text);
            assert!(!filter.take_discovery());
        }
    }

    #[test]
    fn an_echo_that_begins_late_is_known_by_its_prompts() {
        let mut filter = greeted();
        send(&mut filter, "What?\r\n> > What?", SECOND);
        assert_eq!(admitted(&mut filter, "What?\r\n> > What?", SECOND), "What?\r\n> >");
        assert!(filter.take_discovery());
    }
}
