//! The games that a front end keeps, as a list to look through.

use serde::{Deserialize, Serialize};

use super::platform::{Guess, Origin, Slot, StorageError};
use crate::player::Player;

/// A list of saved and finished games, or of those in a file. This is not a stable interface.
pub trait Library {
    /// Turns to the games of a PGN file, or else to those that are kept, newest first.
    /// Of a long file it reads only the start.
    fn scan(&mut self, path: Option<&str>) -> Result<Scanned, StorageError>;

    /// Reads on for a few milliseconds.
    fn scan_on(&mut self) -> Result<Scanned, StorageError> {
        Ok(Scanned::default())
    }

    /// Shows `visit` the games that the words find, each with its index in the whole list. It begins
    /// after so many of them, and goes on for as long as `visit` returns true.
    fn find(
        &mut self,
        words: &str,
        first: usize,
        visit: &mut dyn FnMut(usize, &Heading<'_>) -> bool,
    ) -> Found;

    /// How many games are kept, if that can be told at once. The list stays as it is.
    fn count(&mut self) -> Option<usize> {
        None
    }

    /// Shows `visit` each finished game that is kept as a save, newest first.
    fn each_save(&mut self, visit: &mut dyn FnMut(&[u8]));

    /// Where the game at this index is kept.
    fn place_at(&mut self, index: usize) -> Option<Place>;

    /// Deletes the game at this index. One in a player's own file is `Unsupported`.
    fn delete(&mut self, index: usize) -> Result<(), StorageError>;

    /// Hands `take` the text that holds a [`Place::Text`], for as long as that returns true.
    fn read_text(
        &mut self,
        _index: usize,
        _take: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<Option<Guess>, StorageError> {
        Err(StorageError::Unsupported)
    }

    /// What to know that game by when it is saved to its file again.
    fn origin_of(&mut self, _index: usize) -> Option<Origin> {
        None
    }

    /// How many finished games it keeps, if a new one then takes the place of the oldest.
    fn limit(&self) -> Option<usize> {
        None
    }
}

/// How the reading of a list stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scanned {
    /// Whether more games may follow.
    pub has_more: bool,
    /// What the player should hear about the file's encoding, once it has all been read.
    pub guess: Option<Guess>,
}

/// How many games a search has found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// Those that it has found.
    pub matches: usize,
    /// Those that there are.
    pub total: usize,
    /// Why some could not be looked at.
    pub fault: Option<StorageError>,
}

/// What a list shows of a game, as PGN would write it. What is not known is empty.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Heading<'a> {
    /// Such as `1999.03.04`.
    pub date: &'a str,
    /// The [name](crate::console::GameKind::name) of its kind.
    pub game: &'a str,
    /// Player 1's name.
    pub white: &'a str,
    /// Player 2's name.
    pub black: &'a str,
    /// Such as `1-0`, or `*` while the game goes on.
    pub result: &'a str,
    /// With its ECO code.
    pub opening: &'a str,
}

impl Heading<'_> {
    /// Its texts, in the order of their fields.
    pub const fn fields(&self) -> [&str; 6] {
        [self.date, self.game, self.white, self.black, self.result, self.opening]
    }
}

/// Where a listed game is to be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A save that play goes on in.
    Unfinished(Slot),
    /// A save that can only be read.
    Finished(Slot),
    /// In the PGN that [`Library::read_text`] gives.
    Text(Passage),
}

/// A game in a text, and how it is best opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    /// Its number there, from 1.
    pub number: u32,
    /// How far into it the search has found what it looked for.
    pub ply: u16,
    /// The user, if they played in it.
    pub own: Option<Player>,
    /// Whether what was found there shows only in a review, which the text lacks.
    pub wants_review: bool,
}
