//! The one way by which PGN becomes a game at the table, whether from a file, a paste or a pipe.

use core::fmt;

use super::record::Record;
use super::text::{Message, RecordMessage};
use super::{Chess, kind_of};
use crate::chess::Outcome;
use crate::chess::pgn::{self, Answer, ErrorKind, Summary, TreeLoader};
use crate::chess::tree::{Node, Tree};
use crate::mode::{Context, Draft, FileFault, GameKind, Localize, Localizer, TextFault, Wording};
use crate::session::{Guess, Storage, StorageError, Terms};

/// Hands a text to its second argument in pieces, as [`Storage::import_text`] does.
type Source<'a> = &'a dyn Fn(
    &mut dyn Storage,
    &mut dyn FnMut(&[u8]) -> bool,
) -> Result<Option<Guess>, StorageError>;

/// What was odd about a game's text. It is said with the welcome, until play goes on.
#[derive(Clone, Copy, Debug)]
pub(in crate::modes) struct Findings {
    guess: Option<Guess>,
    has_more_games: bool,
    has_dropped_notes: bool,
    /// The result that the text gives, and the one that its moves do.
    overruled: Option<(Outcome, Outcome)>,
    unplayable_variations: u32,
}

impl Findings {
    pub(in crate::modes) fn say(self, cx: &mut Context) {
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
    }
}

impl Chess {
    /// Turns a default value into a game of a PGN file, which `save` can put back in its place.
    pub(in crate::modes) fn load_file(
        &mut self,
        path: &str,
        number: Option<u32>,
        terms: Terms,
        draft: &mut Draft,
    ) -> Result<(), FileFault> {
        self.load_text(&|storage, take| storage.import_text(path, take), number, terms, draft)?;
        let storage = draft.platform.storage();
        draft.session.origins[0] = storage.and_then(|it| it.origin(path, number.unwrap_or(1)));
        Ok(())
    }

    /// Without a number it takes the first game, and notes whether there are others.
    #[inline(never)] // Keeps the reader out of the callers' stack frames.
    pub(in crate::modes) fn load_text(
        &mut self,
        source: Source,
        number: Option<u32>,
        terms: Terms,
        draft: &mut Draft,
    ) -> Result<(), FileFault> {
        let mut loader = TreeLoader::nth(number.unwrap_or(1));
        loader.reader.take_diagrams(draft.session.kind == GameKind::Analysis);
        let (mut answer, mut has_more) = (None, false);
        let mut take = |mut text: Option<&mut &[u8]>| {
            if answer.is_none() {
                answer = self.read_pgn(&mut loader, text.as_deref_mut(), draft.workspace);
            }
            if answer.is_some_and(|it| it.is_ok()) && number.is_none() {
                has_more =
                    loader.reader.advance(text, &mut ()).is_some() || loader.reader.games() > 1;
                return !has_more;
            }
            answer.is_none()
        };
        let storage = draft.platform.storage().ok_or(StorageError::Unsupported)?;
        let mut wants_more = true;
        let guess = source(storage, &mut |mut bytes| {
            wants_more = take(Some(&mut bytes));
            wants_more
        })?;
        _ = wants_more && take(None);
        let answer = answer.ok_or(unread(TextFault::NoGame(number.unwrap_or(1))))?;
        let summary = answer.map_err(|error| unread(fault_of(error, draft.workspace)))?;
        self.settle_in(&loader, &summary, has_more, terms, draft);
        self.findings = self.findings.map(|it| Findings { guess, ..it });
        Ok(())
    }

    pub(super) fn read_pgn(
        &mut self,
        loader: &mut TreeLoader,
        text: Option<&mut &[u8]>,
        workspace: &mut [u8],
    ) -> Option<Answer> {
        loader.load(text, Tree::reopen(workspace), Some(&mut self.game))
    }

    /// Seats the players of the game that `loader` has read.
    pub(super) fn settle_in(
        &mut self,
        loader: &TreeLoader,
        summary: &Summary,
        has_more_games: bool,
        terms: Terms,
        draft: &mut Draft,
    ) {
        let (tree, session) = (Tree::reopen(&*draft.workspace), &mut *draft.session);
        let [white, black] = ["White", "Black"].map(|side| tree.tag(side).unwrap_or_default());
        session.kind = kind_of(self.game.start().rules());
        session.seat_players(terms.names(white, black), draft.port);
        session.date.take_if(|_| !self.game.moves().is_empty());
        let (has_dropped_notes, tail) =
            (loader.overflow().has_dropped_notes, loader.overflow().tail);
        let is_joined = !has_dropped_notes && tail <= self.game.moves().len();
        self.record = is_joined.then(|| Record::new(tree.line_end(Node::ROOT), tail));
        self.findings = Some(Findings {
            guess: None,
            has_more_games,
            has_dropped_notes,
            overruled: summary.overruled.zip(self.game.outcome()),
            unplayable_variations: loader.unplayable_variations(),
        });
    }

    /// Leaves the whole of a game that has just been loaded in the tree, for another mode.
    pub(in crate::modes) fn leave_tree(self, workspace: &mut [u8]) -> Result<Findings, FileFault> {
        let too_large = unread(TextFault::TooLarge(workspace.len()));
        let (mut record, findings) = self.record.zip(self.findings).ok_or(too_large)?;
        record.catch_up(&self.game, &mut Tree::reopen(workspace)).or(Err(too_large))?;
        Ok(findings)
    }

    pub(super) fn say_findings(&self, cx: &mut Context) {
        let Some(findings) = self.findings.filter(|_| !cx.client().config.is_guest) else { return };
        findings.say(cx);
        if findings.has_dropped_notes {
            cx.warn(RecordMessage::NotesDropped(cx.workspace.len()));
        } else if self.record.is_none() {
            cx.warn(RecordMessage::Outgrown);
        }
    }
}

pub(super) fn fault_of(error: pgn::Error, workspace: &[u8]) -> TextFault {
    match error.kind() {
        ErrorKind::Full => TextFault::TooLarge(workspace.len()),
        _ => TextFault::Pgn(error),
    }
}

pub(super) fn unread(fault: TextFault) -> FileFault {
    FileFault::Text(fault, Wording(TextFault::write))
}

impl Localize for TextFault {
    fn write(&self, localizer: Localizer, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGame(number) => RecordMessage::NoSuchGame(*number).write(localizer, f),
            Self::TooLarge(bytes) => RecordMessage::TooLarge(*bytes).write(localizer, f),
            Self::Pgn(error) => Message::BadPgn(error).write(localizer, f),
        }
    }
}
