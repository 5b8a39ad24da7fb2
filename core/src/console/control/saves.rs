//! Saving after every change, and to files that the player names.
//!
//! What holds a save is never inlined: the Pico's stack would keep them all at once.

use core::fmt;

use super::{Control, Staged};
use crate::chess::pgn;
use crate::console::input::{Command, Line};
use crate::console::output::pgn_tags;
use crate::console::prompt::Dialog;
use crate::console::text::Message;
use crate::console::{GameKind, MAX_SAVE_BYTES, Slot, Storage, StorageError};
use crate::table::{Table, save};

/// How the present game stands with the storage.
#[derive(Debug)]
pub(in crate::console) struct Shelf {
    /// `None` once the game is over and put away.
    pub(super) slot: Option<Slot>,
    /// Whether the slot holds the game as it is now.
    pub(super) is_saved: bool,
    has_warned: bool,
}

impl Shelf {
    pub(in crate::console) const fn new() -> Self {
        Self { slot: None, is_saved: false, has_warned: false }
    }
}

impl Control<'_> {
    pub(super) fn allocate(&mut self, kind: GameKind) -> Option<Slot> {
        Some(self.platform.storage()?.allocate(kind))
    }

    #[inline(never)]
    pub(super) fn is_occupied(&mut self, slot: Slot) -> bool {
        self.platform.storage().is_some_and(|it| it.read(slot, &mut [0; MAX_SAVE_BYTES]).is_ok())
    }

    pub(super) fn has_unsaved_game(&self) -> bool {
        let is_worth_keeping = |table: &Table| table.has_begun() && !table.is_over();
        !self.console.shelf.is_saved && self.room().table.as_ref().is_some_and(is_worth_keeping)
    }

    /// Gives a newly laid table its slot. Unless the game came from there, what was there goes.
    pub(super) fn shelve(&mut self, slot: Option<Slot>, is_saved: bool) {
        (self.console.shelf.slot, self.console.shelf.is_saved) = (slot, is_saved);
        if !is_saved {
            self.console.shelf.is_saved = slot.is_some_and(|slot| self.is_occupied(slot));
            self.save();
        }
    }

    pub(super) fn save(&mut self) {
        let shelf = &mut self.console.shelf;
        let (Some(table), Some(slot), Some(storage)) =
            (&self.console.room.table, shelf.slot, self.platform.storage())
        else {
            return;
        };
        let is_over = table.is_over();
        let result = if is_over {
            put_away(storage, slot, table)
        } else if table.has_begun() || shelf.is_saved {
            with_bytes(table, |bytes| storage.write(slot, bytes))
        } else {
            return;
        };
        shelf.is_saved = result.is_ok();
        match result {
            Ok(()) => shelf.has_warned = false,
            Err(error) => self.warn_once(error),
        }
        self.console.shelf.slot.take_if(|_| is_over);
    }

    /// The clock is the one thing that changes between moves.
    pub(super) fn save_clock(&mut self) {
        if self.table().is_some_and(|table| table.clock.is_some()) {
            self.save();
        }
    }

    fn warn_once(&mut self, error: StorageError) {
        if error == StorageError::Unsupported || self.console.shelf.has_warned {
            return;
        }
        self.console.shelf.has_warned = true;
        // It is the host's disk, whoever moved.
        let is_guest = self.client().config.is_guest;
        let host = self.table().and_then(|it| it.rival_of(self.port)).filter(|_| is_guest);
        let place = self.console.shelf.slot.map(|slot| self.place_of(slot)).unwrap_or_default();
        self.at(host.unwrap_or(self.port)).report(Message::NotSaved(&place, error));
    }

    pub(super) fn place_of(&mut self, slot: Slot) -> Line {
        let mut place = Line::new();
        // A path too long for the message is cut short.
        let _ = self.platform.storage().map(|storage| storage.describe(slot, &mut place));
        place
    }

    /// Says something about a file, unless the platform has a better place for that.
    pub(super) fn report(&mut self, message: Message) {
        if !self.platform.report(&self.console.room.voice(self.port).say(message)) {
            self.say(message);
        }
    }

    #[inline(never)]
    pub(super) fn export(&mut self, argument: &str, may_replace: bool) {
        let path = unquote(argument);
        if path.is_empty() {
            return self.say(Message::Usage(Command::Save));
        }
        let replace = may_replace || self.client().is_script();
        let Some(table) = self.console.room.table_at(self.port) else { return };
        let is_pgn = names_pgn(path);
        let result = match self.platform.storage() {
            _ if is_pgn && table.chess().is_none() => return self.say(Message::NotInThisGame),
            None => Err(StorageError::Unsupported),
            Some(storage) if is_pgn => storage.export_text(path, &pgn_text(table), replace),
            Some(storage) => with_bytes(table, |bytes| storage.export(path, bytes, replace)),
        };
        match result {
            Ok(()) => self.say(Message::Exported(path)),
            Err(StorageError::Exists) if !replace => {
                self.confirm(Dialog::Overwrite, Staged::File(path.try_into().unwrap_or_default()));
            }
            Err(error) => self.report(Message::NotExported(path, error)),
        }
    }
}

/// Keeps a finished game of chess as PGN, and only then lets go of its save.
fn put_away(storage: &mut dyn Storage, slot: Slot, table: &Table) -> Result<(), StorageError> {
    let has_moves = table.chess().is_some_and(|game| !game.moves().is_empty());
    match has_moves.then(|| storage.archive(&pgn_text(table))) {
        None | Some(Ok(()) | Err(StorageError::Unsupported)) => {}
        Some(Err(error)) => return Err(error),
    }
    storage.remove(slot).or_else(|it| if it == StorageError::NotFound { Ok(()) } else { Err(it) })
}

fn pgn_text(table: &Table) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let Some(game) = table.chess() else { return Ok(()) };
        let (mut writer, tags) = (pgn::Writer::new(game), pgn_tags(table));
        while writer.write_line(game, &tags, f)? {}
        Ok(())
    })
}

#[inline(never)]
fn with_bytes(
    table: &Table,
    write: impl FnOnce(&[u8]) -> Result<(), StorageError>,
) -> Result<(), StorageError> {
    write(save::encode(table, &mut [0; MAX_SAVE_BYTES]).ok_or(StorageError::Full)?)
}

pub(super) fn names_pgn(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("pgn"))
}

/// Terminals put quotes round a path that is dragged into them.
pub(super) fn unquote(path: &str) -> &str {
    let inside = |quote| path.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(path)
}
