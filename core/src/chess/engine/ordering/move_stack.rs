//! The moves that wait their turn, for every node on the current line.

use super::candidate::Candidate;
use crate::chess::engine::IS_SMALL_PROCESSOR;
use crate::chess::{Move, Role};

/// Most nodes on a line never list their quiet moves. If the stack does fill, the line ends there.
pub(crate) const MOVES_PER_PLY: usize = 28;
/// More moves than any position has.
pub(crate) const WIDEST: usize = 320;

/// A move's 15 bits, under 3 for its role and 14 for its priority, so that the best is the greatest.
///
/// The lowest 3 bits of a capture's priority are its victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoredMove(i32);

/// A table takes fewer cycles than a `match`.
static ROLES: [Option<Role>; 8] = {
    use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
    [Some(Pawn), Some(Knight), Some(Bishop), Some(Rook), Some(Queen), Some(King), None, None]
};

impl ScoredMove {
    pub(crate) const NONE: Self = Self(0);

    #[inline(always)]
    pub(crate) fn quiet(mv: Move, role: Role, priority: i32) -> Self {
        Self((priority << 18) + ((role as i32) << 15) + i32::from(mv.to_bits()))
    }

    #[inline(always)]
    pub(crate) fn capture(Candidate { mv, role, victim }: Candidate, priority: i32) -> Self {
        Self::quiet(mv, role, priority << 3 | victim.map_or(6, |victim| victim as i32))
    }

    #[inline(always)]
    pub(crate) fn priority(self) -> i32 {
        self.0 >> 18
    }

    #[inline(always)]
    pub(crate) fn mv(self) -> Move {
        Move::from_bits(self.0 as u16 & 0x7fff)
    }

    #[inline(always)]
    pub(crate) fn to_quiet(self) -> Candidate {
        let role = ROLES[self.0 as usize >> 15 & 7].unwrap_or(Role::King);
        Candidate { mv: self.mv(), role, victim: None }
    }

    #[inline(always)]
    pub(crate) fn to_capture(self) -> Candidate {
        Candidate { victim: ROLES[self.priority() as usize & 7], ..self.to_quiet() }
    }
}

pub(crate) struct MoveStack<'a>(pub(crate) &'a mut [ScoredMove]);

impl MoveStack<'_> {
    /// Whether a node whose moves begin at `base` is sure to fit, in a search of so many `plies`.
    pub(crate) fn has_room(base: usize, plies: usize) -> bool {
        base + WIDEST <= MOVES_PER_PLY * plies
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, end: &mut usize, scored: ScoredMove) {
        if let Some(slot) = self.0.get_mut(*end) {
            *slot = scored;
            *end += 1;
        }
    }

    /// Brings the best of the moves from `next` to `end` to the front, and returns it.
    #[inline(never)]
    pub(crate) fn select(&mut self, next: usize, end: usize) -> Option<ScoredMove> {
        let (first, others) = self.0.get_mut(next..end)?.split_first_mut()?;
        let mut best = first.0;
        for ScoredMove(other) in others {
            if !IS_SMALL_PROCESSOR || *other > best {
                (best, *other) = (best.max(*other), best.min(*other));
            }
        }
        *first = ScoredMove(best);
        Some(*first)
    }
}
