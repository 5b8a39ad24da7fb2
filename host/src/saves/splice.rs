//! One game put into a PGN file, in the file's own encoding and line ends. All other bytes stay.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::origin::GameFile;
use crate::text::{Chart, Landmark};

pub(super) struct Splice {
    /// The bytes of the file that give way to `bytes`.
    old: Range<u64>,
    bytes: Vec<u8>,
    /// Where the game will be in the file's text.
    pub(super) span: Range<u64>,
    /// The new file's.
    pub(super) chart: Chart,
    /// Whether the encoding is a guess, and a word whose letters depend on it is not written back.
    pub(super) may_lose_letters: bool,
}

impl Splice {
    /// In place of the text at `span`, or else at the end. It fails with [`ErrorKind::InvalidData`]
    /// if the old game or the new does not fit the encoding.
    pub(super) fn new(file: &GameFile, span: Option<Range<u64>>, pgn: &str) -> io::Result<Self> {
        let (mut chart, mut line_end) = (file.chart()?, None);
        file.text_from(0)?.for_each_chunk(&mut |chunk| {
            line_end = first_line_end(chunk);
            line_end.is_none()
        })?;
        let (encoding, line_end) = (chart.encoding, line_end.unwrap_or("\n"));
        let pgn = pgn.trim_end().replace('\n', line_end);
        let Some(span) = span else {
            let (length, mut tail) = (chart.length, Vec::new());
            file.text_from(length.saturating_sub(4))?.read_to_end(&mut tail)?;
            let last_lines =
                tail.rchunks(line_end.len()).take(2).take_while(|&it| it == line_end.as_bytes());
            let (gap, end) = (line_end.repeat(2 - last_lines.count()), file.path.metadata()?.len());
            let added = [&gap, &pgn, line_end, line_end].concat();
            let start = length + gap.len() as u64;
            let span = start..start + pgn.len() as u64;
            chart.length += added.len() as u64;
            return Ok(Self {
                old: end..end,
                bytes: encode(&added, encoding)?,
                span,
                chart,
                may_lose_letters: false,
            });
        };

        let old = raw_range(&file.path, &chart, &span)?;
        let mut old_bytes = Vec::new();
        open_at(&file.path, old.start)?.take(old.end - old.start).read_to_end(&mut old_bytes)?;
        let old_text = encoding.decode_without_bom_handling_and_without_replacement(&old_bytes);
        let old_text = old_text.filter(|it| it.len() as u64 == span.end - span.start);
        let old_text = old_text.ok_or(ErrorKind::InvalidData)?;
        let is_guess = chart.guess.is_some() && encoding.output_encoding() != encoding_rs::UTF_8;
        let bytes = encode(&pgn, encoding)?;
        let end =
            Landmark { raw: old.start + bytes.len() as u64, text: span.start + pgn.len() as u64 };
        chart.replace(span.start, Landmark { raw: old.end, text: span.end }, end);
        Ok(Self {
            old,
            bytes,
            chart,
            span: span.start..span.start + pgn.len() as u64,
            may_lose_letters: is_guess && !foreign_words(&old_text).is_subset(&foreign_words(&pgn)),
        })
    }

    /// The whole of the new file.
    pub(super) fn content(&self, path: &Path) -> io::Result<impl Read> {
        let (before, after) = (File::open(path)?, open_at(path, self.old.end)?);
        Ok(BufReader::with_capacity(
            1 << 20,
            before.take(self.old.start).chain(&self.bytes[..]).chain(after),
        ))
    }
}

fn open_at(path: &Path, offset: u64) -> io::Result<File> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(offset))?;
    Ok(file)
}

fn first_line_end(text: &[u8]) -> Option<&'static str> {
    Some(match text[text.iter().position(|byte| b"\r\n".contains(byte))?..] {
        [b'\r', b'\n', ..] => "\r\n",
        [b'\r', ..] => "\r",
        _ => "\n",
    })
}

/// The runs of characters beyond ASCII.
fn foreign_words(text: &str) -> HashSet<&str> {
    text.split(|it: char| it.is_ascii()).collect()
}

/// Which bytes of the file give this `span` of its text.
fn raw_range(path: &Path, chart: &Chart, span: &Range<u64>) -> io::Result<Range<u64>> {
    let from = chart.landmark_before(span.start);
    let mut file = BufReader::new(open_at(path, from.raw)?);
    let mark = Encoding::for_bom(file.fill_buf()?).filter(|_| from.raw == 0).map_or(0, |it| it.1);
    file.consume(mark);
    let (mut decoder, mut out) =
        (chart.encoding.new_decoder_without_bom_handling(), vec![0; 1 << 16]);
    let (mut read, mut written) = (from.raw + mark as u64, from.text);
    let mut advance = |goal: u64| {
        while written < goal
            && let bytes @ [_, ..] = file.fill_buf()?
        {
            // A byte gives at most three, so these steps shrink to single bytes before the goal.
            let step = ((goal - written) / 8).clamp(1, bytes.len() as u64) as usize;
            let (_, used, made, _) = decoder.decode_to_utf8(&bytes[..step], &mut out, false);
            file.consume(used);
            (read, written) = (read + used as u64, written + made as u64);
        }
        io::Result::Ok(read)
    };
    Ok(advance(span.start)?..advance(span.end)?)
}

/// The library reads UTF-16, but does not write it.
fn encode(text: &str, encoding: &'static Encoding) -> io::Result<Vec<u8>> {
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Ok(text.encode_utf16().flat_map(bytes).collect());
    }
    let (bytes, _, lacks_letters) = encoding.encode(text);
    if lacks_letters { Err(ErrorKind::InvalidData.into()) } else { Ok(bytes.into_owned()) }
}
