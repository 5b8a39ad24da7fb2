//! The marks and the axes' labels in each style.

use super::view::Mark;
use crate::battleship::Rules;
use crate::terminal::Style;
use crate::terminal::output::glyphs::BOAT;

/// Whether the style's cells on this board are two columns wide.
pub(super) fn is_emoji(style: Style, rules: Rules) -> bool {
    style == Style::Classic && rules == Rules::Classic
}

pub(super) fn mark(style: Style, rules: Rules, mark: Mark) -> char {
    // Water, ship, halo, miss, hit, sunk.
    let set = match (style, rules) {
        (Style::Classic, Rules::Classic) => ['⬜', BOAT, '🟦', '⚫', '🟥', '🟥'],
        (Style::Classic, _) => ['.', '☐', '~', '×', '☒', '☒'],
        (Style::Unicode, _) => ['·', '■', '≈', '○', '✕', '⊗'],
        (Style::Ascii | Style::Text, _) => ['.', '#', '~', 'o', 'x', 'X'],
    };
    set[mark as usize]
}

/// The label of a column: `x` on the large board, and a letter on the small one.
pub(super) fn column_label(rules: Rules, x: u8) -> char {
    char::from(if rules == Rules::Classic { b'0' } else { b'A' } + x)
}

pub(super) fn row_label(rules: Rules, y: u8) -> char {
    char::from(if rules == Rules::Classic { b'0' } else { b'1' } + y)
}
