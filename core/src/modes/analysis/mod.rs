//! The analysis board, where a game of chess is reviewed, annotated and branched. The game is a
//! [`Tree`] in the workspace.

mod commands;
mod edit;
mod editor;
mod engine;
mod graph;
mod listing;
mod navigate;
mod retry;
mod review;
mod save;
mod screen;
mod sequel;
pub(super) mod text;

use core::fmt::{self, Formatter};

use super::chess;
use super::chess::entry::{self, CURSOR, Dialog};
use super::chess::load::Findings;
use super::chess::screen::Facing;
use crate::chess::review::{Review, Summary};
use crate::chess::tree::{Node, Tree};
use crate::chess::{Bitboard, Color, Move, Position, Rules};
use crate::mode::{
    Command, Context, Direction, Draft, Expects, GameKind, GameSpec, Input, Job, Key, Localize,
    Mode, Page, Plan, Player, Pointer, Prompt, Reset, SaveFull, SaveReader, SaveWriter, Scene,
    Searching, Session, Surface, Words,
};
use crate::session::{Difficulty, Origin, Port, Storage, StorageError};
use editor::Editor;
use engine::Lines;
use listing::Listing;
use retry::Attempt;
use text::Message;

const GAMES: &[GameSpec] = &[GameSpec {
    notation: &Message::Keys,
    question: None,
    ..GameSpec::new(
        GameKind::Analysis,
        Words::new("analysis", "анализ", "ανάλυση"),
        Words::new("Analysis board", "Доска для анализа", "Σκακιέρα ανάλυσης"),
        &Message::Help,
    )
}];

#[derive(Debug, Default)]
pub struct Analysis {
    /// The move whose position is on the board.
    node: Node,
    /// The side that the player had in the game, and the computer that had the other.
    own: Option<Color>,
    opponent: Option<Difficulty>,
    /// Whether there is work in it that would be missed.
    is_edited: bool,
    is_closed: bool,
    /// Whether it is a study's diagram, from which no game can be played.
    is_diagram: bool,
    pending: Option<edit::Pending>,
    findings: Option<Findings>,
    is_flipped: bool,
    dialog: Option<Dialog>,
    /// The squares that were pointed out.
    marks: Bitboard,
    lines: Lines,
    /// The review that is under way.
    review: Option<Review>,
    /// White's and Black's, by the evaluations in the tree.
    summaries: [Option<Summary>; 2],
    attempt: Option<Attempt>,
    editor: Option<Editor>,
    listing: Option<Listing>,
}

impl Analysis {
    /// The position on the screen.
    fn shown(&self, scene: &Scene) -> Position {
        match &self.editor {
            Some(editor) => editor.diagram.sketch(),
            None => match self.is_diagram.then(|| tree(scene).diagram()).flatten() {
                Some((sketch, _)) => sketch,
                None => tree(scene).position(self.node),
            },
        }
    }

    fn facing(&self, scene: &Scene) -> Facing {
        Facing::new(scene.style, self.own == Some(Color::Black), self.is_flipped)
    }

    fn is_reviewed(&self) -> bool {
        self.review.is_none() && self.summaries != [None; 2]
    }

    fn summarize_players(&mut self, tree: Tree<&[u8]>) {
        self.summaries = Color::ALL.map(|side| Summary::of(tree, side));
    }
}

fn tree<'a>(scene: &Scene<'a>) -> Tree<&'a [u8]> {
    Tree::reopen(scene.workspace)
}

fn tree_mut<'a>(cx: &'a mut Context) -> Tree<&'a mut [u8]> {
    Tree::reopen(cx.workspace)
}

impl Mode for Analysis {
    fn games() -> &'static [GameSpec] {
        GAMES
    }

    fn commands() -> &'static [Command<Self>] {
        commands::COMMANDS
    }

    fn summarize(saved: SaveReader) -> Option<(GameKind, u32)> {
        save::summarize(saved)
    }

    fn start(&mut self, _: &Plan, draft: &mut Draft) {
        _ = self.start_from(&Position::new(Rules::Fide), &[], draft);
    }

    fn take_over(
        &mut self,
        word: &str,
        last: &dyn Mode,
        scene: &Scene,
        draft: &mut Draft,
    ) -> Result<(), &'static dyn Localize> {
        self.follow(word, last, scene, draft)
    }

    fn load(&mut self, saved: SaveReader, draft: &mut Draft) -> Option<()> {
        self.read_save(saved, draft)
    }

    fn save(&self, scene: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull> {
        self.write_save(tree(scene), out)
    }

    fn turn(&self) -> Player {
        chess::player_of(self.own.unwrap_or(Color::White))
    }

    fn is_over(&self) -> bool {
        self.is_closed
    }

    fn winner(&self) -> Option<Player> {
        None
    }

    fn has_acted(&self, _: Player) -> bool {
        true
    }

    fn has_begun(&self, _: &Session) -> bool {
        self.is_edited
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        let buttons = match self.dialog {
            Some(dialog) => return dialog.prompt(),
            None if self.pending.is_some() => return Prompt::dialog(Expects::Answer(2)),
            None if self.editor.is_some() => return Editor::PROMPT,
            None if self.attempt.is_some() => commands::BUTTONS_TO_RETRY,
            None if !tree(scene).is_main_line(self.node) => commands::BUTTONS_IN_VARIATION,
            None if self.is_reviewed() => commands::BUTTONS_AFTER_REVIEW,
            None => commands::BUTTONS,
        };
        Prompt::new(Expects::Move, buttons).on(CURSOR)
    }

    fn question(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        let message = match (self.dialog, &self.editor) {
            (Some(dialog), _) => return dialog.ask(scene, f),
            _ if self.pending.is_some() => Message::AskToForget,
            (_, Some(editor)) => Message::AskPieces(editor.color),
            _ if self.attempt.is_some() => Message::AskBetter(self.shown(scene).turn()),
            _ => match navigate::outcome(tree(scene), self.node) {
                Some(outcome) => {
                    return chess::text::Message::Ended(outcome).write(scene.localizer, f);
                }
                None => Message::AskMove(self.shown(scene).turn()),
            },
        };
        message.write(scene.localizer, f)
    }

    fn answer(&self, index: usize, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        match self.dialog {
            Some(dialog) => dialog.label(index, scene, f),
            None if index == 0 => crate::text::Message::Yes.write(scene.localizer, f),
            None => crate::text::Message::No.write(scene.localizer, f),
        }
    }

    fn notice(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        let review = self.review.as_ref().filter(|_| scene.client.screen().is_some());
        review.map_or(Ok(()), |it| Message::Reviewing(it.percent()).write(scene.localizer, f))
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let (position, facing) = (self.shown(&cx.scene()), self.facing(&cx.scene()));
        if let Some(editor) = &mut self.editor {
            return editor.handle(input, facing, cx);
        } else if self.take_answer(input, cx) || input == Input::Enter || !self.is_playable(cx) {
            return;
        }
        let mv = match input {
            Input::Line("--") if self.attempt.is_none() => Some(Move::NULL),
            Input::Line(text) if self.take_side(text, cx) => None,
            _ => entry::take(input, &position, facing, &mut self.dialog, cx),
        };
        match (mv, self.attempt) {
            (Some(mv), Some(attempt)) => self.try_move(attempt, mv, cx),
            (Some(mv), None) => self.play(mv, cx),
            (None, _) => {}
        }
    }

    /// Left and right step through the line, unless up or down has brought out the cursor.
    fn press(&mut self, key: Key, cx: &mut Context) -> bool {
        let has_cursor = cx.client().focus.is_some();
        match key {
            _ if self.editor.is_some() => return false,
            Key::Arrow(Direction::Left) if !has_cursor => self.step_back(cx),
            Key::Arrow(Direction::Right) if !has_cursor => self.step_on(cx),
            Key::Home => self.go(Node::ROOT, cx),
            Key::End => self.go_to_end(cx),
            Key::Char(' ') if self.is_reviewed() => self.go_to_next_fault(cx),
            _ => return false,
        }
        true
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> bool {
        let facing = self.facing(&cx.scene());
        match (pointer, &mut self.editor) {
            (_, Some(editor)) => return editor.point(pointer, facing),
            (Pointer::Link(number), _) => self.follow_link(number.into(), cx),
            (Pointer::Wheel(Direction::Up), _) => self.step_back(cx),
            (Pointer::Wheel(_), _) => self.step_on(cx),
            _ => return false,
        }
        true
    }

    fn reset(&mut self, _: Port, reset: Reset) {
        (self.dialog, self.pending) = (None, None);
        if reset != Reset::Dialog {
            (self.marks, self.listing) = (Bitboard::EMPTY, None);
            (self.attempt, self.editor) = (None, None);
        }
    }

    fn greet(&self, cx: &mut Context) {
        if let Some(findings) = self.findings.filter(|_| !self.is_edited) {
            findings.say(cx);
        }
        if self.review.is_some() {
            self.say_progress(cx);
        } else if self.node != Node::ROOT || self.is_diagram {
            self.describe(cx);
        }
    }

    fn resign(&mut self, _: Player, cx: &mut Context) {
        self.close(cx);
    }

    fn print(&self, page: &mut Page) {
        let position = self.shown(page.scene);
        self.board(&position, page.scene).print(page);
    }

    fn draw(&self, surface: &mut Surface) {
        screen::draw(self, surface);
    }

    fn list(&mut self, scene: &Scene, out: &mut dyn fmt::Write) -> bool {
        self.listing = self.listing.and_then(|listing| listing.write(scene, out).ok()?);
        self.listing.is_some()
    }

    fn export(&self, path: &str, scene: &Scene, write: &mut dyn FnMut(&dyn fmt::Display)) {
        if chess::names_pgn(path) {
            write(&tree(scene).pgn());
        }
    }

    fn archive(
        &self,
        scene: &Scene,
        storage: &mut dyn Storage,
    ) -> Result<Option<Origin>, StorageError> {
        let origins = &scene.session.origins;
        if self.is_edited { storage.archive(&tree(scene).pgn(), origins) } else { Ok(None) }
    }

    fn job(&self, scene: &Scene) -> Option<Job> {
        self.task(scene).map(|(_, job)| job)
    }

    fn searching(&mut self) -> Option<&mut dyn Searching> {
        Some(self)
    }
}
