//! The console when standard input is not a terminal.

use std::io::{self, Write};
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use crate::support::{
    AFTER_E4, AFTER_E4_E5, FLEET, FOOLS_MATE, Home, MATED, Process, Run, cells, script,
};

#[test]
fn a_script_plays_battleship_with_no_pauses_echo_or_escape_codes() {
    let input = script([FLEET, FLEET, "9,9"].into_iter().chain(cells(FLEET)));
    let output = Home::new().run("battleship --lang ru", input).success();
    let counts = ["Мимо!", "Попадание!", "Утопил!"].map(|word| output.matches(word).count());
    assert_eq!(counts, [1, 10, 10], "{output}");
    assert!(output.lines().any(|line| ["Победил Игрок 1!", "Победил Игрок 2!"].contains(&line)));
    assert!(!output.contains(FLEET) && !output.contains(['\x1b', '\r']), "{output}");
}

#[test]
fn the_last_line_needs_no_line_end_and_any_line_end_will_do() {
    let home = Home::new();
    let expected = home.run("--no-save", "new chess\ne4\nfen\n").success();
    assert!(expected.lines().any(|line| line == AFTER_E4), "{expected}");
    for input in
        ["new chess\ne4\nfen", "\u{feff}new chess\r\ne4\r\nfen\r\n", "new chess\re4\rfen\r"]
    {
        assert_eq!(home.run("--no-save", input).success(), expected, "{input:?}");
    }
}

#[test]
fn the_same_seed_and_input_give_the_same_output_however_the_input_arrives() {
    let input =
        "new chess 4\ne4\nhint\nNf3\nundo\nfen\nnew battleship hard\nauto\n0,0\n5,5\nhint\n9,9\n";
    let home = Home::new();
    let at_once = home.run("--seed 5", input).success();

    let mut trickle = home.start("--seed 5");
    for byte in input.bytes() {
        trickle.talk.send([byte]);
        thread::sleep(Duration::from_millis(2));
    }
    assert_eq!(trickle.talk.finish(), at_once);
    assert_ne!(home.run("--seed 6", input).success(), at_once);
}

#[test]
fn the_computer_answers_the_last_move_before_the_end() {
    let home = Home::new();
    home.run("chess --vs 3", "e4").success();
    let position = home.run("resume", "fen\n").success();
    assert!(position.lines().any(|line| line.contains(" w KQkq ") && line.ends_with(" 2")));
}

#[test]
fn the_computer_opens_when_the_player_takes_black() {
    let output = Home::new().run("chess --vs 1 --side black", "fen\n").success();
    assert!(output.contains(" b KQkq "), "{output}");
}

#[test]
fn a_game_starts_from_a_fen_or_from_a_game_of_a_pgn_file() {
    let home = Home::new();
    let from_fen = Run::of(home.command("chess --fen").arg(AFTER_E4), "e5\nfen\n").success();
    assert!(from_fen.contains(AFTER_E4_E5), "{from_fen}");

    let file = "1. d4 d4 *\n[White \"Ann\"]\n1. e4 *\n1. c4 *\n";
    home.write("three.pgn", file);
    let from_pgn = home.run("chess --pgn three.pgn --game 2", "e5\nfen\npgn\n").success();
    assert!(from_pgn.contains(AFTER_E4_E5) && from_pgn.contains("[White \"Ann\"]"), "{from_pgn}");
    assert_eq!(
        home.run("chess --pgn - --game 2", file).success(),
        home.run("chess --pgn three.pgn --game 2", "").success()
    );
}

#[test]
fn a_hunt_hides_the_map_and_ends_with_its_last_ship() {
    let home = Home::new();
    let hunt = |map: &str, input| home.run(&format!("battleship8 --map {map}"), input).success();
    assert_eq!(hunt("0x8000000000000000", "D4\n"), hunt("1", "D4\n"));
    assert_eq!(home.saves().len(), 2);
    assert!(hunt("1", "H8\n").contains('☒'));
    assert_eq!(home.saves().len(), 2);
}

#[test]
fn input_after_quit_is_not_played() {
    let input = script(FOOLS_MATE.into_iter().chain(["quit", "fen"]));
    assert!(!Home::new().run("chess", input).success().contains(MATED));
}

#[test]
fn a_closed_output_pipe_ends_any_command_quietly() {
    let home = Home::new();
    home.write("games.pgn", "1. e4 *\n");
    home.write("fleets", FLEET);
    for arguments in
        ["", "chess", "uci", "perft 2", "pgn games.pgn", "sink fleets", "completions zsh", "-h"]
    {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = home.command(arguments);
        command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped());
        let mut process = Process(command.spawn().unwrap());
        // The input stays open, and the process may be gone before this is written.
        let _ = process.0.stdin.as_mut().unwrap().write_all(b"go infinite\n");
        assert_eq!(process.wait().code(), Some(0), "{arguments}");
        assert_eq!(io::read_to_string(process.0.stderr.take().unwrap()).unwrap(), "");
    }
}

#[test]
fn uci_answers_during_a_search_and_prints_nothing_but_uci() {
    let mut engine = Home::new().start("uci");
    engine.talk.say("uci");
    assert!(engine.talk.expect("uciok").starts_with("id name "));
    engine.talk.say("position startpos\ngo infinite");
    engine.talk.expect("info depth");
    engine.talk.say("isready");
    assert!(!engine.talk.expect("readyok").contains("bestmove"));
    engine.talk.say("stop");
    engine.talk.expect("bestmove");
    engine.talk.say("quit");
    assert_eq!(engine.talk.expect_end(), "");
    assert!(engine.process.wait().success());
}

#[test]
fn uci_ends_in_mid_search_on_quit_or_at_the_end_of_input() {
    let home = Home::new();
    let mut engine = home.start("uci");
    engine.talk.say("go infinite");
    engine.talk.expect("info depth");
    engine.talk.say("quit");
    engine.talk.expect_end();
    assert!(engine.process.wait().success());
    assert!(home.run("uci", "go infinite\n").success().contains("bestmove"));
    assert!(home.run("uci", "go depth 2\ngo depth 6").success().contains("info depth 6"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_100_mb_line_takes_no_memory_and_changes_nothing() {
    let home = Home::new();
    let mut game = home.start("chess");
    game.talk.say("e4\nfen");
    game.talk.expect(AFTER_E4);
    let before = game.process.peak_memory();

    game.talk.send("e5");
    let megabyte = vec![b' '; 1_000_000];
    (0..100).for_each(|_| game.talk.send(&megabyte));
    game.talk.say("x\nfen");
    game.talk.expect(AFTER_E4);
    assert!(game.process.peak_memory() < before + 2000);
}
