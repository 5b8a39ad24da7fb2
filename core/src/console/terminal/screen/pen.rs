//! The terminal's cursor and colours, changed with as few bytes as will do.

use anstyle::Color;
use heapless::Vec;

use super::cell::glyph_width;
use super::paint::{Ink, Paint, Palette};
use crate::console::terminal::print::glyphs::{self, BLACK_PAWN, BOAT};
use crate::console::terminal::print::queue::Queue;

#[derive(Debug)]
pub(crate) struct Pen {
    palette: Palette,
    /// Where the canvas begins on the terminal.
    pub(crate) origin: (usize, usize),
    /// The column is unknown after a character whose width terminals disagree on.
    column: Option<usize>,
    row: Option<usize>,
    ink: Ink,
}

impl Pen {
    pub(crate) const fn new(palette: Palette, origin: (usize, usize)) -> Self {
        Self { palette, origin, column: None, row: None, ink: Ink::PLAIN }
    }

    /// The terminal has been cleared.
    pub(super) const fn reset(&mut self) {
        *self = Self::new(self.palette, self.origin);
    }

    /// Goes to a picture's corner. Terminals differ in where a picture leaves the cursor.
    pub(super) fn hand_over(&mut self, x: usize, y: usize, queue: &mut Queue) {
        self.rest(x, y, queue);
        self.reset();
    }

    pub(crate) fn write(&mut self, x: usize, y: usize, glyph: char, ink: Ink, queue: &mut Queue) {
        if self.column != Some(x) || self.row != Some(y) {
            self.move_to(x, y, queue);
        }
        if ink != self.ink {
            self.set_style(ink, queue);
        }
        if matches!(glyph, ' '..='~') {
            queue.push_byte(glyph as u8);
            self.column = Some(x + 1);
            return;
        }
        self.spell(glyph, queue);
        self.column = (glyph_width(glyph) == 1 && glyph != BLACK_PAWN).then_some(x + 1);
    }

    /// Sends a glyph where the cursor is. After a wide one, the column must be set.
    #[inline]
    pub(crate) fn spell(&self, glyph: char, queue: &mut Queue) {
        match glyph {
            BOAT if self.palette.selects_emoji => queue.push_codes(glyphs::BOAT_AS_EMOJI),
            BOAT | BLACK_PAWN => queue.print(format_args!("{}", glyphs::spelled(glyph))),
            _ => queue.push_codes(glyph.encode_utf8(&mut [0; 4])),
        }
    }

    /// Blanks a row from this column on.
    pub(crate) fn erase(&mut self, x: usize, y: usize, queue: &mut Queue) {
        self.rest(x, y, queue);
        queue.push_codes("\x1b[K");
    }

    /// Leaves the cursor where the player types, in the terminal's own colours.
    pub(crate) fn rest(&mut self, x: usize, y: usize, queue: &mut Queue) {
        self.move_to(x, y, queue);
        self.set_style(Ink::PLAIN, queue);
    }

    fn move_to(&mut self, x: usize, y: usize, queue: &mut Queue) {
        let (column, row) = (self.origin.0 + x + 1, self.origin.1 + y + 1);
        match self.column {
            _ if self.row != Some(y) => queue.push_sequence(&[row, column], b'H'),
            Some(at) if at == x => {}
            Some(at) if at + 1 == x => queue.push_sequence(&[], b'C'),
            Some(at) if at < x => queue.push_sequence(&[x - at], b'C'),
            _ => queue.push_sequence(&[column], b'G'),
        }
        (self.column, self.row) = (Some(x), Some(y));
    }

    /// Sends only the parts that differ, all in one sequence.
    pub(crate) fn set_style(&mut self, ink: Ink, queue: &mut Queue) {
        if ink == self.ink {
            return;
        }
        let parts = |it: Ink| match (it.front.color(self.palette), it.back.color(self.palette)) {
            (_, back) if it.front == Paint::Inverse => (it.front.effect(), back, None),
            (front, back) => (it.front.effect().filter(|_| front.is_none()), front, back),
        };
        let (mut old, new) = (parts(self.ink), parts(ink));
        self.ink = ink;
        if old == new {
            return;
        }
        let mut codes = Vec::<usize, 12>::new();
        let mut add = |more: &[u8]| more.iter().for_each(|&code| _ = codes.push(code.into()));
        let must_reset = (old.0.is_some() && old.0 != new.0)
            || (old.1.is_some() && new.1.is_none())
            || (old.2.is_some() && new.2.is_none());
        if must_reset {
            add(&[0]);
            old = (None, None, None);
        }
        add(new.0.filter(|_| new.0 != old.0).as_slice());
        for (base, old, new) in [(30, old.1, new.1), (40, old.2, new.2)] {
            match new.filter(|_| new != old) {
                None => {}
                Some(Color::Ansi(color)) if color.is_bright() => add(&[base + 52 + color as u8]),
                Some(Color::Ansi(color)) => add(&[base + color as u8]),
                Some(Color::Ansi256(color)) => add(&[base + 8, 5, color.0]),
                Some(Color::Rgb(it)) => add(&[base + 8, 2, it.0, it.1, it.2]),
            }
        }
        queue.push_sequence(&codes, b'm');
    }
}
