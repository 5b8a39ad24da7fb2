//! Tables with a value for each cell.

use crate::battleship::Cell;
use crate::battleship::cell::SIDE;

/// The length of a row of a [`Grid`].
pub(super) const STRIDE: usize = SIDE as usize + 2;

/// The board in reading order, with a rim of spare cells so that a halo never runs off it.
pub(super) type Grid<T> = [T; STRIDE * STRIDE];

/// Where `cell` is in a [`Grid`].
pub(super) const fn spot(cell: Cell) -> usize {
    (cell.y() as usize + 1) * STRIDE + cell.x() as usize + 1
}
