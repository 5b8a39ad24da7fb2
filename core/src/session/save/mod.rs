//! The envelope of a saved game: a version, the session, whatever the mode writes, and a checksum.
//!
//! `docs/saves.md` gives the layout.

mod profile;
mod records;

use serde::{Deserialize, Serialize};

use super::{Origin, Record, Session, Storage, StorageError};
use crate::checksum::CHECKSUM;
use crate::chess::Game;
use crate::kind::GameKind;
pub(crate) use profile::{Change, Profiles};
use records::Header;

const MAGIC: &[u8; 4] = b"PRLR";

/// The newest format. A game is written in the oldest that can hold it.
const NEWEST_FORMAT: u8 = 2;

/// Begins the score of a rematch, which stands before the mode's part. No mode's begins with it.
const SCORE: u8 = 0xff;

/// Begins the game's places in text files, which stand before the score.
const ORIGINS: u8 = 0xfe;

/// No game that [`Console::new`](crate::console::Console::new) saves is longer: two bytes for each
/// ply of a full chess log, and the rest. On bare metal that is what a sector of flash holds.
pub const MAX_SAVE_BYTES: usize = 2 * Game::MAX_PLIES + 2034;

/// Keeps the `bytes` of a record that cannot be read under another `name`, before it starts afresh.
pub(crate) fn set_aside(
    storage: &mut dyn Storage,
    name: &'static str,
    bytes: &[u8],
) -> Result<(), StorageError> {
    // A storage that goes by numbers has one place for them all.
    storage.write_record(Record { number: 5, name }, bytes)
}

/// Why bytes are not a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecodeError {
    NotASave,
    Newer,
    Damaged,
}

/// Why a saved game was not resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResumeFault {
    NothingSaved,
    Storage(StorageError),
    Decode(DecodeError),
    /// The game is between two other ports.
    OtherPorts,
    /// Another port is playing.
    TableTaken,
}

/// The game does not fit the buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveFull;

/// Takes a mode's part of a save, whose first byte tells it from every other mode's.
#[derive(Debug)]
pub struct SaveWriter<'a> {
    buffer: &'a mut [u8],
    length: usize,
    format: u8,
}

impl SaveWriter<'_> {
    /// Adds a value in postcard's encoding.
    ///
    /// # Errors
    ///
    /// It does not fit.
    pub fn put(&mut self, value: &impl Serialize) -> Result<(), SaveFull> {
        self.put_with(|room| postcard::to_slice(value, room).ok().map(|bytes| bytes.len()))
    }

    /// Adds what `write` puts at the start of the room that is left. It returns that length.
    ///
    /// # Errors
    ///
    /// `write` gave `None`.
    pub fn put_with(
        &mut self,
        write: impl FnOnce(&mut [u8]) -> Option<usize>,
    ) -> Result<(), SaveFull> {
        self.length += write(&mut self.buffer[self.length..]).ok_or(SaveFull)?;
        Ok(())
    }

    /// Adds a count, and that many entries.
    pub(crate) fn put_log(
        &mut self,
        mut entries: impl Iterator<Item = [u8; 2]> + Clone,
    ) -> Result<(), SaveFull> {
        self.put(&u16::try_from(entries.clone().count()).map_err(|_| SaveFull)?)?;
        entries.try_for_each(|entry| self.put_bytes(&entry))
    }

    /// Marks the save as one that releases before `format` cannot read.
    pub fn require_format(&mut self, format: u8) {
        debug_assert!(format <= NEWEST_FORMAT);
        self.format = self.format.max(format);
    }

    fn put_bytes(&mut self, bytes: &[u8]) -> Result<(), SaveFull> {
        self.put_with(|room| {
            room.get_mut(..bytes.len())?.copy_from_slice(bytes);
            Some(bytes.len())
        })
    }
}

/// Gives back what a [`SaveWriter`] took. `None` means that the bytes are something else.
#[derive(Clone, Copy, Debug)]
pub struct SaveReader<'a>(&'a [u8]);

impl<'a> SaveReader<'a> {
    /// The next value.
    pub fn take<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(self.0).ok()?;
        self.0 = rest;
        Some(value)
    }

    /// All the bytes that are left.
    pub const fn rest(self) -> &'a [u8] {
        self.0
    }

    /// A log, with nothing after it.
    pub(crate) fn take_log(mut self) -> Option<&'a [[u8; 2]]> {
        let count = usize::from(self.take::<u16>()?);
        (self.0.len() == 2 * count).then_some(self.0.as_chunks().0)
    }
}

/// Writes the envelope round what `body` writes.
pub(crate) fn encode<'a>(
    session: &Session,
    buffer: &'a mut [u8],
    body: impl FnOnce(&mut SaveWriter) -> Result<(), SaveFull>,
) -> Result<&'a [u8], SaveFull> {
    let header = Header::of(session);
    let mut writer = SaveWriter { buffer, length: 0, format: header.format() };
    writer.put(&(MAGIC, 0_u8, header))?;
    // A saved game cannot hold its own checksum.
    let origins = session.origins.map(|origin| origin.filter(|it| it.number > 0));
    if origins != [None; 2] {
        writer.require_format(2);
        writer.put(&(ORIGINS, origins))?;
    }
    if let Some(score) = session.score() {
        writer.require_format(2);
        writer.put(&(SCORE, score))?;
    }
    body(&mut writer)?;
    writer.buffer[MAGIC.len()] = writer.format;
    writer.put_bytes(&CHECKSUM.checksum(&writer.buffer[..writer.length]).to_le_bytes())?;
    Ok(&writer.buffer[..writer.length])
}

/// A save whose checksum is right.
pub(crate) struct Envelope<'a> {
    header: Header<'a>,
    origins: [Option<Origin>; 2],
    score: [u16; 2],
    pub(crate) body: SaveReader<'a>,
}

impl<'a> Envelope<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        match bytes.strip_prefix(MAGIC) {
            None if !MAGIC.starts_with(bytes) => return Err(DecodeError::NotASave),
            Some([format, ..]) if *format > NEWEST_FORMAT => return Err(DecodeError::Newer),
            _ => {}
        }
        let (content, checksum) = bytes.split_last_chunk().ok_or(DecodeError::Damaged)?;
        if CHECKSUM.checksum(content) != u32::from_le_bytes(*checksum) {
            return Err(DecodeError::Damaged);
        }
        let mut body = SaveReader(content);
        let Some((_, 1.., header)) = body.take::<([u8; 4], u8, Header)>() else {
            return Err(DecodeError::Damaged);
        };
        let (_, origins) = match body.0 {
            [ORIGINS, ..] => body.take().ok_or(DecodeError::Damaged)?,
            _ => (ORIGINS, [None; 2]),
        };
        let (_, score) = match body.0 {
            [SCORE, ..] => body.take().ok_or(DecodeError::Damaged)?,
            _ => (SCORE, [0; 2]),
        };
        Ok(Self { header, origins, score, body })
    }

    /// The saved players, if the console could have seated them.
    pub(crate) fn session(&self, kind: GameKind) -> Option<Session> {
        let mut session = self.header.session(kind)?;
        session.set_score(self.score);
        session.origins = self.origins;
        Some(session)
    }
}
