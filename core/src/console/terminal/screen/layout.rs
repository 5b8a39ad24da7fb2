//! Where things are on the full screen, for drawing and for the mouse.

use heapless::Vec;

use super::notes;
use super::strip::STRIP;
use crate::console::terminal::{MIN_SIZE, Size};

/// The numbers of the menu: its entries, and the saved games.
pub(crate) const MAX_CHOICES: usize = 19;

pub const MARGIN: usize = 1;

/// The rows under the board: the messages, the question, the input and the buttons.
pub(crate) const FOOTER_ROWS: usize = notes::ROWS + 3;

/// The least that counts as a large screen, and the most that a small board's canvas holds.
pub(crate) const LARGE: (usize, usize) = (96, 32);

/// The strips of a canvas for 80 by 24 characters: 8 KB.
pub const SMALL_CANVAS: usize = strips(MIN_SIZE.columns as usize, MIN_SIZE.rows as usize);
/// For 96 by 32 characters: 10 KB.
pub const LARGE_CANVAS: usize = strips(LARGE.0, LARGE.1);
/// For 255 by 80 characters: 67 KB.
pub const WINDOW_CANVAS: usize = strips(u8::MAX as usize, 80);

const fn strips(columns: usize, rows: usize) -> usize {
    columns.div_ceil(STRIP) * rows
}

/// The columns and rows to draw on: the tallest part of the terminal that a canvas can hold with
/// the width that a board of that height and its panel need.
pub(super) fn extent(size: Size, strips: usize) -> (usize, usize) {
    let columns = usize::from(size.columns.min(u8::MAX.into()));
    let width = |rows: usize| columns.min(strips / rows * STRIP);
    let heights = usize::from(MIN_SIZE.rows)..=usize::from(size.rows.min(u8::MAX.into()));
    let height = heights.rev().find(|&rows| width(rows) >= columns.min(LARGE.0.max(3 * rows)));
    let height = height.unwrap_or(MIN_SIZE.rows.into());
    (width(height), height)
}

/// A rectangle of characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    pub const fn right(self) -> usize {
        self.x + self.width
    }

    pub const fn bottom(self) -> usize {
        self.y + self.height
    }
}

/// Where a board's cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) cell_width: usize,
    pub(crate) cell_height: usize,
    pub(crate) size: u8,
}

impl Grid {
    /// The top left character of a cell.
    pub(crate) const fn corner(self, column: u8, row: u8) -> (usize, usize) {
        (self.x + column as usize * self.cell_width, self.y + row as usize * self.cell_height)
    }

    pub(super) fn cell_at(self, x: usize, y: usize) -> Option<(u8, u8)> {
        let column = u8::try_from(x.checked_sub(self.x)? / self.cell_width).ok()?;
        let row = u8::try_from(y.checked_sub(self.y)? / self.cell_height).ok()?;
        (column < self.size && row < self.size).then_some((column, row))
    }
}

/// Where a choice's label is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Button {
    pub(crate) x: u8,
    pub(crate) y: u8,
    pub(crate) end: u8,
}

/// One for each choice of the prompt.
pub(crate) type Buttons = Vec<Button, MAX_CHOICES>;

/// How far a list that the wheel moves is scrolled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scroll {
    /// The first row in sight.
    pub(crate) top: usize,
    /// The entry that was last brought into sight. The list follows when that changes.
    pub(crate) followed: usize,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_terminal_gets_a_screen_that_fits_both_it_and_the_canvas() {
        for capacity in [SMALL_CANVAS, LARGE_CANVAS, WINDOW_CANVAS] {
            for columns in (80..300).chain([u16::MAX]) {
                for rows in (24..300).chain([u16::MAX]) {
                    let (width, height) = extent(Size { columns, rows }, capacity);
                    assert!((80..=columns.into()).contains(&width));
                    assert!((24..=rows.into()).contains(&height));
                    assert!(strips(width, height) <= capacity);
                }
            }
        }
        assert_eq!(extent(Size { columns: 190, rows: 60 }, WINDOW_CANVAS), (190, 60));
        assert_eq!(extent(Size { columns: 190, rows: 60 }, LARGE_CANVAS), LARGE);
    }
}
