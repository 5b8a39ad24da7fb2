//! The host's sentences in Greek.

use super::Message;

pub(super) fn text(message: Message<'_>) -> String {
    match message {
        Message::Words(words) => words.get(super::Language::Greek).into(),
        Message::About => "Ναυμαχία και σκάκι στο τερματικό. Χωρίς εντολή ανοίγει το μενού.".into(),
        Message::Usage => "Χρήση".into(),
        Message::Commands => "Εντολές".into(),
        Message::Arguments => "Ορίσματα".into(),
        Message::Options => "Επιλογές".into(),
        Message::CommonOptions => "Κοινές επιλογές".into(),

        Message::AboutBattleship => "Ναυμαχία 10×10".into(),
        Message::AboutBattleship8 => "Ναυμαχία 8×8: για δύο παίκτες ή για έναν".into(),
        Message::AboutChess => "Σκάκι".into(),
        Message::AboutSimpleChess => "Απλό σκάκι: νικά όποιος πάρει τον βασιλιά".into(),
        Message::AboutLearn => "Μαθήματα σκακιού και ναυμαχίας, με ασκήσεις".into(),
        Message::HelpLesson => "Αριθμός ή όνομα μαθήματος, όπως 18 ή fork· χωρίς αυτό εμφανίζεται η λίστα".into(),
        Message::AboutPuzzles => "Σκακιστικές ασκήσεις και εξάσκηση σε φινάλε".into(),
        Message::AboutResume => "Συνέχιση της τελευταίας ημιτελούς παρτίδας ή μιας από αρχείο".into(),
        Message::AboutJoin => "Σύνδεση στο παιχνίδι ενός φίλου".into(),
        Message::AboutAnalyse => "Άνοιγμα της σκακιέρας ανάλυσης με παρτίδα ή θέση".into(),
        Message::AboutGames => "Οι αποθηκευμένες και οι τελειωμένες παρτίδες σε μορφή TSV".into(),
        Message::AboutReview => "Οι παρτίδες ενός αρχείου PGN με σημειωμένα τα λάθη τους".into(),
        Message::AboutPgn => "Λίστα των παρτίδων ενός αρχείου PGN σε μορφή TSV".into(),
        Message::AboutSink => "Οι βολές με τις οποίες ο υπολογιστής βυθίζει στόλους".into(),
        Message::AboutPerft => "Μέτρηση των ακολουθιών κινήσεων δεδομένου μήκους".into(),
        Message::AboutUci => "Λειτουργία ως μηχανή για γραφικό περιβάλλον σκακιού".into(),
        Message::AboutMan => "Εγγραφή των σελίδων man σε φάκελο".into(),
        Message::AboutCompletions => {
            "Αυτόματη συμπλήρωση για bash, elvish, fish, powershell ή zsh".into()
        }

        Message::HelpLang => "en, ru ή el· προεπιλογή η γλώσσα του συστήματος".into(),
        Message::HelpStyle => "classic, unicode, ascii ή text για αναγνώστες οθόνης".into(),
        Message::HelpSeed => "Με τον ίδιο αριθμό και τις ίδιες κινήσεις η παρτίδα επαναλαμβάνεται".into(),
        Message::HelpNoSave => "Καμία εγγραφή στον φάκελο δεδομένων".into(),
        Message::HelpEncoding => "Η κωδικοποίηση των αρχείων κειμένου, π.χ. windows-1253· αλλιώς ανιχνεύεται".into(),
        Message::HelpHelp => "Εμφάνιση βοήθειας".into(),
        Message::HelpTopic => "Η εντολή για την οποία θέλετε βοήθεια".into(),
        Message::HelpVersion => "Εμφάνιση της έκδοσης".into(),
        Message::HelpVsBattleship => "Αντίπαλος ο υπολογιστής: easy, medium ή hard".into(),
        Message::HelpVsChess => "Αντίπαλος ο υπολογιστής: easy, medium, hard, 1 έως 8 ή max".into(),
        Message::HelpVsSink => "Ποιος ρίχνει: easy, medium ή hard (προεπιλογή)".into(),
        Message::HelpListen => "Αναμονή δεύτερου παίκτη: ΘΥΡΑ (τοπικά) ή ΔΙΕΥΘΥΝΣΗ:ΘΥΡΑ".into(),
        Message::HelpRules => "russian (προεπιλογή), american ή salvo".into(),
        Message::HelpSinkRules => "russian (προεπιλογή) ή american".into(),
        Message::HelpFleet => "Τα μήκη των πλοίων, όπως 5,4,3,3,2".into(),
        Message::HelpSize => "Η πλευρά του ταμπλό, από 5 έως 10".into(),
        Message::HelpTouch => "Αν τα πλοία μπορούν να αγγίζονται".into(),
        Message::HelpTurns => "streak (με χτύπημα ρίχνετε ξανά), alternate (εναλλάξ) ή salvo (ομοβροντίες)".into(),
        Message::HelpReveal => "Το wreck δείχνει το βυθισμένο πλοίο, το sunk το ονομάζει, το hit το ονομάζει σε κάθε χτύπημα".into(),
        Message::HelpAxes => "numbers (3,7) ή letters (D8)".into(),
        Message::HelpLearn => "Οι γραμμές είναι στόλοι ενός αντιπάλου, και το hard μαθαίνει από αυτούς".into(),
        Message::HelpMap => "Αναζήτηση πλοίων σε χάρτη 64 bit: δεκαδικός αριθμός, 0x ή 0b".into(),
        Message::HelpShots => "Εκτέλεση αυτών των βολών, π.χ. A1,B2, και εμφάνιση του χάρτη".into(),
        Message::HelpSolo => "Αναζήτηση πλοίων σε τυχαίο χάρτη".into(),
        Message::HelpFen => "Έναρξη από αυτή τη θέση".into(),
        Message::HelpPgn => "Συνέχιση ή προβολή παρτίδας από αρχείο PGN".into(),
        Message::HelpWords => "Λέξεις για αναζήτηση. Αν η πρώτη είναι αρχείο PGN, εμφανίζονται οι παρτίδες του".into(),
        Message::HelpOnlyGame => "Μόνο αυτή η παρτίδα του αρχείου".into(),
        Message::HelpEngine => "Μια μηχανή UCI, όπως το stockfish, στη θέση της μηχανής του Parlour".into(),
        Message::HelpThreads => "Νήματα αναζήτησης, που δεν αλλάζουν το αποτέλεσμα· προεπιλογή ένα ανά πυρήνα".into(),
        Message::HelpNodes(nodes) => format!("Κόμβοι αναζήτησης σε κάθε θέση, πολλαπλάσιοι στις αμφίβολες· προεπιλογή {nodes}"),
        Message::HelpGame => "Ποια παρτίδα του αρχείου· προεπιλογή η πρώτη".into(),
        Message::HelpRating { least, most } => format!("Ο υπολογιστής παίζει σαν άνθρωπος με αυτό το Έλο, {least} έως {most}"),
        Message::HelpChess960 => "Σκάκι 960, από τη θέση N (0 έως 959) ή από τυχαία".into(),
        Message::HelpSide => "Το χρώμα σας: white, black ή random".into(),
        Message::HelpClock => "Χρόνος σκέψης: λεπτά και προσαύξηση σε δευτερόλεπτα, π.χ. 5+3".into(),
        Message::HelpSavedFile => "Αρχείο που γράφτηκε με την εντολή save".into(),
        Message::HelpPgnFile => "Αρχείο PGN ή - για την τυπική είσοδο".into(),
        Message::HelpFleetFile => {
            "Αρχείο με έναν στόλο ανά γραμμή ή - για την τυπική είσοδο".into()
        }
        Message::HelpPuzzleFile => "Αρχείο ασκήσεων του Lichess, απλό ή .zst· αλλιώς οι ενσωματωμένες".into(),
        Message::HelpTheme => "Ένα θέμα (fork, mateIn2), τα λάθη σας (mistakes) ή ένα φινάλε (rook)".into(),
        Message::HelpPuzzleRating => "Ασκήσεις κοντά σε αυτό το έλο, όχι στο δικό σας".into(),
        Message::HelpExport => "Εκτύπωση των ενσωματωμένων ασκήσεων σε CSV".into(),
        Message::HelpTarget => "Ο κωδικός από την οθόνη του φίλου σας, ή HOST:PORT".into(),
        Message::HelpInvite => "Παιχνίδι με φίλο οπουδήποτε, που συνδέεται με σύντομο κωδικό".into(),
        Message::HelpRelay => "Ο διακομιστής όπου συναντιούνται οι φίλοι, αντί του PARLOUR_RELAY ή του δημόσιου".into(),
        Message::HelpDepth => "Βάθος σε ημικινήσεις".into(),

        Message::UnknownCommand(word) => format!("δεν υπάρχει εντολή «{word}»"),
        Message::UnknownArgument(word) => format!("μη αναμενόμενο όρισμα «{word}»"),
        Message::MissingArgument(name) => format!("λείπει το {name}"),
        Message::MissingValue(name) => format!("το {name} χρειάζεται τιμή"),
        Message::BadValue { argument, value, expected } => {
            format!("η τιμή «{value}» δεν είναι έγκυρη για το {argument}· αναμένεται: {expected}")
        }
        Message::Conflict(one, other) => format!("το {one} δεν συνδυάζεται με το {other}"),
        Message::WrongUsage => "μη έγκυρη γραμμή εντολών".into(),
        Message::DidYouMean(word) => format!("Μήπως εννοείτε «{word}»;"),
        Message::SeeHelp => "Βοήθεια: parlour --help".into(),
        Message::ExpectedNumber { least, most } => format!("ακέραιος από {least} έως {most}"),
        Message::ExpectedFleet => "μήκη χωρισμένα με κόμμα, όπως 5,4,3,3,2".into(),
        Message::ExpectedMap => "αριθμός 64 bit: δεκαδικός, 0x ή 0b".into(),
        Message::ExpectedClock => "λεπτά+δευτερόλεπτα, π.χ. 5+3".into(),
        Message::ExpectedEncoding => "κωδικοποίηση, π.χ. utf-8, windows-1253 ή iso-8859-7".into(),
        Message::ExpectedRelay => "διεύθυνση ws:// ή wss://".into(),
        Message::ExpectedTarget => "κωδικός όπως 7-042-718-365, ή HOST:PORT παιχνιδιού με εννιαψήφιο κωδικό".into(),
        Message::ExpectedAddress => "ΘΥΡΑ ή ΔΙΕΥΘΥΝΣΗ:ΘΥΡΑ".into(),

        Message::StandardInput => "τυπική είσοδος".into(),
        Message::StandardOutput => "τυπική έξοδος".into(),
        Message::Terminal => "τερματικό".into(),
        Message::Line(number) => format!("γραμμή {number}"),
        Message::LineTooLong(limit) => format!("η γραμμή ξεπερνά τα {limit} byte"),
        Message::NoSuchGame(number) => format!("το αρχείο δεν περιέχει παρτίδα με αριθμό {number}"),
        Message::ReviewCut(game) => format!("η παρτίδα {game} είναι πολύ μεγάλη για πλήρη ανασκόπηση"),
        Message::NoGames => "το αρχείο δεν περιέχει παρτίδες".into(),
        Message::Overruled { game, given, taken } => format!("προσοχή: η παρτίδα {game} δίνει και το αποτέλεσμα {given}, αλλά μετρά ως {taken}"),
        Message::NoFleets => "το αρχείο δεν περιέχει στόλους".into(),
        Message::ShipsMissing { found, expected } => {
            format!("ο στόλος έχει μόνο {found} από τα {expected} πλοία")
        }
        Message::NoRandomness => "το σύστημα δεν παρέχει τυχαίους αριθμούς".into(),
        Message::NotFound => "δεν υπάρχει τέτοιο αρχείο".into(),
        Message::Denied => "δεν επιτρέπεται η πρόσβαση".into(),
        Message::IsAFolder => "είναι φάκελος, όχι αρχείο".into(),
        Message::DiskFull => "ο δίσκος είναι γεμάτος".into(),

        Message::NoPuzzles(None) => "το αρχείο δεν περιέχει ασκήσεις".into(),
        Message::NoPuzzles(Some(theme)) => format!("καμία άσκηση δεν έχει το θέμα «{theme}»"),
        Message::PuzzleFields => "η γραμμή χρειάζεται κωδικό, FEN και κινήσεις".into(),
        Message::PuzzleMove(word) => format!("το «{word}» δεν είναι εκεί νόμιμη κίνηση της μορφής e2e4"),
        Message::PuzzleLength(most) => format!("μια άσκηση έχει ζυγό αριθμό ημικινήσεων, από 2 έως {most}"),
        Message::PuzzleRating(text) => format!("το «{text}» δεν είναι έλο"),
        Message::MoreBadRows(count) => format!("παραλείφθηκαν κι άλλες λανθασμένες γραμμές: {count}"),
        Message::BadZstd => "τα συμπιεσμένα δεδομένα είναι χαλασμένα ή κομμένα".into(),

        Message::UnknownHost => "δεν βρέθηκε υπολογιστής με αυτό το όνομα".into(),
        Message::AddressInUse => {
            "η θύρα χρησιμοποιείται· δώστε άλλη, ή 0 για όποια είναι ελεύθερη".into()
        }
        Message::AddressNotOurs => "αυτός ο υπολογιστής δεν έχει τέτοια διεύθυνση".into(),
        Message::Refused => "καμία παρτίδα δεν περιμένει εκεί".into(),
        Message::TimedOut => "δεν υπάρχει απάντηση".into(),
        Message::NoSeatForGuest => "αυτή η παρτίδα δεν έχει θέση για δεύτερο παίκτη".into(),
        Message::AskCode => "Πληκτρολογήστε τον κωδικό που βλέπει ο παίκτης που ξεκίνησε την παρτίδα:".into(),
        Message::WrongCode => "Λάθος κωδικός.".into(),
        Message::ConnectionLost => "η σύνδεση χάθηκε".into(),
    }
}
