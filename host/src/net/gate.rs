//! The listener, which lets through only connections that know the join code.

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parlour_core::console::{Language, PortConfig};

use super::code;
use super::handshake::{self, ADMITTED, FAREWELL, GREETING, REFUSED, Settings};
use super::lobby::Lobby;
use crate::message::Message;
use crate::waker::Waker;

/// How long a stranger has to give the right code.
const PATIENCE: Duration = Duration::from_secs(60);
/// How long the answer to a wrong code takes.
const PENALTY: Duration = Duration::from_secs(1);
pub(super) const GUESSES: usize = 3;

/// A connection that has given the code.
#[derive(Debug)]
pub(crate) struct Arrival {
    pub(crate) stream: TcpStream,
    pub(crate) config: PortConfig,
    /// What to send last when hanging up on purpose.
    pub(crate) farewell: &'static [u8],
}

/// Listens until it is dropped. Strangers are dealt with on other threads and never reach the game.
#[derive(Debug)]
pub(crate) struct Gate {
    address: SocketAddr,
    keeper: Arc<Keeper>,
    arrivals: Receiver<Arrival>,
    acceptor: Option<JoinHandle<()>>,
}

impl Gate {
    pub(crate) fn open(
        listener: TcpListener,
        code: &str,
        language: Language,
        waker: Waker,
    ) -> io::Result<Self> {
        Self::with_patience(listener, code, language, waker, PATIENCE)
    }

    fn with_patience(
        listener: TcpListener,
        code: &str,
        language: Language,
        waker: Waker,
        patience: Duration,
    ) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let (sender, arrivals) = mpsc::sync_channel(1);
        let keeper = Arc::new(Keeper {
            code: code.to_owned(),
            language,
            patience,
            lobby: Mutex::new(Lobby::new()),
            is_closed: AtomicBool::new(false),
            arrivals: sender,
            waker,
        });
        let accepting = Arc::clone(&keeper);
        let acceptor = thread::Builder::new().spawn(move || accepting.accept(&listener))?;
        Ok(Self { address, keeper, arrivals, acceptor: Some(acceptor) })
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.address
    }

    /// A guest who has just been let in, if any.
    pub(crate) fn arrival(&self) -> Option<Arrival> {
        self.arrivals.try_recv().ok()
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
    code: String,
    language: Language,
    patience: Duration,
    lobby: Mutex<Lobby>,
    is_closed: AtomicBool,
    arrivals: SyncSender<Arrival>,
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
        match self.interview(stream) {
            Ok(Some(arrival)) => {
                // From here on, closing the gate must not hang up on this connection.
                self.lobby().leave(stream);
                let _ = self.arrivals.send(arrival);
                self.waker.wake();
            }
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) => {
                let _ = say(stream, &Message::TooSlow.text(self.language));
                self.lobby().leave(stream);
            }
            Ok(None) | Err(_) => self.lobby().leave(stream),
        }
    }

    /// Asks for the code. So little is written that the socket's buffer takes it without blocking.
    fn interview(&self, stream: &Arc<TcpStream>) -> io::Result<Option<Arrival>> {
        let deadline = Instant::now() + self.patience;
        stream.set_nodelay(true)?;
        for _ in 0..GUESSES {
            say(stream, &format!("{GREETING}{}", Message::AskCode.text(self.language)))?;
            let mut line = String::new();
            while line.trim().is_empty() {
                line = handshake::read_line(stream, deadline)?;
            }
            let (guess, settings) = handshake::read_hello(&line, self.language);

            let Some(turn) = self.lobby().book_check(stream) else { break };
            thread::sleep(turn.saturating_duration_since(Instant::now()));
            if code::matches(&self.code, guess) {
                return self.admit(stream, settings).map(Some);
            }

            // A wrong guesser gives way to newcomers while waiting for the answer.
            self.lobby().mark_idle(stream);
            thread::sleep(PENALTY);
            match settings {
                Some(_) => say(stream, REFUSED)?,
                None => say(stream, &Message::WrongCode.text(self.language))?,
            }
        }
        Ok(None)
    }

    fn admit(&self, stream: &TcpStream, settings: Option<Settings>) -> io::Result<Arrival> {
        let mut farewell: &[u8] = &[];
        if settings.is_some() {
            say(stream, ADMITTED)?;
            farewell = &[FAREWELL];
        }
        let config = settings.unwrap_or(Settings::plain(self.language)).config();
        Ok(Arrival { stream: stream.try_clone()?, config, farewell })
    }

    fn lobby(&self) -> MutexGuard<'_, Lobby> {
        self.lobby.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn say(mut stream: &TcpStream, line: &str) -> io::Result<()> {
    stream.write_all(format!("{line}\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    fn gate(patience: Duration) -> Gate {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let waker = Waker::for_this_thread();
        Gate::with_patience(listener, "123", Language::English, waker, patience).unwrap()
    }

    #[test]
    fn an_idle_stranger_is_told_and_dropped() {
        let gate = gate(Duration::from_millis(50));
        let heard = io::read_to_string(TcpStream::connect(gate.address()).unwrap()).unwrap();
        assert!(heard.ends_with("No code came in time.\n"), "{heard}");
        assert!(gate.arrival().is_none());
    }

    #[test]
    fn what_follows_the_code_is_left_for_the_game() {
        for line_end in ["\n", "\r", "\r\n"] {
            let gate = gate(PATIENCE);
            let mut guest = TcpStream::connect(gate.address()).unwrap();
            guest.write_all(format!("{line_end}123{line_end}e4").as_bytes()).unwrap();
            let mut rest = [0; 2];
            gate.arrivals.recv().unwrap().stream.read_exact(&mut rest).unwrap();
            assert_eq!(&rest, b"e4");
        }
    }

    #[test]
    fn a_closed_gate_hangs_up_on_strangers_and_frees_its_port() {
        let gate = gate(PATIENCE);
        let address = gate.address();
        let mut stranger = TcpStream::connect(address).unwrap();
        stranger.read_exact(&mut [0]).unwrap();
        drop(gate);
        assert!(!io::read_to_string(stranger).unwrap().contains("in time"));
        TcpListener::bind(address).unwrap();
    }
}
