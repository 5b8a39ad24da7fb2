//! The settings page. In scrolling lines it is two numbered lists: the settings, and one's values.

use super::Controller;
use crate::console::app::{Catalog, Localize, Scene, Words, phrase};
use crate::console::menu::{self, Overlay};
use crate::console::settings::TITLE;
use crate::console::situation::Dialog;
use crate::console::widgets::Form;

pub(super) fn open(control: &mut Controller) {
    match control.client().screen() {
        Some(_) => menu::cover(control, Some(Overlay::Settings)),
        None => control.ask(Dialog::Settings(None)),
    }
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
            write!(f, "{}: ", it.say(setting.label))?;
            setting.values.get((setting.chosen)(scene)).map_or(Ok(()), |value| value.write(it, f))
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
