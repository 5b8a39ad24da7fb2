//! Check, mate, and the special moves.

use super::{Lesson, Practice, Step, Words, chess};
use crate::chess::lesson::Goal::{
    Castle, Check, EnPassant, Escape, Gain, Mate, Promote, Safe, Stalemate,
};
use crate::chess::tactics::Theme;

pub(super) const LESSONS: &[Lesson] =
    &[CHECK, ESCAPE, MATE, CASTLING, PROMOTION, EN_PASSANT, STALEMATE];

const CHECK: Lesson = Lesson::new(
    6,
    "check",
    Words::new("Check", "Шах", "Σαχ"),
    &[
        Step::new(
            "An attack on the king is called check. From now on the sides take turns, White first.",
            "Нападение на короля называется шахом. Дальше стороны ходят по очереди, первыми белые.",
            "Η απειλή στον βασιλιά λέγεται σαχ. Στο εξής οι πλευρές παίζουν εναλλάξ, πρώτα τα λευκά.",
            &[chess("4k3/8/8/8/8/8/R7/6K1 w", Check, "Re2")],
        ),
        Step::new(
            "Any piece but the king can give check.",
            "Шах может дать любая фигура, кроме короля.",
            "Σαχ δίνει κάθε κομμάτι εκτός από τον βασιλιά.",
            &[
                chess("4k3/5p2/8/8/8/8/5P2/5BK1 w", Check, "Bb5"),
                chess("4k3/3p4/8/8/4N3/8/5P2/6K1 w", Check, "Nf6"),
                chess("8/8/4k3/8/3P4/2K5/8/8 w", Check, "d5"),
                chess("6k1/5pp1/7p/8/8/8/5PPP/3Q2K1 w", Check, "Qd8"),
            ],
        ),
    ],
);

const ESCAPE: Lesson = Lesson::new(
    7,
    "escape",
    Words::new("Out of check", "Защита от шаха", "Άμυνα στο σαχ"),
    &[
        Step::new(
            "A check must be answered at once. One way is to move the king.",
            "От шаха надо защититься сразу. Первый способ: уйти королём.",
            "Το σαχ θέλει άμεση απάντηση. Ένας τρόπος: φεύγει ο βασιλιάς.",
            &[chess("r5k1/8/8/8/8/8/5PP1/6K1 b", Escape, "Ra1 Kh2")],
        ),
        Step::new(
            "Another is to put a piece in the way.",
            "Второй: закрыться другой фигурой.",
            "Άλλος τρόπος: μπαίνει ένα κομμάτι ανάμεσα.",
            &[chess("r5k1/8/8/8/8/3B4/5PPP/6K1 b", Escape, "Ra1 Bf1")],
        ),
        Step::new(
            "The third is to take the attacker. A knight's check cannot be blocked.",
            "Третий: взять нападающего. От шаха конём закрыться нельзя.",
            "Ο τρίτος: παίρνετε το κομμάτι που απειλεί. Το σαχ του ίππου δεν κόβεται.",
            &[chess("6k1/8/8/8/6n1/8/3Q2PP/6RK b", Escape, "Nf2 Qxf2")],
        ),
        Step::new(
            "Look at all three ways, and choose one that loses nothing.",
            "Проверьте все три способа и выберите тот, что ничего не теряет.",
            "Δείτε και τους τρεις τρόπους και διαλέξτε έναν που δεν χάνει τίποτα.",
            &[
                chess("1r4k1/5ppp/8/8/1n6/3B4/5PPP/R3K3 b", Safe, "Nc2 Bxc2"),
                chess("r4rk1/pp3ppp/8/8/8/8/PP3PPP/2BQK3 b", Safe, "Rfe8 Be3"),
            ],
        ),
    ],
);

const MATE: Lesson = Lesson::new(8, "mate", Words::new("Checkmate", "Мат", "Ματ"), &[
    Step::new(
        "A check with no way out is checkmate, and wins the game. This king's own pawns shut it in.",
        "Шах, от которого нет защиты, - это мат и победа. Этого короля заперли свои же пешки.",
        "Το σαχ χωρίς διέξοδο είναι ματ και κερδίζει. Αυτόν τον βασιλιά τον κλείνουν οι στρατιώτες του.",
        &[chess("6k1/5ppp/8/8/8/8/8/R3K3 w", Mate, "Ra8")]),
    Step::new(
        "The king cannot take a piece that is guarded.",
        "Защищённую фигуру король взять не может.",
        "Ο βασιλιάς δεν παίρνει κομμάτι που φυλάγεται.",
        &[
            chess("5rk1/5p1p/5PpQ/8/8/8/8/6K1 w", Mate, "Qg7"),
            chess("r4rk1/5ppp/8/6N1/8/3Q4/8/6K1 w", Mate, "Qxh7"),
        ]),
    Step::new(
        "Try each check, and ask: can the king run, can Black block, can Black take?",
        "Проверьте каждый шах: можно ли уйти, закрыться, взять?",
        "Δοκιμάστε κάθε σαχ: μπορούν τα μαύρα να φύγουν, να κόψουν, να πάρουν;",
        &[
            chess("3k4/R7/8/8/8/8/8/4K2R w", Mate, "Rh8"),
            chess("rnbqkbnr/ppppp2p/5p2/6p1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq", Mate, "Qh5"),
        ]),
]).then(Practice::Theme(Theme::MateInOne));

const CASTLING: Lesson = Lesson::new(
    9,
    "castling",
    Words::new("Castling", "Рокировка", "Ροκέ"),
    &[
        Step::new(
            "To castle, move the king two squares towards a rook. The rook then jumps over it.",
            "Рокировка: король идёт на два поля к ладье, а ладья перепрыгивает через него.",
            "Στο ροκέ ο βασιλιάς πάει δύο τετράγωνα προς τον πύργο, κι εκείνος πηδά από πάνω του.",
            &[
                chess("r3k3/ppp2ppp/8/8/8/8/PPP2PPP/4K2R w K", Castle, "O-O"),
                chess("4k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K3 w Q", Castle, "O-O-O"),
            ],
        ),
        Step::new(
            "The squares between the two must be empty.",
            "Поля между ними должны быть свободны.",
            "Τα τετράγωνα ανάμεσά τους πρέπει να είναι άδεια.",
            &[chess("rn2k2r/ppp2ppp/8/8/8/8/PPP2PPP/RN2K2R w KQ", Castle, "O-O")],
        ),
        Step::new(
            "Neither may have moved before. Here the rook on h1 has been away.",
            "Оба не должны были ходить раньше. Здесь ладья h1 уже ходила.",
            "Κανείς τους δεν πρέπει να έχει κινηθεί. Εδώ ο πύργος στο h1 έχει ήδη παίξει.",
            &[chess("r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w Q", Castle, "O-O-O")],
        ),
        Step::new(
            "The king may not castle out of check, into it, or across an attacked square.",
            "Нельзя рокировать из-под шаха, под шах и через битое поле.",
            "Δεν γίνεται ροκέ όταν ο βασιλιάς απειλείται, ή περνά ή φτάνει σε απειλούμενο τετράγωνο.",
            &[
                chess("3rk2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQ", Castle, "O-O"),
                chess("r3k3/ppp2ppp/8/2b5/8/8/PPP3PP/R3K2R w KQ", Castle, "O-O-O"),
            ],
        ),
    ],
);

const PROMOTION: Lesson = Lesson::new(10, "promotion", Words::new("Promotion", "Превращение", "Προαγωγή"), &[
    Step::new(
        "On the last rank a pawn becomes a queen, rook, bishop or knight. Nearly always, choose the queen.",
        "На последнем ряду пешка становится ферзём, ладьёй, слоном или конём. Обычно берут ферзя.",
        "Στην τελευταία γραμμή ο στρατιώτης γίνεται βασίλισσα, πύργος, αξιωματικός ή ίππος. Συνήθως βασίλισσα.",
        &[
            chess("8/1P6/6k1/8/8/8/8/4K3 w", Promote, "b8=Q"),
            chess("2rn4/3P4/6k1/8/8/8/8/4K3 w", Promote, "dxc8=Q"),
        ]),
    Step::new(
        "The new piece attacks at once.",
        "Новая фигура нападает сразу.",
        "Το νέο κομμάτι απειλεί αμέσως.",
        &[chess("6k1/2P2ppp/8/8/8/8/r7/6K1 w", Mate, "c8=Q")]),
    Step::new(
        "Now and then a knight does what a queen cannot.",
        "Иногда конь может то, чего не может ферзь.",
        "Καμιά φορά ο ίππος κάνει ό,τι δεν μπορεί η βασίλισσα.",
        &[
            chess("6nb/5Ppk/7p/7P/8/8/8/6K1 w", Mate, "f8=N"),
            chess("8/2q1P1k1/6p1/8/8/8/5PPP/6K1 w", Gain, "e8=N Kf7 Nxc7"),
        ]),
]).then(Practice::Theme(Theme::Promotion));

const EN_PASSANT: Lesson = Lesson::new(
    11,
    "en-passant",
    Words::new("En passant", "Взятие на проходе", "Αν πασάν"),
    &[
        Step::new(
            "A pawn that steps two squares and lands beside yours can be taken as if it had stepped one.",
            "Пешку, шагнувшую на два поля и вставшую рядом с вашей, можно взять, будто она шагнула на одно.",
            "Στρατιώτη που πάει δύο τετράγωνα και φτάνει δίπλα στον δικό σας τον παίρνετε σαν να πήγε ένα.",
            &[
                chess("4k3/3p4/8/4P3/8/8/8/4K3 b", EnPassant, "d5 exd6"),
                chess("4k3/7p/8/6P1/8/8/8/4K3 b", EnPassant, "h5 gxh6"),
            ],
        ),
        Step::new(
            "Only the pawn that has just moved can be taken so, and only at once.",
            "Так берут только пешку, которая только что пошла, и только сразу.",
            "Έτσι παίρνεται μόνο ο στρατιώτης που μόλις έπαιξε, και μόνο αμέσως.",
            &[chess("4k3/5p2/8/3pP3/8/8/8/4K3 b", EnPassant, "f5 exf6")],
        ),
        Step::new(
            "It may be the only way out of check, or even give mate.",
            "Это может быть единственной защитой от шаха и даже дать мат.",
            "Μπορεί να είναι η μόνη άμυνα σε σαχ, ή και να κάνει ματ.",
            &[
                chess("8/6p1/7k/5P2/7K/r7/4b3/8 b", Escape, "g5 fxg6"),
                chess("6bk/3p3p/8/4P3/8/8/1B6/6K1 b", EnPassant, "d5 exd6"),
            ],
        ),
    ],
);

const STALEMATE: Lesson = Lesson::new(12, "stalemate", Words::new("Stalemate", "Пат", "Πατ"), &[
    Step::new(
        "A side that has no move, and is not in check, is stalemated. The game is then a draw.",
        "Если ходов нет, а шаха тоже нет, это пат. Партия кончается вничью.",
        "Όποιος δεν έχει κίνηση και δεν δέχεται σαχ είναι πατ. Η παρτίδα λήγει ισόπαλη.",
        &[
            chess("7k/8/8/8/8/8/8/1K4Q1 w", Stalemate, "Qg6"),
            chess("4k3/4P3/8/4K3/8/8/8/8 w", Stalemate, "Ke6"),
        ]),
    Step::new(
        "When you are winning, stalemate throws the win away. Give check, or leave Black a move.",
        "Когда вы выигрываете, пат губит победу. Дайте шах или оставьте чёрным ход.",
        "Όταν κερδίζετε, το πατ πετά τη νίκη. Δώστε σαχ ή αφήστε στα μαύρα μια κίνηση.",
        &[
            chess("k7/8/1K6/8/8/8/8/2Q5 w", Mate, "Qc8"),
            chess("7k/5K2/8/5Q2/8/8/8/8 w", Mate, "Qh5"),
            chess("8/5P1k/5K2/8/8/8/8/8 w", Mate, "f8=R Kh6 Rh8"),
        ]),
]).then(Practice::Chess);
