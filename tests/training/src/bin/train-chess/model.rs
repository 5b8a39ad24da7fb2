//! What both networks have in common: how they are fitted, and how they are measured.

use ::tests::contest::Failure;
use parlour_core::chess::Position;
use parlour_core::chess::engine::desktop::LargeNetwork;
use rand_core::RngCore;

use crate::random::below;
use crate::sample::Family;

const WARM_UP_STEPS: f32 = 100.0;

/// The centipawns that multiply the odds of winning by e.
pub(crate) const SCALE: f32 = LargeNetwork::SCALE;

pub(crate) fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// Families that no model learns from, with the position of each of their samples.
pub(crate) struct Exam {
    pub(crate) families: Vec<Family>,
    pub(crate) positions: Vec<Position>,
}

pub(crate) trait Model {
    /// The families in a step of the descent.
    const BATCH: usize;
    /// The learning rate at its height.
    const RATE: f32;

    fn new(rng: &mut impl RngCore) -> Self;

    /// One step of the descent, by a `batch` that is this `share` of all the families.
    fn learn(&mut self, batch: &[Family], rate: f32, share: f32);

    /// The weights in the engine's stored form.
    fn to_bytes(&self) -> Vec<u8>;

    /// What the engine makes of stored weights, in centipawns.
    fn scores(bytes: &[u8], positions: &[Position]) -> Result<Vec<i32>, Failure>;

    /// The mean squared error in the share of a point, by the engine's own arithmetic.
    fn error(&self, exam: &Exam) -> Result<f64, Failure> {
        let scores = Self::scores(&self.to_bytes(), &exam.positions)?;
        let guesses = scores.iter().map(|&score| sigmoid(score as f32 / SCALE));
        let samples = exam.families.iter().flat_map(|family| &family.samples);
        let squares = guesses.zip(samples).map(|(guess, it)| (guess - it.target).powi(2));
        Ok(squares.map(f64::from).sum::<f64>() / scores.len() as f64)
    }

    /// Learns in `passes` over the `families`, at a rate that falls to nothing, and calls
    /// `after_pass` after each.
    fn fit(
        &mut self,
        families: &mut [Family],
        passes: usize,
        rng: &mut impl RngCore,
        mut after_pass: impl FnMut(&Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (steps, mut step) = ((passes * families.len().div_ceil(Self::BATCH)) as f32, 0.0);
        let share = Self::BATCH as f32 / families.len() as f32;
        for _ in 0..passes {
            (1..families.len()).for_each(|last| families.swap(last, below(rng, last + 1)));
            for batch in families.chunks(Self::BATCH) {
                step += 1.0;
                let rate = Self::RATE * (step / WARM_UP_STEPS).min(1.0) * (1.0 - step / steps);
                self.learn(batch, rate, share);
            }
            after_pass(self)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::chess::{Color, Role, Rules};
    use rand_core::SeedableRng;
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::Small;
    use crate::large::Large;

    /// Random play, labelled by a teacher that counts nothing but knights.
    fn labels(rng: &mut impl RngCore) -> Exam {
        let (mut families, mut positions) = (Vec::new(), Vec::new());
        let mut parent = Position::new(Rules::Fide);
        while families.len() < 400 {
            let moves: Vec<_> = parent.legal_moves().collect();
            if moves.is_empty() || parent.fullmove_number() > 50 {
                parent = Position::new(Rules::Fide);
                continue;
            }
            let children = [(); 3].map(|()| {
                let mut child = parent;
                child.play(moves[below(rng, moves.len())]).unwrap();
                let knights = |color: Color| child.pieces(color, Role::Knight).len() as i32;
                (child, 90 * (knights(child.turn()) - knights(!child.turn())))
            });
            families.push(Family::new(&parent, &children, |&it| positions.push(it)));
            parent = children[0].0;
        }
        Exam { families, positions }
    }

    fn learns<M: Model>(rate: f32) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let (exam, mut model) = (labels(&mut rng), M::new(&mut rng));
        let before = model.error(&exam).unwrap();
        (0..25).for_each(|_| model.learn(&exam.families, rate, 1.0));
        let after = model.error(&exam).unwrap();
        assert!(after < 0.5 * before, "from {before} to {after}");
    }

    #[test]
    fn what_the_small_model_learns_shows_in_the_engines_scores() {
        learns::<Small>(0.003);
    }

    #[test]
    fn what_the_large_model_learns_shows_in_the_engines_scores() {
        learns::<Large>(0.001);
    }
}
