//! Which square is drawn where.

use crate::chess::Square;
use crate::console::Style;

/// Which way up the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facing {
    files_reversed: bool,
    pub rank_one_on_top: bool,
}

impl Facing {
    /// The classic board has rank 1 on top, whoever looks at it.
    pub fn new(style: Style, is_black: bool, is_flipped: bool) -> Self {
        let is_turned = is_black != is_flipped;
        match style {
            Style::Classic => Self { files_reversed: is_flipped, rank_one_on_top: !is_flipped },
            _ => Self { files_reversed: is_turned, rank_one_on_top: is_turned },
        }
    }

    /// The column and the row where a square is drawn. Facing either way undoes itself.
    pub const fn cell(self, square: Square) -> (u8, u8) {
        let drawn = self.square(square.file(), square.rank());
        (drawn.file(), drawn.rank())
    }

    /// The square drawn in a column and a row, counted from the top left.
    pub const fn square(self, column: u8, row: u8) -> Square {
        let (column, row) = (column % 8, row % 8);
        Square::at(
            if self.files_reversed { 7 - column } else { column },
            if self.rank_one_on_top { row } else { 7 - row },
        )
    }
}
