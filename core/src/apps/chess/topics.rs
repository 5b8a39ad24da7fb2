//! The laws of chess that `help` explains one by one.

use crate::console::app::{HelpTopic, Words};

pub(super) const TOPICS: &[HelpTopic] = &[
    HelpTopic {
        words: Words::new("castling", "рокировка", "ροκέ"),
        text: Words::new(
            "The king goes two squares towards a rook, and the rook jumps to its other side. \
             Neither may have moved, and the squares between them must be empty. The king may not \
             be in check, nor cross or land on an attacked square.\n\
             Type O-O for the king's side or O-O-O for the queen's, or move the king onto its rook.",
            "Король идёт на два поля к ладье, а она встаёт за ним. Оба ещё не ходили, и поля между \
             ними пусты. Нельзя рокировать из-под шаха, под шах и через битое поле.\n\
             Введите O-O (короткая) или O-O-O (длинная) либо поставьте короля на ладью.",
            "Ο βασιλιάς πάει δύο τετράγωνα προς έναν πύργο, κι εκείνος περνά στην άλλη του πλευρά. \
             Δεν έχουν κινηθεί, και ανάμεσά τους δεν υπάρχει κομμάτι. Ο βασιλιάς δεν είναι σε σαχ, \
             ούτε περνά ή σταματά σε απειλούμενο τετράγωνο.\n\
             Γράψτε O-O (μικρό) ή O-O-O (μεγάλο), ή βάλτε τον βασιλιά πάνω στον πύργο.",
        ),
    },
    HelpTopic {
        words: Words::new("en passant", "взятие на проходе", "αν πασάν"),
        text: Words::new(
            "When a pawn steps two squares and lands beside an enemy pawn, that pawn may take it as \
             if it had stepped one, but only on the very next move: after d7-d5, a pawn on e5 plays exd6.",
            "Если пешка пошла на два поля и встала рядом с чужой, та может взять её, как после хода \
             на одно поле, но только сразу: после d7-d5 пешка e5 играет exd6.",
            "Αν ένα πιόνι πάει δύο τετράγωνα και βρεθεί δίπλα σε αντίπαλο πιόνι, εκείνο το παίρνει \
             σαν να είχε πάει ένα, αλλά μόνο αμέσως: μετά το d7-d5, το πιόνι του e5 παίζει exd6.",
        ),
    },
    HelpTopic {
        words: Words::new("promotion", "превращение", "προαγωγή"),
        text: Words::new(
            "A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, \
             whatever is on the board already. Type e8=Q, or move it and choose.",
            "На последней горизонтали пешка становится ферзём, ладьёй, слоном или конём. Введите \
             e8=Q или сделайте ход и выберите фигуру.",
            "Στην τελευταία γραμμή το πιόνι γίνεται βασίλισσα, πύργος, αξιωματικός ή ίππος. Γράψτε \
             e8=Q, ή παίξτε το και διαλέξτε.",
        ),
    },
    HelpTopic { words: Words::new("check", "шах", "σαχ"), text: CHECK },
    HelpTopic { words: Words::new("checkmate", "мат", "ματ"), text: CHECK },
    HelpTopic {
        words: Words::new("stalemate", "пат", "πατ"),
        text: Words::new(
            "The player to move is not in check, and has no legal move. The game is drawn.",
            "Шаха нет, но нет и ни одного хода. Это ничья.",
            "Ο παίκτης δεν είναι σε σαχ, αλλά δεν έχει νόμιμη κίνηση. Είναι ισοπαλία.",
        ),
    },
    HelpTopic {
        words: Words::new("draws", "ничьи", "ισοπαλίες"),
        text: Words::new(
            "\"draw\" offers one. It also claims one when a position stands for the third time, or \
             after 50 moves each with no capture or pawn move. The game ends by itself at the fifth \
             time, after 75 such moves, at stalemate, and when nobody can mate.",
            "«ничья» предлагает её. Она же требует ничью, если позиция возникла в третий раз или 50 \
             ходов не было взятий и ходов пешкой. Партия кончается сама на пятый раз, после 75 таких \
             ходов, при пате и когда мат невозможен.",
            "Το «ισοπαλία» την προτείνει. Τη ζητά επίσης όταν μια θέση εμφανιστεί τρίτη φορά, ή μετά \
             από 50 κινήσεις χωρίς πάρσιμο ή κίνηση πιονιού. Η παρτίδα λήγει μόνη της την πέμπτη φορά, \
             στις 75 κινήσεις, με πατ, και όταν δεν γίνεται ματ.",
        ),
    },
    HelpTopic {
        words: Words::new("premove", "предход", "προκίνηση"),
        text: Words::new(
            "A move that you make on your opponent's time waits, and is played at once if it is legal \
             then. Esc or a right click cancels it.",
            "Ход, сделанный, пока думает соперник, ждёт и делается сразу, если он возможен. Esc или \
             правая кнопка мыши его отменит.",
            "Μια κίνηση στον χρόνο του αντιπάλου περιμένει, και παίζεται αμέσως αν τότε επιτρέπεται. \
             Το Esc ή το δεξί κλικ την ακυρώνει.",
        ),
    },
];

const CHECK: Words = Words::new(
    "A king that is attacked is in check. You must move it, block the attack or take the attacker. \
     If you cannot, it is checkmate, and you have lost.",
    "Шах — нападение на короля. Надо уйти, закрыться или взять нападающую фигуру. Если нельзя, это \
     мат, и партия проиграна.",
    "Σαχ είναι η απειλή στον βασιλιά. Πρέπει να φύγει, να καλυφθεί ή να πάρετε το κομμάτι που απειλεί. \
     Αν δεν γίνεται, είναι ματ, και χάνετε.",
);
