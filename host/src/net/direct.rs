//! The route without a relay: a line of greeting, and then messages, each after its length.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::connection::{self, Connection, time_left};
use super::line::{News, Operator};
use super::protocol::{self, Fault, MAX_BODY_BYTES, Message, Wire};
use super::{Address, Code};
use crate::waker::Waker;

/// Someone who comes with `nc` reads the rest of it.
const GREETING: &str = "parlour/2 This game is encrypted. Join it with: parlour join ADDRESS\n";
const MAX_GREETING_BYTES: usize = 256;

/// Longer than a code can wait for its check at a full gate.
const ANSWER_TIME: Duration = Duration::from_secs(20);
/// Longer than any side stays silent.
const IDLE_TIME: Duration = Duration::from_secs(90);
/// A friend who is back is found within this.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// All that someone may send who has not shown the code.
const MAX_HANDSHAKE_BYTES: usize = 1024;

pub(super) struct Frames {
    stream: TcpStream,
    /// That of the handshake, while it lasts.
    deadline: Option<Instant>,
}

impl Frames {
    pub(super) fn greet(stream: &TcpStream, deadline: Instant) -> io::Result<Self> {
        connection::prepare(stream)?;
        let mut stream = stream.try_clone()?;
        stream.write_all(GREETING.as_bytes())?;
        Ok(Self { stream, deadline: Some(deadline) })
    }

    fn read_greeting(&mut self) -> Result<(), Fault> {
        let (mut line, mut byte) = (Vec::new(), [0]);
        while byte != *b"\n" && line.len() < MAX_GREETING_BYTES {
            self.read_exact(&mut byte)?;
            line.extend(byte.to_ascii_lowercase());
        }
        match line.strip_prefix(b"parlour") {
            Some([b'/', b'2', b' ', .., b'\n']) => Ok(()),
            Some(_) => Err(Fault::OtherVersion),
            None => Err(Fault::NotParlour),
        }
    }

    /// The handshake is over.
    pub(super) fn start(mut self, waker: Waker) -> io::Result<(Connection, Receiver<()>)> {
        self.deadline = None;
        self.stream.set_read_timeout(Some(IDLE_TIME))?;
        let writer = Self { stream: self.stream.try_clone()?, deadline: None };
        Ok(Connection::start(self.stream.try_clone()?, [self, writer], waker))
    }
}

impl Read for Frames {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(deadline) = self.deadline {
            self.stream.set_read_timeout(Some(time_left(deadline)?))?;
        }
        self.stream.read(buffer)
    }
}

impl Wire for Frames {
    fn send(&mut self, message: &Message) -> Result<(), Fault> {
        let bytes = postcard::to_allocvec(message).map_err(|_| Fault::Malformed)?;
        let length = u32::try_from(bytes.len()).map_err(|_| Fault::Oversized)?;
        Ok(self.stream.write_all(&[&length.to_be_bytes(), &bytes[..]].concat())?)
    }

    fn receive(&mut self) -> Result<Message, Fault> {
        let mut length = [0; 4];
        self.read_exact(&mut length)?;
        let length = u32::from_be_bytes(length) as usize;
        if length > self.deadline.map_or(MAX_BODY_BYTES, |_| MAX_HANDSHAKE_BYTES) {
            return Err(Fault::Oversized);
        }
        let mut bytes = vec![0; length];
        self.read_exact(&mut bytes)?;
        postcard::from_bytes(&bytes).map_err(|_| Fault::Malformed)
    }
}

/// Connects to a friend who listens, and again whenever the connection is dropped.
pub(super) fn dial(address: &str, code: &Code, mut operator: Operator) {
    loop {
        match call(address, code, &operator) {
            Ok(dropped) => {
                operator.greeting.has_game = true;
                _ = dropped.recv();
            }
            Err(fault) => operator.tell(News::Fault(fault)),
        }
        if !operator.pause(LONGEST_PAUSE) {
            return;
        }
    }
}

fn call(address: &str, code: &Code, operator: &Operator) -> Result<Receiver<()>, Fault> {
    let address = Address::parse(address).ok_or(io::Error::from(ErrorKind::HostUnreachable))?;
    let stream = connection::connect(&address.resolve()?)?;
    let _watch = operator.watch(&stream)?;
    let mut frames = Frames { stream, deadline: Some(Instant::now() + ANSWER_TIME) };
    frames.read_greeting()?;
    let meeting =
        protocol::meet_as_guest(&mut frames, &code.to_string(), "guest", operator.greeting)?;
    let (connection, dropped) = frames.start(operator.waker.clone())?;
    operator.tell(News::Connected(connection, meeting.key, Some(meeting.theirs)));
    Ok(dropped)
}
