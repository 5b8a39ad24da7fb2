//! The moves that wait their turn, for every node on the current line.

use super::MAX_PLY;
use super::candidate::Candidate;
use crate::chess::{Move, Role};

/// Most nodes on a line never list their quiet moves. If the stack does fill, the line ends there.
const MOVES_PER_PLY: usize = 28;
pub(super) const CAPACITY: usize = MOVES_PER_PLY * MAX_PLY;
/// More moves than any position has.
pub(super) const WIDEST: usize = 320;

/// A move's 15 bits, under 3 for its role and 14 for its priority, so that the best is the greatest.
///
/// The lowest 3 bits of a capture's priority are its victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Waiting(i32);

/// A table takes fewer cycles than a `match`.
static ROLES: [Option<Role>; 8] = {
    use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
    [Some(Pawn), Some(Knight), Some(Bishop), Some(Rook), Some(Queen), Some(King), None, None]
};

impl Waiting {
    #[inline(always)]
    pub(super) fn quiet(mv: Move, role: Role, priority: i32) -> Self {
        Self((priority << 18) + ((role as i32) << 15) + i32::from(mv.to_bits()))
    }

    #[inline(always)]
    pub(super) fn capture(Candidate { mv, role, victim }: Candidate, priority: i32) -> Self {
        Self::quiet(mv, role, priority << 3 | victim.map_or(6, |victim| victim as i32))
    }

    #[inline(always)]
    pub(super) fn priority(self) -> i32 {
        self.0 >> 18
    }

    #[inline(always)]
    pub(super) fn mv(self) -> Move {
        Move::from_bits(self.0 as u16 & 0x7fff)
    }

    #[inline(always)]
    pub(super) fn to_quiet(self) -> Candidate {
        let role = ROLES[self.0 as usize >> 15 & 7].unwrap_or(Role::King);
        Candidate { mv: self.mv(), role, victim: None }
    }

    #[inline(always)]
    pub(super) fn to_capture(self) -> Candidate {
        Candidate { victim: ROLES[self.priority() as usize & 7], ..self.to_quiet() }
    }
}

pub(super) struct MoveStack(pub(super) [Waiting; CAPACITY]);

impl MoveStack {
    pub(super) const fn new() -> Self {
        Self([Waiting(0); CAPACITY])
    }

    /// Whether a node whose moves begin at `base` is sure to fit, in a search of so many `plies`.
    pub(super) fn has_room(base: usize, plies: usize) -> bool {
        base + WIDEST <= MOVES_PER_PLY * plies
    }

    #[inline(always)]
    pub(super) fn push(&mut self, end: &mut usize, waiting: Waiting) {
        if let Some(slot) = self.0.get_mut(*end) {
            *slot = waiting;
            *end += 1;
        }
    }

    /// Brings the best of the moves from `next` to `end` to the front, and returns it.
    #[inline(never)]
    pub(super) fn select(&mut self, next: usize, end: usize) -> Option<Waiting> {
        let (first, others) = self.0.get_mut(next..end)?.split_first_mut()?;
        let mut best = first.0;
        for Waiting(other) in others {
            // A Pico gains by skipping the store, and a desktop by having no branch.
            if !cfg!(target_os = "none") || *other > best {
                (best, *other) = (best.max(*other), best.min(*other));
            }
        }
        *first = Waiting(best);
        Some(*first)
    }
}
