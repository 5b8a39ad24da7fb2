//! Placing a fleet on the full screen, by keys and by mouse.

use parlour_core::console::{Link, PortConfig, Style};

use crate::rig::{Rig, TERMINAL, has, lacks};
use crate::rule_sets::RAFT;
use crate::saves::restart;
use crate::screen::{DOWN, RIGHT, click, click_on, hover};

/// A mouse report's place for a cell such as `B5`, on the smallest screen.
fn at(cell: &str) -> String {
    let row: u8 = cell[1..].parse().unwrap();
    format!("{};{}", 6 + 3 * (cell.as_bytes()[0] - b'A'), 3 + row)
}

fn drag(rig: &mut Rig, from: &str, to: &str) {
    rig.keys(&format!("\x1b[<0;{0}M\x1b[<32;{1}M\x1b[<0;{1}m", at(from), at(to)));
}

fn editor(rules: &str) -> Rig {
    let mut rig = Rig::on(PortConfig::new(TERMINAL).style(Style::Ascii));
    rig.enter(&format!("new battleship {rules} easy"));
    rig.wait(1000);
    rig
}

/// The cells of the ships, as a restart would find them.
fn saved(rig: &Rig) -> String {
    let answer = restart(rig).enter("axes letters\nstyle text\nresume\nfleet").replace('\n', " ");
    let (_, ships) = answer.rsplit_once("Ship: ").unwrap_or_default();
    ships.split('.').next().unwrap().replace(';', "")
}

#[test]
fn a_ship_is_in_the_hand_from_the_start_and_enter_puts_it_down() {
    let mut rig = editor("russian");
    has(&rig.screen(), " 0 [#][#][#][#]");
    rig.keys("\r");
    assert_eq!(saved(&rig), "A1 B1 C1 D1");
}

#[test]
fn a_bad_place_is_shown_before_enter_and_refused_after_it() {
    let mut rig = editor("russian");
    rig.keys(&[RIGHT, " \r"].concat());
    assert_eq!(saved(&rig), "B1 B2 B3 B4");
    rig.keys("\x1b[D");
    has(&rig.screen(), "!");
    rig.keys("\r");
    has(&rig.screen(), "halo");
    assert_eq!(saved(&rig), "B1 B2 B3 B4");
}

#[test]
fn ships_go_down_in_any_order() {
    let mut rig = editor("american");
    rig.keys(&["\t", DOWN, "\r"].concat());
    assert_eq!(saved(&rig), "A2 B2 C2 D2");
    click_on(&mut rig, "Destroyer");
    drag(&mut rig, "G7", "G7");
    assert_eq!(saved(&rig), "A2 B2 C2 D2 G7 H7");
    has(&rig.screen(), "Place your Carrier");
}

#[test]
fn a_placed_ship_is_dragged_and_turned_and_goes_back_from_a_bad_place() {
    let mut rig = editor("american");
    rig.enter("A1-E1 A3-D3");
    drag(&mut rig, "B3", "E6");
    assert_eq!(saved(&rig), "A1 B1 C1 D1 E1 D6 E6 F6 G6");
    drag(&mut rig, "D6", "C1");
    has(&rig.screen(), "Another ship is already there.");
    assert_eq!(saved(&rig), "A1 B1 C1 D1 E1 D6 E6 F6 G6");
    rig.keys(&format!("\x1b[<2;{0}M\x1b[<2;{0}m", at("D6")));
    assert_eq!(saved(&rig), "A1 B1 C1 D1 E1 D6 D7 D8 D9");
}

#[test]
fn the_battle_waits_for_ready() {
    let mut rig = editor("american");
    rig.enter("ready");
    has(&rig.screen(), "Place the remaining ships first.");
    rig.enter(RAFT);
    let typed = saved(&rig);
    click_on(&mut rig, "[shuffle]");
    assert_ne!(saved(&rig), typed);
    click_on(&mut rig, "[clear]");
    has(&rig.screen(), "Place your Carrier");
    click_on(&mut rig, "[auto]");
    lacks(&rig.screen(), "fleets are ready");
    click_on(&mut rig, "[ready]");
    has(&rig.screen(), "fleets are ready");
}

#[test]
fn in_scrolling_lines_only_a_shuffled_fleet_waits() {
    let mut rig = Rig::on(PortConfig::new(Link::Serial));
    lacks(&rig.enter("new battleship easy\nshuffle\nshuffle"), "fleets are ready");
    has(&rig.enter(""), "fleets are ready");
    has(&rig.enter("resign\nyes\nnew battleship easy\nauto"), "fleets are ready");
}

#[test]
fn the_ship_in_the_hand_follows_the_pointer_and_looks_like_no_placed_one() {
    for (look, held, placed) in [("classic", "🟩🟩🟩", "🛥 🛥 🛥"), ("drawn", "▒▒▒▒▒▒▒▒▶", "•  ■  •")]
    {
        let mut rig = Rig::terminal();
        rig.enter(&format!("new battleship easy\nlook {look}\n0,0-3,0"));
        hover(&mut rig, 10, 9);
        let rows_with = |rig: &Rig, part| {
            let screen = rig.screen();
            screen
                .lines()
                .enumerate()
                .filter(|it| it.1.contains(part))
                .map(|it| it.0)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            (rows_with(&rig, held), rows_with(&rig, placed)),
            (vec![9], vec![3]),
            "{}",
            rig.screen()
        );
        click(&mut rig, 10, 9);
        assert_eq!(rows_with(&rig, placed), [3, 9], "{}", rig.screen());
    }
}
