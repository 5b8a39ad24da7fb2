//! Endings that take knowledge.

use parlour_core::chess::engine::{Score, Search};
use parlour_core::chess::{Color, Ending};

use crate::{game, play_out, think};

fn centipawns(fen: &str) -> i32 {
    match think(&Search::new(&game(fen)).nodes(10_000)).score() {
        Score::Centipawns(score) => score,
        Score::Mate(moves) => 10_000 * moves.signum(),
    }
}

#[test]
fn the_opposition_decides_a_pawn_ending_for_either_colour() {
    assert_eq!(centipawns("8/8/8/4k3/8/4K3/4P3/8 b - - 0 1").signum(), -1);
    assert_eq!(centipawns("8/8/4k3/8/4K3/4P3/8/8 w - - 0 1"), 0);
    assert!(centipawns("8/8/4k3/8/4K3/4P3/8/8 b - - 0 1") < -300);
    assert_eq!(centipawns("8/8/1p6/1k6/8/1K6/8/8 b - - 0 1"), 0);
    assert!(centipawns("8/8/1p6/1k6/8/1K6/8/8 w - - 0 1") < -300);
}

#[test]
fn pieces_that_cannot_force_mate_are_worth_nothing_against_a_lone_king() {
    for pieces in ["4K3", "2B1K3", "1N2K3", "1N2K1N1", "B1B1K3"] {
        let game = game(&format!("8/8/8/3k4/8/8/8/{pieces} w - - 0 1"));
        assert_eq!(think(&Search::new(&game).depth(6)).score(), Score::Centipawns(0), "{pieces}");
    }
}

#[test]
fn a_won_pawn_ending_is_won_and_a_drawn_one_is_held() {
    let winner = |fen, levels| play_out(game(fen), levels, 0).winner;
    assert_eq!(winner("4k3/8/8/8/8/8/4P3/4K3 w - - 0 20", [6, 7]), Some(Color::White));
    assert_eq!(winner("4k3/8/8/8/8/8/4P3/4K3 b - - 0 20", [7, 5]), None);
}

#[test]
fn a_rook_s_pawn_wins_with_the_right_bishop_alone() {
    assert!(centipawns("7k/8/8/7P/8/8/4B3/6K1 w - - 0 1").abs() < 50);
    assert!(centipawns("6k1/4b3/p7/8/p7/8/8/1K6 b - - 0 1") > 300);
    assert!(centipawns("6k1/3b4/p7/8/p7/8/8/K7 b - - 0 1").abs() < 50);
    assert!(centipawns("7k/8/8/7P/8/8/3B4/6K1 w - - 0 1") > 300);
}

#[test]
fn level_8_mates_with_bishop_and_knight() {
    let games = [("8/8/8/3k4/8/8/8/BN5K w", [8, 6]), ("kn4b1/8/8/8/8/8/8/K7 b", [6, 8])];
    for (fen, levels) in games {
        assert_eq!(play_out(game(fen), levels, 0).ending, Ending::Checkmate, "{fen}");
    }
}
