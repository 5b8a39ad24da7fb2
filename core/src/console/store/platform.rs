//! What a front end lends to the console: the time, chance, and somewhere to keep games.

use core::fmt::{self, Display};

use rand_core::RngCore;

use super::library::Library;
use crate::console::Network;
use crate::job::{Explorer, PuzzleSource};
use crate::registry::{GameKind, Record};

/// The machine that the console runs on.
pub trait Platform {
    /// Milliseconds since some fixed moment. It never goes back.
    fn now_ms(&self) -> u64;

    /// The source of every random choice.
    fn rng(&mut self) -> &mut dyn RngCore;

    /// Where games are saved, if anywhere.
    #[cfg(feature = "storage")]
    fn storage(&mut self) -> Option<&mut dyn Storage>;

    /// The player's own files, if there are any.
    #[cfg(feature = "storage")]
    fn files(&mut self) -> Option<&mut dyn Files> {
        None
    }

    /// The board, for a console that has its commands.
    fn device(&mut self) -> Option<&mut dyn Device> {
        None
    }

    /// The links to other consoles, if it has any.
    fn network(&mut self) -> Option<&mut dyn Network> {
        None
    }

    /// Today's year, month and day, for PGN.
    fn date(&self) -> Option<(u16, u8, u8)> {
        None
    }

    /// The puzzles to train on, if not the built-in ones.
    fn puzzles(&mut self) -> Option<&mut dyn PuzzleSource> {
        None
    }

    /// The games that the analysis board can explore, if there are any.
    fn explorer(&mut self) -> Option<&mut dyn Explorer> {
        None
    }

    /// Offers a message about a file, for standard error. On `false` the console shows it itself.
    fn report(&mut self, _message: &dyn Display) -> bool {
        false
    }

    /// As [`report`](Self::report), where nothing has failed.
    fn warn(&mut self, message: &dyn Display) -> bool {
        self.report(message)
    }
}

/// The compiler can see through these, as it cannot through a trait's, and drops what would store.
#[cfg(not(feature = "storage"))]
impl dyn Platform + '_ {
    #[inline(always)]
    pub(crate) fn storage(&mut self) -> Option<&mut dyn Storage> {
        None
    }

    #[inline(always)]
    pub(crate) fn files(&mut self) -> Option<&mut dyn Files> {
        None
    }
}

/// A board that its owner can ask about, test and reflash from the console.
pub trait Device {
    /// Writes the program's version and the board's name, as one line without its end.
    fn identify(&self, out: &mut dyn fmt::Write) -> fmt::Result;

    /// Writes a line for each part that it checks, and returns whether all are sound.
    fn self_test(&mut self, out: &mut dyn fmt::Write) -> bool;

    /// Goes to the boot loader, once the game is saved and the last words are sent.
    fn request_bootloader(&mut self);
}

/// A place for one saved game. The number means something only to the [`Storage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Slot(pub u32);

/// What some stored bytes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    /// A saved game.
    Game(Slot),
    /// A record of at most 2,048 bytes.
    Record(Record),
    /// What such a record held when it could not be read.
    Damaged(Record),
}

/// Tells a game in a file from every other. The numbers mean something only to the [`Storage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Origin {
    /// Stands for the file.
    pub file: u32,
    /// The game's number in a text file, from 1, or 0 for a saved game.
    pub number: u32,
    /// Stands for the game as it was there.
    pub content: u32,
}

impl Origin {
    /// A save among the finished games of a storage that has no files. Its checksum tells it.
    pub fn of_save(save: &[u8]) -> Option<Self> {
        save.last_chunk().map(|&sum| Self { file: 0, number: 0, content: u32::from_le_bytes(sum) })
    }
}

/// A game on its way to a file, or to the finished games.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// A saved game.
    Save(&'a [u8]),
    /// PGN.
    Text(&'a dyn Display),
}

impl fmt::Debug for Content<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Save(_) = self { "Save" } else { "Text" })
    }
}

/// What became of a game that was written to a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exported {
    /// Where it is now.
    pub origin: Option<Origin>,
    /// Whether something else was in the file, and is kept under its name with `.bak` added.
    pub has_backup: bool,
    /// Whether it was put after the games that the file held.
    pub is_added: bool,
    /// Whether the file had other names (hard links), which still have its old content.
    pub is_unlinked: bool,
}

/// What became of a finished game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Archived {
    /// Where it is now, if that is a file.
    pub origin: Option<Origin>,
    /// How many of the oldest games made way for it. An analysis never does.
    pub evicted: usize,
}

/// The encoding in which a file was read, where the player should hear of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// Its name on the web, such as `windows-1251`.
    pub encoding: &'static str,
    /// The first line that is no text in it, from 1.
    pub bad_line: Option<u32>,
}

/// Why the storage failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum StorageError {
    /// The slot is empty, or the file does not exist.
    #[error("not found")]
    NotFound,
    /// The file exists and was not to be replaced.
    #[error("already exists")]
    Exists,
    /// Another running copy is playing this game.
    #[error("in use")]
    Busy,
    /// There is no room.
    #[error("no room left")]
    Full,
    /// The place is read-only or forbidden.
    #[error("permission denied")]
    Denied,
    /// This storage does not do that. Automatic saving takes it silently.
    #[error("not supported")]
    Unsupported,
    /// Another program has changed the file, or is still changing it.
    #[error("changed by another program")]
    Changed,
    /// The file's encoding lacks some of the letters.
    #[error("the file's encoding lacks some of the letters")]
    Encoding,
    /// Any other failure.
    #[error("input or output failed")]
    Other,
}

/// Keeps bytes for the console, which alone knows their format.
///
/// The console writes a move that is made at it before any output that shows it can be polled.
///
/// # Errors
///
/// Every method reports failure as a [`StorageError`]. The console tells the player and plays on.
pub trait Storage {
    /// The slot for a new game. If it holds another game, the console asks before replacing that.
    fn allocate(&mut self, kind: GameKind) -> Slot;

    /// The unfinished games, newest first. Each listing starts at index 0.
    fn list(&mut self, index: usize) -> Option<Slot>;

    /// Those that [`list`](Self::list) leaves out because another running copy plays them.
    fn list_busy(&mut self, _index: usize) -> Option<Slot> {
        None
    }

    /// Reserves a game for this program before it is resumed.
    fn claim(&mut self, _slot: Slot) -> Result<(), StorageError> {
        Ok(())
    }

    /// Copies what is stored into `buffer` and returns its length.
    fn read(&mut self, what: Stored, buffer: &mut [u8]) -> Result<usize, StorageError>;

    /// Replaces what is stored, whole or not at all.
    fn write(&mut self, what: Stored, bytes: &[u8]) -> Result<(), StorageError>;

    /// Empties the slot.
    fn remove(&mut self, slot: Slot) -> Result<(), StorageError>;

    /// Names the slot for a message, as a path for instance.
    fn describe(&mut self, slot: Slot, out: &mut dyn fmt::Write) -> fmt::Result;

    /// Keeps a finished game, as text if it can and otherwise as a save: the console offers both.
    /// If one of `origins` is this game as it was kept before, it takes that one's place.
    fn archive(
        &mut self,
        _kind: GameKind,
        _content: Content<'_>,
        _origins: &[Option<Origin>],
    ) -> Result<Archived, StorageError> {
        Err(StorageError::Unsupported)
    }

    /// The games that it keeps, as a list.
    fn library(&mut self) -> Option<&mut dyn Library> {
        None
    }
}

/// The files that a player can name.
///
/// # Errors
///
/// As those of [`Storage`].
pub trait Files {
    /// Writes a game to a file that the player named. Where one of `origins` is still in that file,
    /// the game takes its place, and otherwise PGN goes after the games that the file holds. Only
    /// where the file's whole content would go does `replace` count.
    fn export(
        &mut self,
        path: &str,
        content: Content<'_>,
        origins: &[Option<Origin>],
        replace: bool,
    ) -> Result<Exported, StorageError>;

    /// Copies as much as fits of a file, and returns that length.
    fn import(&mut self, path: &str, buffer: &mut [u8]) -> Result<usize, StorageError>;

    /// Hands a text file to `take` in pieces of UTF-8, for as long as that returns true.
    fn import_text(
        &mut self,
        path: &str,
        take: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<Option<Guess>, StorageError>;

    /// What to know a game by, which was just read from a file; see [`Origin::number`].
    fn origin(&mut self, path: &str, number: u32) -> Option<Origin>;
}
