//! A port's language, style, colours and screen mode, and keeping them in storage.

use super::app::{Context, Key, Preference, Setting, Show, Words, is_word, read_yes_or_no};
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

pub(super) const NAME: Words = Words::new("name", "имя", "όνομα");
pub(super) const TITLE: Words = Words::new("Settings", "Настройки", "Ρυθμίσεις");

/// The console's own rows of the settings page.
pub(super) const SETTINGS: &[Setting] = &[
    Setting {
        label: Words::new("Language", "Язык", "Γλώσσα"),
        summary: Words::new(
            "English commands work in every language.",
            "Английские команды работают на любом языке.",
            "Οι αγγλικές εντολές ισχύουν σε κάθε γλώσσα.",
        ),
        values: &[
            Words::same(Language::English.own_name()),
            Words::same(Language::Russian.own_name()),
            Words::same(Language::Greek.own_name()),
        ],
        chosen: |scene| scene.localizer.language as usize,
        choose: |index, cx| set_language(Language::ALL[index], cx),
    },
    Setting {
        label: Words::new("Style", "Стиль", "Στυλ"),
        summary: Words::new(
            "Boards' signs. Text is for screen readers.",
            "Знаки на досках. Text — для чтения с экрана.",
            "Σύμβολα ταμπλό. Text: για αναγνώστες οθόνης.",
        ),
        values: &[
            DEFAULT,
            Words::same(Style::Classic.name()),
            Words::same(Style::Unicode.name()),
            Words::same(Style::Ascii.name()),
            Words::same(Style::Text.name()),
        ],
        chosen: |scene| scene.client.config.style.map_or(0, |it| it as usize + 1),
        choose: |index, cx| set_style(index.checked_sub(1).map(|it| Style::ALL[it]), cx),
    },
    Setting {
        label: Words::new("Full screen", "Полный экран", "Πλήρης οθόνη"),
        summary: Words::new(
            "Off is scrolling lines, for this run only.",
            "Иначе — строки, только до выхода.",
            "Αλλιώς γραμμές, μόνο ως την έξοδο.",
        ),
        values: Setting::OFF_ON,
        chosen: |scene| scene.is_full_screen().into(),
        choose: |index, cx| use_screen(index == 1, cx),
    },
    Setting {
        label: Words::new("Colours", "Цвета", "Χρώματα"),
        summary: Words::new(
            "How many your terminal has.",
            "Сколько их у вашего терминала.",
            "Πόσα έχει το τερματικό σας.",
        ),
        values: &[Setting::OFF_ON[0], Words::same("16"), Words::same("256")],
        chosen: |scene| scene.client.config.colors as usize,
        choose: |index, cx| use_colors(Colors::ALL[index], cx),
    },
    Setting {
        label: Words::new("Graphics", "Графика", "Γραφικά"),
        summary: Words::new(
            "The finest way that boards may be drawn.",
            "Насколько подробно рисовать доски.",
            "Πόσο λεπτομερώς σχεδιάζονται τα ταμπλό.",
        ),
        values: &DETAILS,
        chosen: |scene| scene.preference(Preference::Detail).into(),
        choose: |index, cx| use_detail(Detail::ALL[index], cx),
    },
    Setting {
        label: Words::new("Your name", "Ваше имя", "Το όνομά σας"),
        summary: Words::new(
            "Type \"name Anna\", or \"name -\" for none.",
            "Введите «имя Анна» или «имя -», чтобы убрать.",
            "Γράψτε «όνομα Άννα», ή «όνομα -» για κανένα.",
        ),
        values: &[Words::new("change", "изменить", "αλλαγή")],
        chosen: |_| usize::MAX,
        choose: |_, cx| begin_naming(cx),
    },
];

/// Types the command's word for the player, where that can be seen.
fn begin_naming(cx: &mut Context) {
    let client = cx.terminals.client_mut(cx.port);
    if client.config.link.is_raw() {
        client.editor.set(NAME.get(client.config.language));
        client.editor.edit(Key::Char(' '));
    }
}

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
    find_by_name(Colors::ALL, Colors::name, name).ok().map(|colors| use_colors(colors, cx))
}

fn use_colors(colors: Colors, cx: &mut Context) {
    cx.terminals.client_mut(cx.port).config.colors = colors;
    store(place(cx.port) + COLORS, colors as u8, cx);
    cx.terminals.repaint(cx.port);
}

pub(super) fn set_detail(name: &str, cx: &mut Context) -> Option<()> {
    DETAILS.iter().position(|words| words.matches(name)).map(|it| use_detail(Detail::ALL[it], cx))
}

fn use_detail(detail: Detail, cx: &mut Context) {
    if detail == Detail::Pictures && cx.terminals.client(cx.port).abilities.graphics().is_none() {
        cx.say(Message::NoPictures);
    }
    prefer(Preference::Detail, detail as u8, cx);
    cx.show(Show::Detail);
}

pub(super) fn set_screen(word: &str, cx: &mut Context) -> Option<()> {
    let is_wanted =
        if word.is_empty() { !cx.scene().is_full_screen() } else { read_yes_or_no(word)? };
    use_screen(is_wanted, cx);
    Some(())
}

fn use_screen(is_wanted: bool, cx: &mut Context) {
    let client = cx.terminals.client_mut(cx.port);
    client.wants_screen = is_wanted;
    if is_wanted && client.config.link == Link::Serial {
        client.size.get_or_insert(MIN_SIZE);
        client.probe = Probe::Due;
    }
    if is_wanted && client.screen().is_none() {
        cx.say(Message::NoScreen);
    }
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
