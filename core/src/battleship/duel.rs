//! A game between two players.

use core::ops::Not;

use super::cell::AREA;
use super::{Cell, Chart, Fleet, Player, Rules, Shot, ShotError, Target};

/// Why [`Duel::set_fleet`] refuses a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SetFleetError {
    /// Both fleets are complete, or a player has resigned.
    #[error("the fleets can no longer change")]
    TooLate,
    /// The fleet was laid out on a board of the other size.
    #[error("the fleet is for another board")]
    WrongRules,
}

/// Two fleets and the shots between them. A hit keeps the turn, and a miss passes it.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Duel, Fleet, Player, Rules, Shot, read_cell};
///
/// let mut duel = Duel::new(Rules::Small, Player::Two);
/// duel.set_fleet(Player::One, Fleet::read(Rules::Small, "A1-D1 F2-H2 C4-D4 G5 B6")?)?;
/// duel.set_fleet(Player::Two, Fleet::read(Rules::Small, "H5-H8 A1-A3 C8-D8 E4 G1")?)?;
///
/// assert_eq!(duel.shoot(read_cell(Rules::Small, "A1")?)?, Shot::Hit);
/// assert_eq!(duel.turn(), Player::Two);
/// assert_eq!(duel.shoot(read_cell(Rules::Small, "A2")?)?, Shot::Miss);
/// assert_eq!(duel.turn(), Player::One);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    /// Each player's own fleet, with the opponent's chart of it.
    targets: [Target; 2],
    first: Player,
    turn: Player,
    resigned: Option<Player>,
    /// Never overflows, since neither player can shoot at a cell twice.
    log: [Cell; 2 * AREA],
}

impl Duel {
    /// Two empty boards. `first` will shoot first.
    pub fn new(rules: Rules, first: Player) -> Self {
        let targets = [Target::new(Fleet::new(rules)); 2];
        Self { targets, first, turn: first, resigned: None, log: [Cell::TOP_LEFT; 2 * AREA] }
    }

    /// The board and ships of both players.
    pub const fn rules(&self) -> Rules {
        self.fleet(Player::One).rules()
    }

    /// Who shoots first.
    pub const fn first(&self) -> Player {
        self.first
    }

    /// A player's own ships, to be kept from the opponent.
    pub const fn fleet(&self, player: Player) -> &Fleet {
        self.targets[player as usize].fleet()
    }

    /// Replaces a player's fleet, which may be incomplete. The battle starts once both are complete.
    ///
    /// # Errors
    ///
    /// A [`SetFleetError`] if placing is over or the fleet is for the other board.
    pub fn set_fleet(&mut self, player: Player, fleet: Fleet) -> Result<(), SetFleetError> {
        if self.has_started() || self.resigned.is_some() {
            return Err(SetFleetError::TooLate);
        } else if fleet.rules() != self.rules() {
            return Err(SetFleetError::WrongRules);
        }
        self.targets[player as usize] = Target::new(fleet);
        Ok(())
    }

    /// Whether both fleets are complete.
    pub fn has_started(&self) -> bool {
        self.targets.iter().all(|target| target.fleet().is_complete())
    }

    /// Who shoots next.
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// Fires for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// A [`ShotError`] if the cell is off the board or known, or the battle is not under way.
    pub fn shoot(&mut self, cell: Cell) -> Result<Shot, ShotError> {
        if self.winner().is_some() {
            return Err(ShotError::GameOver);
        } else if !self.has_started() {
            return Err(ShotError::NotStarted);
        }
        let fired = self.shots().len();
        let shot = self.targets[!self.turn as usize].shoot(cell)?;
        self.log[fired] = cell;
        if shot == Shot::Miss {
            self.turn = !self.turn;
        }
        Ok(shot)
    }

    /// What `shooter` knows of the opponent's board.
    pub fn chart(&self, shooter: Player) -> Chart {
        self.targets[!shooter as usize].chart()
    }

    /// Both players' shots, in order. Replaying them on the same fleets restores the game.
    pub fn shots(&self) -> &[Cell] {
        let fired = self.chart(Player::One).shots() + self.chart(Player::Two).shots();
        &self.log[..fired as usize]
    }

    /// Gives up the game for `player`, unless it is already over.
    pub fn resign(&mut self, player: Player) {
        if self.winner().is_none() {
            self.resigned = Some(player);
        }
    }

    /// Who gave up, if anyone did.
    pub const fn resigned(&self) -> Option<Player> {
        self.resigned
    }

    /// Who sank the other's whole fleet, or was left by a resignation.
    pub fn winner(&self) -> Option<Player> {
        let is_sunk = |&player: &Player| self.targets[player as usize].is_sunk();
        let loser = self.resigned.or([Player::One, Player::Two].into_iter().find(is_sunk));
        loser.map(Player::not)
    }
}
