//! `parlour uci` as a GUI uses it, with python-chess as the client.

use std::path::Path;
use std::process::Command;

/// Runs one test class of `client.py`.
fn client(class: &str) {
    let output = Command::new("python3")
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/uci/client.py"))
        .arg(class)
        .env("PARLOUR", tests::binary::path())
        .env("STOCKFISH", tests::contest::stockfish())
        .output()
        .expect("python3 starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn python_chess_drives_every_command() {
    client("Commands");
}

#[test]
fn whole_games_are_played_against_stockfish() {
    client("Games");
}
