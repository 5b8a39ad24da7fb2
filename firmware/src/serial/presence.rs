//! Whether a terminal is on the USB port.
//!
//! DTR cannot say, as some terminals never raise it. But a host fetches packets only while a
//! program has the port open, so the port leaves an empty packet out and sees whether it goes.

/// A port that was just opened echoes what it gets, until its program has set it up and flushed it.
const SETTLE_MS: u64 = 100;
/// A host that reads at all fetches a packet within a few frames.
const PROBE_MS: u64 = 50;
/// An idle terminal gets an empty packet this often, to see whether it is still there.
const KEEP_ALIVE_MS: u64 = 100;
/// A terminal that takes nothing for this long has gone, and will need a whole screen.
const STALL_MS: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// Nobody reads. A packet waits for the next reader.
    Absent,
    /// Something happened on the line at this time, and nothing is sent until it is quiet.
    Settling(u64),
    /// A packet has been out since this time, to see whether the reader stayed.
    Probing(u64),
    Present,
}

impl Presence {
    /// The state at time `now`. `unread_since` is when the packet that still waits was sent.
    pub(crate) fn advance(self, now: u64, unread_since: Option<u64>) -> Self {
        match (self, unread_since) {
            (Self::Absent, None) => Self::Settling(now),
            (Self::Settling(since), _) if now >= since + SETTLE_MS => Self::Probing(now),
            (Self::Probing(_), None) => Self::Present,
            (Self::Probing(since), Some(_)) if now >= since + PROBE_MS => Self::Absent,
            (Self::Present, Some(since)) if now >= since + STALL_MS => Self::Absent,
            _ => self,
        }
    }

    /// The state after the host has set the speed or the control lines.
    ///
    /// A program does that as it opens the port, but may do it again at any time. It is the same
    /// program if it has kept reading and has not dropped DTR.
    pub(crate) fn after_request(self, now: u64, unread_since: Option<u64>, hung_up: bool) -> Self {
        let is_reading = unread_since.is_none_or(|since| now < since + PROBE_MS);
        if self == Self::Present && is_reading && !hung_up { self } else { Self::Settling(now) }
    }

    /// Whether a packet, if need be an empty one, must be out before the next `advance`.
    pub(crate) fn needs_probe(self, idle_ms: u64) -> bool {
        match self {
            Self::Absent | Self::Probing(_) => true,
            Self::Settling(_) => false,
            Self::Present => idle_ms >= KEEP_ALIVE_MS,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Presence::*;

    #[test]
    fn a_reader_is_present_once_the_line_has_settled() {
        assert_eq!(Absent.advance(500, Some(0)), Absent);
        assert_eq!(Absent.advance(500, None), Settling(500));
        assert_eq!(Settling(500).advance(599, None), Settling(500));
        assert_eq!(Settling(500).advance(600, None), Probing(600));
        assert_eq!(Probing(600).advance(601, None), Present);
    }

    #[test]
    fn a_port_that_was_set_up_but_is_not_read_has_no_terminal() {
        assert_eq!(Probing(600).advance(649, Some(600)), Probing(600));
        assert_eq!(Probing(600).advance(650, Some(600)), Absent);
    }

    #[test]
    fn a_slow_reader_stays_and_a_stalled_one_goes() {
        assert_eq!(Present.advance(2999, Some(1000)), Present);
        assert_eq!(Present.advance(3000, Some(1000)), Absent);
        assert_eq!(Present.advance(9000, None), Present);
    }

    #[test]
    fn nothing_is_sent_while_the_line_settles() {
        assert!(!Settling(0).needs_probe(900));
        assert!(Absent.needs_probe(0) && Probing(0).needs_probe(0));
        assert!(Present.needs_probe(100) && !Present.needs_probe(99));
    }

    #[test]
    fn a_request_means_a_new_program_only_if_the_old_one_hung_up_or_stopped_reading() {
        assert_eq!(Present.after_request(500, None, false), Present);
        assert_eq!(Present.after_request(500, Some(499), false), Present);
        assert_eq!(Present.after_request(500, Some(400), false), Settling(500));
        assert_eq!(Present.after_request(500, None, true), Settling(500));
        assert_eq!(Settling(450).after_request(500, None, false), Settling(500));
    }
}
