//! Labels to choose from: one under another, or as a row of buttons.

use core::fmt::{self, Formatter};
use core::ops::Range;

use super::{Canvas, Page, Paint};
use crate::console::terminal::screen::{Button, Buttons};

pub(in crate::console) struct List<'a> {
    /// The indexes of its entries.
    pub(in crate::console) entries: Range<usize>,
    pub(in crate::console) label: &'a dyn Fn(usize, &mut Formatter<'_>) -> fmt::Result,
    pub(in crate::console) focus: Option<usize>,
}

impl List<'_> {
    pub(in crate::console) fn print(&self, page: &mut Page) {
        for index in self.entries.clone() {
            page.put(format_args!("  {}\n", fmt::from_fn(|f| (self.label)(index, f))));
        }
    }

    /// Notes in `buttons` where each entry is, and returns the row under the last.
    pub(in crate::console) fn draw(
        &self,
        canvas: &mut Canvas,
        (x, top): (usize, usize),
        buttons: &mut Buttons,
    ) -> usize {
        for (y, index) in (top..).zip(self.entries.clone()) {
            let before = if self.focus == Some(index) { "> " } else { "  " };
            self.draw_entry(index, canvas, (x, y), ([before, " "], Paint::Plain), buttons);
        }
        top + self.entries.len()
    }

    pub(in crate::console) fn draw_in_row(
        &self,
        canvas: &mut Canvas,
        (mut x, y): (usize, usize),
        paint: Paint,
        buttons: &mut Buttons,
    ) {
        for index in self.entries.clone() {
            x = self.draw_entry(index, canvas, (x, y), (["[", "]"], paint), buttons) + 1;
        }
    }

    fn draw_entry(
        &self,
        index: usize,
        canvas: &mut Canvas,
        (x, y): (usize, usize),
        ([before, after], paint): ([&str; 2], Paint),
        buttons: &mut Buttons,
    ) -> usize {
        let paint = if self.focus == Some(index) { Paint::Inverse } else { paint };
        let label = fmt::from_fn(|f| (self.label)(index, f));
        let end = canvas.text(x, y, format_args!("{before}{label}{after}"), paint.alone());
        buttons.extend([Button { x: x as u8, y: y as u8, end: end as u8 }]);
        end
    }
}
