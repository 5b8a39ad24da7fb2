//! Where a ship may lie, once an answer has named it.

use super::{Cell, Cells, Rules, Ship};

/// The places still possible for one ship that is known to cover a certain cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fix {
    anchor: Cell,
    length: u8,
    /// Bit `n` is the place that starts `n` cells before the anchor: across, and then down.
    places: [u16; 2],
}

impl Fix {
    /// Every place on the board for a ship of `length` cells through `anchor`.
    pub(super) fn through(rules: &Rules, anchor: Cell, length: u8) -> Self {
        let starts = |at: u8| {
            let fits = |back: &u8| *back <= at && at - back + length <= rules.size();
            (0..length).filter(fits).fold(0, |bits, back| bits | 1 << back)
        };
        let down = if length > 1 { starts(anchor.y()) } else { 0 };
        Self { anchor, length, places: [starts(anchor.x()), down] }
    }

    /// The one place of a ship that has been shown.
    pub(super) fn exactly(ship: Ship) -> Self {
        let places = if ship.is_vertical() { [0, 1] } else { [1, 0] };
        Self { anchor: ship.first(), length: ship.length(), places }
    }

    pub(super) fn places(self) -> impl Iterator<Item = Ship> + Clone {
        self.bits().filter_map(move |(direction, back)| self.place(direction, back))
    }

    /// The place, if only one is left.
    pub(super) fn only_place(self) -> Option<Ship> {
        let mut places = self.places();
        places.next().filter(|_| places.next().is_none())
    }

    /// The cells that the ship covers wherever it lies.
    pub(super) fn certain(self) -> Cells {
        self.places().map(Ship::cells).reduce(|all, cells| all & cells).unwrap_or_default()
    }

    /// Keeps the places whose cells pass the test.
    pub(super) fn retain(&mut self, keep: &dyn Fn(Cells) -> bool) {
        for (direction, back) in self.bits() {
            if !self.place(direction, back).is_some_and(|ship| keep(ship.cells())) {
                self.places[direction] &= !(1 << back);
            }
        }
    }

    /// The direction of each place, and how far before the anchor it starts.
    fn bits(self) -> impl Iterator<Item = (usize, u8)> + Clone {
        let all = (0..2).flat_map(move |direction| (0..self.length).map(move |it| (direction, it)));
        all.filter(move |&(direction, back)| self.places[direction] >> back & 1 != 0)
    }

    fn place(self, direction: usize, back: u8) -> Option<Ship> {
        let (x, y, vertical) = (self.anchor.x(), self.anchor.y(), direction == 1);
        let first = if vertical { Cell::new(x, y - back) } else { Cell::new(x - back, y) };
        Some(Ship::at(first?, self.length, vertical))
    }
}
