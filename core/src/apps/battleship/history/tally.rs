//! Adding up finished duels: the score against each opponent, and where the ships lay.

use heapless::{String, Vec};

use crate::apps::battleship::save;
use crate::battleship::{Cell, Heat, Player, Rules};
use crate::console::Difficulty;
use crate::console::app::is_name;
use crate::console::store::save::Envelope;
use crate::console::table::{Seat, Seats};
use crate::console::text::clip;

/// As many rows as fit the smallest screen. The last takes in all who come later.
pub(super) const ROWS: usize = 12;
/// The letters of a name that tell it from another.
const LETTERS: usize = 16;

pub(super) type ShortName = String<{ 2 * LETTERS }>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rival {
    Computer(Difficulty),
    /// Whose name may be empty.
    Person(ShortName),
    /// Two people at one screen, neither of whom is the one asked about.
    Pair([ShortName; 2]),
    Others,
}

#[derive(Clone, Debug)]
pub(super) struct Score {
    pub(super) rival: Rival,
    pub(super) won: u32,
    pub(super) lost: u32,
}

/// How often a ship lay on each cell of one size of board.
#[derive(Debug)]
pub(super) struct Berths {
    pub(super) rules: Rules,
    pub(super) fleets: u32,
    counts: [u32; Rules::MAX_SIZE as usize * Rules::MAX_SIZE as usize],
}

impl Berths {
    /// In tenths of the fleets. A cell that was ever used has at least 1, and none has over 9.
    pub(super) fn heat(&self) -> Heat {
        Heat::of_levels(self.rules.board(), &|cell| {
            let tenths = (20 * self.count(cell) + self.fleets) / (2 * self.fleets).max(1);
            tenths.clamp(self.count(cell).min(1), 9) as u8
        })
    }

    pub(super) fn count(&self, cell: Cell) -> u32 {
        self.counts[cell.index()]
    }
}

#[derive(Debug)]
pub(super) struct Tally {
    /// The opponent of the newest game comes first.
    pub(super) scores: Vec<Score, ROWS>,
    pub(super) berths: Berths,
    /// A bit for each size of board on which a fleet of this player's lay.
    pub(super) sizes: u16,
}

impl Default for Tally {
    fn default() -> Self {
        let berths = Berths { rules: Rules::Classic, fleets: 0, counts: [0; _] };
        Self { scores: Vec::new(), berths, sizes: 0 }
    }
}

impl Tally {
    /// Counts a save, if it is a finished duel of the player with this `name`, or of whoever sat
    /// here. Fleets count on a board of this `size`, or else of the size of the first.
    #[inline(never)] // Keeps the game out of the callers' stack frames.
    pub(super) fn add(&mut self, bytes: &[u8], name: &str, size: Option<u8>) -> Option<()> {
        let envelope = Envelope::open(bytes).ok()?;
        let (game, seats) = (save::read(envelope.body)?, envelope.seating()?.1.players);
        let (duel, winner) = (game.duel()?, game.duel()?.winner()?);
        let (own, rival) = sides(&seats, name)?;
        let is_own_fleet = !matches!(rival, Rival::Pair(_));
        let score = self.score_against(rival)?;
        *if winner == own { &mut score.won } else { &mut score.lost } += 1;

        let (berths, rules) = (&mut self.berths, *duel.rules());
        self.sizes |= u16::from(is_own_fleet) << rules.size();
        let size = size.or((berths.fleets > 0).then_some(berths.rules.size()));
        if is_own_fleet && size.is_none_or(|it| it == rules.size()) {
            (berths.rules, berths.fleets) = (rules, berths.fleets + 1);
            duel.fleet(own).cells().into_iter().for_each(|cell| berths.counts[cell.index()] += 1);
        }
        Some(())
    }

    fn score_against(&mut self, rival: Rival) -> Option<&mut Score> {
        let is_known = |rival: &Rival| self.scores.iter().any(|it| it.rival == *rival);
        let has_room = self.scores.len() + 1 < ROWS;
        let rival = if has_room || is_known(&rival) { rival } else { Rival::Others };
        if !is_known(&rival) {
            self.scores.push(Score { rival: rival.clone(), won: 0, lost: 0 }).ok()?;
        }
        self.scores.iter_mut().find(|it| it.rival == rival)
    }
}

/// The seat whose wins count as wins, and whom it played.
fn sides(seats: &Seats, name: &str) -> Option<(Player, Rival)> {
    let short = |seat: &Seat| clip(&seat.name.get().unwrap_or_default(), LETTERS);
    let people = || Player::BOTH.into_iter().filter(|&it| seats[it].port().is_some());
    let own = match (name, people().count()) {
        ("", 2) => {
            let [one, two] = seats.0.each_ref().map(short);
            // The same two make one row, whoever sat first.
            return Some(match two.is_empty() || one.is_empty() || one <= two {
                true => (Player::One, Rival::Pair([one, two])),
                false => (Player::Two, Rival::Pair([two, one])),
            });
        }
        ("", _) => people().next(),
        _ => people().find(|&it| seats[it].name.get().is_some_and(|it| is_name(name, it))),
    }?;
    let other = &seats[!own];
    Some((own, other.difficulty().map_or_else(|| Rival::Person(short(other)), Rival::Computer)))
}
