//! How games end, and how their history is kept.

use parlour_core::chess::Color::{Black, White};
use parlour_core::chess::{Color, Ending, Game, IllegalMove, Outcome, Rules};

use crate::support::{START, fide, game, mv, play, random_game};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

const fn win(color: Color, ending: Ending) -> Option<Outcome> {
    Some(Outcome { winner: Some(color), ending })
}

const fn draw(ending: Ending) -> Option<Outcome> {
    Some(Outcome { winner: None, ending })
}

#[test]
fn nothing_changes_the_result_after_mate() {
    let mut game = game(fide(START), "f3 e5 g4 Qh4");
    game.resign(Black);
    game.agree_draw();
    game.flag(Black);
    game.declare(Outcome { winner: Some(White), ending: Ending::Declared });
    assert_eq!(game.play(mv("a2a3")), Err(IllegalMove::GameOver));
    assert_eq!(game.outcome(), win(Black, Ending::Checkmate));
}

#[test]
fn stalemate_is_a_draw() {
    assert_eq!(game(fide("k7/8/8/2Q5/8/8/8/K7 w"), "Qc7").outcome(), draw(Ending::Stalemate));
}

#[test]
fn a_position_is_dead_when_no_mate_is_possible() {
    let is_dead = |fen| Game::new(fide(fen)).outcome() == draw(Ending::DeadPosition);
    assert!(is_dead("k7/8/8/8/8/8/8/K7 w"));
    assert!(is_dead("k7/8/8/8/8/8/8/KN6 w"));
    assert!(is_dead("k7/8/8/8/8/8/8/KB6 w"));
    assert!(is_dead("5K2/8/8/1B6/8/k7/6b1/8 w - - 0 39"), "bishops on one colour");
    assert!(!is_dead("kb6/8/8/8/8/8/8/KB6 w"), "bishops on both colours");
    assert!(!is_dead("kn6/8/8/8/8/8/8/KN6 w"));
    assert!(!is_dead("k7/8/8/8/8/8/8/KNN5 w"));
    assert!(!is_dead("k7/8/8/8/8/8/P7/K7 w"));
}

#[test]
fn a_fallen_flag_loses_only_against_a_side_that_could_mate() {
    let black_is_late = |fen| {
        let mut game = Game::new(fide(fen));
        game.flag(Black);
        game.outcome()
    };
    assert_eq!(black_is_late("7k/7p/8/8/8/8/8/KN6 w - - 0 1"), win(White, Ending::Timeout));
    assert_eq!(black_is_late("6rk/8/8/8/8/8/8/KN6 b"), win(White, Ending::Timeout));
    assert_eq!(black_is_late("7k/7p/8/8/8/8/8/K7 b"), draw(Ending::Timeout));
    assert_eq!(black_is_late("6qk/8/8/8/8/8/8/KN6 b"), draw(Ending::Timeout));
    assert_eq!(black_is_late("6rk/8/8/8/8/8/8/KB6 b"), draw(Ending::Timeout));
}

#[test]
fn threefold_repetition_is_a_draw_only_when_claimed() {
    assert_eq!(game(fide(START), SHUFFLE).claim_draw(), None);
    let mut game = game(fide(START), &SHUFFLE.repeat(2));
    assert_eq!(game.outcome(), None);
    assert_eq!(game.claim_draw(), Some(Ending::Threefold));
    assert_eq!(game.outcome(), draw(Ending::Threefold));
}

#[test]
fn a_draw_may_be_claimed_by_the_move_that_one_intends() {
    let mut repeated = game(fide(START), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let before = repeated.clone();
    assert_eq!(repeated.claim_draw_after(mv("f6e4")), None);
    assert_eq!(repeated.claim_draw_after(mv("a8a1")), None);
    assert_eq!(repeated, before);
    assert_eq!(repeated.claim_draw_after(mv("f6g8")), Some(Ending::Threefold));
    assert_eq!((repeated.moves().len(), repeated.outcome()), (8, draw(Ending::Threefold)));

    let long = Game::new(fide("k7/8/1K6/8/8/8/7P/6R1 w - - 99 90"));
    assert_eq!(long.claimable_draw_after(mv("g1g2")), Some(Ending::FiftyMoves));
    assert_eq!(long.claimable_draw_after(mv("h2h3")), None);
    assert_eq!(long.claimable_draw_after(mv("g1g8")), None, "mate comes first");
}

#[test]
fn a_claim_is_lost_by_moving_on() {
    assert_eq!(game(fide(START), &(SHUFFLE.repeat(2) + "e4")).claimable_draw(), None);
}

#[test]
fn an_illegal_en_passant_does_not_make_a_position_differ() {
    let start = fide("6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1");
    let game = game(start, "h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6 Rg7");
    assert_eq!(game.claimable_draw(), Some(Ending::Threefold));
}

#[test]
fn a_legal_en_passant_or_a_castling_right_makes_a_position_differ() {
    let en_passant = "e4 a6 e5 d5 ".to_owned() + &SHUFFLE.repeat(2);
    assert_eq!(game(fide(START), &en_passant).claimable_draw(), None);
    let castling = "Nf3 Nf6 ".to_owned() + &"Rg1 Rg8 Rh1 Rh8 ".repeat(2);
    assert_eq!(game(fide(START), &castling).claimable_draw(), None);
}

#[test]
fn fivefold_repetition_ends_the_game_but_a_record_may_go_on() {
    let mut game = game(fide(START), &SHUFFLE.repeat(4));
    assert_eq!(game.outcome(), draw(Ending::Fivefold));
    assert_eq!(game.play(mv("e2e4")), Err(IllegalMove::GameOver));
    assert_eq!(game.replay(mv("e2e4")), Ok(()));
    assert_eq!(game.outcome(), None);
}

#[test]
fn fifty_moves_can_be_claimed_and_seventy_five_end_the_game() {
    let after =
        |plies: u32| game(fide(&format!("k7/8/8/8/8/8/8/KR6 w - - {} 90", plies - 1)), "Rb2");
    assert_eq!(after(99).claimable_draw(), None);
    assert_eq!(after(100).claimable_draw(), Some(Ending::FiftyMoves));
    assert_eq!(after(149).outcome(), None);
    assert_eq!(after(150).outcome(), draw(Ending::SeventyFiveMoves));
}

#[test]
fn mate_comes_before_the_move_count() {
    for clock in [99, 149] {
        let start = fide(&format!("4Q3/8/1p4pk/1PbB1p1p/7P/p3P1PK/P3qP2/8 w - - {clock} 88"));
        let game = game(start, "Qh8");
        assert_eq!((game.outcome(), game.claimable_draw()), (win(White, Ending::Checkmate), None));
    }
}

#[test]
fn undo_takes_back_the_end_and_restores_the_repetitions() {
    let mut game = game(fide(START), &SHUFFLE.repeat(2));
    play(&mut game, "e4");
    game.resign(Black);
    assert_eq!(game.outcome(), win(White, Ending::Resignation));
    assert_eq!(game.undo(), Some(mv("e2e4")));
    assert_eq!((game.outcome(), game.claimable_draw()), (None, Some(Ending::Threefold)));
}

#[test]
fn undo_leaves_the_game_as_if_the_move_had_not_been_made() {
    for seed in 0..10 {
        let mut game = random_game(Rules::Fide, seed, 80);
        while game.undo().is_some() {
            assert_eq!(game, random_game(Rules::Fide, seed, game.moves().len()));
            assert_eq!(game.position_at(game.moves().len()), Some(*game.position()));
            assert_eq!(game.position_at(game.moves().len() + 1), None);
        }
    }
}

#[test]
fn a_declared_result_overrides_a_draw_but_keeps_a_known_reason() {
    let mut game = Game::new(fide("k7/8/8/8/8/8/8/K7 w"));
    game.declare(Outcome { winner: None, ending: Ending::Declared });
    assert_eq!(game.outcome(), draw(Ending::DeadPosition));
    game.declare(Outcome { winner: Some(White), ending: Ending::Declared });
    assert_eq!(game.outcome(), win(White, Ending::Declared));
}

#[test]
fn the_log_holds_the_longest_legal_game_and_then_still_takes_moves() {
    let mut game = Game::new(fide(START));
    let mut shuffle = ["g1f3", "g8f6", "f3g1", "f6g8"].map(mv).into_iter().cycle();
    for mv in shuffle.by_ref().take(17_697) {
        game.replay(mv).unwrap();
    }
    assert_eq!(*game.start(), fide(START));
    game.replay(shuffle.next().unwrap()).unwrap();
    assert!(game.start().fullmove_number() > 1);
    assert_eq!(game.position_at(game.moves().len()), Some(*game.position()));
}
