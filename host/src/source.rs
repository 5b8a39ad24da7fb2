//! A file named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, BufRead, ErrorKind, Read};
use std::path::Path;

use parlour_core::console::{Guess, Language};

use crate::failure::Failure;
use crate::message::Message;
use crate::options::Options;
use crate::text::{self, Text};

/// An input that has been opened, and nothing more.
pub(crate) struct Bytes {
    pub(crate) name: String,
    /// Unless this is a pipe.
    pub(crate) length: Option<u64>,
    pub(crate) reader: Box<dyn Read + Send>,
}

impl Bytes {
    pub(crate) fn open(path: &Path, language: Language) -> Result<Self, Failure> {
        if is_standard_input(path) {
            let name = Message::StandardInput.text(language);
            return Ok(Self { name, length: None, reader: Box::new(io::stdin()) });
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Failure::io(&name, &error, language))?;
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Self { name, length, reader: Box::new(file) })
    }
}

/// An input that is read in pieces, and that names itself in failures.
pub(crate) struct Source {
    name: String,
    length: Option<u64>,
    text: Text,
    /// The length of the last piece.
    given: usize,
    language: Language,
}

impl Source {
    /// The file's text as UTF-8.
    pub(crate) fn text(path: &Path, options: Options) -> Result<Self, Failure> {
        let Options { language, encoding, .. } = options;
        let Bytes { name, length, reader } = Bytes::open(path, language)?;
        Ok(Self { name, length, text: text::decode(reader, encoding), given: 0, language })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The size in bytes, unless this is a pipe.
    pub(crate) fn length(&self) -> Option<u64> {
        self.length
    }

    pub(crate) fn guess(&self) -> Option<Guess> {
        self.text.guess()
    }

    /// The next piece, or `None` at the end.
    pub(crate) fn chunk(&mut self) -> Result<Option<&[u8]>, Failure> {
        self.text.consume(self.given);
        let chunk = self.text.fill_buf();
        let chunk = chunk.map_err(|error| Failure::io(&self.name, &error, self.language))?;
        self.given = chunk.len();
        Ok(Some(chunk).filter(|chunk| !chunk.is_empty()))
    }
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// One read, tried again if a signal interrupts it.
pub(crate) fn read(reader: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match reader.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
