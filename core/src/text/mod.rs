//! Saying things in a port's language, and the messages that belong to no one game.
//!
//! Each set of messages is an enum with an exhaustive match per language. The Russian and Greek
//! texts are model-made translations, except those that the briefs give.

mod english;
mod greek;
mod message;
mod russian;

use core::fmt::{self, Display, Formatter, Write};

use heapless::String;

pub(crate) use message::Message;

use crate::player::Player;
use crate::session::{Seat, Session};
use crate::terminal::input::is_word;
use crate::terminal::{Client, Language};

/// The longest message is the rules of a game in Greek.
pub(crate) type Text = String<1280>;

/// Something that can be said in every language.
pub trait Localize {
    /// Writes it in the localizer's language.
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result;

    /// Whether it finishes the message before it, and may share its line.
    fn runs_on(&self) -> bool {
        false
    }
}

impl<T: Localize + ?Sized> Localize for &T {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        T::write(self, localizer, f)
    }

    fn runs_on(&self) -> bool {
        T::runs_on(self)
    }
}

/// Text that is the same in every language, or is in the right one already.
#[derive(Clone, Copy, Debug)]
pub struct Verbatim<T>(pub T);

impl<T: Display> Localize for Verbatim<T> {
    fn write(&self, _: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A fixed text in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    pub(crate) english: &'static str,
    russian: &'static str,
    greek: &'static str,
}

impl Words {
    /// English, Russian and Greek.
    pub const fn new(english: &'static str, russian: &'static str, greek: &'static str) -> Self {
        Self { english, russian, greek }
    }

    /// A text that is not translated.
    pub const fn same(text: &'static str) -> Self {
        Self::new(text, text, text)
    }

    /// The text in one language.
    pub const fn get(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Russian => self.russian,
            Language::Greek => self.greek,
        }
    }

    /// Whether a player has typed it, in any language and whatever its case and accents.
    pub fn matches(&self, typed: &str) -> bool {
        Language::ALL.iter().any(|&language| is_word(typed, self.get(language)))
    }
}

impl Localize for Words {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.get(localizer.language))
    }
}

/// A language, and the players that messages in it refer to.
#[derive(Clone, Copy, Debug)]
pub struct Localizer<'a> {
    /// The port's language.
    pub language: Language,
    seats: Option<&'a [Seat; 2]>,
}

impl<'a> Localizer<'a> {
    pub(crate) fn new(client: &Client, session: &'a Session) -> Self {
        let seats = client.is_seated.then_some(&session.seats);
        Self { language: client.config.language, seats }
    }

    /// For messages that are about no game in particular.
    pub(crate) const fn plain(language: Language) -> Self {
        Self { language, seats: None }
    }

    /// A message, ready to be formatted.
    pub fn say<M: Localize>(self, message: M) -> impl Display + use<'a, M> {
        fmt::from_fn(move |f| message.write(self, f))
    }

    pub(crate) fn render(self, message: &dyn Localize) -> Text {
        let mut text = Text::new();
        let written = write!(text, "{}", self.say(message));
        debug_assert!(written.is_ok(), "a message is longer than its buffer");
        text
    }

    /// What parts the items of a list that hold commas. In Greek, `;` is the question mark.
    pub(crate) const fn semicolon(self) -> &'static str {
        if matches!(self.language, Language::Greek) { "· " } else { "; " }
    }

    /// The name that a player has given.
    pub(crate) fn name(self, player: Player) -> Option<&'a str> {
        self.seats?[player as usize].name.get()
    }

    /// Both players with their points, from half-points. `half` is the language's `.5`.
    fn score(self, score: [u16; 2], half: &'static str) -> impl Display + use<'a> {
        let points = move |player: Player| {
            let halves = score[player as usize];
            let half = if halves.is_multiple_of(2) { "" } else { half };
            fmt::from_fn(move |f| write!(f, "{}{half}", halves / 2))
        };
        let [one, two] = Player::BOTH;
        fmt::from_fn(move |f| {
            write!(f, "{}:{} ({} - {})", points(one), points(two), self.who(one), self.who(two))
        })
    }

    /// What to call a player.
    pub fn who(self, player: Player) -> impl Display + use<'a> {
        fmt::from_fn(move |f| match self.name(player) {
            Some(name) => f.write_str(name),
            None if self.is_computer(player) => Message::TheComputer.write(self, f),
            None => Message::Player(player).write(self, f),
        })
    }

    /// A player as the subject that begins a sentence, which in Greek has an article.
    pub fn subject(self, player: Player) -> impl Display + use<'a> {
        fmt::from_fn(move |f| match (self.language, self.name(player)) {
            (Language::Greek, Some(name)) => write!(f, "Ο/Η {name}"),
            (Language::Greek, None) if self.is_computer(player) => f.write_str("Ο υπολογιστής"),
            (Language::Greek, None) => write!(f, "Ο {}", self.who(player)),
            _ => self.who(player).fmt(f),
        })
    }

    /// A player who is spoken to, which in Greek is a case of its own.
    pub fn addressed(self, player: Player) -> impl Display + use<'a> {
        fmt::from_fn(move |f| match (self.language, self.name(player)) {
            (Language::Greek, None) => write!(f, "Παίκτη {}", number(player)),
            _ => self.who(player).fmt(f),
        })
    }

    pub(crate) fn is_computer(self, player: Player) -> bool {
        self.seats.is_some_and(|seats| seats[player as usize].port().is_none())
    }
}

impl Localize for Message<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        match localizer.language {
            Language::English => english::write(localizer, *self, f),
            Language::Russian => russian::write(localizer, *self, f),
            Language::Greek => greek::write(localizer, *self, f),
        }
    }
}

pub(crate) fn joined<T: Display>(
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
pub(crate) fn inert(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|c| f.write_char(if c.is_control() { '?' } else { c }))
    })
}

const fn number(player: Player) -> u8 {
    player as u8 + 1
}
