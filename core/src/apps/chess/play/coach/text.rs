//! What the coach says.

use core::fmt::{self, Display, Formatter};

use super::hint::Idea;
use super::warning::Fault;
use crate::apps::chess::motifs::{Allows, Does, object};
use crate::chess::tactics::Motif;
use crate::chess::{Role, Square};
use crate::console::Language;
use crate::console::app::{Localize, Localizer};

#[derive(Clone, Copy)]
pub(super) enum Message<'a> {
    Offer,
    Switched(bool),

    /// With the move, and the line that answers it.
    Warning(&'a dyn Display, Fault, &'a dyn Display),
    AskTakeBack,
    TakeItBack,
    PlayIt,

    Threat(Option<Motif>, &'a dyn Display),
    /// What the threat takes, which is not what it wins in the end.
    TakesFirst(Role),
    NoThreat,

    Idea(Idea),
    Piece(Square),
    AskAgain,
    ItDoes(Motif),
}

impl Localize for Message<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        match localizer.language {
            Language::English => english(localizer, *self, f),
            Language::Russian => russian(localizer, *self, f),
            Language::Greek => greek(localizer, *self, f),
        }
    }

    fn runs_on(&self) -> bool {
        matches!(self, Self::AskAgain | Self::ItDoes(_))
    }
}

fn english(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let text = match message {
        M::Offer => "Type \"coach\" for a warning before each blunder, and hints in steps.",
        M::Switched(true) => {
            "The coach is on: it warns you of a blunder, and \"hint\" comes in three steps. \
             \"threat\" shows what your opponent is after."
        }
        M::Switched(false) => "The coach is off.",

        M::Warning(san, Fault::Allows(it), answer) => {
            return write!(f, "Careful: {san} {} ({answer}).", localizer.say(Allows(it)));
        }
        M::Warning(san, Fault::Misses(it), _) => {
            return write!(f, "Careful: {san} misses a move that {}.", localizer.say(Does(it)));
        }
        M::Warning(san, Fault::Stalemates, _) => return write!(f, "Careful: {san} is stalemate."),
        M::Warning(san, Fault::Spoils, answer) => {
            return write!(f, "Careful: {san} leaves you much worse off ({answer}).");
        }
        M::AskTakeBack => "Take it back?",
        M::TakeItBack => "Yes, take it back",
        M::PlayIt => "No, play it",

        M::Threat(Some(it), line) => {
            return write!(f, "The threat is {line}, which {}.", localizer.say(Does(it)));
        }
        M::Threat(None, line) => return write!(f, "Watch out for {line}."),
        M::TakesFirst(role) => {
            return write!(f, "First it takes {}.", localizer.say(object(role, 1)));
        }
        M::NoThreat => "There is no direct threat.",

        M::Idea(Idea::Tactic(it)) => {
            return write!(f, "There is a move that {}.", localizer.say(Does(it)));
        }
        M::Idea(Idea::Check) => "Your king is in check.",
        M::Idea(Idea::Rescue) => "One of your pieces is in danger.",
        M::Idea(Idea::Forcing) => "Look at your checks and captures.",
        M::Idea(Idea::Castle) => "Bring your king to safety.",
        M::Idea(Idea::Develop) => "Bring another piece into play.",
        M::Idea(Idea::Pawn) => "It is time for a pawn move.",
        M::Idea(Idea::Quiet) => "Look for a quiet move that puts a piece on a better square.",
        M::Piece(square) => return write!(f, "Move the piece on {square}."),
        M::AskAgain => "\"hint\" again says more.",
        M::ItDoes(it) => return write!(f, "It {}.", localizer.say(Does(it))),
    };
    f.write_str(text)
}

fn russian(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let text = match message {
        M::Offer => "Команда «тренер» включит предупреждения о зевках и подсказки по шагам.",
        M::Switched(true) => {
            "Тренер включён: он предупредит о зевке, а «подсказка» даётся в три шага. \
             «Угроза» покажет замысел соперника."
        }
        M::Switched(false) => "Тренер выключен.",

        M::Warning(san, Fault::Allows(it), answer) => {
            return write!(f, "Осторожно: {san} {}. Ответ: {answer}.", localizer.say(Allows(it)));
        }
        M::Warning(san, Fault::Misses(it), _) => {
            return write!(
                f,
                "Осторожно: {san} упускает ход, который {}.",
                localizer.say(Does(it))
            );
        }
        M::Warning(san, Fault::Stalemates, _) => return write!(f, "Осторожно: после {san} пат."),
        M::Warning(san, Fault::Spoils, answer) => {
            return write!(f, "Осторожно: {san} сильно портит позицию. Ответ: {answer}.");
        }
        M::AskTakeBack => "Взять ход назад?",
        M::TakeItBack => "Да, взять назад",
        M::PlayIt => "Нет, сыграть так",

        M::Threat(Some(it), line) => {
            return write!(f, "Грозит {line}: это {}.", localizer.say(Does(it)));
        }
        M::Threat(None, line) => return write!(f, "Обратите внимание на {line}."),
        M::TakesFirst(role) => {
            return write!(f, "Сначала этот ход забирает {}.", localizer.say(object(role, 1)));
        }
        M::NoThreat => "Прямых угроз нет.",

        M::Idea(Idea::Tactic(it)) => {
            return write!(f, "Есть ход, который {}.", localizer.say(Does(it)));
        }
        M::Idea(Idea::Check) => "Вашему королю шах.",
        M::Idea(Idea::Rescue) => "Одна из ваших фигур в опасности.",
        M::Idea(Idea::Forcing) => "Посмотрите на шахи и взятия.",
        M::Idea(Idea::Castle) => "Укройте короля.",
        M::Idea(Idea::Develop) => "Введите в игру ещё одну фигуру.",
        M::Idea(Idea::Pawn) => "Пора пойти пешкой.",
        M::Idea(Idea::Quiet) => "Поищите тихий ход, который улучшит положение фигуры.",
        M::Piece(square) => return write!(f, "Ходите фигурой с {square}."),
        M::AskAgain => "Ещё одна «подсказка» скажет больше.",
        M::ItDoes(it) => return write!(f, "Этот ход {}.", localizer.say(Does(it))),
    };
    f.write_str(text)
}

fn greek(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let text = match message {
        M::Offer => {
            "Με το «προπονητής» έχετε προειδοποίηση πριν από κάθε γκάφα και υποδείξεις σε \
             βήματα."
        }
        M::Switched(true) => {
            "Ο προπονητής είναι ενεργός: προειδοποιεί για γκάφες και η «υπόδειξη» έρχεται σε \
             τρία βήματα. Η «απειλή» δείχνει τι θέλει ο αντίπαλος."
        }
        M::Switched(false) => "Ο προπονητής είναι ανενεργός.",

        M::Warning(san, Fault::Allows(it), answer) => {
            return write!(f, "Προσοχή: η κίνηση {san} {} ({answer}).", localizer.say(Allows(it)));
        }
        M::Warning(san, Fault::Misses(it), _) => {
            return write!(
                f,
                "Προσοχή: αντί για {san} υπάρχει κίνηση που {}.",
                localizer.say(Does(it))
            );
        }
        M::Warning(san, Fault::Stalemates, _) => {
            return write!(f, "Προσοχή: μετά το {san} είναι πατ.");
        }
        M::Warning(san, Fault::Spoils, answer) => {
            return write!(f, "Προσοχή: η κίνηση {san} χειροτερεύει πολύ τη θέση σας ({answer}).");
        }
        M::AskTakeBack => "Την παίρνετε πίσω;",
        M::TakeItBack => "Ναι, την παίρνω πίσω",
        M::PlayIt => "Όχι, την παίζω",

        M::Threat(Some(it), line) => {
            return write!(f, "Η απειλή είναι {line}, που {}.", localizer.say(Does(it)));
        }
        M::Threat(None, line) => return write!(f, "Προσέξτε την κίνηση {line}."),
        M::TakesFirst(role) => {
            return write!(f, "Πρώτα παίρνει {}.", localizer.say(object(role, 1)));
        }
        M::NoThreat => "Δεν υπάρχει άμεση απειλή.",

        M::Idea(Idea::Tactic(it)) => {
            return write!(f, "Υπάρχει κίνηση που {}.", localizer.say(Does(it)));
        }
        M::Idea(Idea::Check) => "Ο βασιλιάς σας δέχεται σαχ.",
        M::Idea(Idea::Rescue) => "Ένα κομμάτι σας κινδυνεύει.",
        M::Idea(Idea::Forcing) => "Δείτε τα σαχ και τα παρσίματα που έχετε.",
        M::Idea(Idea::Castle) => "Ασφαλίστε τον βασιλιά σας.",
        M::Idea(Idea::Develop) => "Βγάλτε κι άλλο κομμάτι στο παιχνίδι.",
        M::Idea(Idea::Pawn) => "Είναι ώρα για κίνηση στρατιώτη.",
        M::Idea(Idea::Quiet) => "Ψάξτε μια ήσυχη κίνηση που βελτιώνει ένα κομμάτι.",
        M::Piece(square) => return write!(f, "Κινήστε το κομμάτι στο {square}."),
        M::AskAgain => "Άλλη μία «υπόδειξη» λέει περισσότερα.",
        M::ItDoes(it) => return write!(f, "Η κίνηση αυτή {}.", localizer.say(Does(it))),
    };
    f.write_str(text)
}
