//! The board as a widget: as large as the screen allows, in the best form that the terminal has.

use super::characters::{self, SMALL};
use super::entry::Dialog;
use super::square::{self, Face, Mark};
use super::{Facing, pieces};
use crate::chess::{Bitboard, Move, Position, Square};
use crate::console::Style;
use crate::console::app::Scene;
use crate::console::widgets::picture::MAX_SIDE;
use crate::console::widgets::{Area, Detail, Grid, Paint, Surface};

/// The columns before the board, for the ranks, and those between it and the panel.
const LABELS: usize = 2;
const GAP: usize = 3;

/// The least and the most columns of the panel.
const PANEL: (usize, usize) = (32, 42);

/// A position, and what is pointed out in it.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a> {
    pub position: &'a Position,
    pub facing: Facing,
    pub last: Option<Move>,
    pub selected: Option<Square>,
    /// Where the selected piece can go.
    pub targets: Bitboard,
    pub hints: Bitboard,
    /// White's chances in percent, for a bar beside the board.
    pub gauge: Option<u8>,
}

impl<'a> Board<'a> {
    pub const fn new(position: &'a Position, facing: Facing) -> Self {
        let (targets, hints) = (Bitboard::EMPTY, Bitboard::EMPTY);
        Self { position, facing, last: None, selected: None, targets, hints, gauge: None }
    }

    /// With the piece that a `dialog` asks about picked up.
    pub fn during(self, dialog: Option<Dialog>) -> Self {
        match dialog {
            Some(Dialog::Target(from)) => {
                Self { selected: Some(from), targets: self.position.targets(from), ..self }
            }
            Some(Dialog::Promotion(from, _)) => Self { selected: Some(from), ..self },
            Some(Dialog::Which(_)) | None => self,
        }
    }

    /// Draws it with the footer lined up under it, and returns the room for a panel beside it.
    pub fn draw(&self, surface: &mut Surface) -> Area {
        let (detail, grid, panel) = lay_out(surface);
        let faces = self.faces(surface.scene);
        match detail {
            Detail::Pictures => {
                let key = |column, row| faces[usize::from(8 * row + column)].key().into();
                surface.put_pictures(grid.into(), square::paint, &key);
            }
            Detail::Blocks => characters::draw_blocks(surface.canvas, grid, &faces),
            Detail::Glyphs => characters::draw_glyphs(surface, grid, &faces),
        }
        grid.draw_axes(
            surface,
            panel.bottom(),
            (grid.cell_width / 2, grid.cell_height / 2),
            &|step| {
                let square = self.facing.square(step, step);
                [square.file_letter(), square.rank_digit()]
                    .map(|it| (None, it, Paint::Faint.alone()))
            },
        );
        if let Some(percent) = self.gauge {
            self.draw_gauge(surface, panel, percent);
        }
        (surface.grid, surface.margin) = (Some(grid), grid.x - LABELS);
        surface.held = self.selected.map(|square| self.facing.cell(square));
        panel
    }

    /// The squares as they are drawn, row by row. A piece that is dragged is under the mouse.
    pub(super) fn faces(&self, scene: &Scene) -> [Face; 64] {
        let position = self.position;
        let check = position.king(position.turn()).filter(|_| position.in_check());
        let trail = self.last.map_or(Bitboard::EMPTY, Move::squares);
        let mut faces = core::array::from_fn(|index| {
            let (column, row) = (index as u8 % 8, index as u8 / 8);
            let square = self.facing.square(column, row);
            let mark = match () {
                () if self.selected == Some(square) => Mark::Selected,
                () if self.targets.contains(square) => Mark::Target,
                () if self.hints.contains(square) => Mark::Hint,
                () if check == Some(square) => Mark::Check,
                () if trail.contains(square) => Mark::Trail,
                () => Mark::None,
            };
            let is_light = (square.file() + square.rank()) % 2 == 1;
            let has_cursor = scene.cursor == Some((column, row));
            Face { piece: position.piece_at(square), mark, is_light, has_cursor }
        });
        let held = self.selected.map(|square| self.facing.cell(square));
        if let Some(drag) = scene.drag().filter(|it| Some(it[0]) == held) {
            let [from, at] = drag.map(|(x, y)| usize::from(y % 8 * 8 + x % 8));
            let Face { piece, .. }: &mut Face = &mut faces[from];
            faces[at].piece = piece.take();
        }
        faces
    }

    /// A bar that is White's from White's side of the board, in eighths of a row.
    fn draw_gauge(&self, surface: &mut Surface, panel: Area, percent: u8) {
        let (mut below, mut above, mut share) = (Paint::Light, Paint::Dark, percent.min(100));
        if self.facing.rank_one_on_top {
            (below, above, share) = (above, below, 100 - share);
        }
        let eighths = (8 * panel.height * usize::from(share) + 50) / 100;
        for row in 0..panel.height {
            let level = eighths.saturating_sub(8 * row).min(8);
            let glyph = match surface.scene.style {
                Style::Ascii if level < 4 => ' ',
                Style::Ascii => '#',
                _ => [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][level],
            };
            surface.put_bar(panel.x - 2, panel.bottom() - 1 - row, glyph, below.on(above));
        }
    }
}

/// The best form and the largest squares that leave room for the panel, all in the middle.
fn lay_out(surface: &Surface) -> (Detail, Grid, Area) {
    let (scene, width) = (surface.scene, surface.canvas.width);
    let largest = |least: usize, columns_for: &dyn Fn(usize) -> Option<usize>| {
        let sizes =
            (least..=(surface.height - 1) / 8).filter_map(|it| Some((columns_for(it)?, it)));
        sizes.rev().find(|(columns, _)| LABELS + 8 * columns + GAP + PANEL.0 + 2 <= width)
    };
    let has_shapes = scene.style == Style::Unicode && scene.has_colors();
    let allows = |detail| has_shapes && surface.detail() <= detail;
    let pictures = surface.graphics().filter(|_| allows(Detail::Pictures)).and_then(|graphics| {
        let (across, down) = (usize::from(graphics.cell.0), usize::from(graphics.cell.1));
        largest(2, &|rows| {
            let columns = (rows * down + across / 2) / across;
            (columns > 0 && (rows * down).max(columns * across) <= MAX_SIDE).then_some(columns)
        })
    });
    let large = largest(pieces::MIN_ROWS, &|rows| Some(pieces::columns_for(rows)));
    let (detail, (cell_width, cell_height)) = match (pictures, large) {
        (Some(size), _) => (Detail::Pictures, size),
        (None, Some(size)) if allows(Detail::Blocks) => (Detail::Blocks, size),
        // A glyph would be lost in a square of more than three rows.
        (None, Some(_)) => (Detail::Glyphs, (pieces::columns_for(3), 3)),
        (None, None) => (Detail::Glyphs, SMALL),
    };
    let has_edge = detail == Detail::Glyphs && characters::has_half_rows(scene, cell_height);
    let (beside, height) = (LABELS + 8 * cell_width + GAP, 8 * cell_height + usize::from(has_edge));
    let panel_width = (width - beside - 2).min(PANEL.1);
    let (x, y) = ((width - beside - panel_width) / 2, (surface.height - height) / 2);
    let grid = Grid { x: x + LABELS, y, cell_width, cell_height, size: 8 };
    (detail, grid, Area { x: x + beside, y, width: panel_width, height })
}
