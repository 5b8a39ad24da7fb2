//! How long a person takes over a move.

/// Never spent on seeming to think, so that even a very long ending is not lost on time.
const RESERVE_MS: u32 = 5_000;
/// However long the game, the other player is not kept waiting for more.
const LONGEST_MS: u32 = 20_000;
/// The time to reach for a piece.
const REACH_MS: u32 = 400;

/// The mover's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    pub(super) remaining_ms: u32,
    pub(super) increment_ms: u32,
}

impl Clock {
    /// When real calculation must end.
    pub(super) const fn search_ms(self) -> u32 {
        self.remaining_ms.saturating_sub(RESERVE_MS / 5) / 60
    }

    /// The time to take at move `number`. `doubt` is 0 for a move that everyone would play and 100
    /// for one of many; `mood`, from 0 to 100, is drawn by lot.
    pub(super) fn think_ms(self, number: u32, doubt: u32, mood: u32) -> u32 {
        let usable = self.remaining_ms.saturating_sub(RESERVE_MS);
        let moves_left = 45u32.saturating_sub(number / 2).max(25);
        let usual = (usable / moves_left).saturating_add(self.increment_ms / 4 * 3);
        // Most moves are quick and a few take long, and nobody ponders the first ones.
        let percent = (15 + doubt * 3 / 2) * (40 + mood * mood / 50) / 100 * number.min(10) / 10;
        (REACH_MS + usual.min(LONGEST_MS / 3) * percent / 100).min(usable / 8).min(LONGEST_MS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slowest_mood_never_touches_the_reserve() {
        for (start_ms, increment_ms) in [(15_000, 0), (60_000, 0), (180_000, 2_000), (u32::MAX, 0)]
        {
            let mut clock = Clock { remaining_ms: start_ms, increment_ms };
            for number in 1..500 {
                clock.remaining_ms -= clock.think_ms(number, 100, 100);
                assert!(clock.remaining_ms >= RESERVE_MS, "{start_ms} at move {number}");
                clock.remaining_ms += increment_ms;
            }
        }
    }

    #[test]
    fn a_hard_choice_takes_seconds_and_an_obvious_one_does_not() {
        let blitz = Clock { remaining_ms: 240_000, increment_ms: 3_000 };
        assert!((5_000..15_000).contains(&blitz.think_ms(20, 70, 50)));
        assert!((400..2_000).contains(&blitz.think_ms(20, 0, 50)));
    }
}
