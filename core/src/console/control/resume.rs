//! Finding and loading saved games.

use heapless::Vec;

use super::Controller;
use crate::console::prompt::Dialog;
use crate::console::state::{MENU_NUMBERS, Staged, Summary};
use crate::kind::GameKind;
use crate::modes::ResumeError;
use crate::session::save::{DecodeError, Envelope, ResumeFault};
use crate::session::{Occupant, Place, Port, Session, Slot, Storage, StorageError};
use crate::typing::unquote;

impl Controller<'_> {
    /// Refreshes the menu's list. A damaged game is named when `resume` comes to it.
    pub(super) fn list_saved(&mut self) {
        if self.client().is_script() || self.platform.storage().is_none() {
            return;
        }
        self.parts.state.saved.clear();
        let room = MENU_NUMBERS.saturating_sub(self.parts.catalog.games().count());
        for index in 0.. {
            let slot = self.platform.storage().and_then(|it| it.list(index));
            let Some(slot) = slot.filter(|_| self.parts.state.saved.len() < room) else { break };
            let summary = self.summarize(slot);
            self.parts.state.saved.extend(summary);
        }
    }

    fn summarize(&mut self, slot: Slot) -> Option<Summary> {
        let length = self.read(|storage, buffer| storage.read(slot, buffer)).ok()?;
        let envelope = Envelope::open(&self.parts.save_buffer[..length]).ok()?;
        let (kind, progress) = self.parts.catalog.summarize(envelope.body)?;
        Some(Summary { slot, kind, progress })
    }

    /// Fills the buffer of saves, and returns how far.
    pub(super) fn read(
        &mut self,
        read: impl FnOnce(&mut dyn Storage, &mut [u8]) -> Result<usize, StorageError>,
    ) -> Result<usize, StorageError> {
        let storage = self.platform.storage().ok_or(StorageError::Unsupported)?;
        Ok(read(storage, self.parts.save_buffer)?.min(self.parts.save_buffer.len()))
    }

    pub(super) fn resume(&mut self, argument: &str) -> Option<()> {
        let result = match self.parts.catalog.game_called(argument) {
            _ if argument.is_empty() => self.resume_latest(None),
            Some(game) => self.resume_latest(Some(game.kind)),
            None => self.resume_file(unquote(argument)),
        };
        self.report_failure(result);
        Some(())
    }

    /// The service that reads files of this name.
    pub(super) fn reader_of(&self, path: &str) -> Option<usize> {
        (0..).map_while(|index| self.parts.services.get(index)).position(|it| it.claims(path))
    }

    pub(super) fn resume_listed(&mut self, index: usize) {
        if let Some(&Summary { slot, .. }) = self.parts.state.saved.get(index) {
            self.resume_place(Place::Unfinished(slot));
        }
    }

    pub(super) fn resume_place(&mut self, place: Place) {
        let (slot, result) = match place {
            Place::Unfinished(slot) => (slot, self.resume_slot(slot, None)),
            Place::Finished(slot) => (slot, self.reopen_finished(slot)),
            Place::Text(_) => return,
        };
        let result = result.map_err(|fault| self.failure_at(slot, fault));
        self.report_failure(result);
    }

    fn reopen_finished(&mut self, slot: Slot) -> Result<(), ResumeFault> {
        let length = self.read(|storage, buffer| storage.read(slot, buffer));
        self.draft_saved(length.map_err(ResumeFault::Storage)?)?;
        self.propose_draft();
        Ok(())
    }

    fn report_failure(&mut self, result: Result<(), ResumeError>) {
        if let Err(error) = result {
            self.report(error);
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
            None => Err(match self.platform.storage().and_then(|it| it.list_busy(0)) {
                Some(slot) if kind.is_none() || self.summarize(slot).map(|it| it.kind) == kind => {
                    self.failure_at(slot, ResumeFault::Storage(StorageError::Busy))
                }
                _ => ResumeFault::NothingSaved.into(),
            }),
        }
    }

    fn failure_at(&mut self, slot: Slot, fault: ResumeFault) -> ResumeError {
        ResumeError::new(self.place_of(slot), fault)
    }

    /// Sits down again at the game that is still on the table, if it is this port's.
    fn return_to_table(&mut self, kind: Option<GameKind>) -> bool {
        let (port, overview) = (self.port, self.overview());
        let is_waiting = overview.mode.is_some_and(|mode| !mode.is_over())
            && overview.session.has_seat_for(port)
            && (overview.has_begun()
                || overview.state.save.is_saved
                || overview.is_table_taken(port))
            && kind.is_none_or(|it| it == overview.session.kind);
        if is_waiting {
            self.arrive();
            self.with_mode(|mode, cx| mode.resumed(cx));
        }
        is_waiting
    }

    fn resume_slot(&mut self, slot: Slot, kind: Option<GameKind>) -> Result<(), ResumeFault> {
        if self.parts.state.save.slot == Some(slot) && self.return_to_table(kind) {
            return Ok(());
        } else if self.overview().is_table_taken(self.port) {
            return Err(ResumeFault::TableTaken);
        } else if kind.is_some_and(|kind| self.summarize(slot).is_some_and(|it| it.kind != kind)) {
            return Err(ResumeFault::NothingSaved);
        }
        let storage = self.platform.storage().ok_or(ResumeFault::NothingSaved)?;
        storage.claim(slot).map_err(ResumeFault::Storage)?;
        let length = self.read(|storage, buffer| storage.read(slot, buffer));
        self.draft_saved(length.map_err(ResumeFault::Storage)?)?;
        if self.has_unsaved_game() && !self.client().is_script() {
            self.confirm(Dialog::Replace, Staged::Draft(Some(slot)));
        } else {
            self.take_up_draft(Some(slot), true);
            self.with_mode(|mode, cx| mode.resumed(cx));
        }
        Ok(())
    }

    /// A file that is no save is tried as PGN, whatever its name.
    pub(in crate::console) fn resume_file(&mut self, path: &str) -> Result<(), ResumeError> {
        let open = |it: &mut Self, index| it.with_service(index, |it, cx| it.open(path, cx));
        if let Some(opened) = self.reader_of(path).and_then(|index| open(self, index)) {
            return opened.map_err(|fault| ResumeError::new(path, fault));
        }
        match self.resume_save(path) {
            Err(ResumeFault::Decode(DecodeError::NotASave))
                if (0..).map_while(|index| open(self, index)).any(|it| it.is_ok()) =>
            {
                Ok(())
            }
            result => result.map_err(|fault| ResumeError::new(path, fault)),
        }
    }

    fn resume_save(&mut self, path: &str) -> Result<(), ResumeFault> {
        let length = self.read(|storage, buffer| storage.import(path, buffer));
        let length = length.map_err(ResumeFault::Storage)?;
        if self.overview().is_table_taken(self.port) {
            self.say_table_taken();
            return Ok(());
        }
        self.draft_saved(length)?;
        if let Some(origin) = self.platform.storage().and_then(|it| it.origin(path, 0)) {
            self.parts.draft.session.note_origin(origin);
        }
        if self.propose_draft() {
            self.with_mode(|mode, cx| mode.resumed(cx));
        }
        Ok(())
    }

    /// Makes the game in the buffer of saves the draft, with its seats moved to this port.
    fn draft_saved(&mut self, length: usize) -> Result<(), ResumeFault> {
        const DAMAGED: ResumeFault = ResumeFault::Decode(DecodeError::Damaged);
        self.withdraw_question();
        let envelope =
            Envelope::open(&self.parts.save_buffer[..length]).map_err(ResumeFault::Decode)?;
        let (kind, _) = self.parts.catalog.summarize(envelope.body).ok_or(DAMAGED)?;
        let is_whole = self.parts.draft.fill(kind, self.port, self.platform, |mode, draft| {
            let seated = envelope.session(kind).map(|session| *draft.session = session);
            seated.and_then(|()| mode.load(envelope.body, draft)).is_some()
        });
        if is_whole { move_seats(self.parts.draft.session, self.port) } else { Err(DAMAGED) }
    }
}

/// A game of one port moves to whichever port resumes it. A game of two stays with those two,
/// or a third could look at either player's secrets.
fn move_seats(session: &mut Session, port: Port) -> Result<(), ResumeFault> {
    let mut ports = session.seats.iter().filter_map(|seat| seat.port());
    if session.has_seat_for(port) {
        return Ok(());
    } else if ports.next().is_some_and(|first| ports.any(|other| other != first)) {
        return Err(ResumeFault::OtherPorts);
    }
    for seat in session.seats.iter_mut().filter(|seat| seat.port().is_some()) {
        seat.occupant = Occupant::Person(port);
    }
    Ok(())
}
