//! What one screen may know. Screens are drawn from a [`View`], never from the game.

use heapless::Vec;

use super::text::SeaLocalizer;
use crate::battleship::{Cell, Cells, Chart, Fleet, Heat, Player, Rules, Ship, Shot};
use crate::mode::Scene;

/// The game as one port sees it: until the game ends, it holds no live enemy ship.
#[derive(Debug)]
pub(super) struct View {
    pub(super) rules: Rules,
    pub(super) board: Board,
    pub(super) is_over: bool,
    /// `None` while the console is asking something else.
    pub(super) phase: Option<Phase>,
    /// Whether the ship being placed points down.
    pub(super) is_vertical: bool,
    pub(super) heat: Option<Heat>,
}

impl View {
    pub(super) const fn localizer<'a>(&self, scene: &Scene<'a>) -> SeaLocalizer<'a> {
        SeaLocalizer { base: scene.localizer, rules: self.rules }
    }

    /// Whether the port is being asked for a shot into these waters.
    pub(super) fn aims_at(&self, sea: &Sea) -> bool {
        self.phase == Some(Phase::Shoot(sea.shooter()))
    }

    /// The hint's heat map, if it is about these waters.
    pub(super) fn heat(&self, sea: &Sea) -> Option<Heat> {
        self.heat.filter(|_| self.aims_at(sea))
    }
}

/// What the game waits for at a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// The screen is about to be this player's alone.
    HandOver(Player),
    Place {
        player: Player,
        length: u8,
    },
    /// This player's fleet is on a shared screen, to be hidden.
    Hide(Player),
    WaitForFleet(Player),
    /// A resumed battle waits for this player to take the keys.
    Ready(Player),
    Shoot(Player),
    Over,
}

#[derive(Debug)]
pub(super) enum Board {
    /// The viewer's own fleet, before the battle.
    Harbour(Fleet),
    /// Both players' waters, or the one sea of a hunt.
    Battle(Vec<Sea, 2>),
    /// Fleets are being placed, and the viewer may see neither.
    Hidden,
}

/// One player's waters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sea {
    /// `None` in a hunt.
    pub(super) owner: Option<Player>,
    /// The shots that were fired into these waters.
    pub(super) chart: Chart,
    /// The ships, if the viewer may see them, or else no cells.
    pub(super) ships: Cells,
    pub(super) has_last_shot: bool,
}

impl Sea {
    /// Who shoots into these waters.
    pub(super) fn shooter(&self) -> Player {
        self.owner.map_or(Player::One, |owner| !owner)
    }

    /// The latest shot of the game and what it did, if it fell here.
    pub(super) fn last_shot(&self) -> Option<(Cell, Shot)> {
        let cell = self.chart.last().filter(|_| self.has_last_shot)?;
        Some(match Mark::at_sea(self)(cell) {
            Mark::Sunk => (cell, Shot::Sunk),
            Mark::Hit => (cell, Shot::Hit),
            _ => (cell, Shot::Miss),
        })
    }
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Water,
    Ship,
    Halo,
    Miss,
    Hit,
    Sunk,
}

impl Mark {
    pub(super) fn in_harbour(fleet: &Fleet) -> impl Fn(Cell) -> Self + use<> {
        let layers = [(fleet.cells(), Self::Ship), (fleet.halo(), Self::Halo)];
        move |cell| Self::topmost(&layers, cell)
    }

    pub(super) fn at_sea(sea: &Sea) -> impl Fn(Cell) -> Self + use<> {
        let layers = [
            (sea.chart.sunk(), Self::Sunk),
            (sea.chart.hits(), Self::Hit),
            (sea.chart.misses(), Self::Miss),
            (sea.ships, Self::Ship),
            (sea.chart.water(), Self::Halo),
        ];
        move |cell| Self::topmost(&layers, cell)
    }

    fn topmost(layers: &[(Cells, Self)], cell: Cell) -> Self {
        layers.iter().find(|(cells, _)| cells.contains(cell)).map_or(Self::Water, |&(_, mark)| mark)
    }
}

/// The ship under the cursor, pushed back from the edge until it fits.
pub(super) fn preview(rules: Rules, x: u8, y: u8, length: u8, is_vertical: bool) -> Option<Ship> {
    let last = rules.size() - length;
    let first = if is_vertical { Cell::new(x, y.min(last)) } else { Cell::new(x.min(last), y) };
    Ship::new(rules, first?, length, is_vertical)
}
