//! A cell of the painted sea: water, a part of a hull, and what a shot has left there.

use super::hull::{self, Cover};
use super::layout::CELL_SIZES;
use super::plot::{Frame, Hull, Tile};
use crate::apps::battleship::view::Mark;
use crate::battleship::Ship;
use crate::console::widgets::{Canvas, Paint};

/// A cell's rows at each scale. A space, or a row that is missing, shows what lies beneath.
type Sprite = [&'static [&'static str]; CELL_SIZES.len()];

const NOTHING: Sprite = [&[]; _];
const HALO: Sprite = [&[" ·"], &[" ."], &["", "  ··"], &["", "   .."]];
/// A white peg.
const MISS: Sprite =
    [&[" ●"], &[" ▗▖", " ▝▘"], &["  ▁▁", " ▐██▌", "  ▔▔"], &["", "   ▄▄", "   ▀▀"]];
const HIT: Sprite = [
    &[" ▲"],
    &[" ▟▗", "▝██▘"],
    &["  ▟▗", " ▟██▌", " ▝▀▀"],
    &["   ▗ ▖", "  ▗█▖▟", "  ████▌", "  ▝▀▀▘"],
];
const SUNK: Sprite = [&[" ✕"], &[" ╲╱", " ╱╲"], &["", "  ><"], &["", "   ╲╱", "   ╱╲"]];
const BRIDGE: Sprite = [&[" ■"], &[" ██", " ██"], &["", " ▐██▌"], &["", "  ▐██▌", "  ▐██▌"]];
const GUN: Sprite = [&[" •"], &[], &["", "  ▐▌"], &["", "   ▄▄", "   ▀▀"]];
const AIMED: Sprite = [
    &[" +"],
    &[" ┘└", " ┐┌"],
    &["  ││", "──  ──", "  ││"],
    &["   ╷╷", " ──┘└──", " ──┐┌──", "   ╵╵"],
];
const FRAME: Sprite =
    [&["[ ]"], &["┌  ┐", "└  ┘"], &["┌    ┐", "", "└    ┘"], &["┌      ┐", "", "", "└      ┘"]];

/// Without `has_rich_colors` there is one blue, so every other cell is stippled instead.
pub(super) fn draw(
    canvas: &mut Canvas,
    (x, y): (usize, usize),
    scale: usize,
    has_rich_colors: bool,
    tile: &Tile,
) {
    let (width, height) = CELL_SIZES[scale];
    let is_pointed_at = matches!(tile.frame, Some(Frame::Aim | Frame::Cursor));
    let (water, body) = (if is_pointed_at { Paint::Flame } else { tile.water() }, body(tile));
    let is_bright = matches!(water, Paint::Flame | Paint::Warm);
    let is_bare = tile.mark == Mark::Water && tile.level.is_none() && !is_bright;
    let blank = match is_bare && !has_rich_colors && tile.is_odd() {
        true => ('░', if tile.is_lit { Paint::Sea } else { Paint::Ripple }.on(water)),
        false => (' ', Paint::Light.on(water)),
    };
    if is_bare && tile.frame.is_none() {
        return (y..y + height).for_each(|y| canvas.fill(x..x + width, y, blank.0, blank.1));
    }
    let text = if is_bright { Paint::Dark } else { Paint::Light };
    let (sprite, color) = sprite(tile);
    let color = if body.is_none() { text } else { color };
    let frame =
        if is_pointed_at || tile.frame == Some(Frame::LastShot) { &FRAME } else { &NOTHING };
    let is_in_hand = matches!(tile.hull, Some((_, Hull::Held | Hull::Blocked)));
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
            let frame = frame.next().filter(|&it| it != ' ' && tile.hull.is_none());
            let digit = tile.digit().filter(|_| is_centre);
            // What stands on a deck keeps within the hull: at its edge, a block only colours it.
            let (mark, body) = match (mark, body.unwrap_or(water)) {
                (Some(('█', Paint::Deck)), _) if cover != Cover::All => (None, Paint::Deck),
                (Some((_, Paint::Deck)), body) if cover != Cover::All => (None, body),
                both => both,
            };
            let (glyph, ink) = match (digit.or(frame).map(|it| (it, text)).or(mark), cover) {
                // Some fonts leave a gap round a full block.
                (Some(('█', paint)), _) => (' ', Paint::Light.on(paint)),
                (Some((glyph, paint)), Cover::Nothing) => (glyph, paint.on(water)),
                (Some((glyph, paint)), _) => (glyph, paint.on(body)),
                (None, Cover::Nothing) => blank,
                (None, _) if is_in_hand && is_hatched(cover, scale) => ('▒', body.on(water)),
                (None, Cover::All) => (' ', Paint::Light.on(body)),
                (None, Cover::Glyph(glyph)) => (glyph, body.on(water)),
                (None, Cover::AllBut(glyph)) => (glyph, water.on(body)),
            };
            canvas.put(x + column, y + row, glyph, ink);
        }
    }
}

/// Whether a ship in the hand is hatched there. A small one has too little inside its outline.
fn is_hatched(cover: Cover, scale: usize) -> bool {
    cover == Cover::All || scale < 2 && cover != Cover::Glyph('▶')
}

/// The colour of what floats on the cell. Where the ship's shape is not known, it fills the cell.
fn body(tile: &Tile) -> Option<Paint> {
    Some(match (tile.hull, tile.mark) {
        (Some((_, Hull::Held)), _) => Paint::Ghost,
        (Some((_, Hull::Blocked)), _) => Paint::Danger,
        (_, Mark::Hit) => Paint::Fire,
        (_, Mark::Sunk) => Paint::Wreck,
        (_, Mark::Ship) => Paint::Hull,
        _ => return None,
    })
}

fn sprite(tile: &Tile) -> (&'static Sprite, Paint) {
    match (tile.mark, tile.frame) {
        (_, Some(Frame::Held)) => (&NOTHING, Paint::Light),
        (_, Some(Frame::Blocked)) => (&SUNK, Paint::Light),
        (Mark::Aimed, _) => (&AIMED, Paint::Dark),
        (Mark::Sunk, _) => (&SUNK, Paint::Danger),
        (Mark::Hit, _) => (&HIT, Paint::Flame),
        (Mark::Miss, _) => (&MISS, Paint::Light),
        (Mark::Ship, _) => {
            let is_middle = |(ship, _): (Ship, _)| tile.behind_bow(ship) == ship.length() / 2;
            (if tile.hull.is_some_and(is_middle) { &BRIDGE } else { &GUN }, Paint::Deck)
        }
        (Mark::Halo, _) => (&HALO, Paint::Light),
        (Mark::Water, _) => (&NOTHING, Paint::Light),
    }
}
