//! Whatever keeps trying to reach a friend, on other threads, for as long as it is wanted.

use std::io::{self, ErrorKind};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::connection::Connection;
use super::gate::Gate;
use super::protocol::{Fault, Greeting, Journal, Key, Meeting, Rendezvous};
use super::{Code, direct, relay};
use crate::waker::Waker;

const SHORTEST_PAUSE: Duration = Duration::from_millis(200);
/// An attempt that has lasted this long was a connection that worked.
const SETTLED: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub(super) enum News {
    /// The relay holds the code's number.
    Waiting(Rendezvous),
    /// At the relay, someone has shown the code.
    Met(Meeting),
    /// With the greeting, where the connection has had a handshake of its own.
    Connected(Connection, Key, Option<Greeting>),
    /// An attempt has failed, and another will follow.
    Fault(Fault),
}

/// The socket on which a handshake is waiting. It is `Err` once the line has been dropped.
type Watched = Arc<Mutex<Result<Option<TcpStream>, ()>>>;

/// Dropping it ends the attempts.
#[derive(Debug)]
pub(super) struct Line {
    news: Receiver<News>,
    watched: Watched,
    _wanted: Sender<()>,
    _gate: Option<Gate>,
}

impl Line {
    pub(super) fn listen(listener: TcpListener, journal: &Journal) -> io::Result<Self> {
        let (mut line, operator) = Self::new(journal);
        let Operator { news, waker, greeting, .. } = operator;
        line._gate = Some(Gate::open(listener, direct_code(journal), greeting, news, waker)?);
        Ok(line)
    }

    pub(super) fn dial(address: String, journal: &Journal) -> Self {
        let ((line, operator), code) = (Self::new(journal), direct_code(journal));
        thread::spawn(move || direct::dial(&address, &code, operator));
        line
    }

    pub(super) fn relay(place: Rendezvous, journal: &Journal) -> Self {
        let ((line, operator), secret) = (Self::new(journal), journal.secret.clone());
        thread::spawn(move || relay::attend(place, &secret, operator));
        line
    }

    fn new(journal: &Journal) -> (Self, Operator) {
        let ((sender, news), (_wanted, wanted)) = (mpsc::sync_channel(4), mpsc::channel());
        let (watched, now) = (Arc::new(Mutex::new(Ok(None))), Instant::now());
        let operator = Operator {
            greeting: journal.greeting(),
            waker: Waker::for_this_thread(),
            news: sender,
            watched: Arc::clone(&watched),
            wanted,
            failing_since: now,
            tried_at: now,
        };
        (Self { news, watched, _wanted, _gate: None }, operator)
    }

    pub(super) fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        let mut watched = self.watched.lock().unwrap_or_else(PoisonError::into_inner);
        if let Ok(Some(stream)) = std::mem::replace(&mut *watched, Err(())) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

pub(super) fn direct_code(journal: &Journal) -> Code {
    Code { nameplate: None, secret: journal.secret.clone() }
}

/// The other thread's end of a [`Line`].
pub(super) struct Operator {
    pub(super) greeting: Greeting,
    pub(super) waker: Waker,
    news: SyncSender<News>,
    watched: Watched,
    wanted: Receiver<()>,
    failing_since: Instant,
    tried_at: Instant,
}

impl Operator {
    pub(super) fn tell(&self, news: News) {
        // If nobody listens, the next pause ends the thread.
        let _ = self.news.send(news);
        self.waker.wake();
    }

    /// Until the result is dropped, dropping the line hangs up on `stream`.
    pub(super) fn watch(&self, stream: &TcpStream) -> io::Result<impl Drop + use<>> {
        struct Watch(Watched);
        impl Drop for Watch {
            fn drop(&mut self) {
                self.0
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .iter_mut()
                    .for_each(|it| *it = None);
            }
        }
        let mut watched = self.watched.lock().unwrap_or_else(PoisonError::into_inner);
        *watched.as_mut().map_err(|()| ErrorKind::ConnectionAborted)? = Some(stream.try_clone()?);
        Ok(Watch(Arc::clone(&self.watched)))
    }

    /// Waits before the next attempt, for a tenth of the time that attempts have been failing.
    /// False if none is wanted.
    pub(super) fn pause(&mut self, longest: Duration) -> bool {
        if self.tried_at.elapsed() > SETTLED {
            self.failing_since = Instant::now();
        }
        let pause = (self.failing_since.elapsed() / 10).clamp(SHORTEST_PAUSE, longest);
        let is_wanted = self.wanted.recv_timeout(pause) == Err(RecvTimeoutError::Timeout);
        self.tried_at = Instant::now();
        is_wanted
    }
}
