//! Cells and ships as people type them.

use core::{fmt, iter};

use super::{Cell, Cells, PlacementError, Rules, Ship};
use crate::typing;
use crate::typing::{latin, trim};

/// The columns of a Russian paper game, which leaves out Ё and Й.
const RUSSIAN_COLUMNS: &str = "АБВГДЕЖЗИК";

/// A hyphen, and the dashes that editors put in its place.
const DASHES: [char; 3] = ['-', '–', '—'];

/// Which brief's way of writing cells a game follows. House rules keep that of their preset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Notation {
    /// Up to 10×10, in numbers or in Latin or Cyrillic letters.
    Classic,
    /// Up to 8×8, in Latin letters.
    Small,
}

impl Notation {
    /// The Russian game that is written this way.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::Classic,
            Self::Small => Rules::Small,
        }
    }
}

/// Why a text does not name a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum CellError {
    /// The text is not written like a cell.
    #[error("not a cell")]
    Unreadable,
    /// The board has no such column or row.
    #[error("the cell is off the board")]
    OffBoard,
}

/// Reads one cell. Letter case and spaces round the parts change nothing.
///
/// | Board | Spellings |
/// |---|---|
/// | 10×10 | `1,4`, counted from 0; `B5` with columns A–J; `Б5` with columns А–К less Ё and Й |
/// | 8×8 | `B5` with columns A–H |
///
/// Greek letters count as the Latin ones they look like, and so do Cyrillic ones on the 8×8 board.
///
/// # Errors
///
/// A [`CellError`] for anything else.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Cell, CellError, Rules, read_cell};
///
/// assert_eq!(read_cell(Rules::Classic, "Б5").ok(), Cell::new(1, 4));
/// assert_eq!(read_cell(Rules::Small, "A9"), Err(CellError::OffBoard));
/// ```
pub fn read_cell(rules: Rules, text: &str) -> Result<Cell, CellError> {
    let text = trim(text);
    let mut chars = text.chars();
    let (x, y) = match (chars.next(), text.split_once(',')) {
        (Some(letter), None) if typing::is_letter(letter) => {
            let row = chars.as_str().trim_start();
            let row = number(row.strip_prefix(DASHES).unwrap_or(row))?;
            (column(rules.notation(), letter), row.checked_sub(1))
        }
        (_, Some((x, y))) if rules.notation() == Notation::Classic => {
            (Some(number(x)?), Some(number(y)?))
        }
        _ => return Err(CellError::Unreadable),
    };
    let cell = x.zip(y).and_then(|(x, y)| Cell::new(x, y));
    cell.filter(|&cell| rules.board().contains(cell)).ok_or(CellError::OffBoard)
}

/// Reads plain digits. A number too large for a byte is off the board like any other.
pub(super) fn number(text: &str) -> Result<u8, CellError> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(CellError::Unreadable);
    }
    Ok(digits.parse().unwrap_or(u8::MAX))
}

fn column(notation: Notation, letter: char) -> Option<u8> {
    let is_cyrillic = matches!(letter, '\u{400}'..='\u{4ff}');
    let position = if is_cyrillic && notation == Notation::Classic {
        RUSSIAN_COLUMNS.chars().position(|column| typing::small(letter) == typing::small(column))
    } else {
        ('a'..='z').position(|column| column == latin(letter).to_ascii_lowercase())
    };
    position.map(|x| x as u8)
}

impl Rules {
    /// Reads cells split by spaces, semicolons or, if they are lettered, commas: a salvo, say.
    pub fn read_cells(&self, text: &str) -> impl Iterator<Item = Result<Cell, CellError>> {
        split_cells(self.notation(), text).map(|entry| read_cell(*self, entry))
    }

    /// Reads a ship of `length` cells: all of them in any order (`0,0;0,2;0,1`), or its two ends
    /// (`0,0-0,2`). Lettered cells may also be listed with commas (`A1,A2,A3`), and spaces may
    /// stand between the cells or the ends (`A1 A3`).
    ///
    /// # Errors
    ///
    /// The first that applies of [`PlacementError::BadCoordinate`], [`PlacementError::WrongCount`]
    /// and [`PlacementError::NotAShip`].
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::battleship::{PlacementError, Rules};
    ///
    /// let read = |text| Rules::Classic.read_ship(text, 3);
    /// assert_eq!(read("0,0;0,2;0,1")?, read("a1-a3")?);
    /// assert_eq!(read("0,0;0,1;1,1"), Err(PlacementError::NotAShip));
    /// # Ok::<(), PlacementError>(())
    /// ```
    pub fn read_ship(&self, text: &str, length: u8) -> Result<Ship, PlacementError> {
        let text = trim(text);
        let (cells, found) = match split_range(text) {
            Some((one, other)) => read_range(self, one, other)?,
            None => read_list(self, text)?,
        };
        let is_two_ends =
            found == 2 && cells.len() == 2 && pieces(self.notation(), text).count() == 2;
        let ends = cells.first().zip(cells.into_iter().last()).filter(|_| is_two_ends);
        let (cells, found) = ends.and_then(|(a, b)| line(a, b)).unwrap_or((cells, found));
        if found != length {
            return Err(PlacementError::WrongCount { expected: length, found });
        }
        // A repeated cell leaves the ship too short.
        let ship = Ship::from_cells(cells).filter(|ship| ship.length() == length);
        ship.ok_or(PlacementError::NotAShip)
    }
}

/// Splits at a dash that follows a digit; one that follows a letter is part of a cell (`Б-5`).
pub(super) fn split_range(text: &str) -> Option<(&str, &str)> {
    text.match_indices(DASHES)
        .map(|(at, dash)| (&text[..at], &text[at + dash.len()..]))
        .find(|(before, _)| before.trim_end().ends_with(|c: char| c.is_ascii_digit()))
}

fn read_range(rules: &Rules, one: &str, other: &str) -> Result<(Cells, u8), PlacementError> {
    let read = |text| read_cell(*rules, text).map_err(|_| PlacementError::BadCoordinate);
    line(read(one)?, read(other)?).ok_or(PlacementError::NotAShip)
}

/// The cells from one end to the other, and their number, if the ends are in line.
fn line(one: Cell, other: Cell) -> Option<(Cells, u8)> {
    let (width, height) = (one.x().abs_diff(other.x()) + 1, one.y().abs_diff(other.y()) + 1);
    (width == 1 || height == 1)
        .then(|| (Cells::rectangle(width, height).moved_to(one.min(other)), width * height))
}

/// The cells of a list, and the number of its entries.
fn read_list(rules: &Rules, text: &str) -> Result<(Cells, u8), PlacementError> {
    let list = rules.read_cells(text).try_fold((Cells::EMPTY, 0u8), |(cells, count), cell| {
        Some((cells | cell.ok()?.into(), count.saturating_add(1)))
    });
    list.filter(|&(_, count)| count > 0).ok_or(PlacementError::BadCoordinate)
}

fn split_cells(notation: Notation, text: &str) -> impl Iterator<Item = &str> {
    pieces(notation, text).flat_map(|list| {
        let is_lettered = !list.contains(';') && list.starts_with(typing::is_letter);
        list.split(if is_lettered { ',' } else { ';' })
    })
}

/// Splits a line at its spaces, except those inside a cell or round a separator.
pub(super) fn pieces(notation: Notation, line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |c: char| c == ',' || c == ';' || DASHES.contains(&c);
    let mut rest = trim(line);
    iter::from_fn(move || {
        let mut previous = rest.chars().next()?;
        let mut after_space = false;
        let next_ship = rest.find(|c: char| {
            if c.is_whitespace() {
                after_space = true;
                return false;
            }
            let is_row = c.is_ascii_digit() && column(notation, previous).is_some();
            let splits = after_space && !is_row && !is_separator(previous) && !is_separator(c);
            (previous, after_space) = (c, false);
            splits
        });
        let ship;
        (ship, rest) = rest.split_at(next_ship.unwrap_or(rest.len()));
        Some(ship.trim_end())
    })
}

/// How the columns and rows of a board are labelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Axes {
    /// Both from 0, as in `1,4`.
    Numbers,
    /// Columns from A and rows from 1, as in `B5`.
    Latin,
    /// Columns from А and rows from 1, as in `Б5`.
    Cyrillic,
}

impl Axes {
    /// The label of column `x`, which is below 10.
    pub fn column(self, x: u8) -> char {
        let label = match self {
            Self::Numbers => char::from_digit(x.into(), 10),
            Self::Latin => ('A'..='J').nth(x.into()),
            Self::Cyrillic => RUSSIAN_COLUMNS.chars().nth(x.into()),
        };
        label.unwrap_or('?')
    }

    /// The label of row `y`.
    pub const fn row(self, y: u8) -> u8 {
        y.saturating_add(!matches!(self, Self::Numbers) as u8)
    }
}

impl Cell {
    /// The cell as it is written under `rules`: `1,4` on the 10×10 board, `B5` on the 8×8.
    pub fn name(self, rules: Rules) -> impl fmt::Display {
        self.label(if rules.notation() == Notation::Classic { Axes::Numbers } else { Axes::Latin })
    }

    /// The cell as it is written on these `axes`.
    pub fn label(self, axes: Axes) -> impl fmt::Display {
        let comma = if axes == Axes::Numbers { "," } else { "" };
        fmt::from_fn(move |f| write!(f, "{}{comma}{}", axes.column(self.x()), axes.row(self.y())))
    }
}
