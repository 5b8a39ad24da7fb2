//! The list of games: those in the slots, then those in the archive.

use parlour_core::console::{Heading, Library, Place, Slot, Storage, StorageError};
use parlour_core::modes::AllModes;

use super::{FIRST_FINISHED, SAVE_BYTES, SLOTS, Saves, archive};
use crate::board::Flash;

impl<F: Flash> Saves<F> {
    #[inline(never)] // The save lies on the stack, for no longer than this call.
    fn describe_unfinished(&mut self, slot: Slot, visit: &mut dyn FnMut(&Heading<'_>)) {
        let buffer = &mut [0; SAVE_BYTES];
        if let Ok(length) = self.read(slot, buffer) {
            Heading::of_save::<AllModes>(&buffer[..length], false, visit);
        }
    }
}

impl<F: Flash> Library for Saves<F> {
    /// A game that has just ended may still be waiting for its place in the archive.
    fn scan(&mut self, path: Option<&str>) -> Result<(), StorageError> {
        self.flush();
        path.map_or(Ok(()), |_| Err(StorageError::Unsupported))
    }

    fn each(&mut self, visit: &mut dyn FnMut(&Heading<'_>, Place)) {
        for index in 0..SLOTS {
            let Some(slot) = self.list(index) else { break };
            self.describe_unfinished(slot, &mut |heading| visit(heading, Place::Unfinished(slot)));
        }
        for sector in Self::ARCHIVE.newest_first() {
            let place = Place::Finished(Slot(FIRST_FINISHED + sector));
            Self::ARCHIVE.describe(sector, &mut |heading| visit(heading, place));
        }
    }

    fn delete(&mut self, index: usize) -> Result<(), StorageError> {
        let (mut found, mut indices) = (None, 0..);
        self.each(&mut |_, it| found = found.or((indices.next() == Some(index)).then_some(it)));
        match found.ok_or(StorageError::NotFound)? {
            Place::Unfinished(slot) => self.remove(slot)?,
            Place::Finished(slot) => Self::ARCHIVE.remove(slot.0 - FIRST_FINISHED),
            Place::Text(_) => return Err(StorageError::Unsupported),
        }
        Ok(())
    }

    fn limit(&self) -> Option<usize> {
        Some(archive::GAMES)
    }
}
