//! The folder of finished games. Each is a PGN file or a save, and they are indexed in memory.

use std::cell::OnceCell;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use encoding_rs::Encoding;
use parlour_core::console::Heading;

use super::GameId;
use super::captions::Captions;
use super::game::{Game, Record};
use super::parts::{Home, Parts};
use super::segment::{self, MAX_GAMES, Segment};
use super::store::Label;
use crate::files::{self, Stamp};
use crate::saves::EXTENSION;
use crate::saves::games::{self, Mark};
use crate::text;

pub(crate) const NAME: &str = "games";

/// Its segments' numbers begin here.
pub(super) const FIRST: u32 = 1 << 31;

/// Where a finished game is.
#[derive(Clone, Debug)]
pub(crate) struct Filed {
    pub(crate) file: Rc<Path>,
    /// A save has the number 0.
    pub(crate) mark: Mark,
    /// Whether the file holds this game alone.
    pub(crate) is_alone: bool,
}

#[derive(Debug, Default)]
pub(super) struct Folder {
    /// Newest first, as their names are the times at which they ended.
    files: Vec<(PathBuf, Option<Stamp>)>,
    games: Vec<Filed>,
    segments: Vec<(Label, Parts, OnceCell<Rc<Captions>>)>,
}

impl Folder {
    /// Reads it again if any file has changed.
    pub(super) fn refresh(&mut self, path: &Path, encoding: Option<&'static Encoding>) {
        let mut files: Vec<_> = files(path).map(|it| (it.clone(), Stamp::of(&it))).collect();
        files.sort_unstable_by(|a, b| b.0.cmp(&a.0));
        if files == self.files {
            return;
        }
        let (mut games, mut records) = (Vec::new(), Vec::new());
        for (path, _) in &files {
            let (file, before) = (Rc::<Path>::from(&**path), games.len());
            // A file that cannot be read holds no games.
            _ = read(path, encoding, &mut |mark, record| {
                records.push(record);
                games.push(Filed { file: file.clone(), mark, is_alone: false });
            });
            if let [only] = &mut games[before..] {
                only.is_alone = true;
            }
        }
        let built = records.chunks(MAX_GAMES).map(segment::build);
        let segments = built.map(|(label, parts)| (label, parts, OnceCell::new())).collect();
        *self = Self { files, games, segments };
    }

    pub(super) fn segments(&self) -> impl Iterator<Item = Segment<'_>> {
        (FIRST..).zip(&self.segments).map(|(number, (label, parts, captions))| Segment {
            number,
            label,
            home: Home::Memory(parts),
            captions,
        })
    }

    /// `None` for an imported game.
    pub(super) fn filed(&self, game: GameId) -> Option<&Filed> {
        let segment = game.segment.checked_sub(FIRST)? as usize;
        self.games.get(segment * MAX_GAMES + usize::from(game.index))
    }
}

pub(crate) fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    paths.filter(|it| it.extension().is_some_and(|it| it == "pgn" || it == EXTENSION))
}

fn read(
    path: &Path,
    encoding: Option<&'static Encoding>,
    take: &mut dyn FnMut(Mark, Record),
) -> io::Result<()> {
    let (mut bytes, mut whole) = (Vec::new(), String::new());
    files::open(path)?.read_to_end(&mut bytes)?;
    if path.extension().is_some_and(|it| it == EXTENSION) {
        Heading::of_save(&bytes, true, &mut |heading| {
            let blank = Game::default().record("*", None, String::new());
            take(Mark::default(), Record { caption: heading.into(), ..blank });
        });
        return Ok(());
    }
    match String::from_utf8(bytes) {
        Ok(text) if encoding.is_none() && !text.starts_with('\u{feff}') => whole = text,
        _ => _ = text::decode(files::open(path)?, encoding).read_to_string(&mut whole)?,
    }
    games::read(&mut whole.as_bytes(), |mark, game| {
        let span = mark.span.clone().unwrap_or_default();
        let text = whole.get(span.start as usize..span.end as usize).unwrap_or_default();
        take(mark, game.record(text.to_owned()));
        true
    })
}
