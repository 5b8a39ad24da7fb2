//! The rows of a form, whether they are a game's options or the settings.

use crate::console::app::{Catalog, Field, Localize, Plan, Scene, Setting, Words};

#[derive(Clone, Copy)]
pub(super) enum Rows<'a> {
    Options { fields: &'static [Field], plan: &'a Plan, has_network: bool },
    Settings(&'static Catalog),
}

#[derive(Clone, Copy)]
pub(super) enum Row<'a> {
    Field { field: &'static Field, plan: &'a Plan, has_network: bool },
    Setting(&'static Setting),
}

/// One value of a row.
pub(super) struct Value<'a> {
    pub(super) label: &'a dyn Localize,
    /// What is said of it while the arrows are on it.
    pub(super) detail: Option<&'a dyn Localize>,
    pub(super) is_chosen: bool,
    /// What the form's plan would be with it.
    pub(super) plan: Option<&'a Plan>,
}

impl<'a> Rows<'a> {
    pub(super) fn get(self, index: u8) -> Option<Row<'a>> {
        match self {
            Self::Options { fields, plan, has_network } => {
                let field = fields.iter().filter(|it| (it.is_shown)(plan)).nth(index.into())?;
                Some(Row::Field { field, plan, has_network })
            }
            Self::Settings(catalog) => catalog.setting(index.into()).map(Row::Setting),
        }
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Row<'a>> {
        (0..).map_while(move |index| self.get(index))
    }
}

impl Row<'_> {
    pub(super) const fn label(self) -> &'static Words {
        match self {
            Self::Field { field, .. } => &field.label,
            Self::Setting(setting) => &setting.label,
        }
    }

    /// Shows `visit` each value, with its index.
    pub(super) fn each(self, scene: &Scene, visit: &mut dyn FnMut(u8, Value)) {
        match self {
            Self::Field { field, plan, has_network } => {
                let mut index = 0;
                plan.visit(field.question, &mut |answer| {
                    if has_network || !answer.plan.is_online {
                        let (label, detail) = (answer.label, answer.detail);
                        let is_chosen = answer.plan.has_choices_of(plan);
                        visit(index, Value { label, detail, is_chosen, plan: Some(answer.plan) });
                        index += 1;
                    }
                });
            }
            Self::Setting(setting) => {
                let chosen = (setting.chosen)(scene);
                for (index, label) in setting.values.iter().enumerate() {
                    let (detail, is_chosen) = (Some(&setting.summary as _), index == chosen);
                    visit(index as u8, Value { label, detail, is_chosen, plan: None });
                }
            }
        }
    }

    /// How many values it has, and which is chosen.
    pub(super) fn survey(self, scene: &Scene) -> (u8, Option<u8>) {
        let (mut count, mut chosen) = (0, None);
        self.each(scene, &mut |index, value| {
            (count, chosen) = (index + 1, chosen.or(value.is_chosen.then_some(index)));
        });
        (count, chosen)
    }
}
