//! Laying out a fleet.

use heapless::Vec;
use rand_core::RngCore;

use super::cell::AREA;
use super::rules::{MAX_LENGTH, MAX_SHIPS, kind};
use super::{Cells, Rules, Ship};
use crate::random::below;

/// How many layouts [`Fleet::complete_at_random`] draws at most, to stay within a second on a
/// Cortex-M0+. One draw in 3,911 is legal on the empty 10×10 board, so all of them fail once in
/// four million calls.
const MAX_DRAWS: u32 = 60_000;

/// Why a ship is refused. The first five are tested in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PlacementError {
    /// A coordinate is unreadable or off the board.
    #[error("a coordinate is not a cell of the board")]
    BadCoordinate,
    /// The ship has too many or too few cells.
    #[error("the ship has {found} cells instead of {expected}")]
    WrongCount {
        /// The length of the ship to be placed.
        expected: u8,
        /// The number of cells given, or 255 if there are more.
        found: u8,
    },
    /// The cells repeat, leave a gap, bend or run diagonally.
    #[error("the cells do not form one straight line")]
    NotAShip,
    /// A cell belongs to another ship.
    #[error("another ship is already there")]
    Occupied,
    /// A cell lies in the halo of another ship.
    #[error("the ship touches another")]
    Touching,
    /// Every ship has been placed.
    #[error("the fleet is already complete")]
    FleetComplete,
}

/// The remaining ships cannot all be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("the remaining ships do not fit")]
pub struct NoRoom;

/// One player's ships, placed one by one in the order of [`Rules::fleet`]. Always legal so far.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Fleet, PlacementError, Rules, read_ship};
///
/// let mut fleet = Fleet::new(Rules::Classic);
/// fleet.place(read_ship(Rules::Classic, "0,0;0,1;0,2;0,3", 4)?)?;
/// let too_close = read_ship(Rules::Classic, "1,4-3,4", 3)?;
/// assert_eq!(fleet.place(too_close), Err(PlacementError::Touching));
/// assert_eq!(fleet.next_length(), Some(3));
/// # Ok::<(), PlacementError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fleet {
    rules: Rules,
    placed: u8,
    /// Slots from `placed` on hold [`Ship::FILLER`], so that equal fleets compare equal.
    ships: [Ship; MAX_SHIPS],
}

impl Fleet {
    /// An empty board.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, placed: 0, ships: [Ship::FILLER; MAX_SHIPS] }
    }

    /// The board and ships that this fleet is for.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The ships placed so far, in order.
    pub fn ships(&self) -> &[Ship] {
        &self.ships[..usize::from(self.placed)]
    }

    /// The length of the ship to place next.
    pub fn next_length(&self) -> Option<u8> {
        self.missing().first().copied()
    }

    /// Whether every ship has been placed.
    pub fn is_complete(&self) -> bool {
        self.missing().is_empty()
    }

    /// The cells that the ships cover.
    pub fn cells(&self) -> Cells {
        self.ships().iter().fold(Cells::EMPTY, |cells, ship| cells | ship.cells())
    }

    /// The cells of water that touch a ship.
    pub fn halo(&self) -> Cells {
        self.rules.board() - self.room() - self.cells()
    }

    /// Tests whether `ship` may be placed next.
    ///
    /// # Errors
    ///
    /// The first [`PlacementError`] that applies.
    pub fn check(&self, ship: Ship) -> Result<(), PlacementError> {
        let expected = self.next_length().ok_or(PlacementError::FleetComplete)?;
        let cells = ship.cells();
        if !(cells - self.rules.board()).is_empty() {
            Err(PlacementError::BadCoordinate)
        } else if ship.length() != expected {
            Err(PlacementError::WrongCount { expected, found: ship.length() })
        } else if cells.meets(self.cells()) {
            Err(PlacementError::Occupied)
        } else if cells.meets(self.halo()) {
            Err(PlacementError::Touching)
        } else {
            Ok(())
        }
    }

    /// Places the next ship.
    ///
    /// # Errors
    ///
    /// As [`Self::check`]; the fleet is then unchanged.
    pub fn place(&mut self, ship: Ship) -> Result<(), PlacementError> {
        self.check(ship)?;
        self.push(ship);
        Ok(())
    }

    /// Takes back the latest ship.
    pub fn undo(&mut self) -> Option<Ship> {
        self.placed = self.placed.checked_sub(1)?;
        Some(core::mem::replace(&mut self.ships[usize::from(self.placed)], Ship::FILLER))
    }

    /// Whether the remaining ships fit.
    ///
    /// The search is exhaustive, yet never has to step back under either of the [`Rules`]: ships
    /// placed longest first cannot block all the places of the next one.
    pub fn can_be_completed(&self) -> bool {
        fn fit(room: Cells, lengths: &[u8]) -> bool {
            let Some((&length, rest)) = lengths.split_first() else { return true };
            Ship::all_within(room, length).any(|ship| fit(room - ship.cells().grown(), rest))
        }
        fit(self.room(), self.missing())
    }

    /// Places the remaining ships so that every legal layout is equally likely.
    ///
    /// The ships are drawn independently until none touch, since placing them one by one would
    /// favour some layouts. To bound the time even if `rng` is stuck, it does fall back on that, in
    /// about one call in four million.
    ///
    /// # Errors
    ///
    /// [`NoRoom`] if the ships do not fit; the fleet is then unchanged.
    pub fn complete_at_random(&mut self, rng: &mut dyn RngCore) -> Result<(), NoRoom> {
        *self = self.draw_together(rng).or_else(|| self.draw_one_by_one(rng)).ok_or(NoRoom)?;
        Ok(())
    }

    fn draw_together(&self, rng: &mut dyn RngCore) -> Option<Self> {
        // A ship starts at one of the cells, in one of two directions.
        let mut places = [const { Vec::<Ship, { 2 * AREA }>::new() }; MAX_LENGTH];
        for (length, places) in (1..).zip(&mut places) {
            places.extend(Ship::all_within(self.room(), length));
        }
        (0..MAX_DRAWS).find_map(|_| {
            let mut fleet = *self;
            let mut taken = Cells::EMPTY;
            for &length in self.missing() {
                let places = &places[kind(length)];
                let ship = *places.get(below(rng, places.len() as u32) as usize)?;
                let cells = ship.cells();
                if cells.meets(taken) {
                    return None;
                }
                taken |= cells.grown();
                fleet.push(ship);
            }
            Some(fleet)
        })
    }

    /// Completes the fleet quickly, at random but not uniformly.
    pub(super) fn draw_one_by_one(mut self, rng: &mut dyn RngCore) -> Option<Self> {
        while let Some(length) = self.next_length() {
            let room = self.room();
            let places = Ship::all_within(room, length).count() as u32;
            self.push(Ship::all_within(room, length).nth(below(rng, places) as usize)?);
        }
        Some(self)
    }

    /// The lengths of the ships still to be placed.
    fn missing(&self) -> &'static [u8] {
        &self.rules.fleet()[usize::from(self.placed)..]
    }

    /// The cells where another ship may lie.
    fn room(&self) -> Cells {
        self.rules.board() - self.cells().grown()
    }

    /// Adds a ship that is known to pass [`Self::check`].
    fn push(&mut self, ship: Ship) {
        self.ships[usize::from(self.placed)] = ship;
        self.placed += 1;
    }
}
