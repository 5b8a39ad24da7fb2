//! A line that is played out on the board, a move at each key, and then taken back.
//!
//! The Russian and Greek are model-made translations.

use heapless::Vec;

use super::analysis::text::numbered;
use super::board::{describe, notation};
use crate::chess::{Move, Position};
use crate::console::Style;
use crate::console::app::{CommandSpec, Context, Expects, Prompt, Show, Verbatim, Words};
use crate::console::widgets::Form;

pub(crate) const SHOW: CommandSpec = CommandSpec::new(
    Words::new("show", "показать", "δείξε"),
    Words::new(
        "plays out the reason on the board, move by move, and takes it back",
        "показать причину на доске ход за ходом и вернуть позицию",
        "παίζει τον λόγο στη σκακιέρα, κίνηση κίνηση, και τον παίρνει πίσω",
    ),
)
.aliases(&["why", "почему", "покажи", "γιατί"]);

pub(crate) const NOTHING_TO_SHOW: Words = Words::new(
    "There is no warning or mistake here to show.",
    "Здесь нет предупреждения или ошибки, которые можно показать.",
    "Εδώ δεν υπάρχει προειδοποίηση ή λάθος για να δείξω.",
);
const GOES_ON: Words = Words::new(
    "This is what could follow. Enter shows the next move.",
    "Так могло бы быть. Enter покажет следующий ход.",
    "Έτσι θα μπορούσε να συνεχιστεί. Το Enter δείχνει την επόμενη κίνηση.",
);
const ENDS: Words = Words::new(
    "That is where it leads. Enter takes it all back.",
    "Вот к чему это ведёт. Enter вернёт позицию.",
    "Εδώ οδηγεί. Το Enter τα παίρνει όλα πίσω.",
);
const TAKEN_BACK: Words =
    Words::new("The position is as it was.", "Позиция снова прежняя.", "Η θέση είναι όπως πριν.");

/// It changes no game. Its owner keeps the position that it starts from, and draws
/// [`position`](Self::position) in place of that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Demo {
    moves: Vec<Move, { Self::PLIES }, u8>,
    /// How many of them are on the board.
    shown: u8,
}

impl Demo {
    /// A move, and the longest answer that a reason is about.
    const PLIES: usize = 9;

    /// As much of `line` as is legal from `start`. A threat begins with a pass.
    pub(crate) fn new(start: &Position, line: impl IntoIterator<Item = Move>) -> Self {
        let mut position = *start;
        let legal = line.into_iter().take_while(|&mv| position.replay(mv).is_ok());
        Self { moves: legal.take(Self::PLIES).collect(), shown: 0 }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Whether some of it is on the board.
    pub(crate) const fn is_running(&self) -> bool {
        self.shown > 0
    }

    pub(crate) fn position(&self, start: &Position) -> Position {
        let mut position = *start;
        let played = self.played().iter().try_for_each(|&mv| position.replay(mv));
        debug_assert!(played.is_ok(), "it starts where it was made for");
        position
    }

    /// The move that has just been shown.
    pub(crate) fn last(&self) -> Option<Move> {
        self.played().last().copied()
    }

    fn played(&self) -> &[Move] {
        &self.moves[..self.shown.into()]
    }

    /// Shows the next move. After the last it takes them all back, and returns false.
    pub(crate) fn step(&mut self, start: &Position, cx: &mut Context) -> bool {
        if self.moves.is_empty() {
            cx.say(NOTHING_TO_SHOW);
            return false;
        }
        self.shown += u8::from(self.moves.get(usize::from(self.shown)) == Some(&Move::NULL));
        cx.drop_question();
        cx.clear_notes();
        let Some(&mv) = self.moves.get(usize::from(self.shown)) else {
            return !self.take_back(cx);
        };
        let (before, letters) = (self.position(start), notation::shown_letters(&cx.scene()));
        self.shown += 1;
        cx.say(Verbatim(numbered(letters, before, [mv].into_iter())));
        if cx.scene().style == Style::Text {
            describe::say_move(&before, mv, cx);
        }
        cx.show(Show::Change);
        true
    }

    /// Returns whether there was anything to take back.
    pub(crate) fn take_back(&mut self, cx: &mut Context) -> bool {
        let was_running = core::mem::take(&mut self.shown) > 0;
        if was_running {
            cx.say(TAKEN_BACK);
            cx.show(Show::Change);
        }
        was_running
    }

    /// The question while it runs, which Enter answers.
    pub(crate) fn ask(&self, form: &mut Form) -> Prompt {
        form.ask(if self.played().len() < self.moves.len() { GOES_ON } else { ENDS });
        Prompt::dialog(Expects::Enter)
    }
}
