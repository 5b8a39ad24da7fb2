//! The choices that a game starts from.

use rand_core::RngCore;

use super::{
    Clock, Difficulty, Game, GameKind, Invitation, Name, Occupant, PLAYERS, Port, Seat, Table,
    TimeControl, player_of,
};
use crate::battleship::{self, Duel, Hunt, Player, Skill};
use crate::chess::{self, Color, Position};
use crate::random;

/// A game to start. By default two people share one port.
///
/// A choice that the game has no use for, such as a clock in Battleship, is ignored.
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    kind: GameKind,
    game: Option<Game>,
    terms: Terms,
}

/// Who plays, and with what clock. Apart from the game, it is small enough to pass around.
#[derive(Clone, Debug)]
pub(crate) struct Terms {
    pub(crate) computer: Option<Difficulty>,
    pub(crate) side: Color,
    pub(crate) clock: Option<TimeControl>,
    names: [Name; 2],
    invitation: Option<Invitation>,
}

impl Setup {
    /// A game of this kind from its usual start.
    pub fn new(kind: GameKind) -> Self {
        Self { kind, game: None, terms: Terms::new() }
    }

    /// Gives the other seat to the computer.
    pub fn against(mut self, difficulty: Difficulty) -> Self {
        self.terms.computer = Some(difficulty);
        self
    }

    /// The side of the player who starts the game, against the computer or a guest.
    pub fn side(mut self, side: Color) -> Self {
        self.terms.side = side;
        self
    }

    /// Plays chess with a clock.
    pub fn clock(mut self, control: TimeControl) -> Self {
        self.terms.clock = Some(control);
        self
    }

    /// Continues a game of chess under its own rules, or steps through a finished one.
    pub fn game(mut self, game: &chess::Game) -> Self {
        self.kind = GameKind::of_chess(game);
        self.game = Some(Game::Chess(game.clone()));
        self
    }

    /// Names player 1 and player 2. An empty name, or PGN's `?`, is no name.
    pub fn names(mut self, first: &str, second: &str) -> Self {
        self.terms = self.terms.names(first, second);
        self
    }

    /// Makes it one player's hunt on the 8×8 board.
    pub fn hunt(mut self, hunt: Hunt) -> Self {
        self.kind = GameKind::Battleship8;
        self.game = Some(Game::Hunt { hunt, given_up: false });
        self
    }

    /// Keeps the other seat for a guest on [`Port::Second`].
    pub fn invite(mut self, invitation: Invitation) -> Self {
        self.terms.invitation = Some(invitation);
        self
    }

    /// Lays the table for the player at `port`.
    pub(crate) fn lay(self, table: &mut Table, port: Port, rng: &mut dyn RngCore) {
        table.game = self.game.unwrap_or_else(|| new_game(self.kind, rng));
        self.terms.seat(table, port);
    }
}

impl Terms {
    /// Two people at one port, with no clock.
    pub(crate) fn new() -> Self {
        let names = Default::default();
        Self { computer: None, side: Color::White, clock: None, names, invitation: None }
    }

    pub(crate) fn names(self, first: &str, second: &str) -> Self {
        let names = [first, second].map(|name| Name::new(if name == "?" { "" } else { name }));
        Self { names, ..self }
    }

    /// Seats the player at `port`, and the other, at the game that is on `table`.
    pub(crate) fn seat(self, table: &mut Table, port: Port) {
        let kind = table.kind();
        let other = match (&table.game, self.computer, &self.invitation) {
            (Game::Hunt { .. }, ..) | (_, None, None) => Occupant::Person(port),
            (_, Some(difficulty), _) if difficulty.suits(kind) => Occupant::Computer(difficulty),
            (_, Some(_), _) => Occupant::Computer(Difficulty::named(Skill::Medium)),
            (_, None, Some(_)) => Occupant::Person(Port::Second),
        };
        let own = if kind.is_chess() { player_of(self.side) } else { Player::One };
        table.seats = self.names.map(|name| Seat { occupant: other, name });
        table.seats[own as usize].occupant = Occupant::Person(port);
        // A loaded game's names and date are not those of whoever continues it.
        for seat in table.seats.iter_mut().filter(|seat| seat.port().is_none()) {
            seat.name = Name::default();
        }
        if table.chess().is_some_and(|game| !game.moves().is_empty()) {
            table.date = None;
        }
        table.clock = self.clock.filter(|_| kind.is_chess()).map(Clock::new);
        table.invitation = self.invitation.filter(|_| other == Occupant::Person(Port::Second));
    }
}

/// The start of a game. In Battleship, a coin decides who shoots first.
pub(crate) fn new_game(kind: GameKind, rng: &mut dyn RngCore) -> Game {
    let mut duel = |rules| Game::Duel(Duel::new(rules, PLAYERS[random::below(rng, 2) as usize]));
    let chess = |rules| Game::Chess(chess::Game::new(Position::new(rules)));
    match kind {
        GameKind::Battleship => duel(battleship::Rules::Classic),
        GameKind::Battleship8 => duel(battleship::Rules::Small),
        GameKind::Chess => chess(chess::Rules::Fide),
        GameKind::SimpleChess => chess(chess::Rules::Simple),
    }
}
