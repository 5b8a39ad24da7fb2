//! An open connection, whose two threads keep the event loop from ever blocking on it.

use std::io::ErrorKind;
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::protocol::{Fault, Message, Wire};
use crate::waker::Waker;

const CONNECT_TIME: Duration = Duration::from_secs(10);
/// A side that takes no byte for so long is gone.
const WRITE_TIME: Duration = Duration::from_secs(20);

/// Beyond these, messages wait in the socket and in the journal.
const QUEUED_IN: usize = 16;
const QUEUED_OUT: usize = 1024;
/// After a goodbye, what the other side still sends is read, or the system might drop the goodbye.
const PARTING_MESSAGES: usize = 64;

pub(super) fn connect(addresses: &[SocketAddr]) -> io::Result<TcpStream> {
    let mut attempt = Err(ErrorKind::ConnectionRefused.into());
    for address in addresses {
        attempt = attempt.or_else(|_| TcpStream::connect_timeout(address, CONNECT_TIME));
    }
    attempt.and_then(|stream| prepare(&stream).map(|()| stream))
}

pub(super) fn prepare(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(WRITE_TIME))
}

/// What is left until a deadline, which a trickle of bytes then cannot stretch.
pub(super) fn time_left(deadline: Instant) -> io::Result<Duration> {
    let left = deadline.saturating_duration_since(Instant::now());
    if left.is_zero() { Err(ErrorKind::TimedOut.into()) } else { Ok(left) }
}

/// Dropping it sends what is queued, and hangs up.
#[derive(Debug)]
pub(super) struct Connection {
    incoming: Receiver<Result<Message, Fault>>,
    outgoing: SyncSender<Message>,
    _in_use: Sender<()>,
}

impl Connection {
    /// The receiver disconnects when the connection is dropped.
    pub(super) fn start(
        stream: TcpStream,
        [mut reader, mut writer]: [impl Wire + Send + 'static; 2],
        waker: Waker,
    ) -> (Self, Receiver<()>) {
        let (sender, incoming) = mpsc::sync_channel(QUEUED_IN);
        let (outgoing, messages) = mpsc::sync_channel(QUEUED_OUT);
        thread::spawn(move || {
            let mut unwanted = 0;
            while unwanted < PARTING_MESSAGES {
                let message = reader.receive();
                let is_last = message.is_err();
                unwanted += usize::from(sender.send(message).is_err());
                waker.wake();
                if is_last {
                    break;
                }
            }
        });
        thread::spawn(move || {
            let written = messages.iter().try_for_each(|message| writer.send(&message));
            // The reader meets the same fault, and reports it.
            let _ = stream.shutdown(if written.is_ok() { Shutdown::Write } else { Shutdown::Both });
        });
        let (_in_use, dropped) = mpsc::channel();
        (Self { incoming, outgoing, _in_use }, dropped)
    }

    /// Nothing follows a fault.
    pub(super) fn receive(&self) -> Result<Option<Message>, Fault> {
        match self.incoming.try_recv() {
            Ok(message) => message.map(Some),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Fault::Io(ErrorKind::UnexpectedEof.into())),
        }
    }

    /// A message that finds no room is lost, as the network may lose any.
    pub(super) fn send(&self, message: Message) {
        let _ = self.outgoing.try_send(message);
    }

    pub(super) fn hang_up(self) -> Parting {
        Parting(self.incoming)
    }
}

/// A connection on which the last messages are being sent.
#[derive(Debug)]
pub(super) struct Parting(Receiver<Result<Message, Fault>>);

impl Parting {
    /// Waits for the other side to hang up too, which shows that it has read everything.
    pub(super) fn wait(self, deadline: Instant) {
        while let Ok(left) = time_left(deadline)
            && let Ok(Ok(_)) = self.0.recv_timeout(left)
        {}
    }
}
