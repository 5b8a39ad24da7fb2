//! The chess board in plain lines.

use super::screen::Board;
use super::text::Message;
use super::view::View;
use super::{describe, glyphs};
use crate::chess::Color;
use crate::mode::Page;
use crate::terminal::Style;
use crate::terminal::print::glyphs::spelled;
use crate::terminal::print::queue::Queue;

pub(super) fn board(page: &mut Page, view: &View) {
    let localizer = page.scene.localizer;
    view.board().print(page);
    if let Some(clock) = page.scene.session.clock {
        page.paragraph(describe::times(localizer, clock));
    }
}

impl Board<'_> {
    /// The board in scrolling lines: sentences, coloured squares or a plain diagram.
    pub(crate) fn print(&self, page: &mut Page) {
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
            Style::Unicode if scene.has_colors() && scene.client.size.is_some() => {
                self.print_in_color(page)
            }
            _ => diagram(page, self),
        }
    }
}

fn diagram(page: &mut Page, board: &Board) {
    let (style, facing, queue) = (page.scene.style, board.facing, &mut *page.queue);
    let is_classic = style == Style::Classic;
    let files = |queue: &mut Queue| {
        queue.print(format_args!(" "));
        for column in 0..8 {
            let gap = if is_classic || column == 0 { "  " } else { " " };
            queue.print(format_args!("{gap}{}", facing.square(column, 0).file_letter()));
        }
        queue.push_line("");
    };
    if is_classic {
        files(queue);
        queue.push_line("   -- -- -- -- -- -- -- --");
    }
    for row in 0..8 {
        let rule = if is_classic { '|' } else { ' ' };
        queue.print(format_args!("{}{rule}", facing.square(0, row).rank_digit()));
        for column in 0..8 {
            let piece = board.position.piece_at(facing.square(column, row));
            let (glyph, second) = match (piece, style) {
                (Some(piece), _) => glyphs::on_backdrop(page.scene, piece),
                (None, Style::Classic) => ('-', Some('-')),
                (None, Style::Unicode) => ('·', None),
                (None, _) => ('.', None),
            };
            queue.print(format_args!(" {}", spelled(glyph)));
            if let Some(second) = second {
                queue.print(format_args!("{second}"));
            }
        }
        queue.push_line("");
    }
    if !is_classic {
        files(queue);
    }
}
