//! Text files in the encodings that people have them in.

use encoding_rs::{Encoding, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

use crate::support::{FLEET, Home};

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

/// The names in the last row.
fn names(arguments: &str, file: impl AsRef<[u8]>) -> String {
    let home = Home::new();
    home.write("x.pgn", file);
    let rows = home.run(&format!("pgn x.pgn {arguments}"), "").success();
    rows.lines().last().unwrap().split('\t').skip(1).take(2).collect::<Vec<_>>().join("|")
}

#[test]
fn names_in_a_code_page_are_read_however_late_they_come() {
    for (encoding, white, black) in PLAYERS {
        for before in [0, 7000] {
            let file = game("Ann", "Bob").repeat(before) + &game(white, black);
            assert_eq!(names("", encoding.encode(&file).0), format!("{white}|{black}"));
        }
    }
}

#[test]
fn a_file_joined_from_utf_8_and_latin_1_keeps_both() {
    let (new, old) = (game("Таль", "Réti"), game("Hübner", "Réti"));
    let (new, old) = (new.as_bytes(), &*WINDOWS_1252.encode(&old).0);
    assert_eq!(names("", [old, new].concat()), "Таль|Réti");
    assert_eq!(names("", [new, old].concat()), "Hübner|Réti");
}

#[test]
fn utf_16_is_read_with_or_without_its_mark() {
    let home = Home::new();
    let shots = home.run("sink - --seed 1 --vs easy", FLEET).success();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for mark in ["", "\u{feff}"] {
            let wide = |text: &str| -> Vec<u8> {
                format!("{mark}{text}").encode_utf16().flat_map(order).collect()
            };
            assert_eq!(names("", wide(&game("Таль", "Réti"))), "Таль|Réti");
            assert_eq!(home.run("sink - --seed 1 --vs easy", wide(FLEET)).success(), shots);
        }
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
