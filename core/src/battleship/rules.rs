//! The two sizes of the game.

use super::Cells;

/// A board and its fleet. In both sizes ships are straight and never touch, even by a corner.
///
/// A [`RuleSet`](super::RuleSet) describes these two games and many more.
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
        Cells::square(self.size())
    }
}
