mod options;

use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::*;
use crate::chess::engine::Engine;
use crate::chess::{Position, Rules};

const MATE_IN_ONE: &str = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n";

/// Feeds `input` as the console does, on a clock where each call of the watcher takes 10 ms.
///
/// A zero byte in the input is a pause until the next such call. A search that is still running
/// when `patience_ms` is up is stopped.
fn talk(uci: &mut Uci, input: &[u8], patience_ms: u32) -> String {
    let mut out = String::new();
    let mut input = input.iter();
    let mut feed = |uci: &mut Uci, out: &mut String, searching: bool| {
        while uci.is_accepting() {
            match input.next() {
                Some(0) if !searching => {}
                Some(0) | None => break,
                Some(&byte) => uci.push(byte, out),
            }
        }
    };
    let mut engine = Engine::new();
    loop {
        feed(uci, &mut out, false);
        let Some(wanted) = uci.table_entries() else { return out };
        let search = uci.take_search().unwrap();
        assert_eq!(search.table_entries(), wanted);
        let (mut table, mut now) = (vec![Entry::EMPTY; wanted.min(1 << 14)], 0);
        let human = uci.human();
        let watch = &mut |report: &Report| {
            now += 10;
            feed(uci, &mut out, true);
            let signal = uci.progress(report, now, &mut out);
            if now > patience_ms { Signal::Stop } else { signal }
        };
        let report = match human {
            Some(human) => human.search(&mut engine.with_table(&mut table), &search, watch).report,
            None => engine.search(&search, &mut table, watch),
        };
        uci.finish(&report, now, &mut out);
    }
}

fn reply(input: &str) -> String {
    talk(&mut Uci::new(Machine::Desktop), input.as_bytes(), 20_000)
}

/// The number after `name` in the last line that has one.
fn last(out: &str, name: &str) -> u64 {
    let (_, rest) = out.rsplit_once(&format!(" {name} ")).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

fn answers(out: &str) -> Vec<&str> {
    out.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

#[test]
fn a_no_break_space_parts_words() {
    let out = reply(&format!("{MATE_IN_ONE}go depth 2\n").replace(' ', "\u{a0}"));
    assert!(out.ends_with("bestmove a1a8\n"), "{out}");
}

#[test]
fn a_mate_is_announced_and_played() {
    let out = reply(&format!("{MATE_IN_ONE}go mate 1\n"));
    assert!(out.contains("score mate 1") && out.ends_with("pv a1a8\nbestmove a1a8\n"), "{out}");
}

#[test]
fn a_finished_game_gets_the_null_move() {
    let out = reply("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3\n");
    assert!(out.contains("score mate 0") && out.ends_with("bestmove 0000\n"), "{out}");
}

#[test]
fn each_limit_ends_the_search() {
    assert_eq!(last(&reply("go depth 5\n"), "depth"), 5);
    assert_eq!(last(&reply("go nodes 2500\n"), "nodes"), 2500);
    assert_eq!(last(&reply("go movetime 300\n"), "time"), 300);
    assert_eq!(last(&reply("setoption name Level value 1\ngo\n"), "nodes"), Level::EASY.nodes());
    assert!(last(&reply("go wtime 900 btime 900000 winc 5000\n"), "time") < 800);
    assert!(last(&reply("go wtime -20 btime 900000\n"), "time") < 50);
    assert!(last(&reply("position startpos moves e2e4\ngo wtime 10 btime 9000\n"), "time") > 100);
}

#[test]
fn searchmoves_narrows_the_choice() {
    assert!(
        reply(&format!("{MATE_IN_ONE}go searchmoves a1a2 depth 3\n")).ends_with("bestmove a1a2\n")
    );
}

#[test]
fn isready_is_answered_during_a_search_and_stop_ends_it() {
    let out = reply("go infinite\n\0\0\0isready\n\0\0\0stop\n");
    let (before, after) = out.split_once("readyok\n").unwrap();
    assert!(before.contains("info depth") && !before.contains("bestmove"), "{out}");
    assert!(after.contains("bestmove") && last(after, "time") <= 80, "{out}");
}

#[test]
fn an_infinite_or_pondering_search_keeps_its_move_until_asked() {
    for (go, ask) in [("infinite", "stop\n"), ("ponder depth 2", "ponderhit\n")] {
        let mut uci = Uci::new(Machine::Desktop);
        let out = talk(&mut uci, format!("{MATE_IN_ONE}go {go}\n").as_bytes(), 20_000);
        assert!(!out.contains("bestmove"));
        assert_eq!(talk(&mut uci, ask.as_bytes(), 0), "bestmove a1a8\n");
        assert_eq!(talk(&mut uci, ask.as_bytes(), 0), "");
    }
}

#[test]
fn a_script_of_several_searches_gets_an_answer_to_each() {
    let out =
        reply(&format!("go depth 4\n{MATE_IN_ONE}go depth 2\nposition startpos\ngo depth 1\n"));
    assert!(matches!(answers(&out)[..], [_, "a1a8", _]), "{out}");
}

#[test]
fn the_end_of_input_stops_only_a_search_without_a_limit() {
    for (go, stops) in [("go infinite\n", true), ("go\n", true), ("go nodes 5000\n", false)] {
        let mut uci = Uci::new(Machine::Desktop);
        go.bytes().for_each(|byte| uci.push(byte, &mut String::new()));
        uci.end_of_input(&mut String::new());
        assert!(!uci.has_quit());
        let out = talk(&mut uci, b"", 20_000);
        assert!(out.contains("bestmove") && uci.has_quit());
        assert_eq!(last(&out, "nodes") < 5000, stops);
    }
}

#[test]
fn quit_stops_the_search_and_leaves_what_follows_unread() {
    let mut uci = Uci::new(Machine::Desktop);
    let out = talk(&mut uci, b"go depth 30\nquit\nisready\n", 20_000);
    assert!(out.contains("bestmove") && !out.contains("readyok") && uci.has_quit(), "{out}");
}

#[test]
fn a_bad_line_is_explained_and_changes_nothing() {
    for (line, reason) in [
        ("hello\x1b[2J there", "unknown command hello?[2J"),
        ("setoption name Level value 9", "Level goes from 0 to 8"),
        ("setoption name Hash value 0", "Hash goes from 1 to"),
        ("setoption name move overhead value soon", "Move Overhead goes from 0 to"),
        ("setoption name Pico value perhaps", "expected true or false"),
        ("setoption name Own Book value true", "unknown option Own Book"),
        ("setoption name Threads", "expected a value"),
    ] {
        let mut uci = Uci::new(Machine::Desktop);
        talk(&mut uci, MATE_IN_ONE.as_bytes(), 0);
        let before = format!("{uci:?}");
        let out = talk(&mut uci, format!("{line}\n").as_bytes(), 0);
        assert!(out.starts_with("info string ") && out.contains(reason), "{line}: {out}");
        assert_eq!((out.lines().count(), format!("{uci:?}")), (1, before));
    }
}

#[test]
fn after_a_refused_position_there_is_no_move_until_a_good_one() {
    let long = format!("position fen {}", "8/".repeat(5000));
    for (line, reason) in [
        ("position", "expected startpos or fen"),
        ("postion startpos", "unknown command postion"),
        ("position startpos e2e4", "expected moves, found e2e4"),
        ("position startpos moves e2e4 e7e5 e4e5", "illegal move e4e5: the path is blocked"),
        ("position startpos moves e2e4 Nf6", "found Nf6"),
        ("position startpos moves e2e4 f7f6 d1h5 0000", "illegal move 0000"),
        ("position fen 8/8/8/8/8/8/8/8 w - - 0 1", "bad FEN"),
        (&long, "bad FEN"),
    ] {
        let go = "go depth 4\n";
        let out =
            reply(&format!("{MATE_IN_ONE}{go}{line}\n{go}go infinite\nstop\n{MATE_IN_ONE}{go}"));
        assert!(out.contains(reason), "{line}: {out}");
        assert_eq!(answers(&out), ["a1a8", "0000", "0000", "a1a8"], "{line}");
    }
}

#[test]
fn unknown_words_are_passed_over_and_every_go_is_answered() {
    for go in [
        "go depth 3 foo",
        "joho go foo depth 3",
        "go searchmoves h1h2 a1a8 a1a2 depth 3",
        "go searchmoves h1h2 depth 3",
        "go depth",
        "go depth deep",
        "go movetime 50.5",
        "go nodes 99999999999999999999 depth 2",
    ] {
        let out = reply(&format!("{MATE_IN_ONE}{go}\n"));
        assert!(answers(&out) == ["a1a8"] && last(&out, "time") <= 1000, "{go}: {out}");
    }
    assert_eq!(reply("joho isready now\n"), "readyok\n");
}

#[test]
fn a_second_go_ends_a_search_that_waits_for_stop() {
    for go in ["go infinite", "go", "go ponder depth 1"] {
        let out = reply(&format!(
            "{MATE_IN_ONE}{go}\n\0\0\0\0position startpos\ngo searchmoves h2h3 depth 1\n"
        ));
        assert_eq!(answers(&out), ["a1a8", "h2h3"], "{go}");
    }
}

#[test]
fn a_null_move_hands_the_turn_over() {
    let out = reply("position startpos moves e2e4 0000 f1c4 0000 d1h5 0000\ngo depth 2\n");
    assert!(out.contains("score mate 1") && answers(&out)[0].ends_with("f7"), "{out}");
}

#[test]
fn a_line_that_lost_bytes_is_refused_whole() {
    let mut uci = Uci::new(Machine::Pico);
    talk(&mut uci, b"position startpos moves e2e4", 0);
    uci.line_lost();
    assert_eq!(talk(&mut uci, b" e7e5\n", 0), "info string part of the line was lost\n");
    assert!(talk(&mut uci, b"go depth 1\n", 0).ends_with("bestmove 0000\n"));
}

#[test]
fn a_go_on_either_side_of_lost_bytes_is_answered() {
    let mut uci = Uci::new(Machine::Pico);
    format!("{MATE_IN_ONE}go depth 2\n").bytes().for_each(|it| uci.push(it, &mut String::new()));
    uci.line_lost();
    assert_eq!(answers(&talk(&mut uci, b"go depth 2\n", 20_000)), ["a1a8", "0000"]);
}

#[test]
fn a_game_of_any_length_is_read_in_constant_memory() {
    assert!(size_of::<Uci>() < 3000);
    let mut uci = Uci::new(Machine::Pico);
    let line = format!("position startpos moves{} e2e4\n", " g1f3 g8f6 f3g1 f6g8".repeat(3000));
    assert_eq!(talk(&mut uci, line.as_bytes(), 0), "");
    let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 6001";
    assert_eq!(*uci.line.unwrap().position(), Position::from_fen(fen, Rules::Fide).unwrap());
}

#[test]
fn any_bytes_get_only_clean_uci_lines_and_leave_the_engine_ready() {
    let words = "uci isready ucinewgame position startpos fen moves go stop ponderhit setoption name value \
        Hash Level Pico MultiPV UCI_Chess960 UCI_ShowWDL 0000 true depth nodes wtime btime winc movestogo movetime mate infinite ponder searchmoves \
        e2e4 e7e5 a7a8q 0 1 8 -1 4294967296 w b - 8/P6k/8/8/8/8/8/K7 \n \n \ngo \ngo \nposition";
    let word = prop::sample::select(words.split(' ').collect::<Vec<_>>());
    let piece = prop_oneof![
        12 => word.prop_map(|word| format!("{word} ").into_bytes()),
        4 => Just(b"\n".to_vec()),
        1 => prop::collection::vec(any::<u8>(), 0..100),
    ];
    let config = Config { cases: 1000, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let check = |pieces: Vec<Vec<u8>>| {
        let mut uci = Uci::new(Machine::Desktop);
        let out = talk(&mut uci, &pieces.concat(), 30) + &talk(&mut uci, b"\nstop\nisready\n", 30);
        for line in out.lines() {
            let known = ["id ", "option ", "uciok", "readyok", "info ", "bestmove "];
            prop_assert!(known.iter().any(|start| line.starts_with(start)), "{line}");
            prop_assert!(line.len() < 200 && line.bytes().all(|byte| matches!(byte, b' '..=b'~')));
        }
        let text = String::from_utf8_lossy(&pieces.concat()).into_owned();
        let asked = text.lines().filter(|line| line.starts_with("go ")).count();
        prop_assert!(out.matches("bestmove").count() >= asked);
        prop_assert!(out.contains("readyok") && uci.running.is_none());
        Ok(())
    };
    runner.run(&prop::collection::vec(piece, 0..60), check).unwrap();
}
