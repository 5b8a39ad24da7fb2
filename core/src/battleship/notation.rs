//! Cells, ships and fleets as people type them.

use core::{fmt, iter};

use super::rules::MAX_SHIPS;
use super::{Cell, Cells, Fleet, PlacementError, Rules, Ship};
use crate::typing::{latin, trim};

/// The columns of a Russian paper game, which leaves out Ё and Й.
const RUSSIAN_COLUMNS: &str = "абвгдежзик";

/// A hyphen, and the dashes that editors put in its place.
const DASHES: [char; 3] = ['-', '–', '—'];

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
        (Some(letter), None) if letter.is_alphabetic() => {
            let row = chars.as_str().trim_start();
            let row = number(row.strip_prefix(DASHES).unwrap_or(row))?;
            (column(rules, letter), row.checked_sub(1))
        }
        (_, Some((x, y))) if rules == Rules::Classic => (Some(number(x)?), Some(number(y)?)),
        _ => return Err(CellError::Unreadable),
    };
    let cell = x.zip(y).and_then(|(x, y)| Cell::new(x, y));
    cell.filter(|&cell| rules.board().contains(cell)).ok_or(CellError::OffBoard)
}

/// Reads plain digits. A number too large for a byte is off the board like any other.
fn number(text: &str) -> Result<u8, CellError> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(CellError::Unreadable);
    }
    Ok(digits.parse().unwrap_or(u8::MAX))
}

fn column(rules: Rules, letter: char) -> Option<u8> {
    let is_cyrillic = matches!(letter, '\u{400}'..='\u{4ff}');
    let position = if is_cyrillic && rules == Rules::Classic {
        RUSSIAN_COLUMNS.chars().position(|column| letter.to_lowercase().eq([column]))
    } else {
        ('a'..='z').position(|column| column == latin(letter).to_ascii_lowercase())
    };
    position.map(|x| x as u8)
}

/// Reads a ship of `length` cells: all of them in any order (`0,0;0,2;0,1`), or its two ends
/// (`0,0-0,2`). Lettered cells may also be listed with commas (`A1,A2,A3`).
///
/// # Errors
///
/// The first that applies of [`PlacementError::BadCoordinate`], [`PlacementError::WrongCount`]
/// and [`PlacementError::NotAShip`].
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{PlacementError, Rules, read_ship};
///
/// let read = |text| read_ship(Rules::Classic, text, 3);
/// assert_eq!(read("0,0;0,2;0,1")?, read("a1-a3")?);
/// assert_eq!(read("0,0;0,1;1,1"), Err(PlacementError::NotAShip));
/// # Ok::<(), PlacementError>(())
/// ```
pub fn read_ship(rules: Rules, text: &str, length: u8) -> Result<Ship, PlacementError> {
    let text = trim(text);
    let (cells, found) = match split_range(text) {
        Some((one, other)) => read_range(rules, one, other)?,
        None => read_list(rules, text)?,
    };
    if found != length {
        return Err(PlacementError::WrongCount { expected: length, found });
    }
    // A repeated cell leaves the ship too short.
    let ship = Ship::from_cells(rules, cells).filter(|ship| ship.length() == length);
    ship.ok_or(PlacementError::NotAShip)
}

/// Splits at a dash that follows a digit; one that follows a letter is part of a cell (`Б-5`).
fn split_range(text: &str) -> Option<(&str, &str)> {
    text.match_indices(DASHES)
        .map(|(at, dash)| (&text[..at], &text[at + dash.len()..]))
        .find(|(before, _)| before.trim_end().ends_with(|c: char| c.is_ascii_digit()))
}

/// The cells from one end to the other, and their number.
fn read_range(rules: Rules, one: &str, other: &str) -> Result<(Cells, u8), PlacementError> {
    let (one, other) = (coordinate(rules, one)?, coordinate(rules, other)?);
    let (width, height) = (one.x().abs_diff(other.x()) + 1, one.y().abs_diff(other.y()) + 1);
    if width > 1 && height > 1 {
        return Err(PlacementError::NotAShip);
    }
    Ok((Cells::rectangle(width, height).moved_to(one.min(other)), width * height))
}

/// The cells of a list, and the number of its entries.
fn read_list(rules: Rules, text: &str) -> Result<(Cells, u8), PlacementError> {
    let is_lettered = !text.contains(';') && text.starts_with(char::is_alphabetic);
    let mut entries = text.split(if is_lettered { ',' } else { ';' });
    entries.try_fold((Cells::EMPTY, 0u8), |(cells, count), entry| {
        Ok((cells | coordinate(rules, entry)?.into(), count.saturating_add(1)))
    })
}

fn coordinate(rules: Rules, text: &str) -> Result<Cell, PlacementError> {
    read_cell(rules, text).map_err(|_| PlacementError::BadCoordinate)
}

/// Splits a line into ships at its spaces, except those inside a cell or round a separator.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Rules, split_ships};
///
/// let ships = split_ships(Rules::Classic, "0,0 - 0,3  2,0; 2,1; 2,2 b 9");
/// assert!(ships.eq(["0,0 - 0,3", "2,0; 2,1; 2,2", "b 9"]));
/// ```
pub fn split_ships(rules: Rules, line: &str) -> impl Iterator<Item = &str> {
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
            let is_row = c.is_ascii_digit() && column(rules, previous).is_some();
            let splits = after_space && !is_row && !is_separator(previous) && !is_separator(c);
            (previous, after_space) = (c, false);
            splits
        });
        let ship;
        (ship, rest) = rest.split_at(next_ship.unwrap_or(rest.len()));
        Some(ship.trim_end())
    })
}

impl Cell {
    /// The cell as it is written under `rules`: `1,4` on the 10×10 board, `B5` on the 8×8.
    pub fn name(self, rules: Rules) -> impl fmt::Display {
        fmt::from_fn(move |f| match rules {
            Rules::Classic => write!(f, "{self}"),
            Rules::Small => write!(f, "{}{}", char::from(b'A' + self.x()), self.y() + 1),
        })
    }
}

impl Fleet {
    /// Reads a line of ships split by spaces, in any order.
    ///
    /// A line that lacks only the shortest ships gives a fleet that is not yet
    /// [complete](Self::is_complete).
    ///
    /// # Errors
    ///
    /// The [`PlacementError`] of the first ship that cannot be placed.
    pub fn read(rules: Rules, line: &str) -> Result<Self, PlacementError> {
        let mut texts = heapless::Vec::<&str, MAX_SHIPS>::new();
        let mut all_texts = split_ships(rules, line);
        texts.extend(all_texts.by_ref().take(MAX_SHIPS));

        let mut fleet = Self::new(rules);
        while !texts.is_empty() {
            let length = fleet.next_length().ok_or(PlacementError::FleetComplete)?;
            let read = |text| read_ship(rules, text, length);
            let is_other_ship = |text| matches!(read(text), Err(PlacementError::WrongCount { .. }));
            let next = texts.iter().position(|text| !is_other_ship(text)).unwrap_or(0);
            fleet.place(read(texts.remove(next))?)?;
        }
        if all_texts.next().is_some() { Err(PlacementError::FleetComplete) } else { Ok(fleet) }
    }
}

/// The line that [`Fleet::read`] reads back.
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for ship in self.ships() {
            for cell in ship.cells() {
                write!(f, "{separator}{}", cell.name(self.rules()))?;
                separator = ";";
            }
            separator = " ";
        }
        Ok(())
    }
}
