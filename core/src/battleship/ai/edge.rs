//! How a ship lies to the edge of the board, which is where people's layouts differ most.

use crate::battleship::Ship;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EdgeContact {
    Offshore,
    EndOn,
    Alongside,
    Corner,
}

/// A number for each [`EdgeContact`].
pub(super) type ByContact = [u32; 4];

impl EdgeContact {
    /// The contact of `ship` on a board of side `size`.
    pub(super) fn of(ship: Ship, size: u8) -> Self {
        let (width, height) = ship.extent();
        let at_side = ship.first().x() == 0 || ship.first().x() + width == size;
        let at_top_or_bottom = ship.first().y() == 0 || ship.first().y() + height == size;
        match (at_side, at_top_or_bottom) {
            (false, false) => Self::Offshore,
            (true, true) => Self::Corner,
            (true, false) if width == 1 => Self::Alongside,
            (false, true) if height == 1 => Self::Alongside,
            _ => Self::EndOn,
        }
    }
}
