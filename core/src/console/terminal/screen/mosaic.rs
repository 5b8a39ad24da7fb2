//! Pictures side by side, of which only those that change are sent.
//!
//! A picture is known by a key. That is kept in the cells of the canvas under it, which hold no
//! text, so a board without pictures pays nothing for them.

use core::mem::replace;

use heapless::Vec;

use super::canvas::Canvas;
use super::cell::Cell;
use super::layout::Grid;
use super::pen::Pen;
use crate::console::terminal::picture::{Graphics, Painter, Protocol, Transfer, kitty};
use crate::console::terminal::print::queue::Queue;

/// Two boards, with ten small things beside each.
const MAX_PATCHES: usize = 22;

/// What one cell of the canvas holds of a key.
const KEY_BITS: u32 = u16::BITS;

/// A cursor that stops on a picture, even between two writes, leaves a hole in it in xterm.
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

/// A rectangle of equal pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    corner: (u8, u8),
    /// The characters across and down one picture.
    tile: (u8, u8),
    /// The pictures across and down.
    count: (u8, u8),
}

impl From<Grid> for Patch {
    fn from(grid: Grid) -> Self {
        Self::new((grid.x, grid.y), (grid.cell_width, grid.cell_height), (grid.size, grid.size))
    }
}

impl Patch {
    /// So many pictures across and down, each of the characters in `tile`.
    pub(crate) const fn new(corner: (usize, usize), tile: (usize, usize), count: (u8, u8)) -> Self {
        Self { corner: (corner.0 as u8, corner.1 as u8), tile: (tile.0 as u8, tile.1 as u8), count }
    }

    fn len(self) -> u16 {
        u16::from(self.count.0) * u16::from(self.count.1)
    }

    fn tile(self, index: u16) -> Tile {
        let (across, (width, height)) = (u16::from(self.count.0), self.tile);
        let at =
            |start: u8, step: u16, side: u8| usize::from(u16::from(start) + step * u16::from(side));
        let (x, y) =
            (at(self.corner.0, index % across, width), at(self.corner.1, index / across, height));
        Tile { x, y, width, height }
    }
}

/// The place of one picture.
#[derive(Clone, Copy, Debug)]
struct Tile {
    x: usize,
    y: usize,
    width: u8,
    height: u8,
}

impl Tile {
    /// Calls `visit` with each cell under it, and the lowest bit of the key that belongs there.
    fn visit(self, canvas: &mut Canvas, visit: &mut dyn FnMut(&mut Cell, u32)) {
        let mut bit = 0;
        for y in self.y..self.y + usize::from(self.height) {
            for x in self.x..self.x + usize::from(self.width) {
                canvas.reserve(x, y, |cell| visit(cell, bit));
                bit += KEY_BITS;
            }
        }
    }

    fn store(self, key: u64, is_sent: bool, canvas: &mut Canvas) {
        self.visit(canvas, &mut |cell, bit| {
            *cell = Cell::of_key(key.unbounded_shr(bit) as u16, is_sent);
        });
    }

    /// Its key, and whether the terminal has that picture. `None` if text has been drawn on it.
    fn load(self, canvas: &mut Canvas) -> Option<(u64, bool)> {
        let mut found = Some((0, true));
        self.visit(canvas, &mut |cell, bit| {
            found = found.zip(cell.key()).map(|((key, _), (part, is_sent))| {
                (key | u64::from(part).unbounded_shl(bit), is_sent)
            });
        });
        found
    }
}

/// Where a frame's pictures are, and what draws them.
#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    patches: Vec<Patch, MAX_PATCHES>,
    painter: Painter,
    /// Reached only from here, so that the linker drops the encoders if no app has pictures.
    encode: fn(&mut Transfer, Painter, u64, &mut Queue) -> bool,
}

impl Tiles {
    pub(crate) fn new(painter: Painter) -> Self {
        Self { patches: Vec::new(), painter, encode: Transfer::advance }
    }

    /// Lays pictures on the canvas. `key` gets the column and the row of each, and may use 16 bits
    /// for every character that one covers.
    pub(crate) fn add(&mut self, patch: Patch, key: &dyn Fn(u8, u8) -> u64, canvas: &mut Canvas) {
        let added = self.patches.push(patch);
        debug_assert!(added.is_ok(), "a frame has too many patches of pictures");
        let (across, bits) = (
            u16::from(patch.count.0),
            u32::from(patch.tile.0) * u32::from(patch.tile.1) * KEY_BITS,
        );
        for index in 0..patch.len() {
            let (tile, key) =
                (patch.tile(index), key((index % across) as u8, (index / across) as u8));
            debug_assert_eq!(key.unbounded_shr(bits), 0, "a picture is too small for its key");
            tile.store(key, tile.load(canvas) == Some((key, true)), canvas);
        }
    }

    /// The pictures are numbered through all patches.
    fn tile(&self, mut number: u16) -> Option<Tile> {
        self.patches.iter().find_map(|patch| match number.checked_sub(patch.len()) {
            Some(rest) => {
                number = rest;
                None
            }
            None => Some(patch.tile(number)),
        })
    }
}

#[derive(Debug)]
pub(super) struct Mosaic {
    graphics: Graphics,
    tiles: Tiles,
    /// The pictures before this one have nothing to send.
    next: u16,
    /// That one, if it has been begun.
    transfer: Option<Transfer>,
    /// Whether the terminal has just been cleared, and so has none of them.
    is_new: bool,
    hides_cursor: bool,
}

impl Mosaic {
    pub(super) fn new(graphics: Graphics, tiles: &Tiles) -> Self {
        let tiles = tiles.clone();
        Self { graphics, tiles, next: 0, transfer: None, is_new: true, hides_cursor: false }
    }

    pub(super) fn lies_as(&self, tiles: &Tiles) -> bool {
        self.tiles.patches == tiles.patches
    }

    /// The canvas has the keys of a new frame.
    pub(super) const fn update(&mut self) {
        (self.next, self.is_new) = (0, false);
    }

    pub(super) fn has_changes(&mut self, canvas: &mut Canvas) -> bool {
        while let Some(tile) = self.tiles.tile(self.next) {
            if tile.load(canvas).is_some_and(|(_, is_sent)| self.is_new || !is_sent) {
                return true;
            }
            self.next += 1;
        }
        false
    }

    /// Queues the next part of the picture that [`has_changes`](Self::has_changes) has found.
    pub(super) fn flush(&mut self, canvas: &mut Canvas, pen: &mut Pen, queue: &mut Queue) {
        let Some(tile) = self.tiles.tile(self.next) else { return };
        let Some((key, _)) = tile.load(canvas) else { return };
        if !replace(&mut self.hides_cursor, true) {
            queue.push_codes(HIDE_CURSOR);
        }
        let transfer = self.transfer.get_or_insert_with(|| {
            pen.hand_over(tile.x, tile.y, queue);
            Transfer::new(self.graphics, self.next + 1, tile.width, tile.height)
        });
        if (self.tiles.encode)(transfer, self.tiles.painter, key, queue) {
            tile.store(key, true, canvas);
            (self.transfer, self.next) = (None, self.next + 1);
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
