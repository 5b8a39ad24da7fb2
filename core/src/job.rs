//! Work that an app cannot do itself: what it asks of the front end, and what comes back.
//!
//! The console hands these values on, and never looks inside them.

use core::fmt;

use crate::chess::engine::Search;
pub use crate::chess::engine::{Report, Searcher, Signal};
use crate::chess::human::Human;
use crate::chess::puzzle::{Puzzle, Wish};
use crate::chess::{Move, Position};

/// A search that an app asks for.
#[derive(Clone, Debug)]
pub struct Request {
    /// The position, and the limits.
    pub search: Search,
    /// The person who is to choose the move, in place of the engine alone.
    pub human: Option<Human>,
}

impl From<Search> for Request {
    fn from(search: Search) -> Self {
        Self { search, human: None }
    }
}

impl Request {
    /// Searches until a limit is reached, or `watch` says to stop.
    pub fn run(
        &self,
        searcher: &mut dyn Searcher,
        watch: &mut dyn FnMut(&Report) -> Signal,
    ) -> Finding {
        let Some(human) = &self.human else {
            return Finding { report: searcher.search(&self.search, watch), think_ms: 0 };
        };
        let choice = human.search(searcher, &self.search, watch);
        Finding { report: choice.report, think_ms: choice.think_ms }
    }
}

/// The result of a [`Request`].
#[derive(Clone, Debug)]
pub struct Finding {
    /// The best move, and its line.
    pub report: Report,
    /// How long the request's person would have thought. It is 0 for the engine alone.
    pub think_ms: u32,
}

/// The steps of a search, as the app that wants it hears them.
#[derive(Debug)]
pub enum Work<'a> {
    /// The engine is free: the app fills this in. It is too large for a small stack to pass back.
    Ask(&'a mut Option<Request>),
    /// How the search is going after so many milliseconds, and whether it goes on.
    Progress(&'a Report, u32, &'a mut Signal),
    /// Its result after so many milliseconds. None comes if the app has moved on meanwhile.
    Found(&'a Finding, u32),
}

/// Puzzles from outside, in place of the built-in set.
pub trait PuzzleSource {
    /// One that fits as well as any, and has not been taken before.
    fn take(&mut self, wish: Wish) -> Option<Puzzle>;

    /// Whether the player has ended this puzzle before, in any run.
    fn has_seen(&self, puzzle: &Puzzle) -> bool;

    /// Notes that the player has ended it.
    fn mark_seen(&mut self, puzzle: &Puzzle);

    /// Writes one message about what could not be read, if there is any left to say.
    fn write_fault(&mut self, out: &mut dyn fmt::Write);
}

/// A move that was played in some position, and how those games went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The move.
    pub mv: Move,
    /// Unfinished ones too.
    pub games: u32,
    /// White's wins, the draws, and Black's wins.
    pub results: [u32; 3],
}

/// A library of games of chess that can be asked about positions.
pub trait Explorer {
    /// Shows `visit` each move that was played in a position, the commonest first, in the games
    /// that the words of a search choose. False if the library cannot be read.
    fn replies(&mut self, position: &Position, words: &str, visit: &mut dyn FnMut(Reply)) -> bool;

    /// The number that follows `position:` in a search, in hexadecimal.
    fn key(&self, position: &Position) -> u64;
}
