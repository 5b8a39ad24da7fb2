//! Where games are imported from.

use std::fs;
use std::io::BufReader;
use std::path::{self, Path, PathBuf};
use std::time::UNIX_EPOCH;

use parlour_core::console::Guess;

use super::reading::{self, Piece, Place};
use super::{Feed, sites};
use crate::failure::Failure;
use crate::http::Site;
use crate::library::store::Bookmark;
use crate::options::Options;
use crate::source::{Bytes, is_standard_input};
use crate::{text, zstd};

#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// PGN, plain or in Zstandard. `-` is standard input.
    File(PathBuf),
    Lichess(String),
    ChessCom(String),
}

impl Source {
    /// `None` if it names a site, and then nobody that could have an account there.
    pub(crate) fn parse(text: &Path) -> Option<Self> {
        let Some((site, name)) = text.to_str().and_then(|it| it.split_once(':')) else {
            return Some(Self::File(text.into()));
        };
        let name = name.trim().trim_start_matches('@');
        let is_name = (1..=60).contains(&name.len())
            && name.bytes().all(|it| it.is_ascii_alphanumeric() || b"_-".contains(&it));
        match &*site.to_lowercase() {
            "lichess" | "lichess.org" => is_name.then(|| Self::Lichess(name.into())),
            "chess.com" | "chesscom" => is_name.then(|| Self::ChessCom(name.into())),
            _ => Some(Self::File(text.into())),
        }
    }

    /// What the library knows it by, however it was typed, and even if its file has gone.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::File(path) if is_standard_input(path) || !path.is_file() && path.exists() => {
                "-".into()
            }
            Self::File(path) => {
                let in_folder = || {
                    Some(
                        fs::canonicalize(crate::files::folder_of(path))
                            .ok()?
                            .join(path.file_name()?),
                    )
                };
                let whole = fs::canonicalize(path)
                    .ok()
                    .or_else(in_folder)
                    .or_else(|| path::absolute(path).ok());
                whole.as_ref().unwrap_or(path).to_string_lossy().into()
            }
            Self::Lichess(name) => format!("lichess:{}", name.to_lowercase()),
            Self::ChessCom(name) => format!("chess.com:{}", name.to_lowercase()),
        }
    }

    /// What messages call it.
    pub(crate) fn name(&self, options: Options) -> String {
        match self {
            Self::File(path) if is_standard_input(path) => {
                crate::message::Message::StandardInput.text(options.language)
            }
            Self::File(path) => path.display().to_string(),
            Self::Lichess(_) | Self::ChessCom(_) => self.key(),
        }
    }

    /// Whose games they are, on a site.
    pub(super) fn account(&self) -> Option<&str> {
        match self {
            Self::File(_) => None,
            Self::Lichess(name) | Self::ChessCom(name) => Some(name),
        }
    }

    /// Sends all its games after the bookmark, and returns the guess at their encoding.
    pub(super) fn read(
        &self,
        from: Bookmark,
        feed: &Feed,
        options: Options,
    ) -> Result<Option<Guess>, Failure> {
        let language = options.language;
        let fetched = match self {
            Self::File(path) => return read_file(path, from, feed, options),
            Self::Lichess(name) => sites::lichess(&Site::lichess(language)?, name, from, feed),
            Self::ChessCom(name) => sites::chess_com(&Site::chess_com(language)?, name, from, feed),
        };
        fetched.map(|()| None).map_err(|it| Failure::about(self.key(), it.text(language)))
    }
}

fn read_file(
    path: &Path,
    from: Bookmark,
    feed: &Feed,
    options: Options,
) -> Result<Option<Guess>, Failure> {
    let Bytes { name, length, reader } = Bytes::open(path, options.language)?;
    let modified =
        || Some(path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos());
    let stamp = length.zip(modified());
    let start = match from {
        Bookmark::File { stamp: old, offset, games } if stamp == Some(old) => {
            Place { offset, games }
        }
        _ => Place::default(),
    };
    length.into_iter().for_each(|length| feed.measure(length));
    let failure = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::InvalidData => {
            Failure::about(&name, zstd::DAMAGED.get(options.language))
        }
        _ => Failure::io(&name, &error, options.language),
    };
    let bytes = zstd::open(BufReader::with_capacity(1 << 18, feed.bar.wrap_read(reader)))
        .map_err(failure)?;
    let mut text = text::decode(bytes, options.encoding);
    let bookmark =
        |Place { offset, games }| stamp.map(|stamp| Bookmark::File { stamp, offset, games });
    let send = |piece, place| feed.send(Piece { bookmark: bookmark(place), ..piece });
    if reading::read(&mut text, start, send).map_err(failure)? {
        // A file that has been read to its end is looked through afresh the next time.
        feed.send(Piece { bookmark: Some(Bookmark::Start), ..Piece::default() });
    }
    Ok(text.guess())
}
