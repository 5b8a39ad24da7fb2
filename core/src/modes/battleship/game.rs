//! A duel or a hunt, behind the questions that the console has for either.

use heapless::Vec;

use super::view::{Board, Sea};
use crate::battleship::{Cell, Cells, Chart, Duel, Fleet, Hunt, Player, Rules, Shot, ShotError};

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move a duel to")]
pub(super) enum Game {
    Duel(Duel),
    Hunt { hunt: Hunt, given_up: bool },
}

impl Game {
    pub(super) const fn duel(&self) -> Option<&Duel> {
        if let Self::Duel(duel) = self { Some(duel) } else { None }
    }

    pub(super) fn rules(&self) -> Rules {
        self.duel().map_or(Rules::Small, Duel::rules)
    }

    pub(super) fn is_placing(&self) -> bool {
        self.duel().is_some_and(|duel| !duel.has_started())
    }

    /// Who is to shoot or, on a shared screen, to place ships.
    pub(super) fn turn(&self) -> Player {
        let Some(duel) = self.duel() else { return Player::One };
        Player::BOTH.into_iter().find(|&it| !duel.fleet(it).is_complete()).unwrap_or(duel.turn())
    }

    pub(super) fn is_over(&self) -> bool {
        match self {
            Self::Duel(duel) => duel.winner().is_some(),
            Self::Hunt { hunt, given_up } => *given_up || hunt.is_won(),
        }
    }

    pub(super) fn shots(&self) -> &[Cell] {
        match self {
            Self::Duel(duel) => duel.shots(),
            Self::Hunt { hunt, .. } => hunt.shots(),
        }
    }

    /// What the player whose turn it is knows of the waters being shot at.
    pub(super) fn chart(&self) -> Option<Chart> {
        match self {
            Self::Duel(duel) => duel.has_started().then(|| duel.chart(duel.turn())),
            Self::Hunt { hunt, .. } => Some(hunt.chart()),
        }
    }

    /// Replaces the fleet of `player`, unless a shot has been fired.
    pub(super) fn set_fleet(&mut self, player: Player, fleet: Fleet) {
        let Self::Duel(duel) = self else { return };
        // A duel freezes as its last ship goes down, but its owner may still take that ship back.
        let mut fresh = Duel::new(duel.rules(), duel.first());
        if duel.shots().is_empty()
            && fresh.set_fleet(!player, *duel.fleet(!player)).is_ok()
            && fresh.set_fleet(player, fleet).is_ok()
        {
            *duel = fresh;
        }
    }

    pub(super) fn shoot(&mut self, cell: Cell) -> Result<Shot, ShotError> {
        match self {
            Self::Duel(duel) => duel.shoot(cell),
            Self::Hunt { hunt, given_up: false } => hunt.shoot(cell),
            Self::Hunt { .. } => Err(ShotError::GameOver),
        }
    }

    pub(super) fn resign(&mut self, player: Player) {
        match self {
            Self::Duel(duel) => duel.resign(player),
            Self::Hunt { given_up, .. } => *given_up = true,
        }
    }

    /// The game as `viewer` sees it, or with `None` as both players may see it.
    pub(super) fn board(&self, viewer: Option<Player>) -> Board {
        let is_over = self.is_over();
        match self {
            Self::Duel(duel) if duel.has_started() || is_over => {
                Board::Battle(Vec::from_array(Player::BOTH.map(|owner| {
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
            Self::Duel(duel) => {
                viewer.map_or(Board::Hidden, |own| Board::Harbour(*duel.fleet(own)))
            }
            Self::Hunt { hunt, .. } => {
                let ships = if is_over { hunt.ships() } else { Cells::EMPTY };
                let sea = Sea { owner: None, chart: hunt.chart(), ships, has_last_shot: true };
                Board::Battle(Vec::from_array([sea]))
            }
        }
    }
}
