//! A cell as a sign: in ASCII, or on a terminal without colours.

use super::plot::{Frame, Hull, Tile};
use crate::apps::battleship::glyphs;
use crate::apps::battleship::view::Mark;
use crate::battleship::Rules;
use crate::console::Style;
use crate::console::widgets::{Canvas, Grid, Paint};

/// What a hull is built from.
struct Plating {
    /// The left and right ends of a ship that lies across, and the top and bottom of one that lies down.
    ends: [[char; 2]; 2],
    afloat: char,
    wreck: char,
}

const ASCII: Plating = Plating { ends: [['<', '>'], ['^', 'v']], afloat: '#', wreck: 'X' };
const BLOCKS: Plating =
    Plating { ends: [['◄', '►'], ['▲', '▼']], afloat: '█', wreck: '▒' };

const fn brackets(frame: Frame) -> [char; 2] {
    match frame {
        Frame::Aim | Frame::Cursor => ['>', '<'],
        Frame::LastShot | Frame::Held => ['[', ']'],
        Frame::Blocked => ['!', '!'],
    }
}

/// A sign on a coloured ground, with the hull running on through the characters round it.
pub(super) fn draw(
    canvas: &mut Canvas,
    (x, y): (usize, usize),
    grid: Grid,
    tile: &Tile,
    style: Style,
    rules: &Rules,
) {
    let ink = match (tile.mark, tile.frame) {
        _ if tile.water() == Paint::Warm => Paint::Dark.on(Paint::Warm),
        (_, Some(Frame::Held)) => Paint::Dark.on(Paint::Selected),
        (_, Some(Frame::Blocked)) => Paint::Dark.on(Paint::Danger),
        (Mark::Hit, _) => Paint::Light.on(Paint::Fire),
        (Mark::Sunk, _) => Paint::Light.on(Paint::Wreck),
        (Mark::Ship, _) => Paint::Dark.on(Paint::Hull),
        _ => Paint::Light.on(tile.water()),
    };
    let sign = match tile.digit() {
        Some(digit) => digit,
        None if tile.is_lit && tile.mark == Mark::Water => ':',
        None => glyphs::mark(style, rules, tile.mark),
    };
    for row in 0..grid.cell_height {
        for column in 0..grid.cell_width {
            let plate = plate(tile, grid, style, (column, row));
            let glyph = match (column, row, tile.frame.map(brackets)) {
                (0, 0, Some([open, _])) => open,
                (2, 0, Some([_, close])) => close,
                (1, 0, _) if tile.mark == Mark::Hit => sign,
                (1, 0, _) => plate.unwrap_or(sign),
                _ => plate.unwrap_or(' '),
            };
            canvas.put(x + column, y + row, glyph, ink);
        }
    }
}

/// The part of a hull on one character of its cell.
fn plate(tile: &Tile, grid: Grid, style: Style, (column, row): (usize, usize)) -> Option<char> {
    let (ship, hull) = tile.hull?;
    let plating = if style == Style::Unicode { &BLOCKS } else { &ASCII };
    let (decks, deck) = (usize::from(ship.length()), tile.deck(ship));
    let (at, last) = match ship.is_vertical() {
        true if column == 1 => (deck * grid.cell_height + row, (decks - 1) * grid.cell_height),
        false if row == 0 => (deck * grid.cell_width + column, (decks - 1) * grid.cell_width + 2),
        _ => return None,
    };
    // A wreck that is one character a cell has none to spare for its ends.
    let has_ends = hull != Hull::Wreck || !ship.is_vertical();
    let [first_end, last_end] = plating.ends[usize::from(ship.is_vertical())];
    (at <= last).then_some(match hull {
        _ if has_ends && at == 0 => first_end,
        _ if has_ends && at == last => last_end,
        Hull::Wreck => plating.wreck,
        _ => plating.afloat,
    })
}
