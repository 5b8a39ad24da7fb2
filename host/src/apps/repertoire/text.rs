//! What the trainer says, in each language.

use std::fmt::{self, Display, Formatter};

use parlour_core::chess::Color;
use parlour_core::console::Language;
use parlour_core::console::app::{Figures, Localize, Localizer, Words};

use super::study::{MAX_FILE_BYTES, MAX_POSITIONS};
use crate::library::text::in_language;

pub(super) const NAME: Words = Words::new("openings", "дебюты", "ανοίγματα");
pub(super) const TITLE: Words = Words::new("Openings", "Дебюты", "Ανοίγματα");
pub(super) const SUMMARY: Words = Words::new(
    "Learn your own lines. Each move comes back until you know it.",
    "Учите свои варианты. Каждый ход возвращается, пока не запомнится.",
    "Μάθετε τις βαριάντες σας. Κάθε κίνηση επιστρέφει ώσπου να τη μάθετε.",
);
pub(super) const HELP: Words = Words::new(
    "The trainer plays the other side, and asks for your move. One that you find comes back after 3, 9, 27 and then 81 days, and one that you miss in the same sitting. \"build\" adds moves on the board, and \"add FILE\" those of a PGN file. \"gaps\" compares the repertoire with the games of your library.",
    "Тренер играет за соперника и спрашивает ваш ход. Найденный ход вернётся через 3, 9, 27, а затем 81 день, забытый — в этом же занятии. «строить» добавляет ходы на доске, «добавить ФАЙЛ» — из файла PGN. «пробелы» сверяет репертуар с партиями вашей библиотеки.",
    "Ο προπονητής παίζει τον αντίπαλο και ζητά την κίνησή σας. Όποια βρείτε επιστρέφει σε 3, 9, 27 και μετά 81 ημέρες, και όποια χάσετε στην ίδια εξάσκηση. Το «σύνθεση» προσθέτει κινήσεις στη σκακιέρα, και το «προσθήκη ΑΡΧΕΙΟ» από PGN. Το «κενά» συγκρίνει το ρεπερτόριο με τις παρτίδες της βιβλιοθήκης σας.",
);

/// As they are typed, for each [`Color`].
pub(super) const SIDES: [Words; 2] =
    [Words::new("white", "белые", "λευκά"), Words::new("black", "чёрные", "μαύρα")];

pub(super) const ENTER_GOES_ON: Words =
    Words::new("Enter goes on.", "Enter — дальше.", "Το Enter συνεχίζει.");
pub(super) const ASK_GAP: Words = Words::new(
    "Pick a number to see it on the board.",
    "Выберите номер, чтобы увидеть это на доске.",
    "Διαλέξτε αριθμό για να το δείτε στη σκακιέρα.",
);
pub(super) const NOTHING_ASKED: Words = Words::new(
    "No move is being asked for.",
    "Сейчас ход не спрашивается.",
    "Δεν ζητείται κίνηση τώρα.",
);
pub(super) const ADDED: Words = Words::new(
    "Added. \"delete\" takes it out again.",
    "Ход добавлен. «удалить» его уберёт.",
    "Προστέθηκε. Το «διαγραφή» την αφαιρεί.",
);
pub(super) const DELETED: Words = Words::new(
    "Deleted, with all after it. \"undo\" brings it back.",
    "Ход удалён со всем, что после него. «вернуть» его восстановит.",
    "Διαγράφηκε με ό,τι ακολουθεί. Το «αναίρεση» την επαναφέρει.",
);
pub(super) const NOTHING_TO_DELETE: Words = Words::new(
    "Type \"build\", and go to the move first.",
    "Введите «строить» и сначала перейдите к ходу.",
    "Γράψτε «σύνθεση» και πηγαίνετε πρώτα στην κίνηση.",
);
pub(super) const NOTHING_DELETED: Words = Words::new(
    "Nothing was deleted. To take a move out, type \"delete\".",
    "Ничего не удалялось. Чтобы убрать ход, введите «удалить».",
    "Δεν διαγράφηκε τίποτα. Για να αφαιρέσετε κίνηση, γράψτε «διαγραφή».",
);
pub(super) const KEPT: Words =
    Words::new("In your repertoire", "В репертуаре", "Στο ρεπερτόριό σας");
pub(super) const LACKING: Words = Words::new(
    "Common moves that it lacks",
    "Частые ходы, которых в нём нет",
    "Συχνές κινήσεις που λείπουν",
);
pub(super) const LEFT: Words = Words::new(
    "Where your games left it",
    "Где ваши партии ушли от репертуара",
    "Πού ξέφυγαν οι παρτίδες σας",
);
pub(super) const NO_GAMES: Words = Words::new(
    "Your library has no games to compare it with. \"parlour import\" adds some.",
    "В библиотеке нет партий для сравнения. Их добавит «parlour import».",
    "Η βιβλιοθήκη δεν έχει παρτίδες για σύγκριση. Το «parlour import» προσθέτει.",
);
pub(super) const NO_GAPS: Words = Words::new(
    "The games of your library show no gap in it.",
    "Партии вашей библиотеки не показывают пробелов.",
    "Οι παρτίδες της βιβλιοθήκης σας δεν δείχνουν κενά.",
);
pub(super) const NO_MOVES: Words = Words::new(
    "it has no moves to learn",
    "в нём нет ходов для изучения",
    "δεν έχει κινήσεις για μάθηση",
);
pub(super) const DAMAGED: Words = Words::new(
    "the file is damaged, and is left as it is; move it away to begin afresh",
    "файл повреждён и оставлен как есть; уберите его, чтобы начать заново",
    "το αρχείο είναι χαλασμένο και μένει όπως είναι· μετακινήστε το για νέα αρχή",
);
pub(super) const NEWER: Words = Words::new(
    "a newer Parlour wrote this file, and it is left as it is",
    "файл записан более новой версией Parlour и оставлен как есть",
    "το αρχείο γράφτηκε από νεότερο Parlour και μένει όπως είναι",
);

pub(super) fn write_badge(
    [due, _]: Figures,
    localizer: Localizer,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    write!(f, "{due} {}", localizer.say(Words::new("due", "повт.", "ξανά")))
}

#[derive(Clone, Copy)]
pub(super) enum Message<'a> {
    Title(Color),
    /// The moves that are due, and all.
    Count([usize; 2]),
    /// Found, and missed.
    Tally(u32, u32),
    AskMove(Color),
    AskToAdd(Color),
    Empty(Color),
    Played(Color, &'a dyn Display),
    Right(&'a dyn Display),
    NotThat(&'a dyn Display),
    ItIs(&'a dyn Display),
    /// With the moves that are due.
    LineDone(usize),
    /// With the days until the next is.
    AllDone(i32),
    /// The new moves, and the variations that could not be played.
    Imported(usize, u32),
    TooLarge,
    /// In the game with this number.
    OtherRules(u32),
    Games(u32),
    /// So many games, which are so many percent.
    Share(u32, u8),
    /// A line that ends in the player's move, and the repertoire's.
    Instead(&'a str, &'a dyn Display),
}

impl Message<'_> {
    pub(super) fn text(self, language: Language) -> String {
        let name = |side: Color| {
            let names =
                [Words::new("White", "белых", "λευκά"), Words::new("Black", "чёрных", "μαύρα")];
            names[side as usize].get(language)
        };
        match self {
            Self::Title(side) => {
                let side = name(side);
                in_language!(
                    language,
                    "Your repertoire as {side}",
                    "Ваш репертуар за {side}",
                    "Το ρεπερτόριό σας με τα {side}"
                )
            }
            Self::Count([due, all]) => in_language!(
                language,
                "Moves due: {due} of {all}",
                "К повторению: {due} из {all}",
                "Για επανάληψη: {due} από {all}"
            ),
            Self::Tally(found, missed) => in_language!(
                language,
                "Found {found}, missed {missed}",
                "Найдено {found}, забыто {missed}",
                "Σωστές {found}, λάθος {missed}"
            ),
            Self::AskMove(side) => {
                let side = name(side);
                in_language!(
                    language,
                    "What do you play here as {side}?",
                    "Что вы здесь играете за {side}?",
                    "Τι παίζετε εδώ με τα {side};"
                )
            }
            Self::AskToAdd(side) => {
                let side = name(side);
                in_language!(
                    language,
                    "Make a move for {side}, to follow or add it.",
                    "Сделайте ход за {side}: новый будет добавлен.",
                    "Παίξτε για τα {side}: μια νέα κίνηση προστίθεται."
                )
            }
            Self::Empty(side) => {
                let side = name(side);
                in_language!(
                    language,
                    "You have no moves as {side} yet. Make those of both sides here, or type \"add FILE\" for a PGN file. Then \"train\".",
                    "За {side} ходов пока нет. Делайте здесь ходы за обе стороны или введите «добавить ФАЙЛ» для PGN. Затем «учить».",
                    "Δεν έχετε ακόμη κινήσεις με τα {side}. Παίξτε εδώ και για τους δύο, ή γράψτε «προσθήκη ΑΡΧΕΙΟ» για PGN. Μετά «εξάσκηση».",
                )
            }
            Self::Played(side, mv) => {
                let side = name(side);
                in_language!(
                    language,
                    "{side} plays {mv}.",
                    "Ответ {side}: {mv}.",
                    "Τα {side} παίζουν {mv}."
                )
            }
            Self::Right(mv) => in_language!(language, "Yes, {mv}.", "Верно, {mv}.", "Σωστά, {mv}."),
            Self::NotThat(mv) => in_language!(
                language,
                "{mv} is not in your repertoire.",
                "Хода {mv} в репертуаре нет.",
                "Το {mv} δεν είναι στο ρεπερτόριό σας."
            ),
            Self::ItIs(mv) => in_language!(
                language,
                "Your move here is {mv}. Play it.",
                "Ваш ход здесь — {mv}. Сделайте его.",
                "Η κίνησή σας εδώ είναι {mv}. Παίξτε την."
            ),
            Self::LineDone(due) => in_language!(
                language,
                "That line is done. Moves still due: {due}.",
                "Вариант пройден. Осталось повторить: {due}.",
                "Η βαριάντα τελείωσε. Μένουν για επανάληψη: {due}."
            ),
            Self::AllDone(days) => in_language!(
                language,
                "Nothing is due. Days until the next move is: {days}. You can still go through them all.",
                "Повторять нечего. Дней до следующего повторения: {days}. Можно пройти всё ещё раз.",
                "Τίποτα για επανάληψη. Ημέρες ως την επόμενη: {days}. Μπορείτε να τις ξαναδείτε όλες.",
            ),
            Self::Imported(added, 0) => in_language!(
                language,
                "New moves: {added}.",
                "Новых ходов: {added}.",
                "Νέες κινήσεις: {added}."
            ),
            Self::Imported(added, cut) => in_language!(
                language,
                "New moves: {added}. Variations cut short at an illegal move: {cut}.",
                "Новых ходов: {added}. Вариантов, оборванных на невозможном ходе: {cut}.",
                "Νέες κινήσεις: {added}. Βαριάντες που κόπηκαν σε αντικανονική κίνηση: {cut}.",
            ),
            Self::TooLarge => {
                let (size, most) = (MAX_FILE_BYTES >> 20, MAX_POSITIONS);
                in_language!(
                    language,
                    "a repertoire takes files of up to {size} MB, and holds {most} positions",
                    "репертуар принимает файлы до {size} МБ и вмещает {most} позиций",
                    "ένα ρεπερτόριο δέχεται αρχεία έως {size} MB και χωρά {most} θέσεις",
                )
            }
            Self::OtherRules(game) => in_language!(
                language,
                "game {game} is not standard chess",
                "партия {game} — не обычные шахматы",
                "η παρτίδα {game} δεν είναι κανονικό σκάκι"
            ),
            Self::Games(1) if language == Language::English => "1 game".into(),
            Self::Games(games) => {
                in_language!(language, "{games} games", "партий: {games}", "παρτίδες: {games}")
            }
            Self::Share(games, percent) => {
                format!("{percent}%, {}", Self::Games(games).text(language))
            }
            Self::Instead(line, own) => in_language!(
                language,
                "{line}, not your {own}",
                "{line}, а не ваш {own}",
                "{line}, αντί για {own}"
            ),
        }
    }
}

impl Localize for Message<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(localizer.language))
    }
}
