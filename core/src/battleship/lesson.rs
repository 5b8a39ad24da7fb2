//! The tasks of a lesson: a chart, and the kind of shot to fire at it.

use super::{Cells, Chart, Fleet, Rules, Ship, Target, split_ships};

/// The fleet that every task hides.
const FLEET: &str = "2,7-5,7 1,1-3,1 8,2-8,4 5,3-5,4 0,4-0,5 8,8-9,8 6,0 2,4 0,9 7,6";

/// One shot to choose, under the Russian rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// The shots so far.
    pub shots: &'static str,
    /// What counts as done.
    pub goal: Goal,
}

/// Where a [`Task`] wants its shot. The chart alone decides, so a miss may be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// On any cell that is not known yet.
    Unknown,
    /// Where the wounded ship may go on.
    Finish,
    /// Where a ship of this length has room.
    Room(u8),
}

impl Task {
    /// The fleet, after the shots so far. `None` if they cannot be fired.
    pub fn target(&self) -> Option<Target> {
        let (rules, mut fleet) = (Rules::Classic, Fleet::new(Rules::Classic));
        for text in split_ships(rules, FLEET) {
            fleet.place(rules.read_ship(text, fleet.next_length()?).ok()?).ok()?;
        }
        let mut target = Target::new(fleet);
        for text in self.shots.split_whitespace() {
            target.shoot(super::read_cell(rules, text).ok()?).ok()?;
        }
        Some(target)
    }
}

impl Goal {
    /// Every cell that meets it.
    pub fn cells(self, chart: &Chart) -> Cells {
        let (unknown, wounds) = (chart.unknown(), chart.wounds());
        match self {
            Self::Unknown => unknown,
            Self::Finish => wounds.sides() & (unknown - wounds.corners()),
            Self::Room(length) => {
                Ship::all_within(unknown, length).fold(Cells::EMPTY, |all, it| all | it.cells())
            }
        }
    }
}
