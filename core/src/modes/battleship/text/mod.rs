//! What the Battleship mode says.

mod english;
mod greek;
mod russian;

use core::fmt::{self, Display, Formatter};

use super::view::Mark;
use crate::battleship::{Cell, Chart, PlacementError, Player, Rules, Ship, Shot, ShotError};
use crate::terminal::Language;
use crate::text::{Localize, Localizer};

#[derive(Clone, Copy)]
pub(crate) enum Message {
    // Help.
    Rules,
    Notation,

    // Questions.
    Ready(Player),
    HandOver(Player),
    Hide(Player),
    Place {
        player: Player,
        length: u8,
    },
    Shoot(Player),
    WaitForFleet(Player),

    // Labels.
    Solo,
    /// How far a saved game has come.
    Shots(u32),
    Row(u8),
    Column(u8),
    Square,
    Mark(Mark),
    NothingThere,

    // Play.
    OwnFleet,
    Waters(Option<Player>),
    ToPlace,
    PlacingKeys,
    Afloat,
    Placed(Ship),
    ShipRemoved,
    BadShip(PlacementError),
    /// With the place of the refused ship in its line.
    NonePlaced {
        faulty: u32,
    },
    RefusedEarlier(PlacementError),
    NoRoomLeft,
    BattleBegins(Player),
    Fires(Player, Cell),
    Shot(Shot),
    BadShot(Cell, ShotError),
    ShotsStand,
    BestCell(Cell),
    HeatLegend,
    Accuracy {
        hits: u32,
        shots: u32,
    },
    HuntWon {
        shots: u32,
    },
    HuntGivenUp,
    NoMovesYet,
}

impl Message {
    /// How well the shots on a chart went.
    pub(super) fn accuracy(chart: &Chart) -> Self {
        Self::Accuracy { hits: chart.hits().len(), shots: chart.shots() }
    }

    /// The message as it reads on one board.
    pub(crate) const fn under(self, rules: Rules) -> Remark {
        Remark { message: self, rules }
    }
}

/// A message, and the board that it is about.
#[derive(Clone, Copy)]
pub(crate) struct Remark {
    message: Message,
    rules: Rules,
}

impl Localize for Remark {
    fn write(&self, base: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let localizer = SeaLocalizer { base, rules: self.rules };
        match base.language {
            Language::English => english::write(localizer, self.message, f),
            Language::Russian => russian::write(localizer, self.message, f),
            Language::Greek => greek::write(localizer, self.message, f),
        }
    }

    fn runs_on(&self) -> bool {
        matches!(self.message, Message::Shot(_) | Message::HeatLegend)
    }
}

/// A localizer that knows how cells are named on one board.
#[derive(Clone, Copy)]
pub(super) struct SeaLocalizer<'a> {
    pub(super) base: Localizer<'a>,
    pub(super) rules: Rules,
}

impl<'a> SeaLocalizer<'a> {
    pub(super) fn say(self, message: Message) -> impl Display + use<'a> {
        self.base.say(message.under(self.rules))
    }

    pub(super) fn who(self, player: Player) -> impl Display + use<'a> {
        self.base.who(player)
    }

    /// A cell in its board's notation, and on the large board in paper notation too.
    fn cell(self, cell: Cell) -> impl Display + use<'a> {
        fmt::from_fn(move |f| {
            let letters = if self.base.language == Language::Russian {
                "АБВГДЕЖЗИК"
            } else {
                "ABCDEFGHIJ"
            };
            match letters.chars().nth(cell.x().into()) {
                Some(letter) if self.rules == Rules::Classic => {
                    write!(f, "{cell} ({letter}{})", cell.y() + 1)
                }
                _ => cell.name(self.rules).fmt(f),
            }
        })
    }

    /// A ship's ends.
    fn ship(self, ship: Ship) -> impl Display + use<'a> {
        let last = ship.cells().into_iter().last().filter(|_| ship.length() > 1);
        fmt::from_fn(move |f| {
            self.cell(ship.first()).fmt(f)?;
            last.map_or(Ok(()), |last| write!(f, " - {}", self.cell(last)))
        })
    }

    /// A ship of this length as it could be typed, with no hint of where one is.
    fn sample_ship(self, length: u8) -> &'static str {
        let samples = match self.rules {
            Rules::Classic => ["x,y", "x,y;x,y", "x,y;x,y;x,y", "x,y;x,y;x,y;x,y"],
            _ => ["A1", "A1-A2", "A1-A3", "A1-A4"],
        };
        samples[usize::from(length.clamp(1, 4)) - 1]
    }
}

/// Hits in a hundred shots, rounded.
fn percent(hits: u32, shots: u32) -> u32 {
    (200 * hits + shots).checked_div(2 * shots).unwrap_or(0)
}
