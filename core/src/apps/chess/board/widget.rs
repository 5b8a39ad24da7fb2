//! The board as a widget: as large as the screen allows, in the best form that the terminal has.

use core::fmt::Display;

use heapless::Vec;

use super::characters::{self, SMALL};
use super::entry::{self, Dialog};
use super::picture::{self, Tile};
use super::square::{Face, Mark};
use super::{Facing, Marks, arrows, classic, pieces};
use crate::chess::{Arrow, ArrowColor, Bitboard, Move, Piece, Position, Square};
use crate::console::Style;
use crate::console::app::Scene;
use crate::console::widgets::picture::MAX_SIDE;
use crate::console::widgets::{Area, Detail, Grid, Paint, Surface};

/// The columns before the board, for the ranks, and those between it and the panel.
const LABELS: usize = 2;
const GAP: usize = 3;

/// The least and the most columns of the panel.
const PANEL: (usize, usize) = (32, 42);

/// The most arrows and rings that are drawn. The oldest give way.
const MAX_ARROWS: usize = 32;

/// A position, and what is pointed out in it.
#[derive(Clone, Debug)]
pub struct Board<'a> {
    pub position: &'a Position,
    pub facing: Facing,
    pub last: Option<Move>,
    pub selected: Option<Square>,
    /// Where the selected piece can go.
    pub targets: Bitboard,
    pub hints: Bitboard,
    /// From the back to the front.
    pub arrows: Vec<Arrow, MAX_ARROWS>,
    /// The move of a pawn whose player is choosing what it becomes.
    pub promotion: Option<Move>,
    /// White's chances in percent, for a bar beside the board.
    pub gauge: Option<u8>,
}

impl<'a> Board<'a> {
    pub const fn new(position: &'a Position, facing: Facing) -> Self {
        let (targets, hints) = (Bitboard::EMPTY, Bitboard::EMPTY);
        let (last, selected, promotion, gauge) = (None, None, None, None);
        Self {
            position,
            facing,
            last,
            selected,
            targets,
            hints,
            arrows: Vec::new(),
            promotion,
            gauge,
        }
    }

    /// With the piece that a `dialog` asks about picked up.
    #[must_use]
    pub fn during(self, dialog: Option<Dialog>) -> Self {
        match dialog {
            Some(Dialog::Target(from)) => {
                Self { selected: Some(from), targets: self.position.targets(from), ..self }
            }
            Some(Dialog::Promotion(from, to)) => {
                Self { promotion: Some(Move::new(from, to, None)), ..self }
            }
            Some(Dialog::Which(_)) | None => self,
        }
    }

    #[must_use]
    pub fn marked(self, marks: Marks) -> Self {
        Self { hints: self.hints | marks.squares, ..self }.with_arrows(marks.arrows())
    }

    #[must_use]
    pub fn with_arrows(mut self, arrows: impl IntoIterator<Item = Arrow>) -> Self {
        arrows.into_iter().for_each(|arrow| self.add_arrow(arrow));
        self
    }

    fn add_arrow(&mut self, arrow: Arrow) {
        self.arrows.retain(|it| !it.covers(arrow));
        if self.arrows.is_full() {
            self.arrows.remove(0);
        }
        self.arrows.extend([arrow]);
    }

    /// Its arrows in a sentence.
    pub fn arrows_in_words<'b>(&'b self, scene: &Scene<'b>) -> impl Display + use<'a, 'b> {
        arrows::in_words(scene.localizer, &self.arrows)
    }

    /// Draws it with the footer lined up under it, and returns the room for a panel beside it.
    pub fn draw(&self, surface: &mut Surface) -> Area {
        let is_classic = surface.scene.style == Style::Classic;
        let (grid, panel) =
            if is_classic { classic::draw(self, surface) } else { self.draw_squares(surface) };
        if let Some(percent) = self.gauge {
            self.draw_gauge(surface, panel, percent);
        }
        (surface.grid, surface.margin) = (Some(grid), grid.x - LABELS - usize::from(is_classic));
        surface.held = self.selected.map(|square| self.facing.cell(square));
        panel
    }

    fn draw_squares(&self, surface: &mut Surface) -> (Grid, Area) {
        let (detail, grid, panel) = lay_out(surface);
        let faces = self.faces(surface.scene);
        let label = |step| self.facing.square(step, step);
        match detail {
            Detail::Pictures => self.draw_pictures(surface, grid, &faces),
            Detail::Blocks => characters::draw_blocks(surface, grid, &faces),
            Detail::Glyphs => characters::draw_glyphs(surface, grid, &faces),
        }
        grid.draw_axes(
            surface,
            panel.bottom(),
            (grid.cell_width / 2, grid.cell_height / 2),
            &|step| {
                [label(step).file_letter(), label(step).rank_digit()]
                    .map(|it| (None, it, Paint::Faint.alone()))
            },
        );
        (grid, panel)
    }

    #[inline(never)] // Keeps the arrows off the stack of a board that has no pictures.
    fn draw_pictures(&self, surface: &mut Surface, grid: Grid, faces: &[Face; 64]) {
        let arrows: Vec<_, { MAX_ARROWS + 1 }> = self.shown_arrows(surface.scene).collect();
        let theme = surface.scene.theme();
        surface.put_pictures(grid.into(), picture::paint, &|column, row| {
            let cell = 8 * row + column;
            Tile::new(faces[usize::from(cell)], cell, &arrows, self.facing, theme).key()
        });
    }

    /// Its arrows, and the one that the mouse is drawing. None hides the choice of a promotion.
    fn shown_arrows(&self, scene: &Scene) -> impl Iterator<Item = Arrow> {
        let sketch = scene.stroke().map(|cells| {
            let [from, to] = cells.map(|(x, y)| self.facing.square(x, y));
            Arrow { from, to, color: ArrowColor::Green }
        });
        self.arrows.iter().copied().chain(sketch).filter(|_| self.promotion.is_none())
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
            Face { piece: position.piece_at(square), mark, stroke: None, is_light, has_cursor }
        });
        self.shown_arrows(scene).for_each(|arrow| arrows::lay(arrow, self.facing, &mut faces));
        let index = |(x, y): (u8, u8)| usize::from(y % 8 * 8 + x % 8);
        let held = self.selected.map(|square| self.facing.cell(square));
        if let Some([from, at]) = scene.drag().filter(|it| Some(it[0]) == held) {
            faces[index(at)].piece = faces[index(from)].piece.take();
        }
        if let Some(mv) = self.promotion.filter(|_| scene.is_full_screen()) {
            faces[index(self.facing.cell(mv.from()))].piece = None;
            for (square, role) in entry::promotion_choices(mv.to()) {
                let face = &mut faces[index(self.facing.cell(square))];
                (face.piece, face.mark) =
                    (Some(Piece { color: position.turn(), role }), Mark::Choice);
            }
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
    // For squares of three rows in place of two, the files' letters go in the footer.
    let most = ((surface.height - 1) / 8).max(pieces::MIN_ROWS.min(surface.height / 8));
    let largest = |least: usize, columns_for: &dyn Fn(usize) -> Option<usize>| {
        let sizes = (least..=most).filter_map(|it| Some((columns_for(it)?, it)));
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
