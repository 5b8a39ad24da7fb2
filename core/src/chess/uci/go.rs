//! What follows `go`. Nothing in it is refused, since the GUI waits for a move whatever it sent.

use core::num::IntErrorKind;

use heapless::Vec;

use crate::chess::engine::{Search, TimeLimit};
use crate::chess::{Color, Move};

/// How long to think if limits are named, but none that can be read is for the side to move.
const FALLBACK_MS: u32 = 1000;

#[derive(Clone, Copy, Debug)]
enum Limit {
    WhiteTime,
    BlackTime,
    WhiteIncrement,
    BlackIncrement,
    MovesToGo,
    MoveTime,
    Depth,
    Nodes,
    Mate,
}

const LIMITS: [(&str, Limit); 9] = [
    ("wtime", Limit::WhiteTime),
    ("btime", Limit::BlackTime),
    ("winc", Limit::WhiteIncrement),
    ("binc", Limit::BlackIncrement),
    ("movestogo", Limit::MovesToGo),
    ("movetime", Limit::MoveTime),
    ("depth", Limit::Depth),
    ("nodes", Limit::Nodes),
    ("mate", Limit::Mate),
];

#[derive(Clone, Debug, Default)]
pub(super) struct Go {
    /// In the order of [`Limit`].
    limits: [Option<u64>; LIMITS.len()],
    /// The limit whose number comes next.
    named: Option<Limit>,
    names_a_limit: bool,
    lists_moves: bool,
    pub(super) infinite: bool,
    pub(super) ponder: bool,
    pub(super) only: Vec<Move, { Search::ONLY }>,
}

impl Go {
    /// Takes in a word, which is in lower case.
    pub(super) fn read(&mut self, word: &str) {
        if let Some(&(_, limit)) = LIMITS.iter().find(|(name, _)| *name == word) {
            (self.named, self.names_a_limit) = (Some(limit), true);
        } else if let (Some(limit), Some(number)) = (self.named, read_number(word)) {
            (self.limits[limit as usize], self.named) = (Some(number), None);
        } else if let (true, Ok(mv)) = (self.lists_moves, word.parse()) {
            // The search takes no more than fit.
            let _ = self.only.push(mv);
        }
        self.infinite |= word == "infinite";
        self.ponder |= word == "ponder";
        self.lists_moves |= word == "searchmoves";
    }

    /// Puts the limits on `search`. Each move costs `overhead_ms` on its way to the GUI's clock.
    pub(super) fn limit(&self, mut search: Search, overhead_ms: u32) -> Search {
        if self.infinite {
            return search;
        }
        let number = |it: Limit| self.limits[it as usize].map(|n| n.try_into().unwrap_or(u32::MAX));
        let small = |limit| number(limit).map(|n| n.try_into().unwrap_or(u8::MAX));
        let (time, increment) = match search.position().turn() {
            Color::White => (Limit::WhiteTime, Limit::WhiteIncrement),
            Color::Black => (Limit::BlackTime, Limit::BlackIncrement),
        };
        if let Some(remaining) = number(time) {
            let moves = number(Limit::MovesToGo).filter(|&moves| moves > 0);
            let increment = number(increment).unwrap_or(0);
            search = search.timed(TimeLimit::share(remaining, increment, moves, overhead_ms));
        }
        if let Some(ms) = number(Limit::MoveTime) {
            search = search.timed(TimeLimit::fixed(ms));
        }
        if let Some(depth) = small(Limit::Depth) {
            search = search.depth(depth);
        }
        if let Some(moves) = small(Limit::Mate) {
            search = search.mate_in(moves);
        }
        search = search.nodes(self.limits[Limit::Nodes as usize].unwrap_or(u64::MAX));
        let is_limited =
            [Limit::Depth, Limit::Nodes, Limit::Mate].into_iter().any(|it| number(it).is_some());
        if self.names_a_limit && !is_limited && search.clock.is_none() {
            search = search.timed(TimeLimit::fixed(FALLBACK_MS));
        }
        search
    }
}

/// A clock that has run out is sent as a negative time, and some scripts send fractions.
fn read_number(word: &str) -> Option<u64> {
    match word.split_once('.').map_or(word, |(whole, _)| whole).parse::<i64>() {
        Ok(number) => Some(number.try_into().unwrap_or(0)),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(u64::MAX),
    }
}
