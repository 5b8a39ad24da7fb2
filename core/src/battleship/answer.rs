//! What the owner of a fleet says about a shot, and whether any fleet could have said it.

use super::{Cell, Chart, Reveal, Ship, Shot};

const NO_SHIP: u8 = 0xf;

/// All that is said aloud about one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(super) shot: Shot,
    /// The ship's number, where the rules give it.
    pub(super) ship: Option<usize>,
    /// The [code](Ship::code) of a sunk ship, where the rules show it, and otherwise 0.
    wreck: u8,
}

impl Answer {
    /// The answer behind a report, from the chart that it has been entered on.
    pub(super) fn of(shot: Shot, ship: Option<usize>, chart: &Chart) -> Self {
        let shown = ship.filter(|_| chart.rules().reveal() == Reveal::Wreck);
        let fix = chart.fixes().find(|it| Some(it.0) == shown);
        Self { shot, ship, wreck: fix.and_then(|it| it.1.only_place()).map_or(0, Ship::code) }
    }

    pub(crate) fn to_bytes(self) -> [u8; 2] {
        [(self.shot as u8) << 4 | self.ship.map_or(NO_SHIP, |it| it as u8), self.wreck]
    }

    pub(crate) fn from_bytes([said, wreck]: [u8; 2]) -> Option<Self> {
        let shot = *[Shot::Miss, Shot::Hit, Shot::Sunk].get(usize::from(said >> 4))?;
        let ship = Some(said & NO_SHIP).filter(|&it| it != NO_SHIP).map(usize::from);
        Some(Self { shot, ship, wreck })
    }

    /// The chart with this answer about `cell`, unless it is plain that no fleet fits that. Subtler
    /// lies are found when the fleet is shown.
    pub(super) fn enter(self, cell: Cell, mut chart: Chart) -> Option<Chart> {
        let (rules, sinks) = (*chart.rules(), self.shot == Shot::Sunk);
        let is_named = sinks || self.shot == Shot::Hit && rules.reveal() == Reveal::NameOnHit;
        (is_named == self.ship.is_some()).then_some(())?;
        chart.mark(cell, self.shot != Shot::Miss);
        if let Some(number) = self.ship {
            chart.is_afloat(number).then_some(())?;
            if rules.reveal() == Reveal::Wreck {
                let ship = Ship::from_code(&rules, self.wreck, rules.fleet()[number])?;
                let is_struck =
                    ship.cells().contains(cell) && (ship.cells() - chart.wounds()).is_empty();
                (is_struck && chart.show_wreck(ship) == self.ship).then_some(())?;
            } else {
                chart.name(cell, number, sinks);
            }
        }
        let cells: u32 = rules.fleet().iter().map(|&length| u32::from(length)).sum();
        let (hits, is_beaten) = (chart.hits().len(), chart.ships_afloat() == 0);
        let is_possible = chart.fixes().all(|(_, fix)| fix.places().next().is_some())
            && (rules.reveal() != Reveal::Wreck || !rules.zone(chart.sunk()).meets(chart.wounds()))
            && (hits..=hits + chart.unknown().len()).contains(&cells)
            && (hits == cells) == is_beaten;
        is_possible.then_some(chart)
    }
}
