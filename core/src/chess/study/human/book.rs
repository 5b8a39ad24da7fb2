//! How often people play each move in the positions that they reach most.

use super::Rating;
use crate::chess::{Move, Position, opening};

/// Beginners, amateurs and experts have a column each.
pub const BANDS: usize = 3;

/// Sorted entries: a big-endian [`move_key`], then the move's share in each band, in 255ths.
static BOOK: &[u8] = include_bytes!("book.bin");

/// The column of the book for a rating.
pub fn band(rating: Rating) -> usize {
    usize::from(rating.get() >= 1200) + usize::from(rating.get() >= 1900)
}

/// Names a move in a position.
pub fn move_key(position: &Position, mv: Move) -> u32 {
    let squares = (64 * mv.from().index() + mv.to().index()) as u32;
    opening::position_key(position) ^ squares.wrapping_mul(0x9e37_79b9)
}

/// The share of the people of this rating who play `mv`, in 255ths. It is 0 outside the book.
pub(super) fn share(position: &Position, mv: Move, rating: Rating) -> u32 {
    let (entries, _) = BOOK.as_chunks::<{ 4 + BANDS }>();
    let key = move_key(position, mv).to_be_bytes();
    let found = entries.binary_search_by(|entry| entry[..4].cmp(&key));
    found.map_or(0, |index| entries[index][4 + band(rating)].into())
}
