//! The analysis board, where a game of chess is reviewed, annotated and branched. The game is a
//! [`Tree`] in the workspace.

mod commands;
mod edit;
mod editor;
mod engine;
mod explorer;
mod graph;
mod listing;
mod navigate;
mod open;
mod retry;
mod review;
mod save;
mod screen;
mod show;
pub(crate) mod text;

use core::fmt::Display;

pub(super) use open::open;

use super::board::entry::{self, CURSOR, Dialog};
use super::board::facing::Facing;
use super::board::{Marks, arrows};
use super::demo::Demo;
use super::load::Findings;
use crate::chess::review::{Review, Summary};
use crate::chess::tree::{Node, Tree};
use crate::chess::{Color, Move, Position, Rules};
use crate::console::app::{
    App, Command, Context, Direction, Document, Entry, Event, Expects, GameKind, Group, Input, Job,
    Key, Listed, Localize, Pointer, Poster, Prompt, Refusal, Reset, SaveFull, SaveReader,
    SaveWriter, Scene, Status, Supplies, Words, phrase,
};
use crate::console::widgets::{Form, Page, Surface};
use crate::console::{Difficulty, Port};
use crate::start::{Source, Start, Study};
use editor::Editor;
use engine::Lines;
use explorer::Explorer;
use listing::Listing;
use retry::Attempt;
use text::Message;

/// The Italian Game.
const SAMPLE: &str = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4";

const ENTRY: Entry = Entry {
    notation: &Message::Keys,
    summarize: save::summarize,
    poster: Poster {
        preview: Some(|_, surface, area| super::board::preview::draw(SAMPLE, surface, area)),
        ..Poster::new(
            Group::GetBetter,
            Words::new(
                "Try out moves with the engine, or paste a game to review.",
                "Разберите позицию с движком или вставьте партию.",
                "Δοκιμάστε κινήσεις με τη μηχανή, ή επικολλήστε μια παρτίδα.",
            ),
        )
    },
    ..Entry::new(
        GameKind::Analysis,
        Words::new("analysis", "анализ", "ανάλυση"),
        Words::new("Analysis board", "Доска для анализа", "Σκακιέρα ανάλυσης"),
        &Message::Help,
        |_| Start::Analysis(Study::of(Source::Position(Position::new(Rules::Fide)))),
    )
};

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
    marks: Marks,
    lines: Lines,
    explorer: Explorer,
    /// The review that is under way.
    review: Option<Review>,
    /// White's and Black's, by the evaluations in the tree.
    summaries: [Option<Summary>; 2],
    attempt: Option<Attempt>,
    /// The line behind a reason, and the move that it follows.
    demo: Option<(Node, Demo)>,
    editor: Option<Editor>,
    listing: Option<Listing>,
}

impl Analysis {
    /// The position on the screen.
    fn shown(&self, scene: &Scene) -> Position {
        match &self.editor {
            Some(editor) => editor.diagram.sketch(),
            None if let Some((start, demo)) = self.running_demo() => {
                demo.position(&tree(scene).position(start))
            }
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

impl Analysis {
    fn take(&mut self, input: Input, cx: &mut Context) {
        let (position, facing) = (self.shown(&cx.scene()), self.facing(&cx.scene()));
        if let Some(editor) = &mut self.editor {
            return editor.handle(input, facing, cx);
        } else if self.take_during_demo(input, cx)
            || self.take_answer(input, cx)
            || input == Input::Enter
            || !self.is_playable(cx)
        {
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
        let has_cursor = cx.scene().has_focus();
        match key {
            _ if self.editor.is_some() => return false,
            Key::Enter if !has_cursor && self.has_reason_to_show(&cx.scene()) => {
                self.show_reason(cx)
            }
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
            _ if let Some(arrow) = arrows::drawn(pointer, facing) => self.toggle_arrow(arrow, cx),
            (Pointer::Link(number), _) => self.follow_link(number.into(), cx),
            (Pointer::Wheel(Direction::Up), _) => self.step_back(cx),
            (Pointer::Wheel(_), _) => self.step_on(cx),
            _ => return false,
        }
        true
    }

    fn greet(&mut self, cx: &mut Context) {
        // One that could not be put away is open again.
        self.is_closed = false;
        self.explorer.is_offered = cx.platform.explorer().is_some();
        if let Some(findings) = self.findings.filter(|_| !self.is_edited) {
            findings.say(cx);
        }
        if !cx.scene().is_full_screen() && !cx.scene().is_script() {
            navigate::say_with(cx, Self::write_heading);
        }
        if self.review.is_some() {
            self.say_progress(cx);
        } else if self.node != Node::ROOT || self.is_diagram {
            self.describe(cx);
        }
    }
}

impl Listed for Analysis {
    type Start<'a> = Study<'a>;

    const ENTRIES: &[Entry] = &[ENTRY];
    const COMMANDS: &[Command<Self>] = commands::COMMANDS;

    fn open(&mut self, study: Study, supplies: &mut Supplies) -> Result<(), Refusal> {
        self.take_up(study, supplies)
    }
}

impl App for Analysis {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, scene: &Scene, form: &mut Form) -> Prompt {
        if let Some(review) = self.review.as_ref().filter(|_| scene.is_full_screen()) {
            form.notice(Message::Reviewing(review.percent()));
        }
        let buttons = match (self.dialog, &self.editor) {
            (Some(dialog), _) => return dialog.ask(scene, form),
            _ if self.pending.is_some() => {
                form.ask(Message::AskToForget);
                return form.yes_or_no();
            }
            (_, Some(editor)) => {
                form.ask(Message::AskPieces(editor.color));
                return Editor::PROMPT;
            }
            _ if let Some((_, demo)) = self.running_demo() => return demo.ask(form),
            _ if self.attempt.is_some() => commands::BUTTONS_TO_RETRY,
            _ if !tree(scene).is_main_line(self.node) => commands::BUTTONS_IN_VARIATION,
            _ if self.is_reviewed() => commands::BUTTONS_AFTER_REVIEW,
            _ if self.explorer.is_offered => commands::BUTTONS_WITH_LIBRARY,
            _ => commands::BUTTONS,
        };
        // The position is replayed only when the question is wanted.
        form.ask(phrase(|localizer, f| match navigate::outcome(tree(scene), self.node) {
            _ if self.attempt.is_some() => {
                Message::AskBetter(self.shown(scene).turn()).write(localizer, f)
            }
            Some(outcome) => super::text::Message::Ended(outcome).write(localizer, f),
            None => Message::AskMove(self.shown(scene).turn()).write(localizer, f),
        }));
        Prompt::new(Expects::Move, buttons).on(CURSOR)
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Input(input) => self.take(input, cx),
            Event::Key(key) => return self.press(key, cx),
            Event::Pointer(pointer) => return self.point(pointer, cx),
            Event::Seated => self.greet(cx),
            Event::Work(work) => self.work(work, cx),
            _ => return false,
        }
        true
    }

    fn reset(&mut self, _: Port, reset: Reset) {
        (self.dialog, self.pending) = (None, None);
        if reset != Reset::Dialog {
            (self.marks, self.listing) = (Marks::NONE, None);
            (self.attempt, self.editor, self.demo) = (None, None, None);
        }
    }

    fn draw(&self, surface: &mut Surface) {
        screen::draw(self, surface);
    }

    fn print(&self, page: &mut Page) {
        let position = self.shown(page.scene);
        self.board(&position, page.scene).print(page);
    }

    fn list(&mut self, page: &mut Page) -> bool {
        self.listing = self.listing.and_then(|listing| listing.write(page).ok()?);
        self.listing.is_some()
    }

    fn job(&self, scene: &Scene) -> Option<Job> {
        self.task(scene).map(|(_, job)| job)
    }
}

impl Document for Analysis {
    fn status(&self) -> Status {
        match (self.is_closed, self.is_edited) {
            (false, false) => Status::Blank,
            (false, true) => Status::Unfinished,
            (true, true) => Status::Finished,
            (true, false) => Status::Discarded,
        }
    }

    fn save(&self, scene: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull> {
        self.write_save(tree(scene), out)
    }

    fn load(&mut self, saved: SaveReader, supplies: &mut Supplies) -> Option<()> {
        self.read_save(saved, supplies)
    }

    fn export(&self, scene: &Scene, write: &mut dyn FnMut(&dyn Display)) {
        write(&tree(scene).pgn());
    }
}
