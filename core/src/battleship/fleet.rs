//! Laying out a fleet.

use heapless::Vec;

use super::packing;
use super::rules::MAX_SHIPS;
use super::{Cell, Cells, Rules, Ship};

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

/// One player's ships, placed one by one, as a rule longest first. Always legal so far.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Fleet, PlacementError, Rules};
///
/// let mut fleet = Fleet::new(Rules::Classic);
/// fleet.place(Rules::Classic.read_ship("0,0;0,1;0,2;0,3", 4)?)?;
/// let too_close = Rules::Classic.read_ship("1,4-3,4", 3)?;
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
    /// The number of each ship in [`Rules::fleet`], and then zeros.
    numbers: [u8; MAX_SHIPS],
}

impl Fleet {
    /// An empty board.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, placed: 0, ships: [Ship::FILLER; _], numbers: [0; _] }
    }

    /// The rules that this fleet is for.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The ships placed so far, in order.
    pub fn ships(&self) -> &[Ship] {
        &self.ships[..usize::from(self.placed)]
    }

    /// The same, each with its number in [`Rules::fleet`].
    pub fn numbered(&self) -> impl Iterator<Item = (usize, Ship)> + Clone {
        self.numbers.iter().zip(self.ships()).map(|(&number, &ship)| (number.into(), ship))
    }

    /// The number and length of each ship still to be placed, longest first.
    pub fn missing(&self) -> impl Iterator<Item = (usize, u8)> + Clone {
        let placed = &self.numbers[..usize::from(self.placed)];
        let all = self.rules.fleet().iter().copied().enumerate();
        all.filter(move |&(number, _)| !placed.contains(&(number as u8)))
    }

    /// The length of the ship to place next.
    pub fn next_length(&self) -> Option<u8> {
        self.missing().next().map(|(_, length)| length)
    }

    /// Whether every ship has been placed.
    pub fn is_complete(&self) -> bool {
        usize::from(self.placed) == self.rules.fleet().len()
    }

    /// The cells that the ships cover.
    pub fn cells(&self) -> Cells {
        self.ships().iter().fold(Cells::EMPTY, |cells, ship| cells | ship.cells())
    }

    /// The cells of water where no ship may lie because they touch one.
    pub fn halo(&self) -> Cells {
        self.rules.board() - self.room() - self.cells()
    }

    /// Tests whether `ship` may be placed next.
    ///
    /// # Errors
    ///
    /// The first [`PlacementError`] that applies.
    pub fn check(&self, ship: Ship) -> Result<(), PlacementError> {
        self.check_as(self.next_number(), ship)
    }

    /// Tests whether `ship` may be placed as the one with this `number`, out of order.
    ///
    /// # Errors
    ///
    /// As [`Self::check`], with [`PlacementError::FleetComplete`] if that ship is not missing.
    pub fn check_as(&self, number: usize, ship: Ship) -> Result<(), PlacementError> {
        let missing = self.missing().find(|&(it, _)| it == number);
        let (_, expected) = missing.ok_or(PlacementError::FleetComplete)?;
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
        self.place_as(self.next_number(), ship)
    }

    /// Places the ship with this `number`, out of order.
    ///
    /// # Errors
    ///
    /// As [`Self::check_as`]; the fleet is then unchanged.
    pub fn place_as(&mut self, number: usize, ship: Ship) -> Result<(), PlacementError> {
        self.check_as(number, ship)?;
        self.push(number, ship);
        Ok(())
    }

    /// Takes back the latest ship.
    pub fn undo(&mut self) -> Option<Ship> {
        self.pick_up(self.ships().last()?.first()).map(|(_, ship)| ship)
    }

    /// Takes the ship that covers `cell` off the board, and returns it with its number.
    pub fn pick_up(&mut self, cell: Cell) -> Option<(usize, Ship)> {
        let index = self.ships().iter().position(|ship| ship.cells().contains(cell))?;
        let taken = (self.numbers[index].into(), self.ships[index]);
        self.ships.copy_within(index + 1.., index);
        self.numbers.copy_within(index + 1.., index);
        self.placed -= 1;
        self.ships[usize::from(self.placed)] = Ship::FILLER;
        self.numbers[usize::from(self.placed)] = 0;
        Some(taken)
    }

    /// Whether the remaining ships fit.
    ///
    /// The search has a bound, which only a very crowded board reaches. The answer is then no.
    pub fn can_be_completed(&self) -> bool {
        self.packed().is_some()
    }

    /// This fleet, completed with its ships as close together as a search leaves them.
    pub(super) fn packed(mut self) -> Option<Self> {
        let lengths: Vec<u8, MAX_SHIPS> = self.missing().map(|(_, length)| length).collect();
        for ship in packing::pack(&self.rules, self.ships(), &lengths)? {
            let (number, _) = self.missing().find(|&(_, length)| length == ship.length())?;
            self.push(number, ship);
        }
        Some(self)
    }

    fn next_number(&self) -> usize {
        self.missing().next().map_or(MAX_SHIPS, |(number, _)| number)
    }

    /// The cells where another ship may lie.
    pub(crate) fn room(&self) -> Cells {
        self.rules.board() - self.rules.zone(self.cells())
    }

    /// Adds a ship that is known to pass [`Self::check_as`].
    pub(super) fn push(&mut self, number: usize, ship: Ship) {
        self.ships[usize::from(self.placed)] = ship;
        self.numbers[usize::from(self.placed)] = number as u8;
        self.placed += 1;
    }
}
