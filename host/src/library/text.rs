//! What the library's commands say, in each language.

use parlour_core::console::Language;

use super::import::{Counts, MAX_GAME_BYTES, Removed};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Message<'a> {
    Imported(Counts),
    Enriched(usize),
    Conflicting(usize),
    RunAgain,
    TooLarge(u32),
    NoSuchPlayer(&'a str),
    BadAccount,
    Removed(Removed),
    NoSuchImport,
    NoImports,
}

/// Formats the English, the Russian or the Greek text.
macro_rules! in_language {
    ($language:expr, $english:literal, $russian:literal, $greek:literal $(,)?) => {
        match $language {
            parlour_core::console::Language::Russian => format!($russian),
            parlour_core::console::Language::Greek => format!($greek),
            _ => format!($english),
        }
    };
}
pub(crate) use in_language;

impl Message<'_> {
    pub(crate) fn text(self, language: Language) -> String {
        let most = MAX_GAME_BYTES >> 20;
        match self {
            Self::Imported(Counts { added, known, refused, .. }) => in_language!(
                language,
                "New games: {added}. Already in the library: {known}. Passed over: {refused}.",
                "Новых партий: {added}. Уже в библиотеке: {known}. Пропущено: {refused}.",
                "Νέες παρτίδες: {added}. Ήδη στη βιβλιοθήκη: {known}. Παραλείφθηκαν: {refused}.",
            ),
            Self::Enriched(games) => in_language!(
                language,
                "Games that have gained notes: {games}.",
                "Партий с новыми примечаниями: {games}.",
                "Παρτίδες που απέκτησαν σχόλια: {games}.",
            ),
            Self::Conflicting(games) => in_language!(
                language,
                "Games with other notes here, which keep those of the library: {games}.",
                "Партий с другими примечаниями, у которых оставлены прежние: {games}.",
                "Παρτίδες με άλλα σχόλια εδώ, που κρατούν εκείνα της βιβλιοθήκης: {games}.",
            ),
            Self::RunAgain => in_language!(
                language,
                "The import stopped early. The same command goes on from there.",
                "Импорт прерван. Та же команда продолжит его с этого места.",
                "Η εισαγωγή σταμάτησε νωρίς. Η ίδια εντολή τη συνεχίζει από εκεί.",
            ),
            Self::TooLarge(game) => in_language!(
                language,
                "game {game} is larger than {most} MB",
                "партия {game} больше {most} МБ",
                "η παρτίδα {game} ξεπερνά τα {most} MB",
            ),
            Self::NoSuchPlayer(name) => in_language!(
                language,
                "nobody in the library is called \"{name}\"; give the whole name, as the games have it",
                "в библиотеке нет игрока «{name}»; укажите имя целиком, как оно записано в партиях",
                "κανείς στη βιβλιοθήκη δεν λέγεται «{name}»· δώστε όλο το όνομα, όπως στις παρτίδες",
            ),
            Self::BadAccount => in_language!(
                language,
                "an account's name has only Latin letters, digits, _ and -",
                "в имени учётной записи бывают только латинские буквы, цифры, _ и -",
                "το όνομα λογαριασμού έχει μόνο λατινικά γράμματα, ψηφία, _ και -",
            ),
            Self::Removed(Removed { gone, shared: 0 }) => in_language!(
                language,
                "Games removed: {gone}.",
                "Удалено партий: {gone}.",
                "Παρτίδες που αφαιρέθηκαν: {gone}.",
            ),
            Self::Removed(Removed { gone, shared }) => in_language!(
                language,
                "Games removed: {gone}. Kept, as another import has them too: {shared}.",
                "Удалено партий: {gone}. Оставлено, так как они есть и в другом импорте: {shared}.",
                "Παρτίδες που αφαιρέθηκαν: {gone}. Μένουν, επειδή τις έχει και άλλη εισαγωγή: {shared}.",
            ),
            Self::NoSuchImport => in_language!(
                language,
                "no such import; \"parlour import\" lists them",
                "такого импорта нет; их список выводит «parlour import»",
                "δεν υπάρχει τέτοια εισαγωγή· το «parlour import» τις δείχνει",
            ),
            Self::NoImports => in_language!(
                language,
                "nothing is imported yet; name a PGN file, lichess:NAME or chess.com:NAME",
                "пока ничего не импортировано; укажите файл PGN, lichess:ИМЯ или chess.com:ИМЯ",
                "δεν έχει εισαχθεί τίποτα ακόμη· δώστε αρχείο PGN, lichess:ΟΝΟΜΑ ή chess.com:ΟΝΟΜΑ",
            ),
        }
    }
}
