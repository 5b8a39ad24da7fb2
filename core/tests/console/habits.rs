//! `hard` remembers a named player from game to game.

use parlour_core::console::{Link, Port, PortConfig};

use crate::rig::{NORTH, Rig, has, lacks};
use crate::saves::golden;

/// Plays `hard` with the same fleet as ever, shooting row by row. Returns what was said.
fn play(rig: &mut Rig, name: &str) -> String {
    let start = rig.sent[0].len();
    rig.enter(&format!("new battleship hard\nname {name}\n{NORTH}"));
    for cell in 0..100 {
        if rig.console.is_playing() {
            rig.enter(&format!("{},{}", cell % 10, cell / 10));
        }
    }
    rig.since(Port::First, start)
}

fn shots(game: &str) -> usize {
    game.matches("Computer fires").count()
}

#[test]
fn hard_says_that_it_learns_and_finds_a_fleet_that_stays_where_it_was() {
    let mut rig = Rig::pipe();
    let first = play(&mut rig, "Anna");
    has(&first, "The computer has learnt");
    lacks(&first, "remembers");
    play(&mut rig, "Anna");
    let third = play(&mut rig, "ANNA");
    has(&third, "remembers 2 of your games");
    assert!(shots(&third) < 25 && shots(&first) > 30, "{} and {}", shots(&first), shots(&third));
    lacks(&play(&mut rig, "Boris"), "remembers");
}

#[test]
fn forget_clears_one_player_or_all() {
    let mut rig = Rig::pipe();
    play(&mut rig, "Anna");
    play(&mut rig, "Boris");
    has(&rig.enter("menu\nforget anna"), "forgotten that player's");
    has(&rig.enter("forget Anna"), "nothing to forget");
    has(&play(&mut rig, "Boris"), "remembers your last game");
    has(&rig.enter("menu\nforget"), "forgotten every player's");
    lacks(&play(&mut rig, "Boris"), "remembers");
}

#[test]
fn nothing_is_learnt_from_an_unfinished_game_or_by_a_lower_level() {
    let mut rig = Rig::pipe();
    rig.enter(&format!("new battleship hard\nname Anna\n{NORTH}\n0,0\n5,5"));
    rig.enter(&format!("new battleship medium\nname Anna\n{NORTH}\n0,0\nresign"));
    has(&rig.enter("forget"), "nothing to forget");
}

#[test]
fn a_record_of_format_1_is_remembered() {
    let mut rig = Rig::pipe();
    rig.machine.memory.records.insert(1, golden("v1.habits"));
    let game = play(&mut rig, "Anna");
    has(&game, "remembers 2 of your games");
    assert!(shots(&game) < 25);
}

#[test]
fn a_person_is_asked_before_everyone_is_forgotten() {
    for mut rig in [Rig::terminal(), Rig::on(PortConfig::new(Link::Serial))] {
        rig.machine.memory.records.insert(1, golden("v1.habits"));
        rig.enter("forget");
        has(&rig.screen(), "forget all");
        for answer in ["no", "2", "cancel"] {
            rig.enter("new battleship medium\nforget");
            has(&rig.screen(), "Forget the habits of every player?");
            rig.enter(answer);
            assert_eq!(rig.machine.memory.records[&1], golden("v1.habits"));
        }
        rig.enter("forget\nyes");
        has(&rig.screen(), "forgotten every player's");
        rig.machine.memory.records.insert(1, golden("v1.habits"));
        rig.enter("menu\nforget all");
        assert_eq!(rig.machine.memory.records[&1], []);
    }
}

#[test]
fn a_damaged_record_is_set_aside_and_its_sound_entries_stay() {
    let (mut rig, damaged) = (Rig::pipe(), [golden("v1.habits"), b"torn".to_vec()].concat());
    rig.machine.memory.records.insert(1, damaged.clone());
    let game = play(&mut rig, "Anna");
    assert_eq!(game.matches("set aside").count(), 1);
    has(&game, "remembers 2 of your games");
    assert_eq!(rig.machine.memory.records[&5], damaged);
}
