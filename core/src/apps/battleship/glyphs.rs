//! The marks in each style.

use super::view::Mark;
use crate::battleship::{RuleSet, Rules};
use crate::console::Style;
use crate::console::widgets::BOAT;

/// Whether the style's cells on this board are two columns wide.
pub(super) fn is_emoji(style: Style, rules: &RuleSet) -> bool {
    style == Style::Classic && rules.notation() == Rules::Classic
}

pub(super) fn mark(style: Style, rules: &RuleSet, mark: Mark) -> char {
    // Aimed, sunk, hit, miss, ship, halo, water.
    let set = match (style, rules.notation()) {
        (Style::Classic, Rules::Classic) => ['🎯', '🟥', '🟥', '⚫', BOAT, '🟦', '⬜'],
        (Style::Classic, _) => ['+', '☒', '☒', '×', '☐', '~', '.'],
        (Style::Unicode, _) => ['+', '⊗', '✕', '○', '■', '≈', '·'],
        (Style::Ascii | Style::Text, _) => ['+', 'X', 'x', 'o', '#', '~', '.'],
    };
    set[mark as usize]
}
