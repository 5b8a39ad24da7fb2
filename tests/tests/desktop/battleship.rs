//! Battleship's rules and axes on the command line, and `sink` under them.

use crate::support::{FLEET, Home};

const RAFT: &str = "A1-E1 A2-D2 A3-C3 A4-C4 A5-B5";

#[test]
fn flags_choose_the_rules_and_the_axes() {
    let play = |flags| Home::new().run(&format!("battleship {flags}"), "help\n").success();
    assert!(play("--rules american --axes letters").contains("Carrier, of length 5 (A1-A5)"));
    let house = play("--rules salvo --fleet 2,4 --size 6 --touch no").replace('\n', " ");
    for part in ["two ships, of 4 and 2 cells", "halo", "Each turn is a salvo", " 4 5 0 ⬜"] {
        assert!(house.contains(part), "{house}");
    }
}

#[test]
fn a_fleet_that_cannot_fit_is_refused_before_anything_is_played() {
    for command in ["battleship", "sink -"] {
        let complaint = Home::new().run(&format!("{command} --size 6"), "").failure(1);
        assert!(complaint.contains("no room for every ship"), "{complaint}");
    }
}

#[test]
fn sink_learns_only_when_it_is_asked_to() {
    let last = |flags| {
        let file = format!("{RAFT}\n").repeat(4);
        let output = Home::new().run(&format!("sink - --seed 1 --rules american {flags}"), file);
        output.success().lines().last().unwrap().split(' ').count()
    };
    assert_eq!(last("--learn"), 17);
    assert!(last("") > 17);
}

#[test]
fn sink_reads_comments_and_ships_split_by_commas() {
    let sink = |file: String| Home::new().run("sink - --seed 1 --vs easy", file).success();
    let clean = sink("\nA1-A4 C1-C3 E1-E3 G1-G2 I1-I2 A6-A7 C6 E6 G6 I6".to_owned());
    let paper = "#my fleet\nа1-а4, в1-в3, д1-д3, ж1-ж2, и1-и2, а6-а7, в6, д6, ж6, и6";
    assert_eq!(sink(paper.to_owned()), clean);
    assert_eq!(sink(format!("#my fleet\n{FLEET}")), sink(format!("\n{FLEET}")));
}
