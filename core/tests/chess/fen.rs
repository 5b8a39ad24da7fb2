//! Reading, refusing and writing FEN.

use parlour_core::chess::{FenError, Position, Rules};
use proptest::prelude::*;

use crate::support::{START, STARTS, fide, game, random_game, seeded, steps};

#[track_caller]
fn assert_refused(fens: &[&str], reason: FenError) {
    for fen in fens {
        assert_eq!(Position::from_fen(fen, Rules::Fide), Err(reason), "{fen}");
    }
}

#[test]
fn missing_counters_and_extra_spaces_are_fine() {
    let board = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    for rest in [" w KQkq -", "  w\tKQkq  - 0 1 \r\n", " W qkQK - 0 0;", " w KQkq"] {
        assert_eq!(fide(&format!("\u{feff} {board}{rest}")), Position::new(Rules::Fide), "{rest}");
    }
}

#[test]
fn an_en_passant_square_is_written_only_when_the_capture_is_legal() {
    let field = |moves| {
        let fen = game(fide(START), moves).position().fen().to_string();
        fen.split(' ').nth(3).unwrap().to_owned()
    };
    assert_eq!(field("e4"), "-");
    assert_eq!(field("e4 a6 e5 d5"), "d6");
}

#[test]
fn an_unreadable_field_is_named() {
    let boards = [
        "",
        "k7/8/K7 w",
        "k8/8/8/8/8/8/8/K7 w",
        "k6/8/8/8/8/8/8/K7 w",
        "k7/8/8/8/8/8/8/K7/8 w",
        "kx6/8/8/8/8/8/8/K7 w",
    ];
    assert_refused(&boards, FenError::Board);
    assert_refused(&["k7/8/8/8/8/8/8/K7", "k7/8/8/8/8/8/8/K7 x"], FenError::Turn);
    assert_refused(&["k7/8/8/8/8/8/8/4K2R w KK", "k7/8/8/8/8/8/8/4K2R w x"], FenError::Castling);
    assert_refused(&["k7/8/8/8/8/8/8/K7 w - e9"], FenError::EnPassant);
    for counters in ["x 1", "-1 1", "0 65536", "0 1 2"] {
        assert_refused(&[&format!("k7/8/8/8/8/8/8/K7 w - - {counters}")], FenError::Counters);
    }
}

#[test]
fn impossible_material_is_refused() {
    assert_refused(&["8/8/8/8/8/8/8/K7 w", "k7/8/8/8/8/8/8/K1K5 w"], FenError::Kings);
    assert_refused(&["k6P/8/8/8/8/8/8/K7 w", "k7/8/8/8/8/8/8/K6p w"], FenError::PawnOnBackRank);
    let crowds = ["k7/8/8/8/8/P7/PPPPPPPP/K7 w", "k7/8/8/8/8/NNNNNNNN/NNNNNNNN/K7 w"];
    assert_refused(&crowds, FenError::TooManyPieces);
}

#[test]
fn impossible_checks_are_refused() {
    assert_refused(&["k7/8/8/8/8/8/R7/K7 w", "8/8/8/8/8/8/k7/K7 w"], FenError::OpponentInCheck);
    let checks = ["k7/8/8/8/8/1n6/2n5/K7 w", "k7/8/8/8/8/8/8/r2K3r w", "kr6/8/8/8/4b3/8/8/1K5r w"];
    assert_refused(&checks, FenError::ImpossibleCheck);
}

#[test]
fn castling_rights_stay_when_the_sides_had_different_chess960_starts() {
    let fen = "r1k3r1/8/8/8/8/8/8/1R2K2R b KQkq - 0 1";
    assert_eq!(fide(fen).fen().to_string(), fen);
    // As python-chess writes it.
    assert_eq!(fide(fen).shredder_fen().to_string(), fen.replace("KQkq", "HBga"));
}

#[test]
fn a_castling_right_with_no_king_or_rook_behind_it_is_dropped() {
    for (board, claimed, kept) in [
        ("4k3/8/8/8/8/8/4P3/4K2R", "Kk", "K"),
        ("4k3/8/8/8/8/8/4P3/4K2R", "H", "K"),
        ("1k6/8/8/8/8/8/8/R3K3", "K", "-"),
        ("1k6/8/8/8/8/8/8/R2K4", "Q", "-"),
        ("r3k2r/8/8/8/8/8/8/R3K1R1", "KQkq", "Qkq"),
        ("r3k2r/8/8/8/8/8/8/R2K3R", "KQkq", "kq"),
        ("r4rk1/8/8/8/8/8/8/R4RK1", "KQkq", "-"),
        ("r3k2r/8/8/8/8/8/8/R3K2R", "HAha", "KQkq"),
    ] {
        let position = fide(&format!("{board} w {claimed} - 0 1"));
        assert_eq!(position.fen().to_string(), format!("{board} w {kept} - 0 1"));
        assert!(!position.is_chess960());
    }
}

#[test]
fn a_fen_is_read_from_quotes_a_tag_a_link_and_epd() {
    for text in [
        "4k3/8/8/8/8/8/4P3/4K2R_w_K_-_0_1",
        "4k3/8/8/8/8/8/4P3/4K2R w K – 0 1",
        "https://lichess.org/analysis/4k3/8/8/8/8/8/4P3/4K2R_w_K_-_0_1",
        "lichess.org/analysis/standard/4k3/8/8/8/8/8/4P3/4K2R_w_K_-_0_1#0",
        "https://lichess.org/editor/4k3/8/8/8/8/8/4P3/4K2R%20w%20K%20-%200%201?color=white",
        "https://www.chess.com/analysis?fen=4k3%2F8%2F8%2F8%2F8%2F8%2F4P3%2F4K2R+w+K+-+0+1&flip=false",
        "\"4k3/8/8/8/8/8/4P3/4K2R w K - 0 1\"",
        "«4k3/8/8/8/8/8/4P3/4K2R w K»",
        "FEN: 4k3/8/8/8/8/8/4P3/4K2R w K - 0 1",
        "[FEN \"4k3/8/8/8/8/8/4P3/4K2R w K - 0 1\"]",
        "'https://lichess.org/analysis/4k3/8/8/8/8/8/4P3/4K2R_w_K_-_0_1'",
        "4k3/8/8/8/8/8/4P3/4K2R w K - bm O-O;",
        "4k3/8/8/8/8/8/4P3/4K2R w K - bm O-O",
        "4k3/8/8/8/8/8/4P3/4K2R w K - acd 9; id \"WAC.001\";",
        "4k3/8/8/8/8/8/4P3/4K2R w K - 0 1 ;D1 16 ;D2 78",
    ] {
        assert_eq!(fide(text).fen().to_string(), "4k3/8/8/8/8/8/4P3/4K2R w K - 0 1", "{text}");
    }
    let counted = fide("4k3/8/8/8/8/8/4P3/4K2R w K - bm O-O; hmvc 7; fmvn 30;");
    assert_eq!((counted.halfmove_clock(), counted.fullmove_number()), (7, 30));
    assert_refused(&["4k3/8/8/8/8/8/4P3/4K2R w K - 0 1 moves e2e4;"], FenError::Counters);
    assert_refused(&["https://lichess.org/abcdefgh", "https://x.org/?fen=%zz"], FenError::Board);
}

#[test]
fn an_en_passant_square_that_the_board_belies_is_refused() {
    let wrong_side = "r1bqkbnr/2pppppp/n7/1p6/8/4P3/PPPP1PPP/RNBQK1NR b KQkq b6 0 4";
    let others = ["k7/8/8/3P4/8/8/8/K7 w - e6", "k7/4p3/8/3Pp3/8/8/8/K7 w - e6"];
    assert_refused(&[wrong_side, others[0], others[1]], FenError::EnPassant);
}

#[test]
fn the_fullest_board_has_all_its_moves() {
    let record = fide("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1");
    assert_eq!(record.legal_moves().count(), 218);
}

#[test]
fn every_position_of_a_game_reads_back_equal() {
    for rules in [Rules::Fide, Rules::Simple] {
        for seed in 0..200 {
            let game = random_game(rules, seed, 200);
            for position in steps(&game).map(|(position, _)| position).chain([*game.position()]) {
                assert_eq!(Position::from_fen(&position.fen().to_string(), rules), Ok(position));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_damaged_fen_is_refused_or_playable(
        start in prop::sample::select(&STARTS[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[1-8/ wKQRBNPkqrbnpa-hж-]?"), 1..4),
    ) {
        let mut letters: Vec<String> = start.chars().map(String::from).collect();
        for (place, replacement) in edits {
            *place.get_mut(&mut letters) = replacement;
        }
        if let Ok(position) = Position::from_fen(&letters.concat(), Rules::Fide) {
            for mv in position.legal_moves() {
                let mut next = position;
                prop_assert_eq!(next.play(mv), Ok(()));
                prop_assert_eq!(fide(&next.fen().to_string()), next);
            }
        }
    }
}
