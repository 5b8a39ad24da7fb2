//! Which game is being played, who sits where, and how that is saved.

mod clock;
mod kind;
pub(crate) mod save;
mod seat;
mod setup;
mod view;

use rand_core::RngCore;

pub use clock::TimeControl;
pub use kind::{Difficulty, GameKind, ParseNameError};
pub use seat::{Invitation, Port};
pub use setup::Setup;
pub(crate) use setup::{Terms, new_game};

pub(crate) use clock::Clock;
pub(crate) use kind::find_by_name;
pub(crate) use seat::{Name, Occupant, PLAYERS, Seat, color_of, player_of};
pub(crate) use view::{Board, Mark, Sea, View};

use crate::battleship::{Cell, Duel, Fleet, Hunt, Player, Rules, Shot, ShotError};
use crate::chess;

/// The game on a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move the move log to")]
pub(crate) enum Game {
    Chess(chess::Game),
    Duel(Duel),
    Hunt { hunt: Hunt, given_up: bool },
}

/// A game with its players. Player 1 is White, and the only player of a hunt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) game: Game,
    pub(crate) seats: [Seat; 2],
    pub(crate) clock: Option<Clock>,
    pub(crate) invitation: Option<Invitation>,
    /// The year, month and day on which the game began, if it began here.
    pub(crate) date: Option<(u16, u8, u8)>,
}

impl Table {
    /// A table to fill in place.
    pub(crate) fn blank() -> Self {
        let seat = Seat { occupant: Occupant::Person(Port::First), name: Name::default() };
        let game = Game::Duel(Duel::new(Rules::Classic, Player::One));
        Self { game, seats: [seat.clone(), seat], clock: None, invitation: None, date: None }
    }

    pub(crate) fn kind(&self) -> GameKind {
        match &self.game {
            Game::Chess(game) => GameKind::of_chess(game),
            Game::Duel(duel) if duel.rules() == Rules::Classic => GameKind::Battleship,
            Game::Duel(_) | Game::Hunt { .. } => GameKind::Battleship8,
        }
    }

    pub(crate) fn seat(&self, player: Player) -> &Seat {
        &self.seats[player as usize]
    }

    pub(crate) fn chess(&self) -> Option<&chess::Game> {
        if let Game::Chess(game) = &self.game { Some(game) } else { None }
    }

    pub(crate) fn chess_mut(&mut self) -> Option<&mut chess::Game> {
        if let Game::Chess(game) = &mut self.game { Some(game) } else { None }
    }

    pub(crate) fn duel(&self) -> Option<&Duel> {
        if let Game::Duel(duel) = &self.game { Some(duel) } else { None }
    }

    /// Whether `port` holds the seat of `player`.
    pub(crate) fn holds(&self, port: Port, player: Player) -> bool {
        self.seat(player).occupant == Occupant::Person(port)
    }

    pub(crate) fn has_seat_for(&self, port: Port) -> bool {
        PLAYERS.into_iter().any(|player| self.holds(port, player))
    }

    /// Whether two people share one screen.
    pub(crate) fn is_shared(&self) -> bool {
        self.seats[0].occupant == self.seats[1].occupant && !matches!(self.game, Game::Hunt { .. })
    }

    /// The port of the person who plays against `port`, if that is another one.
    pub(crate) fn rival_of(&self, port: Port) -> Option<Port> {
        self.seats.iter().find_map(|seat| seat.port().filter(|&other| other != port))
    }

    /// The player for whom `port` speaks now.
    pub(crate) fn player_at(&self, port: Port) -> Player {
        let turn = self.turn();
        if self.holds(port, turn) { turn } else { !turn }
    }

    /// Who is to move, to shoot or, on a shared screen, to place ships.
    pub(crate) fn turn(&self) -> Player {
        match &self.game {
            Game::Chess(game) => player_of(game.position().turn()),
            Game::Duel(duel) => {
                let is_placing = |&player: &Player| !duel.fleet(player).is_complete();
                PLAYERS.into_iter().find(is_placing).unwrap_or(duel.turn())
            }
            Game::Hunt { .. } => Player::One,
        }
    }

    /// The level of the computer, if it is the computer's turn.
    pub(crate) fn computer_to_play(&self) -> Option<Difficulty> {
        self.seat(self.turn()).difficulty().filter(|_| !self.is_over())
    }

    pub(crate) fn is_over(&self) -> bool {
        match &self.game {
            Game::Chess(game) => game.outcome().is_some(),
            Game::Duel(duel) => duel.winner().is_some(),
            Game::Hunt { hunt, given_up } => *given_up || hunt.is_won(),
        }
    }

    /// Whether there is anything to lose, and so anything to save.
    pub(crate) fn has_begun(&self) -> bool {
        self.invitation.is_some()
            || match &self.game {
                Game::Chess(game) => !is_untouched(game),
                Game::Duel(_) => PLAYERS
                    .into_iter()
                    .any(|player| self.seat(player).port().is_some() && self.has_acted(player)),
                Game::Hunt { .. } => true,
            }
    }

    /// Whether `player` has moved a piece or placed a ship.
    pub(crate) fn has_acted(&self, player: Player) -> bool {
        match &self.game {
            Game::Chess(game) => {
                game.moves().len() > usize::from(game.start().turn() != color_of(player))
            }
            Game::Duel(duel) => !duel.fleet(player).ships().is_empty(),
            Game::Hunt { hunt, .. } => !hunt.shots().is_empty(),
        }
    }

    /// How far the game has come: full moves of chess, or shots.
    pub(crate) fn progress(&self) -> u32 {
        match &self.game {
            Game::Chess(game) => game.position().fullmove_number(),
            Game::Duel(duel) => duel.shots().len() as u32,
            Game::Hunt { hunt, .. } => hunt.shots().len() as u32,
        }
    }

    /// Replaces the fleet of `player`, unless a shot has been fired.
    pub(crate) fn set_fleet(&mut self, player: Player, fleet: Fleet) {
        let Game::Duel(duel) = &mut self.game else { return };
        // A duel freezes as its last ship goes down, but its owner may still take that ship back.
        let mut fresh = Duel::new(duel.rules(), duel.first());
        if duel.shots().is_empty()
            && fresh.set_fleet(!player, *duel.fleet(!player)).is_ok()
            && fresh.set_fleet(player, fleet).is_ok()
        {
            *duel = fresh;
        }
    }

    pub(crate) fn shoot(&mut self, cell: Cell) -> Result<Shot, ShotError> {
        match &mut self.game {
            Game::Duel(duel) => duel.shoot(cell),
            Game::Hunt { hunt, given_up: false } => hunt.shoot(cell),
            Game::Hunt { .. } | Game::Chess(_) => Err(ShotError::GameOver),
        }
    }

    /// Plays a chess move and gives the mover the clock's increment.
    pub(crate) fn play(&mut self, mv: chess::Move) -> Result<(), chess::IllegalMove> {
        let mover = self.turn();
        self.chess_mut().ok_or(chess::IllegalMove::GameOver)?.play(mv)?;
        if let Some(clock) = &mut self.clock {
            clock.add_increment(mover);
        }
        Ok(())
    }

    /// Takes back a chess move and the increment that it earned. False if there is none.
    pub(crate) fn undo(&mut self) -> bool {
        let is_undone = self.chess_mut().is_some_and(|game| game.undo().is_some());
        let mover = self.turn();
        if let Some(clock) = self.clock.as_mut().filter(|_| is_undone) {
            clock.remove_increment(mover);
        }
        is_undone
    }

    pub(crate) fn resign(&mut self, player: Player) {
        match &mut self.game {
            Game::Chess(game) => game.resign(color_of(player)),
            Game::Duel(duel) => duel.resign(player),
            Game::Hunt { given_up, .. } => *given_up = true,
        }
    }

    /// Takes the players and the time control of `last`.
    pub(crate) fn follow(&mut self, last: &Self) {
        self.seats = last.seats.clone();
        self.clock = last.clock.map(|clock| Clock::new(clock.control));
        self.invitation = last.invitation.clone();
    }

    /// Becomes the same kind of game as `last`, with the same players. In chess they change colours.
    pub(crate) fn rematch(&mut self, last: &Self, rng: &mut dyn RngCore) {
        self.game = match last.game {
            Game::Hunt { .. } => Game::Hunt { hunt: Hunt::random(rng), given_up: false },
            Game::Duel(_) | Game::Chess(_) => new_game(last.kind(), rng),
        };
        self.follow(last);
        if last.kind().is_chess() {
            self.seats.swap(0, 1);
        }
    }
}

/// Whether a game of chess stands at its usual start, with no move made.
pub(crate) fn is_untouched(game: &chess::Game) -> bool {
    game.moves().is_empty() && *game.start() == chess::Position::new(game.start().rules())
}
