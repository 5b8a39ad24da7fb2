//! The list that the player looks through: its order, and the rows that a search finds.

use std::collections::BTreeMap;
use std::path::PathBuf;

use parlour_core::console::{Found, Heading, Slot};

use crate::library::captions::Captions;
use crate::library::{GameId, Query, Result, View};

/// The unfinished games, and then the library's.
#[derive(Debug, Default)]
pub(super) struct Kept {
    pub(super) unfinished: Vec<(Slot, PathBuf)>,
    pub(super) captions: Captions,
    /// How many of the library's there are.
    length: usize,
    /// Their order. The imported ones are sorted only once one of them is wanted.
    order: Vec<GameId>,
    /// For each segment, its games' places in that order.
    places: BTreeMap<u32, Vec<u32>>,
}

/// A row of the list.
#[derive(Clone, Copy, Debug)]
pub(super) enum Row {
    Unfinished(usize),
    Game(GameId),
}

impl Kept {
    pub(super) fn new(unfinished: Vec<(Slot, PathBuf)>, captions: Captions, view: &View) -> Self {
        let mut list = Self { unfinished, captions, length: view.len(), ..Self::default() };
        list.extend(view.finished());
        list
    }

    pub(super) fn len(&self) -> usize {
        self.unfinished.len() + self.length
    }

    fn extend(&mut self, games: Vec<GameId>) {
        for (place, game) in (self.order.len() as u32..).zip(&games) {
            let (places, index) =
                (self.places.entry(game.segment).or_default(), usize::from(game.index));
            places.resize(places.len().max(index + 1), u32::MAX);
            places[index] = place;
        }
        self.order.extend(games);
    }

    fn complete(&mut self, view: &View) -> Result<()> {
        if self.order.len() < self.length {
            self.extend(view.imported()?);
            self.length = self.order.len();
        }
        Ok(())
    }

    /// Drops the row of a game that has been deleted.
    pub(super) fn remove(&mut self, index: usize) {
        let Some(place) = index.checked_sub(self.unfinished.len()) else {
            self.unfinished.remove(index);
            return self.captions.remove(index);
        };
        let mut order = std::mem::take(&mut self.order);
        order.remove(place);
        self.places.clear();
        self.length -= 1;
        self.extend(order);
    }

    pub(super) fn row(&mut self, index: usize, view: &View) -> Result<Option<Row>> {
        let Some(place) = index.checked_sub(self.unfinished.len()) else {
            return Ok(Some(Row::Unfinished(index)));
        };
        if place >= self.order.len() {
            self.complete(view)?;
        }
        Ok(self.order.get(place).copied().map(Row::Game))
    }

    /// The indices of the rows that match, in order.
    pub(super) fn search(&mut self, query: &Query, view: &View) -> Result<Vec<u32>> {
        let (mut found, hits) = (sift(&self.captions, query, &view.names, true), view.find(query)?);
        if hits.iter().any(|it| it.game.is_imported()) {
            self.complete(view)?;
        }
        for hits in hits.chunk_by(|a, b| a.game.segment == b.game.segment) {
            // A game that another copy has imported since is not in this list.
            let Some(places) = self.places.get(&hits[0].game.segment) else { continue };
            let places = hits.iter().filter_map(|it| places.get(usize::from(it.game.index)));
            found.extend(
                places.filter(|&&it| it != u32::MAX).map(|it| it + self.unfinished.len() as u32),
            );
        }
        found.sort_unstable();
        Ok(found)
    }
}

/// The rows that match, of games that are not in the library.
pub(super) fn sift(
    captions: &Captions,
    query: &Query,
    names: &[String],
    played_here: bool,
) -> Vec<u32> {
    let sieve = query.sieve(captions, names, played_here);
    let rows =
        (0..captions.len()).filter(|&row| !query.needs_library() && sieve.pass(row).is_some());
    rows.map(|it| it as u32).collect()
}

/// The last search, which is kept for its next page.
#[derive(Debug, Default)]
pub(super) struct Search {
    pub(super) words: String,
    /// The indices that match. `None` stands for all, when there are no words.
    pub(super) matches: Option<Vec<u32>>,
}

impl Search {
    pub(super) fn count(&self, total: usize) -> Found {
        Found { matches: self.matches.as_ref().map_or(total, Vec::len), total, fault: None }
    }

    /// The indices from the match with this number on.
    pub(super) fn indices(&self, first: usize, total: usize) -> impl Iterator<Item = usize> {
        let index =
            |number| self.matches.as_ref().map_or(number, |it: &Vec<u32>| it[number] as usize);
        (first..self.count(total).matches).map(index)
    }

    /// Keeps up with the deletion of a row.
    pub(super) fn remove(&mut self, index: usize) {
        if let Some(matches) = &mut self.matches {
            matches.retain(|&it| it as usize != index);
            matches.iter_mut().filter(|it| **it as usize > index).for_each(|it| *it -= 1);
        }
    }
}

/// Gets a row's index, its heading and where its game is from, and says whether it wants the next.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(usize, &Heading<'_>, &str) -> bool;
