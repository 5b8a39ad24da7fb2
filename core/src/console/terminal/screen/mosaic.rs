//! A board of pictures, one a cell, of which only those that change are sent.

use core::mem::replace;

use super::layout::Grid;
use super::pen::Pen;
use crate::console::terminal::picture::{Drawing, Graphics, Protocol, Transfer, kitty};
use crate::console::terminal::print::queue::Queue;

const TILES: usize = u64::BITS as usize;

/// A cursor that stops on a picture, even between two writes, leaves a hole in it in xterm.
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

/// What the cells of a grid show, row by row. Equal keys must give equal drawings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tiles {
    pub(crate) grid: Grid,
    keys: [u16; TILES],
    drawing: fn(key: u16) -> Drawing,
    /// Reached only from here, so that the linker drops the encoders if no mode has pictures.
    encode: fn(&mut Transfer, &Drawing, &mut Queue) -> bool,
}

impl Tiles {
    pub(crate) fn new(grid: Grid, keys: [u16; TILES], drawing: fn(key: u16) -> Drawing) -> Self {
        Self { grid, keys, drawing, encode: Transfer::advance }
    }
}

#[derive(Debug)]
pub(super) struct Mosaic {
    graphics: Graphics,
    tiles: Tiles,
    /// One bit a tile: not yet sent whole.
    dirty: u64,
    /// The first of those, if it has been begun.
    transfer: Option<Transfer>,
    hides_cursor: bool,
}

impl Mosaic {
    pub(super) fn new(graphics: Graphics, tiles: &Tiles) -> Self {
        let dirty = u64::MAX >> (TILES - usize::from(tiles.grid.size).pow(2));
        Self { graphics, tiles: *tiles, dirty, transfer: None, hides_cursor: false }
    }

    pub(super) const fn grid(&self) -> Grid {
        self.tiles.grid
    }

    pub(super) fn update(&mut self, tiles: &Tiles) {
        for (index, (old, new)) in self.tiles.keys.iter().zip(tiles.keys).enumerate() {
            self.dirty |= u64::from(*old != new) << index;
        }
        self.tiles = *tiles;
    }

    pub(super) const fn has_changes(&self) -> bool {
        self.dirty != 0
    }

    /// Queues the next part of the first changed tile.
    pub(super) fn flush(&mut self, pen: &mut Pen, queue: &mut Queue) {
        if !replace(&mut self.hides_cursor, true) {
            queue.push_codes(HIDE_CURSOR);
        }
        let (index, grid) = (self.dirty.trailing_zeros() as u8, self.tiles.grid);
        let transfer = self.transfer.get_or_insert_with(|| {
            let (x, y) = grid.corner(index % grid.size, index / grid.size);
            pen.hand_over(x, y, queue);
            Transfer::new(self.graphics, index + 1, grid.cell_width as u8, grid.cell_height as u8)
        });
        let drawing = (self.tiles.drawing)(self.tiles.keys[usize::from(index)]);
        if (self.tiles.encode)(transfer, &drawing, queue) {
            self.transfer = None;
            self.dirty &= self.dirty - 1;
        }
    }

    /// The cursor has left the pictures.
    pub(super) fn show_cursor(&mut self, queue: &mut Queue) {
        if replace(&mut self.hides_cursor, false) {
            queue.push_codes(SHOW_CURSOR);
        }
    }

    /// Does what clearing the terminal does not: kitty's pictures outlive the text under them.
    pub(super) fn remove(mut self, queue: &mut Queue) {
        if let Some(transfer) = self.transfer.take() {
            transfer.abort(queue);
        }
        self.show_cursor(queue);
        if self.graphics.protocol == Protocol::Kitty {
            queue.push_codes(kitty::REMOVE_ALL);
        }
    }
}
