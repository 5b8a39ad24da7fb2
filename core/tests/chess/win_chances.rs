//! The review's integers against Lichess's formulas in floating point.

use parlour_core::chess::Color;
use parlour_core::chess::engine::Score;
use parlour_core::chess::review::{Accuracy, Evaluation, Verdict, WinChance};
use proptest::prelude::*;

fn chance(lead: i32) -> f64 {
    100.0 / (1.0 + (-0.00368208 * f64::from(lead.clamp(-1000, 1000))).exp())
}

fn move_accuracy(drop: f64) -> f64 {
    (103.1668 * (-0.043544 * drop).exp() - 2.1669).clamp(0.0, 100.0)
}

fn game_accuracy(chances: &[f64], side: usize) -> f64 {
    let width = ((chances.len() - 1) / 10).clamp(2, 8);
    let windows = std::iter::repeat_n(&chances[..width], width - 2).chain(chances.windows(width));
    let moves = chances.windows(2).zip(windows).skip(side).step_by(2).map(|(pair, window)| {
        let mean = window.iter().sum::<f64>() / width as f64;
        let variance = window.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / width as f64;
        (move_accuracy(pair[side] - pair[1 - side]), variance.sqrt().clamp(0.5, 12.0))
    });
    let sum = |term: fn((f64, f64)) -> f64| moves.clone().map(term).sum::<f64>();
    (sum(|_| 1.0) / sum(|it| 1.0 / it.0.max(1.0)) + sum(|it| it.0 * it.1) / sum(|it| it.1)) / 2.0
}

#[test]
fn a_win_chance_is_right_to_a_hundredth_of_a_point() {
    for lead in (-1100..=1100).chain([i32::MIN, i32::MAX]) {
        let ours = f64::from(WinChance::from_centipawns(lead).basis_points()) / 100.0;
        assert!((ours - chance(lead)).abs() < 0.01, "{lead}");
    }
    assert_eq!(WinChance::of(Score::Mate(9)), WinChance::from_centipawns(1000));
    assert_eq!(WinChance::of(Score::Mate(0)), WinChance::from_centipawns(-1000));
}

#[test]
fn a_greater_score_of_the_engine_never_has_a_lesser_chance() {
    let chances = (-30_000..30_000).map(|lead| WinChance::of(Score::Centipawns(lead)));
    assert!(chances.is_sorted());
}

#[test]
fn drops_of_five_ten_and_fifteen_points_get_their_glyphs() {
    let nags = [-54, -55, -110, -111, -168, -169, 300].map(|lead| {
        Verdict::of(WinChance::EVEN, WinChance::from_centipawns(lead)).map(Verdict::nag)
    });
    assert_eq!(nags, [None, Some(6), Some(6), Some(2), Some(2), Some(4), None]);
}

#[test]
fn a_mate_that_is_allowed_or_lost_is_judged_by_the_lead_and_a_slower_one_is_not() {
    use Evaluation::{Lead, Mate};
    for mover in Color::ALL {
        let nag = |before, after| Verdict::between(before, after, mover).map(Verdict::nag);
        for (lead, expected) in [(0, 4), (700, 4), (701, 2), (999, 2), (1000, 6)] {
            let lead = if mover == Color::White { lead } else { -lead };
            assert_eq!(nag(Lead(-lead), Mate(!mover, 3)), Some(expected));
            assert_eq!(nag(Mate(mover, 3), Lead(lead)), Some(expected));
        }
        assert_eq!(nag(Mate(mover, 1), Mate(!mover, 1)), Some(4));
        assert_eq!(nag(Mate(mover, 1), Mate(mover, 9)), None);
        assert_eq!(nag(Mate(!mover, 9), Mate(!mover, 1)), None);
    }
}

#[test]
fn a_side_that_has_not_moved_has_no_accuracy() {
    let one_ply = || [WinChance::EVEN; 2].into_iter();
    assert_eq!(Accuracy::of_game(one_ply(), Color::Black, Color::White), None);
    let accuracy = Accuracy::of_game(one_ply(), Color::Black, Color::Black);
    assert_eq!(accuracy.unwrap().to_string(), "100.0");
}

proptest! {
    #[test]
    fn a_games_accuracy_is_right_to_a_tenth(steps in prop::collection::vec(-15..=15, 3..140)) {
        let leads = steps.iter().scan(0, |lead, step: &i32| {
            *lead += step.pow(3) / 10;
            Some(*lead)
        });
        let exact: Vec<f64> = leads.clone().map(chance).collect();
        for side in Color::ALL {
            let chances = leads.clone().map(WinChance::from_centipawns);
            let ours = Accuracy::of_game(chances, Color::White, side).unwrap().basis_points();
            prop_assert!((f64::from(ours) / 100.0 - game_accuracy(&exact, side as usize)).abs() < 0.1);
        }
    }
}
