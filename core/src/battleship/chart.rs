//! The answers to shots, and what the shooter learns from them.

use super::fix::Fix;
use super::rules::MAX_SHIPS;
use super::{Cell, Cells, Reveal, Rules, Ship};

/// The answer to a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Shot {
    /// Water.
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
    /// The cell is outside a board smaller than 10×10.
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
    /// A bit for each ship that still floats, by its number.
    afloat: u16,
    /// Where each ship that has been named or shown may lie, by its number.
    fixes: [Option<Fix>; MAX_SHIPS],
}

impl Chart {
    /// The chart of a map that follows no rules: no ship is listed, and none ever sinks.
    pub(super) const fn blank(rules: Rules) -> Self {
        let none = Cells::EMPTY;
        Self {
            rules,
            misses: none,
            hits: none,
            sunk: none,
            last: None,
            afloat: 0,
            fixes: [None; _],
        }
    }

    /// The chart of a whole fleet that nobody has shot at yet.
    pub(super) const fn new(rules: Rules) -> Self {
        Self { afloat: (1 << rules.fleet().len()) - 1, ..Self::blank(rules) }
    }

    /// The rules of the game.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The shots that fell in the water.
    pub const fn misses(&self) -> Cells {
        self.misses
    }

    /// The shots that struck a ship, sunk or not.
    pub const fn hits(&self) -> Cells {
        self.hits
    }

    /// The cells of the sunk ships. Where ships touch and are only named, these are the hits that
    /// the answers so far pin on a sunk ship.
    pub const fn sunk(&self) -> Cells {
        self.sunk
    }

    /// The sunk ships whose places are known.
    pub fn wrecks(&self) -> impl Iterator<Item = Ship> {
        self.fixes().filter(|&(ship, _)| !self.is_afloat(ship)).filter_map(|it| it.1.only_place())
    }

    /// The cells known to be water without a shot: the halos of sunk ships, less the misses. There
    /// are none where ships may touch.
    pub fn water(&self) -> Cells {
        (self.rules.zone(self.sunk) & self.rules.board()) - self.sunk - self.misses
    }

    /// The cells that may still be shot at.
    pub fn unknown(&self) -> Cells {
        self.rules.board() - self.misses - self.hits - self.rules.zone(self.sunk)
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
        let (rules, afloat) = (self.rules, self.afloat);
        (0..MAX_SHIPS).filter(move |ship| afloat >> ship & 1 != 0).map(move |it| rules.fleet()[it])
    }

    /// Whether the ship with this number in [`Rules::fleet`] still floats. Where ships have no
    /// names, those of one length sink in the order of their numbers.
    pub const fn is_afloat(&self, ship: usize) -> bool {
        ship < MAX_SHIPS && self.afloat >> ship & 1 != 0
    }

    /// Tests whether `cell` may be shot at.
    ///
    /// # Errors
    ///
    /// A [`ShotError`] if the cell is off the board or known.
    pub fn check(&self, cell: Cell) -> Result<(), ShotError> {
        if !self.rules.board().contains(cell) {
            Err(ShotError::OffBoard)
        } else if (self.misses | self.hits).contains(cell) {
            Err(ShotError::AlreadyShot)
        } else if self.water().contains(cell) {
            Err(ShotError::KnownWater)
        } else {
            Ok(())
        }
    }

    pub(super) const fn ships_afloat(&self) -> u32 {
        self.afloat.count_ones()
    }

    /// The number of ships of `length` cells not yet sunk.
    pub(super) fn count_afloat(&self, length: u8) -> u8 {
        let ships = self.rules.fleet().iter().enumerate();
        ships.filter(|&(ship, &it)| it == length && self.is_afloat(ship)).count() as u8
    }

    /// The hits that are not known to be on a sunk ship.
    pub(super) fn wounds(&self) -> Cells {
        self.hits - self.sunk
    }

    /// The ships that have been named or shown, with their numbers.
    pub(super) fn fixes(&self) -> impl Iterator<Item = (usize, Fix)> {
        self.fixes.iter().enumerate().filter_map(|(ship, &fix)| Some((ship, fix?)))
    }

    /// Notes a hit or a miss.
    pub(super) fn mark(&mut self, cell: Cell, is_hit: bool) {
        self.last = Some(cell);
        *if is_hit { &mut self.hits } else { &mut self.misses } |= cell.into();
    }

    /// Notes a ship that sank and was shown. Returns the number that it is given.
    pub(super) fn show_wreck(&mut self, ship: Ship) -> Option<usize> {
        let is_like = |&it: &usize| self.is_afloat(it) && self.rules.fleet()[it] == ship.length();
        let number = (0..MAX_SHIPS).find(is_like)?;
        self.hits |= ship.cells();
        self.sunk |= ship.cells();
        self.afloat &= !(1 << number);
        self.fixes[number] = Some(Fix::exactly(ship));
        Some(number)
    }

    /// Notes that the hit just marked on `cell` was on the ship with this number.
    pub(super) fn name(&mut self, cell: Cell, ship: usize, sinks: bool) {
        let (rules, hits) = (self.rules, self.hits);
        let fix = self.fixes[ship].get_or_insert_with(|| {
            let mut fix = Fix::through(&rules, cell, rules.fleet()[ship]);
            if rules.reveal() == Reveal::NameOnHit {
                // The earlier hits were given other names.
                fix.retain(&|cells| cells & hits == cell.into());
            }
            fix
        });
        fix.retain(&|cells| {
            let touches_another = (rules.zone(cells) - cells).meets(hits);
            cells.contains(cell) && (cells - hits).is_empty() == sinks && !touches_another
        });
        if sinks {
            self.afloat &= !(1 << ship);
        }
        self.rule_out(ship, cell.into());
        self.deduce();
    }

    /// Keeps the other ships off cells that belong to `owner`.
    fn rule_out(&mut self, owner: usize, owned: Cells) {
        for (_, fix) in self.fixes.iter_mut().enumerate().filter(|&(ship, _)| ship != owner) {
            fix.iter_mut().for_each(|fix| fix.retain(&|cells| !cells.meets(owned)));
        }
    }

    /// Works out which hits the sunk ships took. Each that is settled may settle another.
    fn deduce(&mut self) {
        loop {
            let before = self.sunk;
            for ship in 0..MAX_SHIPS {
                if let Some(fix) = self.fixes[ship].filter(|_| !self.is_afloat(ship))
                    && let certain = fix.certain()
                    && !(certain - self.sunk).is_empty()
                {
                    self.sunk |= certain;
                    self.rule_out(ship, certain);
                }
            }
            if self.sunk == before {
                break;
            }
        }
        if self.afloat == 0 {
            self.sunk = self.hits;
        }
    }
}
