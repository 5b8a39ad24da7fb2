//! The shots of a duel, with their answers.

use super::cell::AREA;
use super::{Cell, Player, Shot};

/// Never too few, since neither player can shoot at a cell twice.
const CAPACITY: usize = 2 * AREA;

/// The low bits of an answer: the ship's number, or all of them set.
const NO_SHIP: u8 = 0xf;

/// One shot and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Report {
    /// Who fired.
    pub shooter: Player,
    /// Where the shot fell.
    pub cell: Cell,
    /// What it found.
    pub shot: Shot,
    /// The ship's number in [`Rules::fleet`](super::Rules::fleet), if the answer gave it.
    pub ship: Option<usize>,
    /// False for the later shots of a salvo.
    pub opens_salvo: bool,
}

/// Every [`Report`] of a duel. It holds only what was said aloud, and so no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Log {
    len: u8,
    cells: [Cell; CAPACITY],
    /// From the top bit: the shooter, whether a salvo opens, the shot in two bits, and the ship.
    answers: [u8; CAPACITY],
}

impl Log {
    pub(crate) const EMPTY: Self = Self { len: 0, cells: [Cell::TOP_LEFT; _], answers: [0; _] };

    /// The reports, from the first.
    pub fn reports(&self) -> impl DoubleEndedIterator<Item = Report> + ExactSizeIterator + Clone {
        self.cells().iter().zip(&self.answers).map(|(&cell, &answer)| Report {
            shooter: if answer >> 7 == 0 { Player::One } else { Player::Two },
            cell,
            shot: match answer >> 4 & 3 {
                0 => Shot::Miss,
                1 => Shot::Hit,
                _ => Shot::Sunk,
            },
            ship: Some(answer & NO_SHIP).filter(|&ship| ship != NO_SHIP).map(usize::from),
            opens_salvo: answer >> 6 & 1 != 0,
        })
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells[..self.len.into()]
    }

    pub(super) fn push(&mut self, report: Report) {
        let Report { shooter, cell, shot, ship, opens_salvo } = report;
        let flags = (shooter as u8) << 7 | u8::from(opens_salvo) << 6 | (shot as u8) << 4;
        self.cells[usize::from(self.len)] = cell;
        self.answers[usize::from(self.len)] = flags | ship.map_or(NO_SHIP, |ship| ship as u8);
        self.len += 1;
    }
}
