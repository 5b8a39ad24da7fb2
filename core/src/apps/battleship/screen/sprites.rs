//! A cell of the painted sea: water, a part of a hull, and what a shot has left there.

use super::hull::{self, Cover};
use super::layout::CELL_SIZES;
use super::picture::{Frame, Hull, Tile};
use crate::apps::battleship::view::Mark;
use crate::console::widgets::{Canvas, Paint};

/// A cell's rows at each scale. A space, or a row that is missing, shows what lies beneath.
type Sprite = [&'static [&'static str]; CELL_SIZES.len()];

const NOTHING: Sprite = [&[]; _];
const WAVES: Sprite = [&[" ·"], &[" ~", "  ~"], &["", " ~~~", "   ~"], &["", "  ~~~", "   ~~~"]];
const HALO: Sprite = [&[" ~"], &[" ≈"], &["", "  ≈≈"], &["", "  ≈≈", "    ≈≈"]];
const MISS: Sprite =
    [&[" ○"], &[" ╭╮", " ╰╯"], &[" ╭──╮", " │  │", " ╰──╯"], &["", "  ╭──╮", "  ╰──╯"]];
const HIT: Sprite = [
    &[" ▲"],
    &[" ▟▗", "▝██▘"],
    &["  ▟▗", " ▟██▌", " ▝▀▀"],
    &["   ▗ ▖", "  ▗█▖▟", "  ████▌", "  ▝▀▀▘"],
];
const SUNK: Sprite = [&[" ✕"], &[" ╲╱", " ╱╲"], &["", "  ><"], &["", "   ╲╱", "   ╱╲"]];
const DECK: Sprite = [&[], &[], &["", "  ▐▌"], &["", "   ▄▄", "   ▀▀"]];
const AIMED: Sprite = [
    &[" +"],
    &[" ┘└", " ┐┌"],
    &["  ││", "──  ──", "  ││"],
    &["   ╷╷", " ──┘└──", " ──┐┌──", "   ╵╵"],
];
const FRAME: Sprite =
    [&["[ ]"], &["┌  ┐", "└  ┘"], &["┌    ┐", "", "└    ┘"], &["┌      ┐", "", "", "└      ┘"]];

pub(super) fn draw(canvas: &mut Canvas, (x, y): (usize, usize), scale: usize, tile: &Tile) {
    let (width, height) = CELL_SIZES[scale];
    let (water, body) = (water(tile), body(tile));
    let (sprite, color) = sprite(tile);
    let frame =
        if let Some(Frame::Cursor | Frame::LastShot) = tile.frame { &FRAME } else { &NOTHING };
    let text = if tile.is_warm() || tile.frame == Some(Frame::Cursor) {
        Paint::Dark
    } else {
        Paint::Light
    };
    let color = if body.is_none() && water == Paint::Selected { Paint::Dark } else { color };
    for row in 0..height {
        let line = |sprite: &Sprite| sprite[scale].get(row).copied().unwrap_or_default().chars();
        let (mut marks, mut frame) = (line(sprite), line(frame));
        for column in 0..width {
            let cover = match tile.hull {
                Some((ship, _)) => hull::cover(ship, tile.deck(ship), scale, (column, row)),
                None if body.is_some() => Cover::All,
                None => Cover::Nothing,
            };
            let is_centre = column == (width - 1) / 2 && row == (height - 1) / 2;
            let mark = marks.next().filter(|&it| it != ' ').map(|it| (it, color));
            let frame = frame
                .next()
                .filter(|&it| it != ' ' && (cover == Cover::Nothing || tile.hull.is_none()));
            let digit = tile.digit().filter(|_| is_centre);
            let body = body.unwrap_or(water);
            let (glyph, ink) = match (digit.or(frame).map(|it| (it, text)).or(mark), cover) {
                // Some fonts leave a gap round a full block.
                (Some(('█', paint)), _) => (' ', Paint::Light.on(paint)),
                (Some((glyph, paint)), Cover::Nothing) => (glyph, paint.on(water)),
                (Some((glyph, paint)), _) => (glyph, paint.on(body)),
                (None, Cover::Nothing) => (' ', Paint::Light.on(water)),
                (None, Cover::All) => (' ', Paint::Light.on(body)),
                (None, Cover::Glyph(glyph)) => (glyph, body.on(water)),
                (None, Cover::AllBut(glyph)) => (glyph, water.on(body)),
            };
            canvas.put(x + column, y + row, glyph, ink);
        }
    }
}

fn water(tile: &Tile) -> Paint {
    match tile.mark {
        _ if tile.frame == Some(Frame::Cursor) => Paint::Selected,
        _ if tile.is_warm() => Paint::Warm,
        Mark::Aimed => Paint::Warm,
        _ if tile.is_shallow => Paint::Shallows,
        _ => Paint::Sea,
    }
}

/// The colour of what floats on the cell. Where the ship's shape is not known, it fills the cell.
fn body(tile: &Tile) -> Option<Paint> {
    Some(match (tile.hull, tile.mark) {
        (Some((_, Hull::Held)), _) => Paint::Selected,
        (Some((_, Hull::Blocked)), _) => Paint::Danger,
        (_, Mark::Hit) => Paint::Fire,
        (_, Mark::Sunk) => Paint::Wreck,
        (_, Mark::Ship) => Paint::Hull,
        _ => return None,
    })
}

const fn sprite(tile: &Tile) -> (&'static Sprite, Paint) {
    match tile.mark {
        Mark::Aimed => (&AIMED, Paint::Dark),
        Mark::Sunk => (&SUNK, Paint::Danger),
        Mark::Hit => (&HIT, Paint::Flame),
        Mark::Miss => (&MISS, Paint::Light),
        Mark::Ship => (&DECK, Paint::Deck),
        Mark::Halo => (&HALO, Paint::Light),
        Mark::Water if tile.level.is_some() || matches!(tile.frame, Some(Frame::Cursor)) => {
            (&NOTHING, Paint::Light)
        }
        Mark::Water => (&WAVES, Paint::Ripple),
    }
}
