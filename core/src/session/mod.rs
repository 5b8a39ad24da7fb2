//! What every game has around it: seats, a clock, offers, and the envelope that it is saved in.

mod clock;
mod difficulty;
mod library;
mod platform;
pub(crate) mod save;
mod seat;

pub(crate) use clock::Clock;
pub use clock::TimeControl;
pub use difficulty::Difficulty;
pub(crate) use difficulty::{Strength, Tier};
pub use library::{Heading, Library, Place};
pub use platform::{
    Content, Device, Exported, Guess, Origin, Platform, Record, Slot, Storage, StorageError,
};
pub use seat::{Invitation, Port};
pub(crate) use seat::{Name, Occupant, Seat};

use crate::kind::GameKind;
use crate::player::Player;

/// Something that needs the other seat's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub(crate) from: Player,
    pub(crate) deal: Deal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deal {
    Undo,
    Draw,
    Rematch,
    /// To use a command, named by its English word, while the clock runs.
    Leave(&'static str),
}

/// Who is to play, and with what clock. By default two people share one port.
#[derive(Clone, Debug)]
pub(crate) struct Terms {
    pub(crate) computer: Option<Difficulty>,
    /// The seat of the player who starts the game.
    pub(crate) own: Player,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) names: [Name; 2],
    pub(crate) invitation: Option<Invitation>,
}

impl Terms {
    pub(crate) const NEW: Self = Self {
        computer: None,
        own: Player::One,
        clock: None,
        names: [Name::NONE; 2],
        invitation: None,
    };

    /// An empty name, or `?`, is no name.
    pub(crate) fn names(self, first: &str, second: &str) -> Self {
        let names = [first, second].map(|name| Name::new(if name == "?" { "" } else { name }));
        Self { names, ..self }
    }
}

/// The players of one game, and all else about it that is not its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(crate) kind: GameKind,
    pub(crate) seats: [Seat; 2],
    /// Whether player 1 plays alone, and holds the other seat only in name.
    pub(crate) is_solo: bool,
    pub(crate) clock: Option<Clock>,
    pub(crate) invitation: Option<Invitation>,
    /// The year, month and day on which the game began, if it began here.
    pub(crate) date: Option<(u16, u8, u8)>,
    /// The first file that the game was read from or written to, and the latest other one.
    pub(crate) origins: [Option<Origin>; 2],
    pub(crate) offer: Option<Offer>,
    /// The last offer that was turned down, which cannot be repeated until the game moves on.
    pub(crate) declined: Option<Offer>,
}

impl Session {
    /// Two people at one port.
    pub(crate) const fn new(kind: GameKind, port: Port, date: Option<(u16, u8, u8)>) -> Self {
        let occupant = Occupant::Person(port);
        Self {
            kind,
            seats: [Seat::new(occupant, Name::NONE), Seat::new(occupant, Name::NONE)],
            is_solo: false,
            clock: None,
            invitation: None,
            date,
            origins: [None; 2],
            offer: None,
            declined: None,
        }
    }

    /// Seats the player at `port`, and the other.
    pub(crate) fn seat_players(&mut self, terms: Terms, port: Port) {
        let other = match (terms.computer, &terms.invitation) {
            (Some(difficulty), _) => Occupant::Computer(difficulty),
            (None, Some(_)) => Occupant::Person(Port::Second),
            (None, None) => Occupant::Person(port),
        };
        self.seats = terms.names.map(|name| Seat::new(other, name));
        self.seats[terms.own as usize].occupant = Occupant::Person(port);
        // A loaded game's names are not those of whoever continues it.
        for seat in self.seats.iter_mut().filter(|seat| seat.port().is_none()) {
            seat.name = Name::NONE;
        }
        self.clock = terms.clock.map(Clock::new);
        self.invitation = terms.invitation.filter(|_| other == Occupant::Person(Port::Second));
    }

    /// Makes it a game for one, played by the first person who has a seat.
    pub(crate) fn play_solo(&mut self) {
        let port = self.seats.iter().find_map(Seat::port).unwrap_or(Port::First);
        self.seats.iter_mut().for_each(|seat| seat.occupant = Occupant::Person(port));
        (self.is_solo, self.invitation) = (true, None);
    }

    /// Each player's half-points in their games so far, once this one has ended with `winner`.
    pub(crate) fn score_after(&self, winner: Option<Player>) -> [u16; 2] {
        Player::BOTH.map(|player| {
            let gain = winner.map_or(1, |winner| 2 * u16::from(winner == player));
            self.seat(player).half_points.saturating_add(gain)
        })
    }

    /// The half-points of the earlier games, if this is a rematch.
    pub(crate) fn score(&self) -> Option<[u16; 2]> {
        let score = self.seats.each_ref().map(|seat| seat.half_points);
        (score != [0; 2] && !self.is_solo).then_some(score)
    }

    pub(crate) fn set_score(&mut self, score: [u16; 2]) {
        [self.seats[0].half_points, self.seats[1].half_points] = score;
    }

    /// Notes where the game has been written.
    pub(crate) fn note_origin(&mut self, origin: Origin) {
        let is_first = self.origins[0].is_none_or(|first| first.file == origin.file);
        self.origins[usize::from(!is_first)] = Some(origin);
    }

    /// Takes the players and the time control of `last`, at no score.
    pub(crate) fn follow(&mut self, last: &Self) {
        self.seats = last.seats.clone();
        self.set_score([0; 2]);
        self.clock = last.clock.map(|clock| Clock::new(clock.control));
        self.invitation = last.invitation.clone();
    }

    pub(crate) const fn seat(&self, player: Player) -> &Seat {
        &self.seats[player as usize]
    }

    /// The computer's side and level, if it plays.
    pub(crate) fn computer(&self) -> Option<(Player, Difficulty)> {
        Player::BOTH.into_iter().find_map(|it| Some((it, self.seat(it).difficulty()?)))
    }

    /// Whether `port` holds the seat of `player`.
    pub(crate) fn holds(&self, port: Port, player: Player) -> bool {
        self.seat(player).occupant == Occupant::Person(port)
    }

    pub(crate) fn has_seat_for(&self, port: Port) -> bool {
        Player::BOTH.into_iter().any(|player| self.holds(port, player))
    }

    /// Whether two people share one screen.
    pub(crate) fn is_shared(&self) -> bool {
        self.seats[0].occupant == self.seats[1].occupant && !self.is_solo
    }

    /// The port of the person who plays against `port`, if that is another one.
    pub(crate) fn rival_of(&self, port: Port) -> Option<Port> {
        self.seats.iter().find_map(|seat| seat.port().filter(|&other| other != port))
    }

    /// The player for whom `port` speaks while it is the turn of `turn`.
    pub(crate) fn player_at(&self, port: Port, turn: Player) -> Player {
        if self.holds(port, turn) { turn } else { !turn }
    }
}
