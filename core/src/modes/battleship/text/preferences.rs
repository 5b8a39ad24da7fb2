//! What a port remembers for Battleship: how the axes are labelled, and how Russian answers a shot.

use crate::mode::{Context, Preference, Scene};
use crate::terminal::PortConfig;

/// 1 for numbers and 2 for letters.
const AXES: Preference = Preference(1);
/// 1 for Ранил and Убил.
const CALLS: Preference = Preference(2);

/// `None` until the player has chosen.
pub(crate) fn wants_letters(scene: &Scene) -> Option<bool> {
    Some(scene.preference(AXES)).filter(|&it| it != 0).map(|it| it == 2)
}

pub(crate) const fn set_letters(has_letters: bool, cx: &mut Context) {
    cx.prefer(AXES, 1 + has_letters as u8);
}

pub(crate) const fn wants_short_calls(scene: &Scene) -> bool {
    scene.preference(CALLS) == 1
}

pub(crate) const fn set_short_calls(is_short: bool, cx: &mut Context) {
    cx.prefer(CALLS, is_short as u8);
}

impl PortConfig {
    /// Labels Battleship's board with letters and rows from 1, or else with numbers from 0.
    pub const fn lettered_axes(self, has_letters: bool) -> Self {
        self.prefer(AXES, 1 + has_letters as u8)
    }
}
