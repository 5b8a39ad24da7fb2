//! Ways to win a piece.

use super::{Lesson, Practice, Step, Words, chess};
use crate::chess::lesson::Goal::{Gain, Mate};
use crate::chess::tactics::Theme;

pub(super) const LESSONS: &[Lesson] = &[FORK, PIN, SKEWER, DISCOVERY, GUARD];

const FORK: Lesson = Lesson::new(17, "fork", Words::new("The fork", "Вилка", "Το πιρούνι"), &[
    Step::new(
        "A fork attacks two pieces at once, and only one can be saved. Knights are best at it.",
        "Вилка нападает сразу на две фигуры, а спасти можно одну. Лучше всех это делает конь.",
        "Το πιρούνι απειλεί δύο κομμάτια μαζί, και σώζεται μόνο το ένα. Ο ίππος είναι ειδικός.",
        &[
            chess("2r3k1/pp3ppp/8/3N4/8/7P/PP3PP1/6K1 w", Gain, "Ne7 Kf8 Nxc8"),
            chess("6k1/pp1q1p1p/6p1/8/4N3/7P/PP3PP1/4R1K1 w", Gain, "Nf6 Kg7 Nxd7"),
        ]),
    Step::new(
        "Every piece can fork. Look for a check or a threat that also hits something unguarded.",
        "Вилку может сделать любая фигура. Ищите шах или угрозу с нападением на что-то ещё.",
        "Κάθε κομμάτι κάνει πιρούνι. Ψάξτε σαχ ή απειλή που χτυπά και κάτι άλλο.",
        &[
            chess("6k1/1p3ppp/2n1n3/8/3P4/2N3N1/5PPP/6K1 w", Gain, "d5 Ne5 dxe6"),
            chess("6k1/pp4pp/8/8/8/7P/r3BPP1/6K1 w", Gain, "Bc4 Kf8 Bxa2"),
            chess("8/pp1k2bp/n5p1/8/8/1P6/P5PP/5RK1 w", Gain, "Rf7 Ke6 Rxg7"),
        ]),
]).then(Practice::Theme(Theme::Fork));

const PIN: Lesson = Lesson::new(18, "pin", Words::new("The pin", "Связка", "Το κάρφωμα"), &[
    Step::new(
        "A piece that shields its king is pinned: it may not leave the line. Pin the queen.",
        "Фигура, закрывающая короля, связана: уйти с линии ей нельзя. Свяжите ферзя.",
        "Κομμάτι που καλύπτει τον βασιλιά του είναι καρφωμένο: δεν φεύγει. Καρφώστε τη βασίλισσα.",
        &[
            chess("4k3/pp3ppp/2q5/8/P7/8/1P3PPP/3R1BK1 w", Gain, "Bb5"),
            chess("4k3/pp3ppp/4q3/8/8/5N2/PP3PPP/R5K1 w", Gain, "Re1"),
        ]),
    Step::new(
        "A pinned piece cannot run. Attack it again, with a pawn.",
        "Связанная фигура не убежит. Нападите на неё ещё раз, пешкой.",
        "Το καρφωμένο κομμάτι δεν ξεφεύγει. Απειλήστε το ξανά, με στρατιώτη.",
        &[chess("r3k3/pp3ppp/3p4/4n3/8/1P6/P4PPP/2B1R1K1 w", Gain, "f4")]),
    Step::new(
        "A pinned piece only seems to guard.",
        "Связанная фигура защищает лишь с виду.",
        "Το καρφωμένο κομμάτι μόνο φαίνεται να φυλάει.",
        &[
            chess("5rk1/pp2qpp1/6np/8/8/1B4QP/PP3PP1/3R2K1 w", Gain, "Qxg6"),
            chess("6rk/6pp/8/8/5N2/8/8/6KR w", Mate, "Ng6"),
        ]),
]).then(Practice::Theme(Theme::Pin));

const SKEWER: Lesson = Lesson::new(19, "skewer", Words::new("The skewer", "Сквозной удар", "Η σούβλα"), &[
    Step::new(
        "Check a king that has a piece behind it. The king steps aside, and you take that piece.",
        "Дайте шах королю, за которым стоит фигура. Король отойдёт, и вы её возьмёте.",
        "Δώστε σαχ σε βασιλιά που έχει κομμάτι πίσω του. Θα παραμερίσει, και θα το πάρετε.",
        &[
            chess("4q3/pp4pp/8/4k3/8/8/PP3PPP/R5K1 w", Gain, "Re1 Kd6 Rxe8"),
            chess("r7/p5pp/8/3k4/8/8/P3BPPP/6K1 w", Gain, "Bf3 Kd4 Bxa8"),
            chess("3k3r/1p3pp1/8/8/8/8/1P3PP1/R5K1 w", Gain, "Ra8 Ke7 Rxh8"),
            chess("6q1/8/8/3k4/8/8/8/1Q2K3 w", Gain, "Qb3 Kd4 Qxg8, Qa2 Kd4 Qxg8"),
        ]),
    Step::new(
        "Sometimes you must first lure a piece onto the line. Offer your pawn.",
        "Иногда фигуру надо сначала заманить на линию. Отдайте пешку.",
        "Καμιά φορά πρέπει πρώτα να φέρετε το κομμάτι στη γραμμή. Προσφέρετε τον στρατιώτη.",
        &[chess("R7/P4k2/8/8/8/8/6K1/r7 w", Gain, "Rh8 Rxa7 Rh7 Ke6 Rxa7")]),
]).then(Practice::Theme(Theme::Skewer));

const DISCOVERY: Lesson = Lesson::new(20, "discovery", Words::new("The discovered attack", "Вскрытое нападение", "Η αποκάλυψη"), &[
    Step::new(
        "Move one piece, and the one behind it attacks too. If either gives check, the other wins something.",
        "Одна фигура уходит, и нападает та, что за ней. Если одна даёт шах, другая что-то выигрывает.",
        "Φεύγει ένα κομμάτι και απειλεί και το πίσω του. Αν το ένα δίνει σαχ, το άλλο κερδίζει κάτι.",
        &[
            chess("6k1/pp3ppp/3q4/8/8/3B4/PP3PPP/3R2K1 w", Gain, "Bxh7 Kxh7 Rxd6"),
            chess("4k3/pp3ppp/8/7q/4N3/8/PP3PPP/4R1K1 w", Gain, "Ng3 Kf8 Nxh5, Nf6"),
            chess("6k1/1q3pp1/7p/8/4R3/6P1/5PBP/6K1 w", Gain, "Re8"),
            chess("3r3k/pp3p1p/n5p1/8/3B4/8/PP3PPP/3R2K1 b", Gain, "f6 Bxf6 Kg8 Rxd8, f6 Bxf6 Kg8 Bxd8"),
        ]),
    Step::new(
        "When both pieces give check, only the king can answer.",
        "Когда шах дают обе фигуры, ответить может только король.",
        "Όταν δίνουν σαχ και τα δύο, μόνο ο βασιλιάς μπορεί να απαντήσει.",
        &[chess("3qkb2/3p1p2/8/8/4N3/8/8/4R1K1 w", Mate, "Nf6")]),
]).then(Practice::Theme(Theme::DiscoveredAttack));

const GUARD: Lesson = Lesson::new(
    21,
    "guard",
    Words::new("Remove the guard", "Устранение защитника", "Διώξτε τον φύλακα"),
    &[
        Step::new(
            "When one piece guards another, take the guard first.",
            "Если одна фигура защищает другую, сначала возьмите защитника.",
            "Όταν ένα κομμάτι φυλάει άλλο, πάρτε πρώτα τον φύλακα.",
            &[
                chess("r5k1/pp3pp1/5n1p/3b2B1/8/7P/PP3PP1/3R1BK1 w", Gain, "Bxf6 gxf6 Rxd5"),
                chess("r5k1/pp3ppp/2n5/1B2b3/8/7P/PP3PP1/2B1R1K1 w", Gain, "Bxc6 bxc6 Rxe5"),
            ],
        ),
        Step::new(
            "Or force the guard away, even by giving up a piece.",
            "Или отвлеките защитника, пусть даже жертвой.",
            "Ή αναγκάστε τον να φύγει, ακόμη και με θυσία.",
            &[
                chess("3qkb2/1p2pppp/p1p5/8/2B5/8/PP3PPP/3Q2K1 w", Gain, "Bxf7 Kxf7 Qxd8"),
                chess("r5k1/pp3qp1/8/8/8/5Q2/PP3PP1/6KR w", Gain, "Rh8 Kxh8 Qxf7"),
                chess("r4r1k/6pp/7N/8/8/1Q6/8/6K1 w", Mate, "Qg8 Rxg8 Nf7"),
            ],
        ),
    ],
)
.then(Practice::Theme(Theme::Deflection));
