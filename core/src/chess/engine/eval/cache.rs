//! The evaluation cache. Each iteration of a search meets many of the last one's positions again.

use super::Evaluator;
use crate::chess::Position;
use crate::chess::engine::ordering::candidate::Candidate;

/// It finds a third of the positions in a short search. More would outgrow the processor's cache.
pub(crate) const CACHED_SCORES: usize = 1 << 15;

/// An evaluator that is not asked for a score that it has lately given.
pub(crate) struct Cached<'a, E> {
    pub(crate) evaluator: E,
    /// Each is a position's key, with its score in place of the lowest 16 bits.
    pub(crate) scores: &'a mut [u64; CACHED_SCORES],
}

impl<E: Evaluator> Evaluator for Cached<'_, E> {
    fn set_root(&mut self, position: &Position) {
        self.evaluator.set_root(position);
    }

    fn update(&mut self, ply: usize, mv: Option<Candidate>, after: &Position) {
        self.evaluator.update(ply, mv, after);
    }

    fn evaluate(&mut self, ply: usize, position: &Position) -> i32 {
        let key = position.key();
        let slot = &mut self.scores[key as usize % CACHED_SCORES];
        if *slot >> 16 != key >> 16 {
            let score = self.evaluator.evaluate(ply, position);
            *slot = key >> 16 << 16 | u64::from(score.clamp(-32_767, 32_767) as u16);
        }
        (*slot as i16).into()
    }
}

#[cfg(test)]
mod tests {
    use std::boxed::Box;

    use super::*;
    use crate::chess::Rules;

    /// Scores a position by its key, and counts how often it is asked.
    struct Counter(usize);

    impl Evaluator for Counter {
        fn set_root(&mut self, _: &Position) {}

        fn update(&mut self, _: usize, _: Option<Candidate>, _: &Position) {}

        fn evaluate(&mut self, _: usize, position: &Position) -> i32 {
            self.0 += 1;
            (position.key() % 4000) as i32 - 2000
        }
    }

    #[test]
    fn a_position_met_again_gets_the_same_score_without_the_work() {
        let mut scores = Box::new([0; _]);
        let mut cached = Cached { evaluator: Counter(0), scores: &mut scores };
        let start = Position::new(Rules::Fide);
        for mv in start.legal_moves().chain(start.legal_moves()) {
            let mut position = start;
            position.play(mv).unwrap();
            assert_eq!(cached.evaluate(1, &position), Counter(0).evaluate(1, &position));
        }
        assert_eq!(cached.evaluator.0, 20);
    }
}
