//! The envelope of a saved game: a version, the players, whatever the app writes, and a checksum.
//!
//! `docs/saves.md` gives the layout.

pub(super) mod header;

use serde::{Deserialize, Serialize};

use super::{Origin, StorageError};
use crate::HAS_NETWORK;
use crate::checksum::CHECKSUM;
use crate::console::app::{Cover, SaveTag, Table};
use crate::start::MAX_LOG_ENTRIES;
use header::{Friend, Header};

const MAGIC: &[u8; 4] = b"PRLR";

/// The format that is written. Version 1 is a part of it.
const FORMAT: u8 = 2;

const SCORE: u8 = SaveTag::Score as u8;
const FRIEND: u8 = SaveTag::Friend as u8;
const ORIGINS: u8 = SaveTag::Origins as u8;

/// No game that [`Console::new`](crate::console::Console::new) saves is longer: two bytes for each
/// entry of a full log, and the rest. On bare metal that is what a sector of flash holds.
pub const MAX_SAVE_BYTES: usize = 2 * MAX_LOG_ENTRIES + 2034;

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

/// Takes an app's part of a save, which begins with a [`SaveTag`].
#[derive(Debug)]
pub struct SaveWriter<'a> {
    buffer: &'a mut [u8],
    length: usize,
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
    cover: &Cover,
    table: Option<&Table>,
    friend: Option<Friend>,
    buffer: &'a mut [u8],
    body: impl FnOnce(&mut SaveWriter) -> Result<(), SaveFull>,
) -> Result<&'a [u8], SaveFull> {
    let mut writer = SaveWriter { buffer, length: 0 };
    writer.put(&(MAGIC, FORMAT, Header::of(cover, table)))?;
    // A saved game cannot hold its own checksum.
    let origins = cover.origins.map(|origin| origin.filter(|it| it.number > 0));
    if origins != [None; 2] {
        writer.put(&(ORIGINS, origins))?;
    }
    if let Some(score) = table.and_then(Table::score) {
        writer.put(&(SCORE, score))?;
    }
    if let Some(friend) = friend.filter(|_| HAS_NETWORK) {
        writer.put(&(FRIEND, friend))?;
    }
    body(&mut writer)?;
    writer.put_bytes(&CHECKSUM.checksum(&writer.buffer[..writer.length]).to_le_bytes())?;
    Ok(&writer.buffer[..writer.length])
}

/// What [`Network::save`](crate::console::Network::save) gave for a saved game, if it has a friend.
pub fn saved_link(save: &[u8]) -> Option<&[u8]> {
    Some(Envelope::open(save).ok()?.friend?.link)
}

/// A save whose checksum is right.
pub(crate) struct Envelope<'a> {
    header: Header<'a>,
    origins: [Option<Origin>; 2],
    score: [u16; 2],
    pub(crate) friend: Option<Friend<'a>>,
    pub(crate) body: SaveReader<'a>,
}

impl<'a> Envelope<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        match bytes.strip_prefix(MAGIC) {
            None if !MAGIC.starts_with(bytes) => return Err(DecodeError::NotASave),
            Some([format, ..]) if *format > FORMAT => return Err(DecodeError::Newer),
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
        let friend = match body.0 {
            [FRIEND, ..] if HAS_NETWORK => {
                Some(body.take::<(u8, Friend)>().ok_or(DecodeError::Damaged)?.1)
            }
            _ => None,
        };
        Ok(Self { header, origins, score, friend, body })
    }

    /// The saved players, if the console could have seated them.
    pub(crate) fn seating(&self) -> Option<(Table, Cover)> {
        let table = self.header.table(self.score)?;
        let cover =
            Cover { players: table.seats.clone(), date: self.header.date, origins: self.origins };
        Some((table, cover))
    }
}
