//! Whether a terminal is on the USB port.
//!
//! DTR cannot say, as some terminals never raise it. But a host fetches packets only while a
//! program has the port open, so the port leaves an empty packet out and sees whether it goes.

/// A port that was just opened echoes what it gets, until its program has set it up and flushed it.
const SETTLE_MS: u64 = 100;
/// A host that reads at all fetches a packet within a few frames.
const PROBE_MS: u64 = 50;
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

    /// Whether a packet, if need be an empty one, must be out before the next `advance`.
    pub(crate) fn needs_probe(self) -> bool {
        matches!(self, Self::Absent | Self::Probing(_))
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
        assert!(!Settling(0).needs_probe());
        assert!(Absent.needs_probe() && Probing(0).needs_probe());
    }
}
