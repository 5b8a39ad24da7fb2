//! The database: its file, its tables, and the small records in them.
//!
//! Any number of copies of Parlour may have it open. They write one transaction at a time, and a
//! reader waits for nobody. A transaction is on disk whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use redb::{
    CompactionMode, ConcurrencyMode, Database, DatabaseError, Key, ReadOnlyDatabase,
    ReadTransaction, ReadableDatabase, ReadableTable, TableDefinition, WriteTransaction,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::damage::{seal, unseal};
use super::{Error, Result};
use crate::files::{self, Access, Update};

const FORMAT: u32 = 1;
const CACHE_BYTES: usize = 16 << 20;

pub(super) type Table<K> = TableDefinition<'static, K, &'static [u8]>;

/// `format`, and `next`: the first number that no import or segment has had.
const NUMBERS: TableDefinition<&str, u32> = TableDefinition::new("numbers");
/// An [`Import`] by its number.
pub(super) const IMPORTS: Table<u32> = Table::new("imports");
/// A [`Label`] by its segment's number.
pub(super) const SEGMENTS: Table<u32> = Table::new("segments");
/// The segments' parts, in chunks.
pub(super) const CHUNKS: Table<u64> = Table::new("chunks");
/// By an import's number and one of their own: the identities of games that another had brought.
pub(super) const CLAIMS: Table<(u32, u32)> = Table::new("claims");
/// By a game's identity: its text, if that has gained notes since it was imported.
pub(super) const NOTES: Table<u64> = Table::new("notes");
/// By a game's identity: what its review found, and its text with that review.
pub(super) const FINDINGS: Table<u64> = Table::new("findings");
pub(super) const REVIEWED: Table<u64> = Table::new("reviewed");

/// One source of games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Import {
    /// A file's whole path, or `SITE:NAME`.
    pub(crate) source: String,
    /// The player's name in its games.
    pub(crate) name: Option<String>,
    pub(super) bookmark: Bookmark,
}

/// Where the next import from a source begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Bookmark {
    Start,
    /// After so many bytes of text and games, if the file still has this length and date.
    File {
        stamp: (u64, u128),
        offset: u64,
        games: u32,
    },
    /// At this time, in the site's own unit.
    Since(u64),
}

/// What is known of a segment without reading it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Label {
    pub(super) import: u32,
    pub(super) games: u32,
    /// How many bits of a position's key choose its bucket.
    pub(super) bits: u32,
    /// The games that the player has deleted, in order.
    pub(super) deleted: Vec<u16>,
}

/// Nothing is opened until it is needed, and nothing is created until something is written.
#[derive(Debug)]
pub(super) struct Store {
    pub(super) path: Option<PathBuf>,
    pub(super) is_read_only: bool,
    handle: Handle,
}

enum Handle {
    Closed,
    Reader(ReadOnlyDatabase),
    Writer(Database),
}

impl std::fmt::Debug for Handle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Handle")
    }
}

impl Store {
    pub(super) fn new(home: Option<&Path>, is_read_only: bool) -> Self {
        Self { path: home.map(|it| it.join("library.redb")), is_read_only, handle: Handle::Closed }
    }

    /// `None` if there is no database yet.
    pub(super) fn read(&mut self) -> Result<Option<ReadTransaction>> {
        if let (Handle::Closed, Some(path)) = (&self.handle, &self.path)
            && path.exists()
        {
            self.handle = match builder().open_read_only(path) {
                // The last copy that wrote to it was killed, and the next writer puts that right.
                Err(DatabaseError::RepairAborted) if self.is_read_only => {
                    return Err(Error::NotClosed);
                }
                Err(DatabaseError::RepairAborted) => Handle::Writer(open(path)?),
                Err(DatabaseError::Storage(redb::StorageError::PreviousIo)) => {
                    return Err(Error::Damaged);
                }
                reader => Handle::Reader(reader?),
            };
        }
        let reading = match &self.handle {
            Handle::Closed => return Ok(None),
            Handle::Reader(it) => it.begin_read()?,
            Handle::Writer(it) => it.begin_read()?,
        };
        check_format(&reading.open_table(NUMBERS)?)?;
        Ok(Some(reading))
    }

    /// Waits for any other copy that is writing.
    pub(super) fn write(&mut self) -> Result<WriteTransaction> {
        loop {
            if let Handle::Writer(database) = &self.handle {
                let writing = database.begin_write()?;
                check_format(&writing.open_table(NUMBERS)?)?;
                return Ok(writing);
            }
            let path = self.path.as_ref().filter(|_| !self.is_read_only).ok_or(Error::ReadOnly)?;
            create(path)?;
            self.handle = Handle::Writer(open(path)?);
        }
    }

    /// Gives unused room back to the disk, unless another copy is reading.
    pub(super) fn shrink(&mut self) {
        if let Handle::Writer(database) = &mut self.handle {
            // Room that stays is used by the next import.
            let _ = database.compact(CompactionMode::Balanced);
        }
    }
}

fn builder() -> redb::Builder {
    let mut builder = Database::builder();
    builder.set_concurrency_mode(ConcurrencyMode::MultiWriter).set_cache_size(CACHE_BYTES);
    builder
}

/// A file that is cut short fails in a read that the database does not tell of.
fn open(path: &Path) -> Result<Database> {
    builder().open(path).map_err(|error| match error {
        DatabaseError::Storage(redb::StorageError::PreviousIo) => Error::Damaged,
        other => other.into(),
    })
}

/// Makes it aside, so that no copy ever finds one without its tables.
fn create(path: &Path) -> Result<()> {
    if path.exists() {
        return Ok(());
    }
    files::create_private_folder(files::folder_of(path))?;
    let (update, model) = (Update::begin(path, Access::Private)?, path.with_extension("new"));
    if update.exists() {
        return Ok(());
    }
    files::open_private(&model)?.set_len(0)?;
    let database = builder().create(&model)?;
    let writing = database.begin_write()?;
    writing.open_table(NUMBERS)?.insert("format", FORMAT)?;
    [IMPORTS, SEGMENTS].into_iter().try_for_each(|it| writing.open_table(it).map(drop))?;
    [CHUNKS, NOTES, FINDINGS, REVIEWED]
        .into_iter()
        .try_for_each(|it| writing.open_table(it).map(drop))?;
    writing.open_table(CLAIMS)?;
    writing.commit()?;
    database.close()?;
    update.commit(files::open(&model)?)?;
    Ok(fs::remove_file(model)?)
}

fn check_format(numbers: &impl ReadableTable<&'static str, u32>) -> Result<()> {
    match numbers.get("format")?.map(|it| it.value()) {
        Some(FORMAT) => Ok(()),
        Some(_) => Err(Error::Newer),
        None => Err(Error::Damaged),
    }
}

/// A number that nothing has had, or will have.
pub(super) fn new_number(writing: &WriteTransaction) -> Result<u32> {
    let mut numbers = writing.open_table(NUMBERS)?;
    let number = numbers.get("next")?.map_or(0, |it| it.value());
    numbers.insert("next", number + 1)?;
    Ok(number)
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    // A vector takes all that is written.
    seal(postcard::to_allocvec(value).unwrap_or_default())
}

pub(super) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T> {
    postcard::from_bytes(unseal(bytes)?).or(Err(Error::Damaged))
}

/// Every record of a table, by its key.
pub(super) fn all<K, T>(table: &impl ReadableTable<K, &'static [u8]>) -> Result<Vec<(K, T)>>
where
    K: for<'a> Key<SelfType<'a> = K> + 'static,
    T: DeserializeOwned,
{
    let record = |entry: redb::Result<_>| {
        let (key, value): (redb::AccessGuard<K>, redb::AccessGuard<&[u8]>) = entry?;
        Ok((key.value(), decode(value.value())?))
    };
    table.iter()?.map(record).collect()
}

pub(super) fn keys<K>(table: &impl ReadableTable<K, &'static [u8]>) -> Result<Vec<K>>
where
    K: for<'a> Key<SelfType<'a> = K> + 'static,
{
    table.iter()?.map(|entry| Ok(entry?.0.value())).collect()
}

pub(super) fn compress(bytes: &[u8]) -> Vec<u8> {
    seal(lz4_flex::block::compress_prepend_size(bytes))
}

pub(super) fn decompress(packed: &[u8]) -> Result<Vec<u8>> {
    lz4_flex::block::decompress_size_prepended(unseal(packed)?).or(Err(Error::Damaged))
}
