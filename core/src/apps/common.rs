//! Commands that several games have, with the same words and help.

use core::fmt::{self, Formatter};

use crate::console::app::{Argument, CommandSpec, Words};

pub(super) const UNDO: CommandSpec = CommandSpec::new(
    Words::new("undo", "вернуть", "αναίρεση"),
    Words::new(
        "takes back a move or a ship",
        "взять ход назад или убрать корабль",
        "παίρνει πίσω κίνηση ή πλοίο",
    ),
);

pub(super) const HINT: CommandSpec = CommandSpec::new(
    Words::new("hint", "подсказка", "υπόδειξη"),
    Words::new(
        "suggests a move or a shot",
        "подсказать ход или выстрел",
        "προτείνει κίνηση ή βολή",
    ),
)
.aliases(&["совет"])
.until_over()
.needs_leave();

pub(super) const LAST: CommandSpec = CommandSpec::new(
    Words::new("last", "последний", "τελευταία"),
    Words::new(
        "says the last move or shot",
        "назвать последний ход или выстрел",
        "λέει την τελευταία κίνηση ή βολή",
    ),
);

pub(super) const RANK: CommandSpec = CommandSpec::new(
    Words::new("rank", "ряд", "γραμμή"),
    Words::new(
        "reads out one rank or row, as in \"rank 4\"",
        "прочитать один ряд: «ряд 4»",
        "διαβάζει μία γραμμή: «γραμμή 4»",
    ),
)
.aliases(&["row", "горизонталь"])
.takes(Argument::Text);

pub(super) const FILE: CommandSpec = CommandSpec::new(
    Words::new("file", "столбец", "στήλη"),
    Words::new(
        "reads out one file or column, as in \"file e\"",
        "прочитать один столбец: «столбец e»",
        "διαβάζει μία στήλη: «στήλη e»",
    ),
)
.aliases(&["column", "вертикаль"])
.takes(Argument::Text);

pub(super) const SQUARE: CommandSpec = CommandSpec::new(
    Words::new("square", "клетка", "τετράγωνο"),
    Words::new(
        "says what is on one square, as in \"square e4\"",
        "что на клетке: «клетка e4»",
        "τι έχει ένα τετράγωνο: «τετράγωνο e4»",
    ),
)
.aliases(&["cell"])
.takes(Argument::Text);

pub(super) const PIECES: CommandSpec = CommandSpec::new(
    Words::new("pieces", "фигуры", "κομμάτια"),
    Words::new(
        "says where your pieces are, or white's or black's",
        "где стоят ваши фигуры; можно добавить «белые» или «чёрные»",
        "πού είναι τα κομμάτια σας, τα «λευκά» ή τα «μαύρα»",
    ),
)
.aliases(&["ships"])
.takes(Argument::Text);

/// Reads half a coordinate by completing it to a whole one, so that the notation stays in one place.
pub(super) fn completed<T, E>(
    half: &str,
    whole: impl Fn(&mut Formatter<'_>) -> fmt::Result,
    read: impl Fn(&str) -> Result<T, E>,
) -> Option<T> {
    let text: heapless::String<8> = heapless::format!("{}", fmt::from_fn(whole)).ok()?;
    read(&text).ok().filter(|_| half.chars().count() == 1)
}
