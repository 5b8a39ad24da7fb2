//! What a front end lends to the console: the time, chance, and somewhere to keep games.

use core::fmt::{self, Display};

use rand_core::RngCore;

use super::library::Library;
use super::save::MAX_SAVE_BYTES;
use crate::job::PuzzleSource;
use crate::registry::GameKind;

/// The machine that the console runs on.
pub trait Platform {
    /// Milliseconds since some fixed moment. It never goes back.
    fn now_ms(&self) -> u64;

    /// The source of every random choice.
    fn rng(&mut self) -> &mut dyn RngCore;

    /// Where games are saved, if anywhere.
    fn storage(&mut self) -> Option<&mut dyn Storage>;

    /// The board, for a console that has its commands. This is not a stable interface.
    #[doc(hidden)]
    fn device(&mut self) -> Option<&mut dyn Device> {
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

    /// Offers a message about a file, for standard error. On `false` the console shows it itself.
    fn report(&mut self, _message: &dyn Display) -> bool {
        false
    }

    /// As [`report`](Self::report), where nothing has failed.
    fn warn(&mut self, message: &dyn Display) -> bool {
        self.report(message)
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

/// Names a small record that outlives any game, such as a player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Record {
    /// Tells it from every other record, and never changes.
    pub number: u8,
    /// The same as a word, fit for a file's name.
    pub name: &'static str,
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

/// A game on its way to a file that the player named.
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
/// The console writes a move here before any output that shows it can be polled.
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

    /// Copies a saved game into `buffer` and returns its length.
    fn read(&mut self, slot: Slot, buffer: &mut [u8]) -> Result<usize, StorageError>;

    /// Reserves a game for this program before it is resumed.
    fn claim(&mut self, _slot: Slot) -> Result<(), StorageError> {
        Ok(())
    }

    /// Replaces the slot's content, whole or not at all.
    fn write(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), StorageError>;

    /// Empties the slot.
    fn remove(&mut self, slot: Slot) -> Result<(), StorageError>;

    /// Names the slot for a message, as a path for instance.
    fn describe(&mut self, slot: Slot, out: &mut dyn fmt::Write) -> fmt::Result;

    /// Copies the saved languages and styles into `buffer` and returns their length.
    fn read_settings(&mut self, _buffer: &mut [u8]) -> Result<usize, StorageError> {
        Err(StorageError::Unsupported)
    }

    /// Saves the languages and styles, which take under 32 bytes.
    fn write_settings(&mut self, _bytes: &[u8]) -> Result<(), StorageError> {
        Err(StorageError::Unsupported)
    }

    /// Copies a record into `buffer` and returns its length.
    fn read_record(&mut self, _record: Record, _buffer: &mut [u8]) -> Result<usize, StorageError> {
        Err(StorageError::Unsupported)
    }

    /// Replaces a record, whole or not at all. None is longer than 2,048 bytes.
    fn write_record(&mut self, _record: Record, _bytes: &[u8]) -> Result<(), StorageError> {
        Err(StorageError::Unsupported)
    }

    /// Keeps a finished game of chess, and says where. If one of `origins` is this game as it was
    /// kept before, it takes that one's place.
    fn archive(
        &mut self,
        _pgn: &dyn Display,
        _origins: &[Option<Origin>],
    ) -> Result<Option<Origin>, StorageError> {
        Err(StorageError::Unsupported)
    }

    /// Keeps it as a save instead, where [`archive`](Self::archive) is `Unsupported`. Returns how
    /// many of the oldest games made way for it. An analysis never does.
    #[doc(hidden)]
    fn archive_save(&mut self, _kind: GameKind, _bytes: &[u8]) -> Result<usize, StorageError> {
        Err(StorageError::Unsupported)
    }

    /// The games that it keeps, as a list.
    #[doc(hidden)]
    fn library(&mut self) -> Option<&mut dyn Library> {
        None
    }

    /// Writes a file that the player named.
    fn export(&mut self, _path: &str, _bytes: &[u8], _replace: bool) -> Result<(), StorageError> {
        Err(StorageError::Unsupported)
    }

    /// Writes a text file that the player named.
    fn export_text(
        &mut self,
        _path: &str,
        _text: &dyn Display,
        _replace: bool,
    ) -> Result<(), StorageError> {
        Err(StorageError::Unsupported)
    }

    /// Writes a game to a file that the player named. Where one of `origins` is still in that file,
    /// the game takes its place, and otherwise PGN goes after the games that the file holds. Only
    /// where the file's whole content would go does `replace` count.
    fn export_game(
        &mut self,
        path: &str,
        content: Content<'_>,
        _origins: &[Option<Origin>],
        replace: bool,
    ) -> Result<Exported, StorageError> {
        match content {
            Content::Save(bytes) => self.export(path, bytes, replace)?,
            Content::Text(text) => self.export_text(path, text, replace)?,
        }
        Ok(Exported::default())
    }

    /// What to know a game by, which was just read from a file; see [`Origin::number`].
    fn origin(&mut self, _path: &str, _number: u32) -> Option<Origin> {
        None
    }

    /// Hands a text file to `take` in pieces, for as long as that returns true.
    ///
    /// By default it is what [`import`](Self::import) gives, and so at most as long as a save.
    fn import_text(
        &mut self,
        path: &str,
        take: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<Option<Guess>, StorageError> {
        let mut buffer = [0; MAX_SAVE_BYTES];
        let length = self.import(path, &mut buffer)?.min(buffer.len());
        let is_cut_short = take(&buffer[..length]) && length == buffer.len();
        if is_cut_short { Err(StorageError::Full) } else { Ok(None) }
    }

    /// Copies as much as fits of a file that the player named, and returns that length.
    fn import(&mut self, _path: &str, _buffer: &mut [u8]) -> Result<usize, StorageError> {
        Err(StorageError::Unsupported)
    }
}
