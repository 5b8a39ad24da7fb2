//! The explorer, as a command and on the analysis board.

use std::path::Path;
use std::process::Command;

use parlour_core::chess::{Position, Rules};

use crate::support::{Home, Run};

const GAMES: &str = "[White \"Me\"][Black \"Ann\"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0\n\n\
    [White \"Ann\"][Black \"Me\"] 1. Nf3 Nc6 2. e4 e5 3. Bc4 0-1\n\n\
    [White \"Bob\"][Black \"Ann\"] 1. e4 c5 1/2-1/2\n";

fn imported() -> Home {
    let home = Home::new();
    home.write("a.pgn", GAMES);
    home.run("import a.pgn --as Me", "").success();
    home
}

#[test]
fn the_counts_are_those_of_python_chess() {
    let home = Home::new();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/desktop/explorer.py");
    let expected =
        Run::of(Command::new("python3").arg(script).arg(home.path("all.pgn")), "").success();
    // Two imports and the folder of finished games have a third each.
    let all = std::fs::read_to_string(home.path("all.pgn")).unwrap();
    let games: Vec<_> = all.split_inclusive("\n\n").collect();
    std::fs::create_dir_all(home.path("data/games")).unwrap();
    for (name, third) in
        ["a.pgn", "b.pgn", "data/games/c.pgn"].into_iter().zip(games.chunks(games.len() / 3))
    {
        home.write(name, third.concat());
    }
    home.run("import a.pgn --as Me", "").success();
    home.run("import b.pgn", "").success();

    assert!(expected.lines().count() > 30);
    for line in expected.lines() {
        let [fen, words, games, rows @ ..] = &line.split('|').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let output =
            Run::of(home.command("explore").args(["--fen", fen, "--games", words]), "").success();
        assert_eq!(output.lines().collect::<Vec<_>>(), rows, "{fen} {words}");
        let key = Position::from_fen(fen, Rules::Fide).unwrap().zobrist_hash();
        let listed = home.run(&format!("games position:{key:x} {words}"), "").success();
        assert_eq!(listed.lines().count().to_string(), *games, "{fen} {words}");
    }
}

#[test]
fn moves_lead_to_the_position_and_a_wrong_one_is_named() {
    let home = imported();
    assert_eq!(home.run("explore", "").success(), "e4\t2\t1\t1\t0\nNf3\t1\t0\t0\t1\n");
    assert_eq!(
        home.run("explore 1.e4 e7e5 2. Nf3 2...Nc6", "").success(),
        "Bb5\t1\t1\t0\t0\nBc4\t1\t0\t0\t1\n"
    );
    assert_eq!(home.run("explore a4", "").success(), "");
    assert!(home.run("explore e4 e4", "").failure(1).starts_with("parlour: e4: "));
    assert_eq!(Home::new().run("explore", "").success(), "");
}

#[test]
fn a_deleted_game_and_one_of_simple_chess_do_not_count() {
    let home = Home::new();
    home.write(
        "a.pgn",
        (1..=6).map(|it| format!("[Round \"{it}\"] 1. e3 1-0\n\n")).collect::<String>(),
    );
    home.write(
        "b.pgn",
        "[Variant \"simple-chess\"][FEN \"k7/8/8/8/8/8/4P3/K7 w - - 0 1\"] 1. e3 1-0",
    );
    home.run("import a.pgn", "").success();
    home.run("", "games\ndelete 2\ndelete 2\n").success();
    home.run("import b.pgn", "").success();
    assert_eq!(home.run("explore", "").success(), "e3\t4\t4\t0\t0\n");
    assert_eq!(
        Run::of(home.command("explore --fen").arg("k7/8/8/8/8/8/4P3/K7 w - - 0 1"), "").success(),
        ""
    );
}

#[test]
fn the_board_says_the_moves_and_opens_a_game_at_that_position() {
    let script = "explore\ne4\ne5\nNf3\nNc6\nexplore black\nexplore games\n3\nfen\n";
    let output = imported().run("analyse", script).success();
    for text in [
        "e4: played 2, White won 1, drawn 1, Black won 0.",
        "Bc4: played 1, White won 0, drawn 0, Black won 1.",
        "Games 1 to 1 of 1.",
        "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3",
    ] {
        assert!(output.contains(text), "{text}: {output}");
    }
    assert!(!output.contains("Bb5"), "{output}");
}

#[test]
fn the_panel_follows_the_board() {
    let home = imported();
    let mut terminal = home.terminal("analyse");
    terminal.expect("White to move");
    terminal.press("engine off\rexplore\r");
    terminal.expect("As White");
    terminal.press("e4\r");
    terminal.expect("c5     1");
    terminal.press("h5\r");
    terminal.expect("No game went on from here.");
}
