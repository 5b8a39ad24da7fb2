//! Where the two repertoires are kept: a JSON file for each side.

use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

use parlour_core::chess::{Color, Position, Rules};
use parlour_core::console::Language;
use serde::{Deserialize, Serialize};

use super::book::{Book, Schedule};
use super::text;
use crate::files::{self, Access};
use crate::library::key;
use crate::{environment, escape, message};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    starts: Vec<String>,
    positions: Vec<StoredBranch>,
}

#[derive(Serialize, Deserialize)]
struct StoredBranch {
    fen: String,
    /// Each in UCI's notation, with its comment.
    moves: Vec<(String, String)>,
    #[serde(flatten)]
    schedule: Schedule,
}

#[derive(Debug)]
pub(super) enum Error {
    Io(io::Error),
    Damaged,
    Newer,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

fn encode(book: &Book) -> io::Result<Vec<u8>> {
    let positions = book.branches.values().map(|branch| StoredBranch {
        fen: branch.position.fen().to_string(),
        moves: branch.choices.iter().map(|it| (it.mv.to_string(), it.comment.clone())).collect(),
        schedule: branch.schedule,
    });
    let starts = book.starts.iter().map(|it| it.fen().to_string()).collect();
    Ok(serde_json::to_vec(&Stored { version: VERSION, starts, positions: positions.collect() })?)
}

/// Every move must pass the rules again.
fn decode(bytes: &[u8]) -> Result<Book, Error> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    if serde_json::from_slice::<Head>(bytes).is_ok_and(|it| it.version > VERSION) {
        return Err(Error::Newer);
    }
    let stored: Stored = serde_json::from_slice(bytes).map_err(|_| Error::Damaged)?;
    let read = |fen: &String| Position::from_fen(fen, Rules::Fide).map_err(|_| Error::Damaged);
    let mut book = Book {
        starts: stored.starts.iter().map(read).collect::<Result<_, _>>()?,
        ..Book::default()
    };
    for StoredBranch { fen, moves, schedule } in &stored.positions {
        let position = read(fen)?;
        for (word, comment) in moves {
            let mv = word.parse().ok().filter(|&mv| { position }.play(mv).is_ok());
            book.add(&position, mv.ok_or(Error::Damaged)?, comment);
        }
        book.branches.entry(key(&position)).and_modify(|it| it.schedule = *schedule);
    }
    Ok(book)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Shelf {
    folder: Option<PathBuf>,
    is_read_only: bool,
}

impl Shelf {
    pub(super) fn new(is_read_only: bool) -> Self {
        Self { folder: environment::home().map(|it| it.join("repertoire")), is_read_only }
    }

    fn path(&self, side: Color) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(if side == Color::White {
            "white.json"
        } else {
            "black.json"
        }))
    }

    pub(super) fn read(&self, side: Color) -> Result<Book, Error> {
        let mut bytes = Vec::new();
        match self.path(side).map(|it| files::open(&it)?.read_to_end(&mut bytes)) {
            None => Ok(Book::default()),
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => Ok(Book::default()),
            Some(result) => result.map_err(Error::Io).and_then(|_| decode(&bytes)),
        }
    }

    /// Changes `book` and keeps it. It is read afresh first, under a lock, as another copy of Parlour
    /// may have changed it. After an error both it and the file are as they were.
    pub(super) fn change<R>(
        &self,
        side: Color,
        book: &mut Book,
        change: impl FnOnce(&mut Book) -> R,
    ) -> Result<R, Error> {
        if self.is_read_only {
            return Ok(change(book));
        }
        let path = self.path(side).ok_or(io::Error::from(ErrorKind::NotFound))?;
        files::create_private_folder(files::folder_of(&path))?;
        let lock = files::open_private(&path.with_extension("lock"))?;
        // A file system without locks is no reason to stop saving.
        _ = lock.lock();
        let mut latest = self.read(side)?;
        let result = change(&mut latest);
        files::write(&path, &encode(&latest)?, Access::Private)?;
        *book = latest;
        Ok(result)
    }

    pub(super) fn explain(&self, side: Color, error: &Error, language: Language) -> String {
        let path = self.path(side).unwrap_or_else(|| "$PARLOUR_HOME".into());
        let reason = match error {
            Error::Io(error) => message::reason(error, language),
            Error::Damaged => text::DAMAGED.get(language).into(),
            Error::Newer => text::NEWER.get(language).into(),
        };
        escape::line(&format!("{}: {reason}", path.display()))
    }
}
