//! The commands of the library.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{ArgMatches, Command};
use parlour_core::console::app::Words;

use super::grammar::{Grammar, path};
use super::{Task, value};
use crate::message::Message;

/// What is asked of the library.
#[derive(Debug)]
pub(crate) enum Request {
    Imports,
    Import { source: PathBuf, name: Option<String> },
    Remove(PathBuf),
    Export(Vec<String>),
    Explore { fen: Option<String>, moves: Vec<String>, words: String },
}

const fn help(
    english: &'static str,
    russian: &'static str,
    greek: &'static str,
) -> Message<'static> {
    Message::Words(Words::new(english, russian, greek))
}

const IMPORT: Message = help(
    "Add games to your library; with no source, list the imports",
    "Добавить партии в библиотеку; без источника — список импортов",
    "Προσθέτει παρτίδες στη βιβλιοθήκη· χωρίς πηγή, δείχνει τις εισαγωγές",
);
const SOURCE: Message = help(
    "A PGN file, plain or .zst; or lichess:NAME; or chess.com:NAME",
    "Файл PGN, обычный или .zst; lichess:ИМЯ; chess.com:ИМЯ",
    "Αρχείο PGN, απλό ή .zst· ή lichess:ΟΝΟΜΑ· ή chess.com:ΟΝΟΜΑ",
);
const AS: Message = help(
    "Your name in these games; on a site, the account's by default",
    "Ваше имя в этих партиях; для сайта по умолчанию — имя учётной записи",
    "Το όνομά σας σε αυτές τις παρτίδες· σε ιστότοπο, εξ ορισμού του λογαριασμού",
);
const REMOVE: Message = help(
    "Take this source's games out of the library",
    "Убрать партии этого источника из библиотеки",
    "Αφαιρεί τις παρτίδες αυτής της πηγής από τη βιβλιοθήκη",
);
const EXPORT: Message = help(
    "Print your library as PGN",
    "Вывести библиотеку в формате PGN",
    "Τυπώνει τη βιβλιοθήκη σας ως PGN",
);
const WORDS: Message = help(
    "Only the games that a search finds, such as: lost black 2024",
    "Только партии, найденные по словам, например: поражения чёрными 2024",
    "Μόνο οι παρτίδες που βρίσκει μια αναζήτηση, όπως: ήττες μαύρα 2024",
);
const EXPLORE: Message = help(
    "List the moves played in a position: games, White's wins, draws, Black's wins",
    "Ходы, сыгранные в позиции: партии, победы белых, ничьи, победы чёрных",
    "Οι κινήσεις που παίχτηκαν σε μια θέση: παρτίδες, νίκες λευκών, ισοπαλίες, νίκες μαύρων",
);
const MOVES: Message = help(
    "The moves that lead to the position",
    "Ходы, ведущие к позиции",
    "Οι κινήσεις που οδηγούν στη θέση",
);
const GAMES: Message = help(
    "Whose games: mine, white, black, or a player's name; other words of a search may follow",
    "Чьи партии: мои, белые, чёрные или имя игрока; можно добавить слова поиска",
    "Ποιες παρτίδες: δικές, λευκά, μαύρα ή όνομα παίκτη· δέχεται και λέξεις αναζήτησης",
);
const INSIGHTS: Message = help(
    "See your results, and what you keep getting wrong",
    "Ваши результаты и повторяющиеся ошибки",
    "Τα αποτελέσματά σας, και σε τι κάνετε συνεχώς λάθος",
);
const NAME: Message = help(
    "Another player, in place of you",
    "Другой игрок вместо вас",
    "Άλλος παίκτης, αντί για εσάς",
);

impl Grammar {
    pub(super) fn library(self) -> [Command; 4] {
        let many = |id, value, help| self.positional(id, value, help).required(false).num_args(1..);
        [
            self.command("import", IMPORT).args([
                path(self.positional("source", "SOURCE", SOURCE)).required(false),
                self.option("as", "NAME", AS)
                    .value_parser(NonEmptyStringValueParser::new())
                    .requires("source"),
                self.flag("remove", REMOVE).requires("source").conflicts_with("as"),
            ]),
            self.command("insights", INSIGHTS).arg(many("name", "NAME", NAME)),
            self.command("export", EXPORT).arg(many("words", "WORD", WORDS)),
            self.command("explore", EXPLORE).args([
                many("moves", "MOVE", MOVES),
                self.option("fen", "FEN", Message::HelpFen),
                self.option("games", "WORDS", GAMES),
            ]),
        ]
    }
}

pub(super) fn task(name: &str, matches: &ArgMatches) -> Task {
    let many = |id| matches.get_many(id).unwrap_or_default().cloned().collect::<Vec<String>>();
    Task::Library(match (name, value(matches, "source")) {
        ("insights", _) => return Task::Insights(many("name").join(" ")),
        ("export", _) => Request::Export(many("words")),
        ("explore", _) => {
            let (fen, words) = (value(matches, "fen"), value(matches, "games").unwrap_or_default());
            Request::Explore { fen, moves: many("moves"), words }
        }
        (_, None) => Request::Imports,
        (_, Some(source)) if matches.get_flag("remove") => Request::Remove(source),
        (_, Some(source)) => Request::Import {
            source,
            name: value(matches, "as").map(|it: String| it.trim().into()),
        },
    })
}
