//! The table of chess commands.

use super::Chess;
use super::coach::{COACH, THREAT};
use crate::apps::chess::board::{arrows, describe, notation, theme};
use crate::apps::chess::commands::{
    ANALYSE, BACK, END, FEN, FLIP, LETTERS, MOVES, NEXT, PGN, REVIEW, START,
};
use crate::apps::chess::demo::SHOW;
use crate::apps::common::{FILE, HINT, LAST, PIECES, RANK, SQUARE, UNDO};
use crate::apps::look::{self, LOOK};
use crate::chess::Rules;
use crate::console::Style;
use crate::console::app::{Argument, Command, CommandSpec, Scene, Words};

const BUTTONS: &[&str] = &["hint", "undo", "draw", "flip", "resign"];
/// Where the classic board is shown, or is the usual one. One more would not fit 80 columns in Greek.
const BUTTONS_WITH_LOOK: &[&str] = &["hint", "undo", "draw", "look", "resign"];
/// Against the computer, where the board already faces the player.
const BUTTONS_WITH_COACH: &[&str] = &["hint", "coach", "undo", "draw", "resign"];
pub(super) const BUTTONS_AFTER: &[&str] = &["review", "back", "next", "flip", "pgn"];

pub(super) const COMMANDS: &[Command<Chess>] = &[
    Command { spec: UNDO, run: |it, _, cx| it.offer_undo(cx) },
    Command { spec: HINT, run: |it, _, cx| it.request_hint(cx) },
    Command { spec: THREAT, run: |it, _, cx| it.request_threat(cx) },
    Command { spec: SHOW, run: |it, _, cx| it.show_reason(cx) },
    Command { spec: COACH, run: Chess::switch_coach },
    Command { spec: LAST, run: |it, _, cx| it.describe_last(cx) },
    Command { spec: RANK, run: |it, text, cx| describe::rank(&it.shown(cx), text, cx) },
    Command { spec: FILE, run: |it, text, cx| describe::file(&it.shown(cx), text, cx) },
    Command { spec: SQUARE, run: |it, text, cx| describe::square(&it.shown(cx), text, cx) },
    Command { spec: PIECES, run: Chess::describe_pieces },
    Command { spec: MOVES, run: Chess::list_moves },
    Command {
        spec: CommandSpec::new(
            Words::new("draw", "ничья", "ισοπαλία"),
            Words::new(
                "offers a draw or claims one, also by the MOVE that you intend",
                "предложить или потребовать ничью, можно с задуманным ХОДОМ",
                "προτείνει ή ζητά ισοπαλία, και με την ΚΙΝΗΣΗ που θα παίξετε",
            ),
        )
        .takes(Argument::Text)
        .until_over(),
        run: Chess::draw_by,
    },
    Command {
        spec: CommandSpec::new(
            Words::new("clock", "часы", "ρολόι"),
            Words::new(
                "says how much time is left",
                "сколько осталось времени",
                "λέει πόσος χρόνος απομένει",
            ),
        )
        .aliases(&["time", "время", "χρόνος"]),
        run: |it, _, cx| describe::say_clock(it.table.clock, cx),
    },
    Command { spec: arrows::ARROW, run: Chess::type_arrow },
    Command { spec: LETTERS, run: |_, name, cx| notation::choose_letters(name, cx) },
    Command { spec: theme::THEME, run: |_, name, cx| theme::choose(name, cx) },
    Command { spec: FLIP, run: |it, _, cx| it.flip(cx) },
    Command { spec: LOOK, run: |_, word, cx| look::switch(word, cx.scene().style, cx) },
    Command { spec: FEN, run: Chess::fen },
    Command { spec: PGN, run: |it, _, cx| it.show_pgn(cx) },
    Command { spec: REVIEW, run: |it, _, cx| it.analyse(true, cx) },
    Command { spec: ANALYSE, run: |it, _, cx| it.analyse(false, cx) },
    Command { spec: BACK, run: |it, _, cx| it.step(|ply| ply.saturating_sub(1), cx) },
    Command { spec: NEXT, run: |it, _, cx| it.step(|ply| ply + 1, cx) },
    Command { spec: START, run: |it, _, cx| it.step(|_| 0, cx) },
    Command { spec: END, run: |it, _, cx| it.step(|_| usize::MAX, cx) },
];

impl Chess {
    /// Those of a game that goes on.
    pub(super) fn buttons(&self, scene: &Scene) -> &'static [&'static str] {
        let is_simple = self.record.game.start().rules() == Rules::Simple;
        if is_simple || scene.style == Style::Classic {
            BUTTONS_WITH_LOOK
        } else if self.table.seats.computer().is_some() {
            BUTTONS_WITH_COACH
        } else {
            BUTTONS
        }
    }
}
