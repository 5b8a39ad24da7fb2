//! The list's words, in each language.

use core::fmt::{self, Formatter};

use super::page::Window;
use crate::console::Language;
use crate::console::app::{Localize, Localizer, Words};
use crate::console::text::inert;

pub(super) const HELP: Words = Words::new(
    "Unfinished games come first, then finished ones, the newest on top. An unfinished game goes \
     on when you open it. A finished one can be reviewed.",
    "Сначала идут незаконченные партии, затем законченные, новые сверху. Незаконченную партию \
     можно продолжить, а законченную — разобрать.",
    "Πρώτα είναι οι παρτίδες που δεν τελείωσαν και μετά οι τελειωμένες, με τις νεότερες επάνω. \
     Τις πρώτες τις συνεχίζετε, και στις άλλες κάνετε ανασκόπηση.",
);

pub(super) const KEYS: Words = Words::new(
    "Type a game's number to open it, or a name, a date, an opening or a result to search. The \
     desktop also knows won, drawn, lost, white, black, blitz, 1800+ and 2023..2024.",
    "Введите номер, чтобы открыть партию. Для поиска введите имя, дату, дебют или результат. \
     На компьютере также: победы, ничьи, поражения, белыми, чёрными, блиц, 1800+ и 2023..2024.",
    "Γράψτε τον αριθμό μιας παρτίδας για να ανοίξει. Για αναζήτηση, γράψτε όνομα, ημερομηνία, \
     άνοιγμα ή αποτέλεσμα. Στον υπολογιστή και: νίκες, ισοπαλίες, ήττες, λευκά, μαύρα, μπλιτς, \
     1800+ και 2023..2024.",
);

pub(crate) const UNREADABLE: Words = Words::new(
    "The imported games cannot be read. \"parlour import\" says why.",
    "Импортированные партии не читаются. Причину покажет «parlour import».",
    "Οι εισαγμένες παρτίδες δεν διαβάζονται. Το «parlour import» λέει γιατί.",
);

pub(super) const COLUMNS: [Words; 4] = [
    Words::new("Date", "Дата", "Ημερομηνία"),
    Words::new("Players", "Игроки", "Παίκτες"),
    Words::new("Result", "Итог", "Σκορ"),
    Words::new("Game", "Игра", "Παιχνίδι"),
];

#[derive(Clone, Copy)]
pub(super) enum Message<'a> {
    Shown(Window),
    Reading(usize),
    NoGames,
    NoMatch(&'a str),
    NoMorePages,
    AskGame,
    AskDelete(usize),
    WhichGame,
    Deleted,
    NotDeleted,
}

impl Localize for Message<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        match localizer.language {
            Language::English => english(*self, f),
            Language::Russian => russian(*self, f),
            Language::Greek => greek(*self, f),
        }
    }
}

fn english(message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match message {
        Message::Shown(Window { first, rows, matches, limit, .. }) => {
            write!(f, "Games {} to {} of {matches}.", first + 1, first + rows)?;
            return limit.map_or(Ok(()), |it| write!(f, " The last {it} finished games are kept."));
        }
        Message::Reading(games) => return write!(f, "Reading the file. Games so far: {games}."),
        Message::NoGames => "There are no games here.",
        Message::NoMatch(words) => {
            return write!(f, "No game has \"{}\". Type \"search\" to see them all.", inert(words));
        }
        Message::NoMorePages => "There are no more games that way.",
        Message::AskGame => "A game's number, or words to search for:",
        Message::AskDelete(number) => return write!(f, "Delete game {number} for good?"),
        Message::WhichGame => "Give the number of a game in the list.",
        Message::Deleted => "The game is deleted.",
        Message::NotDeleted => "This list can only be read, so nothing is deleted.",
    })
}

fn russian(message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match message {
        Message::Shown(Window { first, rows, matches, limit, .. }) => {
            write!(f, "Партии {}–{} из {matches}.", first + 1, first + rows)?;
            return limit.map_or(Ok(()), |it| write!(f, " Законченных хранится не больше {it}."));
        }
        Message::Reading(games) => return write!(f, "Файл читается. Прочитано партий: {games}."),
        Message::NoGames => "Здесь нет партий.",
        Message::NoMatch(words) => {
            return write!(f, "По запросу «{}» партий нет. Весь список: «найти».", inert(words));
        }
        Message::NoMorePages => "В эту сторону партий больше нет.",
        Message::AskGame => "Номер партии или слова для поиска:",
        Message::AskDelete(number) => return write!(f, "Удалить партию № {number} навсегда?"),
        Message::WhichGame => "Укажите номер партии из списка.",
        Message::Deleted => "Партия удалена.",
        Message::NotDeleted => "Этот список только для чтения: ничего не удалено.",
    })
}

fn greek(message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match message {
        Message::Shown(Window { first, rows, matches, limit, .. }) => {
            write!(f, "Παρτίδες {} έως {} από {matches}.", first + 1, first + rows)?;
            return limit.map_or(Ok(()), |it| write!(f, " Φυλάσσονται έως {it} τελειωμένες."));
        }
        Message::Reading(games) => {
            return write!(f, "Ανάγνωση του αρχείου. Παρτίδες ως τώρα: {games}.");
        }
        Message::NoGames => "Δεν υπάρχουν παρτίδες εδώ.",
        Message::NoMatch(words) => {
            let words = inert(words);
            return write!(f, "Καμία παρτίδα δεν έχει «{words}». Το «αναζήτηση» τις δείχνει όλες.");
        }
        Message::NoMorePages => "Δεν υπάρχουν άλλες παρτίδες προς τα εκεί.",
        Message::AskGame => "Αριθμός παρτίδας, ή λέξεις για αναζήτηση:",
        Message::AskDelete(number) => {
            return write!(f, "Να διαγραφεί οριστικά η παρτίδα {number};");
        }
        Message::WhichGame => "Δώστε τον αριθμό μιας παρτίδας του καταλόγου.",
        Message::Deleted => "Η παρτίδα διαγράφηκε.",
        Message::NotDeleted => "Ο κατάλογος είναι μόνο για ανάγνωση, και δεν διαγράφηκε τίποτα.",
    })
}
