//! The marks in each style.

use super::view::Mark;
use crate::battleship::Notation;
use crate::battleship::Rules;
use crate::console::Style;
use crate::console::widgets::BOAT;

/// Whether the style's cells on this board are two columns wide.
pub(super) fn is_emoji(style: Style, rules: &Rules) -> bool {
    style == Style::Classic && rules.notation() == Notation::Classic
}

pub(super) fn mark(style: Style, rules: &Rules, mark: Mark) -> char {
    // Aimed, sunk, hit, miss, ship, halo, water.
    let set = match (style, rules.notation()) {
        (Style::Classic, Notation::Classic) => ['🎯', '🟥', '🟥', '⚫', BOAT, '🟦', '⬜'],
        (Style::Classic, _) => ['+', '☒', '☒', '×', '☐', '~', '.'],
        (Style::Unicode, _) => ['+', '⊗', '✕', '○', '■', '≈', '·'],
        (Style::Ascii | Style::Text, _) => ['+', 'X', 'x', 'o', '#', '~', '.'],
    };
    set[mark as usize]
}
