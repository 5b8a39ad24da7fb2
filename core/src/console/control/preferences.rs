//! A port's language, style, colours and screen mode, and keeping them in storage.

use super::Control;
use crate::console::client::{MIN_SIZE, Probe};
use crate::console::input::{Command, Word};
use crate::console::output::Due;
use crate::console::prompt::{Choice, Dialog};
use crate::console::text::Message;
use crate::console::{Colors, Language, Link, Port, Style};
use crate::table::find_by_name;

/// The version, then for each port its language, style and colours, as indexes into their lists.
type Settings = [u8; 1 + 3 * Port::ALL.len()];

const VERSION: u8 = 1;
const UNSET: u8 = 0xff;

impl Control<'_> {
    pub(super) fn set_preference(&mut self, command: Command, argument: &str) {
        let languages = Language::ALL.iter().map(|&it| Choice::Language(it));
        let styles = Style::ALL.iter().map(|&it| Choice::Style(it));
        let named = languages.chain(styles).find(|choice| choice.is_called(argument));
        let colors = find_by_name(Colors::ALL, Colors::name, argument);
        match (command, named, colors, Word::read(argument)) {
            (Command::Lang, ..) if argument.is_empty() => self.ask(Dialog::Language),
            (Command::Style, ..) if argument.is_empty() => self.ask(Dialog::Style),
            (Command::Lang, Some(choice @ Choice::Language(_)), ..)
            | (Command::Style, Some(choice @ Choice::Style(_)), ..) => self.prefer(choice),
            (Command::Color, _, Ok(colors), _) => {
                self.client().config.colors = colors;
                self.store_preferences();
                self.repaint();
            }
            (Command::Screen, ..) if argument.is_empty() => {
                let is_on = self.client().screen().is_some();
                self.set_screen(!is_on);
            }
            (Command::Screen, .., Some(word @ (Word::Yes | Word::No))) => {
                self.set_screen(word == Word::Yes);
            }
            _ => self.say(Message::Usage(command)),
        }
    }

    pub(super) fn prefer(&mut self, choice: Choice) {
        let config = &mut self.client().config;
        match choice {
            Choice::Language(language) => config.language = language,
            Choice::Style(style) => config.style = Some(style),
            _ => return,
        }
        self.store_preferences();
        self.output().invalidate(Due::Board);
    }

    fn set_screen(&mut self, is_wanted: bool) {
        let client = self.client();
        client.wants_screen = is_wanted;
        if is_wanted && client.config.link == Link::Serial {
            client.size.get_or_insert(MIN_SIZE);
            client.probe = Probe::Due;
        }
        if is_wanted && client.screen().is_none() {
            self.say(Message::NoScreen);
        }
    }

    pub(super) fn load_preferences(&mut self) {
        let Some(settings) = self.read_settings() else { return };
        let [language, style, colors] =
            [1, 2, 3].map(|at| usize::from(settings[3 * self.port as usize + at]));
        let config = &mut self.client().config;
        config.language = Language::ALL.get(language).copied().unwrap_or(config.language);
        config.style = Style::ALL.get(style).copied().or(config.style);
        config.colors = Colors::ALL.get(colors).copied().unwrap_or(config.colors);
    }

    fn store_preferences(&mut self) {
        let config = self.client().config;
        if config.is_guest {
            return;
        }
        let mut settings = self.read_settings().unwrap_or([UNSET; _]);
        let own =
            [config.language as u8, config.style.map_or(UNSET, |it| it as u8), config.colors as u8];
        settings[0] = VERSION;
        settings[1 + 3 * self.port as usize..][..3].copy_from_slice(&own);
        // If the storage is failing, the next move's save says so.
        let _ = self.platform.storage().map(|storage| storage.write_settings(&settings));
    }

    fn read_settings(&mut self) -> Option<Settings> {
        let mut buffer = [0; 32];
        let length = self.platform.storage()?.read_settings(&mut buffer).ok()?;
        Settings::try_from(buffer.get(..length)?).ok().filter(|it| it[0] == VERSION)
    }
}
