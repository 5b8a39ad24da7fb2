//! How cells and ships are named to one player of one game.

use core::fmt::{self, Display};

use super::{Message, preferences};
use crate::battleship::Notation;
use crate::battleship::{Axes, Cell, Cells, Player, Reveal, Rules, Ship, ShipClass};
use crate::console::Language;
use crate::console::app::{Localizer, Scene, Words};
use crate::console::text::joined;
use crate::typing;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    pub(crate) rules: Rules,
    pub(crate) axes: Axes,
    /// Whether Russian says Ранил and Убил.
    pub(super) has_short_calls: bool,
    /// Whether a person is hunting alone, and needs no name.
    pub(crate) is_alone: bool,
}

impl Dialect {
    pub(crate) const CLASSIC: Self = Self {
        rules: Rules::Classic,
        axes: Axes::Numbers,
        has_short_calls: false,
        is_alone: false,
    };
    pub(crate) const SMALL: Self = Self { rules: Rules::Small, axes: Axes::Latin, ..Self::CLASSIC };

    /// Until a player chooses, a game with named ships has letters, as the boxed one does. A script
    /// gets numbers.
    pub(crate) fn of(rules: Rules, scene: &Scene) -> Self {
        let is_boxed = rules.reveal() != Reveal::Wreck && !scene.is_script();
        let axes = match rules.notation() {
            Notation::Small => Axes::Latin,
            Notation::Classic if preferences::wants_letters(scene).unwrap_or(is_boxed) => {
                letters(scene.localizer.language)
            }
            Notation::Classic => Axes::Numbers,
        };
        Self {
            rules,
            axes,
            has_short_calls: preferences::wants_short_calls(scene),
            is_alone: false,
        }
    }

    pub(crate) fn has_letters(&self) -> bool {
        self.axes != Axes::Numbers
    }

    /// Whether the answers name ships.
    pub(crate) fn has_names(&self) -> bool {
        self.rules.reveal() != Reveal::Wreck
    }

    /// Explains cells in the notation that `typed` is an attempt at.
    pub(crate) fn bad_cell(&self, typed: &str) -> Message {
        let is_cell_like = typed.chars().take(3).skip(1).any(|it| it.is_ascii_digit());
        Message::BadCell(match typed.chars().next() {
            _ if self.rules.notation() == Notation::Small => self.axes,
            Some('А'..='я' | 'Ё' | 'ё') if is_cell_like => Axes::Cyrillic,
            Some(letter) if is_cell_like && typing::is_letter(letter) => Axes::Latin,
            Some('0'..='9') if typed.contains(',') => Axes::Numbers,
            _ => self.axes,
        })
    }

    pub(crate) const fn localizer(self, base: Localizer<'_>) -> SeaLocalizer<'_> {
        let base = if self.is_alone { base.alone(Player::One) } else { base };
        SeaLocalizer { base, dialect: self }
    }
}

fn letters(language: Language) -> Axes {
    if language == Language::Russian { Axes::Cyrillic } else { Axes::Latin }
}

/// A localizer that speaks a [`Dialect`].
#[derive(Clone, Copy)]
pub(crate) struct SeaLocalizer<'a> {
    pub(crate) base: Localizer<'a>,
    pub(crate) dialect: Dialect,
}

impl<'a> SeaLocalizer<'a> {
    pub(crate) fn say(self, message: Message) -> impl Display + use<'a> {
        self.base.say(message.under(self.dialect))
    }

    pub(crate) fn label(self, player: Player) -> impl Display + use<'a> {
        self.base.label(player)
    }

    pub(crate) fn who(self, player: Player) -> impl Display + use<'a> {
        self.base.who(player)
    }

    /// A cell as the axes label it. Numbers are followed by the paper notation.
    pub(crate) fn cell(self, cell: Cell) -> impl Display + use<'a> {
        fmt::from_fn(move |f| match self.dialect.axes {
            Axes::Numbers => write!(f, "{cell} ({})", cell.label(letters(self.base.language))),
            axes => cell.label(axes).fmt(f),
        })
    }

    pub(super) fn cells(self, cells: Cells) -> impl Display + use<'a> {
        joined(cells.into_iter().map(move |it| it.label(self.dialect.axes)), " ")
    }

    /// A ship's ends.
    pub(super) fn ship(self, ship: Ship) -> impl Display + use<'a> {
        let last = ship.cells().into_iter().last().filter(|_| ship.length() > 1);
        fmt::from_fn(move |f| {
            self.cell(ship.first()).fmt(f)?;
            last.map_or(Ok(()), |last| write!(f, " - {}", self.cell(last)))
        })
    }

    /// What the ship with this number is called.
    pub(crate) fn ship_name(self, ship: usize) -> &'static str {
        let name = match self.dialect.rules.class(ship) {
            Some(ShipClass::Carrier) => Words::new("Carrier", "Авианосец", "Αεροπλανοφόρο"),
            Some(ShipClass::Battleship) => Words::new("Battleship", "Линкор", "Θωρηκτό"),
            Some(ShipClass::Cruiser) => Words::new("Cruiser", "Крейсер", "Καταδρομικό"),
            Some(ShipClass::Submarine) => Words::new("Submarine", "Подлодка", "Υποβρύχιο"),
            Some(ShipClass::Destroyer) => Words::new("Destroyer", "Эсминец", "Αντιτορπιλικό"),
            Some(ShipClass::PatrolBoat) | None => Words::new("Patrol Boat", "Катер", "Περιπολικό"),
        };
        name.get(self.base.language)
    }

    /// The ship's name in small letters, for the middle of a sentence.
    pub(super) fn ship_noun(self, ship: u8) -> impl Display + use<'a> {
        lowered(self.ship_name(ship.into()))
    }

    /// A ship in a list: its length, after its name if the rules give it one.
    pub(crate) fn listed_ship(self, ship: usize) -> impl Display + use<'a> {
        let length = self.dialect.rules.fleet()[ship];
        fmt::from_fn(move |f| match self.dialect.has_names() {
            true => write!(f, "{} ({length})", self.ship_name(ship)),
            false => length.fmt(f),
        })
    }

    /// A ship of this length as it could be typed, with no hint of where one is.
    pub(super) fn sample_ship(self, length: u8) -> impl Display + use<'a> {
        let letter = self.dialect.axes.column(0);
        fmt::from_fn(move |f| match (self.dialect.axes, length) {
            (Axes::Numbers, 5..) => f.write_str("x,y-x,y"),
            (Axes::Numbers, _) => joined((0..length).map(|_| "x,y"), ";").fmt(f),
            (_, 1) => write!(f, "{letter}1"),
            _ => write!(f, "{letter}1-{letter}{length}"),
        })
    }

    /// The first and last columns, the last row, and a cell, all as these `axes` write them.
    pub(super) fn range(self, axes: Axes) -> (char, char, u8, impl Display + use<'a>) {
        let last = self.dialect.rules.size() - 1;
        let (x, y) = if axes == Axes::Numbers { (3, last.min(7)) } else { (2, 4) };
        (
            axes.column(0),
            axes.column(last),
            axes.row(last),
            joined(Cell::new(x, y).map(|it| it.label(axes)), ""),
        )
    }
}

/// Text in small letters. In all three alphabets they are 32 after the capitals.
pub(super) fn lowered(text: &'static str) -> impl Display {
    joined(text.chars().map(typing::small), "")
}
