//! The full screen: a canvas, with messages, the question, the input and buttons at its foot.

mod canvas;
mod cell;
mod hover;
mod layout;
mod mosaic;
mod notes;
mod paint;
mod pen;
mod strip;
mod theme;

use heapless::Vec;

pub use canvas::Canvas;
pub use layout::{Area, LARGE_CANVAS, MARGIN, SMALL_CANVAS, WINDOW_CANVAS};
pub(crate) use layout::{Button, Buttons, FOOTER_ROWS, Grid, LARGE, MAX_CHOICES, Scroll};
pub(crate) use mosaic::{Patch, Tiles};
pub(crate) use paint::Palette;
pub use paint::{Ink, Paint};
pub(crate) use pen::Pen;
pub(crate) use strip::Strip;
pub(crate) use theme::Theme;

use super::input::Editor;
use super::picture::Graphics;
use super::picture::HAS_PICTURES;
use super::print::queue::Queue;
use super::print::wrap::{self, char_width};
use super::{Focus, Size};
use hover::Hover;
use mosaic::Mosaic;
use notes::Notes;
pub(crate) use notes::ROWS as NOTE_ROWS;

/// In two parts, because many terminals copy a screen that is cleared whole into the scrollback.
pub(crate) const CLEAR: &str = "\x1b[0m\x1b[2;1H\x1b[J\x1b[1;1H\x1b[K";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    /// The terminal has been cleared, and the canvas not yet.
    Cleared,
    Flushing,
    /// All has been sent, and the cursor is where the player types.
    AtRest,
}

#[derive(Debug)]
pub(crate) struct Screen {
    /// The size of the port's canvas.
    strips: usize,
    pen: Pen,
    mosaic: Option<Mosaic>,
    progress: Progress,
    pub(crate) notes: Notes,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The first column of the footer.
    pub(crate) margin: usize,
    /// The row where the player types, and the column.
    pub(crate) input_row: usize,
    cursor: usize,
    pub(crate) grid: Option<Grid>,
    /// The cell whose piece has been picked up.
    pub(crate) held: Option<(u8, u8)>,
    pub(crate) hover: Hover,
    pub(crate) scroll: Scroll,
    pub(crate) buttons: Buttons,
}

impl Screen {
    pub(crate) const fn new(strips: usize) -> Self {
        Self {
            strips,
            pen: Pen::new(Palette::PLAIN, (0, 0)),
            mosaic: None,
            progress: Progress::Cleared,
            notes: Notes::new(),
            width: 0,
            height: 0,
            margin: 0,
            input_row: 0,
            cursor: 0,
            grid: None,
            held: None,
            hover: Hover::OFF,
            scroll: Scroll { top: 0, followed: 0 },
            buttons: Vec::new(),
        }
    }

    /// Lays itself out in the middle of a terminal that has just been cleared.
    pub(crate) fn start(&mut self, size: Size, palette: Palette) {
        let (width, height) = layout::extent(size, self.strips);
        let (columns, rows) = (usize::from(size.columns), usize::from(size.rows));
        self.pen = Pen::new(palette, ((columns - width) / 2, (rows - height) / 2));
        (self.width, self.height, self.margin) = (width, height, MARGIN);
        (self.mosaic, self.progress) = (None, Progress::Cleared);
        self.hover.doubt();
    }

    /// Takes the pictures off the terminal, even in the middle of one. Codes may follow at once.
    pub(crate) fn remove_pictures(&mut self, queue: &mut Queue) {
        if HAS_PICTURES && let Some(mosaic) = self.mosaic.take() {
            mosaic.remove(queue);
        }
    }

    pub(crate) const fn has_pictures(&self) -> bool {
        self.mosaic.is_some()
    }

    /// Clears the terminal, of text and pictures alike.
    pub(crate) fn clear(&mut self, queue: &mut Queue) {
        self.remove_pictures(queue);
        queue.push_codes(CLEAR);
        self.pen.reset();
    }

    /// Begins a frame. True if it is the first on this screen, and so must be a whole one.
    pub(crate) fn begin_frame(&mut self, canvas: &mut Canvas) -> bool {
        let is_first = self.progress == Progress::Cleared;
        if is_first {
            canvas.clear(self.width);
        }
        self.progress = Progress::Flushing;
        is_first
    }

    /// Sets the frame's pictures. Text does not wipe a picture in every terminal, so the screen is
    /// cleared whenever they come, go or move.
    pub(crate) fn show_pictures(
        &mut self,
        pictures: Option<(Graphics, &Tiles)>,
        canvas: &mut Canvas,
        queue: &mut Queue,
    ) {
        match (&mut self.mosaic, pictures) {
            _ if !HAS_PICTURES => {}
            (None, None) => {}
            (Some(mosaic), Some((_, tiles))) if mosaic.lies_as(tiles) => mosaic.update(),
            _ => {
                self.clear(queue);
                canvas.resend();
                self.mosaic = pictures.map(|(graphics, tiles)| Mosaic::new(graphics, tiles));
            }
        }
    }

    pub(crate) const fn text_width(&self) -> usize {
        self.width - self.margin - MARGIN
    }

    pub(crate) fn has_room_for(&self, text: &str) -> bool {
        text.len() <= self.text_width()
            || wrap::wrap(text, self.text_width()).count() <= notes::ROWS
    }

    /// The column and row of the canvas at a place on the terminal.
    pub(crate) fn locate(&self, x: u16, y: u16) -> Option<(usize, usize)> {
        let (left, top) = self.pen.origin;
        usize::from(x).checked_sub(left).zip(usize::from(y).checked_sub(top))
    }

    /// What is drawn at a place on the terminal.
    pub(crate) fn spot_at(&self, x: u16, y: u16) -> Option<Focus> {
        let (x, y) = self.locate(x, y)?;
        let is_hit = |it: &Button| y == it.y.into() && (it.x.into()..it.end.into()).contains(&x);
        let cell = || self.grid?.cell_at(x, y).map(|(column, row)| Focus::Cell(column, row));
        self.buttons.iter().position(is_hit).map(Focus::Choice).or_else(cell)
    }

    /// Draws the input only. A long line slides left, so that the cursor stays in sight.
    pub(crate) fn draw_input(&mut self, editor: &Editor, canvas: &mut Canvas) {
        let (y, room) = (self.input_row, self.text_width() - 3);
        let mut column = wrap::width(editor.before_cursor());
        let visible = editor.text().trim_start_matches(|c| {
            let is_hidden = column > room;
            column -= if is_hidden { char_width(c) } else { 0 };
            is_hidden
        });
        let x = canvas.text(self.margin, y, "> ", Paint::Accent.alone());
        canvas.text(x, y, visible, Ink::PLAIN);
        self.cursor = x + column;
    }

    pub(crate) fn is_flushing(&self) -> bool {
        self.progress == Progress::Flushing
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.progress == Progress::AtRest
    }

    /// Queues the next piece of what has changed: first text, then pictures.
    pub(crate) fn flush(&mut self, canvas: &mut Canvas, queue: &mut Queue) {
        // A piece may hold only right halves of wide characters, which send nothing.
        while canvas.has_changes() && queue.is_empty() {
            canvas.flush(&mut self.pen, queue);
        }
        if canvas.has_changes() {
            return;
        }
        let has_pictures = self.mosaic.as_mut().is_some_and(|it| it.has_changes(canvas));
        match &mut self.mosaic {
            Some(mosaic) if has_pictures => {
                if queue.is_empty() {
                    mosaic.flush(canvas, &mut self.pen, queue);
                }
            }
            mosaic => {
                self.progress = Progress::AtRest;
                self.pen.rest(self.cursor, self.input_row, queue);
                mosaic.iter_mut().for_each(|it| it.show_cursor(queue));
            }
        }
    }
}
