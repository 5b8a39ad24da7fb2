//! Where a sea and its panels go, with cells as large as the window allows.

use crate::battleship::Rules;
use crate::console::Style;
use crate::console::widgets::{Area, Grid, MARGIN, Surface};

/// The columns and rows of a cell, smallest first. Signs and emoji use the first two only.
pub(super) const CELL_SIZES: [(usize, usize); 4] = [(3, 1), (4, 2), (6, 3), (8, 4)];

/// The heading, the title and the axis.
const ROWS_ABOVE: usize = 3;
/// The least that the log and the fleet need.
const ROWS_BELOW: usize = 3;
/// The rows' labels, and a space.
const AXIS_COLUMNS: usize = 3;
/// The most that the fleet beside a sea can use.
const PANEL_COLUMNS: usize = 24;
/// The most rows of log that are worth their room.
const LOG_ROWS: usize = 10;

/// How the cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    /// In block characters and colours.
    Painted,
    /// A sign a cell, in this style.
    Signs(Style),
}

/// The place of one sea.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) look: Look,
    pub(super) grid: Grid,
    /// The index of the cell's size in [`CELL_SIZES`].
    pub(super) scale: usize,
    /// The column and the row after the last that the sea's panels may use.
    pub(super) right: usize,
    bottom: usize,
    /// The columns from one sea to the next.
    pitch: usize,
    /// Whether there are blank rows between the parts.
    is_roomy: bool,
}

impl Layout {
    /// The first of so many `seas`.
    pub(super) fn new(surface: &Surface, rules: &Rules, seas: usize) -> Self {
        // The full screen has a look of its own, whatever the game's usual style in lines.
        let look = match surface.scene.style_or(Style::Unicode) {
            Style::Unicode if surface.scene.has_colors() => Look::Painted,
            style => Look::Signs(style),
        };
        let (columns, rows, size) =
            (surface.canvas.width / seas, surface.height, usize::from(rules.size()));
        let fits = |&(width, height): &(usize, usize)| {
            MARGIN + AXIS_COLUMNS + size * width <= columns
                && ROWS_ABOVE + size * height + ROWS_BELOW <= rows
        };
        let sizes = if look == Look::Painted { &CELL_SIZES[..] } else { &CELL_SIZES[..2] };
        let scale = sizes.iter().rposition(fits).unwrap_or(0);
        let (cell_width, cell_height) = sizes[scale];

        let pitch = columns.min(AXIS_COLUMNS + size * cell_width + PANEL_COLUMNS);
        let left = (surface.canvas.width - seas * pitch) / 2;
        let spare = rows.saturating_sub(ROWS_ABOVE + size * cell_height);
        let is_roomy = spare >= ROWS_BELOW + 4;
        let y = ROWS_ABOVE + usize::from(is_roomy) + spare.saturating_sub(LOG_ROWS + 2) / 2;
        let grid = Grid {
            x: left + MARGIN + AXIS_COLUMNS,
            y,
            cell_width,
            cell_height,
            size: rules.size(),
        };
        let bottom = (rows - usize::from(is_roomy)).min(y + size * cell_height + 1 + LOG_ROWS);
        Self { look, grid, scale, right: left + pitch, bottom, pitch, is_roomy }
    }

    /// The place of the sea with this index.
    pub(super) fn moved(mut self, index: usize) -> Self {
        self.grid.x += index * self.pitch;
        self.right += index * self.pitch;
        self
    }

    pub(super) const fn width(&self) -> usize {
        self.grid.size as usize * self.grid.cell_width
    }

    pub(super) const fn height(&self) -> usize {
        self.grid.size as usize * self.grid.cell_height
    }

    /// The room under the sea.
    pub(super) const fn below(&self) -> Area {
        let (x, y) = (self.grid.x, self.grid.y + self.height() + self.is_roomy as usize);
        Area { x, y, width: self.right - x, height: self.bottom.saturating_sub(y) }
    }

    /// The column where the rows' labels begin.
    pub(super) const fn margin(&self) -> usize {
        self.grid.x - AXIS_COLUMNS
    }

    pub(super) const fn title_row(&self) -> usize {
        self.grid.y - 2
    }

    pub(super) const fn heading_row(&self) -> usize {
        self.title_row() - 1 - self.is_roomy as usize
    }
}
