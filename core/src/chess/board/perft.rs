//! Counting the leaves of the tree of legal moves.

use super::movegen::Kinds;
use crate::chess::{Color, Position};

impl Position {
    /// Counts the move sequences of `depth` plies, the usual test of a move generator.
    ///
    /// The time grows some thirtyfold with each ply, and the stack by a frame.
    ///
    /// # Examples
    ///
    /// ```
    /// use parlour_core::chess::{Position, Rules};
    ///
    /// assert_eq!(Position::new(Rules::Fide).perft(3), 8902);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(self.turn).into(),
            2 if self.turn == Color::White => self.count_replies(Color::White),
            2 => self.count_replies(Color::Black),
            _ => {
                let after = |mv| {
                    let mut next = *self;
                    next.play_unchecked(mv);
                    next.perft(depth - 1)
                };
                self.legal_moves().map(after).sum()
            }
        }
    }

    /// Perft's last two plies, where nearly all its time goes. `us` is the side to move.
    #[inline(always)]
    fn count_replies(&self, us: Color) -> u64 {
        let mut total = 0;
        for &set in &self.move_sets() {
            for mv in set {
                let mut next = *self;
                next.play_as(us, set.role, mv);
                total += next.count_moves(!us);
            }
        }
        total.into()
    }

    #[inline(always)]
    fn count_moves(&self, us: Color) -> u32 {
        let mut count = 0;
        self.generate_as(us, Kinds::All, &mut |set| count += set.len());
        count
    }
}
