//! The chequered board. Every highlight has a sign as well as a colour.

mod large_pieces;
mod panel;

use super::glyphs;
use super::view::View;
use crate::chess::{Bitboard, Color, Piece, Position, Square};
use crate::mode::Surface;
use crate::terminal::screen::{Grid, Ink, Paint};
use crate::terminal::{Colors, Style};

const LEFT: usize = 3;

/// What is pointed out on the board.
struct Highlights {
    trail: Bitboard,
    targets: Bitboard,
    selected: Option<Square>,
    check: Option<Square>,
    cursor: Option<Square>,
}

impl Highlights {
    fn ground(&self, square: Square) -> Paint {
        match (self.trail.contains(square), is_light(square)) {
            (true, true) => Paint::LightTrail,
            (true, false) => Paint::DarkTrail,
            (false, true) => Paint::LightSquare,
            (false, false) => Paint::DarkSquare,
        }
    }

    /// The signs on either side of a piece, and the colour behind all three.
    fn frame(&self, square: Square, is_occupied: bool) -> Option<([char; 2], Paint)> {
        let (ground, it) = (self.ground(square), Some(square));
        let back = match () {
            () if self.selected == it || (self.targets.contains(square) && is_occupied) => {
                Paint::Selected
            }
            () if self.check == it => Paint::Danger,
            () => ground,
        };
        let signs = match () {
            () if self.cursor == it => ['>', '<'],
            () if self.selected == it => ['{', '}'],
            () if self.targets.contains(square) && is_occupied => ['(', ')'],
            () if self.check == it => ['!', '!'],
            () if self.trail.contains(square) => ['[', ']'],
            () => return None,
        };
        Some((signs, back))
    }
}

const fn is_light(square: Square) -> bool {
    (square.file() + square.rank()) % 2 == 1
}

pub(super) fn draw(surface: &mut Surface, view: &View) {
    let (scene, position) = (surface.scene, view.position);
    let last = view.ply.checked_sub(1).and_then(|ply| view.game.moves().get(ply));
    let highlights = Highlights {
        trail: last.into_iter().flat_map(|mv| [mv.from(), mv.to()]).collect(),
        targets: view.targets,
        selected: view.selected,
        check: position.king(position.turn()).filter(|_| position.in_check()),
        cursor: scene.cursor.map(|(x, y)| view.facing.square(x, y)),
    };
    // A piece has the middle row of its square. Small squares are two rows high, so they begin
    // and end halfway through a row, which half blocks can draw.
    let has_halves = !surface.is_large && surface.scene.has_colors() && scene.style != Style::Ascii;
    let has_large_pieces = surface.is_large
        && scene.style == Style::Unicode
        && scene.client.config.colors == Colors::Extended;
    let (cell_width, cell_height) = if surface.is_large { (7, 3) } else { (5, 2) };
    let grid = Grid { x: LEFT, y: 0, cell_width, cell_height, size: 8 };
    let bottom = 8 * cell_height + usize::from(has_halves);
    for column in 0..8 {
        let x = LEFT + usize::from(column) * cell_width;
        let mut above = Paint::Plain;
        for row in 0..8 {
            let (square, y) = (view.facing.square(column, row), usize::from(row) * cell_height);
            let ground = highlights.ground(square);
            if let Some(piece) = position.piece_at(square).filter(|_| has_large_pieces) {
                draw_large_piece(surface, (x, y), piece, ground, highlights.frame(square, true));
                continue;
            }
            let shade = shade(surface, square);
            for edge in (y..y + cell_height).filter(|&edge| edge != y + 1) {
                let (glyph, ink) =
                    if has_halves { ('▄', ground.on(above)) } else { (shade, blank(ground)) };
                fill(surface, x, edge, cell_width, glyph, ink);
            }
            draw_middle(surface, (x, y + 1), cell_width, square, &position, &highlights);
            above = ground;
        }
        if has_halves {
            // In many fonts the upper half block leaves a hairline above it.
            fill(surface, x, bottom - 1, cell_width, '▄', Paint::Inverse.on(above));
        }
        let square = view.facing.square(column, column);
        surface.canvas.put(x + cell_width / 2, bottom, square.file_letter(), Ink::PLAIN);
        surface.canvas.put(
            1,
            usize::from(column) * cell_height + 1,
            square.rank_digit(),
            Ink::PLAIN,
        );
    }
    surface.grid = Some(grid);
    panel::draw(surface, LEFT + 8 * cell_width + 3, 7 * cell_height + 1, view);
}

/// A large square that a piece fills, with its signs in the outer columns.
fn draw_large_piece(
    surface: &mut Surface,
    (x, y): (usize, usize),
    piece: Piece,
    ground: Paint,
    frame: Option<([char; 2], Paint)>,
) {
    let (signs, back) = frame.unwrap_or(([' '; 2], ground));
    large_pieces::draw(surface.canvas, x + 1, y, piece, ground);
    for (x, sign) in [x, x + 6].into_iter().zip(signs) {
        surface.canvas.put(x, y, ' ', blank(ground));
        surface.canvas.put(x, y + 1, sign, blank(back));
        surface.canvas.put(x, y + 2, ' ', blank(ground));
    }
}

/// Without colours, dark squares are dotted.
fn shade(surface: &Surface, square: Square) -> char {
    match surface.scene.style {
        _ if surface.scene.has_colors() || is_light(square) => ' ',
        Style::Ascii => ':',
        _ => '░',
    }
}

/// The pieces' own ink, so that a row of squares changes only the background.
const fn blank(ground: Paint) -> Ink {
    Paint::Dark.on(ground)
}

fn fill(surface: &mut Surface, x: usize, y: usize, width: usize, glyph: char, ink: Ink) {
    for x in x..x + width {
        surface.canvas.put(x, y, glyph, ink);
    }
}

/// The row of a square that holds its piece.
fn draw_middle(
    surface: &mut Surface,
    (x, y): (usize, usize),
    width: usize,
    square: Square,
    position: &Position,
    highlights: &Highlights,
) {
    let (style, piece) = (surface.scene.style, position.piece_at(square));
    let (ground, shade) = (highlights.ground(square), shade(surface, square));
    let frame = highlights.frame(square, piece.is_some());
    let content = match piece {
        Some(piece) => Some(glyphs::piece(style, piece)),
        None if highlights.targets.contains(square) => {
            Some((if style == Style::Ascii { '*' } else { '•' }, None))
        }
        None => frame.map(|_| (' ', None)),
    };
    let Some((glyph, second)) = content else {
        return fill(surface, x, y, width, shade, blank(ground));
    };
    // White's pieces stand on a white plate: thin white lines would not show on the squares.
    let has_plate =
        surface.scene.has_colors() && piece.is_some_and(|piece| piece.color == Color::White);
    let ([open, close], sides) = match frame {
        Some((signs, back)) => (signs, blank(back)),
        None if has_plate && style != Style::Ascii => (['▐', '▌'], Paint::Light.on(ground)),
        None if has_plate => ([' '; 2], blank(Paint::Light)),
        None => ([' '; 2], blank(ground)),
    };
    let ink = if has_plate { blank(Paint::Light) } else { sides };
    let start = x + width / 2 - 1;
    fill(surface, x, y, start - x, shade, blank(ground));
    let mut at = surface.canvas.put(start, y, open, sides);
    for glyph in [glyph].into_iter().chain(second) {
        at = surface.canvas.put(at, y, glyph, ink);
    }
    at = surface.canvas.put(at, y, close, sides);
    fill(surface, at, y, x + width - at, shade, blank(ground));
}
