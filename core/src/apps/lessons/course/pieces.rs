//! How the pieces move.

use super::{Lesson, START, Step, Words, chess};
use crate::chess::lesson::Goal::Tour;

pub(super) const LESSONS: &[Lesson] = &[KING, ROOK, BISHOP, QUEEN, KNIGHT, PAWN];

const KING: Lesson = Lesson::new(
    0,
    "king",
    Words::new("The board and the king", "Доска и король", "Σκακιέρα και βασιλιάς"),
    &[
        Step::new(
            "A square is named by its letter and number. You have White. Pick your king and then the marked square, or type both: e1 e2.",
            "Имя поля - это буква и цифра. У вас белые. Выберите короля, затем отмеченное поле, или введите оба: e1 e2.",
            "Κάθε τετράγωνο έχει γράμμα και αριθμό. Έχετε τα λευκά. Διαλέξτε τον βασιλιά και μετά τον στόχο, ή γράψτε: e1 e2.",
            &[chess("4k3/8/8/8/8/8/8/4K3 w", Tour("e2"), "Ke2")],
        ),
        Step::new(
            "The king steps one square in any direction. For now, Black waits.",
            "Король ходит на одно поле в любую сторону. Чёрные пока ждут.",
            "Ο βασιλιάς πάει ένα τετράγωνο προς κάθε κατεύθυνση. Τα μαύρα προς το παρόν περιμένουν.",
            &[chess("k7/8/8/8/4K3/8/8/8 w", Tour("g6"), "Kf5 Kg6")],
        ),
        Step::new(
            "To take a piece, move onto its square.",
            "Чтобы взять фигуру, встаньте на её поле.",
            "Για να πάρετε ένα κομμάτι, πηγαίνετε στο τετράγωνό του.",
            &[chess("k7/8/8/3p4/3K4/8/8/8 w", Tour("d5"), "Kxd5")],
        ),
        Step::new(
            "A king may never step where it could be taken, so two kings never touch.",
            "Королю нельзя вставать под удар, поэтому короли не стоят рядом.",
            "Ο βασιλιάς δεν πάει ποτέ εκεί όπου απειλείται, άρα οι βασιλιάδες δεν ακουμπούν.",
            &[
                chess("8/8/8/3k4/8/3K4/8/8 w", Tour("f4"), "Ke3 Kf4"),
                chess("8/8/8/8/4k3/2K5/8/8 w", Tour("g3"), "Kd2 Ke2 Kf2 Kg3"),
            ],
        ),
    ],
);

const ROOK: Lesson = Lesson::new(
    1,
    "rook",
    Words::new("The rook", "Ладья", "Ο πύργος"),
    &[
        Step::new(
            "The rook goes any distance in a straight line: up, down or sideways.",
            "Ладья ходит по прямой на любое расстояние: вверх, вниз и вбок.",
            "Ο πύργος πάει ευθεία όσο θέλει: πάνω, κάτω ή πλάγια.",
            &[
                chess("7k/8/8/8/8/8/1R6/K7 w", Tour("b7"), "Rb7"),
                chess("7k/8/8/8/8/8/1R6/K7 w", Tour("f6"), "Rb6 Rf6"),
                chess("7k/8/2p2p2/8/8/5p2/2R5/K7 w", Tour("c6 f6 f3"), "Rxc6 Rxf6 Rxf3"),
            ],
        ),
        Step::new(
            "It cannot jump over a piece. Go round.",
            "Прыгать через фигуры она не может. Обойдите.",
            "Δεν πηδά πάνω από κομμάτια. Κάντε τον γύρο.",
            &[chess("7k/8/8/3p4/3P4/8/3R4/K7 w", Tour("d7"), "Rb2 Rb7 Rd7")],
        ),
        Step::new(
            "Black waits, but takes whatever it can. The pawn on c6 guards d5, so take the guard first.",
            "Чёрные ждут, но берут всё, что могут. Пешка c6 защищает d5: сначала возьмите её.",
            "Τα μαύρα περιμένουν, αλλά παίρνουν ό,τι μπορούν. Το c6 φυλάει το d5: πάρτε το πρώτο.",
            &[chess("7k/8/2p5/3p4/8/8/3R4/K7 w", Tour("c6 d5"), "Rc2 Rxc6 Rd6 Rxd5")],
        ),
    ],
);

const BISHOP: Lesson = Lesson::new(
    2,
    "bishop",
    Words::new("The bishop", "Слон", "Ο αξιωματικός"),
    &[
        Step::new(
            "The bishop goes any distance along a diagonal, and cannot jump.",
            "Слон ходит по диагонали на любое расстояние и не прыгает.",
            "Ο αξιωματικός πάει διαγώνια όσο θέλει και δεν πηδά.",
            &[
                chess("7k/8/8/8/8/8/8/K4B2 w", Tour("b5"), "Bb5"),
                chess("7k/8/8/8/8/8/8/K4B2 w", Tour("f7"), "Bc4 Bf7"),
                chess("7k/3p4/8/1p6/6p1/8/8/K4B2 w", Tour("b5 d7 g4"), "Bxb5 Bxd7 Bxg4"),
            ],
        ),
        Step::new(
            "A bishop stays on one colour for ever. You have one for each.",
            "Слон всегда остаётся на полях одного цвета. У вас по слону на каждый.",
            "Μένει πάντα στο ίδιο χρώμα. Έχετε έναν για το καθένα.",
            &[
                chess("7k/8/8/8/8/8/8/K1B2B2 w", Tour("g5 a6"), "Bg5 Ba6"),
                chess("7k/8/1p6/8/4p3/8/8/K1B2B2 w", Tour("b6 e4"), "Be3 Bxb6 Bg2 Bxe4"),
            ],
        ),
    ],
);

const QUEEN: Lesson = Lesson::new(
    3,
    "queen",
    Words::new("The queen", "Ферзь", "Η βασίλισσα"),
    &[
        Step::new(
            "The queen moves as a rook or as a bishop. She is your strongest piece.",
            "Ферзь ходит как ладья или как слон. Это самая сильная фигура.",
            "Η βασίλισσα κινείται σαν πύργος ή σαν αξιωματικός. Είναι το πιο δυνατό κομμάτι.",
            &[
                chess("7k/8/8/8/8/8/8/K2Q4 w", Tour("d6"), "Qd6"),
                chess("7k/8/8/8/8/8/8/K2Q4 w", Tour("g4 b4"), "Qg4 Qb4"),
                chess("7k/3p4/8/8/p5p1/8/8/K2Q4 w", Tour("a4 d7 g4"), "Qxa4 Qxd7 Qxg4"),
            ],
        ),
        Step::new(
            "Even a pawn can take her. Black's pawns take one step diagonally down.",
            "Но взять его может даже пешка. Чёрные пешки бьют на шаг вниз по диагонали.",
            "Κι ένας στρατιώτης μπορεί να την πάρει. Οι μαύροι χτυπούν ένα βήμα διαγώνια κάτω.",
            &[
                chess("7k/8/4p3/3p4/8/1Q6/8/K7 w", Tour("d5 e6"), "Qe3 Qxe6 Qxd5"),
                chess("7k/1p6/2p5/3p4/8/5Q2/8/K7 w", Tour("b7 c6 d5"), "Qb3 Qxb7 Qxc6 Qxd5"),
            ],
        ),
    ],
);

const KNIGHT: Lesson = Lesson::new(
    4,
    "knight",
    Words::new("The knight", "Конь", "Ο ίππος"),
    &[
        Step::new(
            "The knight moves in an L: two squares straight, then one to the side.",
            "Конь ходит буквой Г: два поля прямо и одно вбок.",
            "Ο ίππος κινείται σε σχήμα Γ: δύο τετράγωνα ευθεία και ένα στο πλάι.",
            &[
                chess("7k/8/8/8/3N4/8/8/K7 w", Tour("e6"), "Ne6"),
                chess("7k/8/8/8/8/8/8/K5N1 w", Tour("d4"), "Nf3 Nd4"),
                chess("7k/8/1p6/3p4/8/2p5/8/KN6 w", Tour("c3 d5 b6"), "Nxc3 Nxd5 Nxb6"),
            ],
        ),
        Step::new(
            "It alone jumps over other pieces. This is how a game begins.",
            "Только он прыгает через фигуры. Так стоят фигуры в начале партии.",
            "Μόνο αυτός πηδά πάνω από κομμάτια. Έτσι αρχίζει η παρτίδα.",
            &[chess(START, Tour("c3 d5"), "Nc3 Nd5")],
        ),
        Step::new(
            "The square next door is three jumps away.",
            "До соседнего поля ему три прыжка.",
            "Το διπλανό τετράγωνο απέχει τρία άλματα.",
            &[chess("7k/8/8/8/3N4/8/8/K7 w", Tour("d5"), "Nf5 Ne3 Nd5")],
        ),
    ],
);

const PAWN: Lesson = Lesson::new(
    5,
    "pawn",
    Words::new("The pawn", "Пешка", "Ο στρατιώτης"),
    &[
        Step::new(
            "A pawn steps one square forward, and never back.",
            "Пешка ходит на одно поле вперёд и никогда назад.",
            "Ο στρατιώτης πάει ένα τετράγωνο μπροστά, ποτέ πίσω.",
            &[chess("7k/8/8/8/3P4/8/8/K7 w", Tour("d6"), "d5 d6")],
        ),
        Step::new(
            "Its first move may be two squares.",
            "Первый ход пешки может быть на два поля.",
            "Στην πρώτη του κίνηση μπορεί να πάει δύο.",
            &[chess("7k/8/8/8/8/8/4P3/K7 w", Tour("e5"), "e4 e5")],
        ),
        Step::new(
            "It takes one square diagonally forward. A piece straight ahead only blocks it.",
            "Бьёт она на одно поле вперёд по диагонали. Фигура прямо перед ней лишь мешает.",
            "Παίρνει ένα τετράγωνο διαγώνια μπροστά. Ό,τι είναι ακριβώς μπροστά του τον σταματά.",
            &[
                chess("7k/8/8/3pp3/4P3/8/8/K7 w", Tour("d5"), "exd5"),
                chess("7k/8/8/2r5/8/8/3P4/K7 w", Tour("c5"), "d4 dxc5"),
                chess("7k/8/3r4/8/2n5/1p6/P7/7K w", Tour("b3 c4 d6"), "axb3 bxc4 c5 cxd6"),
            ],
        ),
    ],
);
