//! Short ways to set up positions and games.

use parlour_core::chess::{Bitboard, Game, Move, Position, Role, Rules, Square};
use proptest::test_runner::{Config, RngSeed};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

pub(crate) const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Starts from which random play soon meets castling, en passant, pins and promotions.
pub(crate) const STARTS: [&str; 5] = [
    START,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "1b1bk3/2b3n1/1b3n1n/8/1B1B4/5Q1Q/1B6/4KQ2 b - - 7 30",
];

pub(crate) fn fide(fen: &str) -> Position {
    Position::from_fen(fen, Rules::Fide).unwrap()
}

pub(crate) fn simple(fen: &str) -> Position {
    Position::from_fen(fen, Rules::Simple).unwrap()
}

pub(crate) fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

pub(crate) fn square(text: &str) -> Square {
    text.parse().unwrap()
}

pub(crate) fn squares(text: &str) -> Bitboard {
    text.split_whitespace().map(square).collect()
}

/// Plays typed moves, split by spaces.
pub(crate) fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        let mv = game.position().read_move(text).unwrap_or_else(|why| panic!("{text}: {why}"));
        game.play(mv).unwrap();
    }
}

pub(crate) fn game(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    play(&mut game, moves);
    game
}

/// A game of random legal moves from one of the [`STARTS`], to its end or to `plies`.
pub(crate) fn random_game(rules: Rules, seed: u64, plies: usize) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let start = STARTS[(seed % STARTS.len() as u64) as usize];
    let mut game = Game::new(Position::from_fen(start, rules).unwrap());
    while game.moves().len() < plies && game.outcome().is_none() {
        let moves: Vec<_> = game.position().legal_moves().collect();
        game.play(moves[rng.next_u32() as usize % moves.len()]).unwrap();
    }
    game
}

/// Each position of a game, with the move that was played in it.
pub(crate) fn steps(game: &Game) -> impl Iterator<Item = (Position, Move)> {
    game.moves().iter().scan(*game.start(), |position, &mv| {
        let before = *position;
        position.play(mv).unwrap();
        Some((before, mv))
    })
}

/// Every pair of squares, with and without a promotion.
pub(crate) fn conceivable_moves() -> impl Iterator<Item = Move> {
    let board = || (!Bitboard::EMPTY).into_iter();
    let promotions = || [None].into_iter().chain(Role::ALL.map(Some));
    board().flat_map(move |from| {
        board().flat_map(move |to| promotions().map(move |role| Move::new(from, to, role)))
    })
}

/// Property tests that try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
