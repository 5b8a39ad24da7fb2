//! The list of games: those in the slots, then those in the archive.

use parlour_core::console::{Guess, Heading, Library, Place, Slot, Storage, StorageError};

use super::archive::{self, Archive, Entry};
use super::region::Region;
use super::{FIRST_FINISHED, SLOTS, Saves, game_region, split};
use crate::board::Flash;

impl<F: Flash> Library for Saves<F> {
    /// The list is read from flash, so a save that waits is written first.
    fn scan(&mut self, path: Option<&str>) -> Result<Option<Guess>, StorageError> {
        self.flush();
        path.map_or(Ok(None), |_| Err(StorageError::Unsupported))
    }

    fn each(&mut self, visit: &mut dyn FnMut(&Heading<'_>, Place)) {
        for index in 0..SLOTS {
            let Some(slot) = self.list(index) else { break };
            Region::<F>::new(game_region(slot.0 as usize)).load(&mut |record| {
                let (_, save) = split(record).unwrap_or_default();
                Heading::of_save(save, false, &mut |it| visit(it, Place::Unfinished(slot)));
            });
        }
        for Entry { offset, .. } in Archive::<F>::newest_first() {
            let place = Place::Finished(Slot(FIRST_FINISHED + offset));
            Archive::<F>::describe(offset, &mut |heading| visit(heading, place));
        }
    }

    fn delete(&mut self, index: usize) -> Result<(), StorageError> {
        match self.place_at(index).ok_or(StorageError::NotFound)? {
            Place::Unfinished(slot) => self.remove(slot)?,
            Place::Finished(slot) => Archive::<F>::remove(slot.0 - FIRST_FINISHED),
            Place::Text(_) => return Err(StorageError::Unsupported),
        }
        Ok(())
    }

    fn limit(&self) -> Option<usize> {
        Some(archive::GAMES)
    }
}
