//! Names, levels and scores, from one game to the next.

use parlour_core::console::{Link, PortConfig, StorageError};

use crate::rig::{Memory, Rig, TERMINAL, has, lacks};

fn restart(rig: &Rig, link: Link) -> Rig {
    let mut rig = Rig::with(2, rig.machine.memory.clone());
    rig.open(parlour_core::console::Port::First, PortConfig::new(link));
    rig
}

fn person() -> Rig {
    Rig::on(PortConfig::new(Link::Lines))
}

#[test]
fn a_games_shown_name_starts_it() {
    for (typed, title) in [
        ("морской бой", "Battleship."),
        ("новая простые шахматы сложный", "Simple chess."),
        ("new Морской бой 8×8 соло", "Battleship 8x8."),
        ("Battleship 8x8 easy", "Battleship 8x8."),
        ("new simple  chess", "Simple chess."),
        ("ΑΠΛΟ ΣΚΑΚΙ 3", "Simple chess."),
        ("new chess 8", "Chess."),
    ] {
        let answer = Rig::pipe().enter(&format!("{typed}\ncancel\nnew {typed}"));
        assert!(answer.lines().any(|line| line.starts_with(title)), "{typed}:\n{answer}");
    }
}

#[test]
fn the_computer_wins_under_the_name_that_it_is_shown_by() {
    has(&Rig::pipe().enter("new chess easy\nresign"), "Computer wins!");
    has(&Rig::russian().enter("new battleship easy\nauto\nresign"), "Победил компьютер!");
    has(&Rig::russian().enter("new chess\nresign"), "Победил Игрок 2!");
}

#[test]
fn names_are_remembered_for_people_and_not_for_scripts() {
    let mut rig = person();
    rig.enter("new chess\nname 1 Anna\nname 2 Борис");
    let pgn = restart(&rig, Link::Lines).enter("new chess\npgn");
    has(&pgn, "[White \"Anna\"]\n[Black \"Борис\"]");
    has(&restart(&rig, Link::Lines).enter("new chess easy black\npgn"), "[Black \"Anna\"]");
    lacks(&restart(&rig, Link::Pipe).enter("new chess\npgn"), "Anna");
    rig.enter("name 1 -");
    lacks(&restart(&rig, Link::Lines).enter("new chess\npgn"), "Anna");
}

#[test]
fn the_menu_points_at_the_last_level_of_each_game() {
    let mut rig = person();
    rig.enter("new chess 3\nnew battleship hard");
    let mut rig = restart(&rig, TERMINAL);
    has(&rig.screen(), "[Hard]");
    rig.keys("1\r");
    has(&rig.screen(), "> 4  The computer: hard (as last time)");
    rig.keys("cancel\r3\r\r");
    has(&rig.screen(), "> 3  The computer: level 3");
}

#[test]
fn names_and_levels_of_format_1_are_read() {
    let mut rig = person();
    rig.enter("new chess 3\nname Anna");
    let golden = include_bytes!("../golden/v1.players");
    assert_eq!(rig.machine.memory.records[&2], golden);
}

#[test]
fn a_rematch_keeps_the_score_across_changed_colours_and_a_restart() {
    let mut rig = Rig::pipe();
    lacks(&rig.enter("new chess\nname 1 Anna\nname 2 Boris\nresign"), "score");
    has(&rig.enter("rematch\ne4"), "The score is 1:0 (Boris - Anna).");
    let mut rig = restart(&rig, Link::Pipe);
    has(&rig.enter("resume"), "The score is 1:0 (Boris - Anna).");
    has(&rig.enter("draw\nyes"), "The score is 1.5:0.5 (Boris - Anna).");
    lacks(&rig.enter("new chess"), "score");
}

#[test]
fn quitting_a_game_that_could_not_be_saved_asks_first() {
    let mut rig = person();
    rig.machine.memory.fault = Some(StorageError::Denied);
    has(&rig.enter("new chess\ne4\nquit"), "would be lost. Quit?");
    rig.enter("no");
    assert!(rig.console.is_playing());
    lacks(&rig.enter("save elsewhere\nquit"), "Quit?");
    assert!(!rig.console.is_playing());
}

#[test]
fn damaged_names_and_settings_are_set_aside() {
    let (settings, records) = (Some(b"odd".to_vec()), [(2, b"torn".to_vec())].into());
    let mut rig = Rig::pico(Memory { settings, records, ..Memory::default() });
    rig.enter("style ascii");
    assert_eq!(rig.machine.memory.records[&5], b"odd");
    rig.enter("new chess\nname Anna");
    assert_eq!(rig.machine.memory.records[&5], b"torn");
    has(&Rig::pico(rig.machine.memory).enter("new simple-chess"), "Anna");
}
