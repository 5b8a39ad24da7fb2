//! A ship on the board.

use rand_core::RngCore;

use super::cell::SIDE;
use super::{Cell, Cells, Rules};
use crate::random::below;

/// The bit of a [code](Ship::code) that is set for a ship that runs down.
const VERTICAL: u8 = 0x80;

/// A straight run of cells.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Cell, Rules};
///
/// let corner = Cell::new(0, 0).unwrap();
/// let ship = Rules::Classic.ship(corner, 3, true).unwrap();
/// assert_eq!(ship.cells().len(), 3);
/// assert_eq!(ship.halo(Rules::Classic).len(), 5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Ship {
    first: Cell,
    width: u8,
    height: u8,
}

impl Ship {
    /// What stands in the unused slots of an array of ships.
    pub(super) const FILLER: Self = Self::at(Cell::TOP_LEFT, 1, false);

    /// As [`Rules::ship`], on a board of side `size`.
    pub(super) const fn within(size: u8, first: Cell, length: u8, vertical: bool) -> Option<Self> {
        let ship = Self::at(first, length, vertical);
        let fits = first.x().saturating_add(ship.width) <= size
            && first.y().saturating_add(ship.height) <= size;
        if fits && length > 0 { Some(ship) } else { None }
    }

    /// As [`Rules::ship`], for a caller who knows that the ship lies on the board.
    pub(super) const fn at(first: Cell, length: u8, vertical: bool) -> Self {
        let (width, height) = if vertical { (1, length) } else { (length, 1) };
        Self { first, width, height }
    }

    /// The ship made of exactly these cells, if they are one straight run.
    pub(super) fn from_cells(cells: Cells) -> Option<Self> {
        let vertical = cells.meets(cells.above_and_below());
        Self::within(SIDE, cells.first()?, cells.len() as u8, vertical)
            .filter(|ship| ship.cells() == cells)
    }

    /// Every ship of `length` cells that lies wholly on `room`.
    pub(crate) fn all_within(room: Cells, length: u8) -> impl Iterator<Item = Self> {
        let down = if length > 1 { room.run_starts(length, true) } else { Cells::EMPTY };
        let across = room.run_starts(length, false).into_iter();
        let across = across.map(move |first| Self::at(first, length, false));
        across.chain(down.into_iter().map(move |first| Self::at(first, length, true)))
    }

    /// Any one of [`Self::all_within`], each equally likely.
    pub(super) fn any_within(room: Cells, length: u8, rng: &mut dyn RngCore) -> Option<Self> {
        let places = Self::all_within(room, length).count() as u32;
        Self::all_within(room, length).nth(below(rng, places) as usize)
    }

    /// The place in one byte: the first cell's index, and the direction. Records keep these.
    pub(crate) const fn code(self) -> u8 {
        self.first.index() as u8 | if self.is_vertical() { VERTICAL } else { 0 }
    }

    /// The ship of `length` cells with this [code](Self::code), if it lies on the board.
    pub(crate) fn from_code(rules: &Rules, code: u8, length: u8) -> Option<Self> {
        rules.ship(Cell::from_index(code & !VERTICAL)?, length, code & VERTICAL != 0)
    }

    /// The index of each cell.
    pub(super) fn indices(self) -> impl Iterator<Item = usize> {
        let step = if self.is_vertical() { SIDE.into() } else { 1 };
        (0..usize::from(self.length())).map(move |along| self.first.index() + along * step)
    }

    /// The top or left end.
    pub const fn first(self) -> Cell {
        self.first
    }

    /// The number of columns and of rows that the ship spans.
    pub(super) const fn extent(self) -> (u8, u8) {
        (self.width, self.height)
    }

    /// The number of cells.
    pub const fn length(self) -> u8 {
        self.width * self.height
    }

    /// Whether the ship runs down the board. A ship of one cell does not.
    pub const fn is_vertical(self) -> bool {
        self.height > 1
    }

    /// The cells that the ship covers.
    pub const fn cells(self) -> Cells {
        Cells::rectangle(self.width, self.height).moved_to(self.first)
    }

    /// The cells of the board that touch the ship, where no other may lie.
    pub fn halo(self, rules: Rules) -> Cells {
        let cells = self.cells();
        (cells.grown() - cells) & rules.board()
    }
}
