//! The list of a player's games, or of a file's, with search, open and delete.
//!
//! The front end keeps the list. The page that is being shown is copied to the workspace.

mod commands;
mod heading;
mod page;
mod screen;
mod text;

use core::fmt::{self, Formatter};

pub use commands::GamesCommand;

use super::Analysis;
use crate::mode::{
    Command, Context, Direction, Draft, Expects, FileFault, GameKind, GameSpec, Input, Key,
    Localize, Mode, Page, Place, Plan, Player, Pointer, Prompt, Reset, SaveFull, SaveReader,
    SaveWriter, Scene, Session, Surface, Words,
};
use crate::modes::ResumeError;
use crate::session::{Guess, Port, Storage, StorageError, Terms};
use crate::terminal::input::{Line, read_yes_or_no};
use crate::text::Message as Shared;
use page::Window;
use text::Message;

const GAMES: &[GameSpec] = &[GameSpec {
    notation: &text::KEYS,
    question: None,
    ..GameSpec::new(
        GameKind::Library,
        commands::GAMES.words,
        Words::new("Your games", "Ваши партии", "Οι παρτίδες σας"),
        &text::HELP,
    )
}];

#[derive(Debug, Default)]
pub struct Games {
    /// The words that a game must have to be listed.
    search: Line,
    window: Window,
    guess: Option<Guess>,
    /// The row of the page that the arrows point at, once they have been used.
    pointed: Option<usize>,
    /// The index of the game that is deleted if the player says yes.
    doomed: Option<usize>,
}

impl Games {
    /// Lists the games of a file, or else those that are kept.
    pub(super) fn browse(
        &mut self,
        path: Option<&str>,
        draft: &mut Draft,
    ) -> Result<(), FileFault> {
        draft.session.seat_players(Terms::NEW, draft.port);
        draft.session.play_solo();
        let library = draft.platform.storage().and_then(Storage::library);
        let library = library.ok_or(StorageError::Unsupported)?;
        self.guess = library.scan(path)?;
        self.window = Window::fill(library, &self.search, 0, draft.workspace);
        Ok(())
    }

    /// Shows the page that begins with the match of this number, from 0.
    fn turn_to(&mut self, first: usize, cx: &mut Context) {
        let Some((library, workspace)) = cx.library() else { return };
        self.window = Window::fill(library, &self.search, first, workspace);
        self.pointed = self.pointed.map(|row| row.min(self.window.rows.saturating_sub(1)));
        cx.show_board();
    }

    fn turn_page(&mut self, direction: Direction, cx: &mut Context) {
        match self.window.neighbour(direction) {
            Some(first) => self.turn_to(first, cx),
            None if cx.client().screen().is_none() => cx.say(Message::NoMorePages),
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

    fn open(&mut self, number: &str, cx: &mut Context) {
        if let Some(index) = self.chosen(number, cx) {
            open_at(index, cx);
        }
    }

    fn ask_to_delete(&mut self, number: &str, cx: &mut Context) {
        self.doomed = self.chosen(number, cx);
        if cx.client().is_script() {
            self.delete(cx);
        }
    }

    fn delete(&mut self, cx: &mut Context) {
        let Some((index, (library, _))) = self.doomed.take().zip(cx.library()) else { return };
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

/// A save goes back to its own mode, and PGN to the analysis board.
fn open_at(index: usize, cx: &mut Context) {
    let Some((library, _)) = cx.library() else { return };
    let place = library.place_at(index);
    let Some(Place::Text(number)) = place else {
        return place.into_iter().for_each(|place| cx.resume(place));
    };
    let mut loaded = Ok(());
    cx.propose(GameKind::Analysis, |analysis: &mut Analysis, draft, _| {
        loaded = analysis.start_from_pgn(draft, |chess, draft| {
            let source = |storage: &mut dyn Storage, take: &mut dyn FnMut(&[u8]) -> bool| {
                storage.library().ok_or(StorageError::Unsupported)?.read_text(index, take)
            };
            chess.load_text(&source, Some(number), Terms::NEW, draft)
        });
        let library = draft.platform.storage().and_then(Storage::library);
        draft.session.origins[0] = library.and_then(|it| it.origin_of(index));
        loaded.is_ok()
    });
    if let Err(fault) = loaded {
        cx.report(ResumeError::new(index + 1, fault));
    }
}

impl Mode for Games {
    fn games() -> &'static [GameSpec] {
        GAMES
    }

    fn commands() -> &'static [Command<Self>] {
        commands::COMMANDS
    }

    fn summarize(_: SaveReader) -> Option<(GameKind, u32)> {
        None
    }

    /// Where nothing can be kept, the list is empty.
    fn start(&mut self, _: &Plan, draft: &mut Draft) {
        _ = self.browse(None, draft);
    }

    fn load(&mut self, _: SaveReader, _: &mut Draft) -> Option<()> {
        None
    }

    fn save(&self, _: &Scene, _: &mut SaveWriter) -> Result<(), SaveFull> {
        Err(SaveFull)
    }

    fn has_saves(&self) -> bool {
        false
    }

    fn turn(&self) -> Player {
        Player::One
    }

    fn is_over(&self) -> bool {
        false
    }

    fn winner(&self) -> Option<Player> {
        None
    }

    fn has_acted(&self, _: Player) -> bool {
        true
    }

    fn has_begun(&self, _: &Session) -> bool {
        false
    }

    fn prompt(&self, _: &Scene) -> Prompt {
        match self.doomed {
            Some(_) => Prompt::dialog(Expects::Answer(2)),
            None => Prompt::new(Expects::Line, commands::BUTTONS),
        }
    }

    fn question(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        let message = self.doomed.map_or(Message::AskGame, |index| Message::AskDelete(index + 1));
        message.write(scene.localizer, f)
    }

    fn answer(&self, index: usize, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        if index == 0 { Shared::Yes } else { Shared::No }.write(scene.localizer, f)
    }

    /// A game's number opens it, and any other line is searched for.
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let is_listed = |line: &str| line.parse().is_ok_and(|it: usize| it <= self.window.total);
        match (input, self.doomed) {
            (Input::Answer(0), _) => self.delete(cx),
            (Input::Line(line), Some(_)) => match read_yes_or_no(line) {
                Some(true) => self.delete(cx),
                Some(false) => self.doomed = None,
                None => cx.say(Shared::AnswerYesOrNo),
            },
            (Input::Line(line), None) if is_listed(line) => self.open(line, cx),
            (Input::Line(line), None) => self.search_for(line, cx),
            _ => self.doomed = None,
        }
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            _ if self.doomed.is_some() => return false,
            Key::Arrow(direction @ (Direction::Up | Direction::Down)) => self.step(direction, cx),
            Key::Arrow(Direction::Left) => self.turn_page(Direction::Up, cx),
            Key::Arrow(Direction::Right) => self.turn_page(Direction::Down, cx),
            Key::Home => self.turn_to(0, cx),
            Key::End => self.turn_to(self.window.last_page(), cx),
            Key::Enter if self.pointed.is_some() => self.open("", cx),
            Key::Delete if self.pointed.is_some() => self.ask_to_delete("", cx),
            _ => return false,
        }
        true
    }

    /// A first click points at a game, and a second opens it.
    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> bool {
        match pointer {
            Pointer::Link(row) if self.pointed == Some(row) => self.open("", cx),
            Pointer::Link(row) => self.pointed = Some(row),
            Pointer::Wheel(direction) => self.turn_page(direction, cx),
            _ => return false,
        }
        true
    }

    fn reset(&mut self, _: Port, _: Reset) {
        self.doomed = None;
    }

    fn greet(&self, cx: &mut Context) {
        if let Some(guess) = self.guess {
            cx.warn(guess);
        }
    }

    fn resign(&mut self, _: Player, cx: &mut Context) {
        cx.leave();
    }

    fn print(&self, page: &mut Page) {
        screen::print(self, page);
    }

    fn draw(&self, surface: &mut Surface) {
        screen::draw(self, surface);
    }
}
