//! The command that opens the list from anywhere, and the list's own.

use super::Games;
use crate::console::OpenError;
use crate::console::app::{
    Argument, Command, CommandSpec, Context, Direction, Launch, Service, Words,
};
use crate::start::{Shelf, Start, names_text};
use crate::typing::unquote;

pub(super) const BUTTONS: &[&str] = &["open", "delete", "back", "next"];

pub(super) const GAMES: CommandSpec = CommandSpec::new(
    Words::new("games", "партии", "παρτίδες"),
    Words::new(
        "lists your games, or those of a PGN file",
        "список ваших партий или партий из файла PGN",
        "δείχνει τις παρτίδες σας, ή ενός αρχείου PGN",
    ),
)
.takes(Argument::Text);

const OPEN: CommandSpec = CommandSpec::new(
    Words::new("open", "открыть", "άνοιγμα"),
    Words::new(
        "opens the game with this number",
        "открыть партию с этим номером",
        "ανοίγει την παρτίδα με αυτόν τον αριθμό",
    ),
)
.takes(Argument::Text);

const DELETE: CommandSpec = CommandSpec::new(
    Words::new("delete", "удалить", "διαγραφή"),
    Words::new(
        "deletes the game with this number",
        "удалить партию с этим номером",
        "διαγράφει την παρτίδα με αυτόν τον αριθμό",
    ),
)
.takes(Argument::Text);

const SEARCH: CommandSpec = CommandSpec::new(
    Words::new("search", "найти", "αναζήτηση"),
    Words::new(
        "lists the games that have all these words; with none, every game",
        "показать партии со всеми этими словами; без слов — все партии",
        "δείχνει τις παρτίδες με όλες αυτές τις λέξεις· χωρίς λέξεις, όλες",
    ),
)
.aliases(&["find", "поиск"])
.takes(Argument::Text);

const BACK: CommandSpec = CommandSpec::new(
    Words::new("back", "назад", "πίσω"),
    Words::new("shows the page before", "предыдущая страница", "η προηγούμενη σελίδα"),
);

const NEXT: CommandSpec = CommandSpec::new(
    Words::new("next", "вперёд", "μπροστά"),
    Words::new("shows the page after", "следующая страница", "η επόμενη σελίδα"),
);

pub(super) const COMMANDS: &[Command<Games>] = &[
    Command { spec: OPEN, run: Games::open_game },
    Command { spec: DELETE, run: Games::ask_to_delete },
    Command { spec: SEARCH, run: Games::search_for },
    Command { spec: BACK, run: |it, _, cx| it.turn_page(Direction::Up, cx) },
    Command { spec: NEXT, run: |it, _, cx| it.turn_page(Direction::Down, cx) },
];

/// Offers `games` wherever a port is.
#[derive(Debug)]
pub struct GamesCommand;

impl GamesCommand {
    pub const IDLE: Self = Self;
}

impl Service for GamesCommand {
    fn commands() -> &'static [Command<Self>] {
        const { &[Command { spec: GAMES, run: |_, argument, cx| list(argument, cx) }] }
    }
}

/// The argument is a PGN file, or else words to search for.
fn list(argument: &str, cx: &mut Context) {
    let path = unquote(argument);
    let shelf = if names_text(path) { Shelf::File(path) } else { Shelf::Kept(argument) };
    cx.open(Launch::new(Start::Games(shelf)))
        .unwrap_or_else(|it| cx.report(OpenError::refused(path, it)));
}
