//! The console's storage, on files.
//!
//! An unfinished game is `saves/ID.parlour`. The copy that plays it holds a lock on `saves/ID.lock`,
//! a file of its own because each save replaces the game's file. The system drops the lock when
//! the process dies. Ids are random, so a finished game's lock file can be deleted without a race
//! with a new game of the same id.

mod archive;
mod export;
pub(crate) mod games;
mod library;
mod list;
mod listed;
mod origin;
mod splice;

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use encoding_rs::Encoding;
use parlour_core::console::{
    Archived, Content, Exported, Files, GameKind, Guess, Library, Origin, Slot, Storage,
    StorageError, Stored,
};

use crate::files::{self, Access, Stamp};
use crate::{escape, text};
use games::Mark;
use origin::GameFile;

pub(crate) const EXTENSION: &str = "parlour";

/// The folder of all that outlives a game, and the settings' file in it.
const RECORDS: &str = "records";

/// How far ahead of this machine's a file server's clock may be.
const CLOCK_SKEW: Duration = Duration::from_secs(60);

/// Saved games under the data folder, and files that the player names.
#[derive(Debug)]
pub(crate) struct Saves {
    home: Option<PathBuf>,
    is_read_only: bool,
    locks: BTreeMap<u32, File>,
    /// The folder as it was last scanned, newest first.
    listing: Option<Listing>,
    pub(crate) library: crate::library::Library,
    shelf: library::Shelf,
    given: Option<Given>,
    /// The records of a run that neither uses nor changes the player's.
    scratch: Option<BTreeMap<String, Vec<u8>>>,
    /// The file that was last imported, as it was then.
    imported: Option<Stamp>,
    /// Where in its file the game is that was last opened or written.
    last_seen: Option<Mark>,
    /// The encoding of text files, if it is not to be guessed.
    encoding: Option<&'static Encoding>,
}

/// The unfinished games: those that may be resumed, and those that other copies are playing.
#[derive(Debug)]
struct Listing {
    free: Vec<Slot>,
    busy: Vec<Slot>,
}

/// A file named on the command line that cannot be opened again by its name, such as a pipe.
struct Given(Box<dyn Read + Send>);

impl fmt::Debug for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Given")
    }
}

impl Saves {
    /// Nothing is created until the first save. A read-only store changes nothing under `home`.
    pub(crate) fn new(
        home: Option<PathBuf>,
        is_read_only: bool,
        encoding: Option<&'static Encoding>,
    ) -> Self {
        if let Some(home) = home.as_ref().filter(|_| !is_read_only) {
            ["saves", RECORDS].into_iter().for_each(|name| files::sweep(&home.join(name), ""));
        }
        Self {
            library: crate::library::Library::new(home.clone(), is_read_only, encoding),
            home,
            is_read_only,
            locks: BTreeMap::new(),
            listing: None,
            shelf: library::Shelf::default(),
            given: None,
            scratch: None,
            imported: None,
            last_seen: None,
            encoding,
        }
    }

    pub(crate) fn keep_records_in_memory(&mut self) {
        self.scratch = Some(BTreeMap::new());
    }

    /// The folder of the player's records, if this run uses them.
    pub(crate) fn records(&self) -> Option<PathBuf> {
        self.folder(RECORDS).ok().filter(|_| self.scratch.is_none())
    }

    /// Answers imports with this stream, until [`forget_given`](Self::forget_given).
    pub(crate) fn give(&mut self, stream: impl Read + Send + 'static) {
        self.given = Some(Given(Box::new(stream)));
    }

    pub(crate) fn forget_given(&mut self) {
        self.given = None;
    }

    fn folder(&self, name: &str) -> Result<PathBuf, StorageError> {
        Ok(self.home.as_ref().ok_or(StorageError::Denied)?.join(name))
    }

    fn path(&self, slot: Slot, extension: &str) -> Result<PathBuf, StorageError> {
        Ok(self.folder("saves")?.join(format!("{:08x}.{extension}", slot.0)))
    }

    fn exists(&self, slot: Slot, extension: &str) -> bool {
        self.path(slot, extension).is_ok_and(|path| path.exists())
    }

    fn check_writable(&self) -> Result<(), StorageError> {
        if self.is_read_only { Err(StorageError::Unsupported) } else { Ok(()) }
    }

    fn read_kept(&self, name: &str, buffer: &mut [u8]) -> Result<usize, StorageError> {
        files::read_into(&self.folder(RECORDS)?.join(name), buffer).map_err(classify)
    }

    fn keep(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.check_writable()?;
        let folder = self.folder(RECORDS)?;
        files::create_private_folder(&folder).map_err(classify)?;
        files::write(&folder.join(name), bytes, Access::Private).map_err(classify)
    }

    fn lock(&mut self, slot: Slot) -> Result<(), StorageError> {
        if self.locks.contains_key(&slot.0) {
            return Ok(());
        }
        files::create_private_folder(&self.folder("saves")?).map_err(classify)?;
        let file = files::open_private(&self.path(slot, "lock")?).map_err(classify)?;
        // Another copy that lists the games holds each lock for an instant.
        for _ in 0..10 {
            // A file system without locks is no reason to stop saving.
            if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                self.locks.insert(slot.0, file);
                return Ok(());
            }
            thread::sleep(Duration::from_millis(5));
        }
        Err(StorageError::Busy)
    }

    /// Lets other copies have every game but `kept`.
    fn unlock_except(&mut self, kept: Option<Slot>) {
        let is_kept = |id| kept.is_some_and(|slot| slot.0 == id);
        let released: Vec<_> = self.locks.extract_if(.., |&id, _| !is_kept(id)).collect();
        for (id, _lock) in released {
            if !self.exists(Slot(id), EXTENSION)
                && let Ok(path) = self.path(Slot(id), "lock")
            {
                // A lock file that stays behind is empty and harmless.
                let _ = fs::remove_file(path);
            }
        }
    }

    fn is_held_elsewhere(&self, slot: Slot) -> bool {
        let is_locked =
            |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        !self.locks.contains_key(&slot.0)
            && self.path(slot, "lock").is_ok_and(|path| File::open(path).is_ok_and(is_locked))
    }

    fn scan_saves(&self) -> Listing {
        let entries = self.folder("saves").ok().and_then(|folder| fs::read_dir(folder).ok());
        let now = SystemTime::now() + CLOCK_SKEW;
        let mut games: Vec<_> = (entries.into_iter().flatten().flatten())
            .filter_map(|entry| {
                let path = entry.path();
                let id = u32::from_str_radix(path.file_stem()?.to_str()?, 16).ok()?;
                let about = fs::metadata(&path).ok()?;
                let is_save = about.is_file() && self.path(Slot(id), EXTENSION).ok()? == path;
                // A date to come is from a clock that was wrong, and so from before any other.
                let date = about.modified().ok();
                is_save.then_some((date <= Some(now), date, id))
            })
            .collect();
        games.sort_unstable();
        let newest_first = games.into_iter().rev().map(|(.., id)| Slot(id));
        let (busy, free) = newest_first.partition(|&slot| self.is_held_elsewhere(slot));
        Listing { free, busy }
    }
}

/// A game's slot, or else the name of a record's file.
fn place_of(what: Stored) -> Result<Slot, String> {
    match what {
        Stored::Game(slot) => Ok(slot),
        Stored::Record(record) => Err(record.name().to_owned()),
        Stored::Damaged(record) => Err(format!("{}.damaged", record.name())),
    }
}

impl Storage for Saves {
    fn allocate(&mut self, _: GameKind) -> Slot {
        loop {
            // The hasher's keys come from the system, so `--seed` does not repeat an id.
            let slot = Slot(RandomState::new().hash_one(()) as u32);
            if !self.exists(slot, EXTENSION) && !self.exists(slot, "lock") {
                return slot;
            }
        }
    }

    fn list(&mut self, index: usize) -> Option<Slot> {
        if index == 0 || self.listing.is_none() {
            self.listing = Some(self.scan_saves());
        }
        self.listing.as_ref()?.free.get(index).copied()
    }

    fn list_busy(&mut self, index: usize) -> Option<Slot> {
        if self.listing.is_none() {
            self.listing = Some(self.scan_saves());
        }
        self.listing.as_ref()?.busy.get(index).copied()
    }

    fn read(&mut self, what: Stored, buffer: &mut [u8]) -> Result<usize, StorageError> {
        match (place_of(what), &self.scratch) {
            (Ok(slot), _) => {
                let finished = self.shelf.finished.clone().filter(|it| it.0 == slot);
                let path = finished.map_or_else(|| self.path(slot, EXTENSION), |it| Ok(it.1))?;
                files::read_into(&path, buffer).map_err(classify)
            }
            (Err(name), Some(records)) => records
                .get(&name)
                .ok_or(StorageError::NotFound)?
                .as_slice()
                .read(buffer)
                .map_err(classify),
            (Err(name), None) => self.read_kept(&name, buffer),
        }
    }

    fn claim(&mut self, slot: Slot) -> Result<(), StorageError> {
        if self.is_read_only {
            return Ok(());
        }
        match self.lock(slot) {
            Err(StorageError::Busy) => Err(StorageError::Busy),
            _ if !self.exists(slot, EXTENSION) => Err(StorageError::NotFound),
            // A game in a read-only folder can still be played; its first save gives the warning.
            _ => Ok(()),
        }
    }

    fn write(&mut self, what: Stored, bytes: &[u8]) -> Result<(), StorageError> {
        let slot = match (place_of(what), &mut self.scratch) {
            (Ok(slot), _) => slot,
            (Err(name), Some(records)) => {
                records.insert(name, bytes.to_vec());
                return Ok(());
            }
            (Err(name), None) => return self.keep(&name, bytes),
        };
        self.check_writable()?;
        // The console plays one game at a time, so the others have been put aside.
        self.unlock_except(Some(slot));
        self.lock(slot)?;
        self.listing = None;
        files::write(&self.path(slot, EXTENSION)?, bytes, Access::Private).map_err(classify)
    }

    fn remove(&mut self, slot: Slot) -> Result<(), StorageError> {
        self.check_writable()?;
        if !self.exists(slot, EXTENSION) {
            return Ok(());
        }
        self.lock(slot)?;
        self.listing = None;
        fs::remove_file(self.path(slot, EXTENSION)?).map_err(classify)
    }

    fn describe(&mut self, slot: Slot, out: &mut dyn fmt::Write) -> fmt::Result {
        // When a game could not be saved at all, the folder is what needs attention.
        let has_file = self.exists(slot, EXTENSION);
        match if has_file { self.path(slot, EXTENSION) } else { self.folder("saves") } {
            Ok(path) => out.write_str(&escape::line(&path.to_string_lossy())),
            Err(_) => out.write_str("$PARLOUR_HOME"),
        }
    }

    fn archive(
        &mut self,
        _: GameKind,
        content: Content<'_>,
        origins: &[Option<Origin>],
    ) -> Result<Archived, StorageError> {
        self.check_writable()?;
        Ok(Archived { origin: self.keep_finished(content, origins)?, evicted: 0 })
    }

    fn library(&mut self) -> Option<&mut dyn Library> {
        Some(self)
    }
}

impl Files for Saves {
    fn export(
        &mut self,
        path: &str,
        content: Content<'_>,
        origins: &[Option<Origin>],
        replace: bool,
    ) -> Result<Exported, StorageError> {
        self.write_game(&expand(path), content, origins, replace).map_err(classify)
    }

    fn origin(&mut self, path: &str, number: u32) -> Option<Origin> {
        let file = GameFile::at(&expand(path), self.encoding).ok()?;
        let mark = file.nth(number).ok()??;
        // In a file that has changed since, this may be another game.
        self.imported.take().filter(|&stamp| Some(stamp) == Stamp::of(&file.path))?;
        Some(file.origin(self.last_seen.insert(mark)))
    }

    fn import(&mut self, path: &str, buffer: &mut [u8]) -> Result<usize, StorageError> {
        self.imported = Stamp::of(&expand(path));
        let Some(Given(mut stream)) = self.given.take() else {
            return files::read_into(&expand(path), buffer).map_err(classify);
        };
        let mut start = stream.by_ref().take(buffer.len() as u64);
        let count = io::copy(&mut start, &mut &mut *buffer).map_err(classify)? as usize;
        // If it is no save, it is read again as text.
        self.give(Cursor::new(buffer[..count].to_vec()).chain(stream));
        Ok(count)
    }

    fn import_text(
        &mut self,
        path: &str,
        take: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<Option<Guess>, StorageError> {
        self.imported = Stamp::of(&expand(path));
        let mut text = match self.given.take() {
            Some(Given(stream)) => text::decode(stream, self.encoding),
            None => text::decode(files::open(&expand(path)).map_err(classify)?, self.encoding),
        };
        text.for_each_chunk(take).map_err(classify)?;
        Ok(text.guess())
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.unlock_except(None);
    }
}

/// A path typed at the console has met no shell, so `~` is still in it.
fn expand(path: &str) -> PathBuf {
    match (Path::new(path).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

fn classify(error: io::Error) -> StorageError {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => StorageError::NotFound,
        ErrorKind::AlreadyExists => StorageError::Exists,
        ErrorKind::ResourceBusy => StorageError::Changed,
        ErrorKind::InvalidData => StorageError::Encoding,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => StorageError::Denied,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            StorageError::Full
        }
        _ => StorageError::Other,
    }
}

#[cfg(test)]
mod tests;
