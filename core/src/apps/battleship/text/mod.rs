//! What the Battleship app says.

mod dialect;
mod english;
mod greek;
pub(super) mod preferences;
mod russian;

use core::fmt::{self, Formatter};

use super::view::Mark;
use crate::battleship::{
    Axes, Cell, Cells, Chart, PlacementError, Player, RulesError, Ship, Shot, ShotError,
};
use crate::console::Language;
use crate::console::app::{Localize, Localizer};
pub(crate) use dialect::Dialect;
pub(super) use dialect::SeaLocalizer;

/// A ship is given by its number in the rules' fleet.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Message {
    // Help.
    Rules,
    Notation,

    // Questions.
    Resume(Player),
    HandOver(Player),
    Hide(Player),
    Place {
        player: Player,
        ship: u8,
    },
    Arranged(Player),
    WaitForFleet(Player),
    Shoot(Player),
    Aim {
        player: Player,
        aimed: u8,
        due: u8,
    },
    Fire(Player),

    // Labels.
    /// How far a saved game has come.
    Shots(u32),
    OwnFleet,
    Waters(Whose),
    Afloat,
    Row(u8),
    Column(u8),
    Mark(Mark),
    CellIs(Cell, Mark),
    NothingThere,

    // Rules and settings.
    BadRules(RulesError),
    AxesAre {
        has_letters: bool,
    },
    CallsAre {
        is_short: bool,
    },

    // Placing.
    Placed(Ship),
    ShipRemoved,
    Cleared,
    /// How a cell is written on these axes.
    BadCell(Axes),
    BadShip(PlacementError),
    /// With the place of the refused ship in its line.
    NonePlaced {
        faulty: u8,
    },
    /// With its number in a paste.
    LineRefused(u32),
    NoRoomLeft,
    ShipsLeft,
    BattleBegins(Player),
    BattleHasBegun,

    // Shooting.
    Aimed(Cells),
    SalvoHas(u8),
    Fires(Player, Cell),
    FiresSalvo(Player),
    /// The word that answers a shot.
    Call(Shot),
    /// The call, with the cell if it is one of a salvo, and the ship if the rules name it.
    Answer {
        at: Option<Cell>,
        shot: Shot,
        ship: Option<u8>,
        is_own: bool,
    },
    BadShot(Cell, ShotError),
    ShotsStand,
    BestCell(Cell),
    HeatLegend,
    NoShotsYet,

    // After the battle.
    Accuracy {
        hits: u32,
        shots: u32,
    },
    /// The shots that `hard` needed.
    Par(u8),

    /// Which shot is shown, and of how many.
    Seek(u8, u8),
    HuntWon {
        shots: u32,
    },
    HuntGivenUp,

    // Learning.
    /// With the number of games.
    Remembers(u8),
    Learnt,
    NameToBeKnown,
    MemoryDamaged,
    AskForget,
    ForgetWhom,
    Forgotten {
        is_all: bool,
    },
    NothingToForget,
}

/// The owner of a sea, as a port knows that player.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Whose {
    Own(Player),
    Rival(Player),
    /// One of two who share the screen.
    Player(Player),
    /// Nobody, in a hunt.
    Hidden,
}

impl Message {
    /// How well the shots on a chart went.
    pub(super) fn accuracy(chart: &Chart) -> Self {
        Self::Accuracy { hits: chart.hits().len(), shots: chart.shots() }
    }

    /// The message as it reads to one player of one game.
    pub(crate) const fn under(self, dialect: Dialect) -> Remark {
        Remark { message: self, dialect }
    }

    /// The message as it reads outside any game.
    pub(crate) const fn anywhere(self) -> Remark {
        self.under(Dialect::CLASSIC)
    }
}

/// A message, and the game that it is about.
#[derive(Clone, Copy)]
pub(crate) struct Remark {
    message: Message,
    dialect: Dialect,
}

impl Localize for Remark {
    fn write(&self, base: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let localizer = self.dialect.localizer(base);
        match base.language {
            Language::English => english::write(localizer, self.message, f),
            Language::Russian => russian::write(localizer, self.message, f),
            Language::Greek => greek::write(localizer, self.message, f),
        }
    }

    fn runs_on(&self) -> bool {
        matches!(self.message, Message::Answer { .. } | Message::HeatLegend)
    }
}

/// Which line of a paste was refused, and why.
pub(super) struct RefusedLine {
    pub(super) line: u32,
    pub(super) reason: Message,
    pub(super) dialect: Dialect,
}

impl Localize for RefusedLine {
    fn write(&self, base: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        Message::LineRefused(self.line).anywhere().write(base, f)?;
        write!(f, " {}", base.say(self.reason.under(self.dialect)))
    }
}

/// Hits in a hundred shots, rounded.
fn percent(hits: u32, shots: u32) -> u32 {
    (200 * hits + shots).checked_div(2 * shots).unwrap_or(0)
}
