//! A ship's outline at any size, in block characters that fill a part of their box.
//!
//! The outline is a margin on each side of the keel, in eighths of a character, which grows towards
//! the bow. The bow points right, or up.

use super::layout::CELL_SIZES;
use crate::battleship::Ship;

/// From one eighth to seven.
const FROM_BELOW: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
const FROM_LEFT: [char; 7] = ['▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/// The margins of one size of ship: at the first characters from the stern, amidships, and at the
/// last characters to the bow.
struct Lines {
    stern: &'static [u8],
    midships: u8,
    bow: &'static [u8],
}

/// From the second scale on, for ships that lie across.
const ACROSS: [Lines; 3] = [
    Lines { stern: &[4], midships: 2, bow: &[3, 5, 7] },
    Lines { stern: &[12, 6], midships: 4, bow: &[5, 6, 8, 10] },
    Lines { stern: &[16, 9, 7], midships: 6, bow: &[7, 8, 10, 12, 15] },
];

/// The same for ships that lie down the board, where an eighth is half as large.
const DOWN: [Lines; 3] = [
    Lines { stern: &[7], midships: 4, bow: &[6, 12] },
    Lines { stern: &[12], midships: 8, bow: &[10, 14, 20] },
    Lines { stern: &[17, 13], midships: 12, bow: &[14, 17, 22, 28] },
];

/// What a ship covers of one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cover {
    Nothing,
    All,
    /// What this glyph fills.
    Glyph(char),
    /// What this glyph leaves empty.
    AllBut(char),
}

/// The character at a column and a row of the cell that is number `deck` of `ship`.
pub(super) fn cover(ship: Ship, deck: usize, scale: usize, (column, row): (usize, usize)) -> Cover {
    if scale == 0 {
        return cover_in_one_row(ship, deck, column);
    }
    let ((width, height), length) = (CELL_SIZES[scale], usize::from(ship.length()));
    let (lines, from_stern, characters, across, breadth) = match ship.is_vertical() {
        true => {
            (&DOWN[scale - 1], (length - deck) * height - 1 - row, length * height, column, width)
        }
        false => {
            (&ACROSS[scale - 1], deck * width + column, length * width, height - 1 - row, height)
        }
    };
    let at_bow = (from_stern + lines.bow.len()).checked_sub(characters).map(|at| lines.bow[at]);
    let margin =
        usize::from(at_bow.or(lines.stern.get(from_stern).copied()).unwrap_or(lines.midships));

    // The eighths of this character that the hull begins and ends at, from below or from the left.
    let eighths = |at: usize| at.saturating_sub(8 * across).min(8);
    let (start, end) = (eighths(margin), eighths(8 * breadth - margin));
    let blocks = if ship.is_vertical() { &FROM_LEFT } else { &FROM_BELOW };
    match (start, end) {
        _ if start >= end => Cover::Nothing,
        (0, 8) => Cover::All,
        (0, _) => Cover::Glyph(blocks[end - 1]),
        (_, 8) => Cover::AllBut(blocks[start - 1]),
        _ => Cover::Glyph('▶'),
    }
}

/// A single row has no room for margins, so the hull is fitted to its three characters.
fn cover_in_one_row(ship: Ship, deck: usize, column: usize) -> Cover {
    let (is_first, is_last) = (deck == 0, deck + 1 == usize::from(ship.length()));
    match (ship.is_vertical(), column) {
        (true, _) if is_first => Cover::Glyph(['▗', '▆', '▖'][column]),
        (true, 0) => Cover::AllBut('▌'),
        (true, 2) => Cover::Glyph('▌'),
        (false, 0) if is_first => Cover::AllBut('▌'),
        (false, 2) if is_last => Cover::Glyph('▶'),
        _ => Cover::All,
    }
}
