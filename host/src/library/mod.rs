//! The player's library: imported games in a database, and finished ones in their folder, as one.
//!
//! | To | Use |
//! |---|---|
//! | search, explore or read games | [`Library::view`], with a [`Query`] |
//! | add or remove a source | [`import`] |
//! | keep notes or a review, or delete a game | [`Library`] |

pub(crate) mod captions;
mod damage;
mod error;
pub(crate) mod facts;
pub(crate) mod findings;
pub(crate) mod folder;
pub(crate) mod game;
pub(crate) mod import;
mod index;
mod line;
mod parts;
mod query;
mod segment;
mod store;
pub(crate) mod text;
mod view;

use std::path::PathBuf;

use encoding_rs::Encoding;
use parlour_core::chess::Position;
use parlour_core::console::{Language, Origin};
use parlour_core::job::{Explorer, Reply};
use redb::{ReadableTable, WriteTransaction};

pub(crate) use damage::is_guarded;
pub(crate) use error::{Error, Result};
pub(crate) use line::key;
pub(crate) use query::{Query, family};
pub(crate) use view::View;

use crate::environment;
use crate::failure::Failure;
use crate::files::CHECKSUM;
use crate::options::Options;
use damage::guarded;
use findings::Findings;
use folder::{Filed, Folder};
use game::Record;
use store::{FINDINGS, Label, NOTES, REVIEWED, SEGMENTS, Store};
use view::Stored;

/// Stands for a game. A finished game's holds until the next [`Library::refresh`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId {
    pub(crate) segment: u32,
    pub(crate) index: u16,
}

impl GameId {
    pub(crate) const fn is_imported(self) -> bool {
        self.segment < folder::FIRST
    }

    fn origin(self, text: &str) -> Origin {
        let number = self.segment.wrapping_mul(segment::MAX_GAMES as u32) + u32::from(self.index);
        Origin { file: ORIGIN, number, content: CHECKSUM.checksum(text.as_bytes()) }
    }
}

/// Stands for the database, where an [`Origin`] would have a file.
const ORIGIN: u32 = 0x4c49_4252;

#[derive(Debug)]
pub(crate) struct Library {
    home: Option<PathBuf>,
    encoding: Option<&'static Encoding>,
    store: Store,
    folder: Folder,
    cache: view::Cache,
}

impl Library {
    /// Nothing is read yet.
    pub(crate) fn new(
        home: Option<PathBuf>,
        is_read_only: bool,
        encoding: Option<&'static Encoding>,
    ) -> Self {
        let store = Store::new(home.as_deref(), is_read_only);
        Self { home, encoding, store, folder: Folder::default(), cache: view::Cache::new() }
    }

    /// The user's, with the finished games as they are now.
    pub(crate) fn open(options: Options) -> Self {
        // `--encoding` is about the file that a command names, and Parlour's own are UTF-8.
        let mut library = Self::new(environment::home(), options.no_save, None);
        library.refresh();
        library
    }

    /// Takes in the games that have been finished, changed or deleted since the last time.
    pub(crate) fn refresh(&mut self) {
        if let Some(home) = &self.home {
            self.folder.refresh(&home.join(folder::NAME), self.encoding);
        }
    }

    pub(crate) fn view(&mut self) -> Result<View<'_>> {
        Ok(View::new(self.stored()?, &self.folder, &mut self.cache))
    }

    /// The finished games alone if the database cannot be read, and why it cannot.
    pub(crate) fn view_or_folder(&mut self) -> (View<'_>, Option<Error>) {
        let (stored, error) = match self.stored() {
            Ok(stored) => (stored, None),
            Err(error) => (Stored::default(), Some(error)),
        };
        (View::new(stored, &self.folder, &mut self.cache), error)
    }

    fn stored(&mut self) -> Result<Stored> {
        guarded(|| Stored::read(self.store.read()?))
    }

    /// How many games it has, without reading any. A file of finished games counts as one.
    pub(crate) fn count(&mut self) -> Result<usize> {
        let finished =
            self.home.as_ref().map_or(0, |it| folder::files(&it.join(folder::NAME)).count());
        Ok(finished + self.view()?.imports().map(|it| it.1).sum::<usize>())
    }

    /// `None` for an imported game.
    pub(crate) fn filed(&self, game: GameId) -> Option<&Filed> {
        self.folder.filed(game)
    }

    pub(crate) const fn is_writable(&self) -> bool {
        !self.store.is_read_only && self.store.path.is_some()
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.store.path.clone().unwrap_or_else(|| "$PARLOUR_HOME".into())
    }

    pub(crate) fn failure(&self, error: &Error, language: Language) -> Failure {
        Failure::about(self.path().display(), error.text(language))
    }

    /// Deletes an imported game, with its notes and its review.
    pub(crate) fn delete(&mut self, game: GameId) -> Result<()> {
        guarded(|| {
            let writing = self.store.write()?;
            let identity = self.view()?.identity(game)?;
            let mut segments = writing.open_table(SEGMENTS)?;
            let mut label: Label =
                store::decode(segments.get(game.segment)?.ok_or(Error::Gone)?.value())?;
            if let Err(place) = label.deleted.binary_search(&game.index) {
                label.deleted.insert(place, game.index);
            }
            segments.insert(game.segment, &*store::encode(&label))?;
            drop(segments);
            for table in [NOTES, FINDINGS, REVIEWED] {
                writing.open_table(table)?.remove(identity)?;
            }
            Ok(writing.commit()?)
        })
    }

    /// Has an edited game stand for the imported one that it came from, and returns its new origin.
    /// `None` if it is another game by now, or if somebody else has changed that one meanwhile.
    pub(crate) fn keep_notes(&mut self, origin: Origin, edited: &Record) -> Result<Option<Origin>> {
        guarded(|| {
            if origin.file != ORIGIN {
                return Ok(None);
            }
            let games = segment::MAX_GAMES as u32;
            let game =
                GameId { segment: origin.number / games, index: (origin.number % games) as u16 };
            let writing = self.store.write()?;
            let view = self.view()?;
            let is_there = view.segment(game.segment).is_ok_and(|it| it.has(game.index));
            if !is_there || view.origin(game)? != origin || view.identity(game)? != edited.identity
            {
                return Ok(None);
            }
            write_notes(&writing, edited.identity, &edited.text)?;
            writing.commit()?;
            Ok(Some(game.origin(&edited.text)))
        })
    }

    /// Keeps what a review has found. An imported game opens as `reviewed` from now on, unless its
    /// text is no longer `original`.
    pub(crate) fn keep_review(
        &mut self,
        game: GameId,
        findings: &Findings,
        [original, reviewed]: [&str; 2],
    ) -> Result<()> {
        guarded(|| {
            let writing = self.store.write()?;
            let view = self.view()?;
            let identity = view.identity(game)?;
            writing.open_table(FINDINGS)?.insert(identity, &*store::encode(findings))?;
            if game.is_imported() && view.text(game)? == original {
                writing
                    .open_table(REVIEWED)?
                    .insert(identity, &*store::compress(reviewed.as_bytes()))?;
            }
            Ok(writing.commit()?)
        })
    }

    /// Replaces the findings of the games with these identities.
    pub(crate) fn keep_findings<'a>(
        &mut self,
        all: impl IntoIterator<Item = (u64, &'a Findings)>,
    ) -> Result<()> {
        guarded(|| {
            let writing = self.store.write()?;
            for (identity, findings) in all {
                writing.open_table(FINDINGS)?.insert(identity, &*store::encode(findings))?;
            }
            Ok(writing.commit()?)
        })
    }
}

impl Explorer for Library {
    fn replies(&mut self, position: &Position, words: &str, visit: &mut dyn FnMut(Reply)) -> bool {
        self.refresh();
        let replies = self.view().and_then(|view| view.explore(position, words));
        replies.map(|it| it.into_iter().for_each(visit)).is_ok()
    }

    fn key(&self, position: &Position) -> u64 {
        key(position)
    }
}

fn write_notes(writing: &WriteTransaction, identity: u64, text: &str) -> Result<()> {
    writing.open_table(NOTES)?.insert(identity, &*store::compress(text.as_bytes()))?;
    writing.open_table(REVIEWED)?.remove(identity)?;
    Ok(())
}
