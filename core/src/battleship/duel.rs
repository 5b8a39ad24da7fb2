//! A game between two players.

use core::ops::Not;

use super::{
    Answer, Cell, Cells, Chart, Fleet, Log, Player, Report, Rules, Shot, ShotError, Target, Turns,
};
use crate::HAS_NETWORK;

/// Why [`Duel::set_fleet`] refuses a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SetFleetError {
    /// Both fleets are complete, or a player has resigned.
    #[error("the fleets can no longer change")]
    TooLate,
    /// The fleet was laid out under other rules.
    #[error("the fleet is for another board")]
    WrongRules,
}

/// Why [`Duel::fire`] refuses a salvo. A refused salvo changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SalvoError {
    /// The salvo has too many or too few shots.
    #[error("the salvo must have {expected} shots")]
    WrongCount {
        /// As [`Duel::shots_due`].
        expected: u8,
    },
    /// One of the shots is refused.
    #[error("{0}: {1}")]
    Shot(Cell, ShotError),
}

/// Two fleets and the shots between them. The [`Turns`] of the rules say who shoots next.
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
    /// The player whose fleet is on another machine, which tells the answers.
    unseen: Option<Player>,
    /// The shots that are left of a salvo that has begun.
    salvo_left: u8,
    /// The water that was unknown when it began. A ship may sink before a shot falls in its halo.
    salvo_room: Cells,
    log: Log,
}

impl Duel {
    /// Two empty boards. `first` will shoot first.
    pub fn new(rules: Rules, first: Player) -> Self {
        Self {
            targets: [Target::new(Fleet::new(rules)); 2],
            first,
            turn: first,
            resigned: None,
            unseen: None,
            salvo_left: 0,
            salvo_room: Cells::EMPTY,
            log: Log::EMPTY,
        }
    }

    /// The rules of the game.
    pub const fn rules(&self) -> &Rules {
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
    /// A [`SetFleetError`] if placing is over or the fleet is for other rules.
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
        Player::BOTH.into_iter().all(|it| self.unseen == Some(it) || self.fleet(it).is_complete())
    }

    /// Who shoots next.
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The number of shots to be aimed before any is answered. It is 1, except in a salvo: then it
    /// is one for each ship afloat, as far as unknown cells are left.
    pub fn shots_due(&self) -> u8 {
        match self.rules().turns() {
            Turns::UntilMiss | Turns::Alternate => 1,
            Turns::Salvo if self.salvo_left > 0 => self.salvo_left,
            Turns::Salvo => {
                let ships = self.chart(!self.turn).ships_afloat();
                ships.min(self.chart(self.turn).unknown().len()) as u8
            }
        }
    }

    /// Fires one shot for the player whose turn it is.
    ///
    /// This also replays a salvo shot by shot. To play one, use [`Self::fire`].
    ///
    /// # Errors
    ///
    /// A [`ShotError`] if the cell is off the board or known, or the battle is not under way.
    pub fn shoot(&mut self, cell: Cell) -> Result<Shot, ShotError> {
        self.check(cell)?;
        let mut target = self.targets[!self.turn as usize];
        let (shot, ship) = target.answer(cell);
        self.enter(cell, (shot, ship), target);
        Ok(shot)
    }

    /// Logs a shot and its answer, which has left the waters as `target`, and passes the turn.
    fn enter(&mut self, cell: Cell, (shot, ship): (Shot, Option<usize>), target: Target) {
        let (shooter, opens_salvo) = (self.turn, self.salvo_left == 0);
        if opens_salvo {
            (self.salvo_left, self.salvo_room) = (self.shots_due(), self.chart(shooter).unknown());
        }
        self.salvo_left -= 1;
        self.salvo_room = self.salvo_room - cell.into();
        self.targets[!shooter as usize] = target;
        self.log.push(Report { shooter, cell, shot, ship, opens_salvo });
        let keeps_turn = self.rules().turns() == Turns::UntilMiss && shot != Shot::Miss;
        if self.salvo_left == 0 && !keeps_turn {
            self.turn = !shooter;
        }
    }

    /// Fires all the [shots that are due](Self::shots_due), and returns their answers.
    ///
    /// They fall in reading order, and stop if the last ship sinks.
    ///
    /// # Errors
    ///
    /// A [`SalvoError`] if a shot is refused, or there are too many or too few.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::battleship::{Cell, Duel, Fleet, Player, Rules, Shot};
    ///
    /// let fleet = Fleet::read(Rules::Salvo, "a1-e1 a2-d2 a3-c3 a4-c4 a5-b5")?;
    /// let mut duel = Duel::new(Rules::Salvo, Player::One);
    /// duel.set_fleet(Player::One, fleet)?;
    /// duel.set_fleet(Player::Two, fleet)?;
    ///
    /// let answers = duel.fire((0..5).filter_map(|x| Cell::new(x, 4)).collect())?;
    /// assert_eq!(answers.filter(|report| report.shot == Shot::Sunk).count(), 1);
    /// assert_eq!((duel.turn(), duel.shots_due()), (Player::Two, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fire(&mut self, salvo: Cells) -> Result<impl Iterator<Item = Report>, SalvoError> {
        self.check_salvo(salvo)?;
        let fired = self.shots().len();
        salvo.into_iter().find(|&cell| self.shoot(cell).is_err());
        Ok(self.log.reports().skip(fired))
    }

    pub(super) fn check_salvo(&self, salvo: Cells) -> Result<(), SalvoError> {
        for cell in salvo {
            self.check(cell).map_err(|error| SalvoError::Shot(cell, error))?;
        }
        let expected = self.shots_due();
        (salvo.len() == expected.into()).then_some(()).ok_or(SalvoError::WrongCount { expected })
    }

    fn check(&self, cell: Cell) -> Result<(), ShotError> {
        if self.winner().is_some() {
            Err(ShotError::GameOver)
        } else if !self.has_started() {
            Err(ShotError::NotStarted)
        } else if self.salvo_left > 0 && self.salvo_room.contains(cell) {
            Ok(())
        } else {
            self.chart(self.turn).check(cell)
        }
    }

    /// What `shooter` knows of the opponent's board.
    pub fn chart(&self, shooter: Player) -> Chart {
        self.targets[!shooter as usize].chart()
    }

    /// Both players' shots, in order. Replaying them on the same fleets restores the game.
    pub fn shots(&self) -> &[Cell] {
        self.log.cells()
    }

    /// The shots with their answers, which both players may see.
    pub const fn log(&self) -> &Log {
        &self.log
    }

    /// What `shooter` knew when the two players had fired this many `shots` between them.
    pub fn chart_after(&self, shooter: Player, shots: usize) -> Chart {
        if self.unseen() != Some(!shooter) {
            let mut target = Target::new(*self.fleet(!shooter));
            for report in self.log.reports().take(shots).filter(|it| it.shooter == shooter) {
                target.answer(report.cell);
            }
            return target.chart();
        }
        let own = self.answers().take(shots).filter(|(report, _)| report.shooter == shooter);
        own.fold(Chart::new(*self.rules()), |chart, (report, answer)| {
            answer.enter(report.cell, chart).unwrap_or(chart)
        })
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

/// For a duel of which each machine holds one fleet.
impl Duel {
    pub(crate) const fn unseen(&self) -> Option<Player> {
        if HAS_NETWORK { self.unseen } else { None }
    }

    /// Forgets the fleet of `player`, all but what its answers have told.
    pub(crate) fn conceal(&mut self, player: Player) {
        self.targets[player as usize] = Target::unseen(self.chart(!player));
        self.unseen = Some(player);
    }

    /// Before the first shot, changes who fires it.
    pub(super) fn set_first(&mut self, first: Player) {
        if self.shots().is_empty() {
            (self.first, self.turn) = (first, first);
        }
    }

    /// Every shot, with all that was said about it.
    pub(crate) fn answers(&self) -> impl Iterator<Item = (Report, Answer)> + Clone {
        self.log.reports().map(|it| (it, Answer::of(it.shot, it.ship, &self.chart(it.shooter))))
    }

    /// Takes a shot at the unseen fleet. `None` if it is refused, or no fleet gives that answer.
    pub(crate) fn record(&mut self, cell: Cell, answer: Answer) -> Option<()> {
        self.check(cell).ok().filter(|()| self.unseen == Some(!self.turn))?;
        let chart = answer.enter(cell, self.chart(self.turn))?;
        self.enter(cell, (answer.shot, answer.ship), Target::unseen(chart));
        Some(())
    }

    /// Takes the unseen fleet, or gives the place in the log of the first answer that was not its.
    pub(super) fn disclose(&mut self, fleet: Fleet) -> Result<(), usize> {
        let Some(owner) = self.unseen else { return Ok(()) };
        let mut target = Target::new(fleet);
        let lie = self.answers().position(|(report, told)| {
            report.shooter != owner && {
                let (shot, ship) = target.answer(report.cell);
                Answer::of(shot, ship, &target.chart()) != told
            }
        });
        lie.map_or(Ok(()), Err)?;
        (self.targets[owner as usize], self.unseen) = (target, None);
        Ok(())
    }

    /// Makes `player` the loser, however the duel stands.
    pub(crate) const fn forfeit(&mut self, player: Player) {
        self.resigned = Some(player);
    }
}
