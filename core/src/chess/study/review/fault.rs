//! A bad move, and why it is one.

use super::Verdict;
use super::stretch::Look;
use crate::chess::tactics::{Motif, Theme};
use crate::chess::tree::Node;
use crate::chess::{Move, Position};

/// A move that a [`Review`](super::Review) has marked.
///
/// [`explain`](crate::apps::explain) puts its reason in words, which are none if it has no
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
    pub(crate) best: Option<Move>,
    /// What the opponent can do about it.
    pub(crate) allowed: Option<Motif>,
    /// What the better line would have done.
    pub(crate) missed: Option<Motif>,
}

impl Fault {
    /// The tactic that it allowed, or else the one that it missed, if that has a name.
    pub fn theme(&self) -> Option<Theme> {
        match self.allowed.or(self.missed)? {
            Motif::Mate(_) => Some(Theme::Mate),
            Motif::Promotes => Some(Theme::Promotion),
            Motif::Material => None,
            Motif::Wins { theme, .. } => theme,
        }
    }

    /// The move between two looks, of which the first is at the position `before`.
    pub(super) fn new(
        before: Position,
        best: &Look,
        later: &Look,
        verdict: Verdict,
    ) -> Option<Self> {
        let played = best.played?;
        let mut after = before;
        after.replay(played).ok()?;
        // A move is not blamed for what the best one loses too, nor for missing what it takes.
        let lost_anyway = -Motif::balance(&before, &before, &best.line);
        let allowed = Motif::after(&before, played, &later.line, later.score)
            .filter(|it| it.exceeds(lost_anyway));
        let taken =
            before.captured_by(played).map(|_| -Motif::balance(&before, &after, &later.line));
        let missed = Motif::of(&before, &best.line, best.score)
            .filter(|it| taken.is_none_or(|taken| it.exceeds(taken)));
        let best = best.line.first().copied();
        Some(Self {
            node: later.node,
            verdict,
            better: None,
            before,
            played,
            best,
            allowed,
            missed,
        })
    }
}
