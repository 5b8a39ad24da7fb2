//! The full screen's message area: what has been said since the player last acted.

use heapless::String;

use super::canvas::Canvas;
use super::layout::LARGE;
use super::paint::{Ink, Paint};
use crate::console::terminal::print::wrap::wrap;

pub(crate) const ROWS: usize = 3;

#[derive(Debug)]
pub(crate) struct Notes {
    /// The area of a large screen, full of two-byte letters.
    text: String<CAPACITY>,
    /// Whether they answer something that changed nothing, as a refusal does. Such an answer is
    /// about things as they stood, and goes with the next news.
    is_passing: bool,
}

const CAPACITY: usize = 2 * ROWS * LARGE.0;

impl Notes {
    pub(crate) const fn new() -> Self {
        Self { text: String::new(), is_passing: false }
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.is_passing = false;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) const fn mark_as_passing(&mut self) {
        self.is_passing = true;
    }

    /// Things no longer stand as they did.
    pub(crate) fn expire(&mut self) {
        if self.is_passing {
            self.clear();
        }
    }

    /// The oldest lines make room.
    pub(crate) fn add(&mut self, text: &str, runs_on: bool) {
        self.expire();
        let own = &mut self.text;
        while !own.is_empty() && own.len() + text.len() >= CAPACITY {
            own.drain(..own.find('\n').map_or(own.len(), |at| at + 1));
        }
        let separator = (!own.is_empty()).then_some(if runs_on { ' ' } else { '\n' });
        // Text that would not fit the area alone is cut short.
        let _ = separator.into_iter().chain(text.chars()).try_for_each(|c| own.push(c));
    }

    /// Draws the newest messages, then a standing `notice`, at the foot of the area at `(x, top)`.
    /// To keep the last message whole, older ones go, and then all but the notice's first sentence.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        (x, top): (usize, usize),
        width: usize,
        notice: &str,
    ) {
        let fit = |said, notice| wrap(said, width).chain(wrap(notice, width)).count() <= ROWS;
        let mut said = self.text.as_str();
        while let Some((_, newer)) = said.split_once('\n').filter(|_| !fit(said, notice)) {
            said = newer;
        }
        let notice = match notice.split_inclusive(". ").next() {
            Some(sentence) if !fit(said, notice) => sentence,
            _ => notice,
        };
        let lines = || {
            let said = wrap(said, width).map(|line| (line, Ink::PLAIN));
            said.chain(wrap(notice, width).map(|line| (line, Paint::Accent.alone())))
        };
        let count = lines().count();
        let rows = top + ROWS.saturating_sub(count)..;
        for (y, (line, ink)) in rows.zip(lines().skip(count.saturating_sub(ROWS))) {
            canvas.text(x, y, line, ink);
        }
    }
}
