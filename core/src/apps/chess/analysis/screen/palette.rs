//! Beside a position that is being set up: the pieces to choose from, the turn and castling.

use crate::apps::chess::analysis::editor::Editor;
use crate::apps::chess::analysis::text::Message;
use crate::apps::chess::board::glyphs;
use crate::apps::chess::text;
use crate::console::widgets::{Area, Paint, Surface};

/// The columns of a piece.
const WIDTH: usize = 5;
const PER_ROW: usize = 6;

pub(super) fn draw(editor: &Editor, surface: &mut Surface, area: Area) {
    for (number, piece) in Editor::palette().enumerate() {
        let (x, y) = (area.x + number % PER_ROW * WIDTH, area.y + 1 + number / PER_ROW * 3);
        if x == area.x {
            surface.say(x, y - 1, text::Message::Side(Some(piece.color)), Paint::Strong);
        }
        let (glyph, _) = glyphs::on_backdrop(surface.scene, piece);
        let (open, close, ink) = match editor.brush() == Some(piece) {
            true => ('[', ']', Paint::Accent.on(Paint::Card)),
            false => (' ', ' ', Paint::Plain.on(Paint::Card)),
        };
        surface.canvas.text(x, y, format_args!("{open}{glyph} {close}"), ink);
        surface.link(x..x + WIDTH, y, number);
    }
    let rows = [
        (Message::ToMove(editor.diagram.turn), Paint::Plain),
        (Message::Castling(&editor.diagram.castling()), Paint::Plain),
        (Message::ClickPlaces(editor.brush.is_some()), Paint::Faint),
        (Message::RightClickRemoves, Paint::Faint),
    ];
    for (row, (message, paint)) in [6, 7, 9, 10].into_iter().zip(rows) {
        surface.say(area.x, area.y + row, message, paint);
    }
}
