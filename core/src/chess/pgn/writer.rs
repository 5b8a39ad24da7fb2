//! A game in the standard export format.

use core::fmt::{self, Write};

use heapless::String;

use super::export::{MAX_COLUMNS, is_set_up, variant};
use crate::chess::tree::harmless;
use crate::chess::{Color, Ending, Game, Outcome, Position};

/// The export format keeps a tag's line under 256 bytes. A longer name is cut.
const MAX_NAME_BYTES: usize = 240;

/// The longest step of movetext is `65535... Qa1xb2#`.
type Step = String<16>;

/// What the tags say that a [`Game`] does not know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tags<'a> {
    /// White's name. An empty one is written `?`.
    pub white: &'a str,
    /// Black's name. An empty one is written `?`.
    pub black: &'a str,
    /// The year, month and day.
    pub date: Option<(u16, u8, u8)>,
    /// Each side's time and increment, in seconds.
    pub time_control: Option<(u32, u32)>,
}

/// Writes a game as PGN, a line at a time. It borrows nothing between lines.
///
/// The tag `Variant` is `simple-chess` under the simple rules, and `Chess960` for that game.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::pgn::{Tags, Writer};
/// use parlour_core::chess::{Game, Position, Rules};
///
/// let mut game = Game::new(Position::new(Rules::Fide));
/// game.play("e2e4".parse()?)?;
/// let tags = Tags { white: "Ann", ..Tags::default() };
/// let (mut writer, mut text) = (Writer::new(&game), String::new());
/// while writer.write_line(&game, &tags, &mut text)? {}
/// assert!(text.ends_with("[Result \"*\"]\n\n1. e4 *\n\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Writer {
    /// The index in [`LINES`] of what comes next.
    line: usize,
    ply: usize,
    position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    Fixed(&'static str),
    Date,
    Name(Color),
    Result,
    Fen,
    SetUp,
    Termination,
    TimeControl,
    Variant,
    Moves,
}

/// The seven tags that every game has, in their set order, then the others in alphabetical order.
const LINES: [Line; 15] = [
    Line::Fixed("[Event \"?\"]"),
    Line::Fixed("[Site \"?\"]"),
    Line::Date,
    Line::Fixed("[Round \"?\"]"),
    Line::Name(Color::White),
    Line::Name(Color::Black),
    Line::Result,
    Line::Fen,
    Line::SetUp,
    Line::Termination,
    Line::TimeControl,
    Line::Variant,
    Line::Fixed(""),
    Line::Moves,
    Line::Fixed(""),
];

impl Writer {
    /// A writer at the first line of `game`.
    pub const fn new(game: &Game) -> Self {
        Self { line: 0, ply: 0, position: *game.start() }
    }

    /// Writes the next line with its `\n`, under 256 bytes, and tells whether more follow.
    ///
    /// Pass the same game each time. The last line is blank, so that games can be appended.
    ///
    /// # Errors
    ///
    /// Only those of `out`.
    pub fn write_line(
        &mut self,
        game: &Game,
        tags: &Tags,
        out: &mut dyn Write,
    ) -> Result<bool, fmt::Error> {
        while let Some(&line) = LINES.get(self.line) {
            self.line += 1;
            if self.write(line, game, tags, out)? {
                out.write_char('\n')?;
                break;
            }
        }
        Ok(self.line < LINES.len())
    }

    /// Writes `line` without its end, if this game has such a line.
    fn write(
        &mut self,
        line: Line,
        game: &Game,
        tags: &Tags,
        out: &mut dyn Write,
    ) -> Result<bool, fmt::Error> {
        let start = game.start();
        let on_time = || game.outcome().is_some_and(|outcome| outcome.ending == Ending::Timeout);
        match line {
            Line::Fixed(text) => out.write_str(text)?,
            Line::Date => match tags.date {
                Some((year, month, day)) => {
                    write!(out, "[Date \"{year:04}.{month:02}.{day:02}\"]")?
                }
                None => out.write_str("[Date \"????.??.??\"]")?,
            },
            Line::Name(Color::White) => write!(out, "[White \"{}\"]", escaped(tags.white))?,
            Line::Name(Color::Black) => write!(out, "[Black \"{}\"]", escaped(tags.black))?,
            Line::Result => write!(out, "[Result \"{}\"]", score(game))?,
            Line::Fen if is_set_up(start) => write!(out, "[FEN \"{}\"]", start.fen())?,
            Line::SetUp if is_set_up(start) => out.write_str("[SetUp \"1\"]")?,
            Line::Termination if on_time() => out.write_str("[Termination \"time forfeit\"]")?,
            Line::TimeControl => match tags.time_control {
                Some((time, 0)) => write!(out, "[TimeControl \"{time}\"]")?,
                Some((time, increment)) => write!(out, "[TimeControl \"{time}+{increment}\"]")?,
                None => return Ok(false),
            },
            Line::Variant => match variant(start) {
                Some(name) => write!(out, "[Variant \"{name}\"]")?,
                None => return Ok(false),
            },
            Line::Moves => self.write_moves(game, out)?,
            Line::Fen | Line::SetUp | Line::Termination => return Ok(false),
        }
        Ok(true)
    }

    /// Writes as many moves as fit, and stays on [`Line::Moves`] until the result is out.
    fn write_moves(&mut self, game: &Game, out: &mut dyn Write) -> fmt::Result {
        let mut columns = 0;
        loop {
            let mv = game
                .moves()
                .get(self.ply)
                .copied()
                .filter(|&mv| self.position.check_recorded(mv).is_ok());
            let (number, mut step) = (self.position.fullmove_number(), Step::new());
            match (mv, self.position.turn()) {
                (Some(mv), Color::White) => write!(step, "{number}. {}", self.position.san(mv))?,
                (Some(mv), _) if self.ply == 0 => {
                    write!(step, "{number}... {}", self.position.san(mv))?
                }
                (Some(mv), _) => write!(step, "{}", self.position.san(mv))?,
                (None, _) => step.write_str(score(game))?,
            }

            let gap = if columns == 0 { "" } else { " " };
            columns += gap.len() + step.len();
            if columns > MAX_COLUMNS {
                self.line -= 1;
                return Ok(());
            }
            write!(out, "{gap}{step}")?;
            let Some(mv) = mv else { return Ok(()) };
            self.position.play_unchecked(mv);
            self.ply += 1;
        }
    }
}

fn score(game: &Game) -> &'static str {
    game.outcome().map_or("*", Outcome::score)
}

fn escaped(name: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let mut bytes = 0;
        for c in if name.is_empty() { "?" } else { name }.chars().map(harmless) {
            let escape = if matches!(c, '"' | '\\') { "\\" } else { "" };
            bytes += escape.len() + c.len_utf8();
            if bytes > MAX_NAME_BYTES {
                break;
            }
            write!(f, "{escape}{c}")?;
        }
        Ok(())
    })
}
