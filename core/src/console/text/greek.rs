//! Greek. A player's name takes both articles, since its gender is not known.

use core::fmt::{self, Display, Formatter};

use super::{Localizer, Message, inert, number};
use crate::console::StorageError;
use crate::console::store::save::{DecodeError, ResumeFault};
use crate::console::table::{Deal, Difficulty, Strength, Tier};
use crate::console::terminal::Style;
use crate::console::terminal::input::{LineError, MAX_LINE_BYTES};

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let subject = |player| localizer.subject(player);
    let text = match message {
        M::AskGame => "Διαλέξτε παιχνίδι ή γράψτε «βοήθεια». Γλώσσα: «lang en», «lang ru».",
        M::AskOpponent => "Ποιος παίζει;",
        M::AskLanguage => "Ποια γλώσσα;",
        M::AskStyle => "Ποιο στυλ;",
        M::AskReplace => "Το παιχνίδι που δεν τελείωσε θα χαθεί. Να αρχίσει νέο; (ναι/όχι)",
        M::AskOverwrite => "Το αρχείο υπάρχει. Να αντικατασταθεί; (ναι/όχι)",
        M::AskTakeSlot => {
            "Το παιχνίδι δεν αποθηκεύεται. Να πάρει τη θέση του άλλου ημιτελούς; (ναι/όχι)"
        }
        M::AskResign => "Σίγουρα εγκαταλείπετε; (ναι/όχι)",
        M::AskQuit => "Το παιχνίδι δεν αποθηκεύτηκε και θα χαθεί. Έξοδος; (ναι/όχι)",
        M::AskLeave(it, word) => {
            return write!(f, "{} ζητά άδεια για «{word}». Δέχεστε; (ναι/όχι)", subject(it));
        }
        M::AskConsent(offer) => {
            let wish = match offer.deal {
                Deal::Undo => "ζητά να πάρει πίσω την κίνηση",
                Deal::Draw => "προτείνει ισοπαλία",
                Deal::Rematch => "προτείνει ρεβάνς",
                Deal::Leave(word) => return write(localizer, M::AskLeave(offer.from, word), f),
            };
            return write!(f, "{} {wish}. Δέχεστε; (ναι/όχι)", subject(offer.from));
        }
        M::Wait(player) => return write!(f, "{} έχει σειρά.", subject(player)),
        M::Thinking => "Ο υπολογιστής σκέφτεται. Με το Space παίζει αμέσως.",
        M::AskRematch => "Άλλο ένα παιχνίδι; (ναι/όχι)",

        M::SavedGame(title, progress) => {
            return write!(f, "Συνέχεια: {}, {progress}", localizer.say(title));
        }
        M::MoveNumber(moves) => return write!(f, "κίνηση {moves}"),
        M::TwoPeople => "Δύο παίκτες",
        M::Computer(difficulty) => return write!(f, "Υπολογιστής: {}", level(difficulty)),
        M::AsLastTime => " (όπως την προηγούμενη φορά)",
        M::Style(Style::Classic) => "classic: τα αρχικά σύμβολα κάθε παιχνιδιού",
        M::Style(Style::Unicode) => "unicode: φιγούρες και σχήματα",
        M::Style(Style::Ascii) => "ascii: γράμματα και σύμβολα",
        M::Style(Style::Text) => "text: προτάσεις, για αναγνώστες οθόνης",
        M::DefaultStyle => "default: το συνηθισμένο στυλ κάθε παιχνιδιού",
        M::Yes => "ναι",
        M::No => "όχι",
        M::Player(player) => return write!(f, "Παίκτης {}", number(player)),
        M::Level(difficulty) => return level(difficulty).fmt(f),
        M::TheComputer => "Υπολογιστής",

        M::Keys => "Το Tab συμπληρώνει εντολές και το Page Up φέρνει τις προηγούμενες.",
        M::CommandsAre(list) => {
            return write!(f, "Εντολές: {list}. Περισσότερα: «βοήθεια εντολές».");
        }
        M::Usage { command, purpose } => {
            return write!(f, "{}: {}.", localizer.say(command), localizer.say(purpose));
        }
        M::BackToScreen => "Πατήστε Enter για επιστροφή.",
        M::TryScreen => "Σε τερματικό ANSI, η εντολή «οθόνη» ανοίγει την πλήρη οθόνη.",
        M::NoPictures => "Αυτό το τερματικό δεν δήλωσε ότι δείχνει εικόνες, οπότε δεν θα σταλούν.",
        M::NoScreen => {
            "Η πλήρης οθόνη χρειάζεται τερματικό ANSI 80×24 και οποιοδήποτε στυλ εκτός από το text."
        }

        M::LineRefused(LineError::TooLong) => {
            return write!(f, "Η γραμμή ξεπερνά τα {MAX_LINE_BYTES} byte και αγνοήθηκε.");
        }
        M::LineRefused(LineError::Garbled) => "Η γραμμή δεν είναι έγκυρο UTF-8 και αγνοήθηκε.",
        M::LineRefused(LineError::Overrun) => "Χάθηκε μέρος της εισόδου, γι' αυτό αγνοήθηκε όλη.",
        M::DidYouMean(word) => return write!(f, "Δεν υπάρχει τέτοια εντολή. Μήπως «{word}»;"),
        M::NotAValue => "Αυτή η γραμμή δεν έχει τέτοια τιμή. Το Esc γυρίζει στη λίστα.",
        M::NotAChoice => "Δεν υπάρχει τέτοια επιλογή. Γράψτε έναν αριθμό ή «βοήθεια».",
        M::AnswerYesOrNo => "Απαντήστε «ναι» ή «όχι».",
        M::PressEnterFirst => "Πατήστε πρώτα Enter.",
        M::NoGame => "Δεν έχει αρχίσει παιχνίδι.",
        M::NotInThisGame => "Αυτό δεν ισχύει σε αυτό το παιχνίδι.",
        M::NotYourTurn => "Δεν είναι η σειρά σας.",
        M::NotYourSeat => "Αυτή η θέση δεν είναι δική σας.",
        M::GameIsOver => "Το παιχνίδι τελείωσε.",
        M::GameGoesOn => "Το παιχνίδι δεν τελείωσε ακόμη.",
        M::HintOnYourTurn => "Υπόδειξη δίνεται όταν είναι η σειρά σας για κίνηση ή βολή.",
        M::NothingToUndo => "Δεν υπάρχει τίποτα για αναίρεση.",

        M::Opened(title) => {
            return write!(f, "{}. Γράψτε «βοήθεια» για περισσότερα.", localizer.say(title));
        }
        M::Welcome(title) => {
            return write!(f, "{}. Γράψτε «βοήθεια» για τους κανόνες.", localizer.say(title));
        }
        M::ComputerPlays(player, it) => {
            return write!(f, "Ο Παίκτης {} είναι ο υπολογιστής: {}.", number(player), level(it));
        }
        M::YouFace(it) => return write!(f, "Παίζετε με τον υπολογιστή: {}.", level(it)),
        M::YouPlay(player) => return write!(f, "Είστε ο Παίκτης {}.", number(player)),
        M::Renamed(it) => {
            return write!(f, "Ο Παίκτης {} λέγεται τώρα {}.", number(it), localizer.who(it));
        }
        M::Invite(it) => {
            let (target, code) = (it.target(), it.code());
            return write!(f, "Ο φίλος σας εκτελεί: parlour join {target}\nΚωδικός: {code}");
        }
        M::Away(it) => {
            return write!(
                f,
                "{} λείπει. Μπορεί να επιστρέψει με την εντολή «σύνδεση».",
                subject(it)
            );
        }
        M::Joined(player) => return write!(f, "{} ήρθε στο τραπέζι.", subject(player)),
        M::Left(player) => return write!(f, "{} δεν είναι στο τραπέζι.", subject(player)),
        M::OutOfReach(it) => return write!(f, "{} λείπει: η σύνδεση κόπηκε.", subject(it)),
        M::HasQuit(player) => return write!(f, "{} αποχώρησε.", subject(player)),
        M::SeatIsFree => "Σε άλλη θύρα υπάρχει παιχνίδι με ελεύθερη θέση: γράψτε «σύνδεση».",
        M::NoFreeSeat => "Δεν υπάρχει ελεύθερη θέση.",
        M::AlreadySeated => "Έχετε ήδη θέση.",
        M::TableTaken => "Σε άλλη θύρα παίζεται παιχνίδι. Πρέπει πρώτα να τελειώσει.",
        M::OwnGameOpen => {
            "Το παιχνίδι σας είναι ανοιχτό: με «συνέχεια» επιστρέφετε, με «εγκατάλειψη» το τερματίζετε."
        }
        M::NotConnected(it) => {
            return write!(f, "{} δεν έχει συνδεθεί. Το παιχνίδι περιμένει.", subject(it));
        }
        M::NoSeatToOffer => "Αυτό το παιχνίδι δεν έχει θέση για φίλο.",
        M::TableCleared => "Ο αντίπαλος άρχισε άλλο παιχνίδι.",
        M::TakenOver => "Άλλη θύρα πήρε το τραπέζι. Το παιχνίδι σας έχει αποθηκευτεί.",
        M::NobodyListens => "Κανείς δεν παίζει από άλλη θύρα.",
        M::Says(it, line) => return write!(f, "{} λέει: {line}", subject(it)),
        M::OfferSent(player) => return write!(f, "{} έλαβε την πρόταση.", subject(player)),
        M::OfferIsOpen => "Μια πρόταση περιμένει ακόμη απάντηση.",
        M::Declined(player) => return write!(f, "{} δεν δέχεται.", subject(player)),
        M::LowOnTime(it, 1) => {
            return write!(f, "{}, σας μένει 1 δευτερόλεπτο.", localizer.addressed(it));
        }
        M::LowOnTime(it, seconds) => {
            return write!(f, "{}, σας μένουν {seconds} δευτερόλεπτα.", localizer.addressed(it));
        }
        M::Resigned(player) => return write!(f, "{} εγκαταλείπει.", subject(player)),
        M::Won(it) if localizer.name(it).is_some() => return write!(f, "{} νίκησε!", subject(it)),
        M::Won(it) if localizer.is_computer(it) => "Νίκησε ο υπολογιστής!",
        M::Won(player) => return write!(f, "Νίκησε ο Παίκτης {}!", number(player)),
        M::YouWin => "Κερδίσατε!",
        M::YouLose => "Χάσατε.",
        M::YouResign => "Εγκαταλείψατε.",
        M::YourTime(seconds) => return write!(f, "Σας μένουν {seconds} δευτ."),
        M::Drawn => "Ισοπαλία.",
        M::Score(it) => return write!(f, "Σκορ {}.", localizer.score(it)),

        M::SaveKeepsIt => {
            "Για να το κρατήσετε, γράψτε πρώτα «αποθήκευση ΑΡΧΕΙΟ», π.χ. «αποθήκευση game.pgn» για σκάκι."
        }
        M::GameKept => "Το παιχνίδι αποθηκεύτηκε. Επιστρέφετε σε αυτό με την εντολή «συνέχεια».",
        M::NotSaved(place, error) => {
            let (place, reason) = (inert(place), storage(error));
            return write!(
                f,
                "Προσοχή: δεν γίνεται αποθήκευση στο {place}: {reason}. Το παιχνίδι συνεχίζεται."
            );
        }
        M::NotResumed(place, fault) => return resume(place, fault, f),
        M::OldestGone(1) => "Ο κατάλογος ήταν γεμάτος, και σβήστηκε η παλαιότερη παρτίδα.",
        M::OldestGone(games) => {
            return write!(
                f,
                "Ο κατάλογος ήταν γεμάτος, και σβήστηκαν οι {games} παλαιότερες παρτίδες."
            );
        }
        M::ListFull => "Ο κατάλογος γέμισε αναλύσεις. Γράψτε «παρτίδες» και σβήστε μερικές.",
        M::Exported(path) => return write!(f, "Αποθηκεύτηκε στο {}", inert(path)),
        M::BackedUp(path) => {
            return write!(f, "Ό,τι είχε το αρχείο κρατήθηκε στο {}.bak", inert(path));
        }
        M::Added(path) => return write!(f, "Η παρτίδα προστέθηκε στο τέλος του {}", inert(path)),
        M::Unlinked => {
            "Τα άλλα ονόματα του αρχείου (σκληροί σύνδεσμοι) κρατούν το παλιό περιεχόμενο."
        }
        M::NotExported(path, it) => {
            return write!(f, "{}: δεν αποθηκεύτηκε: {}.", inert(path), storage(it));
        }
        M::StorageFault(error) => storage(error),
    };
    f.write_str(text)
}

fn level(difficulty: Difficulty) -> impl Display {
    fmt::from_fn(move |f| match difficulty.0 {
        Strength::Named(Tier::Easy) => f.write_str("εύκολο επίπεδο"),
        Strength::Named(Tier::Medium) => f.write_str("μέτριο επίπεδο"),
        Strength::Named(Tier::Hard) => f.write_str("δύσκολο επίπεδο"),
        Strength::Level(level) => write!(f, "επίπεδο {level}"),
        Strength::Max => f.write_str("επίπεδο max"),
        Strength::Rating(rating) => write!(f, "σαν άνθρωπος με {rating} Έλο"),
    })
}

const fn storage(error: StorageError) -> &'static str {
    match error {
        StorageError::NotFound => "δεν υπάρχει τέτοιο αρχείο ή φάκελος",
        StorageError::Exists => "το αρχείο υπάρχει ήδη",
        StorageError::Busy => "είναι ανοιχτό σε άλλο παράθυρο του Parlour",
        StorageError::Full => "δεν υπάρχει χώρος",
        StorageError::Denied => "δεν επιτρέπεται η πρόσβαση ή η εγγραφή",
        StorageError::Unsupported => "εδώ δεν υπάρχουν αρχεία",
        StorageError::Changed => "το αρχείο άλλαξε στο μεταξύ από άλλο πρόγραμμα",
        StorageError::Encoding => {
            "η κωδικοποίηση του αρχείου δεν έχει κάποια γράμματα· δώστε --encoding ή άλλο αρχείο"
        }
        StorageError::Other => "η ανάγνωση ή η εγγραφή απέτυχε",
    }
}

fn resume(place: &str, fault: ResumeFault, f: &mut Formatter<'_>) -> fmt::Result {
    let reason = match fault {
        ResumeFault::NothingSaved => return f.write_str("Δεν υπάρχει παιχνίδι σε εξέλιξη."),
        ResumeFault::TableTaken => return f.write_str("Σε άλλη θύρα παίζεται παιχνίδι."),
        ResumeFault::Storage(error) => storage(error),
        ResumeFault::Decode(DecodeError::NotASave) => "δεν είναι αποθηκευμένο παιχνίδι",
        ResumeFault::Decode(DecodeError::Newer) => "το αποθήκευσε νεότερη έκδοση του Parlour",
        ResumeFault::Decode(DecodeError::Damaged) => {
            "η αποθήκευση είναι κατεστραμμένη και μένει όπως είναι"
        }
        ResumeFault::OtherPorts => "το παιχνίδι είναι ανάμεσα σε δύο άλλες θύρες",
    };
    write!(f, "{}: {reason}.", inert(place))
}
