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

    /// A move that usually takes about so long.
    pub(crate) fn about(ms: u32) -> Self {
        Self { soft_ms: Some(ms / 3 * 2), hard_ms: ms.saturating_mul(2) }
    }

    /// A move's share of a clock, from which each move takes `overhead_ms` more than we can see.
    pub(crate) fn share(
        remaining_ms: u32,
        increment_ms: u32,
        moves_to_go: Option<u32>,
        overhead_ms: u32,
    ) -> Self {
        let usable = remaining_ms.saturating_sub(Self::RESERVE_MS + overhead_ms);
        let moves = moves_to_go.map_or(Self::HORIZON, |moves| moves.clamp(1, Self::HORIZON));
        let gross = (usable / moves).saturating_add(increment_ms / 4 * 3);
        let share = gross.saturating_sub(overhead_ms).max(gross / 4);
        let hard_ms = share.saturating_mul(3).min(usable / 3 * 2);
        Self { hard_ms, ..Self::about(share) }
    }

    /// How much of the usual time is spent after `elapsed_ms`, from 0 to 100.
    pub(crate) fn percent(self, elapsed_ms: u32) -> u8 {
        elapsed_ms
            .saturating_mul(100)
            .checked_div(self.usual_ms())
            .map_or(100, |it| it.min(100) as u8)
    }

    pub(crate) fn usual_ms(self) -> u32 {
        self.soft_ms.map_or(self.hard_ms, |soft| self.hard_ms.min(soft / 2 * 3))
    }
}
