//! A port's language, style, colours and screen mode, and keeping them in storage.

use super::Controller;
use crate::console::prompt::{Choice, Dialog};
use crate::kind::find_by_name;
use crate::session::Port;
use crate::session::save::set_aside;
use crate::terminal::input::read_yes_or_no;
use crate::terminal::output::Due;
use crate::terminal::{
    Colors, Detail, Language, Link, MIN_SIZE, PREFERENCES, Pinned, Preference, Probe, Style,
};
use crate::text::{Message, Words};

/// The version, then for each port its language, style and colours, by their numbers. Version 1
/// ends there. Then come the modes' options for each port.
type Settings = [u8; OPTIONS_AT + PREFERENCES * Port::ALL.len()];

const OPTIONS_AT: usize = 1 + 3 * Port::ALL.len();
/// Each version, and its length.
const VERSIONS: [(u8, usize); 2] = [(1, OPTIONS_AT), (2, size_of::<Settings>())];
const UNSET: u8 = 0xff;

const LANGUAGE: usize = 0;
const STYLE: usize = 1;
const COLORS: usize = 2;

const fn place(port: Port) -> usize {
    1 + 3 * port as usize
}

const fn options_place(port: Port) -> usize {
    OPTIONS_AT + PREFERENCES * port as usize
}

/// What `graphics` takes, for each [`Detail`].
const DETAILS: [Words; 3] = [
    Words::new("pictures", "картинки", "εικόνες"),
    Words::new("blocks", "блоки", "μπλοκ"),
    Words::new("glyphs", "символы", "σύμβολα"),
];

impl Controller<'_> {
    pub(super) fn set_language(&mut self, name: &str) -> Option<()> {
        self.ask_or_prefer(
            Dialog::Language,
            Language::ALL.iter().copied().map(Choice::Language),
            name,
        )
    }

    pub(super) fn set_style(&mut self, name: &str) -> Option<()> {
        self.ask_or_prefer(Dialog::Style, Style::ALL.iter().copied().map(Choice::Style), name)
    }

    fn ask_or_prefer(
        &mut self,
        dialog: Dialog,
        mut choices: impl Iterator<Item = Choice>,
        name: &str,
    ) -> Option<()> {
        if name.is_empty() {
            self.ask(dialog);
        } else {
            self.prefer(choices.find(|choice| choice.is_called(name))?);
        }
        Some(())
    }

    pub(super) fn set_colors(&mut self, name: &str) -> Option<()> {
        let colors = find_by_name(Colors::ALL, Colors::name, name).ok()?;
        self.client().config.colors = colors;
        self.store_setting(place(self.port) + COLORS, colors as u8);
        self.parts.terminals.repaint(self.port);
        Some(())
    }

    pub(super) fn set_detail(&mut self, name: &str) -> Option<()> {
        let detail = Detail::ALL[DETAILS.iter().position(|words| words.matches(name))?];
        let client = self.client();
        client.config.preferences[Detail::PREFERENCE.0] = detail as u8;
        if detail == Detail::Pictures && client.abilities.graphics().is_none() {
            self.say(Message::NoPictures);
        }
        self.store_preference(Detail::PREFERENCE);
        self.invalidate(Due::Redraw);
        Some(())
    }

    pub(super) fn prefer(&mut self, choice: Choice) {
        let config = &mut self.client().config;
        let (field, value) = match choice {
            Choice::Language(language) => {
                config.language = language;
                (LANGUAGE, language as u8)
            }
            Choice::Style(style) => (STYLE, *config.style.insert(style) as u8),
            _ => return,
        };
        self.store_setting(place(self.port) + field, value);
        self.invalidate(Due::Board);
    }

    pub(super) fn set_screen(&mut self, word: &str) -> Option<()> {
        let client = self.client();
        let is_wanted =
            if word.is_empty() { client.screen().is_none() } else { read_yes_or_no(word)? };
        client.wants_screen = is_wanted;
        if is_wanted && client.config.link == Link::Serial {
            client.size.get_or_insert(MIN_SIZE);
            client.probe = Probe::Due;
        }
        if is_wanted && client.screen().is_none() {
            self.say(Message::NoScreen);
        }
        Some(())
    }

    /// Takes up what is remembered, except where the front end insists on something else.
    pub(super) fn load_preferences(&mut self) {
        let Some(settings) = self.read_settings() else { return };
        let (own, options) = (&settings[place(self.port)..], &settings[options_place(self.port)..]);
        let config = &mut self.client().config;
        for (option, &stored) in config.preferences.iter_mut().zip(options).filter(|it| *it.0 == 0)
        {
            *option = stored;
        }
        let Pinned { language, style, colors } = config.pinned;
        let language = Language::ALL.iter().find(|&&it| !language && it as u8 == own[LANGUAGE]);
        let style = Style::ALL.iter().find(|&&it| !style && it as u8 == own[STYLE]);
        let colors = Colors::ALL.iter().find(|&&it| !colors && it as u8 == own[COLORS]);
        config.language = language.copied().unwrap_or(config.language);
        config.style = style.copied().or(config.style);
        config.colors = colors.copied().unwrap_or(config.colors);
    }

    pub(super) fn store_preference(&mut self, Preference(number): Preference) {
        let value = self.client().config.preferences[number];
        self.store_setting(options_place(self.port) + number, value);
    }

    /// Stores one choice alone, so that what a flag or the locale gave is not taken for another.
    fn store_setting(&mut self, at: usize, value: u8) {
        if !self.client().is_remembered() {
            return;
        }
        let unset = || core::array::from_fn(|at| if at < OPTIONS_AT { UNSET } else { 0 });
        let known = self.read_settings();
        if known.is_none()
            && let Ok(length) = self.read(|storage, buffer| storage.read_settings(buffer))
            && let Some(storage) = self.platform.storage()
            && set_aside(storage, "settings.damaged", &self.parts.save_buffer[..length]).is_err()
        {
            return;
        }
        let mut settings = known.unwrap_or_else(unset);
        settings[at] = value;
        // They are written in the oldest version that holds them.
        let has_options = settings[OPTIONS_AT..].iter().any(|&option| option != 0);
        let length;
        (settings[0], length) = VERSIONS[usize::from(has_options)];
        // If the storage is failing, the next move's save says so.
        let _ = self.platform.storage().map(|storage| storage.write_settings(&settings[..length]));
    }

    fn read_settings(&mut self) -> Option<Settings> {
        self.client().is_remembered().then_some(())?;
        let mut settings: Settings = [0; _];
        let length = self.platform.storage()?.read_settings(&mut settings).ok()?;
        VERSIONS.contains(&(settings[0], length)).then_some(settings)
    }
}
