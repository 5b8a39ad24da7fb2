//! The board in characters: pieces built of blocks, or one glyph each.

use super::square::Face;
use super::{Board, glyphs, pieces};
use crate::chess::{Color, Piece};
use crate::console::Style;
use crate::console::app::Scene;
use crate::console::widgets::{Canvas, Grid, Ink, Page, Paint, Surface, spelled};

/// The columns and rows of the smallest square.
pub(super) const SMALL: (usize, usize) = (5, 2);

/// A glyph has the middle row of its square. A square of two rows must then begin and end halfway
/// through a row, which half blocks can draw.
pub(super) fn has_half_rows(scene: &Scene, rows: usize) -> bool {
    rows == SMALL.1 && scene.has_colors() && scene.style != Style::Ascii
}

fn squares(grid: Grid, faces: &[Face; 64]) -> impl Iterator<Item = ((usize, usize), Face)> {
    (0..).zip(faces).map(move |(index, &face)| (grid.corner(index % 8, index / 8), face))
}

/// One ink for all of a square, since changing it costs more bytes than the characters do.
fn ink(face: Face) -> Ink {
    let color = face.piece.map_or(Color::Black, |piece| piece.color);
    color.pick(Paint::Light, Paint::Dark).on(face.ground())
}

pub(super) fn draw_blocks(canvas: &mut Canvas, grid: Grid, faces: &[Face; 64]) {
    let Grid { cell_width: columns, cell_height: rows, .. } = grid;
    for ((x, y), face) in squares(grid, faces) {
        let (ink, blank) = (ink(face), ink(Face { piece: None, ..face }));
        if let Some(piece) = face.piece {
            pieces::in_blocks(piece.role, rows, &mut |column, row, block| {
                match block {
                    ' ' => canvas.put(x + column, y + row, ' ', blank),
                    _ => canvas.put_block(x + column, y + row, block, ink),
                };
            });
            continue;
        }
        let middle = x + columns / 2;
        for row in 0..rows {
            let dot = match (2 * row + 2).checked_sub(rows).filter(|_| face.has_dot()) {
                Some(0) => "▗▄▖",
                Some(1) => "▐█▌",
                Some(2) => "▝▀▘",
                _ => "",
            };
            canvas.fill(x..middle - 1, y + row, ' ', blank);
            let end = canvas.text(middle - 1, y + row, dot, Paint::Dot.on(blank.back));
            canvas.fill(end..x + columns, y + row, ' ', blank);
        }
    }
}

pub(super) fn draw_glyphs(surface: &mut Surface, grid: Grid, faces: &[Face; 64]) {
    let (scene, Grid { cell_width: columns, cell_height: rows, .. }) = (surface.scene, grid);
    let has_halves = has_half_rows(scene, rows);
    for (index, ((x, y), face)) in squares(grid, faces).enumerate() {
        let (across, ground) = (x..x + columns, face.ground());
        let (shade, blank) = (shade(scene, face), Paint::Dark.on(ground));
        if has_halves {
            let above = index.checked_sub(8).map_or(Paint::Plain, |it| faces[it].ground());
            let (half, ink) =
                if above == ground { (' ', blank) } else { ('▄', ground.on(above)) };
            surface.canvas.fill(across.clone(), y, half, ink);
            if index >= 56 {
                // In many fonts the upper half block leaves a hairline above it.
                surface.canvas.fill(across.clone(), y + 2, '▄', Paint::Inverse.on(ground));
            }
        } else {
            for edge in (y..y + rows).filter(|&edge| edge != y + 1) {
                surface.canvas.fill(across.clone(), edge, shade, blank);
            }
        }
        let mut at = x + columns / 2 - 1;
        surface.canvas.fill(x..at, y + 1, shade, blank);
        for glyph in middle(scene, face).into_iter().flatten() {
            at = surface.canvas.put(at, y + 1, glyph, if glyph == ' ' { blank } else { ink(face) });
        }
        surface.canvas.fill(at..across.end, y + 1, shade, blank);
    }
}

/// Without colours, dark squares are dotted.
fn shade(scene: &Scene, face: Face) -> char {
    match scene.style {
        _ if scene.has_colors() || face.is_light => ' ',
        Style::Ascii => ':',
        _ => '░',
    }
}

/// The piece, between the signs that stand in for the square's colour.
fn middle(scene: &Scene, face: Face) -> [Option<char>; 4] {
    let signs = face.signs().filter(|_| !scene.has_colors());
    let (glyph, second) = match face.piece {
        // Outlines are too thin to read on a coloured square, so the ink tells the sides apart.
        Some(piece) if scene.has_colors() && scene.style == Style::Unicode => {
            glyphs::piece(scene.style, Piece { color: Color::Black, ..piece })
        }
        Some(piece) => glyphs::on_backdrop(scene, piece),
        None if face.has_dot() => (if scene.style == Style::Ascii { '*' } else { '•' }, None),
        None if signs.is_some() => (' ', None),
        None => return [None; 4],
    };
    let [open, close] = signs.unwrap_or([' '; 2]);
    [Some(open), Some(glyph), second, Some(close)]
}

impl Board<'_> {
    /// Scrolling lines of coloured squares, which look the same on any background.
    pub(crate) fn print_in_color(&self, page: &mut Page) {
        let scene = page.scene;
        for (row, faces) in (0..).zip(self.faces(scene).chunks(8)) {
            page.put(format_args!("{} ", self.facing.square(0, row).rank_digit()));
            for &face in faces {
                page.set_style(ink(face));
                page.put(format_args!(" {} ", spelled(middle(scene, face)[1].unwrap_or(' '))));
            }
            page.set_style(Ink::PLAIN);
            page.end_line();
        }
        page.put(format_args!(" "));
        for column in 0..8 {
            page.put(format_args!("  {}", self.facing.square(column, 0).file_letter()));
        }
        page.end_line();
    }
}
