//! A duel or a hunt, behind the questions that the console has for either.

use heapless::Vec;

use super::view::{Board, Sea};
use crate::HAS_NETWORK;
use crate::battleship::sealed::Seal;
use crate::battleship::{
    Cell, Cells, Chart, Duel, Fleet, Hunt, Log, Player, Rules, SalvoError, ShotError,
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move a duel to")]
pub(super) enum Battle {
    /// The battle begins once both players have said that their fleets are ready.
    Duel {
        duel: Duel,
        is_ready: [bool; 2],
        /// In a duel with another console.
        seal: Option<Seal>,
    },
    Hunt {
        hunt: Hunt,
        /// Whether the player gave the map, and so may see it.
        is_given: bool,
        given_up: bool,
    },
}

impl Battle {
    pub(super) fn new(rules: Rules, first: Player) -> Self {
        Self::Duel { duel: Duel::new(rules, first), is_ready: [false; 2], seal: None }
    }

    /// Leaves the fleet of `rival` to another console. Until the first shot, each player may then
    /// still change a fleet that has been on this one.
    pub(super) fn seal(&mut self, rival: Player) {
        if let Self::Duel { duel, is_ready, seal } = self {
            duel.conceal(rival);
            (*is_ready, *seal) = ([!duel.shots().is_empty(); 2], Some(Seal::new(duel)));
        }
    }

    pub(super) const fn sealed(&self) -> Option<&Seal> {
        if HAS_NETWORK && let Self::Duel { seal, .. } = self { seal.as_ref() } else { None }
    }

    /// The other console's player counts as ready once the toss is settled.
    pub(super) fn note_toss(&mut self) {
        if let Self::Duel { is_ready, seal: Some(seal), .. } = self
            && seal.is_tossed()
        {
            *is_ready = [true; 2];
        }
    }

    pub(super) const fn duel(&self) -> Option<&Duel> {
        if let Self::Duel { duel, .. } = self { Some(duel) } else { None }
    }

    pub(super) fn rules(&self) -> Rules {
        self.duel().map_or(Rules::Small, |duel| *duel.rules())
    }

    pub(super) const fn is_ready(&self, player: Player) -> bool {
        if let Self::Duel { is_ready, .. } = self { is_ready[player as usize] } else { true }
    }

    pub(super) const fn is_placing(&self) -> bool {
        !self.is_ready(Player::One) || !self.is_ready(Player::Two)
    }

    /// Who is to shoot or, on a shared screen, to place ships.
    pub(super) fn turn(&self) -> Player {
        let Some(duel) = self.duel() else { return Player::One };
        let awaited = duel.unseen().filter(|_| self.sealed().is_some_and(|it| it.is_waiting(duel)));
        awaited.or(Player::BOTH.into_iter().find(|&it| !self.is_ready(it))).unwrap_or(duel.turn())
    }

    pub(super) fn is_over(&self) -> bool {
        match self {
            Self::Duel { seal: Some(seal), .. } => seal.verdict().is_some(),
            Self::Duel { duel, .. } => duel.winner().is_some(),
            Self::Hunt { hunt, given_up, .. } => *given_up || hunt.is_won(),
        }
    }

    pub(super) const fn log(&self) -> &Log {
        match self {
            Self::Duel { duel, .. } => duel.log(),
            Self::Hunt { hunt, .. } => hunt.log(),
        }
    }

    /// The number of shots that have been fired.
    pub(super) fn shots(&self) -> usize {
        self.log().reports().len()
    }

    pub(super) fn shots_due(&self) -> usize {
        self.duel().map_or(1, Duel::shots_due).into()
    }

    /// The fleet that `shooter` fires at. A hunted map that follows no rules has none.
    pub(super) fn target_of(&self, shooter: Player) -> Option<&Fleet> {
        match self {
            Self::Duel { duel, .. } => {
                (duel.unseen() != Some(!shooter)).then(|| duel.fleet(!shooter))
            }
            Self::Hunt { hunt, .. } => hunt.fleet().filter(|_| shooter == Player::One),
        }
    }

    /// What the player whose turn it is knows of the waters being shot at.
    pub(super) fn chart(&self) -> Option<Chart> {
        match self {
            Self::Duel { duel, .. } => (!self.is_placing()).then(|| duel.chart(duel.turn())),
            Self::Hunt { hunt, .. } => Some(hunt.chart()),
        }
    }

    /// Replaces the fleet of `player`, who is then not ready, unless the battle has begun.
    pub(super) fn set_fleet(&mut self, player: Player, fleet: Fleet) {
        let is_placing = self.is_placing();
        let Self::Duel { duel, is_ready, .. } = self else { return };
        // A duel freezes as its last ship goes down, but its owner may still move that ship.
        let mut fresh = Duel::new(*duel.rules(), duel.first());
        if is_placing
            && fresh.set_fleet(!player, *duel.fleet(!player)).is_ok()
            && fresh.set_fleet(player, fleet).is_ok()
        {
            duel.unseen().into_iter().for_each(|rival| fresh.conceal(rival));
            (*duel, is_ready[player as usize]) = (fresh, false);
        }
    }

    /// Notes that `player` is ready, if the fleet is complete.
    pub(super) fn make_ready(&mut self, player: Player) {
        if let Self::Duel { duel, is_ready, .. } = self {
            is_ready[player as usize] = duel.fleet(player).is_complete();
        }
    }

    /// Fires the shots that are due.
    pub(super) fn fire(&mut self, salvo: Cells) -> Result<(), SalvoError> {
        let is_placing = self.is_placing();
        let refuse = |error| move |cell: Cell| Err(SalvoError::Shot(cell, error));
        match self {
            _ if is_placing => salvo.into_iter().try_for_each(refuse(ShotError::NotStarted)),
            Self::Duel { duel, .. } => duel.fire(salvo).map(drop),
            Self::Hunt { hunt, given_up: false, .. } => (salvo.into_iter())
                .try_for_each(|cell| hunt.shoot(cell).map(drop).or_else(|it| refuse(it)(cell))),
            Self::Hunt { .. } => salvo.into_iter().try_for_each(refuse(ShotError::GameOver)),
        }
    }

    pub(super) fn resign(&mut self, player: Player) {
        match self {
            Self::Duel { duel, .. } => duel.resign(player),
            Self::Hunt { given_up, .. } => *given_up = true,
        }
    }

    /// The game as `viewer` sees it, or with `None` as both players may see it. With a `step`, as it
    /// stood after that many shots.
    pub(super) fn board(&self, viewer: Option<Player>, step: Option<usize>) -> Board<'_> {
        let (is_over, log, shots) = (self.is_over(), self.log(), step.unwrap_or(self.shots()));
        match self {
            Self::Duel { duel, .. } if self.is_placing() && !is_over => {
                viewer.map_or(Board::Hidden, |own| Board::Harbour(*duel.fleet(own)))
            }
            Self::Duel { duel, .. } => Board::Battle(Vec::from_array(Player::BOTH.map(|owner| {
                let chart =
                    step.map_or_else(|| duel.chart(!owner), |it| duel.chart_after(!owner, it));
                let is_shown = is_over && duel.unseen() != Some(owner);
                let fleet = (is_shown || viewer == Some(owner)).then(|| *duel.fleet(owner));
                let ships = fleet.as_ref().map_or(Cells::EMPTY, Fleet::cells);
                Sea { owner: Some(owner), chart, fleet, ships, log, shots }
            }))),
            Self::Hunt { hunt, .. } => {
                let chart = step.map_or_else(|| hunt.chart(), |it| hunt.chart_after(it));
                let fleet = hunt.fleet().copied().filter(|_| is_over);
                let ships = if is_over { hunt.ships() } else { Cells::EMPTY };
                Board::Battle(Vec::from_array([Sea {
                    owner: None,
                    chart,
                    fleet,
                    ships,
                    log,
                    shots,
                }]))
            }
        }
    }
}
