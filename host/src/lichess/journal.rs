//! The games that were opened here and are not yet among the player's, with their clock times.
//!
//! The site tells only the present times, so these are what a restart would lose. It holds
//! everything else, and so a fault here is not worth a word in the middle of a game.

use std::fs;
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::wire::Id;
use crate::files;

/// A file for each game. Each line is a ply, and the seconds that its player had left.
#[derive(Clone, Debug, Default)]
pub(super) struct Journal(pub(super) Option<PathBuf>);

impl Journal {
    fn path(&self, id: &Id) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(id.segment()))
    }

    /// Notes the game, and returns what was noted of it before, oldest first.
    pub(super) fn begin(&self, id: &Id) -> Vec<(usize, u32)> {
        let read = || {
            files::create_private_folder(self.0.as_ref()?).ok()?;
            std::io::read_to_string(files::open_private(&self.path(id)?).ok()?).ok()
        };
        let entry = |line: &str| {
            let (ply, seconds) = line.strip_suffix('\n')?.split_once(' ')?;
            Some((ply.parse().ok()?, seconds.parse().ok()?))
        };
        read().unwrap_or_default().split_inclusive('\n').filter_map(entry).collect()
    }

    /// It does not wait for the disk.
    pub(super) fn note(&self, id: &Id, ply: usize, seconds: u32) {
        if let Some(Ok(mut file)) = self.path(id).map(|path| files::open_private(&path)) {
            let line = format!("{ply} {seconds}\n");
            let _ = file.seek(SeekFrom::End(0)).and_then(|_| file.write_all(line.as_bytes()));
        }
    }

    pub(super) fn ids(&self) -> Vec<Id> {
        let entries = self.0.iter().flat_map(fs::read_dir).flatten().flatten();
        entries.filter_map(|it| Some(it.file_name().to_str()?.into())).collect()
    }

    /// False if it was not there, as when another copy has just dealt with it.
    pub(super) fn end(&self, id: &Id) -> bool {
        self.path(id).is_some_and(|path| fs::remove_file(path).is_ok())
    }
}
