//! One of the 64 squares.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::typing;

/// A square of the board, numbered from a1 = 0 along the ranks to h8 = 63.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::Square;
///
/// let square: Square = "E4".parse()?;
/// assert_eq!((square.file(), square.rank()), (4, 3));
/// assert_eq!((square, square.to_string()), (Square::E4, "e4".into()));
/// # Ok::<(), parlour_core::chess::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Square(u8);

/// Numbers the squares in the order of their names.
macro_rules! squares {
    ($($name:ident)*) => {
        enum Index { $($name),* }

        impl Square {
            $(
                #[doc = concat!("The square ", stringify!($name), ".")]
                pub const $name: Self = Self(Index::$name as u8);
            )*
        }
    };
}

squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square on a file and a rank, both counted from 0, if both are below 8.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self::at(file, rank)) } else { None }
    }

    /// As [`new`](Self::new), for coordinates known to be on the board.
    #[inline(always)]
    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self::from_index(rank * 8 + file)
    }

    /// The square that the low six bits number.
    #[inline(always)]
    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index & 63)
    }

    /// The file, from 0 for a to 7 for h.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// The rank, from 0 for White's first to 7 for Black's.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self.0 >> 3 & 7
    }

    /// The square's number, below 64.
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop the bounds check of every table lookup.
        (self.0 & 63) as usize
    }

    /// The square whose number is `step` higher. The caller knows it to be on the board.
    #[inline(always)]
    pub(crate) const fn offset(self, step: i8) -> Self {
        Self::from_index(self.0.wrapping_add_signed(step))
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }
}

/// The file that a letter names, in either case or as a look-alike.
pub(in crate::chess) const fn file_of(letter: char) -> Option<u8> {
    match typing::latin(letter).to_ascii_lowercase() {
        letter @ 'a'..='h' => Some(letter as u8 - b'a'),
        _ => None,
    }
}

/// The rank that a digit names.
pub(in crate::chess) const fn rank_of(digit: char) -> Option<u8> {
    match digit {
        '1'..='8' => Some(digit as u8 - b'1'),
        _ => None,
    }
}

/// Takes a square's two characters from the front of `text`.
pub(super) fn take_square(text: &mut impl Iterator<Item = char>) -> Option<Square> {
    Square::new(file_of(text.next()?)?, rank_of(text.next()?)?)
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.file_letter())?;
        f.write_char(self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("a square is a letter from a to h and a digit from 1 to 8")]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut text = typing::trim(text).chars();
        take_square(&mut text).filter(|_| text.next().is_none()).ok_or(ParseSquareError)
    }
}
