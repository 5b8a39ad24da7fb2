//! The pieces in each style.

use crate::chess::{Color, Piece};
use crate::console::Style;
use crate::console::app::Scene;
use crate::console::widgets::BLACK_PAWN;

/// A piece in the terminal's own colours. On a dark background a solid figurine looks white.
pub(crate) fn on_backdrop(scene: &Scene, it: Piece) -> (char, Option<char>) {
    let is_negative = scene.style == Style::Unicode && scene.has_dark_backdrop();
    piece(scene.style, if is_negative { Piece { color: !it.color, ..it } } else { it })
}

/// A piece in one character, and in the classic style its player's number too.
pub(super) fn piece(style: Style, piece: Piece) -> (char, Option<char>) {
    let role = piece.role as usize;
    match (style, piece.color) {
        (Style::Classic, color) => {
            (['Σ', 'Ι', 'Α', 'Π', 'β', 'Β'][role], Some(color.pick('1', '2')))
        }
        (Style::Unicode, Color::White) => (['♙', '♘', '♗', '♖', '♕', '♔'][role], None),
        (Style::Unicode, Color::Black) => ([BLACK_PAWN, '♞', '♝', '♜', '♛', '♚'][role], None),
        (Style::Ascii | Style::Text, _) => (piece.letter(), None),
    }
}
