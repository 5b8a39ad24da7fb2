//! The one place where the bytes of a file or a pipe become text.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much is read at once, and so the most that a guess can go by.
const BUFFER_BYTES: usize = 256 * 1024;

/// A stream in any encoding, read as UTF-8 in constant memory.
///
/// ASCII is the same in all of them, so the guess waits for the first bytes that are not.
/// What is taken for UTF-8 passes unchecked, with any byte-order mark.
pub(crate) struct Text {
    reader: BufReader<Box<dyn Read + Send>>,
    encoding: Option<&'static Encoding>,
    is_at_start: bool,
}

/// Reads `bytes` in `encoding`, or else in the one that they seem to have.
pub(crate) fn decode(
    bytes: impl Read + Send + 'static,
    encoding: Option<&'static Encoding>,
) -> Text {
    let mut text = Text { reader: buffered(bytes), encoding: None, is_at_start: true };
    if let Some(encoding) = encoding {
        text.settle(encoding);
    }
    text
}

impl Text {
    /// The encoding of what has been read so far.
    pub(crate) fn encoding(&self) -> &'static Encoding {
        self.encoding.unwrap_or(UTF_8)
    }

    /// Hands the text to `take` in pieces, for as long as that returns true.
    pub(crate) fn pour(&mut self, take: &mut dyn FnMut(&[u8]) -> bool) -> io::Result<()> {
        while let piece @ [_, ..] = self.fill_buf()?
            && take(piece)
        {
            let length = piece.len();
            self.consume(length);
        }
        Ok(())
    }

    fn settle(&mut self, encoding: &'static Encoding) {
        self.encoding = Some(encoding);
        if encoding != UTF_8 {
            let bytes = std::mem::replace(&mut self.reader, buffered(io::empty()));
            self.reader =
                buffered(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes));
        }
    }
}

impl BufRead for Text {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.encoding.is_none() && self.reader.buffer().is_empty() {
            let bytes = self.reader.fill_buf()?;
            if bytes.is_empty() {
                return Ok(&[]);
            }
            let wide = std::mem::take(&mut self.is_at_start).then(|| utf16(bytes)).flatten();
            if let Some(encoding) = wide.or_else(|| guess(bytes)) {
                self.settle(encoding);
            }
        }
        self.reader.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.reader.consume(count);
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

fn buffered(bytes: impl Read + Send + 'static) -> BufReader<Box<dyn Read + Send>> {
    BufReader::with_capacity(BUFFER_BYTES, Box::new(bytes))
}

/// The detector leaves UTF-16 to its caller.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
    }
}

/// `None` for ASCII.
fn guess(bytes: &[u8]) -> Option<&'static Encoding> {
    if bytes.is_ascii() {
        return None;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        // In files that were joined, the PGN reader tells UTF-8 from the rest name by name.
        if str::from_utf8(line).is_ok() {
            return Some(UTF_8);
        }
        detector.feed(line, false);
    }
    Some(detector.guess(None, Utf8Detection::Allow))
}
