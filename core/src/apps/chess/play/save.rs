//! A game of chess as it is saved: any record, its start, any declared end, and its moves.
//!
//! The order of fields and of the lists is the format: change none of it.

use core::fmt::Write;

use heapless::String;
use serde::{Deserialize, Serialize};

use crate::apps::chess::{color_of, kind_of};
use crate::chess::opening::Opening;
use crate::chess::tree::Tree;
use crate::chess::{Color, Ending, Game, Move, Outcome, Position, Record, Rules};
use crate::console::app::{GameKind, Player, SaveFull, SaveReader, SaveTag, SaveWriter};

/// The first byte of a game that is only its moves, and of one whose record stands before them.
const PLAIN: u8 = SaveTag::Chess as u8;
const RECORDED: u8 = SaveTag::AnnotatedChess as u8;

/// 71 bytes of board, 10 of flags, and two counters of ten digits with their spaces.
const MAX_FEN_BYTES: usize = 104;

/// The endings that the moves alone do not show.
const ENDINGS: [Ending; 6] = [
    Ending::Declared,
    Ending::Resignation,
    Ending::Timeout,
    Ending::Agreement,
    Ending::Threefold,
    Ending::FiftyMoves,
];

#[derive(Serialize, Deserialize)]
struct Header<'a> {
    is_simple: bool,
    fen: &'a str,
    /// An index into [`ENDINGS`], and the winner.
    ending: Option<(u8, Option<u8>)>,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord<Bytes> {
    /// How many moves of the tree's main line stand, and how many of the game's follow them.
    plies: u32,
    tail: u32,
    tree: Bytes,
}

impl<'a> Header<'a> {
    fn take(saved: &mut SaveReader<'a>) -> Option<(Self, Option<SavedRecord<&'a [u8]>>)> {
        let record = match saved.take()? {
            PLAIN => None,
            RECORDED => Some(saved.take()?),
            _ => return None,
        };
        Some((saved.take()?, record))
    }

    fn start(&self) -> Option<Position> {
        Position::from_fen(self.fen, if self.is_simple { Rules::Simple } else { Rules::Fide }).ok()
    }
}

pub(super) fn write(
    record: &Record,
    workspace: &[u8],
    out: &mut SaveWriter,
) -> Result<(), SaveFull> {
    let (game, tree) = (&record.game, Tree::reopen(workspace));
    if let Some((plies, tail)) = record.extent(tree).map(|it| (it.0 as u32, it.1 as u32)) {
        // A length and then that many bytes is how postcard writes a slice.
        out.put(&(RECORDED, SavedRecord { plies, tail, tree: tree.saved_len() }))?;
        out.put_with(|room| tree.save(room).ok())?;
        write_moves(game, out)
    } else {
        write_plain(game, out)
    }
}

pub(super) fn write_plain(game: &Game, out: &mut SaveWriter) -> Result<(), SaveFull> {
    out.put(&PLAIN)?;
    write_moves(game, out)
}

fn write_moves(game: &Game, out: &mut SaveWriter) -> Result<(), SaveFull> {
    let mut fen = String::<MAX_FEN_BYTES>::new();
    write!(fen, "{}", game.start().fen()).map_err(|_| SaveFull)?;
    let ending = game
        .declared()
        .map(|outcome| (index(&ENDINGS, &outcome.ending), outcome.winner.map(|color| color as u8)));
    out.put(&Header { is_simple: game.start().rules() == Rules::Simple, fen: &fen, ending })?;
    out.put_log(game.moves().iter().map(|mv| mv.to_saved().to_le_bytes()))
}

/// The kind of chess, and the number of the move that is to be made.
pub(super) fn summarize(mut saved: SaveReader) -> Option<(GameKind, u32)> {
    let start = Header::take(&mut saved)?.0.start()?;
    let plies = saved.take_log()?.len() as u32 + u32::from(start.turn() == Color::Black);
    Some((kind_of(start.rules()), start.fullmove_number().saturating_add(plies / 2)))
}

/// The position that the game has come to.
pub(super) fn position(mut saved: SaveReader) -> Option<Position> {
    let mut position = Header::take(&mut saved)?.0.start()?;
    for &entry in saved.take_log()? {
        position.play(Move::from_saved(u16::from_le_bytes(entry))?).ok()?;
    }
    Some(position)
}

/// The opening, and the end if that was declared or leaves no move.
pub(crate) fn outline(mut saved: SaveReader) -> Option<(Option<Opening>, Option<Outcome>)> {
    let (header, _) = Header::take(&mut saved)?;
    let (start, log) = (header.start()?, saved.take_log()?);
    let (moves, mut position) =
        (log.iter().map_while(|&entry| Move::from_saved(u16::from_le_bytes(entry))), start);
    _ = moves.clone().try_for_each(|mv| position.play(mv));
    let outcome = header.ending.and_then(read_outcome).or_else(|| position.final_outcome());
    Some((Opening::reached(&start, moves), outcome))
}

/// `None` for a damaged game.
pub(super) fn read(mut saved: SaveReader, record: &mut Record, workspace: &mut [u8]) -> Option<()> {
    let ((header, notes), game) = (Header::take(&mut saved)?, &mut record.game);
    game.restart(header.start()?);
    for &entry in saved.take_log()? {
        game.replay(Move::from_saved(u16::from_le_bytes(entry))?).ok()?;
    }
    if let Some(ending) = header.ending {
        game.declare(read_outcome(ending)?);
    }
    let Some(SavedRecord { plies, tail, tree }) = notes else { return Some(()) };
    record.rejoin(Tree::load(workspace, tree).ok()?.view(), (plies as usize, tail as usize))
}

fn read_outcome((ending, winner): (u8, Option<u8>)) -> Option<Outcome> {
    let winner = match winner {
        Some(number) => Some(color_of(Player::numbered(number)?)),
        None => None,
    };
    Some(Outcome { winner, ending: *ENDINGS.get(usize::from(ending))? })
}

fn index<T: PartialEq>(list: &[T], value: &T) -> u8 {
    list.iter().position(|item| item == value).unwrap_or(0) as u8
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::{Position, Record, Rules, read, write};
    use crate::chess::Game;
    use crate::console::Port;
    use crate::console::app::{Cover, Table};
    use crate::console::store::save::{Envelope, MAX_SAVE_BYTES, encode};
    use crate::console::table::{Clock, Occupant};

    #[test]
    fn the_largest_game_fits_and_survives_the_checkpoint() {
        let fen = "r1b1k1n1/1p1p1p1p/p1p1p1p1/1q1b1r1n/1Q1B1R1N/P1P1P1P1/1P1P1P1P/R1B1K1N1 w Qq - 99 9999";
        let mut record = Record::new(Position::from_fen(fen, Rules::Fide).unwrap());
        let (name, mut table) = ("ж".repeat(40), Table::default());
        table.clock = "600+600".parse().ok().map(Clock::new);
        table.seats.name_people([&name, &name]);
        table.seats.0[1].occupant = Occupant::Person(Port::Second);
        let cover = Cover::new(Port::First, Some((u16::MAX, 12, 31)));
        for (ply, mv) in ["a1a2", "a8a7", "a2a1", "a7a8"].iter().cycle().take(1500).enumerate() {
            record.game.replay(mv.parse().unwrap()).unwrap();
            if ply + 1 == Game::MAX_PLIES || ply == 1499 {
                let (mut buffer, mut back) =
                    ([0; MAX_SAVE_BYTES], Record::new(*record.game.position()));
                let bytes =
                    encode(&cover, Some(&table), None, &mut buffer, |out| write(&record, &[], out))
                        .unwrap();
                let envelope = Envelope::open(bytes).unwrap();
                read(envelope.body, &mut back, &mut []).unwrap();
                let (seated, dated) = envelope.seating().unwrap();
                assert_eq!(
                    (&seated.seats, seated.clock, dated.date),
                    (&table.seats, table.clock, cover.date)
                );
                let (back, game) = (&back.game, &record.game);
                assert_eq!(back.position().fen().to_string(), game.position().fen().to_string());
                assert_eq!((back.moves(), back.outcome()), (game.moves(), game.outcome()));
            }
        }
    }
}
