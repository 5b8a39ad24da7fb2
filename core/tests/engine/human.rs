//! How the opponent that plays like people behaves. The `people` benchmark measures how alike it is.

use std::collections::HashMap;

use parlour_core::chess::engine::{Engine, Entry, PICO_TABLE_ENTRIES, Search, Signal};
use parlour_core::chess::human::{Choice, Human, Rating};
use parlour_core::chess::{Color, Game, Position, Rules};

use crate::{GO_ON, MIDDLEGAME, game};

fn human(rating: u16, seed: u64) -> Human {
    Human::new(Rating::new(rating).unwrap(), seed)
}

fn choose(human: Human, game: &Game, signal: Signal) -> Choice {
    let (mut engine, mut table) = (Engine::new(), vec![Entry::EMPTY; PICO_TABLE_ENTRIES]);
    let searcher = &mut engine.with_table(&mut table);
    human.after(game.moves()).search(searcher, &Search::new(game), &mut |_| signal)
}

/// How often each move is played, of a hundred.
fn tally(rating: u16, game: &Game) -> HashMap<String, u32> {
    let mut tally = HashMap::new();
    for seed in 0..100 {
        let mv = choose(human(rating, seed), game, GO_ON).report.best().unwrap();
        *tally.entry(mv.to_string()).or_default() += 1;
    }
    tally
}

fn winner(mut game: Game, ratings: [u16; 2], seed: u64) -> Option<Color> {
    while game.outcome().is_none() {
        let human = human(ratings[game.position().turn() as usize], seed);
        game.play(choose(human, &game, GO_ON).report.best().unwrap()).unwrap();
        game.claim_draw();
    }
    game.outcome().unwrap().winner
}

#[test]
fn it_opens_mostly_with_a_centre_pawn_and_sometimes_otherwise() {
    for rating in [800, 1500, 2200] {
        let tally = tally(rating, &Game::new(Position::new(Rules::Fide)));
        assert!((60..97).contains(&(tally["e2e4"] + tally["d2d4"])), "{rating}: {tally:?}");
        assert!(tally.len() >= 4, "{rating}: {tally:?}");
    }
}

#[test]
fn a_beginner_takes_a_poisoned_knight_more_often_than_a_club_player() {
    // Bb5+ then wins the queen.
    let french = game("r1b1kbnr/pp3ppp/1q2p3/3pP3/3N4/3B4/PP3PPP/RNBQK2R b KQkq - 0 8");
    let greed = |rating| tally(rating, &french).get("b6d4").copied().unwrap_or(0);
    assert!(greed(900) > greed(2000) + 10);
}

#[test]
fn a_higher_rating_wins_in_every_kind_of_chess() {
    let starts = [Position::new(Rules::Fide), Position::new(Rules::Simple)];
    for start in starts.into_iter().chain(Position::chess960(77)) {
        assert_eq!(winner(Game::new(start), [400, 1700], 1), Some(Color::Black), "{start:?}");
    }
}

#[test]
fn even_a_beginner_mates_with_a_queen() {
    assert_eq!(winner(game("8/8/8/3k4/8/8/8/Q3K3 w - -"), [800, 2200], 1), Some(Color::White));
}

#[test]
fn it_moves_at_once_when_stopped_or_out_of_time() {
    let game = game(MIDDLEGAME);
    let late = choose(human(2200, 1).clock(300, 0), &game, Signal::Continue { elapsed_ms: 1 });
    for choice in [late, choose(human(2200, 1), &game, Signal::Stop)] {
        assert_eq!((choice.report.depth(), choice.think_ms), (1, 0));
    }
    assert!(choose(human(1200, 1).clock(300_000, 0), &game, GO_ON).think_ms > 500);
}

#[test]
fn with_no_legal_move_it_has_none() {
    let stalemate = game("7k/5Q2/8/8/8/8/8/K7 b - -");
    assert_eq!(choose(human(1500, 1), &stalemate, GO_ON).report.best(), None);
}

#[test]
fn a_beginner_takes_longer_than_an_expert_to_mate_with_a_queen() {
    let plies = |rating, seed| {
        let mut game = game("8/8/8/3k4/8/8/8/2Q1K3 w - -");
        while game.outcome().is_none() && game.moves().len() < 60 {
            let own = if game.position().turn() == Color::White { rating } else { 800 };
            game.play(choose(human(own, seed), &game, GO_ON).report.best().unwrap()).unwrap();
        }
        game.moves().len()
    };
    let [beginner, expert] =
        [800, 2200].map(|it| (0..3).map(|seed| plies(it, seed)).sum::<usize>());
    assert!(4 * beginner > 5 * expert, "{beginner} plies, and {expert}");
}
