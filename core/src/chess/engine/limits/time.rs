//! Time management.

/// How long to think about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeLimit {
    /// No iteration begins after this, unless the best move is in doubt.
    pub(crate) soft_ms: Option<u32>,
    pub(crate) hard_ms: u32,
}

impl TimeLimit {
    /// Kept in hand for showing the move, which on a serial line takes a while.
    const RESERVE_MS: u32 = 100;
    /// The time is shared out as if this many moves were left.
    const HORIZON: u32 = 24;

    pub(crate) fn fixed(hard_ms: u32) -> Self {
        Self { soft_ms: None, hard_ms }
    }

    pub(crate) fn share(remaining_ms: u32, increment_ms: u32, moves_to_go: Option<u32>) -> Self {
        let usable = remaining_ms.saturating_sub(Self::RESERVE_MS);
        let moves = moves_to_go.map_or(Self::HORIZON, |moves| moves.clamp(1, Self::HORIZON));
        let share = (usable / moves).saturating_add(increment_ms / 4 * 3);
        let hard_ms = share.saturating_mul(3).min(usable / 3 * 2);
        Self { soft_ms: Some(share / 3 * 2), hard_ms }
    }
}
