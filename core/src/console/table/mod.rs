//! What two-player games share: seats, a clock, offers and rematches. No other app has a table.

mod clock;
pub(super) mod conduct;
mod difficulty;
mod network;
pub(super) mod offers;
pub(super) mod remote;
mod seat;

use rand_core::RngCore;

pub use clock::TimeControl;
pub(crate) use clock::{Clock, Reading};
pub use difficulty::Difficulty;
pub(crate) use difficulty::{Strength, Tier};
pub use network::{Network, Peer, RemoteEvent};
pub use offers::{Deal, Offer};
pub use remote::{Attendance, RemoteSeat, Unexpected};
pub use seat::{Invitation, Port};
pub(crate) use seat::{Name, Occupant, Seat, Seats};

use super::app::Scene;
use crate::player::Player;
use crate::random;

/// Who is to play, and with what clock.
#[derive(Clone, Debug)]
#[must_use]
pub struct Terms {
    /// Who has the other seat. Without anyone, two people share the port that opens the game.
    pub(crate) other: Option<Occupant>,
    /// The seat of that port. `None` leaves it to chance.
    pub(crate) own: Option<Player>,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) names: [Name; 2],
    /// Each player's half-points in the games that this one is a rematch of.
    pub(crate) score: [u16; 2],
    pub(crate) remote: RemoteSeat,
}

impl Terms {
    pub(crate) const NEW: Self = Self {
        other: None,
        own: Some(Player::One),
        clock: None,
        names: [Name::NONE; 2],
        score: [0; 2],
        remote: RemoteSeat::NEW,
    };

    /// Keeps the other seat for a friend, who is invited as the game is taken up.
    pub(crate) const fn online(mut self) -> Self {
        (self.other, self.remote) = (Some(Occupant::Remote), RemoteSeat::VACANT);
        self
    }

    /// The same players, each in the other's seat.
    pub fn swapped(mut self) -> Self {
        self.own = self.own.map(|own| !own);
        self.names.swap(0, 1);
        self.score.swap(0, 1);
        self
    }
}

/// The players of one game, and all else about it that is not its rules.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) seats: Seats,
    /// Whether player 1 plays alone, and holds the other seat only in name.
    pub(crate) is_solo: bool,
    pub(crate) clock: Option<Clock>,
    /// What to tell a friend who is not here.
    pub(crate) invitation: Option<Invitation>,
    pub(crate) offer: Option<Offer>,
    /// The last offer that was turned down, which cannot be repeated until the game moves on.
    declined: Option<Offer>,
    score: [u16; 2],
    /// It has a meaning only while a seat is remote.
    pub(crate) remote: RemoteSeat,
}

impl Default for Table {
    fn default() -> Self {
        Self::of(Seats::shared(Port::First), [0; 2])
    }
}

impl Table {
    pub(super) const fn of(seats: Seats, score: [u16; 2]) -> Self {
        Self {
            seats,
            is_solo: false,
            clock: None,
            invitation: None,
            offer: None,
            declined: None,
            score,
            remote: RemoteSeat::NEW,
        }
    }

    /// Seats the player at `port`, and the other.
    pub(super) fn new(terms: Terms, port: Port, rng: &mut dyn RngCore) -> Self {
        let own = terms.own.unwrap_or_else(|| Player::BOTH[random::below(rng, 2) as usize]);
        let other = terms.other.unwrap_or(Occupant::Person(port));
        let mut seats = Seats(terms.names.map(|name| Seat { occupant: other, name }));
        seats[own].occupant = Occupant::Person(port);
        let mut table = Self { clock: terms.clock.map(Clock::new), ..Self::of(seats, terms.score) };
        table.remote = RemoteSeat { credit_ms: table.remote_time(), ..terms.remote };
        table
    }

    /// The same players and time control for another game that `port` opens, at no score.
    pub fn terms(&self, port: Port) -> Terms {
        let own = self.seats.player_at(port, Player::One);
        Terms {
            other: Some(self.seats[!own].occupant),
            own: Some(own),
            clock: self.clock.map(|clock| clock.control),
            names: Player::BOTH.map(|player| self.seats[player].name.clone()),
            score: [0; 2],
            remote: self.remote,
        }
    }

    /// Makes it a game for one, played by the first person who has a seat.
    pub(crate) fn play_solo(&mut self) {
        let port = self.seats.ports().next().unwrap_or(Port::First);
        self.seats.0.iter_mut().for_each(|seat| seat.occupant = Occupant::Person(port));
        (self.is_solo, self.remote) = (true, RemoteSeat::NEW);
    }

    /// Each player's half-points in their games so far, once this one has ended with `winner`.
    pub(in crate::console) fn score_after(&self, winner: Option<Player>) -> [u16; 2] {
        Player::BOTH.map(|player| {
            let gain = winner.map_or(1, |winner| 2 * u16::from(winner == player));
            self.score[player as usize].saturating_add(gain)
        })
    }

    /// The half-points of the earlier games, if this is a rematch.
    pub(super) fn score(&self) -> Option<[u16; 2]> {
        (self.score != [0; 2] && !self.is_solo).then_some(self.score)
    }

    /// The game has moved on, and what was offered in its last position lapses.
    pub const fn drop_offers(&mut self) {
        (self.offer, self.declined, self.remote.has_agreed) = (None, None, false);
    }

    /// Whether two people share one screen.
    pub(crate) fn is_shared(&self) -> bool {
        self.seats.0[0].occupant == self.seats.0[1].occupant && !self.is_solo
    }

    /// Whether the computer has that seat.
    pub fn is_computer(&self, player: Player) -> bool {
        self.seats[player].difficulty().is_some()
    }

    /// The player whose secrets the scene's port may see, while it is the turn of `turn`.
    pub fn viewer(&self, scene: &Scene, turn: Player) -> Option<Player> {
        if self.is_shared() {
            scene.private()
        } else {
            Some(self.seats.player_at(scene.port, turn))
        }
    }

    /// The player who is typing: the one who has a shared screen alone, or else the port's own.
    pub fn typist(&self, scene: &Scene, turn: Player) -> Player {
        scene.private().unwrap_or(self.seats.player_at(scene.port, turn))
    }
}
