//! The commands that more than one chess app has.

use crate::console::app::{Argument, CommandSpec, Words};

pub(crate) const MOVES: CommandSpec = CommandSpec::new(
    Words::new("moves", "ходы", "κινήσεις"),
    Words::new(
        "lists the legal moves, or those from one SQUARE",
        "все ходы или ходы с одного ПОЛЯ",
        "όλες οι κινήσεις ή όσες ξεκινούν από ένα ΤΕΤΡΑΓΩΝΟ",
    ),
)
.takes(Argument::Text);

pub(crate) const FEN: CommandSpec = CommandSpec::new(
    Words::same("fen"),
    Words::new(
        "prints the position, or starts from the FEN after it",
        "показать позицию в FEN или начать с указанной",
        "δείχνει τη θέση σε FEN ή ξεκινά από το FEN που δίνετε",
    ),
)
.takes(Argument::Text);

pub(crate) const LETTERS: CommandSpec = CommandSpec::new(
    Words::new("letters", "буквы", "γράμματα"),
    Words::new(
        "shows moves in own, english, russian, greek, german or figurines",
        "запись ходов: свои, английские, греческие, немецкие или фигурки",
        "γραφή κινήσεων: ελληνικά, αγγλικά, ρωσικά, γερμανικά ή φιγούρες",
    ),
)
.aliases(&["notation", "нотация"])
.takes(Argument::OneOf(&["own", "english", "russian", "greek", "german", "figurines"]));

pub(crate) const FLIP: CommandSpec = CommandSpec::new(
    Words::new("flip", "перевернуть", "αναστροφή"),
    Words::new(
        "turns the board round",
        "повернуть доску другой стороной",
        "γυρίζει ανάποδα τη σκακιέρα",
    ),
)
.aliases(&["разворот", "γύρισμα"]);

pub(crate) const PGN: CommandSpec = CommandSpec::new(
    Words::same("pgn"),
    Words::new("prints the game", "показать запись партии", "δείχνει την παρτίδα σε PGN"),
);

pub(crate) const BACK: CommandSpec = CommandSpec::new(
    Words::new("back", "назад", "πίσω"),
    Words::new("shows the position before", "предыдущая позиция", "η προηγούμενη θέση"),
);

pub(crate) const NEXT: CommandSpec = CommandSpec::new(
    Words::new("next", "вперёд", "μπροστά"),
    Words::new("shows the position after", "следующая позиция", "η επόμενη θέση"),
);

pub(crate) const START: CommandSpec = CommandSpec::new(
    Words::new("start", "начало", "αρχή"),
    Words::new("shows the first position", "начальная позиция", "η αρχική θέση"),
);

pub(crate) const END: CommandSpec = CommandSpec::new(
    Words::new("end", "конец", "τέλος"),
    Words::new("shows the present position", "текущая позиция", "η τρέχουσα θέση"),
);

pub(crate) const REVIEW: CommandSpec = CommandSpec::new(
    Words::new("review", "разбор", "ανασκόπηση"),
    Words::new(
        "finds the game's mistakes",
        "найти ошибки в партии",
        "βρίσκει τα λάθη της παρτίδας",
    ),
);

pub(crate) const ANALYSE: CommandSpec = CommandSpec::new(
    Words::new("analyse", "анализ", "ανάλυση"),
    Words::new(
        "goes on at the analysis board",
        "перейти на доску для анализа",
        "συνεχίζει στη σκακιέρα ανάλυσης",
    ),
)
.aliases(&["analyze", "analysis"]);
