//! What one square shows, and how that looks as a picture.

use super::pieces;
use crate::chess::{Color, Piece, Role};
use crate::console::widgets::Paint;
use crate::console::widgets::picture::Shape::{self, Ball, Carved};
use crate::console::widgets::picture::{Drawing, Figure, Rgb};

/// Why a square stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    None,
    /// The last move left it, or came to it.
    Trail,
    Check,
    /// A hint points it out.
    Hint,
    /// The selected piece can go there.
    Target,
    Selected,
}

impl Mark {
    const ALL: [Self; 6] =
        [Self::None, Self::Trail, Self::Check, Self::Hint, Self::Target, Self::Selected];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Face {
    pub(super) piece: Option<Piece>,
    pub(super) mark: Mark,
    pub(super) is_light: bool,
    pub(super) has_cursor: bool,
}

const DOT: &[Shape] = &[Ball(0, 100, 24)];
const RING: &[Shape] = &[Ball(0, 100, 90)];
const FRAME: &[Shape] = &[Carved("M -100 0 L 100 0 L 100 200 L -100 200 L -100 0")];

impl Face {
    /// The square's colour in characters.
    pub(super) const fn ground(self) -> Paint {
        match (self.mark, self.is_light) {
            _ if self.has_cursor => Paint::Cursor,
            (Mark::None, true) => Paint::LightSquare,
            (Mark::None, false) => Paint::DarkSquare,
            (Mark::Trail, _) => Paint::Trail,
            (Mark::Check, _) => Paint::Danger,
            (Mark::Hint | Mark::Target, true) => Paint::LightTarget,
            (Mark::Hint | Mark::Target, false) => Paint::DarkTarget,
            (Mark::Selected, _) => Paint::Selected,
        }
    }

    /// What stands on either side of the piece where there is no colour.
    pub(super) const fn signs(self) -> Option<[char; 2]> {
        Some(match self.mark {
            _ if self.has_cursor => ['>', '<'],
            Mark::None => return None,
            Mark::Trail => ['[', ']'],
            Mark::Check => ['!', '!'],
            Mark::Target if self.piece.is_none() => return None,
            Mark::Hint | Mark::Target => ['(', ')'],
            Mark::Selected => ['{', '}'],
        })
    }

    pub(super) fn has_dot(self) -> bool {
        self.mark == Mark::Target && self.piece.is_none()
    }

    /// All of it in one number, a hexadecimal digit for each field.
    pub(super) fn key(self) -> u16 {
        let piece = self.piece.map_or(0xf, |it| 2 * it.role as u16 + it.color.pick(0, 1));
        piece << 12
            | (self.mark as u16) << 8
            | u16::from(self.is_light) << 4
            | u16::from(self.has_cursor)
    }

    fn from_key(key: u16) -> Self {
        let [piece, mark, light, cursor] = [12, 8, 4, 0].map(|at| usize::from(key >> at & 0xf));
        let color = [Color::White, Color::Black][piece % 2];
        let piece = Role::ALL.get(piece / 2).map(|&role| Piece { color, role });
        Self { piece, mark: Mark::ALL[mark], is_light: light == 1, has_cursor: cursor == 1 }
    }
}

/// The picture for a [`Face::key`].
pub(super) fn paint(key: u64, drawing: &mut Drawing) {
    let face = Face::from_key(key as u16);
    let wood = Rgb::hex(if face.is_light { 0xf0dbb8 } else { 0xb88a62 });
    let green = Rgb::hex(0x4a8a48);
    let ground = match face.mark {
        Mark::None => wood,
        Mark::Trail => wood.mix(Rgb::hex(0xe8d838), 120),
        Mark::Check => wood.mix(Rgb::hex(0xf03828), 190),
        Mark::Hint => wood.mix(Rgb::hex(0x48a0e0), 150),
        Mark::Target => wood.mix(green, 60),
        Mark::Selected => wood.mix(green, 170),
    };
    let sign = ground.mix(green, 190);
    let target = (face.mark == Mark::Target).then(|| match face.piece {
        None => Figure::filled(DOT, sign, sign, 6),
        Some(_) => Figure::stroked(RING, sign, 14),
    });
    let cursor = face.has_cursor.then(|| Figure::stroked(FRAME, Rgb::hex(0x2468d8), 30));
    drawing.fill(ground);
    [target, cursor, face.piece.map(figure)].into_iter().flatten().for_each(|it| drawing.add(it));
}

fn figure(piece: Piece) -> Figure<'static> {
    let [body, shade, outline, detail] = piece
        .color
        .pick([0xfffdf7, 0xddd3c0, 0x2a2420, 0x2a2420], [0x4e4947, 0x33302e, 0x12100e, 0xb8b0a8])
        .map(Rgb::hex);
    let shapes = pieces::shapes(piece.role);
    Figure { fill: Some([body, shade]), detail, ..Figure::stroked(shapes, outline, 6) }
}
