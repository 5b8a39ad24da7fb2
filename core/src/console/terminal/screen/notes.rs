//! The full screen's message area: what has been said since the player last acted.

use heapless::String;

use super::layout::LARGE;
use super::paint::Paint;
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

    /// Shows `visit` the lines of the newest messages, less any that are `known`, and then of a
    /// standing `notice`, each with its row at the foot of the area.
    /// To keep the last message whole, older
    /// ones go, and then all but the notice's first sentence.
    pub(crate) fn lay_out(
        &self,
        width: usize,
        notice: &str,
        known: &[&str],
        visit: &mut dyn FnMut(&str, Paint, usize),
    ) {
        let lines = |said, notice| {
            let news = str::lines(said).map(|line| {
                known
                    .iter()
                    .fold(line, |line, it| line.strip_prefix(it).map_or(line, str::trim_start))
            });
            let said = news.flat_map(|it| wrap(it, width)).map(|it| (it, Paint::Plain));
            said.chain(wrap(notice, width).map(|line| (line, Paint::Accent)))
        };
        let (mut said, mut notice) = (self.text.as_str(), notice);
        let mut count = lines(said, notice).count();
        while count > ROWS
            && let Some((_, newer)) = said.split_once('\n')
        {
            (said, count) = (newer, lines(newer, notice).count());
        }
        if count > ROWS {
            notice = notice.split_inclusive(". ").next().unwrap_or(notice);
            count = lines(said, notice).count();
        }
        let rows = ROWS.saturating_sub(count)..;
        for (row, (line, paint)) in rows.zip(lines(said, notice).skip(count.saturating_sub(ROWS))) {
            visit(line, paint, row);
        }
    }
}
