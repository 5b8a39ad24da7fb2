//! The rules of a game as data: presets, and house rules made from them.

use super::cell::SIDE;
use super::packing;
use super::{Cell, Cells, Notation, Ship};

/// The most ships in a fleet, which is the number in the Russian one.
pub(super) const MAX_SHIPS: usize = Rules::MAX_SHIPS;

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
pub enum RulesError {
    /// The side of the board is not from [`Rules::MIN_SIZE`] to [`Rules::MAX_SIZE`].
    #[error("a board is from 5 to 10 cells wide")]
    BoardSize,
    /// There is no ship, or there are more than [`Rules::MAX_SHIPS`].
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
/// use parlour_core::battleship::{Rules, RulesError, Turns};
///
/// let house = Rules::American.with_layout(7, &[4, 3, 2], false)?.with_turns(Turns::UntilMiss);
/// assert_eq!(house.board().len(), 49);
/// assert_eq!(house.with_layout(5, &[5, 5, 5, 5], false), Err(RulesError::NoLayout));
/// # Ok::<(), RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rules {
    notation: Notation,
    size: u8,
    ships: u8,
    /// Longest first, and then zeros.
    lengths: [u8; MAX_SHIPS],
    may_touch: bool,
    turns: Turns,
    reveal: Reveal,
}

#[expect(non_upper_case_globals, reason = "the presets read as variants do")]
impl Rules {
    /// The side of the smallest board.
    pub const MIN_SIZE: u8 = 5;
    /// The side of the largest board.
    pub const MAX_SIZE: u8 = SIDE;
    /// The most ships in a fleet.
    pub const MAX_SHIPS: usize = 10;

    /// The Russian game: ten ships on 10×10 cells that never touch, and a hit keeps the turn.
    pub const Classic: Self = Self {
        notation: Notation::Classic,
        size: 10,
        ships: 10,
        lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
        may_touch: false,
        turns: Turns::UntilMiss,
        reveal: Reveal::Wreck,
    };

    /// The same with five ships on 8×8 cells.
    pub const Small: Self = Self {
        notation: Notation::Small,
        size: 8,
        ..Self::Classic.with_sorted_fleet(&[4, 3, 2, 1, 1])
    };

    /// The boxed game: five named ships that may touch, and one shot a turn.
    pub const American: Self = Self {
        may_touch: true,
        turns: Turns::Alternate,
        reveal: Reveal::NameOnSinking,
        ..Self::Classic.with_sorted_fleet(&[5, 4, 3, 3, 2])
    };

    /// As [`Self::American`], with a shot for each ship afloat.
    pub const Salvo: Self = Self::American.with_turns(Turns::Salvo);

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
    /// The first [`RulesError`] that applies.
    pub fn with_layout(
        mut self,
        size: u8,
        fleet: &[u8],
        may_touch: bool,
    ) -> Result<Self, RulesError> {
        if !(Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            return Err(RulesError::BoardSize);
        } else if !(1..=MAX_SHIPS).contains(&fleet.len()) {
            return Err(RulesError::ShipCount);
        } else if fleet.iter().any(|length| !(1..=size).contains(length)) {
            return Err(RulesError::ShipLength { size });
        }
        let (cells, area) = (fleet.iter().sum(), size * size);
        if cells > area {
            return Err(RulesError::TooManyCells { cells, area });
        }
        if size > self.notation.rules().size() {
            self.notation = Notation::Classic;
        }
        let longest_first = (1..=size).rev().flat_map(|n| fleet.iter().filter(move |&&it| it == n));
        let sorted: heapless::Vec<u8, MAX_SHIPS> = longest_first.copied().collect();
        let rules = Self { size, may_touch, ..self.with_sorted_fleet(&sorted) };
        packing::pack(&rules, &[], &sorted).map(|_| rules).ok_or(RulesError::NoLayout)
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

    /// How cells are written.
    pub const fn notation(&self) -> Notation {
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
