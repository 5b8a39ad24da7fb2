//! Battleship in Greek.

use core::fmt::{self, Display, Formatter};

use super::dialect::lowered;
use super::{Message, SeaLocalizer, Whose, percent};
use crate::apps::battleship::view::Mark;
use crate::battleship::Notation;
use crate::battleship::{Axes, PlacementError, Reveal, RulesError, Shot, ShotError, Turns};
use crate::console::text::joined;

pub(super) fn write(
    localizer: SeaLocalizer,
    message: Message,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    use Message as M;
    let (dialect, base) = (localizer.dialect, localizer.base);
    let (subject, called) = (|player| base.subject(player), |player| base.addressed(player));
    let text = match message {
        M::Rules => return rules(localizer, f),
        M::Notation if dialect.rules.notation() == Notation::Small => {
            "\nΤο τετράγωνο γράφεται με στήλη και γραμμή, από το A1 πάνω αριστερά έως το H8. Το πλοίο \
             γράφεται με τα τετράγωνά του, A1;A2;A3, ή με τα άκρα του, A1-A3.\n\n"
        }
        M::Notation if dialect.has_letters() => {
            "\nΤο τετράγωνο γράφεται με στήλη και γραμμή, από το A1 πάνω αριστερά. Το πλοίο γράφεται \
             με τα τετράγωνά του, A1 A2 A3, ή με τα άκρα του, A1 A3. Μια γραμμή χωρά πολλά πλοία ή \
             όλη την ομοβροντία.\n\n"
        }
        M::Notation => {
            "\nΤο τετράγωνο γράφεται x,y: στήλη και γραμμή, από το 0,0 πάνω αριστερά. Γίνεται και \
             όπως στο χαρτί: το B5 είναι το 1,4. Το πλοίο γράφεται με τα τετράγωνά του, \
             0,0;0,1;0,2, ή με τα άκρα του, 0,0-0,2. Πολλά πλοία μαζί χωρίζονται με κενά.\n\n"
        }

        M::Resume(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("πάρτε το πληκτρολόγιο και πατήστε Enter."),
            );
        }
        M::HandOver(it) => {
            return write!(f, "{}, μην κοιτάτε. {}, πατήστε Enter.", called(!it), called(it));
        }
        M::Hide(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("πατήστε Enter για να κρυφτεί ο στόλος σας."),
            );
        }
        M::Place { player, ship } => {
            let length = dialect.rules.fleet()[usize::from(ship)];
            let noun = lowered(if dialect.has_names() {
                localizer.ship_name(ship.into())
            } else {
                "πλοίο"
            });
            return localizer.base.tell(
                player,
                f,
                format_args!(
                    "τοποθετήστε {noun} μήκους {length} ({}):",
                    localizer.sample_ship(length)
                ),
            );
        }
        M::Arranged(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("πατήστε Enter όταν ο στόλος σας είναι έτοιμος."),
            );
        }
        M::WaitForFleet(it) => return write!(f, "{} τοποθετεί ακόμη πλοία.", subject(it)),
        M::Shoot(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("η βολή σας ({}):", localizer.sample_ship(1)),
            );
        }
        M::Aim { player, aimed, due } => {
            let sample = localizer.sample_ship(1);
            return localizer.base.tell(
                player,
                f,
                format_args!("η ομοβροντία σας: στόχος {} από {due} ({sample}):", aimed + 1),
            );
        }
        M::Fire(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("Enter για πυρ. Ένας στόχος ακυρώνεται αν τον ξαναδιαλέξετε."),
            );
        }

        M::Shots(0) => "καμία βολή ακόμη",
        M::Shots(count) => return shots(count).fmt(f),
        M::OwnFleet | M::Waters(Whose::Own(_)) => "Ο στόλος σας",
        M::Waters(Whose::Rival(it)) if base.is_computer(it) => "Στόλος του υπολογιστή",
        M::Waters(Whose::Rival(_)) => "Στόλος του αντιπάλου",
        M::Waters(Whose::Player(it)) => {
            return match base.name(it) {
                Some(name) => write!(f, "Στόλος του παίκτη «{name}»"),
                None => write!(f, "Στόλος του Παίκτη {}", it as u8 + 1),
            };
        }
        M::Waters(Whose::Hidden) => "Ο κρυμμένος στόλος",
        M::Afloat => "Επιπλέουν:",
        M::Row(y) => return write!(f, "Γραμμή {}", dialect.axes.row(y)),
        M::Column(x) => return write!(f, "Στήλη {}", dialect.axes.column(x)),
        M::Mark(it) => mark(it),
        M::CellIs(cell, it) => {
            return write!(f, "{}: {}.", localizer.cell(cell), lowered(mark(it)));
        }
        M::NothingThere => "Τίποτα ακόμη.",

        M::BadRules(error) => return bad_rules(error, f),
        M::AxesAre { has_letters: true } => {
            "Οι στήλες έχουν γράμματα και οι γραμμές αρχίζουν από το 1."
        }
        M::AxesAre { has_letters: false } => "Οι στήλες και οι γραμμές αριθμούνται από το 0.",
        M::CallsAre { is_short: true } => "Στα ρωσικά οι απαντήσεις είναι τώρα «Ранил» και «Убил».",
        M::CallsAre { is_short: false } => {
            "Στα ρωσικά οι απαντήσεις είναι τώρα «Попадание» και «Утопил»."
        }

        M::Placed(ship) => return write!(f, "Το πλοίο τοποθετήθηκε στο {}.", localizer.ship(ship)),
        M::ShipRemoved => "Το τελευταίο πλοίο αφαιρέθηκε.",
        M::Cleared => "Το ταμπλό άδειασε.",
        M::BadCell(axes) => return bad_cell(localizer, axes, f),
        M::BadShip(error) => return placement(error, f),
        M::NonePlaced { faulty } => {
            return write!(f, "Είναι το {faulty}ο πλοίο της γραμμής. Δεν τοποθετήθηκε κανένα.");
        }
        M::LineRefused(line) => return write!(f, "Η γραμμή {line} απορρίφθηκε."),
        M::NoRoomLeft => "Τα υπόλοιπα πλοία δεν χωρούν. Αφαιρέστε ένα με «αναίρεση».",
        M::ShipsLeft => "Τοποθετήστε πρώτα τα υπόλοιπα πλοία. Το «αυτόματα» τα βάζει τυχαία.",
        M::BattleBegins(it) if localizer.base.is_you(it) => {
            "Οι στόλοι είναι έτοιμοι. Αρχίζετε εσείς."
        }
        M::BattleBegins(it) => {
            return write!(f, "Οι στόλοι είναι έτοιμοι. {} αρχίζει.", subject(it));
        }
        M::BattleHasBegun => "Η μάχη έχει αρχίσει.",

        M::Aimed(cells) if cells.is_empty() => "Κανένας στόχος.",
        M::Aimed(cells) => return write!(f, "Στο στόχαστρο: {}.", localizer.cells(cells)),
        M::SalvoHas(1) => "Έχετε μία βολή.",
        M::SalvoHas(due) => {
            return write!(f, "Έχετε {}, σε διαφορετικό τετράγωνο η καθεμία.", shots(due.into()));
        }
        M::Fires(it, cell) if localizer.base.is_you(it) => {
            return write!(f, "Ρίχνετε στο {}.", localizer.cell(cell));
        }
        M::FiresSalvo(it) if localizer.base.is_you(it) => "Ρίχνετε ομοβροντία.",
        M::Fires(it, cell) => {
            return write!(f, "{} ρίχνει στο {}.", subject(it), localizer.cell(cell));
        }
        M::FiresSalvo(it) => return write!(f, "{} ρίχνει ομοβροντία.", subject(it)),
        M::Call(Shot::Miss) => "Αστοχία!",
        M::Call(Shot::Hit) => "Χτύπημα!",
        M::Call(Shot::Sunk) => "Βυθίστηκε!",
        M::Answer { at, shot, ship, is_own } => {
            at.map_or(Ok(()), |cell| write!(f, "{}: ", cell.label(dialect.axes)))?;
            localizer.say(M::Call(shot)).fmt(f)?;
            let Some(ship) = ship.filter(|_| dialect.has_names()) else { return Ok(()) };
            let noun = localizer.ship_noun(ship);
            return match (shot, is_own) {
                (Shot::Sunk, false) => write!(f, " Μου βυθίσατε το {noun}!"),
                (Shot::Sunk, true) => write!(f, " Χάσατε το {noun}."),
                _ => write!(f, " Είναι το {noun}."),
            };
        }
        M::BadShot(cell, it) => return write!(f, "{}: {}", localizer.cell(cell), shot(it)),
        M::ShotsStand => "Μετά την έναρξη της μάχης τίποτα δεν αναιρείται.",
        M::BestCell(cell) => return write!(f, "Καλύτερο τετράγωνο: {}.", localizer.cell(cell)),
        M::HeatLegend => "Όσο μεγαλύτερο το ψηφίο, τόσο καλύτερη η βολή.",
        M::NoShotsYet => "Δεν έχει γίνει καμία βολή.",

        M::Accuracy { hits, shots } => {
            let article = if shots == 1 { "στη" } else { "στις" };
            return write!(f, "ευστοχία {}%, {hits} {article} {shots}", percent(hits, shots));
        }
        M::Par(count) => {
            return write!(
                f,
                "στο δύσκολο επίπεδο ο υπολογιστής θα χρειαζόταν {}",
                shots(count.into())
            );
        }
        M::Seek(shown, all) => return write!(f, "μετά τη βολή {shown} από {all}"),
        M::HuntWon { shots: n } => return write!(f, "Ο στόλος βυθίστηκε με {}!", shots(n)),
        M::HuntGivenUp => "Εγκαταλείψατε. Εδώ ήταν ο στόλος.",

        M::Remembers(1) => "Ο υπολογιστής θυμάται ένα παιχνίδι σας. Το «ξέχνα» το σβήνει.",
        M::Remembers(games) => {
            return write!(f, "Ο υπολογιστής θυμάται {games} παιχνίδια σας. Το «ξέχνα» τα σβήνει.");
        }
        M::Learnt => "Ο υπολογιστής έμαθε πού βάζετε πλοία και πού ρίχνετε. Το «ξέχνα» τα σβήνει.",
        M::NameToBeKnown => {
            "Δώστε όνομα («όνομα Άννα») και ο υπολογιστής θα μαθαίνει τις συνήθειές σας."
        }
        M::MemoryDamaged => {
            "Το αρχείο με τις συνήθειες των παικτών ήταν χαλασμένο και φυλάχτηκε χωριστά."
        }
        M::AskForget => "Να σβηστούν οι συνήθειες όλων των παικτών;",
        M::ForgetWhom => "Τίνος τις συνήθειες; Γράψτε «ξέχνα ΟΝΟΜΑ» ή «ξέχνα όλους».",
        M::Forgotten { is_all: true } => "Ο υπολογιστής ξέχασε τις συνήθειες όλων των παικτών.",
        M::Forgotten { is_all: false } => "Ο υπολογιστής ξέχασε τις συνήθειες αυτού του παίκτη.",
        M::NothingToForget => "Ο υπολογιστής δεν έχει κάτι να ξεχάσει.",
    };
    f.write_str(text)
}

fn rules(localizer: SeaLocalizer, f: &mut Formatter<'_>) -> fmt::Result {
    const COUNTS: [&str; 9] =
        ["δύο", "τρία", "τέσσερα", "πέντε", "έξι", "επτά", "οκτώ", "εννέα", "δέκα"];
    let rules = localizer.dialect.rules;
    match rules.fleet() {
        [others @ .., last] if !others.is_empty() => {
            write!(
                f,
                "Κάθε παίκτης κρύβει {} πλοία, μήκους {} και {last}.",
                COUNTS[others.len() - 1],
                joined(others, ", ")
            )
        }
        only => write!(f, "Κάθε παίκτης κρύβει ένα πλοίο, μήκους {}.", joined(only, "")),
    }?;
    let touch = match rules.may_touch() {
        true => "και μπορεί να αγγίζει άλλο.",
        false => "και δεν αγγίζει άλλο, ούτε στη γωνία: τα τετράγωνα γύρω του είναι η ζώνη του.",
    };
    let turns = match rules.turns() {
        Turns::UntilMiss => "Με αστοχία αλλάζει η σειρά, ενώ με χτύπημα ή βύθιση ρίχνετε ξανά.",
        Turns::Alternate => "Ρίχνετε μία βολή τη φορά.",
        Turns::Salvo => {
            "Ρίχνετε ομοβροντίες, με μία βολή για κάθε πλοίο σας που πλέει. Ένας στόχος ακυρώνεται αν τον διαλέξετε ξανά."
        }
    };
    let reveal = match rules.reveal() {
        Reveal::Wreck => "",
        Reveal::NameOnSinking => " Ο αντίπαλος ανακοινώνει ποιο πλοίο βυθίστηκε.",
        Reveal::NameOnHit => " Σε κάθε χτύπημα ο αντίπαλος ανακοινώνει ποιο πλοίο χτυπήθηκε.",
    };
    write!(
        f,
        " Το πλοίο μπαίνει οριζόντια ή κάθετα {touch} Ο κλήρος ορίζει ποιος αρχίζει. {turns}{reveal} "
    )?;
    f.write_str("Νικά όποιος βυθίσει πρώτος όλο τον αντίπαλο στόλο.")?;
    f.write_str(match rules.notation() {
        Notation::Small => {
            " Στο σόλο, βυθίστε τον κρυμμένο στόλο με όσο το δυνατόν λιγότερες βολές."
        }
        Notation::Classic => {
            " Άλλοι κανόνες: «νέα ναυμαχία αμερικανικοί», «ρωσικοί» ή «ομοβροντία»."
        }
    })
}

fn bad_rules(error: RulesError, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match error {
        RulesError::BoardSize => "Το ταμπλό έχει πλευρά από 5 έως 10 τετράγωνα.",
        RulesError::ShipCount => "Ο στόλος έχει από 1 έως 10 πλοία.",
        RulesError::ShipLength { size } => {
            return write!(f, "Ο στόλος δεν χωρά: εδώ ένα πλοίο έχει μήκος από 1 έως {size}.");
        }
        RulesError::TooManyCells { cells, area } => {
            return write!(
                f,
                "Ο στόλος δεν χωρά: πιάνει {cells} τετράγωνα, και το ταμπλό έχει {area}."
            );
        }
        RulesError::NoLayout => {
            "Ο στόλος δεν χωρά: με αυτούς τους κανόνες δεν μπαίνουν όλα τα πλοία."
        }
    })
}

fn bad_cell(localizer: SeaLocalizer, axes: Axes, f: &mut Formatter<'_>) -> fmt::Result {
    match localizer.range(axes) {
        (_, _, last, sample) if axes == Axes::Numbers => write!(
            f,
            "Ένα τετράγωνο είναι δύο αριθμοί από 0 έως {last} με κόμμα ανάμεσα, όπως {sample}."
        ),
        (first, last, rows @ 10, sample) => write!(
            f,
            "Ένα τετράγωνο είναι γράμμα από {first} έως {last} και αριθμός από 1 έως {rows}, όπως {sample}."
        ),
        (first, last, rows, sample) => write!(
            f,
            "Ένα τετράγωνο είναι γράμμα από {first} έως {last} και ψηφίο από 1 έως {rows}, όπως {sample}."
        ),
    }
}

fn placement(error: PlacementError, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match error {
        PlacementError::BadCoordinate => "Ένα τετράγωνο είναι δύο αριθμοί από 0 έως 9, όπως 3,7, ή γράμμα από A έως J και αριθμός από 1 έως 10, όπως D8.",
        PlacementError::WrongCount { expected, found } => return write!(f, "Λάθος πλήθος τετραγώνων: το πλοίο χρειάζεται {expected}, όχι {found}."),
        PlacementError::NotAShip => "Τα τετράγωνα του πλοίου πρέπει να είναι συνεχόμενα, οριζόντια ή κάθετα.",
        PlacementError::Occupied => "Εκεί υπάρχει ήδη άλλο πλοίο.",
        PlacementError::Touching => "Γύρω από κάθε πλοίο πρέπει να μένει ζώνη πλάτους ενός τετραγώνου χωρίς άλλα πλοία.",
        PlacementError::FleetComplete => "Όλα τα πλοία έχουν ήδη τοποθετηθεί.",
    })
}

const fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Aimed => "Στο στόχαστρο",
        Mark::Sunk => "Ναυάγιο",
        Mark::Hit => "Χτυπημένο",
        Mark::Miss => "Άστοχη βολή",
        Mark::Ship => "Πλοίο",
        Mark::Halo => "Ζώνη",
        Mark::Water => "Ελεύθερο",
    }
}

const fn shot(error: ShotError) -> &'static str {
    match error {
        ShotError::OffBoard => "είναι έξω από το ταμπλό.",
        ShotError::AlreadyShot => "έχετε ήδη ρίξει εκεί. Διαλέξτε άλλο τετράγωνο.",
        ShotError::KnownWater => {
            "αγγίζει βυθισμένο πλοίο, άρα είναι νερό. Διαλέξτε άλλο τετράγωνο."
        }
        ShotError::NotStarted => "οι στόλοι δεν είναι έτοιμοι.",
        ShotError::GameOver => "το παιχνίδι τελείωσε.",
    }
}

fn shots(count: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count} {}", if count == 1 { "βολή" } else { "βολές" }))
}
