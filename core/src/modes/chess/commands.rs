//! The table of chess commands.

use super::coach::{COACH, THREAT};
use super::{Chess, describe, notation};
use crate::mode::{Argument, Command, CommandSpec, GameKind, Needs, Words};
use crate::modes::common::{FILE, HINT, LAST, PIECES, RANK, SQUARE, UNDO};

pub(super) const BUTTONS: &[&str] = &["hint", "undo", "draw", "flip", "resign"];
pub(super) const BUTTONS_AFTER: &[&str] = &["review", "back", "next", "flip", "pgn"];

pub(in crate::modes) const MOVES: CommandSpec = CommandSpec::new(
    Words::new("moves", "ходы", "κινήσεις"),
    Words::new(
        "lists the legal moves, or those from one SQUARE",
        "все ходы или ходы с одного ПОЛЯ",
        "όλες οι κινήσεις ή όσες ξεκινούν από ένα ΤΕΤΡΑΓΩΝΟ",
    ),
)
.takes(Argument::Text);

pub(in crate::modes) const FEN: CommandSpec = CommandSpec::new(
    Words::same("fen"),
    Words::new(
        "prints the position, or starts from the FEN after it",
        "показать позицию в FEN или начать с указанной",
        "δείχνει τη θέση σε FEN ή ξεκινά από το FEN που δίνετε",
    ),
)
.takes(Argument::Text);

pub(in crate::modes) const LETTERS: CommandSpec = CommandSpec::new(
    Words::new("letters", "буквы", "γράμματα"),
    Words::new(
        "shows moves in own, english, russian, greek, german or figurines",
        "запись ходов: свои, английские, греческие, немецкие или фигурки",
        "γραφή κινήσεων: ελληνικά, αγγλικά, ρωσικά, γερμανικά ή φιγούρες",
    ),
)
.aliases(&["notation", "нотация"])
.takes(Argument::OneOf(&["own", "english", "russian", "greek", "german", "figurines"]));

pub(in crate::modes) const FLIP: CommandSpec = CommandSpec::new(
    Words::new("flip", "перевернуть", "αναστροφή"),
    Words::new(
        "turns the board round",
        "повернуть доску другой стороной",
        "γυρίζει ανάποδα τη σκακιέρα",
    ),
)
.aliases(&["разворот", "γύρισμα"]);

pub(in crate::modes) const PGN: CommandSpec = CommandSpec::new(
    Words::same("pgn"),
    Words::new("prints the game", "показать запись партии", "δείχνει την παρτίδα σε PGN"),
);

pub(in crate::modes) const BACK: CommandSpec = CommandSpec::new(
    Words::new("back", "назад", "πίσω"),
    Words::new("shows the position before", "предыдущая позиция", "η προηγούμενη θέση"),
);

pub(in crate::modes) const NEXT: CommandSpec = CommandSpec::new(
    Words::new("next", "вперёд", "μπροστά"),
    Words::new("shows the position after", "следующая позиция", "η επόμενη θέση"),
);

pub(in crate::modes) const START: CommandSpec = CommandSpec::new(
    Words::new("start", "начало", "αρχή"),
    Words::new("shows the first position", "начальная позиция", "η αρχική θέση"),
);

pub(in crate::modes) const END: CommandSpec = CommandSpec::new(
    Words::new("end", "конец", "τέλος"),
    Words::new("shows the present position", "текущая позиция", "η τρέχουσα θέση"),
);

pub(in crate::modes) const REVIEW: CommandSpec = CommandSpec::new(
    Words::new("review", "разбор", "ανασκόπηση"),
    Words::new(
        "finds the game's mistakes",
        "найти ошибки в партии",
        "βρίσκει τα λάθη της παρτίδας",
    ),
)
.for_host();

pub(in crate::modes) const ANALYSE: CommandSpec = CommandSpec::new(
    Words::new("analyse", "анализ", "ανάλυση"),
    Words::new(
        "goes on at the analysis board",
        "перейти на доску для анализа",
        "συνεχίζει στη σκακιέρα ανάλυσης",
    ),
)
.aliases(&["analyze", "analysis"])
.for_host();

pub(super) const COMMANDS: &[Command<Chess>] = &[
    Command { spec: UNDO.needs(Needs::Game), run: |it, _, cx| it.offer_undo(cx) },
    Command { spec: HINT, run: |it, _, cx| it.request_hint(cx) },
    Command { spec: THREAT, run: |it, _, cx| it.request_threat(cx) },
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
        .needs(Needs::UnfinishedGame),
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
        run: |_, _, cx| describe::say_clock(cx),
    },
    Command { spec: LETTERS, run: |_, name, cx| notation::choose_letters(name, cx) },
    Command { spec: FLIP, run: |it, _, cx| it.flip(cx) },
    Command { spec: FEN, run: Chess::fen },
    Command { spec: PGN, run: |it, _, cx| it.show_pgn(cx) },
    Command { spec: REVIEW, run: |_, _, cx| cx.hand_over(GameKind::Analysis, "review") },
    Command { spec: ANALYSE, run: |_, _, cx| cx.hand_over(GameKind::Analysis, "analyse") },
    Command { spec: BACK, run: |it, _, cx| it.step(|ply| ply.saturating_sub(1), cx) },
    Command { spec: NEXT, run: |it, _, cx| it.step(|ply| ply + 1, cx) },
    Command { spec: START, run: |it, _, cx| it.step(|_| 0, cx) },
    Command { spec: END, run: |it, _, cx| it.step(|_| usize::MAX, cx) },
];
