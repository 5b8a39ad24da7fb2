//! Greek. A player's name takes no article, since that would give it a gender.

mod faults;
mod help;

use core::fmt::{self, Display, Formatter};

use super::{Message, Voice, inert, number, percent};
use crate::battleship::{Shot, Skill};
use crate::chess::{Color, Ending, Outcome, Role};
use crate::console::input::{LineError, MAX_LINE_BYTES};
use crate::console::prompt::{Deal, Dialog, Prompt};
use crate::console::{Difficulty, GameKind, Style};
use crate::table::{Mark, color_of};

pub(super) fn write(voice: Voice, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let who = |player| voice.who(player);
    let text = match message {
        M::Verbatim(text) => return text.fmt(f),
        M::Question(prompt) => return question(voice, prompt, f),

        M::Tagline => "Parlour: ναυμαχία και σκάκι",
        M::Subtitle => "Ναυμαχία και σκάκι",
        M::Game(kind) => game(kind),
        M::SavedGame(kind, moves) if kind.is_chess() => {
            return write!(f, "Συνέχεια: {}, κίνηση {moves}", game(kind));
        }
        M::SavedGame(kind, 0) => return write!(f, "Συνέχεια: {}, καμία βολή ακόμη", game(kind)),
        M::SavedGame(kind, n) => return write!(f, "Συνέχεια: {}, {}", game(kind), shots(n)),
        M::TwoPeople => "Δύο άτομα",
        M::Computer(difficulty) => return write!(f, "Υπολογιστής: {}", level(difficulty)),
        M::AnyLevel => "Υπολογιστής: επίπεδο από 1 έως 8",
        M::Solo => "Σόλο: κυνήγι κρυμμένου στόλου",
        M::Side(Some(color)) => color.pick("Λευκά", "Μαύρα"),
        M::Side(None) => "Με κλήρωση",
        M::NoClock => "Χωρίς ρολόι",
        M::Style(Style::Classic) => "classic: τα αρχικά σύμβολα κάθε παιχνιδιού",
        M::Style(Style::Unicode) => "unicode: φιγούρες και σχήματα",
        M::Style(Style::Ascii) => "ascii: γράμματα και σημεία",
        M::Style(Style::Text) => "text: προτάσεις, για αναγνώστες οθόνης",
        M::Yes => "ναι",
        M::No => "όχι",
        M::Player(player) => return write!(f, "Παίκτης {}", number(player)),
        M::TheComputer => "Υπολογιστής",
        M::Role(it) => role(it),
        M::Piece(it) => {
            let colors = if it.role == Role::Queen {
                ["λευκή", "μαύρη"]
            } else {
                ["λευκός", "μαύρος"]
            };
            return write!(f, "{} {}", colors[it.color as usize], role(it.role));
        }
        M::Row(y) => return write!(f, "Γραμμή {}", voice.row(y)),
        M::Column(x) => return write!(f, "Στήλη {}", voice.column(x)),
        M::Square => "Αυτό το τετράγωνο",
        M::Empty => "τίποτα",
        M::Mark(Mark::Water) => "Ελεύθερο",
        M::Mark(Mark::Ship) => "Πλοίο",
        M::Mark(Mark::Halo) => "Ζώνη",
        M::Mark(Mark::Miss) => "Άστοχη βολή",
        M::Mark(Mark::Hit) => "Χτυπημένο",
        M::Mark(Mark::Sunk) => "Ναυάγιο",
        M::NothingThere => "Τίποτα ακόμη.",

        M::About => help::ABOUT,
        M::Rules(kind) => help::rules(kind),
        M::Notation(kind) => help::notation(kind),
        M::Keys => help::KEYS,
        M::CommandsAre(list) => {
            return write!(f, "Εντολές: {list}. Περισσότερα: «βοήθεια εντολές».");
        }
        M::Purpose(command) => help::purpose(command),
        M::Usage(command) => {
            return write!(f, "{}: {}.", voice.word(command), help::purpose(command));
        }
        M::BackToScreen => "Πατήστε Enter για επιστροφή.",
        M::TryScreen => "Σε τερματικό ANSI, η εντολή «οθόνη» ανοίγει την πλήρη οθόνη.",
        M::NoScreen => "Η πλήρης οθόνη θέλει τερματικό ANSI 80×24 και στυλ άλλο από το text.",

        M::LineRefused(LineError::TooLong) => {
            return write!(f, "Η γραμμή ξεπερνά τα {MAX_LINE_BYTES} byte και αγνοήθηκε.");
        }
        M::LineRefused(LineError::Garbled) => "Η γραμμή δεν είναι έγκυρο UTF-8 και αγνοήθηκε.",
        M::LineRefused(LineError::Overrun) => "Χάθηκε μέρος της εισόδου, γι' αυτό αγνοήθηκε όλη.",
        M::DidYouMean(word) => return write!(f, "Δεν υπάρχει τέτοια εντολή. Μήπως «{word}»;"),
        M::NotAChoice => "Δεν υπάρχει τέτοια επιλογή. Γράψτε έναν αριθμό ή «βοήθεια».",
        M::AnswerYesOrNo => "Απαντήστε «ναι» ή «όχι».",
        M::PressEnterFirst => "Πατήστε πρώτα Enter.",
        M::NoGame => "Δεν έχει αρχίσει παιχνίδι.",
        M::NotInThisGame => "Αυτό δεν ισχύει σε αυτό το παιχνίδι.",
        M::NotForGuests => "Αυτό μπορεί να το κάνει μόνο ο οικοδεσπότης.",
        M::NotYourTurn => "Δεν είναι η σειρά σας.",
        M::NotYourSeat => "Αυτή η θέση δεν είναι δική σας.",
        M::GameIsOver => "Το παιχνίδι τελείωσε.",
        M::GameGoesOn => "Το παιχνίδι δεν τελείωσε ακόμη.",
        M::HintOnYourTurn => "Υπόδειξη δίνεται όταν είναι η σειρά σας για κίνηση ή βολή.",
        M::NothingToUndo => "Δεν υπάρχει κάτι για αναίρεση.",

        M::Welcome => return write!(f, "{}. Γράψτε «βοήθεια» για τους κανόνες.", game(voice.kind)),
        M::ComputerPlays(player, it) => {
            return write!(f, "Ο Παίκτης {} είναι ο υπολογιστής: {}.", number(player), level(it));
        }
        M::YouPlay(player) => return write!(f, "Είστε ο Παίκτης {}.", number(player)),
        M::Renamed(it) => return write!(f, "Ο Παίκτης {} λέγεται τώρα {}.", number(it), who(it)),
        M::Invite(it) => {
            let (address, code) = (it.address(), it.code());
            return write!(f, "Ο καλεσμένος εκτελεί: parlour join {address}\nΚωδικός: {code}");
        }
        M::Away(it) => {
            return write!(f, "{}: λείπει. Επιστρέφει με «σύνδεση» από τη θύρα του.", who(it));
        }
        M::Joined(player) => return write!(f, "{}: ήρθε στο τραπέζι.", who(player)),
        M::Left(player) => return write!(f, "{}: δεν είναι στο τραπέζι.", who(player)),
        M::SeatIsFree => "Σε άλλη θύρα υπάρχει παιχνίδι με ελεύθερη θέση: γράψτε «σύνδεση».",
        M::NoFreeSeat => "Δεν υπάρχει ελεύθερη θέση.",
        M::AlreadySeated => "Έχετε ήδη θέση.",
        M::TableTaken => "Σε άλλη θύρα παίζεται παιχνίδι. Πρέπει πρώτα να τελειώσει.",
        M::OwnGameOpen => {
            "Το παιχνίδι σας είναι ανοιχτό: γράψτε «συνέχεια», ή μέσα του «παραίτηση»."
        }
        M::HostAway => "Το παιχνίδι συνεχίζεται όταν γυρίσει ο οικοδεσπότης.",
        M::TableCleared => "Ο αντίπαλος άρχισε άλλο παιχνίδι.",
        M::OfferSent(player) => return write!(f, "Η πρόταση στάλθηκε. Απαντά: {}.", who(player)),
        M::OfferIsOpen => "Μια πρόταση περιμένει ακόμη απάντηση.",
        M::Declined(player) => return write!(f, "{}: δεν δέχεται.", who(player)),
        M::Resigned(player) => return write!(f, "{}: παραιτείται.", who(player)),
        M::Won(it) if voice.name(it).is_some() => return write!(f, "Νίκη: {}!", who(it)),
        M::Won(player) => return write!(f, "Νίκησε ο Παίκτης {}!", number(player)),
        M::Drawn => "Ισοπαλία.",

        M::GameKept => "Το παιχνίδι αποθηκεύτηκε. Συνεχίζεται με «resume».",
        M::NotSaved(place, error) => {
            let (place, reason) = (inert(place), faults::storage(error));
            return write!(
                f,
                "Προσοχή: δεν γίνεται αποθήκευση στο {place}: {reason}. Παίζετε κανονικά."
            );
        }
        M::NotResumed(error) => return faults::resume(error, f),
        M::Exported(path) => return write!(f, "Αποθηκεύτηκε στο {}", inert(path)),
        M::NotExported(path, it) => {
            return write!(f, "{}: δεν αποθηκεύτηκε: {}.", inert(path), faults::storage(it));
        }
        M::StorageFault(error) => faults::storage(error),

        M::OwnFleet => "Ο στόλος σας",
        M::Waters(Some(owner)) => return write!(f, "Θάλασσα: {}", who(owner)),
        M::Waters(None) => "Ο κρυμμένος στόλος",
        M::ToPlace => "Απομένουν:",
        M::PlacingKeys => {
            "Βέλη      μετακινούν το πλοίο\nΔιάστημα  το στρέφει\nEnter     το τοποθετεί"
        }
        M::Afloat => "Επιπλέουν:",
        M::Placed(ship) => return write!(f, "Το πλοίο μπήκε στο {}.", voice.ship(ship)),
        M::ShipRemoved => "Το τελευταίο πλοίο αφαιρέθηκε.",
        M::BadShip(error) => return faults::ship(voice, error, f),
        M::NonePlaced { faulty } => {
            return write!(f, "Είναι το {faulty}ο πλοίο της γραμμής. Κανένα πλοίο της δεν μπήκε.");
        }
        M::RefusedEarlier(error) => {
            return write!(
                f,
                "Μια προηγούμενη γραμμή απορρίφθηκε. {}",
                voice.say(M::BadShip(error))
            );
        }
        M::NoRoomLeft => "Τα υπόλοιπα πλοία δεν χωρούν. Αφαιρέστε ένα με «αναίρεση».",
        M::BattleBegins(it) => return write!(f, "Οι στόλοι είναι έτοιμοι. Αρχίζει: {}.", who(it)),
        M::Fires(it, cell) => return write!(f, "{}: βολή στο {}.", who(it), voice.cell(cell)),
        M::Shot(Shot::Miss) => "Αστοχία!",
        M::Shot(Shot::Hit) => "Χτύπημα!",
        M::Shot(Shot::Sunk) => "Βυθίστηκε!",
        M::BadShot(cell, it) => return write!(f, "{}: {}", voice.cell(cell), faults::shot(it)),
        M::ShotsStand => "Αφού αρχίσει η μάχη, τίποτα δεν αναιρείται.",
        M::BestCell(cell) => return write!(f, "Καλύτερο τετράγωνο: {}.", voice.cell(cell)),
        M::HeatLegend => "Όσο μεγαλύτερο το ψηφίο, τόσο καλύτερη η βολή.",
        M::Accuracy { hits, shots } => {
            return write!(f, "ευστοχία {}%, {hits} στις {shots}", percent(hits, shots));
        }
        M::HuntWon { shots: n } => return write!(f, "Ο στόλος βυθίστηκε με {}!", shots(n)),
        M::HuntGivenUp => "Παραιτηθήκατε. Εδώ ήταν ο στόλος.",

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
        M::NoMovesYet => "Δεν έχει γίνει καμία κίνηση.",
        M::StartingPosition => "Αυτή είναι η αρχική θέση.",
        M::NoGameInText => "Το κείμενο δεν περιέχει παρτίδα σκακιού.",
        M::Ended(outcome) => ending(outcome),
    };
    f.write_str(text)
}

fn question(voice: Voice, prompt: Prompt, f: &mut Formatter<'_>) -> fmt::Result {
    let who = |player| voice.who(player);
    f.write_str(match prompt {
        Prompt::Menu => "Διαλέξτε παιχνίδι ή γράψτε «βοήθεια». Γλώσσα: «lang en», «lang ru».",
        Prompt::Ask(Dialog::Opponent(_)) => "Ποιος παίζει;",
        Prompt::Ask(Dialog::Level(_)) => {
            "Ποιο επίπεδο; Το 1 είναι για αρχάριους και το 8 το δυνατότερο."
        }
        Prompt::Ask(Dialog::Side(_)) => "Με ποιο χρώμα παίζετε;",
        Prompt::Ask(Dialog::Clock(_)) => "Ποιο ρολόι; Μπορείτε και να γράψετε λεπτά+δευτερόλεπτα.",
        Prompt::Ask(Dialog::Language) => "Ποια γλώσσα;",
        Prompt::Ask(Dialog::Style) => "Ποιο στυλ;",
        Prompt::Ask(Dialog::Replace) => {
            "Θα χαθεί ένα μισοτελειωμένο παιχνίδι. Προχωράμε; (ναι/όχι)"
        }
        Prompt::Ask(Dialog::Overwrite) => "Το αρχείο υπάρχει. Να αντικατασταθεί; (ναι/όχι)",
        Prompt::Ask(Dialog::Resign) => "Σίγουρα παραιτείστε; (ναι/όχι)",
        Prompt::Ask(Dialog::Target(from)) => return write!(f, "Από το {from} σε ποιο τετράγωνο;"),
        Prompt::Ask(Dialog::Promotion(..)) => "Τι θα γίνει ο στρατιώτης; (Q, R, B ή N)",
        Prompt::Ask(Dialog::Which(..)) => "Ταιριάζουν περισσότερες κινήσεις. Ποια εννοείτε;",
        Prompt::Ask(Dialog::Peek) => "Πατήστε Enter.",
        Prompt::Ask(Dialog::Ready(it)) => {
            return write!(f, "Παίζει: {}. Δώστε το πληκτρολόγιο και πατήστε Enter.", who(it));
        }
        Prompt::Consent(offer) => {
            let wish = match offer.deal {
                Deal::Undo => "ζητά αναίρεση κίνησης",
                Deal::Draw => "προτείνει ισοπαλία",
                Deal::Rematch => "προτείνει ρεβάνς",
            };
            return write!(f, "{}: {wish}. Δέχεστε; (ναι/όχι)", who(offer.from));
        }
        Prompt::HandOver(it) => {
            return write!(f, "{}: μην κοιτάτε. {}: πατήστε Enter.", who(!it), who(it));
        }
        Prompt::Hide(it) => {
            return write!(f, "{}: πατήστε Enter για να κρυφτεί ο στόλος.", who(it));
        }
        Prompt::Place { player, length } => {
            let sample = voice.sample_ship(length);
            return write!(f, "{}, τοποθετήστε πλοίο μήκους {length} ({sample}):", who(player));
        }
        Prompt::Shoot(it) => {
            return write!(f, "{}, η βολή σας ({}):", who(it), voice.sample_ship(1));
        }
        Prompt::Move(it) => {
            return write!(
                f,
                "{} ({}), η κίνησή σας:",
                who(it),
                color_of(it).pick("λευκά", "μαύρα")
            );
        }
        Prompt::WaitForFleet(it) => return write!(f, "{}: τοποθετεί ακόμη πλοία.", who(it)),
        Prompt::Wait(player) => return write!(f, "Παίζει: {}.", who(player)),
        Prompt::Thinking => "Ο υπολογιστής σκέφτεται. Με ένα πλήκτρο παίζει αμέσως.",
        Prompt::Over => "Άλλο ένα παιχνίδι; (ναι/όχι)",
        Prompt::Pasting => {
            "Ανάγνωση PGN. Τελειώστε με το αποτέλεσμα και Enter· το Ctrl-C ακυρώνει."
        }
    })
}

const fn game(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Battleship => "Ναυμαχία",
        GameKind::Battleship8 => "Ναυμαχία 8×8",
        GameKind::Chess => "Σκάκι",
        GameKind::SimpleChess => "Απλό σκάκι",
    }
}

fn level(difficulty: Difficulty) -> impl Display {
    fmt::from_fn(move |f| match difficulty.skill() {
        Some(Skill::Easy) => f.write_str("εύκολο επίπεδο"),
        Some(Skill::Medium) => f.write_str("μέτριο επίπεδο"),
        Some(Skill::Hard) => f.write_str("δύσκολο επίπεδο"),
        None => write!(f, "επίπεδο {}", difficulty.level().get()),
    })
}

const fn role(role: Role) -> &'static str {
    ["στρατιώτης", "ίππος", "αξιωματικός", "πύργος", "βασίλισσα", "βασιλιάς"][role as usize]
}

fn shots(count: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count} {}", if count == 1 { "βολή" } else { "βολές" }))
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
