//! A duel or a hunt as it is saved. Every ship and shot must pass the rules again.
//!
//! The order of fields is the format: change none of it. Players are 0 and 1.

use serde::{Deserialize, Serialize};

use super::game::Battle;
use super::menu::HouseRules;
use crate::HAS_NETWORK;
use crate::battleship::Notation;
use crate::battleship::sealed::{Seal, Verdict};
use crate::battleship::{Answer, Cell, Duel, Fleet, Hunt, Player, Rules};
use crate::console::app::{SaveFull, SaveReader, SaveTag, SaveWriter};

/// The first byte of a Russian duel, whose log holds each player's ships and then the shots.
const DUEL: u8 = SaveTag::Duel as u8;
/// The first byte of a hunt. Its map, whether it was given up, and a log of shots follow.
const HUNT: u8 = SaveTag::Hunt as u8;
/// The same, if the player gave the map.
const GIVEN_HUNT: u8 = SaveTag::GivenHunt as u8;
/// The first byte of any other duel, which has [`Extras`] before the log.
const ANY_DUEL: u8 = SaveTag::AnyDuel as u8;

/// The first byte of a duel with a fleet that has not been shown. After the [`Extras`] it has that
/// fleet's owner, the [`Seal`], and the answers that were told.
const SEALED_DUEL: u8 = SaveTag::SealedDuel as u8;

/// The owner of the unseen fleet, the seal, and two bytes for each shot at that fleet.
type Sealed<'a> = (u8, Seal, &'a [u8]);

/// Added to the column of a ship's first cell.
const VERTICAL: u8 = 0x80;

#[derive(Serialize, Deserialize)]
struct DuelHeader {
    is_small: bool,
    first: u8,
    ships: [u8; 2],
    resigned: Option<u8>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Extras {
    size: u8,
    /// Longest first, and then zeros.
    fleet: [u8; Rules::MAX_SHIPS],
    may_touch: bool,
    turns: u8,
    reveal: u8,
    /// For each player, a bit for each ship that is placed, by its number.
    placed: [u16; 2],
    is_ready: [bool; 2],
}

impl Extras {
    fn new(rules: &Rules, placed: [u16; 2], is_ready: [bool; 2]) -> Self {
        let HouseRules { size, fleet, may_touch, turns, reveal, .. } = HouseRules::of(rules);
        Self { size, fleet, may_touch, turns, reveal, placed, is_ready }
    }

    /// What a plain duel implies: ships go down in order, and a complete fleet is ready.
    fn usual(header: &DuelHeader) -> Self {
        let rules = header.preset();
        let placed = header.ships.map(|count| (1 << count.min(15)) - 1);
        let is_ready =
            header.ships.map(|count| usize::from(count) == header.preset().fleet().len());
        Self::new(&rules, placed, is_ready)
    }

    fn rules(&self, preset: Rules) -> Option<Rules> {
        let Self { size, fleet, may_touch, turns, reveal, .. } = *self;
        HouseRules { size, fleet, may_touch, turns, reveal, ..HouseRules::default() }
            .rules(preset)?
            .ok()
    }
}

impl DuelHeader {
    const fn preset(&self) -> Rules {
        if self.is_small { Rules::Small } else { Rules::Classic }
    }
}

pub(super) fn write(game: &Battle, out: &mut SaveWriter) -> Result<(), SaveFull> {
    match game {
        Battle::Duel { duel, is_ready, seal } => write_duel(duel, *is_ready, seal.as_ref(), out),
        Battle::Hunt { hunt, is_given, given_up } => {
            out.put(&(if *is_given { GIVEN_HUNT } else { HUNT }, hunt.map(), given_up))
        }
    }?;
    let fleets = game.duel().into_iter().flat_map(|duel| Player::BOTH.map(|it| duel.fleet(it)));
    let ships = fleets.flat_map(|fleet| {
        (0..Rules::MAX_SHIPS).filter_map(|number| fleet.numbered().find(|it| it.0 == number))
    });
    let ships = ships.map(|(_, ship)| {
        [ship.first().x() + VERTICAL * u8::from(ship.is_vertical()), ship.first().y()]
    });
    out.put_log(ships.chain(game.log().reports().map(|it| [it.cell.x(), it.cell.y()])))
}

fn write_duel(
    duel: &Duel,
    is_ready: [bool; 2],
    seal: Option<&Seal>,
    out: &mut SaveWriter,
) -> Result<(), SaveFull> {
    let fleets = Player::BOTH.map(|player| duel.fleet(player));
    let header = DuelHeader {
        is_small: duel.rules().notation() == Notation::Small,
        first: duel.first() as u8,
        ships: fleets.map(|fleet| fleet.ships().len() as u8),
        resigned: duel.resigned().map(|player| player as u8),
    };
    let placed = fleets.map(|fleet| fleet.numbered().map(|(number, _)| 1 << number).sum());
    let extras = Extras::new(duel.rules(), placed, is_ready);
    if let Some((seal, rival)) = seal.zip(duel.unseen()) {
        let mut told = duel.answers().filter(|(report, _)| report.shooter != rival);
        // A length and then that many bytes is how postcard writes a slice.
        out.put(&(SEALED_DUEL, header, extras, rival as u8, seal, 2 * told.clone().count()))?;
        return told.try_for_each(|(_, answer)| out.put(&answer.to_bytes()));
    } else if extras == Extras::usual(&header) {
        return out.put(&(DUEL, header));
    }
    out.put(&(ANY_DUEL, header, extras))
}

/// The preset that the game's rules were made from, and how many shots it has. Nothing is replayed.
pub(super) fn summarize(mut saved: SaveReader) -> Option<(Rules, usize)> {
    let (preset, ships) = match saved.take::<u8>()? {
        HUNT | GIVEN_HUNT => saved.take::<(u64, bool)>().map(|_| (Rules::Small, [0; 2]))?,
        DUEL => saved.take().map(|it: DuelHeader| (it.preset(), it.ships))?,
        ANY_DUEL => saved.take().map(|(it, _): (DuelHeader, Extras)| (it.preset(), it.ships))?,
        SEALED_DUEL if HAS_NETWORK => {
            saved.take().map(|(it, ..): (DuelHeader, Extras, Sealed)| (it.preset(), it.ships))?
        }
        _ => return None,
    };
    let ships: usize = ships.into_iter().map(usize::from).sum();
    Some((preset, saved.take_log()?.len().checked_sub(ships)?))
}

/// Whether the game is a hunt, and who has won it if it is a duel.
#[inline(never)] // Keeps the game out of the callers' stack frames.
pub(crate) fn outline(saved: SaveReader) -> Option<(bool, Option<Player>)> {
    Some(read(saved).as_ref()?.duel().map_or((true, None), |duel| (false, duel.winner())))
}

pub(super) fn read(mut saved: SaveReader) -> Option<Battle> {
    let tag = saved.take::<u8>()?;
    let (header, extras): (DuelHeader, Extras) = match tag {
        DUEL => {
            let header = saved.take()?;
            let extras = Extras::usual(&header);
            (header, extras)
        }
        _ if tag == ANY_DUEL || HAS_NETWORK && tag == SEALED_DUEL => (saved.take()?, saved.take()?),
        HUNT | GIVEN_HUNT => {
            let (map, given_up) = saved.take()?;
            let mut hunt = Hunt::new(map);
            for &[x, y] in saved.take_log()? {
                hunt.shoot(Cell::new(x, y)?).ok()?;
            }
            return Some(Battle::Hunt { hunt, is_given: tag == GIVEN_HUNT, given_up });
        }
        _ => return None,
    };
    let sealed = if HAS_NETWORK && tag == SEALED_DUEL { Some(saved.take()?) } else { None };
    read_duel(&header, &extras, extras.rules(header.preset())?, sealed, saved.take_log()?)
}

#[inline(never)] // Keeps the game off the stack while its rules are checked.
fn read_duel(
    header: &DuelHeader,
    extras: &Extras,
    rules: Rules,
    sealed: Option<Sealed>,
    mut log: &[[u8; 2]],
) -> Option<Battle> {
    let is_ready = extras.is_ready;
    let (unseen, seal, mut told) = match sealed.filter(|_| HAS_NETWORK) {
        Some((rival, seal, told)) => (Some(Player::numbered(rival)?), Some(seal), told),
        None => (None, None, &[][..]),
    };
    let mut duel = Duel::new(rules, Player::numbered(header.first)?);
    for player in Player::BOTH {
        let ships = log.split_off(..header.ships[player as usize].into())?;
        let fleet = read_fleet(rules, extras.placed[player as usize], ships)?;
        (fleet.is_complete() || !is_ready[player as usize] || unseen == Some(player))
            .then_some(())?;
        duel.set_fleet(player, fleet).ok()?;
    }
    unseen.into_iter().for_each(|rival| duel.conceal(rival));
    (log.is_empty() || is_ready == [true; 2]).then_some(())?;
    for &[x, y] in log {
        if unseen == Some(!duel.turn()) {
            let answer = Answer::from_bytes(told.split_off(..2)?.try_into().ok()?)?;
            duel.record(Cell::new(x, y)?, answer)?;
        } else {
            duel.shoot(Cell::new(x, y)?).ok()?;
        }
    }
    let verdict = seal.as_ref().and_then(Seal::verdict);
    match (header.resigned, verdict) {
        (Some(player), Some(Verdict::Cheated(_))) => duel.forfeit(Player::numbered(player)?),
        (Some(player), _) => duel.resign(Player::numbered(player)?),
        (None, _) => {}
    }
    (verdict.is_none() || duel.winner().is_some()).then_some(Battle::Duel { duel, is_ready, seal })
}

fn read_fleet(rules: Rules, placed: u16, log: &[[u8; 2]]) -> Option<Fleet> {
    let mut fleet = Fleet::new(rules);
    let mut numbers = (0..rules.fleet().len()).filter(|number| placed >> number & 1 != 0);
    for &[column, y] in log {
        let (number, first) = (numbers.next()?, Cell::new(column & !VERTICAL, y)?);
        fleet
            .place_as(number, rules.ship(first, rules.fleet()[number], column >= VERTICAL)?)
            .ok()?;
    }
    Some(fleet)
}
