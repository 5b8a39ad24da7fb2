//! What a position shows of itself, and the null move.

use parlour_core::chess::Color::{Black, White};
use parlour_core::chess::{CastlingSide, Game, IllegalMove, Move, Position, Square};

use crate::support::{START, fide, game, play, square, squares};

#[test]
fn the_hash_is_the_same_by_any_order_of_moves_and_tells_rights_apart() {
    let hash = |moves| game(fide(START), moves).position().zobrist_hash();
    assert_eq!(hash("e4 e5 Nf3"), hash("Nf3 e5 e4"));
    assert_ne!(hash("Nf3 Nf6"), hash("Nf3 Nf6 Rg1 Rg8 Rh1 Rh8"));
    assert_ne!(hash("e4 a6 e5 d5"), hash("e4 d5 e5 a6"));
}

#[test]
fn checkers_rights_and_the_en_passant_square_are_shown() {
    assert_eq!(fide("4k3/8/8/8/8/5n2/4r3/4K3 w").checkers(), squares("e2 f3"));
    let position = *game(fide(START), "e4 h6 e5 Rh7 a3 d5").position();
    assert_eq!(position.en_passant(), Some(square("d6")));
    let rights = position.castling_rights();
    assert_eq!(rights.rook(White, CastlingSide::King), Some(square("h1")));
    assert_eq!(CastlingSide::ALL.map(|side| rights.has(Black, side)), [false, true]);
}

#[test]
fn a_record_may_have_a_null_move_but_a_player_may_not() {
    let mut game = game(fide(START), "d4 d5 c4");
    assert_eq!(game.position().san(Move::NULL).to_string(), "--");
    assert_eq!(game.position().captured_by(Move::NULL), None);
    assert!(game.play(Move::NULL).is_err());
    assert_eq!(game.replay(Move::NULL), Ok(()));
    assert_eq!(
        *game.position(),
        fide("rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 1 3")
    );
    play(&mut game, "Nc3 e6");
    assert_eq!(game.position_at(6), Some(*game.position()));
}

#[test]
fn a_side_in_check_has_no_null_move() {
    let mut game = Game::new(fide("4k3/8/8/8/8/8/4r3/4K3 w"));
    assert_eq!(game.replay(Move::NULL), Err(IllegalMove::KingInCheck));
}

#[test]
fn a_position_tells_mate_from_stalemate_and_reads_its_own_fen() {
    for (fen, mate, stalemate) in [
        ("rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3", true, false),
        ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", false, true),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", false, false),
    ] {
        let position: Position = fen.parse().unwrap();
        assert_eq!((position.is_checkmate(), position.is_stalemate()), (mate, stalemate));
        assert_eq!(position.to_string(), fen);
    }
}

#[test]
fn the_attackers_of_a_square_are_those_of_one_side() {
    let attackers = |color| Position::default().attackers(Square::F3, color).into_iter();
    assert!(attackers(White).eq([Square::G1, Square::E2, Square::G2]));
    assert_eq!(attackers(Black).count(), 0);
}
