//! From saved bytes to a table. Every ship, shot and move must pass the rules again.

use super::records::{self, ENDINGS, Header, PROMOTIONS, SKILLS, VERTICAL};
use super::{CHECKSUM, DecodeError, MAGIC, VERSION};
use crate::battleship::{self, Cell, Duel, Fleet, Hunt, Player, Ship};
use crate::chess::{self, Move, Outcome, Position, Square};
use crate::table::{
    Clock, Difficulty, Game, Invitation, Name, Occupant, PLAYERS, Port, Seat, Table, TimeControl,
    color_of,
};

type Log = [[u8; 2]];

/// Fills a scratch table in place, which spares the Pico's stack. After an error it is of no use.
pub(crate) fn decode(bytes: &[u8], table: &mut Table) -> Result<(), DecodeError> {
    match bytes.strip_prefix(MAGIC) {
        None if !MAGIC.starts_with(bytes) => return Err(DecodeError::NotASave),
        Some([version, ..]) if *version > VERSION => return Err(DecodeError::Newer),
        _ => {}
    }
    let (content, checksum) = bytes.split_last_chunk().ok_or(DecodeError::Damaged)?;
    if CHECKSUM.checksum(content) != u32::from_le_bytes(*checksum) {
        return Err(DecodeError::Damaged);
    }
    let ((_, version, header), log) = postcard::take_from_bytes::<([u8; 4], u8, Header)>(content)?;
    if version != VERSION || log.len() != 2 * usize::from(header.log_length) {
        return Err(DecodeError::Damaged);
    }
    fill(table, header, log.as_chunks().0)
        .filter(|()| is_playable(table))
        .ok_or(DecodeError::Damaged)
}

fn fill(table: &mut Table, header: Header, log: &Log) -> Option<()> {
    table.clock = match header.clock {
        Some(clock) => Some(Clock {
            control: TimeControl::new(clock.base_seconds, clock.increment_seconds)?,
            left_ms: clock.left_ms,
        }),
        None => None,
    };
    table.invitation = match header.invitation {
        Some((code, address)) => Some(Invitation::new(code, address)?),
        None => None,
    };
    table.date = header.date;
    table.seats = [seat(&header.seats[0])?, seat(&header.seats[1])?];
    replay(&mut table.game, header.game, log)
}

/// Whether the console could have laid this table.
fn is_playable(table: &Table) -> bool {
    let [first, second] = table.seats.each_ref().map(|seat| seat.occupant);
    let fits = |occupant| match occupant {
        Occupant::Person(_) => true,
        Occupant::Computer(difficulty) => difficulty.suits(table.kind()),
    };
    let is_hunt = matches!(table.game, Game::Hunt { .. });
    table.seats.iter().any(|seat| seat.port().is_some())
        && fits(first)
        && fits(second)
        && (first == second || !is_hunt)
        && (table.clock.is_none() || table.kind().is_chess())
        && (table.invitation.is_none()
            || table.has_seat_for(Port::Second) && table.rival_of(Port::Second).is_some())
}

fn seat(record: &records::Seat) -> Option<Seat> {
    let occupant = match record.occupant {
        records::Occupant::Port(port) => Occupant::Person(at(&Port::ALL, port)?),
        records::Occupant::Skill(skill) => {
            Occupant::Computer(Difficulty::named(at(&SKILLS, skill)?))
        }
        records::Occupant::Level(level) => Occupant::Computer(Difficulty::numbered(level)?),
    };
    Some(Seat { occupant, name: Name::new(record.name) })
}

fn replay(place: &mut Game, record: records::Game, log: &Log) -> Option<()> {
    match record {
        records::Game::Chess { simple, fen, ending } => {
            let rules = if simple { chess::Rules::Simple } else { chess::Rules::Fide };
            *place = Game::Chess(chess::Game::new(Position::from_fen(fen, rules).ok()?));
            let Game::Chess(game) = place else { return None };
            for &entry in log {
                game.replay(chess_move(entry)?).ok()?;
            }
            if let Some((ending, winner)) = ending {
                let winner = optional_player(winner)?.map(color_of);
                game.declare(Outcome { winner, ending: at(&ENDINGS, ending)? });
            }
        }
        records::Game::Duel { small, first, ships, resigned } => {
            let rules = if small { battleship::Rules::Small } else { battleship::Rules::Classic };
            let mut duel = Duel::new(rules, at(&PLAYERS, first)?);
            let mut log = log;
            for (player, count) in PLAYERS.into_iter().zip(ships) {
                duel.set_fleet(player, fleet(rules, log.split_off(..usize::from(count))?)?).ok()?;
            }
            for &[x, y] in log {
                duel.shoot(Cell::new(x, y)?).ok()?;
            }
            if let Some(player) = optional_player(resigned)? {
                duel.resign(player);
            }
            *place = Game::Duel(duel);
        }
        records::Game::Hunt { map, given_up } => {
            let mut hunt = Hunt::new(map);
            for &[x, y] in log {
                hunt.shoot(Cell::new(x, y)?).ok()?;
            }
            *place = Game::Hunt { hunt, given_up };
        }
    }
    Some(())
}

fn chess_move(entry: [u8; 2]) -> Option<Move> {
    let bits = u16::from_le_bytes(entry);
    let square = |bits: u16| Square::new((bits & 7) as u8, (bits >> 3 & 7) as u8);
    Some(Move::new(square(bits)?, square(bits >> 6)?, at(&PROMOTIONS, (bits >> 12) as u8)?))
}

fn fleet(rules: battleship::Rules, log: &Log) -> Option<Fleet> {
    let mut fleet = Fleet::new(rules);
    for &[column, y] in log {
        let first = Cell::new(column & !VERTICAL, y)?;
        fleet.place(Ship::new(rules, first, fleet.next_length()?, column >= VERTICAL)?).ok()?;
    }
    Some(fleet)
}

/// The outer `None` is a number that names no player.
fn optional_player(number: Option<u8>) -> Option<Option<Player>> {
    number.map_or(Some(None), |number| at(&PLAYERS, number).map(Some))
}

fn at<T: Copy>(list: &[T], index: u8) -> Option<T> {
    list.get(usize::from(index)).copied()
}
