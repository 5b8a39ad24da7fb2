//! The analysis board in Greek, translated by a model.

use core::fmt::{self, Formatter};

use super::Message;
use crate::apps::chess::motifs::{Allows, Does};
use crate::chess::review::Summary;
use crate::chess::tree::TreeError;
use crate::console::app::Localizer;
use crate::console::text::inert;

const EDITS: [&str; 6] = [
    "η κίνηση",
    "η διαγραφή",
    "η προώθηση της βαριάντας",
    "η αλλαγή του σχολίου",
    "η αλλαγή του συμβόλου",
    "η αλλαγή της ετικέτας",
];

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    match message {
        Message::Help => f.write_str(
            "Παίζετε και για τις δύο πλευρές. Μια νέα κίνηση στη μέση της παρτίδας ξεκινά \
             βαριάντα, που μπορείτε να προωθήσετε ή να διαγράψετε. Η «ανασκόπηση» βρίσκει τα \
             λάθη, το «στήσιμο» ορίζει θέση και το «παίξε» συνεχίζει με τον υπολογιστή. Η \
             δουλειά σας φυλάσσεται ώσπου να την κλείσετε.",
        ),
        Message::Keys => f.write_str(
            "Τα βέλη αριστερά και δεξιά, τα Home και End και η ροδέλα διατρέχουν τις κινήσεις, \
             και το διάστημα πηγαίνει στο επόμενο λάθος. Κάντε κλικ σε κίνηση, στο γράφημα ή σε \
             συνέχεια. Το «--» δίνει τη σειρά.",
        ),
        Message::RunOn(text) => f.write_str(text),
        Message::AskMove(side) | Message::ToMove(side) => {
            write!(f, "Παίζουν τα {}.", side.pick("λευκά", "μαύρα"))
        }
        Message::AskBetter(side) => {
            write!(f, "Βρείτε καλύτερη κίνηση για τα {}.", side.pick("λευκά", "μαύρα"))
        }
        Message::AskPieces(side) => {
            write!(f, "Βάλτε {} κομμάτια και μετά «έτοιμο».", side.pick("λευκά", "μαύρα"))
        }
        Message::Or => f.write_str("ή"),
        Message::Alternatives(moves) => write!(f, "Στη θέση της: {moves}."),
        Message::NoAlternative => {
            f.write_str("Η κίνηση δεν έχει εναλλακτική. Γυρίστε πίσω και παίξτε άλλη.")
        }
        Message::NoSuchMove(number) => write!(f, "Αυτή η γραμμή δεν έχει τέτοια κίνηση {number}."),
        Message::NoMoveHere => {
            f.write_str("Αυτή είναι η αρχική θέση. Πηγαίνετε πρώτα σε μια κίνηση.")
        }
        Message::IsMainLine => f.write_str("Αυτή είναι η κύρια γραμμή."),
        Message::Promoted => f.write_str("Η βαριάντα ανέβηκε ένα επίπεδο."),
        Message::Deleted(name) => write!(f, "Διαγράφηκε η κίνηση {name} και όσες ακολουθούσαν."),
        Message::Undone(kind) => write!(f, "Αναιρέθηκε {}.", EDITS[kind as usize]),
        Message::Redone(kind) => write!(f, "Έγινε ξανά {}.", EDITS[kind as usize]),
        Message::NothingToUndo => f.write_str("Δεν υπάρχει αλλαγή για αναίρεση."),
        Message::NothingToRedo => f.write_str("Δεν υπάρχει αλλαγή για επαναφορά."),
        Message::AskToForget => f.write_str("Η μνήμη γέμισε. Να σβηστεί το ιστορικό αναιρέσεων για να γίνει χώρος; Ίσως ούτε αυτή η αλλαγή να αναιρείται."),
        Message::OnlyADiagram => f.write_str("Αυτό είναι μόνο διάγραμμα και δεν μπορεί να παιχτεί."),
        Message::NoComment => f.write_str("Εδώ δεν υπάρχει σχόλιο."),
        Message::NoTags => f.write_str("Η παρτίδα δεν έχει ετικέτες."),
        Message::NoSuchTag => f.write_str("Η παρτίδα δεν έχει τέτοια ετικέτα."),
        Message::BadResult => f.write_str("Το αποτέλεσμα είναι 1-0, 0-1, 1/2-1/2 ή *."),
        Message::NotChanged(TreeError::TagName) => {
            f.write_str("Το όνομα ετικέτας έχει λατινικά γράμματα, ψηφία, _ και -.")
        }
        Message::NotChanged(TreeError::FixedTag) => {
            f.write_str("Αυτή η ετικέτα προκύπτει από την αρχική θέση.")
        }
        Message::NotChanged(TreeError::Illegal(_)) => {
            f.write_str("Όποιος δέχεται σαχ δεν μπορεί να δώσει τη σειρά.")
        }
        Message::NotChanged(_) => {
            f.write_str("Δεν υπάρχει χώρος. Διαγράψτε πρώτα μια βαριάντα ή ένα σχόλιο.")
        }
        Message::NothingToPlay => {
            f.write_str("Σε αυτή τη θέση η παρτίδα έχει τελειώσει. Γυρίστε πρώτα πίσω.")
        }
        Message::TooLong => f.write_str("Η παρτίδα δεν χωρά στη μνήμη της σκακιέρας ανάλυσης."),
        Message::Engine(true) => f.write_str("Η μηχανή είναι ανοιχτή."),
        Message::Engine(false) => f.write_str("Η μηχανή είναι κλειστή."),
        Message::Chances(chance, depth) => {
            write!(f, "Πιθανότητες των λευκών: {chance}, σε βάθος {depth}.")
        }
        Message::Reviewing(percent) => write!(f, "Ανασκόπηση της παρτίδας: {percent}%"),
        Message::NothingToReview => f.write_str("Δεν υπάρχουν κινήσεις για ανασκόπηση."),
        Message::ReviewFirst => f.write_str("Γράψτε πρώτα «ανασκόπηση»."),
        Message::ReviewCut => {
            f.write_str("Η ανασκόπηση δεν είναι πλήρης: γέμισε η μνήμη της παρτίδας.")
        }
        Message::Summary(side, Summary { accuracy, counts: [slips, mistakes, blunders] }) => {
            write!(
                f,
                "{}: ακρίβεια {accuracy}%, ανακρίβειες {slips}, λάθη {mistakes}, γκάφες {blunders}.",
                side.pick("Λευκά", "Μαύρα")
            )
        }
        Message::SpaceFindsMistakes => {
            f.write_str("Το διάστημα πηγαίνει στο επόμενο λάθος· με το «ξανά» δοκιμάζετε πάλι.")
        }
        Message::Graph(chances) => write!(f, "Πιθανότητες των λευκών: {chances}."),
        Message::ChanceAt(number, chance) => write!(f, "{chance} στην κίνηση {number}"),
        Message::NoMistakes => f.write_str("Η ανασκόπηση δεν βρήκε τέτοια λάθη."),
        Message::Verdict(verdict, side, [before, after]) => write!(
            f,
            "{}: οι πιθανότητες των {} πέφτουν από {before} σε {after}.",
            ["Ανακρίβεια", "Λάθος", "Γκάφα"][verdict as usize],
            side.pick("λευκών", "μαύρων")
        ),
        Message::Allows(san, motif) => {
            write!(f, "Η κίνηση {san} {}.", localizer.say(Allows(motif)))
        }
        Message::Misses(san, motif) => {
            write!(f, "Χάθηκε η κίνηση {san}, που {}.", localizer.say(Does(motif)))
        }
        Message::Better(line) => write!(f, "Καλύτερα {line}."),
        Message::NoBetterLine => {
            f.write_str("Δεν είναι γνωστή καλύτερη συνέχεια για αυτή την κίνηση.")
        }
        Message::WhichSide => f.write_str("Είχατε τα «λευκά» ή τα «μαύρα»; Οι χαμένοι συνδυασμοί γίνονται ασκήσεις."),
        Message::MistakesKept(count) => {
            write!(f, "Ασκήσεις από αυτή την παρτίδα, στο θέμα «λάθη»: {count}.")
        }
        Message::WasPlayed(name) => write!(f, "Στην παρτίδα παίχτηκε {name}"),
        Message::SameMove => f.write_str("Αυτή παίχτηκε στην παρτίδα. Ψάξτε άλλη."),
        Message::BestMove => {
            f.write_str("Ναι, αυτή είναι η καλύτερη. Το «ξανά» πηγαίνει στο επόμενο λάθος.")
        }
        Message::GoodMove(chance) => {
            write!(f, "Καλά: οι πιθανότητες μένουν {chance}. Το «ξανά» πηγαίνει στο επόμενο λάθος.")
        }
        Message::TryAgain => f.write_str("Δοκιμάστε ξανά."),
        Message::HowToSetUp => {
            f.write_str("Γράψτε κομμάτια: «λευκά Ρe1 Πa1 e2 μαύρα Ρe8»· το «-e2» βγάζει ένα.")
        }
        Message::ClickPlaces(true) => f.write_str("Το κλικ βάζει αυτό το κομμάτι."),
        Message::ClickPlaces(false) => f.write_str("Διαλέξτε ή σύρετε κομμάτι."),
        Message::RightClickRemoves => f.write_str("Το δεξί κλικ το βγάζει."),
        Message::NotAPiece(word) => write!(
            f,
            "Το «{}» δεν είναι χρώμα, κομμάτι όπως Ρe1 ή τετράγωνο όπως -e2.",
            inert(word)
        ),
        Message::Castling(rights) => write!(f, "Ροκέ: {rights}"),
        Message::FinishSetupFirst => {
            f.write_str("Στήνεται μια θέση. Γράψτε πρώτα «έτοιμο» ή «άκυρο».")
        }
    }
}
