//! Chess in Greek.

mod faults;

use core::fmt::{self, Formatter};

use super::Message;
use crate::chess::{Color, Ending, Outcome, Role, Rules};
use crate::modes::chess::color_of;
use crate::text::Localizer;

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let who = |player| localizer.who(player);
    let text = match message {
        M::Rules(Rules::Fide) => {
            "Αρχίζουν τα λευκά. Ο βασιλιάς κινείται ένα τετράγωνο, ο πύργος οριζόντια και κάθετα, ο \
             αξιωματικός διαγώνια, η βασίλισσα και με τους δύο τρόπους, ο ίππος σε σχήμα Γ. Ο \
             στρατιώτης πάει μπροστά, στην αρχή και δύο τετράγωνα, κόβει διαγώνια, και en passant, \
             και στο τέρμα προάγεται. Ο βασιλιάς σας δεν μένει ποτέ σε σαχ. Νικά όποιος κάνει ματ. \
             Το πατ και το ανεπαρκές υλικό είναι ισοπαλία. Με τρεις επαναλήψεις ή 50 ήσυχες \
             κινήσεις τη ζητάτε, και με πέντε ή 75 έρχεται μόνη της."
        }
        M::Rules(Rules::Simple) => {
            "Ο Παίκτης 1 έχει τα λευκά και αρχίζει. Ο βασιλιάς (Β) κινείται ένα τετράγωνο, ο πύργος \
             (Π) οριζόντια και κάθετα, ο αξιωματικός (Α) διαγώνια, η βασίλισσα (β) και με τους δύο \
             τρόπους, ο ίππος (Ι) σε σχήμα Γ. Ο στρατιώτης (Σ) πάει ένα τετράγωνο μπροστά, κόβει \
             διαγώνια και στο τέρμα προάγεται. Δεν υπάρχει σαχ, ροκέ ή en passant: νικά όποιος πάρει \
             τον βασιλιά. Χωρίς κίνηση, με πέντε επαναλήψεις ή με 75 ήσυχες κινήσεις, ισοπαλία."
        }
        M::Notation => {
            "\nΗ κίνηση γράφεται με δύο τετράγωνα, e2 e3, ή αλγεβρικά: Nf3, exd5, O-O, e8=Q, με K \
             βασιλιά, Q βασίλισσα, R πύργο, B αξιωματικό, N ίππο. Το τετράγωνο ενός δικού σας \
             κομματιού δείχνει πού μπορεί να πάει.\n\n"
        }

        M::AskLevel => "Ποιο επίπεδο; Το 1 είναι για αρχάριους και το 8 το δυνατότερο.",
        M::AskSide => "Με ποιο χρώμα παίζετε;",
        M::AskClock => "Ποιο ρολόι; Μπορείτε και να γράψετε λεπτά+δευτερόλεπτα.",
        M::AskTarget(from) => return write!(f, "Από το {from} σε ποιο τετράγωνο;"),
        M::AskPromotion => "Τι θα γίνει ο στρατιώτης; (Q, R, B ή N)",
        M::AskWhich => "Ταιριάζουν περισσότερες κινήσεις. Ποια εννοείτε;",
        M::YourMove(it) => {
            return write!(
                f,
                "{} ({}), η κίνησή σας:",
                who(it),
                color_of(it).pick("λευκά", "μαύρα")
            );
        }
        M::Pasting => "Ανάγνωση PGN. Τελειώστε με το αποτέλεσμα και Enter· το Ctrl-C ακυρώνει.",

        M::AnyLevel => "Υπολογιστής: επίπεδο από 1 έως 8",
        M::Side(Some(color)) => color.pick("Λευκά", "Μαύρα"),
        M::Side(None) => "Με κλήρωση",
        M::NoClock => "Χωρίς ρολόι",
        M::Role(it) => role(it),
        M::Piece(it) => {
            let colors = if it.role == Role::Queen {
                ["λευκή", "μαύρη"]
            } else {
                ["λευκός", "μαύρος"]
            };
            return write!(f, "{} {}", colors[it.color as usize], role(it.role));
        }
        M::Rank(rank) => return write!(f, "Γραμμή {}", rank + 1),
        M::File(file) => return write!(f, "Στήλη {}", char::from(b'a' + file)),
        M::Square => "Αυτό το τετράγωνο",
        M::Empty => "τίποτα",

        M::Played(it, mv, san) => {
            return write!(f, "{}: {san} ({}-{}).", who(it), mv.from(), mv.to());
        }
        M::PlayedInWords { player, role: it, mv, taken } => {
            write!(f, "{}: {} από το {} στο {}", who(player), role(it), mv.from(), mv.to())?;
            // The accusative of each piece's name is the nominative without its final sigma.
            taken.map_or(Ok(()), |it| write!(f, ", παίρνει {}", role(it).trim_end_matches('ς')))?;
            mv.promotion().map_or(Ok(()), |it| write!(f, ", γίνεται {}", role(it)))?;
            if super::is_castling(it, mv) { ", ροκέ." } else { "." }
        }
        M::Check => "Σαχ!",
        M::BadMove(error) => return faults::chess_move(error, f),
        M::BadFen(error) => return write!(f, "Άκυρο FEN: {}.", faults::fen(error)),
        M::BadPgn(error) => return faults::pgn(error, f),
        M::Targets(from, squares) => return write!(f, "Από το {from}:{squares}"),
        M::Stuck(square) => return write!(f, "Το κομμάτι στο {square} δεν έχει έγκυρη κίνηση."),
        M::MoveCount(count) => return write!(f, "Έγκυρες κινήσεις: {count}."),
        M::BestMove(mv, san) => return write!(f, "Δοκιμάστε {san} ({}-{}).", mv.from(), mv.to()),
        M::MayClaimDraw(Ending::Threefold) => {
            "Η θέση εμφανίστηκε τρεις φορές: μπορείτε να ζητήσετε «ισοπαλία»."
        }
        M::MayClaimDraw(_) => "Πενήντα ήσυχες κινήσεις: μπορείτε να ζητήσετε «ισοπαλία».",
        M::TakenBack => "Η κίνηση αναιρέθηκε.",
        M::BackToPresent => "Αυτή ήταν παλαιότερη θέση. Εδώ είναι η τωρινή.",
        M::StartingPosition => "Αυτή είναι η αρχική θέση.",
        M::NoGameInText => "Το κείμενο δεν περιέχει παρτίδα σκακιού.",
        M::Ended(outcome) => ending(outcome),
    };
    f.write_str(text)
}

const fn role(role: Role) -> &'static str {
    ["στρατιώτης", "ίππος", "αξιωματικός", "πύργος", "βασίλισσα", "βασιλιάς"][role as usize]
}

const fn ending(outcome: Outcome) -> &'static str {
    match (outcome.ending, outcome.winner) {
        (Ending::Checkmate, _) => "Ματ.",
        (Ending::KingTaken, _) => "Ο βασιλιάς εξουδετερώθηκε.",
        (Ending::Resignation, Some(Color::White)) => "Τα μαύρα εγκαταλείπουν.",
        (Ending::Resignation, _) => "Τα λευκά εγκαταλείπουν.",
        (Ending::Timeout, Some(_)) => "Ο χρόνος τελείωσε.",
        (Ending::Timeout, None) => "Ο χρόνος τελείωσε, αλλά ο αντίπαλος δεν μπορεί να κάνει ματ.",
        (Ending::Stalemate, _) => "Πατ: δεν υπάρχει κίνηση.",
        (Ending::DeadPosition, _) => "Κανείς δεν μπορεί να κάνει ματ.",
        (Ending::Threefold, _) => "Τριπλή επανάληψη θέσης.",
        (Ending::Fivefold, _) => "Πενταπλή επανάληψη θέσης.",
        (Ending::FiftyMoves, _) => "Πενήντα κινήσεις χωρίς κόψιμο ή κίνηση στρατιώτη.",
        (Ending::SeventyFiveMoves, _) => {
            "Εβδομήντα πέντε κινήσεις χωρίς κόψιμο ή κίνηση στρατιώτη."
        }
        (Ending::Agreement, _) => "Οι παίκτες συμφώνησαν.",
        (Ending::Declared, _) => "Εδώ τελειώνει η καταγραφή.",
    }
}
