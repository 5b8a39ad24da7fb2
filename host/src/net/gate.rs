//! The listener, which lets through only connections that know the join code.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Code;
use super::direct::Frames;
use super::line::News;
use super::lobby::Lobby;
use super::protocol::{self, Fault, Greeting};
use crate::waker::Waker;

/// How long a stranger has to give the right code.
const PATIENCE: Duration = Duration::from_secs(60);
/// How long the answer to a wrong code takes.
pub(super) const PENALTY: Duration = Duration::from_secs(1);

/// Listens until it is dropped. Strangers are dealt with on other threads and never reach the game.
#[derive(Debug)]
pub(super) struct Gate {
    address: SocketAddr,
    keeper: Arc<Keeper>,
    acceptor: Option<JoinHandle<()>>,
}

impl Gate {
    pub(super) fn open(
        listener: TcpListener,
        code: Code,
        greeting: Greeting,
        news: SyncSender<News>,
        waker: Waker,
    ) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let (lobby, is_closed) = (Mutex::new(Lobby::new()), AtomicBool::new(false));
        let keeper = Arc::new(Keeper { code, greeting, lobby, is_closed, news, waker });
        let accepting = Arc::clone(&keeper);
        let acceptor = thread::Builder::new().spawn(move || accepting.accept(&listener))?;
        Ok(Self { address, keeper, acceptor: Some(acceptor) })
    }
}

impl Drop for Gate {
    /// Frees the port before returning, since the next game may want it.
    fn drop(&mut self) {
        self.keeper.is_closed.store(true, Ordering::SeqCst);
        // A connection is the only portable way to wake a thread from `accept`.
        let mut own = self.address;
        if own.ip().is_unspecified() {
            let (v4, v6) = (Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into());
            own.set_ip(if own.is_ipv4() { v4 } else { v6 });
        }
        if TcpStream::connect_timeout(&own, Duration::from_secs(1)).is_ok()
            && let Some(acceptor) = self.acceptor.take()
        {
            let _ = acceptor.join();
        }
        self.keeper.lobby().clear();
    }
}

/// What the gate's threads share.
#[derive(Debug)]
struct Keeper {
    code: Code,
    greeting: Greeting,
    lobby: Mutex<Lobby>,
    is_closed: AtomicBool,
    news: SyncSender<News>,
    waker: Waker,
}

impl Keeper {
    fn accept(self: Arc<Self>, listener: &TcpListener) {
        while !self.is_closed.load(Ordering::SeqCst) {
            let Ok((stream, peer)) = listener.accept() else {
                // Most likely out of descriptors, which takes time to mend.
                thread::sleep(Duration::from_millis(100));
                continue;
            };
            let stream = Arc::new(stream);
            if !self.lobby().enter(&stream, peer.ip()) {
                continue;
            }
            let (keeper, stranger) = (Arc::clone(&self), Arc::clone(&stream));
            if thread::Builder::new().spawn(move || keeper.receive(&stranger)).is_err() {
                self.lobby().leave(&stream);
            }
        }
    }

    fn receive(&self, stream: &Arc<TcpStream>) {
        let news = self.interview(stream, Instant::now() + PATIENCE);
        // From here on, closing the gate must not hang up on this connection.
        self.lobby().leave(stream);
        // Only someone who has the code can disturb the player.
        if let Ok(news) | Err(news @ News::Fault(Fault::OtherVersion)) = news.map_err(News::Fault) {
            let _ = self.news.send(news);
            self.waker.wake();
        }
    }

    /// A connection has one guess. So little is written that the socket takes it without blocking.
    fn interview(&self, stream: &Arc<TcpStream>, deadline: Instant) -> Result<News, Fault> {
        let (mut frames, code) = (Frames::greet(stream, deadline)?, self.code.to_string());
        let meeting =
            protocol::meet_as_host(&mut frames, &code, "host", self.greeting, |is_right| {
                let turn = self.lobby().book_check(stream);
                let turn = turn.ok_or(io::Error::from(ErrorKind::ConnectionAborted))?;
                thread::sleep(turn.saturating_duration_since(Instant::now()));
                if !is_right {
                    // A wrong guesser gives way to newcomers while waiting for the answer.
                    self.lobby().mark_idle(stream);
                    thread::sleep(PENALTY);
                }
                Ok(())
            })?;
        let (connection, _) = frames.start(self.waker.clone())?;
        Ok(News::Connected(connection, meeting.key, Some(meeting.theirs)))
    }

    fn lobby(&self) -> MutexGuard<'_, Lobby> {
        self.lobby.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::sync::mpsc;

    use super::*;

    fn gate() -> Gate {
        let (listener, code) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), Code::parse("042718365").unwrap());
        let greeting = Greeting { id: 1, has_game: true };
        Gate::open(listener, code, greeting, mpsc::sync_channel(1).0, Waker::for_this_thread())
            .unwrap()
    }

    #[test]
    fn an_idle_stranger_is_dropped() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let _stranger = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let stream = Arc::new(listener.accept().unwrap().0);
        let outcome = gate().keeper.interview(&stream, Instant::now() + Duration::from_millis(50));
        assert!(matches!(outcome, Err(Fault::Io(_))), "{outcome:?}");
    }

    #[test]
    fn a_closed_gate_hangs_up_on_strangers_and_frees_its_port() {
        let gate = gate();
        let address = gate.address;
        let mut stranger = TcpStream::connect(address).unwrap();
        stranger.read_exact(&mut [0]).unwrap();
        drop(gate);
        assert!(io::read_to_string(stranger).unwrap().contains("parlour join"));
        TcpListener::bind(address).unwrap();
    }
}
