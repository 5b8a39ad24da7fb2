//! The list of saved and finished games, or of those in one PGN file.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use parlour_core::console::{Heading, Library, Origin, Place, Storage, StorageError};
use parlour_core::modes::AllModes;

use super::headings::{self, Fields};
use super::origin::GameFile;
use super::{EXTENSION, FINISHED, Saves, classify, expand};
use crate::{files, text};

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) fields: Fields,
    pub(crate) file: Rc<Path>,
    place: Place,
    /// Whether the file is Parlour's own, and holds this game alone.
    is_own: bool,
}

impl Saves {
    /// What the last [scan](Library::scan) found.
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    fn unfinished(&self) -> impl Iterator<Item = Entry> {
        self.scan_saves().free.into_iter().filter_map(|slot| {
            let (file, mut fields) = (self.path(slot, EXTENSION).ok()?, None);
            let bytes = fs::read(&file).ok()?;
            Heading::of_save::<AllModes>(&bytes, false, &mut |it| fields = Some(it.into()));
            let place = Place::Unfinished(slot);
            Some(Entry { fields: fields?, file: file.into(), place, is_own: true })
        })
    }

    /// Their files are named by the time at which they ended.
    fn finished(&self) -> impl Iterator<Item = Entry> {
        let folder = self.folder(FINISHED).ok().and_then(|folder| fs::read_dir(folder).ok());
        let paths = folder.into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<PathBuf> =
            paths.filter(|it| it.extension().is_some_and(|it| it == "pgn")).collect();
        paths.sort_unstable();
        paths.into_iter().rev().flat_map(|path| {
            let mut games = self.games_in(&path).unwrap_or_default();
            if let [only] = &mut games[..] {
                only.is_own = true;
            }
            games
        })
    }

    pub(crate) fn games_in(&self, path: &Path) -> io::Result<Vec<Entry>> {
        let (file, mut entries) = (Rc::<Path>::from(path), Vec::new());
        headings::read(text::decode(files::open(path)?, self.encoding), |number, fields| {
            let (file, place) = (file.clone(), Place::Text(number));
            entries.push(Entry { fields, file, place, is_own: false });
        })?;
        Ok(entries)
    }

    fn entry(&self, index: usize) -> Result<&Entry, StorageError> {
        self.entries.get(index).ok_or(StorageError::NotFound)
    }
}

impl Library for Saves {
    fn scan(&mut self, path: Option<&str>) -> Result<(), StorageError> {
        self.entries = match path {
            Some(path) => self.games_in(&expand(path)).map_err(classify)?,
            None => self.unfinished().chain(self.finished()).collect(),
        };
        Ok(())
    }

    fn each(&mut self, visit: &mut dyn FnMut(&Heading<'_>, Place)) {
        self.entries.iter().for_each(|entry| visit(&entry.fields.heading(), entry.place));
    }

    fn delete(&mut self, index: usize) -> Result<(), StorageError> {
        self.check_writable()?;
        match self.entry(index)? {
            &Entry { place: Place::Unfinished(slot), .. } => self.remove(slot)?,
            Entry { is_own: true, file, .. } => fs::remove_file(file).map_err(classify)?,
            Entry { is_own: false, .. } => return Err(StorageError::Unsupported),
        }
        self.entries.remove(index);
        Ok(())
    }

    fn read_text(
        &mut self,
        index: usize,
        take: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<(), StorageError> {
        let file = files::open(&self.entry(index)?.file).map_err(classify)?;
        text::decode(file, self.encoding).pour(take).map_err(classify)
    }

    fn origin_of(&mut self, index: usize) -> Option<Origin> {
        let Entry { file, place: Place::Text(number), .. } = self.entries.get(index)? else {
            return None;
        };
        GameFile::at(file, self.encoding)?.origin(*number).ok()?
    }
}
