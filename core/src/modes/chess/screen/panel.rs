//! Beside the chess board: the players, their clocks and captures, and the moves.

use crate::chess::{Color, Piece, Role};
use crate::mode::Surface;
use crate::modes::chess::text::Message;
use crate::modes::chess::view::View;
use crate::modes::chess::{glyphs, notation, player_of};
use crate::terminal::Style;
use crate::terminal::screen::{Ink, Paint};

const WIDTH: usize = 32;

/// `bottom` is the row of the board's lowest pieces.
pub(super) fn draw(surface: &mut Surface, x: usize, bottom: usize, view: &View) {
    let (game, ply, is_over) = (view.game, view.ply, view.game.outcome().is_some());
    let list = 4..bottom - 2;
    // Counting from White's move keeps the two columns straight when Black began.
    let offset = usize::from(game.start().turn() == Color::Black);
    let rows_needed = (ply + offset).div_ceil(2);
    // A full list turns a page and keeps two rows: scrolling would resend it at every move.
    let first_row = rows_needed.saturating_sub(list.len()).next_multiple_of(list.len() - 2);
    let mut taken = [[0; Role::ALL.len()]; 2];
    let (mut position, mut turn) = (*game.start(), game.start().turn());
    for (index, &mv) in game.moves().iter().enumerate() {
        let (row, is_black) = ((index + offset) / 2, position.turn() == Color::Black);
        if row >= first_row + list.len() {
            break;
        } else if row >= first_row {
            let y = list.start + row - first_row;
            if !is_black || index == 0 {
                let number = position.fullmove_number();
                surface.canvas.text(x + 1, y, format_args!("{number:>3}."), Ink::PLAIN);
            }
            let is_reviewed = index + 1 == ply && ply < game.moves().len();
            let paint = if is_reviewed { Paint::Inverse } else { Paint::Plain };
            surface.canvas.text(
                x + if is_black { 16 } else { 7 },
                y,
                notation::san(surface.scene, &position, mv),
                paint.alone(),
            );
        }
        if index < ply {
            if let Some(role) = position.captured_by(mv) {
                taken[position.turn() as usize][role as usize] += 1;
            }
            turn = !position.turn();
        }
        position.play_unchecked(mv);
    }
    let top = if view.facing.rank_one_on_top { Color::White } else { Color::Black };
    for (color, y, taken_y) in [(top, 1, 2), (!top, bottom, bottom - 1)] {
        draw_player(surface, x, y, color, color == turn && !is_over);
        draw_captures(surface, x + 2, taken_y, !color, &taken[color as usize]);
    }
}

fn draw_player(surface: &mut Surface, x: usize, y: usize, color: Color, has_turn: bool) {
    let (player, localizer) = (player_of(color), surface.scene.localizer);
    if has_turn {
        surface.canvas.put(x, y, '>', Paint::Accent.alone());
    }
    let end =
        surface.canvas.text_within(x + 2, y, x + 16, localizer.who(player), Paint::Strong.alone());
    surface.say(end + 1, y, Message::Side(Some(color)), Paint::Faint);
    if let Some(clock) = surface.scene.session.clock {
        surface.canvas.text(x + WIDTH - 7, y, clock.reading(player), Paint::Strong.alone());
    }
}

/// The pieces of `color` that were taken, by role.
fn draw_captures(surface: &mut Surface, mut x: usize, y: usize, color: Color, counts: &[u8; 6]) {
    let style = surface.scene.style;
    // On the board's own colour they look as they did in play, whatever the terminal's is.
    let ink = if style == Style::Unicode {
        Paint::Dark.on(color.pick(Paint::Light, Paint::LightSquare))
    } else {
        Ink::PLAIN
    };
    for role in Role::ALL.into_iter().rev() {
        let glyph = glyphs::piece(style, Piece { color, role }).0;
        for _ in 0..counts[role as usize] {
            x = surface.canvas.put(x, y, glyph, ink);
            x = surface.canvas.put(x, y, ' ', ink);
        }
    }
}
