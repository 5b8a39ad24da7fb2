//! Cells and sets of cells.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use core::{fmt, iter};

use rand_core::RngCore;

use crate::random::below;

/// The side of the grid. The 8×8 board is its top left corner.
pub(super) const SIDE: u8 = 10;

/// The number of cells in the grid.
pub(super) const AREA: usize = (SIDE * SIDE) as usize;

/// A cell of the board, shown as `x,y`: column, then row, from `0,0` at the top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell(u8);

impl Cell {
    pub(super) const TOP_LEFT: Self = Self(0);

    /// The cell in column `x` and row `y`, if both are below 10.
    pub const fn new(x: u8, y: u8) -> Option<Self> {
        if x < SIDE && y < SIDE { Some(Self(y * SIDE + x)) } else { None }
    }

    /// The column, from 0 at the left.
    pub const fn x(self) -> u8 {
        self.0 - self.y() * SIDE
    }

    /// The row, from 0 at the top.
    pub const fn y(self) -> u8 {
        // Divides by ten, exactly for any byte; the Cortex-M0+ has no instruction for it.
        ((self.0 as u32 * 205) >> 11) as u8
    }

    /// The cell with this [index](Self::index).
    pub(super) const fn from_index(index: u8) -> Option<Self> {
        if index < SIDE * SIDE { Some(Self(index)) } else { None }
    }

    /// The place in reading order, below [`AREA`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x(), self.y())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}

/// A set of cells, as a bitboard of two words.
///
/// `|` is the union, `&` the intersection and `-` the difference.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Cell, Cells, Rules};
///
/// let diagonal: Cells = (0..10).filter_map(|n| Cell::new(n, n)).collect();
/// assert_eq!((diagonal - Rules::Small.board()).len(), 2);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cells {
    low: u64,
    high: u64,
}

impl Cells {
    /// No cell.
    pub const EMPTY: Self = Self { low: 0, high: 0 };

    const GRID: u128 = Self::rectangle(SIDE, SIDE).bits();
    const LEFT_COLUMN: u128 = Self::rectangle(1, SIDE).bits();
    const RIGHT_COLUMN: u128 = Self::LEFT_COLUMN << (SIDE - 1);

    /// Bit `n` is the cell of index `n`. Callers leave the bits above [`Self::GRID`] clear.
    const fn from_bits(bits: u128) -> Self {
        Self { low: bits as u64, high: (bits >> 64) as u64 }
    }

    const fn bits(self) -> u128 {
        (self.high as u128) << 64 | self.low as u128
    }

    /// A block of cells in the top left corner, no larger than the grid.
    pub(super) const fn rectangle(width: u8, height: u8) -> Self {
        let mut bits = 0;
        let mut rows = 0;
        while rows < height {
            bits = bits << SIDE | ((1u32 << width) - 1) as u128;
            rows += 1;
        }
        Self::from_bits(bits)
    }

    /// The board of side `size`, no larger than the grid.
    pub(super) const fn square(size: u8) -> Self {
        static SQUARES: [Cells; SIDE as usize + 1] = {
            let (mut squares, mut size) = ([Cells::EMPTY; _], 0);
            while size <= SIDE {
                squares[size as usize] = Cells::rectangle(size, size);
                size += 1;
            }
            squares
        };
        SQUARES[size as usize]
    }

    /// The same pattern with its top left corner moved to `corner`, where it must fit.
    pub(super) const fn moved_to(self, corner: Cell) -> Self {
        Self::from_bits(self.bits() << corner.0)
    }

    /// Whether `cell` is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        let word = if cell.0 < 64 { self.low } else { self.high };
        word >> (cell.0 % 64) & 1 != 0
    }

    /// The number of cells.
    pub const fn len(self) -> u32 {
        self.low.count_ones() + self.high.count_ones()
    }

    /// Whether there is no cell.
    pub const fn is_empty(self) -> bool {
        self.low | self.high == 0
    }

    /// Whether the two sets share a cell.
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The first cell in reading order.
    pub(super) const fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell(self.bits().trailing_zeros() as u8)) }
    }

    /// Any one of the cells, each equally likely.
    pub(super) fn choose(self, rng: &mut dyn RngCore) -> Option<Cell> {
        self.into_iter().nth(below(rng, self.len()) as usize)
    }

    /// The cells directly left or right of one in the set.
    pub(super) const fn beside(self) -> Self {
        let bits = self.bits();
        Self::from_bits((bits & !Self::RIGHT_COLUMN) << 1 | (bits & !Self::LEFT_COLUMN) >> 1)
    }

    /// The cells directly above or below one in the set.
    pub(super) const fn above_and_below(self) -> Self {
        Self::from_bits((self.bits() << SIDE | self.bits() >> SIDE) & Self::GRID)
    }

    /// The cells that share a side with one in the set.
    pub(super) fn sides(self) -> Self {
        self.beside() | self.above_and_below()
    }

    /// The cells diagonally next to one in the set.
    pub(super) const fn corners(self) -> Self {
        self.beside().above_and_below()
    }

    /// The set with every cell of the grid that touches it, by a side or a corner.
    pub(super) fn grown(self) -> Self {
        let wide = self | self.beside();
        wide | wide.above_and_below()
    }

    /// The cells from which `length` members run to the right, or down if `vertical`.
    pub(super) fn run_starts(self, length: u8, vertical: bool) -> Self {
        let back =
            |bits: u128| if vertical { bits >> SIDE } else { (bits & !Self::LEFT_COLUMN) >> 1 };
        Self::from_bits((1..length).fold(self.bits(), |starts, _| starts & back(starts)))
    }

    /// Splits the set into groups of cells that touch.
    pub(super) fn groups(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let mut group = Self::from(self.first()?);
            while group.grown() & self != group {
                group = group.grown() & self;
            }
            self = self - group;
            Some(group)
        })
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self::from_bits(1 << cell.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { low: self.low | other.low, high: self.high | other.high }
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { low: self.low & other.low, high: self.high & other.high }
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { low: self.low & !other.low, high: self.high & !other.high }
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    fn into_iter(self) -> CellsIter {
        CellsIter(self)
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The members of a [`Cells`] in reading order.
#[derive(Clone, Debug)]
pub struct CellsIter(Cells);

impl Iterator for CellsIter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        let bits = self.0.bits();
        self.0 = Cells::from_bits(bits & (bits - 1));
        Some(cell)
    }
}
