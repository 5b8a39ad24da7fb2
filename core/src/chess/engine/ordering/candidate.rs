//! A move together with the pieces it concerns, which are slow to look up on bitboards.

use crate::chess::{Move, Position, Role};

/// Rough values in centipawns, for ordering and pruning only.
static PIECE_VALUES: [i16; 6] = [100, 330, 330, 520, 1000, 5000];

pub(crate) fn piece_value(role: Role) -> i32 {
    PIECE_VALUES[role as usize].into()
}

/// A legal move. It fits one register.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub(crate) struct Candidate {
    pub(crate) mv: Move,
    pub(crate) role: Role,
    pub(crate) victim: Option<Role>,
}

impl Candidate {
    /// No move at all, but all zero bits.
    pub(crate) const NONE: Self =
        Self { mv: Move::NONE, role: Role::Pawn, victim: Some(Role::Pawn) };

    #[inline(never)]
    pub(crate) fn new(position: &Position, mv: Move) -> Self {
        let role = position.role_at(mv.from()).unwrap_or(Role::Pawn);
        Self { mv, role, victim: position.captured_by(mv) }
    }

    pub(crate) fn is_quiet(self) -> bool {
        self.victim.is_none() && self.mv.promotion().is_none()
    }

    /// The value of what the move takes.
    #[inline(always)]
    pub(crate) fn victim_value(self) -> i32 {
        self.victim.map_or(0, piece_value)
    }
}
