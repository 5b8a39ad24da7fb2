//! The full screen's message area: what has been said since the player last acted.

use heapless::String;

use super::MARGIN;
use super::canvas::{COLUMNS, Canvas};
use super::paint::{Ink, Paint};
use crate::terminal::output::wrap::wrap;

pub(crate) const ROWS: usize = 3;

/// The area, full of two-byte letters.
#[derive(Debug)]
pub(crate) struct Notes(String<{ 2 * ROWS * COLUMNS }>);

impl Notes {
    pub(crate) const fn new() -> Self {
        Self(String::new())
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// The oldest lines make room.
    pub(crate) fn add(&mut self, text: &str, runs_on: bool) {
        while !self.0.is_empty() && self.0.len() + text.len() >= self.0.capacity() {
            self.0.drain(..self.0.find('\n').map_or(self.0.len(), |at| at + 1));
        }
        let separator = (!self.0.is_empty()).then_some(if runs_on { ' ' } else { '\n' });
        // Text that would not fit the area alone is cut short.
        let _ = separator.into_iter().chain(text.chars()).try_for_each(|c| self.0.push(c));
    }

    /// Draws the newest lines, and under them a standing `notice`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, top: usize, width: usize, notice: &str) {
        let lines = || {
            let said = wrap(&self.0, width).map(|line| (line, Ink::PLAIN));
            said.chain(wrap(notice, width).map(|line| (line, Paint::Accent.alone())))
        };
        for (row, (line, ink)) in lines().skip(lines().count().saturating_sub(ROWS)).enumerate() {
            canvas.text(MARGIN, top + row, line, ink);
        }
    }
}
