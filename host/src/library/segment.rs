//! A segment: games that came together, with their own captions and index. It is written once.
//!
//! An import therefore only appends to the database, and is as quick at its millionth game as at
//! its first.

use std::cell::OnceCell;
use std::rc::Rc;

use redb::WriteTransaction;

use super::captions::{Builder, Captions};
use super::game::Record;
use super::index::{self, Tallies};
use super::line::{Arrival, Line};
use super::parts::{self, Home, List, Part, Parts, pack_list};
use super::store::{self, Label, SEGMENTS};
use super::{Error, GameId, Result};

pub(super) const MAX_GAMES: usize = 1 << 15;

/// So many texts are compressed together.
const BLOCK_GAMES: usize = 32;

/// Takes at most [`MAX_GAMES`].
pub(super) fn build(records: &[Record]) -> (Label, Parts) {
    let (mut captions, mut identities) = (Builder::default(), Vec::new());
    let (mut lines, mut line_ends) = (Vec::new(), Vec::new());
    for record in records {
        captions.push(&record.caption);
        identities.extend(record.identity.to_le_bytes());
        identities.extend((record.text.len() as u16).to_le_bytes());
        lines.extend_from_slice(&record.line);
        line_ends.push(lines.len());
    }
    let (mut texts, mut text_ends, mut block) = (Vec::new(), Vec::new(), Vec::new());
    for records in records.chunks(BLOCK_GAMES) {
        block.clear();
        for Record { text, .. } in records {
            block.extend((text.len() as u32).to_le_bytes());
            block.extend_from_slice(text.as_bytes());
        }
        texts.extend(store::compress(&block));
        text_ends.push(texts.len());
    }
    let [rows, words] = captions.finish().pack();
    let (lines, texts) = (pack_list(&line_ends, &lines), pack_list(&text_ends, &texts));
    let (bits, postings, tallies) = index::build(records);
    let label = Label { games: records.len() as u32, bits, ..Label::default() };
    (label, [rows, words, identities, lines, texts, postings, tallies])
}

/// Stores games for an import, and returns their segment's number.
pub(super) fn store(writing: &WriteTransaction, import: u32, records: &[Record]) -> Result<u32> {
    let ((label, parts), number) = (build(records), store::new_number(writing)?);
    parts::write(writing, number, &parts)?;
    writing.open_table(SEGMENTS)?.insert(number, &*store::encode(&Label { import, ..label }))?;
    Ok(number)
}

/// A segment, as one reading of the library has it.
#[derive(Clone, Copy)]
pub(super) struct Segment<'a> {
    pub(super) number: u32,
    pub(super) label: &'a Label,
    pub(super) home: Home<'a>,
    pub(super) captions: &'a OnceCell<Rc<Captions>>,
}

impl<'a> Segment<'a> {
    pub(super) fn captions(self) -> Result<&'a Rc<Captions>> {
        if let Some(captions) = self.captions.get() {
            return Ok(captions);
        }
        let read = Captions::unpack(&self.home.whole(Part::Rows)?, self.home.whole(Part::Words)?);
        let read = read.filter(|it| it.len() == self.label.games as usize).ok_or(Error::Damaged)?;
        Ok(self.captions.get_or_init(|| read.into()))
    }

    pub(super) fn has(self, game: u16) -> bool {
        u32::from(game) < self.label.games && self.label.deleted.binary_search(&game).is_err()
    }

    pub(super) fn games(self) -> impl Iterator<Item = u16> {
        (0..self.label.games as u16).filter(move |&game| self.has(game))
    }

    pub(super) fn ids(self) -> impl Iterator<Item = GameId> {
        self.games().map(move |index| GameId { segment: self.number, index })
    }

    /// Each game's identity, and the low bits of its text's length.
    pub(super) fn identities(self) -> Result<Vec<(u64, u16)>> {
        let read = |&[identity @ .., low, high]: &[u8; 10]| {
            (u64::from_le_bytes(identity), u16::from_le_bytes([low, high]))
        };
        let all: Vec<_> =
            self.home.whole(Part::Identities)?.as_chunks().0.iter().map(read).collect();
        if all.len() == self.label.games as usize { Ok(all) } else { Err(Error::Damaged) }
    }

    pub(super) fn lines(self) -> Lines<'a> {
        Lines(self.home.list(Part::Lines))
    }

    pub(super) fn texts(self) -> Texts<'a> {
        Texts { list: self.home.list(Part::Texts), block: None }
    }

    /// The games that may have reached a position.
    pub(super) fn candidates(self, key: u64) -> Result<Vec<u16>> {
        index::candidates(self.home, self.label.bits, key)
    }

    /// Those that have, and that `is_wanted`.
    pub(super) fn reaching(self, key: u64, is_wanted: impl Fn(u16) -> bool) -> Result<Vec<u16>> {
        let (candidates, mut lines) = (self.candidates(key)?, self.lines());
        let counted = index::add_tallies(self.home, self.label.bits, key, &mut Tallies::default())?;
        let mut games = Vec::new();
        for &game in candidates.iter().filter(|&&it| self.has(it) && is_wanted(it)) {
            if counted == candidates.len() || lines.find(game, key)?.is_some() {
                games.push(game);
            }
        }
        Ok(games)
    }

    /// Counts what all its games played in a position.
    pub(super) fn tally(self, key: u64, sum: &mut Tallies) -> Result<()> {
        if index::add_tallies(self.home, self.label.bits, key, sum)? == 0 {
            return self.tally_games(key, &self.candidates(key)?, sum);
        }
        let mut lines = self.lines();
        for &game in &self.label.deleted {
            lines.find(game, key)?.into_iter().for_each(|it| sum.take_away(it));
        }
        Ok(())
    }

    pub(super) fn tally_games(self, key: u64, games: &[u16], sum: &mut Tallies) -> Result<()> {
        let mut lines = self.lines();
        for &game in games.iter().filter(|&&it| self.has(it)) {
            lines.find(game, key)?.into_iter().for_each(|it| sum.add(it));
        }
        Ok(())
    }
}

pub(super) struct Lines<'a>(List<'a>);

impl Lines<'_> {
    pub(super) fn get(&mut self, game: u16) -> Result<Line<'_>> {
        Line::unpack(self.0.get(game.into())?).ok_or(Error::Damaged)
    }

    pub(super) fn find(&mut self, game: u16, key: u64) -> Result<Option<Arrival>> {
        Ok(self.get(game)?.find(key))
    }
}

pub(super) struct Texts<'a> {
    list: List<'a>,
    /// The one that was read last, with its number.
    block: Option<(usize, Vec<u8>)>,
}

impl Texts<'_> {
    /// As it was imported.
    pub(super) fn get(&mut self, game: u16) -> Result<&str> {
        let number = usize::from(game) / BLOCK_GAMES;
        let block = match self.block.take().filter(|it| it.0 == number) {
            Some(block) => block,
            None => (number, store::decompress(self.list.get(number)?)?),
        };
        let mut rest = &self.block.insert(block).1[..];
        let mut texts = std::iter::from_fn(|| {
            let (&length, after) = rest.split_first_chunk()?;
            let text;
            (text, rest) = after.split_at_checked(u32::from_le_bytes(length) as usize)?;
            Some(text)
        });
        let text = texts.nth(usize::from(game) % BLOCK_GAMES);
        text.and_then(|it| str::from_utf8(it).ok()).ok_or(Error::Damaged)
    }
}
