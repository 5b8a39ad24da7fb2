//! What is kept of a player's training: the rating, the puzzles seen, and those that will come back.
//!
//! Time is counted in puzzles, since a Pico has no calendar. `docs/puzzles.md` gives the layout.

use core::cmp::Reverse;
use core::ops::Range;

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Packed, Puzzle, packed, set};
use crate::checksum::CHECKSUM;
use crate::chess::elo::Elo;

/// The most that a storage keeps in one record.
pub(crate) const MAX_BYTES: usize = 2048;
const MAGIC: [u8; 4] = *b"PRLZ";
const FORMAT: u8 = 1;
pub(crate) const FIRST_RATING: u16 = 1000;
/// The magic, the format, the longest [`Header`], two lengths and a checksum.
const FRAME_BYTES: usize = 32;
const SEEN_BYTES: usize = set::CAPACITY / 8;
const CARD_BYTES: usize = MAX_BYTES - FRAME_BYTES - SEEN_BYTES;

/// A failed puzzle comes back after so many others, and then after each of the rest if it is solved.
pub const INTERVALS: [u32; 4] = [3, 9, 27, 81];

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    /// With its number.
    BuiltIn(u16),
    File,
    OwnGame,
}

/// Why bytes are not a player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Header {
    rating: Elo,
    /// How many puzzles have been ended, in any way.
    now: u32,
    edition: u32,
}

/// A puzzle that will come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Card<'a> {
    pub(crate) origin: Origin,
    /// An index into [`INTERVALS`].
    step: u8,
    pub(crate) due: u32,
    /// A [`Packed`] puzzle, or nothing for one of the built-in set.
    packed: &'a [u8],
}

impl<'a> Card<'a> {
    const fn new(origin: Origin, packed: &'a [u8]) -> Self {
        let packed = if matches!(origin, Origin::BuiltIn(_)) { &[] } else { packed };
        Self { origin, step: 0, due: 0, packed }
    }

    /// Whether it has yet to be solved since it was failed or added.
    pub(crate) const fn is_unsolved(&self) -> bool {
        self.step == 0
    }

    /// When it was last played.
    pub(crate) fn set_at(&self) -> u32 {
        self.due.saturating_sub(INTERVALS.get(usize::from(self.step)).copied().unwrap_or(0))
    }

    fn is_like(self, other: Card) -> bool {
        (self.origin, self.packed) == (other.origin, other.packed)
    }

    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        match self.origin {
            Origin::BuiltIn(number) => set::get(number),
            _ => postcard::from_bytes::<Packed>(self.packed).ok()?.unpack(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    header: Header,
    seen: [u8; SEEN_BYTES],
    /// One [`Card`] after another.
    cards: Vec<u8, CARD_BYTES>,
}

/// How a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Solved,
    /// With a hint or the engine.
    Helped,
    Failed,
    Skipped,
}

impl Progress {
    pub(crate) fn new() -> Self {
        let header =
            Header { rating: Elo::starting_at(FIRST_RATING), now: 0, edition: set::EDITION };
        Self { header, seen: [0; _], cards: Vec::new() }
    }

    pub(crate) const fn rating(&self) -> Elo {
        self.header.rating
    }

    pub(crate) const fn now(&self) -> u32 {
        self.header.now
    }

    pub(crate) fn has_seen(&self, number: u16) -> bool {
        self.seen.get(usize::from(number / 8)).is_some_and(|byte| byte >> (number % 8) & 1 == 1)
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = Card<'_>> {
        self.placed_cards().map(|(_, card)| card)
    }

    /// Notes the end of a puzzle. Only the first meeting is rated, and only if there was no help.
    pub(crate) fn record(
        &mut self,
        puzzle: &Puzzle,
        origin: Origin,
        grade: Grade,
        is_repeat: bool,
    ) {
        self.header.now = self.header.now.saturating_add(1);
        let packed = Packed::pack(puzzle);
        let card = Card::new(origin, &packed);
        let step = self.take(card);
        let mut is_first = step.is_none() && !is_repeat;
        if let Origin::BuiltIn(number) = origin {
            is_first &= !self.has_seen(number);
            self.seen[usize::from(number / 8) % SEEN_BYTES] |= 1 << (number % 8);
        }
        if let (Some(rating), Grade::Solved | Grade::Failed, true) =
            (puzzle.rating, grade, is_first)
        {
            self.header.rating.update(rating, 100 * u8::from(grade == Grade::Solved));
        }
        let step = match grade {
            Grade::Solved => step.map(|it| it.saturating_add(1)),
            Grade::Helped | Grade::Failed => Some(0),
            Grade::Skipped => step,
        };
        if let Some((step, wait)) = step.and_then(|it| Some((it, INTERVALS.get(usize::from(it))?)))
        {
            self.put(Card { step, due: self.header.now.saturating_add(*wait), ..card });
        }
    }

    /// Adds a mistake from the player's own game, to come at every other puzzle from now on.
    pub(crate) fn add_mistake(&mut self, puzzle: &Puzzle) {
        let packed = Packed::pack(puzzle);
        let card = Card::new(Origin::OwnGame, &packed);
        if !self.cards().any(|it| it.is_like(card)) {
            let is_free = |&due: &u32| self.cards().all(|it| it.due != due);
            let due = (self.now()..u32::MAX).step_by(2).find(is_free).unwrap_or(0);
            self.put(Card { due, ..card });
        }
    }

    fn placed_cards(&self) -> impl Iterator<Item = (Range<usize>, Card<'_>)> {
        let mut end = 0;
        core::iter::from_fn(move || {
            let (start, (card, rest)) = (end, postcard::take_from_bytes(&self.cards[end..]).ok()?);
            end = self.cards.len() - rest.len();
            Some((start..end, card))
        })
    }

    /// Takes out the card for the same puzzle, and returns its step.
    fn take(&mut self, like: Card) -> Option<u8> {
        let (place, card) = self.placed_cards().find(|(_, it)| it.is_like(like))?;
        let step = card.step;
        self.cards.drain(place);
        Some(step)
    }

    /// To make room, the best known card goes, and of those the oldest.
    fn put(&mut self, card: Card) {
        let mut buffer = [0; packed::MAX_BYTES + 16];
        let Ok(bytes) = postcard::to_slice(&card, &mut buffer) else { return };
        while self.cards.extend_from_slice(bytes).is_err() {
            let best_known = self.placed_cards().min_by_key(|(_, it)| Reverse(it.step));
            let place = best_known.map_or(0..self.cards.len(), |(place, _)| place);
            self.cards.drain(place);
        }
    }
}

/// The record.
impl Progress {
    pub(crate) fn encode<'a>(&self, buffer: &'a mut [u8; MAX_BYTES]) -> &'a [u8] {
        let body = (MAGIC, FORMAT, self.header, self.seen.as_slice(), self.cards.as_slice());
        let length = postcard::to_slice(&body, buffer).map_or(0, |written| written.len());
        let checksum = CHECKSUM.checksum(&buffer[..length]).to_le_bytes();
        buffer[length..][..checksum.len()].copy_from_slice(&checksum);
        &buffer[..length + checksum.len()]
    }

    /// Becomes what `bytes` hold. Bytes after the record are ignored.
    pub(crate) fn decode(&mut self, bytes: &[u8]) -> Result<(), Unreadable> {
        type Body<'a> = ([u8; 4], u8, Header, &'a [u8], &'a [u8]);
        if bytes.strip_prefix(&MAGIC).and_then(<[u8]>::first).is_some_and(|&it| it > FORMAT) {
            return Err(Unreadable::Newer);
        }
        let ((.., header, seen, cards), rest) =
            postcard::take_from_bytes::<Body>(bytes).map_err(|_| Unreadable::Damaged)?;
        let checksum = CHECKSUM.checksum(&bytes[..bytes.len() - rest.len()]).to_le_bytes();
        if !rest.starts_with(&checksum) || seen.len() != SEEN_BYTES || cards.len() > CARD_BYTES {
            return Err(Unreadable::Damaged);
        }
        self.header = header;
        self.seen.copy_from_slice(seen);
        self.cards.clear();
        self.cards.extend(cards.iter().copied());
        if header.edition != set::EDITION {
            self.forget_built_in();
        }
        Ok(())
    }

    fn forget_built_in(&mut self) {
        (self.header.edition, self.seen) = (set::EDITION, [0; _]);
        let numbered =
            |it: &Self| it.placed_cards().find(|it| it.1.packed.is_empty()).map(|it| it.0);
        while let Some(place) = numbered(self) {
            self.cards.drain(place);
        }
    }
}
