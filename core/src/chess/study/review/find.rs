//! Best moves that were hard to find. The `[%only]` command of a comment holds how many points of
//! win chance any other move would have cost.

use super::WinChance;
use crate::chess::engine::Score;
use crate::chess::tactics::is_subtle;
use crate::chess::tree::{Node, Tree, TreeError};
use crate::chess::{Move, Position};

const COMMAND: &str = "only";
/// The glyph `!`.
const GOOD: u8 = 1;
/// What the next best move must cost, in points.
const MARGIN: u8 = 15;

/// What is known of a move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Find {
    Plain,
    /// It is the best and does not leap to the eye, but another may be as good.
    Unproven,
    /// A short search has found none, and a long one is to make sure.
    Likely,
    /// Any other costs so many points.
    Hard(u8),
}

impl Find {
    /// By the engine's best `line` in `position`.
    pub(super) fn of(
        position: &Position,
        played: Option<Move>,
        line: &[Move],
        score: Score,
    ) -> Self {
        let is_best = played.is_some() && played == line.first().copied();
        let has_rival = || position.legal_moves().nth(1).is_some();
        if is_best && has_rival() && is_subtle(position, line, score) {
            Self::Unproven
        } else {
            Self::Plain
        }
    }

    /// By the scores of the move and of the best other one.
    pub(super) fn against(self, own: Score, rival: Score) -> Self {
        let points = (WinChance::of(own).drop_to(WinChance::of(rival)) / 100) as u8;
        match self {
            _ if points < MARGIN => Self::Plain,
            Self::Unproven => Self::Likely,
            _ => Self::Hard(points),
        }
    }

    /// How many times a first search's nodes the other moves are still to get.
    pub(super) const fn effort(self) -> Option<u64> {
        match self {
            Self::Unproven => Some(4),
            Self::Likely => Some(16),
            Self::Plain | Self::Hard(_) => None,
        }
    }

    /// The author's glyph stays.
    pub(super) fn write(self, tree: &mut Tree<&mut [u8]>, node: Node) -> Result<(), TreeError> {
        let Self::Hard(points) = self else { return Ok(()) };
        tree.set_command(node, COMMAND, points)?;
        if tree.nags(node).any(|it| (1..=6).contains(&it)) {
            Ok(())
        } else {
            tree.add_nag(node, GOOD)
        }
    }
}

/// Whether a review has found that a node's move was the only good one, and hard to see.
pub(crate) fn was_hard_to_find(tree: Tree<&[u8]>, node: Node) -> bool {
    tree.command(node, COMMAND).is_some()
}
