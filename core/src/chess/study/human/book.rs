//! How often people play each move in the positions that they reach most.

use super::Rating;
use crate::chess::{Color, Move, Position, Role};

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
    let state =
        u64::from(position.turn() == Color::White) + 2 * u64::from(position.en_passant().is_some());
    let roles = Role::ALL.map(|role| position.by_role(role).0);
    let words = roles.into_iter().chain([position.by_color(Color::White).0, state]);
    hash(words) ^ squares.wrapping_mul(0x9e37_79b9)
}

/// Hashes `words`. Unlike a Zobrist key it is part of the book's format, and so never changes.
pub(super) fn hash(words: impl IntoIterator<Item = u64>) -> u32 {
    let mix = |bits: u64, word: u64| {
        let bits = (bits ^ word).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 32).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 29
    };
    (words.into_iter().fold(1, mix) >> 32) as u32
}

/// The share of the people of this rating who play `mv`, in 255ths. It is 0 outside the book.
pub(super) fn share(position: &Position, mv: Move, rating: Rating) -> u32 {
    let (entries, _) = BOOK.as_chunks::<{ 4 + BANDS }>();
    let key = move_key(position, mv).to_be_bytes();
    let found = entries.binary_search_by(|entry| entry[..4].cmp(&key));
    found.map_or(0, |index| entries[index][4 + band(rating)].into())
}
