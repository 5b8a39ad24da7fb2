//! The insights' words, in each language.

use std::fmt::{self, Formatter};

use parlour_core::apps::chessboard::notation;
use parlour_core::chess::Color;
use parlour_core::console::app::{Localize, Localizer, Scene, Words, inert};

use super::charts::{Figure, Label, Unit};
use crate::library::text::in_language;

pub(super) const NAME: Words = Words::new("insights", "итоги", "συμπεράσματα");
pub(super) const TITLE: Words = Words::new("Insights", "Итоги", "Συμπεράσματα");
pub(super) const SUMMARY: Words = Words::new(
    "Where you score, and what you keep getting wrong.",
    "Где вы набираете очки и в чём ошибаетесь снова и снова.",
    "Πού κερδίζετε, και σε τι κάνετε συνεχώς λάθος.",
);
pub(super) const HELP: Words = Words::new(
    "These are your finished and imported games of chess, or with \"insights NAME\" somebody else's. \
     While this is open, they are reviewed one by one, the newest first. The reviews are kept, and \
     the tactics that you missed become your puzzles. A mistake is a move marked ? or ??.",
    "Здесь ваши законченные и импортированные партии, а по команде «итоги ИМЯ» — чужие. Пока экран \
     открыт, они разбираются по одной, начиная с новых. Разборы сохраняются, а упущенная тактика \
     становится вашими задачами. Ошибка — это ход со знаком ? или ??.",
    "Εδώ είναι οι τελειωμένες και οι εισαγμένες παρτίδες σας, ή με «συμπεράσματα ΟΝΟΜΑ» κάποιου άλλου. \
     Όσο είστε εδώ, γίνεται ανασκόπησή τους μία μία, από τη νεότερη. Οι ανασκοπήσεις φυλάσσονται, και \
     οι τακτικές που χάσατε γίνονται ασκήσεις σας. Λάθος είναι μια κίνηση με ? ή ??.",
);
pub(super) const KEYS: Words = Words::new(
    "Type a finding's number, or pick it with the arrows or the mouse, to list its games.",
    "Введите номер строки или выберите её стрелками или мышью, чтобы увидеть её партии.",
    "Γράψτε τον αριθμό μιας γραμμής, ή διαλέξτε την με τα βέλη ή το ποντίκι, για τις παρτίδες της.",
);
pub(super) const ASK: Words = Words::new(
    "A finding's number, for its games:",
    "Номер строки, чтобы увидеть партии:",
    "Αριθμός γραμμής, για τις παρτίδες της:",
);
pub(super) const NO_GAMES: Words = Words::new(
    "None of your games of chess are here yet. Play the computer, or quit and run one of these:",
    "Ваших шахматных партий здесь пока нет. Сыграйте с компьютером или выйдите и выполните:",
    "Δεν υπάρχουν ακόμη παρτίδες σκακιού σας. Παίξτε με τον υπολογιστή, ή βγείτε και εκτελέστε:",
);
pub(super) const IMPORTS: [&str; 3] = [
    "parlour import lichess:NAME",
    "parlour import chess.com:NAME",
    "parlour import FILE.pgn --as NAME",
];
pub(super) const NOTHING: Words = Words::new("Nothing yet", "Пока ничего", "Τίποτα ακόμη");
pub(super) const REVIEWED: Words = Words::new(
    "Every game is reviewed.",
    "Все партии разобраны.",
    "Έγινε ανασκόπηση σε όλες τις παρτίδες.",
);
pub(super) const TO_REVIEW: Words = Words::new(
    "Type \"review\" to review the rest.",
    "Чтобы разобрать остальные, введите «разбор».",
    "Γράψτε «ανασκόπηση» για τις υπόλοιπες.",
);

pub(super) const BY_COLOR: Words =
    Words::new("Results by colour", "Результаты по цвету", "Αποτελέσματα ανά χρώμα");
pub(super) const BY_CLOCK: Words =
    Words::new("Results by clock", "По контролю времени", "Ανά χρόνο σκέψης");
pub(super) const BY_OPENING: Words = Words::new("Results by opening", "По дебютам", "Ανά άνοιγμα");
pub(super) const RATING: Words = Words::new("Rating", "Рейтинг", "Βαθμολογία");
pub(super) const ACCURACY: Words = Words::new("Accuracy", "Точность", "Ακρίβεια");
pub(super) const BY_PHASE: Words = Words::new(
    "Mistakes in 100 moves, by phase",
    "Ошибок на 100 ходов, по стадиям",
    "Λάθη στις 100 κινήσεις, ανά φάση",
);
pub(super) const BY_TIME: Words = Words::new(
    "Mistakes in 100 moves, by time left",
    "Ошибок на 100 ходов, по часам",
    "Λάθη στις 100 κινήσεις, ανά ρολόι",
);
pub(super) const BY_THEME: Words =
    Words::new("Mistakes by theme", "Ошибки по темам", "Λάθη ανά θέμα");
pub(super) const REPEATED: Words = Words::new(
    "Where you went wrong more than once",
    "Позиции с повторными ошибками",
    "Θέσεις με επαναλαμβανόμενα λάθη",
);
pub(super) const SIDES: [Words; 2] =
    [Words::new("White", "Белые", "Λευκά"), Words::new("Black", "Чёрные", "Μαύρα")];

#[derive(Clone, Copy, Debug)]
pub(super) enum Message<'a> {
    /// The player's name, unless it is the user; the games, and how many of them are reviewed.
    Count(&'a str, usize, usize),
    NoSuchPlayer(&'a str),
    Figure(Figure),
    /// The first value and the last, the lowest and the highest.
    Trend(Unit, [u32; 4]),
    NewPuzzles(usize),
}

impl Localize for Message<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let language = localizer.language;
        f.write_str(&match *self {
            Self::Count("", games, reviewed) => in_language!(language,
                "Your games: {games}. Reviewed: {reviewed}.",
                "Ваших партий: {games}. Разобрано: {reviewed}.",
                "Οι παρτίδες σας: {games}. Με ανασκόπηση: {reviewed}.",
            ),
            Self::Count(name, games, reviewed) => {
                let name = inert(name);
                in_language!(language,
                    "Games of {name}: {games}. Reviewed: {reviewed}.",
                    "Партий игрока {name}: {games}. Разобрано: {reviewed}.",
                    "Παρτίδες του παίκτη {name}: {games}. Με ανασκόπηση: {reviewed}.",
                )
            }
            Self::NoSuchPlayer(name) => {
                let name = inert(name);
                in_language!(language,
                    "The library has no games of \"{name}\". Give the whole name, as the games have it.",
                    "В библиотеке нет партий игрока «{name}». Укажите имя целиком, как в партиях.",
                    "Η βιβλιοθήκη δεν έχει παρτίδες του «{name}». Δώστε όλο το όνομα, όπως στις παρτίδες.",
                )
            }
            Self::Figure(Figure::Results(results @ [won, drawn, lost])) => {
                let score = score(results);
                in_language!(language,
                    "won {won}, drawn {drawn}, lost {lost}, score {score}%",
                    "побед {won}, ничьих {drawn}, поражений {lost}, {score}% очков",
                    "νίκες {won}, ισοπαλίες {drawn}, ήττες {lost}, σκορ {score}%",
                )
            }
            Self::Figure(figure @ Figure::Rate(mistakes, moves)) => {
                let rate = short(figure);
                in_language!(language, "{rate} ({mistakes} of {moves})", "{rate} ({mistakes} из {moves})", "{rate} ({mistakes} από {moves})")
            }
            Self::Figure(Figure::Mistakes(count)) => count.to_string(),
            Self::Figure(Figure::Games(games)) => {
                in_language!(language, "in {games} games", "партий {games}", "σε {games} παρτίδες")
            }
            Self::Trend(unit, values) => {
                let [first, last, low, high] = values.map(|it| unit.show(it));
                in_language!(language,
                    "from {first} to {last}; lowest {low}, highest {high}",
                    "от {first} до {last}; минимум {low}, максимум {high}",
                    "από {first} σε {last}· ελάχιστη {low}, μέγιστη {high}",
                )
            }
            Self::NewPuzzles(count) => in_language!(language,
                "New puzzles from your mistakes: {count}.",
                "Новых задач из ваших ошибок: {count}.",
                "Νέες ασκήσεις από τα λάθη σας: {count}.",
            ),
        })
    }
}

impl Unit {
    pub(super) fn show(self, value: u32) -> String {
        if self == Self::Points { value.to_string() } else { format!("{}%", (value + 50) / 100) }
    }
}

/// The percentage of the points that were to be had.
fn score([won, drawn, lost]: [u32; 3]) -> u64 {
    let games = u64::from(won + drawn + lost).max(1);
    (100 * u64::from(won) + 50 * u64::from(drawn) + games / 2) / games
}

/// What stands after a bar.
pub(super) fn short(figure: Figure) -> String {
    match figure {
        Figure::Results(results) => format!("{} {:>3}%", figure.size(), score(results)),
        Figure::Rate(..) => format!("{}.{}", figure.size() / 10, figure.size() % 10),
        Figure::Mistakes(count) => count.to_string(),
        Figure::Games(games) => format!("{games}x"),
    }
}

/// With `is_short`, an opening's side is one letter.
pub(super) fn label(label: &Label, is_short: bool, scene: &Scene) -> String {
    let language = scene.localizer.language;
    match label {
        Label::Words(words) => {
            let mut letters = words.get(language).chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
        Label::Opening(side, name) => {
            let (side, name) = (SIDES[*side as usize].get(language), inert(name));
            if is_short { format!("{side:.1} {name}") } else { format!("{side}, {name}") }
        }
        Label::Slip(position, played, better) => {
            let san = |mv| notation::san(scene, position, mv);
            let dots = if position.turn() == Color::White { "." } else { "..." };
            let played = format!("{}{dots} {}?", position.fullmove_number(), san(*played));
            let Some(better) = better.map(san) else { return played };
            in_language!(
                language,
                "{played} Better {better}",
                "{played} Лучше {better}",
                "{played} Καλύτερα {better}"
            )
        }
    }
}
