//! What the library takes from a game as it is read: its heading, its main line and its identity.

use std::fmt::Write;

use crc::{CRC_64_XZ, Crc, Table};
use parlour_core::chess::opening::Opening;
use parlour_core::chess::pgn::{ErrorKind, Text, Visitor};
use parlour_core::chess::{Color, Move, Position, Rules};
use parlour_core::console::{GameKind, Heading};

use super::facts::{self, Facts, Score, Speed};
use super::line::{self, Line};

pub(super) static DIGEST: Crc<u64, Table<16>> = Crc::<u64, Table<16>>::new(&CRC_64_XZ);

/// The characters of a tag that a list shows and searches.
const MAX_CHARACTERS: usize = 100;
/// No named opening takes so many moves.
const OPENING_PLIES: usize = 60;

/// The tags that are read.
#[derive(Clone, Copy)]
enum Tag {
    Event,
    Site,
    Round,
    White,
    Black,
    WhiteElo,
    BlackElo,
    Link,
    Date,
    UtcDate,
    UtcTime,
    Time,
    TimeControl,
    Eco,
    Opening,
    WhiteType,
    BlackType,
}

const TAGS: usize = Tag::BlackType as usize + 1;

impl Tag {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "Event" => Self::Event,
            "Site" => Self::Site,
            "Round" => Self::Round,
            "White" => Self::White,
            "Black" => Self::Black,
            "WhiteElo" => Self::WhiteElo,
            "BlackElo" => Self::BlackElo,
            "Link" => Self::Link,
            "Date" => Self::Date,
            "UTCDate" => Self::UtcDate,
            "UTCTime" => Self::UtcTime,
            "Time" | "StartTime" => Self::Time,
            "TimeControl" => Self::TimeControl,
            "ECO" => Self::Eco,
            "Opening" => Self::Opening,
            "WhiteType" => Self::WhiteType,
            "BlackType" => Self::BlackType,
            _ => return None,
        })
    }
}

/// What has been read of one game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Game {
    pub(crate) start: Option<Position>,
    pub(crate) main_line: Vec<Move>,
    /// Of the position before each move.
    keys: Vec<u64>,
    tags: [String; TAGS],
    /// The last named position so far.
    opening: Option<Opening>,
}

/// A game's row in a list.
#[derive(Clone, Debug)]
pub(crate) struct Caption {
    /// The texts of a [`Heading`], with tabs between them. None has a control code.
    pub(super) texts: String,
    pub(super) facts: Facts,
}

impl From<&Heading<'_>> for Caption {
    fn from(heading: &Heading<'_>) -> Self {
        let (date, score) = (facts::date(heading.date), Score::of(heading.result));
        Self {
            texts: heading.fields().join("\t"),
            facts: Facts { date, score, ..Facts::default() },
        }
    }
}

/// A game on its way into a segment.
#[derive(Debug)]
pub(crate) struct Record {
    pub(super) caption: Caption,
    pub(super) identity: u64,
    /// A packed [`Line`].
    pub(super) line: Vec<u8>,
    /// Of each position of the main line, the last one too.
    pub(super) keys: Vec<u64>,
    /// As its file has it.
    pub(super) text: String,
}

impl Game {
    /// Empty if the game has none, or one that says "unknown".
    fn tag(&self, tag: Tag) -> &str {
        let value = &self.tags[tag as usize];
        if value.bytes().all(|it| matches!(it, b'?' | b'.')) { "" } else { value }
    }

    fn either(&self, first: Tag, second: Tag) -> &str {
        Some(self.tag(first)).filter(|it| !it.is_empty()).unwrap_or_else(|| self.tag(second))
    }

    /// `end` is the last position, unless the game was refused.
    pub(crate) fn caption(&self, result: &str, end: Option<&Position>) -> Caption {
        let named = end.and_then(|end| self.name_of(end)).or(self.opening);
        let is_simple = self.start.is_some_and(|it| it.rules() != Rules::Fide);
        let kind = if is_simple { GameKind::SimpleChess } else { GameKind::Chess }.name();
        let date = self.either(Tag::Date, Tag::UtcDate);
        let mut texts = String::with_capacity(160);
        for text in [date, kind, self.tag(Tag::White), self.tag(Tag::Black), result] {
            texts.extend([text, "\t"]);
        }
        let (eco, name) = (self.tag(Tag::Eco), self.tag(Tag::Opening));
        match named {
            // A string takes all that is written.
            Some(opening) => _ = write!(texts, "{opening}"),
            None => {
                texts.extend([eco, if eco.is_empty() || name.is_empty() { "" } else { " " }, name])
            }
        }
        let is_program = [Tag::WhiteType, Tag::BlackType].map(|it| self.tag(it) == "program");
        let facts = Facts {
            date: facts::date(date),
            time: facts::time(self.either(Tag::UtcTime, Tag::Time)),
            ratings: [Tag::WhiteElo, Tag::BlackElo].map(|it| self.tag(it).parse().unwrap_or(0)),
            score: Score::of(result),
            speed: Speed::of(self.tag(Tag::TimeControl)),
            person: match is_program {
                [false, true] => Some(Color::White),
                [true, false] => Some(Color::Black),
                _ => None,
            },
        };
        Caption { texts, facts }
    }

    /// A refused game has no `end`, and reaches no position.
    pub(crate) fn record(&self, result: &str, end: Option<&Position>, text: String) -> Record {
        let caption = self.caption(result, end);
        let start = self.start.unwrap_or_else(|| Position::new(Rules::Fide));
        let line = Line::pack(caption.facts.score, &start, end.map_or(&[], |_| &self.main_line));
        let keys = end.map_or_else(Vec::new, |end| [&self.keys, &[line::key(end)][..]].concat());
        Record { identity: self.identity(&line), caption, line, keys, text }
    }

    /// Two games are one if their moves and results are, and so is their address on a site, or else
    /// who played them, where and when. The library holds these numbers, so they must never change.
    fn identity(&self, line: &[u8]) -> u64 {
        const ADDRESSES: [&str; 2] = ["https://lichess.org/", "https://www.chess.com/game/"];
        let is_address = |text: &&str| {
            let is_id = |id: &str| id.len() >= 8 && !id.starts_with("study");
            ADDRESSES.iter().any(|site| text.strip_prefix(site).is_some_and(is_id))
        };
        let mut digest = DIGEST.digest();
        let mut add =
            |text: &str| [text.as_bytes(), b"\n"].into_iter().for_each(|it| digest.update(it));
        if let Some(address) =
            [Tag::Link, Tag::Site].map(|it| self.tag(it)).into_iter().find(is_address)
        {
            add(address);
        } else {
            use Tag::*;
            for tag in [Event, Site, Round, White, Black, WhiteElo, BlackElo, Link] {
                add(self.tag(tag));
            }
            add(self.either(Date, UtcDate));
            add(self.either(UtcTime, Time));
        }
        digest.update(line);
        digest.finalize()
    }

    /// The name of the position after the moves so far, unless the game names its own opening.
    fn name_of(&self, position: &Position) -> Option<Opening> {
        let is_wanted = self.main_line.len() < OPENING_PLIES && self.tag(Tag::Opening).is_empty();
        is_wanted.then(|| Opening::of(position)).flatten()
    }
}

impl Visitor for Game {
    fn begin_game(&mut self, _: u32) {
        (self.start, self.opening) = (None, None);
        self.main_line.clear();
        self.keys.clear();
        self.tags.iter_mut().for_each(String::clear);
    }

    fn tag(&mut self, name: &str, value: Text) -> Result<(), ErrorKind> {
        if let Some(tag) = Tag::named(name) {
            let kept = &mut self.tags[tag as usize];
            kept.clear();
            _ = write!(kept, "{value}");
            if kept.len() > MAX_CHARACTERS {
                *kept = kept.chars().take(MAX_CHARACTERS).collect();
            }
        }
        Ok(())
    }

    fn begin_moves(&mut self, start: &Position) -> Result<(), ErrorKind> {
        self.start = Some(*start);
        Ok(())
    }

    fn main_move(&mut self, mv: Move, before: &Position) -> Result<(), ErrorKind> {
        self.opening = self.name_of(before).or(self.opening);
        self.main_line.push(mv);
        self.keys.push(line::key(before));
        Ok(())
    }
}
