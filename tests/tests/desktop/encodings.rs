//! Text files in the encodings that people have them in.

use std::fs;

use encoding_rs::{Encoding, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

use crate::support::{FLEET, Home, Run};

const PLAYERS: [(&Encoding, &str, &str); 7] = [
    (WINDOWS_1253, "Παπαδόπουλος, Γιώργος", "Μπανίκας, Χρήστος"),
    (WINDOWS_1250, "Dvořák, Jiří", "Navara, Tomáš"),
    (WINDOWS_1250, "Świercz, Dariusz", "Wojtaszek, Radosław"),
    (KOI8_R, "Карпов, Анатолий", "Каспаров, Гарри"),
    (WINDOWS_1251, "Карпов, Анатолий", "Таль"),
    (WINDOWS_1252, "Hübner, Robert", "Réti, Richard"),
    (WINDOWS_1252, "Müller", "Smith"),
];

fn game(white: &str, black: &str) -> String {
    format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n1. e4 *\n\n")
}

/// The names in the last row, and what is said about the file.
fn read(arguments: &str, file: impl AsRef<[u8]>) -> (String, String) {
    let home = Home::new();
    home.write("x.pgn", file);
    let run = home.run(&format!("pgn x.pgn {arguments}"), "");
    assert!(run.status == Some(0) && run.errors.lines().count() <= 1, "{run:?}");
    let names: Vec<_> = run.output.lines().last().unwrap().split('\t').skip(1).take(2).collect();
    (names.join("|"), run.errors)
}

/// The same, where there is nothing to say.
fn names(arguments: &str, file: impl AsRef<[u8]>) -> String {
    let (names, notice) = read(arguments, file);
    assert_eq!(notice, "");
    names
}

/// So many games that the guess is made before their end.
fn filler() -> Vec<u8> {
    game("Ann", "Bob").repeat(8000).into()
}

fn polish() -> Vec<u8> {
    WINDOWS_1250.encode(&game("Radosław", "Bob")).0.into()
}

#[test]
fn names_in_a_code_page_are_read_however_late_they_come() {
    for (encoding, white, black) in PLAYERS {
        for before in [0, 7000] {
            let file = game("Ann", "Bob").repeat(before) + &game(white, black);
            let (names, notice) = read("", encoding.encode(&file).0);
            assert_eq!(names, format!("{white}|{black}"));
            assert!(notice.contains("by a guess") && notice.contains("--encoding"), "{notice}");
        }
    }
}

#[test]
fn every_way_into_a_file_names_the_guess_once_in_the_players_language() {
    let home = Home::new();
    home.write("x.pgn", WINDOWS_1251.encode(&game("Лейн", "?")).0);
    for (arguments, input) in [
        ("pgn x.pgn", ""),
        ("games x.pgn --lang ru", ""),
        ("review x.pgn --nodes 100", ""),
        ("analyse x.pgn --lang el", ""),
        ("chess --pgn x.pgn", ""),
        ("", "resume x.pgn\n"),
        ("", "games x.pgn\n"),
    ] {
        let Run { status, errors, .. } = home.run(arguments, input);
        let counts = ["windows-125", "--encoding"].map(|word| errors.matches(word).count());
        assert_eq!((status, counts), (Some(0), [1, 1]), "{arguments}{input}: {errors}");
    }
}

#[test]
fn a_file_joined_from_two_encodings_loads_with_its_guess_or_its_first_misfit_named() {
    let (utf_8, latin_1) =
        (game("Иванов", "Réti").into_bytes(), b"[White \"H\xfcbner\"] 1. e4 *\n");
    let (names, notice) = read("", [&utf_8[..], &filler(), &polish()].concat());
    assert!(
        names == "Rados\u{fffd}aw|Bob" && notice.contains("Line 40006 is not UTF-8"),
        "{notice}"
    );
    assert!(read("", [&latin_1[..], &filler(), &utf_8].concat()).1.contains("windows-1252"));
    assert!(read("", [&utf_8[..], &polish()].concat()).1.contains("--encoding"));
}

#[test]
fn saving_under_a_wrong_guess_keeps_the_original_bytes() {
    let lane = WINDOWS_1251.encode(&game("Лейн", "?")).0.into_owned();
    let joined = [game("Иванов", "?").into_bytes(), polish()].concat();
    for (file, number, name) in [
        (&lane, 1, &b"\xcb\xe5\xe9\xed"[..]),
        (&joined, 1, "Иванов".as_bytes()),
        (&joined, 2, b"Rados\xb3aw"),
    ] {
        let home = Home::new();
        home.write("x.pgn", file);
        home.run(&format!("analyse x.pgn --game {number}"), "comment mine\nsave x.pgn\n");
        let saved = fs::read(home.path("x.pgn")).unwrap();
        assert!(
            [name, b"{mine}"].iter().all(|part| saved.windows(part.len()).any(|it| it == *part))
        );
    }
}

#[test]
fn a_game_that_does_not_fit_its_files_encoding_is_not_saved_back_but_its_neighbour_is() {
    let file = [game("Иванов", "?").into_bytes(), filler(), polish()].concat();
    let home = Home::new();
    home.write("x.pgn", [&file[..], game("Cy", "?").as_bytes()].concat());
    let refused = home.run("analyse x.pgn --game 8002", "comment one\nsave x.pgn\n");
    assert!(refused.status == Some(1) && refused.errors.contains("not saved"), "{refused:?}");
    home.run("analyse x.pgn --game 8003", "comment two\nsave x.pgn\n");
    let saved = fs::read(home.path("x.pgn")).unwrap();
    let last = str::from_utf8(saved.strip_prefix(&file[..]).unwrap()).unwrap();
    assert!(last.starts_with("[Event") && last.ends_with("{two} 1. e4 *\n\n"), "{last}");
}

#[test]
fn a_word_that_goes_from_a_guessed_file_stays_in_a_backup() {
    let (home, file) = (Home::new(), WINDOWS_1251.encode("{Лейн} 1. e4 *").0);
    home.write("x.pgn", &file);
    home.run("analyse x.pgn", "comment mine\nsave x.pgn\n");
    assert_eq!(fs::read(home.path("x.pgn.bak")).unwrap(), *file);
}

#[test]
fn utf_16_is_read_by_its_mark_and_asks_for_the_option_without_it() {
    let home = Home::new();
    let shots = home.run("sink - --seed 1 --vs easy", FLEET).success();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |text: &str| -> Vec<u8> {
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
        };
        assert_eq!(names("", wide(&game("Таль", "Réti"))), "Таль|Réti");
        assert_eq!(home.run("sink - --seed 1 --vs easy", wide(FLEET)).success(), shots);
        assert!(home.run("sink -", &wide(FLEET)[2..]).failure(1).contains("--encoding"));
    }
}

#[test]
fn the_option_settles_what_cannot_be_guessed() {
    let file = WINDOWS_1253.encode(&game("Ξ", "?")).0.into_owned();
    assert_eq!(names("--encoding windows-1253", &file), "Ξ|?");
    assert_eq!(names("--encoding CP1251", &file), "О|?");
    assert!(Home::new().run("pgn - --encoding runes", "").failure(2).contains("koi8-r"));
}

#[test]
fn a_fault_in_a_guessed_file_names_the_encoding() {
    let file = WINDOWS_1251.encode("# мой первый флот\nпока не готов\n").0;
    let complaint = Home::new().run("sink -", file).failure(1);
    assert!(complaint.contains("windows-1251") && complaint.contains("--encoding"), "{complaint}");
}

#[test]
fn a_result_that_the_moves_contradict_is_overruled_with_a_warning() {
    let run = Home::new().run("pgn -", "[Result \"1-0\"]\n1. f3 e5 2. g4 Qh4# 1-0");
    assert!(run.status == Some(0) && run.output.contains("\t0-1\t4\t"), "{run:?}");
    assert!(run.errors.contains("warning: game 1 also gives the result 1-0"), "{run:?}");
}

#[test]
fn a_game_piped_into_the_console_has_its_guess_named() {
    let text = game("Карпов, Анатолий", "Каспаров, Гарри");
    let run = Home::new().run("chess", WINDOWS_1251.encode(&text).0);
    assert!(run.output.contains("Каспаров") && run.errors.contains("windows-1251"), "{run:?}");
    assert_eq!(Home::new().run("chess", text).errors, "");
}
