//! Silhouettes in block characters, for a terminal without pictures.

use super::outline::UNITS;
use super::{Drawing, Figure, MAX_SIDE, Rgb, Shape};

/// A character is matched on this many samples across and down, which makes them about square.
const ACROSS: usize = 4;
const DOWN: usize = 8;
const DETAIL_SAMPLES: usize = 3;

const CLEAR: Rgb = Rgb::hex(0);
const SOLID: Rgb = Rgb::hex(0xff_ffff);

/// Each block with its samples: a hexadecimal digit a row from the top, the left sample highest.
const BLOCKS: [(char, u32); 22] = [
    (' ', 0x0000_0000),
    ('█', 0xffff_ffff),
    ('▄', 0x0000_ffff),
    ('▀', 0xffff_0000),
    ('▌', 0xcccc_cccc),
    ('▐', 0x3333_3333),
    ('▘', 0xcccc_0000),
    ('▝', 0x3333_0000),
    ('▖', 0x0000_cccc),
    ('▗', 0x0000_3333),
    ('▛', 0xffff_cccc),
    ('▜', 0xffff_3333),
    ('▙', 0xcccc_ffff),
    ('▟', 0x3333_ffff),
    ('▚', 0xcccc_3333),
    ('▞', 0x3333_cccc),
    ('▁', 0x0000_000f),
    ('▂', 0x0000_00ff),
    ('▃', 0x0000_0fff),
    ('▅', 0x000f_ffff),
    ('▆', 0x00ff_ffff),
    ('▇', 0x0fff_ffff),
];

/// Calls `put` with the column, the row and the block of each character of a rectangle.
pub(crate) fn silhouette(
    shapes: &[Shape],
    (columns, rows): (usize, usize),
    put: &mut dyn FnMut(usize, usize, char),
) {
    // A detail is cut out about half a character wide, or no block would show it.
    let detail_width = (DETAIL_SAMPLES * UNITS as usize / (rows * DOWN)) as u8;
    let solid = Figure::filled(shapes, SOLID, SOLID, 4);
    let mut drawing = Drawing::new(columns * ACROSS, rows * DOWN);
    drawing.fill(CLEAR);
    drawing.add(Figure { detail: CLEAR, detail_width, ..solid });
    let mut buffer = [CLEAR; MAX_SIDE];
    for row in 0..rows {
        let mut cells = [0_u32; MAX_SIDE / ACROSS];
        for y in row * DOWN..(row + 1) * DOWN {
            for (x, pixel) in drawing.row(y, &mut buffer).iter().enumerate() {
                cells[x / ACROSS] = cells[x / ACROSS] << 1 | u32::from(pixel.0[0] > 160);
            }
        }
        for (column, samples) in cells[..columns].iter().enumerate() {
            let nearest = BLOCKS.iter().min_by_key(|(_, block)| (block ^ samples).count_ones());
            put(column, row, nearest.map_or(' ', |it| it.0));
        }
    }
}
