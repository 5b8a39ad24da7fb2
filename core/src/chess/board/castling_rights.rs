//! Where castling takes the king and the rook, and who may still do it.

use crate::chess::{Bitboard, Color, Square};

/// The side of the board that the king castles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum CastlingSide {
    /// `O-O`: the king ends on file g, and the rook on f.
    King,
    /// `O-O-O`: the king ends on file c, and the rook on d.
    Queen,
}

impl CastlingSide {
    /// Both sides, the king's first.
    pub const ALL: [Self; 2] = [Self::King, Self::Queen];

    /// The side of `king` on which `square` lies.
    pub(in crate::chess) const fn towards(king: Square, square: Square) -> Self {
        if square.file() > king.file() { Self::King } else { Self::Queen }
    }

    /// The side that a king's move castles to in standard chess, where it goes two files.
    #[inline(always)]
    pub(super) const fn of_standard_move(from: Square, to: Square) -> Option<Self> {
        match to.index() as isize - from.index() as isize {
            2 => Some(Self::King),
            -2 => Some(Self::Queen),
            _ => None,
        }
    }

    #[inline(always)]
    const fn pick<T: Copy>(self, king_side: T, queen_side: T) -> T {
        match self {
            Self::King => king_side,
            Self::Queen => queen_side,
        }
    }

    /// Black's letter for the right in FEN.
    pub(in crate::chess) const fn letter(self) -> char {
        self.pick('k', 'q')
    }

    /// Where the rook starts in standard chess.
    #[inline(always)]
    pub(in crate::chess) const fn corner(self, color: Color) -> Square {
        back_rank_square(color, self.pick(7, 0))
    }

    #[inline(always)]
    pub(super) const fn king_target(self, color: Color) -> Square {
        back_rank_square(color, self.pick(6, 2))
    }

    #[inline(always)]
    pub(super) const fn rook_target(self, color: Color) -> Square {
        back_rank_square(color, self.pick(5, 3))
    }

    /// The squares between the king and the rook in standard chess, which must be empty.
    #[inline(always)]
    pub(super) const fn standard_gap(self, color: Color) -> Bitboard {
        on_back_rank(color, self.pick(0b0110_0000, 0b0000_1110))
    }

    /// The squares that the king crosses and reaches in standard chess, which must not be attacked.
    #[inline(always)]
    pub(super) const fn standard_path(self, color: Color) -> Bitboard {
        on_back_rank(color, self.pick(0b0110_0000, 0b0000_1100))
    }
}

#[inline(always)]
pub(super) const fn on_back_rank(color: Color, files: u64) -> Bitboard {
    Bitboard(color.pick(files, files << 56))
}

#[inline(always)]
pub(in crate::chess) const fn back_rank_square(color: Color, file: u8) -> Square {
    Square::at(file, color.pick(0, 7))
}

/// Where the king starts in standard chess.
#[inline(always)]
pub(in crate::chess) const fn king_home(color: Color) -> Square {
    back_rank_square(color, 4)
}

/// The castlings whose king and rook have not moved.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::{CastlingSide, Color, Position, Rules};
///
/// let rights = Position::from_fen("4k3/8/8/8/8/8/8/R3K2R w K", Rules::Fide)?.castling_rights();
/// assert_eq!(rights.rook(Color::White, CastlingSide::King), "h1".parse().ok());
/// assert!(!rights.has(Color::White, CastlingSide::Queen));
/// # Ok::<(), parlour_core::chess::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CastlingRights {
    /// A bit for each right, in the order `KQkq`.
    bits: u8,
    /// For each colour, four bits a side: the rook's file, exclusive-or its corner's. They are zero
    /// in standard chess and for a right that is lost.
    rook_files: [u8; 2],
}

/// The rights that survive a move from or to each square in standard chess.
static KEPT: [u8; 64] = {
    let mut table = [0b1111; 64];
    (table[0], table[4], table[7]) = (0b1101, 0b1100, 0b1110);
    (table[56], table[60], table[63]) = (0b0111, 0b0011, 0b1011);
    table
};

impl CastlingRights {
    pub(in crate::chess) const NONE: Self = Self { bits: 0, rook_files: [0; 2] };

    /// In the order `KQkq`.
    pub(in crate::chess) const ALL_CASTLINGS: [(Color, CastlingSide); 4] = [
        (Color::White, CastlingSide::King),
        (Color::White, CastlingSide::Queen),
        (Color::Black, CastlingSide::King),
        (Color::Black, CastlingSide::Queen),
    ];

    /// Whether `color` may still castle to `side`, now or later.
    #[inline(always)]
    pub const fn has(self, color: Color, side: CastlingSide) -> bool {
        self.bits & Self::bit(color, side) != 0
    }

    /// Where the rook stands that `color` may still castle with to `side`.
    pub fn rook(self, color: Color, side: CastlingSide) -> Option<Square> {
        let offset = self.rook_files[color as usize] >> (4 * side as u8) & 7;
        self.has(color, side).then(|| back_rank_square(color, side.corner(color).file() ^ offset))
    }

    /// Whether nobody may castle any more.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    #[inline(always)]
    const fn bit(color: Color, side: CastlingSide) -> u8 {
        1 << (2 * color as u8 + side as u8)
    }

    #[inline(always)]
    pub(super) const fn bits(self) -> u8 {
        self.bits
    }

    #[inline(always)]
    pub(in crate::chess) const fn has_any(self, color: Color) -> bool {
        self.bits & color.pick(0b0011, 0b1100) != 0
    }

    pub(in crate::chess) fn grant(&mut self, color: Color, side: CastlingSide, rook: Square) {
        self.revoke(color, side);
        self.bits |= Self::bit(color, side);
        self.rook_files[color as usize] |=
            (rook.file() ^ side.corner(color).file()) << (4 * side as u8);
    }

    pub(super) fn revoke(&mut self, color: Color, side: CastlingSide) {
        self.bits &= !Self::bit(color, side);
        self.rook_files[color as usize] &= side.pick(0xf0, 0x0f);
    }

    #[inline(always)]
    pub(super) fn after_standard_move(self, from: Square, to: Square) -> Self {
        Self { bits: self.bits & KEPT[from.index()] & KEPT[to.index()], ..self }
    }
}
