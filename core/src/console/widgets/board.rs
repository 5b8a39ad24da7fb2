//! What every board of cells has: labelled axes, and pictures in place of characters.

use super::picture::HAS_PICTURES;
use super::picture::Painter;
use super::{Grid, Ink, Patch, Surface, Tiles};

/// The label of a column or a row. A row's may have a character before it.
pub(crate) type Axis = (Option<char>, char, Ink);

impl Grid {
    /// Labels the columns in row `y` of the screen, and the rows at the left, so far into each cell.
    pub(crate) fn draw_axes(
        self,
        surface: &mut Surface,
        y: usize,
        (right, down): (usize, usize),
        labels: &dyn Fn(u8) -> [Axis; 2],
    ) {
        for step in 0..self.size {
            let ([column, row], (left, top)) = (labels(step), self.corner(step, step));
            surface.canvas.put(left + right, y, column.1, column.2);
            let middle = top + down;
            if let Some(tens) = row.0 {
                surface.canvas.put(self.x - 3, middle, tens, row.2);
            }
            surface.canvas.put(self.x - 2, middle, row.1, row.2);
        }
    }
}

impl Surface<'_> {
    /// Fills a patch with pictures, as [`Tiles::add`] does. The surface must have graphics, and
    /// all pictures of a frame one painter.
    #[inline]
    pub(crate) fn put_pictures(
        &mut self,
        patch: Patch,
        painter: Painter,
        key: &dyn Fn(u8, u8) -> u64,
    ) {
        if HAS_PICTURES {
            self.tiles.get_or_insert_with(|| Tiles::new(painter)).add(patch, key, self.canvas);
        }
    }
}
