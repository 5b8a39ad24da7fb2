//! Seeded random games, compared with cozy-chess at every ply.

use std::collections::{BTreeSet, HashSet};

use cozy_chess::util::{display_san_move, display_uci_move, parse_uci_move};
use cozy_chess::{Board, GameStatus};
use parlour_core::chess::{Ending, Position, Rules};

use crate::support::{conceivable_moves, random_game, steps};

pub(crate) fn peer_moves(board: &Board) -> Vec<cozy_chess::Move> {
    let mut moves = Vec::new();
    board.generate_moves(|set| {
        moves.extend(set);
        false
    });
    moves
}

fn assert_same(position: &Position, board: &Board) {
    let ours: Vec<_> = position.legal_moves().map(|mv| mv.to_string()).collect();
    let theirs: BTreeSet<_> =
        peer_moves(board).into_iter().map(|mv| display_uci_move(board, mv).to_string()).collect();
    assert_eq!(ours.len(), theirs.len(), "{position:?}");
    assert_eq!(BTreeSet::from_iter(ours), theirs, "{position:?}");
    assert_eq!(position.in_check(), !board.checkers().is_empty(), "{position:?}");

    // cozy-chess names an en passant square after any double step, and stops its clock at 100.
    let (ours, theirs) = (position.fen().to_string(), board.to_string());
    let (ours, theirs): (Vec<_>, Vec<_>) = (ours.split(' ').collect(), theirs.split(' ').collect());
    assert_eq!((&ours[..3], ours[5]), (&theirs[..3], theirs[5]));
    assert_eq!(position.halfmove_clock().min(100), board.halfmove_clock().into());
    let takes_en_passant = peer_moves(board).iter().any(|mv| {
        mv.to.to_string() == theirs[3] && board.piece_on(mv.from) == Some(cozy_chess::Piece::Pawn)
    });
    assert_eq!(ours[3], if takes_en_passant { theirs[3] } else { "-" }, "{position:?}");
}

#[test]
fn random_games_agree_with_cozy_chess_at_every_ply() {
    for seed in 0..500 {
        let game = random_game(Rules::Fide, seed, 300);
        let mut board: Board = game.start().fen().to_string().parse().unwrap();
        for (position, mv) in steps(&game) {
            assert_same(&position, &board);
            let theirs = parse_uci_move(&board, &mv.to_string()).unwrap();
            assert_eq!(position.san(mv).to_string(), display_san_move(&board, theirs).to_string());
            board.play(theirs);
        }
        assert_same(game.position(), &board);
        let is_mate = game.outcome().is_some_and(|outcome| outcome.ending == Ending::Checkmate);
        assert_eq!(is_mate, board.status() == GameStatus::Won);
    }
}

#[test]
fn play_takes_the_generated_moves_and_no_others() {
    for rules in [Rules::Fide, Rules::Simple] {
        for seed in 0..15 {
            for (position, _) in steps(&random_game(rules, seed, 40)) {
                let accepted = conceivable_moves().filter(|&mv| {
                    let mut copy = position;
                    let is_accepted = copy.play(mv).is_ok();
                    assert!(is_accepted || copy == position, "{mv} changed {position:?}");
                    is_accepted
                });
                let generated: HashSet<_> = position.legal_moves().collect();
                assert_eq!(accepted.collect::<HashSet<_>>(), generated, "{position:?}");
            }
        }
    }
}
