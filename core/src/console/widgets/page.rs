//! Scrolling lines.

use core::fmt::{self, Display};

use super::Ink;
use crate::console::app::Scene;
use crate::console::terminal::output::Output;
use crate::console::terminal::print::queue::Queue;
use crate::console::terminal::screen::Pen;
use crate::console::text::{Localize, Verbatim};

#[derive(Debug)]
pub struct Page<'a> {
    pub scene: &'a Scene<'a>,
    queue: &'a mut Queue,
    /// Where sentences are broken.
    width: usize,
    pen: Pen,
}

impl<'a> Page<'a> {
    pub(in crate::console) const fn new(scene: &'a Scene<'a>, output: &'a mut Output) -> Self {
        let pen = Pen::new(scene.client.palette(), (0, 0));
        Self { scene, queue: &mut output.queue, width: output.width, pen }
    }

    /// Adds a paragraph.
    pub fn say(&mut self, message: impl Localize) {
        self.say_dyn(&message);
    }

    pub fn paragraph(&mut self, text: impl Display) {
        self.say_dyn(&Verbatim(&text));
    }

    fn say_dyn(&mut self, message: &dyn Localize) {
        self.queue.push_paragraph(&self.scene.localizer.render(message), self.width);
    }

    /// Adds to the present line, which is not broken.
    pub fn put(&mut self, text: fmt::Arguments<'_>) {
        self.queue.print(text);
    }

    /// Adds a glyph that terminals may disagree about.
    pub(crate) fn put_glyph(&mut self, glyph: char) {
        self.pen.spell(glyph, self.queue);
    }

    pub fn end_line(&mut self) {
        self.queue.push_line("");
    }

    /// Whether [`set_style`](Self::set_style) and [`set_column`](Self::set_column) can be used.
    pub(crate) const fn is_ansi(&self) -> bool {
        self.scene.client.size.is_some()
    }

    pub(crate) fn set_style(&mut self, ink: Ink) {
        self.pen.set_style(ink, self.queue);
    }

    /// Goes on in this column, counted from 0.
    pub(crate) fn set_column(&mut self, column: usize) {
        self.put(format_args!("\x1b[{}G", column + 1));
    }
}

/// As [`put`](Page::put), with an error when the port's queue is full.
impl fmt::Write for Page<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.queue.write_str(text)
    }
}
