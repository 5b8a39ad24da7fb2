//! What `hard` remembers of one opponent from game to game.
//!
//! Three things are kept, each fading as newer games come: the cells that the ships covered, the
//! cells that were shot at first, and the last few fleets, with how often a ship was left where it
//! had been. An opponent who has no habits so teaches next to nothing.

use core::iter::zip;

use super::ByCell;
use crate::battleship::cell::AREA;
use crate::battleship::fix::Fix;
use crate::battleship::rules::MAX_SHIPS;
use crate::battleship::{Cell, Cells, Chart, Fleet, Rules, Ship};

/// The first byte of a record.
const VERSION: u8 = 1;

/// The number of fleets that are kept whole.
const FLEETS: usize = 4;

/// What one game adds to a tally. A tally loses one part in this many at each game.
const GAME: u8 = 15;

/// The tallies of ships are believed as if this many games had shown no habit.
const DOUBT: u32 = 32;

/// The share of the board that counts as a player's first shots is one part in this many.
const OPENING: u32 = 4;

/// An old place is tried before any other cell if a ship is there with this chance, in percent.
const WORTH_TRYING: u32 = 30;

/// Old places are told apart by whether the last fleet used them, and whether several did.
const KINDS: usize = 4;

/// The size, whether ships may touch, and the lengths.
const LAYOUT_BYTES: usize = 2 + MAX_SHIPS;

/// Where one opponent tends to put ships and to shoot first, on one board with one fleet.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Computer, Fleet, Habits, Rules, Skill, Target};
/// use rand_core::SeedableRng;
///
/// let fleet = Fleet::read(Rules::American, "a1-e1 j1-j4 a10-c10 h10-j10 a5-a6")?;
/// let mut habits = Habits::new(Rules::American);
/// habits.learn(&fleet, []);
///
/// let rng = &mut rand_xoshiro::SplitMix64::seed_from_u64(1);
/// let shot = Computer::new(Skill::Hard).knowing(&habits).aim(&Target::new(fleet).chart(), rng);
/// assert!(shot.is_some_and(|cell| fleet.cells().contains(cell)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habits {
    rules: Rules,
    games: u8,
    /// The latest first. Each ship is its [code](Ship::code), by its number.
    fleets: [[u8; MAX_SHIPS]; FLEETS],
    /// For each kind of old place, how many there have been, and how many were used again.
    repeats: [[u8; 2]; KINDS],
    ships: [u8; AREA],
    shots: [u8; AREA],
}

impl Habits {
    /// The length of a record.
    pub const BYTES: usize = 2 + LAYOUT_BYTES + FLEETS * MAX_SHIPS + 2 * KINDS + 2 * AREA;

    /// Nothing known yet of an opponent under these rules, or any with the same layout.
    pub const fn new(rules: Rules) -> Self {
        let (ships, shots) = ([0; _], [0; _]);
        Self { rules, games: 0, fleets: [[0; _]; _], repeats: [[0; _]; _], ships, shots }
    }

    /// The number of games learnt from, up to 255.
    pub const fn games(&self) -> u8 {
        self.games
    }

    /// Learns from a finished game: the opponent's `fleet`, and the opponent's `shots` in order.
    /// A fleet that is incomplete, or of another layout, teaches nothing.
    pub fn learn(&mut self, fleet: &Fleet, shots: impl IntoIterator<Item = Cell>) {
        if !fleet.is_complete() || !self.fits(fleet.rules()) {
            return;
        }
        let mut repeats = self.repeats.map(|counts| counts.map(|count| count - count.div_ceil(8)));
        for (ship, kind) in self.old_places() {
            let [tried, kept] = &mut repeats[kind];
            *tried = tried.saturating_add(1);
            *kept = kept.saturating_add(fleet.ships().contains(&ship).into());
        }
        self.repeats = repeats;
        self.fleets.copy_within(..FLEETS - 1, 1);
        fleet.numbered().for_each(|(number, ship)| self.fleets[0][number] = ship.code());
        self.games = self.games.saturating_add(1);

        let opening = (self.rules.board().len() / OPENING) as usize;
        let opening: Cells = shots.into_iter().take(opening).collect();
        for (tally, cells) in [(&mut self.ships, fleet.cells()), (&mut self.shots, opening)] {
            tally.iter_mut().for_each(|count| *count -= count.div_ceil(GAME));
            for cell in cells {
                tally[cell.index()] = tally[cell.index()].saturating_add(GAME);
            }
        }
    }

    /// The record to keep. It has no checksum of its own.
    pub fn to_bytes(&self) -> [u8; Self::BYTES] {
        let (head, layout) = ([VERSION, self.games], layout(&self.rules));
        let (fleets, repeats) = (self.fleets.as_flattened(), self.repeats.as_flattened());
        let parts: [&[u8]; _] = [&head, &layout, fleets, repeats, &self.ships, &self.shots];
        let mut bytes = [0; Self::BYTES];
        zip(&mut bytes, parts.into_iter().flatten()).for_each(|(byte, &value)| *byte = value);
        bytes
    }

    /// Whether `bytes` are a record, under whatever rules.
    pub(crate) const fn is_record(bytes: &[u8]) -> bool {
        bytes.len() == Self::BYTES && bytes[0] == VERSION
    }

    /// Reads a record, if it is one, and was made for the layout of these `rules`.
    pub fn from_bytes(rules: Rules, bytes: &[u8]) -> Option<Self> {
        let (&[VERSION, games], rest) = bytes.split_first_chunk()? else { return None };
        let rest = rest.strip_prefix(&layout(&rules)).filter(|_| bytes.len() == Self::BYTES)?;
        let mut habits = Self { games, ..Self::new(rules) };
        let Self { fleets, repeats, ships, shots, .. } = &mut habits;
        let parts = [fleets.as_flattened_mut(), repeats.as_flattened_mut(), ships, shots];
        zip(parts.into_iter().flatten(), rest).for_each(|(value, &byte)| *value = byte);
        Some(habits)
    }

    pub(super) fn fits(&self, rules: &Rules) -> bool {
        self.rules.has_layout_of(rules)
    }

    /// How often the opponent's first shots fall on the ships of `fleet`.
    pub(super) fn exposure(&self, fleet: &Fleet) -> u32 {
        fleet.cells().into_iter().map(|cell| u32::from(self.shots[cell.index()])).sum()
    }

    /// How much the opponent likes each cell, beside a player who has no habits.
    pub(super) fn bias(&self) -> Bias {
        let rules = &self.rules;
        let mut usual: ByCell = [0; _];
        for &length in rules.fleet() {
            let places = Ship::all_within(rules.board(), length).count() as u32;
            for cell in rules.board() {
                // Ships that may not touch push each other out, and so cover the board evenly.
                usual[cell.index()] += match rules.may_touch() {
                    true => {
                        1024 * Fix::through(rules, cell, length).places().count() as u32 / places
                    }
                    false => 1024 * u32::from(length) / rules.board().len(),
                };
            }
        }
        let seen: u32 = self.ships.iter().map(|&count| u32::from(count)).sum();
        let games = seen / rules.fleet().iter().map(|&it| u32::from(it)).sum::<u32>();
        let doubt = DOUBT * u32::from(GAME);
        Bias(Some(core::array::from_fn(|index| {
            let liked = 1024 * u32::from(self.ships[index]) + doubt * usual[index];
            (Bias::NEUTRAL * liked / ((games + doubt) * usual[index]).max(1)).min(255) as u8
        })))
    }

    /// The old place where a ship is likeliest to lie again, if that is likely enough: those of its
    /// cells that are among the `choices`. While a ship is wounded, only its places count.
    pub(super) fn suspect(&self, chart: &Chart, choices: Cells) -> Option<Cells> {
        let (rules, hits) = (chart.rules(), chart.hits());
        let is_hit = |ship: Ship| (ship.cells() - hits).is_empty();
        let is_possible = |ship: Ship| {
            let cells = ship.cells();
            (cells - chart.unknown() - chart.wounds()).is_empty()
                && !(rules.zone(cells) - cells).meets(hits)
                && chart.count_afloat(ship.length()) > 0
        };

        // This game is evidence too, so that a player who changes soon stops being suspected.
        let mut repeats = self.repeats.map(|counts| counts.map(u32::from));
        for (ship, kind) in self.old_places() {
            repeats[kind][0] += u32::from(is_hit(ship) || !is_possible(ship));
            repeats[kind][1] += u32::from(is_hit(ship));
        }
        // Few places have been used several times, so those of the last fleet speak for them too.
        repeats[3] = [0, 1].map(|at| repeats[3][at] + repeats[1][at] / 4);
        let chance = |ship: Ship, kind: usize| {
            let [tried, kept] = repeats[kind];
            let (yes, no) = (kept + kind as u32 % 2, tried.saturating_sub(kept) + 1);
            let yes = yes << (2 * (ship.cells() & hits).len()).min(8);
            100 * yes / (yes + no)
        };
        let is_free_to_search = chart.wounds().is_empty() || rules.may_touch();
        self.old_places()
            .filter(|&(ship, _)| is_possible(ship) && ship.cells().meets(choices))
            .filter(|(ship, _)| is_free_to_search || ship.cells().meets(hits))
            .map(|(ship, kind)| (chance(ship, kind), ship))
            .filter(|&(chance, _)| chance >= WORTH_TRYING)
            .max_by_key(|&(chance, ship)| (chance, ship.length()))
            .map(|(_, ship)| ship.cells() & choices)
    }

    /// Each place that a kept fleet used, once, with its kind.
    fn old_places(&self) -> impl Iterator<Item = (Ship, usize)> {
        let kept = &self.fleets[..FLEETS.min(self.games.into())];
        let ships = kept.iter().enumerate().flat_map(move |(age, codes)| {
            zip(codes, self.rules.fleet()).map(move |(&code, &length)| (age, code, length))
        });
        ships.filter_map(move |(age, code, length)| {
            let has_it =
                |codes: &&[u8; _]| zip(*codes, self.rules.fleet()).any(|it| it == (&code, &length));
            let is_latest = !kept[..age].iter().any(|codes| has_it(&codes));
            let is_repeated = kept[age + 1..].iter().any(|codes| has_it(&codes));
            let ship = Ship::from_code(&self.rules, code, length).filter(|_| is_latest)?;
            Some((ship, usize::from(age == 0) + 2 * usize::from(is_repeated)))
        })
    }
}

fn layout(rules: &Rules) -> [u8; LAYOUT_BYTES] {
    let mut bytes = [0; _];
    bytes[..2].copy_from_slice(&[rules.size(), rules.may_touch().into()]);
    bytes[2..][..rules.fleet().len()].copy_from_slice(rules.fleet());
    bytes
}

/// How much likelier than usual a ship is on each cell.
pub(super) struct Bias(Option<[u8; AREA]>);

impl Bias {
    /// For an opponent of whom nothing is known.
    pub(super) const NONE: Self = Self(None);

    const NEUTRAL: u32 = 64;

    /// The `weight` of a place, times the mean bias of its cells.
    pub(super) fn scale(&self, ship: Ship, weight: u32) -> u32 {
        let Some(cells) = &self.0 else { return weight };
        let sum: u32 = ship.indices().map(|index| u32::from(cells[index])).sum();
        weight * sum / (Self::NEUTRAL * u32::from(ship.length()))
    }
}
