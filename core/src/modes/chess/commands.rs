//! The table of chess commands.

use super::Chess;
use crate::mode::{Argument, Command, CommandSpec, Needs, Words};
use crate::modes::common::{FILE, HINT, LAST, PIECES, RANK, SQUARE, UNDO};

pub(super) const BUTTONS: &[&str] = &["hint", "undo", "draw", "flip", "resign"];
pub(super) const BUTTONS_AFTER: &[&str] = &["back", "next", "flip", "pgn"];

pub(super) const MOVES: CommandSpec = CommandSpec::new(
    Words::new("moves", "ходы", "κινήσεις"),
    Words::new(
        "lists the legal moves, or those from one SQUARE",
        "все ходы или ходы с одного ПОЛЯ",
        "όλες οι κινήσεις, ή από ένα ΤΕΤΡΑΓΩΝΟ",
    ),
)
.takes(Argument::Text);

pub(super) const FEN: CommandSpec = CommandSpec::new(
    Words::same("fen"),
    Words::new(
        "prints the position, or starts from the FEN after it",
        "вывести позицию или начать с данного FEN",
        "γράφει τη θέση, ή αρχίζει από δοσμένο FEN",
    ),
)
.takes(Argument::Text);

pub(super) const COMMANDS: &[Command<Chess>] = &[
    Command { spec: UNDO, run: |it, _, cx| it.offer_undo(cx) },
    Command { spec: HINT, run: |it, _, cx| it.request_hint(cx) },
    Command { spec: LAST, run: |it, _, cx| it.describe_last(cx) },
    Command { spec: RANK, run: Chess::describe_rank },
    Command { spec: FILE, run: Chess::describe_file },
    Command { spec: SQUARE, run: Chess::describe_square },
    Command { spec: PIECES, run: Chess::describe_pieces },
    Command { spec: MOVES, run: Chess::list_moves },
    Command {
        spec: CommandSpec::new(
            Words::new("draw", "ничья", "ισοπαλία"),
            Words::new(
                "claims a draw, or offers one",
                "потребовать или предложить ничью",
                "ζητά ή προτείνει ισοπαλία",
            ),
        )
        .needs(Needs::UnfinishedGame),
        run: |it, _, cx| it.offer_draw(cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("flip", "разворот", "γύρισμα"),
            Words::new("turns the board round", "перевернуть доску", "γυρίζει τη σκακιέρα"),
        ),
        run: |it, _, cx| it.flip(cx),
    },
    Command { spec: FEN, run: Chess::fen },
    Command {
        spec: CommandSpec::new(
            Words::same("pgn"),
            Words::new("prints the game", "вывести партию", "γράφει την παρτίδα"),
        ),
        run: |it, _, cx| it.show_pgn(cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("back", "назад", "πίσω"),
            Words::new("shows the position before", "предыдущая позиция", "η προηγούμενη θέση"),
        ),
        run: |it, _, cx| it.step(|ply| ply.saturating_sub(1), cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("next", "вперёд", "μπροστά"),
            Words::new("shows the position after", "следующая позиция", "η επόμενη θέση"),
        ),
        run: |it, _, cx| it.step(|ply| ply + 1, cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("start", "начало", "αρχή"),
            Words::new("shows the first position", "первая позиция", "η πρώτη θέση"),
        ),
        run: |it, _, cx| it.step(|_| 0, cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("end", "конец", "τέλος"),
            Words::new("shows the present position", "нынешняя позиция", "η τωρινή θέση"),
        ),
        run: |it, _, cx| it.step(|_| usize::MAX, cx),
    },
];
