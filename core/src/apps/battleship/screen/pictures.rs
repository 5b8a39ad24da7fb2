//! A cell of the sea as a picture: water with its grid, a part of a ship, and what a shot has left.

use super::outlines::{self as shapes, Section};
use super::plot::{Frame, Hull, Tile};
use crate::apps::battleship::view::Mark;
use crate::console::widgets::picture::{Drawing, Figure, Pose, Rgb, Shape};

const SEA: Rgb = Rgb::hex(0x17608f);
const WHITE: Rgb = Rgb::hex(0xffffff);
const FOAM: Rgb = Rgb::hex(0xe8f4fc);
const AMBER: Rgb = Rgb::hex(0xffd24a);
const CORAL: Rgb = Rgb::hex(0xff6b57);

/// All that a picture depends on, and no more, so that few change at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sketch {
    deck: Option<Deck>,
    mark: Mark,
    frame: Option<Frame>,
    level: Option<u8>,
    is_lit: bool,
    has_grid: bool,
}

/// One cell of a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Deck {
    hull: Hull,
    length: u8,
    from_bow: u8,
    is_vertical: bool,
}

/// Stands for `None` in a digit of a key.
const NONE: u8 = 0xf;

impl Sketch {
    /// A ship's cell of no known ship shows a boat.
    pub(super) fn of(tile: &Tile) -> Self {
        let boat = Deck { hull: Hull::Afloat, length: 1, from_bow: 0, is_vertical: false };
        let deck = tile.hull.map(|(ship, hull)| Deck {
            hull,
            length: ship.length(),
            from_bow: tile.behind_bow(ship),
            is_vertical: ship.is_vertical(),
        });
        let Tile { mark, frame, level, is_lit, .. } = *tile;
        let deck = deck.or((mark == Mark::Ship).then_some(boat));
        Self { deck, mark, frame, level, is_lit, has_grid: true }
    }

    /// The cell with this number, from the left, of a ship in a list.
    pub(super) const fn listed(hull: Hull, length: u8, number: u8) -> Self {
        let deck = Some(Deck { hull, length, from_bow: length - 1 - number, is_vertical: false });
        let mark = if matches!(hull, Hull::Wreck) { Mark::Sunk } else { Mark::Ship };
        Self { deck, mark, frame: None, level: None, is_lit: false, has_grid: false }
    }

    /// A hexadecimal digit for each field, so it fits under two characters.
    pub(super) fn key(self) -> u64 {
        let [hull, length, from_bow, is_vertical] = self.deck.map_or([NONE, 0, 0, 0], |it| {
            [it.hull as u8, it.length, it.from_bow, it.is_vertical.into()]
        });
        let (frame, level) = (self.frame.map_or(NONE, |it| it as u8), self.level.unwrap_or(NONE));
        let water = u8::from(self.is_lit) << 1 | u8::from(self.has_grid);
        let digits = [hull, length, from_bow, is_vertical, self.mark as u8, frame, level, water];
        digits.into_iter().rev().fold(0, |key, digit| key << 4 | u64::from(digit))
    }

    fn from_key(key: u64) -> Self {
        let [hull, length, from_bow, is_vertical, mark, frame, level, water] =
            core::array::from_fn(|at| (key >> (4 * at)) as u8 & 0xf);
        let deck = |&hull| Deck { hull, length, from_bow, is_vertical: is_vertical == 1 };
        Self {
            deck: Hull::ALL.get(usize::from(hull)).map(deck),
            mark: Mark::ALL[usize::from(mark)],
            frame: Frame::ALL.get(usize::from(frame)).copied(),
            level: Some(level).filter(|&it| it != NONE),
            is_lit: water & 2 != 0,
            has_grid: water & 1 != 0,
        }
    }

    fn ground(self) -> Rgb {
        let water = match (self.level, self.mark) {
            (Some(level), _) => SEA.mix(Rgb::hex(0xf07818), 3 * level * level),
            (None, Mark::Halo) => SEA.mix(Rgb::hex(0x061c30), 60),
            (None, _) => SEA,
        };
        match self.frame {
            Some(Frame::Cursor) => water.mix(WHITE, 80),
            _ if self.is_lit => water.mix(WHITE, 38),
            _ => water,
        }
    }
}

/// The picture for a [`Sketch::key`].
pub(super) fn paint(key: u64, drawing: &mut Drawing) {
    let sketch = Sketch::from_key(key);
    let ground = sketch.ground();
    let across = |shapes, color, width| Figure {
        pose: Pose::Stretched,
        ..Figure::stroked(shapes, color, width)
    };
    drawing.fill(ground);
    if sketch.has_grid {
        drawing.add(across(shapes::GRID, ground.mix(FOAM, 52), 4));
    }
    if let Some(deck) = sketch.deck {
        paint_deck(deck, ground, drawing);
    }
    paint_mark(sketch.mark, ground, drawing);
    if let Some(level) = sketch.level {
        let color = ground.mix(WHITE, 120 + 15 * level);
        drawing.add(Figure::stroked(&[Shape::Line(shapes::DIGITS[usize::from(level)])], color, 12));
    }
    match sketch.frame {
        Some(Frame::Aim) if sketch.mark == Mark::Water && sketch.level.is_none() => {
            drawing.add(Figure::stroked(shapes::SIGHT, AMBER, 11));
        }
        Some(Frame::Aim) => drawing.add(across(shapes::FRAME, AMBER, 11)),
        Some(Frame::LastShot) => drawing.add(across(shapes::FRAME, FOAM, 9)),
        Some(Frame::Blocked) => drawing.add(Figure::stroked(shapes::BAR, FOAM, 16)),
        Some(Frame::Cursor | Frame::Held) | None => {}
    }
}

/// A ship in the hand is only a tinted outline, with nothing on its deck.
fn paint_deck(
    Deck { hull, length, from_bow, is_vertical }: Deck,
    ground: Rgb,
    drawing: &mut Drawing,
) {
    let pose = if is_vertical { Pose::Stretched } else { Pose::Sideways };
    let Section { side, deck, fitting } = Section::of(length, from_bow);
    let mut add = |shapes, body, outline, width, detail_width| {
        drawing.add(Figure { pose, detail_width, ..Figure::filled(shapes, body, outline, width) });
    };
    let colors = match hull {
        Hull::Held => {
            return add(side, ground.mix(Rgb::hex(0x50e070), 100), Rgb::hex(0x8cffa0), 10, 0);
        }
        Hull::Blocked => return add(side, ground.mix(Rgb::hex(0xf03828), 170), CORAL, 10, 0),
        Hull::Afloat => [0x9ca8b2, 0xccd4db, 0x6a7682, 0x1e2830],
        Hull::Wreck => [0x3c4248, 0x2c3136, 0x3c4248, 0x14181c],
    };
    let [plating, planks, steel, outline] = colors.map(Rgb::hex);
    add(side, plating, outline, 6, 0);
    add(deck, planks, planks, 3, 0);
    add(fitting, steel, outline, 5, 11);
}

fn paint_mark(mark: Mark, ground: Rgb, drawing: &mut Drawing) {
    let solid = |shapes, color| Figure::filled(shapes, color, color, 3);
    match mark {
        Mark::Miss => {
            drawing.add(Figure::stroked(shapes::RIPPLE, ground.mix(FOAM, 100), 6));
            drawing.add(solid(shapes::SPLASH, FOAM));
        }
        Mark::Hit => {
            drawing.add(Figure::filled(shapes::BLAST, Rgb::hex(0xf0482c), Rgb::hex(0x8c1810), 5));
            drawing.add(solid(shapes::FLASH, AMBER));
        }
        Mark::Aimed => {
            drawing.add(Figure::stroked(shapes::SIGHT, AMBER, 11));
            drawing.add(solid(shapes::SPLASH, AMBER));
        }
        Mark::Sunk => drawing.add(Figure::stroked(shapes::CROSS, CORAL, 16)),
        Mark::Halo => drawing.add(solid(shapes::SPECK, ground.mix(FOAM, 110))),
        Mark::Ship | Mark::Water => {}
    }
}
