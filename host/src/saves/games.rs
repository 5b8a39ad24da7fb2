//! The games of a PGN text: where each is, its heading, and a checksum to know it again by.

use std::fmt::{self, Display, Write};
use std::io;
use std::ops::Range;

use crc::Digest;
use parlour_core::chess::opening::Opening;
use parlour_core::chess::pgn::{Error, ErrorKind, Reader, San, Summary, Text, Visitor};
use parlour_core::chess::{Move, Position, Rules};
use parlour_core::console::{GameKind, Heading};

use crate::files::CHECKSUM;
use crate::text;

/// The characters of a tag that a list shows and searches.
const MAX_CHARACTERS: usize = 100;
/// No named opening takes so many moves.
const OPENING_PLIES: usize = 60;

const TAGS: [&str; 5] = ["Date", "White", "Black", "ECO", "Opening"];

/// A heading's texts in one allocation, with tabs between them. No text has a control code.
#[derive(Debug)]
pub(crate) struct Fields(Box<str>);

impl Fields {
    pub(crate) fn heading(&self) -> Heading<'_> {
        let mut fields = self.0.split('\t');
        let [date, game, white, black, result, opening] =
            [(); 6].map(|()| fields.next().unwrap_or_default());
        Heading { date, game, white, black, result, opening }
    }
}

impl From<&Heading<'_>> for Fields {
    fn from(heading: &Heading<'_>) -> Self {
        Self(heading.fields().join("\t").into())
    }
}

/// Where a game is in a text, and what it was.
#[derive(Clone, Debug, Default)]
pub(super) struct Mark {
    pub(super) number: u32,
    /// Of what the game says, however it is laid out. Saves hold it, so it must never change.
    pub(super) checksum: u32,
    /// In bytes of UTF-8. `None` for a game that is refused.
    pub(super) span: Option<Range<u64>>,
}

/// What has been read of one game.
#[derive(Clone)]
pub(super) struct Game {
    pub(super) start: Option<Position>,
    pub(super) main_line: Vec<Move>,
    tags: [String; TAGS.len()],
    result: &'static str,
    digest: Digest<'static, u32>,
}

/// Shows `visit` each game, for as long as that returns true. A refused one has the result `?`.
pub(super) fn read(
    text: &mut text::Text,
    mut visit: impl FnMut(Mark, &Game) -> bool,
) -> io::Result<()> {
    let (mut reader, mut game, mut wants_more) = (Reader::new(), Game::new(), true);
    reader.take_diagrams(true);
    let mut note = |answer: Result<Summary, Error>, reader: &Reader, game: &mut Game| {
        let (number, span);
        (number, span, game.result) = match answer {
            Ok(summary) => (summary.number, Some(reader.span()), summary.score()),
            Err(error) => (error.game(), None, "?"),
        };
        visit(Mark { number, checksum: game.digest.clone().finalize(), span }, game)
    };
    text.for_each_chunk(&mut |mut bytes| {
        while wants_more && let Some(answer) = reader.read(&mut bytes, &mut game) {
            wants_more = note(answer, &reader, &mut game);
        }
        wants_more
    })?;
    while wants_more && let Some(answer) = reader.finish(&mut game) {
        wants_more = note(answer, &reader, &mut game);
    }
    Ok(())
}

pub(super) fn first(text: &mut text::Text) -> io::Result<Option<(Mark, Game)>> {
    let mut first = None;
    read(text, |mark, game| {
        first = Some((mark, game.clone()));
        false
    })?;
    Ok(first)
}

impl Game {
    fn new() -> Self {
        let (tags, digest) = (Default::default(), CHECKSUM.digest());
        Self { start: None, main_line: Vec::new(), tags, result: "", digest }
    }

    pub(super) fn fields(&self) -> Fields {
        let [date, white, black, eco, name] = self.tags.each_ref().map(|value| {
            if value.trim_matches(['?', '.']).is_empty() { "" } else { value.as_str() }
        });
        let moves = self.main_line.iter().copied().take(OPENING_PLIES);
        let named =
            self.start.filter(|_| name.is_empty()).and_then(|it| Opening::reached(&it, moves));
        let opening = named.map_or_else(|| format!("{eco} {name}"), |it| it.to_string());
        let is_simple = self.start.is_some_and(|it| it.rules() != Rules::Fide);
        let game = if is_simple { GameKind::SimpleChess } else { GameKind::Chess }.name();
        (&Heading { date, game, white, black, result: self.result, opening: opening.trim() }).into()
    }

    fn sum_up(&mut self, part: impl Display) -> Result<(), ErrorKind> {
        // Summing never fails.
        _ = writeln!(self, "{part}");
        Ok(())
    }
}

impl Write for Game {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.digest.update(text.as_bytes());
        Ok(())
    }
}

impl Visitor for Game {
    fn begin_game(&mut self, _: u32) {
        *self = Self::new();
    }

    fn tag(&mut self, name: &str, value: Text) -> Result<(), ErrorKind> {
        if let Some(index) = TAGS.iter().position(|&it| it == name) {
            self.tags[index] = value.chars().take(MAX_CHARACTERS).collect();
        }
        self.sum_up(format_args!("{name} {value}"))
    }

    fn begin_moves(&mut self, start: &Position) -> Result<(), ErrorKind> {
        self.start = Some(*start);
        Ok(())
    }

    fn main_move(&mut self, mv: Move, _: &Position) -> Result<(), ErrorKind> {
        self.main_line.push(mv);
        self.digest.update(&[mv.from().index() as u8, mv.to().index() as u8]);
        mv.promotion().map_or(Ok(()), |role| self.sum_up(role.letter()))
    }

    fn variation_move(&mut self, san: San) -> Result<(), ErrorKind> {
        self.sum_up(san)
    }

    fn nag(&mut self, nag: u8) -> Result<(), ErrorKind> {
        self.sum_up(nag)
    }

    fn comment(&mut self, text: Text) -> Result<(), ErrorKind> {
        self.sum_up(text)
    }

    fn more_text(&mut self, text: Text) -> Result<(), ErrorKind> {
        self.sum_up(text)
    }
}
