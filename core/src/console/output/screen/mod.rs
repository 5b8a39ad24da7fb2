//! The full screen: a board or a list above, then messages, the question, the input and buttons.

mod battleship;
mod canvas;
mod chess;
mod notes;
mod paint;
mod panel;
mod pen;
mod statue;

use heapless::Vec;

pub(in crate::console) use battleship::preview;

use super::queue::Queue;
use super::scene::Scene;
use super::wrap::{self, char_width};
use crate::console::client::{Focus, MIN_SIZE, Size};
use crate::console::input::Editor;
use crate::console::prompt::{MAX_CHOICES, Prompt};
use crate::console::text::Message;
use crate::console::{Colors, Style};
use crate::table::Board;
use canvas::Canvas;
use notes::Notes;
use paint::{Ink, Paint};
use pen::Pen;

const MARGIN: usize = 1;

/// The rows under the board: the messages, the question, the input and the buttons.
const FOOTER_ROWS: usize = notes::ROWS + 3;

/// Where a board's cells are, for the mouse.
#[derive(Clone, Copy, Debug)]
struct Grid {
    x: usize,
    y: usize,
    cell_width: usize,
    cell_height: usize,
    size: u8,
}

/// Where a choice's label is, for the mouse.
#[derive(Clone, Copy, Debug)]
struct Button {
    x: u8,
    y: u8,
    end: u8,
}

/// The canvas while a board is drawn on it.
struct Stage<'a> {
    canvas: &'a mut Canvas,
    scene: &'a Scene<'a>,
    is_large: bool,
    /// The cells that can be clicked.
    grid: Option<Grid>,
}

impl Stage<'_> {
    fn has_colors(&self) -> bool {
        self.scene.client.config.colors != Colors::None
    }

    fn say(&mut self, x: usize, y: usize, message: Message, paint: Paint) -> usize {
        self.canvas.text(x, y, self.scene.voice.say(message), paint.alone())
    }
}

#[derive(Debug)]
pub(super) struct Screen {
    canvas: Canvas,
    pen: Pen,
    notes: Notes,
    height: usize,
    /// The column where the player types.
    cursor: usize,
    is_resting: bool,
    grid: Option<Grid>,
    /// One for each choice of the prompt.
    buttons: Vec<Button, MAX_CHOICES>,
}

impl Screen {
    pub(super) const fn new() -> Self {
        Self {
            canvas: Canvas::new(),
            pen: Pen::new(Colors::None, (0, 0)),
            notes: Notes::new(),
            height: 0,
            cursor: 0,
            is_resting: false,
            grid: None,
            buttons: Vec::new(),
        }
    }

    /// Lays itself out in the middle of a terminal that has just been cleared.
    pub(super) fn start(&mut self, size: Size, colors: Colors) {
        let (columns, rows) = (usize::from(size.columns), usize::from(size.rows));
        let (width, height) = if columns >= canvas::COLUMNS && rows >= canvas::ROWS {
            (canvas::COLUMNS, canvas::ROWS)
        } else {
            (usize::from(MIN_SIZE.columns), usize::from(MIN_SIZE.rows))
        };
        self.canvas.clear(width);
        self.height = height;
        self.pen = Pen::new(colors, ((columns - width) / 2, (rows - height) / 2));
    }

    const fn text_width(&self) -> usize {
        self.canvas.width - 2 * MARGIN
    }

    pub(super) fn has_room_for(&self, text: &str) -> bool {
        text.len() <= self.text_width()
            || wrap::wrap(text, self.text_width()).count() <= notes::ROWS
    }

    pub(super) fn add_note(&mut self, text: &str, runs_on: bool) {
        self.notes.add(text, runs_on);
    }

    pub(super) fn clear_notes(&mut self) {
        self.notes.clear();
    }

    pub(super) fn spot_at(&self, x: u16, y: u16) -> Option<Focus> {
        let x = usize::from(x).checked_sub(self.pen.origin.0)?;
        let y = usize::from(y).checked_sub(self.pen.origin.1)?;
        let is_hit = |it: &Button| y == it.y.into() && (it.x.into()..it.end.into()).contains(&x);
        self.buttons.iter().position(is_hit).map(Focus::Choice).or_else(|| {
            let grid = self.grid?;
            let column = u8::try_from(x.checked_sub(grid.x)? / grid.cell_width).ok()?;
            let row = u8::try_from(y.checked_sub(grid.y)? / grid.cell_height).ok()?;
            (column < grid.size && row < grid.size).then_some(Focus::Cell(column, row))
        })
    }

    pub(super) fn draw(&mut self, scene: &Scene) {
        let (height, width) = (self.height, self.text_width());
        let Self { canvas, notes, buttons, grid, .. } = self;
        buttons.clear();
        canvas.frame(0..height - 3, |canvas| {
            let mut stage = Stage { canvas, scene, is_large: height == canvas::ROWS, grid: None };
            match scene.view.as_ref().map(|view| (view, &view.board)) {
                _ if scene.prompt.is_list() => draw_list(&mut stage, buttons),
                None => drop(draw_heading(&mut stage)),
                Some((view, Board::Chess(game))) => chess::draw(&mut stage, view, game),
                Some((view, _)) => battleship::draw(&mut stage, view),
            }
            *grid = stage.grid;
            let notice = scene.notice().map(|it| scene.voice.render(it));
            notes.draw(canvas, height - FOOTER_ROWS, width, notice.as_deref().unwrap_or_default());
        });
        canvas.frame(height - 1..height, |canvas| {
            if !scene.prompt.is_list() {
                draw_buttons(canvas, scene, height - 1, buttons);
            }
        });
        self.draw_question(scene);
    }

    /// Draws the question and the input only.
    pub(super) fn draw_question(&mut self, scene: &Scene) {
        let y = self.height - 3;
        self.canvas.frame(y..y + 1, |canvas| {
            let end =
                canvas.text(MARGIN, y, scene.voice.say(scene.question()), Paint::Strong.alone());
            if let Some(percent) = scene.progress.filter(|_| scene.is_thinking()) {
                canvas.text(end + 1, y, format_args!("{percent}%"), Ink::PLAIN);
            }
        });
        self.draw_input(&scene.client.editor);
    }

    /// Draws the input only. A long line slides left, so that the cursor stays in sight.
    pub(super) fn draw_input(&mut self, editor: &Editor) {
        let (y, room) = (self.height - 2, self.text_width() - 3);
        let mut column = wrap::width(editor.before_cursor());
        let visible = editor.text().trim_start_matches(|c| {
            let is_hidden = column > room;
            column -= if is_hidden { char_width(c) } else { 0 };
            is_hidden
        });
        self.canvas.frame(y..y + 1, |canvas| {
            let x = canvas.text(MARGIN, y, "> ", Paint::Accent.alone());
            canvas.text(x, y, visible, Ink::PLAIN);
        });
        (self.cursor, self.is_resting) = (MARGIN + 2 + column, false);
    }

    pub(super) const fn is_flushing(&self) -> bool {
        self.canvas.has_changes()
    }

    /// Queues the next piece of what has changed.
    pub(super) fn flush(&mut self, queue: &mut Queue) {
        // A piece may hold only right halves of wide characters, which send nothing.
        while self.canvas.has_changes() && queue.is_empty() {
            self.canvas.flush(&mut self.pen, queue);
        }
        if !self.canvas.has_changes() && !self.is_resting {
            self.is_resting = true;
            self.pen.rest(self.cursor, self.height - 2, queue);
        }
    }
}

/// Returns the column that a list under it lines up with.
fn draw_heading(stage: &mut Stage) -> usize {
    let x = stage.canvas.width / 2 - 22;
    let end = stage.canvas.text(x, 1, "P A R L O U R", Paint::Strong.alone());
    if matches!(stage.scene.style, Style::Unicode | Style::Classic) {
        stage.canvas.text(end + 3, 1, "♞ ♜ ♛", Paint::Accent.alone());
    }
    stage.say(x, 2, Message::Subtitle, Paint::Faint);
    x
}

fn draw_list(stage: &mut Stage, buttons: &mut Vec<Button, MAX_CHOICES>) {
    let (x, scene) = (draw_heading(stage) - 2, stage.scene);
    for (index, choice) in scene.choices.iter().enumerate() {
        let y = 4 + index + usize::from(!choice.has_number());
        let is_focused = scene.focus == Some(Focus::Choice(index));
        let (arrow, paint) = if is_focused { ('>', Paint::Inverse) } else { (' ', Paint::Plain) };
        let end =
            stage.canvas.text(x, y, format_args!("{arrow} {} ", scene.label(index)), paint.alone());
        buttons.extend([Button { x: x as u8, y: y as u8, end: end as u8 }]);
    }
}

fn draw_buttons(
    canvas: &mut Canvas,
    scene: &Scene,
    y: usize,
    buttons: &mut Vec<Button, MAX_CHOICES>,
) {
    let mut x = MARGIN;
    let is_question = matches!(scene.prompt, Prompt::Ask(_) | Prompt::Consent(_));
    for index in 0..scene.choices.len() {
        let paint = match scene.focus {
            Some(Focus::Choice(focused)) if focused == index => Paint::Inverse,
            _ if is_question => Paint::Plain,
            _ => Paint::Accent,
        };
        let end = canvas.text(x, y, format_args!("[{}]", scene.label(index)), paint.alone());
        buttons.extend([Button { x: x as u8, y: y as u8, end: end as u8 }]);
        x = end + 1;
    }
}
