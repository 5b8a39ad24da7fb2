//! The one place where the bytes of a file or a pipe become text.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE};
use parlour_core::console::Guess;

/// How much is read at once, and so the most that a guess can go by.
const BUFFER_BYTES: usize = 256 * 1024;

/// A stream in any encoding, read as UTF-8 in constant memory. Bytes that do not fit become `�`.
///
/// ASCII is the same in all of them, so the guess waits for the first bytes that are not.
pub(crate) struct Text {
    bytes: BufReader<Box<dyn Read + Send>>,
    /// `None` after the end.
    decoder: Option<Decoder>,
    encoding: &'static Encoding,
    is_given: bool,
    is_settled: bool,
    is_at_start: bool,
    piece: String,
    taken: usize,
    /// The line feeds and the carriage returns so far. A file ends its lines with either or both.
    line_ends: [usize; 2],
    bad_line: Option<u32>,
    /// How much has been decoded, and one of the places on the way for each buffer or so.
    done: Landmark,
    landmarks: Vec<Landmark>,
}

/// A place between two characters, as an offset into a file and into its text.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Landmark {
    pub(crate) raw: u64,
    pub(crate) text: u64,
}

/// What reading a file through has shown. With it, any part of the text can be reached at once.
#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub(crate) encoding: &'static Encoding,
    pub(crate) guess: Option<Guess>,
    /// Of the text.
    pub(crate) length: u64,
    landmarks: Vec<Landmark>,
}

impl Chart {
    pub(crate) fn landmark_before(&self, offset: u64) -> Landmark {
        let count = self.landmarks.partition_point(|it| it.text <= offset);
        self.landmarks[..count].last().copied().unwrap_or_default()
    }

    /// The file's text after so many bytes of UTF-8. It has no [guess](Text::guess) of its own.
    pub(crate) fn open(&self, mut file: File, offset: u64) -> io::Result<Text> {
        let from = self.landmark_before(offset);
        file.seek(SeekFrom::Start(from.raw))?;
        let mut text = decode(file, Some(self.encoding));
        if from.raw > 0 {
            text.decoder = Some(self.encoding.new_decoder_without_bom_handling());
        }
        text.skip(offset - from.text)
    }

    /// The text from `start` to `old_end` has given way to one that ends at `new_end`.
    pub(crate) fn replace(&mut self, start: u64, old_end: Landmark, new_end: Landmark) {
        self.landmarks.retain(|it| it.text <= start || it.text > old_end.text);
        for it in self.landmarks.iter_mut().filter(|it| it.text > start) {
            (it.raw, it.text) =
                (it.raw - old_end.raw + new_end.raw, it.text - old_end.text + new_end.text);
        }
        self.length = self.length - old_end.text + new_end.text;
    }
}

/// Reads `bytes` in `encoding`, or else in the one that they seem to have.
pub(crate) fn decode(
    bytes: impl Read + Send + 'static,
    encoding: Option<&'static Encoding>,
) -> Text {
    Text {
        bytes: BufReader::with_capacity(BUFFER_BYTES, Box::new(bytes)),
        decoder: Some(encoding.unwrap_or(UTF_8).new_decoder()),
        encoding: encoding.unwrap_or(UTF_8),
        is_given: encoding.is_some(),
        is_settled: encoding.is_some(),
        is_at_start: true,
        piece: String::new(),
        taken: 0,
        line_ends: [0; 2],
        bad_line: None,
        done: Landmark::default(),
        landmarks: Vec::new(),
    }
}

impl Text {
    /// Of what has been read so far.
    pub(crate) fn chart(self) -> Chart {
        let (encoding, guess) = (self.encoding, self.guess());
        Chart { encoding, guess, length: self.done.text, landmarks: self.landmarks }
    }

    /// What the user should hear about the text so far. Sound Unicode needs no word.
    pub(crate) fn guess(&self) -> Option<Guess> {
        let is_sure = self.is_given || self.encoding.output_encoding() == UTF_8;
        let guess = Guess { encoding: self.encoding.name(), bad_line: self.bad_line };
        (!is_sure || self.bad_line.is_some()).then_some(guess)
    }

    /// Hands the text to `take` in pieces, for as long as that returns true.
    pub(crate) fn for_each_chunk(&mut self, take: &mut dyn FnMut(&[u8]) -> bool) -> io::Result<()> {
        while let piece @ [_, ..] = self.fill_buf()?
            && take(piece)
        {
            self.taken = self.piece.len();
        }
        Ok(())
    }

    /// Passes over so many bytes of UTF-8.
    pub(crate) fn skip(mut self, count: u64) -> io::Result<Self> {
        io::copy(&mut self.by_ref().take(count), &mut io::sink())?;
        Ok(self)
    }

    fn decode_piece(&mut self) -> io::Result<()> {
        let (bytes, Some(decoder)) = (self.bytes.fill_buf()?, &mut self.decoder) else {
            return Ok(());
        };
        if !self.is_settled && !bytes.is_ascii() {
            let encoding = detect(bytes);
            // Only at the start does a byte-order mark overrule the guess.
            *decoder = if self.is_at_start {
                encoding.new_decoder()
            } else {
                encoding.new_decoder_without_bom_handling()
            };
            self.is_settled = true;
        }
        self.piece.clear();
        self.piece.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let is_last = bytes.is_empty();
        let (_, read, has_errors) = decoder.decode_to_string(bytes, &mut self.piece, is_last);
        (self.encoding, self.taken, self.is_at_start) = (decoder.encoding(), 0, false);
        self.decoder.take_if(|_| is_last);
        self.done = Landmark {
            raw: self.done.raw + read as u64,
            text: self.done.text + self.piece.len() as u64,
        };
        let is_far =
            self.done.raw >= self.landmarks.last().map_or(0, |it| it.raw) + BUFFER_BYTES as u64;
        if is_far && ends_cleanly(&bytes[..read], &self.piece, self.encoding, self.done.raw) {
            self.landmarks.push(self.done);
        }
        self.bytes.consume(read);
        if self.bad_line.is_none() {
            self.count_lines(if has_errors { '\u{fffd}' } else { '\0' });
        }
        Ok(())
    }

    /// Counts as far as the character that shows bytes to be no text.
    fn count_lines(&mut self, bad: char) {
        let bad_at = self.piece.find(bad);
        let good = &self.piece.as_bytes()[..bad_at.unwrap_or(self.piece.len())];
        for (count, end) in self.line_ends.iter_mut().zip(*b"\n\r") {
            *count += bytecount::count(good, end);
        }
        self.bad_line = bad_at.map(|_| self.line_ends[0].max(self.line_ends[1]) as u32 + 1);
    }
}

impl BufRead for Text {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.taken == self.piece.len() && self.decoder.is_some() {
            self.decode_piece()?;
        }
        Ok(&self.piece.as_bytes()[self.taken..])
    }

    fn consume(&mut self, count: usize) {
        self.taken += count;
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

/// Whether a new decoder could go on after `bytes`, which have given `piece` and end at `offset`.
fn ends_cleanly(bytes: &[u8], piece: &str, encoding: &'static Encoding, offset: u64) -> bool {
    let Some(&last) = piece.as_bytes().last().filter(|it| it.is_ascii()) else { return false };
    match encoding {
        _ if encoding == UTF_16LE => offset.is_multiple_of(2) && bytes.ends_with(&[last, 0]),
        _ if encoding == UTF_16BE => offset.is_multiple_of(2) && bytes.ends_with(&[0, last]),
        // In GB18030 a digit may be the middle of a character.
        _ => encoding != ISO_2022_JP && bytes.ends_with(&[last]) && !last.is_ascii_digit(),
    }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Lines of moves would cost the detector time, and tell it nothing.
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.guess(None, Utf8Detection::Allow)
}
