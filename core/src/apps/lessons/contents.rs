//! The list of lessons.

use super::course::CHAPTERS;
use super::text::Message;
use super::{Lesson, Lessons};
use crate::console::app::{Context, Direction, Event, Key, Pointer, Show, Words};
use crate::console::widgets::{Page, Paint, Surface};

const COLUMNS: usize = 2;
const COLUMN_WIDTH: usize = 38;
/// Those of the smallest screen.
const ROWS: usize = 17;

#[derive(Clone, Copy)]
enum Row {
    Chapter(&'static Words),
    Lesson(&'static Lesson),
}

fn rows() -> impl Iterator<Item = Row> {
    CHAPTERS.iter().flat_map(|(title, lessons)| {
        [Row::Chapter(title)].into_iter().chain(lessons.iter().map(Row::Lesson))
    })
}

impl Lessons {
    /// Opens the lesson that has this number or name.
    pub(super) fn choose(&mut self, name: &str, cx: &mut Context) {
        match name.parse() {
            Ok(lesson) => self.begin(lesson, cx),
            Err(_) => cx.complain(name, Message::NoSuchLesson),
        }
    }

    /// The arrows move through the list, and past its foot on to the buttons. A click opens.
    pub(super) fn browse(&mut self, event: &Event, cx: &mut Context) -> bool {
        let (index, last) = (self.lesson.index(), Lesson::all().count() - 1);
        let across = self.row();
        let at_row = |row| rows().skip(row).find_map(Row::lesson);
        let target = match *event {
            Event::Pointer(Pointer::Link(index)) => {
                Lesson::all().nth(index).into_iter().for_each(|it| self.begin(it, cx));
                return true;
            }
            _ if cx.scene().is_on_buttons() => return false,
            Event::Key(Key::Arrow(Direction::Up)) => Lesson::all().nth(index.saturating_sub(1)),
            Event::Key(Key::Arrow(Direction::Down)) if index < last => Lesson::all().nth(index + 1),
            Event::Key(Key::Arrow(Direction::Left)) => across.checked_sub(ROWS).and_then(at_row),
            Event::Key(Key::Arrow(Direction::Right)) => at_row(across + ROWS),
            _ => return false,
        };
        self.lesson = target.unwrap_or(self.lesson);
        cx.show(Show::Detail);
        true
    }

    /// The row of the lesson that is pointed at.
    fn row(&self) -> usize {
        rows()
            .position(|it| it.lesson().is_some_and(|it| it.number == self.lesson.number))
            .unwrap_or(0)
    }

    pub(super) fn draw_contents(&self, surface: &mut Surface) {
        let left = (surface.canvas.width - COLUMNS * COLUMN_WIDTH) / 2;
        let (top, page) = (surface.height.saturating_sub(ROWS).div_ceil(2), COLUMNS * ROWS);
        surface.margin = left;
        for (at, row) in rows().skip(self.row() / page * page).take(page).enumerate() {
            let (x, y) = (left + at / ROWS * COLUMN_WIDTH, top + at % ROWS);
            match row {
                Row::Chapter(title) => _ = surface.say(x, y, title, Paint::Accent),
                Row::Lesson(lesson) => {
                    let (pointer, paint) = match () {
                        () if lesson.number == self.lesson.number => ("> ", Paint::Inverse),
                        () if self.done.has(lesson) => ("  ", Paint::Good),
                        () => ("  ", Paint::Plain),
                    };
                    let x = surface.text(x, y, pointer);
                    let end = surface.say(x, y, Message::Listed(lesson, &self.done), paint);
                    surface.link(x..end, y, lesson.index());
                }
            }
        }
    }

    pub(super) fn print_contents(&self, page: &mut Page) {
        let localizer = page.scene.localizer;
        for row in rows() {
            match row {
                Row::Chapter(title) => page.put(format_args!("{}\n", localizer.say(title))),
                Row::Lesson(it) => {
                    page.put(format_args!("  {}\n", localizer.say(Message::Listed(it, &self.done))))
                }
            }
        }
    }
}

impl Row {
    const fn lesson(self) -> Option<&'static Lesson> {
        if let Self::Lesson(lesson) = self { Some(lesson) } else { None }
    }
}
