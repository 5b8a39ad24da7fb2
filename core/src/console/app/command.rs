//! Commands: their words, their help, and which of them a port can use now.

use super::{Catalog, Context, INVITE, Words, is_word};
use crate::console::Language;
use crate::console::text::Message;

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

/// What must have the screen for a command to have a meaning. Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Needs {
    Nothing,
    App,
    Document,
    Game,
}

#[derive(Clone, Copy, Debug)]
pub struct CommandSpec {
    /// Each of them works in every language.
    pub(crate) words: Words,
    /// Words that people try first, or that once were the command's.
    aliases: &'static [&'static str],
    pub(crate) purpose: Words,
    pub(crate) argument: Argument,
    needs: Needs,
    pub(crate) is_for_play: bool,
    pub(crate) needs_leave: bool,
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
            is_for_play: false,
            needs_leave: false,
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

    /// Refuses it once a game is over.
    #[must_use]
    pub const fn until_over(self) -> Self {
        Self { is_for_play: true, ..self }
    }

    /// The other player must agree to it in a timed game between two screens, and to a game's own
    /// command in any game with a friend's console. It then gets no argument.
    #[must_use]
    pub const fn needs_leave(self) -> Self {
        Self { needs_leave: true, ..self }
    }

    /// Leaves it out of the help and of Tab's words.
    #[must_use]
    pub const fn unlisted(self) -> Self {
        Self { is_listed: false, ..self }
    }

    pub const fn words(&self) -> Words {
        self.words
    }

    pub const fn purpose(&self) -> Words {
        self.purpose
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

impl<T> Command<T> {
    /// A row by its English word, for an app that passes some commands on to another.
    pub const fn find<'a>(mut table: &'a [Self], word: &str) -> Option<&'a Self> {
        while let [first, rest @ ..] = table {
            if first.spec.words.english.eq_ignore_ascii_case(word) {
                return Some(first);
            }
            table = rest;
        }
        None
    }
}

/// A table of commands without its handlers, by row.
pub type Specs = fn(usize) -> Option<&'static CommandSpec>;

/// Whose table a command is in, and in which row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Console(usize),
    Service(usize, usize),
    App(usize),
    /// An app that does not have the screen.
    OtherApp,
}

/// Every command, as one port has them now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CommandSet {
    pub(crate) console: Specs,
    pub(crate) catalog: &'static Catalog,
    /// Those of the app at which the port sits.
    pub(crate) app: Option<Specs>,
    /// The most that a command may need.
    pub(crate) reach: Needs,
}

type Row = (Owner, &'static CommandSpec);

/// The commands of the analysis board, with room to grow.
const MAX_COMMANDS: usize = 64;

/// The first row of a table that `is_wanted`.
fn search(
    table: Specs,
    is_wanted: &mut dyn FnMut(&'static CommandSpec) -> bool,
) -> Option<(usize, &'static CommandSpec)> {
    (0..).map_while(table).enumerate().find(|it| is_wanted(it.1))
}

impl CommandSet {
    fn of_app(self, is_wanted: &mut dyn FnMut(&'static CommandSpec) -> bool) -> Option<Row> {
        search(self.app?, is_wanted).map(|(row, spec)| (Owner::App(row), spec))
    }

    fn of_no_app(self, is_wanted: &mut dyn FnMut(&'static CommandSpec) -> bool) -> Option<Row> {
        if let Some((row, spec)) = search(self.console, is_wanted) {
            return Some((Owner::Console(row), spec));
        }
        (0..).map_while(self.catalog.services).enumerate().find_map(|(service, table)| {
            search(table, is_wanted).map(|(row, spec)| (Owner::Service(service, row), spec))
        })
    }

    /// The command that a player means. The present app's own come first.
    pub(crate) fn find(self, typed: &str) -> Option<Row> {
        // No command's word has a digit, and a move is answered the sooner for not looking.
        if typed.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let is_called = &mut |spec: &'static CommandSpec| spec.is_called(typed);
        self.of_app(is_called).or_else(|| self.of_no_app(is_called)).or_else(|| {
            let mut apps = self.catalog.apps.iter();
            let (_, spec) = apps.find_map(|app| search(app.commands, is_called))?;
            Some((Owner::OtherApp, spec))
        })
    }

    /// The command that the code means, by its English word.
    pub(crate) fn named(self, word: &str) -> Option<Row> {
        let is_named = &mut |spec: &'static CommandSpec| spec.words.english == word;
        let found = self.of_app(is_named).or_else(|| self.of_no_app(is_named));
        debug_assert!(found.is_some(), "no table has the command {word}");
        found
    }

    /// Whether the front end can invite a friend online.
    pub(crate) fn has_network(self) -> bool {
        self.of_no_app(&mut |spec| spec.words.english == INVITE).is_some()
    }

    /// Why the command has no meaning for this port now.
    pub(crate) fn objection(self, (owner, spec): Row) -> Option<Message<'static>> {
        match self.app {
            _ if owner != Owner::OtherApp && spec.needs <= self.reach => None,
            None => Some(Message::NoGame),
            Some(_) => Some(Message::NotInThisGame),
        }
    }

    /// The commands that the help lists. One that the app has taken over is listed as the app's.
    pub(crate) fn usable(self) -> heapless::Vec<&'static CommandSpec, MAX_COMMANDS> {
        let mut usable = heapless::Vec::new();
        let mut add = |spec: &'static CommandSpec| {
            if spec.is_listed && self.objection((Owner::Console(0), spec)).is_none() {
                let added = usable.push(spec);
                debug_assert!(added.is_ok(), "there are more commands than a list holds");
            }
            false
        };
        self.of_no_app(&mut |spec| {
            self.of_app(&mut |own| own.words.english == spec.words.english).is_none() && add(spec)
        });
        self.of_app(&mut add);
        usable
    }

    /// Their words, in `language` and in English, and where no game is played the games' names.
    pub(crate) fn vocabulary(self, language: Language) -> Vocabulary {
        let mut words = Vocabulary::default();
        for spec in self.usable() {
            words.add(spec.words.get(language));
            words.add(spec.words.english);
        }
        if self.app.is_none() {
            self.catalog.entries().for_each(|game| words.add(game.words.english));
        }
        words
    }
}

/// Words that Tab completes, or that a slip may be meant for. Each is there once.
#[derive(Debug, Default)]
pub(crate) struct Vocabulary(pub(crate) heapless::Vec<&'static str, MAX_WORDS>);

/// Every command in two languages.
const MAX_WORDS: usize = 2 * MAX_COMMANDS;

impl Vocabulary {
    #[inline(never)]
    pub(crate) fn add(&mut self, word: &'static str) {
        if !self.0.contains(&word) {
            let added = self.0.push(word);
            debug_assert!(added.is_ok(), "there are more words than a vocabulary holds");
        }
    }
}
