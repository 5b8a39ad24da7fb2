//! A board for the menu: whole where it fits, and else the ranks nearest to the player.

use serde::{Deserialize, Serialize};

use super::characters::{self, SMALL};
use super::picture::{self, Tile};
use super::square::Face;
use super::{Board, Facing, pieces};
use crate::chess::{Color, Piece, Position, Role, Rules, Square};
use crate::console::Style;
use crate::console::app::Preview;
use crate::console::widgets::picture::MAX_SIDE;
use crate::console::widgets::{Area, Detail, Grid, Patch, Surface};

/// The most rows of a square, where only some ranks are shown.
const STRIP_ROWS: usize = 4;

/// The start of a game, as the preview of an entry that has nothing more to show.
pub const START: Preview = |_, surface, area| {
    let (position, facing) =
        (Position::new(Rules::Fide), Facing::new(Style::Unicode, false, false));
    Board::new(&position, facing).preview(surface, area);
};

/// Draws the position of a FEN, as White sees it.
pub fn draw(fen: &str, surface: &mut Surface, area: Area) {
    if let Ok(position) = Position::from_fen(fen, Rules::Fide) {
        Board::new(&position, Facing::new(Style::Unicode, false, false)).preview(surface, area);
    }
}

/// The pieces of a position and nothing else, in as few bytes as a plan's options have.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Diagram {
    occupied: [u8; 8],
    /// Four bits for each of those squares: the colour, and the role.
    pieces: [u8; 16],
}

impl Diagram {
    /// `None` for more than 32 pieces.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let (mut diagram, mut count) = (Self::default(), 0);
        for (file, rank) in (0..64).map(|it| (it % 8, it / 8)) {
            let Some(piece) = position.piece_at(Square::at(file, rank)) else { continue };
            diagram.occupied[usize::from(rank)] |= 1 << file;
            *diagram.pieces.get_mut(count / 2)? |=
                (8 * piece.color as u8 + piece.role as u8) << (count % 2 * 4);
            count += 1;
        }
        Some(diagram)
    }

    pub(crate) fn draw(&self, facing: Facing, surface: &mut Surface, area: Area) {
        let mut faces = Board::new(&Position::new(Rules::Fide), facing).faces(surface.scene);
        let mut codes = self.pieces.iter().flat_map(|it| [it & 15, it >> 4]);
        for (file, rank) in (0..64).map(|it| (it % 8, it / 8)) {
            let (column, row) = facing.cell(Square::at(file, rank));
            let is_occupied = self.occupied[usize::from(rank)] >> file & 1 == 1;
            let code = is_occupied.then(|| codes.next()).flatten();
            faces[usize::from(8 * row + column)].piece = code.and_then(|code| {
                let color =
                    if code / 8 == Color::White as u8 { Color::White } else { Color::Black };
                Some(Piece { color, role: *Role::ALL.get(usize::from(code % 8))? })
            });
        }
        draw_faces(&faces, facing, surface, area);
    }
}

impl Board<'_> {
    /// Draws it in the top left of an area, without labels.
    pub fn preview(&self, surface: &mut Surface, area: Area) {
        draw_faces(&self.faces(surface.scene), self.facing, surface, area);
    }
}

fn draw_faces(all: &[Face; 64], facing: Facing, surface: &mut Surface, area: Area) {
    let (detail, (cell_width, cell_height)) = square_size(surface, area);
    let edge = usize::from(detail == Detail::Glyphs);
    let ranks = ((area.height - edge) / cell_height).min(8);
    let ranks = if ranks < 8 { ranks.min(3) } else { ranks };
    if 8 * cell_width > area.width {
        return;
    }
    let first = 8 * (8 - ranks);
    let grid = Grid { x: area.x, y: area.y, cell_width, cell_height, size: 8 };
    match detail {
        Detail::Pictures => {
            let patch = Patch::new((area.x, area.y), (cell_width, cell_height), (8, ranks as u8));
            let theme = surface.scene.theme();
            surface.put_pictures(patch, picture::paint, &|column, row| {
                let cell = first as u8 + 8 * row + column;
                Tile::new(all[usize::from(cell)], cell, &[], facing, theme).key()
            });
        }
        Detail::Blocks => characters::draw_blocks(surface, grid, &all[first..]),
        Detail::Glyphs => characters::draw_glyphs(surface, grid, &all[first..]),
    }
}

/// The finest form, and in it the largest squares that show all ranks, or else two.
fn square_size(surface: &Surface, area: Area) -> (Detail, (usize, usize)) {
    let largest = |least: usize, columns_for: &dyn Fn(usize) -> usize| {
        let sizes =
            (least..=area.height / 8).rev().chain((least..=STRIP_ROWS.min(area.height / 2)).rev());
        sizes.map(|rows| (columns_for(rows), rows)).find(|it| (1..=area.width / 8).contains(&it.0))
    };
    let has_shapes = surface.scene.style == Style::Unicode && surface.scene.has_colors();
    let allows = |detail| has_shapes && surface.detail() <= detail;
    let pictures = surface.graphics().filter(|_| allows(Detail::Pictures)).and_then(|graphics| {
        let (across, down) = (usize::from(graphics.cell.0), usize::from(graphics.cell.1));
        largest(2, &|rows| {
            if rows * down + across > MAX_SIDE { 0 } else { (rows * down + across / 2) / across }
        })
    });
    let blocks =
        || largest(pieces::MIN_ROWS, &pieces::columns_for).filter(|_| allows(Detail::Blocks));
    // A whole board of glyphs says more than two ranks of blocks.
    let is_whole = |size: &(usize, usize)| 8 * size.1 <= area.height || 8 * SMALL.1 >= area.height;
    (pictures.map(|size| (Detail::Pictures, size)))
        .or_else(|| blocks().filter(is_whole).map(|size| (Detail::Blocks, size)))
        .unwrap_or((Detail::Glyphs, SMALL))
}
