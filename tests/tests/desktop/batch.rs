//! `perft`, `pgn`, `sink` and `battleship8 --shots`.

use std::collections::HashSet;

use crate::support::{FLEET, Home, MATED, Run, cells};

const OTHER_FLEET: &str = "9,9-9,6 7,9-7,7 5,9-5,7 3,9-3,8 1,9-1,8 9,4-9,3 7,4 5,4 3,4 1,4";

#[test]
fn perft_counts_each_move_and_ends_with_the_total_alone() {
    let home = Home::new();
    let output = home.run("perft 3", "").success();
    assert_eq!(output.lines().count(), 21);
    assert!(output.contains("\ne2e4: 600\n") && output.ends_with("\n8902\n"), "{output}");
    assert_eq!(home.run("perft 0", "").success(), "1\n");
    assert_eq!(Run::of(home.command("perft 2 --fen").arg(MATED), "").success(), "0\n");
}

#[test]
fn shots_print_the_state_and_nothing_else() {
    let home = Home::new();
    let state = "☒☐☐☐....\n.×...☐☐☐\n..×.....\n..☐☒....\n......☐.\n.☐......\n........\n........\n";
    for arguments in [
        "--map -1150950973573693440L --shots A1,B2,C3,D4",
        "--map=-1150950973573693440 --shots a1, b2, c3, d4;",
        "--shots \u{410}1,B2,C3,D4,D4 --map 0xF007_0030_0240_0000",
    ] {
        assert_eq!(home.run(&format!("battleship8 {arguments}"), "").success(), state);
    }
    let no_shots = home.run("battleship8 --map 0 --shots=", "").success();
    assert_eq!(no_shots, "........\n".repeat(8));
}

#[test]
fn pgn_lists_the_good_games_and_reports_the_bad_one() {
    let home = Home::new();
    let mate = "1. f3 e5 2. g4 Qh4# 0-1";
    home.write("x.pgn", format!("[White \"Анна\"]\n[Black \"B\"]\n{mate}\n1. e4 Ke3 *\n{mate}"));
    let run = home.run("pgn x.pgn", "");
    assert_eq!(run.output, format!("1\tАнна\tB\t0-1\t4\t{MATED}\n3\t?\t?\t0-1\t4\t{MATED}\n"));
    assert_eq!((run.status, run.errors.lines().count()), (Some(1), 1));
    for part in ["x.pgn", "ame 2", "line 4", "Ke3"] {
        assert!(run.errors.contains(part), "{}", run.errors);
    }
}

#[test]
fn a_name_cannot_break_a_row_or_reach_the_terminal() {
    let file = "[White \"a\tb\x1b[2J\"]\n[Black \"back\\\\slash\"]\n1. e4 *";
    let row = Home::new().run("pgn -", file).success();
    let fields: Vec<_> = row.trim_end().split('\t').collect();
    assert_eq!((fields.len(), fields[2], fields[3]), (6, r"back\\slash", "*"));
    assert!(!fields[1].contains(char::is_control), "{row:?}");
}

#[test]
fn a_long_job_shows_its_progress_on_a_terminal_and_clears_it() {
    let home = Home::new();
    home.write("many.pgn", "1. f3 e5 2. g4 Qh4# 0-1\n".repeat(5000));
    let mut terminal = home.terminal("pgn many.pgn");
    assert!(terminal.wait().success());
    assert!(terminal.transcript.contains(&b'%'));
    let screen = terminal.screen().contents();
    assert!(screen.trim_end().ends_with(MATED) && !screen.contains('%'), "{screen}");
}

#[test]
fn every_level_sinks_the_fleet_with_its_last_shot_and_repeats_none() {
    for level in ["easy", "medium", "hard"] {
        let output = Home::new().run(&format!("sink - --vs {level}"), FLEET).success();
        let shots: Vec<_> = output.strip_suffix('\n').unwrap().split(' ').collect();
        assert!(cells(FLEET).all(|cell| shots.contains(&cell)), "{output}");
        assert!(cells(FLEET).any(|cell| shots.last() == Some(&cell)), "{output}");
        assert_eq!(HashSet::<_>::from_iter(&shots).len(), shots.len(), "{output}");
    }
}

#[test]
fn a_fleets_shots_depend_on_the_seed_and_its_place_among_the_fleets_alone() {
    let home = Home::new();
    let last = |seed: u8, before: &str| {
        let file = format!("{before}{FLEET}\n");
        let output = home.run(&format!("sink - --vs medium --seed {seed}"), file).success();
        output.lines().last().unwrap().to_owned()
    };
    let shots = last(1, &format!("# mine\n\n{FLEET}\n \n"));
    assert_eq!(last(1, &format!("{OTHER_FLEET}\r\n")), shots);
    assert_eq!(last(1, "# mine\n\n"), last(1, ""));
    assert_ne!(last(1, ""), shots);
    assert_ne!(last(2, ""), last(1, ""));
}

#[test]
fn the_first_shot_cannot_depend_on_the_fleet() {
    let first = |fleet| Home::new().run("sink - --seed 3", fleet).success()[..3].to_owned();
    assert_eq!(first(FLEET), first(OTHER_FLEET));
}

#[test]
fn a_bad_fleet_is_reported_by_line_and_the_others_are_sunk() {
    let touching = FLEET.replace("8,5", "7,6");
    let file = format!(
        "{FLEET}\n0,0-0,3\n{touching}\n{}\n#REF! {FLEET}\n{OTHER_FLEET}",
        "9".repeat(100_000)
    );
    let run = Home::new().run("sink - --vs easy", file);
    assert_eq!((run.status, run.output.lines().count()), (Some(1), 2));
    let faults: Vec<_> = run.errors.lines().collect();
    assert!(faults[0].contains("line 2: the fleet has only 1 of its 10 ships"), "{faults:?}");
    assert!(faults[1].contains("line 3: "), "{faults:?}");
    assert!(faults[2].contains("line 4: the line is longer than 4096 bytes"), "{faults:?}");
    assert!(faults[3].contains("line 5: "), "{faults:?}");
}
