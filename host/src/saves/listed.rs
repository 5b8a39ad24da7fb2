//! A PGN file whose games have been listed, so that any of them can be reached at once.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};
use std::{fmt, io};

use encoding_rs::Encoding;
use parlour_core::console::Scanned;

use super::games::{Game, Mark, Scanner};
use crate::files::{self, Stamp};
use crate::library::captions::{Builder, Captions};
use crate::text::{self, Chart, Text};

/// How long one turn of reading lasts.
const TURN: Duration = Duration::from_millis(8);

pub(super) struct ListedFile {
    /// As it was given, and its one true name.
    pub(super) name: Rc<Path>,
    path: PathBuf,
    /// All the rest is true for as long as the file has this stamp.
    stamp: Option<Stamp>,
    pub(super) marks: Vec<Mark>,
    reading: Option<Box<Reading>>,
    /// Both are there once it has all been read.
    pub(super) chart: Option<Chart>,
    captions: Captions,
}

struct Reading {
    text: Text,
    scanner: Scanner,
    captions: Builder,
}

impl ListedFile {
    /// It lists no game until it has been [read](Self::read_on).
    pub(super) fn open(name: &Path, encoding: Option<&'static Encoding>) -> io::Result<Self> {
        let (path, stamp) = (name.canonicalize()?, Stamp::of(name));
        let text = text::decode(files::open(name)?, encoding);
        let reading = Reading { text, scanner: Scanner::new(), captions: Builder::default() };
        let (marks, chart, captions) = Default::default();
        Ok(Self {
            name: name.into(),
            path,
            stamp,
            marks,
            reading: Some(reading.into()),
            chart,
            captions,
        })
    }

    /// Takes a turn at reading. After a failure the list stays as far as it has got.
    pub(super) fn read_on(&mut self) -> io::Result<Scanned> {
        let began = Instant::now();
        while let Some(Reading { text, scanner, captions }) = self.reading.as_deref_mut()
            && began.elapsed() < TURN
        {
            let has_more = scanner.read_piece(text, |mark, game| {
                self.marks.push(mark);
                captions.push(&game.caption());
                true
            });
            if let Some(read) = self.reading.take_if(|_| !matches!(has_more, Ok(true))) {
                self.captions = read.captions.finish();
                // What could not be read whole is read afresh the next time.
                has_more.inspect_err(|_| self.path.clear())?;
                self.chart = Some(read.text.chart());
            }
        }
        let guess = self.chart.as_ref().and_then(|it| it.guess);
        Ok(Scanned { has_more: self.reading.is_some(), guess })
    }

    pub(super) fn captions(&self) -> &Captions {
        self.reading.as_ref().map_or(&self.captions, |it| it.captions.so_far())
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
        (self.stamp, self.chart) = (Stamp::of(&self.path), Some(chart));
        Some(number)
    }
}

impl fmt::Debug for ListedFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ListedFile").field("name", &self.name).finish_non_exhaustive()
    }
}
