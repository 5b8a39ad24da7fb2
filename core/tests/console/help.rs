//! Help, as a page of the full screen and in lines.

use parlour_core::console::{Link, Port, PortConfig};

use crate::menu::escape;
use crate::rig::{Memory, Rig, has, lacks};
use crate::screen::{DOWN, UP, click_on};

const END: &str = "\x1b[F";
const PAGE_DOWN: &str = "\x1b[6~";

#[test]
fn help_begins_with_what_is_on_the_screen_and_gives_that_back() {
    let mut rig = Rig::terminal();
    rig.enter("new chess\ng1\nhelp");
    for part in ["On the screen now", "g1", "Chess"] {
        has(&rig.screen(), part);
    }
    escape(&mut rig);
    rig.enter("f3");
    has(&rig.screen(), "plays Nf3");
}

#[test]
fn the_page_scrolls_and_stops_at_its_ends() {
    let mut rig = Rig::terminal();
    rig.enter("help");
    let top = rig.screen();
    rig.keys(UP);
    assert_eq!(rig.screen(), top);
    rig.keys(PAGE_DOWN);
    lacks(&rig.screen(), "On the screen now");
    rig.keys(END);
    let foot = rig.screen();
    has(&foot, "cancel");
    rig.keys(&[DOWN, DOWN, UP].concat());
    assert_ne!(rig.screen(), foot);
    rig.keys(DOWN);
    assert_eq!(rig.screen(), foot);
}

#[test]
fn a_topic_is_explained_in_every_language_and_leads_to_the_others() {
    let mut rig = Rig::pipe();
    has(&rig.enter("help castling"), "two squares towards a rook");
    has(&rig.enter("help En-Passant"), "exd6");
    has(&rig.enter("help chess"), "castling, en passant");
    has(&rig.enter("lang ru\nпомощь рокировка"), "битое");
    has(&rig.enter("lang el\nβοήθεια ροκε"), "πύργο");
    let mut rig = Rig::terminal();
    rig.enter("help castling");
    click_on(&mut rig, "stalemate");
    has(&rig.screen(), "has no legal move");
}

#[test]
fn help_gives_the_rules_that_are_being_played() {
    let mut rig = Rig::on(PortConfig::new(Link::Lines));
    lacks(&rig.enter("help battleship"), "Carrier");
    rig.enter("new battleship american easy");
    has(&rig.enter("help"), "from A1");
}

#[test]
fn the_other_players_move_takes_the_page_away() {
    let mut rig = Rig::with(1, Memory::default());
    rig.open(Port::First, PortConfig::new(crate::rig::TERMINAL));
    rig.open(Port::Second, PortConfig::new(Link::Lines));
    rig.enter("new chess");
    rig.enter_at(Port::Second, "join");
    rig.enter("e4\nhelp");
    has(&rig.screen(), "On the screen now");
    rig.enter_at(Port::Second, "e5");
    has(&rig.screen(), "Your move (White):");
}
