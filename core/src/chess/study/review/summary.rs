//! What the evaluations in a game say about its moves and its players.

use core::iter::successors;

use super::{Accuracy, Evaluation, Verdict, WinChance};
use crate::chess::tree::{Node, Tree};
use crate::chess::{Color, Move};

/// A position of the main line that has an [`Evaluation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The move that led to it, or the root.
    pub node: Node,
    /// The side that is not to move in it.
    pub mover: Color,
    /// White's chance.
    pub chance: WinChance,
    /// What was wrong with the move, if anything was.
    pub verdict: Option<Verdict>,
}

/// The start and the moves of the main line, as far as they have evaluations.
///
/// Lichess gives the start none, so without one it counts as level.
pub fn moments(tree: Tree<&[u8]>) -> impl Iterator<Item = Moment> + Clone {
    let moment = |node, mover, evaluation: Evaluation, verdict| {
        (Moment { node, mover, chance: evaluation.chance(Color::White), verdict }, evaluation)
    };
    let level = Evaluation::at(&tree, Node::ROOT).unwrap_or(Evaluation::Lead(0));
    let start = moment(Node::ROOT, !tree.start().turn(), level, None);
    let moments = successors(Some(start), move |&(last, before)| {
        let (node, mover) = (tree.next(last.node)?, !last.mover);
        let after = Evaluation::at(&tree, node)?;
        let verdict = Verdict::between(before, after, mover);
        Some(moment(node, mover, after, verdict.filter(|_| tree.mv(node) != Some(Move::NULL))))
    });
    moments.map(|(moment, _)| moment)
}

/// How one side played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The figure for all its moves.
    pub accuracy: Accuracy,
    /// How many of them got each of [`Verdict::ALL`].
    pub counts: [u32; 3],
}

impl Summary {
    /// That of `side` over the game's [`moments`], unless it has no move among them.
    pub fn of(tree: Tree<&[u8]>, side: Color) -> Option<Self> {
        let chances = moments(tree).map(|it| it.chance);
        let accuracy = Accuracy::of_game(chances, tree.start().turn(), side)?;
        let mut counts = [0; 3];
        let verdicts = moments(tree).filter(|it| it.mover == side).filter_map(|it| it.verdict);
        verdicts.for_each(|verdict| counts[verdict as usize] += 1);
        Some(Self { accuracy, counts })
    }
}
