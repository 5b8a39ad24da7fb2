//! Lines of text down an area.

use super::{Area, Paint, Surface, wrap};
use crate::console::text::Localize;

/// Each line is cut short at the area's edge, and those past its foot are left out.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    /// What has not been used yet.
    pub rest: Area,
}

impl Card {
    pub const fn new(area: Area) -> Self {
        Self { rest: area }
    }

    /// Takes some rows, to draw something else in or to leave blank.
    pub const fn rows(&mut self, height: usize) -> Area {
        let Area { y, height: left, .. } = self.rest;
        (self.rest.y, self.rest.height) = (y + height, left.saturating_sub(height));
        Area { y, height, ..self.rest }
    }

    /// Wraps a text over as many lines as it needs.
    #[inline(never)] // Keeps the text out of the callers' stack frames.
    pub fn paragraph(&mut self, surface: &mut Surface, text: &dyn Localize, paint: Paint) {
        let text = surface.scene.localizer.render(text);
        for line in wrap(&text, self.rest.width).take(self.rest.height) {
            let row = self.rows(1);
            surface.canvas.text(row.x, row.y, line.trim_end(), paint.alone());
        }
    }

    pub fn line(&mut self, surface: &mut Surface, text: &dyn Localize, paint: Paint) {
        if self.rest.height > 0 {
            let (row, text) = (self.rows(1), surface.scene.localizer.say(text));
            surface.canvas.text_cut(row.x, row.y, row.right(), text, paint.alone());
        }
    }
}
