//! What the lessons and the path say. The Russian and Greek are model-made translations.

mod goals;

use core::fmt::{self, Display, Formatter};

use super::Lesson;
use super::course::Practice;
use super::path::Advice;
use super::student::Done;
use crate::battleship::lesson::Goal as SeaGoal;
use crate::chess::lesson::{Attempt, Fault, Goal};
use crate::chess::puzzle::Topic;
use crate::chess::{Move, Square};
use crate::console::app::{Localize, Localizer, Words};
use crate::console::{StorageError, text};
use goals::{ask_move, wrong};

pub(super) const RULES: Words = Words::new(
    "Each lesson is a few tasks on the board. A wrong move costs nothing: it is answered and taken \
     back. \"hint\" helps, and \"next\" skips a task.",
    "Урок - это несколько заданий на доске. Ошибаться не страшно: неверный ход объяснят и вернут. \
     «подсказка» поможет, «дальше» пропустит задание.",
    "Κάθε μάθημα έχει λίγες ασκήσεις. Η λάθος κίνηση εξηγείται και αναιρείται. Η «υπόδειξη» βοηθά, \
     και η «επόμενη» προσπερνά μια άσκηση.",
);

const LESSON: Words = Words::new("lesson", "урок", "μάθημα");

#[derive(Clone, Copy)]
pub(super) enum Message<'a> {
    // Labels.
    Numbered(&'a Lesson),
    /// With how much of it is done.
    Listed(&'a Lesson, &'a Done),
    /// The lesson, and which of its tasks this is.
    Task(&'a Lesson, usize),
    Progress(&'a Lesson, usize),

    // Questions.
    AskLesson(&'a Lesson),
    AskMove(&'a Attempt),
    AskShot(SeaGoal),
    AskTryAgain,
    AskNextLesson(&'a Lesson),
    PressEnter,

    // Answers.
    Right,
    Checkmate,
    Wrong(Fault, Goal),
    /// With what it does.
    YourMove(&'a dyn Localize),
    WrongShot(SeaGoal),
    FromTheStart,
    /// Only where to go was given. With a move that goes there.
    PieceFirst(Move),
    /// From where to where.
    Attacks(Move),
    HintPiece(Square),
    /// With its SAN.
    HintMove(Move, &'a dyn Display),
    HintCells,
    LessonDone,
    Practise(Practice),
    NoSuchLesson,
    NoChessBoard,
    CannotOpen,

    // The path.
    Advice(Advice),
    /// With its change.
    NewRating(u16, i16),
    Unrated,
    RecordDamaged,
    RecordNewer,
    RecordNotKept(StorageError),
}

impl Localize for Message<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let say =
            |english, russian, greek| Words::new(english, russian, greek).get(localizer.language);
        let numbered = |lesson| localizer.say(Self::Numbered(lesson));
        let text = match *self {
            Self::Numbered(it) => {
                return write!(f, "{}. {}", it.index() + 1, localizer.say(it.title));
            }
            Self::Listed(it, done) => {
                write!(f, "{}{}", if it.index() < 9 { " " } else { "" }, numbered(it))?;
                return match done.count(it) {
                    0 => Ok(()),
                    count => write!(f, " ({count}/{})", it.tasks().count()),
                };
            }
            Self::Task(it, task) => {
                return write!(f, "{}. {}.", numbered(it), localizer.say(Self::Progress(it, task)));
            }
            Self::Progress(it, task) => {
                let (word, of) = (say("Task", "Задание", "Άσκηση"), say("of", "из", "από"));
                return write!(f, "{word} {} {of} {}", task + 1, it.tasks().count());
            }

            Self::AskLesson(it) => {
                let ask = say(
                    "Choose a lesson. Enter opens",
                    "Выберите урок. Enter откроет",
                    "Διαλέξτε μάθημα. Το Enter ανοίγει το",
                );
                return write!(f, "{ask} {}:", it.index() + 1);
            }
            Self::AskMove(attempt) => return ask_move(attempt, localizer, f),
            Self::AskShot(SeaGoal::Unknown) => say(
                "Shoot where a ship may be:",
                "Стреляйте туда, где может быть корабль:",
                "Ρίξτε όπου μπορεί να είναι πλοίο:",
            ),
            Self::AskShot(SeaGoal::Finish) => say(
                "Shoot right next to the hit, where the ship may go on:",
                "Стреляйте вплотную к попаданию, где корабль может продолжаться:",
                "Ρίξτε δίπλα στην επιτυχία, όπου μπορεί να συνεχίζει το πλοίο:",
            ),
            Self::AskShot(SeaGoal::Room(_)) => say(
                "Shoot where that ship has room:",
                "Стреляйте туда, где он поместится:",
                "Ρίξτε όπου χωρά αυτό το πλοίο:",
            ),
            Self::AskTryAgain => say(
                "Press Enter to try again.",
                "Нажмите Enter и попробуйте снова.",
                "Πατήστε Enter για νέα προσπάθεια.",
            ),
            Self::AskNextLesson(it) => {
                let ask = say(
                    "Press Enter for lesson",
                    "Нажмите Enter: урок",
                    "Πατήστε Enter για το μάθημα",
                );
                return write!(f, "{ask} {}.", numbered(it));
            }
            Self::PressEnter => say(
                "Press Enter to go on.",
                "Нажмите Enter, чтобы продолжить.",
                "Πατήστε Enter για συνέχεια.",
            ),

            Self::Right => say("Well done!", "Верно!", "Μπράβο!"),
            Self::Checkmate => say("Checkmate.", "Мат.", "Ματ."),
            Self::Wrong(fault, goal) => {
                f.write_str(wrong(fault, goal).get(localizer.language))?;
                return if let Fault::GainsLess(most) = fault {
                    write!(f, " {most}.")
                } else {
                    Ok(())
                };
            }
            Self::YourMove(does) => {
                let subject = say("Your move", "Ваш ход", "Η κίνησή σας");
                return write!(f, "{subject} {}.", localizer.say(does));
            }
            Self::WrongShot(SeaGoal::Room(_)) => say(
                "It would not fit there. The marked cells have room.",
                "Там он не поместится. Место есть на отмеченных клетках.",
                "Εκεί δεν χωρά. Χώρο έχουν τα σημειωμένα κελιά.",
            ),
            Self::WrongShot(_) => say(
                "The ship goes on in one of the marked cells.",
                "Корабль продолжается на одной из отмеченных клеток.",
                "Το πλοίο συνεχίζει σε ένα από τα σημειωμένα κελιά.",
            ),
            Self::FromTheStart => {
                say("From the start again.", "Снова с начала.", "Πάλι από την αρχή.")
            }
            Self::PieceFirst(mv) => {
                let advice = say(
                    "First the piece, then where it goes:",
                    "Сначала фигура, потом поле:",
                    "Πρώτα το κομμάτι, μετά πού πάει:",
                );
                return write!(f, "{advice} {} {}.", mv.from(), mv.to());
            }
            Self::Attacks(mv) => {
                let (piece, verb) = (
                    say("The piece on", "Фигура на", "Το κομμάτι στο"),
                    say("attacks", "бьёт", "απειλεί το"),
                );
                return write!(f, "{piece} {} {verb} {}.", mv.from(), mv.to());
            }
            Self::HintPiece(square) => {
                return write!(
                    f,
                    "{} {square}.",
                    say("Move the piece on", "Ходит фигура с поля", "Παίξτε το κομμάτι στο")
                );
            }
            Self::HintMove(mv, san) => {
                let verb = say("Play", "Сыграйте", "Παίξτε");
                return write!(f, "{verb} {} {} ({san}).", mv.from(), mv.to());
            }
            Self::HintCells => say(
                "Any marked cell will do.",
                "Подойдёт любая отмеченная клетка.",
                "Κάθε σημειωμένο κελί κάνει.",
            ),
            Self::LessonDone => say("The lesson is done.", "Урок пройден.", "Το μάθημα τελείωσε."),
            Self::Practise(practice) => {
                let command =
                    say("\"practise\" opens", "«практика» откроет", "Η «εξάσκηση» ανοίγει");
                return write!(f, "{command} {}.", offer(practice, localizer));
            }
            Self::NoSuchLesson => {
                let ask = say(
                    "Type a lesson's number, from 1 to",
                    "Введите номер урока, от 1 до",
                    "Γράψτε αριθμό μαθήματος, από 1 έως",
                );
                return write!(f, "{ask} {}.", Lesson::all().count());
            }
            Self::NoChessBoard => say(
                "No chess board is open.",
                "Шахматная доска не открыта.",
                "Δεν υπάρχει ανοιχτή σκακιέρα.",
            ),
            Self::CannotOpen => {
                say("That cannot be opened here.", "Здесь это не открыть.", "Αυτό δεν ανοίγει εδώ.")
            }

            Self::Advice(advice) => return advise(advice, localizer, f),
            Self::NewRating(rating, change) => {
                let label = say("Your rating is", "Ваш рейтинг:", "Το έλο σας:");
                return write!(f, "{label} {rating} ({change:+}).");
            }
            Self::Unrated => {
                say("It is not rated.", "Партия без рейтинга.", "Δεν μετρά για το έλο.")
            }
            Self::RecordDamaged => say(
                "Your record of lessons and games was damaged. It is set aside, and a new one begins.",
                "Запись об уроках и партиях повреждена. Она отложена, начата новая.",
                "Το αρχείο μαθημάτων και παρτίδων ήταν φθαρμένο. Φυλάχτηκε, και αρχίζει νέο.",
            ),
            Self::RecordNewer => say(
                "Your record of lessons and games is from a newer Parlour. It stays as it is.",
                "Запись об уроках и партиях сделана более новым Parlour и не изменится.",
                "Το αρχείο μαθημάτων και παρτίδων είναι από νεότερο Parlour. Μένει ως έχει.",
            ),
            Self::RecordNotKept(error) => {
                let fault = say(
                    "Your progress is not being saved",
                    "Успехи не сохраняются",
                    "Η πρόοδός σας δεν αποθηκεύεται",
                );
                return write!(
                    f,
                    "{fault}: {}.",
                    localizer.say(text::Message::StorageFault(error))
                );
            }
        };
        f.write_str(text)
    }

    fn runs_on(&self) -> bool {
        matches!(self, Self::LessonDone | Self::YourMove(_) | Self::NewRating(..) | Self::Unrated)
    }
}

/// What a lesson's practice is, in the accusative.
fn offer(practice: Practice, localizer: Localizer) -> impl Display {
    fmt::from_fn(move |f| {
        let (kind, topic) = match practice {
            Practice::Theme(it) => (Words::new("puzzles", "задачи", "ασκήσεις"), Topic::Theme(it)),
            Practice::Drill(it) => {
                (Words::new("a drill", "упражнение", "προπόνηση"), Topic::Drill(it))
            }
            Practice::Chess | Practice::Battleship => {
                return Words::new(
                    "a game against the computer",
                    "партию с компьютером",
                    "παρτίδα με τον υπολογιστή",
                )
                .write(localizer, f);
            }
        };
        write!(f, "{}: {}", localizer.say(kind), localizer.say(topic.name()))
    })
}

fn advise(advice: Advice, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
    let say = |english, russian, greek| Words::new(english, russian, greek).get(localizer.language);
    let (next, own) = (
        say("Next:", "Дальше:", "Συνέχεια:"),
        say("Your games call for", "По вашим партиям советуем", "Οι παρτίδες σας ζητούν"),
    );
    let named = |it| {
        fmt::from_fn(move |f| {
            write!(f, "{} {}", localizer.say(LESSON), localizer.say(Message::Numbered(it)))
        })
    };
    match advice {
        Advice::Begin => f.write_str(say(
            "New to chess? Begin with Lessons.",
            "Впервые за шахматами? Начните с уроков.",
            "Νέοι στο σκάκι; Αρχίστε με τα Μαθήματα.",
        )),
        Advice::Continue(it) => write!(f, "{next} {}.", named(it)),
        Advice::Study(it) => write!(f, "{own} {}.", named(it)),
        Advice::Practise(it) => {
            write!(f, "{own} {}.", offer(it.practice.unwrap_or(Practice::Chess), localizer))
        }
        Advice::Play(rating) => {
            let game = say(
                "chess against an opponent rated",
                "шахматы с соперником силой",
                "σκάκι με αντίπαλο έλο",
            );
            write!(f, "{next} {game} {rating}.")
        }
    }
}
