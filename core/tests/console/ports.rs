//! One table, several terminals.

use parlour_core::console::{Link, Port, PortConfig};

use crate::rig::{Memory, NORTH, Rig, SOUTH, cells, has, lacks};

const UART: Port = Port::First;
const SPARE: Port = Port::Second;
const USB: Port = Port::Third;

fn seated(game: &str) -> Rig {
    let mut rig = Rig::pico(Memory::default());
    rig.enter(&format!("new {game}"));
    has(&rig.enter_at(USB, "join"), "You are Player 2.");
    rig
}

#[test]
fn two_ports_place_at_once_and_play_to_the_end_each_in_its_language() {
    let mut rig = seated("battleship");
    let start = rig.sent[0].len();
    rig.enter_at(USB, "lang ru");
    for (north, south) in NORTH.split(' ').zip(SOUTH.split(' ')) {
        rig.enter_at(USB, south);
        rig.enter(north);
    }
    rig.enter_at(USB, "9,9");
    cells(SOUTH).for_each(|cell| drop(rig.enter(cell)));
    has(&rig.since(UART, start), "Player 1 wins!");
    lacks(&rig.since(UART, start), "look away");
    has(&rig.since(USB, 0), "Победил Игрок 1!");
}

#[test]
fn a_seat_cannot_move_for_the_other() {
    let mut rig = seated("chess");
    has(&rig.enter_at(USB, "e4"), "not your turn");
    has(&rig.enter_at(USB, "name 1 Fool"), "not yours");
    has(&rig.fen(), "PPPPPPPP");
}

#[test]
fn a_third_port_cannot_disturb_the_game() {
    let mut rig = seated("chess");
    rig.enter("e4");
    let (saved, sent) = (rig.machine.memory.games.clone(), rig.sent.clone());
    rig.enter_at(SPARE, "join\ne5\nundo\nresign\nyes\nnew chess\nyes\nresume\nuci\nfen k7/8/8/8/8/8/7P/K7 w - -\nyes\nquit");
    assert_eq!(rig.machine.memory.games, saved);
    assert_eq!((&rig.sent[0], &rig.sent[2]), (&sent[0], &sent[2]));
}

#[test]
fn a_seat_that_has_been_used_on_the_shared_screen_is_not_free() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter("new battleship\nauto\n\n\n0,0-3,0");
    has(&rig.enter_at(USB, "join"), "no free seat");
}

#[test]
fn undo_draw_and_rematch_need_the_other_seats_consent() {
    let mut rig = seated("chess");
    rig.enter("e4\nundo\nyes");
    has(&rig.screen_at(USB), "asks to take a move back");
    rig.enter_at(USB, "no");
    has(&rig.enter("undo"), "declines");
    has(&rig.fen(), "4P3");
    rig.enter_at(USB, "e5");
    rig.enter("undo");
    rig.enter_at(USB, "yes");
    has(&rig.fen(), "pppppppp/8/8/8/8/PPPPPPPP");
    lacks(&rig.enter("draw\ndraw\nyes"), "drawn");
    has(&rig.enter_at(USB, "yes"), "drawn");
    lacks(&rig.enter("yes"), "your move");
    has(&rig.enter_at(USB, "yes"), "You are Player 1.");
}

#[test]
fn a_move_that_arrives_mid_typing_keeps_the_half_typed_line() {
    for screen in ["on", "off"] {
        let mut rig = seated("chess");
        rig.send(USB, format!("screen {screen}\ne7").as_bytes());
        rig.enter("e4");
        has(&rig.screen_at(USB), "> e7");
        rig.enter_at(USB, "e5");
        has(&rig.fen(), "4p3/4P3");
    }
}

#[test]
fn a_stalled_port_blocks_nobody_and_gets_the_present_screen_back() {
    let mut rig = seated("battleship");
    rig.enter(NORTH);
    rig.enter_at(USB, &format!("{SOUTH}\n9,9"));
    rig.stalled = Some(USB);
    for _ in 0..100 {
        rig.enter("menu\nresume");
    }
    cells(SOUTH).take(19).for_each(|cell| drop(rig.enter(cell)));
    rig.stalled = None;
    rig.settle();
    assert_eq!(rig.screen_at(USB).matches('🟥').count(), 19);
}

#[test]
fn a_terminal_that_comes_back_keeps_its_seat_and_language() {
    let mut rig = seated("chess");
    rig.send(USB, "lang el\nhalf a li".as_bytes());
    rig.enter("e4");
    let start = rig.sent[2].len();
    rig.open(USB, PortConfig::new(Link::Serial));
    has(&rig.since(USB, start), "4| -- -- -- -- Σ1");
    has(&rig.enter_at(USB, "e5"), "Παίζετε e5");
}

#[test]
fn a_game_of_two_ports_resumes_only_at_those_two() {
    let mut rig = seated("battleship");
    rig.enter(NORTH);
    let mut rig = Rig::pico(rig.machine.memory);
    has(&rig.enter_at(SPARE, "resume"), "between two other ports");
    has(&rig.enter_at(USB, "resume"), "Player 1 is away");
    has(&rig.enter("join"), "Player 2 is still placing");
}

#[test]
fn a_serial_terminal_gets_the_full_screen_only_once_it_answers() {
    let mut rig = Rig::pico(Memory::default());
    rig.keys("new chess\r");
    rig.enter_at(USB, "help\r");
    rig.wait(1000);
    lacks(&rig.since(USB, 0), "\x1b");
    assert_eq!(rig.since(UART, 0).matches("\x1b[6n").count(), 1);
    assert!(!rig.terminals[0].screen().alternate_screen());
    rig.keys("\x1b[24;80R");
    assert!(rig.terminals[0].screen().alternate_screen());
}

#[test]
fn after_five_idle_minutes_another_port_takes_over_and_the_game_stays_saved() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter("new chess\ne4");
    rig.wait(295_000);
    has(&rig.enter_at(SPARE, "new battleship8 solo"), "Another port is in the middle");
    rig.wait(5000);
    let start = rig.sent[0].len();
    has(&rig.enter_at(SPARE, "new battleship8 solo"), "Battleship 8x8.");
    has(&rig.since(UART, start), "Another port has taken the table. Your game is saved.");
    rig.enter_at(SPARE, "menu");
    rig.enter("resume chess");
    has(&rig.fen(), "4P3");
}

#[test]
fn a_game_of_two_ports_is_idle_only_when_both_are_and_never_for_its_own_players() {
    let mut rig = seated("chess");
    rig.enter("e4");
    rig.wait(400_000);
    has(&rig.enter("new battleship"), "Your game is still open");
    has(&rig.enter_at(SPARE, "new battleship"), "Another port is in the middle");
    rig.wait(300_000);
    let starts = rig.sent.each_ref().map(Vec::len);
    rig.enter_at(SPARE, "new battleship");
    for port in [UART, USB] {
        has(&rig.since(port, starts[port as usize]), "taken the table");
    }
}

#[test]
fn against_the_clock_a_hint_or_a_pause_needs_the_other_ports_leave() {
    let mut rig = seated("chess 5+0");
    let start = rig.sent[2].len();
    lacks(&rig.enter("hint"), "Try");
    has(&rig.since(USB, start), "Player 1 asks to use \"hint\". Do you agree?");
    let start = rig.sent[0].len();
    rig.enter_at(USB, "yes");
    has(&rig.since(UART, start), "Try");

    rig.enter("e4");
    for word in ["menu", "quit"] {
        lacks(&rig.enter(word), "Choose a game");
        rig.enter_at(USB, "no");
    }
    rig.enter_at(USB, "e5");
    rig.enter("menu");
    let start = rig.sent[0].len();
    rig.enter_at(USB, "yes");
    has(&rig.since(UART, start), "Choose a game");

    has(&seated("chess").enter("hint"), "Try");
}

#[test]
fn say_sends_one_line_of_plain_text_to_the_other_port() {
    let mut rig = seated("chess");
    let start = rig.sent[2].len();
    rig.enter("name Anna\nsay Τι \u{202e}κάνεις;");
    has(&rig.since(USB, start), "Anna says: Τι κάνεις;");
    has(&rig.enter(&format!("say {}", "a".repeat(101))), "up to 100 characters");
    lacks(&rig.since(USB, start), "aaa");
    has(&Rig::pipe().enter("new chess\nsay hello"), "Nobody is playing on another port.");
}
