//! A file named on the command line, where `-` is standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use parlour_core::console::Language;

use crate::failure::Failure;
use crate::message::Message;

const CHUNK_BYTES: usize = 64 * 1024;

/// An input that is read in pieces, and that names itself in failures.
pub(crate) struct Source {
    name: String,
    length: Option<u64>,
    reader: Box<dyn Read>,
    chunk: Vec<u8>,
    language: Language,
}

impl Source {
    pub(crate) fn open(path: &Path, language: Language) -> Result<Self, Failure> {
        let chunk = vec![0; CHUNK_BYTES];
        if is_standard_input(path) {
            let name = Message::StandardInput.text(language);
            return Ok(Self { name, length: None, reader: Box::new(io::stdin()), chunk, language });
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Failure::io(&name, &error, language))?;
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Self { name, length, reader: Box::new(file), chunk, language })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The size in bytes, unless this is a pipe.
    pub(crate) fn length(&self) -> Option<u64> {
        self.length
    }

    /// The next piece, or `None` at the end.
    pub(crate) fn chunk(&mut self) -> Result<Option<&[u8]>, Failure> {
        match read(&mut self.reader, &mut self.chunk) {
            Ok(0) => Ok(None),
            Ok(count) => Ok(Some(&self.chunk[..count])),
            Err(error) => Err(Failure::io(&self.name, &error, self.language)),
        }
    }

    /// A failure that names this input.
    pub(crate) fn fault(&self, reason: impl Display) -> Failure {
        Failure::about(&self.name, reason)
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
