//! The boxed game, Salvo and house rules at the console.

use parlour_core::console::{Language, Link, Port, PortConfig};
use proptest::prelude::*;
use proptest::sample::select;

use crate::noise::seeded;
use crate::rig::{Memory, Rig, TERMINAL, has, lacks};
use crate::saves::{golden, latest, restart};
use crate::screen::click_on;

/// Five ships side by side in the top left corner.
pub(crate) const RAFT: &str = "A1-E1 A2-D2 A3-C3 A4-C4 A5-B5";

/// A piped game in which both fleets are a [`RAFT`], and player 1 is to shoot.
fn battle(rules: &str) -> Rig {
    let fresh = |seed| {
        let mut rig = Rig::with(seed, Memory::default());
        rig.open(Port::First, PortConfig::new(Link::Pipe));
        let answer = rig.enter(&format!("new battleship {rules}\n{RAFT}\n{RAFT}"));
        answer.contains("Player 1 shoots first").then_some(rig)
    };
    (0..20).find_map(fresh).unwrap()
}

#[test]
fn the_boxed_game_has_one_shot_a_turn_and_names_a_ship_when_it_sinks() {
    let mut rig = battle("american");
    let answer = rig.enter("A3");
    has(&answer, "Hit!\n");
    has(&answer, "Player 2, your shot");
    has(&rig.enter("J1\nB3\nJ2\nC3"), "Sunk! You sank my Cruiser!");
    has(&rig.enter("lang ru\nlast"), "Утопил! Крейсер идёт ко дну.");
    has(&rig.enter("ответы краткие\nlast\nА1"), "Убил! Крейсер идёт ко дну.");
    has(&rig.enter("last"), "Ранил!");
    has(&rig.enter("lang el\nA5\nJ3\nB5"), "Μου βυθίσατε το αντιτορπιλικό!");
}

#[test]
fn a_house_rule_names_the_ship_at_every_hit() {
    has(&battle("american reveal=hit").enter("A4"), "Hit! You hit my Submarine.");
}

#[test]
fn a_salvo_is_aimed_changed_and_answered_together() {
    let mut rig = Rig::on(PortConfig::new(Link::Serial));
    rig.enter(&format!("style text\nnew battleship salvo\n\n{RAFT}\n\n\n{RAFT}\n"));
    lacks(&rig.enter("A5 B5\nJ1\nJ2"), "Hit!");
    has(&rig.enter("J1"), "Aimed at J2 A5 B5.");
    has(&rig.enter("undo"), "Aimed at A5 B5.");
    has(&rig.enter("fire"), "This turn has 5 shots");
    has(&rig.enter("H8 H9 H10"), "press Enter to fire");
    has(&rig.enter("G7"), "This turn has 5 shots");
    let answer = rig.enter("");
    has(&answer, "A5: Hit!");
    has(&answer, "B5: Sunk! You sank my Destroyer!");
    assert_eq!(answer.matches("Miss!").count(), 3);
    has(&answer, "aim shot 1 of 4");
}

#[test]
fn a_fleet_that_cannot_fit_is_refused_with_the_reason() {
    for (rules, reason) in [
        ("size=5 fleet=6,2", "from 1 to 5 cells long"),
        ("american size=5 5,5,5,5,5,1", "covers 26 cells, and the board has 25"),
        ("size=6", "no room for every ship"),
        ("size=11", "from 5 to 10 cells wide"),
        ("1,1,1,1,1,1,1,1,1,1,1", "from 1 to 10 ships"),
    ] {
        let answer = Rig::pipe().enter(&format!("new battleship {rules}"));
        has(&answer, reason);
        lacks(&answer, "place a ship");
    }
}

#[test]
fn house_rules_are_made_in_the_menu_and_help_tells_them() {
    let mut rig = Rig::terminal();
    rig.enter("1");
    for label in ["Change the rules", "House rules", "Board: 10x10", "6x6"] {
        click_on(&mut rig, label);
    }
    has(&rig.screen(), "The fleet does not fit");
    for label in ["Ships may not touch", "Fleet: ", "5  3,2,2", "Play by these rules"] {
        click_on(&mut rig, label);
    }
    let help = rig.enter("easy\nscreen off\nhelp");
    has(&help, "may touch");
    lacks(&help, "halo");
}

#[test]
fn lettered_axes_are_in_boards_prompts_and_messages() {
    let mut rig = Rig::on(PortConfig::new(Link::Pipe).language(Language::Russian));
    rig.battle();
    let answer = rig.enter("оси буквы\nД5");
    has(&answer, "   А Б В Г Д Е Ж З И К");
    has(&answer, "стреляет в Д5.");
    has(&answer, " 5 ⬜⬜⬜⬜⚫");
    has(&answer, "ваш выстрел (А1)");
}

#[test]
fn a_cell_off_the_board_is_explained_in_the_notation_that_was_typed() {
    let mut rig = Rig::russian();
    rig.battle();
    for shot in ["а11", "л1"] {
        has(&rig.enter(shot), "буква от А до К и число от 1 до 10");
    }
}

#[test]
fn a_ship_may_be_typed_with_spaces_and_a_game_by_its_shown_name() {
    let mut rig = Rig::russian();
    has(&rig.enter("морской бой"), "Кто играет");
    rig.enter("сложный");
    has(&rig.enter("A1 A4"), "0,0 (А1) - 0,3 (А4)");
    has(&rig.enter("в3 г3 д3"), "2,2 (В3) - 4,2 (Д3)");
}

#[test]
fn a_finished_battle_is_stepped_through_with_both_fleets_shown() {
    let mut rig = battle("american");
    has(&rig.enter("back"), "not over");
    let end = rig.enter("A5\nJ1\nB5\nresign");
    has(&end, "Player 1: accuracy 100%, 2 of 2 shots");
    assert_eq!(end.matches("hard would have needed").count(), 2);
    let start = rig.enter("start");
    assert_eq!((start.matches('🛥').count(), start.matches('🟥').count()), (34, 0));
    has(&rig.enter("next\nnext"), "Player 2 fires at 9,0 (J1).\nMiss!");
    has(&rig.enter("back"), "Player 1 fires at 0,4 (A5).\nHit!");
    has(&rig.enter("end"), "You sank my Destroyer!");
}

#[test]
fn a_script_of_the_russian_game_hears_what_hard_needed_once_it_asks() {
    let mut rig = Rig::pipe();
    rig.battle();
    lacks(&rig.enter("0,9\nresign"), "hard");
    has(&rig.enter("end"), "(hard would have needed");
}

#[test]
fn the_golden_file_of_a_salvo_opens_whole_and_is_written_alike() {
    let mut original = battle("salvo size=9");
    original.enter("A5 B5 I1 I2 I3\nA1 H1 H2 H3");
    assert_eq!(latest(&original), golden("v2-salvo.parlour"));
    let mut rig = Rig::pipe();
    rig.machine.memory.files.insert("game".into(), golden("v2-salvo.parlour"));
    has(&rig.enter("resume game"), "Player 1, your salvo: aim shot 1 of 5");
    assert_eq!(rig.enter("board\nfleet\nlast"), original.enter("board\nfleet\nlast"));
}

/// The words of `new` for rules under which the fleet fits, and the side of the board.
fn any_rules() -> impl Strategy<Value = (String, u8)> {
    let fleet = select(&["3,2,2", "1", "5,1,1", "4,3,2,1,1"][..]);
    let touch = select(&["yes", "no"][..]);
    let turns = select(&["streak", "alternate", "salvo"][..]);
    let reveal = select(&["wreck", "sunk", "hit"][..]);
    (6..=10u8, fleet, touch, turns, reveal).prop_map(|(size, fleet, touch, turns, reveal)| {
        (format!("size={size} fleet={fleet} touch={touch} turns={turns} reveal={reveal}"), size)
    })
}

/// Plays the cell that the hint names. Returns whether there was a hint.
fn follow_hint(rig: &mut Rig) -> bool {
    let hint = rig.enter("hint");
    let cell = hint.split_once("best cell is ").and_then(|(_, it)| it.split(' ').next());
    cell.map(|cell| rig.enter(cell)).is_some()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_rules_are_played_by_hints_and_survive_a_restart(
        (rules, _) in any_rules(),
        level in select(&["easy", "medium", "hard"][..]),
    ) {
        let mut rig = Rig::pipe();
        rig.enter(&format!("new battleship {rules} {level}\nauto"));
        while follow_hint(&mut rig) {
            if rig.console.is_playing() && !rig.enter("").contains("aim shot") {
                let mut resumed = restart(&rig);
                resumed.enter("resume");
                prop_assert_eq!(resumed.enter("board\nlast"), rig.enter("board\nlast"));
            }
        }
        prop_assert_eq!(rig.since(Port::First, 0).matches("wins!").count(), 1);
    }

    /// Ships that touch, lie in the last row, and are never shot at.
    #[test]
    fn under_any_rules_a_ports_bytes_do_not_depend_on_the_others_unhit_ships(
        (rules, size) in any_rules(),
        style in select(&["classic", "unicode", "ascii", "text"][..]),
    ) {
        let [one, other] = [size - 1, size - 2].map(|y| {
            let mut rig = Rig::pico(Memory::default());
            rig.open(Port::Second, PortConfig::new(TERMINAL));
            rig.enter(&format!("new battleship {rules} fleet=3,2"));
            rig.enter_at(Port::Second, &format!("style {style}\njoin\n0,3-2,3 4,3-5,3\nready"));
            rig.enter(&format!("0,0-2,0 0,{y}-1,{y}"));
            for x in 0..6 {
                rig.enter(&format!("{x},1\nfire"));
                rig.enter(&format!("{x},2\nfire"));
                rig.enter_at(Port::Second, &format!("hint\nboard\nback\n{x},0\n{x},2\nfire\nlast"));
            }
            rig.since(Port::Second, 0)
        });
        prop_assert!(one.contains("Sunk!"));
        prop_assert_eq!(one, other);
    }
}
