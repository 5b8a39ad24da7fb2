//! A client of Magic Wormhole's mailbox server: JSON over a WebSocket.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fmt};

use data_encoding::HEXLOWER_PERMISSIVE as HEX;
use rustls::{ClientConnection, StreamOwned};
use serde_json::{Value, json};
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{HandshakeError, WebSocket};

use super::Address;
use super::connection::{self, Connection, time_left};
use super::protocol::{APP_ID, Fault, MAX_BODY_BYTES, Message, Wire};
use crate::http;
use crate::waker::Waker;

/// The Magic Wormhole project's own.
const PUBLIC_RELAY: &str = "ws://relay.magic-wormhole.io:4000/v1";

pub(super) const ANSWER_TIME: Duration = Duration::from_secs(15);
/// A relay pings once a minute.
const IDLE_TIME: Duration = Duration::from_secs(150);
/// A body in hexadecimal, and the fields around it.
const MAX_FRAME_BYTES: usize = 2 * MAX_BODY_BYTES + 1024;

/// A `ws://` or `wss://` URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RelayUrl(Uri);

impl RelayUrl {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let uri: Uri = text.trim().parse().ok()?;
        let (authority, host) = (uri.authority()?.as_str(), uri.host()?);
        let is_plain = !host.is_empty() && (authority == host || uri.port().is_some());
        let is_known = matches!(uri.scheme_str()?, "ws" | "wss");
        (is_plain && is_known && !authority.contains('@')).then_some(Self(uri))
    }

    /// That of the environment, which is checked only when it is used, or else the public one.
    pub(super) fn usual() -> String {
        let named = env::var_os("PARLOUR_RELAY").filter(|it| !it.is_empty());
        named.map_or(PUBLIC_RELAY.to_owned(), |it| it.to_string_lossy().into_owned())
    }
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A socket that reads only what is known to have come, so that a reader never waits with the lock
/// that a writer needs.
struct Socket {
    stream: TcpStream,
    /// `None` during the handshakes, when nobody else writes.
    has_bytes: Option<bool>,
    deadline: Instant,
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.has_bytes.as_mut().map(std::mem::take) {
            Some(false) => return Err(ErrorKind::WouldBlock.into()),
            Some(true) => {}
            None => self.stream.set_read_timeout(Some(time_left(self.deadline)?))?,
        }
        self.stream.read(buffer)
    }
}

impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// A [`Socket`], with TLS or without.
trait Transport: Read + Write + Send {
    fn socket(&mut self) -> &mut Socket;
}

impl Transport for Socket {
    fn socket(&mut self) -> &mut Socket {
        self
    }
}

impl Transport for StreamOwned<ClientConnection, Socket> {
    fn socket(&mut self) -> &mut Socket {
        &mut self.sock
    }
}

/// One thread may read it while another writes to its clone.
#[derive(Clone)]
pub(super) struct Mailbox {
    stream: Arc<TcpStream>,
    socket: Arc<Mutex<WebSocket<Box<dyn Transport>>>>,
    /// Without one, it waits for as long as the relay shows signs of life.
    pub(super) deadline: Option<Instant>,
}

impl Mailbox {
    /// Connects under the name `side`.
    pub(super) fn connect(url: &str, side: &str) -> Result<Self, Fault> {
        let RelayUrl(uri) = RelayUrl::parse(url).ok_or(io::Error::from(ErrorKind::InvalidInput))?;
        let (host, is_tls) = (uri.host().unwrap_or_default(), uri.scheme_str() == Some("wss"));
        let address = Address::of(host, uri.port_u16().unwrap_or(if is_tls { 443 } else { 80 }));
        let (stream, deadline) =
            (connection::connect(&address.resolve()?)?, Instant::now() + ANSWER_TIME);
        let plain = Socket { stream: stream.try_clone()?, has_bytes: None, deadline };
        let transport: Box<dyn Transport> = if is_tls {
            let name =
                host.trim_matches(['[', ']']).to_owned().try_into().map_err(io::Error::other)?;
            let tls =
                ClientConnection::new(http::client_config(), name).map_err(io::Error::other)?;
            Box::new(StreamOwned::new(tls, plain))
        } else {
            Box::new(plain)
        };
        let config = WebSocketConfig::default()
            .read_buffer_size(16 << 10)
            .max_message_size(Some(MAX_FRAME_BYTES))
            .max_frame_size(Some(MAX_FRAME_BYTES));
        let (mut socket, _) = tungstenite::client::client_with_config(uri, transport, Some(config))
            .map_err(|error| match error {
                HandshakeError::Failure(error) => fault(error),
                HandshakeError::Interrupted(_) => Fault::Io(ErrorKind::TimedOut.into()),
            })?;
        socket.get_mut().socket().has_bytes = Some(false);
        let socket = Arc::new(Mutex::new(socket));
        let mailbox = Self { stream: Arc::new(stream), socket, deadline: Some(deadline) };
        if let Some(refusal) = mailbox.wait_for("welcome")?["welcome"]["error"].as_str() {
            return Err(Fault::Relay(refusal.to_owned()));
        }
        mailbox.command(&json!({ "type": "bind", "appid": APP_ID, "side": side }))?;
        Ok(mailbox)
    }

    pub(super) fn stream(&self) -> &TcpStream {
        &self.stream
    }

    /// Asks for a number that is free.
    pub(super) fn allocate(&self) -> Result<u32, Fault> {
        self.command(&json!({ "type": "allocate" }))?;
        let answer = self.wait_for("allocated")?;
        let nameplate = answer["nameplate"].as_str().and_then(|it| it.parse().ok());
        nameplate.filter(|&it| it < 1_000_000).ok_or(Fault::Malformed)
    }

    /// Opens the mailbox that has this number.
    pub(super) fn claim(&self, nameplate: u32) -> Result<(), Fault> {
        self.command(&json!({ "type": "claim", "nameplate": nameplate.to_string() }))?;
        self.open(self.wait_for("claimed")?["mailbox"].as_str().ok_or(Fault::Malformed)?)
    }

    /// The relay makes the mailbox if there is none, and sends all that it holds.
    pub(super) fn open(&self, id: &str) -> Result<(), Fault> {
        self.command(&json!({ "type": "open", "mailbox": id }))
    }

    /// Frees the number, once both sides have.
    pub(super) fn release(&self) -> Result<(), Fault> {
        self.command(&json!({ "type": "release" }))
    }

    /// Frees the mailbox, once both sides have. The answer shows that all before it has been read.
    pub(super) fn close(mut self, mood: &str) -> Result<(), Fault> {
        self.deadline = Some(Instant::now() + Duration::from_secs(2));
        self.command(&json!({ "type": "close", "mood": mood }))?;
        self.wait_for("closed").map(drop)
    }

    pub(super) fn start(mut self, waker: Waker) -> io::Result<(Connection, Receiver<()>)> {
        self.deadline = None;
        Ok(Connection::start(self.stream.try_clone()?, [self.clone(), self], waker))
    }

    fn command(&self, command: &Value) -> Result<(), Fault> {
        self.lock().send(command.to_string().into()).map_err(fault)
    }

    /// The next answer of this type. A later relay may send types that we do not know.
    fn wait_for(&self, kind: &str) -> Result<Value, Fault> {
        loop {
            let answer: Value =
                serde_json::from_slice(&self.read()?).map_err(|_| Fault::Malformed)?;
            if answer["type"] == kind {
                return Ok(answer);
            } else if answer["type"] == "error" {
                return Err(Fault::Relay(answer["error"].as_str().unwrap_or("?").to_owned()));
            }
        }
    }

    fn read(&self) -> Result<tungstenite::Bytes, Fault> {
        loop {
            let wait = self.deadline.map_or(Ok(IDLE_TIME), time_left)?;
            let frame = self.lock().read();
            match frame {
                Ok(frame) if frame.is_text() || frame.is_binary() => return Ok(frame.into_data()),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    self.stream.set_read_timeout(Some(wait))?;
                    match self.stream.peek(&mut [0]) {
                        Err(error) if error.kind() == ErrorKind::Interrupted => {}
                        Err(error) => return Err(error.into()),
                        Ok(_) => self.lock().get_mut().socket().has_bytes = Some(true),
                    }
                }
                Err(error) => return Err(fault(error)),
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, WebSocket<Box<dyn Transport>>> {
        self.socket.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Wire for Mailbox {
    fn send(&mut self, Message { phase, body, .. }: &Message) -> Result<(), Fault> {
        self.command(&json!({ "type": "add", "phase": phase, "body": HEX.encode(body) }))
    }

    /// One that is garbled has an empty body, which no key opens.
    fn receive(&mut self) -> Result<Message, Fault> {
        let answer = self.wait_for("message")?;
        let [side, phase, body] =
            ["side", "phase", "body"].map(|it| answer[it].as_str().unwrap_or_default());
        let body = HEX.decode(body.as_bytes()).unwrap_or_default();
        Ok(Message { side: side.to_owned(), phase: phase.to_owned(), body })
    }
}

fn fault(error: tungstenite::Error) -> Fault {
    use tungstenite::error::{Error, ProtocolError};
    match error {
        Error::Io(error) => Fault::Io(error),
        Error::Capacity(_) => Fault::Oversized,
        Error::Http(response) => Fault::Relay(format!("HTTP {}", response.status())),
        Error::ConnectionClosed
        | Error::AlreadyClosed
        | Error::Protocol(
            ProtocolError::ResetWithoutClosingHandshake | ProtocolError::HandshakeIncomplete,
        ) => Fault::Io(ErrorKind::UnexpectedEof.into()),
        _ => Fault::Malformed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_is_a_websocket_url_without_a_password() {
        for text in [PUBLIC_RELAY, "wss://example.org/v1", "ws://[::1]:4000/v1"] {
            assert_eq!(RelayUrl::parse(text).unwrap().to_string(), text);
        }
        for text in
            ["", "example.org:4000", "http://example.org", "ws://", "ws://a:b@c/", "ws://a:99999/"]
        {
            assert_eq!(RelayUrl::parse(text), None, "{text}");
        }
        assert_eq!(PUBLIC_RELAY, "ws://relay.magic-wormhole.io:4000/v1");
    }
}
