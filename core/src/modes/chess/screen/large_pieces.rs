//! Pieces drawn in block characters, for the large board.

use crate::chess::Piece;
use crate::modes::chess::glyphs;
use crate::terminal::Style;
use crate::terminal::screen::{Canvas, Paint};

/// Five columns by three rows for each role. The middle cell holds the figurine, so that neither
/// the role nor the side depends on the drawing or its colour.
const SHAPES: [[&str; 3]; 6] = [
    ["  ▄  ", " ▝*▘ ", " ▀▀▀ "],
    [" ▄▟▙ ", "▝▀*█▌", "▝▀▀▀▘"],
    [" ▗█▖ ", " ▜*▛ ", "▝▀▀▀▘"],
    ["▗▖▄▗▖", " █*█ ", "▝▀▀▀▘"],
    ["▙▗█▖▟", "▝█*█▘", "▝▀▀▀▘"],
    [" ▄█▄ ", "▐▙*▟▌", "▝▀▀▀▘"],
];

/// Draws `piece` from its top left corner.
pub(super) fn draw(canvas: &mut Canvas, x: usize, y: usize, piece: Piece, ground: Paint) {
    let (body, emblem) = piece.color.pick((Paint::Light, Paint::Dark), (Paint::Dark, Paint::Light));
    for (row, line) in SHAPES[piece.role as usize].into_iter().enumerate() {
        for (column, block) in line.chars().enumerate() {
            let (glyph, ink) = match block {
                '*' => (glyphs::piece(Style::Unicode, piece).0, emblem.on(body)),
                ' ' => (' ', Paint::Dark.on(ground)),
                _ => (block, body.on(ground)),
            };
            canvas.put(x + column, y + row, glyph, ink);
        }
    }
}
