//! A table of text in columns.

use core::fmt::Display;

use super::{Paint, Surface};

#[derive(Clone, Copy, Debug)]
pub struct Sheet<const COLUMNS: usize> {
    pub x: usize,
    /// Each with the gap after it.
    pub widths: [usize; COLUMNS],
}

impl<const COLUMNS: usize> Sheet<COLUMNS> {
    /// Draws a row. A click on one that has a number gives the app that link.
    pub fn draw_row(
        &self,
        surface: &mut Surface,
        y: usize,
        cells: [&dyn Display; COLUMNS],
        paint: Paint,
        number: Option<usize>,
    ) {
        let mut x = self.x;
        for (cell, width) in cells.into_iter().zip(self.widths) {
            surface.canvas.fill(x..x + width, y, ' ', paint.alone());
            surface.canvas.text_cut(x, y, x + width - 1, cell, paint.alone());
            x += width;
        }
        number.into_iter().for_each(|number| surface.link(self.x..x, y, number));
    }
}
