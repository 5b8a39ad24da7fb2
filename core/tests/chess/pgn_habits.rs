//! PGN as it is typed, pasted from the web, or written in another language.

use parlour_core::chess::pgn::{ErrorKind, Reader};
use parlour_core::chess::{Ending, ReadMoveError};

use crate::pgn_reading::{assert_main_line, assert_refused, rows};

#[test]
fn wide_spaces_and_hyphens_are_as_plain_ones() {
    for space in ['\u{a0}', '\u{2002}', '\u{2003}', '\u{2009}', '\u{202f}', '\u{3000}'] {
        let file =
            "[White \"Ann Lee\"]\n1. e2\u{2011}e4 e5 1\u{2011}0".replace(' ', &space.to_string());
        assert_eq!(rows(file), ["Ann Lee||1-0|2"], "{space:?}");
    }
    assert_eq!(rows("[White \"Ann\"\u{a0}] [Black \"Bob\"\u{2003}] *"), ["Ann|Bob|*|0"]);
}

#[test]
fn a_result_may_have_spaces() {
    for (result, score) in [
        ("1 - 0", "1-0"),
        ("0 –1", "0-1"),
        ("1- 0", "1-0"),
        ("1/2 - 1/2", "1/2-1/2"),
        ("½ : ½", "1/2-1/2"),
    ] {
        assert_eq!(
            rows(format!("1. e4 e5 {result}\n1 d4")),
            [format!("||{score}|2"), "||*|1".into()]
        );
    }
    assert_eq!(rows("[Result \"1 - 0\"] 1. e4"), ["||1-0|1"]);
}

#[test]
fn a_double_forfeit_is_a_result_and_not_castling() {
    let game = |end| {
        rows(format!("[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 {end}\n[White \"B\"] *"))
    };
    for (end, plies) in
        [("0-0", 6), ("4. 0-0 0-0", 7), ("4. 0-0 0-0 0-0", 8), ("4. d3 0-0 5. c3 *", 9)]
    {
        assert_eq!(game(end), [format!("||0-0|{plies}"), "B||*|0".into()], "{end}");
    }
}

#[test]
fn mate_overrules_the_result_tag_and_the_tag_the_marker() {
    let summary = |file: &str| {
        let game =
            Reader::new().read(&mut format!("{file}\n").as_bytes(), &mut ()).unwrap().unwrap();
        (game.score(), game.result.unwrap().ending, game.overruled.map(|it| it.score()))
    };
    let mate = "1. f3 e5 2. g4 Qh4#";
    assert_eq!(
        summary(&format!("[Result \"1-0\"] {mate} 1-0\n")),
        ("0-1", Ending::Checkmate, Some("1-0"))
    );
    assert_eq!(summary(&format!("[Result \"0-1\"] {mate} 0-1\n")), ("0-1", Ending::Declared, None));
    assert_eq!(summary("[Result \"1-0\"] 1. e4 0-1\n"), ("1-0", Ending::Declared, Some("0-1")));
}

#[test]
fn german_russian_and_greek_letters_are_read() {
    for moves in [
        "2. Sf3 Sc6 3. Lc4 De7 4. Tg1 Kd8",
        "2. Кf3 Кc6 3. Сc4 Фe7 4. Лg1 Крd8",
        "2. Кf3 Kc6 3. Cc4 Фe7 4. Лg1 Kpd8",
        "2. Ιf3 Ιc6 3. Αc4 Βe7 4. Πg1 Ρd8",
    ] {
        assert_main_line(&format!("1. e4 e5 {moves}"), "e4 e5 Nf3 Nc6 Bc4 Qe7 Rg1 Kd8");
    }
    assert_refused("1. e4 e5 2. oops", 1, "oops", ErrorKind::Move(ReadMoveError::Unreadable));
}

#[test]
fn a_greek_beta_is_the_queen_and_never_a_guess() {
    assert_main_line("1. d4 d5 2. Βd2 Ιf6", "d4 d5 Qd2 Nf6");
    assert_main_line("1. e4 e5 2. Βc4 Nf6", "e4 e5 Bc4 Nf6");
}

#[test]
fn a_tag_may_be_broken_outside_its_value_and_a_move_stuck_to_a_glyph() {
    let file =
        "[White\n\"Ann\"]\n[Black \"Bob\"\r\n]\n[Variant \"Regular\"]\n1.e4 e5 2.Nf3!Nc6?!3.Bb5";
    assert_eq!(rows(file), ["Ann|Bob|*|5"]);
}

#[test]
fn a_closed_comment_may_quote_the_start_of_a_game() {
    assert_eq!(rows("1. e4 {Compare\n\n[Event \"Other\"]\n\n1. d4 *} e5 1-0"), ["||1-0|2"]);
}

#[test]
fn moves_numbered_from_one_after_a_later_fen_are_one_game() {
    let file = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 30\"]\n\n1. e4 {Good}\n\n1... Kd7 *";
    assert_eq!(rows(file), ["||*|2"]);
}
