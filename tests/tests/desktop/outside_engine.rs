//! `--engine`, with Stockfish and with scripts that misbehave.

use std::process::Command;

use crate::support::{Home, Run};

const TRAP: &str = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";

/// Makes `./engine` a program that greets as an engine does, and runs `on_go` for each search.
fn with_engine(on_go: &str) -> Home {
    let home = Home::new();
    let script = format!(
        "#!/bin/sh
        while read -r word rest; do case $word in
            uci) printf 'id name Odd\\033[2J\\r\\nuciok\\r\\n';;
            isready) echo readyok;;
            go) {on_go};;
        esac; done"
    );
    // A file that this process has had open could be busy in a child of another test's.
    let mut write = Command::new("sh");
    write.args(["-c", "cat >engine; chmod +x engine"]).current_dir(home.path(""));
    Run::of(&mut write, script).success();
    home
}

#[test]
fn stockfish_is_the_opponent_under_its_own_name() {
    let arguments = "chess --engine stockfish --clock 1+0 --side white";
    let output = Home::new().run(arguments, "f3\nresign\npgn\n").success();
    assert!(output.contains("[Black \"Stockfish 1"), "{output}");
    let home = Home::new();
    let mut mate = home.command("chess --engine stockfish --clock 1+0 --side black --fen");
    mate.arg("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    assert!(Run::of(&mut mate, "").success().contains("Ra8#"));
}

#[test]
fn stockfish_reviews_a_game_the_same_on_any_number_of_threads() {
    let home = Home::new();
    home.write("trap.pgn", TRAP);
    let review = |threads| {
        home.run(&format!("review trap.pgn --engine stockfish --threads {threads}"), "").success()
    };
    let text = review(1);
    assert!(text.replace('\n', " ").contains("Bxd1 $4 {[%eval #2]}"), "{text}");
    assert_eq!(review(2), text);
}

#[test]
fn the_analysis_board_shows_the_engines_lines_and_scores() {
    let home = with_engine(
        "echo 'info depth 9 multipv 1 score cp 239 pv h2h4 h7h5'
        echo 'info depth 9 multipv 2 score mate -4 pv g2g4'; echo bestmove h2h4",
    );
    let output = home.run("analyse --engine ./engine", "engine on\n").success();
    assert!(output.contains("+2.39  1. h4 h5") && output.contains("#-4  1. g4"), "{output}");
}

#[test]
fn an_engine_that_fails_is_named_and_the_game_goes_on() {
    let faults = [
        ("exit 3", "has crashed"),
        ("echo bestmove e2e5", "chose an illegal move (e2e5)"),
        (":", "does not answer"),
    ];
    for (on_go, fault) in faults {
        let home = with_engine(on_go);
        let output = home.run("chess --engine ./engine --clock 1+0", "e4\nfen\n").success();
        let said = output.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(said.contains(&format!("the engine {fault}. Parlour's own engine takes over.")));
        assert!(said.contains("Odd") && !said.contains('\x1b'), "{said}");
        assert!(home.run("resume", "fen\n").success().contains("/4P3/"), "{on_go}");
    }
}

#[test]
fn a_review_by_an_engine_that_fails_prints_no_game() {
    let home = with_engine("exit 3");
    home.write("trap.pgn", TRAP);
    let errors = home.run("review trap.pgn --engine ./engine --nodes 10", "").failure(1);
    assert!(errors.ends_with("the engine has crashed\n"), "{errors}");
}

#[test]
fn a_program_that_is_no_engine_starts_no_game() {
    let home = Home::new();
    assert!(home.run("chess --engine true", "e4\n").failure(1).contains("as a UCI engine"));
    assert!(home.run("chess --engine ./none", "e4\n").failure(1).starts_with("parlour: ./none: "));
    assert!(home.saves().is_empty());
}
