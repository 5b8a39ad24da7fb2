//! The engine's memory under UCI.

#![cfg(target_os = "linux")]

use std::process::Command;

use crate::support::{Home, Run};

#[test]
fn the_whole_hash_table_is_in_memory_by_readyok() {
    let home = Home::new();
    let mut engine = home.start("uci");
    engine.talk.say("setoption name Hash value 256\nisready");
    assert_eq!(engine.talk.expect("readyok"), "readyok\n");
    assert!(engine.process.peak_memory() > 256 * 1024);
}

#[test]
fn getting_ready_changes_no_search() {
    let searched = |ready| {
        let output = Home::new().run("uci", format!("ucinewgame\n{ready}go depth 9\n")).success();
        let words = output.split_whitespace();
        words.clone().zip(words.skip(1)).filter(|it| it.0 == "nodes").last().unwrap().1.to_owned()
    };
    assert_eq!(searched("isready\n"), searched(""));
}

#[test]
fn more_threads_or_hash_than_memory_allows_are_reported_and_done_without() {
    for option in ["Threads value 255", "Hash value 2048"] {
        let mut limited = Command::new("sh");
        limited.args(["-c", "ulimit -v 300000; exec \"$0\" uci"]).arg(tests::binary::path());
        let script = format!("setoption name {option}\nisready\ngo depth 3\ngo depth 3\n");
        let output = Run::of(&mut limited, script).success();
        assert!(output.starts_with("info string not enough memory"), "{output}");
        assert_eq!(output.matches("bestmove").count(), 2, "{output}");
    }
}
