//! Where castling takes the king and the rook, and who may still do it.

use super::{Bitboard, Color, Move, Square};

/// The side of the board that the king castles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wing {
    King,
    Queen,
}

impl Wing {
    pub(super) const ALL: [Self; 2] = [Self::King, Self::Queen];

    /// The wing that a king's move castles to, if it goes two files.
    #[inline(always)]
    pub(super) const fn of(from: Square, to: Square) -> Option<Self> {
        match to.index() as isize - from.index() as isize {
            2 => Some(Self::King),
            -2 => Some(Self::Queen),
            _ => None,
        }
    }

    #[inline(always)]
    const fn square(self, color: Color, king_side: u8, queen_side: u8) -> Square {
        let file = match self {
            Self::King => king_side,
            Self::Queen => queen_side,
        };
        Square::at(file, color.pick(0, 7))
    }

    #[inline(always)]
    pub(super) const fn king_move(self, color: Color) -> Move {
        Move::new(king_home(color), self.square(color, 6, 2), None)
    }

    #[inline(always)]
    pub(super) const fn rook_move(self, color: Color) -> Move {
        Move::new(self.square(color, 7, 0), self.square(color, 5, 3), None)
    }

    /// The squares between the king and the rook, which must be empty.
    #[inline(always)]
    pub(super) const fn gap(self, color: Color) -> Bitboard {
        match self {
            Self::King => on_home_rank(color, 0b0110_0000),
            Self::Queen => on_home_rank(color, 0b0000_1110),
        }
    }

    /// The squares that the king crosses and reaches, which must not be attacked.
    #[inline(always)]
    pub(super) const fn path(self, color: Color) -> Bitboard {
        match self {
            Self::King => on_home_rank(color, 0b0110_0000),
            Self::Queen => on_home_rank(color, 0b0000_1100),
        }
    }
}

#[inline(always)]
const fn on_home_rank(color: Color, files: u64) -> Bitboard {
    Bitboard(color.pick(files, files << 56))
}

#[inline(always)]
pub(super) const fn king_home(color: Color) -> Square {
    Square::at(4, color.pick(0, 7))
}

/// The castlings whose king and rook have not moved, a bit for each in the order `KQkq`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rights(u8);

/// The rights that survive a move from or to each square.
static KEPT: [u8; 64] = {
    let mut table = [0b1111; 64];
    (table[0], table[4], table[7]) = (0b1101, 0b1100, 0b1110);
    (table[56], table[60], table[63]) = (0b0111, 0b0011, 0b1011);
    table
};

impl Rights {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(0b1111);

    #[inline(always)]
    const fn bit(color: Color, wing: Wing) -> u8 {
        1 << (2 * color as u8 + wing as u8)
    }

    #[inline(always)]
    pub(super) const fn bits(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub(super) const fn has(self, color: Color, wing: Wing) -> bool {
        self.0 & Self::bit(color, wing) != 0
    }

    #[inline(always)]
    pub(super) const fn has_any(self, color: Color) -> bool {
        self.0 & color.pick(0b0011, 0b1100) != 0
    }

    pub(super) const fn with(self, color: Color, wing: Wing) -> Self {
        Self(self.0 | Self::bit(color, wing))
    }

    #[inline(always)]
    pub(super) fn after(self, from: Square, to: Square) -> Self {
        Self(self.0 & KEPT[from.index()] & KEPT[to.index()])
    }
}
