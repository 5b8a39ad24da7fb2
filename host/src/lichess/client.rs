//! The threads that wait for the site, so that the screen never does. They decide nothing.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::account::Token;
use super::call::{Call, Request};
use super::wire::MAX_ANSWER_BYTES;
use crate::http::{Body, Error, Site};
use crate::waker::Waker;

/// What the site asks for after a 429.
const PAUSE: Duration = Duration::from_secs(60);

/// A call that has no answer by then has failed, for a move may be waiting behind it.
const PATIENCE: Duration = Duration::from_secs(5);

/// How far the threads may read ahead of the event loop.
const BACKLOG: usize = 16;

/// Which stream something came by. No two have the same.
pub(super) type Serial = u64;

#[derive(Debug)]
pub(super) enum Arrival {
    Answer(Call, Result<Vec<u8>, Error>),
    Opened(Serial),
    Line(Serial, Vec<u8>),
    Closed(Serial, Result<(), Error>),
}

#[derive(Clone)]
struct Courier {
    token: Token,
    arrivals: SyncSender<Arrival>,
    waker: Waker,
}

impl Courier {
    fn deliver(&self, arrival: Arrival) {
        // Nobody listens after the player has left.
        let _ = self.arrivals.send(arrival);
        self.waker.wake();
    }

    fn send(
        &self,
        site: &Site,
        request: Request,
        patience: Option<Duration>,
    ) -> Result<Body, Error> {
        Body::of(match request {
            Request::Get(path) => {
                let get = self.token.sign(site.get(&path));
                get.config().timeout_recv_response(patience).build().call()
            }
            Request::Post(path, form) => {
                let post = self.token.sign(site.post(&path));
                post.config().timeout_recv_response(patience).build().send_form(form)
            }
        })
    }

    fn follow(&self, site: &Site, request: Request, serial: Serial) -> Result<(), Error> {
        let mut body = self.send(site, request, None)?;
        self.deliver(Arrival::Opened(serial));
        while let Some(line) = body.line(MAX_ANSWER_BYTES)? {
            if !line.trim_ascii().is_empty() {
                self.deliver(Arrival::Line(serial, line));
            }
        }
        Ok(())
    }
}

/// An answer that stays open until this is dropped.
#[derive(Debug)]
pub(super) struct Stream {
    pub(super) serial: Serial,
    site: Site,
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.site.hang_up();
    }
}

/// Makes calls one at a time, as the site asks, and opens streams.
pub(super) struct Client {
    site: Site,
    courier: Courier,
    arrivals: Receiver<Arrival>,
    calls: Sender<Call>,
    waiting: VecDeque<Call>,
    under_way: Option<Call>,
    paused_until: Option<Instant>,
    last_serial: Serial,
}

impl Client {
    pub(super) fn new(site: &Site, token: Token, waker: Waker) -> Self {
        let ((sender, arrivals), (calls, queue)) =
            (mpsc::sync_channel(BACKLOG), mpsc::channel::<Call>());
        let courier = Courier { token, arrivals: sender, waker };
        thread::spawn({
            let (site, courier) = (site.clone(), courier.clone());
            move || {
                for call in queue {
                    let body = courier.send(&site, call.request(), Some(PATIENCE));
                    let answer = body.and_then(|it| it.bytes(MAX_ANSWER_BYTES));
                    courier.deliver(Arrival::Answer(call, answer));
                }
            }
        });
        Self {
            site: site.clone(),
            courier,
            arrivals,
            calls,
            waiting: VecDeque::new(),
            under_way: None,
            paused_until: None,
            last_serial: 0,
        }
    }

    pub(super) fn call(&mut self, call: Call) {
        if call != Call::Playing || !self.waiting.contains(&call) {
            self.waiting.push_back(call);
        }
    }

    /// Makes the next call if it may. One that `urgent` gives goes before those that wait.
    pub(super) fn proceed(&mut self, now: Instant, urgent: impl FnOnce() -> Option<Call>) {
        self.paused_until.take_if(|until| *until <= now);
        if self.under_way.is_none()
            && self.paused_until.is_none()
            && let Some(call) = urgent().or_else(|| self.waiting.pop_front())
        {
            self.under_way = self.calls.send(call.clone()).is_ok().then_some(call);
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.under_way.is_none() && self.waiting.is_empty()
    }

    /// Whether a call that is not yet answered would change something.
    pub(super) fn has_deed(&self) -> bool {
        self.under_way
            .iter()
            .chain(&self.waiting)
            .any(|it| matches!(it.request(), Request::Post(..)))
    }

    pub(super) const fn paused_until(&self) -> Option<Instant> {
        self.paused_until
    }

    pub(super) fn open(&mut self, request: Request) -> Stream {
        self.last_serial += 1;
        let stream = Stream { serial: self.last_serial, site: self.site.apart() };
        let (site, serial, courier) = (stream.site.clone(), stream.serial, self.courier.clone());
        thread::spawn(move || {
            courier.deliver(Arrival::Closed(serial, courier.follow(&site, request, serial)));
        });
        stream
    }

    pub(super) fn receive(&mut self, now: Instant) -> Option<Arrival> {
        let arrival = self.arrivals.try_recv().ok()?;
        self.under_way.take_if(|_| matches!(arrival, Arrival::Answer(..)));
        if let Arrival::Answer(_, Err(error)) | Arrival::Closed(_, Err(error)) = &arrival
            && *error == Error::TooManyRequests
        {
            self.paused_until = Some(now + PAUSE);
        }
        Some(arrival)
    }
}

/// How long to wait after so many failures in a row: not at all after one, then ever longer.
pub(super) fn backoff(failures: u32, longest: Duration) -> Duration {
    failures
        .checked_sub(2)
        .map_or(Duration::ZERO, |it| longest.min(Duration::from_millis(250 << it.min(8))))
}

/// A stream that is opened again whenever it ends.
#[derive(Debug)]
pub(super) struct Feed {
    path: String,
    longest_wait: Duration,
    stream: Option<Stream>,
    /// When the stream was opened, or else when it will be.
    since: Instant,
    failures: u32,
}

impl Feed {
    /// One that has lasted so long has its failures forgiven.
    const STEADY: Duration = Duration::from_secs(40);

    pub(super) const fn new(path: String, longest_wait: Duration, now: Instant) -> Self {
        Self { path, longest_wait, stream: None, since: now, failures: 0 }
    }

    pub(super) fn is(&self, serial: Serial) -> bool {
        self.stream.as_ref().is_some_and(|it| it.serial == serial)
    }

    pub(super) fn keep_open(&mut self, client: &mut Client, now: Instant) {
        if self.due_at().is_some_and(|at| at <= now) && client.paused_until.is_none() {
            (self.stream, self.since) = (Some(client.open(Request::Get(self.path.clone()))), now);
        }
    }

    pub(super) fn restart(&mut self, now: Instant) {
        if self.stream.take().is_some() {
            self.failures = if now - self.since < Self::STEADY { self.failures + 1 } else { 1 };
            self.since = now + backoff(self.failures, self.longest_wait);
        }
    }

    /// Keeps one that has ended shut until then, at least.
    pub(super) fn postpone(&mut self, until: Instant) {
        self.since = self.since.max(until);
    }

    pub(super) fn due_at(&self) -> Option<Instant> {
        self.stream.is_none().then_some(self.since)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_429_holds_every_call_back_for_a_minute() {
        let (site, token) =
            (Site::at("http://127.0.0.1:9").unwrap(), serde_json::from_str("\"a\""));
        let (mut client, now) =
            (Client::new(&site, token.unwrap(), Waker::for_this_thread()), Instant::now());
        client.courier.deliver(Arrival::Closed(1, Err(Error::TooManyRequests)));
        client.receive(now);
        client.call(Call::Account);
        for (seconds, is_made) in [(59, false), (60, true)] {
            client.proceed(now + Duration::from_secs(seconds), || None);
            assert_eq!(client.under_way.is_some(), is_made);
        }
    }

    #[test]
    fn waits_double_up_to_their_limit() {
        let waits = [1, 2, 3, 4, 9, u32::MAX].map(|it| backoff(it, Duration::from_secs(4)));
        assert_eq!(waits.map(|it| it.as_millis()), [0, 250, 500, 1000, 4000, 4000]);
    }
}
