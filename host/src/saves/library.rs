//! The list of saved and finished games, or of those in one PGN file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use parlour_core::console::{Guess, Heading, Library, Origin, Place, Storage, StorageError};

use super::games::{self, Fields, Mark};
use super::origin::GameFile;
use super::{EXTENSION, FINISHED, Saves, classify, expand};
use crate::files::{self, Stamp};
use crate::text;

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) fields: Fields,
    pub(crate) file: Rc<Path>,
    place: Place,
    mark: Mark,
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
            Heading::of_save(&bytes, false, &mut |it| fields = Some(it.into()));
            let place = Place::Unfinished(slot);
            Some(Entry {
                fields: fields?,
                file: file.into(),
                place,
                mark: Mark::default(),
                is_own: true,
            })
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
            let (mut games, _) = self.games_in(&path).unwrap_or_default();
            if let [only] = &mut games[..] {
                only.is_own = true;
            }
            games
        })
    }

    pub(crate) fn games_in(&self, path: &Path) -> io::Result<(Vec<Entry>, Option<Guess>)> {
        let (file, mut entries) = (Rc::<Path>::from(path), Vec::new());
        let mut text = text::decode(files::open(path)?, self.encoding);
        games::read(&mut text, |mark, game| {
            // A refused game is read from the file's start, so that its fault has the right line.
            let place = Place::Text(if mark.span.is_some() { 1 } else { mark.number });
            entries.push(Entry {
                fields: game.fields(),
                file: file.clone(),
                place,
                mark,
                is_own: false,
            });
            true
        })?;
        Ok((entries, text.guess()))
    }

    /// Hands `take` the entry's game from wherever it is now, and returns that place.
    fn read_entry(
        &self,
        entry: &Entry,
        take: &mut dyn FnMut(&[u8]) -> bool,
    ) -> io::Result<(Mark, Option<Guess>)> {
        let (file, listed) = (GameFile::at(&entry.file, self.encoding)?, &entry.mark);
        let stamp = Stamp::of(&file.path);
        let mark = match listed.span {
            Some(_) => file.find(file.origin(listed), Some(listed))?,
            None => file.nth(listed.number)?.filter(|it| it.checksum == listed.checksum),
        };
        let mark = mark.ok_or(ErrorKind::ResourceBusy)?;
        let start = listed.span.as_ref().and(mark.span.as_ref()).map_or(0, |span| span.start);
        let mut text = file.text()?.skip(start)?;
        text.for_each_chunk(take)?;
        let is_unchanged = Stamp::of(&file.path) == stamp;
        if is_unchanged { Ok((mark, text.guess())) } else { Err(ErrorKind::ResourceBusy.into()) }
    }

    fn entry(&self, index: usize) -> Result<&Entry, StorageError> {
        self.entries.get(index).ok_or(StorageError::NotFound)
    }
}

impl Library for Saves {
    fn scan(&mut self, path: Option<&str>) -> Result<Option<Guess>, StorageError> {
        let guess;
        (self.entries, guess) = match path {
            Some(path) => self.games_in(&expand(path)).map_err(classify)?,
            None => (self.unfinished().chain(self.finished()).collect(), None),
        };
        Ok(guess)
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
    ) -> Result<Option<Guess>, StorageError> {
        let (mark, guess) = self.read_entry(self.entry(index)?, take).map_err(classify)?;
        self.last_seen = Some(mark);
        Ok(guess)
    }

    fn origin_of(&mut self, index: usize) -> Option<Origin> {
        let file = GameFile::at(&self.entries.get(index)?.file, self.encoding).ok()?;
        Some(file.origin(self.last_seen.as_ref()?))
    }
}
