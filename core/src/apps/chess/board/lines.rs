//! The chess board in plain lines.

use super::{Board, classic, describe, glyphs};
use crate::apps::chess::text::Message;
use crate::chess::Color;
use crate::console::Style;
use crate::console::widgets::{Page, spelled};

impl Board<'_> {
    /// The board in scrolling lines: sentences, coloured squares or a plain diagram.
    pub fn print(&self, page: &mut Page) {
        let (scene, position) = (page.scene, self.position);
        match scene.style {
            Style::Text => {
                for color in [Color::White, Color::Black] {
                    let (title, own) = (Message::Side(Some(color)), position.by_color(color));
                    page.paragraph(describe::pieces(scene.localizer, title, position, own));
                }
                if position.in_check() && position.has_moves() {
                    page.say(Message::InCheck(position.turn()));
                }
            }
            Style::Unicode if scene.has_colors() && page.is_ansi() => self.print_in_color(page),
            _ => diagram(page, self),
        }
    }
}

fn diagram(page: &mut Page, board: &Board) {
    let (style, facing) = (page.scene.style, board.facing);
    let is_classic = style == Style::Classic;
    let files = |page: &mut Page| {
        page.put(format_args!(" "));
        for column in 0..8 {
            let gap = if is_classic || column == 0 { "  " } else { " " };
            page.put(format_args!("{gap}{}", facing.square(column, 0).file_letter()));
        }
        page.end_line();
    };
    if is_classic {
        files(page);
        page.put(format_args!("   {}\n", classic::RULE));
    }
    for row in 0..8 {
        let rule = if is_classic { '|' } else { ' ' };
        page.put(format_args!("{}{rule}", facing.square(0, row).rank_digit()));
        for column in 0..8 {
            let piece = board.position.piece_at(facing.square(column, row));
            let (glyph, second) = match (piece, style) {
                (Some(piece), _) => glyphs::on_backdrop(page.scene, piece),
                (None, Style::Classic) => ('-', Some('-')),
                (None, Style::Unicode) => ('·', None),
                (None, _) => ('.', None),
            };
            page.put(format_args!(" {}", spelled(glyph)));
            if let Some(second) = second {
                page.put(format_args!("{second}"));
            }
        }
        page.end_line();
    }
    if !is_classic {
        files(page);
    }
}
