//! The library: search, notes, export, and its file.

use std::fs;
use std::io::Read;

use crate::support::Home;

/// The golden library was made of this, imported as Me and reviewed.
const GAMES: &str = include_str!("golden/library.pgn");

fn imported() -> Home {
    let home = Home::new();
    home.write("a.pgn", GAMES);
    home.run("import a.pgn --as me", "").success();
    home
}

/// The numbers of the rows.
fn found(home: &Home, words: &str) -> String {
    let rows = home.run(&format!("games {words}"), "").success();
    rows.lines().map(|row| row.split('\t').next().unwrap()).collect()
}

#[test]
fn a_search_knows_results_sides_ratings_dates_and_clocks() {
    let home = imported();
    for (words, rows) in [
        ("", "12345"),
        ("mine", "1234"),
        ("lost", "23"),
        ("WON", "4"),
        ("drawn", "1"),
        ("black", "23"),
        ("white won", "4"),
        ("поражения чёрными", "23"),
        ("νίκες λευκά", "4"),
        ("1800+", "125"),
        ("<1600", "4"),
        ("1700-1900", "23"),
        ("1750", "3"),
        ("2024", "123"),
        ("2024-03", "23"),
        ("2023..2024.03", "234"),
        (">2024.03.05", "12"),
        ("blitz", "23"),
        ("борис", "4"),
        ("tal won", "5"),
        ("player:ann won", "23"),
        ("opening:sicilian_defense", "4"),
        ("lost white", ""),
    ] {
        assert_eq!(found(&home, words), rows, "{words}");
    }
    assert_eq!(found(&home, "a.pgn lost"), "34");
}

#[test]
fn finished_games_come_first_and_the_side_against_the_computer_is_yours() {
    let home = imported();
    home.run("chess --vs 1", "e4\nresign\n").success();
    assert_eq!(found(&home, "lost"), "134");
    assert!(home.run("explore --games white", "").success().starts_with("e4\t2\t1\t0\t1\n"));
}

#[test]
fn all_of_it_is_written_out_with_its_notes_and_reads_back_the_same() {
    let home = imported();
    assert_eq!(home.run("export", "").success(), format!("{GAMES}\n"));
    home.run("import -", "1. a3 a6").success();
    home.run("chess", "f3\ne5\ng4\nQh4\n").success();
    let all = home.run("export", "").success();
    assert_eq!(home.run("pgn -", &all).success().lines().count(), 7);
    assert!(
        home.run("import -", &all)
            .success()
            .starts_with("New games: 0. Already in the library: 7.")
    );
}

#[test]
fn notes_on_an_imported_game_are_kept_in_its_row() {
    let home = imported();
    home.run("", "games\n4\nnext\ncomment one\nclose\ngames\n4\ncomment two\nclose\n").success();
    let kept = home.run("export борис", "").success();
    assert!(["one", "{two}", "sharp"].iter().all(|it| kept.contains(it)), "{kept}");
    assert_eq!(found(&home, ""), "12345");
    home.run("", "games\n4\nend\ndelete\nclose\n").success();
    assert_eq!(found(&home, "борис"), "15", "the moves that were played are not lost");
}

#[test]
fn notes_that_two_copies_make_at_once_are_both_kept() {
    let home = imported();
    let mut first = home.start("");
    first.talk.say("games\n4\ncomment first\nfen");
    first.talk.expect("KQkq");
    home.run("", "games\n4\ncomment second\nclose\n").success();
    first.talk.say("close");
    first.talk.finish();
    let kept = home.run("export", "").success();
    assert!(kept.contains("{first}") && kept.contains("{second}"), "{kept}");
}

#[test]
fn a_damaged_library_is_named_and_left_and_the_finished_games_still_open() {
    let home = Home::new();
    home.run("chess", "f3\ne5\ng4\nQh4\n").success();
    let junk = "no database ".repeat(1000);
    home.write("data/library.redb", &junk);
    let run = home.run("games", "");
    assert!(
        run.status == Some(1)
            && run.output.contains("Fool's Mate")
            && run.errors.contains("library.redb: the library is damaged"),
        "{run:?}"
    );
    assert!(home.run("import -", "1. e4 *").failure(1).contains("damaged"));
    assert!(home.run("", "games\n1\nend\n").output.contains("Qh4#"));
    assert_eq!(fs::read_to_string(home.path("data/library.redb")).unwrap(), junk);
}

#[test]
fn no_damage_to_the_library_stops_the_menu_or_gives_a_wrong_answer() {
    const PAGE: usize = 4096;
    let home = imported();
    let sound = fs::read(home.path("data/library.redb")).unwrap();
    let pages = sound.chunks(PAGE).enumerate().filter(|it| it.1.iter().any(|&byte| byte != 0));
    let spoilt = pages.map(|(page, _)| {
        let mut bytes = sound.clone();
        bytes[page * PAGE..][..PAGE].fill(0xa5);
        bytes
    });
    let misspelt = sound
        .windows(5)
        .enumerate()
        .filter(|it| it.1 == b"sharp")
        .map(|(at, _)| [&sound[..at], b"S", &sound[at + 1..]].concat());
    let mut refusals = 0;
    for bytes in spoilt.chain(misspelt).chain([sound[..2 * PAGE].to_vec()]) {
        home.write("data/library.redb", bytes);
        home.run("", "").success();
        let run = home.run("export", "");
        if run.status == Some(0) {
            assert_eq!(run.output, format!("{GAMES}\n"));
        } else {
            assert!(run.status == Some(1) && run.errors.contains("is damaged"), "{run:?}");
            refusals += 1;
        }
    }
    assert!(refusals > 3);
}

#[test]
fn a_library_of_format_1_opens_whole() {
    let (home, mut bytes) = (Home::new(), Vec::new());
    let packed = &include_bytes!("golden/library-1.redb.zst")[..];
    ruzstd::decoding::StreamingDecoder::new(packed).unwrap().read_to_end(&mut bytes).unwrap();
    fs::create_dir(home.path("data")).unwrap();
    home.write("data/library.redb", bytes);
    assert_eq!(home.run("export", "").success(), format!("{GAMES}\n"));
    assert_eq!(home.run("explore e4", "").success(), "e5\t3\t3\t0\t0\nc5\t1\t1\t0\t0\n");
    assert_eq!(found(&home, "lost blitz 1700+ mistake:mate"), "23");
    assert!(home.run("", "games\n2\npgn\n").success().contains("[%eval"));
    assert!(home.run("import -", GAMES).success().starts_with("New games: 0."));
}

#[test]
fn a_game_far_into_a_listed_file_is_opened_and_saved_again_and_again() {
    let filler =
        format!("[White \"Борис\"]\n\n1. e4 {{{}}} *\n\n", "and so on, и так далее ".repeat(1500));
    let text = [
        filler.repeat(20),
        "[White \"Middle\"]\n\n1. c4 *\n\n".into(),
        filler.repeat(20),
        "[White \"Last\"]\n\n1. d4 *\n".into(),
    ]
    .concat();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [text.clone().into_bytes(), encoding_rs::WINDOWS_1251.encode(&text).0.into(), utf16]
    {
        let home = Home::new();
        home.write("big.pgn", &bytes);
        let edit =
            |row, note| format!("games big.pgn\n{row}\nnext\ncomment {note}\nsave big.pgn\n");
        let script = [
            edit(21, "one"),
            edit(42, "two"),
            "comment three\nsave big.pgn\n".into(),
            edit(21, "again"),
        ];
        let encoding =
            if bytes == text.as_bytes() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1251 };
        // A byte-order mark overrules the encoding.
        home.run(&format!("--encoding {}", encoding.name()), script.concat()).success();
        let saved = fs::read(home.path("big.pgn")).unwrap();
        let saved = encoding.decode(&saved).0;
        let rest = saved.replace(&filler.repeat(20), "|");
        let parts: Vec<_> = rest.split('|').collect();
        assert!(
            matches!(parts[..], ["", middle, last] if middle.contains("1. c4 {again} *") && last.contains("1. d4 {three} *")),
            "{rest:.2000}"
        );
        assert_eq!(rest.matches("[White ").count(), 2);
    }
}
