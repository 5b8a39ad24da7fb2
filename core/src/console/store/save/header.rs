//! A save's players, clock and date. The order of fields and variants is the format: change none of it.

use serde::{Deserialize, Serialize};

use crate::console::app::{Cover, Player};
use crate::console::table::{
    self, Deal, Difficulty, Invitation, Name, Network, Offer, Port, RemoteSeat, Seats, Strength,
    Table, Tier, TimeControl,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Header<'a> {
    #[serde(borrow)]
    seats: [Seat<'a>; 2],
    clock: Option<Clock>,
    /// The join code and the address, which only earlier releases wrote.
    invitation: Option<(&'a str, &'a str)>,
    /// The year, month and day.
    pub(super) date: Option<(u16, u8, u8)>,
}

#[derive(Serialize, Deserialize)]
struct Seat<'a> {
    occupant: Occupant,
    name: &'a str,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(in crate::console::store) enum Occupant {
    Port(u8),
    /// Easy, medium or hard.
    Tier(u8),
    Level(u8),
    Max,
    Rating(u16),
    Remote,
}

#[derive(Serialize, Deserialize)]
struct Clock {
    base_seconds: u32,
    increment_seconds: u32,
    left_ms: [u32; 2],
}

/// What a game with a friend's console has beside the header.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Friend<'a> {
    credit_ms: u32,
    /// Who has made the open offer, and what it is. Leave to use a command is not kept.
    offer: Option<(u8, Deal<()>)>,
    has_agreed: bool,
    /// The network's own.
    pub(super) link: &'a [u8],
}

impl<'a> Friend<'a> {
    pub(crate) fn of(table: &Table, network: &'a mut dyn Network) -> Option<Self> {
        let RemoteSeat { peer, credit_ms, has_agreed, .. } = table.remote;
        let offer = table.offer.and_then(|it| Some((it.from as u8, it.deal.without_word()?)));
        Some(Self { credit_ms, offer, has_agreed, link: network.save(peer?) })
    }

    /// `None` if it is damaged.
    pub(crate) fn restore(self, table: &mut Table, network: &mut dyn Network) -> Option<()> {
        let Self { credit_ms, offer, has_agreed, link } = self;
        table.seats.remote()?;
        if let Some((from, deal)) = offer {
            table.offer = Some(Offer { from: Player::numbered(from)?, deal: deal.without_word()? });
        }
        let seat = RemoteSeat::of_friend(network.load(link)?, table);
        table.remote = RemoteSeat { credit_ms, has_agreed, ..seat };
        Some(())
    }
}

impl<'a> Header<'a> {
    pub(super) fn of(cover: &'a Cover, table: Option<&'a Table>) -> Self {
        let seats = table.map_or(&cover.players, |table| &table.seats);
        let seat = |seat: &'a table::Seat| Seat {
            occupant: Occupant::of(seat.occupant),
            name: seat.name.get().unwrap_or_default(),
        };
        Self {
            seats: seats.0.each_ref().map(seat),
            clock: table.and_then(|it| it.clock).map(|clock| Clock {
                base_seconds: clock.control.base_seconds,
                increment_seconds: clock.control.increment_seconds,
                left_ms: clock.left_ms,
            }),
            invitation: None,
            date: cover.date,
        }
    }

    /// `None` unless the console could have seated these players.
    pub(super) fn table(&self, score: [u16; 2]) -> Option<Table> {
        let seat = |seat: &Seat| {
            Some(table::Seat { occupant: seat.occupant.occupant()?, name: Name::new(seat.name) })
        };
        let mut table = Table::of(Seats([seat(&self.seats[0])?, seat(&self.seats[1])?]), score);
        if let Some(clock) = &self.clock {
            let control = TimeControl::new(clock.base_seconds, clock.increment_seconds)?;
            table.clock.insert(table::Clock::new(control)).left_ms = clock.left_ms;
        }
        let has_guest =
            table.seats.includes(Port::Second) && table.seats.rival_of(Port::Second).is_some();
        if let Some((code, address)) = self.invitation {
            table.invitation = Some(Invitation::new(code, address).filter(|_| has_guest)?);
        }
        table.seats.ports().next()?;
        Some(table)
    }
}

impl Occupant {
    pub(in crate::console::store) const fn of(occupant: table::Occupant) -> Self {
        match occupant {
            table::Occupant::Person(port) => Occupant::Port(port as u8),
            table::Occupant::Remote => Occupant::Remote,
            table::Occupant::Computer(Difficulty(strength)) => match strength {
                Strength::Named(tier) => Occupant::Tier(tier as u8),
                Strength::Level(level) => Occupant::Level(level),
                Strength::Max => Occupant::Max,
                Strength::Rating(rating) => Occupant::Rating(rating),
            },
        }
    }

    pub(in crate::console::store) fn occupant(self) -> Option<table::Occupant> {
        use table::Occupant::{Computer, Person};
        Some(match self {
            Occupant::Port(port) => Person(*Port::ALL.get(usize::from(port))?),
            Occupant::Tier(tier) => Computer(Difficulty::named(*Tier::ALL.get(usize::from(tier))?)),
            Occupant::Level(level) => Computer(Difficulty::numbered(level)?),
            Occupant::Remote => table::Occupant::Remote,
            Occupant::Max => Computer(Difficulty::MAX),
            Occupant::Rating(rating) => Computer(Difficulty::rated(rating)?),
        })
    }
}
