//! Why a move, a position or a game was refused, in Greek.

use core::fmt::{self, Formatter};

use super::role;
use crate::chess::pgn::{self, ErrorKind};
use crate::chess::tree::MAX_VARIATIONS;
use crate::chess::{FenError, IllegalMove, ReadMoveError, Role};

pub(super) fn chess_move(error: ReadMoveError, f: &mut Formatter<'_>) -> fmt::Result {
    use IllegalMove as I;
    let article = |it| if it == Role::Queen { "η" } else { "ο" };
    let reason = match error {
        ReadMoveError::Unreadable => {
            return f.write_str("Αυτό δεν είναι κίνηση. Γράψτε e2 e3, Ιf3 ή «βοήθεια».");
        }
        ReadMoveError::NoSuchPiece { role: it, to } => {
            return write!(f, "Στο {to} δεν μπορεί να πάει {}.", role(it));
        }
        ReadMoveError::Ambiguous(one, other) => {
            return write!(f, "Μπορεί να είναι {one} ή {other}.");
        }
        ReadMoveError::PromotionNeeded { .. } => I::PromotionNeeded,
        ReadMoveError::Illegal(reason) => reason,
    };
    f.write_str(match reason {
        I::GameOver => "Το παιχνίδι τελείωσε.",
        I::EmptySquare => "Δεν υπάρχει κομμάτι σε αυτό το τετράγωνο.",
        I::OpponentsPiece => "Αυτό το κομμάτι είναι του αντιπάλου.",
        I::WrongPattern(it) => return write!(f, "Δεν κινείται έτσι {} {}.", article(it), role(it)),
        I::Blocked => "Άλλο κομμάτι κλείνει τον δρόμο.",
        I::OwnPiece => "Σε αυτό το τετράγωνο βρίσκεται δικό σας κομμάτι.",
        I::NothingToTake => "Ο στρατιώτης κινείται διαγώνια μόνο για να κόψει.",
        I::KingInCheck => "Έτσι ο βασιλιάς σας θα ήταν σε σαχ.",
        I::PromotionNeeded => "Ο στρατιώτης πρέπει να προαχθεί.",
        I::BadPromotion => "Προάγεται μόνο στρατιώτης στην τελευταία γραμμή: σε βασίλισσα, πύργο, αξιωματικό ή ίππο.",
        I::NoDoubleStep => "Στο απλό σκάκι ο στρατιώτης κινείται μόνο κατά ένα τετράγωνο.",
        I::NoCastling => "Το απλό σκάκι δεν έχει ροκέ.",
        I::CastlingRightLost => "Δεν γίνεται ροκέ: ο βασιλιάς ή αυτός ο πύργος έχει κινηθεί.",
        I::CastlingBlocked => "Δεν γίνεται ροκέ: υπάρχει κομμάτι ανάμεσα στον βασιλιά και τον πύργο.",
        I::CastlingOutOfCheck => "Δεν γίνεται ροκέ: ο βασιλιάς είναι σε σαχ.",
        I::CastlingThroughCheck => "Δεν γίνεται ροκέ: ο βασιλιάς θα περνούσε από απειλούμενο τετράγωνο.",
        I::CastlingIntoCheck => "Δεν γίνεται ροκέ: ο βασιλιάς θα κατέληγε σε σαχ.",
    })
}

pub(super) const fn fen(error: FenError) -> &'static str {
    match error {
        FenError::Board => "χρειάζονται οκτώ γραμμές των οκτώ τετραγώνων, χωρισμένες με /",
        FenError::Turn => "η πλευρά που παίζει δηλώνεται με w ή b",
        FenError::Castling => {
            "τα δικαιώματα ροκέ δεν ταιριάζουν με τους βασιλιάδες και τους πύργους"
        }
        FenError::EnPassant => {
            "κανένας στρατιώτης δεν μπορεί να πέρασε μόλις τώρα από το τετράγωνο του αν πασάν"
        }
        FenError::Counters => "στο τέλος μπαίνουν το πολύ δύο μετρητές κινήσεων",
        FenError::Kings => "κάθε πλευρά πρέπει να έχει έναν βασιλιά",
        FenError::PawnOnBackRank => "υπάρχει στρατιώτης στην πρώτη ή στην τελευταία γραμμή",
        FenError::TooManyPieces => "μια πλευρά έχει πάνω από 8 στρατιώτες ή 16 κομμάτια",
        FenError::OpponentInCheck => "είναι σε σαχ η πλευρά που μόλις έπαιξε",
        FenError::ImpossibleCheck => "καμία κίνηση δεν δίνει τέτοιο σαχ",
    }
}

pub(super) fn pgn(error: &pgn::Error, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "παρτίδα {}, γραμμή {}, στο «{}»: ", error.game(), error.line(), error.token())?;
    match error.kind() {
        ErrorKind::Move(ReadMoveError::Unreadable) => f.write_str("Αυτό δεν είναι κίνηση."),
        ErrorKind::Move(error) => chess_move(error, f),
        ErrorKind::NullMove => f.write_str("Η κύρια βαριάντα έχει κενή κίνηση."),
        ErrorKind::Variant => f.write_str("Αυτή η παραλλαγή δεν υποστηρίζεται."),
        ErrorKind::Fen(error) => write!(f, "Άκυρο FEN: {}.", fen(error)),
        ErrorKind::NoStart => f.write_str("Λείπει η αρχή της παρτίδας."),
        ErrorKind::Unclosed => f.write_str("Αυτή η παρένθεση δεν κλείνει."),
        ErrorKind::TooLong => write!(f, "Ξεπερνά τα {} byte.", pgn::MAX_TOKEN_BYTES),
        ErrorKind::TooManyVariations => {
            write!(f, "Μια κίνηση έχει πάνω από {MAX_VARIATIONS} βαριάντες.")
        }
        ErrorKind::Full => f.write_str("Η παρτίδα δεν χωρά στη μνήμη."),
        ErrorKind::ForeignLetter(it) => {
            write!(f, "Το {it} δεν είναι κομμάτι στα ελληνικά, αγγλικά, γερμανικά ή ρωσικά.")
        }
        ErrorKind::TooDeep => write!(f, "Οι βαριάντες έχουν βάθος πάνω από {}.", pgn::MAX_NESTING),
    }
}
