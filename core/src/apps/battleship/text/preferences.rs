//! What a port remembers for Battleship: how the axes are labelled, and how Russian answers a shot.

use crate::console::PortConfig;
use crate::console::app::{Context, Preference, Scene};

/// `None` until the player has chosen. It is stored as 1 for numbers, and 2 for letters.
pub(crate) fn wants_letters(scene: &Scene) -> Option<bool> {
    Some(scene.preference(Preference::Axes)).filter(|&it| it != 0).map(|it| it == 2)
}

pub(crate) fn set_letters(has_letters: bool, cx: &mut Context) {
    cx.prefer(Preference::Axes, 1 + has_letters as u8);
}

pub(crate) const fn wants_short_calls(scene: &Scene) -> bool {
    scene.preference(Preference::Calls) == 1
}

pub(crate) fn set_short_calls(is_short: bool, cx: &mut Context) {
    cx.prefer(Preference::Calls, is_short as u8);
}

impl PortConfig {
    /// Labels Battleship's board with letters and rows from 1, or else with numbers from 0.
    pub const fn lettered_axes(self, has_letters: bool) -> Self {
        self.prefer(Preference::Axes, 1 + has_letters as u8)
    }
}
