//! Puzzles in Greek.

use core::fmt::{self, Formatter};

use super::{Message, changed, title};
use crate::apps::chess::motifs::Allows;
use crate::chess::elo::Elo;
use crate::chess::puzzle::drill::Drill;
use crate::console::app::Localizer;
use crate::console::text;

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let text = match message {
        M::Rules => {
            "Ο αντίπαλος μόλις έκανε λάθος: βρείτε τη μόνη κίνηση που κερδίζει και μετά την \
             επόμενη. Κάθε ματ μετράει. Η λάθος κίνηση παίρνει απάντηση και αναιρείται. Η \
             πρώτη προσπάθεια αλλάζει το έλο σας, που διαλέγει την επόμενη άσκηση. Η άλυτη \
             άσκηση επιστρέφει μετά από 3 άλλες, και έπειτα από 9, 27 και 81. Η ανασκόπηση \
             προσθέτει ό,τι χάσατε στις παρτίδες σας."
        }

        M::AskTopic => "Σε τι θέλετε να εξασκηθείτε;",
        M::AskBestMove(side) => side.pick(
            "Βρείτε την καλύτερη κίνηση για τα λευκά:",
            "Βρείτε την καλύτερη κίνηση για τα μαύρα:",
        ),
        M::AskMove(number) => return write!(f, "Λευκά, η κίνησή σας {number}:"),
        M::AskNext => "Πατήστε Enter για την επόμενη.",
        M::AskAnyTopic => "Enter: ασκήσεις κάθε θέματος. Έξοδος: «μενού».",

        M::ForMyRating => "Ασκήσεις για το έλο μου",
        M::OneTheme => "Ένα θέμα",
        M::MyMistakes => "Λάθη από τις παρτίδες μου",
        M::Drills => "Βασικά φινάλε",
        M::DrillTitle(drill) => drill_texts(drill).0,
        M::Rating(rating, change) => return write!(f, "Το έλο σας: {}", changed(rating, change)),
        M::Tally(it) => return write!(f, "Λυμένες: {} από {}", it.solved, it.tried),
        M::Cards(count) => return write!(f, "Για επανάληψη: {count}"),
        M::YouPlay(side) => side.pick("Έχετε τα λευκά", "Έχετε τα μαύρα"),
        M::SpaceAnalyses => "Κενό: ανάλυση",

        M::Puzzle { id, rating, is_repeat } => {
            return title(["Άσκηση", "έλο", "επανάληψη"], (id, rating, is_repeat), f);
        }
        M::FromYourGame => "Θέση από παρτίδα σας.",
        M::Right => "Σωστά!",
        M::Refuted(san, Some(it), answer) => {
            return write!(f, "Λάθος: η κίνηση {san} {} ({answer}).", localizer.say(Allows(it)));
        }
        M::Refuted(san, None, answer) => {
            return write!(f, "Λάθος: μετά το {san} ακολουθεί {answer}.");
        }
        M::GoodButNotBest(san, answer) => {
            return write!(
                f,
                "Η κίνηση {san} κρατά την υπεροχή ({answer}), αλλά υπάρχει ισχυρότερη."
            );
        }
        M::Stalemates(san) => return write!(f, "Λάθος: μετά το {san} είναι πατ."),
        M::TryAgain => "Δοκιμάστε ξανά.",
        M::Solved => "Λύθηκε!",
        M::ThatIsTheSolution => "Αυτή είναι η λύση.",
        M::NewRating(rating, change) => {
            return write!(f, "Το έλο σας είναι {}.", changed(rating, change));
        }
        M::Unrated => "Με βοήθεια δεν μετρά στο έλο και θα επιστρέψει.",
        M::Themes(names) => return write!(f, "Θέματα: {names}."),
        M::Topics(names) => return write!(f, "Γράψτε ένα από τα εξής: {names}."),
        M::Standing(Elo { points, tried, solved }, cards) => {
            return write!(
                f,
                "Το έλο σας είναι {points}. Λυμένες: {solved} από {tried}. Για επανάληψη: \
                 {cards}."
            );
        }
        M::NothingToSolve => "Τώρα δεν υπάρχει κίνηση να βρείτε.",
        M::NoMorePuzzles => "Δεν υπάρχουν άλλες τέτοιες ασκήσεις.",
        M::NoMistakes => {
            "Δεν περιμένει κανένα λάθος σας. Τα μαζεύει η ανασκόπηση, αν ξέρει την πλευρά σας."
        }

        M::DrillTask(drill) => {
            let (title, method) = drill_texts(drill);
            return write!(f, "{title}. {method}");
        }
        M::DrillDone(moves, Some(par)) => {
            return write!(f, "Μπράβο! Κινήσεις: {moves}. Με τέλειο παιχνίδι αρκούν πάντα {par}.");
        }
        M::DrillDone(_, None) => "Μπράβο!",
        M::DrillFailed => "Όχι αυτή τη φορά. Δοκιμάστε «αναίρεση» ή «ξανά».",

        M::RecordDamaged => {
            "Το αρχείο των ασκήσεών σας ήταν χαλασμένο. Φυλάχτηκε χωριστά και αρχίζει νέο."
        }
        M::RecordNewer => {
            "Το αρχείο των ασκήσεών σας είναι από νεότερο Parlour. Μένει ως έχει και αυτή η \
             εξάσκηση δεν αποθηκεύεται."
        }
        M::RecordNotKept(error) => {
            return write!(
                f,
                "Η πρόοδός σας στις ασκήσεις δεν αποθηκεύεται: {}.",
                localizer.say(text::Message::StorageFault(error))
            );
        }
    };
    f.write_str(text)
}

/// The task, and the method.
const fn drill_texts(drill: Drill) -> (&'static str, &'static str) {
    match drill {
        Drill::TwoRooks => (
            "Ματ με δύο πύργους",
            "Ο ένας κρατά μια γραμμή και ο άλλος δίνει σαχ στην επόμενη, σκαλί σκαλί.",
        ),
        Drill::Queen => (
            "Ματ με βασίλισσα",
            "Κρατήστε την σε απόσταση ίππου από τον βασιλιά ώσπου να φτάσει στην άκρη, αφήστε \
             του ένα τετράγωνο και φέρτε τον δικό σας.",
        ),
        Drill::Rook => (
            "Ματ με πύργο",
            "Περιορίστε τον βασιλιά, φέρτε τον δικό σας και δώστε σαχ όταν βρεθούν \
             αντικριστά.",
        ),
        Drill::TwoBishops => (
            "Ματ με δύο αξιωματικούς",
            "Δίπλα δίπλα φτιάχνουν τείχος. Με τον βασιλιά σας σπρώξτε τον άλλον σε γωνία.",
        ),
        Drill::BishopAndKnight => (
            "Ματ με αξιωματικό και ίππο",
            "Σπρώξτε τον βασιλιά στην άκρη και μετά σε γωνία με το χρώμα του αξιωματικού.",
        ),
        Drill::Pawn => (
            "Προαγωγή του στρατιώτη",
            "Ο βασιλιάς προηγείται: δύο γραμμές μπροστά από τον στρατιώτη ή αντίκρυ στον \
             άλλον όταν παίζει εκείνος.",
        ),
        Drill::Opposition => (
            "Ισοπαλία κόντρα σε στρατιώτη",
            "Μείνετε μπροστά του, υποχωρείτε ίσια πίσω και σταθείτε αντίκρυ στον άλλον \
             βασιλιά όταν προχωρά.",
        ),
    }
}
