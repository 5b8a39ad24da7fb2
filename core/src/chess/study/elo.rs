//! A player's rating at puzzles or at games: Elo's, with steps that shrink as it becomes known.

use serde::{Deserialize, Serialize};

/// The expected score in percent of a player who is 0, 100, 200... points above the opponent.
const EXPECTED: [i32; 9] = [50, 64, 76, 85, 91, 95, 97, 98, 99];
const RANGE: (i32, i32) = (300, 3200);
/// Elo's K after very many tries. It starts [`EARLY_STEP`] higher.
const LEAST_STEP: i32 = 24;
const EARLY_STEP: i32 = 216;
/// The early step is halved after so many tries.
const SETTLING: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Elo {
    pub(crate) points: u16,
    /// How many puzzles or games it rests on.
    pub(crate) tried: u16,
    pub(crate) solved: u16,
}

impl Elo {
    pub(crate) const fn starting_at(points: u16) -> Self {
        Self { points, tried: 0, solved: 0 }
    }

    /// The `score` is in percent.
    pub(crate) fn update(&mut self, opponent: u16, score: u8) {
        let (points, tried) = (i32::from(self.points), i32::from(self.tried));
        let step = LEAST_STEP + EARLY_STEP * SETTLING / (SETTLING + tried);
        let surprise = i32::from(score) - expected(points - i32::from(opponent));
        let change = step * surprise / 100;
        let change = if change == 0 { surprise.signum() } else { change };
        self.points = (points + change).clamp(RANGE.0, RANGE.1) as u16;
        self.tried = self.tried.saturating_add(1);
        self.solved = self.solved.saturating_add((score == 100).into());
    }
}

fn expected(lead: i32) -> i32 {
    let at = |hundreds: i32| EXPECTED[(hundreds as usize).min(EXPECTED.len() - 1)];
    let (hundreds, rest) = (lead.abs() / 100, lead.abs() % 100);
    let favourite = at(hundreds) + (at(hundreds + 1) - at(hundreds)) * rest / 100;
    if lead < 0 { 100 - favourite } else { favourite }
}

#[cfg(test)]
mod tests {
    use rand_core::{RngCore, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    fn logistic(lead: i32) -> f64 {
        1.0 / (1.0 + 10_f64.powf(f64::from(-lead) / 400.0))
    }

    #[test]
    fn the_table_follows_elos_curve() {
        for lead in -3000..3000 {
            assert!((f64::from(expected(lead)) - 100.0 * logistic(lead)).abs() < 1.5, "{lead}");
        }
    }

    #[test]
    fn forty_puzzles_find_a_players_strength() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for strength in [600, 1400, 2000] {
            let mut error = 0;
            for _ in 0..100 {
                let mut rating = Elo::starting_at(1000);
                for _ in 0..40 {
                    let chance = logistic(strength - i32::from(rating.points));
                    let is_won = f64::from(rng.next_u32()) < chance * 2_f64.powi(32);
                    rating.update(rating.points, 100 * u8::from(is_won));
                }
                error += (i32::from(rating.points) - strength).abs();
            }
            assert!(error / 100 < 100, "{strength}: off by {}", error / 100);
        }
    }
}
