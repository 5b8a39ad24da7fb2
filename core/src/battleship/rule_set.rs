//! The rules of a game as data: presets, and house rules made from them.

use super::cell::SIDE;
use super::packing;
use super::{Cell, Cells, Rules, Ship};

/// The most ships in a fleet, which is the number in the Russian one.
pub(super) const MAX_SHIPS: usize = RuleSet::MAX_SHIPS;

/// Who shoots next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Turns {
    /// A hit keeps the turn, and a miss passes it.
    UntilMiss,
    /// One shot a turn.
    Alternate,
    /// A shot for each of one's own ships afloat, all answered together.
    Salvo,
}

/// What a hit reveals. Under each, the shooter learns when a ship sinks, and how long it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Reveal {
    /// A ship that sinks is shown where it lay.
    Wreck,
    /// A ship that sinks is named. Where ships touch, the shooter must work out which hits it took.
    NameOnSinking,
    /// A ship is named at every hit.
    NameOnHit,
}

/// What a ship is called. It follows from the length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ShipClass {
    /// Five cells or more.
    Carrier,
    /// Four cells.
    Battleship,
    /// Three cells.
    Cruiser,
    /// The second ship of three cells, where ships are named.
    Submarine,
    /// Two cells.
    Destroyer,
    /// One cell.
    PatrolBoat,
}

/// Why house rules are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RuleSetError {
    /// The side of the board is not from [`RuleSet::MIN_SIZE`] to [`RuleSet::MAX_SIZE`].
    #[error("a board is from 5 to 10 cells wide")]
    BoardSize,
    /// There is no ship, or there are more than [`RuleSet::MAX_SHIPS`].
    #[error("a fleet has from 1 to 10 ships")]
    ShipCount,
    /// A ship has no cell, or is longer than the board.
    #[error("a ship is from 1 to {size} cells long")]
    ShipLength {
        /// The side of the board.
        size: u8,
    },
    /// The ships have more cells than the board.
    #[error("the ships cover {cells} cells, and the board has {area}")]
    TooManyCells {
        /// The cells of all the ships.
        cells: u8,
        /// The cells of the board.
        area: u8,
    },
    /// There is no legal layout.
    #[error("the ships cannot all be placed")]
    NoLayout,
}

/// A board, a fleet that is known to fit on it, and the rules of shooting.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{RuleSet, RuleSetError, Turns};
///
/// let house = RuleSet::AMERICAN.with_layout(7, &[4, 3, 2], false)?.with_turns(Turns::UntilMiss);
/// assert_eq!(house.board().len(), 49);
/// assert_eq!(house.with_layout(5, &[5, 5, 5, 5], false), Err(RuleSetError::NoLayout));
/// # Ok::<(), RuleSetError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct RuleSet {
    notation: Rules,
    size: u8,
    ships: u8,
    /// Longest first, and then zeros.
    lengths: [u8; MAX_SHIPS],
    may_touch: bool,
    turns: Turns,
    reveal: Reveal,
}

impl RuleSet {
    /// The side of the smallest board.
    pub const MIN_SIZE: u8 = 5;
    /// The side of the largest board.
    pub const MAX_SIZE: u8 = SIDE;
    /// The most ships in a fleet.
    pub const MAX_SHIPS: usize = 10;

    /// [`Rules::Classic`]: ten ships that never touch, and a hit keeps the turn.
    pub const RUSSIAN: Self = Self::of(Rules::Classic);

    /// The boxed game: five named ships that may touch, and one shot a turn.
    pub const AMERICAN: Self = Self {
        may_touch: true,
        turns: Turns::Alternate,
        reveal: Reveal::NameOnSinking,
        ..Self::RUSSIAN.with_sorted_fleet(&[5, 4, 3, 3, 2])
    };

    /// As [`Self::AMERICAN`], with a shot for each ship afloat.
    pub const SALVO: Self = Self::AMERICAN.with_turns(Turns::Salvo);

    /// As `From<Rules>`, for constants.
    pub const fn of(rules: Rules) -> Self {
        let no_fleet = Self {
            notation: rules,
            size: rules.size(),
            ships: 0,
            lengths: [0; _],
            may_touch: false,
            turns: Turns::UntilMiss,
            reveal: Reveal::Wreck,
        };
        no_fleet.with_sorted_fleet(rules.fleet())
    }

    const fn with_sorted_fleet(mut self, fleet: &[u8]) -> Self {
        self.ships = fleet.len() as u8;
        self.lengths = [0; _];
        self.lengths.split_at_mut(fleet.len()).0.copy_from_slice(fleet);
        self
    }

    /// These rules on a board of side `size`, with ships of the lengths in `fleet`, in any order.
    /// The three change together, since together they decide whether the fleet fits.
    ///
    /// # Errors
    ///
    /// The first [`RuleSetError`] that applies.
    pub fn with_layout(
        mut self,
        size: u8,
        fleet: &[u8],
        may_touch: bool,
    ) -> Result<Self, RuleSetError> {
        if !(Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            return Err(RuleSetError::BoardSize);
        } else if !(1..=MAX_SHIPS).contains(&fleet.len()) {
            return Err(RuleSetError::ShipCount);
        } else if fleet.iter().any(|length| !(1..=size).contains(length)) {
            return Err(RuleSetError::ShipLength { size });
        }
        let (cells, area) = (fleet.iter().sum(), size * size);
        if cells > area {
            return Err(RuleSetError::TooManyCells { cells, area });
        }
        if size > self.notation.size() {
            self.notation = Rules::Classic;
        }
        let longest_first = (1..=size).rev().flat_map(|n| fleet.iter().filter(move |&&it| it == n));
        let sorted: heapless::Vec<u8, MAX_SHIPS> = longest_first.copied().collect();
        let rules = Self { size, may_touch, ..self.with_sorted_fleet(&sorted) };
        packing::pack(&rules, &[], &sorted).map(|_| rules).ok_or(RuleSetError::NoLayout)
    }

    /// These rules with another order of shooting.
    #[must_use]
    pub const fn with_turns(self, turns: Turns) -> Self {
        Self { turns, ..self }
    }

    /// These rules with other answers to a hit.
    #[must_use]
    pub const fn with_reveal(self, reveal: Reveal) -> Self {
        Self { reveal, ..self }
    }

    /// The [`Rules`] that these were made from, which decide how cells are written. That board
    /// holds this one.
    pub const fn notation(&self) -> Rules {
        self.notation
    }

    /// The number of cells along a side of the board.
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// Every cell of the board.
    pub const fn board(&self) -> Cells {
        Cells::square(self.size)
    }

    /// The lengths of the ships, longest first. A ship's place in this list is its number.
    pub const fn fleet(&self) -> &[u8] {
        self.lengths.split_at(self.ships as usize).0
    }

    /// Whether ships may lie side by side or corner to corner.
    pub const fn may_touch(&self) -> bool {
        self.may_touch
    }

    /// Who shoots next.
    pub const fn turns(&self) -> Turns {
        self.turns
    }

    /// What a hit reveals.
    pub const fn reveal(&self) -> Reveal {
        self.reveal
    }

    /// Whether a fleet that is legal under these rules is legal under `other`, and the reverse.
    pub fn has_layout_of(&self, other: &Self) -> bool {
        (self.size, self.lengths, self.may_touch) == (other.size, other.lengths, other.may_touch)
    }

    /// What the ship with this number is called, if the fleet has one.
    pub fn class(&self, ship: usize) -> Option<ShipClass> {
        let is_second = || self.fleet()[..ship].iter().filter(|&&it| it == 3).count() == 1;
        Some(match self.fleet().get(ship)? {
            1 => ShipClass::PatrolBoat,
            2 => ShipClass::Destroyer,
            3 if self.reveal != Reveal::Wreck && is_second() => ShipClass::Submarine,
            3 => ShipClass::Cruiser,
            4 => ShipClass::Battleship,
            _ => ShipClass::Carrier,
        })
    }

    /// The ship that runs right, or down if `vertical`, from `first`, if it lies on the board.
    pub fn ship(&self, first: Cell, length: u8, vertical: bool) -> Option<Ship> {
        Ship::within(self.size, first, length, vertical)
    }

    /// The cells that ships on `cells` keep from all others: those, and their halo if they have one.
    pub(super) fn zone(&self, cells: Cells) -> Cells {
        if self.may_touch { cells } else { cells.grown() }
    }
}

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> Self {
        Self::of(rules)
    }
}
