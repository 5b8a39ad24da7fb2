//! Where a sea and its panels go, with cells as large as the window allows.

use super::classic;
use crate::apps::battleship::view::Board;
use crate::battleship::Rules;
use crate::console::Style;
use crate::console::widgets::picture::MAX_SIDE;
use crate::console::widgets::{Area, Detail, Grid, MARGIN, Surface};

/// The columns and rows of a cell, smallest first. Signs use the first two only.
pub(super) const CELL_SIZES: [(usize, usize); 4] = [(3, 1), (4, 2), (6, 3), (8, 4)];

/// The heading, the title and the axis.
const ROWS_ABOVE: usize = 3;
/// The least that the log and the fleet need.
const ROWS_BELOW: usize = 3;
/// The rows' labels, and a space.
const AXIS_COLUMNS: usize = 3;
/// The most that the fleet beside a sea can use.
const PANEL_COLUMNS: usize = 24;
/// A sea's title and its log need as much as beside a sea this wide.
const LEAST_COLUMNS: usize = 16;
/// The dock beside a harbour, and the least of both together.
const DOCK_COLUMNS: usize = 40;
const LEAST_HARBOUR_COLUMNS: usize = 80;
/// The most rows of log that are worth their room.
const LOG_ROWS: usize = 10;

/// How the cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Medium {
    Pictures,
    /// In block characters and colours.
    Painted,
    /// A sign a cell, in this style.
    Signs(Style),
    Classic,
}

/// The medium and the size of the cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling {
    pub(super) medium: Medium,
    /// Columns and rows.
    pub(super) size: (usize, usize),
    /// The index of the size in [`CELL_SIZES`], for a medium that uses those.
    pub(super) scale: usize,
}

impl Tiling {
    /// The best medium for the style, at the largest size that `fits`.
    pub(super) fn largest(
        surface: &Surface,
        rules: &Rules,
        style: Style,
        fits: &dyn Fn(&(usize, usize)) -> bool,
    ) -> Self {
        let is_painted = style == Style::Unicode && surface.scene.has_colors();
        let sizes = if is_painted { &CELL_SIZES[..] } else { &CELL_SIZES[..2] };
        let scale = sizes.iter().rposition(fits).unwrap_or(0);
        let (medium, size) = match picture_size(surface, fits) {
            _ if style == Style::Classic => (Medium::Classic, (classic::measure(rules).0, 1)),
            _ if !is_painted => (Medium::Signs(style), sizes[scale]),
            Some(size) => (Medium::Pictures, size),
            None => (Medium::Painted, sizes[scale]),
        };
        Self { medium, size, scale }
    }
}

/// The place of one sea.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) tiling: Tiling,
    pub(super) grid: Grid,
    /// The column and the row after the last that the sea's panels may use.
    pub(super) right: usize,
    bottom: usize,
    /// The rows between the columns' labels and the sea.
    rule_rows: usize,
    /// The columns from one sea to the next.
    pitch: usize,
    /// Whether there are blank rows between the parts.
    is_roomy: bool,
}

impl Layout {
    /// The first sea of a board. A harbour has its dock beside it and no log, so it may be larger.
    pub(super) fn new(surface: &Surface, rules: &Rules, style: Style, board: &Board) -> Self {
        let (seas, is_harbour) =
            if let Board::Battle(seas) = board { (seas.len(), false) } else { (1, true) };
        let (columns, rows, size) =
            (surface.canvas.width / seas, surface.height, usize::from(rules.size()));
        let (beside, below) = if is_harbour { (DOCK_COLUMNS, 0) } else { (0, ROWS_BELOW) };
        let tiling = Tiling::largest(surface, rules, style, &|&(width, height)| {
            MARGIN + AXIS_COLUMNS + size * width + beside <= columns
                && ROWS_ABOVE + size * height + below <= rows
        });
        let Tiling { medium, size: (cell_width, cell_height), .. } = tiling;
        let rule_rows = if medium == Medium::Classic { classic::measure(rules).1 } else { 0 };

        let width = size * cell_width;
        let pitch = columns.min(match is_harbour {
            true => (AXIS_COLUMNS + width + DOCK_COLUMNS).max(LEAST_HARBOUR_COLUMNS),
            false => AXIS_COLUMNS + width.max(LEAST_COLUMNS) + PANEL_COLUMNS,
        });
        let (left, above) = ((surface.canvas.width - seas * pitch) / 2, ROWS_ABOVE + rule_rows);
        let spare = rows.saturating_sub(above + size * cell_height);
        let is_roomy = spare >= ROWS_BELOW + 4;
        let log_rows = if is_harbour { ROWS_BELOW + 1 } else { LOG_ROWS };
        let y = above + usize::from(is_roomy) + spare.saturating_sub(log_rows + 2) / 2;
        let x = left + MARGIN + AXIS_COLUMNS;
        let grid = Grid { x, y, cell_width, cell_height, size: rules.size() };
        let last_row = usize::from(is_roomy || medium == Medium::Classic);
        let bottom = (rows - last_row).min(y + size * cell_height + 1 + log_rows);
        Self { tiling, grid, right: left + pitch, bottom, rule_rows, pitch, is_roomy }
    }

    /// The columns that each cell of a ship takes in a list. At the smallest size it is a sign.
    pub(super) fn deck_columns(&self) -> usize {
        if self.tiling.medium == Medium::Pictures && self.grid.cell_height > 1 { 2 } else { 1 }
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
        self.axis_row() - 1
    }

    pub(super) const fn axis_row(&self) -> usize {
        self.grid.y - 1 - self.rule_rows
    }

    /// Only the classic look has one.
    pub(super) const fn legend_row(&self) -> usize {
        self.bottom
    }

    pub(super) const fn heading_row(&self) -> usize {
        self.title_row() - 1 - self.is_roomy as usize
    }
}

/// The columns and rows of the largest picture that `fits`, if pictures are wanted. It is square,
/// except in a single row, where that would leave most of the window empty.
fn picture_size(
    surface: &Surface,
    fits: &dyn Fn(&(usize, usize)) -> bool,
) -> Option<(usize, usize)> {
    let (across, down) = surface.graphics().filter(|_| surface.detail() == Detail::Pictures)?.cell;
    let (across, down) = (usize::from(across), usize::from(down));
    let square = |rows: usize| (((rows * down + across / 2) / across).max(CELL_SIZES[0].0), rows);
    let sizes = (1..=surface.height / usize::from(Rules::MIN_SIZE)).rev().map(square);
    sizes.filter(|&(columns, rows)| (columns * across).max(rows * down) <= MAX_SIDE).find(fits)
}
