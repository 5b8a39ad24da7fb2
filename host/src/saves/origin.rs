//! Knowing a game again in the file that it came from, whatever else has changed there.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use parlour_core::console::Origin;

use super::games::{self, Mark};
use crate::files::{self, CHECKSUM};
use crate::text::{self, Chart, Text};

/// No save is longer, so no more of a file is read to tell whether it is one.
const LONGEST_SAVE: u64 = 16 << 20;

/// A file, under its one true name.
#[derive(Debug)]
pub(super) struct GameFile {
    pub(super) path: PathBuf,
    encoding: Option<&'static Encoding>,
    /// If the file has been read through as it is now.
    chart: Option<Chart>,
}

impl GameFile {
    pub(super) fn at(path: &Path, encoding: Option<&'static Encoding>) -> io::Result<Self> {
        Ok(Self { path: fs::canonicalize(path)?, encoding, chart: None })
    }

    pub(super) fn text(&self) -> io::Result<Text> {
        Ok(text::decode(files::open(&self.path)?, self.encoding))
    }

    pub(super) fn charted(self, chart: Option<Chart>) -> Self {
        Self { chart, ..self }
    }

    pub(super) const fn is_charted(&self) -> bool {
        self.chart.is_some()
    }

    /// It reads the file through, unless that has been done.
    pub(super) fn chart(&self) -> io::Result<Chart> {
        if let Some(chart) = &self.chart {
            return Ok(chart.clone());
        }
        let mut text = self.text()?;
        text.for_each_chunk(&mut |_| true)?;
        Ok(text.chart())
    }

    /// Its text after so many bytes of UTF-8.
    pub(super) fn text_from(&self, offset: u64) -> io::Result<Text> {
        match &self.chart {
            Some(chart) => chart.open(files::open(&self.path)?, offset),
            None => self.text()?.skip(offset),
        }
    }

    fn id(&self) -> u32 {
        CHECKSUM.checksum(self.path.as_os_str().as_encoded_bytes())
    }

    pub(super) fn origin(&self, mark: &Mark) -> Origin {
        Origin { file: self.id(), number: mark.number, content: mark.checksum }
    }

    /// The one of `origins` that is in this file.
    pub(super) fn own(&self, origins: &[Option<Origin>]) -> Option<Origin> {
        origins.iter().flatten().find(|it| it.file == self.id()).copied()
    }

    /// Game 0 is the whole file, as a save.
    pub(super) fn nth(&self, number: u32) -> io::Result<Option<Mark>> {
        if number == 0 {
            let mut bytes = Vec::new();
            files::open(&self.path)?.take(LONGEST_SAVE).read_to_end(&mut bytes)?;
            return Ok(Some(Mark::of_save(&bytes)));
        }
        let mut found = None;
        games::read(&mut self.text()?, |mark, _| {
            found = Some(mark).filter(|it| it.number == number);
            found.is_none()
        })?;
        Ok(found)
    }

    /// Finds a sound game by its checksum. It is looked for first where it was `last` seen, which
    /// spares parsing the games before it. Of equal games, it is the nearest to where it was.
    pub(super) fn find(&self, origin: Origin, last: Option<&Mark>) -> io::Result<Option<Mark>> {
        let is_it = |mark: &Mark| mark.checksum == origin.content && mark.span.is_some();
        if let Some(last @ Mark { span: Some(span), .. }) = last.filter(|it| is_it(it))
            && let Some((there, _)) = games::first(&mut self.text_from(span.start)?)?
            && is_it(&there)
            && there.span == Some(0..span.end - span.start)
        {
            return Ok(Some(last.clone()));
        }
        let mut equals = Vec::new();
        games::read(&mut self.text()?, |mark, _| {
            let is_nearest = is_it(&mark) && mark.number >= origin.number;
            equals.extend(Some(mark).filter(is_it));
            !is_nearest
        })?;
        Ok(equals.into_iter().min_by_key(|mark| mark.number.abs_diff(origin.number)))
    }
}

impl Mark {
    /// A save ends in its own CRC, with which all whole saves would have the same checksum.
    pub(super) fn of_save(bytes: &[u8]) -> Self {
        let checksum = CHECKSUM.checksum(&bytes[..bytes.len().saturating_sub(4)]);
        Self { number: 0, checksum, span: None }
    }
}
