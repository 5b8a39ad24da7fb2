//! The settings page. In scrolling lines it is two numbered lists: the settings, and one's values.

use super::Controller;
use crate::console::app::{Catalog, Localize, Player, Scene, Words, phrase};
use crate::console::menu::{self, Overlay};
use crate::console::settings::TITLE;
use crate::console::situation::Dialog;
use crate::console::store::profiles;
use crate::console::table::{Name, conduct};
use crate::console::text::Message;
use crate::console::widgets::Form;

const NAMED: Words =
    Words::new("The name for new games:", "Имя для новых игр:", "Όνομα για τα νέα παιχνίδια:");
const UNNAMED: Words = Words::new(
    "New games have no name.",
    "Новые игры будут без имени.",
    "Τα νέα παιχνίδια δεν έχουν όνομα.",
);

pub(super) fn open(control: &mut Controller) {
    match control.client().screen() {
        Some(_) => menu::cover(control, Some(Overlay::Settings)),
        None => control.ask(Dialog::Settings(None)),
    }
}

/// Names a player of the port's game, or else of its next ones.
pub(super) fn name(control: &mut Controller, argument: &str) -> Option<()> {
    if control.client().is_seated && control.overview().table().is_some() {
        return control.with_game(|game, cx| conduct::rename(argument, game, cx))?;
    }
    let (player, name) = conduct::read_name(argument)?;
    if !control.client().is_remembered() {
        control.say(Message::NoGame);
        return Some(());
    }
    control.with_context(|cx| {
        let name = Name::new(name);
        profiles::keep_name(player.unwrap_or(Player::One), &name, cx);
        cx.say(phrase(|it, f| match name.get() {
            Some(name) => write!(f, "{} {name}", it.say(NAMED)),
            None => UNNAMED.write(it, f),
        }));
    });
    Some(())
}

/// Lists the values of the setting in `row`, or else the settings.
pub(in crate::console) fn fill(catalog: &Catalog, row: Option<u8>, scene: &Scene, form: &mut Form) {
    if let Some(setting) = row.and_then(|row| catalog.setting(row.into())) {
        form.ask(phrase(|it, f| {
            write!(f, "{}. {}", it.say(setting.label), it.say(setting.summary))
        }));
        return setting.values.iter().for_each(|value| form.answer(value));
    }
    form.ask(TITLE);
    for setting in (0..).map_while(|index| catalog.setting(index)) {
        form.answer(phrase(|it, f| {
            setting.label.write(it, f)?;
            let value = setting.values.get((setting.chosen)(scene));
            value.map_or(Ok(()), |value| write!(f, ": {}", it.say(value)))
        }));
    }
    form.answer(Words::new("Done", "Готово", "Τέλος"));
}

/// Takes a numbered answer to what [`fill`] has listed.
pub(in crate::console) fn answer(control: &mut Controller, row: Option<u8>, index: usize) {
    let catalog = control.parts.catalog;
    if let Some(setting) = row.and_then(|row| catalog.setting(row.into())) {
        control.with_context(|cx| (setting.choose)(index, cx));
        open(control);
    } else if catalog.setting(index).is_some() {
        control.ask(Dialog::Settings(Some(index as u8)));
    }
}
