//! Moves that are chosen on the opponent's time.

use parlour_core::chess::Rules;
use parlour_core::console::{Link, Port, PortConfig, RemoteEvent};

use crate::mouse::{at, drag};
use crate::rig::{Rig, TERMINAL, chess, has, lacks};

/// White, after 1. e4 against a remote seat.
fn waiting(link: Link) -> Rig {
    let mut rig = Rig::on(PortConfig::new(link));
    rig.launch(chess(Rules::Fide).against_remote().clock("5+0".parse().unwrap()));
    rig.enter("e4");
    rig
}

fn reply(rig: &mut Rig, word: &str) {
    rig.console.handle_remote(RemoteEvent::Move { word, left_ms: None }, &mut rig.machine).unwrap();
    rig.settle();
}

fn pgn(rig: &mut Rig) -> String {
    rig.wait(300);
    rig.enter("save game.pgn");
    let text = String::from_utf8(rig.machine.memory.files.remove("game.pgn").unwrap()).unwrap();
    let words = text.split_once("\n\n").unwrap().1.split_whitespace();
    words.filter(|it| it.starts_with(char::is_alphabetic)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_typed_premove_is_shown_and_then_made_in_no_time() {
    let mut rig = waiting(TERMINAL);
    rig.enter("exd5");
    has(&rig.screen(), "Premove e4-d5 is waiting.");
    has(&rig.screen(), "»");
    rig.wait(5000);
    reply(&mut rig, "d7d5");
    lacks(&rig.screen(), "Premove");
    has(&rig.screen(), "5:00");
    assert_eq!(pgn(&mut rig), "e4 d5 exd5");
}

#[test]
fn a_premove_that_the_reply_forbids_is_dropped_aloud() {
    let mut rig = waiting(Link::Serial);
    has(&rig.enter("exd5"), "Premove e4-d5 is waiting.");
    reply(&mut rig, "e7e5");
    has(&rig.since(Port::First, 0), "Premove e4-d5 is not legal now");
    assert_eq!(pgn(&mut rig), "e4 e5");
}

#[test]
fn a_move_that_no_reply_allows_leaves_the_premove_as_it_was() {
    let mut rig = waiting(TERMINAL);
    rig.enter("Nf3\nQh8");
    has(&rig.screen(), "no reply would make that move legal");
    has(&rig.screen(), "g1-f3");
}

#[test]
fn a_recapture_is_dragged_onto_a_piece_of_ones_own() {
    let mut rig = waiting(TERMINAL);
    reply(&mut rig, "d7d5");
    rig.enter("Nc3");
    drag(&mut rig, "c3", "e4");
    reply(&mut rig, "d5e4");
    assert_eq!(pgn(&mut rig), "e4 d5 Nc3 dxe4 Nxe4");
}

#[test]
fn a_premove_is_cancelled_by_a_key_a_word_or_a_click() {
    let clicks = [0, 2].map(|button| format!("\x1b[<{button};{0}M\x1b[<{button};{0}m", at("a5")));
    for keys in ["\x1b", "cancel\r", &clicks[0], &clicks[1]] {
        let mut rig = waiting(TERMINAL);
        rig.enter("Nf3");
        rig.keys(keys);
        rig.wait(1000);
        lacks(&rig.screen(), "Premove");
        reply(&mut rig, "e7e5");
        assert_eq!(pgn(&mut rig), "e4 e5", "{keys:?}");
    }
}

#[test]
fn a_piece_stays_in_the_hand_when_the_reply_comes() {
    let mut rig = waiting(TERMINAL);
    rig.keys(&format!("\x1b[<0;{}M\x1b[<32;{}M", at("g1"), at("f2")));
    reply(&mut rig, "e7e5");
    rig.keys(&format!("\x1b[<32;{0}M\x1b[<0;{0}m", at("f3")));
    assert_eq!(pgn(&mut rig), "e4 e5 Nf3");
}

#[test]
fn a_premove_does_not_outlive_a_move_taken_back() {
    let mut rig = waiting(TERMINAL);
    rig.enter("Nf3\nundo");
    rig.console.handle_remote(RemoteEvent::Answer(true), &mut rig.machine).unwrap();
    rig.settle();
    rig.enter("d4");
    reply(&mut rig, "d7d5");
    assert_eq!(pgn(&mut rig), "d4 d5");
}

#[test]
fn the_opponent_at_another_port_sees_nothing_of_it() {
    let mut rig = Rig::terminal();
    rig.open(Port::Second, PortConfig::new(TERMINAL));
    rig.enter("new chess");
    rig.enter_at(Port::Second, "join");
    let before = rig.sent[0].len();
    rig.enter_at(Port::Second, "c5\narrow b8 c6");
    assert_eq!(rig.since(Port::First, before), "");
    rig.enter("e4");
    has(&rig.screen(), "plays c5");
    rig.enter("pgn");
    lacks(&rig.screen(), "%cal");
}

#[test]
fn a_premove_does_not_hurry_the_computer_but_the_space_bar_does() {
    for link in [TERMINAL, Link::Serial] {
        let mut rig = Rig::on(PortConfig::new(link));
        rig.enter("new chess 8");
        rig.console.handle_input(Port::First, b"e4\r", &mut rig.machine);
        rig.drain();
        rig.machine.now_ms += 1000;
        let (mut pumps, mut keys) = (0, &b"a3\r"[..]);
        let mut searcher = rig.engine.with_table(&mut rig.table);
        rig.console.think(&mut searcher, &mut rig.machine, |console, machine| {
            pumps += 1;
            while console.poll_output(Port::First, &mut [0; 4096]) > 0 {}
            keys = &keys[console.handle_input(Port::First, keys, machine)..];
            if pumps == 10 {
                assert_eq!(keys, b"");
                console.handle_input(Port::First, b" ", machine);
            }
        });
        assert_eq!(pumps, 10);
        drop(searcher);
        rig.nodes = Some(100);
        rig.settle();
        assert_eq!(pgn(&mut rig).split(' ').step_by(2).collect::<Vec<_>>(), ["e4", "a3"]);
    }
}

#[test]
fn pasted_moves_each_get_their_own_turn() {
    for link in [TERMINAL, Link::Serial, Link::Pipe] {
        let mut rig = Rig::on(PortConfig::new(link));
        rig.enter("new chess 1500 5+0\na3\nh3\nRa2\nRh2");
        rig.wait(30_000);
        let game = pgn(&mut rig);
        assert_eq!(game.split(' ').step_by(2).collect::<Vec<_>>(), ["a3", "h3", "Ra2", "Rh2"]);
    }
}

#[test]
fn a_move_that_the_computer_is_holding_back_does_not_outlive_an_undo() {
    let mut rig = Rig::terminal();
    rig.enter("new chess 1500 5+0\ne4");
    rig.machine.now_ms += 260;
    rig.enter("undo");
    rig.wait(30_000);
    assert_eq!(pgn(&mut rig), "");
}
