//! A port's way out: messages wait in a queue, and boards and prompts are drawn when they are
//! polled for. A port that is not read therefore costs no more than one that is.

mod echo;
mod glyphs;
mod lines;
mod modes;
mod queue;
mod scene;
mod screen;
pub(super) mod sentences;
mod wrap;

use core::fmt::{self, Write};

pub use modes::RESTORE_TERMINAL;
pub(super) use screen::preview;

use super::client::{Client, Focus, Size};
use super::room::Room;
use super::{Link, Port};
use crate::battleship::Player;
use crate::chess::{self, pgn};
use crate::table::{Name, Table};
use echo::Echo;
use queue::Queue;
use scene::Scene;
use screen::Screen;

/// What has become out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Due {
    /// The line being typed.
    Echo,
    /// The computer's progress.
    Status,
    /// Something that only the full screen shows, such as the running clock.
    Redraw,
    Prompt,
    Board,
}

#[derive(Clone, Copy, Debug)]
struct Pending {
    echo: bool,
    status: bool,
    redraw: bool,
    prompt: bool,
    board: bool,
}

impl Pending {
    const NONE: Self =
        Self { echo: false, status: false, redraw: false, prompt: false, board: false };
}

/// A PGN on its way out, which may be longer than the queue.
#[derive(Debug)]
struct Export {
    writer: pgn::Writer,
    revision: u32,
}

#[derive(Debug)]
pub(super) struct Output {
    queue: Queue,
    echo: Echo,
    screen: Screen,
    pending: Pending,
    export: Option<Export>,
    link: Link,
    /// The terminal's size while the game is drawn in place.
    size: Option<Size>,
    /// Where scrolling text is wrapped.
    width: usize,
    is_alternate: bool,
    /// Whether a fleet may be in the scrollback.
    is_stained: bool,
    /// Whether the port gets no boards or prompts: it speaks UCI, or has quit.
    is_mute: bool,
    is_uci: bool,
}

impl Output {
    pub(super) const fn new() -> Self {
        Self {
            queue: Queue::new(),
            echo: Echo::new(),
            screen: Screen::new(),
            pending: Pending::NONE,
            export: None,
            link: Link::Pipe,
            size: None,
            width: 0,
            is_alternate: false,
            is_stained: false,
            is_mute: false,
            is_uci: false,
        }
    }

    /// Starts over. The terminal that `is_back` may be the same one, still in our modes.
    pub(super) fn reset(&mut self, is_back: bool) {
        self.queue.clear();
        self.echo = Echo::new();
        self.screen.clear_notes();
        (self.pending, self.export, self.is_mute) = (Pending::NONE, None, false);
        if !is_back {
            (self.size, self.is_alternate, self.is_stained) = (None, false, false);
        }
    }

    pub(super) const fn invalidate(&mut self, due: Due) {
        let pending = &mut self.pending;
        match due {
            Due::Echo => pending.echo = true,
            Due::Status => pending.status = true,
            Due::Redraw => pending.redraw = true,
            Due::Prompt => pending.prompt = true,
            Due::Board => (pending.board, pending.prompt) = (true, true),
        }
    }

    /// Ends boards and prompts for good. What is queued still goes out.
    pub(super) const fn fall_silent(&mut self) {
        self.is_mute = true;
    }

    /// Whether `text` is too long for the full screen's message area.
    pub(super) fn needs_page(&self, text: &str) -> bool {
        self.size.is_some() && !self.screen.has_room_for(text)
    }

    /// Adds a message. On the full screen, one that `runs_on` continues the line before it.
    pub(super) fn say(&mut self, text: &str, runs_on: bool) {
        self.add(text, runs_on, self.width);
    }

    /// Adds a message that must survive being copied.
    pub(super) fn say_unbroken(&mut self, text: &str) {
        self.add(text, false, usize::MAX);
    }

    fn add(&mut self, text: &str, runs_on: bool, width: usize) {
        self.invalidate(Due::Prompt);
        if self.size.is_some() {
            self.screen.add_note(text, runs_on);
        } else if self.queue.has_room_for(text) {
            self.echo.abandon(&mut self.queue);
            self.queue.push_paragraph(text, width);
        } else {
            // Nobody is reading. When somebody does, the board will say what the messages did.
            self.invalidate(Due::Board);
        }
    }

    pub(super) fn clear_notes(&mut self) {
        self.screen.clear_notes();
    }

    /// Enter was pressed.
    pub(super) fn end_line(&mut self, client: &Client) {
        if self.size.is_none() {
            self.echo.finish(&client.editor, &mut self.queue);
        }
    }

    /// Prints the board as `viewer` sees it, at once.
    pub(super) fn print_board(&mut self, room: &Room, port: Port, viewer: Option<Player>) {
        lines::board(&Scene::new(room, port, viewer), self.width, &mut self.queue);
    }

    pub(super) fn print_pgn(&mut self, game: &chess::Game, revision: u32) {
        self.echo.abandon(&mut self.queue);
        self.export = Some(Export { writer: pgn::Writer::new(game), revision });
    }

    /// What is drawn at a place on the full screen.
    pub(super) fn spot_at(&self, x: u16, y: u16) -> Option<Focus> {
        self.screen.spot_at(x, y)
    }

    /// The free bytes in the queue.
    pub(super) fn room(&self) -> usize {
        self.queue.room()
    }

    /// Whether the answer to the last line is still to be taken.
    pub(super) fn is_backed_up(&self) -> bool {
        let is_drawing = self.pending.prompt && !self.is_mute && !self.is_uci;
        is_drawing || !self.queue.is_empty() || self.export.is_some()
    }

    pub(super) fn poll(&mut self, room: &Room, port: Port, buffer: &mut [u8]) -> usize {
        if self.queue.is_empty() && !self.is_mute && !self.is_uci {
            match self.size {
                None => self.refill_lines(room, port),
                Some(_) => self.refill_screen(room, port),
            }
        }
        self.queue.pop_into(buffer)
    }

    fn refill_screen(&mut self, room: &Room, port: Port) {
        // A frame goes out whole before the next is begun, so the cursor always comes to rest.
        if !self.screen.is_flushing() {
            let Pending { echo, status, redraw, prompt, .. } =
                core::mem::replace(&mut self.pending, Pending::NONE);
            if redraw || prompt {
                self.screen.draw(&Scene::new(room, port, room.viewer(port)));
            } else if status {
                self.screen.draw_question(&Scene::new(room, port, room.viewer(port)));
            } else if echo {
                self.screen.draw_input(&room.client(port).editor);
            }
        }
        self.screen.flush(&mut self.queue);
    }

    fn refill_lines(&mut self, room: &Room, port: Port) {
        if self.continue_export(room, port) {
            return;
        }
        let pending = core::mem::replace(&mut self.pending, Pending::NONE);
        let client = room.client(port);
        if pending.prompt {
            let scene = Scene::new(room, port, room.viewer(port));
            // One board after the computer's reply is easier to follow than one before it too.
            self.pending.board = pending.board && scene.is_thinking();
            self.echo.abandon(&mut self.queue);
            if pending.board && !self.pending.board && !client.is_reading {
                lines::board(&scene, self.width, &mut self.queue);
            }
            lines::prompt(&scene, self.width, &mut self.queue);
            self.echo.open(&scene, &mut self.queue);
        } else {
            self.pending.board = pending.board;
        }
        if pending.status {
            self.echo.show_progress(&mut self.queue);
        }
        if pending.prompt || pending.echo {
            self.echo.update(&client.editor, &mut self.queue);
        }
    }

    /// Queues the next line of a PGN. One whose game has moved on is broken off.
    fn continue_export(&mut self, room: &Room, port: Port) -> bool {
        let Some(mut export) = self.export.take() else { return false };
        let table = room.table_at(port).filter(|_| room.revision == export.revision);
        let Some((table, game)) = table.and_then(|it| Some((it, it.chess()?))) else {
            return false;
        };
        if export.writer.write_line(game, &pgn_tags(table), &mut self.queue) == Ok(true) {
            self.export = Some(export);
        }
        !self.queue.is_empty()
    }
}

/// Text that goes out as it is, for UCI.
impl Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.queue.write_str(text)
    }
}

pub(super) fn pgn_tags(table: &Table) -> pgn::Tags<'_> {
    let [white, black] = table.seats.each_ref().map(|seat| {
        let unnamed = if seat.port().is_some() { "" } else { "Parlour" };
        Name::get(&seat.name).unwrap_or(unnamed)
    });
    let time_control =
        table.clock.map(|it| (it.control.base_seconds, it.control.increment_seconds));
    pgn::Tags { white, black, date: table.date, time_control }
}
