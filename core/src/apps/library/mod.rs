//! The list of a player's games, or of a file's, with search, open and delete.
//!
//! The front end keeps the list. The page that is being shown is copied to the workspace.

mod commands;
mod heading;
mod page;
mod screen;
mod text;

pub use commands::GamesCommand;
pub(super) use text::UNREADABLE;

use crate::console::app::{
    App, Command, Context, Direction, Entry, Event, Expects, GameKind, Glance, Group, Input, Job,
    Key, Launch, Line, Listed, Pointer, Poster, Prompt, Refusal, Reset, Scene, Show, Supplies,
    Words,
};
use crate::console::text::Message as Shared;
use crate::console::widgets::{Form, Page, Surface};
use crate::console::{OpenError, Passage, Place, Port, Scanned, Storage, StorageError};
use crate::start::{Shelf, Source, Start, Study};
use page::Window;
use text::Message;

const ENTRY: Entry = Entry {
    notation: &text::KEYS,
    poster: Poster {
        badge: Some(BADGE),
        ..Poster::new(
            Group::GetBetter,
            Words::new(
                "All that you have played, to continue or review.",
                "Всё, что вы сыграли: продолжить или разобрать.",
                "Ό,τι έχετε παίξει, για συνέχεια ή ανασκόπηση.",
            ),
        )
    },
    ..Entry::new(
        GameKind::Library,
        commands::GAMES.words,
        Words::new("Your games", "Ваши партии", "Οι παρτίδες σας"),
        &text::HELP,
        |_| Start::Games(Shelf::Kept("")),
    )
};

/// How many games there are.
const BADGE: Glance = Glance {
    read: |cx| cx.storage()?.library()?.count().filter(|&it| it > 0).map(|it| [it as u32, 0]),
    write: |[games, _], _, f| write!(f, "{games}"),
};

#[derive(Debug, Default)]
pub struct Games {
    /// The words that a game must have to be listed.
    search: Line,
    window: Window,
    scanned: Scanned,
    /// The number of a game that was asked for before the file had been read so far.
    awaited: Option<usize>,
    /// The row of the page that the arrows point at, once they have been used.
    pointed: Option<usize>,
    /// The index of the game that is deleted if the player says yes.
    pending_delete: Option<usize>,
}

impl Games {
    /// Shows the page that begins with the match of this number, from 0.
    fn turn_to(&mut self, first: usize, cx: &mut Context) {
        self.window.capacity = page::capacity(&cx.scene());
        let Some(library) = cx.platform.storage().and_then(Storage::library) else { return };
        self.window =
            Window::fill(library, &self.search, (first, self.window.capacity), cx.workspace);
        self.pointed = self.pointed.map(|row| row.min(self.window.rows.saturating_sub(1)));
        cx.show(Show::Board);
    }

    fn read_on(&mut self, cx: &mut Context) {
        let Some(library) = cx.storage().and_then(Storage::library) else { return };
        self.scanned = library.scan_on().unwrap_or_else(|error| {
            cx.report(Shared::StorageFault(error));
            Scanned::default()
        });
        self.scanned.guess.into_iter().for_each(|guess| cx.warn(guess));
        self.turn_to(self.window.first, cx);
        match self.awaited.take_if(|it| *it <= self.window.total || !self.scanned.has_more) {
            Some(number) if number <= self.window.total => open_at(number - 1, cx),
            Some(_) => cx.say(Message::WhichGame),
            None => {}
        }
    }

    fn turn_page(&mut self, direction: Direction, cx: &mut Context) {
        match self.window.neighbour(direction) {
            Some(first) => self.turn_to(first, cx),
            None if !cx.scene().is_full_screen() => cx.say(Message::NoMorePages),
            None => {}
        }
    }

    /// Past either end of the page it goes on to the next.
    fn step(&mut self, direction: Direction, cx: &mut Context) {
        let (last, first) = (self.window.rows.saturating_sub(1), self.window.first);
        let edge = if direction == Direction::Up { 0 } else { last };
        match self.pointed {
            None => self.pointed = Some(0),
            Some(row) if row != edge && direction == Direction::Up => self.pointed = Some(row - 1),
            Some(row) if row != edge => self.pointed = Some(row + 1),
            Some(_) => {
                self.turn_page(direction, cx);
                if self.window.first != first {
                    let is_up = direction == Direction::Up;
                    self.pointed = Some(if is_up { self.window.rows.saturating_sub(1) } else { 0 });
                }
            }
        }
    }

    fn search_for(&mut self, words: &str, cx: &mut Context) {
        (self.search, self.pointed) = (words.try_into().unwrap_or_default(), None);
        self.awaited = None;
        self.turn_to(0, cx);
    }

    /// The index of the game whose number was typed, or else of the one that is pointed at.
    fn chosen(&self, number: &str, cx: &mut Context) -> Option<usize> {
        let index = match number {
            "" => self.pointed.and_then(|row| self.window.index_at(row, cx.workspace)),
            _ => {
                number.trim_end_matches('.').parse::<usize>().ok().and_then(|it| it.checked_sub(1))
            }
        };
        let index = index.filter(|&index| index < self.window.total);
        if index.is_none() {
            cx.say(Message::WhichGame);
        }
        index
    }

    fn open_game(&mut self, number: &str, cx: &mut Context) {
        if let Some(index) = self.chosen(number, cx) {
            open_at(index, cx);
        }
    }

    fn ask_to_delete(&mut self, number: &str, cx: &mut Context) {
        self.pending_delete = self.chosen(number, cx);
        if cx.scene().is_script() {
            self.delete(cx);
        }
    }

    fn delete(&mut self, cx: &mut Context) {
        let Some((index, library)) =
            self.pending_delete.take().zip(cx.storage().and_then(Storage::library))
        else {
            return;
        };
        match library.delete(index) {
            Ok(()) => {
                let is_alone = self.window.rows == 1;
                let earlier = self.window.neighbour(Direction::Up).filter(|_| is_alone);
                self.turn_to(earlier.unwrap_or(self.window.first), cx);
                cx.say(Message::Deleted);
            }
            Err(StorageError::Unsupported) => cx.say(Message::NotDeleted),
            Err(error) => cx.report(Shared::StorageFault(error)),
        }
    }
}

/// A save goes back to its own app, and PGN to the analysis board.
fn open_at(index: usize, cx: &mut Context) {
    match cx.storage().and_then(|it| it.library()?.place_at(index)) {
        Some(Place::Text(Passage { number, ply, own, wants_review })) => {
            let (ply, own) = (ply.into(), own.map(super::chess::color_of));
            let start = Start::Analysis(Study {
                ply,
                own,
                wants_review,
                ..Study::of(Source::Listed { index, number })
            });
            cx.open(Launch::new(start))
                .unwrap_or_else(|it| cx.report(OpenError::refused(index + 1, it)));
        }
        Some(place) => cx.next.resume(place),
        None => {}
    }
}

impl Listed for Games {
    type Start<'a> = Shelf<'a>;

    const ENTRIES: &[Entry] = &[ENTRY];
    const COMMANDS: &[Command<Self>] = commands::COMMANDS;

    fn open(&mut self, shelf: Shelf, supplies: &mut Supplies) -> Result<(), Refusal> {
        let (path, words) = match shelf {
            Shelf::Kept(words) => (None, words),
            Shelf::File(path) => (Some(path), ""),
        };
        self.search = words.try_into().unwrap_or_default();
        self.window.capacity = page::capacity(supplies.last);
        let library = supplies.platform.storage().and_then(Storage::library);
        let listed = library.ok_or(StorageError::Unsupported).and_then(|library| {
            self.scanned = library.scan(path)?;
            // Scrolling lines cannot bring a list up to date.
            while self.scanned.has_more && !supplies.last.is_full_screen() {
                self.scanned = library.scan_on()?;
            }
            self.window =
                Window::fill(library, &self.search, (0, self.window.capacity), supplies.workspace);
            Ok(())
        });
        // Where nothing can be kept, the list is empty.
        if path.is_some() { Ok(listed?) } else { Ok(()) }
    }
}

impl App for Games {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, _: &Scene, form: &mut Form) -> Prompt {
        form.ask(
            self.pending_delete.map_or(Message::AskGame, |index| Message::AskDelete(index + 1)),
        );
        match self.pending_delete {
            Some(_) => form.yes_or_no(),
            None => Prompt::new(Expects::Line, commands::BUTTONS),
        }
    }

    /// A game's number opens it, and any other line is searched for. A first click points at a
    /// game, and a second opens it.
    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        let is_listed = |line: &str| line.parse().is_ok_and(|it: usize| it <= self.window.total);
        match event {
            Event::Input(input) if self.pending_delete.is_some() => match input.yes_or_no() {
                Some(true) => self.delete(cx),
                Some(false) => self.pending_delete = None,
                None => cx.say(Shared::AnswerYesOrNo),
            },
            Event::Step if self.scanned.has_more => self.read_on(cx),
            Event::Step => self.turn_to(self.window.first, cx),
            _ if self.pending_delete.is_some() => return false,
            Event::Input(Input::Line(line)) if is_listed(line) => self.open_game(line, cx),
            Event::Input(Input::Line(line))
                if self.scanned.has_more && line.parse::<usize>().is_ok() =>
            {
                self.awaited = line.parse().ok();
            }
            Event::Input(Input::Line(line)) => self.search_for(line, cx),
            Event::Key(Key::Arrow(Direction::Left)) => self.turn_page(Direction::Up, cx),
            Event::Key(Key::Arrow(Direction::Right)) => self.turn_page(Direction::Down, cx),
            Event::Key(Key::Arrow(direction)) => self.step(direction, cx),
            Event::Key(Key::Home) => self.turn_to(0, cx),
            Event::Key(Key::End) => self.turn_to(self.window.last_page(), cx),
            Event::Key(Key::Enter) if self.pointed.is_some() => self.open_game("", cx),
            Event::Key(Key::Delete) if self.pointed.is_some() => self.ask_to_delete("", cx),
            Event::Pointer(Pointer::Link(row)) if self.pointed == Some(row) => {
                self.open_game("", cx)
            }
            Event::Pointer(Pointer::Link(row)) => self.pointed = Some(row),
            Event::Pointer(Pointer::Wheel(direction)) => self.turn_page(direction, cx),
            Event::Seated => {
                self.scanned.guess.into_iter().for_each(|guess| cx.warn(guess));
                if self.window.fault.is_some() {
                    cx.report(text::UNREADABLE);
                }
            }
            _ => return false,
        }
        true
    }

    fn reset(&mut self, _: Port, _: Reset) {
        self.pending_delete = None;
    }

    fn draw(&self, surface: &mut Surface) {
        screen::draw(self, surface);
    }

    fn print(&self, page: &mut Page) {
        screen::print(self, page);
    }

    /// A window of a new size gets a page of that size.
    fn job(&self, scene: &Scene) -> Option<Job> {
        if self.scanned.has_more {
            return Some(Job::Chore);
        }
        (self.window.capacity != page::capacity(scene)).then_some(Job::Step)
    }
}
