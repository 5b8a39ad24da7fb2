//! A port's language, style, colours and screen mode, and keeping them in storage.

use super::app::{Context, Preference, Show, Words, is_word, read_yes_or_no};
use super::terminal::{Detail, MIN_SIZE, PREFERENCES, Pinned, Probe};
use super::text::Message;
use super::{Colors, Language, Link, Port, Storage, Style};
use crate::console::{Record, Stored};
use crate::registry::find_by_name;

/// The version, then for each port its language, style and colours, by their numbers. Version 1
/// ends there. Then come the apps' options for each port.
type Settings = [u8; OPTIONS_AT + PREFERENCES * Port::ALL.len()];

const OPTIONS_AT: usize = 1 + 3 * Port::ALL.len();
const VERSION: u8 = 2;
/// Each version, and its length.
const VERSIONS: [(u8, usize); 2] = [(1, OPTIONS_AT), (VERSION, size_of::<Settings>())];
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

/// What `style` takes for each game's usual one.
const DEFAULT: Words = Words::new("default", "обычный", "προεπιλογή");

pub(super) fn read_language(name: &str) -> Option<Language> {
    Language::ALL
        .iter()
        .copied()
        .find(|it| is_word(name, it.name()) || is_word(name, it.own_name()))
}

/// The inner `None` is each game's usual style.
pub(super) fn read_style(name: &str) -> Option<Option<Style>> {
    name.parse().ok().map(Some).or(DEFAULT.matches(name).then_some(None))
}

pub(super) fn set_language(language: Language, cx: &mut Context) {
    cx.terminals.client_mut(cx.port).config.language = language;
    store(place(cx.port) + LANGUAGE, language as u8, cx);
    cx.show(Show::Board);
}

pub(super) fn set_style(style: Option<Style>, cx: &mut Context) {
    cx.terminals.client_mut(cx.port).config.style = style;
    super::look::forget(cx);
    store(place(cx.port) + STYLE, style.map_or(UNSET, |style| style as u8), cx);
    cx.show(Show::Board);
}

pub(super) fn set_colors(name: &str, cx: &mut Context) -> Option<()> {
    let colors = find_by_name(Colors::ALL, Colors::name, name).ok()?;
    cx.terminals.client_mut(cx.port).config.colors = colors;
    store(place(cx.port) + COLORS, colors as u8, cx);
    cx.terminals.repaint(cx.port);
    Some(())
}

pub(super) fn set_detail(name: &str, cx: &mut Context) -> Option<()> {
    let detail = Detail::ALL[DETAILS.iter().position(|words| words.matches(name))?];
    if detail == Detail::Pictures && cx.terminals.client(cx.port).abilities.graphics().is_none() {
        cx.say(Message::NoPictures);
    }
    prefer(Preference::Detail, detail as u8, cx);
    cx.show(Show::Detail);
    Some(())
}

pub(super) fn set_screen(word: &str, cx: &mut Context) -> Option<()> {
    let client = cx.terminals.client_mut(cx.port);
    let is_wanted = if word.is_empty() { client.screen().is_none() } else { read_yes_or_no(word)? };
    client.wants_screen = is_wanted;
    if is_wanted && client.config.link == Link::Serial {
        client.size.get_or_insert(MIN_SIZE);
        client.probe = Probe::Due;
    }
    if is_wanted && client.screen().is_none() {
        cx.say(Message::NoScreen);
    }
    Some(())
}

pub(super) fn prefer(preference: Preference, value: u8, cx: &mut Context) {
    cx.terminals.client_mut(cx.port).config.preferences[preference as usize] = value;
    store(options_place(cx.port) + preference as usize, value, cx);
    if preference == Preference::Theme {
        cx.terminals.repaint(cx.port);
    }
}

/// Takes up what is remembered, except where the front end insists on something else.
pub(super) fn load(cx: &mut Context) {
    let Some(settings) = read(cx) else { return };
    let (own, options) = (&settings[place(cx.port)..], &settings[options_place(cx.port)..]);
    let config = &mut cx.terminals.client_mut(cx.port).config;
    for (option, &stored) in config.preferences.iter_mut().zip(options).filter(|it| *it.0 == 0) {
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

/// Stores one choice alone, so that what a flag or the locale gave is not taken for another.
fn store(at: usize, value: u8, cx: &mut Context) {
    if !cx.terminals.client(cx.port).is_remembered() {
        return;
    }
    let unset = || core::array::from_fn(|at| if at < OPTIONS_AT { UNSET } else { 0 });
    let Some(mut settings) =
        read(cx).or_else(|| set_damaged_aside(cx.storage()?).map(|()| unset()))
    else {
        return;
    };
    (settings[0], settings[at]) = (VERSION, value);
    // If the storage is failing, the next move's save says so.
    let _ = cx.storage().map(|storage| storage.write(Stored::Record(Record::Settings), &settings));
}

fn read(cx: &mut Context) -> Option<Settings> {
    cx.terminals.client(cx.port).is_remembered().then_some(())?;
    let mut settings: Settings = [0; _];
    let length = cx.storage()?.read(Stored::Record(Record::Settings), &mut settings).ok()?;
    VERSIONS.contains(&(settings[0], length)).then_some(settings)
}

/// `None` if there are settings that must not be written over.
#[inline(never)] // Keeps them out of the callers' stack frames.
fn set_damaged_aside(storage: &mut dyn Storage) -> Option<()> {
    let mut bytes = [0; 8 * size_of::<Settings>()];
    let Ok(length) = storage.read(Stored::Record(Record::Settings), &mut bytes) else {
        return Some(());
    };
    storage.write(Stored::Damaged(Record::Settings), bytes.get(..length)?).ok()
}
