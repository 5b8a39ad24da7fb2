//! What the search finds.

use cozy_chess::{Board, GameStatus};
use parlour_core::chess::engine::{Level, Score, Search};
use parlour_core::chess::{Game, Position, Rules};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use crate::{best, game, think};

/// Whether the mover mates within `moves`, by trying everything on another library's board.
fn mates(board: &Board, moves: i32) -> bool {
    let any_child = |board: &Board, test: &dyn Fn(&Board) -> bool| {
        board.generate_moves(|set| {
            set.into_iter().any(|mv| {
                let mut child = board.clone();
                child.play_unchecked(mv);
                test(&child)
            })
        })
    };
    moves > 0
        && any_child(board, &|child| match child.status() {
            GameStatus::Ongoing => {
                moves > 1 && !any_child(child, &|reply| !mates(reply, moves - 1))
            }
            status => status == GameStatus::Won,
        })
}

#[test]
fn short_mates_are_announced_exactly_when_brute_force_finds_them() {
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(3);
    let mut in_two = 0;
    for _ in 0..60 {
        let mut position = Position::new(Rules::Fide);
        for _ in 0..80 {
            let moves: Vec<_> = position.legal_moves().collect();
            let Some(&mv) = moves.get(rng.next_u32() as usize % moves.len().max(1)) else { break };
            position.play(mv).unwrap();
            let board: Board = position.fen().to_string().parse().unwrap();
            let truth = (1..=2).find(|&moves| mates(&board, moves));
            let claim = |search: Search| match think(&search).score() {
                Score::Mate(moves @ 1..=2) => Some(moves),
                _ => None,
            };
            let search = Search::new(&Game::new(position));
            assert_eq!(claim(search.clone().mate_in(2)), truth, "{position:?}");
            // The usual search may take longer to see a quiet mate in two, but never invents one.
            let usual = claim(search.depth(3));
            assert!(usual == truth || (usual, truth) == (None, Some(2)), "{position:?}");
            in_two += u32::from(truth == Some(2));
        }
    }
    assert!(in_two > 10, "only {in_two} mates in two were met");
}

#[test]
fn a_queen_is_given_up_for_a_smothered_mate() {
    let report = think(&Search::new(&game("r6k/6pp/8/6N1/2Q5/8/6PP/7K w - - 0 1")).mate_in(4));
    assert_eq!(report.score(), Score::Mate(4));
    assert_eq!(format!("{:?}", report.pv()), "[g5f7, h8g8, f7h6, g8h8, c4g8, a8g8, h6f7]");
    let usual = Search::new(&game("r6k/6pp/7N/8/2Q5/8/6PP/7K w - - 0 1")).nodes(20_000);
    assert_eq!(best(&usual), "c4g8");
}

#[test]
fn a_pawn_becomes_a_knight_when_that_mates() {
    assert_eq!(best(&Search::new(&game("6nr/5Ppk/6pp/8/8/8/8/K7 w - - 0 1")).depth(3)), "f7f8n");
}

#[test]
fn mate_comes_before_the_fifty_move_rule() {
    let game = game("4Q3/8/1p4pk/1PbB1p1p/7P/p3P1PK/P3qP2/8 w - - 99 88");
    let report = think(&Search::new(&game).depth(6));
    assert_eq!((report.best(), report.score()), ("e8h8".parse().ok(), Score::Mate(1)));
}

#[test]
fn a_lead_is_worth_nothing_when_the_fifty_moves_run_out() {
    let score = |clock| {
        think(&Search::new(&game(&format!("8/8/3k4/8/8/8/8/R3K3 w - - {clock} 90"))).depth(6))
            .score()
    };
    assert_eq!(score(98), Score::Centipawns(0));
    assert!(matches!(score(0), Score::Centipawns(1000..)));
}

#[test]
fn the_loser_repeats_a_position_and_the_winner_does_not() {
    let mut game = game("6k1/8/8/8/8/8/1Q6/K5n1 w - - 0 1");
    for mv in ["b2c2", "g8h8", "c2b3", "h8g7", "b3b2"] {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let report = think(&Search::new(&game).depth(5));
    assert_eq!((report.best(), report.score()), ("g7g8".parse().ok(), Score::Centipawns(0)));

    let mut game = crate::game("6k1/8/8/8/8/8/1R6/K7 w - - 0 1");
    let favourite = best(&Search::new(&game).depth(5));
    let back = format!("{}{}", &favourite[2..], &favourite[..2]);
    for mv in [&favourite, "g8h8", &back, "h8g8"] {
        game.play(mv.parse().unwrap()).unwrap();
    }
    assert_ne!(best(&Search::new(&game).depth(5)), favourite);
}

#[test]
fn stalemate_is_a_draw_and_mate_a_loss_with_no_move_to_give() {
    for (fen, score) in [
        ("7k/5Q2/8/8/8/8/8/K7 b - - 0 1", Score::Centipawns(0)),
        ("7k/6Q1/6K1/8/8/8/8/8 b - - 0 1", Score::Mate(0)),
    ] {
        let report = think(&Search::new(&game(fen)));
        assert_eq!((report.best(), report.score()), (None, score));
    }
}

#[test]
fn material_that_cannot_force_mate_is_no_lead() {
    for pieces in ["KB6", "KN6", "KNN5"] {
        let report =
            think(&Search::new(&game(&format!("8/8/4k3/8/8/8/8/{pieces} w - - 0 1"))).depth(5));
        assert!(matches!(report.score(), Score::Centipawns(-50..=50)), "{pieces}: {report:?}");
    }
}

#[test]
fn under_the_simple_rules_the_king_is_taken_saved_and_cornered() {
    let search = |fen| {
        think(&Search::new(&Game::new(Position::from_fen(fen, Rules::Simple).unwrap())).depth(5))
    };
    let take = search("4k3/8/8/8/q7/8/8/R3R2K w - - 0 1");
    assert_eq!((take.best(), take.score()), ("e1e8".parse().ok(), Score::Mate(1)));
    let save = search("4r1k1/8/8/8/q7/8/8/R3K3 w - - 0 1");
    assert_eq!(save.best().unwrap().from().to_string(), "e1");
    // What the FIDE laws call stalemate loses here, since the king must step into the queen's reach.
    assert_eq!(search("7k/5Q2/8/8/8/8/8/K7 b - - 0 1").score(), Score::Mate(-1));
}

#[test]
fn a_mate_in_two_is_not_passed_over_for_a_slower_win() {
    let first_of_win_at_chess = "2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1";
    let report = think(&Search::new(&game(first_of_win_at_chess)).level(Level::HARD, 1));
    assert_eq!((report.best(), report.score()), ("g3g6".parse().ok(), Score::Mate(2)));
}
