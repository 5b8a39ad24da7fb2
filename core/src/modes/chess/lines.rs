//! The chess board in plain lines.

use super::text::Message;
use super::view::View;
use super::{describe, glyphs};
use crate::chess::Color;
use crate::mode::Page;
use crate::terminal::Style;
use crate::terminal::output::glyphs::spelled;
use crate::terminal::output::queue::Queue;

pub(super) fn board(page: &mut Page, view: &View) {
    let position = &view.position;
    let localizer = page.scene.localizer;
    if page.scene.style == Style::Text {
        for color in [Color::White, Color::Black] {
            let title = Message::Side(Some(color));
            page.paragraph(describe::pieces(localizer, title, position, position.by_color(color)));
        }
        if position.in_check() && position.has_moves() {
            page.say(Message::InCheck(position.turn()));
        }
    } else {
        diagram(page, view);
    }
    if let Some(clock) = page.scene.session.clock {
        page.paragraph(describe::times(localizer, clock));
    }
}

fn diagram(page: &mut Page, view: &View) {
    let (style, facing, queue) = (page.scene.style, view.facing, &mut *page.queue);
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
            let piece = view.position.piece_at(facing.square(column, row));
            let (glyph, second) = match (piece, style) {
                (Some(piece), _) => glyphs::piece(style, piece),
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
