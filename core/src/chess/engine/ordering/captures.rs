//! Captures and promotions in order of most valuable victim, least valuable attacker (MVV-LVA),
//! mixed with their history.

use super::candidate::{Candidate, piece_value};
use super::history::{History, HistoryMove};
use super::move_stack::{MoveStack, ScoredMove};
use crate::chess::board::movegen::{Kinds, MoveSet};
use crate::chess::{Move, Position, Role, Square};

/// Those on the stack from `next` to `end` have not been handed out.
pub(crate) struct Captures {
    next: usize,
    end: usize,
}

impl Captures {
    /// Puts the legal ones on the stack, from `base` on.
    #[inline(never)]
    pub(crate) fn list(
        position: &Position,
        base: usize,
        stack: &mut MoveStack,
        history: &History,
    ) -> Self {
        let mut captures = Self { next: base, end: base };
        position.generate(Kinds::Noisy, |set| {
            if set.targets.is_empty() {
                return;
            }
            if set.role == Role::Pawn {
                captures.rank_pawns(position, stack, history, set);
            } else {
                captures.rank_piece(position, stack, history, &set);
            }
        });
        captures
    }

    /// Where the next node's moves may begin.
    pub(crate) fn end(&self) -> usize {
        self.end
    }

    #[inline(always)]
    pub(crate) fn next(&mut self, stack: &mut MoveStack) -> Option<Candidate> {
        if self.next == self.end {
            return None;
        }
        self.next += 1;
        stack.select(self.next - 1, self.end).map(ScoredMove::to_capture)
    }

    #[inline(never)]
    fn rank_pawns(
        &mut self,
        position: &Position,
        stack: &mut MoveStack,
        history: &History,
        set: MoveSet,
    ) {
        for mv in set {
            let capture = Candidate { mv, role: Role::Pawn, victim: position.captured_by(mv) };
            stack.push(&mut self.end, rank(position, history, capture));
        }
    }

    #[inline(never)]
    fn rank_piece(
        &mut self,
        position: &Position,
        stack: &mut MoveStack,
        history: &History,
        set: &MoveSet,
    ) {
        for to in set.targets {
            let mv = Move::new(set.source(to), to, None);
            let capture = Candidate { mv, role: set.role, victim: victim(position, to) };
            stack.push(&mut self.end, rank(position, history, capture));
        }
    }
}

#[inline]
fn rank(position: &Position, history: &History, capture: Candidate) -> ScoredMove {
    let gain = capture.victim_value() + capture.mv.promotion().map_or(0, piece_value);
    let history_score = history.capture_score(HistoryMove::new(position.turn(), capture));
    ScoredMove::capture(capture, (gain >> 3) - capture.role as i32 + (history_score >> 8))
}

/// Inlined in a loop, it would have the whole board copied to the stack first.
#[inline(never)]
fn victim(position: &Position, square: Square) -> Option<Role> {
    position.role_at(square)
}
