//! A fleet that answers shots, and tells no more than its rules say.

use super::{Cell, Chart, Fleet, Reveal, Shot, ShotError};

/// A fleet under fire.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Fleet, Rules, Shot, ShotError, Target, read_cell};
///
/// let mut target = Target::new(Fleet::read(Rules::Small, "A1-D1 F2-H2 C4-D4 G5 B6")?);
/// assert_eq!(target.shoot(read_cell(Rules::Small, "G5")?), Ok(Shot::Sunk));
/// assert_eq!(target.shoot(read_cell(Rules::Small, "H6")?), Err(ShotError::KnownWater));
/// assert!(target.chart().afloat().eq([4, 3, 2, 1]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    fleet: Fleet,
    chart: Chart,
}

impl Target {
    /// A fleet that nobody has shot at yet.
    pub fn new(fleet: Fleet) -> Self {
        Self { fleet, chart: Chart::new(*fleet.rules()) }
    }

    /// Fires one shot.
    ///
    /// # Errors
    ///
    /// A [`ShotError`] if the cell is off the board or known, or the fleet is incomplete or sunk.
    pub fn shoot(&mut self, cell: Cell) -> Result<Shot, ShotError> {
        self.check(cell).map(|()| self.answer(cell).0)
    }

    pub(super) fn check(&self, cell: Cell) -> Result<(), ShotError> {
        if !self.fleet.is_complete() {
            return Err(ShotError::NotStarted);
        } else if self.is_sunk() {
            return Err(ShotError::GameOver);
        }
        self.chart.check(cell)
    }

    /// Takes a shot that is known to be allowed. Returns the answer, and the number of the ship if
    /// the answer gives it.
    pub(super) fn answer(&mut self, cell: Cell) -> (Shot, Option<usize>) {
        let struck = self.fleet.numbered().find(|(_, ship)| ship.cells().contains(cell));
        self.chart.mark(cell, struck.is_some());
        let Some((number, ship)) = struck else { return (Shot::Miss, None) };
        let sinks = (ship.cells() - self.chart.hits()).is_empty();
        let named = match (self.fleet.rules().reveal(), sinks) {
            (Reveal::Wreck, true) => self.chart.show_wreck(ship),
            (Reveal::NameOnSinking, true) | (Reveal::NameOnHit, _) => {
                self.chart.name(cell, number, sinks);
                Some(number)
            }
            (Reveal::Wreck | Reveal::NameOnSinking, false) => None,
        };
        (if sinks { Shot::Sunk } else { Shot::Hit }, named)
    }

    /// Waters of which only the chart is known.
    pub(super) const fn unseen(chart: Chart) -> Self {
        Self { fleet: Fleet::new(*chart.rules()), chart }
    }

    /// What the shooter knows.
    pub const fn chart(&self) -> Chart {
        self.chart
    }

    /// Whether every ship has been sunk.
    pub fn is_sunk(&self) -> bool {
        self.chart.ships_afloat() == 0
    }

    pub(super) const fn fleet(&self) -> &Fleet {
        &self.fleet
    }
}
