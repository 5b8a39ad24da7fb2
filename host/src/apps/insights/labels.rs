//! The kinds of moves that mistakes are counted among. Their labels are stored.

use parlour_core::chess::{Position, Role};
use parlour_core::console::app::Words;

pub(super) const PHASES: [(&str, Words); 3] = [
    ("opening", Words::new("Opening", "Дебют", "Άνοιγμα")),
    ("middlegame", Words::new("Middlegame", "Миттельшпиль", "Μέσο")),
    ("endgame", Words::new("Endgame", "Эндшпиль", "Φινάλε")),
];

/// By the share of the clock's first time that was left.
pub(super) const TIMES: [(&str, Words); 3] = [
    ("time-ample", Words::new("Over half", "Больше 50%", "Πάνω από 50%")),
    ("time-low", Words::new("Under half", "Меньше 50%", "Κάτω από 50%")),
    ("time-short", Words::new("Last tenth", "Последние 10%", "Τελευταίο 10%")),
];

/// The opening's moves, and the most pieces of an endgame beside kings and pawns.
const OPENING_MOVES: u32 = 10;
const ENDGAME_PIECES: u32 = 6;

pub(super) fn phase(position: &Position) -> &'static str {
    let pieces = position.occupied().len() - position.by_role(Role::Pawn).len();
    let phase = match position.fullmove_number() {
        _ if pieces <= ENDGAME_PIECES + 2 => 2,
        ..=OPENING_MOVES => 0,
        _ => 1,
    };
    PHASES[phase].0
}

/// Both are in seconds.
pub(super) fn time(left: u32, whole: u32) -> &'static str {
    let (left, whole) = (u64::from(left), u64::from(whole));
    TIMES[usize::from(2 * left < whole) + usize::from(10 * left < whole)].0
}
