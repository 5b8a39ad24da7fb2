//! From a table to its saved form.

use core::fmt::Write;

use heapless::String;

use super::records::{self, ENDINGS, Header, PROMOTIONS, SKILLS, VERTICAL};
use super::{CHECKSUM, MAGIC, VERSION};
use crate::battleship::{self, Cell};
use crate::chess;
use crate::table::{Game, Occupant, PLAYERS, Seat, Table};

/// 71 bytes of board, 10 of flags, and two counters of ten digits with their spaces.
const MAX_FEN_BYTES: usize = 104;

/// The saved form of `table`, or `None` if `buffer` is shorter than
/// [`MAX_SAVE_BYTES`](super::MAX_SAVE_BYTES) and the game needs more.
pub(crate) fn encode<'a>(table: &Table, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
    let mut fen = String::<MAX_FEN_BYTES>::new();
    if let Some(game) = table.chess() {
        write!(fen, "{}", game.start().fen()).ok()?;
    }
    let header = Header {
        seats: table.seats.each_ref().map(seat),
        clock: table.clock.map(|clock| records::Clock {
            base_seconds: clock.control.base_seconds,
            increment_seconds: clock.control.increment_seconds,
            left_ms: clock.left_ms,
        }),
        invitation: table.invitation.as_ref().map(|it| (it.code(), it.address())),
        date: table.date,
        game: game(&table.game, &fen),
        log_length: log(table).count().try_into().ok()?,
    };
    let mut end = postcard::to_slice(&(MAGIC, VERSION, header), buffer).ok()?.len();
    for entry in log(table) {
        buffer.get_mut(end..end + 2)?.copy_from_slice(&entry);
        end += 2;
    }
    let checksum = CHECKSUM.checksum(&buffer[..end]).to_le_bytes();
    buffer.get_mut(end..end + 4)?.copy_from_slice(&checksum);
    Some(&buffer[..end + 4])
}

fn seat(seat: &Seat) -> records::Seat<'_> {
    let occupant = match seat.occupant {
        Occupant::Person(port) => records::Occupant::Port(port as u8),
        Occupant::Computer(difficulty) => match difficulty.skill() {
            Some(skill) => records::Occupant::Skill(index(&SKILLS, &skill)),
            None => records::Occupant::Level(difficulty.level().get()),
        },
    };
    records::Seat { occupant, name: seat.name.get().unwrap_or_default() }
}

fn game<'a>(game: &Game, fen: &'a str) -> records::Game<'a> {
    match game {
        Game::Chess(game) => records::Game::Chess {
            simple: game.start().rules() == chess::Rules::Simple,
            fen,
            ending: game.declared().map(|outcome| {
                (index(&ENDINGS, &outcome.ending), outcome.winner.map(|color| color as u8))
            }),
        },
        Game::Duel(duel) => records::Game::Duel {
            small: duel.rules() == battleship::Rules::Small,
            first: duel.first() as u8,
            ships: PLAYERS.map(|player| duel.fleet(player).ships().len() as u8),
            resigned: duel.resigned().map(|player| player as u8),
        },
        Game::Hunt { hunt, given_up } => {
            records::Game::Hunt { map: hunt.map(), given_up: *given_up }
        }
    }
}

fn log(table: &Table) -> impl Iterator<Item = [u8; 2]> {
    let moves = table.chess().map_or(&[][..], chess::Game::moves).iter().map(|mv| {
        let promotion = u16::from(index(&PROMOTIONS, &mv.promotion()));
        (mv.from().index() as u16 | (mv.to().index() as u16) << 6 | promotion << 12).to_le_bytes()
    });
    let ships = (table.duel().into_iter())
        .flat_map(|duel| PLAYERS.into_iter().flat_map(|player| duel.fleet(player).ships()))
        .map(|ship| [ship.first().x() + VERTICAL * u8::from(ship.is_vertical()), ship.first().y()]);
    let shots: &[Cell] = match &table.game {
        Game::Chess(_) => &[],
        Game::Duel(duel) => duel.shots(),
        Game::Hunt { hunt, .. } => hunt.shots(),
    };
    moves.chain(ships).chain(shots.iter().map(|cell| [cell.x(), cell.y()]))
}

fn index<T: PartialEq>(list: &[T], value: &T) -> u8 {
    list.iter().position(|item| item == value).unwrap_or(0) as u8
}
