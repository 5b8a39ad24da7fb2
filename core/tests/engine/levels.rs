//! How the levels behave. The `ladder` benchmark measures how they compare.

use std::collections::HashSet;

use parlour_core::chess::engine::{Engine, Entry, Level, PICO_TABLE_ENTRIES, Search};
use parlour_core::chess::{Color, Ending, Game, Outcome, Position, Rules};

use crate::{GO_ON, MIDDLEGAME, best, game, level, play_out, think};

#[test]
fn a_move_depends_on_the_game_and_the_seed_alone() {
    let search = Search::new(&game(MIDDLEGAME)).level(level(6), 9);
    let (mut engine, mut table) = (Engine::new(), vec![Entry::EMPTY; 100_000]);
    engine.search(&Search::new(&game(MIDDLEGAME)).depth(8), &mut table, &mut |_| GO_ON);
    assert_eq!(engine.search(&search, &mut table, &mut |_| GO_ON), think(&search));
}

#[test]
fn level_8_builds_on_its_search_of_the_move_before_and_on_no_other() {
    let (mut engine, mut table) = (Engine::new(), vec![Entry::EMPTY; PICO_TABLE_ENTRIES]);
    let request = |game: &Game| Search::new(game).level(Level::HARD, 0).depth(6);
    let mut search = |game: &Game| engine.search(&request(game), &mut table, &mut |_| GO_ON);
    let mut game = game(MIDDLEGAME);
    let first = search(&game);
    assert_eq!(search(&game), first);
    first.pv()[..2].iter().for_each(|&mv| game.play(mv).unwrap());
    assert_ne!(search(&game).nodes(), think(&request(&game)).nodes());
    assert_eq!(search(&crate::game(MIDDLEGAME)), first);
}

#[test]
fn openings_vary_with_the_seed_at_every_level() {
    for rules in [Rules::Fide, Rules::Simple] {
        let game = Game::new(Position::new(rules));
        for number in 1..=8 {
            let moves: HashSet<_> =
                (0..10).map(|seed| best(&Search::new(&game).level(level(number), seed))).collect();
            assert!(moves.len() >= 3, "level {number}: {moves:?}");
        }
    }
}

#[test]
fn only_the_low_levels_give_a_queen_for_a_guarded_pawn() {
    let game = game("rnbqkb1r/pppp1ppp/5n2/4p3/4P3/5Q2/PPPP1PPP/RNB1KBNR w KQkq - 2 3");
    let blunders = |number| {
        (0..100)
            .filter(|&seed| best(&Search::new(&game).level(level(number), seed)) == "f3f6")
            .count()
    };
    assert!((10..70).contains(&blunders(1)));
    assert!(blunders(4) < 10);
    assert_eq!(blunders(5), 0);
}

#[test]
fn even_level_1_gives_mate_in_one() {
    let game = game("6k1/5ppp/8/8/8/8/1n6/RR2K3 w - - 0 1");
    for seed in 0..50 {
        assert_eq!(best(&Search::new(&game).level(Level::EASY, seed)), "a1a8");
    }
}

#[test]
fn from_level_5_king_and_rook_mate() {
    let mate = |winner| Outcome { winner: Some(winner), ending: Ending::Checkmate };
    for seed in 0..8 {
        assert_eq!(
            play_out(game("8/8/8/3k4/8/8/8/R6K w - - 0 1"), [5, 6], seed),
            mate(Color::White)
        );
        assert_eq!(
            play_out(game("k7/8/8/8/4K3/8/8/7r w - - 0 1"), [6, 5], seed),
            mate(Color::Black)
        );
    }
    for number in 6..=8 {
        assert_eq!(
            play_out(game("7K/8/8/8/3k4/2R5/8/8 w - - 0 1"), [number, 6], 0),
            mate(Color::White)
        );
    }
    let simple = Position::from_fen("8/8/8/3k4/8/8/8/R6K w - - 0 1", Rules::Simple).unwrap();
    assert_eq!(play_out(Game::new(simple), [5, 6], 0).winner, Some(Color::White));
}

#[test]
fn level_8_mates_with_a_queen_or_two_bishops() {
    for pieces in ["Q6K", "BB5K"] {
        let outcome = play_out(game(&format!("8/8/8/3k4/8/8/8/{pieces} w - - 0 1")), [8, 6], 0);
        assert_eq!(outcome.ending, Ending::Checkmate, "{pieces}");
    }
}

#[test]
fn a_much_higher_level_wins_with_either_colour_under_both_rules() {
    for rules in [Rules::Fide, Rules::Simple] {
        let game = Game::new(Position::new(rules));
        assert_eq!(play_out(game.clone(), [5, 1], 1).winner, Some(Color::White));
        assert_eq!(play_out(game, [1, 5], 2).winner, Some(Color::Black));
    }
}

#[test]
fn a_draw_is_taken_when_losing_or_played_out_and_refused_otherwise() {
    for (fen, white_accepts, black_accepts) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", false, false),
        ("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", false, true),
        ("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1", false, true),
        ("8/8/3k4/8/8/8/8/R3K3 b - - 0 60", false, true),
        ("8/r7/3k4/8/8/3K4/7R/8 w - - 0 60", true, true),
    ] {
        let game = game(fen);
        for number in 5..=8 {
            let report = think(&Search::new(&game).level(level(number), 0));
            let answers =
                [Color::White, Color::Black].map(|color| report.accepts_draw(&game, color));
            assert_eq!(answers, [white_accepts, black_accepts], "level {number} in {fen}");
        }
    }
}
