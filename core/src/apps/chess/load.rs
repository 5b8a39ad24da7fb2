//! The one way by which a game reaches the table or the analysis board, wherever it comes from.

use core::fmt;

use super::is_untouched;
use super::text::{Message, RecordMessage};
use crate::chess::pgn::{self, ErrorKind, Summary, TreeLoader};
use crate::chess::tree::Tree;
use crate::chess::{Outcome, Position, Record};
use crate::console::app::{Context, Localize, Localizer, Refusal, Supplies, Wording};
use crate::console::{Guess, Platform, StorageError};
use crate::random;
use crate::start::{Paste, Source, Unreadable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Play,
    /// All of it must be in the tree, and it may be a study's diagram.
    Study,
}

/// What was odd about a game's text. It is said with the welcome, until play goes on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Findings {
    guess: Option<Guess>,
    has_more_games: bool,
    has_dropped_notes: bool,
    has_tree: bool,
    /// The result that the text gives, and the one that its moves do.
    overruled: Option<(Outcome, Outcome)>,
    unplayable_variations: u32,
}

impl Findings {
    pub(crate) fn say(self, cx: &mut Context) {
        if let Some(guess) = self.guess {
            cx.warn(guess);
        }
        if self.has_more_games {
            cx.warn(RecordMessage::FirstOfMany);
        }
        if let Some((given, taken)) = self.overruled {
            cx.warn(RecordMessage::Overruled { given: given.score(), taken: taken.score() });
        }
        if self.unplayable_variations > 0 {
            cx.warn(RecordMessage::Unplayable(self.unplayable_variations));
        }
        if self.has_dropped_notes {
            cx.warn(RecordMessage::NotesDropped(cx.workspace.len()));
        } else if !self.has_tree {
            cx.warn(RecordMessage::Outgrown);
        }
    }
}

/// Fills a new record. A source that is a text gives findings.
pub(crate) fn open(
    record: &mut Record,
    source: Source,
    purpose: Purpose,
    supplies: &mut Supplies,
) -> Result<Option<Findings>, Refusal> {
    let (too_large, last) = (unread(Unreadable::TooLarge(supplies.workspace.len())), supplies.last);
    let (mut findings, mut began_here) = (None, false);
    match source {
        Source::Position(position) => record.game.restart(position),
        Source::Chess960(number) => {
            let lot =
                || random::below(supplies.platform.rng(), Position::CHESS960_STARTS.into()) as u16;
            let start = Position::chess960(
                number.filter(|&it| it < Position::CHESS960_STARTS).unwrap_or_else(lot),
            );
            start.into_iter().for_each(|start| record.game.restart(start));
        }
        Source::Moves(game) => record.game.clone_from(game),
        Source::Line(end) => {
            record
                .follow(Tree::reopen(last.workspace), end, supplies.workspace)
                .or(Err(too_large))?;
            began_here = true;
        }
        Source::Record(other, tags) => {
            record.copy(other, last.workspace, tags, supplies.workspace).or(Err(too_large))?;
            (supplies.cover.origins, began_here) = (last.cover.origins, true);
        }
        Source::File { path, number } => {
            findings = Some(read_file(record, path, number, purpose, supplies)?)
        }
        Source::AnyFile(path) => {
            findings = Some(read_file(record, path, None, purpose, supplies)?);
            if record.game.moves().len() < 2
                && Tree::reopen(&*supplies.workspace).tags().next().is_none()
            {
                return Err(unread(Unreadable::NoGame(1)));
            }
        }
        Source::Listed { index, number } => {
            let text: Text = &|it, take| {
                it.storage()
                    .and_then(|it| it.library())
                    .ok_or(StorageError::Unsupported)?
                    .read_text(index, take)
            };
            findings = Some(read(record, text, Some(number), purpose, supplies)?);
            supplies.cover.origins[0] =
                supplies.platform.storage().and_then(|it| it.library()?.origin_of(index));
        }
        Source::Paste(paste, piece) => {
            findings = Some(read_piece(record, paste, piece, purpose, supplies.workspace)?)
        }
    }
    supplies.cover.date.take_if(|_| !began_here && !record.game.moves().is_empty());
    let is_whole = findings.is_none_or(|it| it.has_tree);
    if purpose == Purpose::Study && (!is_whole || record.fill_tree(supplies.workspace).is_err()) {
        return Err(too_large);
    }
    Ok(findings)
}

/// White's and Black's.
pub(crate) fn names<'a>(tree: &'a Tree<&[u8]>) -> [&'a str; 2] {
    ["White", "Black"].map(|side| tree.tag(side).unwrap_or_default())
}

/// Hands a text to its second argument in pieces, as [`Files::import_text`](crate::console::Files::import_text) does.
type Text<'a> = &'a dyn Fn(
    &mut dyn Platform,
    &mut dyn FnMut(&[u8]) -> bool,
) -> Result<Option<Guess>, StorageError>;

/// `save` can put the game back in its place.
fn read_file(
    record: &mut Record,
    path: &str,
    number: Option<u32>,
    purpose: Purpose,
    supplies: &mut Supplies,
) -> Result<Findings, Refusal> {
    let findings = read(
        record,
        &|it, take| it.files().ok_or(StorageError::Unsupported)?.import_text(path, take),
        number,
        purpose,
        supplies,
    )?;
    supplies.cover.origins[0] =
        supplies.platform.files().and_then(|it| it.origin(path, number.unwrap_or(1)));
    Ok(findings)
}

/// Without a number it takes the first game, and notes whether there are others.
#[inline(never)] // Keeps the reader out of the callers' stack frames.
fn read(
    record: &mut Record,
    text: Text,
    number: Option<u32>,
    purpose: Purpose,
    supplies: &mut Supplies,
) -> Result<Findings, Refusal> {
    let mut loader = TreeLoader::nth(number.unwrap_or(1));
    loader.reader.take_diagrams(purpose == Purpose::Study);
    let (mut answer, mut has_more_games) = (None, false);
    let mut take = |mut text: Option<&mut &[u8]>| {
        if answer.is_none() {
            answer = record.read(&mut loader, text.as_deref_mut(), supplies.workspace);
        }
        if answer.is_some_and(|it| it.is_ok()) && number.is_none() {
            has_more_games =
                loader.reader.advance(text, &mut ()).is_some() || loader.reader.games() > 1;
            return !has_more_games;
        }
        answer.is_none()
    };
    let mut wants_more = true;
    let guess = text(supplies.platform, &mut |mut bytes| {
        wants_more = take(Some(&mut bytes));
        wants_more
    })?;
    _ = wants_more && take(None);
    let answer = answer.ok_or(unread(Unreadable::NoGame(number.unwrap_or(1))))?;
    Ok(Findings { guess, has_more_games, ..settle(record, &loader, answer, supplies.workspace)? })
}

fn read_piece(
    record: &mut Record,
    paste: &mut Paste,
    mut piece: Option<&[u8]>,
    purpose: Purpose,
    workspace: &mut [u8],
) -> Result<Findings, Refusal> {
    if paste.answer.is_none() {
        let length = piece.map_or(0, <[u8]>::len);
        paste.answer = record.read(&mut paste.loader, piece.as_mut(), workspace);
        paste.taken = length - piece.map_or(0, <[u8]>::len);
    }
    let findings =
        settle(record, &paste.loader, paste.answer.ok_or(Refusal::Unfinished)?, workspace)?;
    paste.is_diagram = Tree::reopen(&*workspace).diagram().is_some();
    if purpose == Purpose::Play && (paste.is_diagram || is_untouched(&record.game)) {
        return Err(unread(Unreadable::NoGame(1)));
    }
    Ok(findings)
}

fn settle(
    record: &mut Record,
    loader: &TreeLoader,
    answer: Result<Summary, pgn::Error>,
    workspace: &[u8],
) -> Result<Findings, Refusal> {
    let summary = answer.map_err(|error| match error.kind() {
        ErrorKind::Full => unread(Unreadable::TooLarge(workspace.len())),
        _ => unread(Unreadable::Pgn(error)),
    })?;
    record.settle(loader, workspace);
    Ok(Findings {
        guess: None,
        has_more_games: false,
        has_dropped_notes: loader.overflow().has_dropped_notes,
        has_tree: record.has_tree(),
        overruled: summary.overruled.zip(record.game.outcome()),
        unplayable_variations: loader.unplayable_variations(),
    })
}

fn unread(fault: Unreadable) -> Refusal {
    Refusal::Unreadable(fault, Wording(Unreadable::write))
}

impl Localize for Unreadable {
    fn write(&self, localizer: Localizer, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGame(number) => RecordMessage::NoSuchGame(*number).write(localizer, f),
            Self::TooLarge(bytes) => RecordMessage::TooLarge(*bytes).write(localizer, f),
            Self::Pgn(error) => Message::BadPgn(error).write(localizer, f),
        }
    }
}
