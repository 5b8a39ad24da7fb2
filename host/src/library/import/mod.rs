//! Importing games. One thread reads and checks them, while another indexes and stores them.
//!
//! Each segment is stored together with a bookmark into the source, so an import that is stopped in
//! any way goes on from there.

mod intake;
mod reading;
mod removal;
mod sites;
mod source;

use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use indicatif::{ProgressBar, ProgressStyle};
use parlour_core::console::Guess;

pub(crate) use reading::{Fault, MAX_GAME_BYTES};
pub(crate) use removal::{Removed, remove};
pub(crate) use source::Source;

use super::damage::guarded;
use super::game::Record;
use super::segment::MAX_GAMES;
use super::store::Bookmark;
use super::{Error, Library};
use crate::failure::Failure;
use crate::options::Options;
use intake::Intake;
use reading::Piece;

/// A segment ends at so much text and so many keys, which bounds an import's memory.
const MAX_BYTES: usize = 48 << 20;
/// How many pieces, each of at most 256 KB of text, the reader may be ahead.
const PIECES_AHEAD: usize = 64;
/// Games that come slowly are stored after this long.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    pub(crate) added: usize,
    /// The games that the library had. Some of them came with more notes, which it took, or with
    /// other notes, which it did not.
    pub(crate) known: usize,
    pub(crate) enriched: usize,
    pub(crate) conflicting: usize,
    pub(crate) refused: usize,
}

/// How an import went. What it counts is stored, even after a failure.
#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) counts: Counts,
    /// Whether it went on from an interrupted import of a file.
    pub(crate) is_resumed: bool,
    pub(crate) end: Result<Option<Guess>, Failure>,
}

/// The reading thread's end.
struct Feed {
    sender: SyncSender<Piece>,
    bar: ProgressBar,
}

impl Feed {
    /// False once no more is wanted.
    fn send(&self, piece: Piece) -> bool {
        self.sender.send(piece).is_ok()
    }

    /// Gives the bar an end.
    fn measure(&self, length: u64) {
        // Figures only, so that there is nothing to translate.
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta_precise} {msg}");
        style.into_iter().for_each(|style| self.bar.set_style(style));
        self.bar.set_length(length);
    }
}

/// Games that are read, and not yet stored.
#[derive(Default)]
struct Batch {
    records: Vec<Record>,
    bytes: usize,
    bookmark: Option<Bookmark>,
    since: Option<Instant>,
}

/// `name` is the user's in these games. On a site it is the account's, unless it has been given.
pub(crate) fn import(
    library: &mut Library,
    source: &Source,
    name: Option<&str>,
    options: Options,
    bar: &ProgressBar,
    refuse: &mut dyn FnMut(&Fault),
) -> Result<Outcome, Failure> {
    let key = source.key();
    let old = library.view().map(|view| view.imports.into_values().find(|it| it.source == key));
    let old = old.and_then(|it| if options.no_save { Err(Error::ReadOnly) } else { Ok(it) });
    let old = old.map_err(|it| library.failure(&it, options.language))?;
    let from = old.as_ref().map_or(Bookmark::Start, |it| it.bookmark);
    let name = name.or(source.account().filter(|_| old.is_none()));

    let (sender, pieces) = mpsc::sync_channel(PIECES_AHEAD);
    let (feed, own) = (Feed { sender, bar: bar.clone() }, source.clone());
    let reader = thread::Builder::new().spawn(move || own.read(from, &feed, options));
    let reader = reader.map_err(|it| Failure::io(&key, &it, options.language))?;

    let (mut intake, mut batch) = (Intake::new(key, name.map(String::from)), Batch::default());
    let (mut refused, mut read, mut exists) = (0, 0, old.is_some());
    let mut store = |batch: &mut Batch| {
        let Batch { records, bookmark, .. } = mem::take(batch);
        // A source that has never given a game is not listed.
        exists |= !records.is_empty();
        if exists { guarded(|| intake.store(library, records, bookmark)) } else { Ok(()) }
    };
    let mut receive = || loop {
        let waited = batch.since.map_or(Duration::ZERO, |it| it.elapsed());
        let piece = match pieces.recv_timeout(PATIENCE.saturating_sub(waited)) {
            Ok(piece) => piece,
            Err(RecvTimeoutError::Timeout) if batch.records.is_empty() => continue,
            Err(RecvTimeoutError::Timeout) => {
                store(&mut batch)?;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return store(&mut batch),
        };
        piece.faults.iter().for_each(&mut *refuse);
        (refused, read) = (refused + piece.faults.len(), read + piece.records.len());
        bar.set_message(read.to_string());
        for record in piece.records {
            if batch.records.len() == MAX_GAMES || batch.bytes >= MAX_BYTES {
                store(&mut batch)?;
            }
            batch.since.get_or_insert_with(Instant::now);
            batch.bytes += record.text.len() + size_of_val(&*record.keys);
            batch.records.push(record);
        }
        batch.bookmark = piece.bookmark.or(batch.bookmark);
    };
    let end = match receive() {
        Ok(()) => reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        // The reader may be waiting for input, and ends with the program.
        Err(error) => Err(library.failure(&error, options.language)),
    };
    let is_resumed = matches!(from, Bookmark::File { .. });
    Ok(Outcome { counts: Counts { refused, ..intake.counts }, is_resumed, end })
}
