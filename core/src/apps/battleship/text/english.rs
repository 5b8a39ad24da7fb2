//! Battleship in English.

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
    let (dialect, who) = (localizer.dialect, |player| localizer.who(player));
    let text = match message {
        M::Rules => return rules(localizer, f),
        M::Notation if dialect.rules.notation() == Notation::Small => {
            "\nA cell is its column and its row, from A1 at the top left to H8. A ship is its \
             cells, A1;A2;A3, or its ends, A1-A3.\n\n"
        }
        M::Notation if dialect.has_letters() => {
            "\nA cell is its column and its row, from A1 at the top left. A ship is its cells, \
             A1 A2 A3, or its ends, A1 A3. Several ships, or the cells of a salvo, may share a line.\n\n"
        }
        M::Notation => {
            "\nA cell is x,y: its column, then its row, from 0,0 at the top left. Paper notation \
             works too: B5 is 1,4. A ship is its cells, 0,0;0,1;0,2, or its ends, 0,0-0,2. \
             Several ships may share a line, with spaces between them.\n\n"
        }

        M::Resume(it) => return write!(f, "Hand the keys to {}, and press Enter.", who(it)),
        M::HandOver(it) => return write!(f, "{}, look away. {}, press Enter.", who(!it), who(it)),
        M::Hide(it) => {
            return localizer.base.tell(it, f, format_args!("press Enter to hide your fleet."));
        }
        M::Place { player, ship } => {
            let length = dialect.rules.fleet()[usize::from(ship)];
            let sample = localizer.sample_ship(length);
            return match dialect.has_names() {
                true => localizer.base.tell(
                    player,
                    f,
                    format_args!(
                        "place your {}, of length {length} ({sample}):",
                        localizer.ship_name(ship.into())
                    ),
                ),
                false => localizer.base.tell(
                    player,
                    f,
                    format_args!("place a ship of length {length} ({sample}):"),
                ),
            };
        }
        M::Arranged(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("press Enter when your fleet is ready."),
            );
        }
        M::WaitForFleet(it) => return write!(f, "{} is still placing ships.", who(it)),
        M::Shoot(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("your shot ({}):", localizer.sample_ship(1)),
            );
        }
        M::Aim { player, aimed, due } => {
            let sample = localizer.sample_ship(1);
            return localizer.base.tell(
                player,
                f,
                format_args!("your salvo: aim shot {} of {due} ({sample}):", aimed + 1),
            );
        }
        M::Fire(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("press Enter to fire, or pick a cell to take it off."),
            );
        }

        M::Shots(0) => "no shots yet",
        M::Shots(count) => return shots(count).fmt(f),
        M::OwnFleet => "Your fleet",
        M::Waters(Whose::Own(it)) if localizer.base.is_you(it) => "Your fleet",
        M::Waters(Whose::Own(it) | Whose::Rival(it) | Whose::Player(it)) => {
            return write!(f, "Waters: {}", who(it));
        }
        M::Waters(Whose::Hidden) => "The hidden fleet",
        M::Afloat => "Afloat:",
        M::Row(y) => return write!(f, "Row {}", dialect.axes.row(y)),
        M::Column(x) => return write!(f, "Column {}", dialect.axes.column(x)),
        M::Mark(it) => mark(it),
        M::CellIs(cell, it) => {
            return write!(f, "{}: {}.", localizer.cell(cell), lowered(mark(it)));
        }
        M::NothingThere => "Nothing yet.",

        M::BadRules(error) => return bad_rules(error, f),
        M::AxesAre { has_letters: true } => "The axes have letters, and rows from 1.",
        M::AxesAre { has_letters: false } => "The axes have numbers, from 0.",
        M::CallsAre { is_short: true } => "Russian says Ранил and Убил.",
        M::CallsAre { is_short: false } => "Russian says Попадание and Утопил.",

        M::Placed(ship) => return write!(f, "Placed at {}.", localizer.ship(ship)),
        M::ShipRemoved => "The last ship is taken back.",
        M::Cleared => "The board is cleared.",
        M::BadCell(axes) => return bad_cell(localizer, axes, f),
        M::BadShip(error) => return placement(error, f),
        M::NonePlaced { faulty } => {
            return write!(f, "That is ship {faulty} of the line. None of the line was placed.");
        }
        M::LineRefused(line) => return write!(f, "Line {line} was refused."),
        M::NoRoomLeft => "The remaining ships cannot fit. Take one back with \"undo\".",
        M::ShipsLeft => "Place the remaining ships first. \"auto\" does it at random.",
        M::BattleBegins(it) if localizer.base.is_you(it) => {
            "The fleets are ready. You shoot first."
        }
        M::BattleBegins(it) => return write!(f, "The fleets are ready. {} shoots first.", who(it)),
        M::BattleHasBegun => "The battle has begun.",

        M::Aimed(cells) if cells.is_empty() => "No shot is aimed.",
        M::Aimed(cells) => return write!(f, "Aimed at {}.", localizer.cells(cells)),
        M::SalvoHas(due) => {
            return write!(f, "This turn has {}, each at a different cell.", shots(due.into()));
        }
        M::Fires(it, cell) if localizer.base.is_you(it) => {
            return write!(f, "You fire at {}.", localizer.cell(cell));
        }
        M::FiresSalvo(it) if localizer.base.is_you(it) => "You fire a salvo.",
        M::Fires(it, cell) => return write!(f, "{} fires at {}.", who(it), localizer.cell(cell)),
        M::FiresSalvo(it) => return write!(f, "{} fires a salvo.", who(it)),
        M::Call(Shot::Miss) => "Miss!",
        M::Call(Shot::Hit) => "Hit!",
        M::Call(Shot::Sunk) => "Sunk!",
        M::Answer { at, shot, ship, is_own } => {
            at.map_or(Ok(()), |cell| write!(f, "{}: ", cell.label(dialect.axes)))?;
            localizer.say(M::Call(shot)).fmt(f)?;
            let Some(ship) = ship.filter(|_| dialect.has_names()) else { return Ok(()) };
            let name = localizer.ship_name(ship.into());
            return match (shot, is_own) {
                (Shot::Sunk, false) => write!(f, " You sank my {name}!"),
                (Shot::Sunk, true) => write!(f, " Your {name} goes down."),
                (_, false) => write!(f, " You hit my {name}."),
                (_, true) => write!(f, " It is your {name}."),
            };
        }
        M::BadShot(cell, it) => return write!(f, "{}: {}", localizer.cell(cell), shot(it)),
        M::ShotsStand => "Once the battle has begun, nothing can be taken back.",
        M::BestCell(cell) => return write!(f, "The best cell is {}.", localizer.cell(cell)),
        M::HeatLegend => "Higher digits mark better shots.",
        M::NoShotsYet => "No shot has been fired.",

        M::Accuracy { hits, shots: n } => {
            return write!(f, "accuracy {}%, {hits} of {}", percent(hits, n), shots(n));
        }
        M::Par(count) => return write!(f, "hard would have needed {}", shots(count.into())),
        M::Seek(shown, all) => return write!(f, "after shot {shown} of {all}"),
        M::HuntWon { shots: n } => return write!(f, "The fleet is sunk, in {}!", shots(n)),
        M::HuntGivenUp => "You give up. Here is the fleet.",

        M::Remembers(1) => "The computer remembers your last game. \"forget\" clears that.",
        M::Remembers(games) => {
            return write!(
                f,
                "The computer remembers {games} of your games. \"forget\" clears that."
            );
        }
        M::Learnt => "The computer has learnt where you hide and shoot. \"forget\" clears that.",
        M::NameToBeKnown => {
            "Give your name, as in \"name Anna\", and the computer will learn your habits."
        }
        M::MemoryDamaged => "The record of players' habits was damaged, and is set aside.",
        M::AskForget => "Forget the habits of every player?",
        M::ForgetWhom => "Whose habits? Type \"forget NAME\", or \"forget all\".",
        M::Forgotten { is_all: true } => "The computer has forgotten every player's habits.",
        M::Forgotten { is_all: false } => "The computer has forgotten that player's habits.",
        M::NothingToForget => "The computer has nothing to forget.",
    };
    f.write_str(text)
}

fn rules(localizer: SeaLocalizer, f: &mut Formatter<'_>) -> fmt::Result {
    const COUNTS: [&str; 9] =
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let rules = localizer.dialect.rules;
    match rules.fleet() {
        [others @ .., last] if !others.is_empty() => {
            write!(
                f,
                "Each player hides {} ships, of {} and {last} cells.",
                COUNTS[others.len() - 1],
                joined(others, ", ")
            )
        }
        only => write!(f, "Each player hides one ship, of length {}.", joined(only, "")),
    }?;
    let touch = match rules.may_touch() {
        true => "and may touch another.",
        false => "and touches no other, not even at a corner: the cells round it are its halo.",
    };
    let turns = match rules.turns() {
        Turns::UntilMiss => "A miss passes the turn, and a hit or a sinking keeps it.",
        Turns::Alternate => "Each turn is one shot.",
        Turns::Salvo => {
            "Each turn is a salvo, with a shot for each of your ships afloat. Pick an aimed cell again to take it off."
        }
    };
    let reveal = match rules.reveal() {
        Reveal::Wreck => "",
        Reveal::NameOnSinking => " A ship is named when it sinks.",
        Reveal::NameOnHit => " A ship is named at every hit.",
    };
    write!(
        f,
        " A ship lies across or down {touch} Chance picks who shoots first. {turns}{reveal} Whoever first sinks the whole enemy fleet wins."
    )?;
    f.write_str(match rules.notation() {
        Notation::Small => " Alone, sink the hidden fleet in as few shots as you can.",
        Notation::Classic => " Other rules: \"new battleship american\", or russian, or salvo.",
    })
}

fn bad_rules(error: RulesError, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match error {
        RulesError::BoardSize => "A board is from 5 to 10 cells wide.",
        RulesError::ShipCount => "A fleet has from 1 to 10 ships.",
        RulesError::ShipLength { size } => {
            return write!(
                f,
                "The fleet does not fit: a ship on this board is from 1 to {size} cells long."
            );
        }
        RulesError::TooManyCells { cells, area } => {
            return write!(
                f,
                "The fleet does not fit: it covers {cells} cells, and the board has {area}."
            );
        }
        RulesError::NoLayout => {
            "The fleet does not fit: there is no room for every ship by these rules."
        }
    })
}

fn bad_cell(localizer: SeaLocalizer, axes: Axes, f: &mut Formatter<'_>) -> fmt::Result {
    match localizer.range(axes) {
        (_, _, last, sample) if axes == Axes::Numbers => write!(
            f,
            "A cell is two numbers from 0 to {last} with a comma between them, such as {sample}."
        ),
        (first, last, rows @ 10, sample) => write!(
            f,
            "A cell is a letter from {first} to {last} and a number from 1 to {rows}, such as {sample}."
        ),
        (first, last, rows, sample) => write!(
            f,
            "A cell is a letter from {first} to {last} and a digit from 1 to {rows}, such as {sample}."
        ),
    }
}

fn placement(error: PlacementError, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match error {
        PlacementError::BadCoordinate => "A cell is two numbers from 0 to 9, such as 3,7, or a letter from A to J and a number from 1 to 10, such as D8.",
        PlacementError::WrongCount { expected, found } => return write!(f, "Wrong number of cells: this ship needs {expected}, not {found}."),
        PlacementError::NotAShip => "A ship's cells must follow one another, across or down.",
        PlacementError::Occupied => "Another ship is already there.",
        PlacementError::Touching => "Round a ship there must be a band one cell wide with no other ship in it (the ship's halo).",
        PlacementError::FleetComplete => "The fleet has no more ships.",
    })
}

const fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Aimed => "Aimed",
        Mark::Sunk => "Wreck",
        Mark::Hit => "Damaged",
        Mark::Miss => "Missed",
        Mark::Ship => "Ship",
        Mark::Halo => "Halo",
        Mark::Water => "Open",
    }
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
