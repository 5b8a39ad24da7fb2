//! What a chess task asks for, and why a move does not do it.

use core::fmt::{self, Formatter};

use crate::chess::lesson::{Attempt, Fault, Goal};
use crate::console::app::{Localizer, Words, joined};

pub(super) fn ask_move(
    attempt: &Attempt,
    localizer: Localizer,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let (say, moves) = (Words::new, attempt.moves_left());
    let words = match attempt.goal() {
        Goal::Tour(_) => {
            let verb = localizer.say(say("Go to", "Пройдите на", "Πηγαίνετε στο"));
            let unit = match moves {
                1 => say("in one move", "за один ход", "σε μία κίνηση"),
                2 => say("in two moves", "за два хода", "σε δύο κινήσεις"),
                3 => say("in three moves", "за три хода", "σε τρεις κινήσεις"),
                _ => say("in four moves", "за четыре хода", "σε τέσσερις κινήσεις"),
            };
            let and = say(" and ", " и ", " και ").get(localizer.language);
            let order = match attempt.unvisited().has_many() {
                true => say(", in any order", ", в любом порядке", ", με όποια σειρά θέλετε"),
                false => Words::same(""),
            };
            let (squares, order) = (joined(attempt.unvisited(), and), localizer.say(order));
            return write!(f, "{verb} {squares} {}{order}:", localizer.say(unit));
        }
        Goal::Check => say("Give check", "Дайте шах", "Δώστε σαχ"),
        Goal::Escape => say("Get out of check", "Защититесь от шаха", "Αμυνθείτε στο σαχ"),
        Goal::Mate if moves > 1 => {
            say("Mate in two moves", "Дайте мат в два хода", "Κάντε ματ σε δύο κινήσεις")
        }
        Goal::Mate => say("Mate in one move", "Дайте мат в один ход", "Κάντε ματ σε μία κίνηση"),
        Goal::Stalemate => say("Stalemate Black", "Поставьте пат", "Κάντε πατ"),
        Goal::Castle => say("Castle", "Сделайте рокировку", "Κάντε ροκέ"),
        Goal::EnPassant => say("Take en passant", "Возьмите на проходе", "Πάρτε αν πασάν"),
        Goal::Promote => say("Promote the pawn", "Проведите пешку", "Προαγάγετε τον στρατιώτη"),
        Goal::Capture => say(
            "Make the capture that gains most",
            "Найдите самое выгодное взятие",
            "Πάρτε ό,τι κερδίζει τα περισσότερα",
        ),
        Goal::Safe => say(
            "Find a move that loses nothing",
            "Найдите ход без потерь",
            "Βρείτε κίνηση που δεν χάνει τίποτα",
        ),
        Goal::Centre => say(
            "Put a pawn on d4 or e4",
            "Поставьте пешку на d4 или e4",
            "Βάλτε στρατιώτη στο d4 ή στο e4",
        ),
        Goal::Develop => say(
            "Bring out a knight or a bishop",
            "Выведите коня или слона",
            "Βγάλτε έναν ίππο ή αξιωματικό",
        ),
        Goal::Gain => say(
            "Win as much as you can",
            "Выиграйте как можно больше",
            "Κερδίστε όσο πιο πολλά μπορείτε",
        ),
        Goal::Win => say(
            "Find the move that wins",
            "Найдите выигрывающий ход",
            "Βρείτε την κίνηση που κερδίζει",
        ),
        Goal::Draw => say(
            "Find a move that draws",
            "Найдите ход, дающий ничью",
            "Βρείτε κίνηση που κρατά την ισοπαλία",
        ),
    };
    write!(f, "{}:", localizer.say(words))
}

/// It follows the move, and the reply if there is one.
pub(super) const fn wrong(fault: Fault, goal: Goal) -> Words {
    match (fault, goal) {
        (Fault::OffGoal, Goal::Castle) => Words::new(
            "That is not castling. Move the king two squares towards a rook.",
            "Это не рокировка. Пойдите королём на два поля к ладье.",
            "Αυτό δεν είναι ροκέ. Παίξτε τον βασιλιά δύο τετράγωνα προς τον πύργο.",
        ),
        (Fault::OffGoal, Goal::EnPassant) => Words::new(
            "The chance is gone. Move your pawn to the square that Black's crossed.",
            "Момент упущен. Пойдите пешкой на поле, через которое прошла чёрная.",
            "Η ευκαιρία χάθηκε. Παίξτε τον στρατιώτη εκεί απ' όπου πέρασε ο μαύρος.",
        ),
        (Fault::OffGoal, Goal::Promote) => Words::new(
            "No pawn has reached the last rank.",
            "Пешка не дошла до последнего ряда.",
            "Κανένας στρατιώτης δεν έφτασε στο τέρμα.",
        ),
        (Fault::OffGoal, Goal::Stalemate) => Words::new(
            "Black still had a move.",
            "У чёрных ещё был ход.",
            "Τα μαύρα είχαν ακόμη κίνηση.",
        ),
        (Fault::OffGoal, Goal::Centre) => Words::new(
            "That puts no pawn in the centre.",
            "Этот ход не ставит пешку в центр.",
            "Έτσι δεν μπαίνει στρατιώτης στο κέντρο.",
        ),
        (Fault::OffGoal, _) => Words::new(
            "That brings out no new knight or bishop.",
            "Этот ход не выводит нового коня или слона.",
            "Έτσι δεν βγαίνει νέος ίππος ή αξιωματικός.",
        ),
        (Fault::OutOfMoves, _) => Words::new(
            "The moves have run out. Try another way.",
            "Ходы кончились. Поищите другой путь.",
            "Οι κινήσεις τελείωσαν. Δοκιμάστε άλλο δρόμο.",
        ),
        (Fault::NoCheck, _) => Words::new(
            "Nothing attacks the black king, so it is not check.",
            "На чёрного короля ничто не нападает: шаха нет.",
            "Τίποτα δεν απειλεί τον μαύρο βασιλιά: δεν είναι σαχ.",
        ),
        (Fault::Escapes, _) => Words::new(
            "It was check, but Black had a way out.",
            "Это был шах, но защита нашлась.",
            "Ήταν σαχ, αλλά υπήρχε διέξοδος.",
        ),
        (Fault::NoMate, _) => Words::new(
            "Now you have no mate in one.",
            "Теперь мата в один ход нет.",
            "Τώρα δεν έχετε ματ σε μία.",
        ),
        (Fault::Stalemates, _) => Words::new(
            "Stalemate: Black has no move and is not in check. That is a draw.",
            "Пат: у чёрных нет ни хода, ни шаха. Это ничья.",
            "Πατ: τα μαύρα δεν έχουν κίνηση ούτε δέχονται σαχ. Ισοπαλία.",
        ),
        (Fault::Mates, _) => Words::new(
            "That is mate. Stalemate has no check.",
            "Это мат. При пате шаха нет.",
            "Αυτό είναι ματ. Το πατ δεν έχει σαχ.",
        ),
        (Fault::Loses, Goal::Tour(_)) => Words::new(
            "That square was attacked.",
            "Это поле было под ударом.",
            "Αυτό το τετράγωνο απειλούνταν.",
        ),
        (Fault::Loses, _) => Words::new(
            "That costs you more than you get.",
            "Вы теряете больше, чем получаете.",
            "Χάνετε περισσότερα απ' όσα παίρνετε.",
        ),
        (Fault::Mated, _) => Words::new("You are checkmated.", "Вам мат.", "Γίνατε ματ."),
        (Fault::GainsLess(_), _) => Words::new(
            "Count again: the best capture gains",
            "Посчитайте ещё раз: лучшее взятие даёт",
            "Μετρήστε ξανά: το καλύτερο πάρσιμο κερδίζει",
        ),
        (Fault::Edge, _) => Words::new(
            "From the edge a piece reaches fewer squares.",
            "С края фигуре доступно меньше полей.",
            "Από την άκρη το κομμάτι φτάνει σε λιγότερα τετράγωνα.",
        ),
        (Fault::Unlisted, Goal::Win) => Words::new(
            "Now Black can hold the draw.",
            "Теперь чёрные держат ничью.",
            "Τώρα τα μαύρα κρατούν την ισοπαλία.",
        ),
        (Fault::Unlisted, Goal::Draw) => Words::new(
            "Now the pawn cannot be stopped.",
            "Теперь пешку не остановить.",
            "Τώρα ο στρατιώτης δεν σταματιέται.",
        ),
        (Fault::Unlisted, _) => Words::new(
            "There was more to win.",
            "Можно было выиграть больше.",
            "Μπορούσατε να κερδίσετε περισσότερα.",
        ),
    }
}
