//! Finding and loading saved games.
//!
//! What holds a save or a table is never inlined: the Pico's stack would keep them all at once.

use core::fmt::Write;

use heapless::Vec;

use super::saves::{names_pgn, unquote};
use super::{Control, Staged};
use crate::console::input::{Line, Word};
use crate::console::problem::ResumeFault;
use crate::console::prompt::{Dialog, Prompt};
use crate::console::room::Summary;
use crate::console::text::Message;
use crate::console::{GameKind, MAX_SAVE_BYTES, Port, ResumeError, Slot, Storage, StorageError};
use crate::table::{Occupant, Table, save};

impl Control<'_> {
    /// Refreshes the menu's list. A damaged game is named when `resume` comes to it.
    pub(super) fn list_saved(&mut self) {
        if self.client().is_script() {
            return;
        }
        let Some(storage) = self.platform.storage() else { return };
        let saved = &mut self.console.room.saved;
        saved.clear();
        for index in 0.. {
            let Some(slot) = storage.list(index).filter(|_| !saved.is_full()) else { break };
            saved.extend(summarize(storage, slot));
        }
    }

    pub(super) fn resume(&mut self, argument: &str) {
        let path = unquote(argument);
        let result = match Word::read(argument) {
            _ if argument.is_empty() => self.resume_latest(None),
            Some(Word::Game(kind)) => self.resume_latest(Some(kind)),
            _ if names_pgn(path) => {
                self.paste_file(path).map_err(|error| failure_in(path, ResumeFault::Storage(error)))
            }
            _ => self.resume_file(path),
        };
        self.report_failure(result);
    }

    pub(super) fn resume_listed(&mut self, index: usize) {
        let Some(&Summary { slot, .. }) = self.room().saved.get(index) else { return };
        let result = self.resume_slot(slot, None).map_err(|fault| self.failure_at(slot, fault));
        self.report_failure(result);
    }

    fn report_failure(&mut self, result: Result<(), ResumeError>) {
        if let Err(error) = result {
            self.report(Message::NotResumed(&error));
        }
    }

    /// Resumes the newest game that loads, and names the newer ones that did not.
    pub(in crate::console) fn resume_latest(
        &mut self,
        kind: Option<GameKind>,
    ) -> Result<(), ResumeError> {
        if self.return_to_table(kind) {
            return Ok(());
        }
        // The message area would not hold more, and the rest are named once these are dealt with.
        let mut failures = Vec::<(Slot, ResumeFault), 8>::new();
        let mut is_resumed = false;
        for index in 0.. {
            let Some(slot) = self.platform.storage().and_then(|it| it.list(index)) else { break };
            match self.resume_slot(slot, kind) {
                Ok(()) => {
                    is_resumed = true;
                    break;
                }
                Err(ResumeFault::NothingSaved) => {}
                Err(ResumeFault::TableTaken) => return Err(ResumeFault::TableTaken.into()),
                Err(fault) => drop(failures.push((slot, fault))),
            }
        }
        let last = if is_resumed { None } else { failures.pop() };
        for (slot, fault) in failures {
            let error = self.failure_at(slot, fault);
            self.report_failure(Err(error));
        }
        match last {
            Some((slot, fault)) => Err(self.failure_at(slot, fault)),
            None if is_resumed => Ok(()),
            None => Err(ResumeFault::NothingSaved.into()),
        }
    }

    fn failure_at(&mut self, slot: Slot, fault: ResumeFault) -> ResumeError {
        ResumeError { place: self.place_of(slot), fault }
    }

    /// Sits down again at the game that is still on the table, if it is this port's.
    fn return_to_table(&mut self, kind: Option<GameKind>) -> bool {
        let is_waiting = self.room().table.as_ref().is_some_and(|table| {
            table.has_seat_for(self.port)
                && !table.is_over()
                && (table.has_begun() || self.console.shelf.is_saved || self.is_table_taken())
                && kind.is_none_or(|it| it == table.kind())
        });
        if is_waiting {
            self.arrive();
            self.pause_at_resume();
        }
        is_waiting
    }

    /// A battle on a shared screen waits until the player whose turn it is has the keys.
    fn pause_at_resume(&mut self) {
        let is_shared = self.table().is_some_and(Table::is_shared) && !self.client().is_script();
        if is_shared && let Prompt::Shoot(player) = self.room().prompt(self.port) {
            self.ask(Dialog::Ready(player));
        }
    }

    fn resume_slot(&mut self, slot: Slot, kind: Option<GameKind>) -> Result<(), ResumeFault> {
        if self.console.shelf.slot == Some(slot) && self.return_to_table(kind) {
            return Ok(());
        } else if self.is_table_taken() {
            return Err(ResumeFault::TableTaken);
        }
        let storage = self.platform.storage().ok_or(ResumeFault::NothingSaved)?;
        if kind.is_some_and(|kind| summarize(storage, slot).is_some_and(|it| it.kind != kind)) {
            return Err(ResumeFault::NothingSaved);
        }
        storage.claim(slot).map_err(ResumeFault::Storage)?;
        if self.draft_saved(|storage, buffer| storage.read(slot, buffer))? {
            if self.has_unsaved_game() && !self.client().is_script() {
                self.confirm(Dialog::Replace, Staged::Draft(Some(slot)));
            } else {
                self.lay_table(Some(slot), true);
                self.pause_at_resume();
            }
        }
        Ok(())
    }

    pub(in crate::console) fn resume_file(&mut self, path: &str) -> Result<(), ResumeError> {
        let drafted = self.draft_saved(|storage, buffer| storage.import(path, buffer));
        if drafted.map_err(|fault| failure_in(path, fault))? {
            self.propose_draft();
            self.pause_at_resume();
        }
        Ok(())
    }

    /// Makes a saved game the draft, with its seats moved to this port.
    fn draft_saved(
        &mut self,
        read: impl FnOnce(&mut dyn Storage, &mut [u8]) -> Result<usize, StorageError>,
    ) -> Result<bool, ResumeFault> {
        let mut result = Ok(());
        let is_drafted = self.draft(|it, table| {
            let storage = it.platform.storage().ok_or(StorageError::Unsupported);
            result = load(|buffer| read(storage?, buffer), table)
                .and_then(|()| move_seats(table, it.port));
            result.is_ok()
        });
        result.map(|()| is_drafted)
    }
}

fn failure_in(path: &str, fault: ResumeFault) -> ResumeError {
    let mut place = Line::new();
    // A path too long for the message is cut short.
    let _ = path.chars().try_for_each(|c| place.write_char(c));
    ResumeError { place, fault }
}

#[inline(never)]
fn summarize(storage: &mut dyn Storage, slot: Slot) -> Option<Summary> {
    let mut table = Table::blank();
    load(|buffer| storage.read(slot, buffer), &mut table).ok()?;
    Some(Summary { slot, kind: table.kind(), progress: table.progress() })
}

fn load(
    read: impl FnOnce(&mut [u8]) -> Result<usize, StorageError>,
    table: &mut Table,
) -> Result<(), ResumeFault> {
    let mut buffer = [0; MAX_SAVE_BYTES];
    let length = read(&mut buffer).map_err(ResumeFault::Storage)?;
    save::decode(&buffer[..length.min(MAX_SAVE_BYTES)], table).map_err(ResumeFault::Decode)
}

/// A game of one port moves to whichever port resumes it. A game of two stays with those two,
/// or a third could look at either fleet.
fn move_seats(table: &mut Table, port: Port) -> Result<(), ResumeFault> {
    let mut ports = table.seats.iter().filter_map(|seat| seat.port());
    if table.has_seat_for(port) {
        return Ok(());
    } else if ports.next().is_some_and(|first| ports.any(|other| other != first)) {
        return Err(ResumeFault::OtherPorts);
    }
    for seat in table.seats.iter_mut().filter(|seat| seat.port().is_some()) {
        seat.occupant = Occupant::Person(port);
    }
    Ok(())
}
