//! A bad move, and why it is one.

use heapless::Vec;

use super::Verdict;
use super::flaw::{Flaw, Slip};
use super::stretch::Look;
use crate::chess::tactics::{Motif, PLIES, Theme, was_threatened};
use crate::chess::tree::Node;
use crate::chess::{Move, Position};

/// A move that a [`Review`](super::Review) has marked.
///
/// [`explain`](crate::apps::explain) puts its reason in words, which are none if nothing sure can
/// be said.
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
    /// The answer that does so, if it was there to be seen before the move.
    pub(crate) threat: Option<Move>,
    /// What the better line would have done.
    pub(crate) missed: Option<Motif>,
    pub(crate) flaw: Option<Flaw>,
    /// The answer that shows the reason, unless the better line does.
    pub(super) refutation: Vec<Move, PLIES>,
}

impl Fault {
    /// The tactic that the move allows, or else the one that it misses.
    pub fn theme(&self) -> Option<Theme> {
        self.allowed.and_then(Motif::theme).or(self.missed.and_then(Motif::theme))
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
            .and_then(|it| it.confirmed_by(later.punishes))
            .filter(|it| it.exceeds(lost_anyway));
        let taken =
            before.captured_by(played).map(|_| -Motif::balance(&before, &after, &later.line));
        let missed = Motif::of(&before, &best.line, best.score)
            .and_then(|it| it.confirmed_by(best.wins))
            .filter(|it| taken.is_none_or(|taken| it.exceeds(taken)));
        let threat = later.line.first().copied().filter(|&reply| {
            allowed.is_some() && missed.is_none() && was_threatened(&before, played, reply)
        });
        let slip = Slip { before: &before, played, after: &after, best, later };
        let flaw = match (allowed, missed) {
            (Some(_), _) => None,
            (None, Some(_)) => slip.draw(),
            // The cost of an inaccuracy is too small to be put down to one thing.
            (None, None) if verdict == Verdict::Inaccuracy => slip.draw(),
            (None, None) => slip.draw().or_else(|| slip.on_board()),
        };
        let refutation = match flaw {
            Some(Flaw::Misses(..)) => &[],
            Some(Flaw::AllowsPerpetual) => &later.line[..],
            None if allowed.is_none() => &[],
            _ => Motif::proof(allowed, &later.line),
        };
        Some(Self {
            node: later.node,
            verdict,
            better: None,
            before,
            played,
            best: best.line.first().copied(),
            allowed,
            threat,
            missed,
            flaw,
            refutation: refutation.iter().copied().collect(),
        })
    }
}
