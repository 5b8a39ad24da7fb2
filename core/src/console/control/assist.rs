//! Completes words with Tab.

use super::Controller;
use crate::mode::{Argument, CommandSet, Vocabulary};
use crate::session::Tier;
use crate::terminal::Language;
use crate::terminal::input::{self, Key, Line};
use crate::text::{Verbatim, joined};
use crate::typing;

impl Controller<'_> {
    /// Completes the word before the cursor. After anything but a word, a tab is a space.
    #[inline(never)] // Keeps the words out of the caller's stack frame.
    pub(super) fn complete(&mut self) -> bool {
        let line: Line = self.client().editor.text().try_into().unwrap_or_default();
        let (head, typed) = line.split_at(line.rfind(' ').map_or(0, |at| at + 1));
        let commands = self.overview().commands(self.port);
        let argument =
            commands.find(input::split_word(head.trim_start()).0).map(|it| it.1.argument);
        let Vocabulary(words) = vocabulary(commands, argument, self.client().config.language);
        let is_wordy = typed.chars().all(|c| typing::is_letter(c) || c == '-');
        let found = input::complete(typed, &words);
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
            let fitting = words.iter().filter(|&&word| input::complete(typed, &[word]).is_some());
            self.output().clear_notes();
            self.parts.say(self.port, &Verbatim(joined(fitting, " ")));
        }
        true
    }
}

/// The words that make sense now: the commands, or those of a command's argument.
fn vocabulary(commands: CommandSet, argument: Option<Argument>, language: Language) -> Vocabulary {
    let (mut words, games) = (Vocabulary::default(), commands.catalog.games());
    let mut add = |more: &[&'static str]| more.iter().for_each(|word| words.add(word));
    match argument {
        None => return commands.vocabulary(language),
        Some(Argument::Game) => {
            games.clone().for_each(|game| add(&[game.words.english]));
            add(&Tier::ALL.map(Tier::name));
            games.for_each(|game| add(game.options));
        }
        Some(Argument::Topic) => {
            games.for_each(|game| add(&[game.words.english]));
            add(&[super::menu::COMMANDS.english]);
        }
        Some(Argument::OneOf(listed)) => add(listed),
        Some(Argument::None | Argument::Text | Argument::Prose) => {}
    }
    words
}
