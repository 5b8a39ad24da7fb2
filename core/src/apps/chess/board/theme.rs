//! Choosing the board's colours.

use crate::console::app::{
    Argument, CommandSpec, Context, Localize, Preference, Setting, Words, phrase,
};
use crate::console::widgets::Theme;

/// For each [`Theme`].
const NAMES: [Words; Theme::ALL.len()] = [
    Words::new("wood", "дерево", "ξύλο"),
    Words::new("green", "зелёная", "πράσινο"),
    Words::new("blue", "синяя", "μπλε"),
    Words::new("colour-blind", "дальтонизм", "αχρωματοψία"),
];

pub(crate) const SETTING: Setting = Setting {
    label: Words::new("Chess board", "Доска", "Σκακιέρα"),
    summary: Words::new(
        "The colours of its squares. The last marks them by shape too.",
        "Цвета полей. Последняя отмечает их ещё и формой.",
        "Τα χρώματά της. Το τελευταίο σημαδεύει και με σχήματα.",
    ),
    values: &NAMES,
    chosen: |scene| scene.theme() as usize,
    choose: |number, cx| cx.prefer(Preference::Theme, number as u8),
};

pub(crate) const THEME: CommandSpec = CommandSpec::new(
    Words::new("theme", "тема", "θέμα"),
    Words::new(
        "the board's colours: wood, green, blue or colour-blind",
        "цвета доски: дерево, зелёная, синяя или дальтонизм",
        "τα χρώματα της σκακιέρας: ξύλο, πράσινο, μπλε ή αχρωματοψία",
    ),
)
.takes(Argument::OneOf(&["wood", "green", "blue", "colour-blind"]));

/// Takes the theme that is named, or else the next, and says which that is.
pub(crate) fn choose(name: &str, cx: &mut Context) {
    let number = match name {
        "" => Some((cx.scene().theme() as usize + 1) % NAMES.len()),
        "color-blind" | "colorblind" | "colourblind" => Some(Theme::ColorBlind as usize),
        _ => NAMES.iter().position(|it| it.matches(name)),
    };
    let Some(number) = number else { return cx.say(THEME.usage()) };
    (SETTING.choose)(number, cx);
    cx.say(phrase(|localizer, f| {
        SETTING.label.write(localizer, f)?;
        write!(f, ": {}.", localizer.say(NAMES[number]))
    }));
}
