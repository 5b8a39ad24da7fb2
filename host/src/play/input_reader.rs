//! Input without blocking: a thread reads ahead, by a bounded amount.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use crate::source;
use crate::waker::Waker;

/// At most three chunks exist at once: one being read, one queued and one being taken.
const CHUNK_BYTES: usize = 16 * 1024;

/// The bytes that have arrived from one reader.
#[derive(Debug)]
pub(super) struct InputReader {
    chunks: Receiver<Vec<u8>>,
    chunk: Vec<u8>,
    taken: usize,
    has_ended: bool,
}

impl InputReader {
    /// A read error counts as the end: it means a terminal that hung up, or a dead connection.
    pub(super) fn new(mut reader: impl Read + Send + 'static, waker: Waker) -> Self {
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut buffer = vec![0; CHUNK_BYTES];
            while let Ok(count @ 1..) = source::read(&mut reader, &mut buffer) {
                if sender.send(buffer[..count].to_vec()).is_err() {
                    break;
                }
                waker.wake();
            }
            drop(sender);
            waker.wake();
        });
        Self { chunks, chunk: Vec::new(), taken: 0, has_ended: false }
    }

    /// Offers the waiting bytes to `take`, which says how many it took. True if it took any.
    pub(super) fn offer(&mut self, take: impl FnOnce(&[u8]) -> usize) -> bool {
        if self.taken == self.chunk.len() {
            match self.chunks.try_recv() {
                Ok(chunk) => (self.chunk, self.taken) = (chunk, 0),
                Err(error) => {
                    self.has_ended = error == TryRecvError::Disconnected;
                    return false;
                }
            }
        }
        let count = take(&self.chunk[self.taken..]);
        self.taken += count;
        count > 0
    }

    /// Whether the input is over and all of it was taken.
    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }
}
