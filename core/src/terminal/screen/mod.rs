//! The full screen: a canvas, with messages, the question, the input and buttons at its foot.

mod canvas;
mod notes;
mod paint;
mod pen;

use heapless::Vec;

pub(crate) use canvas::Canvas;
pub(crate) use paint::{Ink, Paint};

use super::input::Editor;
use super::output::queue::Queue;
use super::output::wrap::{self, char_width};
use super::{Colors, Focus, MIN_SIZE, Size};
use notes::Notes;
use pen::Pen;

/// As many choices as a list has rows for on the smallest screen.
pub(crate) const MAX_CHOICES: usize = 13;

pub(crate) const MARGIN: usize = 1;

/// The rows under the board: the messages, the question, the input and the buttons.
pub(crate) const FOOTER_ROWS: usize = notes::ROWS + 3;

/// Where a board's cells are, for the mouse.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) cell_width: usize,
    pub(crate) cell_height: usize,
    pub(crate) size: u8,
}

/// Where a choice's label is, for the mouse.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Button {
    pub(crate) x: u8,
    pub(crate) y: u8,
    pub(crate) end: u8,
}

/// One for each choice of the prompt.
pub(crate) type Buttons = Vec<Button, MAX_CHOICES>;

#[derive(Debug)]
pub(crate) struct Screen {
    pub(crate) canvas: Canvas,
    pen: Pen,
    pub(crate) notes: Notes,
    pub(crate) height: usize,
    /// The column where the player types.
    cursor: usize,
    is_resting: bool,
    pub(crate) grid: Option<Grid>,
    pub(crate) buttons: Buttons,
}

impl Screen {
    pub(crate) const fn new() -> Self {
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
    pub(crate) fn start(&mut self, size: Size, colors: Colors) {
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

    pub(crate) const fn is_large(&self) -> bool {
        self.height == canvas::ROWS
    }

    pub(crate) const fn text_width(&self) -> usize {
        self.canvas.width - 2 * MARGIN
    }

    pub(crate) fn has_room_for(&self, text: &str) -> bool {
        text.len() <= self.text_width()
            || wrap::wrap(text, self.text_width()).count() <= notes::ROWS
    }

    pub(crate) fn add_note(&mut self, text: &str, runs_on: bool) {
        self.notes.add(text, runs_on);
    }

    pub(crate) fn clear_notes(&mut self) {
        self.notes.clear();
    }

    pub(crate) fn spot_at(&self, x: u16, y: u16) -> Option<Focus> {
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

    /// Draws the input only. A long line slides left, so that the cursor stays in sight.
    pub(crate) fn draw_input(&mut self, editor: &Editor) {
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

    pub(crate) const fn is_flushing(&self) -> bool {
        self.canvas.has_changes()
    }

    /// Whether all has been sent, and the cursor is where the player types.
    pub(crate) const fn is_at_rest(&self) -> bool {
        self.is_resting && !self.is_flushing()
    }

    /// Queues the next piece of what has changed.
    pub(crate) fn flush(&mut self, queue: &mut Queue) {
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
