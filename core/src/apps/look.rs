//! The command that switches a game between its classic glyphs and the drawn board.

use crate::console::Style;
use crate::console::app::{Argument, CommandSpec, Context, Words};
use crate::console::look::Look;

pub(super) const LOOK: CommandSpec = CommandSpec::new(
    Words::new("look", "вид", "όψη"),
    Words::new(
        "switches this game between the classic board and the drawn one",
        "переключить вид этой игры: классический или рисованный",
        "αλλάζει την όψη αυτού του παιχνιδιού: κλασική ή σχεδιασμένη",
    ),
)
.takes(Argument::OneOf(&["classic", "drawn"]));

const CLASSIC: Words = Words::new("classic", "классический", "κλασική");
const DRAWN: Words = Words::new("drawn", "рисованный", "σχεδιασμένη");

/// Takes the look that `word` names, or with no word the one that is not `shown`.
pub(super) fn switch(word: &str, shown: Style, cx: &mut Context) {
    match word {
        "" if shown == Style::Classic => Look::Drawn.choose(cx),
        "" => Look::Classic.choose(cx),
        _ if CLASSIC.matches(word) => Look::Classic.choose(cx),
        _ if DRAWN.matches(word) => Look::Drawn.choose(cx),
        _ => cx.say(LOOK.usage()),
    }
}
