//! Building a repertoire: on the board, from a file, and at its gaps.

use parlour_core::apps::chessboard::Marks;
use parlour_core::apps::explain;
use parlour_core::chess::{ArrowColor, Move};
use parlour_core::console::app::{Context, Launch, Verbatim};
use parlour_core::console::{Language, StorageError};
use parlour_core::start::{Shelf, Source, Start, Study};

use super::book::Line;
use super::gaps::{self, Kind};
use super::screen::{self, MOVE_LINKS};
use super::study::{self, MAX_FILE_BYTES, MAX_POSITIONS};
use super::text::{self, Message};
use super::{Repertoire, Stage};
use crate::escape;
use crate::library::{self, View, key};

impl Repertoire {
    /// Puts a line on the board, to be built on.
    pub(super) fn visit(&mut self, line: Line, cx: &mut Context) {
        self.line = line;
        let position = self.line.end();
        self.replies =
            self.ask_library(cx, |_, view| view.explore(&position, "")).unwrap_or_default();
        self.go(Stage::Build, cx);
    }

    fn ask_library<R>(
        &mut self,
        cx: &mut Context,
        ask: impl FnOnce(&Self, &View) -> library::Result<R>,
    ) -> Option<R> {
        let mut library = self.library.take()?;
        let answer = library.view().and_then(|view| ask(self, &view)).map_err(|error| {
            let reason = error.text(cx.scene().localizer.language);
            cx.warn(Verbatim(escape::line(&format!("{}: {reason}", library.path().display()))));
        });
        self.library = Some(library);
        answer.ok()
    }

    /// Shows so many plies of the line on the board, and then a move.
    pub(super) fn browse(&mut self, plies: usize, mv: Option<Move>, cx: &mut Context) {
        let moves = self.line.moves.iter().copied().take(plies).chain(mv).collect();
        cx.clear_notes();
        self.visit(Line { start: self.line.start, moves }, cx);
        self.say_line(cx);
        self.say_comment(cx);
        if !cx.scene().is_full_screen() {
            screen::say_moves(self, cx);
        }
    }

    pub(super) fn step_back(&mut self, cx: &mut Context) {
        self.browse(self.line.moves.len().saturating_sub(1), None, cx);
    }

    pub(super) fn step_on(&mut self, cx: &mut Context) {
        self.browse(usize::MAX, self.book.choices(&self.line.end()).first().map(|it| it.mv), cx);
    }

    /// A click in the panel: on a move of the line, or on one that can be made.
    pub(super) fn follow(&mut self, link: usize, cx: &mut Context) {
        match link.checked_sub(MOVE_LINKS).map(|index| screen::moves(self).nth(index)) {
            Some(Some(row)) => self.add_move(row.mv, cx),
            Some(None) => {}
            None => self.browse(link, None, cx),
        }
    }

    /// Follows a move that the repertoire has, or adds it.
    pub(super) fn add_move(&mut self, mv: Move, cx: &mut Context) {
        let line = Line { moves: [&self.line.moves[..], &[mv]].concat(), ..self.line };
        let is_new = self.book.choice(&self.line.end(), mv).is_none();
        // With the way there, in case another copy of Parlour has deleted that.
        if !is_new || self.change(cx, |book| book.add_line(&line)).is_some() {
            self.browse(usize::MAX, Some(mv), cx);
            if is_new {
                cx.say(text::ADDED);
            }
        }
    }

    /// Takes out the move that has led to the position on the board.
    pub(super) fn delete(&mut self, cx: &mut Context) {
        let Some((before, mv)) = self.line.last().filter(|_| self.stage == Stage::Build) else {
            return cx.say(text::NOTHING_TO_DELETE);
        };
        if let Some(removed) = self.change(cx, |book| book.remove(&before, mv)) {
            self.deleted = Some((removed, self.line.clone()));
            self.step_back(cx);
            cx.say(text::DELETED);
        }
    }

    pub(super) fn undelete(&mut self, cx: &mut Context) {
        let Some((removed, line)) = self.deleted.take() else {
            return cx.say(text::NOTHING_DELETED);
        };
        if self.change(cx, |book| book.merge(&removed)).is_some() {
            self.line = line;
            self.browse(usize::MAX, None, cx);
        } else {
            self.deleted = Some((removed, line));
        }
    }

    /// Adds a PGN text to the side's repertoire. It says what that has done, or why it has not.
    pub(crate) fn add_text(
        &mut self,
        name: &str,
        text: &[u8],
        language: Language,
    ) -> Result<String, String> {
        let side = self.side();
        let about = |reason: String| escape::line(&format!("{name}: {reason}"));
        let study = study::read(text, side, language).map_err(about)?;
        let explain = |error| self.shelf.explain(side, &error, language);
        if self.book.branches.is_empty() {
            self.book = self.shelf.read(side).map_err(explain)?;
        }
        let new = study.book.branches.keys().filter(|it| !self.book.branches.contains_key(it));
        if self.book.branches.len() + new.count() > MAX_POSITIONS {
            return Err(about(Message::TooLarge.text(language)));
        }
        let added = self.shelf.change(side, &mut self.book, |book| book.merge(&study.book));
        Ok(Message::Imported(added.map_err(explain)?, study.unplayable).text(language))
    }

    pub(super) fn add_file(&mut self, path: &str, cx: &mut Context) {
        let (mut text, language) = (Vec::new(), cx.scene().localizer.language);
        let files = cx.platform.files().ok_or(StorageError::Unsupported);
        let read = files.and_then(|files| {
            files.import_text(path, &mut |chunk| {
                text.extend_from_slice(chunk);
                text.len() <= MAX_FILE_BYTES
            })
        });
        let read = read.map_err(|it| escape::line(&format!("{path}: {}", explain(language, it))));
        match read.and_then(|guess| Ok((guess, self.add_text(path, &text, language)?))) {
            Ok((guess, summary)) => {
                guess.into_iter().for_each(|it| cx.warn(it));
                cx.say(Verbatim(summary));
                self.train(cx);
            }
            Err(fault) => cx.report(Verbatim(fault)),
        }
    }

    pub(super) fn show_pgn(&mut self, cx: &mut Context) {
        match study::write(&self.book) {
            Ok(text) if text.is_empty() => cx.say(Message::Empty(self.side())),
            Ok(text) => {
                self.listing = text.lines().map(Into::into).collect();
                cx.begin_listing();
            }
            Err(_) => cx.say(Message::TooLarge),
        }
    }

    pub(super) fn find_gaps(&mut self, cx: &mut Context) {
        let most = screen::gaps_per_list(&cx.scene());
        match self.ask_library(cx, |it, view| {
            Ok((view.len(), gaps::find(&it.book, it.side(), view, most)?))
        }) {
            _ if self.book.branches.is_empty() => cx.say(Message::Empty(self.side())),
            Some((0, _)) => cx.say(text::NO_GAMES),
            Some((_, gaps)) if gaps.is_empty() => cx.say(text::NO_GAPS),
            Some((_, gaps)) => {
                self.gaps = gaps;
                self.go(Stage::Gaps, cx);
            }
            None => {}
        }
    }

    /// Shows where a gap is, with an arrow for the move that was played there.
    pub(super) fn open_gap(&mut self, index: usize, cx: &mut Context) {
        let Some(gap) = self.gaps.get(index).cloned() else { return };
        self.line = gap.line;
        self.browse(usize::MAX, None, cx);
        let color = if gap.kind == Kind::Strayed { ArrowColor::Red } else { ArrowColor::Yellow };
        self.marks = Marks::arrow(gap.mv, color);
    }

    /// Lists the player's games that reached the position on the board.
    pub(super) fn open_games(&self, cx: &mut Context) {
        let words =
            format!("{} position:{:x}", gaps::side_word(self.side()), key(&self.line.end()));
        _ = cx.open(Launch::new(Start::Games(Shelf::Kept(&words))));
    }

    pub(super) fn analyse(&self, cx: &mut Context) {
        let study = Study::of(Source::Position(self.line.end()));
        _ = cx.open(Launch::new(Start::Analysis(Study { own: self.side, ..study })));
    }
}
