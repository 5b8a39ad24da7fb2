//! The habits of a sound game.

use super::{Lesson, Practice, START, Step, Words, chess};
use crate::chess::lesson::Goal::{Capture, Castle, Centre, Develop, Safe};
use crate::chess::tactics::Theme;

pub(super) const LESSONS: &[Lesson] = &[VALUES, SAFETY, OPENING, THREATS];

const VALUES: Lesson = Lesson::new(
    13,
    "values",
    Words::new("What pieces are worth", "Ценность фигур", "Η αξία των κομματιών"),
    &[
        Step::new(
            "Count a pawn as 1, a knight or a bishop as 3, a rook as 5 and the queen as 9.",
            "Пешка стоит 1, конь и слон по 3, ладья 5, ферзь 9.",
            "Ο στρατιώτης αξίζει 1, ο ίππος και ο αξιωματικός 3, ο πύργος 5, η βασίλισσα 9.",
            &[
                chess("7k/8/2r1p3/5b2/3N4/8/8/6K1 w", Capture, "Nxc6"),
                chess("7k/8/8/2r1q3/3P4/8/8/6K1 w", Capture, "dxe5"),
            ],
        ),
        Step::new(
            "Count what Black takes back, too. A free piece may be worth more than a guarded one.",
            "Считайте и ответное взятие. Фигура без защиты бывает выгоднее защищённой.",
            "Μετρήστε και τι παίρνουν πίσω τα μαύρα. Ένα αφύλακτο κομμάτι συχνά συμφέρει πιο πολύ.",
            &[
                chess("6k1/5ppp/2p5/3r4/n7/8/5PPP/3Q1K2 w", Capture, "Qxa4"),
                chess("6k1/5ppp/1p6/2r5/8/4B3/5PPP/6K1 w", Capture, "Bxc5"),
            ],
        ),
        Step::new(
            "When several pieces can take, begin with the cheapest.",
            "Если взять могут несколько фигур, начните с самой дешёвой.",
            "Αν μπορούν να πάρουν πολλά κομμάτια, αρχίστε με το φθηνότερο.",
            &[chess("6k1/5ppp/4p3/3n4/2P5/8/5PPP/3Q2K1 w", Capture, "cxd5")],
        ),
    ],
)
.then(Practice::Theme(Theme::HangingPiece));

const SAFETY: Lesson = Lesson::new(
    14,
    "safety",
    Words::new("Keep your pieces safe", "Берегите фигуры", "Φυλάξτε τα κομμάτια"),
    &[
        Step::new(
            "After each move of Black's, ask what it attacks. Move that piece to a safe square.",
            "После каждого хода чёрных смотрите, на что он напал. Уведите эту фигуру.",
            "Μετά από κάθε κίνηση των μαύρων δείτε τι απειλεί. Πάρτε το από εκεί.",
            &[
                chess("6k1/pp2bppp/4p3/8/3N4/8/PP3PPP/6K1 b", Safe, "e5 Nf3"),
                chess("3q2k1/pp1n1ppp/8/7Q/8/5N2/PP3PPP/6K1 b", Safe, "Nf6 Qh4"),
            ],
        ),
        Step::new(
            "You can also guard it, so that you could take back.",
            "Её можно и защитить, чтобы было чем взять в ответ.",
            "Μπορείτε και να το φυλάξετε, ώστε να πάρετε πίσω.",
            &[chess("6k1/pp2nppp/4p3/4P3/8/8/PP3PPP/1N4K1 b", Safe, "Nc6 f4")],
        ),
        Step::new(
            "A guard is not enough against a cheaper piece.",
            "От более дешёвой фигуры защита не спасает.",
            "Απέναντι σε φθηνότερο κομμάτι η φύλαξη δεν αρκεί.",
            &[chess("r4bk1/pp3ppp/8/8/8/1P2R3/P4PPP/5BK1 b", Safe, "Bc5 Re2")],
        ),
        Step::new(
            "Before you take, see whether it is guarded.",
            "Прежде чем брать, проверьте, нет ли защиты.",
            "Πριν πάρετε κάτι, δείτε αν φυλάγεται.",
            &[chess("3q2k1/pp3ppp/2np4/8/3Q4/5N2/PP3PPP/6K1 w", Safe, "Qd2")],
        ),
    ],
)
.then(Practice::Theme(Theme::HangingPiece));

const OPENING: Lesson = Lesson::new(15, "opening", Words::new("How to begin", "Как начинать партию", "Πώς αρχίζουμε"), &[
    Step::new(
        "Begin with a pawn in the centre. It holds squares there, and lets a bishop out.",
        "Начните с пешки в центр. Она держит поля и открывает дорогу слону.",
        "Αρχίστε με στρατιώτη στο κέντρο. Κρατά τετράγωνα και ανοίγει δρόμο στον αξιωματικό.",
        &[
            chess(START, Centre, "e4"),
            chess("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq", Centre, "e6 d4"),
        ]),
    Step::new(
        "Then bring out the knights and bishops, each once, and away from the edge. The queen can wait.",
        "Затем выводите коней и слонов: по разу и не на край. Ферзь подождёт.",
        "Μετά βγάλτε ίππους και αξιωματικούς, από μία φορά και όχι στην άκρη. Η βασίλισσα περιμένει.",
        &[
            chess("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq", Develop, "e5 Nf3"),
            chess("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq", Develop, "Nc6 Bc4"),
        ]),
    Step::new(
        "Castle early. The king is safer behind its pawns, and the rook joins in.",
        "Рокируйте пораньше: король укроется за пешками, а ладья войдёт в игру.",
        "Κάντε ροκέ νωρίς: ο βασιλιάς προφυλάσσεται και ο πύργος μπαίνει στο παιχνίδι.",
        &[chess("r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq", Castle, "Bc5 O-O")]),
]).then(Practice::Chess);

const THREATS: Lesson = Lesson::new(16, "threats", Words::new("Stop the mate", "Защита от мата", "Άμυνα στο ματ"), &[
    Step::new(
        "At the start only the king guards f2. Black's queen and bishop aim there: guard it, or block one of them.",
        "В начале поле f2 защищает один король. На него целят ферзь и слон: защитите его или закройтесь.",
        "Στην αρχή μόνο ο βασιλιάς φυλάει το f2. Το σημαδεύουν δύο κομμάτια: φυλάξτε το ή κόψτε το ένα.",
        &[
            chess("rnbqk1nr/pppp1ppp/8/2b1p3/4P3/2NP4/PPP2PPP/R1BQKBNR b KQkq", Safe, "Qh4 g3"),
            chess("rnbqk1nr/pppp1ppp/8/2b1p3/4P3/3P3P/PPP2PP1/RNBQKBNR b KQkq", Safe, "Qf6 Nf3"),
        ]),
    Step::new(
        "A rook threatens mate on your first rank. Guard the rank, or give the king a way out.",
        "Ладья грозит матом на первом ряду. Защитите ряд или откройте королю выход.",
        "Ο πύργος απειλεί ματ στην πρώτη γραμμή. Φυλάξτε την ή ανοίξτε διέξοδο στον βασιλιά.",
        &[chess("r4k2/1p3ppp/8/8/1R6/8/PP3PPP/6K1 b", Safe, "Rd8 g3")]),
    Step::new(
        "Two pieces aim at a square beside your king. Find it, and stop the mate.",
        "Две фигуры целят в поле рядом с королём. Найдите его и защититесь.",
        "Δύο κομμάτια σημαδεύουν ένα τετράγωνο δίπλα στον βασιλιά. Βρείτε το και αμυνθείτε.",
        &[
            chess("r2q2k1/pp3ppp/3b4/8/8/2N5/PP3PPP/3Q1RK1 b", Safe, "Qh4 g3"),
            chess("r2q2k1/pb3ppp/1p6/8/8/P7/1P3PPP/1NQ2RK1 b", Safe, "Qd5 f3"),
        ]),
]).then(Practice::Chess);
