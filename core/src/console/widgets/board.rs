//! What every board of cells has: labelled axes, and pictures in place of characters.

use super::{Grid, Ink, Surface, Tiles};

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

impl Tiles {
    /// Fills their grid with pictures. The surface must have graphics.
    pub(crate) fn draw(self, surface: &mut Surface) {
        let grid = self.grid;
        let (right, bottom) = grid.corner(grid.size, grid.size);
        (grid.y..bottom).for_each(|y| surface.canvas.fill(grid.x..right, y, ' ', Ink::PLAIN));
        surface.tiles = Some(self);
    }
}
