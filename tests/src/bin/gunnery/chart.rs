//! A stand-in for the product's chart, on which any ship can be supposed sunk.

use crate::rules::{MAX_LENGTH, kind};
use crate::{Cell, Cells, Rules, Ship};

/// What the shooter knows while no ship is wounded.
#[derive(Clone, Copy)]
pub(crate) struct Chart {
    rules: Rules,
    unknown: Cells,
    sunk: Cells,
    afloat: [u8; MAX_LENGTH],
}

impl Chart {
    pub(crate) fn new(rules: Rules) -> Self {
        let mut afloat = [0; MAX_LENGTH];
        rules.fleet().iter().for_each(|&length| afloat[kind(length)] += 1);
        Self { rules, unknown: rules.board(), sunk: Cells::EMPTY, afloat }
    }

    pub(crate) fn after_missing(self, cell: Cell) -> Self {
        Self { unknown: self.unknown - cell.into(), ..self }
    }

    /// The misses that finishing `ship` takes are in its halo, so they leave no trace.
    pub(crate) fn after_sinking(mut self, ship: Ship) -> Self {
        self.afloat[kind(ship.length())] -= 1;
        Self {
            unknown: self.unknown - ship.cells().grown(),
            sunk: self.sunk | ship.cells(),
            ..self
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn unknown(&self) -> Cells {
        self.unknown
    }

    pub(crate) fn sunk(&self) -> Cells {
        self.sunk
    }

    pub(crate) fn wounds(&self) -> Cells {
        Cells::EMPTY
    }

    pub(crate) fn count_afloat(&self, length: u8) -> u8 {
        self.afloat[kind(length)]
    }

    pub(crate) fn afloat(&self) -> impl Iterator<Item = u8> {
        (1..).zip(self.afloat).flat_map(|(length, ships)| std::iter::repeat_n(length, ships.into()))
    }
}
