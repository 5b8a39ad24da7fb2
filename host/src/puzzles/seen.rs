//! The puzzles of files that the player has ended, so that none is rated twice.
//!
//! There is no end to them, so they are not in the player's record. Each is a line of a file that
//! only grows: the position to solve, in the first two fields of its FEN.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use parlour_core::chess::puzzle::Puzzle;

use crate::files::{self, Access, Update};

const FILE: &str = "puzzles-seen";

#[derive(Debug)]
pub(crate) struct Seen {
    /// The folder of records, unless they are not to be used.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) is_read_only: bool,
}

impl Seen {
    /// Reads afresh, since another copy may be training too.
    pub(super) fn contains(&self, puzzle: &Puzzle) -> bool {
        let (bytes, key) = (self.folder.as_ref().map(|it| fs::read(it.join(FILE))), key(puzzle));
        matches!(bytes, Some(Ok(it)) if String::from_utf8_lossy(&it).lines().any(|it| it == key))
    }

    pub(super) fn insert(&self, puzzle: &Puzzle) {
        let append = |folder: &Path| -> io::Result<()> {
            files::create_private_folder(folder)?;
            let path = folder.join(FILE);
            let update = Update::begin(&path, Access::Private)?;
            let old = if update.exists() { fs::read(&path)? } else { Vec::new() };
            update.commit(old.chain(format!("\n{}", key(puzzle)).as_bytes()))
        };
        // If the folder is failing, the player's record says so.
        let _ = self.folder.as_deref().filter(|_| !self.is_read_only).map(append);
    }
}

fn key(puzzle: &Puzzle) -> String {
    puzzle.position().fen().to_string().split(' ').take(2).collect::<Vec<_>>().join(" ")
}
