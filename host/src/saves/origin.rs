//! Knowing a game again in the file that it came from, whatever else has changed there.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crc::{CRC_32_ISO_HDLC, Crc, Digest};
use encoding_rs::Encoding;
use parlour_core::chess::pgn::{ErrorKind, Event, Reader, San, Text, Visitor};
use parlour_core::chess::{Move, Position};
use parlour_core::console::Origin;

use crate::text;

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// A regular file, under its one true name.
#[derive(Debug)]
pub(super) struct GameFile {
    pub(super) path: PathBuf,
    encoding: Option<&'static Encoding>,
}

/// A game's place in a file's text, counted as UTF-8.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub(super) number: u32,
    pub(super) span: Range<u64>,
    pub(super) encoding: &'static Encoding,
}

impl GameFile {
    pub(super) fn at(path: &Path, encoding: Option<&'static Encoding>) -> Option<Self> {
        let path = fs::canonicalize(path).ok().filter(|path| path.is_file())?;
        Some(Self { path, encoding })
    }

    fn id(&self) -> u32 {
        CHECKSUM.checksum(self.path.as_os_str().as_encoded_bytes())
    }

    /// Game 0 is the whole file.
    pub(super) fn origin(&self, number: u32) -> io::Result<Option<Origin>> {
        let mut content = None;
        if number == 0 {
            // A save ends in its own CRC, so that all whole saves have the same one.
            let (mut sum, file) = (Checksum(CHECKSUM.digest()), File::open(&self.path)?);
            io::copy(&mut (&file).take(file.metadata()?.len().saturating_sub(4)), &mut sum)?;
            content = Some(sum.0.finalize());
        } else {
            self.scan(|this, sum, _| {
                content = (this == number).then_some(sum);
                this < number
            })?;
        }
        Ok(content.map(|content| Origin { file: self.id(), number, content }))
    }

    /// Finds the game of one of `origins`. Of equal games, it is the nearest to where it was.
    pub(super) fn find(&self, origins: &[Option<Origin>]) -> io::Result<Option<Place>> {
        let Some(origin) = origins.iter().flatten().find(|it| it.file == self.id()) else {
            return Ok(None);
        };
        let mut equals = Vec::new();
        let encoding = self.scan(|number, sum, span| {
            equals.extend((sum == origin.content).then_some((number, span)));
            true
        })?;
        let nearest = equals.into_iter().min_by_key(|(number, _)| number.abs_diff(origin.number));
        Ok(nearest.map(|(number, span)| Place { number, span, encoding }))
    }

    /// Shows `visit` the number, checksum and span of each sound game, while it returns true.
    fn scan(
        &self,
        mut visit: impl FnMut(u32, u32, Range<u64>) -> bool,
    ) -> io::Result<&'static Encoding> {
        let mut text = text::decode(File::open(&self.path)?, self.encoding);
        let (mut reader, mut sum) = (Reader::new(), Checksum(CHECKSUM.digest()));
        let mut note = |event, reader: &Reader, sum: &Checksum| match event {
            Event::Game(game) => visit(game.number, sum.0.clone().finalize(), reader.span()),
            Event::Error(_) => true,
        };
        let mut wants_more = true;
        text.pour(&mut |chunk| {
            let take =
                |&byte| reader.visit(byte, &mut sum).is_none_or(|it| note(it, &reader, &sum));
            wants_more = chunk.iter().all(take);
            wants_more
        })?;
        while wants_more && let Some(event) = reader.finish_visit(&mut sum) {
            wants_more = note(event, &reader, &sum);
        }
        Ok(text.encoding())
    }
}

/// Sums up what a game says, however it is laid out.
struct Checksum(Digest<'static, u32>);

impl Checksum {
    fn add(&mut self, part: impl Display) -> Result<(), ErrorKind> {
        // Summing never fails.
        _ = writeln!(self, "{part}");
        Ok(())
    }
}

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Visitor for Checksum {
    fn begin_game(&mut self, _: u32) {
        self.0 = CHECKSUM.digest();
    }

    fn tag(&mut self, name: &str, value: Text) -> Result<(), ErrorKind> {
        self.add(format_args!("{name} {value}"))
    }

    fn main_move(&mut self, mv: Move, _: &Position) -> Result<(), ErrorKind> {
        self.0.update(&[mv.from().index() as u8, mv.to().index() as u8]);
        mv.promotion().map_or(Ok(()), |role| self.add(role.letter()))
    }

    fn variation_move(&mut self, san: San) -> Result<(), ErrorKind> {
        self.add(san)
    }

    fn nag(&mut self, nag: u8) -> Result<(), ErrorKind> {
        self.add(nag)
    }

    fn comment(&mut self, text: Text) -> Result<(), ErrorKind> {
        self.add(text)
    }

    fn more_text(&mut self, text: Text) -> Result<(), ErrorKind> {
        self.add(text)
    }
}
