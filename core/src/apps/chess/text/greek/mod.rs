//! Chess in Greek.

mod faults;

use core::fmt::{self, Formatter};

use super::{Message, SpokenMove, castlers, legend, passed_square, promotions};
use crate::apps::chess::color_of;
use crate::chess::human::Rating;
use crate::chess::{Color, Ending, Move, Outcome, Piece, Role, Rules};
use crate::console::app::Localizer;

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let text = match message {
        M::Rules(Rules::Fide) => {
            "Αρχίζουν τα λευκά. Ο βασιλιάς κινείται ένα τετράγωνο, ο πύργος σε ευθεία, ο \
             αξιωματικός διαγώνια, η βασίλισσα όπως και οι δύο, ο ίππος σε σχήμα Γ. Ο στρατιώτης \
             (πιόνι) προχωρά ένα τετράγωνο, στην αρχή και δύο, κόβει διαγώνια ή αν πασάν και στο \
             τέρμα προάγεται. Δεν αφήνετε ποτέ τον βασιλιά σας σε σαχ. Νικά όποιος κάνει ματ. Πατ \
             ή ανεπαρκές υλικό σημαίνει ισοπαλία. Μπορείτε να τη ζητήσετε μετά από τρεις \
             επαναλήψεις ή 50 κινήσεις χωρίς κόψιμο ή κίνηση πιονιού· στις πέντε και στις 75 \
             ισχύει αυτόματα."
        }
        M::Rules(Rules::Simple) => {
            "Ο Παίκτης 1 έχει τα λευκά και αρχίζει. Ο βασιλιάς (Β) κινείται ένα τετράγωνο, ο πύργος \
             (Π) σε ευθεία, ο αξιωματικός (Α) διαγώνια, η βασίλισσα (β) όπως και οι δύο, ο ίππος \
             (Ι) σε σχήμα Γ. Ο στρατιώτης (Σ) προχωρά ένα τετράγωνο, κόβει διαγώνια και στο τέρμα \
             προάγεται. Δεν υπάρχει σαχ, ροκέ ή αν πασάν: νικά όποιος κόψει τον βασιλιά. Ισοπαλία \
             έχουμε όταν δεν υπάρχει κίνηση, στις πέντε επαναλήψεις ή στις 75 κινήσεις χωρίς \
             κόψιμο ή κίνηση πιονιού."
        }
        M::Notation => {
            "\nΗ κίνηση γράφεται με δύο τετράγωνα (e2 e3, γ2 γ3) ή αλγεβρικά: Ιf3, Nf3, exd5, 0-0. \
             Το Β είναι η βασίλισσα, αλλά στη σκακιέρα classic ο βασιλιάς. Γράψτε το τετράγωνο \
             ενός κομματιού σας για να δείτε πού πάει.\n\n"
        }

        M::AskLevel => "Ποιο επίπεδο; Το 1 είναι για αρχάριους και το max το ισχυρότερο.",
        M::AskRating => {
            return write!(
                f,
                "Τι Έλο να έχει ο αντίπαλος; Δεκτή κάθε τιμή από {} έως {}.",
                Rating::MIN,
                Rating::MAX
            );
        }
        M::AskSide => "Με ποιο χρώμα παίζετε;",
        M::AskClock => "Χρόνος σκέψης; Μπορείτε και να γράψετε λεπτά+δευτερόλεπτα.",
        M::AskTarget(from) => return write!(f, "Από το {from} σε ποιο τετράγωνο;"),
        M::AskPromotion(it) => {
            return write!(f, "Σε τι προάγεται ο στρατιώτης; ({})", promotions(it, "ή"));
        }
        M::AskWhich => "Ταιριάζουν περισσότερες από μία κινήσεις. Ποια εννοείτε;",
        M::YourMove(it) if localizer.is_you(it) => {
            return write!(f, "Η κίνησή σας ({}):", color_of(it).pick("λευκά", "μαύρα"));
        }
        M::YourMove(it) => {
            return write!(
                f,
                "{} ({}), η κίνησή σας:",
                localizer.addressed(it),
                color_of(it).pick("λευκά", "μαύρα")
            );
        }
        M::Pasting => "Επικολλήστε το PGN. Στο τέλος, το αποτέλεσμα και Enter. Ακύρωση με Ctrl-C.",

        M::AnyLevel => "Υπολογιστής: επίπεδο από 1 έως 8 ή max",
        M::AnyRating => "Υπολογιστής: σαν άνθρωπος με το Έλο που θέλετε",
        M::AnyStart => "Σκάκι 960: τυχαία αρχική θέση",
        M::Chess960 => "Σκάκι 960",
        M::About(rating) => return write!(f, " (περίπου {rating})"),
        M::Side(Some(color)) => color.pick("Λευκά", "Μαύρα"),
        M::Side(None) => "Με κλήρωση",
        M::NoClock => "Χωρίς ρολόι",
        M::Role(it) => role(it),
        M::Pieces { color, role: it, are_many } => {
            let colors = match (it, are_many) {
                (Role::Queen, false) => ["λευκή ", "μαύρη "],
                (Role::Queen, true) => ["λευκές ", "μαύρες "],
                (_, false) => ["λευκός ", "μαύρος "],
                (_, true) => ["λευκοί ", "μαύροι "],
            };
            color.map_or(Ok(()), |color| f.write_str(colors[color as usize]))?;
            if are_many { plural(it) } else { role(it) }
        }
        M::Rank(rank) => return write!(f, "Γραμμή {}", rank + 1),
        M::File(file) => return write!(f, "Στήλη {}", char::from(b'a' + file)),
        M::Square(square, None) => return write!(f, "{square}: κενό."),
        M::Square(square, Some(Piece { color, role })) => {
            let piece = M::Pieces { color: Some(color), role, are_many: false };
            return write!(f, "{square}: {}.", localizer.say(piece));
        }
        M::Empty => "κενή",

        M::RatedAbout(rating) => return write!(f, "Έχει περίπου {rating} Έλο."),
        M::Shuffled(start) => {
            f.write_str("Σκάκι 960")?;
            start.map_or(Ok(()), |number| write!(f, ", θέση {number}"))?;
            ". Ροκέ: ο βασιλιάς πάνω στον πύργο του, 0-0 ή 0-0-0."
        }
        M::Letters(it) => return write!(f, "Τα κομμάτια στις κινήσεις: {}.", legend(it, role)),
        M::Untimed => "Αυτή η παρτίδα παίζεται χωρίς ρολόι.",

        M::Played(it, mv, san) if localizer.is_you(it) => {
            return write!(f, "Παίζετε {san} ({}-{}).", mv.from(), mv.to());
        }
        M::Played(it, mv, san) => {
            return write!(
                f,
                "{} παίζει {san} ({}-{}).",
                localizer.subject(it),
                mv.from(),
                mv.to()
            );
        }
        M::PlayedInWords(player, spoken) => {
            write!(f, "{}: ", localizer.label(player))?;
            return spoken_move(spoken, f);
        }
        M::Check => "Σαχ!",
        M::InCheck(color) => {
            color.pick("Ο λευκός βασιλιάς είναι σε σαχ.", "Ο μαύρος βασιλιάς είναι σε σαχ.")
        }
        M::ForeignLetter(it) => {
            return write!(
                f,
                "Το {it} δεν είναι κομμάτι στα ελληνικά, αγγλικά, γερμανικά ή ρωσικά. Γράψτε δύο τετράγωνα: e2 e3."
            );
        }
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
        M::MayClaimDraw(_) => {
            "50 κινήσεις χωρίς κόψιμο ή κίνηση πιονιού: μπορείτε να ζητήσετε «ισοπαλία»."
        }
        M::NoDrawToClaim => {
            "Η κίνηση αυτή δεν δίνει τριπλή επανάληψη ούτε συμπληρώνει 50 κινήσεις. Δεν παίχτηκε."
        }
        M::TakenBack => "Η κίνηση αναιρέθηκε.",
        M::BackToPresent => "Βλέπατε μια προηγούμενη θέση. Αυτή είναι η τρέχουσα.",
        M::OfferReview { has_key: true } => "Πατήστε το διάστημα για ανασκόπηση της παρτίδας.",
        M::OfferReview { has_key: false } => "Γράψτε «ανασκόπηση» για να δείτε τα λάθη.",
        M::StartingPosition => "Αυτή είναι η αρχική θέση.",
        M::NoGameInText => "Το κείμενο δεν περιέχει παρτίδα σκακιού.",
        M::Ended(outcome) => ending(outcome),
    };
    f.write_str(text)
}

fn spoken_move(spoken: SpokenMove, f: &mut Formatter<'_>) -> fmt::Result {
    let step = |it, mv: Move| {
        fmt::from_fn(move |f| write!(f, "{} από το {} στο {}", role(it), mv.from(), mv.to()))
    };
    match spoken {
        SpokenMove::Castling(castle) => {
            castlers(castle).try_for_each(|(it, mv)| write!(f, "{}, ", step(it, mv)))?;
            f.write_str("ροκέ.")
        }
        SpokenMove::Plain { role: it, mv, is_en_passant: true, .. } => {
            write!(f, "{}, κόβει αν πασάν τον στρατιώτη στο {}.", step(it, mv), passed_square(mv))
        }
        SpokenMove::Plain { role: it, mv, taken, .. } => {
            write!(f, "{}", step(it, mv))?;
            // The accusative of each piece's name is the nominative without its final sigma.
            taken.map_or(Ok(()), |it| write!(f, ", κόβει {}", role(it).trim_end_matches('ς')))?;
            mv.promotion().map_or(Ok(()), |it| write!(f, ", γίνεται {}", role(it)))?;
            f.write_str(".")
        }
    }
}

const fn role(role: Role) -> &'static str {
    ["στρατιώτης", "ίππος", "αξιωματικός", "πύργος", "βασίλισσα", "βασιλιάς"][role as usize]
}

const fn plural(role: Role) -> &'static str {
    ["στρατιώτες", "ίπποι", "αξιωματικοί", "πύργοι", "βασίλισσες", "βασιλιάδες"][role as usize]
}

const fn ending(outcome: Outcome) -> &'static str {
    match (outcome.ending, outcome.winner) {
        (Ending::Checkmate, _) => "Ματ.",
        (Ending::KingTaken, _) => "Ο βασιλιάς εξουδετερώθηκε.",
        (Ending::Resignation, None) => {
            "Ο παίκτης εγκαταλείπει, αλλά ο αντίπαλος δεν μπορεί να κάνει ματ."
        }
        (Ending::Resignation, Some(Color::White)) => "Τα μαύρα εγκαταλείπουν.",
        (Ending::Resignation, _) => "Τα λευκά εγκαταλείπουν.",
        (Ending::Timeout, Some(_)) => "Ο χρόνος τελείωσε.",
        (Ending::Timeout, None) => "Ο χρόνος τελείωσε, αλλά ο αντίπαλος δεν μπορεί να κάνει ματ.",
        (Ending::Stalemate, _) => "Πατ: δεν υπάρχει κίνηση.",
        (Ending::DeadPosition, _) => "Καμία πλευρά δεν μπορεί να κάνει ματ.",
        (Ending::Threefold, _) => "Τριπλή επανάληψη θέσης.",
        (Ending::Fivefold, _) => "Πενταπλή επανάληψη θέσης.",
        (Ending::FiftyMoves, _) => "50 κινήσεις χωρίς κόψιμο ή κίνηση πιονιού.",
        (Ending::SeventyFiveMoves, _) => "75 κινήσεις χωρίς κόψιμο ή κίνηση πιονιού.",
        (Ending::Agreement, _) => "Με κοινή συμφωνία.",
        (Ending::Declared, _) => "Εδώ τελειώνει η καταγραφή της παρτίδας.",
    }
}
