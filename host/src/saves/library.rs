//! The list of saved, finished and imported games, or of those in one PGN file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use parlour_core::console::app::Player;
use parlour_core::console::{
    self, Found, Guess, Heading, Language, Origin, Passage, Place, Scanned, Slot, Storage,
    StorageError,
};

use super::games::Mark;
use super::list::{self, Kept, Row, Search, Visit};
use super::listed::ListedFile;
use super::origin::GameFile;
use super::{EXTENSION, Saves, classify, expand};
use crate::failure::Failure;
use crate::files::{CHECKSUM, Stamp};
use crate::library::captions::Builder;
use crate::library::folder::Filed;
use crate::library::{self, GameId, Library, Query, View};

/// What the player is looking through.
#[derive(Debug, Default)]
pub(super) struct Shelf {
    /// `None` while it is the file.
    kept: Option<Kept>,
    /// The one that was listed last. It is kept for the saves into it, and for the next time.
    pub(super) file: Option<ListedFile>,
    search: Search,
    /// The finished save that is being opened.
    pub(super) finished: Option<(Slot, PathBuf)>,
    /// What to know the game by that was read last.
    origin: Option<Origin>,
    /// Why the imported games are not listed, until the player has been told.
    fault: Option<library::Error>,
}

/// Where the game of a row is.
enum Home {
    Save(Slot),
    File(Filed),
    Database(GameId),
}

/// The finished games are there even if the database cannot be read.
fn view<'a>(library: &'a mut Library, fault: &mut Option<library::Error>) -> View<'a> {
    let (view, error) = library.view_or_folder();
    *fault = error.or(fault.take());
    view
}

impl Saves {
    /// Turns to a file's games, and begins to read them.
    pub(crate) fn list_file(&mut self, path: &Path) -> io::Result<Scanned> {
        let mut file = match self.shelf.file.take_if(|it| it.is_current(path)) {
            Some(file) => file,
            None => ListedFile::open(path, self.encoding)?,
        };
        let scanned = file.read_on()?;
        self.shelf.file = Some(file);
        (self.shelf.kept, self.shelf.search, self.shelf.fault) = Default::default();
        Ok(scanned)
    }

    /// A search finds only the games that had been read, until they all have.
    pub(crate) fn read_on(&mut self) -> io::Result<Scanned> {
        let scanned = self.shelf.file.as_mut().map_or(Ok(Scanned::default()), ListedFile::read_on);
        if !scanned.as_ref().is_ok_and(|it| it.has_more) {
            self.shelf.search = Search::default();
        }
        scanned
    }

    pub(crate) fn list_kept(&mut self) {
        let (mut unfinished, mut captions) = (Vec::new(), Builder::default());
        for slot in self.scan_saves().free {
            if let Ok(file) = self.path(slot, EXTENSION)
                && let Ok(bytes) = fs::read(&file)
                && Heading::of_save(&bytes, false, &mut |it| captions.push(&it.into()))
            {
                unfinished.push((slot, file));
            }
        }
        self.library.refresh();
        let view = view(&mut self.library, &mut self.shelf.fault);
        self.shelf.kept = Some(Kept::new(unfinished, captions.finish(), &view));
        self.shelf.search = Search::default();
    }

    /// Shows `visit` the rows that match, from the one with the number `first` among them.
    pub(crate) fn rows(&mut self, words: &str, first: usize, visit: Visit) -> Found {
        let Shelf { kept, file, search, fault, .. } = &mut self.shelf;
        let (words, view) = (words.trim(), view(&mut self.library, fault));
        if search.words != words {
            let query = Some(Query::parse(words)).filter(|_| !words.is_empty());
            let matches = query.map(|query| match (&mut *kept, &*file) {
                (Some(kept), _) => kept.search(&query, &view).unwrap_or_else(|it| {
                    *fault = Some(it);
                    Vec::new()
                }),
                (_, file) => file
                    .iter()
                    .flat_map(|it| list::sift(it.captions(), &query, &view.names, false))
                    .collect(),
            });
            *search = Search { words: words.into(), matches };
        }
        let Some(kept) = kept else {
            // A file's list needs no database.
            *fault = None;
            let Some(file) = file else { return Found::default() };
            let (total, name) = (file.marks.len(), file.name.to_string_lossy());
            search
                .indices(first, total)
                .all(|index| visit(index, &file.captions().heading(index), &name));
            return search.count(total);
        };
        for index in search.indices(first, kept.len()) {
            let shown = kept.row(index, &view).and_then(|row| {
                Ok(match row.ok_or(library::Error::Gone)? {
                    Row::Unfinished(it) => visit(
                        index,
                        &kept.captions.heading(it),
                        &kept.unfinished[it].1.to_string_lossy(),
                    ),
                    Row::Game(game) => visit(
                        index,
                        &view.captions(game)?.heading(game.index.into()),
                        &view.source(game),
                    ),
                })
            });
            match shown {
                Ok(true) | Err(library::Error::Gone) => continue,
                Ok(false) => {}
                Err(error) => *fault = Some(error),
            }
            break;
        }
        search.count(kept.len())
    }

    /// Why some games were left out of the list, if any were.
    pub(crate) fn take_fault(&mut self, language: Language) -> Option<Failure> {
        self.shelf.fault.take().map(|it| self.library.failure(&it, language))
    }

    /// `None` in a file's list.
    fn row(&mut self, index: usize) -> Result<Option<Row>, StorageError> {
        let Some(kept) = &mut self.shelf.kept else { return Ok(None) };
        let row = kept.row(index, &view(&mut self.library, &mut self.shelf.fault))?;
        row.map(Some).ok_or(StorageError::NotFound)
    }

    fn home(&mut self, index: usize) -> Result<Home, StorageError> {
        let home = match self.row(index)? {
            Some(Row::Unfinished(index)) => {
                self.shelf.kept.as_ref().map(|it| Home::Save(it.unfinished[index].0))
            }
            Some(Row::Game(game)) => {
                Some(self.library.filed(game).cloned().map_or(Home::Database(game), Home::File))
            }
            None => self.shelf.file.as_ref().and_then(|it| {
                let mark = it.marks.get(index)?.clone();
                Some(Home::File(Filed { file: it.name.clone(), mark, is_alone: false }))
            }),
        };
        home.ok_or(StorageError::NotFound)
    }

    /// Hands `take` the game from wherever in its file it is now.
    fn read_filed(
        &mut self,
        filed: &Filed,
        take: &mut dyn FnMut(&[u8]) -> bool,
    ) -> io::Result<Option<Guess>> {
        let stamp = Stamp::of(&filed.file);
        let (file, listed) = (self.game_file(&filed.file)?, &filed.mark);
        let mark = match listed.span {
            Some(_) => file.find(file.origin(listed), Some(listed))?,
            None if file.is_charted() => Some(listed.clone()),
            None => file.nth(listed.number)?.filter(|it| it.checksum == listed.checksum),
        };
        let mark = mark.ok_or(ErrorKind::ResourceBusy)?;
        let start = listed.span.as_ref().and(mark.span.as_ref()).map_or(0, |span| span.start);
        let mut text = file.text_from(start)?;
        text.for_each_chunk(take)?;
        if Stamp::of(&file.path) != stamp {
            return Err(ErrorKind::ResourceBusy.into());
        }
        self.shelf.origin = Some(file.origin(self.last_seen.insert(mark)));
        // The list has told of a charted file's encoding.
        Ok(text.guess().filter(|_| !file.is_charted()))
    }

    /// With its chart, if it is the listed one and has not changed.
    pub(super) fn game_file(&self, path: &Path) -> io::Result<GameFile> {
        let chart = self
            .shelf
            .file
            .as_ref()
            .filter(|it| it.is_current(path))
            .and_then(|it| it.chart.clone());
        Ok(GameFile::at(path, self.encoding)?.charted(chart))
    }
}

impl console::Library for Saves {
    fn scan(&mut self, path: Option<&str>) -> Result<Scanned, StorageError> {
        let Some(path) = path else {
            self.list_kept();
            return Ok(Scanned::default());
        };
        self.list_file(&expand(path)).map_err(classify)
    }

    fn scan_on(&mut self) -> Result<Scanned, StorageError> {
        self.read_on().map_err(classify)
    }

    fn find(
        &mut self,
        words: &str,
        first: usize,
        visit: &mut dyn FnMut(usize, &Heading<'_>) -> bool,
    ) -> Found {
        let found = self.rows(words, first, &mut |index, heading, _| visit(index, heading));
        Found { fault: self.shelf.fault.take().map(Into::into), ..found }
    }

    fn count(&mut self) -> Option<usize> {
        self.library.count().ok().map(|games| games + self.scan_saves().free.len())
    }

    fn each_save(&mut self, visit: &mut dyn FnMut(&[u8])) {
        let saves = self.finished_saves();
        saves.iter().rev().filter_map(|it| fs::read(it).ok()).for_each(|it| visit(&it));
    }

    fn place_at(&mut self, index: usize) -> Option<Place> {
        let mut passage = Passage { number: 1, ply: 0, own: None, wants_review: false };
        let query = Query::parse(&self.shelf.search.words);
        if let Some(Row::Game(game)) = self.row(index).ok()?
            && let Ok(landing) = view(&mut self.library, &mut None).landing(game, &query)
        {
            passage.ply = landing.ply.try_into().unwrap_or(0);
            passage.own = landing.own.map(|it| it.pick(Player::One, Player::Two));
            passage.wants_review = landing.wants_review;
        }
        Some(match self.home(index).ok()? {
            Home::Save(slot) => Place::Unfinished(slot),
            Home::File(Filed { file, mark: Mark { number: 0, .. }, .. }) => {
                let slot = Slot(CHECKSUM.checksum(file.as_os_str().as_encoded_bytes()));
                self.shelf.finished = Some((slot, file.to_path_buf()));
                Place::Finished(slot)
            }
            // A refused game is read from the file's start, so that its fault has the right line.
            Home::File(Filed { mark: Mark { span: None, number, .. }, .. }) => {
                Place::Text(Passage { number, ..passage })
            }
            Home::File(_) | Home::Database(_) => Place::Text(passage),
        })
    }

    fn delete(&mut self, index: usize) -> Result<(), StorageError> {
        self.check_writable()?;
        match self.home(index)? {
            Home::Save(slot) => self.remove(slot)?,
            Home::File(Filed { is_alone: true, file, .. }) => {
                fs::remove_file(file).map_err(classify)?
            }
            Home::File(_) => return Err(StorageError::Unsupported),
            Home::Database(game) => self.library.delete(game)?,
        }
        // The other rows keep their order, whatever other copies have added meanwhile.
        self.shelf.kept.iter_mut().for_each(|it| it.remove(index));
        self.shelf.search.remove(index);
        Ok(())
    }

    fn read_text(
        &mut self,
        index: usize,
        take: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<Option<Guess>, StorageError> {
        match self.home(index)? {
            Home::Save(_) => Err(StorageError::Unsupported),
            Home::File(filed) => self.read_filed(&filed, take).map_err(classify),
            Home::Database(game) => {
                let view = self.library.view()?;
                take(view.text_to_study(game)?.as_bytes());
                self.shelf.origin = Some(view.origin(game)?);
                Ok(None)
            }
        }
    }

    fn origin_of(&mut self, _: usize) -> Option<Origin> {
        self.shelf.origin
    }
}

impl From<library::Error> for StorageError {
    fn from(error: library::Error) -> Self {
        match error {
            library::Error::Io(error) => classify(error),
            library::Error::Gone => Self::NotFound,
            library::Error::ReadOnly => Self::Unsupported,
            _ => Self::Other,
        }
    }
}
