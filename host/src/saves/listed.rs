//! A PGN file whose games have been listed, so that any of them can be reached at once.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use encoding_rs::Encoding;

use super::games::{self, Game, Mark};
use crate::files::{self, Stamp};
use crate::library::captions::{Builder, Captions};
use crate::text::{self, Chart};

#[derive(Debug)]
pub(super) struct ListedFile {
    /// As it was given, and its one true name.
    pub(super) name: Rc<Path>,
    path: PathBuf,
    /// All the rest is true for as long as the file has this stamp.
    stamp: Option<Stamp>,
    pub(super) chart: Chart,
    pub(super) marks: Vec<Mark>,
    pub(super) captions: Captions,
}

impl ListedFile {
    pub(super) fn read(name: &Path, encoding: Option<&'static Encoding>) -> io::Result<Self> {
        let (path, stamp) = (name.canonicalize()?, Stamp::of(name));
        let (mut marks, mut captions) = (Vec::new(), Builder::default());
        let mut text = text::decode(files::open(name)?, encoding);
        games::read(&mut text, |mark, game| {
            marks.push(mark);
            captions.push(&game.caption());
            true
        })?;
        Ok(Self {
            name: name.into(),
            path,
            stamp,
            chart: text.chart(),
            marks,
            captions: captions.finish(),
        })
    }

    /// Whether it is the file at `path`, as that is now.
    pub(super) fn is_current(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|it| it == self.path) && Stamp::of(path) == self.stamp
    }

    /// Keeps up with a save, which has put `game` at `mark`, in place of the game at `old` or else
    /// at the end. Returns the game's number.
    pub(super) fn note_save(
        &mut self,
        old: Option<&Range<u64>>,
        mark: &Mark,
        game: &Game,
        chart: Chart,
    ) -> Option<u32> {
        let index = match old {
            Some(old) => self.marks.iter().position(|it| it.span.as_ref() == Some(old))?,
            // A refused game may swallow what is put after it.
            None => self.marks.last()?.span.as_ref().map(|_| self.marks.len())?,
        };
        let (old_end, end) = (old.map_or(0, |it| it.end), mark.span.as_ref()?.end);
        for span in self.marks.iter_mut().skip(index + 1).filter_map(|it| it.span.as_mut()) {
            *span = span.start - old_end + end..span.end - old_end + end;
        }
        let number = index as u32 + 1;
        self.marks.resize(self.marks.len().max(index + 1), Mark::default());
        self.marks[index] = Mark { number, ..mark.clone() };
        self.captions.set(index, &game.caption());
        (self.stamp, self.chart) = (Stamp::of(&self.path), chart);
        Some(number)
    }
}
