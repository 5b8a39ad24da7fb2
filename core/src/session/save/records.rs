//! The session as it is saved. The order of fields and variants is the format: change none of it.

use serde::{Deserialize, Serialize};

use crate::kind::GameKind;
use crate::session::{
    self, Difficulty, Invitation, Name, Port, Session, Strength, Tier, TimeControl,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Header<'a> {
    #[serde(borrow)]
    seats: [Seat<'a>; 2],
    clock: Option<Clock>,
    /// The join code and the address.
    invitation: Option<(&'a str, &'a str)>,
    /// The year, month and day.
    date: Option<(u16, u8, u8)>,
}

#[derive(Serialize, Deserialize)]
struct Seat<'a> {
    occupant: Occupant,
    name: &'a str,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Occupant {
    Port(u8),
    /// Easy, medium or hard.
    Tier(u8),
    Level(u8),
    /// This and the next are in format 2.
    Max,
    Rating(u16),
}

#[derive(Serialize, Deserialize)]
struct Clock {
    base_seconds: u32,
    increment_seconds: u32,
    left_ms: [u32; 2],
}

impl<'a> Header<'a> {
    pub(super) fn of(session: &'a Session) -> Self {
        Self {
            seats: session.seats.each_ref().map(Seat::of),
            clock: session.clock.map(|clock| Clock {
                base_seconds: clock.control.base_seconds,
                increment_seconds: clock.control.increment_seconds,
                left_ms: clock.left_ms,
            }),
            invitation: session.invitation.as_ref().map(|it| (it.code(), it.address())),
            date: session.date,
        }
    }

    /// The oldest format that has these players.
    pub(super) fn format(&self) -> u8 {
        let is_new = |seat: &Seat| matches!(seat.occupant, Occupant::Max | Occupant::Rating(_));
        if self.seats.iter().any(is_new) { 2 } else { 1 }
    }

    pub(super) fn session(&self, kind: GameKind) -> Option<Session> {
        let mut session = Session::new(kind, Port::First, self.date);
        session.seats = [self.seats[0].seat()?, self.seats[1].seat()?];
        if let Some(clock) = &self.clock {
            let control = TimeControl::new(clock.base_seconds, clock.increment_seconds)?;
            session.clock.insert(session::Clock::new(control)).left_ms = clock.left_ms;
        }
        let has_guest =
            session.has_seat_for(Port::Second) && session.rival_of(Port::Second).is_some();
        if let Some((code, address)) = self.invitation {
            session.invitation = Some(Invitation::new(code, address).filter(|_| has_guest)?);
        }
        session.seats.iter().any(|seat| seat.port().is_some()).then_some(session)
    }
}

impl<'a> Seat<'a> {
    fn of(seat: &'a session::Seat) -> Self {
        Self { occupant: Occupant::of(seat.occupant), name: seat.name.get().unwrap_or_default() }
    }

    fn seat(&self) -> Option<session::Seat> {
        Some(session::Seat::new(self.occupant.occupant()?, Name::new(self.name)))
    }
}

impl Occupant {
    pub(super) const fn of(occupant: session::Occupant) -> Self {
        match occupant {
            session::Occupant::Person(port) => Occupant::Port(port as u8),
            session::Occupant::Computer(Difficulty(strength)) => match strength {
                Strength::Named(tier) => Occupant::Tier(tier as u8),
                Strength::Level(level) => Occupant::Level(level),
                Strength::Max => Occupant::Max,
                Strength::Rating(rating) => Occupant::Rating(rating),
            },
        }
    }

    pub(super) fn occupant(&self) -> Option<session::Occupant> {
        use session::Occupant::{Computer, Person};
        Some(match *self {
            Occupant::Port(port) => Person(*Port::ALL.get(usize::from(port))?),
            Occupant::Tier(tier) => Computer(Difficulty::named(*Tier::ALL.get(usize::from(tier))?)),
            Occupant::Level(level) => Computer(Difficulty::numbered(level)?),
            Occupant::Max => Computer(Difficulty::MAX),
            Occupant::Rating(rating) => Computer(Difficulty::rated(rating)?),
        })
    }
}
