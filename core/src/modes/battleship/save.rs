//! A duel or a hunt as it is saved. Every ship and shot must pass the rules again.
//!
//! The order of fields is the format: change none of it. Players are 0 and 1.

use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::battleship::{Cell, Duel, Fleet, Hunt, Player, Rules, Ship};
use crate::mode::{SaveFull, SaveReader, SaveWriter};

/// The first byte of a duel, whose log holds each player's ships and then the shots.
const DUEL: u8 = 1;
/// The first byte of a hunt. Its map, whether it was given up, and a log of shots follow.
const HUNT: u8 = 2;

/// Added to the column of a ship's first cell.
const VERTICAL: u8 = 0x80;

#[derive(Serialize, Deserialize)]
struct DuelHeader {
    is_small: bool,
    first: u8,
    ships: [u8; 2],
    resigned: Option<u8>,
}

pub(super) fn write(game: &Game, out: &mut SaveWriter) -> Result<(), SaveFull> {
    match game {
        Game::Duel(duel) => out.put(&(
            DUEL,
            DuelHeader {
                is_small: duel.rules() == Rules::Small,
                first: duel.first() as u8,
                ships: Player::BOTH.map(|player| duel.fleet(player).ships().len() as u8),
                resigned: duel.resigned().map(|player| player as u8),
            },
        )),
        Game::Hunt { hunt, given_up } => out.put(&(HUNT, hunt.map(), given_up)),
    }?;
    let ships = (game.duel().into_iter())
        .flat_map(|duel| Player::BOTH.into_iter().flat_map(|player| duel.fleet(player).ships()))
        .map(|ship| [ship.first().x() + VERTICAL * u8::from(ship.is_vertical()), ship.first().y()]);
    out.put_log(ships.chain(game.shots().iter().map(|cell| [cell.x(), cell.y()])))
}

pub(super) fn read(mut saved: SaveReader) -> Option<Game> {
    match saved.take::<u8>()? {
        DUEL => read_duel(&saved.take()?, saved.take_log()?).map(Game::Duel),
        HUNT => {
            let (map, given_up) = saved.take()?;
            let mut hunt = Hunt::new(map);
            for &[x, y] in saved.take_log()? {
                hunt.shoot(Cell::new(x, y)?).ok()?;
            }
            Some(Game::Hunt { hunt, given_up })
        }
        _ => None,
    }
}

fn read_duel(header: &DuelHeader, mut log: &[[u8; 2]]) -> Option<Duel> {
    let rules = if header.is_small { Rules::Small } else { Rules::Classic };
    let mut duel = Duel::new(rules, Player::numbered(header.first)?);
    for (player, count) in Player::BOTH.into_iter().zip(header.ships) {
        duel.set_fleet(player, read_fleet(rules, log.split_off(..usize::from(count))?)?).ok()?;
    }
    for &[x, y] in log {
        duel.shoot(Cell::new(x, y)?).ok()?;
    }
    if let Some(player) = header.resigned {
        duel.resign(Player::numbered(player)?);
    }
    Some(duel)
}

fn read_fleet(rules: Rules, log: &[[u8; 2]]) -> Option<Fleet> {
    let mut fleet = Fleet::new(rules);
    for &[column, y] in log {
        let first = Cell::new(column & !VERTICAL, y)?;
        fleet.place(Ship::new(rules, first, fleet.next_length()?, column >= VERTICAL)?).ok()?;
    }
    Some(fleet)
}
