//! What two copies of Parlour say to each other, on either route.
//!
//! The messages, the key exchange and the cipher are those of Magic Wormhole. Nothing here uses the
//! rest of the program, so that the fuzzer can take it whole.

mod channel;
mod cipher;
mod handshake;
mod journal;

use std::io;

pub(crate) use channel::{Channel, Heard, Refusal};
pub(crate) use cipher::{Key, digest, random};
pub(crate) use handshake::{APP_ID, Greeting, Meeting, Wire, meet_as_guest, meet_as_host};
pub(crate) use journal::{Journal, Letter, Rendezvous, Way};

/// The longest body, which the moves of the longest game of chess fit.
pub(crate) const MAX_BODY_BYTES: usize = 48 << 10;

/// All that the relay, or a listener, can see.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Message {
    /// Stands for the sender.
    pub(crate) side: String,
    /// What kind of message it is, or a letter's number.
    pub(crate) phase: String,
    pub(crate) body: Vec<u8>,
}

/// Why a link was not made, or does not go on.
#[derive(Debug)]
pub(crate) enum Fault {
    Io(io::Error),
    NotParlour,
    OtherVersion,
    WrongCode,
    /// The relay has no game under that code.
    Nobody,
    /// The relay has refused, in these words.
    Relay(String),
    Oversized,
    Malformed,
    /// A message is not as the friend sent it.
    Tampered,
    /// The rules do not allow what the friend has done.
    Illegal,
    Flood,
    /// This side has gone back to an older copy of its save.
    OutOfStep,
    Refused(Refusal),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
