//! The games of a PGN text: where each is, its heading, and a checksum to know it again by.

use std::fmt::{self, Display, Write};
use std::io::{self, BufRead};
use std::ops::Range;

use crc::Digest;
use parlour_core::chess::pgn::{ErrorKind, Reader, San, Text, Visitor};
use parlour_core::chess::{Move, Position};

use crate::files::CHECKSUM;
use crate::library::game::{self, Caption, Record};
use crate::text;

/// Where a game is in a text, and what it was.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mark {
    pub(super) number: u32,
    /// Of what the game says, however it is laid out. Saves hold it, so it must never change.
    pub(super) checksum: u32,
    /// In bytes of UTF-8. `None` for a game that is refused.
    pub(crate) span: Option<Range<u64>>,
}

/// What has been read of one game.
#[derive(Clone)]
pub(crate) struct Game {
    pub(super) parts: game::Game,
    result: &'static str,
    /// Unless it is refused.
    end: Option<Position>,
    digest: Digest<'static, u32>,
}

/// Shows `visit` each game, for as long as that returns true. A refused one has the result `?`.
pub(crate) fn read(
    text: &mut impl BufRead,
    mut visit: impl FnMut(Mark, &Game) -> bool,
) -> io::Result<()> {
    let mut scanner = Scanner::new();
    while scanner.read_piece(text, &mut visit)? {}
    Ok(())
}

/// Does the work of [`read`] a piece at a time.
pub(super) struct Scanner {
    reader: Reader,
    game: Game,
}

impl Scanner {
    pub(super) fn new() -> Self {
        let mut reader = Reader::new();
        reader.take_diagrams(true);
        Self { reader, game: Game::new() }
    }

    /// False at the end of the text, or once `visit` has returned false.
    pub(super) fn read_piece(
        &mut self,
        text: &mut impl BufRead,
        mut visit: impl FnMut(Mark, &Game) -> bool,
    ) -> io::Result<bool> {
        let (Self { reader, game }, mut bytes) = (self, text.fill_buf()?);
        let (length, mut wants_more) = (bytes.len(), true);
        while wants_more
            && let Some(answer) =
                if length > 0 { reader.read(&mut bytes, game) } else { reader.finish(game) }
        {
            game.end = answer.as_ref().ok().map(|it| it.position);
            let (number, span);
            (number, span, game.result) = match answer {
                Ok(summary) => (summary.number, Some(reader.span()), summary.score()),
                Err(error) => (error.game(), None, "?"),
            };
            wants_more =
                visit(Mark { number, checksum: game.digest.clone().finalize(), span }, game);
        }
        text.consume(length);
        Ok(wants_more && length > 0)
    }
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
        Self { parts: game::Game::default(), result: "", end: None, digest: CHECKSUM.digest() }
    }

    pub(super) fn caption(&self) -> Caption {
        self.parts.caption(self.result, self.end.as_ref())
    }

    pub(crate) fn record(&self, text: String) -> Record {
        self.parts.record(self.result, self.end.as_ref(), text)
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
    fn begin_game(&mut self, number: u32) {
        self.parts.begin_game(number);
        self.digest = CHECKSUM.digest();
    }

    fn tag(&mut self, name: &str, value: Text) -> Result<(), ErrorKind> {
        self.parts.tag(name, value)?;
        self.sum_up(format_args!("{name} {value}"))
    }

    fn begin_moves(&mut self, start: &Position) -> Result<(), ErrorKind> {
        self.parts.begin_moves(start)
    }

    fn main_move(&mut self, mv: Move, before: &Position) -> Result<(), ErrorKind> {
        self.parts.main_move(mv, before)?;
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
