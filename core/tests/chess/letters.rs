//! Moves in other languages' letters.

use parlour_core::chess::Letters::{self, *};
use parlour_core::chess::ReadMoveError::Ambiguous;
use parlour_core::chess::{NotationError, Position, Rules};

use crate::support::{START, fide, game, mv, random_game, steps};

const ALL: [Letters; 6] = [English, German, Russian, Greek, Classic, Figurines];

fn after(moves: &str) -> Position {
    *game(fide(START), moves).position()
}

#[test]
fn everybody_can_type_every_languages_letters() {
    let position = after("e4 e5");
    for (texts, expected) in [
        (&["Sf3", "sf3", "Кf3", "кf3", "Кg1-f3", "Ιf3", "Ιζ3", "η1 ζ3"][..], "g1f3"),
        (&["Lc4", "Сc4", "Сс4", "Αc4", "Αγ4"], "f1c4"),
        (&["Dh5", "Фh5", "фh5", "ФH5"], "d1h5"),
        (&["Крe2", "кре2", "Kpe2", "КРE2", "Ρe2", "Ke2"], "e1e2"),
        (&["γ2 γ3", "Γ2Γ3", "γ3", "с2с3", "С2С3"], "c2c3"),
        (&["D2D4", "d4", "δ4"], "d2d4"),
    ] {
        for (text, letters) in texts.iter().flat_map(|text| ALL.map(|letters| (text, letters))) {
            assert_eq!(
                position.read_move_in(text, letters),
                Ok(mv(expected)),
                "{text} {letters:?}"
            );
        }
    }
}

#[test]
fn the_cyrillic_k_is_the_knight_unless_only_the_king_can_go_there() {
    let position = fide("4k3/8/8/8/8/8/8/4K1N1 w");
    assert_eq!(position.read_move("Кe2"), Ok(mv("g1e2")));
    assert_eq!(position.read_move("Кd2"), Ok(mv("e1d2")));
}

#[test]
fn the_greek_beta_is_never_guessed() {
    let read = |letters| after("d4 d5").read_move_in("Βd2", letters);
    assert_eq!(read(Greek), Ok(mv("d1d2")));
    assert_eq!(read(Classic), Ok(mv("e1d2")));
    assert_eq!(read(English), Err(Ambiguous(mv("d1d2"), mv("c1d2")).into()));
    assert_eq!(after("d4 d5").read_move_in("βd2", Classic), Ok(mv("d1d2")));
    assert!(after("d4 d5").read_move_in("Βf4", Greek).is_err());
}

#[test]
fn eta_is_the_seventh_file_or_looks_like_the_eighth() {
    assert_eq!(fide(START).read_move("η2 η4"), Err(Ambiguous(mv("g2g4"), mv("h2h4"))));
    assert_eq!(after("g3 a6").read_move("η2 η4"), Ok(mv("h2h4")));
}

#[test]
fn a_small_d_is_the_file_to_all_but_a_german() {
    let position = fide("4k3/8/8/4p3/3P4/8/4Q3/4K3 w");
    assert_eq!(position.read_move("de5"), Ok(mv("d4e5")));
    assert_eq!(position.read_move("DXE5"), Ok(mv("d4e5")));
    assert_eq!(position.read_move("Dxe5"), Err(Ambiguous(mv("e2e5"), mv("d4e5"))));
    assert_eq!(position.read_move_in("Dxe5", German), Ok(mv("e2e5")));
    assert!(position.read_move("de3").is_err());
}

#[test]
fn a_promotion_is_named_in_any_letters() {
    let position = fide("k7/4P3/8/8/8/8/8/K7 w");
    for (text, letters) in [("e8=D", English), ("e8Ф", English), ("e8Β", Greek), ("e8β", Classic)]
    {
        assert_eq!(position.read_move_in(text, letters), Ok(mv("e7e8q")), "{text}");
    }
    assert_eq!(position.read_move("e8К"), Ok(mv("e7e8n")));
    assert_eq!(position.read_move("e8Β"), Err(Ambiguous(mv("e7e8q"), mv("e7e8b"))));
}

#[test]
fn another_languages_letter_is_named_as_the_cause() {
    for (text, letter) in [("Cf3", 'C'), ("Fc4", 'F'), ("Jf3", 'J'), ("Wxa7", 'W'), ("e4=V", 'V')] {
        let read = fide(START).read_move_in(text, English);
        assert_eq!(read, Err(NotationError::ForeignLetter(letter)));
    }
}

#[test]
fn san_is_written_in_the_letters_asked_for() {
    let position = fide("8/4P3/8/8/8/k7/8/4K3 w");
    let san = |text| ALL.map(|letters| position.san_in(mv(text), letters).to_string());
    assert_eq!(san("e1e2"), ["Ke2", "Ke2", "Крe2", "Ρe2", "Βe2", "♔e2"]);
    assert_eq!(san("e7e8q"), ["e8=Q", "e8=D", "e8=Ф", "e8=Β", "e8=β", "e8=♕"]);
}

#[test]
fn what_is_written_in_a_set_of_letters_reads_back_in_it() {
    for seed in 0..10 {
        for (position, _) in steps(&random_game(Rules::Fide, seed, 80)) {
            for (mv, letters) in position.legal_moves().flat_map(|mv| ALL.map(|set| (mv, set))) {
                let san = position.san_in(mv, letters).to_string();
                // A letter that is also a file makes two squares with a rank, and those come first.
                let is_squares = san.chars().nth(1).is_some_and(|c| c.is_ascii_digit());
                match position.read_move_in(&san, letters) {
                    Ok(read) => assert!(read == mv || is_squares, "{san} in {position:?}"),
                    // The classic queen's β is also the file b.
                    Err(NotationError::Move(Ambiguous(..))) => assert!(san.starts_with('β')),
                    Err(error) => panic!("{san} in {position:?}: {error}"),
                }
            }
        }
    }
}
