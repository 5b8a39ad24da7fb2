//! What one screen may know. Screens are drawn from a [`View`], never from the game.

use heapless::Vec;

use super::editor::Hand;
use super::text::{Dialect, Message, Whose};
use crate::battleship::{Cell, Cells, Chart, Fleet, Heat, Log, Player, Report};

/// The game as one port sees it: until the game ends, it holds no live enemy ship.
#[derive(Debug)]
pub(super) struct View<'a> {
    pub(super) dialect: Dialect,
    pub(super) board: Board<'a>,
    pub(super) is_over: bool,
    /// `None` while the console is asking something else.
    pub(super) phase: Option<Phase>,
    pub(super) hand: Hand,
    /// The cells of the port's salvo, which is not yet fired.
    pub(super) aimed: Cells,
    pub(super) heat: Option<Heat>,
    /// Which shot of a finished battle is being looked at, and of how many.
    pub(super) step: Option<(usize, usize)>,
    /// For each player, whether the port has that seat.
    pub(super) holds: [bool; 2],
    /// For each player, the shots that `hard` needed against the same fleet.
    pub(super) par: [Option<u8>; 2],
}

impl View<'_> {
    /// Whether the port is being asked for a shot into these waters.
    pub(super) fn aims_at(&self, sea: &Sea) -> bool {
        matches!(self.phase, Some(Phase::Shoot(it) | Phase::Fire(it)) if it == sea.shooter())
    }

    /// The hint's heat map, if it is about these waters.
    pub(super) fn heat(&self, sea: &Sea) -> Option<Heat> {
        self.heat.filter(|_| self.aims_at(sea))
    }

    pub(super) fn title(&self, sea: &Sea) -> Message {
        let holds = |player| self.holds[player as usize];
        Message::Waters(match sea.owner {
            None => Whose::Hidden,
            Some(owner) if holds(owner) == holds(!owner) => Whose::Player(owner),
            Some(owner) if holds(owner) => Whose::Own(owner),
            Some(owner) => Whose::Rival(owner),
        })
    }

    pub(super) fn marks(&self, sea: &Sea) -> Marks {
        let aimed = if self.aims_at(sea) { self.aimed } else { Cells::EMPTY };
        let chart = &sea.chart;
        Marks([aimed, chart.sunk(), chart.hits(), chart.misses(), sea.ships, chart.water()])
    }
}

/// What the game waits for at a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// The screen is about to be this player's alone.
    HandOver(Player),
    /// The ship with this number is next.
    Place {
        player: Player,
        ship: usize,
    },
    /// The fleet is complete, and may be changed until its owner is ready.
    Arranged(Player),
    WaitForFleet(Player),
    /// A resumed battle waits for this player to take the keys.
    Resume(Player),
    /// This player's fleet is on a shared screen during the battle, to be hidden again.
    Peek(Player),
    Shoot(Player),
    /// The whole salvo is aimed.
    Fire(Player),
    Over,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move the charts to")]
pub(super) enum Board<'a> {
    /// The viewer's own fleet, before the battle.
    Harbour(Fleet),
    /// Both players' waters, or the one sea of a hunt.
    Battle(Vec<Sea<'a>, 2>),
    /// Fleets are being placed, and the viewer may see neither.
    Hidden,
}

/// One player's waters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sea<'a> {
    /// `None` in a hunt.
    pub(super) owner: Option<Player>,
    /// The shots that were fired into these waters.
    pub(super) chart: Chart,
    /// The fleet, if the viewer may see it, and if it follows the rules.
    pub(super) fleet: Option<Fleet>,
    /// The cells of the ships that the viewer may see.
    pub(super) ships: Cells,
    pub(super) log: &'a Log,
    /// How many shots of the log are shown.
    pub(super) shots: usize,
}

impl Sea<'_> {
    /// Who shoots into these waters.
    pub(super) fn shooter(&self) -> Player {
        self.owner.map_or(Player::One, |owner| !owner)
    }

    /// The shots into these waters, the latest first. Each says whether it is of the shooter's latest turn.
    pub(super) fn reports(&self) -> impl Iterator<Item = (Report, bool)> {
        let is_here = |report: &Report| report.shooter == self.shooter();
        let mut is_latest = true;
        let all = self.log.reports().take(self.shots).rev().skip_while(move |it| !is_here(it));
        all.filter_map(move |report| {
            is_latest &= is_here(&report);
            let entry = is_here(&report).then_some((report, is_latest));
            is_latest &= self.owner.is_some();
            entry
        })
    }
}

/// What a cell shows. One that is earlier in this list covers a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Aimed,
    Sunk,
    Hit,
    Miss,
    Ship,
    Halo,
    Water,
}

impl Mark {
    pub(super) const ALL: [Self; 7] =
        [Self::Aimed, Self::Sunk, Self::Hit, Self::Miss, Self::Ship, Self::Halo, Self::Water];
}

/// The cells of each [`Mark`] but the last.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks([Cells; 6]);

impl Marks {
    pub(super) fn in_harbour(fleet: &Fleet) -> Self {
        Self::default().with(Mark::Ship, fleet.cells()).with(Mark::Halo, fleet.halo())
    }

    pub(super) fn with(mut self, mark: Mark, cells: Cells) -> Self {
        self.0[mark as usize] |= cells;
        self
    }

    pub(super) fn at(&self, cell: Cell) -> Mark {
        let layer = self.0.iter().position(|cells| cells.contains(cell));
        layer.map_or(Mark::Water, |layer| Mark::ALL[layer])
    }
}
