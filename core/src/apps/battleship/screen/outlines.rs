//! The shapes of the sea. A ship's bow is at the top, and its sides run on past each cell.

use crate::console::widgets::picture::Shape::{self, Ball, Carved, Line, Polygon, Turned};

type Shapes = &'static [Shape<'static>];

/// What a ship has on one cell.
pub(super) struct Section {
    pub(super) side: Shapes,
    pub(super) deck: Shapes,
    pub(super) fitting: Shapes,
}

const BRIDGE: Shapes =
    &[Turned("M 0 48 L 14 48 C 22 48 25 52 25 60 L 25 136 C 25 144 22 148 14 148 L 0 148")];
const FORE_GUN: Shapes = &[Ball(0, 128, 24), Line("M 0 120 L 0 70")];
const AFT_GUN: Shapes = &[Ball(0, 78, 24), Line("M 0 86 L 0 136")];

const BOAT: Section = Section {
    side: &[Turned("M 0 12 C 32 38 50 76 50 118 C 50 146 47 166 42 180 C 28 186 14 187 0 187")],
    deck: &[Turned("M 0 42 C 20 62 31 88 31 118 C 31 138 30 154 27 166 L 0 166")],
    fitting: &[Turned("M 0 92 L 17 96 L 17 146 L 0 146")],
};
const BOW: Section = Section {
    side: &[Turned("M 0 8 C 36 46 58 110 58 196 L 58 240 L 0 240")],
    deck: &[Turned("M 0 44 C 24 78 37 126 37 196 L 37 240 L 0 240")],
    fitting: FORE_GUN,
};
const MIDSHIPS: Section = Section {
    side: &[Turned("M 0 -40 L 58 -40 L 58 240 L 0 240")],
    deck: &[Turned("M 0 -40 L 37 -40 L 37 240 L 0 240")],
    fitting: BRIDGE,
};
const STERN: Section = Section {
    side: &[Turned("M 0 -40 L 58 -40 L 58 40 C 58 110 54 150 46 180 C 32 187 16 189 0 189")],
    deck: &[Turned("M 0 -40 L 37 -40 L 37 40 C 37 100 35 136 30 166 L 0 166")],
    fitting: AFT_GUN,
};

impl Section {
    /// The bridge is in the middle, and the guns point away from it.
    pub(super) fn of(length: u8, from_bow: u8) -> Self {
        let fitting = match from_bow.cmp(&(length / 2)) {
            core::cmp::Ordering::Less => FORE_GUN,
            core::cmp::Ordering::Equal => BRIDGE,
            core::cmp::Ordering::Greater => AFT_GUN,
        };
        match from_bow {
            _ if length == 1 => BOAT,
            0 => BOW,
            _ if from_bow + 1 == length => Self { fitting, ..STERN },
            _ => Self { fitting, ..MIDSHIPS },
        }
    }
}

/// The top and left edges: the other two are the neighbours'.
pub(super) const GRID: Shapes = &[Line("M -98 220 L -98 2 L 120 2")];
pub(super) const FRAME: Shapes = &[Carved("M -95 5 L 95 5 L 95 195 L -95 195 L -95 5")];

pub(super) const SPECK: Shapes = &[Ball(0, 100, 9)];
pub(super) const SPLASH: Shapes = &[Ball(0, 100, 22)];
pub(super) const RIPPLE: Shapes = &[Ball(0, 100, 52)];
pub(super) const CROSS: Shapes = &[Line("M -34 66 L 34 134 M 34 66 L -34 134")];
pub(super) const BAR: Shapes = &[Line("M -26 74 L 26 126 M 26 74 L -26 126")];
pub(super) const SIGHT: Shapes = &[
    Ball(0, 100, 56),
    Line("M 0 16 L 0 68 M 0 132 L 0 184 M -84 100 L -32 100 M 32 100 L 84 100"),
];

#[rustfmt::skip]
pub(super) const BLAST: Shapes = &[Polygon(&[
    [0, 14], [17, 58], [58, 42], [42, 83], [86, 100], [42, 117], [58, 158], [17, 142],
    [0, 186], [-17, 142], [-58, 158], [-42, 117], [-86, 100], [-42, 83], [-58, 42], [-17, 58],
])];
#[rustfmt::skip]
pub(super) const FLASH: Shapes = &[Polygon(&[
    [0, 54], [9, 78], [31, 69], [22, 91], [46, 100], [22, 109], [31, 131], [9, 122],
    [0, 146], [-9, 122], [-31, 131], [-22, 109], [-46, 100], [-22, 91], [-31, 69], [-9, 78],
])];

/// For the hint, since text cannot stand on a picture.
pub(super) const DIGITS: [&str; 10] = [
    "M 0 55 C 36 55 36 145 0 145 C -36 145 -36 55 0 55",
    "M -20 72 L 4 55 L 4 145",
    "M -25 74 C -20 46 28 48 25 80 C 22 104 -10 122 -26 145 L 27 145",
    "M -23 64 C 24 36 44 96 -4 98 C 48 98 28 166 -26 137",
    "M 14 145 L 14 55 L -30 119 L 31 119",
    "M 23 55 L -19 55 L -23 95 C 44 72 40 168 -26 139",
    "M 20 58 C -38 42 -40 145 1 145 C 38 145 38 74 -25 102",
    "M -26 55 L 27 55 L -8 145",
    "M 0 97 C -32 92 -30 55 0 55 C 30 55 32 92 0 97 C -37 102 -35 145 0 145 C 35 145 37 102 0 97",
    "M -20 142 C 38 158 40 55 -1 55 C -38 55 -38 126 25 98",
];
