//! Saving after every change, and to files that the player names.

use super::Controller;
use crate::console::overview::Overview;
use crate::console::prompt::Dialog;
use crate::console::state::Staged;
use crate::session::{Content, Exported, Port, Slot, Storage, StorageError, save};
use crate::terminal::input::Line;
use crate::text::{Localize, Message};
use crate::typing::unquote;

impl Controller<'_> {
    pub(super) fn is_occupied(&mut self, slot: Slot) -> bool {
        self.read(|storage, buffer| storage.read(slot, buffer)).is_ok()
    }

    pub(super) fn has_unsaved_game(&self) -> bool {
        let overview = self.overview();
        !overview.state.save.is_saved
            && overview.has_begun()
            && overview.mode.is_some_and(|it| !it.is_over())
    }

    /// Gives a new game its slot. Unless the game came from there, what was there goes.
    pub(super) fn assign_slot(&mut self, slot: Option<Slot>, is_saved: bool) {
        (self.parts.state.save.slot, self.parts.state.save.is_saved) = (slot, is_saved);
        if !is_saved {
            self.parts.state.save.is_saved = slot.is_some_and(|slot| self.is_occupied(slot));
            self.save();
        }
    }

    /// Finds a slot for a game that had ended, and goes on again since its end was taken back.
    pub(super) fn reopen_slot(&mut self) {
        let mode = self.overview().mode_at(self.port);
        let needs_slot = mode.is_some_and(|it| it.has_saves() && !it.is_over());
        if needs_slot && self.parts.state.save.slot.is_none() {
            let kind = self.session().kind;
            let slot = self.platform.storage().map(|storage| storage.allocate(kind));
            // A game that was loaded finished must not replace another in a board's one slot.
            self.parts.state.save.slot = slot.filter(|&slot| !self.is_occupied(slot));
            self.parts.state.save.is_saved = false;
        }
    }

    pub(super) fn save(&mut self) {
        let (overview, _, buffer) = self.parts.split(self.port);
        let (Some(mode), Some(slot), Some(storage)) =
            (overview.mode, overview.state.save.slot, self.platform.storage())
        else {
            return;
        };
        let is_over = mode.is_over();
        let mut notice = None;
        let result = if is_over {
            let archived = match mode.archive(&overview.scene(self.port), storage) {
                Err(StorageError::Unsupported) => {
                    encode(&overview, self.port, buffer).and_then(|bytes| {
                        let gone = storage.archive_save(overview.session.kind, bytes);
                        notice = match gone {
                            Ok(games @ 1..) => Some(Message::OldestGone(games)),
                            Err(StorageError::Full) => Some(Message::ListFull),
                            _ => None,
                        };
                        gone.map(|_| None)
                    })
                }
                archived => archived,
            };
            let result = put_away(archived.map(drop), storage, slot);
            // An analysis that follows is the same game, and takes this one's place.
            if let Ok(Some(origin)) = archived {
                self.session().origins[1] = Some(origin);
            }
            result
        } else if overview.has_begun() || overview.state.save.is_saved {
            encode(&overview, self.port, buffer).and_then(|bytes| storage.write(slot, bytes))
        } else {
            return;
        };
        self.parts.state.save.is_saved = result.is_ok();
        match result {
            Ok(()) => self.parts.state.save.has_warned = false,
            Err(error) => self.warn_once(slot, error),
        }
        if let Some(notice) = notice {
            self.with_context(|_, _, cx| cx.announce(notice));
        }
        self.parts.state.save.slot.take_if(|_| is_over);
    }

    /// The clock is the one thing that changes between moves.
    pub(in crate::console) fn save_clock(&mut self) {
        if !self.parts.terminals.seated().is_empty() && self.session().clock.is_some() {
            self.save();
        }
    }

    fn warn_once(&mut self, slot: Slot, error: StorageError) {
        if error == StorageError::Unsupported
            || core::mem::replace(&mut self.parts.state.save.has_warned, true)
        {
            return;
        }
        // It is the host's disk, whoever moved.
        let (port, is_guest) = (self.port, self.client().config.is_guest);
        let host = self.session().rival_of(port).filter(|_| is_guest).unwrap_or(port);
        let place = self.place_of(slot);
        self.at(host, |it| it.with_context(|_, _, cx| cx.warn(Message::NotSaved(&place, error))));
    }

    pub(super) fn place_of(&mut self, slot: Slot) -> Line {
        let mut place = Line::new();
        // A path too long for the message is cut short.
        let _ = self.platform.storage().map(|storage| storage.describe(slot, &mut place));
        place
    }

    pub(super) fn report(&mut self, message: impl Localize) {
        self.with_context(|_, _, cx| cx.report(message));
    }

    pub(super) fn export(&mut self, argument: &str, may_replace: bool) -> Option<()> {
        let path = Some(unquote(argument)).filter(|path| !path.is_empty())?;
        if !self.overview().mode?.has_saves() {
            self.say(Message::NotInThisGame);
            return Some(());
        }
        let replace = may_replace || self.client().is_script();
        match self.write_file(path, replace) {
            None => self.say(Message::NotInThisGame),
            Some(Ok(Exported { origin, has_backup, is_added, is_unlinked })) => {
                if let Some(origin) = origin {
                    self.session().note_origin(origin);
                    // If the storage is failing, the player has heard so.
                    if self.parts.state.save.is_saved {
                        self.save();
                    }
                }
                self.parts.state.save.has_warned = false;
                self.say(if is_added { Message::Added(path) } else { Message::Exported(path) });
                if has_backup {
                    self.say(Message::BackedUp(path));
                }
                if is_unlinked {
                    self.say(Message::Unlinked);
                }
            }
            Some(Err(StorageError::Exists)) if !replace => {
                self.confirm(Dialog::Overwrite, Staged::File(path.try_into().unwrap_or_default()));
            }
            Some(Err(error)) => self.report(Message::NotExported(path, error)),
        }
        Some(())
    }

    /// `None` if the name is that of another game's kind of file.
    fn write_file(&mut self, path: &str, replace: bool) -> Option<Result<Exported, StorageError>> {
        let is_text = self.reader_of(path).is_some();
        let (overview, _, buffer) = self.parts.split(self.port);
        let mut write = |content: Content| {
            let storage = self.platform.storage().ok_or(StorageError::Unsupported)?;
            storage.export_game(path, content, &overview.session.origins, replace)
        };
        let (mut result, scene) = (None, overview.scene(self.port));
        overview.mode?.export(path, &scene, &mut |text| result = Some(write(Content::Text(text))));
        if result.is_none() && !is_text {
            let bytes = encode(&overview, self.port, buffer);
            result = Some(bytes.and_then(|bytes| write(Content::Save(bytes))));
        }
        result
    }
}

/// Lets go of a finished game's save, once the game has been archived or never will be.
fn put_away(
    archived: Result<(), StorageError>,
    storage: &mut dyn Storage,
    slot: Slot,
) -> Result<(), StorageError> {
    let forgive = |result, harmless| if result == Err(harmless) { Ok(()) } else { result };
    forgive(archived, StorageError::Unsupported)?;
    forgive(storage.remove(slot), StorageError::NotFound)
}

fn encode<'a>(
    overview: &Overview,
    port: Port,
    buffer: &'a mut [u8],
) -> Result<&'a [u8], StorageError> {
    let (mode, scene) = (overview.mode.ok_or(StorageError::NotFound)?, overview.scene(port));
    save::encode(overview.session, buffer, |out| mode.save(&scene, out))
        .map_err(|_| StorageError::Full)
}
