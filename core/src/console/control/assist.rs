//! Completes words with Tab.

use super::Controller;
use crate::mode::{Argument, CommandSet};
use crate::session::Tier;
use crate::terminal::Language;
use crate::terminal::input::{self, Key, Line};
use crate::text::{Verbatim, joined};

impl Controller<'_> {
    /// Completes the word before the cursor. After anything but a word, a tab is a space.
    pub(super) fn complete(&mut self) -> bool {
        let line: Line = self.client().editor.text().try_into().unwrap_or_default();
        let (head, typed) = line.split_at(line.rfind(' ').map_or(0, |at| at + 1));
        let commands = self.overview().commands(self.port);
        let argument =
            commands.find(input::split_word(head.trim_start()).0).map(|it| it.1.argument);
        let words = vocabulary(commands, argument, self.client().config.language);
        let is_wordy = typed.chars().all(|c| c.is_alphabetic() || c == '-');
        let found = input::complete(typed, words.clone());
        let Some((shared, is_only)) = found.filter(|_| argument.is_some() || head.is_empty())
        else {
            return !is_wordy && self.edit(Key::Tab);
        };
        if is_only || shared.chars().count() > typed.chars().count() {
            self.client().editor.set(head);
            for c in shared.chars().chain(is_only.then_some(' ')) {
                self.edit(Key::Char(c));
            }
        } else {
            let fitting =
                words.filter(|&word| input::complete(typed, [word].into_iter()).is_some());
            self.output().clear_notes();
            self.parts.say(self.port, &Verbatim(joined(fitting, " ")));
        }
        true
    }
}

/// The words that make sense now: the commands, or those of a command's argument.
fn vocabulary(
    commands: CommandSet,
    argument: Option<Argument>,
    language: Language,
) -> impl Iterator<Item = &'static str> + Clone {
    let (is_game, is_topic) = (argument == Some(Argument::Game), argument == Some(Argument::Topic));
    let games = commands.catalog.games();
    let options = games.clone().flat_map(|game| game.options).copied();
    // Games may share an option.
    let options = (options.clone().enumerate())
        .filter(move |&(index, word)| !options.clone().take(index).any(|it| it == word))
        .map(|(_, word)| word);
    let listed = if let Some(Argument::OneOf(words)) = argument { words } else { &[] };
    (commands.vocabulary(language).filter(move |_| argument.is_none()))
        .chain(games.map(|game| game.words.english).filter(move |_| is_game || is_topic))
        .chain(Tier::ALL.map(Tier::name).into_iter().chain(options).filter(move |_| is_game))
        .chain(is_topic.then_some(super::menu::COMMANDS.english))
        .chain(listed.iter().copied())
}
