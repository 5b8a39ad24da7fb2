//! Labels to choose from: one under another, or as a row of buttons.

use core::fmt::{self, Formatter};
use core::ops::Range;

use super::{Canvas, Face, Ink, Page, Paint};
use crate::console::app::Scene;
use crate::console::terminal::screen::{Button, Buttons};
use crate::console::text::capitalized;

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
        scene: &Scene,
        buttons: &mut Buttons,
    ) -> usize {
        for (y, index) in (top..).zip(self.entries.clone()) {
            let label = fmt::from_fn(|f| (self.label)(index, f));
            let (before, ink) =
                if self.focus == Some(index) { ('>', focused(scene)) } else { (' ', Ink::PLAIN) };
            let end = canvas.text(x, y, format_args!("{before} {label} "), ink);
            buttons.extend([Button { x: x as u8, y: y as u8, end: end as u8 }]);
        }
        top + self.entries.len()
    }

    /// As buttons, each in the ink for its index.
    pub(in crate::console) fn draw_in_row(
        &self,
        canvas: &mut Canvas,
        (mut x, y): (usize, usize),
        (scene, ink): (&Scene, &dyn Fn(usize) -> Ink),
        buttons: &mut Buttons,
    ) {
        for index in self.entries.clone() {
            let label = fmt::from_fn(|f| (self.label)(index, f));
            let ink = if self.focus == Some(index) { focused(scene) } else { ink(index) };
            let end = match scene.has_rich_colors() {
                true => canvas.text(x, y, format_args!(" {} ", capitalized(label)), ink),
                false => canvas.text(x, y, format_args!("[{label}]"), ink),
            };
            buttons.extend([Button { x: x as u8, y: y as u8, end: end as u8 }]);
            x = end + 1;
        }
    }
}

fn focused(scene: &Scene) -> Ink {
    if scene.has_rich_colors() { Face::Chosen.ink(scene) } else { Paint::Inverse.alone() }
}
