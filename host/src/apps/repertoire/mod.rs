//! The repertoire trainer: it plays the other side of the player's openings, and brings each move
//! back at growing intervals.

mod book;
mod building;
mod commands;
mod gaps;
mod screen;
mod shelf;
mod study;
mod text;
mod training;

use std::collections::VecDeque;

use chrono::{Datelike, NaiveDate};
use parlour_core::apps::Chess;
use parlour_core::apps::chessboard::entry::{self, CURSOR, Dialog};
use parlour_core::apps::chessboard::{Facing, Marks, arrows};
use parlour_core::chess::Color;
use parlour_core::console::app::{
    App, Command, Context, Direction, Entry, Event, Expects, Figures, Glance, Group, Input, Job,
    Key, Listed, Pointer, Poster, Prompt, Refusal, Reset, Scene, Show, Supplies, Verbatim,
};
use parlour_core::console::widgets::{Form, Page, Surface};
use parlour_core::console::{GameKind, Port};
use parlour_core::job::Reply;
use parlour_core::start::Start;

pub(crate) use commands::RepertoireCommand;
pub(crate) use study::MAX_FILE_BYTES;

use crate::library::Library;
use crate::options::Options;
use book::{Book, Day, Line};
use gaps::Gap;
use shelf::Shelf;
use text::Message;
use training::Session;

const ENTRY: Entry = Entry {
    notation: Chess::ENTRIES[0].notation,
    poster: Poster {
        badge: Some(Glance { read: glance, write: text::write_badge }),
        ..Poster::new(Group::GetBetter, text::SUMMARY)
    },
    ..Entry::new(GameKind::Repertoire, text::NAME, text::TITLE, &text::HELP, |_| {
        Start::Repertoire(None)
    })
};

/// What happens next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Load,
    /// The player is asked for the repertoire's move.
    Ask,
    /// The trainer makes the opponent's.
    Answer,
    /// A line is over, and Enter begins another.
    Rest,
    /// The player makes the moves of both sides, which are kept.
    Build,
    /// The player picks one of the gaps.
    Gaps,
}

#[derive(Debug, Default)]
pub(crate) struct Repertoire {
    /// Both are handed in by [`equip`](Self::equip).
    shelf: Shelf,
    library: Option<Library>,
    /// Until it has been loaded, `None` stands for the side that has the most to do.
    side: Option<Color>,
    book: Book,
    stage: Stage,
    /// The moves on the board.
    line: Line,
    session: Session,
    /// What the library's games went on with, while building.
    replies: Vec<Reply>,
    /// What `undo` brings back, and where the board was.
    deleted: Option<(Book, Line)>,
    gaps: Vec<Gap>,
    /// The rest of a text that is on its way out.
    listing: VecDeque<String>,
    is_flipped: bool,
    dialog: Option<Dialog>,
    marks: Marks,
}

fn today(cx: &Context) -> Day {
    let date = |(year, month, day): (u16, u8, u8)| {
        NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())
    };
    cx.platform.date().and_then(date).map_or(0, |it| it.num_days_from_ce())
}

/// How many moves of a side are due, and how many it has.
fn count(book: &Book, side: Color, today: Day) -> [usize; 2] {
    [
        book.questions(side).filter(|it| it.schedule.due <= today).count(),
        book.questions(side).count(),
    ]
}

fn glance(cx: &mut Context) -> Option<Figures> {
    let shelf = Shelf::new(true);
    let [white, black] =
        Color::ALL.map(|side| count(&shelf.read(side).unwrap_or_default(), side, today(cx)));
    Some([0, 1].map(|it| (white[it] + black[it]) as u32)).filter(|[due, _]| *due > 0)
}

impl Repertoire {
    /// Gives it the player's data folder, unless it has that already.
    pub(crate) fn equip(&mut self, options: Options) {
        if self.library.is_none() {
            (self.shelf, self.library) =
                (Shelf::new(options.no_save), Some(Library::open(options)));
        }
    }

    fn side(&self) -> Color {
        self.side.unwrap_or(Color::White)
    }

    fn facing(&self, scene: &Scene) -> Facing {
        Facing::new(scene.style, self.side() == Color::Black, self.is_flipped)
    }

    /// Reads the side's repertoire, unless a file has just been added to it, and begins.
    fn load(&mut self, cx: &mut Context) {
        let work = |side| count(&self.shelf.read(side).unwrap_or_default(), side, today(cx));
        let side = *self.side.get_or_insert_with(|| {
            if work(Color::Black) > work(Color::White) { Color::Black } else { Color::White }
        });
        if self.book.branches.is_empty() {
            match self.shelf.read(side) {
                Ok(book) => self.book = book,
                Err(error) => self.report(&error, cx),
            }
        }
        self.train(cx);
    }

    fn report(&self, error: &shelf::Error, cx: &mut Context) {
        cx.report(Verbatim(self.shelf.explain(self.side(), error, cx.scene().localizer.language)));
    }

    /// Changes the book and keeps it, or else says why not.
    fn change<R>(&mut self, cx: &mut Context, change: impl FnOnce(&mut Book) -> R) -> Option<R> {
        let changed = self.shelf.change(self.side(), &mut self.book, change);
        changed.map_err(|error| self.report(&error, cx)).ok()
    }

    /// Goes on to a stage, with the board as `line` has it now.
    fn go(&mut self, stage: Stage, cx: &mut Context) {
        (self.stage, self.dialog, self.marks) = (stage, None, Marks::NONE);
        cx.drop_question();
        cx.show(if stage == Stage::Gaps { Show::Board } else { Show::Change });
    }

    fn take(&mut self, input: Input, cx: &mut Context) {
        match (self.stage, input) {
            (Stage::Rest, Input::Enter) => self.go_on(cx),
            (Stage::Rest, Input::Line(line)) => cx.complain(line, text::ENTER_GOES_ON),
            (Stage::Gaps, Input::Line(line)) => match line.trim_end_matches('.').parse() {
                Ok(number) if (1..=self.gaps.len()).contains(&number) => {
                    self.open_gap(number - 1, cx)
                }
                _ => cx.complain(line, text::ASK_GAP),
            },
            (Stage::Ask | Stage::Build, _) => {
                let facing = self.facing(&cx.scene());
                match entry::take(input, &self.line.end(), facing, &mut self.dialog, cx) {
                    Some(mv) if self.stage == Stage::Ask => self.try_move(mv, cx),
                    Some(mv) => self.add_move(mv, cx),
                    None => {}
                }
            }
            _ => {}
        }
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            _ if self.stage != Stage::Build || cx.scene().has_focus() => return false,
            Key::Arrow(Direction::Left) => self.step_back(cx),
            Key::Arrow(Direction::Right) => self.step_on(cx),
            _ => return false,
        }
        true
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> bool {
        match (pointer, self.stage) {
            (Pointer::Link(index), Stage::Gaps) => self.open_gap(index, cx),
            (Pointer::Link(link), Stage::Build) => self.follow(link, cx),
            (Pointer::Wheel(Direction::Up), Stage::Build) => self.step_back(cx),
            (Pointer::Wheel(_), Stage::Build) => self.step_on(cx),
            _ => match arrows::drawn(pointer, self.facing(&cx.scene())) {
                Some(arrow) => self.marks.toggle(arrow),
                None => return false,
            },
        }
        true
    }
}

impl Listed for Repertoire {
    type Start<'a> = Option<Color>;

    const ENTRIES: &[Entry] = &[ENTRY];
    const COMMANDS: &[Command<Self>] = commands::COMMANDS;

    fn open(&mut self, side: Option<Color>, _: &mut Supplies) -> Result<(), Refusal> {
        self.side = side;
        Ok(())
    }
}

impl App for Repertoire {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, scene: &Scene, form: &mut Form) -> Prompt {
        if let Some(dialog) = self.dialog {
            return dialog.ask(scene, form);
        }
        match self.stage {
            Stage::Load | Stage::Ask | Stage::Answer => {
                form.ask(Message::AskMove(self.side()));
                Prompt::new(Expects::Move, &["hint", "build", "gaps", "side"]).on(CURSOR)
            }
            Stage::Rest => {
                form.ask(text::ENTER_GOES_ON);
                Prompt::new(Expects::Enter, &["build", "gaps", "side"])
            }
            Stage::Build => {
                form.ask(Message::AskToAdd(self.line.end().turn()));
                Prompt::new(Expects::Move, &["train", "back", "delete", "gaps", "side"]).on(CURSOR)
            }
            Stage::Gaps => {
                form.ask(text::ASK_GAP);
                Prompt::new(Expects::Line, &["train", "build", "side"])
            }
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Step if self.stage == Stage::Answer => self.answer(cx),
            Event::Step if self.library.is_some() => self.load(cx),
            Event::Input(input) => self.take(input, cx),
            Event::Key(key) => return self.press(key, cx),
            Event::Pointer(pointer) => return self.point(pointer, cx),
            _ => return false,
        }
        true
    }

    fn reset(&mut self, _: Port, _: Reset) {
        self.dialog = None;
    }

    fn draw(&self, surface: &mut Surface) {
        screen::draw(self, surface);
    }

    fn print(&self, page: &mut Page) {
        screen::print(self, page);
    }

    fn list(&mut self, page: &mut Page) -> bool {
        if let Some(line) = self.listing.pop_front() {
            page.put(format_args!("{line}\n"));
        }
        !self.listing.is_empty()
    }

    fn job(&self, _: &Scene) -> Option<Job> {
        matches!(self.stage, Stage::Load | Stage::Answer).then_some(Job::Step)
    }
}
