//! One connection's traffic. Letters arrive once and in order, however the messages that carry them
//! are lost, repeated or replayed; and beats say who is there.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Fault, Journal, Key, Letter, Message, random};

const BEAT: &str = "beat";
const REFUSAL: &str = "refusal";

const BEAT_EVERY: Duration = Duration::from_secs(5);
/// A relay keeps every message, so one who waits alone sends few.
const CALL_EVERY: Duration = Duration::from_secs(60);
/// After this silence the friend is away.
const SILENCE: Duration = Duration::from_secs(16);
const RESEND_AFTER: Duration = Duration::from_secs(2);

/// A flood is more than this many messages at once that do not move the game on, or more than one
/// for each [`IDLE_INTERVAL`] after that.
const IDLE_BURST: u32 = 200;
const IDLE_INTERVAL: Duration = Duration::from_millis(100);

/// Why someone who has the code is turned away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Refusal {
    /// Another copy of the game has joined since.
    SeatTaken,
    /// The game cannot be sent again, since part of it is only in the guest's save.
    Begun,
}

#[derive(Serialize, Deserialize)]
struct Beat {
    /// Drawn for each connection.
    run: u64,
    count: u32,
    /// The other side's run, which shows that this is no replay.
    echo: Option<u64>,
    /// How many letters have been taken.
    seen: u32,
    /// How many the other side has said that it has taken.
    confirmed: u32,
    is_leaving: bool,
}

#[derive(Debug)]
pub(crate) enum Heard {
    Nothing,
    /// The friend is there.
    Beat,
    Goodbye,
    /// The next letter, and whether it was written before the friend knew of our last move.
    Letter(Letter, bool),
}

#[derive(Debug)]
pub(crate) struct Channel {
    key: Key,
    side: &'static str,
    run: u64,
    beats: u32,
    their_run: Option<u64>,
    /// The last count of each run that has answered this one.
    counts: HashMap<u64, u32>,
    /// When the friend was last heard, while present.
    heard_at: Option<Instant>,
    beat_at: Instant,
    /// The next letter to send, and when the unconfirmed ones are sent again.
    next: u32,
    resend_at: Option<Instant>,
    /// How many letters the friend has dealt with, and has sent every reply to.
    answered: u32,
    /// When the idle messages so far would all have been in time.
    idle_until: Instant,
}

impl Channel {
    pub(crate) fn new(key: Key, is_host: bool, journal: &Journal, now: Instant) -> Self {
        Self {
            key,
            side: if is_host { "host" } else { "guest" },
            run: u64::from_le_bytes(random()),
            beats: 0,
            their_run: None,
            counts: HashMap::new(),
            heard_at: None,
            beat_at: now,
            next: 0,
            resend_at: None,
            answered: journal.confirmed,
            idle_until: now,
        }
    }

    /// After any fault but [`Fault::Tampered`] the link must close.
    pub(crate) fn read(
        &mut self,
        message: &Message,
        journal: &mut Journal,
        now: Instant,
    ) -> Result<Heard, Fault> {
        // A relay echoes our own, and a network may repeat the handshake's last.
        if message.side == self.side || message.phase == "version" {
            return Ok(Heard::Nothing);
        }
        let text = self.key.open(message).ok_or(Fault::Tampered)?;
        match message.phase.as_str() {
            BEAT => self.read_beat(&decode(&text)?, journal, now),
            REFUSAL => Err(Fault::Refused(decode(&text)?)),
            number => {
                if number.parse::<u32>().map_err(|_| Fault::Malformed)? != journal.received {
                    return Ok(Heard::Nothing);
                }
                let (seen, event) = Letter::read(&text).ok_or(Fault::Malformed)?;
                let has_crossed = seen < journal.moved_at;
                journal.confirm(seen)?;
                if has_crossed || !event.moves_on() {
                    self.count_idle(now)?;
                }
                (journal.received, self.beat_at) = (journal.received + 1, now);
                Ok(Heard::Letter(Letter(text), has_crossed))
            }
        }
    }

    fn read_beat(
        &mut self,
        beat: &Beat,
        journal: &mut Journal,
        now: Instant,
    ) -> Result<Heard, Fault> {
        if self.their_run.replace(beat.run) != Some(beat.run) {
            self.beat_at = now;
        }
        let last = self.counts.get(&beat.run).copied();
        if beat.echo != Some(self.run) || last.is_some_and(|it| beat.count <= it) {
            return Ok(Heard::Nothing);
        } else if beat.confirmed > journal.received {
            return Err(Fault::OutOfStep);
        } else if last.is_none() {
            // A relay may have dropped what was sent while the friend was away.
            self.next = 0;
        }
        journal.confirm(beat.seen)?;
        if beat.seen <= self.answered {
            self.count_idle(now)?;
        }
        self.counts.insert(beat.run, beat.count);
        self.answered = self.answered.max(beat.seen);
        self.heard_at = (!beat.is_leaving).then_some(now);
        self.beat_at = self.beat_at.min(now + BEAT_EVERY);
        Ok(if beat.is_leaving { Heard::Goodbye } else { Heard::Beat })
    }

    /// Takes the friend to be there without a beat.
    pub(crate) fn hear(&mut self, now: Instant) {
        self.heard_at = Some(now);
    }

    /// Counts a message that has not moved the game on.
    pub(crate) fn count_idle(&mut self, now: Instant) -> Result<(), Fault> {
        self.idle_until = self.idle_until.max(now) + IDLE_INTERVAL;
        (self.idle_until <= now + IDLE_INTERVAL * IDLE_BURST).then_some(()).ok_or(Fault::Flood)
    }

    /// The next message to send. A beat follows the letters that answer what it confirms.
    pub(crate) fn poll(&mut self, journal: &Journal, now: Instant) -> Option<Message> {
        if self.resend_at.take_if(|at| *at <= now).is_some() && self.heard_at.is_some() {
            self.next = 0;
        }
        self.next = self.next.max(journal.confirmed);
        let Some(letter) = journal.unconfirmed.get((self.next - journal.confirmed) as usize) else {
            return (self.beat_at <= now).then(|| self.beat(journal, false, now));
        };
        let phase = self.next.to_string();
        (self.next, self.resend_at) = (self.next + 1, Some(now + RESEND_AFTER));
        Some(self.key.seal(self.side, &phase, &letter.0))
    }

    /// When there will be something to send, or the friend will have been silent too long.
    pub(crate) fn poll_at(&self) -> Instant {
        let silent_at = self.heard_at.map(|at| at + SILENCE);
        self.resend_at.into_iter().chain(silent_at).fold(self.beat_at, Instant::min)
    }

    pub(crate) fn has_fallen_silent(&self, now: Instant) -> bool {
        self.heard_at.is_some_and(|at| at + SILENCE <= now)
    }

    /// Whether the friend is there, and has yet to deal with a letter.
    pub(crate) fn awaits_answer(&self, journal: &Journal) -> bool {
        self.heard_at.is_some() && self.answered < journal.written()
    }

    pub(crate) fn beat(&mut self, journal: &Journal, is_leaving: bool, now: Instant) -> Message {
        self.beats += 1;
        self.beat_at = now + if self.heard_at.is_some() { BEAT_EVERY } else { CALL_EVERY };
        let (run, count, echo, seen) = (self.run, self.beats, self.their_run, journal.received);
        self.seal(BEAT, &Beat { run, count, echo, seen, confirmed: journal.confirmed, is_leaving })
    }

    pub(crate) fn refusal(&self, refusal: Refusal) -> Message {
        self.seal(REFUSAL, &refusal)
    }

    fn seal(&self, phase: &str, value: &impl Serialize) -> Message {
        let text = postcard::to_allocvec(value).expect("it has no part of unknown length");
        self.key.seal(self.side, phase, &text)
    }
}

fn decode<'a, T: Deserialize<'a>>(text: &'a [u8]) -> Result<T, Fault> {
    postcard::from_bytes(text).map_err(|_| Fault::Malformed)
}

#[cfg(test)]
mod tests {
    use parlour_core::console::RemoteEvent;

    use super::super::Way;
    use super::*;

    struct Side(Channel, Journal);

    impl Side {
        fn new(is_host: bool, now: Instant) -> Self {
            let journal = Journal::new("042718365".into(), Way::Dial(String::new()));
            Self(Channel::new(Key([7; 32]), is_host, &journal, now), journal)
        }

        fn hear(&mut self, message: &Message, now: Instant) -> Result<Heard, Fault> {
            self.0.read(message, &mut self.1, now)
        }
    }

    fn connected(now: Instant) -> [Side; 2] {
        let mut sides = [true, false].map(|is_host| Side::new(is_host, now));
        for _ in 0..4 {
            let [one, other] = &mut sides;
            while let Some(message) = one.0.poll(&one.1, now) {
                other.hear(&message, now).unwrap();
            }
            sides.reverse();
        }
        sides
    }

    #[test]
    fn a_replayed_beat_says_nothing_of_who_is_there() {
        let now = Instant::now();
        let [mut host, mut guest] = connected(now);
        let (beat, goodbye) =
            (guest.0.beat(&guest.1, false, now), guest.0.beat(&guest.1, true, now));
        assert!(matches!(host.hear(&beat, now), Ok(Heard::Beat)));
        assert!(matches!(host.hear(&beat, now + SILENCE), Ok(Heard::Nothing)));
        assert!(host.0.has_fallen_silent(now + SILENCE));
        assert!(matches!(Side::new(true, now).hear(&goodbye, now), Ok(Heard::Nothing)));
    }

    #[test]
    fn a_letter_counts_once_and_only_under_its_own_number_and_side() {
        let now = Instant::now();
        let [mut host, mut guest] = connected(now);
        ["one", "two"].into_iter().for_each(|it| guest.1.write(RemoteEvent::Chat(it)));
        let [first, second] = [(); 2].map(|()| guest.0.poll(&guest.1, now).unwrap());
        let renumbered = Message { phase: "0".into(), ..second.clone() };
        assert!(matches!(host.hear(&renumbered, now), Err(Fault::Tampered)));
        let reflected = Message { side: "host".into(), ..first.clone() };
        assert!(matches!(guest.hear(&reflected, now), Err(Fault::Tampered)));
        let heard = [&second, &first, &first, &second].map(|it| host.hear(it, now).unwrap());
        assert!(matches!(
            heard,
            [Heard::Nothing, Heard::Letter(..), Heard::Nothing, Heard::Letter(..)]
        ));
    }
}
