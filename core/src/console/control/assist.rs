//! Helps with typing: completes words, and suggests one for a slip.

use heapless::Vec;

use super::Control;
use crate::console::input::{self, Command, Key, Line, Word};
use crate::console::prompt::Prompt;
use crate::console::text::{Message, joined};
use crate::console::{GameKind, Language, Style};

/// Every command in the player's language and in English, and the games.
const MAX_WORDS: usize = 2 * Command::COUNT + GameKind::ALL.len();

impl Control<'_> {
    /// Answers text that meant nothing: with the command that it resembles, or else `complaint`.
    pub(super) fn complain(&mut self, text: &str, complaint: Message) {
        let guess = input::suggest(input::split_word(text).0, self.vocabulary(None).into_iter());
        self.say(guess.map_or(complaint, Message::DidYouMean));
    }

    /// Completes the word before the cursor. After anything but a word, a tab is a space.
    pub(super) fn complete(&mut self) -> bool {
        let line: Line = self.client().editor.text().try_into().unwrap_or_default();
        let (head, typed) = line.split_at(line.rfind(' ').map_or(0, |at| at + 1));
        let command = Command::read(input::split_word(head.trim_start()).0);
        let words = self.vocabulary(command);
        let is_wordy = typed.chars().all(|c| c.is_alphabetic() || c == '-');
        let found = input::complete(typed, words.iter().copied());
        let Some((shared, is_only)) = found.filter(|_| command.is_some() || head.is_empty()) else {
            return !is_wordy && self.edit(Key::Tab);
        };
        if is_only || shared.chars().count() > typed.chars().count() {
            self.client().editor.set(head);
            for c in shared.chars().chain(is_only.then_some(' ')) {
                self.edit(Key::Char(c));
            }
        } else {
            let fits =
                |word: &&&'static str| input::complete(typed, [**word].into_iter()).is_some();
            self.output().clear_notes();
            self.say(Message::Verbatim(&joined(words.iter().filter(fits), " ")));
        }
        true
    }

    /// The words that make sense now: the commands, or the arguments of `command`.
    fn vocabulary(&self, command: Option<Command>) -> Vec<&'static str, MAX_WORDS> {
        let language = self.room().client(self.port).config.language;
        let mut words = Vec::new();
        match command {
            Some(Command::Lang) => words.extend(Language::ALL.iter().map(|it| it.name())),
            Some(Command::Style) => words.extend(Style::ALL.iter().map(|it| it.name())),
            Some(Command::New | Command::Resume) => words.extend(Word::for_new_game()),
            Some(Command::Help) => words.extend(Word::for_help()),
            Some(_) => {}
            None => {
                let usable = Command::all().filter(|&it| self.is_in_scope(it));
                for word in usable.flat_map(|it| [it.word(language), it.word(Language::English)]) {
                    if !words.contains(&word) {
                        words.extend([word]);
                    }
                }
                if self.room().prompt(self.port) == Prompt::Menu {
                    words.extend(GameKind::ALL.iter().map(|it| it.name()));
                }
            }
        }
        words
    }
}
