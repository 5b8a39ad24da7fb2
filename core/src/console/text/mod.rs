//! Saying things in a port's language, and the messages that belong to no one game.
//!
//! Each set of messages is an enum with an exhaustive match per language. The Russian and Greek
//! texts are model-made translations, except those that the briefs give.

mod english;
mod greek;
mod message;
mod russian;

use core::fmt::{self, Display, Formatter, Write};

use heapless::{String, string::StringView};

pub(crate) use message::Message;

use super::Language;
use super::table::Seats;
use super::terminal::input::is_word;
use crate::player::Player;
use crate::typing;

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

/// A message that a closure writes.
pub fn phrase(write: impl Fn(Localizer, &mut Formatter<'_>) -> fmt::Result) -> impl Localize {
    struct Phrase<F>(F);
    impl<F: Fn(Localizer, &mut Formatter<'_>) -> fmt::Result> Localize for Phrase<F> {
        fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
            self.0(localizer, f)
        }
    }
    Phrase(write)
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
    seats: Option<&'a Seats>,
    you: Option<Player>,
}

impl<'a> Localizer<'a> {
    pub(in crate::console) const fn new(
        language: Language,
        seats: Option<&'a Seats>,
        you: Option<Player>,
    ) -> Self {
        Self { language, seats, you }
    }

    /// For messages that are about no game in particular.
    pub const fn plain(language: Language) -> Self {
        Self { language, seats: None, you: None }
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

    /// The columns that a message takes.
    pub fn width(self, message: &dyn Localize) -> usize {
        struct Ruler(usize);
        impl Write for Ruler {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0 += super::widgets::width(text);
                Ok(())
            }
        }
        let mut ruler = Ruler(0);
        _ = write!(ruler, "{}", self.say(message));
        ruler.0
    }

    /// Whether this is the only player at the port, who is spoken to as "you".
    pub fn is_you(self, player: Player) -> bool {
        self.you == Some(player)
    }

    /// Tells a player something, by name unless nobody else could be meant.
    pub fn tell(self, player: Player, f: &mut Formatter<'_>, text: fmt::Arguments) -> fmt::Result {
        match self.is_you(player) {
            true => capitalized(text).fmt(f),
            false => write!(f, "{}, {text}", self.addressed(player)),
        }
    }

    /// For a game that this player plays alone.
    #[must_use]
    pub const fn alone(self, player: Player) -> Self {
        Self { you: Some(player), ..self }
    }

    /// What to write beside a player's board or score: as [`who`](Self::who), or "You".
    pub fn label(self, player: Player) -> impl Display + use<'a> {
        fmt::from_fn(move |f| match self.name(player) {
            None if self.is_you(player) => Words::new("You", "Вы", "Εσείς").write(self, f),
            _ => self.who(player).fmt(f),
        })
    }

    /// What parts the items of a list that hold commas. In Greek, `;` is the question mark.
    pub(crate) const fn semicolon(self) -> &'static str {
        if matches!(self.language, Language::Greek) { "· " } else { "; " }
    }

    /// The name that a player has given.
    pub(crate) fn name(self, player: Player) -> Option<&'a str> {
        self.seats?[player].name.get()
    }

    /// Points, from half-points.
    pub(in crate::console) fn points(self, halves: u16) -> impl Display + use<> {
        let half = match self.language {
            _ if halves.is_multiple_of(2) => "",
            Language::English => ".5",
            Language::Russian | Language::Greek => ",5",
        };
        fmt::from_fn(move |f| write!(f, "{}{half}", halves / 2))
    }

    /// Both players with their points, from half-points.
    fn score(self, score: [u16; 2]) -> impl Display + use<'a> {
        let points = move |player: Player| self.points(score[player as usize]);
        let [one, two] = Player::BOTH;
        fmt::from_fn(move |f| {
            write!(f, "{}:{} ({} - {})", points(one), points(two), self.label(one), self.label(two))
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
        self.seats.is_some_and(|seats| seats[player].difficulty().is_some())
    }
}

impl Localize for Message<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let message = match *self {
            // The brief ends a game of two people with the winner's number.
            Self::Won(it) if localizer.is_you(it) && localizer.is_computer(!it) => Self::YouWin,
            Self::Resigned(it) if localizer.is_you(it) => Self::YouResign,
            Self::LowOnTime(it, seconds) if localizer.is_you(it) => Self::YourTime(seconds),
            Self::ComputerPlays(it, level) if localizer.is_you(!it) => Self::YouFace(level),
            other => other,
        };
        match localizer.language {
            Language::English => english::write(localizer, message, f),
            Language::Russian => russian::write(localizer, message, f),
            Language::Greek => greek::write(localizer, message, f),
        }
    }
}

pub fn joined<T: Display>(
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

/// The start of a text that anyone may have written: at most so many characters, and dots if there
/// is more. It is made [`inert`], and each kind of space becomes a plain one.
pub(crate) fn clip<const BYTES: usize>(text: &dyn Display, characters: usize) -> String<BYTES> {
    const DOTS: &str = "...";
    struct Start<'a>(&'a mut StringView, usize);
    impl Write for Start<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().try_for_each(|c| {
                let has_room = self.0.len() + c.len_utf8() + DOTS.len() <= self.0.capacity();
                self.1 = self.1.checked_sub(1).filter(|_| has_room).ok_or(fmt::Error)?;
                self.0.write_char(if c.is_whitespace() { ' ' } else { typing::inert(c) })
            })
        }
    }
    let mut start = String::new();
    if write!(Start(&mut start, characters), "{text}").is_err() {
        _ = start.push_str(DOTS);
    }
    start
}

/// A text with a capital for its first letter.
pub(crate) fn capitalized(text: impl Display) -> impl Display {
    struct Capital<'a>(&'a mut dyn Write, bool);
    impl Write for Capital<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let mut rest = text.chars();
            if self.1
                && let Some(first) = rest.next()
            {
                self.1 = false;
                self.0.write_char(capital(first))?;
            }
            self.0.write_str(rest.as_str())
        }
    }
    fmt::from_fn(move |f| write!(Capital(f, true), "{text}"))
}

/// For the three alphabets, without the 12 KB of Unicode's table.
fn capital(letter: char) -> char {
    let step = match letter {
        'a'..='z' | 'а'..='я' | 'α'..='ω' => 0x20,
        'ά' => 0x26,
        'έ'..='ί' => 0x25,
        'ό' => 0x40,
        'ύ' | 'ώ' => 0x3f,
        _ => 0,
    };
    char::from_u32(u32::from(letter) - step).unwrap_or(letter)
}

/// Text from outside, with its control codes made harmless.
pub fn inert(text: &str) -> impl Display {
    fmt::from_fn(move |f| text.chars().try_for_each(|c| f.write_char(typing::inert(c))))
}

const fn number(player: Player) -> u8 {
    player as u8 + 1
}
