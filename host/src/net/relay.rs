//! The route by a relay. The two meet once, under the code's number, and then write to a mailbox
//! whose name follows from their key, so that nobody else can find it.

use std::io::ErrorKind;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use data_encoding::HEXLOWER as HEX;

use super::Code;
use super::gate::PENALTY;
use super::line::{News, Operator};
use super::mailbox::{ANSWER_TIME, Mailbox};
use super::protocol::{self, Fault, Key, Message, Rendezvous, Wire, random};

/// A relay that has long been out of reach is tried this seldom.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// Meets the friend if that is still to do, and connects again whenever the connection is dropped.
pub(super) fn attend(mut place: Rendezvous, secret: &str, mut operator: Operator) {
    loop {
        let outcome = match place.key {
            None => meet(&mut place, secret, &operator),
            Some(key) => correspond(&place, key, &operator).map(|dropped| _ = dropped.recv()),
        };
        if let Err(fault) = outcome {
            operator.tell(News::Fault(fault));
        }
        if !operator.pause(LONGEST_PAUSE) {
            return;
        }
    }
}

/// Has the relay set a number aside, which it holds for some minutes.
pub(super) fn reserve(place: &mut Rendezvous) -> Result<(), Fault> {
    place.nameplate = Some(Mailbox::connect(&place.url, &HEX.encode(&place.side))?.allocate()?);
    Ok(())
}

fn meet(place: &mut Rendezvous, secret: &str, operator: &Operator) -> Result<(), Fault> {
    let side = HEX.encode(&place.side);
    let mailbox = Mailbox::connect(&place.url, &side)?;
    let _watch = operator.watch(mailbox.stream())?;
    let nameplate = place.nameplate.map_or_else(|| mailbox.allocate(), Ok)?;
    place.nameplate = Some(nameplate);
    match mailbox.claim(nameplate) {
        // Others have the number now, or a guest of ours has left without giving it up.
        Err(Fault::Relay(error)) if place.is_host && matches!(&*error, "crowded" | "reclaimed") => {
            (place.nameplate, place.side) = (None, random());
            return Ok(());
        }
        Err(Fault::Relay(error)) if error == "crowded" => return Err(Fault::Nobody),
        claimed => claimed?,
    }
    operator.tell(News::Waiting(place.clone()));

    let code = Code { nameplate: Some(nameplate), secret: secret.to_owned() }.to_string();
    let mut wire = FirstContact { mailbox, side: &side, is_met: false };
    let meeting = if place.is_host {
        wire.mailbox.deadline = None;
        protocol::meet_as_host(&mut wire, &code, &side, operator.greeting, |is_right| {
            thread::sleep(if is_right { Duration::ZERO } else { PENALTY });
            Ok(())
        })
    } else {
        protocol::meet_as_guest(&mut wire, &code, &side, operator.greeting)
    };
    if wire.is_met {
        // A side that has given a number up cannot claim it again.
        place.side = random();
    } else if place.is_host {
        return meeting.map(drop);
    } else {
        wire.mailbox.release()?;
    }
    let mood = if meeting.is_ok() { "happy" } else { "errory" };
    // A mailbox that stays open is pruned in time.
    let _ = wire.mailbox.close(mood);
    let meeting = meeting.map_err(|fault| match fault {
        Fault::Io(it)
            if !wire.is_met && matches!(it.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) =>
        {
            Fault::Nobody
        }
        fault => fault,
    })?;
    place.key = Some(meeting.key);
    operator.tell(News::Met(meeting));
    correspond(place, meeting.key, operator).map(|dropped| _ = dropped.recv())
}

fn correspond(place: &Rendezvous, key: Key, operator: &Operator) -> Result<Receiver<()>, Fault> {
    let mailbox = Mailbox::connect(&place.url, if place.is_host { "host" } else { "guest" })?;
    mailbox.open(&HEX.encode(&key.derive(b"parlour:mailbox")[..16]))?;
    let (connection, dropped) = mailbox.start(operator.waker.clone())?;
    operator.tell(News::Connected(connection, key, None));
    Ok(dropped)
}

/// Gives the number up when the other side is first heard, which then has only so long to finish.
struct FirstContact<'a> {
    mailbox: Mailbox,
    side: &'a str,
    is_met: bool,
}

impl Wire for FirstContact<'_> {
    fn send(&mut self, message: &Message) -> Result<(), Fault> {
        self.mailbox.send(message)
    }

    fn receive(&mut self) -> Result<Message, Fault> {
        let message = self.mailbox.receive()?;
        if message.side != self.side && !std::mem::replace(&mut self.is_met, true) {
            self.mailbox.deadline = Some(Instant::now() + ANSWER_TIME);
            self.mailbox.release()?;
        }
        Ok(message)
    }
}
