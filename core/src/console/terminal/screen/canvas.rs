//! A copy of what the terminal shows, so that only changes are sent.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use heapless::Vec;

use super::cell::{Cell, Inks, glyph_width};
use super::paint::{Ink, Paint};
use super::pen::Pen;
use super::strip::{STRIP, Strip};
use crate::console::terminal::print::queue::Queue;

/// Output is made in pieces of about this size, so that one poll does a bounded amount of work.
const PIECE_CELLS: usize = 64;

/// The front end decides how many strips it has. What is drawn beyond them is dropped.
#[derive(Debug)]
pub struct Canvas<S: ?Sized = [Strip]> {
    /// The columns in use.
    pub width: usize,
    /// The strips before this one have nothing to send.
    first_dirty: usize,
    inks: Inks,
    strips: S,
}

impl<const STRIPS: usize> Canvas<[Strip; STRIPS]> {
    pub(crate) const fn new() -> Self {
        Self { width: 0, first_dirty: 0, inks: Inks::NONE, strips: [Strip::BLANK; STRIPS] }
    }
}

impl Canvas {
    /// Matches a terminal that has just been cleared.
    pub(crate) fn clear(&mut self, width: usize) {
        self.strips.fill(Strip::BLANK);
        (self.width, self.inks) = (width, Inks::NONE);
    }

    /// Has all that is drawn sent again, to a terminal that has just been cleared.
    pub(super) fn resend(&mut self) {
        self.strips.iter_mut().for_each(|strip| strip.dirty = strip.used);
        self.first_dirty = 0;
    }

    const fn strips_per_row(&self) -> usize {
        self.width.div_ceil(STRIP)
    }

    /// Draws some rows afresh: what `draw` leaves out of them is erased.
    pub(crate) fn frame(&mut self, rows: Range<usize>, draw: impl FnOnce(&mut Self)) {
        let strips = rows.start * self.strips_per_row()..rows.end * self.strips_per_row();
        self.strips[strips.clone()].iter_mut().for_each(|strip| strip.used = 0);
        draw(self);
        self.strips[strips].iter_mut().for_each(Strip::erase_unused);
        self.first_dirty = 0;
    }

    /// Draws one character, if it fits, and returns the column after it.
    pub fn put(&mut self, x: usize, y: usize, glyph: char, ink: Ink) -> usize {
        let ink = self.inks.number(ink);
        self.put_numbered(x, y, glyph, ink)
    }

    /// Draws a block character. A full one becomes a background, as many fonts leave hairlines round it.
    pub(crate) fn put_block(&mut self, x: usize, y: usize, glyph: char, ink: Ink) -> usize {
        match glyph {
            '█' => self.put(x, y, ' ', Paint::Dark.on(ink.front)),
            _ => self.put(x, y, glyph, ink),
        }
    }

    /// Draws a narrow character in each of some columns.
    pub fn fill(&mut self, columns: Range<usize>, y: usize, glyph: char, ink: Ink) {
        if columns.is_empty() {
            return;
        }
        let cell = Cell::new(glyph, self.inks.number(ink));
        let (mut x, end) = (columns.start, columns.end.min(self.width));
        let row = y * self.strips_per_row();
        while x < end
            && let Some(strip) = self.strips.get_mut(row + x / STRIP)
        {
            let (at, count) = (x % STRIP, (end - x).min(STRIP - x % STRIP));
            strip.fill(at, count, cell);
            x += count;
        }
    }

    /// Draws text that ends before the column `limit`, and returns the column after it. A number is
    /// drawn whole or not at all.
    #[inline(always)] // This module runs from a board's RAM, which a copy for each type would fill.
    pub fn text_within(
        &mut self,
        x: usize,
        y: usize,
        limit: usize,
        text: impl Display,
        ink: Ink,
    ) -> usize {
        self.line(x, y, limit, &text, ink).0
    }

    /// As [`text_within`](Self::text_within), with dots where it is cut short.
    #[inline(always)]
    pub fn text_cut(&mut self, x: usize, y: usize, limit: usize, text: impl Display, ink: Ink) {
        if let (x, false) = self.line(x, y, limit - 2, &text, ink) {
            self.text(x, y, "..", ink);
        }
    }

    #[inline(always)]
    pub fn text(&mut self, x: usize, y: usize, text: impl Display, ink: Ink) -> usize {
        self.text_within(x, y, self.width, text, ink)
    }

    /// Returns the column after the text, and whether all of it fitted.
    fn line(
        &mut self,
        x: usize,
        y: usize,
        limit: usize,
        text: &dyn Display,
        ink: Ink,
    ) -> (usize, bool) {
        let mut line = TextWriter {
            ink: self.inks.number(ink),
            canvas: self,
            x,
            y,
            limit,
            number: Vec::new(),
        };
        let is_whole = write!(line, "{text}").and_then(|()| line.put_number()).is_ok();
        (line.x, is_whole)
    }

    #[inline(always)]
    fn put_numbered(&mut self, x: usize, y: usize, glyph: char, ink: u8) -> usize {
        // Most of a screen is ASCII, which takes a shorter way.
        if matches!(glyph, ' '..='~') {
            self.draw(x, y, Cell::of_ascii(glyph as u8, ink));
            return x + 1;
        }
        self.put_any(x, y, glyph, ink)
    }

    #[inline(never)]
    fn put_any(&mut self, x: usize, y: usize, glyph: char, ink: u8) -> usize {
        let width = glyph_width(glyph);
        if width > 0 && x + width <= self.width {
            self.draw(x, y, Cell::new(glyph, ink));
            if width == 2 {
                self.draw(x + 1, y, Cell::tail(ink));
            }
        }
        x + width
    }

    fn draw(&mut self, x: usize, y: usize, cell: Cell) {
        let index = y * self.strips_per_row() + x / STRIP;
        if x < self.width
            && let Some(strip) = self.strips.get_mut(index)
        {
            strip.used |= 1 << (x % STRIP);
            strip.change(x % STRIP, cell);
        }
    }

    /// Lends the cell at a place, for a picture to keep its key in. Nothing is sent for it.
    pub(super) fn reserve(&mut self, x: usize, y: usize, visit: impl FnOnce(&mut Cell)) {
        let index = y * self.strips_per_row() + x / STRIP;
        let Some(strip) = self.strips.get_mut(index).filter(|_| x < self.width) else { return };
        strip.used |= 1 << (x % STRIP);
        let mut cell = strip.get(x);
        visit(&mut cell);
        strip.set(x, cell);
    }

    pub(super) fn has_changes(&mut self) -> bool {
        self.first_dirty +=
            self.strips[self.first_dirty..].iter().take_while(|it| it.dirty == 0).count();
        self.first_dirty < self.strips.len()
    }

    /// Sends the next piece of the changes: cells of one ink, since moving the cursor takes
    /// fewer bytes than changing colours.
    #[inline(never)] // So that a board can run it from RAM.
    pub(super) fn flush(&mut self, pen: &mut Pen, queue: &mut Queue) {
        if !self.has_changes() {
            return;
        }
        let (first, per_row) = (self.first_dirty, self.strips_per_row());
        let ink = self.strips[first].get(self.strips[first].dirty.trailing_zeros() as usize).ink;
        let (mut y, mut budget) = (first / per_row, PIECE_CELLS);
        let mut brush = Brush { pen, queue, ink: self.inks.get(ink) };
        let (mut index, mut row_start) = (first, y * per_row);
        while let Some((skipped, left)) = Strip::find(&self.strips[index..], ink) {
            index += skipped;
            while index >= row_start + per_row {
                (y, row_start) = (y + 1, row_start + per_row);
            }
            let strips = &mut self.strips[index..row_start + per_row];
            if !brush.send(strips, left, ((index - row_start) * STRIP, y), &mut budget) {
                return;
            }
            index += 1;
        }
    }
}

/// Sends cells of one ink.
struct Brush<'a> {
    pen: &'a mut Pen,
    queue: &'a mut Queue,
    ink: Ink,
}

impl Brush<'_> {
    /// Sends the cells in `left` of the first of some `strips`, which begin at `(x, y)` and end their
    /// row. False if the `budget` runs out first.
    #[inline(never)]
    fn send(
        &mut self,
        strips: &mut [Strip],
        mut left: u32,
        (x, y): (usize, usize),
        budget: &mut usize,
    ) -> bool {
        let [strip, rest @ ..] = strips else { return true };
        let mut at = 0;
        while left != 0 {
            while left & 1 == 0 {
                (left, at) = (left >> 1, at + 1);
            }
            let Some(less) = budget.checked_sub(1) else { return false };
            (*budget, left) = (less, left - 1);
            if strip.used >> at == 0 && rest.iter().all(|it| it.used == 0) {
                strip.dirty &= (1 << at) - 1;
                rest.iter_mut().for_each(|it| it.dirty = 0);
                self.pen.erase(x + at, y, self.queue);
                break;
            }
            strip.dirty &= !(1 << at);
            if let Some(glyph) = strip.get(at).glyph() {
                self.pen.write(x + at, y, glyph, self.ink, self.queue);
            }
        }
        true
    }
}

struct TextWriter<'a> {
    canvas: &'a mut Canvas,
    x: usize,
    y: usize,
    limit: usize,
    ink: u8,
    /// A number waits here for its end, since a part of one would read as another.
    number: Vec<u8, 16>,
}

impl TextWriter<'_> {
    fn put_number(&mut self) -> fmt::Result {
        if self.x + self.number.len() > self.limit {
            return Err(fmt::Error);
        }
        for &byte in &self.number {
            self.x = self.canvas.put_numbered(self.x, self.y, byte.into(), self.ink);
        }
        self.number.clear();
        Ok(())
    }
}

impl Write for TextWriter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for glyph in text.chars() {
            if !self.number.is_empty() || glyph.is_ascii_digit() {
                let goes_on = matches!(glyph, '0'..='9' | '.' | ',' | ':' | '/' | '-' | '%');
                if goes_on && self.number.push(glyph as u8).is_ok() {
                    continue;
                }
                self.put_number()?;
            }
            if self.x + glyph_width(glyph) > self.limit {
                return Err(fmt::Error);
            }
            self.x = self.canvas.put_numbered(self.x, self.y, glyph, self.ink);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_drawn_whole_or_not_at_all() {
        let canvas: &mut Canvas = &mut Canvas::<[Strip; 1]>::new();
        canvas.clear(STRIP);
        let text = format_args!("at {}.{}% of 9", 61, 8);
        let ends = [3, 4, 7, 8, 9, 13].map(|it| canvas.text_within(0, 0, it, text, Ink::PLAIN));
        assert_eq!(ends, [3, 3, 3, 8, 9, 13]);
    }
}
