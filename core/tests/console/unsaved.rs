//! Work that could not be stored is dropped only when the player says so.

use parlour_core::console::{Link, Port, PortConfig, StorageError};

use crate::rig::{Memory, Rig, has, lacks};

const MATE: &str = "new chess\nf3\ne5\ng4\nQh4";
const CLOSED: &str = "new analysis\ne4\ncomment hours\nclose";

fn with_full_disk(lines: &str) -> Rig {
    let mut rig = Rig::on(PortConfig::new(Link::Lines));
    rig.machine.memory.fault = Some(StorageError::Full);
    rig.enter(lines);
    rig
}

#[test]
fn quitting_asks_first_and_offers_a_file() {
    for (lines, kept) in [(MATE, "2. g4 Qh4# 0-1"), (CLOSED, "1. e4 {hours}")] {
        let mut rig = with_full_disk(lines);
        let question = rig.enter("quit");
        has(&question, "would be lost. Quit?");
        has(&question, "type \"save FILE\"");
        has(&rig.enter("save kept.pgn"), "Saved as kept.pgn");
        has(&String::from_utf8_lossy(&rig.machine.memory.files["kept.pgn"]), kept);
        rig.enter("quit");
        assert!(!rig.console.is_open(Port::First));
    }
}

#[test]
fn another_game_asks_first_too() {
    for lines in [MATE, CLOSED] {
        has(&with_full_disk(lines).enter("new battleship"), "would be lost. Go on?");
    }
}

#[test]
fn an_analysis_that_could_not_be_closed_is_resumed_and_closed_later() {
    let mut rig = with_full_disk(CLOSED);
    rig.machine.memory.fault = None;
    has(&rig.enter("resume\nclose"), "hours");
    has(&rig.machine.memory.archive[0], "1. e4 {hours}");
    lacks(&rig.enter("quit"), "lost");
}

#[test]
fn a_finished_game_that_goes_on_asks_for_the_place_of_a_boards_unfinished_one() {
    for (answer, kept) in [("yes", "8/4p3/6P1/5P2"), ("no", "8/8/3P4/8")] {
        let mut rig = Rig::pico(Memory::default());
        rig.enter("new chess\nd4");
        has(&rig.enter("1. f3 e5 2. g4 Qh4# 0-1"), "Checkmate.");
        has(&rig.enter("undo"), "This game is not being saved.");
        rig.enter(answer);
        let mut after_a_power_cut = Rig::pico(rig.machine.memory.clone());
        after_a_power_cut.enter("resume");
        has(&after_a_power_cut.fen(), kept);
    }
}
