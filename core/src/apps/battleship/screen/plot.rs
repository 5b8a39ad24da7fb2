//! One sea: what each cell holds, and the axes round it.

use heapless::Vec;

use super::layout::{Layout, Medium, Tiling};
use super::pictures::{self, Sketch};
use super::{classic, signs, sprites};
use crate::apps::battleship::text::Dialect;
use crate::apps::battleship::view::{Mark, Marks};
use crate::battleship::{Cell, Cells, Heat, Rules, Ship};
use crate::console::Colors;
use crate::console::widgets::{Grid, Paint, Surface};

/// The hint's levels from here up are drawn warm.
const WARM: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hull {
    Afloat,
    Wreck,
    /// In the editor's hand.
    Held,
    /// In the hand, where it may not lie.
    Blocked,
}

impl Hull {
    pub(super) const ALL: [Self; 4] = [Self::Afloat, Self::Wreck, Self::Held, Self::Blocked];
}

/// Why a cell is singled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Frame {
    /// Where a shot would fall.
    Aim,
    /// What the editor would pick up.
    Cursor,
    LastShot,
    Held,
    Blocked,
}

impl Frame {
    pub(super) const ALL: [Self; 5] =
        [Self::Aim, Self::Cursor, Self::LastShot, Self::Held, Self::Blocked];
}

pub(super) struct Plot {
    dialect: Dialect,
    pub(super) marks: Marks,
    /// A fleet, and the ship in the hand. A later one covers an earlier.
    hulls: Vec<(Ship, Hull), { Rules::MAX_SHIPS + 1 }>,
    pub(super) heat: Option<Heat>,
    pub(super) cursor: Option<Cell>,
    /// The first set wins.
    pub(super) frames: [(Cells, Frame); 2],
}

/// All that one cell shows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub(super) cell: Cell,
    pub(super) mark: Mark,
    /// Whether it is in the row or the column of the aim.
    pub(super) is_lit: bool,
    pub(super) hull: Option<(Ship, Hull)>,
    pub(super) frame: Option<Frame>,
    pub(super) level: Option<u8>,
}

impl Tile {
    pub(super) fn is_warm(&self) -> bool {
        self.level >= Some(WARM)
    }

    pub(super) fn digit(&self) -> Option<char> {
        char::from_digit(self.level?.into(), 10)
    }

    /// Whether it is one of every other cell, which have a shade of their own.
    pub(super) const fn is_odd(&self) -> bool {
        (self.cell.x() + self.cell.y()) % 2 == 1
    }

    /// The colour of its water.
    pub(super) fn water(&self) -> Paint {
        match (self.is_lit, self.is_odd()) {
            _ if self.is_warm() || self.mark == Mark::Aimed => Paint::Warm,
            (false, false) => Paint::Sea,
            (false, true) => Paint::Swell,
            (true, false) => Paint::LitSea,
            (true, true) => Paint::LitSwell,
        }
    }

    /// How many cells lie between it and its ship's bow, which points right or up.
    pub(super) fn behind_bow(&self, ship: Ship) -> u8 {
        let deck = self.deck(ship) as u8;
        if ship.is_vertical() { deck } else { ship.length() - 1 - deck }
    }

    /// How many cells of its ship lie before this one.
    pub(super) fn deck(&self, ship: Ship) -> usize {
        usize::from(self.cell.x() - ship.first().x() + self.cell.y() - ship.first().y())
    }
}

impl Plot {
    pub(super) const fn new(dialect: Dialect, marks: Marks) -> Self {
        let frames = [(Cells::EMPTY, Frame::Cursor); 2];
        Self { dialect, marks, hulls: Vec::new(), heat: None, cursor: None, frames }
    }

    pub(super) fn add(&mut self, ship: Ship, hull: Hull) {
        self.hulls.extend([(ship, hull)]);
    }

    pub(super) fn wrecks(&self) -> Cells {
        let wrecks = self.hulls.iter().filter(|(_, hull)| *hull == Hull::Wreck);
        wrecks.fold(Cells::EMPTY, |cells, (ship, _)| cells | ship.cells())
    }

    pub(super) fn draw(&self, surface: &mut Surface, layout: &Layout) {
        self.draw_axes(surface, layout);
        self.draw_cells(surface, layout.grid, layout.tiling);
    }

    /// Draws every character once, since one that is drawn over would be sent again.
    pub(super) fn draw_cells(&self, surface: &mut Surface, grid: Grid, tiling: Tiling) {
        let rules = &self.dialect.rules;
        let mut hulls = [[u8::MAX; Rules::MAX_SIZE as usize]; Rules::MAX_SIZE as usize];
        for (index, (ship, _)) in self.hulls.iter().enumerate() {
            ship.cells()
                .into_iter()
                .for_each(|it| hulls[usize::from(it.y())][usize::from(it.x())] = index as u8);
        }
        let aim = self.cursor.filter(|_| self.frames[0].1 == Frame::Aim);
        let tile = |cell: Cell| Tile {
            cell,
            mark: self.marks.at(cell),
            is_lit: aim.is_some_and(|it| it.x() == cell.x() || it.y() == cell.y()),
            hull: self
                .hulls
                .get(usize::from(hulls[usize::from(cell.y())][usize::from(cell.x())]))
                .copied(),
            frame: self.frames.iter().find(|(cells, _)| cells.contains(cell)).map(|it| it.1),
            level: self.heat.as_ref().and_then(|heat| heat.level(cell)),
        };
        if tiling.medium == Medium::Pictures {
            let key = |x, y| Cell::new(x, y).map_or(0, |it| Sketch::of(&tile(it)).key());
            return surface.put_pictures(grid.into(), pictures::paint, &key);
        }
        let has_rich_colors = surface.colors() == Colors::Extended;
        for cell in (0..grid.size).flat_map(|y| (0..grid.size).filter_map(move |x| Cell::new(x, y)))
        {
            let (tile, corner, canvas) =
                (tile(cell), grid.corner(cell.x(), cell.y()), &mut *surface.canvas);
            match tiling.medium {
                Medium::Classic => classic::draw(canvas, corner, &tile, rules),
                Medium::Signs(style) => signs::draw(canvas, corner, grid, &tile, style, rules),
                _ => sprites::draw(canvas, corner, tiling.scale, has_rich_colors, &tile),
            }
        }
    }

    /// The cursor's column and row stand out.
    fn draw_axes(&self, surface: &mut Surface, layout: &Layout) {
        let (grid, axes) = (layout.grid, self.dialect.axes);
        let ink = |is_cursors| if is_cursors { Paint::Inverse } else { Paint::Plain }.alone();
        let middle = ((grid.cell_width - 1) / 2, (grid.cell_height - 1) / 2);
        let has_rules = layout.axis_row() + 1 < grid.y;
        if has_rules {
            classic::draw_rules(surface.canvas, grid);
        }
        grid.draw_axes(surface, layout.axis_row(), middle, &|step| {
            let (row, cursor) =
                (axes.row(step), self.cursor.map(|it| (it.x() == step, it.y() == step)));
            let (is_column, is_row) = cursor.unwrap_or_default();
            [
                (None, axes.column(step), ink(is_column)),
                ((row >= 10).then_some('1'), char::from(b'0' + row % 10), ink(is_row)),
            ]
        });
    }
}
