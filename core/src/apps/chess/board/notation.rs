//! Moves as one port types and sees them: in English letters, or in the player's own.

use core::fmt::Display;

use crate::apps::chess::commands::LETTERS;
use crate::apps::chess::text::Message;
use crate::chess::{Letters, Move, NotationError, Position, Square};
use crate::console::app::{Context, Preference, Scene, Setting, Show, Words};
use crate::console::{Language, Style};

/// A place in [`CHOICES`], or 0 until the player has chosen.
const CHOICE: Preference = Preference::Letters;

/// What `letters` takes. `None` follows the language. Settings store a choice's place in the list,
/// from 1.
const CHOICES: [(Option<Letters>, &str, Words); 6] = [
    (None, "on", Words::new("own", "свои", "δικά")),
    (Some(Letters::Russian), "ru", Words::new("russian", "русские", "ρωσικά")),
    (Some(Letters::Greek), "el", Words::new("greek", "греческие", "ελληνικά")),
    (Some(Letters::German), "de", Words::new("german", "немецкие", "γερμανικά")),
    (Some(Letters::Figurines), "♘", Words::new("figurines", "фигурки", "φιγούρες")),
    (Some(Letters::English), "en", Words::new("english", "английские", "αγγλικά")),
];

pub(crate) const SETTING: Setting = Setting {
    label: Words::new("Piece letters", "Буквы фигур", "Γράμματα"),
    summary: Words::new(
        "How moves are shown. Every set can be typed.",
        "Как записываются ходы. Вводить можно любыми.",
        "Πώς φαίνονται οι κινήσεις. Όλα πληκτρολογούνται.",
    ),
    values: &[CHOICES[0].2, CHOICES[1].2, CHOICES[2].2, CHOICES[3].2, CHOICES[4].2, CHOICES[5].2],
    chosen: |scene| {
        usize::from(scene.preference(CHOICE)).checked_sub(1).unwrap_or(CHOICES.len() - 1)
    },
    choose: |index, cx| cx.prefer(CHOICE, index as u8 + 1),
};

/// A move in algebraic notation, with the letters that the port has chosen.
pub fn san(scene: &Scene, position: &Position, mv: Move) -> impl Display + use<> {
    position.san_in(mv, shown_letters(scene))
}

/// Reads a typed move. The port's board and language settle what the alphabets disagree on.
pub(crate) fn read_move(
    scene: &Scene,
    position: &Position,
    text: &str,
) -> Result<Move, NotationError> {
    let letters = match shown_letters(scene) {
        _ if scene.style == Style::Classic => Letters::Classic,
        Letters::English | Letters::Figurines => letters_of(scene.localizer.language),
        chosen => chosen,
    };
    position.read_move_in(text, letters)
}

/// Reads a square, whose file may be one of the Greek letters that look like no Latin one.
pub(crate) fn read_square(text: &str) -> Option<Square> {
    let latin = text.chars().map(|letter| match letter {
        'γ' | 'Γ' => 'c',
        'δ' | 'Δ' => 'd',
        'ζ' | 'Ζ' => 'f',
        'θ' | 'Θ' => 'h',
        other => other,
    });
    let mut square = heapless::String::<8>::new();
    latin.into_iter().try_for_each(|letter| square.push(letter)).ok()?;
    square.parse().ok()
}

/// The letters to offer beside the board. The classic one has its own.
pub(crate) fn board_letters(scene: &Scene) -> Letters {
    match shown_letters(scene) {
        _ if scene.style == Style::Classic => Letters::Classic,
        Letters::Figurines => Letters::English,
        chosen => chosen,
    }
}

/// The letters that the port's moves are shown in.
pub(crate) fn shown_letters(scene: &Scene) -> Letters {
    let chosen =
        usize::from(scene.preference(CHOICE)).checked_sub(1).and_then(|at| CHOICES.get(at));
    match (chosen.map(|it| it.0.unwrap_or(letters_of(scene.localizer.language))), scene.style) {
        (None | Some(Letters::Greek), Style::Classic) => Letters::Classic,
        (None, _) | (Some(Letters::Figurines), Style::Ascii) => Letters::English,
        (Some(letters), _) => letters,
    }
}

/// Chooses the letters, and says which they are.
pub(crate) fn choose_letters(name: &str, cx: &mut Context) {
    let is_called = |(_, code, words): &(_, &str, Words)| {
        name.eq_ignore_ascii_case(code) || words.matches(name)
    };
    match CHOICES.iter().position(is_called) {
        Some(index) => {
            cx.prefer(CHOICE, index as u8 + 1);
            cx.show(Show::Detail);
        }
        None => cx.say(LETTERS.usage()),
    }
    cx.say(Message::Letters(shown_letters(&cx.scene())));
}

pub(crate) const fn letters_of(language: Language) -> Letters {
    match language {
        Language::English => Letters::English,
        Language::Russian => Letters::Russian,
        Language::Greek => Letters::Greek,
    }
}
