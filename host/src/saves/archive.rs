//! Keeping a finished game, or a closed analysis.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use parlour_core::console::{Content, Origin, StorageError};

use super::export::parse;
use super::games::{self, Game};
use super::origin::GameFile;
use super::{EXTENSION, Saves, classify};
use crate::files::{self, Access, Update};
use crate::library::folder;

impl Saves {
    /// The files of the finished games that are no PGN, oldest first.
    pub(super) fn finished_saves(&self) -> Vec<PathBuf> {
        let mut saves: Vec<_> =
            self.folder(folder::NAME).into_iter().flat_map(|it| saves_in(&it)).collect();
        saves.sort_unstable();
        saves
    }

    /// It gets a file named by the time, unless it only adds to a game that is kept already.
    pub(super) fn keep_finished(
        &mut self,
        content: Content,
        origins: &[Option<Origin>],
    ) -> Result<Option<Origin>, StorageError> {
        let folder = self.folder(folder::NAME)?;
        let pgn = match content {
            Content::Save(bytes) => {
                return keep_save(&folder, bytes, origins).map(|()| None).map_err(classify);
            }
            Content::Text(pgn) => pgn.to_string(),
        };
        let (mark, game) = parse(pgn.as_bytes()).map_err(classify)?;
        let record = game.record(pgn.trim_end().into());
        // If the database fails, a file keeps the notes.
        let mut noted = origins.iter().flatten().map(|&it| self.library.keep_notes(it, &record));
        if let Some(origin) = noted.find_map(|it| it.ok().flatten()) {
            return Ok(Some(origin));
        }
        let file = keep_text(&folder, pgn.as_bytes(), &game, origins).map_err(classify)?;
        Ok(Some(file.origin(&mark)))
    }
}

fn saves_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder::files(folder).filter(|it| it.extension().is_some_and(|it| it == EXTENSION))
}

fn keep_text(
    folder: &Path,
    pgn: &[u8],
    game: &Game,
    origins: &[Option<Origin>],
) -> io::Result<GameFile> {
    let kept = folder::files(folder).take_while(|_| origins.iter().any(Option::is_some));
    for file in kept.filter_map(|path| GameFile::at(&path, None).ok()) {
        if let Some(origin) = file.own(origins)
            && let Ok(update) = Update::begin(&file.path, Access::Private)
            && holds_only_start_of(&file, origin, game)?
        {
            return update.commit(pgn).map(|()| file);
        }
    }
    GameFile::at(&add(folder, pgn, "pgn")?, None)
}

/// One that was opened from here takes its own place again.
fn keep_save(folder: &Path, save: &[u8], origins: &[Option<Origin>]) -> io::Result<()> {
    let is_it = |path: &PathBuf| {
        fs::read(path)
            .is_ok_and(|old| Origin::of_save(&old).is_some_and(|it| origins.contains(&Some(it))))
    };
    match saves_in(folder).take_while(|_| origins.iter().any(Option::is_some)).find(is_it) {
        Some(path) => files::write(&path, save, Access::Private),
        None => add(folder, save, EXTENSION).map(drop),
    }
}

/// Games that end within a second are numbered, whatever their kinds, so that their names are in order.
fn add(folder: &Path, bytes: &[u8], extension: &str) -> io::Result<PathBuf> {
    files::create_private_folder(folder)?;
    files::sweep(folder, "");
    let time = chrono::Local::now().format("%Y-%m-%d-%H%M%S");
    let (mut path, mut number) = (folder.join(format!("{time}.{extension}")), 1_u32);
    loop {
        let update = Update::begin(&path, Access::Private)?;
        if !["pgn", EXTENSION].iter().any(|it| path.with_extension(it).exists()) {
            return update.commit(bytes).map(|()| path);
        }
        number += 1;
        path = folder.join(format!("{time}_{number}.{extension}"));
    }
}

/// Whether the file is still the game of `origin` alone, and `new` has all the moves played there.
fn holds_only_start_of(file: &GameFile, origin: Origin, new: &Game) -> io::Result<bool> {
    let (mut text, mut is_so) = (file.text()?, false);
    games::read(&mut text, |mark, old| {
        is_so = (mark.number, mark.checksum) == (1, origin.content)
            && old.parts.start == new.parts.start
            && new.parts.main_line.starts_with(&old.parts.main_line);
        is_so
    })?;
    Ok(is_so && text.guess().is_none())
}
