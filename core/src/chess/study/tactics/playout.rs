//! Following a line until it is quiet.

use heapless::Vec;

use super::material::{best_capture, lead};
use crate::chess::{Move, Position};

/// An engine's line is a guess beyond so many plies.
pub(crate) const PLIES: usize = 12;
/// A gain has lasted if none of it is given back within so many plies.
const LASTING: usize = 4;

/// A line of play. A short one goes on until the side to move has nothing left to take.
pub(super) struct Playout {
    start: Position,
    /// The lead that gains are counted from.
    base: i32,
    pub(super) moves: Vec<Move, PLIES>,
    lulls: Vec<Lull, PLIES>,
}

/// A move that takes nothing, and neither gives nor answers a check; or the end of a short line.
#[derive(Clone, Copy)]
pub(super) struct Lull {
    pub(super) ply: usize,
    /// The plies up to the last capture or promotion before it.
    pub(super) plies: usize,
    /// In pawns' worth, for the side that begins.
    pub(super) gain: i32,
}

impl Playout {
    /// Gains are counted from `base`. An illegal move ends the `line`.
    pub(super) fn new(base: &Position, start: &Position, line: &[Move]) -> Self {
        let (side, mut position, mut plies) = (start.turn(), *start, 0);
        let (base, mut moves, mut lulls) = (lead(base, side), Vec::new(), Vec::new());
        let mut line = line.iter().copied();
        let mut next = |position: &Position| match line.next() {
            Some(mv) => position.is_legal(mv).then_some(mv),
            None => best_capture(position),
        };
        let mut due = next(&position);
        while let Some(mv) = due.filter(|&mv| moves.push(mv).is_ok()) {
            let takes = position.captured_by(mv).is_some() || mv.promotion().is_some();
            let is_forced = position.in_check();
            position.play_unchecked(mv);
            (due, plies) = (next(&position), if takes { moves.len() } else { plies });
            if !(takes || is_forced || position.in_check()) || due.is_none() && !moves.is_full() {
                let gain = lead(&position, side) - base;
                lulls.extend([Lull { ply: moves.len(), plies, gain }]);
            }
        }
        Self { start: *start, base, moves, lulls }
    }

    pub(super) fn position(&self, plies: usize) -> Position {
        let mut position = self.start;
        self.moves[..plies].iter().for_each(|&mv| position.play_unchecked(mv));
        position
    }

    pub(super) fn gain(&self, plies: usize) -> i32 {
        lead(&self.position(plies), self.start.turn()) - self.base
    }

    /// The first lull with a gain of which nothing is given back later.
    pub(super) fn settled(&self) -> Option<Lull> {
        self.since(0).find(|it| it.gain > 0 && self.floor(it.ply) == Some(it.gain))
    }

    /// The first lull with a gain of `least` or more that lasts.
    pub(super) fn lasting(&self, least: i32) -> Option<Lull> {
        let lasts = |lull: &Lull| {
            let mut soon = self.since(lull.ply).filter(|it| it.ply <= lull.ply + LASTING);
            lull.gain >= least && soon.all(|it| it.gain >= lull.gain)
        };
        self.lulls.iter().copied().find(lasts)
    }

    /// Whether two plies in a row are quiet, with a gain, within so many.
    pub(super) fn is_calm_by(&self, plies: usize) -> bool {
        self.lulls
            .windows(2)
            .any(|it| it[1].ply == it[0].ply + 1 && it[1].ply <= plies && it[1].gain > 0)
    }

    /// The lulls from that of this `ply` on.
    fn since(&self, ply: usize) -> impl Iterator<Item = Lull> {
        self.lulls.iter().copied().filter(move |it| it.ply >= ply)
    }

    /// The least gain from this `ply` on.
    pub(super) fn floor(&self, ply: usize) -> Option<i32> {
        self.since(ply).map(|it| it.gain).min()
    }
}
