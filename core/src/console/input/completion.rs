//! Completes words with Tab.

use super::keyboard;
use crate::console::Language;
use crate::console::app::{Argument, CommandSet, Vocabulary};
use crate::console::control::Controller;
use crate::console::help;
use crate::console::table::Tier;
use crate::console::terminal::input::{self, Key, Line};
use crate::console::text::{Verbatim, joined};
use crate::typing;

/// Completes the word before the cursor. After anything but a word, a tab is a space.
#[inline(never)] // Keeps the words out of the caller's stack frame.
pub(super) fn complete(control: &mut Controller) -> bool {
    let line: Line = control.client().editor.text().try_into().unwrap_or_default();
    let (head, typed) = line.split_at(line.rfind(' ').map_or(0, |at| at + 1));
    let commands = control.overview().commands(control.port);
    let argument = commands.find(input::split_word(head.trim_start()).0).map(|it| it.1.argument);
    let Vocabulary(words) = vocabulary(commands, argument, control.client().config.language);
    let is_wordy = typed.chars().all(|c| typing::is_letter(c) || c == '-');
    let found = input::complete(typed, &words);
    let Some((shared, is_only)) = found.filter(|_| argument.is_some() || head.is_empty()) else {
        return !is_wordy && keyboard::edit(control, Key::Tab);
    };
    if is_only || shared.chars().count() > typed.chars().count() {
        control.client().editor.set(head);
        for c in shared.chars().chain(is_only.then_some(' ')) {
            keyboard::edit(control, Key::Char(c));
        }
    } else {
        let fitting = words.iter().filter(|&&word| input::complete(typed, &[word]).is_some());
        control.output().clear_notes();
        control.parts.say(control.port, &Verbatim(joined(fitting, " ")));
    }
    true
}

/// The words that make sense now: the commands, or those of a command's argument.
fn vocabulary(commands: CommandSet, argument: Option<Argument>, language: Language) -> Vocabulary {
    let (mut words, games) = (Vocabulary::default(), commands.catalog.entries());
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
            commands.catalog.topics().for_each(|topic| add(&[topic.words.english]));
            add(&[help::COMMANDS.english]);
        }
        Some(Argument::OneOf(listed)) => add(listed),
        Some(Argument::None | Argument::Text | Argument::Prose) => {}
    }
    words
}
