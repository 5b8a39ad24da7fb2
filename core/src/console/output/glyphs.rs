//! The characters of each style.

use core::fmt::{self, Display};

use crate::battleship::Rules;
use crate::chess::{Color, Piece};
use crate::console::Style;
use crate::table::Mark;

/// Terminals disagree about the width of this one, so it is always padded to two columns.
pub(super) const BOAT: char = '🛥';

/// The one figurine that is also an emoji.
pub(super) const BLACK_PAWN: char = '♟';

/// Asks for the character before it as text, not as an emoji.
pub(super) const AS_TEXT: char = '\u{fe0e}';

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

/// A glyph as it is sent: the boat with its padding, and the pawn with its selector.
pub(super) fn spelled(glyph: char) -> impl Display {
    fmt::from_fn(move |f| match glyph {
        BOAT => write!(f, "{glyph} "),
        BLACK_PAWN => write!(f, "{glyph}{AS_TEXT}"),
        _ => write!(f, "{glyph}"),
    })
}

/// The label of a column: `x` on the large board, and a letter on the small one.
pub(super) fn column_label(rules: Rules, x: u8) -> char {
    char::from(if rules == Rules::Classic { b'0' } else { b'A' } + x)
}

pub(super) fn row_label(rules: Rules, y: u8) -> char {
    char::from(if rules == Rules::Classic { b'0' } else { b'1' } + y)
}
