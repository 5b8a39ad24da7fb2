//! What a port remembers for Battleship: how the axes are labelled, and how Russian answers a shot.

use crate::console::PortConfig;
use crate::console::app::{Context, Preference, Scene, Setting, Words};

/// By the stored number.
pub(crate) const AXES: [Words; 3] = [
    Words::new("by the rules", "по правилам", "κατά τους κανόνες"),
    Words::new("numbers", "цифры", "αριθμοί"),
    Words::new("letters", "буквы", "γράμματα"),
];
pub(crate) const CALLS: [Words; 2] =
    [Words::new("full", "полные", "πλήρεις"), Words::new("short", "краткие", "σύντομες")];

pub(crate) const SETTINGS: &[Setting] = &[
    Setting {
        label: Words::new("Sea's axes", "Оси поля", "Άξονες"),
        summary: Words::new(
            "A cell in Battleship is 3,7 or D8.",
            "Клетка в морском бою — 3,7 или Г8.",
            "Ένα κελί στη ναυμαχία είναι 3,7 ή D8.",
        ),
        values: &AXES,
        chosen: |scene| scene.preference(Preference::Axes).into(),
        choose: |index, cx| cx.prefer(Preference::Axes, index as u8),
    },
    Setting {
        label: Words::new("Russian calls", "Ответы", "Στα ρωσικά"),
        summary: Words::new(
            "How a hit and a sinking are called in Russian.",
            "«Попадание» и «Утопил» или «Ранил» и «Убил».",
            "Πώς λέγονται το χτύπημα και η βύθιση στα ρωσικά.",
        ),
        values: &CALLS,
        chosen: |scene| wants_short_calls(scene).into(),
        choose: |index, cx| set_short_calls(index == 1, cx),
    },
];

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
