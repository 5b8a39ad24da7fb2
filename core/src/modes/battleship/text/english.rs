//! Battleship in English.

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
            "Each player hides ten ships, of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells. A ship lies \
             across or down and touches no other, not even at a corner: the cells round it are \
             its halo. Chance picks who shoots first. A miss passes the turn, and a hit or a \
             sinking keeps it. Whoever first sinks the whole enemy fleet wins."
        }
        M::Rules => {
            "Each player hides five ships, of 4, 3, 2, 1 and 1 cells. A ship lies across or down \
             and touches no other, not even at a corner. A miss passes the turn, and a hit or a \
             sinking keeps it. Whoever first sinks the whole enemy fleet wins. Alone, sink the \
             hidden fleet in as few shots as you can."
        }
        M::Notation if localizer.rules == Rules::Classic => {
            "\nA cell is x,y: its column, then its row, from 0,0 at the top left. Paper notation \
             works too: B5 is 1,4. A ship is its cells, 0,0;0,1;0,2, or its ends, 0,0-0,2. \
             Several ships may share a line, with spaces between them.\n\n"
        }
        M::Notation => {
            "\nA cell is its column and its row, from A1 at the top left to H8. A ship is its \
             cells, A1;A2;A3, or its ends, A1-A3.\n\n"
        }

        M::Ready(it) => {
            return write!(f, "Hand the keys to {}, and press Enter.", who(it));
        }
        M::HandOver(it) => {
            return write!(f, "{}, look away. {}, press Enter.", who(!it), who(it));
        }
        M::Hide(player) => {
            return write!(f, "{}, press Enter to hide your fleet.", who(player));
        }
        M::Place { player, length } => {
            let sample = localizer.sample_ship(length);
            return write!(f, "{}, place a ship of length {length} ({sample}):", who(player));
        }
        M::Shoot(it) => {
            return write!(f, "{}, your shot ({}):", who(it), localizer.sample_ship(1));
        }
        M::WaitForFleet(it) => return write!(f, "{} is still placing ships.", who(it)),

        M::Solo => "Alone: hunt a hidden fleet",
        M::Shots(0) => "no shots yet",
        M::Shots(count) => return shots(count).fmt(f),
        M::Row(y) => return write!(f, "Row {}", row_label(localizer.rules, y)),
        M::Column(x) => return write!(f, "Column {}", column_label(localizer.rules, x)),
        M::Square => "That square",
        M::Mark(Mark::Water) => "Open",
        M::Mark(Mark::Ship) => "Ship",
        M::Mark(Mark::Halo) => "Halo",
        M::Mark(Mark::Miss) => "Missed",
        M::Mark(Mark::Hit) => "Damaged",
        M::Mark(Mark::Sunk) => "Wreck",
        M::NothingThere => "Nothing yet.",

        M::OwnFleet => "Your fleet",
        M::Waters(Some(owner)) => return write!(f, "Waters: {}", who(owner)),
        M::Waters(None) => "The hidden fleet",
        M::ToPlace => "To place:",
        M::PlacingKeys => "Arrows  move the ship\nSpace   turns it\nEnter   puts it down",
        M::Afloat => "Afloat:",
        M::Placed(ship) => return write!(f, "Placed at {}.", localizer.ship(ship)),
        M::ShipRemoved => "The last ship is taken back.",
        M::BadShip(error) => return placement(localizer, error, f),
        M::NonePlaced { faulty } => {
            return write!(f, "That is ship {faulty} of the line. None of the line was placed.");
        }
        M::RefusedEarlier(error) => {
            return write!(f, "An earlier line was refused. {}", localizer.say(M::BadShip(error)));
        }
        M::NoRoomLeft => "The remaining ships cannot fit. Take one back with \"undo\".",
        M::BattleBegins(it) => return write!(f, "The fleets are ready. {} shoots first.", who(it)),
        M::Fires(it, cell) => return write!(f, "{} fires at {}.", who(it), localizer.cell(cell)),
        M::Shot(Shot::Miss) => "Miss!",
        M::Shot(Shot::Hit) => "Hit!",
        M::Shot(Shot::Sunk) => "Sunk!",
        M::BadShot(cell, it) => return write!(f, "{}: {}", localizer.cell(cell), shot(it)),
        M::ShotsStand => "Once the battle has begun, nothing can be taken back.",
        M::BestCell(cell) => return write!(f, "The best cell is {}.", localizer.cell(cell)),
        M::HeatLegend => "Higher digits mark better shots.",
        M::Accuracy { hits, shots: n } => {
            return write!(f, "accuracy {}%, {hits} of {}", percent(hits, n), shots(n));
        }
        M::HuntWon { shots: n } => return write!(f, "The fleet is sunk, in {}!", shots(n)),
        M::HuntGivenUp => "You give up. Here is the fleet.",
        M::NoMovesYet => "No move has been made.",
    };
    f.write_str(text)
}

fn placement(localizer: SeaLocalizer, error: PlacementError, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match error {
        PlacementError::BadCoordinate if localizer.rules == Rules::Classic => {
            "A cell is two numbers from 0 to 9 with a comma between them, such as 3,7."
        }
        PlacementError::BadCoordinate => "A cell is a letter from A to H and a digit from 1 to 8, such as C5.",
        PlacementError::WrongCount { expected, found } => {
            return write!(f, "Wrong number of cells: this ship needs {expected}, not {found}.");
        }
        PlacementError::NotAShip => "A ship's cells must follow one another, across or down.",
        PlacementError::Occupied => "Another ship is already there.",
        PlacementError::Touching => {
            "Round a ship there must be a band one cell wide with no other ship in it (the ship's halo)."
        }
        PlacementError::FleetComplete => "The fleet has no more ships.",
    })
}

const fn shot(error: ShotError) -> &'static str {
    match error {
        ShotError::OffBoard => "that is off the board.",
        ShotError::AlreadyShot => "you have already shot there. Choose another cell.",
        ShotError::KnownWater => "it touches a sunk ship, so it is water. Choose another cell.",
        ShotError::NotStarted => "the fleets are not ready.",
        ShotError::GameOver => "the game is over.",
    }
}

fn shots(count: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count} {}", if count == 1 { "shot" } else { "shots" }))
}
