//! Laying out a fleet at random.

use heapless::Vec;
use rand_core::RngCore;

use super::cell::AREA;
use super::rules::MAX_SHIPS;
use super::{Cell, Cells, Fleet, NoRoom, Ship};
use crate::random::below;

/// How many layouts [`Fleet::complete_at_random`] draws at most, to stay within a second on a
/// Cortex-M0+. One draw in 3,911 is a legal Russian fleet, so all of them fail once in four million
/// calls.
const MAX_DRAWS: u32 = 60_000;

/// How often a crowded fleet is placed ship by ship before a search takes over.
const MAX_ATTEMPTS: u32 = 20;

/// How often each ship of a layout from the search is moved.
const SHUFFLES: u32 = 8;

impl Fleet {
    /// Places the remaining ships so that every legal layout is equally likely.
    ///
    /// The ships are drawn independently until none clash, since placing them one by one would
    /// favour some layouts. To bound the time even if `rng` is stuck, it does fall back on that: in
    /// about one call in four million for the Russian fleet, and often for a more crowded one.
    ///
    /// # Errors
    ///
    /// [`NoRoom`] if the ships do not fit; the fleet is then unchanged.
    pub fn complete_at_random(&mut self, rng: &mut dyn RngCore) -> Result<(), NoRoom> {
        *self = self.draw_together(rng).or_else(|| self.draw_quickly(rng)).ok_or(NoRoom)?;
        Ok(())
    }

    /// Completes the fleet at random, but not uniformly.
    pub(super) fn draw_quickly(&self, rng: &mut dyn RngCore) -> Option<Self> {
        (0..MAX_ATTEMPTS)
            .find_map(|_| self.draw_one_by_one(rng))
            .or_else(|| self.shuffle_packed(rng))
    }

    fn draw_together(&self, rng: &mut dyn RngCore) -> Option<Self> {
        let missing: Vec<(usize, u8), MAX_SHIPS> = self.missing().collect();
        // A ship starts at one of the cells, in one of two directions.
        let mut places = [const { Vec::<u8, { 2 * AREA }>::new() }; MAX_SHIPS];
        for (&(_, length), places) in missing.iter().zip(&mut places) {
            places.extend(Ship::all_within(self.room(), length).map(Ship::code));
        }
        let mut drawn = [Ship::FILLER; MAX_SHIPS];
        (0..MAX_DRAWS).find_map(|_| {
            let mut taken = Cells::EMPTY;
            for ((&(_, length), places), ship) in missing.iter().zip(&places).zip(&mut drawn) {
                let code = *places.get(below(rng, places.len() as u32) as usize)?;
                *ship = Ship::from_code(self.rules(), code, length)?;
                let cells = ship.cells();
                if cells.meets(taken) {
                    return None;
                }
                taken |= self.rules().zone(cells);
            }
            Some(())
        })?;
        let mut fleet = *self;
        missing.iter().zip(drawn).for_each(|(&(number, _), ship)| fleet.push(number, ship));
        Some(fleet)
    }

    fn draw_one_by_one(&self, rng: &mut dyn RngCore) -> Option<Self> {
        let mut fleet = *self;
        for (number, length) in self.missing() {
            fleet.push(number, Ship::any_within(fleet.room(), length, rng)?);
        }
        Some(fleet)
    }

    /// The search always finds the same layout, so its ships are then moved about.
    fn shuffle_packed(&self, rng: &mut dyn RngCore) -> Option<Self> {
        let mut fleet = self.packed()?;
        if self.ships().is_empty() {
            fleet = fleet.mirrored(rng.next_u32() >> 29)?;
        }
        for _ in 0..SHUFFLES * self.missing().count() as u32 {
            let (number, ship) = fleet.pick_up(fleet.ships().get(self.ships().len())?.first())?;
            fleet.push(number, Ship::any_within(fleet.room(), ship.length(), rng)?);
        }
        Some(fleet)
    }

    /// One of the eight images of the fleet, chosen by three bits.
    fn mirrored(&self, bits: u32) -> Option<Self> {
        let rules = *self.rules();
        let flip = |at: u8, bit: u32| if bits & bit == 0 { at } else { rules.size() - 1 - at };
        let image = |cell: Cell| {
            let (x, y) = (flip(cell.x(), 1), flip(cell.y(), 2));
            if bits & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }
        };
        let mut fleet = Self::new(rules);
        for (number, ship) in self.numbered() {
            let cells = ship.cells().into_iter().filter_map(image).collect();
            fleet.push(number, Ship::from_cells(cells)?);
        }
        Some(fleet)
    }
}
