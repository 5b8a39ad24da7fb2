//! A move, apart from any position.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::square::take_square;
use crate::chess::{Bitboard, Role, Square};

/// Where a piece goes from and to, and what a pawn becomes, in 16 bits.
///
/// The text form is that of UCI, and so is castling: `e1g1` in standard chess, and the king to its
/// rook's square in Chess960. [`Position::castling`](crate::chess::Position::castling) recognises both.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::{Move, Role};
///
/// let promotion: Move = "e7e8q".parse()?;
/// assert_eq!(promotion.to().to_string(), "e8");
/// assert_eq!(promotion.promotion(), Some(Role::Queen));
/// # Ok::<(), parlour_core::chess::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Move(u16);

impl Move {
    /// a1 to a1: all zero, and legal nowhere.
    pub(crate) const NONE: Self = Self(0);

    /// The null move, which hands the turn over: `0000` in UCI, and `--` in PGN.
    ///
    /// It is legal nowhere. Only [`Position::replay`](crate::chess::Position::replay) and
    /// [`Game::replay`](crate::chess::Game::replay) take it, because records and analysis have it.
    pub const NULL: Self = Self(7 << 12);

    /// A move, legal or not.
    #[inline(always)]
    pub const fn new(from: Square, to: Square, promotion: Option<Role>) -> Self {
        let promotion = match promotion {
            Some(role) => role as u16 + 1,
            None => 0,
        };
        Self(from.index() as u16 | (to.index() as u16) << 6 | promotion << 12)
    }

    /// The square that the piece leaves.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::from_index(self.0 as u8)
    }

    /// The square that the piece reaches.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::from_index((self.0 >> 6) as u8)
    }

    /// The square that the piece leaves, and the one that it reaches.
    pub(crate) fn squares(self) -> Bitboard {
        [self.from(), self.to()].into_iter().collect()
    }

    /// What the pawn becomes.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Role> {
        match self.0 >> 12 {
            1 => Some(Role::Pawn),
            2 => Some(Role::Knight),
            3 => Some(Role::Bishop),
            4 => Some(Role::Rook),
            5 => Some(Role::Queen),
            6 => Some(Role::King),
            _ => None,
        }
    }

    /// From in bits 0 to 5, to in bits 6 to 11, then 0 or the promotion from 2 (knight) to 5 (queen).
    #[inline(always)]
    pub(crate) const fn to_bits(self) -> u16 {
        self.0
    }

    /// As saves keep it: from in bits 0 to 5, to in bits 6 to 11, then 0 or the promotion from 1
    /// (knight) to 4 (queen). The null move is zero. The top bit is clear.
    pub const fn to_saved(self) -> u16 {
        match self.0 >> 12 {
            0 => self.0,
            2..=5 => self.0 - (1 << 12),
            _ => 0,
        }
    }

    /// The reverse of [`to_saved`](Self::to_saved).
    pub const fn from_saved(code: u16) -> Option<Self> {
        match code >> 12 {
            0 if code == 0 => Some(Self::NULL),
            0 => Some(Self(code)),
            1..=4 => Some(Self(code + (1 << 12))),
            _ => None,
        }
    }

    /// The reverse of [`to_bits`](Self::to_bits). Bits that name no move give [`NONE`](Self::NONE).
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        if bits <= Self::NULL.0 { Self(bits) } else { Self::NONE }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NULL {
            return f.write_str("0000");
        }
        write!(f, "{}{}", Self::from(*self), self.to())?;
        self.promotion().map_or(Ok(()), |role| f.write_char(role.letter().to_ascii_lowercase()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a move in UCI notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("a move is two squares and perhaps a promotion, such as e2e4 or e7e8q")]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut text = text.chars();
        let from = take_square(&mut text).ok_or(ParseMoveError)?;
        let to = take_square(&mut text).ok_or(ParseMoveError)?;
        match (text.next().map(Role::from_letter), text.next()) {
            (None, _) => Ok(Self::new(from, to, None)),
            (Some(Some(role)), None) if Role::PROMOTIONS.contains(&role) => {
                Ok(Self::new(from, to, Some(role)))
            }
            _ => Err(ParseMoveError),
        }
    }
}
