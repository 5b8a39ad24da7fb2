//! What is said about Lichess, in Greek.

use parlour_core::chess::Color;
use parlour_core::console::Language;

use super::{Matter, Message, Opponent, Pace, Wish, challenged, challenger, ratings};

const LANGUAGE: Language = Language::Greek;

pub(super) fn text(message: &Message) -> String {
    let terms = |it| super::terms(it, LANGUAGE);
    match message {
        Message::OpenThis(address) => {
            format!("Συμφωνήστε σε αυτή τη σελίδα, σε όποιο πρόγραμμα περιήγησης θέλετε:\n\n{address}\n\nΑν είναι σε άλλον υπολογιστή, η τελευταία σελίδα δεν θα ανοίξει. Επικολλήστε εδώ τη διεύθυνσή της.")
        }
        Message::SeeBrowser => {
            "Συμφωνήστε στο πρόγραμμα περιήγησης. Αν δεν άνοιξε, βγείτε και εκτελέστε «parlour lichess login».".into()
        }
        Message::BackToTerminal => {
            "Το Parlour πήρε την απάντηση. Κλείστε τη σελίδα και γυρίστε στο τερματικό.".into()
        }
        Message::NotThatAddress => "Δεν είναι η διεύθυνση όπου καταλήγει αυτή η σύνδεση.".into(),
        Message::NotAgreed => "Δεν δόθηκε συγκατάθεση στο Lichess, οπότε τίποτε δεν άλλαξε.".into(),
        Message::SignedIn(name) => format!("Στο Lichess ως {name}"),
        Message::SignedOut => "Αποσυνδεθήκατε. Το διακριτικό ανακλήθηκε.".into(),
        Message::NoStoredToken => "Δεν υπάρχει αποθηκευμένο διακριτικό.".into(),
        Message::VariableStands => {
            "Η LICHESS_TOKEN είναι ορισμένη και ισχύει ώσπου να την αφαιρέσετε. Ένα προσωπικό διακριτικό ανακαλείται στον ιστότοπο.".into()
        }
        Message::NotSignedIn => {
            "Δεν έχετε συνδεθεί. Εκτελέστε «parlour lichess login» ή ορίστε τη LICHESS_TOKEN.".into()
        }
        Message::NoHome => {
            "Δεν υπάρχει φάκελος για το διακριτικό. Ορίστε την PARLOUR_HOME ή τη LICHESS_TOKEN.".into()
        }
        Message::Rejected(error) => {
            format!("Lichess: {}. Ένα διακριτικό στη LICHESS_TOKEN χρειάζεται το δικαίωμα board:play.", error.text(LANGUAGE))
        }

        Message::SignedOutHere => "Δεν έχετε συνδεθεί στο Lichess".into(),
        Message::SignIn => "Σύνδεση μέσω του προγράμματος περιήγησης".into(),
        Message::Connecting => "Σύνδεση με το Lichess...".into(),
        Message::Ratings(account) => {
            ratings(account, ["Μπλιτς", "Ράπιντ", "Κλασικό", "Αλληλογραφία"]).unwrap_or_else(|| "Καμία βαθμολογία ακόμη".into())
        }
        Message::FindOpponent | Message::Against(Opponent::Anyone) => "Εύρεση αντιπάλου".into(),
        Message::ChallengeFriend => "Πρόκληση φίλου".into(),
        Message::PlayComputer | Message::Against(Opponent::Computer(_)) => {
            "Με τον υπολογιστή του ιστοτόπου".into()
        }
        Message::Against(Opponent::Named(name)) => format!("Πρόκληση προς {name}"),
        Message::Row(Matter::Game(game)) => {
            let state = match (game.is_playable(), game.is_my_turn) {
                (false, _) => "δεν παίζεται εδώ",
                (_, true) => "παίζετε εσείς",
                (_, false) => "παίζει ο αντίπαλος",
            };
            format!("Παρτίδα με {}: {state}", game.opponent)
        }
        Message::Row(Matter::Incoming(it)) => {
            format!("Αποδοχή από {}: {}", challenger(it), terms(it.terms()))
        }
        Message::Row(Matter::Outgoing(it)) => {
            format!("Απόσυρση της πρόκλησης προς {}: {}", challenged(it), terms(it.terms()))
        }
        Message::Row(Matter::Seek(wish)) => {
            format!("Διακοπή της αναζήτησης: {}", terms(wish.terms))
        }
        Message::Pace(Pace::RealTime(clock)) => clock.to_string(),
        Message::Pace(Pace::Days(1)) => "1 ημέρα ανά κίνηση".into(),
        Message::Pace(Pace::Days(days)) => format!("{days} ημέρες ανά κίνηση"),
        Message::Pace(Pace::Unlimited) => "χωρίς ρολόι".into(),
        Message::Level(level) => format!("Επίπεδο: {level} από 8"),
        Message::Rated(true) => "Για βαθμούς: ναι".into(),
        Message::Rated(false) => "Για βαθμούς: όχι".into(),
        Message::Chess960(true) => "Chess960: ναι".into(),
        Message::Chess960(false) => "Chess960: όχι".into(),
        Message::Color(None) => "Το χρώμα σας: με κλήρο".into(),
        Message::Color(Some(Color::White)) => "Το χρώμα σας: λευκά".into(),
        Message::Color(Some(Color::Black)) => "Το χρώμα σας: μαύρα".into(),
        Message::AskRow => "Ποιος αριθμός;".into(),
        Message::AskName => "Πώς λέγεται ο φίλος σας στο Lichess;".into(),
        Message::AskClock => "Διαλέξτε ρολόι ή γράψτε ένα, όπως 20+10.".into(),

        Message::NoSuchRow => "Η λίστα δεν έχει τέτοιο αριθμό.".into(),
        Message::WhichChallenge => "Δώστε τον αριθμό μιας πρόκλησης της λίστας.".into(),
        Message::NotAName => {
            "Ένα όνομα στο Lichess έχει 2 έως 30 λατινικά γράμματα, ψηφία, - και _.".into()
        }
        Message::NoSuchLevel => "Το επίπεδο είναι από 1 έως 8: «πρόκληση ai 3 10+5».".into(),
        Message::UnknownTerm(word) => {
            format!("Το «{word}» δεν είναι όρος. Υπάρχουν: ρολόι όπως 10+5 ή 3η, βαθμολογημένη, φιλική, λευκά, μαύρα, 960.")
        }
        Message::SeekTooFast => {
            "Από εδώ το Lichess επιτρέπει αναζήτηση μόνο για ράπιντ ή πιο αργά, όπως 8+0 ή 6+3. Μια πρόκληση μπορεί να είναι μπλιτς.".into()
        }
        Message::NoBullet => {
            "Από εδώ το Lichess δεν επιτρέπει bullet. Τα ταχύτερα ρολόγια είναι όπως 3+0 ή 2+2.".into()
        }
        Message::NoSuchClock(most) => {
            format!("Το Lichess δέχεται ακέραια λεπτά έως 180, και έως {most} δευτερόλεπτα ανά κίνηση.")
        }
        Message::NoSuchDays => {
            "Το Lichess δέχεται 1, 2, 3, 5, 7, 10 ή 14 ημέρες ανά κίνηση.".into()
        }
        Message::ComputerIsCasual => {
            "Παρτίδα με τον υπολογιστή του ιστοτόπου δεν βαθμολογείται.".into()
        }
        Message::OneAtATime => "Τελειώστε πρώτα την παρτίδα σας με ρολόι.".into(),
        Message::NotPlayable => {
            "Με αυτή την παραλλαγή ή το ρολόι παίζετε μόνο στον ιστότοπο.".into()
        }

        Message::Waiting(Wish { opponent: Opponent::Named(name), terms: it }) => {
            format!("Αναμονή για την απάντηση του/της {name}: {}.", terms(*it))
        }
        Message::Waiting(wish) => format!("Αναζήτηση αντιπάλου: {}.", terms(wish.terms)),
        Message::Posted(Wish { opponent: Opponent::Named(name), terms: it }) => {
            format!("Η πρόκλησή σας προς {name} ισχύει ώσπου να απαντηθεί: {}.", terms(*it))
        }
        Message::Posted(wish) => {
            format!("Η αγγελία σας ισχύει ώσπου να τη δεχτεί κάποιος: {}. Αποσύρεται μόνο στον ιστότοπο.", terms(wish.terms))
        }
        Message::Withdrawn => "Δεν περιμένετε πια παρτίδα.".into(),
        Message::NoGameCame => {
            "Το Lichess σταμάτησε την αναμονή χωρίς παρτίδα. Δοκιμάστε ξανά.".into()
        }
        Message::NoLongerOpen => "Αυτή η πρόκληση δεν ισχύει πια.".into(),
        Message::Challenges(player, it) => {
            format!("Ο/Η {player} σας προκαλεί: {}. Η πρόκληση είναι στην αίθουσα του Lichess.", terms(*it))
        }
        Message::HasWithdrawn(name) => format!("Ο/Η {name} απέσυρε την πρόκληση."),
        Message::HasDeclined(name, reason) => {
            format!("Ο/Η {name} απορρίπτει την πρόκλησή σας. {reason}")
        }
        Message::DeclinedVariant(name, variant) => {
            format!("Απορρίφθηκε πρόκληση από {name}: το Parlour δεν παίζει {variant}.")
        }
        Message::DeclinedClock(name, it) => {
            format!("Απορρίφθηκε πρόκληση από {name}: το Lichess δεν την επιτρέπει από εδώ ({}).", terms(*it))
        }
        Message::HasBegun(player) => {
            format!("Άρχισε παρτίδα με {player}. Είναι στην αίθουσα του Lichess.")
        }
        Message::PlayedElsewhere(player) => {
            format!("Η παρτίδα σας με {player} παίζεται μόνο στον ιστότοπο. Ως το τέλος της, το υπόλοιπο Parlour είναι κλειστό.")
        }

        Message::About(it, [own, other]) => format!("{own} εναντίον {other}: {}.", terms(*it)),
        Message::FirstMoveWithin(seconds) => format!("Το Lichess δίνει {seconds} δευτ. για την πρώτη σας κίνηση."),
        Message::HoursLeft(0) => "Έχετε λιγότερο από μία ώρα για αυτή την κίνηση.".into(),
        Message::HoursLeft(hours) => format!("Ώρες για αυτή την κίνηση: {hours}."),
        Message::Chat(name, text) => format!("{name}: {text}"),
        Message::HasLeft(name, 0) => format!("Ο/Η {name} έφυγε από την παρτίδα."),
        Message::HasLeft(name, seconds) => {
            format!("Ο/Η {name} έφυγε από την παρτίδα. Σε {seconds} δευτ. μπορείτε να διεκδικήσετε τη νίκη.")
        }
        Message::IsBack(name) => format!("Ο/Η {name} επέστρεψε."),
        Message::MayClaim => {
            "Ο αντίπαλος έφυγε: «διεκδίκηση» για νίκη, ή «διεκδίκηση ισοπαλία».".into()
        }
        Message::NothingToClaim => {
            "Δεν υπάρχει τι να διεκδικήσετε, ώσπου ο αντίπαλος να λείψει για λίγο.".into()
        }
        Message::TooLateToAbort => {
            "Έπαιξαν και οι δύο, οπότε η παρτίδα δεν ματαιώνεται. Μπορείτε να εγκαταλείψετε.".into()
        }
        Message::NoHelp => {
            "Τίμιο παιχνίδι: καμία βοήθεια σε παρτίδα του Lichess. Η ανασκόπηση γίνεται μετά το τέλος.".into()
        }
        Message::ClockRuns => {
            "Η παρτίδα συνεχίζεται και το ρολόι δεν σταματά. Με το «αίθουσα» φεύγετε παρ' όλα αυτά.".into()
        }
        Message::GoesOn => "Η παρτίδα και το ρολόι συνεχίζουν. Επιστρέφετε με το «parlour lichess».".into(),
        Message::Abandoned => "Ένας παίκτης έφυγε από την παρτίδα.".into(),
        Message::Aborted => "Η παρτίδα ματαιώθηκε.".into(),
        Message::EndedAs(status) => format!("Το Lichess τερμάτισε την παρτίδα ({status})."),
        Message::RatingChange(change) => format!("Η βαθμολογία σας: {change:+}."),
        Message::Kept => "Μια παρτίδα που τελείωσε στο Lichess προστέθηκε στις δικές σας.".into(),

        Message::Fault(error) => format!("Lichess: {}", error.text(LANGUAGE)),
        Message::Retrying(error) => format!("Lichess: {}. Νέα προσπάθεια.", error.text(LANGUAGE)),
        Message::Reconnecting => "Επανασύνδεση με το Lichess. Το ρολόι συνεχίζει.".into(),
        Message::Reconnected => "Η σύνδεση επανήλθε.".into(),
        Message::SignInAgain => "Το Lichess σας αποσύνδεσε. Με το «αίθουσα» συνδέεστε ξανά.".into(),
        Message::NotAsked(error) => {
            format!("Δεν αναζητείται παρτίδα. Lichess: {}.", error.text(LANGUAGE))
        }
        Message::NotOpened(error) => {
            format!("Αυτή η παρτίδα δεν ανοίγει εδώ. Lichess: {}.", error.text(LANGUAGE))
        }
        Message::NotDone(error) => format!("Δεν έγινε. Lichess: {}.", error.text(LANGUAGE)),
        Message::MoveWaits(error) => {
            format!("Lichess: {}. Αν η κίνησή σας δεν έφτασε, θα σταλεί ξανά.", error.text(LANGUAGE))
        }
        Message::MoveRefused(error) => {
            format!("Η κίνησή σας δεν παίχτηκε. Lichess: {}.", error.text(LANGUAGE))
        }
        Message::MoveUnconfirmed => {
            "Το Lichess δεν επιβεβαίωσε την τελευταία σας κίνηση. Το «parlour lichess» δείχνει αν έφτασε.".into()
        }
    }
}
