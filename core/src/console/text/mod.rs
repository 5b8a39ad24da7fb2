//! Everything that the console says: one [`Message`] type, and an exhaustive match per language.
//!
//! The Russian and Greek texts are model-made translations, except those that the briefs give.

mod english;
mod greek;
mod message;
mod russian;

use core::fmt::{self, Display, Write};

use heapless::String;

pub(super) use message::Message;

use super::input::Command;
use super::{GameKind, Language};
use crate::battleship::{Cell, Player, Rules, Ship};
use crate::chess::{Move, Role};
use crate::table::Seat;

/// The longest message is the rules of a game in Greek.
pub(super) type Text = String<1280>;

/// A language, and the game and players that messages in it refer to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Voice<'a> {
    pub(super) language: Language,
    pub(super) kind: GameKind,
    pub(super) seats: Option<&'a [Seat; 2]>,
}

impl<'a> Voice<'a> {
    /// For messages that are about no game in particular.
    pub(super) const fn plain(language: Language) -> Self {
        Self { language, kind: GameKind::Battleship, seats: None }
    }

    pub(super) fn say<'b>(self, message: Message<'b>) -> impl Display + use<'a, 'b> {
        fmt::from_fn(move |f| match self.language {
            Language::English => english::write(self, message, f),
            Language::Russian => russian::write(self, message, f),
            Language::Greek => greek::write(self, message, f),
        })
    }

    pub(super) fn render(self, message: Message) -> Text {
        let mut text = Text::new();
        let written = write!(text, "{}", self.say(message));
        debug_assert!(written.is_ok(), "a message is longer than its buffer");
        text
    }

    pub(super) fn rules(self) -> Rules {
        self.kind.sea().unwrap_or(Rules::Classic)
    }

    pub(super) const fn word(self, command: Command) -> &'static str {
        command.word(self.language)
    }

    /// What parts the items of a list that hold commas. In Greek, `;` is the question mark.
    pub(super) const fn semicolon(self) -> &'static str {
        if matches!(self.language, Language::Greek) { "· " } else { "; " }
    }

    /// The name that a player has given.
    fn name(self, player: Player) -> Option<&'a str> {
        self.seats?[player as usize].name.get()
    }

    /// What to call a player.
    pub(super) fn who(self, player: Player) -> impl Display + use<'a> {
        let is_computer = self.seats.is_some_and(|it| it[player as usize].port().is_none());
        fmt::from_fn(move |f| match self.name(player) {
            Some(name) => f.write_str(name),
            None if is_computer => self.say(Message::TheComputer).fmt(f),
            None => self.say(Message::Player(player)).fmt(f),
        })
    }

    /// A cell in its board's notation, and on the large board in paper notation too.
    fn cell(self, cell: Cell) -> impl Display + use<'a> {
        fmt::from_fn(move |f| {
            let letters = if self.language == Language::Russian {
                "АБВГДЕЖЗИК"
            } else {
                "ABCDEFGHIJ"
            };
            match letters.chars().nth(cell.x().into()) {
                Some(letter) if self.rules() == Rules::Classic => {
                    write!(f, "{cell} ({letter}{})", cell.y() + 1)
                }
                _ => cell.name(self.rules()).fmt(f),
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
        let samples = match self.rules() {
            Rules::Classic => ["x,y", "x,y;x,y", "x,y;x,y;x,y", "x,y;x,y;x,y;x,y"],
            _ => ["A1", "A1-A2", "A1-A3", "A1-A4"],
        };
        samples[usize::from(length.clamp(1, 4)) - 1]
    }

    /// The label of a rank or a row.
    fn row(self, index: u8) -> u8 {
        index + u8::from(self.kind != GameKind::Battleship)
    }

    /// The label of a file or a column.
    fn column(self, index: u8) -> char {
        char::from(
            index
                + match self.kind {
                    GameKind::Battleship => b'0',
                    GameKind::Battleship8 => b'A',
                    GameKind::Chess | GameKind::SimpleChess => b'a',
                },
        )
    }
}

pub(super) fn joined<T: Display>(
    items: impl IntoIterator<Item = T>,
    separator: &'static str,
) -> impl Display {
    // `Display` takes `&self`, and not every iterator can be cloned. Each list is written once.
    let items = core::cell::Cell::new(Some(items));
    fmt::from_fn(move |f| {
        items.take().into_iter().flatten().enumerate().try_for_each(|(index, item)| {
            write!(f, "{}{item}", if index == 0 { "" } else { separator })
        })
    })
}

/// Text from outside, with its control codes made harmless.
fn inert(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|c| f.write_char(if c.is_control() { '?' } else { c }))
    })
}

const fn number(player: Player) -> u8 {
    player as u8 + 1
}

/// Hits in a hundred shots, rounded.
fn percent(hits: u32, shots: u32) -> u32 {
    (200 * hits + shots).checked_div(2 * shots).unwrap_or(0)
}

fn is_castling(role: Role, mv: Move) -> bool {
    role == Role::King && mv.from().file().abs_diff(mv.to().file()) == 2
}
