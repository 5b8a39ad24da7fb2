//! Commands: their words, their help, and which of them a port can use now.

use super::{Catalog, Context, ModeSpec};
use crate::terminal::Language;
use crate::terminal::input::is_word;
use crate::text::{Message, Words};

/// What may follow a command's word, and so what Tab offers there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    None,
    Text,
    /// A sentence, which keeps its last `;`: that is the question mark in Greek.
    Prose,
    OneOf(&'static [&'static str]),
    /// A game, and the choices that it starts from.
    Game,
    /// A topic of the help.
    Topic,
}

/// When a command has a meaning. One in a mode's table needs at least that mode's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    Game,
    UnfinishedGame,
}

#[derive(Clone, Copy, Debug)]
pub struct CommandSpec {
    /// Each of them works in every language.
    pub(crate) words: Words,
    /// Words that people try first, or that once were the command's.
    aliases: &'static [&'static str],
    pub(crate) purpose: Words,
    pub(crate) argument: Argument,
    pub(crate) needs: Needs,
    pub(crate) needs_leave: bool,
    is_for_host: bool,
    is_listed: bool,
}

impl CommandSpec {
    pub const fn new(words: Words, purpose: Words) -> Self {
        let (argument, needs) = (Argument::None, Needs::Nothing);
        Self {
            words,
            aliases: &[],
            purpose,
            argument,
            needs,
            needs_leave: false,
            is_for_host: false,
            is_listed: true,
        }
    }

    #[must_use]
    pub const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    #[must_use]
    pub const fn takes(self, argument: Argument) -> Self {
        Self { argument, ..self }
    }

    #[must_use]
    pub const fn needs(self, needs: Needs) -> Self {
        Self { needs, ..self }
    }

    /// In a timed game between two ports, the other must agree to it. It then gets no argument.
    #[must_use]
    pub const fn needs_leave(self) -> Self {
        Self { needs_leave: true, ..self }
    }

    /// Refuses it to a guest.
    #[must_use]
    pub const fn for_host(self) -> Self {
        Self { is_for_host: true, ..self }
    }

    /// Leaves it out of the help and of Tab's words.
    #[must_use]
    pub const fn unlisted(self) -> Self {
        Self { is_listed: false, ..self }
    }

    pub(crate) const fn usage(&self) -> Message<'_> {
        Message::Usage { command: &self.words, purpose: &self.purpose }
    }

    fn is_called(&self, typed: &str) -> bool {
        self.words.matches(typed) || self.aliases.iter().any(|alias| is_word(typed, alias))
    }
}

/// One row of a table of commands.
#[derive(Debug)]
pub struct Command<T> {
    pub spec: CommandSpec,
    /// Gets the text after the command's word.
    pub run: fn(&mut T, &str, &mut Context),
}

/// A table of commands without its handlers, by row.
pub(crate) type Table = fn(usize) -> Option<&'static CommandSpec>;

/// Whose table a command is in, and in which row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Console(usize),
    Service(usize, usize),
    Mode(usize),
    /// A mode that is not being played.
    OtherMode,
}

/// Every command, as one port has them now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CommandSet {
    pub(crate) console: Table,
    pub(crate) catalog: &'static Catalog,
    /// The mode at which the port sits.
    pub(crate) mode: Option<&'static ModeSpec>,
    pub(crate) is_guest: bool,
}

type Entry = (Owner, &'static CommandSpec);

fn rows(table: Table) -> impl Iterator<Item = (usize, &'static CommandSpec)> + Clone {
    (0..).map_while(table).enumerate()
}

impl CommandSet {
    fn of_mode(self) -> impl Iterator<Item = Entry> + Clone {
        let rows = self.mode.into_iter().flat_map(|mode| rows(mode.commands));
        rows.map(|(row, spec)| (Owner::Mode(row), spec))
    }

    fn of_no_mode(self) -> impl Iterator<Item = Entry> + Clone {
        let services = (0..).map_while(self.catalog.services).enumerate();
        let services = services.flat_map(|(service, table)| {
            rows(table).map(move |(row, spec)| (Owner::Service(service, row), spec))
        });
        rows(self.console).map(|(row, spec)| (Owner::Console(row), spec)).chain(services)
    }

    /// The command that a player means. The present mode's own come first.
    pub(crate) fn find(self, typed: &str) -> Option<Entry> {
        let others = self.catalog.modes.iter().flat_map(|mode| rows(mode.commands));
        let others = others.map(|(_, spec)| (Owner::OtherMode, spec));
        self.of_mode().chain(self.of_no_mode()).chain(others).find(|it| it.1.is_called(typed))
    }

    /// The command that the code means, by its English word.
    pub(crate) fn named(self, word: &str) -> Option<Entry> {
        let found = self.of_mode().chain(self.of_no_mode()).find(|it| it.1.words.english == word);
        debug_assert!(found.is_some(), "no table has the command {word}");
        found
    }

    /// Why the command has no meaning for this port now.
    pub(crate) fn objection(self, (owner, spec): Entry) -> Option<Message<'static>> {
        let needs_game = owner == Owner::OtherMode || spec.needs != Needs::Nothing;
        match self.mode {
            _ if spec.is_for_host && self.is_guest => Some(Message::NotForGuests),
            None if needs_game => Some(Message::NoGame),
            Some(_) if owner == Owner::OtherMode => Some(Message::NotInThisGame),
            _ => None,
        }
    }

    /// The commands that the help lists. One that the mode has taken over is listed as the mode's.
    pub(crate) fn usable(self) -> impl Iterator<Item = &'static CommandSpec> + Clone {
        let is_kept = move |(_, spec): &Entry| {
            !self.of_mode().any(|(_, own)| own.words.english == spec.words.english)
        };
        let all = self.of_no_mode().filter(is_kept).chain(self.of_mode());
        all.filter(move |&it| it.1.is_listed && self.objection(it).is_none()).map(|it| it.1)
    }

    /// Their words, in `language` and in English, and where no game is played the games' names.
    pub(crate) fn vocabulary(
        self,
        language: Language,
    ) -> impl Iterator<Item = &'static str> + Clone {
        let commands = self.usable().flat_map(move |spec| {
            let (own, english) = (spec.words.get(language), spec.words.english);
            [own].into_iter().chain((own != english).then_some(english))
        });
        let games = self.catalog.games().filter(move |_| self.mode.is_none());
        commands.chain(games.map(|game| game.words.english))
    }
}
