//! Turning a stream of PGN into records, a piece at a time.

use std::io::{self, BufRead};
use std::mem;

use parlour_core::chess::pgn::{self, Reader, Summary};

use crate::library::game::{Game, Record};
use crate::library::store::Bookmark;

/// No larger game could be opened.
pub(crate) const MAX_GAME_BYTES: usize = 16 << 20;

/// Why a game is passed over.
#[derive(Debug)]
pub(crate) enum Fault {
    Pgn(pgn::Error),
    /// With its number.
    TooLarge(u32),
}

/// The games of some part of a source.
#[derive(Debug, Default)]
pub(super) struct Piece {
    pub(super) records: Vec<Record>,
    pub(super) faults: Vec<Fault>,
    /// Where to go on from, once this piece and all before it are stored.
    pub(super) bookmark: Option<Bookmark>,
}

/// The end of a game in a text, and that game's number.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) offset: u64,
    pub(super) games: u32,
}

/// Reads the games after `from`, and hands `take` each piece with the end of the last sound game so
/// far. False if `take` has said to stop. A game that a failure cuts short is left out.
pub(super) fn read(
    text: &mut impl BufRead,
    from: Place,
    mut take: impl FnMut(Piece, Place) -> bool,
) -> io::Result<bool> {
    let reader = Reader::after(from.games, skip(text, from.offset)?);
    let mut state = State { reader, from, place: from, ..State::default() };
    state.reader.take_diagrams(true);
    loop {
        let mut chunk = text.fill_buf()?;
        let length = chunk.len();
        state.held.extend_from_slice(chunk);
        while let Some(answer) = match length {
            0 => state.reader.finish(&mut state.game),
            _ => state.reader.read(&mut chunk, &mut state.game),
        } {
            state.note(answer);
        }
        text.consume(length);
        state.release();
        let wants_more = take(mem::take(&mut state.piece), state.place);
        if !wants_more || length == 0 {
            return Ok(wants_more);
        }
    }
}

/// Passes over so many bytes, and counts their lines.
fn skip(text: &mut impl BufRead, mut count: u64) -> io::Result<u32> {
    let mut ends = [0; 2];
    while count > 0
        && let chunk @ [_, ..] = text.fill_buf()?
    {
        let length = count.min(chunk.len() as u64) as usize;
        for (sum, end) in ends.iter_mut().zip(*b"\n\r") {
            *sum += bytecount::count(&chunk[..length], end);
        }
        text.consume(length);
        count -= length as u64;
    }
    Ok(ends[0].max(ends[1]) as u32)
}

#[derive(Default)]
struct State {
    reader: Reader,
    game: Game,
    /// The text since the last game, and the reader's offset at its start.
    held: Vec<u8>,
    held_from: u64,
    from: Place,
    place: Place,
    piece: Piece,
}

impl State {
    fn note(&mut self, answer: Result<Summary, pgn::Error>) {
        let summary = match answer {
            Ok(summary) => summary,
            Err(error) => return self.piece.faults.push(Fault::Pgn(error)),
        };
        let span = self.reader.span();
        let [start, end] = [span.start, span.end].map(|it| it.checked_sub(self.held_from));
        let text =
            start.zip(end).and_then(|(start, end)| self.held.get(start as usize..end as usize));
        match text.filter(|it| it.len() <= MAX_GAME_BYTES) {
            Some(text) => {
                let text = str::from_utf8(text)
                    .map_or_else(|_| String::from_utf8_lossy(text).into(), String::from);
                self.piece.records.push(self.game.record(
                    summary.score(),
                    Some(&summary.position),
                    text,
                ));
            }
            None => self.piece.faults.push(Fault::TooLarge(summary.number)),
        }
        self.place = Place { offset: self.from.offset + span.end, games: summary.number };
    }

    /// Lets go of the text that no game can need any more.
    fn release(&mut self) {
        let mut count =
            (self.place.offset - self.from.offset).saturating_sub(self.held_from) as usize;
        if self.held.len() > 2 * MAX_GAME_BYTES {
            count = count.max(self.held.len() - MAX_GAME_BYTES);
        }
        self.held.drain(..count);
        self.held_from += count as u64;
    }
}
