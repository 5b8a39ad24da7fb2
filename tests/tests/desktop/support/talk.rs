//! A conversation in plain lines, over pipes or a socket.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use super::{PATIENCE, Process};

/// Reads on another thread, so that waiting can time out.
pub(super) fn listen(mut reader: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            if sender.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    });
    chunks
}

pub(crate) struct Talk {
    writer: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Talk {
    /// What `nc` does.
    pub(crate) fn connect(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        let chunks = listen(stream.try_clone().unwrap());
        Self { writer: Box::new(Socket(stream)), chunks, unread: Vec::new() }
    }

    pub(crate) fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.writer.write_all(bytes.as_ref()).unwrap();
    }

    pub(crate) fn say(&mut self, line: &str) {
        self.send(format!("{line}\n"));
    }

    /// Reads to the end of the next line that has `text` in it, and returns all that was read.
    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> String {
        loop {
            let unread = String::from_utf8_lossy(&self.unread).into_owned();
            if let Some(at) = unread.find(text) {
                let end = unread[at..].find('\n').map_or(at + text.len(), |line| at + line + 1);
                self.unread.drain(..end);
                return unread[..end].to_owned();
            }
            match self.chunks.recv_timeout(PATIENCE) {
                Ok(chunk) => self.unread.extend(chunk),
                Err(error) => panic!("{error}, and no {text:?} in:\n{unread}"),
            }
        }
    }

    /// Reads until the other side hangs up.
    #[track_caller]
    pub(crate) fn expect_end(&mut self) -> String {
        loop {
            let rest = || String::from_utf8_lossy(&self.unread).into_owned();
            match self.chunks.recv_timeout(PATIENCE) {
                Ok(chunk) => self.unread.extend(chunk),
                Err(RecvTimeoutError::Disconnected) => return rest(),
                Err(RecvTimeoutError::Timeout) => panic!("no end after:\n{}", rest()),
            }
        }
    }

    /// Ends the input, and reads what is still said.
    #[track_caller]
    pub(crate) fn finish(&mut self) -> String {
        self.writer = Box::new(std::io::sink());
        self.expect_end()
    }
}

/// Closes like a pipe: the other side sees the end of input, and can still answer.
struct Socket(TcpStream);

impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.0.flush()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.0.shutdown(Shutdown::Write);
    }
}

/// The binary on pipes. Dropping it kills it without warning.
pub(crate) struct Running {
    pub(crate) process: Process,
    pub(crate) talk: Talk,
}

impl Running {
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let writer = Box::new(child.stdin.take().unwrap());
        let chunks = listen(child.stdout.take().unwrap());
        Self { process: Process(child), talk: Talk { writer, chunks, unread: Vec::new() } }
    }
}
