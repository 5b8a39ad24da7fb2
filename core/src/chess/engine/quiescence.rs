//! The leaves of the search, where captures are played out so that only calm positions are judged.

use super::node::Window;
use super::order::{Picker, Quiets};
use super::score::{INFINITE, MATE, WON};
use super::tree::{Tree, in_danger};
use crate::chess::{Move, Position};

/// The most that a capture is expected to gain beyond the piece it takes.
const WINDFALL: i32 = 150;

impl Tree<'_> {
    /// The score of the position just entered, if the mover may stand still, take, or answer check.
    #[inline(never)]
    pub(super) fn quiesce(&mut self, position: &Position, mut window: Window) -> i32 {
        if let Some(score) = self.verdict(position) {
            return score;
        }
        if let Some(known) = self.table.get(position.key(), self.ply)
            && !window.is_open()
            && known.settles(window.beta)
        {
            return known.score;
        }
        let in_check = in_danger(position);
        let standing = self.stand(position, in_check);
        if standing >= window.beta {
            return standing;
        }
        window.alpha = window.alpha.max(standing);
        let base = self.frame().base.into();
        let mut picker = if in_check {
            Picker::all(base, Move::NONE, Move::NONE, self.context())
        } else {
            Picker::captures(base)
        };
        let mut best_score = standing;
        while let Some(candidate) =
            picker.next(position, &mut self.engine.moves, &self.engine.history)
        {
            // The victims only get smaller from here.
            let hope = standing + candidate.loot() + WINDFALL;
            if !in_check && candidate.mv.promotion().is_none() && hope <= window.alpha {
                return best_score.max(hope);
            }
            let mut after = *position;
            self.enter(position, Some(candidate), &mut after, picker.end());
            let score = -self.quiesce(&after, window.flipped());
            self.leave();
            best_score = best_score.max(score);
            window.alpha = window.alpha.max(score);
            if score >= window.beta || self.stopped {
                break;
            }
            // One way out of check shows that it is not mate.
            if best_score > -WON {
                picker.quiets = Quiets::None;
            }
        }
        if best_score == -INFINITE { self.ply as i32 - MATE } else { best_score }
    }
}
