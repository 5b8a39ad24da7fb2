//! The chess board in plain lines.

use super::Page;
use crate::chess::{Color, Position};
use crate::console::Style;
use crate::console::output::scene::time;
use crate::console::output::{glyphs, sentences};
use crate::console::text::Message;
use crate::table::{PLAYERS, View};

pub(super) fn board(page: &mut Page, view: &View) {
    let Some((position, _)) = page.scene.position() else { return };
    let voice = page.scene.voice;
    if page.scene.style == Style::Text {
        for color in [Color::White, Color::Black] {
            let title = Message::Side(Some(color));
            page.paragraph(sentences::pieces(voice, title, &position, position.by_color(color)));
        }
    } else {
        diagram(page, &position);
    }
    if let Some(clock) = view.clock {
        let [first, second] = PLAYERS.map(|it| (voice.who(it), time(clock.seconds_left(it))));
        page.paragraph(format_args!("{} {}, {} {}", first.0, first.1, second.0, second.1));
    }
}

fn diagram(page: &mut Page, position: &Position) {
    let (style, facing, queue) = (page.scene.style, page.scene.facing, &mut *page.queue);
    let is_classic = style == Style::Classic;
    let files = |queue: &mut super::Queue| {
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
            let piece = position.piece_at(facing.square(column, row));
            let (glyph, second) = match (piece, style) {
                (Some(piece), _) => glyphs::piece(style, piece),
                (None, Style::Classic) => ('-', Some('-')),
                (None, Style::Unicode) => ('·', None),
                (None, _) => ('.', None),
            };
            queue.print(format_args!(" {}", glyphs::spelled(glyph)));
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
