//! The marks in each style.

use super::menu;
use super::view::Mark;
use crate::battleship::Notation;
use crate::battleship::Rules;
use crate::console::Style;
use crate::console::app::Scene;
use crate::console::widgets::BOAT;

/// The style of the full screen. There the classic glyphs are usual only in the games that they
/// were made for, and only where the font has more than letters.
pub(super) fn on_screen(scene: &Scene, rules: &Rules, is_shared: bool) -> Style {
    let kind = menu::entry_of(rules).kind;
    let is_original = *rules == Rules::Small || *rules == Rules::Classic && is_shared;
    match scene.style_of(kind, Style::Unicode) {
        Style::Unicode if is_original => scene.style_of(kind, Style::Classic),
        style => style,
    }
}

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
