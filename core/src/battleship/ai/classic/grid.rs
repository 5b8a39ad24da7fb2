//! Tables with a value for each cell, and the cells next to one.

use crate::battleship::cell::SIDE;
use crate::battleship::{Cell, Cells};

/// The length of a row of a [`Grid`].
pub(super) const STRIDE: usize = SIDE as usize + 2;

/// The board in reading order, with a rim of spare cells so that a halo never runs off it.
pub(super) type Grid<T> = [T; STRIDE * STRIDE];

/// Where `cell` is in a [`Grid`].
pub(super) const fn grid_index(cell: Cell) -> usize {
    (cell.y() as usize + 1) * STRIDE + cell.x() as usize + 1
}

/// Visits the block of cells round `centre`, as far as they are `within` a set. With each comes how
/// it lies: 0 for the centre itself, 1 at a side, 2 at a corner.
#[inline(never)]
pub(super) fn visit_block(centre: Cell, within: Cells, visit: &mut dyn FnMut(Cell, usize)) {
    for cell in Cells::from(centre).grown() & within {
        visit(cell, usize::from(cell.x() != centre.x()) + usize::from(cell.y() != centre.y()));
    }
}
