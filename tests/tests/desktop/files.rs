//! Games in the player's own files: one way in, and saving that never destroys.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use encoding_rs::WINDOWS_1251;

use crate::support::Home;

const FIRST: &str = "; my games\n[White  \"Карпов, Анатолий\"]\n1.d4 {Надёжно и просто.}  d5 *\n\n";
const SECOND: &str = "[White \"Таль, Михаил\"]\n[ECO \"B00\"]\n\n1.e4 {Остро.} *";
const THIRD: &str = "\n\n[White \"?\"]\n1. e5 an illegal game *\n";
const SECOND_PLAYED_ON: &str = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
    [White \"Таль, Михаил\"]\n[Black \"?\"]\n[Result \"*\"]\n[ECO \"B00\"]\n\n1. e4 {Остро.} 1... c5 *";

fn read(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path(name)).unwrap()
}

#[test]
fn saving_back_replaces_that_game_alone_in_the_files_own_encoding_and_line_ends() {
    let forms: [fn(String) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| WINDOWS_1251.encode(&text).0.into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for form in forms {
        let home = Home::new();
        home.write("a.pgn", form([FIRST, SECOND, THIRD].concat()));
        home.run("chess --pgn a.pgn --game 2", "save a.pgn\nc5\nsave b.pgn\nsave ./a.pgn\n");
        let expected = form([FIRST, SECOND_PLAYED_ON, THIRD].concat());
        assert_eq!(fs::read(home.path("a.pgn")).unwrap(), expected);
        assert!(home.files(".", "bak").is_empty());
    }
}

#[test]
fn a_game_finds_its_place_after_a_restart_and_changes_to_the_rest_of_the_file() {
    let home = Home::new();
    home.write("a.pgn", SECOND);
    home.run("resume a.pgn", "c5\n").success();
    home.write("a.pgn", [FIRST, SECOND, THIRD].concat());
    home.run("resume", "save a.pgn\n").success();
    assert_eq!(read(&home, "a.pgn"), [FIRST, SECOND_PLAYED_ON, THIRD].concat());
}

#[test]
fn a_name_that_the_files_encoding_lacks_is_refused_and_changes_nothing() {
    let (home, text) = (Home::new(), [FIRST, SECOND].concat());
    let bytes = WINDOWS_1251.encode(&text).0;
    home.write("a.pgn", &bytes);
    let run = home.run("chess --pgn a.pgn --game 1", "name Ζωή\nsave a.pgn\n");
    assert!(run.status == Some(1) && run.errors.contains("encoding lacks"), "{run:?}");
    assert_eq!(fs::read(home.path("a.pgn")).unwrap(), *bytes);
}

#[test]
fn anything_else_is_kept_as_a_backup_with_its_mode_and_so_is_an_earlier_backup() {
    for name in ["notes.txt", "games.pgn"] {
        let home = Home::new();
        home.write(name, "old");
        home.write(&format!("{name}.bak"), "older");
        fs::set_permissions(home.path(name), Permissions::from_mode(0o640)).unwrap();
        let output = home.run("chess", format!("e4\nsave {name}\ne5\nsave {name}\n")).success();
        assert_eq!(output.matches(&format!("kept as {name}.bak")).count(), 1);
        assert_eq!(read(&home, &format!("{name}.bak")), "old");
        assert_eq!(read(&home, &format!("{name}.bak.1")), "older");
        for file in [name, &format!("{name}.bak")] {
            assert_eq!(home.path(file).metadata().unwrap().permissions().mode() & 0o777, 0o640);
        }
    }
}

#[test]
fn another_games_save_in_the_same_file_is_not_taken_for_this_one() {
    let home = Home::new();
    let mut first = home.start("chess");
    first.talk.send("e4\nsave x\n");
    first.talk.expect("Saved as x");
    home.run("chess", "d4\nsave x\n").success();
    first.talk.say("save x");
    first.talk.expect("kept as x.bak");
}

/// What `pgn` prints after the input.
fn printed(home: &Home, arguments: &str, input: &[u8]) -> String {
    let run = home.run(arguments, [input, b"\npgn\n"].concat());
    assert_eq!(run.status, Some(0), "{}", run.errors);
    run.output[run.output.find("[Event").unwrap()..].to_owned()
}

#[test]
fn a_file_gives_the_same_game_by_every_way_in() {
    let comment = "Длинный комментарий.\n\n".repeat(2000);
    let text = format!("[White \"Таль\"]\n\n1.d4 d5\n\n{{{comment}}}\n\n2.c4 e6 *\n\n{SECOND}");
    let (home, bytes) = (Home::new(), WINDOWS_1251.encode(&text).0);
    home.write("a.pgn", &bytes);
    home.write("a.txt", &bytes);
    let game = printed(&home, "chess --pgn a.pgn", b"");
    assert!(game.contains(comment.trim()) && game.contains("2. c4 e6 *"));
    for (arguments, input) in [
        ("resume a.pgn", &b""[..]),
        ("resume a.txt", b""),
        ("", b"resume a.pgn"),
        ("chess", &bytes),
    ] {
        assert!(printed(&home, arguments, input) == game, "{arguments}");
    }
    assert!(home.run("chess --pgn a.pgn", "").errors.contains("first of several"));
}

#[test]
fn fifty_thousand_moves_with_five_megabytes_of_comments_are_played_on_and_resumed() {
    let comment = format!("{{{}}}", "x".repeat(200));
    let moves = format!("Nf3 {comment} Nf6 Ng1 Ng8\n").repeat(25_000);
    let home = Home::new();
    home.write("a.pgn", format!("1. {moves} e4 *"));
    home.run("chess --pgn a.pgn", "e5\n").success();
    home.run("resume", "save b.pgn\n").success();
    let saved = read(&home, "b.pgn");
    assert_eq!(saved.matches(&comment).count(), 25_000);
    assert!(saved.ends_with("50001. e4 e5 *\n\n"));
}

#[test]
fn a_piped_save_or_resume_that_fails_ends_with_status_1() {
    for line in ["save no/such/folder", "save no/such.pgn", "resume missing", "resume missing.pgn"]
    {
        let run = Home::new().run("chess", format!("e4\n{line}\ne5\n"));
        assert!(run.status == Some(1) && run.output.contains("plays e5"), "{line}: {run:?}");
    }
}

#[test]
fn a_draft_that_a_killed_copy_left_is_cleared_but_not_one_that_is_being_written() {
    let home = Home::new();
    home.run("chess", "e4\n").success();
    let [left, held] = ["data/saves/.parlour-aaaaaa", "data/saves/.parlour-bbbbbb"];
    [left, held].iter().for_each(|name| home.write(name, "PRLR"));
    let writer = fs::File::open(home.path(held)).unwrap();
    writer.lock().unwrap();
    home.run("", "").success();
    assert_eq!([left, held].map(|name| home.path(name).exists()), [false, true]);
}

#[test]
fn resume_says_when_the_only_game_is_open_elsewhere() {
    let home = Home::new();
    let mut first = home.start("chess");
    first.talk.say("e4");
    first.talk.expect("plays e4");
    assert!(home.run("resume", "").failure(1).contains("another copy of Parlour is playing it"));
}

#[test]
fn a_studys_diagram_goes_back_into_its_place_with_its_fen_unchanged() {
    let (home, tag) = (Home::new(), "[FEN \"8/8/8/3P4/8/8/8/8 w - - 0 1\"]");
    home.write("x.pgn", format!("{tag} {{A pawn}} *\n\n1. e4 *\n"));
    home.run("analyse x.pgn --game 1", "tag White Ann\nsave x.pgn\n").success();
    let saved = std::fs::read_to_string(home.path("x.pgn")).unwrap();
    assert!(saved.ends_with(&format!("{tag}\n\n{{A pawn}} *\n\n1. e4 *\n")), "{saved}");
    assert_eq!((saved.matches(tag).count(), saved.matches("Ann").count()), (1, 1));
    assert!(home.run("chess --pgn x.pgn --game 1", "").failure(1).contains("one king"));
}
