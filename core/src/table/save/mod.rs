//! The saved form of a table: a versioned, checksummed log that is replayed through the rules.
//!
//! `docs/saves.md` gives the layout.

mod read;
mod records;
mod write;

use crc::{CRC_32_ISO_HDLC, Crc};

pub(crate) use read::decode;
pub(crate) use write::encode;

use crate::chess;

const MAGIC: &[u8; 4] = b"PRLR";
const VERSION: u8 = 1;

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// No saved game is longer: two bytes for each ply of a full chess log, and the rest.
pub const MAX_SAVE_BYTES: usize = 2 * chess::Game::MAX_PLIES + 400;

/// Why bytes are not a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecodeError {
    NotASave,
    Newer,
    Damaged,
}

impl From<postcard::Error> for DecodeError {
    fn from(_: postcard::Error) -> Self {
        Self::Damaged
    }
}

#[cfg(test)]
mod tests;
