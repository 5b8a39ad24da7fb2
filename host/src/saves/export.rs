//! Writing a game to a file that the player named, without destroying anything.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use parlour_core::console::{Content, Exported, Origin, StorageError};

use super::classify;
use super::origin::{GameFile, Place};
use crate::files::{self, Access};

/// Puts the game where it came from. Failing that, what the file held is kept beside it.
pub(super) fn export(
    path: &Path,
    content: Content,
    origins: &[Option<Origin>],
    replace: bool,
    encoding: Option<&'static Encoding>,
) -> Result<Exported, StorageError> {
    let (bytes, access, number) = match content {
        Content::Save(bytes) => (bytes.to_vec(), Access::Private, 0),
        Content::Text(text) => (text.to_string().into_bytes(), Access::Usual, 1),
    };
    let done = |number, has_backup| {
        let origin = GameFile::at(path, encoding).and_then(|file| file.origin(number).ok()?);
        Ok(Exported { origin, has_backup })
    };
    let Some(file) = GameFile::at(path, encoding) else {
        // Renaming over a folder or a device is never what was meant.
        if path.exists() {
            return Err(StorageError::Denied);
        }
        files::create(path, &bytes[..], access).map_err(classify)?;
        return done(number, false);
    };
    if let Content::Save(_) = content {
        let origin = file.origin(0).map_err(classify)?;
        if origins.contains(&origin) {
            files::replace(&file.path, &bytes[..], access).map_err(classify)?;
            return done(number, false);
        }
    } else if let Some(place) = file.find(origins).map_err(classify)? {
        splice(&file.path, &place, &String::from_utf8_lossy(&bytes))?;
        return done(place.number, false);
    }
    if !replace {
        return Err(StorageError::Exists);
    }
    let has_backup = files::back_up(path, &bytes).map_err(classify)?;
    files::replace(&file.path, &bytes[..], access).map_err(classify)?;
    done(number, has_backup)
}

/// Replaces one game, in the file's own encoding and line ends. All other bytes stay.
fn splice(path: &Path, place: &Place, pgn: &str) -> Result<(), StorageError> {
    let open = || File::open(path).map_err(classify);
    let (before, mut after) = (open()?, open()?);
    let start = raw_offset(open()?, place.encoding, place.span.start).map_err(classify)?;
    let end = raw_offset(open()?, place.encoding, place.span.end).map_err(classify)?;
    after.seek(SeekFrom::Start(end)).map_err(classify)?;
    let pgn = pgn.trim_end().replace('\n', line_end(open()?).map_err(classify)?);
    let game = encode(&pgn, place.encoding).ok_or(StorageError::Encoding)?;
    files::replace(path, before.take(start).chain(&game[..]).chain(after), Access::Usual)
        .map_err(classify)
}

/// Where a file's bytes have given so much UTF-8.
fn raw_offset(file: File, encoding: &'static Encoding, decoded: u64) -> io::Result<u64> {
    if encoding == UTF_8 {
        return Ok(decoded);
    }
    let mut start = Vec::new();
    (&file).take(3).read_to_end(&mut start)?;
    let mark = Encoding::for_bom(&start).filter(|it| it.0 == encoding).map_or(0, |it| it.1);
    let mut bytes = BufReader::new(start[mark..].chain(file)).bytes();
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut read, mut written) = (mark as u64, 0);
    while written < decoded
        && let Some(byte) = bytes.next().transpose()?
    {
        written += decoder.decode_to_utf8(&[byte], &mut [0; 16], false).2 as u64;
        read += 1;
    }
    Ok(read)
}

/// The end of the file's first line. The zeros are those of UTF-16.
fn line_end(file: File) -> io::Result<&'static str> {
    let mut bytes = BufReader::new(file).bytes().filter(|byte| !matches!(byte, Ok(0)));
    let first = bytes.find(|byte| matches!(byte, Ok(b'\r' | b'\n') | Err(_))).transpose()?;
    Ok(match (first, bytes.next().transpose()?) {
        (Some(b'\r'), Some(b'\n')) => "\r\n",
        (Some(b'\r'), _) => "\r",
        _ => "\n",
    })
}

/// `None` if the encoding lacks a letter. The library reads UTF-16, but does not write it.
fn encode(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Some(text.encode_utf16().flat_map(bytes).collect());
    }
    let (bytes, _, lacks_letters) = encoding.encode(text);
    (!lacks_letters).then(|| bytes.into_owned())
}
