//! Beside the chess board: the players, their clocks and captures, and the moves.

use core::fmt::{self, Write};

use heapless::String;

use super::view::View;
use crate::apps::chess::board::{MoveList, glyphs, players};
use crate::apps::chess::player_of;
use crate::apps::chess::text::Message;
use crate::chess::opening::Opening;
use crate::chess::{Color, Outcome, Piece, Position, Role};
use crate::console::widgets::{self, Area, Ink, Paint, Surface};
use crate::console::{Style, text};

/// The usual worth of each role, in pawns.
const WORTH: [i32; 6] = [1, 3, 3, 5, 9, 0];

pub(super) fn draw(surface: &mut Surface, area: Area, view: &View) {
    let (game, gap) = (view.game, usize::from(area.height >= 24));
    let top = if view.facing.rank_one_on_top { Color::White } else { Color::Black };
    let (taken, opening) = replay(view);
    for (color, y, taken_y) in
        [(top, area.y, area.y + 1), (!top, area.bottom() - 1, area.bottom() - 2)]
    {
        let has_turn = color == view.position.turn() && game.outcome().is_none();
        draw_player(surface, Area { y, ..area }, view, color, has_turn);
        let lead = material(&view.position, color) - material(&view.position, !color);
        draw_captures(surface, Area { y: taken_y, ..area }, !color, &taken[color as usize], lead);
    }
    draw_caption(surface, Area { y: area.y + 2 + gap, ..area }, view.game.outcome(), opening);
    let list = Area { y: area.y + 3 + gap, height: area.height - 5 - 2 * gap, ..area };
    let (start, length) = (game.start(), game.moves().len());
    let moves = MoveList { start, length, current: view.ply, note: &|_| None };
    moves.draw(surface, list, game.moves().iter().copied());
}

/// Over the moves: the opening, and at the right the result.
fn draw_caption(
    surface: &mut Surface,
    row: Area,
    outcome: Option<Outcome>,
    opening: Option<Opening>,
) {
    let mut limit = row.right();
    if let Some(result) = outcome.map(Outcome::score) {
        limit -= result.len() + 1;
        surface.canvas.text(limit, row.y, result, Paint::Strong.alone());
        limit -= 1;
    }
    if let Some(opening) = opening {
        surface.canvas.text_cut(row.x, row.y, limit, opening, Paint::Faint.alone());
    }
}

/// How many of each role either side has taken, and the last named position.
fn replay(view: &View) -> ([[u8; Role::ALL.len()]; 2], Option<Opening>) {
    let (mut taken, mut position) = ([[0; _]; 2], *view.game.start());
    let mut opening = Opening::of(&position);
    for &mv in &view.game.moves()[..view.ply] {
        if let Some(role) = position.captured_by(mv) {
            taken[position.turn() as usize][role as usize] += 1;
        }
        position.play_unchecked(mv);
        opening = Opening::of_early(&position).or(opening);
    }
    (taken, opening.filter(|_| !view.game.has_arbiter()))
}

fn material(position: &Position, color: Color) -> i32 {
    let pieces = position.by_color(color).into_iter().filter_map(|it| position.piece_at(it));
    pieces.map(|piece| WORTH[piece.role as usize]).sum()
}

/// The name, the computer's level or else the rating or the side, and at the right the clock.
fn draw_player(surface: &mut Surface, row: Area, view: &View, color: Color, has_turn: bool) {
    let (player, scene, table) = (player_of(color), surface.scene, view.table);
    let mut limit = row.right();
    // A clock that runs is never hidden. Otherwise the record tells what it showed.
    let noted = || players::clock(view.tree?, view.node?, color != view.position.turn());
    let is_past = view.ply < view.game.moves().len() && view.game.outcome().is_some();
    let shown = match table.clock {
        Some(clock) if !is_past => Some((clock.fine_reading(player), clock.is_low(player))),
        _ => noted().map(|reading| (reading, false)),
    };
    if let Some((time, is_low)) = shown {
        let mut reading = String::<20>::new();
        let _ = write!(reading, " {time} ");
        let ink = match (is_low, has_turn) {
            (true, true) if scene.has_colors() => Paint::Light.on(Paint::Bad),
            (_, true) => Paint::Inverse.alone(),
            (true, false) => Paint::Bad.on(Paint::Card),
            (false, false) => Paint::Plain.on(Paint::Card),
        };
        limit -= reading.len() + 1;
        surface.canvas.text(limit + 1, row.y, reading, ink);
    }
    if has_turn {
        let sign = if scene.style == Style::Ascii { '>' } else { '▸' };
        surface.canvas.put(row.x, row.y, sign, Paint::Accent.alone());
    }
    let (name, faint) = (scene.localizer.label(player), Paint::Faint.alone());
    let rating = view.tree.and_then(|tree| players::rating(tree, color));
    let end = limit - rating.map_or(0, |_| " 2000".len());
    let x = surface.canvas.text_within(row.x + 2, row.y, end, name, Paint::Strong.alone()) + 1;
    match table.seats[player].difficulty() {
        Some(level) => {
            let text = scene.localizer.render(&text::Message::Level(level));
            // Where the words do not fit, the number stands alone.
            let is_cramped = x + widgets::width(&text) > limit;
            let number = text.split(' ').find(|it| is_cramped && it.parse::<u16>().is_ok());
            surface.canvas.text_within(x, row.y, limit, number.unwrap_or(&text), faint)
        }
        None if let Some(rating) = rating => {
            surface.canvas.text_within(x, row.y, limit, rating, faint)
        }
        None => {
            let side = scene.localizer.say(Message::Side(Some(color)));
            surface.canvas.text_within(x, row.y, limit, side, faint)
        }
    };
}

/// The pieces of `color` that were taken, and by how many pawns their taker is ahead.
fn draw_captures(surface: &mut Surface, row: Area, color: Color, counts: &[u8; 6], lead: i32) {
    let (mut x, limit) = (row.x + 2, row.right() - 4);
    for role in Role::ALL.into_iter().rev() {
        let (glyph, _) = glyphs::on_backdrop(surface.scene, Piece { color, role });
        // Figurines are wider than their column in many fonts, so each has a space after it.
        let taken = fmt::from_fn(|f| match counts[role as usize] {
            count @ ..=2 => (0..count).try_for_each(|_| write!(f, "{glyph} ")),
            count => write!(f, "{glyph} x{count} "),
        });
        x = surface.canvas.text_within(x, row.y, limit, taken, Ink::PLAIN);
    }
    if lead > 0 {
        surface.canvas.text(x, row.y, format_args!("+{lead}"), Paint::Good.alone());
    }
}
