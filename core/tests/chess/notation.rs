//! SAN, and the other ways in which people type a move.

use parlour_core::chess::ReadMoveError::{self, *};
use parlour_core::chess::{IllegalMove, Move, Role, Rules, Square};
use proptest::prelude::*;

use crate::support::{START, STARTS, fide, mv, random_game, seeded, simple, square, steps};

/// A pawn on b2 and a bishop on d2 can both take on c3.
const PAWN_OR_BISHOP: &str = "4k3/8/8/8/8/2n5/1P1B4/4K3 w";

#[track_caller]
fn assert_read(fen: &str, spellings: &[&str], expected: &str) {
    for text in spellings {
        assert_eq!(fide(fen).read_move(text), Ok(mv(expected)), "{text}");
    }
}

#[track_caller]
fn assert_refused(fen: &str, text: &str, why: ReadMoveError) {
    assert_eq!(fide(fen).read_move(text), Err(why), "{text}");
}

#[test]
fn two_squares_may_be_spelled_in_many_ways() {
    let spellings =
        ["e2 e4", "e2e4", "e2-e4", "E2E4", " e2 - e4 ;", "e2,e4", "e2–e4", "\u{feff}e2e4\r"];
    assert_read(START, &spellings, "e2e4");
}

#[test]
fn cyrillic_and_greek_look_alikes_name_files() {
    assert_read(START, &["\u{435}2\u{435}4", "\u{395}2 \u{395}4", "\u{435}4"], "e2e4");
    assert_read(START, &["\u{412}1 \u{421}3", "N\u{441}3"], "b1c3");
    assert_eq!("\u{410}1".parse(), Ok(Square::new(0, 0).unwrap()));
}

#[test]
fn a_leading_look_alike_of_b_reads_as_the_latin_letter() {
    assert_read(PAWN_OR_BISHOP, &["\u{412}xc3", "\u{412}c3", "\u{392}c3"], "d2c3");
    assert_read(PAWN_OR_BISHOP, &["\u{432}xc3", "\u{3b2}xc3"], "b2c3");
}

#[test]
fn san_may_be_loose() {
    assert_read(
        START,
        &["Nf3", "nf3", "NF3", "♘f3", "♞f3", "Ngf3", "Ng1-f3", "Nf3!?", "Nf3+"],
        "g1f3",
    );
    assert_read(START, &["e4", "E4", "Pe4", "♟\u{fe0f}e4"], "e2e4");
    assert_read(START, &["b4", "B4"], "b2b4");
    let en_passant = "4k3/8/8/3pP3/8/8/8/4K3 w - d6";
    assert_read(en_passant, &["exd6", "ed6", "e:d6", "e5xd6", "exd6 e.p.", "exd6ep+"], "e5d6");
}

#[test]
fn castling_is_spelled_with_letters_digits_or_the_kings_squares() {
    let fen = "4k3/8/8/8/8/8/8/R3K2R w KQ";
    assert_read(
        fen,
        &["O-O", "0-0", "o-o", "OO", "\u{41e}-\u{41e}", "e1g1", "Ke1-g1", "e1h1"],
        "e1g1",
    );
    assert_read(fen, &["O-O-O", "0-0-0+", "ooo", "e1 a1"], "e1c1");
    assert_refused(fen, "Kg1", NoSuchPiece { role: Role::King, to: square("g1") });
    assert_refused(START, "0-0", Illegal(IllegalMove::CastlingBlocked));
    assert_eq!(simple(START).read_move("O-O"), Err(Illegal(IllegalMove::NoCastling)));
}

#[test]
fn a_promotion_without_a_piece_is_asked_for() {
    let fen = "k7/4P3/8/8/8/8/8/K7 w";
    assert_read(fen, &["e8=Q", "e8Q", "e8q", "e7e8q", "e7 e8 Q", "e8(Q)", "e8=♕+"], "e7e8q");
    assert_read(fen, &["e8b", "E7E8B"], "e7e8b");
    for text in ["e8", "e7e8"] {
        assert_refused(fen, text, PromotionNeeded { from: square("e7"), to: square("e8") });
    }
    assert_refused(fen, "e8=K", Illegal(IllegalMove::BadPromotion));
}

#[test]
fn exact_san_wins_over_a_loose_spelling() {
    assert_read(PAWN_OR_BISHOP, &["bxc3"], "b2c3");
    assert_read(PAWN_OR_BISHOP, &["Bxc3"], "d2c3");
    assert_read(PAWN_OR_BISHOP, &["be3", "BE3"], "d2e3");
    assert_read("4k3/8/8/8/8/2n5/3B4/4K3 w", &["bxc3"], "d2c3");
}

#[test]
fn only_a_spelling_with_two_legal_readings_is_ambiguous() {
    assert_refused(PAWN_OR_BISHOP, "BXC3", Ambiguous(mv("b2c3"), mv("d2c3")));
    assert_refused(PAWN_OR_BISHOP, "bc3", Ambiguous(mv("b2c3"), mv("d2c3")));
    assert_refused("4k3/8/8/8/8/2N5/8/4K1N1 w", "Ne2", Ambiguous(mv("g1e2"), mv("c3e2")));
}

#[test]
fn two_squares_always_mean_from_and_to() {
    assert_read("4k3/8/8/8/8/8/8/1N2B2K w", &["b1c3", "B1C3", "B1c3"], "b1c3");
    assert_refused("4k3/8/8/8/8/8/8/4B2K w", "b1c3", Illegal(IllegalMove::EmptySquare));
}

#[test]
fn a_pinned_piece_is_no_rival() {
    let fen = "4k3/8/8/8/1b6/2N5/8/4K1N1 w - - 0 1";
    assert_read(fen, &["Nge2", "Ne2"], "g1e2");
    assert_eq!(fide(fen).san(mv("g1e2")).to_string(), "Ne2");
    assert_refused(fen, "Ne4", Illegal(IllegalMove::KingInCheck));
}

#[test]
fn san_names_the_file_then_the_rank_then_both() {
    let position = fide("6k1/8/8/8/Q6Q/8/8/K6Q w");
    let san = |text| position.san(mv(text)).to_string();
    assert_eq!([san("a4e4"), san("h1e4"), san("h4e4")], ["Qae4", "Q1e4", "Qh4e4"]);
    assert_eq!(format!("{:6}|", position.san(mv("a4a8"))), "Qaa8+ |");
}

#[test]
fn refused_san_gives_the_reason_of_the_nearest_piece() {
    assert_refused(START, "Bc4", Illegal(IllegalMove::Blocked));
    assert_refused(START, "Nd2", Illegal(IllegalMove::OwnPiece));
    assert_refused(START, "exd3", Illegal(IllegalMove::NothingToTake));
    assert_refused(START, "e5", NoSuchPiece { role: Role::Pawn, to: square("e5") });
    assert_eq!(simple(START).read_move("e4"), Err(Illegal(IllegalMove::NoDoubleStep)));
}

#[test]
fn other_text_is_unreadable() {
    for text in ["", "help", "e9", "i2i4", "e2e4e5", "Zf3", "--", "0", "N", "e2\0e4"] {
        assert_refused(START, text, Unreadable);
    }
    for text in ["", "e2", "e2e9", "e7e8k", "e7e8qq", "0000"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn every_legal_move_reads_back_from_san_and_from_its_squares() {
    for rules in [Rules::Fide, Rules::Simple] {
        for seed in 0..40 {
            for (position, _) in steps(&random_game(rules, seed, 100)) {
                for mv in position.legal_moves() {
                    assert_eq!(position.read_move(&mv.to_string().to_uppercase()), Ok(mv));
                    // A bishop's `B1c3` is also two squares, and those come first.
                    let san = position.san(mv).to_string();
                    let as_squares = san.trim_end_matches(['+', '#']).parse::<Move>().ok();
                    let legal_squares =
                        as_squares.filter(|&other| position.legal_moves().any(|mv| mv == other));
                    assert_eq!(
                        position.read_move(&san),
                        Ok(legal_squares.unwrap_or(mv)),
                        "{position:?}"
                    );
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn whatever_is_read_is_legal(
        start in prop::sample::select(&STARTS[..]),
        text in "[KQRBNbО0♘]?[a-hе]?[0-9]?[x -]?[a-hOс][0-9]?=?[QNkp]?[+#!.]?|.{0,12}",
    ) {
        let mut position = fide(start);
        if let Ok(mv) = position.read_move(&text) {
            prop_assert_eq!(position.play(mv), Ok(()));
        }
    }
}
