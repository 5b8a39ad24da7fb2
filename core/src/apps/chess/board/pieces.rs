//! The piece set: outlines for any size, and the same pieces fitted to the characters at the smallest.

use crate::chess::Role;
use crate::console::widgets::picture::HAS_PICTURES;
use crate::console::widgets::picture::Shape::{self, Ball, Carved, Line, Turned};
use crate::console::widgets::picture::blocks;

const BASE: Shape = Turned("M 0 156 L 42 156 C 54 156 60 163 60 178 L 0 178");
const BAND: Shape = Turned("M 0 139 L 40 139 C 49 139 49 156 40 156 L 0 156");

const PAWN: &[Shape] = &[
    Turned("M 0 94 L 14 94 C 14 122 24 143 38 156 L 0 156"),
    Ball(0, 65, 25),
    Turned("M 0 86 L 23 86 C 33 86 33 103 23 103 L 0 103"),
    Turned("M 0 156 L 34 156 C 45 156 50 163 50 178 L 0 178"),
];

const KNIGHT: &[Shape] = &[
    Carved(
        "M -38 156 C -38 128 -8 120 -2 90 C -12 100 -24 100 -32 105 C -39 110 -42 120 -52 119
         C -62 117 -73 108 -69 97 C -62 84 -50 72 -45 60 C -41 51 -33 44 -25 41 L -24 20
         C -13 23 -4 29 1 37 C 48 40 64 92 48 156 L -38 156",
    ),
    Line("M -27 64 L -32 70 M -57 99 L -57 101 M 8 55 C 30 64 38 90 36 118"),
    BASE,
];

const BISHOP: &[Shape] = &[
    Turned("M 0 130 L 18 130 C 20 143 28 152 38 156 L 0 156"),
    Turned("M 0 36 C 22 52 39 72 39 94 C 39 108 32 118 24 124 L 0 124"),
    Ball(0, 29, 10),
    Line("M 20 59 L 2 90"),
    Turned("M 0 121 L 28 121 C 38 121 38 138 28 138 L 0 138"),
    BASE,
];

const ROOK: &[Shape] = &[
    Turned("M 0 80 L 30 80 C 30 108 33 135 40 156 L 0 156"),
    Turned("M 0 34 L 12 34 L 12 52 L 27 52 L 27 34 L 48 34 L 48 66 C 48 74 42 82 32 82 L 0 82"),
    BASE,
];

const QUEEN: &[Shape] = &[
    Turned("M 0 32 L 16 92 L 38 40 L 42 98 L 69 60 C 62 92 52 120 40 140 L 0 140"),
    Ball(0, 29, 10),
    Ball(38, 38, 10),
    Ball(-38, 38, 10),
    Ball(70, 58, 10),
    Ball(-70, 58, 10),
    BAND,
    BASE,
];

const KING: &[Shape] = &[
    Turned("M 0 12 L 7 12 L 7 26 L 24 26 L 24 41 L 7 41 L 7 64 L 0 64"),
    Turned("M 0 88 C 14 68 32 62 46 65 C 64 69 72 88 62 106 C 56 118 46 126 40 140 L 0 140"),
    Turned("M 0 58 C 12 58 19 66 19 78 C 19 96 10 116 8 140 L 0 140"),
    BAND,
    BASE,
];

pub(super) const fn shapes(role: Role) -> &'static [Shape<'static>] {
    [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING][role as usize]
}

/// The fewest rows that a piece can be told by.
pub(super) const MIN_ROWS: usize = 3;

/// As with a font, the outlines give only blots at the smallest sizes.
#[rustfmt::skip]
const FITTED: [&[[&str; 6]]; 4] = [
    &[
        ["  ▗▄▖  ", "  ▄▙▙  ", "  ▗▆▗  ", " ▗▖▄▗▖ ", " ▖▗ ▖▗ ", "  ▄█▄  "],
        ["  ▝█▘  ", " ▀▀██▌ ", "  ▜▙▛  ", " ▝███▘ ", " ▜▟█▙▛ ", " ▗▄█▄▖ "],
        ["  ▀▀▀  ", " ▝▀▀▀▘ ", " ▝▀▀▀▘ ", " ▝▀▀▀▘ ", " ▝▀▀▀▘ ", " ▝▀▀▀▘ "],
    ],
    &[
        ["         ", "   ▗▗▖   ", "   ▗▆▖   ", "  ▄ ▄ ▄  ", " ▖▗ ▆ ▖▗ ", "   ▄█▄   "],
        ["   ▟█▙   ", " ▗▟▜██▙  ", "  ▗█▛▗▖  ", "  ▜███▛  ", " ▜▟▙█▟▙▛ ", " ▗▄▖█▗▄▖ "],
        ["   ▝█▘   ", " ▝▀▚▟██  ", "   ▜█▛   ", "   ███   ", "  ▀███▀  ", " ▝▜███▛▘ "],
        ["  ▝▀▀▀▘  ", "  ▀▀▀▀▀  ", "  ▀▀▀▀▀  ", "  ▀▀▀▀▀  ", "  ▀▀▀▀▀  ", "  ▀▀▀▀▀  "],
    ],
    &[
        ["           ", "    ▗▗     ", "     ▄     ", "  ▗▄▗▄▖▄▖  ", "   ▄ ▄ ▄   ", "    ▄█▄    "],
        ["    ▟█▙    ", "  ▗▟▜██▙   ", "   ▗█▛▗▖   ", "  ▝█████▘  ", " ▜▖▜▖█▗▛▗▛ ", "  ▄▄▗█▖▄▄  "],
        ["    ▀█▀    ", " ▐█▛▀███▌  ", "   ▝█▄█▘   ", "   ▐███▌   ", "  ▜█████▛  ", " ▐███████▌ "],
        ["    ▟█▙    ", "   ▗████▘  ", "   ▗▟█▙▖   ", "   ▟███▙   ", "   ▜███▛   ", "  ▝▜███▛▘  "],
        ["   ▀▀▀▀▀   ", "  ▝▀▀▀▀▀▘  ", "  ▝▀▀▀▀▀▘  ", "  ▀▀▀▀▀▀▀  ", "  ▝▀▀▀▀▀▘  ", "  ▝▀▀▀▀▀▘  "],
    ],
    &[
        ["             ", "     ▖▄      ", "      ▄      ", "   ▄▖▗▄▖▗▄   ", "   ▗▖ ▄ ▗▖   ", "    ▗▄█▄▖    "],
        ["    ▗▟█▙▖    ", "   ▄▛▜██▙▖   ", "    ▗▟█▘▖    ", "   █▙▟█▙▟█   ", " ▜▖▐▌▗█▖▐▌▗▛ ", "  ▗▄ ▗█▖ ▄▖  "],
        ["    ▝▜█▛▘    ", " ▗████████▖  ", "    ██▘▟█    ", "   ▝█████▘   ", "  █▟█▟█▙█▙█  ", " ▐███▐█▌███▌ "],
        ["    ▝▜█▛▘    ", " ▝▀▀ ▟████▌  ", "    ▝▜█▛▘    ", "    █████    ", "  ▝███████▘  ", "  ▀██▟█▙██▀  "],
        ["    ▄███▄    ", "   ▗██████   ", "    ▝███▘    ", "   ▟█████▙   ", "   ▟█████▙   ", "   ▟█████▙   "],
        ["   ▝▀▀▀▀▀▘   ", "  ▝▀▀▀▀▀▀▀▘  ", "   ▀▀▀▀▀▀▀   ", "  ▝▀▀▀▀▀▀▀▘  ", "  ▝▀▀▀▀▀▀▀▘  ", "  ▝▀▀▀▀▀▀▀▘  "],
    ],
];

/// The width of a square that is so many rows high. It is odd, so that a square has a middle.
pub(super) const fn columns_for(rows: usize) -> usize {
    2 * rows + 1
}

/// Calls `put` with the column, the row and the block of each character of the piece's square.
pub(super) fn in_blocks(role: Role, rows: usize, put: &mut dyn FnMut(usize, usize, char)) {
    if HAS_PICTURES && rows - MIN_ROWS >= FITTED.len() {
        return blocks::silhouette(shapes(role), (columns_for(rows), rows), put);
    }
    let fitted = &FITTED[(rows - MIN_ROWS).min(FITTED.len() - 1)];
    for (y, line) in fitted.iter().enumerate() {
        line[role as usize].chars().enumerate().for_each(|(x, block)| put(x, y, block));
    }
}
