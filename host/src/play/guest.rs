//! The console's second port: a connection that has passed the gate.

use std::io::{self, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use parlour_core::console::{Platform, Port};

use super::Console;
use super::input_reader::InputReader;
use crate::net::Arrival;
use crate::waker::Waker;

pub(super) const PORT: Port = Port::Second;

/// A few commands a turn, so that a flood of them cannot keep the local player waiting.
const BYTES_PER_TURN: usize = 64;
const CHUNK_BYTES: usize = 4096;
/// Room for a whole screen. Beyond it, output waits in the console, which blocks nobody.
const QUEUED_CHUNKS: usize = 4;
/// How long a leaving guest may take to receive the last of the output.
const PARTING_TIME: Duration = Duration::from_millis(200);

/// The remote player's connection.
#[derive(Debug)]
pub(super) struct Guest {
    stream: TcpStream,
    input: InputReader,
    output: SyncSender<Vec<u8>>,
    /// A chunk that found the queue full.
    held: Option<Vec<u8>>,
    /// Disconnects when the writing thread is done.
    written: Receiver<()>,
}

impl Guest {
    pub(super) fn attach(arrival: Arrival, waker: &Waker) -> io::Result<Self> {
        let Arrival { stream, farewell, .. } = arrival;
        let (reader, mut writer) = (stream.try_clone()?, stream.try_clone()?);
        let (output, chunks) = mpsc::sync_channel::<Vec<u8>>(QUEUED_CHUNKS);
        let (done, written) = mpsc::channel();
        let room_waker = waker.clone();
        thread::spawn(move || {
            // Output to a dead connection is dropped; the reading side notices the end.
            for chunk in chunks {
                room_waker.wake();
                let _ = writer.write_all(&chunk);
            }
            let _ = writer.write_all(farewell);
            drop(done);
        });
        Ok(Self {
            stream,
            input: InputReader::new(reader, waker.clone()),
            output,
            held: None,
            written,
        })
    }

    /// Hands the console a little of the guest's input. True if it took any.
    pub(super) fn feed(&mut self, console: &mut Console, platform: &mut dyn Platform) -> bool {
        self.input.offer(|bytes| {
            console.handle_input(PORT, &bytes[..bytes.len().min(BYTES_PER_TURN)], platform)
        })
    }

    /// Queues as much output as there is room for. True if there was any.
    pub(super) fn drain(&mut self, console: &mut Console) -> bool {
        let mut queued = false;
        while let Some(chunk) = self.held.take().or_else(|| next_chunk(console)) {
            if let Err(TrySendError::Full(chunk)) = self.output.try_send(chunk) {
                self.held = Some(chunk);
                break;
            }
            queued = true;
        }
        queued
    }

    /// Whether the guest has quit or hung up, and has been sent every answer.
    ///
    /// The console is not told of the end of input, because it would obey half a line.
    pub(super) fn is_done(&self, console: &Console) -> bool {
        let has_all_answers = self.input.has_ended() && !console.has_job();
        self.held.is_none() && (has_all_answers || !console.is_open(PORT))
    }

    /// Ends the connection, and with it both threads.
    pub(super) fn hang_up(self) {
        drop(self.output);
        let _ = self.written.recv_timeout(PARTING_TIME);
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}

fn next_chunk(console: &mut Console) -> Option<Vec<u8>> {
    let mut buffer = [0; CHUNK_BYTES];
    let count = console.poll_output(PORT, &mut buffer);
    (count > 0).then(|| buffer[..count].to_vec())
}
