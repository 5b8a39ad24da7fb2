//! Shots at one fleet, and what the shooter learns from them.

use super::rules::{MAX_LENGTH, kind};
use super::{Cell, Cells, Fleet, Rules, Ship};

/// The answer to a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Shot {
    /// Water. In a duel the turn passes.
    Miss,
    /// A ship that still floats.
    Hit,
    /// The last unhit cell of a ship.
    Sunk,
}

/// Why a shot is refused. A refused shot changes nothing, and the turn stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ShotError {
    /// The cell is outside the 8×8 board.
    #[error("the cell is off the board")]
    OffBoard,
    /// The cell has been shot at before.
    #[error("the cell has already been shot at")]
    AlreadyShot,
    /// The cell is in the halo of a sunk ship.
    #[error("the cell touches a sunk ship, so it is water")]
    KnownWater,
    /// A fleet is still being placed.
    #[error("the fleets are not complete")]
    NotStarted,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// All that a shooter knows. It is built from the answers alone, so it holds no live ship.
///
/// [`misses`](Self::misses), [`hits`](Self::hits), [`water`](Self::water) and
/// [`unknown`](Self::unknown) divide the board between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chart {
    rules: Rules,
    misses: Cells,
    hits: Cells,
    sunk: Cells,
    last: Option<Cell>,
    /// How many ships of length 1, 2 and so on still float.
    afloat: [u8; MAX_LENGTH],
}

impl Chart {
    /// The chart of a map that follows no rules: no ship is listed, and none ever sinks.
    pub(super) const fn blank(rules: Rules) -> Self {
        let none = Cells::EMPTY;
        Self { rules, misses: none, hits: none, sunk: none, last: None, afloat: [0; MAX_LENGTH] }
    }

    /// The chart of a whole fleet that nobody has shot at yet.
    pub(super) fn new(rules: Rules) -> Self {
        let mut chart = Self::blank(rules);
        for &length in rules.fleet() {
            chart.afloat[kind(length)] += 1;
        }
        chart
    }

    /// The size of the board.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The shots that fell in the water.
    pub const fn misses(&self) -> Cells {
        self.misses
    }

    /// The shots that struck a ship, sunk or not.
    pub const fn hits(&self) -> Cells {
        self.hits
    }

    /// The cells of the sunk ships.
    pub const fn sunk(&self) -> Cells {
        self.sunk
    }

    /// The cells known to be water without a shot: the halos of sunk ships, less the misses.
    pub fn water(&self) -> Cells {
        (self.sunk.grown() & self.rules.board()) - self.sunk - self.misses
    }

    /// The cells that may still be shot at.
    pub fn unknown(&self) -> Cells {
        self.rules.board() - self.misses - self.hits - self.sunk.grown()
    }

    /// The latest shot.
    pub const fn last(&self) -> Option<Cell> {
        self.last
    }

    /// The number of shots fired.
    pub const fn shots(&self) -> u32 {
        self.misses.len() + self.hits.len()
    }

    /// The lengths of the ships not yet sunk, longest first.
    pub fn afloat(&self) -> impl Iterator<Item = u8> + use<> {
        let counts = (1..=MAX_LENGTH as u8).zip(self.afloat).rev();
        counts.flat_map(|(length, count)| core::iter::repeat_n(length, count.into()))
    }

    /// The number of ships of `length` cells not yet sunk.
    pub(super) const fn count_afloat(&self, length: u8) -> u8 {
        self.afloat[kind(length)]
    }

    /// The hits on ships that still float.
    pub(super) fn wounds(&self) -> Cells {
        self.hits - self.sunk
    }

    /// Fires at a map of `ships` and notes a hit or a miss.
    pub(super) fn shoot(&mut self, ships: Cells, cell: Cell) -> Result<Shot, ShotError> {
        if (ships - self.hits).is_empty() {
            return Err(ShotError::GameOver);
        } else if !self.rules.board().contains(cell) {
            return Err(ShotError::OffBoard);
        } else if (self.misses | self.hits).contains(cell) {
            return Err(ShotError::AlreadyShot);
        } else if self.water().contains(cell) {
            return Err(ShotError::KnownWater);
        }
        self.last = Some(cell);
        if ships.contains(cell) {
            self.hits |= cell.into();
            Ok(Shot::Hit)
        } else {
            self.miss(cell);
            Ok(Shot::Miss)
        }
    }

    pub(super) fn miss(&mut self, cell: Cell) {
        self.misses |= cell.into();
    }

    pub(super) fn sink(&mut self, ship: Ship) {
        self.hits |= ship.cells();
        self.sunk |= ship.cells();
        self.afloat[kind(ship.length())] -= 1;
    }
}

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
        Self { fleet, chart: Chart::new(fleet.rules()) }
    }

    /// Fires one shot.
    ///
    /// # Errors
    ///
    /// A [`ShotError`] if the cell is off the board or known, or the fleet is incomplete or sunk.
    pub fn shoot(&mut self, cell: Cell) -> Result<Shot, ShotError> {
        if !self.fleet.is_complete() {
            return Err(ShotError::NotStarted);
        }
        let shot = self.chart.shoot(self.fleet.cells(), cell)?;
        match self.fleet.ships().iter().find(|ship| ship.cells().contains(cell)) {
            Some(ship) if (ship.cells() - self.chart.hits).is_empty() => {
                self.chart.sink(*ship);
                Ok(Shot::Sunk)
            }
            _ => Ok(shot),
        }
    }

    /// What the shooter knows.
    pub const fn chart(&self) -> Chart {
        self.chart
    }

    /// Whether every ship has been sunk.
    pub fn is_sunk(&self) -> bool {
        self.chart.afloat == [0; MAX_LENGTH]
    }

    pub(super) const fn fleet(&self) -> &Fleet {
        &self.fleet
    }
}
