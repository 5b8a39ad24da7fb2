//! What an app adds to the pages of settings and of help.

use super::{Context, Scene, Words, is_name};
use crate::console::Language;

/// One row of the settings page. It works whether or not its app has the screen.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub label: Words,
    /// One sentence on what it changes.
    pub summary: Words,
    pub values: &'static [Words],
    /// The place in `values` of the port's present choice, or one past them for none.
    pub chosen: fn(&Scene) -> usize,
    pub choose: fn(usize, &mut Context),
}

impl Setting {
    /// The values of a switch.
    pub const OFF_ON: &[Words] =
        &[Words::new("off", "выкл", "όχι"), Words::new("on", "вкл", "ναι")];
}

/// What `help WORD` explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelpTopic {
    /// In small letters, unless it is a name. It may be several words.
    pub words: Words,
    pub text: Words,
}

impl HelpTopic {
    pub(crate) fn is_called(&self, typed: &str) -> bool {
        Language::ALL.iter().any(|&language| is_name(typed, self.words.get(language)))
    }
}
