//! Mating patterns, and the endings that every game may come to.

use super::{Lesson, Practice, Step, Words, chess};
use crate::chess::lesson::Goal::{Draw, Mate, Win};
use crate::chess::puzzle::drill::Drill;
use crate::chess::tactics::Theme;

pub(super) const LESSONS: &[Lesson] = &[BACK_RANK, PATTERNS, QUEEN, ROOKS, PAWN];

const BACK_RANK: Lesson = Lesson::new(
    22,
    "back-rank",
    Words::new("The back rank", "Последняя горизонталь", "Η τελευταία γραμμή"),
    &[
        Step::new(
            "A king behind its pawns can be mated along the rank, if no square before it is free.",
            "Королю за пешками грозит мат по горизонтали, если перед ним нет свободного поля.",
            "Ο βασιλιάς πίσω από τους στρατιώτες του γίνεται ματ στη γραμμή, αν δεν έχει διέξοδο.",
            &[
                chess("1k6/ppp3r1/8/8/8/8/PPP5/1K2R3 w", Mate, "Re8"),
                chess("6k1/r4pp1/7p/8/8/3B4/5PPP/2R3K1 w", Mate, "Rc8"),
            ],
        ),
        Step::new(
            "Count the rank's guards. If you have more attackers, give one up.",
            "Сосчитайте защитников ряда. Если нападающих больше, отдайте одного.",
            "Μετρήστε τους φύλακες της γραμμής. Αν έχετε περισσότερα κομμάτια, δώστε το ένα.",
            &[
                chess("r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w", Mate, "Rd8 Rxd8 Rxd8"),
                chess("2r3k1/5ppp/1q6/8/8/8/4QPPP/4R1K1 w", Mate, "Qe8 Rxe8 Rxe8"),
                chess("3r3k/1q4pp/8/8/8/Q7/6PP/5RK1 w", Mate, "Qf8 Rxf8 Rxf8"),
            ],
        ),
    ],
)
.then(Practice::Theme(Theme::BackRank));

const PATTERNS: Lesson = Lesson::new(
    23,
    "patterns",
    Words::new("Mating patterns", "Типовые маты", "Γνωστά ματ"),
    &[
        Step::new(
            "The queen mates beside the king, with a bishop behind her.",
            "Ферзь матует вплотную к королю, а слон его защищает.",
            "Η βασίλισσα κάνει ματ δίπλα στον βασιλιά, με στήριγμα τον αξιωματικό.",
            &[chess("r2q1rk1/pp3ppp/8/8/8/3Q4/PPB2PPP/5RK1 w", Mate, "Qxh7")],
        ),
        Step::new(
            "Smothered mate: the king's own pieces leave it no square, and a knight jumps in.",
            "Спёртый мат: свои фигуры заняли все поля короля, и его матует конь.",
            "Πνιχτό ματ: τα δικά του κομμάτια κλείνουν τον βασιλιά, και ο ίππος πηδά μέσα.",
            &[chess("6rk/pp4pp/8/4N3/8/8/PP3PPP/6K1 w", Mate, "Nf7")],
        ),
        Step::new(
            "Rook and knight: the knight takes the king's last squares, and the rook mates.",
            "Ладья и конь: конь отнимает у короля поля, а ладья матует.",
            "Πύργος και ίππος: ο ίππος κόβει τα τετράγωνα του βασιλιά και ο πύργος κάνει ματ.",
            &[
                chess("r6k/3R4/5N2/8/8/8/5PPP/6K1 w", Mate, "Rh7"),
                chess("5r1k/pp2Nppp/8/3R4/8/3Q4/PP3PPP/6K1 w", Mate, "Qxh7 Kxh7 Rh5"),
            ],
        ),
        Step::new(
            "Two bishops mate on crossing diagonals. Open the second one.",
            "Два слона матуют по скрещённым диагоналям. Откройте вторую.",
            "Δύο αξιωματικοί κάνουν ματ σε διαγωνίους που σταυρώνονται. Ανοίξτε τη δεύτερη.",
            &[chess("2kr3r/pp1n1ppp/2p5/8/5B2/5Q2/PP2BPPP/6K1 w", Mate, "Qxc6 bxc6 Ba6")],
        ),
    ],
)
.then(Practice::Theme(Theme::MateInTwo));

const QUEEN: Lesson = Lesson::new(24, "queen-mate", Words::new("Mate with the queen", "Мат ферзём", "Ματ με βασίλισσα"), &[
    Step::new(
        "A lone king is mated on the edge. Your king guards the queen, or takes the squares in front.",
        "Одинокого короля матуют на краю. Ваш король защищает ферзя или отнимает поля.",
        "Ο μόνος βασιλιάς γίνεται ματ στην άκρη. Ο δικός σας φυλάει τη βασίλισσα ή κόβει τετράγωνα.",
        &[
            chess("4k3/Q7/5K2/8/8/8/8/8 w", Mate, "Qe7"),
            chess("8/8/8/5K1k/8/8/8/2Q5 w", Mate, "Qh1"),
        ]),
    Step::new(
        "Once the queen holds the king on the edge, bring your own king. Beware of stalemate.",
        "Когда ферзь запер короля на краю, ведите своего короля. Берегитесь пата.",
        "Όταν η βασίλισσα τον κρατά στην άκρη, φέρτε τον βασιλιά σας. Προσοχή στο πατ.",
        &[
            chess("7k/4Q3/8/5K2/8/8/8/8 w", Mate, "Kg6 Kg8 Qg7"),
            chess("3k4/7Q/8/3K4/8/8/8/8 w", Mate, "Kd6 Kc8 Qc7"),
            chess("8/8/8/8/3K4/8/4Q3/k7 w", Mate, "Kc3 Kb1 Qb2"),
        ]),
]).then(Practice::Drill(Drill::Queen));

const ROOKS: Lesson = Lesson::new(25, "rook-mate", Words::new("Mate with rooks", "Мат ладьями", "Ματ με πύργους"), &[
    Step::new(
        "Two rooks climb like a ladder: one holds a rank, and the other checks on the next.",
        "Две ладьи идут лесенкой: одна держит ряд, другая шахует на следующем.",
        "Δύο πύργοι ανεβαίνουν σαν σκάλα: ο ένας κρατά μια γραμμή, ο άλλος δίνει σαχ στην επόμενη.",
        &[
            chess("8/6k1/R7/1R6/8/8/8/4K3 w", Mate, "Rb7 Kf8 Ra8"),
            chess("8/8/8/1k6/8/8/2R5/3RK3 w", Mate, "Rb1 Ka4 Ra2"),
        ]),
    Step::new(
        "One rook mates on the edge when the kings face each other.",
        "Одна ладья матует на краю, когда короли стоят друг против друга.",
        "Ο ένας πύργος κάνει ματ στην άκρη όταν οι βασιλιάδες είναι αντικριστά.",
        &[chess("4k3/8/4K3/8/8/8/8/R7 w", Mate, "Ra8")]),
    Step::new(
        "If they do not yet, make a quiet move that leaves Black only the square where they do.",
        "Если ещё нет, сделайте тихий ход, чтобы чёрный король встал туда сам.",
        "Αν δεν είναι ακόμη, παίξτε μια ήσυχη κίνηση που φέρνει εκεί τον μαύρο βασιλιά.",
        &[
            chess("7k/8/5K2/8/8/8/8/R7 w", Mate, "Kg6 Kg8 Ra8"),
            chess("3k4/8/4K3/8/8/8/8/R7 w", Mate, "Rc1 Ke8 Rc8"),
        ]),
]).then(Practice::Drill(Drill::Rook));

const PAWN: Lesson = Lesson::new(26, "pawn-ending", Words::new("King and pawn", "Король и пешка", "Βασιλιάς και στρατιώτης"), &[
    Step::new(
        "Picture a square from the pawn to its last rank. A king outside it cannot catch the pawn.",
        "Представьте квадрат от пешки до последнего ряда. Король вне квадрата её не догонит.",
        "Φανταστείτε ένα τετράγωνο από τον στρατιώτη ως το τέρμα. Βασιλιάς έξω από αυτό δεν τον προλαβαίνει.",
        &[
            chess("8/8/8/8/1P4k1/8/8/7K w", Win, "b5"),
            chess("7k/8/8/8/1p3K2/8/8/8 w", Draw, "Ke4, Ke3"),
        ]),
    Step::new(
        "The king goes ahead of its pawn. Face the other king with one square between, and it must give way.",
        "Король идёт впереди пешки. Встаньте против чужого короля через поле, и ему придётся уступить.",
        "Ο βασιλιάς πάει μπροστά από τον στρατιώτη. Σταθείτε αντίκρυ στον άλλο, με ένα κενό, και θα υποχωρήσει.",
        &[
            chess("8/8/4k3/8/8/3KP3/8/8 w", Win, "Ke4"),
            chess("8/3k4/8/8/2KP4/8/8/8 w", Win, "Kd5"),
        ]),
    Step::new(
        "To defend, stay in front of the pawn, and step straight back.",
        "В защите стойте перед пешкой и отступайте прямо назад.",
        "Στην άμυνα μείνετε μπροστά στον στρατιώτη και υποχωρήστε ίσια πίσω.",
        &[chess("8/8/8/8/4k3/4p3/4K3/8 w", Draw, "Ke1 Kd3 Kd1")]),
]).then(Practice::Drill(Drill::Pawn));
