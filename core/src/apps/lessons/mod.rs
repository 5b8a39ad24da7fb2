//! Lessons, played on the board, and the path that leads a player on from them.
//!
//! A [`Lesson`] is data: adding one to a file under `course` touches no logic.

mod chess;
mod commands;
mod contents;
mod course;
pub(super) mod path;
mod sea;
mod student;
mod text;

pub use commands::LessonsCommand;
pub use course::{Lesson, Task};

use crate::console::Port;
use crate::console::app::{
    App, Command, Context, Entry, Event, Expects, Input, Job, Listed, Prompt, Refusal, Reset,
    Scene, Show, Supplies, Words,
};
use crate::console::widgets::{Area, Card, Form, Page, Paint, Surface};
use crate::job::Work;
use student::{Done, Student};
use text::Message;

/// The app that teaches.
#[derive(Debug)]
pub struct Lessons {
    done: Done,
    /// The one that is open, or that the list points at.
    lesson: &'static Lesson,
    /// From 0.
    task: usize,
    stage: Stage,
    desk: Desk,
}

/// The board of the present task.
#[derive(Debug)]
enum Desk {
    /// No task is open, and the lessons are listed.
    Contents,
    Chess(chess::Desk),
    Sea(sea::Desk),
}

/// How the present task stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Asked,
    /// The engine looks for the answer to a wrong move.
    Refuting,
    /// The board shows why a move was wrong.
    Wrong,
    Solved,
}

impl Default for Lessons {
    fn default() -> Self {
        let (lesson, done) = (Lesson::FIRST, Done::default());
        Self { done, lesson, task: 0, stage: Stage::Solved, desk: Desk::Contents }
    }
}

impl Lessons {
    /// What is said before the present task.
    fn text(&self) -> Option<&'static Words> {
        self.lesson.tasks().nth(self.task).map(|it| it.0)
    }

    const fn title(&self) -> Message<'static> {
        Message::Task(self.lesson, self.task)
    }

    /// Opens a lesson at its first task that is not done, or else at its start.
    fn begin(&mut self, lesson: &'static Lesson, cx: &mut Context) {
        (self.lesson, self.task) = (lesson, self.done.first_open(lesson).unwrap_or(0));
        self.set_up(cx);
    }

    /// Starts the present task afresh.
    #[inline(never)] // Keeps the board out of the callers' stack frames.
    fn set_up(&mut self, cx: &mut Context) {
        let Some((text, task)) = self.lesson.tasks().nth(self.task) else { return };
        cx.clear_notes();
        if !cx.scene().is_full_screen() {
            cx.say(self.title());
            cx.say(text);
        }
        self.desk = match task {
            Task::Chess(task) => chess::Desk::new(task, cx).map_or(Desk::Contents, Desk::Chess),
            Task::Battleship(task) => sea::Desk::new(task).map_or(Desk::Contents, Desk::Sea),
        };
        self.stage = Stage::Asked;
        cx.drop_question();
        cx.show(Show::Board);
    }

    /// Goes on to the next task, or after the last to the next lesson that is not done.
    fn next(&mut self, cx: &mut Context) {
        if matches!(self.desk, Desk::Contents) {
            self.begin(self.lesson, cx);
        } else if !self.is_last_task() {
            self.task += 1;
            self.set_up(cx);
        } else if let Some(lesson) = self.following() {
            self.begin(lesson, cx);
        } else {
            self.show_contents(cx);
        }
    }

    fn is_last_task(&self) -> bool {
        self.lesson.tasks().nth(self.task + 1).is_none()
    }

    fn following(&self) -> Option<&'static Lesson> {
        Lesson::all().skip(self.lesson.index() + 1).find(|it| !self.done.has(it))
    }

    fn show_contents(&mut self, cx: &mut Context) {
        self.desk = Desk::Contents;
        cx.point_at(None);
        cx.drop_question();
        cx.show(Show::Board);
    }

    fn take(&mut self, input: Input, cx: &mut Context) {
        match (&self.desk, self.stage, input) {
            (Desk::Contents, _, Input::Line(name)) => self.choose(name, cx),
            (Desk::Contents, ..) | (_, Stage::Solved, Input::Enter | Input::Cell(..)) => {
                self.next(cx)
            }
            (_, Stage::Solved, Input::Line(text)) => cx.complain(text, Message::PressEnter),
            (_, Stage::Wrong, Input::Enter | Input::Cell(..)) => self.take_back(cx),
            (_, Stage::Wrong, _) => {
                self.take_back(cx);
                self.answer(input, cx);
            }
            _ => self.answer(input, cx),
        }
    }

    fn answer(&mut self, input: Input, cx: &mut Context) {
        let stage = match &mut self.desk {
            Desk::Chess(desk) => desk.take(input, cx),
            Desk::Sea(desk) => desk.take(input, cx),
            Desk::Contents => None,
        };
        stage.into_iter().for_each(|it| self.go(it, cx));
    }

    fn go(&mut self, stage: Stage, cx: &mut Context) {
        self.stage = stage;
        cx.drop_question();
        match stage {
            // Scrolling lines have said why, and the board that they showed still stands.
            Stage::Wrong if !cx.scene().is_full_screen() => self.take_back(cx),
            Stage::Wrong | Stage::Refuting => cx.show(Show::Detail),
            Stage::Asked => cx.show(Show::Change),
            Stage::Solved => {
                cx.show(Show::Change);
                self.record(cx);
            }
        }
    }

    fn take_back(&mut self, cx: &mut Context) {
        if let Desk::Chess(desk) = &mut self.desk {
            desk.take_back(cx);
        }
        self.stage = Stage::Asked;
        cx.show(Show::Detail);
    }

    fn record(&mut self, cx: &mut Context) {
        self.done.add(self.lesson, self.task);
        self.done = Student::edit(cx, &mut |it| it.done.include(&self.done)).done;
        cx.say(Message::Right);
        if self.is_last_task() && self.done.has(self.lesson) {
            cx.say(Message::LessonDone);
            self.lesson.practice.into_iter().for_each(|it| cx.say(Message::Practise(it)));
        }
    }

    fn draw_panel(&self, surface: &mut Surface, area: Area) {
        let mut card = Card::new(area);
        card.line(surface, &Message::Numbered(self.lesson), Paint::Strong);
        card.line(surface, &Message::Progress(self.lesson, self.task), Paint::Accent);
        card.rows(1);
        self.text().into_iter().for_each(|it| card.paragraph(surface, it, Paint::Plain));
    }
}

impl Listed for Lessons {
    type Start<'a> = Option<u8>;

    const ENTRIES: &[Entry] = &[commands::ENTRY];
    const COMMANDS: &[Command<Self>] = commands::COMMANDS;

    fn open(&mut self, number: Option<u8>, _: &mut Supplies) -> Result<(), Refusal> {
        if let Some(number) = number {
            self.lesson = Lesson::numbered(number).ok_or(Refusal::UNSUPPORTED)?;
            self.stage = Stage::Asked;
        }
        Ok(())
    }
}

impl App for Lessons {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, scene: &Scene, form: &mut Form) -> Prompt {
        let cursor = match (&self.desk, self.stage) {
            (Desk::Contents, _) => {
                form.ask(Message::AskLesson(self.lesson));
                return Prompt::new(Expects::Enter, &[]);
            }
            (Desk::Chess(desk), Stage::Asked) => return desk.ask(scene, form),
            (Desk::Sea(desk), Stage::Asked) => return desk.ask(form),
            (Desk::Chess(_), _) => chess::CURSOR,
            (Desk::Sea(_), _) => sea::CURSOR,
        };
        let is_end = self.stage == Stage::Solved && self.is_last_task();
        form.ask(match self.following().filter(|_| is_end) {
            Some(lesson) => Message::AskNextLesson(lesson),
            None if self.stage == Stage::Solved => Message::PressEnter,
            None => Message::AskTryAgain,
        });
        let has_practice = is_end && self.lesson.practice.is_some();
        let buttons: &[_] = if has_practice { &["practise", "lessons"] } else { &["lessons"] };
        Prompt::new(Expects::Enter, buttons).on(cursor)
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match (event, &mut self.desk) {
            (Event::Input(input), _) => self.take(input, cx),
            (Event::Seated, Desk::Contents) => {
                let student = Student::edit(cx, &mut |_| {});
                self.done = student.done;
                match self.stage {
                    Stage::Asked => self.begin(self.lesson, cx),
                    _ => self.lesson = path::next_lesson(&student),
                }
            }
            (Event::Work(Work::Ask(request)), Desk::Chess(desk)) => {
                *request = Some(desk.search().into())
            }
            (Event::Work(Work::Found(finding, _)), Desk::Chess(desk)) => {
                desk.refute(&finding.report, cx);
                self.go(Stage::Wrong, cx);
            }
            (event, Desk::Contents) => return self.browse(&event, cx),
            _ => return false,
        }
        true
    }

    fn reset(&mut self, _: Port, _: Reset) {
        if let Desk::Chess(desk) = &mut self.desk {
            desk.dialog = None;
        }
    }

    fn draw(&self, surface: &mut Surface) {
        let panel = match &self.desk {
            Desk::Contents => return self.draw_contents(surface),
            Desk::Chess(desk) => desk.board(surface.scene).draw(surface),
            Desk::Sea(desk) => desk.diagram().draw(surface),
        };
        self.draw_panel(surface, panel);
    }

    fn print(&self, page: &mut Page) {
        match &self.desk {
            Desk::Contents => self.print_contents(page),
            Desk::Chess(desk) => desk.board(page.scene).print(page),
            Desk::Sea(desk) => desk.diagram().print(page),
        }
    }

    fn job(&self, _: &Scene) -> Option<Job> {
        (self.stage == Stage::Refuting).then_some(Job::Search)
    }
}
