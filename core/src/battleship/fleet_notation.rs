//! Several ships on one line.

use core::{fmt, iter};

use heapless::Vec;

use super::notation::{pieces, split_range};
use super::rules::MAX_SHIPS;
use super::{Fleet, Notation, PlacementError, Rules, Ship};
use crate::typing;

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
    pieces(rules.notation(), line)
}

/// As [`split_ships`], and also between lettered cells: at a comma with a space after it, and at
/// any separator in a list that has a range. Each word is a ship, or a part of one.
fn words(notation: Notation, line: &str) -> impl Iterator<Item = &str> + Clone {
    pieces(notation, line).flat_map(|mut rest| {
        let has_range = split_range(rest).is_some();
        iter::from_fn(move || {
            let cut = rest.match_indices([',', ';']).find(|&(at, separator)| {
                let after = &rest[at + 1..];
                let is_spaced = separator == "," && after.starts_with(char::is_whitespace);
                after.trim_start().starts_with(typing::is_letter) && (is_spaced || has_range)
            });
            let word;
            (word, rest) =
                cut.map_or((rest, ""), |(at, _)| (&rest[..at], rest[at + 1..].trim_start()));
            Some(word).filter(|word| !word.is_empty())
        })
    })
}

/// The part of `line` from the start of the word `first` to the end of the word `last`.
fn span<'a>(line: &'a str, first: &str, last: &str) -> &'a str {
    let offset = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
    &line[offset(first)..offset(last) + last.len()]
}

impl Rules {
    fn read_in_any_order(
        &self,
        all_texts: &mut dyn Iterator<Item = &str>,
    ) -> Result<Fleet, PlacementError> {
        let mut texts: Vec<&str, MAX_SHIPS> = all_texts.take(MAX_SHIPS).collect();
        let mut fleet = Fleet::new(*self);
        while !texts.is_empty() {
            let length = fleet.next_length().ok_or(PlacementError::FleetComplete)?;
            let read = |text| self.read_ship(text, length);
            let is_other_ship = |text| matches!(read(text), Err(PlacementError::WrongCount { .. }));
            let next = texts.iter().position(|text| !is_other_ship(text)).unwrap_or(0);
            fleet.place(read(texts.remove(next))?)?;
        }
        if all_texts.next().is_some() { Err(PlacementError::FleetComplete) } else { Ok(fleet) }
    }

    /// Reads a ship of `length` cells from the first of the `words` of `line`, or from as many of
    /// them as are its cells or its ends. Returns it with the number of words that it took.
    fn read_next<'a>(
        &self,
        line: &str,
        words: impl Iterator<Item = &'a str>,
        length: u8,
    ) -> Result<(Ship, usize), PlacementError> {
        let words: Vec<&str, { Rules::MAX_SIZE as usize }> = words.take(length.into()).collect();
        let read = |count: usize| {
            let (first, last) = words.first().zip(words.get(count - 1))?;
            Some(self.read_ship(span(line, first, last), length).map(|ship| (ship, count)))
        };
        // Only lone cells join up, so a faulty ship is blamed for its own fault.
        let cells = words.iter().take_while(|word| self.read_ship(word, 1).is_ok()).count().max(1);
        let whole = read(cells).unwrap_or(Err(PlacementError::BadCoordinate));
        whole.or_else(|error| read(cells.min(2)).and_then(Result::ok).ok_or(error))
    }
}

impl Fleet {
    /// Reads a line of ships split by spaces or commas, in any order.
    ///
    /// A line that lacks only the shortest ships gives a fleet that is not yet
    /// [complete](Self::is_complete).
    ///
    /// # Errors
    ///
    /// The [`PlacementError`] of the first ship that cannot be placed.
    pub fn read(rules: Rules, line: &str) -> Result<Self, PlacementError> {
        let notation = rules.notation();
        rules.read_in_any_order(&mut pieces(notation, line)).or_else(|first_error| {
            let mut fleet = Fleet::new(rules);
            rules.read_in_any_order(&mut words(notation, line)).or_else(|error| {
                let is_listed = words(notation, line).count() <= rules.fleet().len();
                fleet
                    .place_all(line)
                    .map(|()| fleet)
                    .map_err(|_| if is_listed { error } else { first_error })
            })
        })
    }

    /// Places the next ships from a line that has them in order. Spaces may stand between the
    /// cells or the ends of one ship too, as in `a1 a4 c1 c2 c3`.
    ///
    /// # Errors
    ///
    /// The [`PlacementError`] of the first ship that cannot be placed. Those before it stay.
    pub fn place_all(&mut self, line: &str) -> Result<(), PlacementError> {
        let rules = *self.rules();
        let mut words = words(rules.notation(), line);
        while words.clone().next().is_some() {
            let length = self.next_length().ok_or(PlacementError::FleetComplete)?;
            let (ship, count) = rules.read_next(line, words.clone(), length)?;
            self.place(ship)?;
            words.nth(count - 1);
        }
        Ok(())
    }
}

/// The line that [`Fleet::read`] reads back.
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for ship in self.ships() {
            for cell in ship.cells() {
                write!(f, "{separator}{}", cell.name(*self.rules()))?;
                separator = ";";
            }
            separator = " ";
        }
        Ok(())
    }
}
