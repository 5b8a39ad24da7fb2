//! One sea: what each cell holds, and the axes round it.

use heapless::Vec;

use super::layout::{Layout, Look};
use super::{signs, sprites};
use crate::apps::battleship::glyphs;
use crate::apps::battleship::text::Dialect;
use crate::apps::battleship::view::{Mark, Marks};
use crate::battleship::{Cell, Cells, Heat, Rules, Ship};
use crate::console::widgets::{Paint, Surface};

/// The hint's levels from here up are drawn warm.
const WARM: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hull {
    Afloat,
    Wreck,
    /// In the editor's hand, or about to be.
    Held,
    /// In the hand, where it may not lie.
    Blocked,
}

/// Why a cell is singled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Frame {
    Cursor,
    LastShot,
    Held,
    Blocked,
}

pub(super) struct Picture {
    dialect: Dialect,
    pub(super) marks: Marks,
    /// The water that is out of play: shot at, or taken up by a ship and its halo.
    pub(super) shallows: Cells,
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
    pub(super) is_shallow: bool,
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

    /// How many cells of its ship lie before this one.
    pub(super) fn deck(&self, ship: Ship) -> usize {
        usize::from(self.cell.x() - ship.first().x() + self.cell.y() - ship.first().y())
    }
}

impl Picture {
    pub(super) const fn new(dialect: Dialect, marks: Marks) -> Self {
        let frames = [(Cells::EMPTY, Frame::Cursor); 2];
        Self {
            dialect,
            marks,
            shallows: Cells::EMPTY,
            hulls: Vec::new(),
            heat: None,
            cursor: None,
            frames,
        }
    }

    pub(super) fn add(&mut self, ship: Ship, hull: Hull) {
        self.hulls.extend([(ship, hull)]);
    }

    pub(super) fn wrecks(&self) -> Cells {
        let wrecks = self.hulls.iter().filter(|(_, hull)| *hull == Hull::Wreck);
        wrecks.fold(Cells::EMPTY, |cells, (ship, _)| cells | ship.cells())
    }

    /// Draws every character once, since one that is drawn over would be sent again.
    pub(super) fn draw(&self, surface: &mut Surface, layout: &Layout) {
        self.draw_axes(surface, layout);
        let (grid, rules) = (layout.grid, &self.dialect.rules);
        let mut hulls = [[u8::MAX; Rules::MAX_SIZE as usize]; Rules::MAX_SIZE as usize];
        for (index, (ship, _)) in self.hulls.iter().enumerate() {
            ship.cells()
                .into_iter()
                .for_each(|it| hulls[usize::from(it.y())][usize::from(it.x())] = index as u8);
        }
        let mut left = None;
        for cell in rules.board() {
            let (x, y) = (usize::from(cell.x()), usize::from(cell.y()));
            let tile = Tile {
                cell,
                mark: self.marks.at(cell),
                is_shallow: self.shallows.contains(cell),
                hull: self.hulls.get(usize::from(hulls[y][x])).copied(),
                frame: self.frames.iter().find(|(cells, _)| cells.contains(cell)).map(|it| it.1),
                level: self.heat.as_ref().and_then(|heat| heat.level(cell)),
            };
            let corner = (grid.x + x * grid.cell_width, grid.y + y * grid.cell_height);
            match layout.look {
                Look::Painted => sprites::draw(surface.canvas, corner, layout.scale, &tile),
                Look::Signs(style) if glyphs::is_emoji(style, rules) => {
                    signs::draw_emoji(surface.canvas, corner, grid, &tile, left.filter(|_| x > 0));
                }
                Look::Signs(style) => {
                    signs::draw(surface.canvas, corner, grid, &tile, style, rules)
                }
            }
            left = tile.frame;
        }
    }

    /// The cursor's column and row stand out.
    fn draw_axes(&self, surface: &mut Surface, layout: &Layout) {
        let (grid, axes) = (layout.grid, self.dialect.axes);
        let ink = |is_cursors| if is_cursors { Paint::Inverse } else { Paint::Plain }.alone();
        let middle = ((grid.cell_width - 1) / 2, (grid.cell_height - 1) / 2);
        grid.draw_axes(surface, grid.y - 1, middle, &|step| {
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
