//! A bad move, and why it is one.

use heapless::Vec;

use super::Verdict;
use crate::chess::engine::Score;
use crate::chess::tactics::Motif;
use crate::chess::tree::Node;
use crate::chess::{Move, Position};

/// As much of the engine's line as a tactic can take.
const PLIES: usize = 10;

/// What the engine made of a position.
#[derive(Clone, Debug)]
pub(crate) struct Outlook {
    pub(crate) line: Vec<Move, PLIES>,
    pub(crate) score: Score,
}

impl Outlook {
    pub(crate) fn new(line: &[Move], score: Score) -> Self {
        Self { line: line.iter().copied().take(PLIES).collect(), score }
    }
}

/// A move that a [`Review`](super::Review) has marked.
///
/// [`explain`](crate::console::explain) puts its reason in words, which are none if it has no
/// tactic behind it.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The move.
    pub node: Node,
    /// How bad it is.
    pub verdict: Verdict,
    /// The first move of the better line, if there was room for that.
    pub better: Option<Node>,
    pub(crate) before: Position,
    pub(crate) played: Move,
    pub(crate) best: Outlook,
    /// What the opponent can do about it.
    pub(crate) allowed: Option<Motif>,
}

impl Fault {
    /// What the better line would have done. A move that takes something has missed only a mate.
    pub(crate) fn missed(&self) -> Option<Motif> {
        let is_quiet = self.before.captured_by(self.played).is_none();
        Motif::of(&self.before, &self.best.line, self.best.score)
            .filter(|motif| is_quiet || matches!(motif, Motif::Mate(_)))
    }
}
