//! The reason for each kind of illegal move.

use parlour_core::chess::IllegalMove::{self, *};
use parlour_core::chess::Role;

use crate::support::{START, fide, game, mv};

#[track_caller]
fn assert_refused(fen: &str, text: &str, reason: IllegalMove) {
    assert_eq!(fide(fen).play(mv(text)), Err(reason));
}

#[test]
fn a_move_starts_from_ones_own_piece() {
    assert_refused(START, "e4e5", EmptySquare);
    assert_refused(START, "e7e5", OpponentsPiece);
}

#[test]
fn each_piece_keeps_to_its_pattern() {
    let moves = ["e2e5", "g1g3", "f1f3", "a1b3", "d1e3", "e1e3"];
    for (text, role) in moves.into_iter().zip(Role::ALL) {
        assert_refused(START, text, WrongPattern(role));
    }
    assert_refused(START, "d1d1", WrongPattern(Role::Queen));
    assert_refused("k7/8/8/8/8/4P3/8/K7 w", "e3e5", WrongPattern(Role::Pawn));
    assert_refused("k7/8/8/8/8/4P3/8/K7 w", "e3e2", WrongPattern(Role::Pawn));
}

#[test]
fn no_piece_but_the_knight_jumps_and_none_takes_a_friend() {
    assert_refused(START, "f1c4", Blocked);
    assert_refused(START, "g1e2", OwnPiece);
    assert_refused("k7/8/8/8/8/4n3/4P3/K7 w", "e2e4", Blocked);
}

#[test]
fn a_pawn_takes_diagonally_and_only_so() {
    assert_refused("k7/8/8/8/8/4n3/4P3/K7 w", "e2e3", Blocked);
    assert_refused(START, "e2d3", NothingToTake);
}

#[test]
fn en_passant_must_be_taken_at_once() {
    let mut position = *game(fide(START), "e4 a6 e5 d5").position();
    assert_eq!(position.captured_by(mv("e5d6")), Some(Role::Pawn));
    position.play(mv("a2a3")).unwrap();
    position.play(mv("a6a5")).unwrap();
    assert_eq!(position.play(mv("e5d6")), Err(NothingToTake));
}

#[test]
fn en_passant_may_not_open_the_rank_to_the_king() {
    let fen = "8/8/8/r2Pp2K/8/8/4k3/8 w - e6 0 1";
    assert_refused(fen, "d5e6", KingInCheck);
    assert_eq!(fide(fen).fen().to_string(), "8/8/8/r2Pp2K/8/8/4k3/8 w - - 0 1");
}

#[test]
fn the_king_may_not_be_left_or_put_in_check() {
    assert_refused("4k3/8/8/8/1b6/2N5/8/4K3 w", "c3e4", KingInCheck);
    assert_refused("4k3/8/8/8/1b6/8/P7/4K3 w", "a2a3", KingInCheck);
    assert_refused("4k3/8/8/8/8/8/8/r3K3 w", "e1f1", KingInCheck);
}

#[test]
fn a_pawn_on_the_last_rank_must_be_promoted_and_nothing_else_may() {
    assert_refused("k7/4P3/8/8/8/8/8/K7 w", "e7e8", PromotionNeeded);
    assert_refused("k7/8/4P3/8/8/8/8/K7 w", "e6e7q", BadPromotion);
}

#[test]
fn each_bar_to_castling_has_its_reason() {
    assert_refused("4k3/8/8/8/8/8/8/R3K2R w Q", "e1g1", CastlingRightLost);
    assert_refused("4k3/8/8/8/8/8/8/RN2K2R w KQ", "e1c1", CastlingBlocked);
    assert_refused("1k2r3/8/8/8/8/8/8/R3K2R w KQ", "e1g1", CastlingOutOfCheck);
    assert_refused("1k3r2/8/8/8/8/8/8/R3K2R w KQ", "e1g1", CastlingThroughCheck);
    assert_refused("r3k2r/8/8/8/8/8/8/2R1K3 b kq", "e8c8", CastlingIntoCheck);
}

#[test]
fn the_rook_may_cross_an_attacked_square_in_castling() {
    let game = game(fide("1r2k3/8/8/8/8/8/8/R3K3 w Q"), "O-O-O");
    assert_eq!(game.position().fen().to_string(), "1r2k3/8/8/8/8/8/8/2KR4 b - - 1 1");
}
