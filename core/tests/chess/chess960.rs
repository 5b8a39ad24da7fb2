//! Chess960: its starts, its castling and its two kinds of FEN.

use std::collections::BTreeSet;

use cozy_chess::Board;
use cozy_chess::util::display_san_move;
use parlour_core::chess::{IllegalMove, Position, Rules};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::peer::peer_moves;
use crate::support::{conceivable_moves, fide, mv};

fn chess960(fen: &str) -> Position {
    Position::from_chess960_fen(fen).unwrap()
}

#[test]
fn the_starts_have_the_numbers_that_cozy_chess_gives_them() {
    for number in 0..960 {
        let position = Position::chess960(number).unwrap();
        let theirs = Board::chess960_startpos(number.into());
        assert_eq!(position.shredder_fen().to_string(), format!("{theirs:#}"));
        assert_eq!(position.chess960_number(), Some(number));
        assert_eq!(fide(&position.fen().to_string()).perft(2), position.perft(2));
    }
    assert_eq!(Position::chess960(960), None);
    assert_eq!(Position::new(Rules::Fide).chess960_number(), None);
}

#[test]
fn random_games_agree_with_cozy_chess_at_every_ply() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(960);
    let mut castlings = 0;
    for number in 0..960 {
        // Without the minor pieces and the queens, random play soon castles.
        let fen = Position::chess960(number).unwrap().shredder_fen().to_string();
        let (pieces, rest) = fen.split_once(' ').unwrap();
        let gone = if number % 2 == 0 { &['N', 'B', 'n', 'b'][..] } else { &['Q', 'B', 'q', 'P'] };
        let mut position = chess960(&format!("{} {rest}", pieces.replace(gone, "1")));
        let mut board = Board::from_fen(&position.shredder_fen().to_string(), true).unwrap();
        for ply in 0..30 {
            let theirs = peer_moves(&board);
            let ours: BTreeSet<_> = position.legal_moves().map(|mv| mv.to_string()).collect();
            assert_eq!(ours, theirs.iter().map(ToString::to_string).collect(), "{position:?}");
            if ply == 10 && number % 20 == 0 {
                let accepted = conceivable_moves().filter(|&mv| { position }.play(mv).is_ok());
                assert_eq!(ours, accepted.map(|mv| mv.to_string()).collect(), "{position:?}");
            }
            let Some(&chosen) = theirs.get(rng.next_u32() as usize % theirs.len().max(1)) else {
                break;
            };
            let (played, san) =
                (mv(&chosen.to_string()), display_san_move(&board, chosen).to_string());
            assert_eq!(position.san(played).to_string(), san);
            if position.castling(played).is_some() {
                castlings += 1;
                assert_eq!(
                    (position.read_move(&san), position.captured_by(played)),
                    (Ok(played), None)
                );
            }
            position.play(played).unwrap();
            board.play(chosen);
            let (ours, theirs) = (position.shredder_fen().to_string(), format!("{board:#}"));
            assert!(ours.split(' ').take(3).eq(theirs.split(' ').take(3)), "{ours}, {theirs}");
            assert_eq!(chess960(&ours), position);
            assert_eq!(chess960(&position.fen().to_string()), position);
        }
    }
    assert!(castlings > 200, "{castlings}");
}

#[test]
fn a_king_with_no_step_changes_places_with_its_rook() {
    let mut position = chess960("4k3/8/8/8/8/8/4PPP1/4BKR1 w G");
    position.play(position.read_move("O-O").unwrap()).unwrap();
    assert_eq!(position, chess960("4k3/8/8/8/8/8/4PPP1/4BRK1 b - - 1 1"));
}

#[test]
fn a_rook_that_shields_its_king_may_not_castle_away() {
    let mut position = chess960("4k3/8/8/8/8/8/8/rRK5 w B");
    assert_eq!(position.play(mv("c1b1")), Err(IllegalMove::CastlingIntoCheck));
}

#[test]
fn castling_may_be_typed_as_the_kings_move_if_that_is_no_step() {
    let position = chess960("4k3/8/8/8/8/8/8/RK5R w HA");
    assert_eq!(position.read_move("b1 g1"), Ok(mv("b1h1")));
    assert_eq!(position.read_move("b1 c1"), Ok(mv("b1c1")));
    assert_eq!(position.castling(mv("b1c1")), None);
}

#[test]
fn x_fen_names_the_file_only_of_an_inner_rook() {
    let position = fide("rk5r/8/8/8/8/8/8/RK3R1R w FAha - 0 1");
    assert!(position.is_chess960());
    assert_eq!(position.fen().to_string(), "rk5r/8/8/8/8/8/8/RK3R1R w FQkq - 0 1");
    assert_eq!(fide(&position.fen().to_string()), position);
}
