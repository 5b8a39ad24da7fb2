//! A copy of what the terminal shows, so that only changes are sent.

use core::fmt::{self, Display, Write};

use super::paint::Ink;
use super::pen::Pen;
use crate::terminal::output::glyphs::BOAT;
use crate::terminal::output::queue::Queue;
use crate::terminal::output::wrap::char_width;

/// The large layout. A bigger terminal gets a margin. A row is a whole number of 32-bit words.
pub(crate) const COLUMNS: usize = 96;
pub(crate) const ROWS: usize = 32;

const WORDS: usize = COLUMNS * ROWS / 32;

/// Output is made in pieces of about this size, so that one poll does a bounded amount of work.
const PIECE_CELLS: usize = 64;

/// The emoji that we draw lie from here on. They take the code units of the surrogates, which
/// no character uses, so that a cell needs only 16 bits.
const EMOJI: u32 = 0x1f000;
const SURROGATES: core::ops::Range<u32> = 0xd800..0xe000;

/// A character and its ink, in three bytes with no padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    low: u8,
    high: u8,
    ink: u8,
}

impl Cell {
    const BLANK: Self = Self::of_code(0, Ink::PLAIN);
    /// The code of the right half of a wide character.
    const TAIL: u32 = 1;

    const fn of_code(code: u32, ink: Ink) -> Self {
        Self { low: code as u8, high: (code >> 8) as u8, ink: ink.pack() }
    }

    fn new(glyph: char, ink: Ink) -> Self {
        match u32::from(glyph) {
            0x20 => Self::of_code(0, ink),
            code @ ..0x1_0000 => Self::of_code(code, ink),
            code @ EMOJI..0x1f800 => Self::of_code(code - EMOJI + SURROGATES.start, ink),
            _ if glyph_width(glyph) == 2 => Self::new('？', ink),
            _ => Self::new('?', ink),
        }
    }

    /// `None` for the right half of a wide character.
    fn glyph(self) -> Option<char> {
        match u32::from(self.high) << 8 | u32::from(self.low) {
            0 => Some(' '),
            Self::TAIL => None,
            code if SURROGATES.contains(&code) => char::from_u32(code - SURROGATES.start + EMOJI),
            code => char::from_u32(code),
        }
    }
}

/// The columns that a glyph takes on the canvas.
pub(crate) fn glyph_width(glyph: char) -> usize {
    if glyph == BOAT { 2 } else { char_width(glyph) }
}

#[derive(Debug)]
pub(crate) struct Canvas {
    cells: [Cell; COLUMNS * ROWS],
    /// One bit a cell: not yet sent.
    dirty: [u32; WORDS],
    /// One bit a cell: drawn on.
    used: [u32; WORDS],
    has_changes: bool,
    /// The columns in use.
    pub(crate) width: usize,
}

impl Canvas {
    pub(crate) const fn new() -> Self {
        Self {
            cells: [Cell::BLANK; COLUMNS * ROWS],
            dirty: [0; WORDS],
            used: [0; WORDS],
            has_changes: false,
            width: 0,
        }
    }

    /// Matches a terminal that has just been cleared.
    pub(crate) fn clear(&mut self, width: usize) {
        self.cells.fill(Cell::BLANK);
        self.dirty.fill(0);
        self.used.fill(0);
        (self.has_changes, self.width) = (false, width);
    }

    /// Draws some rows afresh: what `draw` leaves out of them is erased.
    pub(crate) fn frame(&mut self, rows: core::ops::Range<usize>, draw: impl FnOnce(&mut Self)) {
        let words = rows.start * COLUMNS / 32..rows.end * COLUMNS / 32;
        let before = self.used;
        self.used[words.clone()].fill(0);
        draw(self);
        for word in words {
            let mut left = before[word] & !self.used[word];
            while left != 0 {
                self.change(word * 32 + left.trailing_zeros() as usize, Cell::BLANK);
                left &= left - 1;
            }
        }
    }

    /// Draws one character, if it fits, and returns the column after it.
    pub(crate) fn put(&mut self, x: usize, y: usize, glyph: char, ink: Ink) -> usize {
        let width = glyph_width(glyph);
        if width > 0 && x + width <= self.width && y < ROWS {
            self.draw(y * COLUMNS + x, Cell::new(glyph, ink));
            if width == 2 {
                self.draw(y * COLUMNS + x + 1, Cell::of_code(Cell::TAIL, ink));
            }
        }
        x + width
    }

    /// Draws text that ends before the column `limit`, and returns the column after it.
    pub(crate) fn text_within(
        &mut self,
        x: usize,
        y: usize,
        limit: usize,
        text: impl Display,
        ink: Ink,
    ) -> usize {
        let mut line = Line { canvas: self, x, y, limit, ink };
        // An error only means that the text was cut short.
        let _ = write!(line, "{text}");
        line.x
    }

    pub(crate) fn text(&mut self, x: usize, y: usize, text: impl Display, ink: Ink) -> usize {
        self.text_within(x, y, self.width, text, ink)
    }

    pub(crate) const fn has_changes(&self) -> bool {
        self.has_changes
    }

    /// Sends the next piece of the changes: cells of one ink, since moving the cursor takes
    /// fewer bytes than changing colours.
    pub(crate) fn flush(&mut self, pen: &mut Pen, queue: &mut Queue) {
        let (mut ink, mut budget) = (None, PIECE_CELLS);
        for word in 0..WORDS {
            let mut left = self.dirty[word];
            while left != 0 && budget > 0 {
                let index = word * 32 + left.trailing_zeros() as usize;
                if *ink.get_or_insert(self.cells[index].ink) == self.cells[index].ink {
                    self.send(index, pen, queue);
                    budget -= 1;
                }
                left &= (left - 1) & self.dirty[word];
            }
        }
        self.has_changes = self.dirty.iter().any(|&bits| bits != 0);
    }

    fn send(&mut self, index: usize, pen: &mut Pen, queue: &mut Queue) {
        let (cell, x, y) = (self.cells[index], index % COLUMNS, index / COLUMNS);
        self.dirty[index / 32] &= !(1 << (index % 32));
        if cell == Cell::BLANK && self.takes_rest_of_row(index) {
            pen.erase(x, y, queue);
        } else if let Some(glyph) = cell.glyph() {
            pen.write(x, y, glyph, Ink::unpack(cell.ink), queue);
        }
    }

    /// If nothing is drawn from `index` to the end of its row, marks all of that as sent.
    fn takes_rest_of_row(&mut self, index: usize) -> bool {
        let (word, row_end) = (index / 32, (index / COLUMNS + 1) * COLUMNS / 32);
        let is_empty = self.used[word] >> (index % 32) == 0
            && self.used[word + 1..row_end].iter().all(|&bits| bits == 0);
        if is_empty {
            self.dirty[word] &= (1 << (index % 32)) - 1;
            self.dirty[word + 1..row_end].fill(0);
        }
        is_empty
    }

    fn draw(&mut self, index: usize, cell: Cell) {
        self.used[index / 32] |= 1 << (index % 32);
        self.change(index, cell);
    }

    fn change(&mut self, index: usize, cell: Cell) {
        if self.cells[index] != cell {
            self.cells[index] = cell;
            self.dirty[index / 32] |= 1 << (index % 32);
            self.has_changes = true;
        }
    }
}

struct Line<'a> {
    canvas: &'a mut Canvas,
    x: usize,
    y: usize,
    limit: usize,
    ink: Ink,
}

impl Write for Line<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for glyph in text.chars() {
            if self.x + glyph_width(glyph) > self.limit {
                return Err(fmt::Error);
            }
            self.x = self.canvas.put(self.x, self.y, glyph, self.ink);
        }
        Ok(())
    }
}
