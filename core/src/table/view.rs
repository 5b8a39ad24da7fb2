//! What one screen may know. Screens are drawn from a [`View`], never from the table.

use heapless::Vec;

use super::{Clock, Game, GameKind, PLAYERS, Table};
use crate::battleship::{Cell, Cells, Chart, Fleet, Player, Shot};
use crate::chess;

/// A table as one seat sees it: until the game ends, it holds no live enemy ship.
#[derive(Debug)]
pub(crate) struct View<'a> {
    pub(crate) kind: GameKind,
    pub(crate) clock: Option<Clock>,
    pub(crate) is_over: bool,
    pub(crate) board: Board<'a>,
}

#[derive(Debug)]
pub(crate) enum Board<'a> {
    Chess(&'a chess::Game),
    /// The viewer's own fleet, before the battle.
    Harbour(Fleet),
    /// Both players' waters, or the one sea of a hunt.
    Battle(Vec<Sea, 2>),
    /// Fleets are being placed, and the viewer may see neither.
    Hidden,
}

/// One player's waters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sea {
    /// `None` in a hunt.
    pub(crate) owner: Option<Player>,
    /// The shots that were fired into these waters.
    pub(crate) chart: Chart,
    /// The ships, if the viewer may see them, or else no cells.
    pub(crate) ships: Cells,
    has_last_shot: bool,
}

impl Sea {
    /// Who shoots into these waters.
    pub(crate) fn shooter(&self) -> Player {
        self.owner.map_or(Player::One, |owner| !owner)
    }

    /// The latest shot of the game and what it did, if it fell here.
    pub(crate) fn last_shot(&self) -> Option<(Cell, Shot)> {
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
    pub(crate) fn in_harbour(fleet: &Fleet) -> impl Fn(Cell) -> Self + use<> {
        let layers = [(fleet.cells(), Self::Ship), (fleet.halo(), Self::Halo)];
        move |cell| Self::topmost(&layers, cell)
    }

    pub(crate) fn at_sea(sea: &Sea) -> impl Fn(Cell) -> Self + use<> {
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

impl Table {
    /// The table as `viewer` sees it, or with `None` as both players may see it.
    pub(crate) fn view(&self, viewer: Option<Player>) -> View<'_> {
        let is_over = self.is_over();
        let board = match &self.game {
            Game::Chess(game) => Board::Chess(game),
            Game::Duel(duel) if duel.has_started() || is_over => {
                Board::Battle(Vec::from_array(PLAYERS.map(|owner| {
                    let chart = duel.chart(!owner);
                    let is_open = is_over || viewer == Some(owner);
                    let ships = if is_open { duel.fleet(owner).cells() } else { Cells::EMPTY };
                    // A miss hands the turn to the owner of the waters that it fell in.
                    let has_last_shot = chart.last().is_some_and(|cell| {
                        chart.misses().contains(cell) == (duel.turn() == owner)
                            && duel.shots().last() == Some(&cell)
                    });
                    Sea { owner: Some(owner), chart, ships, has_last_shot }
                })))
            }
            Game::Duel(duel) => {
                viewer.map_or(Board::Hidden, |own| Board::Harbour(*duel.fleet(own)))
            }
            Game::Hunt { hunt, .. } => {
                let ships = if is_over { hunt.ships() } else { Cells::EMPTY };
                let sea = Sea { owner: None, chart: hunt.chart(), ships, has_last_shot: true };
                Board::Battle(Vec::from_array([sea]))
            }
        };
        View { kind: self.kind(), clock: self.clock, is_over, board }
    }
}
