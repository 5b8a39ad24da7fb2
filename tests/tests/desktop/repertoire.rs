//! The repertoire trainer.

use std::fs;

use crate::support::Home;

/// Two chapters. The second reaches the first's last position by another order, and warns of a move.
const STUDY: &str = "[Event \"Open\"]\n\n1. e4 e5 (1... c5 2. c3 {Alapin. [%cal Gd2d4]}) 2. Nf3 Nc6 3. Bb5 *\n\n\
    [Event \"Nimzowitsch\"]\n\n1. e4 Nc6 2. Nf3 (2. Ba6?? bxa6 3. d4) e5 *\n";

const FILE: &str = "data/repertoire/white.json";

fn with_study() -> Home {
    let home = Home::new();
    home.write("study.pgn", STUDY);
    has(&home.run("repertoire study.pgn --side white", "").success(), "New moves: 10.");
    home
}

#[track_caller]
fn has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

fn moves(home: &Home) -> String {
    let text = home.run("repertoire", "pgn\n").success();
    let (_, moves) = text.rsplit_once("\"]\n\n").unwrap_or_else(|| panic!("{text}"));
    moves.split_once('*').unwrap().0.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn it_plays_each_line_once_and_then_has_nothing_due() {
    let home = with_study();
    let text = home.run("repertoire", "e4\nNf3\nBb5\n\nc3\n\nNf3\n").success();
    for part in
        ["Black plays e5.", "Black plays Nc6.", "Moves still due: 2.", "1. e4 c5", "Alapin."]
    {
        has(&text, part);
    }
    assert!(!text.contains("not in your repertoire"), "{text}");
    has(&home.run("repertoire", "").success(), "Days until the next move is: ");
    has(&home.run("repertoire", "\ne4\n").success(), "Yes, e4.");
}

#[test]
fn a_move_that_is_missed_is_shown_and_comes_back_after_three_others() {
    let text = with_study().run("repertoire", "d4\ne4\nNf3\nBb5\n\nc3\n\ne4\n").success();
    has(&text, "d4 is not in your repertoire.\nYour move here is e4.");
    assert_eq!(text.matches("Yes, e4.").count(), 2, "{text}");
}

#[test]
fn a_second_import_adds_nothing_and_keeps_what_was_learnt() {
    let home = with_study();
    home.run("repertoire", "e4\n").success();
    let before = fs::read(home.path(FILE)).unwrap();
    has(&home.run("repertoire study.pgn --side white", "").success(), "New moves: 0.");
    assert_eq!(fs::read(home.path(FILE)).unwrap(), before);
    let all =
        "1. e4 e5 (1... c5 2. c3 {Alapin. [%cal Gd2d4]}) (1... Nc6 2. Nf3 e5) 2. Nf3 Nc6 3. Bb5";
    assert_eq!(moves(&home), all);
}

#[test]
fn it_is_built_on_the_board_and_a_deletion_can_be_undone() {
    let home = Home::new();
    let text = home.run("repertoire --side black", "e4\nc5\nNf3\nd6\nstart\nd4\nd5\n").success();
    has(&text, "You have no moves as Black yet.");
    assert_eq!(moves(&home), "1. e4 (1. d4 d5) 1... c5 2. Nf3 d6");
    home.run("repertoire", "start\nnext\nnext\ndelete\nundo\nstart\nd4\ndelete\n").success();
    assert_eq!(moves(&home), "1. e4 c5 2. Nf3 d6");
    has(&home.run("", "openings black\nc5\n").success(), "White plays Nf3.");
}

#[test]
fn a_chapter_may_begin_anywhere() {
    let home = Home::new();
    home.write("mate.pgn", "[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 50\"]\n\n50. Ra8# *\n");
    has(&home.run("repertoire", "add mate.pgn\nRa8\n").success(), "Yes, Ra8#.");
}

#[test]
fn the_gaps_are_where_games_left_it_and_the_common_replies_that_it_lacks() {
    let home = with_study();
    has(&home.run("repertoire", "gaps\n").success(), "has no games");
    let games = [
        ("Me", "1. e4 e5 2. Bc4 Nf6"),
        ("Me", "1. e4 e5 2. Bc4 Bc5"),
        ("Me", "1. e4 e6 2. d4"),
        ("Me", "1. Nf3 Nc6 2. e4 e5 3. Bb5 a6"),
        ("Ann", "1. e4 e6 2. d3"),
        ("Ann", "1. e4 c6 2. d3"),
        ("Ann", "1. d4 d5"),
    ];
    home.write(
        "games.pgn",
        games.map(|(name, moves)| format!("[White \"{name}\"]\n\n{moves} 1-0\n\n")).concat(),
    );
    home.run("import games.pgn --as Me", "").success();
    let text = home.run("repertoire", "gaps\n3\ne6\nd4\n").success();
    has(
        &text,
        "Where your games left it\n1. 1. e4 e5 2. Bc4, not your Nf3 (2 games)\n2. 1. e4 e6 (1 game)\n\
         Common moves that it lacks\n3. 1. e4 e6 (40%, 2 games)\nPick",
    );
    has(&moves(&home), "(1... e6 2. d4)");
}

#[test]
fn a_file_that_cannot_be_read_whole_changes_nothing() {
    let home = with_study();
    let before = fs::read(home.path(FILE)).unwrap();
    for (text, reason) in [
        ("1. d4 d5 *\n\n1. c4 Ke7 *".into(), "Ke7"),
        ("[Event \"?\"]\n\n*".into(), "no moves"),
        (" ".repeat(9 << 20), "8 MB"),
    ] {
        home.write("bad.pgn", text);
        has(&home.run("repertoire bad.pgn --side white", "").failure(1), reason);
    }
    has(&home.run("repertoire study.pgn", "").failure(2), "--side");
    home.run("repertoire --no-save", "build\nd4\ntrain\ne4\n").success();
    assert_eq!(fs::read(home.path(FILE)).unwrap(), before);
}

#[test]
fn a_damaged_or_newer_repertoire_is_named_and_left_alone() {
    let home = with_study();
    for (text, reason) in [("{\"version\":1,\"sta", "damaged"), ("{\"version\":2}", "newer")] {
        home.write(FILE, text);
        has(&home.run("repertoire study.pgn --side white", "").failure(1), reason);
        assert_eq!(fs::read_to_string(home.path(FILE)).unwrap(), text);
    }
}

#[test]
fn a_repertoire_of_the_first_version_opens_whole() {
    let home = with_study();
    home.write(FILE, include_str!("repertoire-v1.json"));
    assert_eq!(moves(&home), "1. e4 {Best by test.} 1... e5 2. Nf3");
    has(&home.run("repertoire", "Nf3\n").success(), "Yes, Nf3.");
}

#[cfg(unix)]
#[test]
fn two_copies_keep_each_others_moves() {
    let home = with_study();
    let mut terminal = home.terminal("repertoire");
    terminal.expect("Moves due: 5 of 5");
    home.run("repertoire", "build\nd4\n").success();
    terminal.enter("e4");
    terminal.expect("Black plays e5.");
    has(&moves(&home), "(1. d4)");
}
