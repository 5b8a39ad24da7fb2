//! The list of games: those in the slots, then those in the archive.

use parlour_core::console::{Found, Heading, Library, Place, Scanned, Slot, Storage, StorageError};

use super::archive::{self, Archive, Entry};
use super::region::Region;
use super::{FIRST_FINISHED, SLOTS, Saves, game_region, split};
use crate::board::Flash;

impl<F: Flash> Saves<F> {
    /// Shows `visit` each game in turn.
    fn each(&mut self, visit: &mut dyn FnMut(&Heading<'_>, Place)) {
        for index in 0..SLOTS {
            let Some(slot) = self.list(index) else { break };
            let record = Region::<F>::new(game_region(slot.0 as usize)).fetch(self.scratch());
            let (_, save) = record.and_then(split).unwrap_or_default();
            Heading::of_save(save, false, &mut |it| visit(it, Place::Unfinished(slot)));
        }
        let scratch = self.scratch();
        for Entry { offset, .. } in Archive::<F>::newest_first() {
            let place = Place::Finished(Slot(FIRST_FINISHED + offset));
            Archive::<F>::describe(offset, scratch, &mut |heading| visit(heading, place));
        }
    }
}

impl<F: Flash> Library for Saves<F> {
    /// The list is read from flash, so a save that waits is written first.
    fn scan(&mut self, path: Option<&str>) -> Result<Scanned, StorageError> {
        self.flush();
        path.map_or(Ok(Scanned::default()), |_| Err(StorageError::Unsupported))
    }

    fn find(
        &mut self,
        words: &str,
        first: usize,
        visit: &mut dyn FnMut(usize, &Heading<'_>) -> bool,
    ) -> Found {
        let (mut found, mut wants_more) = (Found::default(), true);
        self.each(&mut |heading, _| {
            if heading.matches(words) {
                wants_more = wants_more && (found.matches < first || visit(found.total, heading));
                found.matches += 1;
            }
            found.total += 1;
        });
        found
    }

    fn each_save(&mut self, visit: &mut dyn FnMut(&[u8])) {
        let scratch = self.scratch();
        for entry in Archive::<F>::newest_first() {
            let length = Archive::<F>::read(entry.offset, scratch);
            visit(&scratch[..length]);
        }
    }

    fn place_at(&mut self, index: usize) -> Option<Place> {
        let (mut place, mut indices) = (None, 0..);
        self.each(&mut |_, it| place = place.or((indices.next() == Some(index)).then_some(it)));
        place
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
