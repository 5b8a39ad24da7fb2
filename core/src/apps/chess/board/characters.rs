//! The board in characters: pieces built of blocks, or one glyph each.

use super::arrows::{self, Stroke};
use super::square::Face;
use super::{Board, glyphs, pieces};
use crate::chess::{Color, Piece};
use crate::console::Style;
use crate::console::app::Scene;
use crate::console::widgets::{Grid, Ink, Page, Paint, Surface, Theme, spelled};

/// The columns and rows of the smallest square.
pub(super) const SMALL: (usize, usize) = (5, 2);

/// A glyph has the middle row of its square. A square of two rows must then begin and end halfway
/// through a row, which half blocks can draw.
pub(super) fn has_half_rows(scene: &Scene, rows: usize) -> bool {
    rows == SMALL.1 && scene.has_colors() && scene.style != Style::Ascii
}

fn squares(grid: Grid, faces: &[Face]) -> impl Iterator<Item = ((usize, usize), Face)> {
    (0..).zip(faces).map(move |(index, &face)| (grid.corner(index % 8, index / 8), face))
}

/// Sixteen colours have no pair that both white and black glyphs stand out from. So there the board
/// is drawn as in a book: pale squares, black ink, and White's pieces in outline.
fn is_printed(scene: &Scene) -> bool {
    !scene.has_rich_colors()
}

/// One ink for all of a square, since changing it costs more bytes than the characters do.
fn ink(face: Face, is_printed: bool) -> Ink {
    let is_white = face.piece.is_some_and(|it| it.color == Color::White) && !is_printed;
    if is_white { Paint::Light } else { Paint::Dark }.on(ground(face, is_printed))
}

fn ground(face: Face, is_pale: bool) -> Paint {
    match face.ground() {
        Paint::LightSquare if is_pale => Paint::LightPaper,
        Paint::DarkSquare if is_pale => Paint::DarkPaper,
        ground => ground,
    }
}

/// What stands at a square's left and right edges: the end of an arrow, or for a player who cannot
/// go by its colour, the signs of its mark.
fn edges(scene: &Scene, face: Face) -> Option<[char; 2]> {
    match face.stroke {
        None | Some(Stroke::Shaft(_)) => {
            face.signs().filter(|_| scene.theme() == Theme::ColorBlind && scene.has_colors())
        }
        Some(stroke) => Some(stroke.edges(scene.style)),
    }
}

/// What stands in the middle of an empty square that an arrow crosses.
fn shaft(scene: &Scene, face: Face) -> Option<char> {
    let Some(Stroke::Shaft(heading)) = face.stroke else { return None };
    Some(arrows::pointing(heading, scene.style))
}

pub(super) fn draw_blocks(surface: &mut Surface, grid: Grid, faces: &[Face]) {
    let (scene, canvas) = (surface.scene, &mut *surface.canvas);
    let Grid { cell_width: columns, cell_height: rows, .. } = grid;
    for ((x, y), face) in squares(grid, faces) {
        let ground = ground(face, scene.has_rich_colors());
        let (ink, blank) = (ink(face, false).front.on(ground), Paint::Dark.on(ground));
        let (inside, middle) = (x + 1..x + columns - 1, x + columns / 2);
        for (x, sign) in [x, inside.end].into_iter().zip(edges(scene, face).unwrap_or([' '; 2])) {
            for row in 0..rows {
                match sign {
                    '!'.. if row == rows / 2 => {
                        canvas.put(x, y + row, sign, Paint::Light.on(ground))
                    }
                    _ => canvas.put(x, y + row, ' ', blank),
                };
            }
        }
        if let Some(piece) = face.piece {
            pieces::in_blocks(piece.role, rows, &mut |column, row, block| match block {
                _ if !inside.contains(&(x + column)) => {}
                ' ' => _ = canvas.put(x + column, y + row, ' ', blank),
                _ => _ = canvas.put_block(x + column, y + row, block, ink),
            });
            continue;
        }
        for row in 0..rows {
            let dot = match (2 * row + 2).checked_sub(rows).filter(|_| face.has_dot()) {
                Some(0) => "▗▄▖",
                Some(1) => "▐█▌",
                Some(2) => "▝▀▘",
                _ => "",
            };
            let sign = shaft(scene, face).filter(|_| row == rows / 2 && !face.has_dot());
            let start = if sign.is_some() { middle } else { middle - 1 };
            canvas.fill(inside.start..start, y + row, ' ', blank);
            let end = match sign {
                Some(sign) => canvas.put(start, y + row, sign, blank),
                None => canvas.text(start, y + row, dot, blank),
            };
            canvas.fill(end..inside.end, y + row, ' ', blank);
        }
    }
}

pub(super) fn draw_glyphs(surface: &mut Surface, grid: Grid, faces: &[Face]) {
    let (scene, Grid { cell_width: columns, cell_height: rows, .. }) = (surface.scene, grid);
    let (has_halves, is_printed) = (has_half_rows(scene, rows), is_printed(scene));
    let mut grounds_above = [Paint::Plain; 8];
    for (index, ((x, y), face)) in squares(grid, faces).enumerate() {
        let (mut across, ink) = (x..x + columns, ink(face, is_printed));
        let (shade, ground, blank) = (shade(scene, face), ink.back, Paint::Dark.on(ink.back));
        if has_halves {
            let above = core::mem::replace(&mut grounds_above[index % 8], ground);
            let (half, ink) =
                if above == ground { (' ', blank) } else { ('▄', ground.on(above)) };
            surface.canvas.fill(across.clone(), y, half, ink);
            if index + 8 >= faces.len() {
                // In many fonts the upper half block leaves a hairline above it.
                surface.canvas.fill(across.clone(), y + 2, '▄', Paint::Inverse.on(ground));
            }
        } else {
            for edge in (y..y + rows).filter(|&edge| edge != y + 1) {
                surface.canvas.fill(across.clone(), edge, shade, blank);
            }
        }
        let glyphs = middle(scene, face);
        let mut at = x + columns / 2 - 1;
        if let Some([left, right]) = edges(scene, face) {
            let ink = if is_printed { blank } else { Paint::Light.on(ground) };
            across = surface.canvas.put(x, y + 1, left, ink)..across.end - 1;
            // A piece with its player's number and a sign after it reaches the edge itself.
            if at + glyphs.iter().flatten().count() <= across.end || glyphs[3] == Some(' ') {
                surface.canvas.put(across.end, y + 1, right, ink);
            } else {
                across.end += 1;
            }
        }
        if glyphs[0].is_none() {
            at = across.end;
        }
        surface.canvas.fill(across.start..at, y + 1, shade, blank);
        for glyph in glyphs.into_iter().flatten().take(across.end - at) {
            at = surface.canvas.put(at, y + 1, glyph, if glyph == ' ' { blank } else { ink });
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
        Some(piece) if !scene.has_colors() => glyphs::on_backdrop(scene, piece),
        // Outlines are too thin to read on a dark square, so the ink tells the sides apart.
        Some(piece) if !is_printed(scene) && scene.style == Style::Unicode => {
            glyphs::piece(scene.style, Piece { color: Color::Black, ..piece })
        }
        Some(piece) => glyphs::piece(scene.style, piece),
        None if face.has_dot() => (if scene.style == Style::Ascii { '*' } else { '•' }, None),
        None if signs.is_some() || face.stroke.is_some() => {
            (shaft(scene, face).unwrap_or(' '), None)
        }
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
                let [left, right] = edges(scene, face).unwrap_or([' '; 2]);
                let glyph = spelled(middle(scene, face)[1].unwrap_or(' '));
                page.set_style(ink(face, is_printed(scene)));
                page.put(format_args!("{left}{glyph}{right}"));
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
