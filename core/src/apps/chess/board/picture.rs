//! A square as a picture: its ground, its piece, and its part of the arrows that cross it.

use super::square::{Face, Mark};
use super::{Facing, pieces};
use crate::chess::{Arrow, ArrowColor, Color, Piece, Role};
use crate::console::widgets::Theme;
use crate::console::widgets::picture::Shape::{self, Ball, Carved, Polygon};
use crate::console::widgets::picture::{Drawing, Figure, Pose, Rgb};

/// The colours of a [`Theme`].
struct Hues {
    /// Dark, and light.
    squares: [u32; 2],
    trail: u32,
    picked: u32,
    check: u32,
    /// For each [`ArrowColor`].
    arrows: [u32; 4],
}

const WOOD: Hues = Hues {
    squares: [0xb88a62, 0xf0dbb8],
    trail: 0xe8d838,
    picked: 0x4a8a48,
    check: 0xf03828,
    arrows: [0x1c8a2c, 0xd02820, 0x1c64d8, 0xf09800],
};

const THEMES: [Hues; Theme::ALL.len()] = [
    WOOD,
    Hues {
        squares: [0x7a9a5c, 0xecefd2],
        picked: 0x2c6cb0,
        arrows: [0x0c6418, 0xd02820, 0x1c64d8, 0xf09800],
        ..WOOD
    },
    Hues {
        squares: [0x7c9cb8, 0xdee6ec],
        arrows: [0x1c8a2c, 0xd02820, 0x1040b8, 0xf09800],
        ..WOOD
    },
    // The hues of Okabe and Ito. The arrows also differ in lightness.
    Hues {
        squares: [0x969696, 0xe4e4e4],
        trail: 0xf0e442,
        picked: 0x0072b2,
        check: 0xd55e00,
        arrows: [0x003c30, 0xd55e00, 0x2c94e8, 0xf8e030],
    },
];

const DOT: &[Shape] = &[Ball(0, 100, 24)];
const RING: &[Shape] = &[Ball(0, 100, 90)];
const FRAME: &[Shape] = &[Carved("M -100 0 L 100 0 L 100 200 L -100 200 L -100 0")];

/// The side of a square, in the units of a shape, which the rest are in too.
const SIDE: i32 = 200;
/// Half the width of an arrow's shaft and of its head.
const SHAFT: i32 = 15;
const BARB: i32 = 42;
/// How far its tail is from the middle of its first square, and its tip and neck from that of its last.
const TAIL: i32 = 50;
const TIP: i32 = 10;
const NECK: i32 = 80;
const OPACITY: u8 = 200;

/// As many arrows as a key has room for.
const ARROWS: usize = 3;

/// A square of the board as it is drawn, counted row by row.
type Cell = u8;

/// All that a square's picture depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile {
    face: Face,
    theme: Theme,
    ring: Option<ArrowColor>,
    /// Its own place, if an arrow crosses it.
    cell: Cell,
    /// From the front to the back. One that ends where it begins is none.
    arrows: [(Cell, Cell, ArrowColor); ARROWS],
}

impl Tile {
    /// Where there is no room for all `arrows`, tails are left out first: those begin at the edge.
    pub(super) fn new(
        face: Face,
        cell: Cell,
        arrows: &[Arrow],
        facing: Facing,
        theme: Theme,
    ) -> Self {
        let cell_of = |square| {
            let (x, y) = facing.cell(square);
            8 * y + x
        };
        let all = arrows.iter().rev().map(|it| (cell_of(it.from), cell_of(it.to), it.color));
        let ring = all.clone().find(|it| (it.0, it.1) == (cell, cell)).map(|it| it.2);
        let crossing = all.filter(|&(from, to, _)| from != to && crosses(from, to, cell));
        let tails = crossing.clone().filter(|it| it.0 == cell);
        let mut tile =
            Self { face, theme, ring, cell: 0, arrows: [(0, 0, ArrowColor::Green); ARROWS] };
        for (place, arrow) in
            crossing.filter(|it| it.0 != cell).chain(tails).take(ARROWS).enumerate()
        {
            (tile.cell, tile.arrows[place]) = (cell, arrow);
        }
        tile
    }

    pub(super) fn key(self) -> u64 {
        let (Face { piece, mark, is_light, has_cursor, .. }, mut key) = (self.face, 0);
        let mut put = |value: u8, bits| key = key << bits | u64::from(value);
        for (from, to, color) in self.arrows.into_iter().rev() {
            put(color as u8, 2);
            put(to, 6);
            put(from, 6);
        }
        put(self.cell, 6);
        put(self.ring.map_or(7, |it| it as u8), 3);
        put(self.theme as u8, 2);
        put(has_cursor.into(), 1);
        put(is_light.into(), 1);
        put(mark as u8, 3);
        put(piece.map_or(7, |it| it.role as u8), 3);
        put(piece.map_or(0, |it| it.color as u8), 1);
        key
    }

    fn from_key(mut key: u64) -> Self {
        let mut take = |bits: u32| {
            let value = key as usize % (1_usize << bits);
            key >>= bits;
            value
        };
        let color = Color::ALL[take(1)];
        let piece = Role::ALL.get(take(3)).map(|&role| Piece { color, role });
        let mark = Mark::ALL.get(take(3)).map_or(Mark::None, |&it| it);
        Self {
            face: Face {
                piece,
                mark,
                stroke: None,
                is_light: take(1) == 1,
                has_cursor: take(1) == 1,
            },
            theme: Theme::ALL[take(2)],
            ring: ArrowColor::ALL.get(take(3)).copied(),
            cell: take(6) as u8,
            arrows: [(); ARROWS].map(|()| (take(6) as u8, take(6) as u8, ArrowColor::ALL[take(2)])),
        }
    }
}

/// The squares across and down from one to another.
fn offset(from: Cell, to: Cell) -> [i32; 2] {
    [i32::from(to % 8) - i32::from(from % 8), i32::from(to / 8) - i32::from(from / 8)]
}

fn length([across, down]: [i32; 2]) -> i32 {
    (SIDE * SIDE * (across * across + down * down)).isqrt()
}

/// Whether an arrow's shaft touches a square. Its head lies within its last.
fn crosses(from: Cell, to: Cell, cell: Cell) -> bool {
    let (run @ [across, down], [x, y]) = (offset(from, to), offset(from, cell));
    let is_between = x * (across - x) >= 0 && y * (down - y) >= 0;
    let reach = SIDE / 2 * (across.abs() + down.abs()) + (SHAFT + 5) * length(run) / SIDE;
    is_between && SIDE * (across * y - down * x).abs() <= reach
}

/// An arrow's corners, as a square sees them.
fn outline(from: Cell, to: Cell, cell: Cell) -> [[i16; 2]; 7] {
    let (run @ [across, down], [x, y]) = (offset(from, to), offset(cell, from));
    let end = length(run);
    let neck = end - NECK;
    let corners = [
        (TAIL, SHAFT),
        (neck, SHAFT),
        (neck, BARB),
        (end - TIP, 0),
        (neck, -BARB),
        (neck, -SHAFT),
        (TAIL, -SHAFT),
    ];
    corners.map(|(along, aside)| {
        let x = SIDE * x + SIDE * (along * across - aside * down) / end;
        let y = SIDE * y + SIDE * (along * down + aside * across) / end;
        [x as i16, (y + SIDE / 2) as i16]
    })
}

/// The picture for a [`Tile::key`].
pub(super) fn paint(key: u64, drawing: &mut Drawing) {
    let Tile { face, theme, ring, cell, arrows } = Tile::from_key(key);
    let hues = &THEMES[theme as usize];
    let hue = |color: ArrowColor| Rgb::hex(hues.arrows[color as usize]);
    let (plain, picked) =
        (Rgb::hex(hues.squares[usize::from(face.is_light)]), Rgb::hex(hues.picked));
    let ground = match face.mark {
        Mark::None => plain,
        Mark::Trail => plain.mix(Rgb::hex(hues.trail), 120),
        Mark::Check => plain.mix(Rgb::hex(hues.check), 190),
        Mark::Hint => plain.mix(Rgb::hex(0x48a0e0), 150),
        Mark::Target => plain.mix(picked, 60),
        Mark::Selected => plain.mix(picked, 170),
        Mark::Choice => Rgb::hex(0x4c4c4c),
    };
    let (sign, dark, pale) = (ground.mix(picked, 190), Rgb::hex(0x202020), Rgb::hex(0xc8c8c8));
    let stretched = |figure| Figure { pose: Pose::Stretched, ..figure };
    let beneath = match (face.mark, theme) {
        (Mark::Target, _) if face.piece.is_none() => Some(Figure::filled(DOT, sign, sign, 6)),
        (Mark::Target, _) => Some(Figure::stroked(RING, sign, 14)),
        (Mark::Choice, _) => Some(Figure::filled(RING, pale, pale, 6)),
        (Mark::Trail, Theme::ColorBlind) => Some(stretched(Figure::stroked(FRAME, dark, 12))),
        (Mark::Check, Theme::ColorBlind) => Some(Figure::stroked(RING, dark, 14)),
        _ => None,
    };
    let ring = ring.map(|color| Figure::stroked(RING, hue(color), 14));
    let cursor = face.has_cursor.then(|| Figure::stroked(FRAME, Rgb::hex(0x2468d8), 30));
    drawing.fill(ground);
    [beneath, ring, cursor, face.piece.map(figure)]
        .into_iter()
        .flatten()
        .for_each(|it| drawing.add(it));
    for (from, to, color) in arrows.into_iter().rev().filter(|it| it.0 != it.1) {
        let corners = outline(from, to, cell);
        let shapes = [Polygon(&corners)];
        let arrow = Figure::filled(&shapes, hue(color), hue(color), 2);
        drawing.add(Figure { opacity: OPACITY, pose: Pose::Stretched, ..arrow });
    }
}

fn figure(piece: Piece) -> Figure<'static> {
    let [body, shade, outline, detail] = piece
        .color
        .pick([0xfffdf7, 0xddd3c0, 0x2a2420, 0x2a2420], [0x4e4947, 0x33302e, 0x12100e, 0xb8b0a8])
        .map(Rgb::hex);
    let shapes = pieces::shapes(piece.role);
    Figure { fill: Some([body, shade]), detail, ..Figure::stroked(shapes, outline, 6) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_that_an_arrow_lies_on_draws_it() {
        let pairs = (0..64).flat_map(|from| (0..64).map(move |to| (from, to)));
        for (from, to) in pairs.filter(|(from, to)| from != to) {
            let corners = outline(from, to, 0).map(|it| it.map(i32::from));
            for (at, [x, y]) in corners.into_iter().enumerate() {
                let [next_x, next_y] = corners[(at + 1) % corners.len()];
                for step in 0..64 {
                    let column = (x + (next_x - x) * step / 64 + SIDE / 2) / SIDE;
                    let row = (y + (next_y - y) * step / 64) / SIDE;
                    assert!(crosses(from, to, (8 * row + column) as u8), "{from} to {to}");
                }
            }
        }
    }
}
