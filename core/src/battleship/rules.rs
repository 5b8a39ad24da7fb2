//! The two sizes of the game.

use super::Cells;

/// The number of ships in the larger fleet.
pub(super) const MAX_SHIPS: usize = Rules::Classic.fleet().len();

/// The length of the longest ship in either fleet.
pub(super) const MAX_LENGTH: usize = Rules::Classic.fleet()[0] as usize;

/// Where a ship of `length` cells belongs in an array of [`MAX_LENGTH`] entries.
pub(super) const fn kind(length: u8) -> usize {
    length as usize - 1
}

/// A board and its fleet. In both sizes ships are straight and never touch, even by a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Rules {
    /// Ten ships on 10×10 cells.
    Classic,
    /// Five ships on 8×8 cells.
    Small,
}

impl Rules {
    /// The number of cells along a side of the board.
    pub const fn size(self) -> u8 {
        match self {
            Self::Classic => 10,
            Self::Small => 8,
        }
    }

    /// The lengths of the ships in the order they are placed, longest first.
    pub const fn fleet(self) -> &'static [u8] {
        match self {
            Self::Classic => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            Self::Small => &[4, 3, 2, 1, 1],
        }
    }

    /// Every cell of the board.
    pub const fn board(self) -> Cells {
        match self {
            Self::Classic => const { Cells::rectangle(Self::Classic.size(), Self::Classic.size()) },
            Self::Small => const { Cells::rectangle(Self::Small.size(), Self::Small.size()) },
        }
    }
}
