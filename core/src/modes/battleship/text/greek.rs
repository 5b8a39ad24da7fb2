//! Battleship in Greek.

use core::fmt::{self, Display, Formatter};

use super::{Message, SeaLocalizer, percent};
use crate::battleship::{PlacementError, Rules, Shot, ShotError};
use crate::modes::battleship::glyphs::{column_label, row_label};
use crate::modes::battleship::view::Mark;

pub(super) fn write(
    localizer: SeaLocalizer,
    message: Message,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    use Message as M;
    let who = |player| localizer.who(player);
    let text = match message {
        M::Rules if localizer.rules == Rules::Classic => {
            "Κάθε παίκτης κρύβει δέκα πλοία, μήκους 4, 3, 3, 2, 2, 2, 1, 1, 1 και 1. Το πλοίο μπαίνει \
             οριζόντια ή κάθετα και δεν αγγίζει άλλο, ούτε στη γωνία: τα τετράγωνα γύρω του είναι \
             η ζώνη του. Η πρώτη βολή κληρώνεται. Με αστοχία αλλάζει η σειρά, ενώ με χτύπημα ή \
             βύθιση ρίχνετε ξανά. Νικά όποιος βυθίσει πρώτος όλο τον αντίπαλο στόλο."
        }
        M::Rules => {
            "Κάθε παίκτης κρύβει πέντε πλοία, μήκους 4, 3, 2, 1 και 1. Το πλοίο μπαίνει οριζόντια ή \
             κάθετα και δεν αγγίζει άλλο, ούτε στη γωνία. Με αστοχία αλλάζει η σειρά, ενώ με \
             χτύπημα ή βύθιση ρίχνετε ξανά. Νικά όποιος βυθίσει πρώτος όλο τον αντίπαλο στόλο. Στο \
             σόλο, βυθίστε τον κρυμμένο στόλο με όσο το δυνατόν λιγότερες βολές."
        }
        M::Notation if localizer.rules == Rules::Classic => {
            "\nΤο τετράγωνο γράφεται x,y: στήλη και γραμμή, από το 0,0 πάνω αριστερά. Γίνεται και \
             όπως στο χαρτί: το B5 είναι το 1,4. Το πλοίο γράφεται με τα τετράγωνά του, \
             0,0;0,1;0,2, ή με τα άκρα του, 0,0-0,2. Πολλά πλοία μαζί χωρίζονται με κενά.\n\n"
        }
        M::Notation => {
            "\nΤο τετράγωνο γράφεται με στήλη και γραμμή, από το A1 πάνω αριστερά έως το H8. Το πλοίο \
             γράφεται με τα τετράγωνά του, A1;A2;A3, ή με τα άκρα του, A1-A3.\n\n"
        }

        M::Ready(it) => {
            return write!(f, "Παίζει: {}. Δώστε το πληκτρολόγιο και πατήστε Enter.", who(it));
        }
        M::HandOver(it) => {
            return write!(f, "{}: μην κοιτάτε. {}: πατήστε Enter.", who(!it), who(it));
        }
        M::Hide(it) => {
            return write!(f, "{}: πατήστε Enter για να κρυφτεί ο στόλος.", who(it));
        }
        M::Place { player, length } => {
            let sample = localizer.sample_ship(length);
            return write!(f, "{}, τοποθετήστε πλοίο μήκους {length} ({sample}):", who(player));
        }
        M::Shoot(it) => {
            return write!(f, "{}, η βολή σας ({}):", who(it), localizer.sample_ship(1));
        }
        M::WaitForFleet(it) => return write!(f, "{}: τοποθετεί ακόμη πλοία.", who(it)),

        M::Solo => "Σόλο: κυνήγι κρυμμένου στόλου",
        M::Shots(0) => "καμία βολή ακόμη",
        M::Shots(count) => return shots(count).fmt(f),
        M::Row(y) => return write!(f, "Γραμμή {}", row_label(localizer.rules, y)),
        M::Column(x) => return write!(f, "Στήλη {}", column_label(localizer.rules, x)),
        M::Square => "Αυτό το τετράγωνο",
        M::Mark(Mark::Water) => "Ελεύθερο",
        M::Mark(Mark::Ship) => "Πλοίο",
        M::Mark(Mark::Halo) => "Ζώνη",
        M::Mark(Mark::Miss) => "Άστοχη βολή",
        M::Mark(Mark::Hit) => "Χτυπημένο",
        M::Mark(Mark::Sunk) => "Ναυάγιο",
        M::NothingThere => "Τίποτα ακόμη.",

        M::OwnFleet => "Ο στόλος σας",
        M::Waters(Some(owner)) => return write!(f, "Θάλασσα: {}", who(owner)),
        M::Waters(None) => "Ο κρυμμένος στόλος",
        M::ToPlace => "Απομένουν:",
        M::PlacingKeys => {
            "Βέλη      μετακινούν το πλοίο\nΔιάστημα  το στρέφει\nEnter     το τοποθετεί"
        }
        M::Afloat => "Επιπλέουν:",
        M::Placed(ship) => return write!(f, "Το πλοίο μπήκε στο {}.", localizer.ship(ship)),
        M::ShipRemoved => "Το τελευταίο πλοίο αφαιρέθηκε.",
        M::BadShip(error) => return placement(localizer, error, f),
        M::NonePlaced { faulty } => {
            return write!(f, "Είναι το {faulty}ο πλοίο της γραμμής. Κανένα πλοίο της δεν μπήκε.");
        }
        M::RefusedEarlier(error) => {
            return write!(
                f,
                "Μια προηγούμενη γραμμή απορρίφθηκε. {}",
                localizer.say(M::BadShip(error))
            );
        }
        M::NoRoomLeft => "Τα υπόλοιπα πλοία δεν χωρούν. Αφαιρέστε ένα με «αναίρεση».",
        M::BattleBegins(it) => return write!(f, "Οι στόλοι είναι έτοιμοι. Αρχίζει: {}.", who(it)),
        M::Fires(it, cell) => return write!(f, "{}: βολή στο {}.", who(it), localizer.cell(cell)),
        M::Shot(Shot::Miss) => "Αστοχία!",
        M::Shot(Shot::Hit) => "Χτύπημα!",
        M::Shot(Shot::Sunk) => "Βυθίστηκε!",
        M::BadShot(cell, it) => return write!(f, "{}: {}", localizer.cell(cell), shot(it)),
        M::ShotsStand => "Αφού αρχίσει η μάχη, τίποτα δεν αναιρείται.",
        M::BestCell(cell) => return write!(f, "Καλύτερο τετράγωνο: {}.", localizer.cell(cell)),
        M::HeatLegend => "Όσο μεγαλύτερο το ψηφίο, τόσο καλύτερη η βολή.",
        M::Accuracy { hits, shots } => {
            return write!(f, "ευστοχία {}%, {hits} στις {shots}", percent(hits, shots));
        }
        M::HuntWon { shots: n } => return write!(f, "Ο στόλος βυθίστηκε με {}!", shots(n)),
        M::HuntGivenUp => "Παραιτηθήκατε. Εδώ ήταν ο στόλος.",
        M::NoMovesYet => "Δεν έχει γίνει καμία κίνηση.",
    };
    f.write_str(text)
}

fn placement(localizer: SeaLocalizer, error: PlacementError, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match error {
        PlacementError::BadCoordinate if localizer.rules == Rules::Classic => {
            "Ένα τετράγωνο είναι δύο αριθμοί από 0 έως 9 με κόμμα ανάμεσα, όπως 3,7."
        }
        PlacementError::BadCoordinate => {
            "Ένα τετράγωνο είναι γράμμα από A έως H και ψηφίο από 1 έως 8, όπως C5."
        }
        PlacementError::WrongCount { expected, found } => {
            return write!(f, "Λάθος πλήθος τετραγώνων: το πλοίο θέλει {expected}, όχι {found}.");
        }
        PlacementError::NotAShip => {
            "Τα τετράγωνα του πλοίου πρέπει να είναι συνεχόμενα, οριζόντια ή κάθετα."
        }
        PlacementError::Occupied => "Εκεί υπάρχει ήδη άλλο πλοίο.",
        PlacementError::Touching => {
            "Γύρω από κάθε πλοίο πρέπει να μένει ζώνη πλάτους ενός τετραγώνου χωρίς άλλα πλοία."
        }
        PlacementError::FleetComplete => "Ο στόλος δεν έχει άλλα πλοία.",
    })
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
